game: duelyst

cards:
  - name: Abjudicator
    cost: 3
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 1}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11039", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [modify: {what: your spell in hand, add: {cost: -1}}]

  - name: Alcuin Loremaster
    cost: 3
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 1}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10304", rarity: epic}]
    abilities:
      - when: opening_gambit
        do: [conjure: {card: {of: last(spells_cast)}}]

  - name: Bastion
    cost: 3
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 5}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11038", rarity: epic}]
    keywords: [Structure]
    abilities:
      - when: turn_end
        do: [buff: {to: other friendly minion, health: 1}]

  - name: Blaze Hound
    cost: 3
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10013", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [draw: {player: both_players}]

  - name: Bloodshard Golem
    cost: 3
    types: minion
    subtypes: Golem
    stats: {attack: 4, health: 3}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10205", rarity: basic}]

  - name: Cannon of MECHAZ0R
    cost: 3
    types: minion
    subtypes: Mech
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "19004", rarity: rare}]
    keywords: [Ranged]
    abilities:
      - when: opening_gambit
        do: [build_mech]

  - name: Chaos Elemental
    cost: 3
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10962", rarity: epic}]
    abilities:
      - when: takes_damage
        do: [teleport: {what: self, to: random(empty space)}]

  - name: Crimson Oculus
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "19030", rarity: rare}]
    abilities:
      - when: {summoned: enemy minion}
        do: [buff: {attack: 1, health: 1}]

  - name: Crossbones
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10953", rarity: rare}]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion with Ranged}
        do: [destroy: $minion]

  - name: Day Watcher
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11079", rarity: common}]
    abilities:
      - when: {attacks: friendly minion}
        do: [heal: {to: your general, amount: 1}]

  - name: Elkowl
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11076", rarity: rare}]
    abilities:
      - when: opening_gambit
        do:
          - repeat:
              times: 2
              do:
                - one_of:
                    random: true
                    options:
                      - {if: self is not Frenzy, do: [grant: {keywords: Frenzy}]}
                      - {if: self is not Celerity, do: [grant: {keywords: Celerity}]}
                      - {if: self is not Provoke, do: [grant: {keywords: Provoke}]}
                      - {if: self is not Flying, do: [grant: {keywords: Flying}]}
                      - {if: self is not Ranged, do: [grant: {keywords: Ranged}]}
                      - {if: self is not Blast, do: [grant: {keywords: Blast}]}
                      - {if: self is not Rush, do: [grant: {keywords: Rush}]}
                      - {if: self is not Rebirth, do: [grant: {keywords: Rebirth}]}

  - name: Golem Vanquisher
    cost: 3
    types: minion
    subtypes: Golem
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "19039", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - static: {to: other friendly Golem, keywords: Provoke}

  - name: Lady Locke
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "10987", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - when: opening_gambit
        do:
          - delay:
              when: {summoned: friendly minion}
              do: [buff: {to: event.result, attack: 1, health: 1, keywords: Provoke}]
              until: this_turn

  - name: Mirkblood Devourer
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "19047", rarity: legendary}]
    abilities:
      - when: {summoned: friendly minion near self}
        do: [buff: {to: event.result, attack: 1, health: 1}]

  - name: Mogwai
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11008", rarity: epic}]
    abilities:
      - when: moves
        do: [draw]

  - name: Prismatic Illusionist
    cost: 3
    types: minion
    subtypes: Arcanyst
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10303", rarity: rare}]
    abilities:
      - when: cast
        do: [summon: {card: Illusion, at: random(empty space near self)}]

  - name: Putrid Dreadflayer
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19033", rarity: basic}]
    keywords: [Flying]

  - name: Repulsor Beast
    cost: 3
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10016", rarity: basic}]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion near self, spot: empty space}
        do: [teleport: {what: $minion, to: $spot}]

  - name: Sand Burrower
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10014", rarity: common}]
    abilities:
      - when: took_damage
        do: [bounce]

  - name: Sapphire Seer
    cost: 3
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11027", rarity: common}]
    keywords: [Forcefield]

  - name: Sarlac the Eternal
    cost: 3
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "19045", rarity: legendary}]
    abilities:
      - when: dying_wish
        do: [summon: {card: Sarlac the Eternal, at: random(empty space)}]

  - name: Silvertongue Corsair
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10009", rarity: rare}]
    keywords: [IgnoresHits: general]

  - name: Skywing
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11035", rarity: rare}]
    keywords: [Flying]
    abilities:
      - static: {to: your minion in hand with Flying, add: {cost: -1}}

  - name: Sojourner
    cost: 3
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "19049", rarity: rare}]
    abilities:
      - when: deals_damage
        do: [draw]

  - name: Songweaver
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10992", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: friendly minion near self}
        do: [buff: {to: $minion, attack: 1, health: 1}]

  - name: Sun Seer
    cost: 3
    types: minion
    subtypes: Arcanyst
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10301", rarity: common}]
    abilities:
      - when: deals_damage
        do: [heal: {to: your general, amount: 2}]

  - name: Sword of MECHAZ0R
    cost: 3
    types: minion
    subtypes: Mech
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "19005", rarity: rare}]
    keywords: [Frenzy]
    abilities:
      - when: opening_gambit
        do: [build_mech]

  - name: Sworn Avenger
    cost: 3
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10954", rarity: epic}]
    keywords: [Ranged]
    abilities:
      - when: {took_damage: your general}
        do: [buff: {attack: 1}]

  - name: Syvrel the Exile
    cost: 3
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10974", rarity: epic}]
    keywords: [Ranged]
    abilities:
      - when: {deals_damage: {to: minion}}
        do: [teleport: {what: event.target, to: front_of(self)}]

  - name: Venom Toth
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10960", rarity: epic}]
    abilities:
      - when: {summoned: enemy minion}
        do: [damage: {to: enemy_general, amount: 1}]

  - name: Void Hunter
    cost: 3
    types: minion
    stats: {attack: 4, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10982", rarity: common}]
    abilities:
      - when: dying_wish
        do: [draw]

  - name: Wind Runner
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11007", rarity: rare}]
    abilities:
      - when: moves
        do: [buff: {to: friendly minion around self, attack: 1, health: 1}]

  - name: Wind Stopper
    cost: 3
    types: minion
    stats: {attack: 1, health: 7}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19010", rarity: common}]
    keywords: [RangedProvoke]

  - name: Wings of Paradise
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11020", rarity: common}]
    keywords: [Flying]
    abilities:
      - when: replaces
        do: [buff: {attack: 2, until: this_turn}]
