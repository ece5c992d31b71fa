# A crime is judged as it is committed. The expected results are model-labelled.

- name: "700.13: To steal a creature is a crime, though it is yours afterwards"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature gets +2/+0 as long as you've committed a crime this turn."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature until end of turn."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
  actions: [{play: {object: spell, targets: [their_giant]}}]
  expect: {objects: [{id: bear, stats: {power: 4, toughness: 2}}]}

- name: "700.13: To target your own creature is no crime, though it is stolen afterwards"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature gets +2/+0 as long as you've committed a crime this turn."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature gets +1/+1 until end of turn."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{play: {object: spell, targets: [giant]}}, {play: {object: their_spell, targets: [giant]}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}]}
