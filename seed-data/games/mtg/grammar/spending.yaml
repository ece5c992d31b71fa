game: mtg
# Which mana may pay for what, what it came from, and the costs of abilities.
grammar:
  origin_of_mana:
    ability:
      <it:spell> | <it:triggered> | <it:static_sentences>:
        {gives: [<it>, <*beside>], if: {text: [mana from, "{S} spent", "{S} was spent"]}, cost: 1}
      spend only mana produced by <maker> to cast <_self>.:
        {forbid: {event: spend, if: event.target is self and event.source is not <maker>}, zones: stack}
    maker:
      "[a|an] <descriptions>": {gives: <descriptions>, if: {descriptions: [permanent, source]}, is: ""}
    made_mana:
      mana from <maker>: {gives: <maker>, sends: &heeds {beside: [keyword: HeedsSpending]}}
      "{S}": {gives: snow, sends: *heeds}
    fact:
      <made_mana> was spent to cast <the_spell>: mana_from(<the_spell>, <made_mana>) > 0
      <number> or more <made_mana> was spent to cast <the_spell>: mana_from(<the_spell>, <made_mana>) >= <number>
    count:
      <made_mana> spent to cast <the_spell>: mana_from(<the_spell>, <made_mana>)
    measure:
      the amount of <made_mana> spent to cast <the_spell>: mana_from(<the_spell>, <made_mana>)
  mana_for_x:
    x_mana:
      <color> mana: "{<color>}"
      <a:color> and/or <b:color> mana: "{<a>/<b>}"
    ability:
      spend only <x_mana> on X.: {replace: is_priced, zones: [stack], order: 1, do: [pay_x_with: <x_mana>]}
    rider:
      spend only <x_mana> on X: {activate: [reprice: {less: 1, times: X}, repeat: {times: X, do: [pay: <x_mana>]}]}
    sentence:
      <_self> deals X damage to <victim>. you gain life equal to the damage dealt, but not more [life] than [<most:x_share>,] the player's life total before the damage was dealt, the planeswalker's loyalty before the damage was dealt, or the creature's toughness.:
        - let:
            <+before>: damage_this_turn
            <+most>: "if(<victim> is player, <victim>.life, if(<victim> is creature, <victim>.toughness, if(<victim> is planeswalker, counters(<victim>, 'loyalty'), X)))"
        - damage: {to: <victim>, amount: X}
        - gain_life: min(min(damage_this_turn - $<+before>, $<+most>), <most|X>)
    x_share:
      the amount of <mana_symbol> spent on X: min(X, (self non token).<mana_symbol> - symbols(self, '<mana_symbol>'))
  mana_as_other_mana:
    description: A `leeway` gives steps that change a price.
    leeway:
      mana as though it were mana of any color: [spend_as_any_color]
      mana as though it were mana of any type: [spend_any_mana]
      <color> mana as though it were mana of any color: [reprice: {swap: "{W}{U}{B}{R}{G}", for: "{<color>}"}]
      colorless mana as though it were mana of any color: [reprice: {swap: "{W}{U}{B}{R}{G}", for: "{C}"}]
      <a:color> mana as though it were <b:color> mana: [reprice: {swap: "{<b>}", for: "{<a>}"}]
      mana from snow sources as though it were mana of any color: [reprice: {swap: "{W}{U}{B}{R}{G}", for: "{S}"}]
    static:
      <bound_players> may spend <leeway>: {replace: {pays_mana: <bound_players>}, if: <^proviso|>, do: <leeway>}
      you (may spend <leeway>|can spend mana of any type) to cast <filter>:
        {gives: {replace: {is_priced: your <filter>}, if: <^proviso|>, do: [<leeway|spend_any_mana>]}, if: {filter: spell}, cost: 1}
      you may spend <leeway> to (pay the activation costs of|activate) <_self>'s abilities:
        {replace: ability_is_priced, if: <^proviso|>, do: <leeway>}
  costs_of_abilities:
    description: An `ability_kind` is a test of an event that is about an activated ability.
    ability_kind:
      cycling: event is (Cycling or Typecycling)
      equip: event is Equip
      mana: event is mana_ability
    priced_abilities:
      <kind:ability_kind> abilities you activate that target <targeted>: [<kind>, event.player is you, event.target is targeting <targeted>]
      <kind:ability_kind> abilities of <thing> | <thing:its> <kind:ability_kind> (ability|abilities): [<kind>, event.target is <thing>]
      abilities you activate that aren't mana abilities: [event is not mana_ability, event.player is you]
      "[activated] abilities your opponents activate that target <targeted>": [event.player is opponent, event.target is targeting <targeted>]
    static:
      <which:priced_abilities> cost[s] <repricing>:
        {gives: {replace: {ability_is_priced: card}, if: [<which>, <^proviso|>], do: [<repricing>]}, cost: 2}
      <which:priced_abilities> costs <repricing> if it targets <some>:
        {replace: {ability_is_priced: targeting <some>}, if: [<which>, <^proviso|>], do: [<repricing>]}
      you may activate equip abilities any time you could cast an instant: {static: {to: your Equipment, keywords: [EquipsAtAnyTime]}, if: <^proviso|>}
    repricing:
      (<number> life more|an additional <number> life) <_to_what> [<for_each>]: {owe: [pay_life: {amount: <number> * <for_each|1>, who: event.player}]}
    count:
      target: {gives: count(event.target.targets), if: {text: [to cast for each target]}, cost: 1}
      <filter> it targets: {gives: count(event.target.targets <filter>), if: {text: [to cast for each, to activate for each]}, is: ""}
      color of the creature it targets: {gives: count(self.targets.colors), if: {text: to activate for each}}
    rider:
      any player may activate this ability [but <limits>]: {gives: {...: [{do: [share]}, <limits>]}, is: shared}
      only your opponents may activate this ability [and <limits>]: {gives: {...: [{do: [share], if: [self is enemy]}, <limits>]}, is: shared}
    limit:
      during their turn: {if: [your_turn]}
      during their draw step: {if: [your_turn and phase(draw)]}
      during their turn before the end step: {if: [your_turn and not phase(end)]}
    ability:
      <activated>: {gives: [{...: [<activated>, {text: <@>}]}, keyword: Shared], if: {activated: shared}, cost: -1}
  more_costs:
    keyword:
      <types> offering: {gives: {Offering: <types>}, is: ""}
      compleated: Compleated
      mayhem: {gives: {Mayhem: {cost: []}}, if: {face: land}}
    cost:
      pay <numeral> <mana_symbol>: {repeat: {times: <numeral>, do: [pay: "{<mana_symbol>}"]}}
      tap any number of <set> with total power <number> or greater: [{pick_power: {what: <set>, power: <number>}, as: <+tapped>}, tap: $<+tapped>]
    doing:
      pay[s] life: {gives: {pays_life: <^doer>}, mentions: {amount: event.amount}}
    tapping_for_mana:
      <it:some> is tapped for <made:mana_kind> | <by:a_player> tap[s] <it:some> for <made:mana_kind>:
        {like: {tapped_for_mana: <it> controlled_by <by|player>}, if: event.player.mana_made has <made>}
    mana_kind:
      mana of the chosen color: {gives: self.chosen_color, mentions: {color_chosen: self.chosen_color}}
      <mana_symbol>: "'<mana_symbol>'"

  other_mana_instead:
    replacement:
      if <making_mana>, (it|that <_noun>) produces <remade> instead [of any other <_sort>]:
        {replace: {activates: <making_mana.by>}, if: [event is mana_ability], do: [remake_mana: {...: <remade>, least: <making_mana.least>}]}
      if you would lose unspent mana, that mana becomes <color:mana_name> instead:
        {replace: {event: lose_mana, if: event.target is you}, order: 1, do: [keep_mana_as: <color>]}
    making_mana:
      <a_player> tap[s] <some> for mana: {by: {what: <some>, who: <a_player>}, least: 1}
      <some> is tapped for mana: {by: {what: <some>, who: player}, least: 1}
      <some> is tapped for <number> or more mana: {by: {what: <some>, who: player}, least: <number>}
    remade:
      <multiple> as much of that mana: {times: <multiple>}
      <mana_symbol>: {gives: {color: <mana_symbol>, amount: 1}, if: {text: type and amount}}
      <color:mana_symbol> | colorless mana: {gives: {color: <color|C>}, cost: 1}
    sort: {"type [and amount]": true}
    mana_name: {colorless: C, "<color>": <color>}
    action:
      double the amount of each type of unspent mana you have:
        gives: [add_mana: [W, you.W], add_mana: [U, you.U], add_mana: [B, you.B], add_mana: [R, you.R], add_mana: [G, you.G], add_mana: [C, you.C]]
        also: mana
      may pay any amount of <mana_symbol>:
        gives:
          - let: {<+most>: 0}
          - repeat: {while: {can: [repeat: {times: $<+most> + 1, do: [pay: {price: "{<mana_symbol>}", owe: true}]}, pay: 0]}, do: [update: {<+most>: $<+most> + 1}]}
          - {choose: {number: $<+most>, prompt: "How much will you pay?"}, as: <+paid>}
          - repeat: {times: $<+paid>, do: [pay: {price: "{<mana_symbol>}", owe: true}]}
          - pay: 0
        mentions: {amount: $<+paid>, did: true}
    ability:
      you can't spend mana to cast <_self>.: {forbid: {event: spend, if: event.target is self}, zones: stack}
      you can't cast <_self> unless <condition>.: {forbid: {casts: self}, zones: [stack], if: not <condition>}
      you may cast <_self> from your graveyard using its <way:cost_keyword> ability.:
        {replace: may_be_played, zones: [graveyard], do: [owe: [require: {that: "event.target.now is cast_by('<way>')", rule: cost, message: It needs its <way> cost}]]}
    cost_keyword: {blitz: blitz, bestow: bestow, mutate: mutate, warp: warp}
