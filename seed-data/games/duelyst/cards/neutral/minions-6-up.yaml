game: duelyst

cards:
  - name: Archon Spellbinder
    cost: 6
    types: minion
    subtypes: Arcanyst
    stats: {attack: 7, health: 7}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "19043", rarity: legendary}]
    abilities:
      - static: {to: enemy non Bloodbound spell in hand, add: {cost: 1}}

  - name: Bonereaper
    cost: 6
    types: minion
    stats: {attack: 2, health: 9}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11023", rarity: epic}]
    keywords: [Provoke]
    abilities:
      - when: turn_end
        do: [damage: {to: enemy minion around self, amount: 2}]

  - name: Deathblighter
    cost: 6
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10980", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [damage: {to: enemy minion around self, amount: 3}]

  - name: Diamond Golem
    cost: 6
    types: minion
    subtypes: Golem
    stats: {attack: 5, health: 11}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11037", rarity: common}]

  - name: Dust Wailer
    cost: 6
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11082", rarity: rare}]
    keywords: [Flying]
    abilities:
      - when: opening_gambit
        do: [damage: {to: enemy unit ahead_of self, amount: 3}]

  - name: Eclipse
    cost: 6
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 7}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10986", rarity: legendary}]
    abilities:
      - when: takes_damage
        do: [damage: {to: enemy_general, amount: event.amount}]

  - name: Facestriker
    cost: 6
    types: minion
    stats: {attack: 4, health: 6}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "11032", rarity: basic}]
    keywords: [DoubleDamage: {from: self, to: general}]

  - name: First Sword of Akrane
    cost: 6
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10984", rarity: common}]
    abilities:
      - static: {to: other friendly minion, add: {attack: 1}}

  - name: Grove Lion
    cost: 6
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11077", rarity: epic}]
    abilities:
      - static: {to: your general, keywords: Forcefield}

  - name: Jax Truesight
    cost: 6
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10963", rarity: legendary}]
    keywords: [Ranged]
    abilities:
      - when: opening_gambit
        do: [summon: {card: Mini-Jax, at: corner space}]

  - name: Quartermaster Gauj
    cost: 6
    types: minion
    stats: {attack: 5, health: 2}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11081", rarity: legendary}]
    keywords: [Immunity: {from: unit}]

  - name: Ruby Rifter
    cost: 6
    types: minion
    stats: {attack: 4, health: 6}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11045", rarity: legendary}]
    abilities:
      - when: {took_damage: your general}
        do:
          - draw
          - buff: {attack: 2}

  - name: Serpenti
    cost: 6
    types: minion
    stats: {attack: 7, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10307", rarity: common}]
    keywords: [Frenzy]

  - name: Storm Aratha
    cost: 6
    types: minion
    stats: {attack: 6, health: 5}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19035", rarity: common}]
    keywords: [Flying]

  - name: Stormmetal Golem
    cost: 6
    types: minion
    subtypes: Golem
    stats: {attack: 8, health: 8}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10207", rarity: basic}]

  - name: The Scientist
    cost: 6
    types: minion
    subtypes: Arcanyst
    stats: {attack: 6, health: 6}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11047", rarity: epic}]
    abilities:
      - {when: {cast_on: friendly minion}, do: [draw]}

  - name: Zen'Rui, the Blightspawned
    cost: 6
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10994", rarity: legendary}]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion near self where attack <= 2}
        do: [take_control: $minion]

  - name: Astral Crusader
    cost: 7
    types: minion
    stats: {attack: 7, health: 6}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11021", rarity: legendary}]
    abilities:
      - when: replaced
        do: [modify: {add: {cost: -3, attack: 3, health: 3}}]

  - name: Dark Nemesis
    cost: 7
    types: minion
    stats: {attack: 4, health: 10}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "19046", rarity: legendary}]
    abilities:
      - when: turn_start
        do:
          - damage: {to: enemy_general, amount: 4}
          - buff: {attack: 4}

  - name: Drybone Golem
    cost: 7
    types: minion
    subtypes: Golem
    stats: {attack: 10, health: 10}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10206", rarity: basic}]

  - name: E'Xun
    cost: 7
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11029", rarity: legendary}]
    keywords: [Forcefield]
    abilities:
      - when: [attacks, attacks: {who: unit, target: self}]
        do: [draw]

  - name: Grailmaster
    cost: 7
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11010", rarity: epic}]
    abilities:
      - when: {summoned: friendly minion}
        do:
          - one_of:
              random: true
              options:
                - {if: self is not Frenzy, do: [grant: {keywords: Frenzy}]}
                - {if: self is not Celerity, do: [grant: {keywords: Celerity}]}
                - {if: self is not Provoke, do: [grant: {keywords: Provoke}]}
                - {if: self is not Flying, do: [grant: {keywords: Flying}]}
                - {if: self is not Ranged, do: [grant: {keywords: Ranged}]}

  - name: Paddo
    cost: 7
    types: minion
    stats: {attack: 12, health: 6}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10997", rarity: legendary}]
    keywords: [Airdrop]
    abilities:
      - when: opening_gambit
        do: [teleport: {what: unit around self, to: random(empty space)}]

  - name: Pandora
    cost: 7
    types: minion
    stats: {attack: 3, health: 10}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10966", rarity: legendary}]
    abilities:
      - when: turn_end
        do:
          - summon:
              card: {of: random(card('Serenity') or card('Rage') or card('Wrath') or card('Envy') or card('Fear'))}
              at: random(empty space near self)

  - name: Red Synja
    cost: 7
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10956", rarity: legendary}]
    abilities:
      - when: {took_damage: your general}
        do: [damage: {to: random(enemy minion near self), amount: 7}]

  - name: Rook
    cost: 7
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10990", rarity: legendary}]
    abilities:
      - when: turn_end
        do:
          - one_of:
              random: true
              options:
                - if: self is not Zeal
                  do:
                    - grant:
                        keywords: [Zeal: {abilities: [{when: turn_end, do: [heal: {to: [self, your general], amount: 5}]}]}]
                - {if: self is not Backstab, do: [grant: {keywords: [Backstab: 5]}]}
                - {if: self is not Blast, do: [grant: {keywords: Blast}]}
                - {if: self is not Refill, do: [grant: {keywords: [Refill: 5]}]}
                - {if: self is not Grow, do: [grant: {keywords: [Grow: 5]}]}
                - {if: self is not Infiltrate, do: [grant: {keywords: [Infiltrate: {attack: 5}]}]}

  - name: War Talon
    cost: 7
    types: minion
    stats: {attack: 4, health: 9}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11026", rarity: common}]
    keywords: [Frenzy, Provoke]

  - name: Whistling Blade
    cost: 7
    types: minion
    stats: {attack: 2, health: 15}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19036", rarity: common}]
    keywords: [Provoke]

  - name: Zurael, the Lifegiver
    cost: 7
    types: minion
    stats: {attack: 4, health: 7}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10996", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [summon_each: {what: slain(friendly collectible minion), at: random(empty space)}]

  - name: Khymera
    cost: 8
    types: minion
    stats: {attack: 5, health: 12}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11013", rarity: legendary}]
    abilities:
      - when: takes_damage
        do: [summon: {card: {of: random(wild_tokens)}, at: random(empty space near self)}]

  - name: Blood Taura
    cost: 25
    types: minion
    stats: {attack: 12, health: 12}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11044", rarity: epic}]
    keywords: [Provoke]
    abilities:
      - {static: {base: {cost: (your general).health}}, zones: hand}
