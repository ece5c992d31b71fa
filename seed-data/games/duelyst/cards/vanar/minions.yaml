game: duelyst

cards:
  - name: Snow Chaser
    cost: 1
    types: minion
    subtypes: Vespyr
    stats: {attack: 2, health: 1}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "510", rarity: rare}]
    keywords: [Infiltrate: {abilities: [{when: dying_wish, do: [conjure: Snow Chaser]}]}]

  - name: Borean Bear
    cost: 2
    types: minion
    subtypes: Vespyr
    stats: {attack: 1, health: 3}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "512", rarity: common}]
    abilities:
      - when: {summoned: friendly Vespyr}
        do: [buff: {attack: 1}]

  - name: Crystal Cloaker
    cost: 2
    types: minion
    subtypes: Vespyr
    stats: {attack: 2, health: 3}
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "505", rarity: basic}]
    keywords: [Infiltrate: {attack: 2}]

  - name: Crystal Wisp
    cost: 2
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "506", rarity: common}]
    abilities:
      - when: dying_wish
        do: [gain_crystal: 1]

  - name: Hearth-Sister
    cost: 2
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "517", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: other minion}
        do: [swap: {what: self, other: $minion}]

  - name: Fenrir Warmaster
    cost: 3
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "503", rarity: basic}]
    abilities:
      - when: dying_wish
        do: [summon: {card: Ghost Wolf, at: self.position}]

  - name: Glacial Elemental
    cost: 3
    types: minion
    subtypes: Vespyr
    stats: {attack: 2, health: 3}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "519", rarity: rare}]
    abilities:
      - when: {summoned: friendly Vespyr}
        do: [damage: {to: random(enemy minion), amount: 2}]

  - name: Wolfraven
    cost: 3
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "511", rarity: common}]
    keywords: [Flying, Infiltrate: {attack: 3}]

  - name: Razorback
    cost: 4
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "513", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [buff: {to: other friendly minion, attack: 2, until: this_turn}]

  - name: Voice of the Wind
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "515", rarity: legendary}]
    abilities:
      - when: {summoned_from_hand: friendly minion}
        do: [summon: {card: Winter Maerid, at: random(empty space near self)}]

  - name: Wind Sister Maia
    cost: 4
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "528", rarity: legendary}]
    abilities:
      - static: {to: friendly minion with Infiltrate, add: {attack: 1, health: 1}}

  - name: Arctic Displacer
    cost: 5
    types: minion
    subtypes: Vespyr
    stats: {attack: 10, health: 4}
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "526", rarity: basic}]
    keywords: [Airdrop]

  - name: Frosthorn Rhyno
    cost: 5
    types: minion
    stats: {attack: 6, health: 5}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "507", rarity: epic}]
    keywords: [Infiltrate: {attack: 1, keywords: Celerity}]

  - name: Draugar Lord
    cost: 6
    types: minion
    subtypes: Vespyr
    stats: {attack: 4, health: 8}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "508", rarity: epic}]
    abilities:
      - when: dying_wish
        do: [summon: {card: Ice Drake, at: self.position}]

  - name: Ancient Grove
    cost: 7
    types: minion
    subtypes: Vespyr
    stats: {attack: 7, health: 7}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "514", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - when: opening_gambit
        do:
          - grant: {to: other friendly minion, abilities: [{when: dying_wish, do: [summon: {card: Treant, at: self.position}]}]}

  - name: Grandmaster Embla
    cost: 8
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "538", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do:
          - each: {space: empty space near enemy_general, do: [summon: {card: {of: random(Wall minion catalog)}, at: $space}]}
