# Spells, artifacts and tiles. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Auryn Nexus and Greater Fortitude add up
  game: duelyst
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - {id: golem, card: Skyrock Golem, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: nexus, card: Auryn Nexus, owner: p1, zone: hand}
      - {id: buff, card: Greater Fortitude, owner: p1, zone: hand}
  actions:
    - play: {object: nexus, targets: [golem]}
    - play: {object: buff, targets: [golem]}
  expect:
    objects: [{id: golem, stats: {attack: 5, health: 7}}]

- name: The Bloodbound Tempest and Phoenix Fire get no discount from Manaforger
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: forger, card: Manaforger, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: storm, card: Tempest (Bloodbound), owner: p1, zone: hand}
      - {id: fire, card: Phoenix Fire (Bloodbound), owner: p1, zone: hand}
  actions:
    - play: {object: storm}
    - play: {object: fire, targets: [g2]}
  expect:
    objects: [{id: g1, stats: {health: 23}}, {id: g2, stats: {health: 20}}, {id: forger, stats: {health: 1}}]
    players: [{id: p1, resources: {mana: 5}}]

- name: Kage Lightning deals 5 to an enemy minion
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Hailstone Golem, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {id: bolt, card: Kage Lightning, owner: p1, zone: hand}
  actions:
    - play: {object: bolt, targets: [golem]}
  expect:
    objects: [{id: golem, stats: {health: 1}}]

- name: Kiyomori, Tanahashi and Kotetsu set up a backstab, and Murasame draws late
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 9}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 9}
      - {id: golem, card: Hailstone Golem, owner: p2, zone: board, position: {x: 2, y: 1}}
      - {id: a, card: Kiyomori, owner: p1, zone: hand}
      - {id: b, card: Tanahashi, owner: p1, zone: hand}
      - {id: c, card: Kotetsu, owner: p1, zone: hand}
      - {id: d, card: Murasame, owner: p1, zone: hand}
  actions:
    - play: {object: a}
    - move: {object: g1, position: {x: 3, y: 2}}
    - play: {object: b, targets: [golem]}
    - play: {object: c, targets: [g1]}
    - attack: {attacker: g1, target: golem}
    - play: {object: d}
    - endTurn: {}
  choices: [{player: p1, position: {x: 2, y: 2}}]
  expect:
    objects: [{id: golem, position: {x: 2, y: 2}, stats: {health: 2}}, {id: g1, stats: {health: 25}, lacks: [Backstab]}]
    counts: [{player: p1, zone: hand, count: 2}]

- name: A Spellsword cannot be replaced
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: flurry, card: Petal Flurry, owner: p1, zone: hand}
      - {card: Skyrock Golem, owner: p1, zone: deck}
  actions:
    - play: {object: flurry}
    - replace: {object: '#2'}
  expect:
    status: REJECTED
    counts: [{player: p1, zone: hand, count: 1}]

- name: Rasha's Curse's follow-up works as a card of its own
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: staff, card: Staff Of Y'Kir, owner: p2, zone: artifacts}
      - {id: curse, card: Rasha's Curse (follow-up), owner: p1, zone: hand}
  actions:
    - play: {object: curse, position: {x: 7, y: 1}}
  expect:
    objects: [{id: staff, zone: graveyard}]
    counts: [{player: p1, zone: board, card: Wind Dervish, position: {x: 7, y: 1}, count: 1}]

- name: Shadow Nova feeds Abyssal Juggernaut, and a dispel clears a tile
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: juggernaut, card: Abyssal Juggernaut, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: golem, card: Hailstone Golem, owner: p2, zone: board, position: {x: 5, y: 2}}
      - {card: Shadow Creep, owner: p2, zone: board, position: {x: 4, y: 1}}
      - {id: nova, card: Shadow Nova, owner: p1, zone: hand}
      - {id: cold, card: Chromatic Cold, owner: p1, zone: hand}
  actions:
    - play: {object: nova, position: {x: 4, y: 1}}
    - play: {object: cold, position: {x: 4, y: 2}}
    - endTurn: {}
  expect:
    objects: [{id: juggernaut, stats: {attack: 6, health: 6}}, {id: golem, stats: {health: 5}}]
    counts:
      - {player: p1, zone: board, card: Shadow Creep, count: 3}
      - {player: p2, zone: board, card: Shadow Creep, count: 0}

