# Mutate and meld. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "702.140e: on top it gives its traits, and keeps the abilities below"
  game: mtg
  strict: true
  cards:
    - &graft_beast
      {name: Graft Beast, cost: "{5}", types: creature, stats: {power: 4, toughness: 4},
       text: "Mutate {1}\nTrample\nWhenever this creature mutates, you gain 2 life."}
    - &lark
      {name: Lark, cost: 0, types: creature, subtypes: Bird, stats: {power: 1, toughness: 1}, text: "Flying"}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: l, card: Lark, owner: p1, zone: battlefield, counters: {+1/+1: 1}}
  actions: [act: {name: play_alternative, object: g, targets: [l]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: l, stats: {power: 5}, has: [flying, trample]}, {id: g, zone: merged}], players: [{id: p1, resources: {life: 22}}]}

- name: "702.140e: underneath it gives only its abilities, and each triggers again"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - *lark
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: h, card: Graft Beast, owner: p1, zone: hand}
      - {id: l, card: Lark, owner: p1, zone: battlefield}
  actions: [act: {name: play_alternative, object: g, targets: [l]}, act: {name: play_alternative, object: h, targets: [l]}]
  choices: [{player: p1, accept: false}, {player: p1, accept: false}]
  expect: {objects: [{id: l, stats: {power: 1}, has: [flying, trample]}], players: [{id: p1, resources: {life: 26}}]}

- name: "702.140a: it cannot mutate onto a Human"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - {name: Squire, cost: 0, types: creature, subtypes: Human, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: l, card: Squire, owner: p1, zone: battlefield}
  actions: [act: {name: play_alternative, object: g, targets: [l]}]
  expect: {status: REJECTED}

- name: "702.140b: with its target gone it enters by itself"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - *lark
    - &cull
      {name: Cull, cost: 0, types: instant, text: "Destroy target nonblack creature."}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: l, card: Lark, owner: p1, zone: battlefield}
      - {id: c, card: Cull, owner: p2, zone: hand}
  actions: [act: {name: play_alternative, object: g, targets: [l], hold: true}, play: {object: c, targets: [l]}]
  expect: {objects: [{id: g, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}

- name: "730.3: one creature dies, and all its cards go to the graveyard"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - *lark
    - *cull
    - {name: Mourner, cost: 0, types: enchantment, text: "Whenever a creature dies, you gain 1 life."}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: l, card: Lark, owner: p1, zone: battlefield}
      - {id: c, card: Cull, owner: p2, zone: hand}
      - {card: Mourner, owner: p2, zone: battlefield}
  actions: [act: {name: play_alternative, object: g, targets: [l]}, play: {object: c, targets: [l]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: g, zone: graveyard}, {id: l, zone: graveyard}], players: [{id: p2, resources: {life: 21}}]}

- name: "730.3c: an effect finds all the cards that it became"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - *lark
    - {name: Blink, cost: 0, types: instant,
       text: "Exile target creature you control, then return it to the battlefield under its owner's control."}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: l, card: Lark, owner: p1, zone: battlefield}
      - {id: b, card: Blink, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: g, targets: [l]}, play: {object: b, targets: [l]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: g, zone: battlefield, lacks: [flying]}, {id: l, zone: battlefield, stats: {power: 1}}]}

- name: "730.2a: a copy of it has all its abilities"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - *lark
    - &mirror_imp
      {name: Mirror Imp, cost: 0, types: creature, stats: {power: 0, toughness: 0},
       text: "You may have this creature enter as a copy of any creature on the battlefield."}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: l, card: Lark, owner: p1, zone: battlefield}
      - {id: m, card: Mirror Imp, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: g, targets: [l]}, play: {object: m}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}]
  expect: {objects: [{id: m, stats: {power: 4}, has: [flying, trample]}]}

