game: duelyst

cards:
  - name: Siphon Energy
    cost: 0
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20073", rarity: common}]
    abilities:
      - targets: {minion: enemy minion near (your general)}
        spell: [dispel: $minion]

  - name: Auroras Tears
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20132", rarity: epic}]
    abilities:
      - spell: [buff: {to: your general, attack: 2 * count(friendly equipped artifact), until: this_turn}]

  - name: Blindscorch
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20075", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell: [set_attack: {what: $minion, attack: 0, until: your_next_turn}]

  - name: Scion's First Wish
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20095", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - buff: {to: $minion, attack: 1, health: 1}
          - draw

  - name: Bone Swarm
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20151", rarity: common}]
    abilities:
      - spell: [damage: {to: [enemy_general, enemy minion around enemy_general], amount: 2}]

  - name: Cosmic Flesh
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20074", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 1, health: 3, keywords: Provoke}]

  - name: Fountain of Youth
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20152", rarity: rare}]
    abilities:
      - spell: [heal_fully: friendly minion]

  - name: Rasha's Curse
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20099", rarity: epic}]
    abilities:
      - spell:
          - break: random(enemy equipped artifact)
          - summon_near: {card: Wind Dervish, what: enemy_general}

  - name: Sand Trap
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20093", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [grant: {to: $minion, keywords: Rooted}]

  - name: Scion's Second Wish
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20096", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 2, health: 2, keywords: [IgnoresHits: general]}]

  - name: Astral Phasing
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20076", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, health: 5, keywords: Flying}]

  - name: Inner Oasis
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20153", rarity: rare}]
    abilities:
      - spell:
          - buff: {to: friendly minion, health: 3}
          - draw

  - name: Scion's Third Wish
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20097", rarity: legendary}]
    abilities:
      - targets: {dervish: friendly Dervish}
        spell: [buff: {to: $dervish, attack: 3, health: 3, keywords: Flying}]

  - name: Time Maelstrom
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20078", rarity: legendary}]
    abilities:
      - spell: [reactivate: your general]

  - name: Entropic Decay
    cost: 4
    types: spell
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20077", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion near (your general)}
        spell: [destroy: $minion]

  - name: Blood of Air
    cost: 5
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20254", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [transform: {what: $minion, into: Wind Dervish, yours: true}]

  - name: Star's Fury
    cost: 5
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20105", rarity: epic}]
    abilities:
      - spell: [summon: {card: Wind Dervish, at: front_of(enemy unit)}]

  - name: Dominate Will
    cost: 7
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20028", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion near (your general)}
        spell: [take_control: $minion]