- name: Malice trades a minion and 2 health for a Husk
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Skyrock Golem, owner: p1, zone: board, position: {x: 4, y: 2}}
      - {id: malice, card: Malice, owner: p1, zone: hand}
  actions:
    - play: {object: malice, targets: [golem]}
  choices: [{player: p1, position: {x: 5, y: 2}}]
  expect:
    objects: [{id: golem, zone: graveyard}, {id: g1, stats: {health: 23}}]
    counts: [{player: p1, zone: board, card: Husk, position: {x: 5, y: 2}, stats: {attack: 4, health: 4}, count: 1}]

- name: Malice asks for the Husk's space
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Skyrock Golem, owner: p1, zone: board, position: {x: 4, y: 2}}
      - {id: malice, card: Malice, owner: p1, zone: hand}
  actions:
    - play: {object: malice, targets: [golem]}
  expect: {status: AWAITING_CHOICE, awaitingPlayer: p1}

- name: The awesome Bloodbound spells
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Skyrock Golem, owner: p1, zone: board, position: {x: 5, y: 3}}
      - {card: Shadow Creep, owner: p1, zone: board, position: {x: 3, y: 0}}
      - {id: a, card: Shadowspawn (Awesome), owner: p1, zone: hand}
      - {id: b, card: Abyssal Scar (Awesome), owner: p1, zone: hand}
      - {id: c, card: Malice (Awesome), owner: p1, zone: hand}
  actions:
    - play: {object: a}
    - play: {object: b}
    - play: {object: c, targets: [golem]}
  expect:
    counts:
      - {player: p1, zone: board, card: Wraithling, stats: {attack: 5, health: 5}, count: 2}
      - {player: p1, zone: board, card: Fiend, position: {x: 3, y: 0}, count: 1}
      - {player: p1, zone: board, card: Husk, count: 3}

- name: Ritual Banishing with no enemy minion still destroys the friend
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Skyrock Golem, owner: p1, zone: board, position: {x: 4, y: 2}}
      - {id: ritual, card: Ritual Banishing, owner: p1, zone: hand}
  actions:
    - play: {object: ritual, targets: [golem]}
  expect:
    objects: [{id: golem, zone: graveyard}]

- name: Flash Freeze damages and stuns
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Hailstone Golem, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {id: freeze, card: Flash Freeze, owner: p1, zone: hand}
  actions:
    - play: {object: freeze, targets: [golem]}
  expect:
    objects: [{id: golem, stats: {health: 5}, has: [Stunned]}]

- name: A hatched egg can act at once
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: silithar, card: Young Silithar, owner: p1, zone: board, position: {x: 7, y: 2}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
      - {id: hatch, card: Hatch an egg, owner: p1, zone: hand}
  actions:
    - play: {object: fire, targets: [silithar]}
    - play: {object: hatch, targets: ['#1']}
    - attack: {attacker: '#2', target: g2}
  expect:
    objects: [{id: g2, stats: {health: 23}}]
    counts: [{player: p1, zone: board, card: Chrysalis Egg, count: 0}]

- name: Metamorphosis wears off, even on a dispelled Magma
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {card: Hailstone Golem, owner: p2, zone: board, position: {x: 4, y: 2}, damage: 3}
      - {id: meta, card: Metamorphosis, owner: p1, zone: hand}
      - {id: cold, card: Sun Bloom, owner: p1, zone: hand}
  actions:
    - play: {object: meta}
    - play: {object: cold, position: {x: 4, y: 2}}
    - endTurn: {times: 2}
  expect:
    counts:
      - {player: p2, zone: board, card: Hailstone Golem, position: {x: 4, y: 2}, stats: {attack: 4, health: 6}, count: 1}
      - {player: p2, zone: board, card: Magma, count: 0}

- name: The bounce template returns a minion to hand
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Hailstone Golem, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {id: bounce, card: Bounce Minion Spawn Entity, owner: p1, zone: hand}
  actions:
    - play: {object: bounce, targets: [golem]}
  expect:
    counts: [{player: p2, zone: hand, card: Hailstone Golem, count: 1}]

- name: A Riddle stops its holder from replacing
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Riddle, owner: p1, zone: hand}
      - {id: golem, card: Skyrock Golem, owner: p1, zone: hand}
      - {card: Komodo Charger, owner: p1, zone: deck}
  actions:
    - replace: {object: golem}
  expect:
    status: REJECTED

