game: duelyst

cards:
  - name: Illusion
    token: true
    cost: 1
    types: minion
    subtypes: Arcanyst
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10309", rarity: token}]

  - name: Mini-Jax
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10972", rarity: token}]
    keywords: [Ranged]

  - name: Spellspark
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "11012", rarity: token}]
    keywords: [Rush]

  - name: Envy
    token: true
    cost: 2
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10970", rarity: token}]
    keywords: [Ranged]

  - name: Fear
    token: true
    cost: 2
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10971", rarity: token}]
    keywords: [Provoke]

  - name: Rage
    token: true
    cost: 2
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10968", rarity: token}]
    keywords: [Frenzy]

  - name: Serenity
    token: true
    cost: 2
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10967", rarity: token}]
    keywords: [Flying]

  - name: Wrath
    token: true
    cost: 2
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10969", rarity: token}]
    keywords: [Celerity]

  - name: Tombstone
    token: true
    cost: 3
    types: minion
    stats: {attack: 0, health: 8}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "10977", rarity: token}]
    keywords: [Provoke]

  - name: MECHAZ0R!
    token: true
    cost: 4
    types: minion
    subtypes: Mech
    stats: {attack: 6, health: 6}
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "19001", rarity: token}]
    keywords: [Airdrop, Forcefield, Frenzy, Ranged]

  - name: Bounce Minion Spawn Entity
    token: true
    cost: 0
    types: spell
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "20263", rarity: basic}]
    abilities:
      # A template that other cards fill in with what to summon. By itself it names nothing, so it only bounces.
      - targets: {minion: minion}
        spell: [bounce: $minion]

  - name: Hatch an egg
    token: true
    cost: 0
    types: spell
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "20215", rarity: basic}]
    abilities:
      - targets: {egg: egg with Incubating}
        spell: [hatch: $egg]

  - name: Mana Spring
    token: true
    cost: 0
    types: tile
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "40001", rarity: token}]
    abilities:
      - when: stepped_on
        do:
          - gain_mana: {player: (unit at self).controller, amount: 1}
          - move: {what: self, to: graveyard}
        text: When a unit stands here, its player gains 1 mana this turn and this tile is used up.

  - name: Riddle
    token: true
    cost: 2
    types: spell
    tags: {faction: Neutral}
    printings: [{set: core, set_name: Core Set, number: "20224", rarity: basic}]
    abilities:
      - forbid: replaces
        zones: hand
        text: While this is in your hand, you cannot replace.
      - spell: [conjure: {card: Riddle, player: opponent}]
