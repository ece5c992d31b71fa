game: duelyst

cards:
  - name: Rae
    cost: 0
    types: minion
    subtypes: Battle Pet
    stats: {attack: 1, health: 1}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "227", rarity: common}]
    keywords: [BattlePet]
    abilities:
      - when: dying_wish
        do: [dispel: closest(enemy minion)]

  - name: Pax
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 1}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "228", rarity: rare}]
    keywords: [BattlePet]
    abilities:
      - when: dying_wish
        do: [summon: {card: Iron Dervish, at: "random(empty space near self, 2)"}]

  - name: Wind Slicer
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "229", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [modify: {what: your Structure in hand, add: {cost: -1}}]

  - name: Allomancer
    cost: 4
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "231", rarity: epic}]
    abilities:
      - when: dying_wish
        do: [summon: {card: {of: random(obelysk catalog)}, at: self.position}]

  - name: Falcius
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "226", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [buff: {to: your general, attack: 2, keywords: Immunity, until: this_turn}]

  - name: Nimbus
    cost: 5
    types: minion
    stats: {attack: 3, health: 8}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "232", rarity: legendary}]
    abilities:
      - when: takes_damage
        do: [summon: {card: Soulburn Obelysk, at: random(empty space near self)}]

  - name: Pantheran
    cost: 6
    types: minion
    stats: {attack: 8, health: 8}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "233", rarity: epic}]
    abilities:
      - if: count((your_spells_cast where it.card is wishes).name) == 3
        static: {set: {cost: 0}}
        zones: hand
        text: This costs 0 once you have cast all three Scion's Wishes.

  - name: Whisper of the Sands
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20196", rarity: common}]
    abilities:
      - spell: [summon_dervish: friendly obelysk]

  - name: Astral Flood
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20195", rarity: common}]
    abilities:
      - spell: [repeat: {times: 3, do: [conjure: {card: {of: random(stray_pets)}}]}]

  - name: Psychic Conduit
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20197", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion where attack <= 2}
        spell: [borrow: $minion]

  - name: Corpse Combustion
    cost: 5
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20198", rarity: epic}]
    abilities:
      - spell:
          - summon_each: {what: lately_dead(friendly collectible minion where it.card is wishing), at: random(empty space)}
        text: Bring back each of your non-token minions with a Dying Wish that died since your last turn, on random empty spaces.

  - name: Circle of Desiccation
    cost: 8
    types: spell
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20216", rarity: legendary}]
    abilities:
      - spell: [destroy: non Structure minion]

  - name: Spinecleaver
    cost: 5
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "30022", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts
      - when: {kills: {who: wearer, victim: enemy minion}}
        zones: [artifacts, board]
        do: [summon: {card: Bloodfire Totem, at: event.target.position, player: opponent}]

  - name: Bloodfire Totem
    token: true
    cost: 2
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 4}
    tags: {faction: Vetruvian}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "234", rarity: token}]
    keywords: [Structure]
    abilities:
      - when: turn_end
        do: [damage: {to: your general, amount: 1}]

  - name: Soulburn Obelysk
    token: true
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 4}
    tags: {faction: Vetruvian}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "230", rarity: token}]
    keywords: [Structure, SummonDervish]
    abilities:
      - when: {takes_damage: {from: enemy minion}}
        do: [destroy: event.source]
