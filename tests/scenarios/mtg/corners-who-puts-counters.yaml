# Who puts counters, where it is not the controller of the ability. The expected results are model-labelled.

- name: "702.104a: The opponent puts the counters of a tribute"
  game: mtg
  strict: true
  cards:
    - {name: Trial Tyrant, types: [enchantment], cost: '{0}', text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Tribute 4"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: tyrant, owner: p1, zone: battlefield, card: Trial Tyrant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  choices: [{player: p2, accept: true}]
  expect: {objects: [{id: bear, stats: {power: 4}}]}

- name: "702.104a: The creature's controller does not put them"
  game: mtg
  strict: true
  cards:
    - {name: Trial Tyrant, types: [enchantment], cost: '{0}', text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Tribute 4"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: tyrant, owner: p2, zone: battlefield, card: Trial Tyrant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  choices: [{player: p2, accept: true}]
  expect: {objects: [{id: bear, stats: {power: 6}}]}

- name: "A tribute triggers for the player who pays it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Patron, types: [enchantment], cost: '{0}', text: "Whenever you put one or more +1/+1 counters on a creature, you gain 1 life."}
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Tribute 4"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: patron, owner: p2, zone: battlefield, card: Trial Patron}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  choices: [{player: p2, accept: true}]
  expect: {players: [{id: p2, resources: {life: 21}}]}

- name: "Later counters on a creature with tribute are put by whoever puts them"
  game: mtg
  strict: true
  cards:
    - {name: Trial Tyrant, types: [enchantment], cost: '{0}', text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Tribute 4"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put two +1/+1 counters on target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: tyrant, owner: p1, zone: battlefield, card: Trial Tyrant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: bear}}, {play: {object: spell, targets: [bear]}}]
  choices: [{player: p2, accept: true}]
  expect: {objects: [{id: bear, stats: {power: 6}}]}

- name: "A stolen creature that explores gets counters from its new controller"
  game: mtg
  strict: true
  cards:
    - {name: Trial Tyrant, types: [enchantment], cost: '{0}', text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "When this creature enters, it explores."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: tyrant, owner: p1, zone: battlefield, card: Trial Tyrant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p2, zone: hand, card: Trial Spell}
      - {owner: p2, zone: library, card: Trial Spell}
  actions: [{play: {object: bear, hold: true}}, {resolve: {}}, {play: {object: spell, targets: [bear]}}]
  choices: [{player: p2, accept: false}]
  expect: {objects: [{id: bear, stats: {power: 2}}]}

- name: "A stolen creature that connives gets counters from its new controller"
  game: mtg
  strict: true
  cards:
    - {name: Trial Tyrant, types: [enchantment], cost: '{0}', text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "When this creature enters, it connives."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: tyrant, owner: p1, zone: battlefield, card: Trial Tyrant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p2, zone: hand, card: Trial Spell}
      - {owner: p2, zone: library, card: Trial Spell}
  actions: [{play: {object: bear, hold: true}}, {resolve: {}}, {play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: 2}}]}

- name: "A stolen creature that endures gets counters from its new controller"
  game: mtg
  strict: true
  cards:
    - {name: Trial Tyrant, types: [enchantment], cost: '{0}', text: "If an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down."}
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "When this creature enters, it endures 1."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: tyrant, owner: p1, zone: battlefield, card: Trial Tyrant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p2, zone: hand, card: Trial Spell}
      - {owner: p2, zone: library, card: Trial Spell}
  actions: [{play: {object: bear, hold: true}}, {resolve: {}}, {play: {object: spell, targets: [bear]}}]
  choices: [{player: p2, accept: true}]
  expect: {objects: [{id: bear, stats: {power: 2}}]}

- name: "An offer to put counters is a gap, and puts none"
  game: mtg
  cards:
    - {name: Trial Bear, types: [creature], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Vigilance"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put a +1/+1 counter on each creature you control. Each opponent may put a +1/+1 counter on each creature they control. For each opponent who does, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p2, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  choices: [{player: p2, accept: true}]
  expect: {objects: [{id: bear, stats: {power: 2}}]}