- name: A Riddle that is cast goes to the opponent
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: riddle, card: Riddle, owner: p1, zone: hand}
  actions:
    - play: {object: riddle}
  expect:
    counts: [{player: p2, zone: hand, card: Riddle, count: 1}, {player: p1, zone: hand, count: 0}]

- name: Polarity leaves auras out of the switch
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: First Sword of Akrane, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: golem, card: Hailstone Golem, owner: p1, zone: board, position: {x: 4, y: 2}, damage: 1}
      - {id: polarity, card: Polarity, owner: p1, zone: hand}
  actions:
    - play: {object: polarity, targets: [golem]}
  expect:
    objects: [{id: golem, stats: {attack: 6, health: 4}}]

- name: Inner Focus still works on a Chakri Avatar that it has just buffed past 3 attack
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: avatar, card: Chakri Avatar, owner: p1, zone: board, position: {x: 7, y: 2}, enteredThisTurn: true, modifiers: [add: {attack: 2}]}
      - {id: focus, card: Inner Focus, owner: p1, zone: hand}
  actions:
    - play: {object: focus, targets: [avatar]}
    - attack: {attacker: avatar, target: g2}
  expect:
    objects: [{id: g2, stats: {health: 21}}]

- name: Grasp of Agony outlasts a dispel
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Skyrock Golem, owner: p2, zone: board, position: {x: 7, y: 2}}
      - {id: grasp, card: Grasp of Agony, owner: p1, zone: hand}
      - {id: bloom, card: Sun Bloom, owner: p1, zone: hand}
      - {id: strike, card: True Strike, owner: p1, zone: hand}
  actions:
    - play: {object: grasp, targets: [golem]}
    - play: {object: bloom, position: {x: 6, y: 1}}
    - play: {object: strike, targets: [golem]}
  expect:
    objects: [{id: g2, stats: {health: 22}}]

- name: Magnetize needs room in front of the general
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
      - {id: golem, card: Hailstone Golem, owner: p2, zone: board, position: {x: 6, y: 2}}
      - {id: pull, card: Magnetize, owner: p1, zone: hand}
  actions:
    - play: {object: pull, targets: [golem]}
  expect:
    status: REJECTED

- name: A wall must start near a friendly unit
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: spines, card: Blazing Spines, owner: p1, zone: hand}
  actions:
    - play: {object: spines, position: {x: 5, y: 2}}
  expect:
    status: REJECTED

- name: A spell that is not aimed at a space takes none
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: storm, card: Tempest, owner: p1, zone: hand}
  actions:
    - play: {object: storm, position: {x: 5, y: 2}}
  expect:
    status: REJECTED

- name: Adamantite Claws and Snowpiercer add up, and wear together
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: claws, card: Adamantite Claws, owner: p1, zone: hand}
      - {id: spear, card: Snowpiercer, owner: p1, zone: hand}
      - {id: golem, card: Drybone Golem, owner: p2, zone: board, position: {x: 1, y: 2}}
  actions:
    - play: {object: claws}
    - play: {object: spear}
    - attack: {attacker: g1, target: golem}
  expect:
    objects:
      - {id: golem, stats: {health: 1}}
      - {id: g1, stats: {attack: 9, health: 15}}
      - {id: claws, stats: {durability: 2}}
      - {id: spear, stats: {durability: 2}}

- name: Soul Grimwar's bonus outlasts a dispel
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Soul Grimwar, owner: p1, zone: artifacts}
      - {id: scout, card: Planar Scout, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {id: strike, card: True Strike, owner: p1, zone: hand}
      - {id: cold, card: Chromatic Cold, owner: p1, zone: hand}
  actions:
    - play: {object: strike, targets: [scout]}
    - play: {object: cold, position: {x: 0, y: 2}}
  expect:
    objects: [{id: g1, stats: {attack: 4, health: 25}}]

- name: A Mana Spring pays once, however much happens in the wave
  game: duelyst
  state:
    players: [{id: p1, resources: {mana: 2, maxMana: 2}}, {id: p2}]
    objects:
      - *g1
      - *g2
      - {id: spring, card: Mana Spring, owner: p2, zone: board, position: {x: 1, y: 2}}
      - {id: chaser, card: Gloomchaser, owner: p1, zone: hand}
  actions:
    - play: {object: chaser, position: {x: 1, y: 2}}
  expect:
    objects: [{id: spring, zone: graveyard}]
    players: [{id: p1, resources: {mana: 1, maxMana: 2}}]
