game: duelyst

cards:
  - name: Bloodtear Alchemist
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19052", rarity: basic}]
    abilities:
      - when: opening_gambit
        targets: {unit: enemy unit}
        do: [damage: {to: $unit, amount: 1}]

  - name: Dragonlark
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10001", rarity: basic}]
    keywords: [Flying]

  - name: Dreamgazer
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11022", rarity: epic}]
    abilities:
      - when: replaced
        do:
          - summon_card: {what: self, at: random(empty space near (your general))}
          - damage: {to: your general, amount: 2}

  - name: Helm of MECHAZ0R
    cost: 1
    types: minion
    subtypes: Mech
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19002", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [build_mech]

  - name: Komodo Charger
    cost: 1
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10018", rarity: basic}]

  - name: Planar Scout
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10019", rarity: basic}]
    keywords: [Airdrop]

  - name: Prophet of the White Palm
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11016", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [delay: {keyword: {Immunity: {from: spell, to: anything}}, until: your_next_turn}]

  - name: Swamp Entangler
    cost: 1
    types: minion
    stats: {attack: 0, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19025", rarity: common}]
    keywords: [Provoke]

  - name: Aethermaster
    cost: 2
    types: minion
    subtypes: Arcanyst
    stats: {attack: 1, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10993", rarity: epic}]
    abilities:
      - static: {to: you, add: {replaces: 1}}
        text: You may replace one more card each turn.

  - name: Araki Headhunter
    cost: 2
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11017", rarity: epic}]
    abilities:
      - when: {summoned_from_hand: friendly minion does opening_gambit}
        do: [buff: {attack: 2}]

  - name: Azure Herald
    cost: 2
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11084", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [heal: {to: your general, amount: 3}]

  - name: Azure Horn Shaman
    cost: 2
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "19050", rarity: rare}]
    abilities:
      - when: dying_wish
        do: [buff: {to: friendly minion around self, health: 4}]

  - name: Bluetip Scorpion
    cost: 2
    types: minion
    stats: {attack: 3, health: 1}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19029", rarity: common}]
    keywords: [DoubleHits: minion]

  - name: Ephemeral Shroud
    cost: 2
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10020", rarity: basic}]
    abilities:
      - when: opening_gambit
        targets: {spot: space near self}
        do: [dispel: card at $spot]

  - name: Flameblood Warlock
    cost: 2
    types: minion
    stats: {attack: 3, health: 1}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "19051", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [damage: {to: generals, amount: 3}]

  - name: Ghost Lynx
    cost: 2
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11009", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: minion near self}
        do: [teleport: {what: $minion, to: random(empty space)}]

  - name: Golem Metallurgist
    cost: 2
    types: minion
    subtypes: Golem
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "19038", rarity: rare}]
    abilities:
      - if: {none_played: Golem}
        static: {to: your Golem in hand, add: {cost: -1}}

  - name: Healing Mystic
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10981", rarity: basic}]
    abilities:
      - when: opening_gambit
        targets: {unit: unit}
        do: [heal: {to: $unit, amount: 2}]

  - name: Jaxi
    cost: 2
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11014", rarity: common}]
    abilities:
      - when: dying_wish
        do: [summon: {card: Mini-Jax, at: random(empty corner space)}]

  - name: Manaforger
    cost: 2
    types: minion
    subtypes: Arcanyst
    stats: {attack: 1, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "10302", rarity: rare}]
    abilities:
      - if: {none_played: non Bloodbound spell}
        static: {to: your non Bloodbound spell in hand, add: {cost: -1}}

  - name: Maw
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10979", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion near self}
        do: [damage: {to: $minion, amount: 2}]

  - name: Piercing Mantis
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19040", rarity: basic}]
    keywords: [Frenzy]

  - name: Primus Fist
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19037", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: friendly minion near self}
        do: [buff: {to: $minion, attack: 2, until: this_turn}]

  - name: Rock Pulverizer
    cost: 2
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19026", rarity: basic}]
    keywords: [Provoke]

  - name: Rust Crawler
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10957", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [break: random(enemy equipped artifact)]

  - name: Shiro Puppydragon
    cost: 2
    types: minion
    stats: {attack: 1, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11046", rarity: common}]
    abilities:
      - when: turn_end
        do: [buff: {to: friendly minion around self, attack: 1}]

  - name: Skyrock Golem
    cost: 2
    types: minion
    subtypes: Golem
    stats: {attack: 3, health: 2}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "19048", rarity: basic}]

  - name: Vale Hunter
    cost: 2
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10021", rarity: basic}]
    keywords: [Ranged]

  - name: Wings of MECHAZ0R
    cost: 2
    types: minion
    subtypes: Mech
    stats: {attack: 1, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19003", rarity: common}]
    keywords: [Airdrop]
    abilities:
      - when: opening_gambit
        do: [build_mech]

  - name: Wood-Wen
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "11075", rarity: common}]
    keywords: [Provoke]
    abilities:
      - when: opening_gambit
        targets: {minion: friendly minion near self}
        do: [grant: {to: $minion, keywords: Provoke}]

  - name: Zyx
    cost: 2
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11083", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [clone: {at: random(empty space near self)}]
