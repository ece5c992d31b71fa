game: mtg

cards:
  - {name: Face-down creature, token: true, types: creature, stats: {power: 2, toughness: 2}}
  - {name: Shapeshifter, token: true, types: creature, subtypes: Shapeshifter, stats: {power: 1, toughness: 1}, keywords: Changeling}
  - {name: Army, token: true, types: creature, subtypes: Army, tags: {colors: B}, stats: {power: 0, toughness: 0}}
  - {name: Soldier, token: true, types: creature, subtypes: Soldier, tags: {colors: W}, stats: {power: 1, toughness: 1}}
  - {name: Servo, token: true, types: [artifact, creature], subtypes: Servo, stats: {power: 1, toughness: 1}}
  - {name: Hero, token: true, types: creature, subtypes: Hero, stats: {power: 1, toughness: 1}}
  - {name: Rebel, token: true, types: creature, subtypes: Rebel, tags: {colors: R}, stats: {power: 2, toughness: 2}}
  - {name: Walker, token: true, types: creature, subtypes: Zombie, tags: {colors: B}, stats: {power: 2, toughness: 2}}
  - {name: Phyrexian Germ, token: true, types: creature, subtypes: [Phyrexian, Germ], tags: {colors: B}, stats: {power: 0, toughness: 0}}
  - {name: Warrior, key: token-mobilized-warrior, token: true, types: creature, subtypes: Warrior, tags: {colors: R}, stats: {power: 1, toughness: 1}}
  - {name: Spirit, key: token-enduring-spirit, token: true, types: creature, subtypes: Spirit, tags: {colors: W}, stats: {power: 0, toughness: 0}}
  - name: Spirit
    key: token-afterlife-spirit
    token: true
    types: creature
    subtypes: Spirit
    tags: {colors: [W, B]}
    stats: {power: 1, toughness: 1}
    keywords: Flying

  - name: Gold
    token: true
    types: artifact
    subtypes: Gold
    abilities: [{activate: [pay_sacrifice: self], immediate: true, do: [add_chosen_mana: 1]}]
  - name: Shard
    token: true
    types: enchantment
    subtypes: Shard
    abilities: [{activate: [pay: "{2}", pay_sacrifice: self], do: [scry: 1, draw: 1]}]
  - name: Junk
    token: true
    types: artifact
    subtypes: Junk
    abilities:
      - activate: [tap_self, pay_sacrifice: self]
        if: sorcery_timing
        do: [exile: {what: "top_of_library(you, 1)", as: found}, let_play: {what: $found, until: end_of_turn}]
  - name: Incubator
    token: true
    faces:
      - {name: Incubator, types: artifact, subtypes: Incubator, keywords: DoubleFaced, abilities: [{activate: [pay: "{2}"], do: [transform: self non transformed]}]}
      - {name: Phyrexian Token, types: [artifact, creature], subtypes: Phyrexian, stats: {power: 0, toughness: 0}, keywords: DoubleFaced}
  - name: Treasure
    token: true
    types: artifact
    subtypes: Treasure
    abilities: [{activate: [tap_self, pay_sacrifice: self], immediate: true, do: [add_chosen_mana: 1]}]
  - name: Food
    token: true
    types: artifact
    subtypes: Food
    abilities: [{activate: [pay: "{2}", tap_self, pay_sacrifice: self], do: [gain_life: 3]}]
  - name: Clue
    token: true
    types: artifact
    subtypes: Clue
    abilities: [{activate: [pay: "{2}", pay_sacrifice: self], do: [draw: 1]}]
  - name: Blood
    token: true
    types: artifact
    subtypes: Blood
    abilities: [{activate: [pay: "{1}", tap_self, pay_discard: 1, pay_sacrifice: self], do: [draw: 1]}]
  - name: Lander
    token: true
    types: artifact
    subtypes: Lander
    abilities:
      - activate: [pay: "{2}", tap_self, pay_sacrifice: self]
        do: [search: {for: basic land, as: found}, put_onto_battlefield: {what: $found, tapped: true}, shuffle_library: you]
  - name: Mutagen
    token: true
    types: artifact
    subtypes: Mutagen
    abilities:
      - activate: [pay: "{1}", tap_self, pay_sacrifice: self]
        if: sorcery_timing
        targets: {creature: creature}
        do: [counters: {name: +1/+1, on: $creature}]
  - name: Map
    token: true
    types: artifact
    subtypes: Map
    abilities:
      - activate: [pay: "{1}", tap_self, pay_sacrifice: self]
        if: sorcery_timing
        targets: {creature: your creature}
        do: [explore: $creature]

  - name: Cursed Role
    token: true
    faces:
      - name: Cursed
        types: enchantment
        subtypes: [Aura, Role]
        keywords: [Enchant: creature]
        abilities:
          - static: {to: self.host, set: {power: 1, toughness: 1}}
  - name: Monster Role
    token: true
    faces:
      - name: Monster
        types: enchantment
        subtypes: [Aura, Role]
        keywords: [Enchant: creature]
        abilities:
          - static: {to: self.host, add: {power: 1, toughness: 1}, keywords: Trample}
  - name: Royal Role
    token: true
    faces:
      - name: Royal
        types: enchantment
        subtypes: [Aura, Role]
        keywords: [Enchant: creature]
        abilities:
          - static: {to: self.host, add: {power: 1, toughness: 1}, keywords: [Ward: "{1}"]}
  - name: Sorcerer Role
    token: true
    faces:
      - name: Sorcerer
        types: enchantment
        subtypes: [Aura, Role]
        keywords: [Enchant: creature]
        abilities:
          - static: {to: self.host, add: {power: 1, toughness: 1}, abilities: [{when: attacks, do: [scry: 1]}]}
  - name: Virtuous Role
    token: true
    faces:
      - name: Virtuous
        types: enchantment
        subtypes: [Aura, Role]
        keywords: [Enchant: creature]
        abilities:
          - static: {to: self.host, add: {power: count(your enchantment), toughness: count(your enchantment)}}
  - name: Wicked Role
    token: true
    faces:
      - name: Wicked
        types: enchantment
        subtypes: [Aura, Role]
        keywords: [Enchant: creature]
        abilities:
          - static: {to: self.host, add: {power: 1, toughness: 1}}
          - {when: dies, do: [lose_life: {who: opponent, amount: 1}]}
  - name: Young Hero Role
    token: true
    faces:
      - name: Young Hero
        types: enchantment
        subtypes: [Aura, Role]
        keywords: [Enchant: creature]
        abilities:
          - static: {to: self.host, abilities: [{when: attacks, if: self.toughness <= 3, do: [counters: {name: +1/+1}]}]}
