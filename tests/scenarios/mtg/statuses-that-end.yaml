# When a status ends, and when it does not. The expected results are model-labelled.

- name: 701.54a A phased-out Ring-bearer stops being one when another is chosen
  game: mtg
  strict: true
  cards:
    - {name: Dark Lure, cost: "{0}", types: instant, text: "The Ring tempts you."}
    - {name: Slip Away, cost: "{0}", types: instant, text: "Target creature phases out."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: ogre, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: one, card: Dark Lure, owner: p1, zone: hand}
      - {id: two, card: Dark Lure, owner: p1, zone: hand}
      - {id: slip, card: Slip Away, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 2}
      - {card: Forest, owner: p2, zone: library, copies: 2}
  actions:
    - play: {object: one}
    - play: {object: slip, targets: [bear]}
    - play: {object: two}
    - endTurn: {times: 2}
  choices: [{player: p1, objects: [bear]}]
  expect: {objects: [{id: bear, lacks: [RingBearer, PhasedOut]}, {id: ogre, has: [RingBearer]}]}

- name: 701.54a It stays one if no other can be chosen
  game: mtg
  strict: true
  cards:
    - {name: Dark Lure, cost: "{0}", types: instant, text: "The Ring tempts you."}
    - {name: Slip Away, cost: "{0}", types: instant, text: "Target creature phases out."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: one, card: Dark Lure, owner: p1, zone: hand}
      - {id: two, card: Dark Lure, owner: p1, zone: hand}
      - {id: slip, card: Slip Away, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 2}
      - {card: Forest, owner: p2, zone: library, copies: 2}
  actions:
    - play: {object: one}
    - play: {object: slip, targets: [bear]}
    - play: {object: two}
    - endTurn: {times: 2}
  expect: {objects: [{id: bear, has: [RingBearer], lacks: [PhasedOut]}]}

- name: 122.1c A shield counter does not save a creature from deathtouch damage that it could not prevent
  game: mtg
  strict: true
  cards:
    - {name: Sure Sting, cost: "{0}", types: instant, text: "Deathtouch\nDamage can't be prevented this turn. Sure Sting deals 1 damage to target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: sting, card: Sure Sting, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield, counters: {shield: 2}}
  actions:
    - play: {object: sting, targets: [bear]}
  expect: {objects: [{id: bear, zone: graveyard}]}
