game: duelyst

cards:
  - name: Celebrant
    cost: 2
    types: minion
    subtypes: Golem
    stats: {attack: 1, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11098", rarity: rare}]
    abilities:
      - when: opening_gambit
        targets: {spot: empty space near self}
        do: [lay_tile: {card: Mana Spring, at: $spot}]

  - name: Cryptographer
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11088", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [refresh_bloodbound]

  - name: Ghoulie
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11090", rarity: common}]
    abilities:
      - static: {words: {subtypes: {of: tribe}}}
        zones: [board, hand, deck]
        text: This belongs to every tribe.

  - name: Feralu
    cost: 4
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11091", rarity: rare}]
    abilities:
      - static: {to: friendly minion tribal, add: {attack: 1, health: 1}}

  - name: Loreweaver
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 2, health: 5}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11096", rarity: rare}]
    abilities:
      - when: {like: {draws: you}, if: event.result is spell}
        text: Whenever you draw a spell, put a copy of it into your hand.
        do: [conjure: {card: {of: copy_of(event.result)}}]

  - name: Sanguinar
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11087", rarity: rare}]
    abilities:
      - static: {to: your_bloodbound, fix: {cost: 0}}

  - name: Blue Conjurer
    cost: 5
    types: minion
    subtypes: Arcanyst
    stats: {attack: 4, health: 6}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11094", rarity: rare}]
    abilities:
      - when: cast
        do: [conjure: {card: {of: random(obtainable Arcanyst catalog)}}]

  - name: Boulder Breacher
    cost: 5
    types: minion
    subtypes: Golem
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11092", rarity: rare}]
    abilities:
      - when: bond
        do: [grant: {to: enemy unit, keywords: Defenceless, until: this_turn}]

  - name: Trinity Wing
    cost: 5
    types: minion
    subtypes: Arcanyst
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11097", rarity: legendary}]
    keywords: [Flying]
    abilities:
      - when: bond
        do: [conjure: Lesson of Power, conjure: Lesson of Wisdom, conjure: Lesson of Courage]

  - name: Grimes
    cost: 6
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11095", rarity: rare}]
    abilities:
      - when: [opening_gambit, dying_wish]
        do: [summon: {card: {of: random(obtainable tribal minion catalog)}, at: random(empty space near self)}]
        text: "Opening Gambit and Dying Wish: Summon a random minion that has a tribe on a random empty space near this card."

  - name: EMP
    cost: 7
    types: minion
    subtypes: Golem
    stats: {attack: 7, health: 7}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11093", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [dispel: unit, break: equipped artifact]

  - name: Meltdown
    cost: 8
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "11089", rarity: legendary}]
    abilities:
      - when: blood_surge
        do: [damage: {to: random(enemy unit), amount: 6}]

  - name: Lesson of Courage
    token: true
    cost: 1
    types: spell
    tags: {faction: Neutral}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20251", rarity: basic}]
    abilities:
      - spell: [buff: {to: your general, attack: 1}]

  - name: Lesson of Power
    token: true
    cost: 1
    types: spell
    tags: {faction: Neutral}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20250", rarity: basic}]
    abilities:
      - targets: {unit: unit}
        spell: [damage: {to: $unit, amount: 2}]

  - name: Lesson of Wisdom
    token: true
    cost: 1
    types: spell
    tags: {faction: Neutral}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20252", rarity: basic}]
    abilities:
      - targets: {unit: unit}
        spell: [heal: {to: $unit, amount: 3}]
