game: duelyst

cards:
  - name: Cryoblade
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "555", rarity: common}]
    keywords: [DoubleDamage: {from: self, to: enemy Stunned}]

  - name: Protosensor
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "554", rarity: common}]
    keywords: [Build: 1, Airdrop]

  - name: Denadoro
    cost: 4
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "557", rarity: legendary}]
    keywords: [Infiltrator]

  - name: Hydrogarm
    cost: 4
    types: minion
    subtypes: Vespyr
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "542", rarity: epic}]
    abilities:
      - when: blood_surge
        do: [damage: {to: enemy minion in_row_of self, amount: 1}, stun: enemy minion in_row_of self]

  - name: Draugar Eyolith
    cost: 6
    types: minion
    stats: {attack: 7, health: 14}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "556", rarity: legendary}]
    keywords: [Build: {turns: 2, meanwhile: [static: {to: enemy unit, keywords: Slowed}]}]
    abilities:
      - static: {to: enemy unit, keywords: Slowed}

  - name: Echo Deliverant
    cost: 6
    types: minion
    subtypes: Mech
    stats: {attack: 6, health: 4}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "552", rarity: rare}]
    abilities:
      - when: {summoned: friendly Mech}
        do: [clone: {what: event.result, at: random(empty space near self)}]

  - name: Essence Sculpt
    cost: 0
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20329", rarity: rare}]
    abilities:
      - targets: {minion: minion with Stunned}
        spell: [conjure: {card: {of: copy_of($minion)}}]

  - name: Aspect of the Bear
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20324", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [transform: {what: $minion, into: Ursaplomb}]

  - name: Shatter
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20337", rarity: common}]
    abilities:
      - targets: {minion: enemy minion with Stunned}
        spell: [destroy: $minion]

  - name: Crystalline Reinforcement
    cost: 3
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20347", rarity: epic}]
    abilities:
      - spell:
          - each:
              minion: friendly minion
              do:
                - buff:
                    to: $minion
                    attack: $minion.attack - printed($minion, attack)
                    health: $minion.maxHealth - printed($minion, health)

  - name: Wintertide
    cost: 4
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20330", rarity: epic}]
    abilities:
      - targets: {spot: space}
        spell: [summon: {card: Winter Maerid, at: space in_block $spot where it.x == $spot.x}]
        text: Summon a Winter Maerid on target space and on the spaces above and below it.

  - name: Auroraboros
    cost: 5
    types: spell
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20343", rarity: legendary}]
    abilities:
      - spell:
          - grant:
              to: friendly minion
              abilities: [{when: dying_wish, do: [summon: {card: {of: copy_of(self)}, at: self.position}]}]

  - name: Animus Plate
    cost: 5
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30040", rarity: rare}]
    abilities:
      - static: {to: your general, add: {attack: 2}}
        zones: artifacts
      - when: {hits: wearer}
        zones: [artifacts, board]
        do: [buff: {to: friendly Vespyr, attack: 2, health: 2}]

  - name: Ursaplomb
    token: true
    cost: 1
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Vanar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "553", rarity: token}]
    keywords: [Defenceless]

  - name: Building (551)
    token: true
    cost: 2
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Vanar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "551", rarity: token}]
    keywords: [Structure]

  - name: Building (559)
    token: true
    cost: 6
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Vanar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "559", rarity: token}]
    keywords: [Structure]

  - name: Howling Relic
    token: true
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30047", rarity: token}]
    keywords: [Forged]
    abilities:
      - when: {attacks: wearer}
        zones: [artifacts, board]
        do: [summon: {card: Night Howler, at: "random(empty space near wearer, relic_power)"}]
        text: After your general attacks, summon that many Night Howlers near it.
