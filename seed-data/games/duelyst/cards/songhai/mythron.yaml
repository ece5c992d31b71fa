game: duelyst

cards:
  - name: Hideatsu the Ebon Ox
    cost: 0
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Songhai, tier: Mythron}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "154", rarity: mythron}]
    keywords: [Trial: {goal: {played_costs: 7}}]
    abilities:
      - when: destiny
        do:
          - delay:
              when: {summoned: friendly minion}
              do: [damage: {to: random(enemy unit), amount: "printed(event.result, cost)"}]
              until: for_good

  - name: Kaido Expert
    cost: 3
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "156", rarity: rare}]
    keywords: [Backstab: 1]
    abilities:
      - when: backstabs
        do:
          - summon_card:
              what: random(your minion in deck with Backstab where cost <= 2)
              at: random(empty space near self)

  - name: Orizuru
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "158", rarity: common}]
    keywords: [Flying]

  - name: Bakezori
    cost: 4
    types: minion
    stats: {attack: 2, health: 6}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "155", rarity: epic}]
    abilities:
      - when: moved
        do: [draw]

  - name: Coalfist
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "160", rarity: common}]
    abilities:
      - when: arrives
        do: [buff: {to: random(friendly minion near self), attack: 2 * intensity, until: this_turn}]

  - name: Massacre Artist
    cost: 4
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "157", rarity: legendary}]
    keywords: [Backstab: 2]
    abilities:
      - when: {like: backstabs, if: event is tagged ordered}
        do: [delay: {static: {to: enemy unit, keywords: Exposed}, until: this_turn}]
        text: After this card's ordered attack backstabs, every hit on an enemy unit is a backstab this turn.

  - name: Xenkai Cannoneer
    cost: 5
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "159", rarity: legendary}]
    keywords: [Ranged]
    abilities:
      - when: {summoned: friendly minion with Ranged}
        do: [grant: {to: event.result, keywords: Rush}]

  - name: Meditate
    cost: 0
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20355", rarity: rare}]
    abilities:
      - spell: [shuffle_in: {card: {of: last(your_spells_cast where name is not self.name)}, count: 5}]

  - name: Knucklestorm
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20354", rarity: common}]
    abilities:
      - targets: {unit: enemy unit}
        spell: [damage: {to: $unit, amount: intensity}]

  - name: Second Self
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20365", rarity: rare}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [conjure_copy: $minion]

  - name: Pandatentiary
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20385", rarity: epic}]
    abilities:
      - spell:
          - {summon: {card: Panddo, at: space near enemy_general}, as: guards}
          - modify: {what: $guards, keywords: Fleeting, permanent: true}
        text: Summon a Panddo on each empty space near the enemy general. They are removed when your next turn starts.

  - name: Phoenix Barrage
    cost: 5
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20389", rarity: common}]
    abilities:
      - targets: {unit: unit}
        spell: [damage: {to: $unit, amount: 3}, conjure: Phoenix Fire]

  - name: Kensho Vortex
    cost: 11
    types: spell
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20377", rarity: legendary}]
    abilities:
      - static: {add: {cost: 0 - count(your_spells_cast)}}
        zones: hand
        text: This costs 1 less for each spell that you have cast this game.
      - spell:
          - delay:
              when: cast
              do:
                - summon:
                    card:
                      of: random(dearest(obtainable minion catalog (of_your_faction or of_faction 'Neutral'), event.source.cost + 2))
                    at: random(empty space near (your general))
              until: this_turn

  - name: Horned Mask
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "30052", rarity: epic}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts
      - when: {attacks: friendly minion with Backstab}
        zones: [artifacts, board]
        do: [buff: {to: event.source, attack: 1, health: 1}]
