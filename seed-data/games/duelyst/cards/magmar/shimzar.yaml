game: duelyst

cards:
  - name: Rex
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 1}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "421", rarity: common}]
    keywords: [BattlePet, Rebirth]

  - name: Gro
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 4}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "420", rarity: rare}]
    keywords: [BattlePet, Grow: 1]

  - name: Moloki Huntress
    cost: 3
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "423", rarity: epic}]
    keywords: [Grow: 1]
    abilities:
      - when: {turn_start: opponent}
        if: none(past(grow) where cause is event)
        text: Your minions also grow at the start of your opponent's turn.
        do: [grow: friendly minion with Grow]

  - name: Wild Inceptor
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "422", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: other friendly egg with Incubating}
        do: [hatch: $minion]

  - name: Visionar
    cost: 5
    types: minion
    stats: {attack: 5, health: 6}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "426", rarity: epic}]
    abilities:
      - when: draws
        do: [buff: {attack: 1, health: 1}]

  - name: Dreadnought
    cost: 6
    types: minion
    stats: {attack: 4, health: 7}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "424", rarity: legendary}]
    keywords: [Rebirth]
    abilities:
      - when: {summoned: friendly egg}
        do: [buff: {to: event.result, attack: 2, health: 2}]

  - name: Mandrake
    cost: 12
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "425", rarity: rare}]
    abilities:
      - static: {add: {cost: 0 - count(played_by(players))}}
        zones: hand
        text: This costs 1 less for each minion that either player has played from hand this game.

  - name: Lava Lance
    cost: 1
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20203", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [{if: any(friendly egg), then: [damage: {to: $minion, amount: 4}], else: [damage: {to: $minion, amount: 2}]}]

  - name: Razor Skin
    cost: 1
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20202", rarity: common}]
    abilities:
      - spell: [buff: {to: friendly minion, attack: 1}, conjure: {card: {of: random(stray_pets)}}]

  - name: Thumping Wave
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20218", rarity: rare}]
    abilities:
      - targets: {minion: minion}
        spell:
          - buff: {to: $minion, attack: 5}
          - modify:
              what: $minion
              permanent: true
              abilities: [{when: {turn_end: player}, permanent: true, do: [transform: {what: self, into: Kin}]}]

  - name: Nature's Confluence
    cost: 5
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20206", rarity: epic}]
    abilities:
      - targets: {spot: space}
        spell: [summon: {card: {of: random(stray_pets)}, at: space in_square $spot}]

  - name: Flaming Stampede
    cost: 8
    types: spell
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20219", rarity: legendary}]
    abilities:
      - spell: [damage: {to: unit non egg, amount: 8}]

  - name: Morin-Khur
    cost: 6
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "30025", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 3}}
        zones: artifacts
      - when: {deals_damage: wearer}
        zones: [artifacts, board]
        do: [hatch: friendly egg]

  - name: Kin
    token: true
    cost: 3
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 3}
    tags: {faction: Magmar}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "427", rarity: token}]
    keywords: [BattlePet]
