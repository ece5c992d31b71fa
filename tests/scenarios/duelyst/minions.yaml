# Minions. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Bloodtide Priestess answers each death on either side, unless she dies in the same wave
  game: duelyst
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - {id: priestess, card: Bloodtide Priestess, owner: p1, zone: board, position: {x: 4, y: 2}}
      - {card: Bloodtide Priestess, owner: p1, zone: board, position: {x: 1, y: 0}, damage: 2}
      - {card: Planar Scout, owner: p1, zone: board, position: {x: 1, y: 4}}
      - {card: Planar Scout, owner: p2, zone: board, position: {x: 7, y: 0}}
      - {id: storm, card: Tempest, owner: p1, zone: hand}
  actions:
    - play: {object: storm}
  expect:
    objects: [{id: priestess, stats: {health: 1}}]
    counts: [{player: p1, zone: board, card: Wraithling, count: 3}]

- name: Bloodtide Priestess summons nothing when she is hemmed in
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Bloodtide Priestess, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: Hailstone Golem, owner: p1, zone: board, position: {x: 0, y: 1}}
      - {card: Hailstone Golem, owner: p1, zone: board, position: {x: 1, y: 0}}
      - {card: Hailstone Golem, owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: scout, card: Planar Scout, owner: p2, zone: board, position: {x: 7, y: 0}}
      - {id: strike, card: True Strike, owner: p1, zone: hand}
  actions:
    - play: {object: strike, targets: [scout]}
  expect:
    objects: [{id: scout, zone: graveyard}]
    counts: [{player: p1, zone: board, card: Wraithling, count: 0}, {player: p1, zone: pending, count: 0}]

- name: First Sword of Akrane adds attack to other friendly minions, new ones too
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: sword, card: First Sword of Akrane, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: old, card: Skyrock Golem, owner: p1, zone: board, position: {x: 2, y: 2}}
      - {id: foe, card: Skyrock Golem, owner: p2, zone: board, position: {x: 6, y: 2}}
      - {id: new, card: Komodo Charger, owner: p1, zone: hand}
  actions:
    - play: {object: new, position: {x: 1, y: 2}}
  expect:
    objects:
      - {id: sword, stats: {attack: 7, health: 7}}
      - {id: old, stats: {attack: 4, health: 2}}
      - {id: new, stats: {attack: 2, health: 3}}
      - {id: foe, stats: {attack: 3, health: 2}}
      - {id: g1, stats: {attack: 2, health: 25}}

- name: First Sword of Akrane's bonus goes over to the side that takes it
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: sword, card: First Sword of Akrane, owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: mine, card: Skyrock Golem, owner: p1, zone: board, position: {x: 2, y: 2}}
      - {id: foe, card: Skyrock Golem, owner: p2, zone: board, position: {x: 6, y: 2}}
      - {id: will, card: Dominate Will, owner: p1, zone: hand}
  actions:
    - play: {object: will, targets: [sword]}
  expect:
    objects: [{id: mine, stats: {attack: 4, health: 2}}, {id: foe, stats: {attack: 3, health: 2}}]

- name: Silverguard Knight has its Zeal only near its general
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: near, card: Silverguard Knight, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: far, card: Silverguard Knight, owner: p1, zone: board, position: {x: 4, y: 1}}
      - {id: crest, card: Crestfallen, owner: p1, zone: board, position: {x: 1, y: 3}}
      - {id: lost, card: Crestfallen, owner: p1, zone: board, position: {x: 4, y: 3}}
  expect:
    objects:
      - {id: near, stats: {attack: 3, health: 5}}
      - {id: far, stats: {attack: 1, health: 5}}
      - {id: crest, has: [Provoke]}
      - {id: lost, lacks: [Provoke]}

- name: Scarlet Viper flies behind the general and backstabs
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 7, y: 2}}
      - {id: viper, card: Scarlet Viper, owner: p1, zone: board, position: {x: 1, y: 1}}
  actions:
    - move: {object: viper, position: {x: 8, y: 2}}
    - attack: {attacker: viper, target: g2}
  expect:
    objects: [{id: g2, stats: {health: 19}}, {id: viper, stats: {health: 5}}]

- name: Sand Howler cannot be targeted by an enemy spell
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: howler, card: Sand Howler, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {id: strike, card: True Strike, owner: p1, zone: hand}
  actions:
    - play: {object: strike, targets: [howler]}
  expect:
    status: REJECTED

- name: Sand Howler is still reached by a gambit and by a spell with no target
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: howler, card: Sand Howler, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {id: alchemist, card: Bloodtear Alchemist, owner: p1, zone: hand}
      - {id: bolt, card: Ghost Lightning, owner: p1, zone: hand}
  actions:
    - play: {object: alchemist, targets: [howler], position: {x: 1, y: 1}}
    - play: {object: bolt}
  expect:
    objects: [{id: howler, stats: {health: 1}}]

