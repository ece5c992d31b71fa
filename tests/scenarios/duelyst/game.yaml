# Set-up and Bloodbound spells. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Set-up places the generals and springs, deals five cards each and lets each player replace two
  game: duelyst
  state:
    setUp: true
    players: [id: p1, id: p2]
    objects:
      - {id: g1, card: Argeon Highmayne, owner: p1, zone: deck}
      - {id: g2, card: Kaleos Xaan, owner: p2, zone: deck}
      - {card: Komodo Charger, owner: p1, zone: deck, copies: 39}
      - {card: Komodo Charger, owner: p2, zone: deck, copies: 39}
  actions:
    - move: {object: g1, position: {x: 2, y: 2}}
  choices: [{player: p1, objects: []}, {player: p2, objects: []}]
  expect:
    objects: [{id: g1, position: {x: 2, y: 2}}, {id: g2, position: {x: 8, y: 2}}]
    players: [{id: p1, resources: {mana: 2, maxMana: 2}}, {id: p2, resources: {mana: 3, maxMana: 3}}]
    counts:
      - {player: p1, zone: hand, count: 5}
      - {player: p2, zone: hand, count: 5}
      - {player: p1, zone: deck, count: 34}
      - {player: p1, zone: board, card: Mana Spring, count: 3}

- name: A Bloodbound spell is not ready on turn 7
  game: duelyst
  state:
    activePlayer: p2
    turn: 6
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 9}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 9}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 1, y: 1}}
  actions:
    - endTurn: {}
  expect:
    counts: [{player: p1, zone: bloodbound, count: 0}]

- name: A Bloodbound spell that waits is not doubled, and counts as a spell when cast
  game: duelyst
  state:
    activePlayer: p2
    turn: 12
    players: *players
    objects:
      - {id: g1, card: Vaath the Immortal, owner: p1, zone: board, position: {x: 0, y: 2}}
      - *g2
      - *deck1
      - *deck2
      - {id: avatar, card: Chakri Avatar, owner: p1, zone: board, position: {x: 1, y: 1}}
  actions:
    - endTurn: {times: 3}
    - play: {object: '#19'}
  expect:
    objects: [{id: g1, stats: {attack: 3, health: 25}}, {id: avatar, stats: {attack: 2, health: 3}}]
    counts: [{player: p1, zone: bloodbound, count: 0}, {player: p2, zone: bloodbound, count: 1}]

- name: Grandmaster Variax changes the spell that is ready and those to come
  game: duelyst
  state:
    activePlayer: p2
    turn: 12
    players: *players
    objects:
      - {id: g1, card: Cassyva Soulreaper, owner: p1, zone: board, position: {x: 0, y: 2}}
      - *g2
      - *deck1
      - *deck2
      - {id: variax, card: Grandmaster Variax, owner: p1, zone: hand}
  actions:
    - endTurn: {}
    - play: {object: variax, position: {x: 1, y: 1}}
    - endTurn: {times: 2}
    - play: {object: '#19'}
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Abyssal Scar (Awesome), count: 1}
      - {player: p1, zone: graveyard, card: Abyssal Scar (Awesome), count: 1}

- name: Grandmaster Z'ir inherits the Bloodbound spell but not the artifacts
  game: duelyst
  state:
    turn: 7
    players: *players
    objects:
      - {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 24}
      - *g2
      - *deck1
      - *deck2
      - {id: zir, card: Grandmaster Z'ir, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: bracers, card: Sunstone Bracers, owner: p1, zone: artifacts}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions:
    - play: {object: fire, targets: [g1]}
    - endTurn: {times: 2}
  expect:
    objects: [{id: bracers, zone: graveyard}, {id: zir, stats: {attack: 5, health: 12}}]
    counts: [{player: p1, zone: bloodbound, card: Roar, count: 1}]

- name: When Grandmaster Z'ir falls in turn, the game is lost
  game: duelyst
  state:
    players: *players
    objects:
      - {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 24}
      - *g2
      - {id: zir, card: Grandmaster Z'ir, owner: p1, zone: board, position: {x: 1, y: 1}, damage: 10}
      - {id: a, card: Phoenix Fire, owner: p1, zone: hand}
      - {id: b, card: Phoenix Fire, owner: p1, zone: hand}
  actions:
    - play: {object: a, targets: [g1]}
    - play: {object: b, targets: [zir]}
  expect:
    winner: p2

- name: Argeon Highmayne and Zir'An Sunforge ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Zir'An Sunforge, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Roar, count: 1}
      - {player: p2, zone: bloodbound, card: Afterglow, count: 1}

- name: Brome Warcrest and Kaleos Xaan ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Brome Warcrest, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Conscript, count: 1}
      - {player: p2, zone: bloodbound, card: Blink, count: 1}

