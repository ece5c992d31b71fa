# Bloodbound Ancients, Magmar. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Drogon doubles the general's attack after the spell
  game: duelyst
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 10}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - {id: card, card: Drogon, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: bbs, card: Overload, owner: p1, zone: hand}
  actions: [play: {object: bbs}]
  expect: {objects: [{id: g1, stats: {attack: 6, health: 15}}]}

- name: Thraex arms all friends
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Thraex, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: bbs, card: Overload, owner: p1, zone: hand}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: bbs}]
  expect: {objects: [{id: card, stats: {attack: 3, health: 4}}, {id: friend, stats: {attack: 5, health: 9}}]}

- name: Rancour gains what the general takes
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Rancour, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [g1]}]
  expect: {objects: [{id: card, stats: {attack: 4, health: 3}}]}

- name: Valknu's Seal hatches a copy of the general
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 8}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 8}
      - {id: card, card: Valknu's Seal, owner: p1, zone: hand}
      - {card: Sunstone Bracers, owner: p1, zone: artifacts}
  actions: [play: {object: card, position: {x: 1, y: 1}}, endTurn: {times: 2}]
  expect: {counts: [{player: p1, zone: board, card: Spirit of Valknu, stats: {attack: 3, health: 15}, count: 1}]}

- name: Spirit of Valknu copies the general when played
  game: duelyst
  state:
    players: *players
    objects: [*g1, *g2, {id: card, card: Spirit of Valknu, owner: p1, zone: hand}]
  actions: [play: {object: card, position: {x: 1, y: 1}}]
  expect: {objects: [{id: card, stats: {attack: 2, health: 15}}]}

- name: Ragebinder heals with a Bond
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
      - {id: card, card: Ragebinder, owner: p1, zone: hand}
  actions: [play: {object: card, position: {x: 1, y: 1}}]
  expect: {objects: [{id: g1, damage: 7}]}

- name: Lavaslasher fights
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Lavaslasher, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
  actions: [play: {object: card, position: {x: 1, y: 1}, targets: [foe]}]
  expect: {objects: [{id: foe, damage: 4}, {id: card, damage: 4}]}

- name: Juggernaut lays an egg for each damage
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Juggernaut, owner: p1, zone: board, position: {x: 4, y: 2}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [card]}]
  expect: {counts: [{player: p1, zone: board, card: Chrysalis Egg, count: 3}]}

- name: Entropic Gaze burns and draws
  game: duelyst
  state:
    players: *players
    objects: [*g1, *g2, *deck1, *deck2, {id: card, card: Entropic Gaze, owner: p1, zone: hand}]
  actions: [play: {object: card}]
  expect: {counts: [{player: p1, zone: hand, count: 1}, {player: p2, zone: hand, count: 1}], objects: [{id: g2, damage: 2}]}

- name: Tectonic Spikes draws and burns
  game: duelyst
  state:
    players: *players
    objects: [*g1, *g2, *deck1, *deck2, {id: card, card: Tectonic Spikes, owner: p1, zone: hand}]
  actions: [play: {object: card}]
  expect:
    counts: [{player: p1, zone: hand, count: 3}, {player: p2, zone: hand, count: 3}]
    objects: [{id: g1, damage: 13}, {id: g2, damage: 3}]

- name: Cascading Rebirth (20258) trades up
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Cascading Rebirth (20258), owner: p1, zone: hand}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card, targets: [friend]}]
  choices: [{player: p1, position: {x: 1, y: 3}}]
  expect:
    counts: [{player: p1, zone: board, position: {x: 1, y: 3}, stats: {cost: 6}, count: 1}]
    objects: [{id: friend, zone: graveyard}]

- name: Godhammer gives Grow
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Godhammer, owner: p1, zone: artifacts}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [endTurn: {times: 2}]
  expect: {objects: [{id: friend, stats: {attack: 5, health: 10}}]}

- name: The other Cascading Rebirth summons on a space that the play names
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Cascading Rebirth, owner: p1, zone: hand}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card, targets: [friend], position: {x: 1, y: 3}}]
  expect:
    counts: [{player: p1, zone: board, position: {x: 1, y: 3}, stats: {cost: 6}, count: 1}]
