game: my-game

cards:
  - {name: Recruit, cost: 1, types: unit, stats: {attack: 1, health: 2}}
  - {name: Gatekeeper, cost: 3, types: unit, stats: {attack: 2, health: 5}, keywords: Guard}

  - name: Courier
    cost: 2
    types: unit
    stats: {attack: 2, health: 1}
    abilities: [{when: dies, do: [draw: 1]}]

  - name: Slinger
    cost: 3
    types: unit
    stats: {attack: 2, health: 2}
    abilities: [{when: enters, do: [damage: {to: random(enemy unit), amount: 1}]}]

  - name: Standard Bearer
    cost: 4
    types: unit
    stats: {attack: 2, health: 3}
    abilities: [static: {to: other friendly unit, add: {attack: 1}}]

  - name: Spark
    cost: 1
    types: spell
    abilities:
      - targets: {victim: unit or player}
        spell: [damage: {to: $victim, amount: 2}]

  - name: War Cry
    cost: 2
    types: spell
    abilities: [spell: [modify: {what: friendly unit, add: {attack: 2}, until: end_of_turn}]]
