game: duelyst

cards:
  - name: Sunstone Bracers
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "30004", rarity: basic}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts

  - name: Skywind Glaives
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "30001", rarity: epic}]
    abilities:
      - static: {to: friendly minion near wearer, add: {attack: 2}}
        zones: [artifacts, board]

  - name: Arclyte Regalia
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "30018", rarity: legendary}]
    keywords: [Absorb: 2]
    abilities:
      - static: {to: your general, add: {attack: 2}}
        zones: artifacts
