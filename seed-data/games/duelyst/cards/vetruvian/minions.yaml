game: duelyst

cards:
  - name: Dunecaster
    cost: 2
    types: minion
    subtypes: Dervish
    stats: {attack: 2, health: 1}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "211", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {dervish: other friendly Dervish}
        do:
          - buff: {to: $dervish, attack: 2, health: 2}
          - {if: $dervish has Ephemeral, modify: {what: $dervish, lose: Ephemeral, permanent: true}}

  - name: Ethereal Obelysk
    cost: 2
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 6}
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "214", rarity: basic}]
    keywords: [Structure, SummonDervish]

  - name: Pyromancer
    cost: 2
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "213", rarity: basic}]
    keywords: [Blast]

  - name: Windstorm Obelysk
    cost: 2
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 4}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "216", rarity: common}]
    keywords: [Structure, SummonDervish]
    abilities:
      - static: {to: friendly Dervish, add: {health: 1}}

  - name: Fireblaze Obelysk
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 6}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "215", rarity: rare}]
    keywords: [Structure, SummonDervish]
    abilities:
      - static: {to: friendly Dervish, add: {attack: 1}}

  - name: Imperial Mechanyst
    cost: 3
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "218", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [repair: friendly equipped artifact]

  - name: Orb Weaver
    cost: 3
    types: minion
    subtypes: Dervish
    stats: {attack: 2, health: 2}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "212", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {spot: empty space near self}
        do: [clone: {at: $spot}]

  - name: Portal Guardian
    cost: 3
    types: minion
    stats: {attack: 0, health: 8}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "221", rarity: epic}]
    keywords: [Frenzy]
    abilities:
      - when: {summoned: friendly minion}
        do: [buff: {attack: 1}]

  - name: Sand Howler
    cost: 3
    types: minion
    subtypes: Dervish
    stats: {attack: 3, health: 3}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "210", rarity: rare}]
    keywords: [Spellproof]

  - name: Mirage Master
    cost: 4
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "219", rarity: epic}]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion}
        do: [mimic: $minion]

  - name: Sand Sister Saon
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "224", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 1}}

  - name: Wind Shrike
    cost: 4
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "208", rarity: basic}]
    keywords: [Flying]
    abilities:
      - when: dying_wish
        do: [draw]

  - name: Starfire Scarab
    cost: 5
    types: minion
    stats: {attack: 4, health: 6}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "209", rarity: common}]
    keywords: [Blast]

  - name: Aymara Healer
    cost: 6
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "220", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - when: dying_wish
        do: [drain: 5]

  - name: Oserix
    cost: 6
    types: minion
    stats: {attack: 6, health: 5}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "222", rarity: legendary}]
    keywords: [Flying]
    abilities:
      - when: dying_wish
        do: [equip: "random(your artifact in deck, 2)"]

  - name: Grandmaster Nosh-Rak
    cost: 8
    types: minion
    stats: {attack: 4, health: 8}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "237", rarity: legendary}]
    keywords: [Blast, Flying, DoubleDamage: {to: enemy_general}]
