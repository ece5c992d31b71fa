game: duelyst

cards:
  - name: Ciphyron Ascendant
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "254", rarity: basic}]
    keywords: [BloodboundSpell: Descension]

  - name: Scioness Sajj
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "223", rarity: basic}]
    keywords: [BloodboundSpell: Psionic Strike]

  - name: Zirix Starstrider
    cost: 0
    types: general
    stats: {attack: 2, health: 25}
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "201", rarity: basic}]
    keywords: [BloodboundSpell: Iron Shroud]
