game: duelyst

cards:
  - name: Heartseeker
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "108", rarity: common}]
    keywords: [Ranged]

  - name: Chakri Avatar
    cost: 2
    types: minion
    subtypes: Arcanyst
    stats: {attack: 1, health: 2}
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "115", rarity: basic}]
    abilities:
      - when: cast
        do: [buff: {attack: 1, health: 1}]

  - name: Kaido Assassin
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "110", rarity: basic}]
    keywords: [Backstab: 1]

  - name: Tusk Boar
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "121", rarity: legendary}]
    keywords: [Rush]
    abilities:
      - when: turn_start
        do: [bounce]

  - name: Celestial Phantom
    cost: 3
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "117", rarity: rare}]
    abilities:
      - when: {deals_damage: {to: minion}}
        do: [destroy: event.target]

  - name: Gore Horn
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "112", rarity: rare}]
    keywords: [Backstab: 2]
    abilities:
      - when: attacks
        do: [buff: {attack: 1, health: 1}]

  - name: Jade Monk
    cost: 3
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "114", rarity: common}]
    abilities:
      - when: takes_damage
        do: [damage: {to: random(enemy minion), amount: 1}]

  - name: Lantern Fox
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "122", rarity: epic}]
    abilities:
      - when: takes_damage
        do: [conjure: Phoenix Fire]

  - name: Widowmaker
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "109", rarity: basic}]
    keywords: [Ranged]

  - name: Four Winds Magi
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 4, health: 4}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "116", rarity: rare}]
    abilities:
      - when: cast
        do: [drain: 1]

  - name: Keshrai Fanblade
    cost: 4
    types: minion
    stats: {attack: 5, health: 3}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "120", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [delay: {static: {to: enemy spell in (hand or bloodbound), add: {cost: 2}}, until: your_next_turn}]

  - name: Storm Sister Alkyone
    cost: 4
    types: minion
    stats: {attack: 3, health: 5}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "124", rarity: legendary}]
    keywords: [ExtraDamage: {from: your spell, amount: 1}]

  - name: Hamon Bladeseeker
    cost: 5
    types: minion
    stats: {attack: 8, health: 8}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "119", rarity: epic}]
    abilities:
      - when: turn_start
        do: [damage: {to: your general, amount: 2}]

  - name: Scarlet Viper
    cost: 5
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "111", rarity: common}]
    keywords: [Flying, Backstab: 4]

  - name: Grandmaster Zendo
    cost: 6
    types: minion
    stats: {attack: 3, health: 6}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "131", rarity: legendary}]
    abilities:
      - static: {to: enemy_general, keywords: Automatic}

  - name: Storm Kage
    cost: 7
    types: minion
    stats: {attack: 5, health: 10}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "118", rarity: legendary}]
    abilities:
      - when: cast_damage
        do: [conjure: Kage Lightning]
