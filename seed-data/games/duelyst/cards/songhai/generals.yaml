game: duelyst

cards:
  - name: Kaleos Xaan
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "101", rarity: basic}]
    keywords: [BloodboundSpell: Blink]

  - name: Reva Eventide
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "123", rarity: basic}]
    keywords: [BloodboundSpell: Arcane Heart]

  - name: Shidai Stormblossom
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "152", rarity: basic}]
    keywords: [BloodboundSpell: Petal Flurry]
