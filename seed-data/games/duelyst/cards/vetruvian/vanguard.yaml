game: duelyst

cards:
  - name: Simulacra Obelysk
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 7}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "253", rarity: legendary}]
    keywords: [Structure, Build: 2, SummonDervish]
    abilities:
      - when: built
        do: [start_building: {turns: 2, at: random(empty space near self)}, summon_dervish]

  - name: Skyppy
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "251", rarity: common}]
    abilities:
      - when: dying_wish
        do:
          - conjure:
              card: {of: random(obtainable artifact catalog of_tier 'Legendary' where it.faction is enemy_general.faction)}

  - name: Barren Shrike
    cost: 4
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "249", rarity: common}]
    keywords: [Build: 2, Blast]

  - name: Gust
    cost: 5
    types: minion
    stats: {attack: 3, health: 5}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "247", rarity: epic}]
    abilities:
      - when: blood_surge
        do: [summon: {card: Wind Dervish, at: "random(empty space near self, 2)"}]

  - name: Silica Weaver
    cost: 5
    types: minion
    subtypes: Mech
    stats: {attack: 4, health: 4}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "250", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [repeat: {times: 2, do: [build_mech]}]

  - name: Grapnel Paradigm
    cost: 6
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "252", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [take_control: enemy minion in_row_of self where attack <= 2]

  - name: Burden of Knowledge
    cost: 0
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20335", rarity: common}]
    abilities:
      - spell: [damage: {to: your general, amount: 3}, draw]

  - name: Equality Constraint
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20336", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [set_health: {what: $minion, health: $minion.attack}]

  - name: Kinematic Projection
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20313", rarity: rare}]
    abilities:
      - targets: {minion: minion}
        spell: [grant: {to: $minion, keywords: [Blast, Rooted]}]

  - name: Neurolink
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20350", rarity: epic}]
    abilities:
      - spell: [share_keywords: {from: friendly minion, to: your general, until: this_turn}]

  - name: Lost in the Desert
    cost: 4
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20342", rarity: epic}]
    abilities:
      - spell: [damage: {to: isolated enemy unit, amount: 5}]

  - name: Monolithic Vision
    cost: 9
    types: spell
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20322", rarity: legendary}]
    abilities:
      - spell:
          - burn: your other card in hand
          - repeat:
              times: 6
              do:
                - {conjure_now: {card: {of: random(obtainable catalog of_faction 'Vetruvian')}}, as: card}
                - modify: {what: $card, add: {cost: -4}}

  - name: Iris Barrier
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30050", rarity: rare}]
    abilities:
      - if: you is active
        zones: [artifacts, board]
        static: {to: wearer, keywords: Immunity}

  - name: Building (255)
    token: true
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Vetruvian}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "255", rarity: token}]
    keywords: [Structure]

  - name: Building (248)
    token: true
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Vetruvian}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "248", rarity: token}]
    keywords: [Structure]

  - name: Barren Relic
    token: true
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30044", rarity: token}]
    keywords: [Forged]
    abilities:
      - when: {attacks: wearer}
        zones: [artifacts, board]
        do:
          - summon_each:
              what: random(dead(friendly collectible minion), relic_power)
              at: random(empty space near wearer)
        text: After your general attacks, bring back that many of your dead non-token minions at random, near your general.
