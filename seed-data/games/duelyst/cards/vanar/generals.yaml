game: duelyst

cards:
  - name: Faie Bloodwing
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "501", rarity: basic}]
    keywords: [BloodboundSpell: Warbird]

  - name: Ilena Cryobyte
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "558", rarity: basic}]
    keywords: [BloodboundSpell: Crystallize]

  - name: Kara Winterblade
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "527", rarity: basic}]
    keywords: [BloodboundSpell: Kinetic Surge]
