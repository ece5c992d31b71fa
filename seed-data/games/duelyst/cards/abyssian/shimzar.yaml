game: duelyst

cards:
  - name: Gor
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 1, health: 1}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "326", rarity: common}]
    keywords: [BattlePet]
    abilities:
      - when: dying_wish
        do: [summon: {card: Gor, at: random(empty corner space)}]

  - name: Ooz
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 3}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "327", rarity: rare}]
    keywords: [BattlePet]
    abilities:
      - when: takes_damage
        do: [lay_tile: {card: Shadow Creep, at: random(enemy unit non (at (friendly creep)))}]
        text: Whenever this card takes damage, put Shadow Creep under a random enemy unit that is not on yours.

  - name: Blood Baronette
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "328", rarity: rare}]
    abilities:
      - when: opening_gambit
        targets: {minion: wraithling near self}
        do: [buff: {to: $minion, attack: $minion.attack, health: $minion.health}]

  - name: Night Fiend
    cost: 5
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "325", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [damage: {to: "enemy unit where distance(it, friendly creep) <= 1 and any(friendly creep)", amount: 2}]
        text: "Opening Gambit: Deal 2 damage to each enemy unit that stands on your Shadow Creep or near it."

  - name: Klaxon
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "330", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - when: dying_wish
        do: [lay_tile: {card: Shadow Creep, at: "random(space non (at (friendly creep)), 6)"}]
        text: "Dying Wish: Turn 6 random spaces that are not your Shadow Creep into Shadow Creep."

  - name: Arcane Devourer
    cost: 7
    types: minion
    stats: {attack: 8, health: 4}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "329", rarity: epic}]
    abilities:
      - when: opening_gambit
        do:
          - delay:
              static: {to: your minion in hand, fix: {cost: 1}}
              until: {next_played_this_turn: minion where it.now is not self}
        text: "Opening Gambit: Minions in your hand cost 1 until you play one or the turn ends."

  - name: Echoing Shriek
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20204", rarity: epic}]
    abilities:
      - spell: [transform: {what: "minion where printed(it, cost) <= 2", into: Wraithling}]

  - name: Inkhorn Gaze
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20200", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell:
          - damage: {to: $minion, amount: 2}
          - delay: {when: {dies: $minion}, phase: action, do: [conjure: {card: {of: random(stray_pets)}}], until: this_turn}

  - name: Lurking Fear
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20199", rarity: epic}]
    abilities:
      - spell: [modify: {what: your minion in (hand or deck) wishing, add: {cost: -1}}]

  - name: Sphere of Darkness
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20201", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [lay_tile: {card: Shadow Creep, at: $minion.position}, draw]

  - name: Void Steal
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20205", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [weaken: {what: $minion, attack: 3}, buff: {to: friendly minion around $minion, attack: 3}]

  - name: Obliterate
    cost: 8
    types: spell
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20213", rarity: legendary}]
    abilities:
      - spell: [damage: {to: enemy unit, amount: count(friendly creep)}, banish: friendly creep]

  - name: Ghost Azalea
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "30020", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: count(friendly creep)}}
        zones: artifacts
