# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: 601.2d Damage is divided as the spell is cast
  game: mtg
  cards: &cards
    - {name: Hail, cost: "{0}", types: instant, text: Hail deals 7 damage divided as you choose among one or two targets.}
    - {name: Whisk, cost: "{0}", types: instant, text: Exile target Wurm.}
    - {name: Feast, cost: "{0}", types: sorcery, text: Distribute five +1/+1 counters among one or two target creatures.}
    - name: Menu
      types: artifact
      text: "{0}: Choose one that hasn't been chosen —\n• You gain 7 life.\n• You gain 30 life."
  state: &board
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Hail, id: hail, owner: p1, zone: hand}
      - {card: Whisk, id: whisk, owner: p1, zone: hand}
      - {card: Feast, id: feast, owner: p1, zone: hand}
      - {card: Menu, id: menu, owner: p1, zone: battlefield}
      - {card: Craw Wurm, id: wurm, owner: p2, zone: battlefield}
      - {card: Grizzly Bears, id: bear, owner: p1, zone: battlefield}
  actions: [play: {object: hail, targets: [wurm, p2]}]
  choices: [{player: p1, number: 3}]
  expect: {objects: [{id: wurm, damage: 3}], players: [{id: p2, resources: {life: 16}}]}

- name: 608.2b The share of a target that has gone is lost
  game: mtg
  cards: *cards
  state: *board
  actions: [play: {object: hail, targets: [wurm, p2], hold: true}, play: {object: whisk, targets: [wurm]}]
  choices: [{player: p1, number: 3}]
  expect: {objects: [{id: wurm, zone: exile}], players: [{id: p2, resources: {life: 16}}]}

- name: 601.2d Counters are distributed in the same way
  game: mtg
  cards: *cards
  state: *board
  actions: [play: {object: feast, targets: [bear, wurm]}]
  choices: [{player: p1, number: 4}]
  expect: {objects: [{id: bear, counters: {+1/+1: 4}}, {id: wurm, counters: {+1/+1: 1}}]}

- name: 700.2 A mode that has been chosen is not offered again
  game: mtg
  cards: *cards
  state: *board
  actions: [activate: {object: menu, ability: 0}, activate: {object: menu, ability: 0}]
  choices: [{player: p1, option: 1}]
  expect: {players: [{id: p1, resources: {life: 57}}]}

- name: Triggers that go on the stack together do not share a mode that is spent
  note: The second has one mode left, and the third has none.
  game: mtg
  strict: true
  cards:
    - name: Trial Urn
      cost: 0
      types: artifact
      text: "Whenever you discard a card, choose one that hasn't been chosen this turn —\n• You gain 2 life.\n• Each opponent loses 1 life."
    - {name: Trial Slip, cost: 0, types: sorcery, text: Discard your hand.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Urn, owner: p1, zone: battlefield}
      - {id: s, card: Trial Slip, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: hand, copies: 3}
  actions: [play: {object: s}]
  choices: [{player: p1, option: 0}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 19}}]}
