game: duelyst

cards:
  - name: Koi
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 1}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11053", rarity: common}]
    keywords: [BattlePet, IgnoresHits: general]

  - name: Amu
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11001", rarity: common}]
    keywords: [BattlePet]

  - name: Sol
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11066", rarity: rare}]
    keywords: [BattlePet]
    abilities:
      - when: opening_gambit
        targets: {minion: other friendly pet}
        do: [activate_pets: $minion]

  - name: Z0r
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11061", rarity: epic}]
    keywords: [BattlePet]
    abilities:
      - when: dying_wish
        do: [conjure: {card: {of: random(obtainable Mech catalog)}}]

  - name: Golden Mantella
    cost: 3
    types: minion
    stats: {attack: 4, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11056", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [conjure: {card: {of: random(stray_pets)}}]

  - name: Hydrax
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11052", rarity: legendary}]
    abilities:
      - when: {dies: friendly pet}
        do: [draw]

  - name: Ion
    cost: 3
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11051", rarity: rare}]
    keywords: [BattlePet, Ranged, DoubleDamage: {from: self, to: general}]

  - name: Soboro
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11058", rarity: epic}]
    abilities:
      - when: {deals_damage: {to: minion of_faction 'Neutral'}}
        do: [destroy: event.target]

  - name: Yun
    cost: 3
    types: minion
    subtypes: Battle Pet
    stats: {attack: 5, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11004", rarity: common}]
    keywords: [BattlePet]

  - name: Zukong
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11059", rarity: legendary}]
    abilities:
      - static: {to: friendly BattlePet, keywords: Tamed}
        text: Your battle pets take orders.

  - name: Calculator
    cost: 4
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11063", rarity: epic}]
    abilities:
      - when: opening_gambit
        do: [buff: {attack: "sum(your pet in hand, attack)", health: "sum(your pet in hand, maxHealth)"}]

  - name: Gnasher
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11057", rarity: common}]
    abilities:
      - when: dying_wish
        do: [damage: {to: enemy unit around self, amount: 3}]

  - name: Beastbound Savage
    cost: 5
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11054", rarity: rare}]
    keywords: [Frenzy, Celerity]

  - name: Inquisitor Kron
    cost: 5
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11064", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - when: replaces
        do:
          - summon:
              card:
                of: random(card('Dispirited Prisoner') or card('Broken Captive') or card('Ruined Slave') or card('Drudging Servant') or card('Toiling Vassal'))
              at: random(empty space near self)

  - name: Rawr
    cost: 5
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 7}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11060", rarity: legendary}]
    keywords: [BattlePet]
    abilities:
      - when: takes_damage
        do: [summon: {card: {of: random(stray_pets)}, at: random(empty space near self)}]

  - name: Silverbeak
    cost: 6
    types: minion
    stats: {attack: 6, health: 9}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11055", rarity: common}]

  - name: Dex
    token: true
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 5}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11067", rarity: token}]
    keywords: [BattlePet, Celerity]

  - name: Fog
    token: true
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "10998", rarity: token}]
    keywords: [BattlePet]
    abilities:
      - when: dying_wish
        do: [conjure: {card: {of: random(stray_pets)}}]

  - name: Oni
    token: true
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11074", rarity: token}]
    keywords: [BattlePet, Forcefield]

  - name: Rok
    token: true
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11050", rarity: token}]
    keywords: [BattlePet, Rooted]

  - name: Sai
    token: true
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11003", rarity: token}]
    keywords: [BattlePet]

  - name: Ubo
    token: true
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "10999", rarity: token}]
    keywords: [BattlePet, Flying]

  - name: Broken Captive
    token: true
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11069", rarity: token}]
    keywords: [Rush]

  - name: Dispirited Prisoner
    token: true
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11065", rarity: token}]
    keywords: [Frenzy]

  - name: Drudging Servant
    token: true
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11072", rarity: token}]
    keywords: [Flying]

  - name: Ruined Slave
    token: true
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11070", rarity: token}]
    keywords: [Provoke]

  - name: Toiling Vassal
    token: true
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "11073", rarity: token}]
    keywords: [Ranged]
