game: mtg

cards:
  - {name: Grizzly Bears, cost: "{1}{G}", types: creature, subtypes: Bear, stats: {power: 2, toughness: 2}}
  - {name: Gray Ogre, cost: "{2}{R}", types: creature, subtypes: Ogre, stats: {power: 2, toughness: 2}}
  - {name: Hill Giant, cost: "{3}{R}", types: creature, subtypes: Giant, stats: {power: 3, toughness: 3}}
  - {name: Elvish Warrior, cost: "{G}{G}", types: creature, subtypes: [Elf, Warrior], stats: {power: 2, toughness: 3}}
  - {name: Glory Seeker, cost: "{1}{W}", types: creature, subtypes: [Human, Soldier], stats: {power: 2, toughness: 2}}
  - {name: Goblin Piker, cost: "{1}{R}", types: creature, subtypes: [Goblin, Warrior], stats: {power: 2, toughness: 1}}
  - {name: Wind Drake, cost: "{2}{U}", types: creature, subtypes: Drake, stats: {power: 2, toughness: 2}, keywords: Flying}
  - {name: Colossal Dreadmaw, cost: "{4}{G}{G}", types: creature, subtypes: Dinosaur, stats: {power: 6, toughness: 6}, keywords: Trample}
  - {name: Craw Wurm, cost: "{4}{G}{G}", types: creature, subtypes: Wurm, stats: {power: 6, toughness: 4}}
  - {name: Scathe Zombies, cost: "{2}{B}", types: creature, subtypes: Zombie, stats: {power: 2, toughness: 2}}
  - {name: Walking Corpse, cost: "{1}{B}", types: creature, subtypes: Zombie, stats: {power: 2, toughness: 2}}
  - {name: Goblin Bully, cost: "{1}{R}", types: creature, subtypes: Goblin, stats: {power: 2, toughness: 1}}
  - {name: Devoted Hero, cost: "{W}", types: creature, subtypes: [Elf, Soldier], stats: {power: 1, toughness: 2}}
  - {name: Woodland Changeling, cost: "{1}{G}", types: creature, subtypes: Shapeshifter, stats: {power: 2, toughness: 2}, keywords: Changeling}

  - name: Lightning Bolt
    cost: "{R}"
    types: instant
    abilities:
      - targets: {victim: any_target}
        spell: [damage: {to: $victim, amount: 3}]

  - name: Giant Growth
    cost: "{G}"
    types: instant
    abilities:
      - targets: {creature: creature}
        spell: [modify: {what: $creature, add: {power: 3, toughness: 3}, until: end_of_turn}]

  - name: Wrath of God
    cost: "{2}{W}{W}"
    types: sorcery
    abilities:
      - spell: [destroy: {what: creature, tags: [no_regeneration]}]

  - name: Blood Artist
    cost: "{1}{B}"
    types: creature
    subtypes: Vampire
    stats: {power: 0, toughness: 1}
    abilities:
      - when: {dies: creature}
        targets: {victim: player}
        do: [lose_life: {who: $victim, amount: 1}, gain_life: 1]

  - name: Divination
    cost: "{2}{U}"
    types: sorcery
    abilities: [spell: [draw: 2]]

  - name: Counterspell
    cost: "{U}{U}"
    types: instant
    abilities: [{targets: {spell: other spell}, spell: [counter: $spell]}]

  - name: Raise the Alarm
    cost: "{1}{W}"
    types: instant
    abilities: [spell: [create: {token: Soldier, count: 2}]]

  - name: Drudge Skeletons
    cost: "{1}{B}"
    types: creature
    subtypes: Skeleton
    stats: {power: 1, toughness: 1}
    abilities: [{activate: [pay: "{B}"], do: [regenerate]}]

  - name: Glorious Anthem
    cost: "{1}{W}{W}"
    types: enchantment
    abilities: [static: {to: your creature, add: {power: 1, toughness: 1}}]

  - name: Holy Strength
    cost: "{W}"
    types: enchantment
    subtypes: Aura
    keywords: [Enchant: creature]
    abilities: [static: {to: self.host, add: {power: 1, toughness: 2}}]

  - name: Bonesplitter
    cost: "{1}"
    types: artifact
    subtypes: Equipment
    abilities:
      - static: {to: self.host, add: {power: 2}}
      - keyword: {Equip: {cost: [pay: "{1}"]}}

  - name: Shock
    cost: "{R}"
    types: instant
    abilities: [{targets: {victim: any_target}, spell: [damage: {to: $victim, amount: 2}]}]

  - name: Unsummon
    cost: "{U}"
    types: instant
    abilities: [{targets: {creature: creature}, spell: [return_to_hand: $creature]}]

  - name: Soul Warden
    cost: "{W}"
    types: creature
    subtypes: [Human, Cleric]
    stats: {power: 1, toughness: 1}
    abilities: [{when: {enters: other creature}, do: [gain_life: 1]}]

  - name: Festering Goblin
    cost: "{B}"
    types: creature
    subtypes: [Zombie, Goblin]
    stats: {power: 1, toughness: 1}
    abilities: [{when: dies, targets: {victim: creature}, do: [pump: {what: $victim, power: -1, toughness: -1}]}]

  - name: Field Marshal
    cost: "{1}{W}{W}"
    types: creature
    subtypes: [Human, Soldier]
    stats: {power: 2, toughness: 2}
    abilities: [static: {to: other Soldier creature, add: {power: 1, toughness: 1}, keywords: FirstStrike}]
