game: duelyst

cards:
  - name: Argeon Highmayne
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "1", rarity: basic}]
    keywords: [BloodboundSpell: Roar]

  - name: Brome Warcrest
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "51", rarity: basic}]
    keywords: [BloodboundSpell: Conscript]

  - name: Zir'An Sunforge
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "23", rarity: basic}]
    keywords: [BloodboundSpell: Afterglow]