- name: Reva Eventide and Shidai Stormblossom ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Reva Eventide, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Shidai Stormblossom, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Arcane Heart, count: 1}
      - {player: p2, zone: bloodbound, card: Petal Flurry, count: 1}

- name: Zirix Starstrider and Scioness Sajj ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Zirix Starstrider, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Scioness Sajj, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Iron Shroud, count: 1}
      - {player: p2, zone: bloodbound, card: Psionic Strike, count: 1}

- name: Ciphyron Ascendant and Lilithe Blightchaser ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Ciphyron Ascendant, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Lilithe Blightchaser, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Descension, count: 1}
      - {player: p2, zone: bloodbound, card: Shadowspawn, count: 1}

- name: Cassyva Soulreaper and Maehv Skinsolder ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Cassyva Soulreaper, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Maehv Skinsolder, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Abyssal Scar, count: 1}
      - {player: p2, zone: bloodbound, card: Malice, count: 1}

- name: Vaath the Immortal and Starhorn the Seeker ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Vaath the Immortal, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Starhorn the Seeker, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Overload, count: 1}
      - {player: p2, zone: bloodbound, card: Seeking Eye, count: 1}

- name: Ragnora the Relentless and Faie Bloodwing ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Ragnora the Relentless, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Faie Bloodwing, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Propagate Rage, count: 1}
      - {player: p2, zone: bloodbound, card: Warbird, count: 1}

- name: Kara Winterblade and Ilena Cryobyte ready their spells on turns 5 and 6
  game: duelyst
  state:
    activePlayer: p2
    turn: 4
    players: *players
    objects:
      - {id: g1, card: Kara Winterblade, owner: p1, zone: board, position: {x: 0, y: 2}}
      - {id: g2, card: Ilena Cryobyte, owner: p2, zone: board, position: {x: 8, y: 2}}
      - *deck1
      - *deck2
  actions:
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p1, zone: bloodbound, card: Kinetic Surge, count: 1}
      - {player: p2, zone: bloodbound, card: Crystallize, count: 1}

- name: A transformed minion may act if Rush let the old one
  game: duelyst
  state:
    players: *players
    objects:
      - &argeon {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}}
      - &kaleos {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 2, y: 2}}
      - {id: minion, card: Saberspine Tiger, owner: p1, zone: hand}
      - {id: heart, card: Ironcliffe Heart, owner: p1, zone: hand}
  actions: &transform_and_attack
    - play: {object: minion, position: {x: 1, y: 2}}
    - play: {object: heart, targets: [minion]}
    - attack: {attacker: "#1", target: g2}
  expect:
    objects: [{id: g2, damage: 3}]

- name: A transformed minion rests if the old one had to
  game: duelyst
  state:
    players: *players
    objects:
      - *argeon
      - *kaleos
      - {id: minion, card: Komodo Charger, owner: p1, zone: hand}
      - {id: heart, card: Ironcliffe Heart, owner: p1, zone: hand}
  actions: *transform_and_attack
  expect: {status: REJECTED, rejectedAction: 2}

- name: Nothing is played once the turn has ended and its card is drawn
  game: duelyst
  state:
    players: *players
    objects:
      - *argeon
      - *kaleos
      - {id: minion, card: Komodo Charger, owner: p1, zone: deck}
  actions:
    - advance: {phase: end}
    - play: {object: minion, position: {x: 1, y: 2}}
  expect: {status: REJECTED, rejectedAction: 1}
