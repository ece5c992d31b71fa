game: mtg

cards:
  - {name: Face-down creature, token: true, types: creature, stats: {power: 2, toughness: 2}}
  - {name: Shapeshifter, token: true, types: creature, subtypes: Shapeshifter, stats: {power: 1, toughness: 1}, keywords: Changeling}
  - {name: Army, token: true, types: creature, subtypes: Army, tags: {colors: B}, stats: {power: 0, toughness: 0}}
  - {name: Soldier, token: true, types: creature, subtypes: Soldier, tags: {colors: W}, stats: {power: 1, toughness: 1}}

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
    types: enchantment
    subtypes: [Aura, Role]
    keywords: [Enchant: creature]
    abilities:
      - static: {to: self.host, set: {power: 1, toughness: 1}}
  - name: Monster Role
    token: true
    types: enchantment
    subtypes: [Aura, Role]
    keywords: [Enchant: creature]
    abilities:
      - static: {to: self.host, add: {power: 1, toughness: 1}, keywords: Trample}
  - name: Royal Role
    token: true
    types: enchantment
    subtypes: [Aura, Role]
    keywords: [Enchant: creature]
    abilities:
      - static: {to: self.host, add: {power: 1, toughness: 1}, keywords: [Ward: "{1}"]}
  - name: Sorcerer Role
    token: true
    types: enchantment
    subtypes: [Aura, Role]
    keywords: [Enchant: creature]
    abilities:
      - static: {to: self.host, add: {power: 1, toughness: 1}, abilities: [{when: attacks, do: [scry: 1]}]}
  - name: Wicked Role
    token: true
    types: enchantment
    subtypes: [Aura, Role]
    keywords: [Enchant: creature]
    abilities:
      - static: {to: self.host, add: {power: 1, toughness: 1}}
      - {when: dies, do: [lose_life: {who: opponent, amount: 1}]}
  - name: Young Hero Role
    token: true
    types: enchantment
    subtypes: [Aura, Role]
    keywords: [Enchant: creature]
    abilities:
      - static: {to: self.host, abilities: [{when: attacks, if: self.toughness <= 3, do: [counters: {name: +1/+1}]}]}
