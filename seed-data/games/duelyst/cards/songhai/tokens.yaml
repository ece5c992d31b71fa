game: duelyst

cards:
  - name: Panddo
    token: true
    cost: 1
    types: minion
    stats: {attack: 0, health: 2}
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "113", rarity: token}]
    keywords: [Unattackable]

  - name: Arcane Heart
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20177", rarity: basic}]
    abilities:
      - targets: {spot: empty space near (your general)}
        spell: [summon: {card: Heartseeker, at: $spot}]

  - name: Blink
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20176", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [relocate: {what: $minion, to: "empty space within(2, $minion)"}]

  - name: Kiyomori
    token: true
    cost: 1
    types: spell
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20308", rarity: token}]
    abilities:
      - spell: [modify: {what: your general, add: {speed: 1}, until: this_turn}]

  - name: Kotetsu
    token: true
    cost: 1
    types: spell
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20310", rarity: token}]
    abilities:
      - targets: {unit: friendly unit}
        spell: [grant: {to: $unit, keywords: [Backstab: 2], until: this_turn}]

  - name: Murasame
    token: true
    cost: 1
    types: spell
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20307", rarity: token}]
    abilities:
      - spell: [draw_at_turn_end]

  - name: Petal Flurry
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20302", rarity: token}]
    abilities:
      - spell:
          - conjure_now: {card: {of: "random(card('Murasame') or card('Kiyomori') or card('Tanahashi') or card('Kotetsu'))"}, as: sword}
          - grant: {to: $sword, keywords: Irreplaceable}

  - name: Tanahashi
    token: true
    cost: 1
    types: spell
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20309", rarity: token}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [relocate: {what: $minion, to: empty space beside $minion}]

  - name: Kage Lightning
    token: true
    cost: 2
    types: spell
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20141", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [damage: {to: $minion, amount: 5}]

  - name: Phoenix Fire (Bloodbound)
    token: true
    cost: 2
    types: spell
    subtypes: Bloodbound
    tags: {faction: Songhai}
    printings: [{set: core, set_name: Core Set, number: "20248", rarity: basic}]
    abilities:
      - targets: {unit: unit}
        spell: [damage: {to: $unit, amount: 3}]
