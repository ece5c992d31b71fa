# Costs that go together, and choices between them. The expected results are model-labelled.

- name: 601.2b An entwined spell is cast for an alternative cost
  game: mtg
  strict: true
  cards:
    - {name: Open Hand, cost: "{0}", types: enchantment, text: "You may cast spells from your hand without paying their mana costs."}
    - {name: Twin Boon, cost: "{5}", types: sorcery, text: "Choose one —\n• You gain 1 life.\n• You gain 2 life.\nEntwine {2}"}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {card: Open Hand, owner: p1, zone: battlefield}
      - {id: boon, card: Twin Boon, owner: p1, zone: hand}
  actions:
    - act: {name: play_kicked, object: boon}
  choices: [{player: p1, option: 1}]
  expect: {players: [{id: p1, resources: {life: 23, C: 0}}]}

- name: 718.3 A spell that is cast for free may be prototyped
  game: mtg
  strict: true
  cards:
    - {name: Open Hand, cost: "{0}", types: enchantment, text: "You may cast spells from your hand without paying their mana costs."}
    - {name: Scrap Titan, cost: "{7}", types: [artifact, creature], stats: {power: 6, toughness: 6}, text: "Prototype {1}{R} — 1/1"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Open Hand, owner: p1, zone: battlefield}
      - {id: titan, card: Scrap Titan, owner: p1, zone: hand}
  actions:
    - act: {name: play_alternative, object: titan, ability: 0}
  choices: [{player: p1, option: 1}]
  expect: {objects: [{id: titan, zone: battlefield, stats: {power: 1}}]}

- name: 718.3 So may one that is cast as something resolves
  game: mtg
  strict: true
  cards:
    - {name: Scrap Titan, cost: "{7}", types: [artifact, creature], stats: {power: 6, toughness: 6}, text: "Prototype {1}{R} — 1/1"}
    - {name: Gift Crate, cost: "{0}", types: sorcery, text: "You may cast an artifact spell from your hand without paying its mana cost."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: crate, card: Gift Crate, owner: p1, zone: hand}
      - {id: titan, card: Scrap Titan, owner: p1, zone: hand}
  actions:
    - play: {object: crate}
  choices: [{player: p1, objects: [titan]}, {player: p1, option: 1}]
  expect: {objects: [{id: titan, zone: battlefield, stats: {power: 1}}]}

- name: 701.40c A manifested card may be turned up for its morph cost
  game: mtg
  strict: true
  cards:
    - {name: Masked Ox, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, text: "Megamorph {R}"}
    - {name: Summons, cost: 0, types: instant, abilities: [spell: [manifest: your card in library]]}
  state:
    players: [{id: p1, resources: {G: 1, R: 1}}, {id: p2}]
    objects:
      - {id: summons, card: Summons, owner: p1, zone: hand}
      - {id: ox, card: Masked Ox, owner: p1, zone: library}
  actions:
    - play: {object: summons}
    - act: {name: turn_face_up, object: ox}
  choices: [{player: p1, option: 1}]
  expect: {objects: [{id: ox, counters: {+1/+1: 1}}], players: [{id: p1, resources: {G: 1, R: 0}}]}

- name: 701.40c Or for its mana cost
  game: mtg
  strict: true
  cards:
    - {name: Masked Ox, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, text: "Megamorph {R}"}
    - {name: Summons, cost: 0, types: instant, abilities: [spell: [manifest: your card in library]]}
  state:
    players: [{id: p1, resources: {G: 1, R: 1}}, {id: p2}]
    objects:
      - {id: summons, card: Summons, owner: p1, zone: hand}
      - {id: ox, card: Masked Ox, owner: p1, zone: library}
  actions:
    - play: {object: summons}
    - act: {name: turn_face_up, object: ox}
  choices: [{player: p1, option: 0}]
  expect: {objects: [{id: ox, stats: {power: 2}}], players: [{id: p1, resources: {G: 0, R: 1}}]}

- name: 701.40c With mana for only one of them, nothing is asked
  game: mtg
  strict: true
  cards:
    - {name: Masked Ox, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, text: "Megamorph {R}"}
    - {name: Summons, cost: 0, types: instant, abilities: [spell: [manifest: your card in library]]}
  state:
    players: [{id: p1, resources: {R: 1}}, {id: p2}]
    objects:
      - {id: summons, card: Summons, owner: p1, zone: hand}
      - {id: ox, card: Masked Ox, owner: p1, zone: library}
  actions:
    - play: {object: summons}
    - act: {name: turn_face_up, object: ox}
  expect: {objects: [{id: ox, counters: {+1/+1: 1}}]}

- name: 701.40c With mana for neither, it stays face down
  game: mtg
  strict: true
  cards:
    - {name: Masked Ox, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, text: "Megamorph {R}"}
    - {name: Summons, cost: 0, types: instant, abilities: [spell: [manifest: your card in library]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: summons, card: Summons, owner: p1, zone: hand}
      - {id: ox, card: Masked Ox, owner: p1, zone: library}
  actions:
    - play: {object: summons}
    - act: {name: turn_face_up, object: ox}
  expect: {status: REJECTED, rejectedAction: 1}

- name: 106.12 Only a cost with the tap symbol taps a permanent for mana
  game: mtg
  strict: true
  cards:
    - {name: Grove Elder, cost: "{0}", types: creature, stats: {power: 2, toughness: 2}, text: "Tap an untapped creature you control: Add {G}."}
    - {name: Echo Root, cost: "{0}", types: enchantment, text: "Whenever you tap a permanent for mana, add {G}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: elder, card: Grove Elder, owner: p1, zone: battlefield}
      - {card: Echo Root, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: battlefield}
  actions:
    - activate: {object: elder}
    - activate: {object: forest}
  expect: {players: [{id: p1, resources: {G: 3}}]}

- name: 106.12 A granted ability with the symbol does, though its cost takes the permanent away
  game: mtg
  strict: true
  cards:
    - {name: Melt Down, cost: "{0}", types: enchantment, text: "Lands you control have \"{T}, Sacrifice this land: Add {R}.\""}
    - {name: Echo Root, cost: "{0}", types: enchantment, text: "Whenever you tap a permanent for mana, add {G}."}
    - {name: Bare Rock, types: land}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Melt Down, owner: p1, zone: battlefield}
      - {card: Echo Root, owner: p1, zone: battlefield}
      - {id: rock, card: Bare Rock, owner: p1, zone: battlefield}
  actions:
    - activate: {object: rock}
  expect: {players: [{id: p1, resources: {G: 1, R: 1}}]}
