game: duelyst

cards:
  - name: Carrion Collector
    cost: 2
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "359", rarity: epic}]
    abilities:
      - when: dying_wish
        do: [modify: {what: your minion in (hand or deck) wishing, add: {cost: -1}}]

  - name: Gibbet
    cost: 2
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "363", rarity: rare}]
    abilities:
      - when: {attacks: {target: enemy minion}}
        do: [destroy: event.target, summon: {card: Gibbet, at: event.target.position}]

  - name: Bonecrusher
    cost: 3
    types: minion
    stats: {attack: 0, health: 3}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "361", rarity: common}]
    abilities:
      - when: arrives
        do: [buff: {attack: 5 * intensity}]

  - name: Chittering Tiller
    cost: 3
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "362", rarity: common}]
    keywords: [Frenzy]
    abilities:
      - when: opening_gambit
        do: [teleport: {what: enemy_general, to: front_of(enemy_general)}]

  - name: Hexclaw
    cost: 5
    types: minion
    stats: {attack: 7, health: 2}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "358", rarity: legendary}]
    abilities:
      - when: dying_wish
        do: [grant: {to: enemy_general, abilities: [{when: turn_start, do: [damage: {to: self, amount: 1}]}]}]

  - name: Abyssal Tormentor
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "360", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - replace: {would_damage: {from: friendly creep}}
        order: 5
        do: [amend: {amount: count(friendly creep)}]
        text: Your Shadow Creep deals as much damage as you have tiles of it.

  - name: Underlord Xor'Xuul
    cost: 6
    types: minion
    stats: {attack: 6, health: 1}
    tags: {faction: Abyssian, tier: Mythron}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "357", rarity: mythron}]
    keywords: [Trial: {goal: {feats_done: 6}}]
    abilities:
      - when: {dies: friendly minion}
        phase: action
        zones: hand
        do: [count_spell]
        text: A spell that you play counts if it leads to a friendly minion's death.
      - when: destiny
        do: [delay: {static: {to: other friendly minion, keywords: Undying}, until: for_good}]

  - name: Demonic Conversion
    cost: 1
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20376", rarity: common}]
    abilities:
      - spell: [{steal: random(enemy minion in deck), as: minion}, buff: {to: $minion in hand, attack: 1, health: 1}]

  - name: Painful Pluck
    cost: 1
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20356", rarity: common}]
    abilities:
      - spell:
          - let: {first: "random(space at (enemy minion) non (at (friendly creep)), intensity)"}
          - lay_tile:
              card: Shadow Creep
              at: $first or random(space non (at (enemy minion) or at (friendly creep)), intensity - count($first))
        text: For each time that you have played this card, turn a random space into Shadow Creep, those of enemy minions first.

  - name: Yielding Depths
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20367", rarity: rare}]
    abilities:
      - spell: [{if: count(friendly creep) >= 3, draw: 2}]

  - name: Munch
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20374", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - let: {amount: "min(count(friendly creep), $minion.health)"}
          - damage: {to: $minion, amount: $amount}
          - heal: {to: your general, amount: $amount}

  - name: Unfathomable Rite
    cost: 6
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20373", rarity: epic}]
    abilities:
      - spell: [steal: "random(enemy card in deck, 6 - count(your other card in hand))"]
        text: Fill your hand with random cards from your opponent's deck.

  - name: Unleash the Evil
    cost: 8
    types: spell
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20380", rarity: legendary}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell:
          - {summon: {card: {of: last(played_by(opponent))}, at: $spot}, as: copy}
          - grant: {to: $copy, keywords: [Rush, Flying]}
        text: On target empty space near a friendly unit, summon a copy of the last minion that your opponent played, with Rush and Flying.

  - name: Wraithcrown
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "30051", rarity: epic}]
    abilities:
      - static: {to: friendly wraithling, add: {attack: 2, health: 2}}
        zones: [artifacts, board]
