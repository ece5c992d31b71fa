- name: "Each player draws as many cards as they shuffled in"
  note: Model-labelled.
  game: mtg
  cards:
    - {name: Gust, cost: 0, types: sorcery, text: "Each player shuffles their hand into their library, then draws that many cards."}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: gust, card: Gust, owner: p1, zone: hand}
      - {id: own, card: Forest, owner: p1, zone: hand}
      - {id: theirs, card: Forest, owner: p2, zone: hand}
  actions: [play: {object: gust}]
  expect: {objects: [{id: own, zone: hand}, {id: theirs, zone: hand}]}

- name: "400.7j: the card that was put into a graveyard this way can be found there"
  note: Model-labelled.
  game: mtg
  cards:
    - name: Turncoat
      cost: 0
      types: sorcery
      text: Destroy target artifact. If an artifact card is put into a graveyard this way, return it to the battlefield under your control.
    - {name: Urn, types: artifact}
  state:
    players: [id: p1, id: p2]
    objects: [{id: spell, card: Turncoat, owner: p1, zone: hand}, {id: urn, card: Urn, owner: p2, zone: battlefield}]
  actions: [play: {object: spell, targets: [urn]}]
  expect: {objects: [{id: urn, zone: battlefield, controller: p1}]}
