game: duelyst

cards:
  - name: Ragnora the Relentless
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "449", rarity: basic}]
    keywords: [BloodboundSpell: Propagate Rage]

  - name: Starhorn the Seeker
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "418", rarity: basic}]
    keywords: [BloodboundSpell: Seeking Eye]

  - name: Vaath the Immortal
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "401", rarity: basic}]
    keywords: [BloodboundSpell: Overload]
