# Where a phrase looks for a card, and when. The expected results are model-labelled.

- name: A permanent card in exile is not a permanent or a suspended card
  game: mtg
  strict: true
  cards:
    - {types: [instant], cost: '{0}', text: Return target nonland permanent or suspended card to its owner's hand., name: Test c}
    - {types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', name: Test d}
  actions: [{play: {object: c, targets: [d]}}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, owner: p1, zone: hand, card: Test c}
      - {id: d, owner: p1, zone: exile, card: Test d}
  expect: {status: REJECTED, rejectedAction: 0}

- name: A permanent is a permanent or a suspended card
  game: mtg
  strict: true
  cards:
    - {types: [instant], cost: '{0}', text: Return target nonland permanent or suspended card to its owner's hand., name: Test c}
    - {types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', name: Test d}
  actions: [{play: {object: c, targets: [d]}}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, owner: p1, zone: hand, card: Test c}
      - {id: d, owner: p1, zone: battlefield, card: Test d}
  expect: {objects: [{id: d, zone: hand}]}

- name: A suspended card is a permanent or a suspended card
  game: mtg
  strict: true
  cards:
    - {types: [instant], cost: '{0}', text: Return target nonland permanent or suspended card to its owner's hand., name: Test c}
    - {types: [sorcery], cost: '{0}', text: 'Suspend 2—{U}', name: Test y}
  actions: [{play: {object: c, targets: [y]}}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, owner: p1, zone: hand, card: Test c}
      - {id: y, owner: p1, zone: exile, counters: {time: 2}, card: Test y}
  expect: {objects: [{id: y, zone: hand}]}

- name: '702.62b: Time counters do not make a card suspended'
  game: mtg
  strict: true
  cards:
    - {types: [instant], cost: '{0}', text: Remove a time counter from each permanent and each suspended card., name: Test c}
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', name: Test b}
    - {types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', name: Test d}
    - {types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: 'Suspend 3—{R}', name: Test g}
  actions: [{play: {object: c}}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, owner: p1, zone: hand, card: Test c}
      - {id: b, owner: p1, zone: battlefield, counters: {time: 3}, card: Test b}
      - {id: d, owner: p1, zone: exile, counters: {time: 3}, card: Test d}
      - {id: g, owner: p1, zone: exile, counters: {time: 3}, card: Test g}
  expect: {objects: [{id: b, counters: {time: 2}}, {id: d, counters: {time: 3}}, {id: g, counters: {time: 2}}]}

- name: A card without suspend does not pay for a suspended card
  game: mtg
  strict: true
  cards:
    - {types: [enchantment], cost: '{0}', text: 'Remove a time counter from a permanent you control or suspended card you own: You gain 1 life.', name: Test x}
    - {types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', name: Test d}
  actions: [{activate: {object: x, ability: 0}}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: x, owner: p1, zone: battlefield, card: Test x}
      - {id: d, owner: p1, zone: exile, counters: {time: 2}, card: Test d}
  expect: {status: REJECTED, rejectedAction: 0}

- name: Time travel passes by an exiled card without suspend
  game: mtg
  strict: true
  cards:
    - {types: [instant], cost: '{0}', text: Time travel., name: Test c}
    - {types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', name: Test d}
  actions: [{play: {object: c}}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, owner: p1, zone: hand, card: Test c}
      - {id: d, owner: p1, zone: exile, counters: {time: 2}, card: Test d}
  expect: {objects: [{id: d, counters: {time: 2}}]}

- name: '400.7k: A discarded card is found where madness has put it'
  game: mtg
  strict: true
  cards:
    - {types: [enchantment], cost: '{0}', text: 'Whenever you discard a card, exile that card from your graveyard.', name: Test x}
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: 'Madness {0}', name: Test b}
    - {types: [instant], cost: '{0}', text: Discard a card., name: Test c}
  actions: [{play: {object: c}}]
  choices: [{player: p1, option: 0}, {player: p1, accept: false}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: x, owner: p1, zone: battlefield, card: Test x}
      - {id: b, owner: p1, zone: hand, card: Test b}
      - {id: c, owner: p1, zone: hand, card: Test c}
  ask: [ORDER]
  expect: {objects: [{id: b, zone: exile}]}

- name: '400.7k: A card that was cast with madness is not found again'
  game: mtg
  strict: true
  cards:
    - {types: [enchantment], cost: '{0}', text: 'Whenever you discard a card, exile that card from your graveyard.', name: Test x}
    - {types: [instant], cost: '{0}', text: 'You gain 1 life.

      Madness {0}', name: Test n}
    - {types: [instant], cost: '{0}', text: Discard a card., name: Test c}
  actions: [{play: {object: c}}]
  choices: [{player: p1, option: 0}, {player: p1, accept: true}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: x, owner: p1, zone: battlefield, card: Test x}
      - {id: n, owner: p1, zone: hand, card: Test n}
      - {id: c, owner: p1, zone: hand, card: Test c}
  ask: [ORDER]
  expect: {objects: [{id: n, zone: graveyard}], players: [{id: p1, resources: {life: 21}}]}

- name: '603.10a: A creature that is the seventh card had no ability as it died'
  game: mtg
  strict: true
  cards:
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: 'As long as seven or more cards are in your graveyard, this creature has "When this creature dies, you lose 2 life."', name: Test b}
    - {types: [artifact], cost: '{0}', name: Test a}
    - {types: [instant], cost: '{0}', text: Destroy target permanent., name: Test k}
  actions: [{play: {object: k, targets: [b]}}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, owner: p1, zone: battlefield, card: Test b}
      - {id: a, owner: p1, zone: graveyard, card: Test a}
      - {owner: p1, zone: graveyard, card: Test a, copies: 5}
      - {id: k, owner: p1, zone: hand, card: Test k}
  expect: {players: [{id: p1, resources: {life: 20}}]}
