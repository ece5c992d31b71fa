game: duelyst

cards:
  - name: Silverguard Squire
    cost: 1
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "14", rarity: common}]

  - name: Azurite Lion
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "21", rarity: common}]
    keywords: [Celerity]

  - name: Lightchaser
    cost: 2
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "15", rarity: common}]
    abilities:
      - when: healed
        do: [buff: {attack: 1, health: 1}]

  - name: Sunstone Templar
    cost: 2
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10", rarity: epic}]
    abilities:
      - {when: hits, phase: before, do: [dispel: event.target]}

  - name: Windblade Adept
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "9", rarity: basic}]
    keywords: [Zeal: {attack: 1}]

  - name: Arclyte Sentinel
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "12", rarity: rare}]
    abilities:
      - when: opening_gambit
        targets: {minion: minion near self}
        do: [buff: {to: $minion, attack: 2, health: -2}]

  - name: Silverguard Knight
    cost: 3
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "11", rarity: basic}]
    keywords: [Provoke, Zeal: {attack: 2}]

  - name: Sunforge Lancer
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "29", rarity: epic}]
    abilities:
      - when: healed
        do: [buff: {to: your general, attack: 1}]

  - name: Lysian Brawler
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "8", rarity: basic}]
    keywords: [Celerity]

  - name: Sun Sister Sterope
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "24", rarity: legendary}]
    abilities:
      - when: healed
        do: [conjure: True Strike]

  - name: Sunriser
    cost: 4
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "22", rarity: epic}]
    abilities:
      - when: healed
        do: [damage: {to: enemy unit around self, amount: 2}]

  - name: Suntide Maiden
    cost: 4
    types: minion
    stats: {attack: 3, health: 6}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "16", rarity: common}]
    keywords: [Zeal: {abilities: [{when: turn_end, do: [heal_fully]}]}]

  - name: Ironcliffe Guardian
    cost: 5
    types: minion
    stats: {attack: 3, health: 10}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "17", rarity: rare}]
    keywords: [Airdrop, Provoke]

  - name: Second Sun
    cost: 5
    types: minion
    stats: {attack: 0, health: 8}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "13", rarity: rare}]
    keywords: [Zeal: {attack: 8}]

  - name: Elyx Stormblade
    cost: 6
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "18", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - static: {to: friendly unit, add: {speed: 1}}

  - name: Grandmaster Z'ir
    cost: 7
    types: minion
    stats: {attack: 5, health: 12}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20", rarity: legendary}]
    abilities:
      - when: general_falls
        do: [promote]

  - name: Excelsious
    cost: 8
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "33", rarity: legendary}]
    keywords: [Provoke, Celerity]
    abilities:
      - static: {add: {attack: count(your_heals), health: count(your_heals)}}
