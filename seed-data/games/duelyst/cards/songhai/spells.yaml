game: duelyst

cards:
  - name: Juxtaposition
    cost: 0
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20129", rarity: epic}]
    abilities:
      - targets: {first: minion}
        spell:
          - follow_up:
              - {pick: minion where it is not $first, as: second}
              - swap: {what: $first, other: $second}
        text: Target minion and another target minion trade places.

  - name: Mana Vortex
    cost: 0
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20085", rarity: rare}]
    abilities:
      - spell:
          - delay: {static: {to: your spell in (hand or bloodbound), add: {cost: -1}}, until: {next_played_this_turn: spell}}

  - name: Ghost Lightning
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20088", rarity: basic}]
    abilities:
      - spell: [damage: {to: enemy minion, amount: 1}]

  - name: Inner Focus
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20086", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion non pet where attack <= 3}
        spell: [reactivate: $minion]

  - name: Mist Dragon Seal
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20168", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - buff: {to: $minion, attack: 1, health: 1}
          - relocate: $minion

  - name: Mist Walking
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20167", rarity: rare}]
    abilities:
      - targets: {spot: "empty space within(2, your general)"}
        spell: [teleport: {what: your general, to: $spot}]

  - name: Artifact Defiler
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20106", rarity: common}]
    abilities:
      - spell: [break: enemy equipped artifact]

  - name: Deathstrike Seal
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "20094", rarity: rare}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - grant: {to: $minion, abilities: [{when: {deals_damage: {to: minion}}, do: [destroy: event.target]}]}

  - name: Eight Gates
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20143", rarity: legendary}]
    abilities:
      - spell: [delay: {keyword: {ExtraDamage: {from: your spell, amount: 2}}, until: this_turn}]

  - name: Phoenix Fire
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20081", rarity: basic}]
    abilities:
      - targets: {unit: unit}
        spell: [damage: {to: $unit, amount: 3}]

  - name: Saberspine Seal
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20080", rarity: basic}]
    abilities:
      - targets: {unit: unit}
        spell: [buff: {to: $unit, attack: 3, until: this_turn}]

  - name: Killing Edge
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "20102", rarity: basic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - buff: {to: $minion, attack: 4, health: 2}
          - {if: $minion has Backstab, then: [draw_at_turn_end]}

  - name: Onyx Bear Seal
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20087", rarity: epic}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [transform: {what: $minion, into: Panddo}]

  - name: Twin Strike
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20082", rarity: common}]
    abilities:
      - if: count(enemy minion) >= 2
        spell: [damage: {to: "random(enemy minion, 2)", amount: 2}, draw_at_turn_end]

  - name: Ancestral Divination
    cost: 4
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "20100", rarity: common}]
    abilities:
      - spell: [draw: count(friendly minion)]

  - name: Heaven's Eclipse
    cost: 5
    types: spell
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "20155", rarity: legendary}]
    abilities:
      - spell: [draw_card: "random(your spell in deck, 3)"]

  - name: Spiral Technique
    cost: 8
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "20084", rarity: epic}]
    abilities:
      - targets: {unit: unit}
        spell: [damage: {to: $unit, amount: 8}]
