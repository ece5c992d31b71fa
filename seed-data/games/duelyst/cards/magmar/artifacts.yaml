game: duelyst

cards:
  - name: Iridium Scale
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "30013", rarity: epic}]
    abilities:
      - static: {to: your general, keywords: Frenzy}
        zones: artifacts

  - name: Twin Fang
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "30017", rarity: legendary}]
    abilities:
      - when: {took_damage: friendly unit}
        zones: [artifacts, board]
        do: [empower: 2]

  - name: Adamantite Claws
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "30012", rarity: basic}]
    abilities:
      - static: {to: your general, add: {attack: 4}}
        zones: artifacts
