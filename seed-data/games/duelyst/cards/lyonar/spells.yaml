game: duelyst

cards:
  - name: Beam Shock
    cost: 0
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20109", rarity: common}]
    abilities:
      - targets: {unit: enemy unit}
        spell: [stun: $unit]

  - name: Aegis Barrier
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20120", rarity: legendary}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - grant: {to: $minion, keywords: Spellproof}
          - draw

  - name: Aerial Rift
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20158", rarity: epic}]
    abilities:
      - spell:
          - delay: {static: {to: your minion in hand, keywords: Airdrop}, until: this_turn}
          - draw

  - name: Auryn Nexus
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20045", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, health: 3}]

  - name: Lionheart Blessing
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20062", rarity: rare}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [grant: {to: $minion, keywords: [Zeal: {abilities: [{when: deals_damage, do: [draw]}]}]}]

  - name: Magnetize
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20161", rarity: rare}]
    abilities:
      - if: front_of(your general) is empty
        targets: {minion: minion}
        spell: [teleport: {what: $minion, to: front_of(your general)}]

  - name: Sundrop Elixir
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20043", rarity: common}]
    abilities:
      - targets: {unit: unit}
        spell: [heal: {to: $unit, amount: 5}]

  - name: True Strike
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20066", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell: [damage: {to: $minion, amount: 2}]

  - name: Lasting Judgement
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20046", rarity: rare}]
    abilities:
      - targets: {minion: minion}
        spell: [buff: {to: $minion, attack: 3, health: -3}]

  - name: Sun Bloom
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20064", rarity: common}]
    abilities:
      - targets: {spot: space}
        spell: [dispel: card at (space in_square $spot)]

  - name: Tempest
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20044", rarity: basic}]
    abilities:
      - spell: [damage: {to: unit, amount: 2}]

  - name: War Surge
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20047", rarity: basic}]
    abilities:
      - spell: [buff: {to: friendly minion, attack: 1, health: 1}]

  - name: Divine Bond
    cost: 3
    types: spell
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20068", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell: [buff: {to: $minion, attack: $minion.health}]

  - name: Martyrdom
    cost: 3
    types: spell
    tags: {faction: Lyonar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20090", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell:
          - destroy: $minion
          - heal: {to: general_of($minion), amount: $minion.health}

  - name: Decimate
    cost: 4
    types: spell
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20128", rarity: legendary}]
    abilities:
      - spell: [destroy: minion away_from general]

  - name: Holy Immolation
    cost: 4
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20067", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - heal: {to: $minion, amount: 4}
          - damage: {to: enemy unit around $minion, amount: 4}

  - name: Circle of Life
    cost: 5
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20104", rarity: epic}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - damage: {to: $minion, amount: 5}
          - heal: {to: your general, amount: 5}
