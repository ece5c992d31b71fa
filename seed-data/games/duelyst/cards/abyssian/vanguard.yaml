game: duelyst

cards:
  - name: Nightmare Operant
    cost: 2
    types: minion
    subtypes: Mech
    stats: {attack: 3, health: 2}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "351", rarity: rare}]
    abilities:
      - when: dying_wish
        do: [shuffle_in: MECHAZ0R!]

  - name: Void Talon
    cost: 3
    types: minion
    stats: {attack: 6, health: 1}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "350", rarity: common}]
    keywords: [Build: 1]

  - name: Cacophynos
    cost: 4
    types: minion
    stats: {attack: 6, health: 3}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "348", rarity: common}]
    abilities:
      - when: dying_wish
        do: [destroy: random(enemy minion near self)]

  - name: Gate to the Undervault
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 0}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "353", rarity: legendary}]
    keywords: [Structure, Build: 3, Invulnerable]
    abilities:
      - when: deathwatch
        do:
          - summon:
              card: {of: random(card('Vorpal Reaver') or card('Moonrider') or card('Abyssal Tormentor') or card('Klaxon'))}
              at: random(empty space near self)

  - name: Moonrider
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "352", rarity: epic}]
    abilities:
      - when: blood_surge
        do: [summon: {card: Fiend, at: random(empty space near self)}]

  - name: Stygian Observer
    cost: 7
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "347", rarity: legendary}]
    abilities:
      - when: deathwatch
        do: [buff: {to: your minion in hand, attack: 2, health: 2}]

  - name: Deathmark
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20333", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - damage: {to: $minion, amount: 1}
          - modify:
              what: $minion
              permanent: true
              abilities: [{when: attacked, permanent: true, do: [destroy: self]}]
              until: this_turn

  - name: Abhorrent Unbirth
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20348", rarity: epic}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [fuse: {what: friendly minion non Invulnerable, into: Abomination, at: $spot}]
        text: Destroy each friendly minion. Summon an Abomination that gains their attack, health and keywords on target empty space near a friendly unit.

  - name: Horrific Visage
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20340", rarity: common}]
    abilities:
      - spell: [weaken: {what: enemy minion, attack: 4, until: {turn_ends: 2}}]

  - name: Infest
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20321", rarity: legendary}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [grant: {to: $minion, keywords: Infested}]

  - name: Vellumscry
    cost: 4
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20334", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [destroy: $minion, draw: 3]

  - name: Betrayal
    cost: 6
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20331", rarity: epic}]
    abilities:
      - spell: [force_attack: {who: enemy minion around enemy_general, target: enemy_general}]

  - name: Furor Chakram
    cost: 5
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30039", rarity: rare}]
    abilities:
      - static: {to: friendly minion, add: {attack: 2}, keywords: Frenzy}
        zones: [artifacts, board]

  - name: Abomination
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Abyssian}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "354", rarity: token}]

  - name: Building (349)
    token: true
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Abyssian}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "349", rarity: token}]
    keywords: [Structure]

  - name: Building (356)
    token: true
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Abyssian}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "356", rarity: token}]
    keywords: [Structure]

  - name: Void Relic
    token: true
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30045", rarity: token}]
    keywords: [Forged]
    abilities:
      - when: {attacks: {who: wearer, target: minion}}
        zones: [artifacts, board]
        do: [drain: relic_power]
        text: After your general attacks a minion, deal that much damage to the enemy general and restore as much health to yours.
