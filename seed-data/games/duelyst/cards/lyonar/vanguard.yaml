game: duelyst

cards:
  - name: Decorated Enlistee
    cost: 3
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "50", rarity: common}]
    abilities:
      - if: self is not damaged
        static: {add: {attack: 3}}

  - name: Surgeforger
    cost: 3
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "48", rarity: legendary}]
    abilities:
      - when: {summoned: friendly minion near self}
        do: [buff: {to: [event.result, self], attack: 1, health: 1}]

  - name: Vigilator
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "47", rarity: common}]
    keywords: [Build: 1]
    abilities:
      - when: built
        do: [buff: {to: friendly minion around self, health: 3}]

  - name: Ironcliffe Monument
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "49", rarity: legendary}]
    keywords: [Structure, Build: 2]
    abilities:
      - when: {summoned: friendly minion near self}
        do: [transform: {what: event.result, into: Ironcliffe Guardian}]

  - name: Oakenheart
    cost: 5
    types: minion
    subtypes: Mech
    stats: {attack: 4, health: 5}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "44", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [build_mech]
      - static: {to: other friendly Mech, add: {attack: 1, health: 1}}

  - name: Prominence
    cost: 6
    types: minion
    stats: {attack: 4, health: 7}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "45", rarity: epic}]
    abilities:
      - when: blood_surge
        do: [summon: {card: Silverguard Knight, at: random(empty space near (your general))}]

  - name: Steadfast Formation
    cost: 0
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20316", rarity: common}]
    abilities:
      - targets: {spot: space}
        spell: [grant: {to: friendly minion in_square $spot, keywords: Provoke}]

  - name: Dauntless Advance
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20332", rarity: common}]
    abilities:
      - spell: [grant: {to: [your general, friendly minion near (your general)], keywords: Immunity, until: this_turn}]

  - name: Fealty
    cost: 3
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20317", rarity: rare}]
    abilities:
      - spell: [draw: count(friendly minion near (your general))]

  - name: Invincible
    cost: 4
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20325", rarity: epic}]
    abilities:
      - targets: {minion: non damaged friendly minion}
        spell: [buff: {to: $minion, attack: 4, health: 4}]

  - name: Sunstrike
    cost: 4
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20320", rarity: epic}]
    abilities:
      - targets: {spot: space}
        spell: [damage: {to: enemy unit in_row_of $spot, amount: 3}, heal: {to: friendly unit in_row_of $spot, amount: 3}]

  - name: Call to Arms
    cost: 7
    types: spell
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20318", rarity: legendary}]
    abilities:
      - spell:
          - grant:
              to: your general
              abilities:
                - {when: {summoned: friendly minion near self}, do: [buff: {to: event.result, attack: 3, health: 3}]}

  - name: Sunbond Pavise
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30048", rarity: rare}]
    abilities:
      - static: {to: friendly minion in_column_of wearer near wearer, add: {attack: 2}, keywords: Provoke}
        zones: [artifacts, board]

  - name: Building (46)
    token: true
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Lyonar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "46", rarity: token}]
    keywords: [Structure]

  - name: Building (52)
    token: true
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Lyonar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "52", rarity: token}]
    keywords: [Structure]

  - name: Shining Relic
    token: true
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30042", rarity: token}]
    keywords: [Forged]
    abilities:
      - when: {takes_damage: wearer}
        zones: [artifacts, board]
        do: [heal: {to: wearer, amount: relic_power}]
        text: Whenever your general takes damage, restore that much health to it.
