game: mtg

grammar:
  unusual_mana:
    symbol:
      "{S} | {(W|U|B|R|G)/(W|U|B|R|G)/P}": <@>
    sentence:
      <stated> spend this mana only <purposes>.: {gives: <stated>, with: {spend_only: <purposes>}}
      add one mana of any color. spend this mana only <purposes>, and that spell can't be countered.:
        gives:
          - choose: {word: [W, U, B, R, G], prompt: Choose a color of mana, as: <+color>}
          - produce: {pool: $<+color>, only: <purposes>, when_spent: [modify: {what: it, keywords: [Uncounterable]}]}
        is: mana
      <stated> this mana can't be spent to cast (a|an) <filter>.: {gives: <stated>, with: {spend_only: non <filter>}}
      add <marked_mana>. when (that|this) mana is spent to cast <spent_on>, <body>:
        gives:
          - <marked_mana.pick>
          - produce:
              pool: <marked_mana.pool>
              amount: <marked_mana.amount>
              when_spent: [let: {<+spell>: it}, {if: $<+spell> is <spent_on>, then: [delay: {when: you_do, ...: <body>}, set_off]}]
        assumes: {it one spell: $<+spell>}
        forgets: all
        is: mana
      add <marked_mana>. if (that|this) mana is spent on <spent_on>, (it|that creature) gains <keyword> [<duration>].:
        gives:
          - <marked_mana.pick>
          - produce:
              pool: <marked_mana.pool>
              amount: <marked_mana.amount>
              when_spent: [modify: {what: it <spent_on>, keywords: [<keyword>], until: <duration>}]
        is: mana
      add <marked_mana>. if (that|this) mana is spent on <spent_on>, that spell can't be countered.:
        gives:
          - <marked_mana.pick>
          - produce: {pool: <marked_mana.pool>, amount: <marked_mana.amount>, when_spent: [modify: {what: it <spent_on>, keywords: [Uncounterable]}]}
        is: mana
    marked_mana:
      <mana_symbol>: {pick: [], pool: <mana_symbol>, amount: 1}
      <twice>: {pick: [], pool: <twice>, amount: 2}
      one mana of any color: {pick: [{choose: {word: [W, U, B, R, G], prompt: Choose a color of mana}, as: <+color>}], pool: $<+color>, amount: 1}
      one mana of any color in your commander's color identity:
        {pick: [{choose: {word: color_identity(you.commanders.now), prompt: Choose a color of mana}, as: <+color>}], pool: $<+color>, amount: 1}
    spent_on:
      <some>: {gives: <some>, if: {some: spell}, is: ""}
      a creature spell that shares a creature type with your commander: {gives: creature spell sharing_a_type_with(you.commanders.now), cost: -1}
    purposes:
      to <purpose>: <purpose>
      to <a:purpose> (or|and) [to] <b:purpose>: <a> or <b>
    purpose:
      cast [a|an] <filter>: {gives: <filter>, if: {filter: spell}}
      activate (abilities|an ability): card non spell
      activate (abilities|an ability) of [a|an] <filter>: {gives: card <filter> non spell, if: {filter: -spell -permanent}}
      activate (an ability|abilities) of [a|an] <filter>: {gives: (<filter> where it is in battlefield), if: {filter: permanent}}
    mana:
      one mana of any color in your commander's color identity: {add_chosen_mana: {among: {of: color_identity(you.commanders.now)}, who: <^subject>, only: <^spend_only|>}}
      one mana of any type that (land|permanent|artifact token) produced: {add_chosen_mana: {among: {of: <^mana_made>}, who: <^subject>, only: <^spend_only|>}}
      <mana_symbol> or one mana of the chosen color:
        {add_chosen_mana: {among: [<mana_symbol>, {of: self.chosen_color}], who: <^subject>, only: <^spend_only|>}}
      one mana of that color <for_each>: {add_mana: {color: {of: <^color_chosen>}, amount: <for_each>, who: <^subject>, only: <^spend_only|>}}
      <a:mana_symbol> or <b:mana_symbol> <for_each>:
        {repeat: {times: <for_each>, do: [add_chosen_mana: {among: [<a>, <b>], who: <^subject>, only: <^spend_only|>}]}}
      <a:mana_symbol> <b:mana_symbol> <for_each>:
        - add_mana: {color: <a>, amount: <for_each>, who: <^subject>, only: <^spend_only|>}
        - add_mana: {color: <b>, amount: <for_each>, who: <^subject>, only: <^spend_only|>}
      two mana of different colors:
        - {choose: {word: [W, U, B, R, G], count: 2, by: <^subject>, prompt: Choose a color of mana}, as: <+colors>}
        - add_mana: {color: $<+colors>, who: <^subject>, only: <^spend_only|>}
      one mana of any color among <set>: {add_chosen_mana: {among: {of: <set>.colors}, who: <^subject>, only: <^spend_only|>}}
      one mana of any color that <some> could produce: {add_chosen_mana: {among: {of: "<some>.produces where it is not 'C'"}, who: <^subject>, only: <^spend_only|>}}
      one mana of any type that <some> could produce: {add_chosen_mana: {among: {of: <some>.produces}, who: <^subject>, only: <^spend_only|>}}
      an amount of mana of that color equal to <amount>: {add_mana: {color: {of: <^color_chosen>}, amount: <amount>, who: <^subject>, only: <^spend_only|>}}
    action:
      add~s an additional <mana>: {gives: <mana>, also: mana}
    effect:
      you may pay {X}{X}:
        gives: [{choose_x: {}, as: <+x>}, {may: {do: [pay: {price: 0, extra: 2 * $<+x>}]}, as: <+did>}]
        mentions: {x: $<+x>, did: $<+did>}
        cost: -3
      you may pay {X}[<price>]:
        gives: [{choose_x: {}, as: <+x>}, {may: {do: [pay: {price: <price|0>, extra: $<+x>}]}, as: <+did>}]
        mentions: {x: $<+x>, did: $<+did>}
        cost: -2
      for each color among <set>, add one mana of that color: {gives: {add_mana: {color: {of: <set>.colors}}}, also: mana, cost: -1}
    tapping_for_mana:
      <it:thing> is tapped for mana | <it:some> is tapped for mana | you tap <it:self> for mana: {tapped_for_mana: <it>}
      <a_player> tap[s] <some> for mana: {tapped_for_mana: <some> controlled_by <a_player>}
    ability:
      - whenever <tapping_for_mana>, <body>:
          gives: {when: <tapping_for_mana>, immediate: true, do: <body.do>}
          if: {body: mana -targeted -modal}
          assumes: &tapped {it one land artifact creature permanent: event.target, player: event.player, mana_made: event.player.mana_made}
          cost: -2
      - whenever <tapping_for_mana>, <body:response>:
          gives: {when: <tapping_for_mana>, ...: <body>}
          if: {body: -mana}
          assumes: *tapped
          cost: -1
    statement:
      until end of turn, whenever <tapping_for_mana>, <clauses>:
        gives: {delay: {when: <tapping_for_mana>, immediate: true, until: end_of_turn, do: <clauses>}}
        if: {clauses: mana -targeted}
        assumes: *tapped
        also: -mana
        cost: -3