- name: Obelysks leave each other room, and Windstorm Obelysk toughens their Dervishes
  game: duelyst
  state:
    activePlayer: p2
    turn: 6
    players: *players
    objects:
      - *g1
      - *g2
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 9}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 9}
      - {card: Ethereal Obelysk, owner: p1, zone: board, position: {x: 2, y: 0}}
      - {card: Windstorm Obelysk, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 0, y: 1}}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 2, y: 1}}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 3, y: 1}}
  actions:
    - endTurn: {}
  expect:
    counts:
      - {player: p1, zone: board, card: Wind Dervish, position: {x: 1, y: 0}, stats: {attack: 2, health: 3}, count: 1}
      - {player: p1, zone: board, card: Wind Dervish, position: {x: 3, y: 0}, stats: {attack: 2, health: 3}, count: 1}

- name: A Wind Dervish vanishes without dying, unless Dunecaster has touched it
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: kept, card: Wind Dervish, owner: p1, zone: board, position: {x: 3, y: 1}}
      - {card: Wind Dervish, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {id: watcher, card: Shadow Watcher, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: caster, card: Dunecaster, owner: p1, zone: hand}
  actions:
    - play: {object: caster, targets: [kept], position: {x: 1, y: 1}}
    - endTurn: {}
  expect:
    objects: [{id: kept, zone: board, stats: {attack: 4, health: 4}}, {id: watcher, stats: {attack: 2, health: 2}}]
    counts: [{player: p1, zone: board, card: Wind Dervish, count: 1}]

- name: A dispelled Structure still has no attack
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: obelysk, card: Ethereal Obelysk, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: cold, card: Chromatic Cold, owner: p1, zone: hand}
      - {id: buff, card: Greater Fortitude, owner: p1, zone: hand}
  actions:
    - play: {object: cold, position: {x: 1, y: 1}}
    - play: {object: buff, targets: [obelysk]}
  expect:
    objects: [{id: obelysk, stats: {attack: 0, health: 8}, lacks: [Summon Dervish]}]

- name: Kolossus and Grimrock grow
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: kolossus, card: Kolossus, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: grimrock, card: Grimrock, owner: p1, zone: board, position: {x: 1, y: 3}}
  actions:
    - endTurn: {times: 2}
  expect:
    objects: [{id: kolossus, stats: {attack: 5, health: 11}}, {id: grimrock, stats: {attack: 5, health: 6}}]

- name: Wolfraven and Crystal Cloaker gain attack on the enemy's side
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: raven, card: Wolfraven, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: cloaker, card: Crystal Cloaker, owner: p1, zone: board, position: {x: 4, y: 0}}
  actions:
    - move: {object: raven, position: {x: 6, y: 0}}
    - move: {object: cloaker, position: {x: 5, y: 0}}
  expect:
    objects: [{id: raven, stats: {attack: 4, health: 4}}, {id: cloaker, stats: {attack: 4, health: 3}}]

- name: A Bonechill wall stuns a minion that attacks it, and not a general
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: wall, card: Bonechill Barrier (Wall), owner: p2, zone: board, position: {x: 1, y: 1}, modifiers: [add: {health: 5}]}
      - {id: charger, card: Komodo Charger, owner: p1, zone: board, position: {x: 2, y: 1}}
  actions:
    - attack: {attacker: charger, target: wall}
    - attack: {attacker: g1, target: wall}
  expect:
    objects: [{id: charger, has: [Stunned]}, {id: g1, lacks: [Stunned]}]

- name: A Luminous Charge wall hurts the enemies around it when it dies, but just vanishes when dispelled
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: wall, card: Luminous Charge (Wall), owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: other, card: Luminous Charge (Wall), owner: p2, zone: board, position: {x: 1, y: 3}}
      - {id: siphon, card: Siphon Energy, owner: p1, zone: hand}
  actions:
    - play: {object: siphon, targets: [other]}
    - attack: {attacker: g1, target: wall}
  expect:
    objects: [{id: g1, stats: {health: 23}}, {id: other, zone: graveyard}]

- name: Grailmaster gains a new keyword for each summon
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: grail, card: Grailmaster, owner: p1, zone: board, position: {x: 1, y: 0}}
      - {id: swarm, card: Wraithling Swarm, owner: p1, zone: hand}
      - {id: spawn, card: Shadowspawn, owner: p1, zone: hand}
  actions:
    - play: {object: swarm, position: {x: 2, y: 0}}
    - play: {object: spawn}
  choices: [{player: p1, position: {x: 3, y: 0}}, {player: p1, position: {x: 4, y: 0}}]
  expect:
    objects: [{id: grail, has: [Frenzy, Celerity, Provoke, Flying, Ranged]}]

