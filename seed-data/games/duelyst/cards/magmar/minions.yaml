game: duelyst

cards:
  - name: Kujata
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "409", rarity: epic}]
    abilities:
      - static: {to: your minion in hand, add: {cost: -1}}
      - when: {summoned_from_hand: friendly minion}
        do: [damage: {to: event.result, amount: 1}]

  - name: Phalanxar
    cost: 2
    types: minion
    stats: {attack: 6, health: 1}
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "406", rarity: basic}]

  - name: Young Silithar
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "412", rarity: common}]
    keywords: [Rebirth]

  - name: Earth Walker
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "402", rarity: basic}]
    keywords: [Grow: 1]

  - name: Primordial Gazer
    cost: 3
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Magmar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "410", rarity: basic}]
    abilities:
      - when: opening_gambit
        targets: {minion: friendly minion near self}
        do: [buff: {to: $minion, attack: 2, health: 2}]

  - name: Vindicator
    cost: 3
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "417", rarity: legendary}]
    abilities:
      - when: {draws: opponent}
        do: [buff: {attack: 2, health: 2}]

  - name: Earth Sister Taygete
    cost: 4
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "419", rarity: legendary}]
    abilities:
      - when: takes_damage
        do: [damage: {to: enemy unit around self, amount: event.amount}]

  - name: Elucidator
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "407", rarity: rare}]
    keywords: [Rush]
    abilities:
      - when: opening_gambit
        do: [damage: {to: your general, amount: 4}]

  - name: Grimrock
    cost: 4
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "403", rarity: common}]
    keywords: [Grow: 2]

  - name: Veteran Silithar
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "413", rarity: common}]
    keywords: [Rebirth]

  - name: Kolossus
    cost: 5
    types: minion
    stats: {attack: 1, health: 7}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "404", rarity: common}]
    keywords: [Grow: 4]

  - name: Spirit Harvester
    cost: 5
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "415", rarity: rare}]
    abilities:
      - when: turn_end
        do: [damage: {to: by_position(other minion), amount: 1}]

  - name: Makantor Warbeast
    cost: 6
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "405", rarity: epic}]
    keywords: [Frenzy, Rush]

  - name: Silithar Elder
    cost: 7
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "414", rarity: legendary}]
    keywords: [Rebirth]
    abilities:
      - when: turn_end
        do: [lay_egg: {card: Silithar Elder, at: random(empty space near self)}]

  - name: Unstable Leviathan
    cost: 7
    types: minion
    stats: {attack: 11, health: 11}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "408", rarity: rare}]
    abilities:
      - when: turn_start
        do: [damage: {to: random(unit), amount: 4}]

  - name: Grandmaster Kraigon
    cost: 9
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "436", rarity: legendary}]
    keywords: [Forcefield, Frenzy, Grow: 7]
    abilities:
      - static: {to: your general, keywords: [Forcefield, Frenzy, Grow: 7]}
