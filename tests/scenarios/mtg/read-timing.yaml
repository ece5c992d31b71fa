# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: "500.5a \"Until end of combat\" lasts through the end of combat step"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: Subject gets +2/+2 until end of combat."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: s}}, {attack: {attacker: s, target: p2}}, {advance: {step: endCombat}}]
  expect: {objects: [{id: s, stats: {power: 3, toughness: 3}}]}

- name: "500.5a \"Until end of combat\" is over in the second main phase"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: Subject gets +2/+2 until end of combat."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: s}}, {attack: {attacker: s, target: p2}}, {advance: {phase: main2}}]
  expect: {objects: [{id: s, stats: {power: 1, toughness: 1}}], players: [{id: p2, resources: {life: 17}}]}

- name: "608.2d Whoever may tap or untap chooses which"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Target opponent may tap or untap target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [{play: {object: s, targets: [p2, bear]}}]
  choices: [{player: p2, accept: true}, {player: p2, option: 0}]
  expect: {objects: [{id: bear, tapped: true}]}

- name: "608.2h A discount's X is fixed as it resolves"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [artifact], text: "{0}: Spells you cast this turn that are red cost {X} less to cast, where X is the amount of life you gained this turn."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1, resources: {R: 3}}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
      - {id: giant, card: Hill Giant, owner: p1, zone: hand}
  actions: [{activate: {ability: 0, object: s}}, {play: {object: nop}}, {play: {object: giant}}]
  expect: {status: REJECTED, rejectedAction: 2}

- name: "401.4 The owner orders cards that go on top together"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Put two target creatures on top of their owners' libraries."}
    - {name: Cantrip Sample, cost: "{0}", types: [instant], text: "Draw a card."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p2, zone: battlefield}
      - {id: cantrip, card: Cantrip Sample, owner: p2, zone: hand}
  actions: [{play: {object: s, targets: [bear, giant]}}, {play: {object: cantrip}}]
  choices: [{player: p2, objects: [giant]}]
  expect: {objects: [{id: giant, zone: hand}, {id: bear, zone: library}]}

- name: "702.6a The starter Equipment's ability is an equip ability"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Equip costs you pay cost {1} less."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: axe, card: Bonesplitter, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: axe, targets: [s]}}]
  expect: {objects: [{id: s, stats: {power: 3, toughness: 1}}]}
