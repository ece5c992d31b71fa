game: duelyst

cards:
  - name: Cassyva Soulreaper
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "323", rarity: basic}]
    keywords: [BloodboundSpell: Abyssal Scar]

  - name: Lilithe Blightchaser
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "301", rarity: basic}]
    keywords: [BloodboundSpell: Shadowspawn]

  - name: Maehv Skinsolder
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "355", rarity: basic}]
    keywords: [BloodboundSpell: Malice]
