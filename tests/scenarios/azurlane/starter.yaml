# Expected results are model-labelled, from the rules in docs/azurlane.md.
- name: A ship with Rush attacks at once, a guard is outmatched, and the durability card retaliates
  game: azurlane
  state:
    players: &players [id: p1, id: p2]
    objects:
      - &flag1 {id: flag1, card: Northlight, owner: p1, zone: board, position: {x: 1, y: 1}}
      - &flag2 {id: flag2, card: Northlight, owner: p2, zone: board, position: {x: 1, y: 1}}
      - &cubes {card: Harbour Cube, owner: p1, zone: cost, copies: 3}
      - {id: petrel, card: Petrel, owner: p1, zone: hand}
      - {card: Long Horizon, owner: p1, zone: hand}
      - {id: guard, card: Sandpiper, owner: p2, zone: hand}
      - {id: screws, card: Fouled Screws, owner: p2, zone: durability, faceDown: true}
  actions:
    - play: {object: petrel, position: {x: 0, y: 0}}
    - advance: {phase: battle}
    - attack: {attacker: petrel, target: flag2}
  choices: [{player: p2, objects: [guard]}, {player: p2, accept: true}]
  expect:
    events: [{kind: PAY, amount: 2}, {kind: BLOCK, amount: 100}, {kind: DAMAGE, target: flag2, amount: 1}]
    objects:
      - {id: petrel, tapped: true, stats: {power: 300}, lacks: [BattlefieldDelay]}
      - {id: screws, zone: retreat}
      - {id: flag2, stats: {power: 500}}

- name: A counter event saves a ship
  game: azurlane
  state:
    phase: battle
    players: *players
    objects:
      - *flag1
      - *flag2
      - {id: ship, card: Sandpiper, owner: p2, zone: board, position: {x: 0, y: 0}}
      - {id: smoke, card: Smoke Curtain, owner: p2, zone: hand}
      - {id: cube, card: Harbour Cube, owner: p2, zone: cost}
  actions: [attack: {attacker: flag1, target: ship}]
  choices: [{player: p2, objects: [smoke]}, {player: p2, objects: [ship]}]
  expect:
    objects: [{id: ship, zone: board, stats: {power: 300}}, {id: smoke, zone: retreat}, {id: cube, tapped: true}]

- name: The guard step waits for the defender
  game: azurlane
  state:
    phase: battle
    players: *players
    objects: [*flag1, *flag2, {card: Sandpiper, owner: p2, zone: hand}]
  actions: [attack: {attacker: flag1, target: flag2}]
  expect: {status: AWAITING_CHOICE, awaitingPlayer: p2}

- name: A ship barred from the back row is no guard for the flagship, which loses with no durability
  game: azurlane
  state:
    phase: battle
    players: *players
    objects: [*flag1, *flag2, {id: wall, card: Breakwater, owner: p2, zone: board, position: {x: 0, y: 0}}]
  actions: [attack: {attacker: flag1, target: flag2}]
  expect: {winner: p1, objects: [{id: wall, tapped: false, has: [LimitBattleSupport]}]}

- name: A new ship cannot attack
  game: azurlane
  state:
    phase: battle
    players: *players
    objects: [*flag1, *flag2, {id: ship, card: Sandpiper, owner: p1, zone: board, position: {x: 0, y: 0}, enteredThisTurn: true}]
  actions: [attack: {attacker: ship, target: flag2}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: Stackable power adds up, and a discard buys a cube
  game: azurlane
  state:
    players: *players
    objects:
      - *flag1
      - *flag2
      - *cubes
      - {id: pennant, card: Pennant Bearer, owner: p1, zone: board, position: {x: 2, y: 1}}
      - {id: tender, card: Coal Tender, owner: p1, zone: hand}
      - {id: spare, card: Silent Running, owner: p1, zone: hand}
      - {id: small, card: Sandpiper, owner: p1, zone: hand}
      - {id: new, card: Harbour Cube, owner: p1, zone: cubeDeck}
  actions: [play: {object: tender, position: {x: 0, y: 0}}, play: {object: small, position: {x: 1, y: 0}}]
  choices: [{player: p1, objects: [spare]}]
  expect:
    objects: [{id: pennant, stats: {power: 500}, has: [RangedAttack]}, {id: spare, zone: retreat}, {id: new, zone: cost, tapped: true}]

- name: Each duration ends at its own moment
  game: azurlane
  state:
    players: *players
    objects:
      - *flag1
      - *flag2
      - {card: Harbour Cube, owner: p1, zone: cost, copies: 4}
      - {id: stations, card: Battle Stations, owner: p1, zone: hand}
      - {id: shot, card: Ranging Shot, owner: p1, zone: hand}
      - {id: silent, card: Silent Running, owner: p1, zone: hand}
      - {id: ship, card: Breakwater, owner: p2, zone: board, position: {x: 0, y: 0}}
  actions: [play: {object: shot}, play: {object: stations}, play: {object: silent}, advance: {phase: battle}]
  choices: [{player: p1, objects: [ship]}]
  expect:
    events: [{kind: MODIFIER_EXPIRED, target: flag1}, {kind: MODIFIER_EXPIRED, target: flag2}]
    objects: [{id: ship, zone: hand}, {id: flag1, stats: {power: 600}}, {id: flag2, stats: {power: 400}}]

- name: A resting ship is destroyed by a second salvo, and readies a cube as it goes
  game: azurlane
  state:
    players: *players
    objects:
      - *flag1
      - *flag2
      - *cubes
      - {id: salvo, card: Second Salvo, owner: p1, zone: hand}
      - {id: tender, card: Coal Tender, owner: p2, zone: board, position: {x: 0, y: 0}, tapped: true}
      - {id: cube, card: Harbour Cube, owner: p2, zone: cost, tapped: true}
  actions: [play: {object: salvo}]
  expect:
    events: [{kind: DIE, target: tender}]
    objects: [{id: tender, zone: retreat}, {id: cube, tapped: false}]

- name: Set-up deals a hand and a durability pile, and the first turn gives a cube and a card
  game: azurlane
  state:
    setUp: true
    players: *players
    objects:
      - {id: flag1, card: Northlight, owner: p1, zone: deck}
      - {card: Sandpiper, owner: p1, zone: deck, copies: 20}
      - {card: Harbour Cube, owner: p1, zone: deck, copies: 10}
      - {card: Northlight, owner: p2, zone: deck}
      - {card: Sandpiper, owner: p2, zone: deck, copies: 20}
  expect:
    phase: main
    objects: [{id: flag1, zone: board, position: {x: 1, y: 1}}]
    counts:
      - {player: p1, zone: hand, count: 6}
      - {player: p1, zone: cost, count: 1}
      - {player: p2, zone: hand, count: 5}
      - {player: p2, zone: durability, count: 5}
