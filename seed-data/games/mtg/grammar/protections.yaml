game: mtg
# What spells and abilities may not make a player do, what may not be paid, and what sees through hexproof.
grammar:
  not_being_made_to:
    static:
      spells and abilities your opponents control can't cause you to <compulsions>: {forbid: <compulsions>, if: <^proviso|>}
      players can't pay life or sacrifice <descriptions> to cast spells or activate abilities:
        - {replace: {event: [price, ability_price], if: event is not special_action}, do: [set: {on: event.player, open_costs: it.open_costs + 1}]}
        - {replace: {event: [cast, costs_paid]}, do: [set: {on: event.player, open_costs: "max(0, it.open_costs - 1)"}]}
        - replace: [pays_life: player, is_sacrificed: <descriptions>]
          if: event.player.open_costs > 0
          do: [require: {that: event.player.open_costs == 0, rule: cost, message: "{self} does not let that be paid"}]
    compulsions:
      <compulsion> [or <compulsions>]: [<compulsion>, <compulsions>]
    compulsion:
      sacrifice permanents: {like: {is_sacrificed: your card}, if: event.source is (enemy card or opponent)}
      discard cards: {like: {is_discarded: card owned_by you}, if: event.source is (enemy card or opponent)}
    ban:
      attack its owner or planeswalkers its owner controls:
        {like: {attacks: <^actor>}, if: event.target is (player or planeswalker) controlled_by event.source.owner}
  seeing_through_hexproof:
    predicate:
      lose <keyword_names> and can't have <_a:keyword_name> or <_b:keyword_name>:
        {modify: {what: <^actor>, layer: base, lose: <keyword_names>, until: <^duration>}}
    effect:
      your opponents and <every> with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof:
        {delay: {forbid: {event: shelter, if: event.source is your and event.target is (opponent or <every>)}, until: <^duration>}}
    static:
      <every> with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof:
        {forbid: {event: shelter, if: event.source is your and event.target is <every>}, if: <^proviso|>}
  phasing_for_a_time:
    action:
      phase <objects> out until <_self> leaves the battlefield:
        gives: {phase_out: {what: <objects>, is_held: true}, as: <+phased>}
        mentions: {phased: $<+phased>}
    count:
      creature phased out this way: count(<^phased>)
  more_of_an_ability:
    cost_of_first:
      the first equip ability you activate each turn: true
      the first equip ability you activate during each of your turns: your_turn
    static:
      you may pay {0} rather than pay the equip cost of <when:cost_of_first>:
        replace: {ability_is_priced: your card}
        order: 9
        if: [event is Equip, <when>, none(past(equip) this_turn where it.player is you)]
        do: [may: {prompt: Equip for nothing?, do: [cost_nothing, reprice: {waive: true}]}]
    trigger_holder:
      <a:some> or <b:some>: {gives: <a> or <b> in battlefield, if: {a: spell, b: permanent -spell}}
      <_self> or <some>: self or <some> in battlefield
    token:
      Powerstone token[s]:
        types: [artifact]
        subtypes: [Powerstone]
        abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: C, only: non (non artifact spell)}]}]
    moment:
      the beginning of each of your main phases: [first_main: you, second_main: you]
    effect:
      after this main phase, there are two additional combat phases: {if: phase(main) or phase(main2), then: [extra_combat, extra_combat]}