- name: Sun Elemental gives two other friendly minions +2 health
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: a, card: Skyrock Golem, owner: p1, zone: board, position: {x: 3, y: 1}}
      - {id: b, card: Skyrock Golem, owner: p1, zone: board, position: {x: 3, y: 3}}
      - {id: sun, card: Sun Elemental, owner: p1, zone: hand}
  actions:
    - play: {object: sun, position: {x: 1, y: 1}}
  expect:
    objects:
      - {id: a, stats: {attack: 3, health: 4}}
      - {id: b, stats: {attack: 3, health: 4}}
      - {id: sun, stats: {attack: 3, health: 3}}

- name: Envybaer throws what it damages into a free corner
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: bear, card: Envybaer, owner: p1, zone: board, position: {x: 7, y: 2}}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 0, y: 4}}
      - {card: Skyrock Golem, owner: p1, zone: board, position: {x: 8, y: 0}}
  actions:
    - attack: {attacker: bear, target: g2}
  expect:
    objects: [{id: g2, position: {x: 8, y: 4}, stats: {health: 22}}, {id: bear, stats: {health: 8}}]

- name: Elkowl gains the keywords that it lacks
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: owl, card: Elkowl, owner: p1, zone: hand, modifiers: [keywords: [Frenzy, Celerity, Provoke, Flying, Ranged, Blast]]}
  actions:
    - play: {object: owl, position: {x: 1, y: 1}}
  expect:
    objects: [{id: owl, has: [Rush, Rebirth]}]

- name: Rook comes to heal its general, and to refill the hand once however many die
  game: duelyst
  state:
    players: *players
    objects:
      - {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 9}
      - *g2
      - *deck1
      - *deck2
      - {id: rook, card: Rook, owner: p1, zone: board, position: {x: 1, y: 2}, modifiers: [keywords: [Backstab: 5, Blast, Refill: 5, Grow: 5, Infiltrate: 5]]}
      - {card: Planar Scout, owner: p2, zone: board, position: {x: 6, y: 1}}
      - {card: Planar Scout, owner: p2, zone: board, position: {x: 6, y: 3}}
      - {id: bolt, card: Ghost Lightning, owner: p1, zone: hand}
  actions:
    - play: {object: bolt}
    - endTurn: {times: 3}
  expect:
    objects: [{id: g1, stats: {health: 21}}]
    counts: [{player: p1, zone: deck, count: 2}, {player: p1, zone: hand, count: 6}]

- name: Storm Kage gives one Kage Lightning for a spell that hits many
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Storm Kage, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: storm, card: Tempest, owner: p1, zone: hand}
  actions:
    - play: {object: storm}
  expect:
    counts: [{player: p1, zone: hand, card: Kage Lightning, count: 1}]

- name: Astral Crusader keeps its bonus from the deck to the board
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: crusader, card: Astral Crusader, owner: p1, zone: hand}
      - {card: Aethermaster, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: other, card: Skyrock Golem, owner: p1, zone: deck}
  actions:
    - replace: {object: crusader}
    - replace: {object: other}
    - play: {object: crusader, position: {x: 1, y: 1}}
  expect:
    objects: [{id: crusader, stats: {attack: 10, health: 9}}]
    players: [{id: p1, resources: {mana: 5}}]

- name: Silvertongue Corsair ignores a general's attacks, but not Coldbiter
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: corsair, card: Silvertongue Corsair, owner: p2, zone: board, position: {x: 1, y: 1}}
      - {card: Coldbiter, owner: p1, zone: artifacts}
  actions:
    - attack: {attacker: g1, target: corsair}
    - endTurn: {}
  expect:
    objects: [{id: corsair, stats: {health: 1}}]

- name: Grandmaster Zendo's victim takes no orders
  game: duelyst
  state:
    activePlayer: p2
    turn: 6
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Grandmaster Zendo, owner: p1, zone: board, position: {x: 1, y: 1}}
  actions:
    - move: {object: g2, position: {x: 7, y: 2}}
  expect:
    status: REJECTED

- name: Grandmaster Zendo's victim walks up to the nearest enemy and attacks
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {card: Grandmaster Zendo, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: golem, card: Hailstone Golem, owner: p1, zone: board, position: {x: 5, y: 2}}
  actions:
    - endTurn: {}
  expect:
    objects: [{id: g2, position: {x: 6, y: 2}, stats: {health: 21}}, {id: golem, stats: {health: 4}}]
