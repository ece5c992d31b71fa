# Lands that ask what other lands could produce. The expected results are model-labelled.

- name: 106.7 A land could produce what it could take from another
  game: mtg
  strict: true
  cards:
    - {name: Trial Grove, types: land, text: "{T}: Add one mana of any color that a land an opponent controls could produce."}
    - {name: Trial Mirror, types: land, text: "{T}: Add one mana of any type that a land you control could produce."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Shock, owner: p1, zone: hand}
      - {card: Trial Grove, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, tapped: true, zone: battlefield}
      - {card: Trial Grove, owner: p2, zone: battlefield}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: 106.7 That goes through any number of such lands
  game: mtg
  strict: true
  cards:
    - {name: Trial Grove, types: land, text: "{T}: Add one mana of any color that a land an opponent controls could produce."}
    - {name: Trial Mirror, types: land, text: "{T}: Add one mana of any type that a land you control could produce."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Shock, owner: p1, zone: hand}
      - {card: Trial Mirror, owner: p1, zone: battlefield}
      - {card: Trial Grove, owner: p1, tapped: true, zone: battlefield}
      - {card: Trial Mirror, owner: p2, copies: 4, zone: battlefield}
      - {card: Mountain, owner: p2, zone: battlefield}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: 106.7 Lands that only ask each other produce nothing
  game: mtg
  strict: true
  cards:
    - {name: Trial Grove, types: land, text: "{T}: Add one mana of any color that a land an opponent controls could produce."}
    - {name: Trial Mirror, types: land, text: "{T}: Add one mana of any type that a land you control could produce."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Shock, owner: p1, zone: hand}
      - {card: Trial Grove, owner: p1, copies: 4, zone: battlefield}
      - {card: Trial Mirror, owner: p1, copies: 4, zone: battlefield}
      - {card: Trial Grove, owner: p2, copies: 4, zone: battlefield}
      - {card: Trial Mirror, owner: p2, copies: 4, zone: battlefield}
  actions: [play: {object: s, targets: [p2]}]
  expect: {status: REJECTED, rejectedAction: 0}
