game: duelyst

cards:
  - name: Lost Artificer
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11124", rarity: rare}]
    abilities:
      - if: {none_played: artifact}
        static: {to: your artifact in hand, add: {cost: -1}}

  - name: Metaltooth
    cost: 2
    types: minion
    subtypes: Mech
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11123", rarity: common}]
    abilities:
      - if: any(other friendly Mech)
        static: {keywords: Rush}

  - name: Recombobulus
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11135", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: other minion}
        do: [teleport: {what: $minion, to: random(empty space near $minion)}]

  - name: Replicant
    cost: 2
    types: minion
    subtypes: Mech
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11126", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [draw_card: first(your minion in deck named 'Replicant')]

  - name: Rescue-RX
    cost: 2
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11137", rarity: common}]
    keywords: [Build: 2]
    abilities:
      - when: built
        do: [heal: {to: your general, amount: 5}]

  - name: Architect-T2K5
    cost: 3
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11138", rarity: epic}]
    keywords: [Build: 1]
    abilities:
      - when: {built: friendly minion}
        do: [draw]

  - name: Bloodbound Mentor
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11125", rarity: epic}]
    abilities:
      - when: blood_surge
        do: [conjure: {card: {of: copy_of(event.source)}}]

  - name: Redsteel Minos
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11131", rarity: common}]
    abilities:
      - when: blood_surge
        do: [buff: {attack: 2, health: 2}]

  - name: Timekeeper
    cost: 4
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11139", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [progress: friendly Building]

  - name: Capricious Marauder
    cost: 5
    types: minion
    stats: {attack: 9, health: 9}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11134", rarity: rare}]
    abilities:
      - when: {dies: friendly minion}
        do: [take_control: {what: self, player: opponent}]

  - name: DECEPTIB0T
    cost: 5
    types: minion
    subtypes: Mech
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11128", rarity: epic}]
    abilities:
      - when: {kills: {victim: enemy unit}}
        do: [summon_card: {what: random(your Mech in deck where name is not self.name), at: random(empty space near self)}]

  - name: Impervious Giago
    cost: 5
    types: minion
    stats: {attack: 1, health: 10}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11133", rarity: rare}]
    keywords: [Provoke]
    abilities:
      - when: attacked
        do: [buff: {attack: 2}]

  - name: Project Ω
    key: project-omega
    cost: 6
    types: minion
    subtypes: Mech
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11127", rarity: legendary}]
    abilities:
      - static: {add: {attack: 2 * count(other Mech your_summons), health: 2 * count(other Mech your_summons)}}
        text: This card has +2 attack and +2 health for each other Mech that you have summoned this game.

  - name: Q'orrhlma'a
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11132", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [burn: minion in deck where cost <= 2]

  - name: S.I.L.V.E.R.
    cost: 6
    types: minion
    subtypes: Mech
    stats: {attack: 7, health: 5}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11129", rarity: legendary}]
    abilities:
      - when: [arrives, summoned: friendly Mech]
        do: [share_keywords: {from: friendly Mech, to: friendly Mech}]

  - name: Reliquarian
    cost: 7
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11136", rarity: legendary}]
    abilities:
      - when: opening_gambit
        targets: {minion: other friendly minion}
        do:
          - destroy: $minion
          - {forge: {card: {of: relic_of($minion)}}, as: relic}
          - set: {on: $relic, forged: $minion.attack}
        text: "Opening Gambit: Destroy another target friendly minion, and equip the relic of its faction, forged with its attack."

  - name: Building (11130)
    token: true
    cost: 2
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Neutral}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11130", rarity: token}]
    keywords: [Structure]

  - name: Building (11140)
    token: true
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Neutral}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "11140", rarity: token}]
    keywords: [Structure]

  - name: Empty Relic
    token: true
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Neutral}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30041", rarity: token}]
    keywords: [Forged]
