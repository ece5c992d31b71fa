game: duelyst

cards:
  - name: Iron Dervish
    token: true
    cost: 1
    types: minion
    subtypes: Dervish
    stats: {attack: 2, health: 2}
    tags: {faction: Vetruvian}
    printings: [{set: core, set_name: Core Set, number: "225", rarity: token}]

  - name: Wind Dervish
    token: true
    cost: 2
    types: minion
    subtypes: Dervish
    stats: {attack: 2, health: 2}
    tags: {faction: Vetruvian}
    printings: [{set: core, set_name: Core Set, number: "217", rarity: token}]
    keywords: [Rush, Ephemeral]

  - name: Rasha's Curse (follow-up)
    token: true
    cost: 0
    types: spell
    tags: {faction: Vetruvian}
    printings: [{set: core, set_name: Core Set, number: "20169", rarity: epic}]
    abilities:
      - targets: {spot: empty space near enemy_general}
        spell:
          - break: random(enemy equipped artifact)
          - summon: {card: Wind Dervish, at: $spot}

  - name: Descension
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Vetruvian}
    printings: [{set: core, set_name: Core Set, number: "20304", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [weaken: {what: $minion, attack: 2, until: {turn_ends: 2}}]

  - name: Iron Shroud
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Vetruvian}
    printings: [{set: core, set_name: Core Set, number: "20178", rarity: basic}]
    abilities:
      - spell: [summon: {card: Iron Dervish, at: random(empty space near (your general))}]

  - name: Psionic Strike
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Vetruvian}
    printings: [{set: core, set_name: Core Set, number: "20179", rarity: basic}]
    abilities:
      - spell:
          - delay:
              replace: {hits: {who: your general, target: minion}}
              order: 20
              do: [amend: {amount: event.amount * 2}]
              until: this_turn
        text: This turn, your general deals double damage when it attacks a minion.
