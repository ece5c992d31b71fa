game: mtg

# Descriptions that make exceptions, compare, or look at what a thing has done.
grammar:
  exceptions_and_lists:
    modifier:
      created with (it|<_self>): (past(move) to battlefield where source is self).result
      except for <exempt>: {gives: non <exempt>, is: "", cost: -1}
      that (doesn't|don't) have <feature>: {gives: non <feature>, is: ""}
      (that each have|each with|and has|and with) <feature>: {gives: <feature>, is: "", cost: 1}
      with <a:keyword_name>, <more:keyword_alternatives>: {gives: <a> or <more>, is: bodily, cost: 1}
      without mana abilities: non mana_ability
      named <a:name> or <b:name>: {gives: named("<@a>") or named("<@b>"), cost: 3}
      that <controllers> control[s]: {gives: controlled_by <controllers>, is: ""}
      controlled by <player>: {gives: controlled_by <player>, is: ""}
      controlled by that player or by that planeswalker's controller: controlled_by <^victim>.controller
      owned by another player: non (owned_by you)
      you own or control: (owned_by you) or (controlled_by you)
      you neither own nor control: enemy non (owned_by you)
      <controllers> own[s] on the battlefield or in the command zone: {gives: in (battlefield or command) owned_by <controllers>, is: placed}
      from the command zone: {gives: in command, is: placed}
      from the battlefield: {gives: in battlefield, is: placed, cost: 6}
      of the color of your choice: {gives: of_color($<+color>), cost: 1, sends: {before: [{choose_color: {}, as: <+color>}]}}
      of the chosen kind: <^kind_chosen>
      not chosen this way: other_than <^choice>
      whose power and toughness aren't equal: card where power != toughness
      that could produce <mana_symbol>: card where produces has '<mana_symbol>'
      whose controller <holds>: {gives: card where any(it.controller where <holds>), with: {holder: it}, is: "", cost: 2}
    exempt:
      <filter>: {gives: <filter>, if: {filter: permanent}}
      <_self>: self
    filter:
      other tokens created with <_self>: {gives: (past(move) to battlefield where source is self).result token other_than <^created>, is: token permanent placed, cost: -2}
    keyword_alternatives:
      <a:keyword_name>, (or|and/or) <b:keyword_name> | <a:keyword_name>, <b:keyword_alternatives>: <a> or <b>
    described:
      <quality> (or|and/or) <type_word> <noun>: {gives: (<quality> or <type_word>) <noun>, is: =noun, cost: 4}
      snow and <type_word> <noun>: {gives: (snow or <type_word>) <noun>, is: =noun}
    descriptions:
      <a:described>, <b:described>, <c:described>, or <d:described>: {gives: <a> or <b> or <c> or <d>, cost: 5, also: several}
    some:
      another <filter> or <some>: {gives: (<^others|other> <filter>) or <some>, cost: 2}
      (a|an) <filter>, <b:some>, or <c:some>: {gives: <filter> or <b> or <c>, cost: 2}
    target_filter:
      target <player_noun>, <a:filter>, or <b:filter> | target <a:filter>, <b:filter>, or <player_noun>:
        {gives: <player_noun> or <a> or <b>, if: {a: permanent, b: permanent}, is: creature permanent victim, cost: 1}
      target <a:types>, <b:types>, <c:types>, or <player_noun>: {gives: <player_noun> or <a> or <b> or <c>, is: permanent victim}
      target <a:types>, <b:filter>, or <c:types>: {gives: <a> or <b> or <c>, if: {a: -unplaced, b: permanent, c: -unplaced}, cost: 6}
      target <stack_item> <a:stacked_modifier> <b:stacked_modifier>: {gives: <stack_item> <a> <b> besides_itself, is: spell, cost: 2}
      target <a:descriptions> from the battlefield (or|and/or) <b:filter>: {gives: (<a> in battlefield) or <b>, if: {b: card placed}, is: creature card}
    stack_item:
      <a:described>, <b:described>, or triggered ability: {gives: triggered_ability or <a> or <b>, if: {a: spell, b: spell}}
    targeted:
      a spell or ability that targets <targeted>: (spell or stack_ability) targeting <targeted>
    feature:
      <marking_keyword> | (a|an) <marking_keyword> ability | <marking_keyword> abilities: <marking_keyword>
      a kicker ability: Kicker or Multikicker
      a mana ability | mana abilities: mana_ability
      <comparison> <counter> counters on (it|them|him|her):
        {gives: "card where counters(it, '<counter>') <comparison.is> <comparison.to>", if: {comparison: -article}, cost: 3}
      <number> or more counters on (it|them): {gives: card where counters(it) >= <number>, cost: 1}
      <stat> <a:digits>, <b:digits>, or <c:digits>: card where <stat> == <a> or <stat> == <b> or <stat> == <c>
      <a:stat> equal to (its|their) <b:stat>: {gives: card where <a> == <b>, cost: -1}
      equal or lesser <stat_name>: card where it.<stat_name> <= <^it.was>.<stat_name>
      that spell's mana value: mana_value_exactly mana_value(<^one spell.was>)
      exactly <numeral> colors: card where count(colors) == <numeral>
    # Keywords that are written with a cost or a number, and asked about without it.
    marking_keyword:
      {awaken: Awaken, disguise: Disguise, disturb: Disturb, fading: Fading, level up: LevelUp, madness: Madness, modular: Modular, warp: Warp non face_down}

  likenesses:
    modifier:
      that share[s] <likeness> with <some>: {gives: <likeness>, with: {likened: <some>}, if: {some: placed}, is: ""}
      that (doesn't|don't) share <likeness> with <some>: {gives: non <likeness>, with: {likened: <some>}, if: {some: placed}, is: "", cost: 1}
      that share[s] <likeness> with <thing>: {gives: <likeness>, with: {likened: <thing>}, if: {likeness: -paired}, is: ""}
      that (doesn't|don't) have the same name as (a|an) <it:filter>: {gives: non named(name_of(<it>)), if: {it: placed}, is: ""}
      with the same controller: {gives: controlled_by <^it creature.was>.controller, if: {text: target creature}}
    likeness:
      a color: of_color(<^likened>.colors)
      (a|at least one) creature type: sharing_a_type_with <^likened>
      a card type | a type: sharing_a_card_type_with <^likened>
      a permanent type: {gives: permanent where types overlaps permanent_types(<^likened>), is: paired}
      a land type: card where subtypes overlaps land_types(<^likened>)
    pairing:
      that share <likeness>: {gives: <likeness>, with: {likened: <^first>}, cost: 1}
      that share no creature types: non (sharing_a_type_with <^first>)
    having:
      <number> or more <set> that share a creature type: most_of_a_type(<set> controlled_by <^holder>) >= <number>
      <number> or more <set> with the same name [as one another]: most_of_a_name(<set> controlled_by <^holder>) >= <number>
      <filter> named <a:name> and <b:name>:
        {gives: 'controls(<^holder>, <filter> named("<@a>")) and controls(<^holder>, <filter> named("<@b>"))', cost: -1, if: {text: artifacts named}}
      (a|an) <set> of each color: count((<set> controlled_by <^holder>).colors) == 5
      (a|an) <set> of each basic land type: basic_land_types_among(<set> controlled_by <^holder>) == 5
    measure:
      the greatest number of <set> that have a creature type in common: most_of_a_type(<set>)
    fact:
      <color> is the most common color among all permanents or is tied for most common: commonest_colors has '<color>'
      <one> shares a color with the most common color among all permanents or a color tied for most common: <one> is of_color(commonest_colors)
      all <set> are <state>: {gives: none(<set> non <state>), is: ""}

  combat_history:
    description: The history does not keep the types or the controller that a permanent had, so no rule asks for them.
    modifier:
      that blocked <it:one> this turn: {gives: blockers_this_turn(<it>), is: ""}
      that blocked or (was|were) blocked by <it:one> this turn: {gives: blockers_this_turn(<it>) or blocked_this_turn_by(<it>), is: ""}
      that (was|were) blocked by <it:one> this turn | <it:one> blocked this turn: {gives: blocked_this_turn_by(<it>), is: ""}
      that attacked you this turn: (past(attack) this_turn where target is you).source
      that dealt damage to <one> this turn: {gives: that_dealt_damage(<one>), is: ""}
      "[that has been] dealt damage this turn": {gives: dealt_damage_this_turn, cost: 3}
      that entered under your control this turn: {gives: (past(arrive) this_turn where it.player is you).target, cost: 2}
      that attacked during their controller's last turn: attacked_last_turn
      attacking you (or a planeswalker|and/or planeswalkers) you control: attacking_at (you or your planeswalker)
    state:
      attacking you or a planeswalker you control: attacking_at (you or your planeswalker)
      attacking one of your opponents: attacking_at opponent
      attacking the player with the most life or tied for most life: attacking_at (players where life >= highest(players, life))
      blocking <one>: {gives: blocking_of <one>, is: ""}
      blocking or blocked by <some>: (blocking_of <some>) or (blocked_by <some>)
      enchanted by <it:some> | enchanted by <it:set>: {gives: card where any(attachments(it) <it>), is: ""}
      enchanted by <number> or more Auras: card where count(attachments(it) Aura) >= <number>
    fact:
      <one> attacked this combat: <one> is (past(attack) this_combat).source
      <one> attacked or blocked this combat: <one> is ((past(attack) this_combat).source or (past(block) this_combat).source)
      <one> attacked during (your|its controller's) last turn: <one> is attacked_last_turn
      <one> was blocked this turn: <one> is was_blocked_this_turn
      <one> (attacked or blocked) since your last upkeep: <one> is ((past(attack) since_your_upkeep).source or (past(block) since_your_upkeep).source)
      <one> has blocked or been blocked since your last upkeep: <one> is ((past(block) since_your_upkeep).source or (past(block) since_your_upkeep).target)
      <number> or more creatures attacked this turn: count((past(attack) this_turn).source) >= <number>
      <comparison> <set> (is|are) blocking <one>: {gives: count(<set> blocking_of <one>) <comparison.is> <comparison.to>, is: ""}
      exactly one <set> is attacking: count(attacking <set>) == 1
      <one> hasn't dealt damage yet: none(past(damage) where source is <one>)
      <one> wasn't dealt damage this turn: <one> is not dealt_damage_this_turn
      <one> was dealt noncombat damage this turn: any(past(damage) this_turn non (tagged combat) where target is <one>)
      <one> didn't deal combat damage to <some> this turn: none(past(damage) this_turn tagged combat where source is <one> and target is <some>)
      <one> didn't enter this turn: <one> is not entered_this_turn
      <one> has dealt <number> or more damage to <player> this turn: (past(damage) this_turn where source is <one> and target is <player>).amount >= <number>
    count:
      <a:types> and <b:described> in it: {gives: count(present <^pile whole_zone> (<a> or <b>)), if: {b: card}}
      <filter> blocking it beyond the first: max(0, count(<filter> blocking_of <^it.was>) - 1)
      player[s] you attacked this combat: count((past(attack) this_combat where it.player is you).target player)

  several_things:
    group:
      <reference> from (your|a) graveyard: {gives: {is: <reference.is> in graveyard, was: <reference.was>}, if: {reference: card -self}, cost: 4}
      <it:reference> from (your|a) graveyard:
        {gives: {is: even_after_madness(<it.is>) in graveyard, was: <it.was>}, if: {it: card -self, text: [you discard]}, cost: 3}
      <a:targets>, <b:targets>, <c:targets>, [<d:targets>,] (and|and/or) <e:targets>:
        {gives: <a> or <b> or <c> or <d|nothing> or <e>, also: them pair -it -one}
      the top (card<=it><=one>|<number> cards<=them>):
        {gives: "top_of_library(you, <number|1>)", also: card top pile, if: {text: "shuffle your library, then"}, cost: 2}
      all but the bottom card of <whose> library: {gives: "top_of_library(<whose>, count(library_of(<whose>)) - 1)", is: them card}
      cards from the top of <whose> library equal to <amount>: {gives: "top_of_library(<whose>, <amount>)", is: them card top pile, cost: 1}
      all <a:zone> and <b:zone> | all cards from all <a:zone> and <b:zone>: {gives: card in (<a> or <b>), is: them card whole_zone, cost: 1}
      your commander [from the command zone]: {gives: commander in command owned_by you, is: it one card, if: {text: from the command zone}}
      all abilities: {gives: stack_ability, is: them, if: {text: counter all abilities}}
      all abilities your opponents control: {gives: stack_ability enemy, is: them, if: {text: counter all abilities}}
      "[each of] those <_noun> <modifier>": {gives: present <^them> <modifier>, is: them, if: {modifier: bodily}, cost: 3}
      (all|any) of them <modifier>: {gives: present <^them> <modifier>, is: them, cost: 3}
      each of those permanents and/or players: {gives: <^them>, is: them}
      # Which of several is meant is said in a later sentence.
      the <filter>:
        gives: $<+one>
        if: {filter: placed, text: [are tied for least, are tied for greatest]}
        is: it one creature
        sends: {before: [{pick: <filter>, as: <+one>}]}
        mentions: {it one creature fresh: $<+one>, tied: true}
        cost: 4
    sentence:
      if two or more <_noun> are tied for (least|greatest) <_stat>, you choose one of them.: {gives: [], assumes: {said_of: <^tied>}}
    reference:
      the other creature: {gives: <^one other_party.is>, is: it one creature referred, mentions: {it one creature: <^one other_party.is>}}
      that Mount or Vehicle | that Vehicle: {gives: <^one other_party artifact>, is: it one creature referred, if: {text: crews a Vehicle}, cost: 1}
      the creature that died: {gives: {is: <^one party_mention.is>, was: <^one party_mention.was>}, is: it one creature referred}
      the exiled creature: {gives: {is: <^exiled>, was: before_moving(<^exiled>)}, is: it one creature, cost: 2}
      the enchanted creature: {gives: self.host, is: it one creature host, cost: 2}
      the rest of (those cards|the cards revealed this way) | all <_unused_cards> | the <_unused_cards>: {gives: present <^pile>, is: them card}
      the (Aura|nonland) card: {gives: {is: <^one card.is>, was: <^one card.was>}, is: it one card referred, cost: 3}
    unused_cards:
      (revealed|exiled) cards not cast this way | cards (exiled|revealed) this way that weren't (cast|put onto the battlefield): true
    whose:
      all opponents' | your opponents': {gives: opponent, cost: 1}
    action:
      return all <set> to their owners' hands except for <exempt>: {return_to_hand: <set> non <exempt>}

  picking_several:
    one_pick:
      (a|an) <a:filter> or (a|an) <b:filter> from among them:
        {gives: {<^picking|pick>: {what: present <^pile> (<a> or <b>), count: 1, who: <^subject>}}, is: card, cost: 1}
      (a|an) <filter> from it or (a|an) <other:set>: {gives: {pick: {what: (present <^pile> <filter>) or <other>, who: <^subject>}}, is: card}
      (a|an) <it:set> chosen at random: {give: random(<it>)}
      (a|an) <filter> at random [that was] exiled with <_self>: {gives: {give: random(present self.linked <filter>)}, is: card}
    picks:
      a number of <it:set> equal to <n:amount> | (a|an) <it:set> <n:for_each>:
        {gives: {pick: {what: <it>, count: <n>, who: <^subject>}}, cost: 4, mentions: {pool fresh: <it>}}
      <number> <filter> at random from <place>: {gives: {give: "random(<filter> <place>, <number>)"}, if: {number: -single}}
      <number> of <it:among> at random: {gives: {give: "random(<it>, <number>)"}, if: {number: -single}, mentions: {pool fresh: <it>}}
      (a|an) <it:set> of each basic land type: {pick_land_of_each_type: {what: <it>, who: <^subject>}}
    chosen:
      <most:pick_limit> <it:set> <bond> | <most:pick_limit> <it:unplaced_cards> <bond> from <place>:
        gives: $<+chosen>
        is: =it them chosen
        sends: {before: [{pick_together: {what: <it> <place>, most: <most>, who: <^subject>, ...: <bond>}, as: <+chosen>}]}
        mentions: {=it them fresh choice: $<+chosen>, unchosen others fresh: other_than $<+chosen>}
    unplaced_cards:
      <filter>: {gives: <filter>, if: {filter: -placed}}
    pick_limit:
      any number of: 1000
      up to <number>: <number>
    bond:
      with different names: {names: true}
      with different powers: {powers: true}
      with total mana value <number> or less: {mana: <number>}
      with total power <number> or less: {power: <number>}
    action:
      (return~s|put~s) (a|an) <set> <destination> <for_each>:
        gives: [{pick: {what: <set>, count: <for_each>, who: <^subject>}, as: <+chosen>}, <destination>]
        with: {moving: $<+chosen>}
        cost: 4
      sacrifice~s <some> [of their choice] <for_each>:
        {gives: {<^sacrificing|sacrifice_chosen>: {what: <some>, count: <for_each>, who: <^subject>}}, if: {some: permanent}, cost: 2}
      sacrifice~s half the <set> [of their choice], rounded <rounding>:
        {sacrifice_chosen: {what: <set>, count: (count(<set>) + <rounding>) / 2, who: <^subject>}}
      sacrifice~s all <set> except for <number>: {sacrifice_chosen: {what: <set>, count: "max(0, count(<set>) - <number>)", who: <^subject>}}
      sacrifice~s up to <number> <set>:
        gives: [{pick_up_to: {what: <set> controlled_by <^subject> open_to_sacrifice, count: <number>, who: <^subject>}, as: <+sacrificed>}, sacrifice: $<+sacrificed>]
        mentions: {sacrificed: $<+sacrificed>, amount: count($<+sacrificed>)}
      "[chooses and] sacrifices<=third> one of (them|those creatures)":
        gives: [{pick: {what: present <^them> controlled_by <^subject>, who: <^subject>}, as: <+chosen>}, sacrifice: $<+chosen>]
        mentions: {pool: present <^them>, unchosen: other_than $<+chosen>}
        cost: 1
      discard~s any number of <filter>:
        gives: [{pick_any: {what: <filter> in hand owned_by <^subject>, who: <^subject>}, as: <+cards>}, {discard: $<+cards>, as: <+discarded>}]
        mentions: &discarded {discarded: $<+discarded>, amount: count($<+discarded>)}
        cost: 2
      discard~s any number of cards at random:
        gives:
          - {choose: {number: hand_size(<^subject>), by: <^subject>, prompt: How many cards will you discard?}, as: <+count>}
          - {discard_random: {count: $<+count>, who: <^subject>}, as: <+discarded>}
        mentions: *discarded
      discard~s <some> at random: {gives: {discard: random(<some> in hand owned_by <^subject>), as: <+discarded>}, mentions: *discarded, cost: 2}
      discard~s each <filter> revealed this way: {discard: present <^revealed> <filter>}
    rounding: {up: 1, down: 0}