- name: "730.2d: a card over a token is no token, and the token still ceases to exist"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - {name: Muster, cost: 0, types: instant, text: "Create a 1/1 white Soldier creature token."}
    - *cull
    - {name: Card Mourner, cost: 0, types: enchantment, text: "Whenever a nontoken creature dies, you gain 1 life."}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: m, card: Muster, owner: p1, zone: hand}
      - {id: c, card: Cull, owner: p2, zone: hand}
      - {card: Card Mourner, owner: p2, zone: battlefield}
  actions: [play: {object: m}, act: {name: play_alternative, object: g, targets: ["#2"]}, play: {object: c, targets: ["#2"]}]
  choices: [{player: p1, accept: true}]
  expect: {counts: [{player: p1, zone: graveyard, count: 2}], players: [{id: p2, resources: {life: 21}}]}

- name: "712.8g: a melded permanent enters as its back face, with the mana value of both fronts"
  game: mtg
  strict: true
  cards:
    - &left_hand
      {name: Left Hand, cost: "{1}", types: creature, details: {layout: meld}, stats: {power: 1, toughness: 1},
       text: "At the beginning of combat on your turn, if you both own and control this creature and a creature named Right Hand, exile them, then meld them into Both Hands."}
    - &right_hand
      {name: Right Hand, cost: "{2}", types: creature, details: {layout: meld}, stats: {power: 1, toughness: 1}, text: "Vigilance"}
    - {name: Weigh Creature, cost: 0, types: instant, text: "You gain life equal to the mana value of target creature."}
    - &both_hands
      {name: Both Hands, types: creature, details: {layout: meld}, stats: {power: 6, toughness: 6},
       text: "When this creature enters, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: l, card: Left Hand, owner: p1, zone: battlefield}
      - {id: r, card: Right Hand, owner: p1, zone: battlefield}
      - {id: w, card: Weigh Creature, owner: p2, zone: hand}
  actions: [advance: {phase: combat}, play: {object: w, targets: [l]}]
  expect: {objects: [{id: l, stats: {power: 6}, lacks: [vigilance]}, {id: r, zone: merged}], players: [{id: p1, resources: {life: 23}},
    {id: p2, resources: {life: 23}}]}

- name: "712.21: a melded permanent leaves as two cards"
  game: mtg
  strict: true
  cards:
    - *left_hand
    - *right_hand
    - {name: Sink, cost: 0, types: instant, text: "Put target creature on top of its owner's library."}
    - *both_hands
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: l, card: Left Hand, owner: p1, zone: battlefield}
      - {id: r, card: Right Hand, owner: p1, zone: battlefield}
      - {id: s, card: Sink, owner: p2, zone: hand}
  actions: [advance: {phase: combat}, play: {object: s, targets: [l]}]
  expect: {objects: [{id: l, zone: library}, {id: r, zone: library}]}

- name: "701.42c: a copy is exiled, and does not meld"
  game: mtg
  strict: true
  cards:
    - *left_hand
    - *right_hand
    - *mirror_imp
    - *both_hands
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: l, card: Left Hand, owner: p1, zone: battlefield}
      - {id: r, card: Right Hand, owner: p2, zone: battlefield}
      - {id: m, card: Mirror Imp, owner: p1, zone: hand}
  actions: [play: {object: m}, advance: {phase: combat}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [r]}]
  expect: {objects: [{id: l, zone: exile}, {id: m, zone: exile}]}

- name: "730.3c: an ability of the permanent itself finds all the cards that it became"
  game: mtg
  strict: true
  cards:
    - *graft_beast
    - {name: Ember Bird, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "Sacrifice this creature: Return it to its owner's hand."}
  state:
    players: [{id: p1, resources: {C: 1}}, {id: p2}]
    objects:
      - {id: g, card: Graft Beast, owner: p1, zone: hand}
      - {id: e, card: Ember Bird, owner: p1, zone: battlefield}
  actions: [act: {name: play_alternative, object: g, targets: [e]}, activate: {object: e}]
  choices: [{player: p1, accept: false}]
  expect: {objects: [{id: e, zone: hand}, {id: g, zone: hand}]}
