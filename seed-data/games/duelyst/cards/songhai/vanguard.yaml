game: duelyst

cards:
  - name: Suzumebachi
    cost: 2
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "145", rarity: common}]
    abilities:
      - when: cast
        do: [buff: {attack: 1, until: your_next_turn}]

  - name: Dusk Rigger
    cost: 3
    types: minion
    subtypes: Mech
    stats: {attack: 3, health: 3}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "151", rarity: rare}]
    keywords: [Backstab: 2]
    abilities:
      - when: backstabs
        do: [conjure: MECHAZ0R Progression]

  - name: Penumbraxx
    cost: 3
    types: minion
    stats: {attack: 4, health: 1}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "149", rarity: legendary}]
    keywords: [Build: 2, Backstab: 2]
    abilities:
      - when: backstabs
        do: [rebuild: {turns: 1}]

  - name: Manakite Drifter
    cost: 4
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "148", rarity: common}]
    keywords: [Build: 2]
    abilities:
      - when: built
        do: [gain_mana: 2]

  - name: Wildfire Tenketsu
    cost: 4
    types: minion
    stats: {attack: 3, health: 5}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "150", rarity: epic}]
    abilities:
      - when: blood_surge
        do: [conjure: Eight Gates]

  - name: Second-sword Sarugi
    cost: 7
    types: minion
    stats: {attack: 4, health: 7}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "146", rarity: legendary}]
    abilities:
      - static: {to: your spell in (hand or bloodbound), add: {cost: -2}}

  - name: Assassination Protocol
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20323", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - reactivate: $minion
          # These are the player's, so that dispel leaves them.
          - delay: {forbid: {event: attack, if: event.source is $minion and event.target is general}, until: this_turn}
          - delay: {keyword: {Immunity: {from: $minion, to: general}}, until: this_turn}
        text: Reactivate target friendly minion. This turn it can neither attack nor damage a general.

  - name: Mass Flight
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20341", rarity: rare}]
    abilities:
      - spell: [grant: {to: friendly minion, keywords: Flying, until: this_turn}]

  - name: Bamboozle
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20327", rarity: epic}]
    abilities:
      - targets: {minion: enemy minion near (your general)}
        spell:
          - if: $minion is named 'Panddo'
            then: [destroy: $minion, draw_up_to: 6]
            else: [transform: {what: $minion, into: Panddo}]

  - name: Substitution
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20328", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [swap: {what: $minion, other: your general}]

  - name: Thunderbomb
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20314", rarity: common}]
    abilities:
      - targets: {unit: enemy unit}
        spell: [damage: {to: $unit, amount: 3}, damage: {to: enemy unit around $unit, amount: 1}]

  - name: Seeker Squad
    cost: 5
    types: spell
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20326", rarity: legendary}]
    abilities:
      - spell: [summon: {card: Heartseeker, at: space near (your general) non (beside (your general))}]
        text: Summon a Heartseeker on each of the four spaces that touch your general's corners.

  - name: Ornate Hiogi
    cost: 6
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30038", rarity: rare}]
    abilities:
      - when: cast
        zones: [artifacts, board]
        do: [draw]

  - name: Building (153)
    token: true
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Songhai}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "153", rarity: token}]
    keywords: [Structure]

  - name: Building (147)
    token: true
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Songhai}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "147", rarity: token}]
    keywords: [Structure]

  - name: MECHAZ0R Progression
    token: true
    cost: 0
    types: spell
    tags: {faction: Songhai}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20349", rarity: token}]
    abilities:
      - spell: [build_mech]

  - name: Blazing Relic
    token: true
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30043", rarity: token}]
    keywords: [Forged]
    abilities:
      - when: {hits: wearer}
        zones: [artifacts, board]
        do: [damage: {from: wearer, to: random(enemy unit), amount: relic_power}]
        text: Whenever your general attacks or counterattacks, it deals that much damage to a random enemy unit.
