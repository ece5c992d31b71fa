game: mtg

# Keywords that stand for activated abilities.
keywords:
  Equip:
    text: "equip[ {what:bare}]: {cost}"
    description: Pay, as a sorcery, to attach it to a creature that you control.
    params: {cost: steps, what: {type: filter, default: creature}, onto: {type: filter, default: creature}}
    abilities:
      - {activate: $cost, if: sorcery_timing or self is EquipsAtAnyTime, targets: {bearer: your $onto $what}, do: [attach: {to: $bearer, onto: $onto}]}
      - {when: {like: {activates: self}, if: event is Equip}, immediate: true, do: [raise: {event: equip}]}
  Outlast:
    text: "outlast: {cost}"
    description: Pay and tap it, as a sorcery, to put a +1/+1 counter on it.
    params: {cost: steps}
    abilities: [{activate: [tap_self, do: $cost], if: sorcery_timing, do: [counters: {name: +1/+1}]}]
  LevelUp:
    text: "level up: {cost}"
    description: Pay, as a sorcery, to put a level counter on it.
    params: {cost: steps}
    abilities: [{activate: $cost, if: sorcery_timing, do: [counters: {name: level}]}]
  ClassLevel:
    text: "{cost}: level {level}"
    description: Pay, as a sorcery, to raise it to this level from the one before.
    params: {level: number, cost: steps}
    abilities:
      - activate: $cost
        if: sorcery_timing and level_of(self) == $level - 1
        do: [raise: {event: gain_level, target: present self, amount: $level}]
  Station:
    description: Tap another creature, as a sorcery, to put as many charge counters on this as that has power.
    abilities:
      - activate: [pay_with: {what: your other untapped creature, count: 1, who: you, as: crew}, tap: $crew]
        if: sorcery_timing
        do: [add_counters: [charge, $crew.power]]
  Reinforce:
    text: "reinforce {amount}: {cost}"
    description: Pay and discard it to put that many +1/+1 counters on a creature.
    params: {amount: number, cost: steps}
    abilities:
      - activate: [do: $cost, discard: self]
        zones: hand
        targets: {creature: creature}
        do: [add_counters: [+1/+1, $amount, $creature]]
  Transmute:
    text: "transmute: {cost}"
    description: Pay and discard it, as a sorcery, to fetch a card with the same mana value from your library.
    params: {cost: steps}
    abilities:
      - activate: [do: $cost, discard: self]
        zones: hand
        if: sorcery_timing
        do: [tutor: card mana_value_exactly(mana_value(self))]
  Scavenge:
    text: "scavenge: {cost}"
    description: Pay and exile it from your graveyard, as a sorcery, to put +1/+1 counters equal to its power on a creature.
    params: {cost: steps}
    abilities:
      - activate: [do: $cost, exile: self]
        zones: graveyard
        if: sorcery_timing
        targets: {creature: creature}
        do: [add_counters: [+1/+1, self.power, $creature]]
  Ninjutsu:
    text: "ninjutsu: {cost}"
    description: Pay and return an unblocked attacker to your hand, to put this from your hand onto the battlefield in its place.
    params: {cost: steps}
    abilities:
      - activate: &sneaking
          - do: $cost
          - reveal: self
          - pay_with: {what: your unblocked creature, count: 1, who: you, as: decoy}
          - return_to_hand: $decoy
        zones: hand
        do: &ambush
          - move: {what: self, to: battlefield, setup: [set: {on: it, tapped: true}, join_attack: {what: it, against: present $decoy.attacked}]}
  CommanderNinjutsu:
    text: "commander ninjutsu: {cost}"
    description: As ninjutsu, and also from the command zone.
    params: {cost: steps}
    abilities: [{activate: *sneaking, zones: [hand, command], do: *ambush}]
  Fortify:
    text: "fortify: {cost}"
    description: Pay, as a sorcery, to attach it to a land that you control.
    params: {cost: steps}
    abilities: [{activate: $cost, if: sorcery_timing, targets: {site: your land}, do: [attach: $site]}]
  Reconfigure:
    text: "reconfigure: {cost}"
    description: Pay, as a sorcery, to attach it to another creature of yours or to unattach it. While attached it is not a creature.
    params: {cost: steps}
    abilities:
      - activate: $cost
        if: sorcery_timing
        targets: {bearer: your other creature}
        do: [attach: $bearer]
      - {activate: $cost, if: sorcery_timing and self.host is creature, do: [set: {host: nothing}]}
      - {static: {lose_types: creature, lose_words: {subtypes: {of: creature_type}}}, if: self.host is present}
  Craft:
    text: "craft with[ {count}] {what:bare}: {cost}"
    description: Pay, and exile it and other such permanents or cards from your graveyard, as a sorcery, to return it transformed.
    params: {what: filter, cost: steps, count: {type: number, default: 1}}
    abilities:
      - activate:
          - do: $cost
          - pay_exile: {what: your other $what in (battlefield or graveyard), count: $count, as: materials}
          - exile: {what: self, as: mould}
        if: sorcery_timing
        do: [return_transformed: {what: $mould, as: made}, set: {on: $made, linked: $materials}]
  Unearth:
    text: "unearth: {cost}"
    description: Pay, as a sorcery, to return it from your graveyard with haste. It is exiled at the next end step, or if it would leave.
    params: {cost: steps}
    abilities:
      - activate: $cost
        zones: graveyard
        if: sorcery_timing
        do:
          - put_onto_battlefield: {what: self, as: risen}
          - modify: {what: $risen, keywords: Haste}
          - delay: {when: {end_step: player}, do: [exile: $risen]}
          - exile_if_it_leaves: $risen
  StrongCrew: {text: '"saddles Mounts and crews Vehicles as though its power were 2 greater"'}
  StrongPilot: {text: '"crews Vehicles as though its power were 2 greater"'}
  CrewsWithToughness: {text: '"crews Vehicles using its toughness rather than its power"'}
  Transfigure:
    text: "transfigure: {cost}"
    description: Pay and sacrifice it, as a sorcery, to put a creature card with the same mana value from your library onto the battlefield.
    params: {cost: steps}
    abilities:
      - activate: [do: $cost, pay_sacrifice: self]
        if: sorcery_timing
        do: [{search: creature mana_value_exactly(mana_value(self)), as: found}, searched: you, put_onto_battlefield: {what: $found, for: you}, shuffle_library: you]

terms:
  crew_power: {text: "the power with which {what} crews", params: {what: objects}, value: 
    "sum($what, if(it is CrewsWithToughness, toughness, power)) + 2 * count($what StrongCrew) + 2 * count($what StrongPilot where self is Vehicle)"}
  level_of: {text: "{what:'s} level", params: {what: objects}, value: $what.levels_gained + 1}

effects:
  boasting: {description: It marks a boast ability for `does`., text: "", do: []}
  exhausting: {description: It marks an exhaust ability for `does`., text: "", do: []}
  tutor:
    text: search your library for {for:a}, reveal it, put it into your hand, then shuffle
    params: {for: filter}
    do: [search: {for: $for, as: found}, reveal: $found, return_to_hand: $found, shuffle_library: you, searched: you]
  exile_if_it_leaves:
    text: if {what} would leave the battlefield, exile it instead of putting it anywhere else
    means: exile
    params: {what: objects}
    do: [delay: {replace: {leaves: $what}, until: {while: $what is (present or PhasedOut)}, do: [amend: {to: exile}]}]
