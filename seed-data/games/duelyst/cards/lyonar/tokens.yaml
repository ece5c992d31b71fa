game: duelyst

cards:
  - name: Crestfallen
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Lyonar}
    printings: [{set: core, set_name: Core Set, number: "43", rarity: token}]
    keywords: [Zeal: {keywords: Provoke}]

  - name: Afterglow
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Lyonar}
    printings: [{set: core, set_name: Core Set, number: "20175", rarity: basic}]
    abilities:
      - targets: {minion: minion}
        spell: [heal: {to: $minion, amount: 3}]

  - name: Conscript
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Lyonar}
    printings: [{set: core, set_name: Core Set, number: "20301", rarity: basic}]
    abilities:
      - spell: [summon: {card: Crestfallen, at: front_of(your general)}]

  - name: Roar
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Lyonar}
    printings: [{set: core, set_name: Core Set, number: "20174", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion near (your general)}
        spell: [buff: {to: $minion, attack: 2}]

  - name: Tempest (Bloodbound)
    token: true
    cost: 2
    types: spell
    subtypes: Bloodbound
    tags: {faction: Lyonar}
    printings: [{set: core, set_name: Core Set, number: "20247", rarity: basic}]
    abilities:
      - spell: [damage: {to: unit, amount: 2}]
