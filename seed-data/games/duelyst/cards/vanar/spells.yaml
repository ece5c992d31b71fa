game: duelyst

cards:
  - name: Flash Freeze
    cost: 0
    types: spell
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20139", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell:
          - damage: {to: $minion, amount: 1}
          - stun: $minion

  - name: Polarity
    cost: 0
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20150", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [switch_stats: $minion]

  - name: Mesmerize
    cost: 1
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20138", rarity: rare}]
    abilities:
      - targets: {unit: enemy unit}
        spell: [relocate: {what: $unit, to: empty space beside $unit}]

  - name: Aspect of the Ravager
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20144", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell: [transform: {what: $minion, into: Fox Ravager}]

  - name: Bonechill Barrier
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20149", rarity: common}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon_chain: {card: Bonechill Barrier (Wall), count: 3, at: $spot}]

  - name: Boundless Courage
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20137", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - buff: {to: $minion, attack: 2}
          - grant: {to: $minion, keywords: Immunity, until: this_turn}

  - name: Chromatic Cold
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20134", rarity: basic}]
    abilities:
      - targets: {spot: space}
        spell:
          - dispel: card at $spot
          - damage: {to: enemy unit at $spot, amount: 1}

  - name: Frostfire
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20135", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - buff: {to: $minion, attack: 3}
          - {if: $minion is Vespyr, buff: {to: $minion, health: 3}}

  - name: Gravity Well
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20147", rarity: legendary}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon_chain: {card: Gravity Well (Wall), count: 4, at: $spot}]

  - name: Hailstone Prison
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20160", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [bounce: $minion]

  - name: Mark of Solitude
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20140", rarity: rare}]
    abilities:
      - targets: {minion: minion}
        spell:
          - set_stats: {what: $minion, attack: 5, health: 5}
          - grant: {to: $minion, keywords: [CannotAttack: general]}

  - name: Blazing Spines
    cost: 3
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20148", rarity: rare}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon_chain: {card: Blazing Spines (Wall), count: 2, at: $spot}]

  - name: Aspect of the Wyrm
    cost: 4
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20145", rarity: epic}]
    abilities:
      - targets: {minion: minion}
        spell:
          - transform: {what: $minion, into: Whyte Drake}
          - grant: {to: friendly minion around $minion, keywords: Flying}

  - name: Avalanche
    cost: 4
    types: spell
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20136", rarity: basic}]
    abilities:
      - spell:
          - damage: {to: unit on_your_side, amount: 4}
          - stun: unit on_your_side

  - name: Cryogenesis
    cost: 4
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20165", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - damage: {to: $minion, amount: 4}
          - draw_card: random(your Vespyr in deck)

  - name: Spirit of the Wild
    cost: 5
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20163", rarity: epic}]
    abilities:
      - spell: [reactivate: friendly minion on_enemy_side]

  - name: Aspect of the Mountains
    cost: 6
    types: spell
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20146", rarity: legendary}]
    abilities:
      - targets: {minion: minion}
        spell:
          - transform: {what: $minion, into: Seismic Elemental}
          - damage: {to: enemy minion around $minion, amount: 5}

  - name: Frostburn
    cost: 6
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20207", rarity: rare}]
    abilities:
      - spell: [damage: {to: enemy minion, amount: 3}]
