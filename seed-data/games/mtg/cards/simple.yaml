game: mtg

cards:
  - {name: Grizzly Bears, cost: "{1}{G}", types: creature, subtypes: Bear, stats: {power: 2, toughness: 2}}
  - {name: Gray Ogre, cost: "{2}{R}", types: creature, subtypes: Ogre, stats: {power: 2, toughness: 2}}
  - {name: Hill Giant, cost: "{3}{R}", types: creature, subtypes: Giant, stats: {power: 3, toughness: 3}}

  - name: Lightning Bolt
    cost: "{R}"
    types: instant
    abilities:
      - targets: {victim: creature or planeswalker or player}
        spell: [damage: {to: $victim, amount: 3}]

  - name: Giant Growth
    cost: "{G}"
    types: instant
    abilities:
      - targets: {creature: creature}
        spell: [modify: {what: $creature, add: {power: 3, toughness: 3}, until: end_of_turn}]

  - name: Wrath of God
    cost: "{2}{W}{W}"
    types: sorcery
    abilities:
      - spell: [destroy: {what: creature, tags: [no_regeneration]}]

  - name: Blood Artist
    cost: "{1}{B}"
    types: creature
    subtypes: Vampire
    stats: {power: 0, toughness: 1}
    abilities:
      - when: {dies: creature}
        targets: {victim: player}
        do: [lose_life: {who: $victim, amount: 1}, gain_life: 1]

  - name: Crib Swap
    cost: "{2}{W}"
    types: [kindred, instant]
    subtypes: Shapeshifter
    keywords: Changeling
    abilities:
      - targets: {victim: creature}
        spell:
          - exile: $victim
          - create: {token: Shapeshifter, for: $victim.controller}

  - name: Harsh Mercy
    cost: "{2}{W}"
    types: sorcery
    abilities:
      - spell:
          - each: {player: players, do: [choose: {word: creature_type, by: $player}], as: spared}
          - destroy: {what: creature where not (subtypes overlaps $spared), tags: [no_regeneration]}
