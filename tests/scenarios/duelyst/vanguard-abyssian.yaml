# Immortal Vanguard, Abyssian. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Void Relic drains on attacking a minion
  game: duelyst
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 10}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - {id: a, card: Reliquarian, owner: p1, zone: hand}
      - {id: b, card: Gloomchaser, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {id: x, card: Swamp Entangler, owner: p2, zone: board, position: {x: 1, y: 3}}
      - {id: card, card: Void Relic, owner: p1, zone: hand}
  actions: [play: {object: a, position: {x: 1, y: 1}, targets: [b]}, attack: {attacker: g1, target: x}]
  expect: {objects: [{id: g2, damage: 2}, {id: g1, damage: 8}]}

- name: Stygian Observer buffs the hand
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Stygian Observer, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: a, card: Wraithling, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
      - {id: pup, card: Komodo Charger, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [a]}]
  expect: {objects: [{id: pup, stats: {attack: 3, health: 5}}]}

- name: Cacophynos takes a neighbour with it
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Cacophynos, owner: p1, zone: board, position: {x: 1, y: 1}, damage: 2}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [card]}]
  expect: {objects: [{id: foe, zone: graveyard}]}

- name: Void Talon keeps the attack that it gained in hand
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 8}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 8}
      - {id: a, card: Wraithling, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {id: card, card: Void Talon, owner: p1, zone: hand}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
      - {card: Stygian Observer, owner: p1, zone: board, position: {x: 4, y: 4}}
  actions: [play: {object: fire, targets: [a]}, play: {object: card, position: {x: 1, y: 1}}, endTurn: {times: 2}]
  expect: {objects: [{id: card, stats: {attack: 8, health: 3}}]}

- name: Nightmare Operant leaves MECHAZ0R in the deck
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Nightmare Operant, owner: p1, zone: board, position: {x: 1, y: 1}, damage: 1}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: fire, targets: [card]}]
  expect: {counts: [{player: p1, zone: deck, card: MECHAZ0R!, count: 1}]}

- name: Moonrider summons a Fiend
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Moonrider, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: bbs, card: Overload, owner: p1, zone: hand}
  actions: [play: {object: bbs}]
  expect: {counts: [{player: p1, zone: board, card: Fiend, count: 1}]}

- name: Gate to the Undervault survives a sweep, and answers a death
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: a, card: Plasma Storm, owner: p1, zone: hand}
      - {id: card, card: Gate to the Undervault, owner: p1, zone: hand}
      - {card: Wraithling, owner: p1, zone: board, position: {x: 3, y: 3}}
  actions: [play: {object: card, position: {x: 1, y: 1}}, endTurn: {times: 6}, play: {object: a}]
  expect: {counts: [{player: p1, zone: board, count: 3}], objects: [{id: card, zone: board}]}

- name: Infest spreads
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}, damage: 8}
      - {id: a, card: Komodo Charger, owner: p2, zone: board, position: {x: 3, y: 3}}
      - {id: x, card: Phoenix Fire, owner: p1, zone: hand}
      - {id: card, card: Infest, owner: p1, zone: hand}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: card, targets: [foe]}, play: {object: fire, targets: [foe]}, play: {object: x, targets: [a]}]
  expect: {objects: [{id: g2, damage: 4}]}

- name: Betrayal turns guards on their general
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: a, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 7, y: 2}}
      - {id: card, card: Betrayal, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
  actions: [play: {object: card}]
  expect: {objects: [{id: g2, damage: 4}, {id: a, damage: 2}, {id: foe, damage: 0}]}

- name: Deathmark kills after an attack
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Deathmark, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card, targets: [foe]}, attack: {attacker: friend, target: foe}]
  expect: {objects: [{id: foe, zone: graveyard}, {id: friend, damage: 4}]}

- name: Vellumscry trades a minion for cards
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Vellumscry, owner: p1, zone: hand}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card, targets: [friend]}]
  expect: {counts: [{player: p1, zone: hand, count: 3}], objects: [{id: friend, zone: graveyard}]}

- name: Horrific Visage lasts through the enemy's turn
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Horrific Visage, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
  actions: [play: {object: card}, endTurn: {times: 1}]
  expect: {objects: [{id: foe, stats: {attack: 0, health: 9}}]}

- name: Abhorrent Unbirth fuses friends
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}, damage: 2}
      - {id: card, card: Abhorrent Unbirth, owner: p1, zone: hand}
      - {card: Vale Hunter, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {card: Earth Walker, owner: p1, zone: board, position: {x: 3, y: 4}}
  actions: [play: {object: card, position: {x: 1, y: 1}}, endTurn: {times: 2}]
  expect:
    counts:
      - {player: p1, zone: board, card: Abomination, position: {x: 1, y: 1}, stats: {attack: 10, health: 14}, count: 1}
      - {player: p1, zone: board, count: 2}

- name: Furor Chakram arms minions
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Furor Chakram, owner: p1, zone: hand}
      - {id: friend, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
  actions: [play: {object: card}]
  expect: {objects: [{id: friend, stats: {attack: 6, health: 9}, has: [Frenzy]}]}

- name: A buff for every minion misses one that is Invulnerable
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: War Surge, owner: p1, zone: hand}
      - {id: gate, card: Gate to the Undervault, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {id: friend, card: Wraithling, owner: p1, zone: board, position: {x: 3, y: 1}}
  actions: [play: {object: card}]
  expect:
    objects: [{id: gate, stats: {attack: 0}}, {id: friend, stats: {attack: 2}}]
