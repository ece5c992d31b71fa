- name: A courier that dies draws its owner a card
  game: my-game
  state:
    players: [{id: p1, resources: {energy: 1}}, {id: p2}]
    objects:
      - {id: spark, card: Spark, owner: p1, zone: hand}
      - {id: courier, card: Courier, owner: p2, zone: field}
      - {id: recruit, card: Recruit, owner: p2, zone: deck}
  actions:
    - play: {object: spark, targets: [courier]}
  expect:
    objects: [{id: courier, zone: discard}, {id: recruit, zone: hand}]

- name: A guard must be attacked first
  game: my-game
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: recruit, card: Recruit, owner: p1, zone: field}
      - {card: Gatekeeper, owner: p2, zone: field}
  actions:
    - attack: {attacker: recruit, target: p2}
  expect: {status: REJECTED}
