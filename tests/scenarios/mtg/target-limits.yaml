# Targets that must meet a condition together. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "601.2c: targets within a total are legal"
  game: mtg
  strict: true
  cards:
    - &muster
      {name: Muster, cost: 0, types: instant,
       text: "Return any number of target creature cards with total mana value 5 or less from your graveyard to the battlefield."}
    - &imp
      {name: Imp, cost: "{R}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Muster, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: graveyard}
      - {id: o, card: Gray Ogre, owner: p1, zone: graveyard}
      - {id: i, card: Imp, owner: p1, zone: graveyard}
  actions: [play: {object: m, targets: [g, i]}]
  expect: {objects: [{id: g, zone: battlefield}, {id: i, zone: battlefield}, {id: o, zone: graveyard}]}

- name: "601.2c: targets beyond a total are not"
  game: mtg
  strict: true
  cards:
    - *muster
    - *imp
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Muster, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: graveyard}
      - {id: o, card: Gray Ogre, owner: p1, zone: graveyard}
      - {id: i, card: Imp, owner: p1, zone: graveyard}
  actions: [play: {object: m, targets: [g, o]}]
  expect: {status: REJECTED}

- name: "603.3d: a trigger is offered only the targets that still fit"
  game: mtg
  strict: true
  cards:
    - &herald
      {name: Herald, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "When Herald enters, return any number of target creature cards with total power 4 or less from your graveyard to the battlefield."}
    - *imp
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Herald, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: graveyard}
      - {id: o, card: Gray Ogre, owner: p1, zone: graveyard}
      - {id: i, card: Imp, owner: p1, zone: graveyard}
  actions: [play: {object: h}]
  choices: [{player: p1, objects: [g]}, {player: p1, objects: [i]}]
  expect: {objects: [{id: g, zone: battlefield}, {id: i, zone: battlefield}, {id: o, zone: graveyard}]}

- name: "603.3d: a trigger cannot go beyond the total"
  game: mtg
  strict: true
  cards:
    - *herald
    - *imp
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Herald, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: graveyard}
      - {id: o, card: Gray Ogre, owner: p1, zone: graveyard}
      - {id: i, card: Imp, owner: p1, zone: graveyard}
  actions: [play: {object: h}]
  choices: [{player: p1, objects: [g]}, {player: p1, objects: [o]}]
  expect: {status: REJECTED}
