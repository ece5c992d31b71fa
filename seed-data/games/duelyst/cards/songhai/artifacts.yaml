game: duelyst

cards:
  - name: Bloodrage Mask
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "30010", rarity: basic}]
    abilities:
      - when: cast
        zones: [artifacts, board]
        do: [damage: {from: wearer, to: enemy_general, amount: 1}]

  - name: Mask of Shadows
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "30007", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 1}, keywords: [Backstab: 4]}
        zones: artifacts

  - name: Cyclone Mask
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "30009", rarity: epic}]
    abilities:
      - static: {to: your general, keywords: Ranged}
        zones: artifacts
