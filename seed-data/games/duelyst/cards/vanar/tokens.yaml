game: duelyst

cards:
  - name: Blazing Spines (Wall)
    token: true
    cost: 1
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "524", rarity: token}]
    keywords: [Wall]

  - name: Bonechill Barrier (Wall)
    token: true
    cost: 1
    types: minion
    subtypes: Vespyr
    stats: {attack: 0, health: 2}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "525", rarity: token}]
    keywords: [Wall]
    abilities:
      - when: {attacks: {who: minion near self, target: self}}
        do: [stun: event.source]

  - name: Gravity Well (Wall)
    token: true
    cost: 1
    types: minion
    stats: {attack: 0, health: 1}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "523", rarity: token}]
    keywords: [Wall, Provoke]

  - name: Luminous Charge (Wall)
    token: true
    cost: 1
    types: minion
    stats: {attack: 0, health: 1}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "544", rarity: token}]
    keywords: [Wall]
    abilities:
      - when: dying_wish
        do: [damage: {to: enemy unit around self, amount: 2}]

  - name: Treant
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "516", rarity: token}]
    keywords: [Provoke]

  - name: Winter Maerid
    token: true
    cost: 1
    types: minion
    subtypes: Vespyr
    stats: {attack: 2, health: 2}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "518", rarity: token}]

  - name: Fox Ravager
    token: true
    cost: 2
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "520", rarity: token}]

  - name: Ghost Wolf
    token: true
    cost: 2
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "504", rarity: token}]

  - name: Ice Drake
    token: true
    cost: 4
    types: minion
    stats: {attack: 4, health: 8}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "509", rarity: token}]

  - name: Seismic Elemental
    token: true
    cost: 4
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "522", rarity: token}]

  - name: Whyte Drake
    token: true
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "521", rarity: token}]
    keywords: [Flying]

  - name: Crystallize
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "20306", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion near (your general)}
        spell: [stun: $minion]

  - name: Kinetic Surge
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "20185", rarity: basic}]
    abilities:
      - spell:
          - buff: {to: standing your_summons this_turn, attack: 1, health: 1}
          - delay: {when: {summoned: friendly minion}, do: [buff: {to: event.result, attack: 1, health: 1}], until: this_turn}

  - name: Lesser Waterball
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "20352", rarity: basic}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [damage: {to: $minion, amount: 4}]

  - name: Warbird
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Vanar}
    printings: [{set: core, set_name: Core Set, number: "20184", rarity: basic}]
    abilities:
      - spell: [damage: {to: enemy unit in_column_of enemy_general, amount: 2}]
