game: duelyst

cards:
  - name: Darkfire Sacrifice
    cost: 0
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20059", rarity: rare}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - destroy: $minion
          - delay: {static: {to: your minion in hand, add: {cost: -2}}, until: {next_played: minion}}

  - name: Grasp of Agony
    cost: 1
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20070", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - modify:
              what: $minion
              permanent: true
              abilities: [{when: dying_wish, permanent: true, do: [damage: {to: friendly unit around self, amount: 3}]}]

  - name: Void Pulse
    cost: 1
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20052", rarity: common}]
    abilities:
      - spell:
          - damage: {to: enemy_general, amount: 2}
          - heal: {to: your general, amount: 3}

  - name: Consuming Rebirth
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20166", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - destroy: $minion
          - delay: {when: turn_end, do: [summon: {card: $minion, at: $minion.position, bonus: 1}]}

  - name: Daemonic Lure
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20049", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - damage: {to: $minion, amount: 1}
          - relocate: $minion

  - name: Soulshatter Pact
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20071", rarity: basic}]
    abilities:
      - spell: [buff: {to: friendly minion, attack: 2, until: this_turn}]

  - name: Deathfire Crescendo
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20133", rarity: legendary}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [grant: {to: $minion, abilities: [{when: deathwatch, do: [buff: {attack: 2, health: 2}]}]}]

  - name: Ritual Banishing
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20057", rarity: rare}]
    abilities:
      - targets: {offering: friendly minion}
        spell:
          - destroy: $offering
          - follow_up: [{pick: enemy minion, as: victim}, destroy: $victim]

  - name: Shadow Reflection
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20065", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 5}]

  - name: Wraithling Fury
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20089", rarity: epic}]
    abilities:
      - targets: {minion: friendly wraithling}
        spell: [buff: {to: $minion, attack: 4, health: 4}]

  - name: Wraithling Swarm
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20072", rarity: basic}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon_chain: {card: Wraithling, count: 3, at: $spot}]

  - name: Breath Of The Unborn
    cost: 4
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20131", rarity: common}]
    abilities:
      - spell:
          - each:
              minion: minion
              do:
                - if: $minion is enemy
                  then: [damage: {to: $minion, amount: 2}]
                  else: [heal_fully: $minion]

  - name: Dark Seed
    cost: 4
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20069", rarity: rare}]
    abilities:
      - spell: [damage: {to: enemy_general, amount: count(enemy card in hand)}]

  - name: Shadow Nova
    cost: 4
    types: spell
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20051", rarity: basic}]
    abilities:
      - targets: {spot: space}
        spell: [lay_tile: {card: Shadow Creep, at: space in_square $spot}]

  - name: Dark Transformation
    cost: 5
    types: spell
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20061", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - destroy: $minion
          - summon: {card: Wraithling, at: $minion.position}

  - name: Nether Summoning
    cost: 5
    types: spell
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20050", rarity: legendary}]
    abilities:
      - spell:
          - summon_each: {what: "random(lately_dead(collectible minion), 2)", at: random(empty space near (your general))}

  - name: Rite Of The Undervault
    cost: 6
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20154", rarity: epic}]
    abilities:
      - spell: [draw_up_to: 6]
