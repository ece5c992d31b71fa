game: duelyst

cards:
  - name: Arrow Whistler
    cost: 4
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11033", rarity: common}]
    keywords: [Ranged]
    abilities:
      - static: {to: other friendly minion with Ranged, add: {attack: 1}}

  - name: Artifact Hunter
    cost: 4
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10961", rarity: epic}]
    abilities:
      - when: opening_gambit
        do: [draw_card: random(your artifact in deck)]

  - name: Black Locust
    cost: 4
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11006", rarity: legendary}]
    keywords: [Flying]
    abilities:
      - when: moves
        do: [summon: {card: Black Locust, at: random(empty space near self)}]

  - name: Blistering Skorn
    cost: 4
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11043", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [damage: {to: unit, amount: 1}]

  - name: Captain Hank Hart
    cost: 4
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10989", rarity: epic}]
    keywords: [Ranged]
    abilities:
      - {when: deals_damage, phase: before, do: [heal: {to: self, amount: "min(event.amount, self.damage)"}]}

  - name: Chassis of MECHAZ0R
    cost: 4
    types: minion
    subtypes: Mech
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "19006", rarity: epic}]
    keywords: [Forcefield]
    abilities:
      - when: opening_gambit
        do: [build_mech]

  - name: Decimus
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11086", rarity: legendary}]
    abilities:
      - when: {draws: opponent}
        do: [damage: {to: enemy_general, amount: 2}]

  - name: Dioltas
    cost: 4
    types: minion
    stats: {attack: 5, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10976", rarity: epic}]
    abilities:
      - when: dying_wish
        do: [summon: {card: Tombstone, at: random(empty space near (your general))}]

  - name: Emerald Rejuvenator
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10995", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [heal: {to: generals, amount: 4}]

  - name: Fire Spitter
    cost: 4
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10017", rarity: basic}]
    keywords: [Ranged]

  - name: Frostbone Naga
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19042", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [damage: {to: unit around self, amount: 2}]

  - name: Hailstone Golem
    cost: 4
    types: minion
    subtypes: Golem
    stats: {attack: 4, health: 6}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10978", rarity: basic}]

  - name: Lightbender
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10306", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [dispel: by_position(card near self)]

  - name: Mindwarper
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 4, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10965", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [conjure: {card: {of: random(enemy spell in hand)}}]

  - name: Moebius
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 5}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10988", rarity: epic}]
    abilities:
      - when: turn_start
        do: [renew_and_switch]

  - name: Night Watcher
    cost: 4
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11080", rarity: epic}]
    keywords: [Forcefield]
    abilities:
      - when: {summoned: minion with Rush}
        do: [exhaust: event.result]

  - name: Owlbeast Sage
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10305", rarity: rare}]
    abilities:
      - when: cast
        do: [buff: {to: friendly Arcanyst, health: 2}]

  - name: Primus Shieldmaster
    cost: 4
    types: minion
    stats: {attack: 3, health: 6}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19027", rarity: basic}]
    keywords: [Provoke]

  - name: Purgatos, The Realmkeeper
    cost: 4
    types: minion
    stats: {attack: 3, health: 5}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10991", rarity: epic}]
    abilities:
      - when: deals_damage
        do:
          - one_of:
              random: true
              options:
                - do: [damage: {to: enemy_general, amount: 3}]
                - do: [heal: {to: your general, amount: 3}]

  - name: Saberspine Tiger
    cost: 4
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10012", rarity: basic}]
    keywords: [Rush]

  - name: Silhouette Tracer
    cost: 4
    types: minion
    stats: {attack: 2, health: 6}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19044", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {spot: "empty space within(3, your general)"}
        do: [teleport: {what: your general, to: $spot}]

  - name: Spelljammer
    cost: 4
    types: minion
    stats: {attack: 3, health: 5}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10975", rarity: legendary}]
    abilities:
      - static: {to: players, add: {draws: 1}}
        text: Each player draws one more card at the end of their turn.

  - name: Sphynx
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11078", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [conjure: {card: Riddle, player: opponent}]

  - name: Sun Elemental
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11015", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [buff: {to: "random(other friendly minion, 2)", health: 2}]

  - name: Sunsteel Defender
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11028", rarity: rare}]
    keywords: [Forcefield]

  - name: Sworn Sister L'Kian
    cost: 4
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11041", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do:
          - repeat:
              times: 2
              do: [conjure: {card: {of: random(obtainable catalog of_your_faction)}}]

  - name: Tethermancer
    cost: 4
    types: minion
    stats: {attack: 1, health: 6}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11025", rarity: rare}]
    keywords: [Provoke]
    abilities:
      - when: {takes_damage: {from: minion}}
        do: [dispel: event.source]

  - name: Thorn Needler
    cost: 4
    types: minion
    stats: {attack: 6, health: 4}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19031", rarity: basic}]

  - name: Unseven
    cost: 4
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11036", rarity: legendary}]
    abilities:
      - when: dying_wish
        do: [summon_card: {what: random(your minion in hand wishing), at: self.position}]

  - name: White Widow
    cost: 4
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11019", rarity: rare}]
    abilities:
      - when: replaces
        do: [damage: {to: random(enemy unit), amount: 2}]

  - name: Young Flamewing
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19034", rarity: basic}]
    keywords: [Flying]
