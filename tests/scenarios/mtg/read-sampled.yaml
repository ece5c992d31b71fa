# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: "704.5z Whoever comes to control a permanent that starts engines gets a speed"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Start your engines!\n{0}: You gain life equal to your speed."}
    - {name: Steal Sample, cost: "{0}", types: [instant], text: "Gain control of target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p2, zone: battlefield}
      - {id: steal, card: Steal Sample, owner: p1, zone: hand}
  actions: [{play: {object: steal, targets: [s]}}, {activate: {ability: 0, object: s}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "701.23b A search that finds nothing is still done"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "You may search your library for a land card, exile it, then shuffle. If you do, you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: forest, card: Forest, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  choices: [{player: p1, accept: true}, {player: p1, objects: []}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "109.2 Mana for abilities of artifacts does not pay for one of a card in hand"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{T}: Add {C}{C}. Spend this mana only to cast artifact spells or activate abilities of artifacts."}
    - {name: Q Sample, cost: "{0}", types: [artifact], text: "Cycling {2}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: q, card: Q Sample, owner: p1, zone: hand}
  actions: [{activate: {ability: 0, object: s}}, {activate: {ability: 0, object: q}}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "109.2 Mana for abilities of artifacts pays for one of a permanent"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{T}: Add {C}{C}. Spend this mana only to cast artifact spells or activate abilities of artifacts."}
    - {name: Q Sample, cost: "{0}", types: [artifact], text: "{2}: You gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: q, card: Q Sample, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: s}}, {activate: {ability: 0, object: q}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "706.1 Two dice are rolled at once"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Whenever you roll one or more dice, you gain 1 life."}
    - {name: W Sample, cost: "{0}", types: [sorcery], text: "Roll two d4 and choose one result. Target opponent loses life equal to that result."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: w, card: W Sample, owner: p1, zone: hand}
  actions: [{play: {object: w, targets: [p2]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "An equip before it entered was the turn's first"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "You may pay {0} rather than pay the equip cost of the first equip ability you activate each turn."}
    - {name: Q Sample, cost: "{0}", types: [artifact], subtypes: [Equipment], text: "Equip {1}"}
  state:
    players: [{id: p1, resources: {W: 1}}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: q, card: Q Sample, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: q, targets: [bear]}}, {play: {object: s}}, {activate: {ability: 0, object: q, targets: [giant]}}]
  choices: [{player: p1, accept: true}]
  expect: {status: REJECTED, rejectedAction: 2}

- name: "Only the turn's first equip is free"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "You may pay {0} rather than pay the equip cost of the first equip ability you activate each turn."}
    - {name: Q Sample, cost: "{0}", types: [artifact], subtypes: [Equipment], text: "Equip {1}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: q, card: Q Sample, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: q, targets: [bear]}}, {activate: {ability: 0, object: q, targets: [giant]}}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "608.2d: An Aura is put onto a creature that it can enchant, if there is one"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Put target Aura card from a graveyard onto the battlefield under your control attached to a creature you control."}
    - {name: Moss Coat, cost: "{0}", types: [enchantment], subtypes: [Aura], text: "Enchant green creature you control\nEnchanted creature gets +1/+1."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: coat, card: Moss Coat, owner: p2, zone: graveyard}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [{play: {object: s, targets: [coat]}}]
  expect: {objects: [{id: coat, zone: battlefield, controller: p1}, {id: bear, stats: {power: 3}}]}
