# Immortal Vanguard, Songhai. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Suzumebachi keeps its attack through the enemy's turn
  game: duelyst
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 10}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 8}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 8}
      - {id: card, card: Suzumebachi, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [g2]}, endTurn: {times: 1}]
  expect: {objects: [{id: card, stats: {attack: 2, health: 4}}]}

- name: Second-sword Sarugi cheapens spells
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Second-sword Sarugi, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [g2]}]
  expect: {players: [{id: p1, resources: {mana: 9}}]}

- name: Manakite Drifter gives mana when built
  game: duelyst
  state:
    players: *players
    objects: [*g1, *g2, *deck1, *deck2, {id: card, card: Manakite Drifter, owner: p1, zone: hand}]
  actions: [play: {object: card, position: {x: 1, y: 1}}, endTurn: {times: 4}]
  expect: {players: [{id: p1, resources: {mana: 11}}], objects: [{id: card, stats: {attack: 5, health: 5}}]}

- name: Penumbraxx rebuilds after a backstab
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Penumbraxx, owner: p1, zone: board, position: {x: 3, y: 2}}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
  actions: [attack: {attacker: card, target: foe}]
  expect:
    counts: [{player: p1, zone: board, card: Building (153), position: {x: 3, y: 2}, count: 1}]
    objects: [{id: foe, damage: 6}]

- name: Penumbraxx is back a turn after a backstab
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Penumbraxx, owner: p1, zone: board, position: {x: 3, y: 2}}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
  actions: [attack: {attacker: card, target: foe}, endTurn: {times: 2}]
  expect:
    counts: [{player: p1, zone: board, card: Penumbraxx, position: {x: 3, y: 2}, stats: {attack: 4, health: 1}, count: 1}]

- name: Wildfire Tenketsu makes Eight Gates
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Wildfire Tenketsu, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: bbs, card: Overload, owner: p1, zone: hand}
  actions: [play: {object: bbs}]
  expect: {counts: [{player: p1, zone: hand, card: Eight Gates, count: 1}]}

- name: Dusk Rigger makes a Progression
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Dusk Rigger, owner: p1, zone: board, position: {x: 3, y: 2}}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
  actions: [attack: {attacker: card, target: foe}]
  expect: {counts: [{player: p1, zone: hand, card: MECHAZ0R Progression, count: 1}]}

- name: MECHAZ0R Progression completes the build
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: a, card: MECHAZ0R Progression, owner: p1, zone: hand}
      - {id: b, card: MECHAZ0R Progression, owner: p1, zone: hand}
      - {id: d, card: MECHAZ0R Progression, owner: p1, zone: hand}
      - {id: h, card: MECHAZ0R Progression, owner: p1, zone: hand}
      - {id: card, card: MECHAZ0R Progression, owner: p1, zone: hand}
  actions: [play: {object: a}, play: {object: b}, play: {object: d}, play: {object: h}, play: {object: card}]
  choices: [{player: p1, position: {x: 4, y: 4}}]
  expect: {counts: [{player: p1, zone: board, card: MECHAZ0R!, position: {x: 4, y: 4}, count: 1}]}

- name: Thunderbomb splashes
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: a, card: Komodo Charger, owner: p2, zone: board, position: {x: 3, y: 3}}
      - {id: card, card: Thunderbomb, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card, targets: [foe]}]
  expect: {objects: [{id: foe, damage: 3}, {id: a, damage: 1}, {id: friend, damage: 0}]}

- name: Assassination Protocol frees a new minion to attack minions
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Assassination Protocol, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
      - {id: pup, card: Komodo Charger, owner: p1, zone: hand}
  actions:
    - play: {object: pup, position: {x: 1, y: 1}}
    - play: {object: card, targets: [pup]}
    - attack: {attacker: pup, target: foe}
  expect: {objects: [{id: foe, damage: 1}]}

- name: Assassination Protocol does not let it attack a general
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 2, y: 1}}
      - {id: card, card: Assassination Protocol, owner: p1, zone: hand}
      - {id: pup, card: Komodo Charger, owner: p1, zone: hand}
  actions:
    - play: {object: pup, position: {x: 1, y: 1}}
    - play: {object: card, targets: [pup]}
    - attack: {attacker: pup, target: g2}
  expect: {status: REJECTED, rejectedAction: 2}

- name: Assassination Protocol takes a minion that is not exhausted, and dispel leaves its ban
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 2, y: 1}}
      - {id: card, card: Assassination Protocol, owner: p1, zone: hand}
      - {id: bloom, card: Sun Bloom, owner: p1, zone: hand}
      - {id: pup, card: Komodo Charger, owner: p1, zone: board, position: {x: 1, y: 1}}
  actions:
    - play: {object: card, targets: [pup]}
    - play: {object: bloom, position: {x: 0, y: 0}}
    - attack: {attacker: pup, target: g2}
  expect: {status: REJECTED, rejectedAction: 2}

- name: Seeker Squad fills the diagonals
  game: duelyst
  state:
    players: *players
    objects:
      - *g2
      - {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 3, y: 2}}
      - {id: card, card: Seeker Squad, owner: p1, zone: hand}
  actions: [play: {object: card}]
  expect:
    counts:
      - {player: p1, zone: board, card: Heartseeker, count: 4}
      - {player: p1, zone: board, card: Heartseeker, position: {x: 2, y: 1}, count: 1}

- name: Bamboozle makes a Panddo
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: a, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: card, card: Bamboozle, owner: p1, zone: hand}
  actions: [play: {object: card, targets: [a]}]
  expect: {counts: [{player: p2, zone: board, card: Panddo, position: {x: 1, y: 1}, count: 1}]}

- name: Bamboozle destroys a Panddo and fills the hand
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: a, card: Panddo, owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: card, card: Bamboozle, owner: p1, zone: hand}
  actions: [play: {object: card, targets: [a]}]
  expect: {counts: [{player: p1, zone: hand, count: 6}], objects: [{id: a, zone: graveyard}]}

- name: Substitution swaps with the general
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Substitution, owner: p1, zone: hand}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card, targets: [friend]}]
  expect: {objects: [{id: friend, position: {x: 0, y: 2}}, {id: g1, position: {x: 1, y: 2}}]}

- name: Mass Flight lasts a turn
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Mass Flight, owner: p1, zone: hand}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card}, move: {object: friend, position: {x: 7, y: 0}}, endTurn: {times: 1}]
  expect: {objects: [{id: friend, position: {x: 7, y: 0}, lacks: [Flying]}]}

- name: Ornate Hiogi draws for a spell
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Ornate Hiogi, owner: p1, zone: artifacts}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [g2]}]
  expect: {counts: [{player: p1, zone: hand, count: 1}]}

- name: Blazing Relic strikes again
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - {id: a, card: Reliquarian, owner: p1, zone: hand}
      - {id: b, card: Kaido Assassin, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 1, y: 3}}
      - {id: card, card: Blazing Relic, owner: p1, zone: hand}
  actions: [play: {object: a, position: {x: 1, y: 1}, targets: [b]}, attack: {attacker: g1, target: g2}]
  expect: {objects: [{id: g2, damage: 6}]}
