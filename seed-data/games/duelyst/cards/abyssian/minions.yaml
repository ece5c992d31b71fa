game: duelyst

cards:
  - name: Abyssal Crawler
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "308", rarity: basic}]
    abilities:
      - when: turn_end
        do: [lay_tile: {card: Shadow Creep, at: random(unclaimed space near self)}]

  - name: Blood Siren
    cost: 2
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "313", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {unit: enemy unit near self}
        do: [weaken: {what: $unit, attack: 2, until: this_turn}]

  - name: Darkspine Elemental
    cost: 2
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "316", rarity: rare}]
    keywords: [DoubleDamage: {from: friendly creep}]

  - name: Gloomchaser
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "317", rarity: basic}]
    abilities:
      - when: opening_gambit
        do: [summon: {card: Wraithling, at: random(empty space near self)}]

  - name: Nightsorrow Assassin
    cost: 3
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "319", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion near self where attack <= 2}
        do: [destroy: $minion]

  - name: Shadow Watcher
    cost: 3
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "311", rarity: basic}]
    abilities:
      - when: deathwatch
        do: [buff: {attack: 1, health: 1}]

  - name: Abyssal Juggernaut
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "309", rarity: common}]
    abilities:
      - static: {add: {attack: count(friendly creep), health: count(friendly creep)}}

  - name: Bloodtide Priestess
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "310", rarity: rare}]
    abilities:
      - when: deathwatch
        do: [summon: {card: Wraithling, at: random(empty space near self)}]

  - name: Deepfire Devourer
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "312", rarity: common}]
    keywords: [Frenzy]
    abilities:
      - when: opening_gambit
        do: [each: {minion: friendly minion around self, do: [destroy: $minion, buff: {attack: 2, health: 2}]}]

  - name: Shadow Sister Kelaino
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "324", rarity: legendary}]
    abilities:
      - when: {takes_damage: enemy unit}
        do: [heal: {to: your general, amount: 1}]

  - name: Black Solus
    cost: 5
    types: minion
    stats: {attack: 4, health: 7}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "321", rarity: epic}]
    abilities:
      - when: {summoned: friendly wraithling}
        do: [buff: {attack: 2}]

  - name: Reaper of the Nine Moons
    cost: 5
    types: minion
    stats: {attack: 5, health: 3}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "322", rarity: epic}]
    keywords: [Flying]
    abilities:
      - when: dying_wish
        do: [summon_card: {what: random(enemy minion in deck), at: self.position}]

  - name: Shadowdancer
    cost: 5
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "318", rarity: rare}]
    abilities:
      - when: deathwatch
        do: [drain: 1]

  - name: Vorpal Reaver
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "314", rarity: legendary}]
    keywords: [Celerity]
    abilities:
      - when: dying_wish
        do: [summon: {card: Wraithling, at: "random(empty space, 6)"}]

  - name: Grandmaster Variax
    cost: 8
    types: minion
    stats: {attack: 8, health: 8}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "333", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do:
          - change_bloodbound: Shadowspawn (Awesome)
          - {if: your general is named 'Cassyva Soulreaper', change_bloodbound: Abyssal Scar (Awesome)}
          - {if: your general is named 'Maehv Skinsolder', change_bloodbound: Malice (Awesome)}

  - name: Spectral Revenant
    cost: 8
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "320", rarity: legendary}]
    keywords: [Rush]
    abilities:
      - when: {deals_damage: {to: enemy minion}}
        do: [damage: {to: enemy_general, amount: 4}]
