# Keywords that the rules must keep count for. The expected results are model-labelled.

- name: "702.30a: Echo is not owed later by a creature that had no abilities in its first upkeep"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Echo {9}"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creatures lose all abilities."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: bear}}, {endTurn: {times: 2}}, {advance: {step: main}}, {play: {object: spell, targets: [enchantment]}}, {endTurn: {times: 2}}, {advance: {step: main}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "702.164c: Two toxic abilities give their poison counters at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Toxic 4"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creatures you control have toxic 4."}
    - {name: Trial Enchantment2, types: [enchantment], cost: '{0}', text: "If you would put one or more counters on a permanent or player, put that many plus one of each of those kinds of counters on that permanent or player instead."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: enchantment2, owner: p1, zone: battlefield, card: Trial Enchantment2}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: main2}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "701.40a: What was turned face up is no longer manifested"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Manifest the top card of your library."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Turn target creature face down."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {act: {name: turn_face_up, object: bear}}, {play: {object: spell2, targets: [bear]}}, {act: {name: turn_face_up, object: bear}}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "A ban on sacrifices that opponents cause stops a dungeon's room too"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Venture into the dungeon."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Venture into the dungeon."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "Venture into the dungeon."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Spells and abilities your opponents control can't cause you to sacrifice permanents."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: spell3, owner: p1, zone: hand, card: Trial Spell3}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{play: {object: spell}}, {play: {object: spell2}}, {play: {object: spell3}}]
  choices: [{player: p1, word: Trapped Entry}, {player: p1, objects: []}, {player: p1, word: Veils of Fear}]
  expect: {players: [{id: p2, resources: {life: 15}}]}
