game: duelyst

cards:
  - name: Fortuneshaper
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: gauntlet, set_name: Gauntlet Specials, number: "11101", rarity: rare}]
    keywords: [Gauntlet]

  - name: Futureshaker
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: gauntlet, set_name: Gauntlet Specials, number: "11100", rarity: rare}]
    keywords: [Gauntlet]

  - name: Fatesealer
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: gauntlet, set_name: Gauntlet Specials, number: "11099", rarity: rare}]
    keywords: [Gauntlet]
