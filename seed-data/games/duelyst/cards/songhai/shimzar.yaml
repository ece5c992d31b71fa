game: duelyst

cards:
  - name: Ace
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 1, health: 2}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "126", rarity: common}]
    keywords: [BattlePet, Ranged]

  - name: Katara
    cost: 1
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "129", rarity: common}]
    keywords: [Backstab: 1]

  - name: Xho
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 3}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "125", rarity: rare}]
    keywords: [BattlePet]
    abilities:
      - when: dying_wish
        do:
          - {conjure_now: {card: {of: random(obtainable spell catalog of_faction 'Songhai')}}, as: spell}
          - modify: {what: $spell, add: {cost: -1}}

  - name: Battle Panddo
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "130", rarity: epic}]
    abilities:
      - when: takes_damage
        do: [damage: {to: enemy unit, amount: 1}]

  - name: Ki Beholder
    cost: 3
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "128", rarity: rare}]
    keywords: [Ranged]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion}
        do: [grant: {to: $minion, keywords: Rooted, until: its_next_turn_ends}]

  - name: Onyx Jaguar
    cost: 5
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "127", rarity: epic}]
    abilities:
      - when: {moved: friendly unit}
        do: [buff: {to: friendly movers(event), attack: 1, health: 1}]
        text: Whenever a friendly unit moves or is moved, give it +1 attack and +1 health.

  - name: Shadow Waltz
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20192", rarity: common}]
    abilities:
      - spell:
          - modify: {what: your minion in hand with Backstab, add: {cost: -1}}
          - buff: {to: your minion in hand with Backstab, attack: 1, health: 1}

  - name: Crimson Coil
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20191", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [damage: {to: $minion, amount: 2}, activate_pets: friendly pet]

  - name: Mirror Meld
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20194", rarity: rare}]
    abilities:
      - targets: {minion: "friendly minion where printed(it, cost) <= 2"}
        spell: [clone: {what: $minion, at: random(empty space near $minion)}]

  - name: Pandamonium
    cost: 4
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20193", rarity: epic}]
    abilities:
      - spell: [transform_briefly: {what: minion, into: Panddo, until: this_turn}]

  - name: Koan of Horns
    cost: 8
    types: spell
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20217", rarity: legendary}]
    abilities:
      - spell:
          - let: {minions: your minion non Trial in (hand or deck)}
          - reshape: {what: $minions, into: card('Gore Horn')}
          - modify: {what: $minions, set: {cost: 0}}
          - draw: 3
        text: Each minion in your hand and deck that has no Trial becomes a Gore Horn that costs 0. Draw 3 cards.

  - name: Crescent Spear
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "30023", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts
      - static: {to: wearer, keywords: [ExtraDamage: {from: your spell, amount: 1}]}
        zones: [artifacts, board]
