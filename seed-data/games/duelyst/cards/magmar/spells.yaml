game: duelyst

cards:
  - name: Cascading Rebirth
    cost: 0
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20259", rarity: common}]
    abilities:
      - targets: {minion: friendly minion, spot: {from: empty space near $minion, max: 1}}
        spell:
          - destroy: $minion
          - summon:
              card: {of: "random(obtainable minion catalog of_faction 'Magmar' where cost == printed($minion, cost) + 1)"}
              at: "if(any($spot), $spot, $minion.position)"
        text: >-
          Destroy target friendly minion, and summon a random Magmar minion that costs 1 more. It takes that space, unless you name
          one nearby.

  - name: Dampening Wave
    cost: 0
    types: spell
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20111", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [grant: {to: $minion, keywords: Defenceless}]

  - name: Flash Reincarnation
    cost: 0
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20112", rarity: rare}]
    abilities:
      - spell:
          - delay:
              static: {to: your minion in hand, add: {cost: -2}}
              until: {next_played_this_turn: card}
          - delay:
              when: {lands_from_hand: friendly minion}
              do: [damage: {to: event.result, amount: 2}]
              until: {next_played_this_turn: card}

  - name: Amplification
    cost: 1
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20119", rarity: common}]
    abilities:
      - targets: {minion: damaged friendly minion}
        spell: [buff: {to: $minion, attack: 2, health: 4}]

  - name: Dance of Dreams
    cost: 1
    types: spell
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20115", rarity: basic}]
    abilities:
      - spell: [delay: {when: {dies: friendly minion}, do: [draw], until: this_turn}]

  - name: Greater Fortitude
    cost: 1
    types: spell
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20116", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 2, health: 2}]

  - name: Tremor
    cost: 1
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20114", rarity: common}]
    abilities:
      - targets: {spot: space}
        spell: [stun: enemy minion in_square $spot]

  - name: Diretide Frenzy
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20113", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 1, keywords: Frenzy}]

  - name: Natural Selection
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20125", rarity: basic}]
    abilities:
      - targets: {minion: "minion where attack == lowest(minion, attack)"}
        spell: [destroy: $minion]

  - name: Kinetic Equilibrium
    cost: 3
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20162", rarity: rare}]
    abilities:
      - targets: {spot: space}
        spell:
          - damage: {to: minion in_block $spot, amount: 2}
          - buff: {to: friendly minion in_block $spot, attack: 2}

  - name: Earth Sphere
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20117", rarity: common}]
    abilities:
      - spell: [heal: {to: your general, amount: 8}]

  - name: Egg Morph
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20157", rarity: rare}]
    abilities:
      - targets: {minion: morphable minion}
        spell: [{if: $minion is egg, then: [hatch: $minion], else: [encase: $minion]}]

  - name: Mind Steal
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20156", rarity: epic}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon_card: {what: random(enemy minion in deck), at: $spot}]

  - name: Plasma Storm
    cost: 5
    types: spell
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20122", rarity: basic}]
    abilities:
      - spell: [destroy: minion where attack <= 3]

  - name: Chrysalis Burst
    cost: 6
    types: spell
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20124", rarity: legendary}]
    abilities:
      - spell:
          - lay_egg: {card: {of: random(obtainable minion catalog of_faction 'Magmar' of_tier 'Common')}, at: random(empty space)}
          - lay_egg: {card: {of: random(obtainable minion catalog of_faction 'Magmar' of_tier 'Rare')}, at: random(empty space)}
          - lay_egg: {card: {of: random(obtainable minion catalog of_faction 'Magmar' of_tier 'Epic')}, at: random(empty space)}
          - lay_egg: {card: {of: random(obtainable minion catalog of_faction 'Magmar' of_tier 'Legendary')}, at: random(empty space)}

  - name: Fractal Replication
    cost: 6
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20063", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [clone_chain: {what: $minion, count: 2}]

  - name: Metamorphosis
    cost: 6
    types: spell
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20121", rarity: legendary}]
    abilities:
      - spell: [transform_briefly: {what: enemy minion, into: Magma, until: {turn_ends: 2}}]

  - name: Bounded Lifeforce
    cost: 7
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20118", rarity: epic}]
    abilities:
      - spell: [become: {what: your general, attack: 10, health: 10}]
