game: duelyst

cards:
  - name: Chrysalis Egg
    token: true
    cost: 0
    types: minion
    stats: {attack: 0, health: 1, speed: 0}
    tags: {faction: Magmar}
    printings: [{set: core, set_name: Core Set, number: "411", rarity: token}]

  - name: Magma
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Magmar}
    printings: [{set: core, set_name: Core Set, number: "416", rarity: token}]

  - name: Ripper
    token: true
    cost: 1
    types: minion
    stats: {attack: 3, health: 1}
    tags: {faction: Magmar}
    printings: [{set: core, set_name: Core Set, number: "442", rarity: token}]
    keywords: [Rebirth, Celerity]

  - name: Overload
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Magmar}
    printings: [{set: core, set_name: Core Set, number: "20182", rarity: basic}]
    abilities:
      - spell: [buff: {to: your general, attack: 1}]

  - name: Propagate Rage
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Magmar}
    printings: [{set: core, set_name: Core Set, number: "20305", rarity: basic}]
    abilities:
      - targets: {spot: empty space near (your general)}
        spell: [lay_egg: {card: Ripper, at: $spot}]

  - name: Seeking Eye
    token: true
    cost: 1
    types: spell
    subtypes: Bloodbound
    tags: {faction: Magmar}
    printings: [{set: core, set_name: Core Set, number: "20183", rarity: basic}]
    abilities:
      - spell: [draw: {player: both_players}]
