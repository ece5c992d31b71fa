# Life in place of mana, mana that is remade, and counters as a cost. The expected results are model-labelled.

- name: 601.2b Life pays for one Phyrexian symbol, though mana could pay for both
  game: mtg
  strict: true
  cards:
    - {name: Mutation, cost: "{G/P}{G/P}", types: sorcery, abilities: [spell: []]}
  state:
    players: [{id: p1, resources: {G: 2}}, {id: p2}]
    objects:
      - {id: s, card: Mutation, owner: p1, zone: hand}
  actions:
    - act: {name: play_with_life, object: s}
  choices: [{player: p1, option: 0}]
  expect: {players: [{id: p1, resources: {life: 18, G: 1}}]}

- name: 601.2b Or for both
  game: mtg
  strict: true
  cards:
    - {name: Mutation, cost: "{G/P}{G/P}", types: sorcery, abilities: [spell: []]}
  state:
    players: [{id: p1, resources: {G: 2}}, {id: p2}]
    objects:
      - {id: s, card: Mutation, owner: p1, zone: hand}
  actions:
    - act: {name: play_with_life, object: s}
  choices: [{player: p1, option: 1}]
  expect: {players: [{id: p1, resources: {life: 16, G: 2}}]}

- name: 119.4 Nobody pays more life than they have
  game: mtg
  strict: true
  cards:
    - {name: Mutation, cost: "{G/P}{G/P}", types: sorcery, abilities: [spell: []]}
  state:
    players: [{id: p1, resources: {G: 2, life: 3}}, {id: p2}]
    objects:
      - {id: s, card: Mutation, owner: p1, zone: hand}
  actions:
    - act: {name: play_with_life, object: s}
  choices: [{player: p1, option: 1}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: Life pays for no other symbol
  game: mtg
  strict: true
  cards:
    - {name: Idol, cost: "{1}", types: artifact}
  state:
    players: [{id: p1, resources: {G: 2}}, {id: p2}]
    objects:
      - {id: s, card: Idol, owner: p1, zone: hand}
  actions:
    - act: {name: play_with_life, object: s}
  expect: {status: REJECTED, rejectedAction: 0}

- name: A spell that is paid for with life may be kicked
  game: mtg
  strict: true
  cards:
    - {name: Oil Boon, cost: "{G/P}", types: sorcery, text: "Kicker {1}\nIf this spell was kicked, you gain 7 life."}
  state:
    players: [{id: p1, resources: {G: 2}}, {id: p2}]
    objects:
      - {id: s, card: Oil Boon, owner: p1, zone: hand}
  actions:
    - act: {name: play_with_life, object: s}
  choices: [{player: p1, option: 1}]
  expect: {players: [{id: p1, resources: {life: 25, G: 1}}]}

- name: 602.2b Life pays for an ability, and the land stays untapped
  game: mtg
  strict: true
  cards:
    - {name: Blood Font, cost: "{0}", types: artifact, text: "{T}: You gain 5 life.\n{G/P}: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: font, card: Blood Font, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: battlefield}
  actions:
    - act: {name: activate_with_life, object: font, ability: 1}
  expect: {players: [{id: p1, resources: {life: 19}}], objects: [{id: forest, tapped: false}]}

- name: Not for its other ability
  game: mtg
  strict: true
  cards:
    - {name: Blood Font, cost: "{0}", types: artifact, text: "{T}: You gain 5 life.\n{G/P}: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: font, card: Blood Font, owner: p1, zone: battlefield}
  actions:
    - act: {name: activate_with_life, object: font}
  expect: {status: REJECTED, rejectedAction: 0}

- name: 106.6a Doubled mana pays for what the first may
  game: mtg
  strict: true
  cards:
    - {name: Mirror Pool, cost: "{0}", types: enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
    - {name: Step Shrine, types: land, text: "{T}: Add {G}. Spend this mana only to cast a creature spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mirror Pool, owner: p1, zone: battlefield}
      - {card: Step Shrine, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: hand}
  actions:
    - play: {object: bear}
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: 106.6a And for nothing else
  game: mtg
  strict: true
  cards:
    - {name: Mirror Pool, cost: "{0}", types: enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
    - {name: Step Shrine, types: land, text: "{T}: Add {G}. Spend this mana only to cast a creature spell."}
    - {name: Idol, cost: "{1}", types: artifact}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mirror Pool, owner: p1, zone: battlefield, copies: 2}
      - {card: Step Shrine, owner: p1, zone: battlefield}
      - {id: idol, card: Idol, owner: p1, zone: hand}
  actions:
    - play: {object: idol}
  expect: {status: REJECTED, rejectedAction: 0}

- name: 106.6a Free mana that is doubled after it stays free
  game: mtg
  strict: true
  cards:
    - {name: Mirror Pool, cost: "{0}", types: enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
    - {name: Step Shrine, types: land, text: "{T}: Add {G}. Spend this mana only to cast a creature spell."}
    - {name: Idol, cost: "{2}", types: artifact}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mirror Pool, owner: p1, zone: battlefield}
      - {id: shrine, card: Step Shrine, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: battlefield}
      - {id: one, card: Idol, owner: p1, zone: hand}
      - {id: two, card: Idol, owner: p1, zone: hand}
  actions:
    - activate: {object: shrine}
    - activate: {object: forest}
    - play: {object: one}
    - play: {object: two}
  expect: {status: REJECTED, rejectedAction: 3}

- name: 106.6a Each doubled mana does what the first does when it is spent
  game: mtg
  strict: true
  cards:
    - {name: Mirror Pool, cost: "{0}", types: enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
    - {name: Kind Spring, types: land, abilities: [{activate: [tap_self], immediate: true, do: [produce: {pool: G, when_spent: [gain_life: 1]}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mirror Pool, owner: p1, zone: battlefield}
      - {card: Kind Spring, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: hand}
  actions:
    - play: {object: bear}
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: 106.6 Mana of another kind keeps its restriction
  game: mtg
  strict: true
  cards:
    - {name: Rot Field, cost: "{0}", types: enchantment, text: "If a land is tapped for mana, it produces {B} instead of any other type and amount."}
    - {name: Step Shrine, types: land, text: "{T}: Add {G}. Spend this mana only to cast a creature spell."}
    - {name: Idol, cost: "{1}", types: artifact}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Rot Field, owner: p1, zone: battlefield}
      - {card: Step Shrine, owner: p1, zone: battlefield}
      - {id: idol, card: Idol, owner: p1, zone: hand}
  actions:
    - play: {object: idol}
  expect: {status: REJECTED, rejectedAction: 0}

- name: 106.6 And leaves the mana that was there before as it was
  game: mtg
  strict: true
  cards:
    - {name: Rot Field, cost: "{0}", types: enchantment, text: "If a land is tapped for mana, it produces {B} instead of any other type and amount."}
    - {name: Step Shrine, types: land, text: "{T}: Add {G}. Spend this mana only to cast a creature spell."}
    - {name: Idol, cost: "{1}", types: artifact}
  state:
    players: [{id: p1, resources: {G: 1}}, {id: p2}]
    objects:
      - {card: Rot Field, owner: p1, zone: battlefield}
      - {id: shrine, card: Step Shrine, owner: p1, zone: battlefield}
      - {id: idol, card: Idol, owner: p1, zone: hand}
  actions:
    - activate: {object: shrine}
    - play: {object: idol}
  expect: {players: [{id: p1, resources: {G: 0, B: 1}}]}

- name: 118.3 A counter that is banned cannot be a cost
  game: mtg
  strict: true
  cards:
    - {name: Pure Warden, cost: "{0}", types: creature, stats: {power: 2, toughness: 2}, text: "Creatures you control can't have -1/-1 counters put on them."}
    - {name: Eager Druid, cost: "{0}", types: creature, stats: {power: 2, toughness: 2}, text: "Put a -1/-1 counter on this creature: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Pure Warden, owner: p1, zone: battlefield}
      - {id: druid, card: Eager Druid, owner: p1, zone: battlefield}
  actions:
    - activate: {object: druid}
  expect: {status: REJECTED, rejectedAction: 0}

- name: 118.3 One of another kind can
  game: mtg
  strict: true
  cards:
    - {name: Pure Warden, cost: "{0}", types: creature, stats: {power: 2, toughness: 2}, text: "Creatures you control can't have -1/-1 counters put on them."}
    - {name: Eager Druid, cost: "{0}", types: creature, stats: {power: 2, toughness: 2}, text: "Put a +1/+1 counter on this creature: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Pure Warden, owner: p1, zone: battlefield}
      - {id: druid, card: Eager Druid, owner: p1, zone: battlefield}
  actions:
    - activate: {object: druid}
  expect: {players: [{id: p1, resources: {life: 21}}]}
