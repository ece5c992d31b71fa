game: duelyst

cards:
  - name: Husk
    token: true
    cost: 1
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Abyssian}
    printings: [{set: core, set_name: Core Set, number: "346", rarity: token}]

  - name: Wraithling
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Abyssian}
    printings: [{set: core, set_name: Core Set, number: "315", rarity: token}]

  - name: Fiend
    token: true
    cost: 2
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Abyssian}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "332", rarity: token}]

  - name: Shadow Creep
    token: true
    cost: 0
    types: tile
    tags: {faction: Abyssian}
    printings: [{set: core, set_name: Core Set, number: "40004", rarity: token}]
    abilities:
      - when: turn_end
        do: [damage: {to: enemy unit at self, amount: 1}]

  - name: Abyssal Scar
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Abyssian}
    printings: [{set: core, set_name: Core Set, number: "20181", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell:
          - damage: {to: $minion, amount: 1}
          - delay: {when: {dies: $minion}, phase: action, do: [lay_tile: {card: Shadow Creep, at: $minion.position}], until: this_turn}

  - name: Malice
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Abyssian}
    printings: [{set: core, set_name: Core Set, number: "20303", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - destroy: $minion
          - summon_near: {card: Husk, what: $minion}
          - damage: {to: your general, amount: 2}

  - name: Shadowspawn
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Abyssian}
    printings: [{set: core, set_name: Core Set, number: "20180", rarity: basic}]
    abilities:
      - spell: [summon: {card: Wraithling, at: "random(empty space near (your general), 2)"}]

  - name: Abyssal Scar (Awesome)
    token: true
    cost: 3
    types: spell
    subtypes: Bloodbound
    tags: {faction: Abyssian}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20238", rarity: legendary}]
    abilities:
      - spell: [summon: {card: Fiend, at: friendly creep}]

  - name: Malice (Awesome)
    token: true
    cost: 3
    types: spell
    subtypes: Bloodbound
    tags: {faction: Abyssian}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20311", rarity: legendary}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - destroy: $minion
          - summon: {card: Husk, at: "random(empty space near $minion, $minion.attack)"}

  - name: Shadowspawn (Awesome)
    token: true
    cost: 3
    types: spell
    subtypes: Bloodbound
    tags: {faction: Abyssian}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20239", rarity: legendary}]
    abilities:
      - spell:
          - summon: {card: Wraithling, at: "random(empty space near (your general), 2)"}
          - later: [buff: {to: friendly wraithling, attack: 4, health: 4}]
