# Where a card comes from, and who does a thing.
- name: "601.3: A trigger for leaving the graveyard does not stop a creature being cast from there"
  game: mtg
  strict: true
  cards:
    - {types: [enchantment], cost: '{0}', text: 'Whenever one or more creature cards leave your graveyard, you gain 2 life.', name: Test x}
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', text: You may cast this card from your graveyard., name: Test b}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: x, owner: p1, zone: battlefield, card: Test x}
      - {id: b, owner: p1, zone: graveyard, card: Test b}
  actions: [{play: {object: b}}]
  expect: {objects: [{id: b, zone: battlefield}], players: [{id: p1, resources: {life: 22}}]}

- name: "715.4: A card that is cast as its Adventure leaves the graveyard as a creature card"
  game: mtg
  strict: true
  cards:
    - {types: [enchantment], cost: '{0}', text: 'Whenever one or more creature cards leave your graveyard, you gain 2 life.', name: Test x}
    - {types: [enchantment], cost: '{0}', text: You may cast spells from your graveyard., name: Test x2}
    - {name: Test b, details: {layout: adventure}, faces: [{name: Test Rover, cost: '{1}', types: [creature], stats: {power: 1, toughness: 1}}, {name: Test Errand, cost: '{1}', types: [instant], subtypes: [Adventure], text: You gain 1 life.}]}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: x, owner: p1, zone: battlefield, card: Test x}
      - {id: x2, owner: p1, zone: battlefield, card: Test x2}
      - {id: b, owner: p1, zone: graveyard, card: Test b}
  actions: [{act: {name: play_second_face, object: b}}]
  expect: {objects: [{id: b, zone: exile}], players: [{id: p1, resources: {life: 23}}]}

- name: "707.10: A copy was not cast while you controlled anything"
  game: mtg
  strict: true
  cards:
    - {types: [creature], subtypes: [Elf], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', name: Test b}
    - {types: [instant], cost: '{0}', text: 'You gain 1 life. If you controlled an Elf as you cast this spell, you gain 4 life.', tags: {colors: []}, name: Test c}
    - {types: [instant], cost: '{0}', text: Copy target instant or sorcery spell., tags: {colors: []}, name: Test c2}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: b, owner: p1, zone: battlefield, card: Test b}
      - {id: c, owner: p1, zone: hand, card: Test c}
      - {id: c2, owner: p1, zone: hand, card: Test c2}
  actions: [{play: {object: c, hold: true}}, {play: {object: c2, targets: [c]}}]
  expect: {players: [{id: p1, resources: {life: 26}}]}

- name: "400.7: A card that has left exile is not copied"
  game: mtg
  strict: true
  cards:
    - {types: [instant], cost: '{W}', text: You gain 1 life., tags: {colors: [W]}, name: Test n}
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', name: Test b}
    - {types: [sorcery], cost: '{U}', text: 'Exile target instant card from your graveyard. Whenever a creature you control attacks this turn, copy the exiled card. You may cast the copy without paying its mana cost.', tags: {colors: [U]}, name: Test y}
    - {types: [instant], cost: '{0}', text: Put target face-up exiled card into its owner's graveyard., tags: {colors: []}, name: Test c}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: n, owner: p1, zone: graveyard, card: Test n}
      - {id: b, owner: p1, zone: battlefield, card: Test b}
      - {id: y, owner: p1, zone: hand, card: Test y}
      - {id: c, owner: p1, zone: hand, card: Test c}
  actions: [{play: {object: y, targets: [n]}}, {play: {object: c, targets: [n]}}, {advance: {step: beginCombat}}, {attack: {attacker: b, target: p2}}, {advance: {step: main2}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "What an opponent is made to tap is not tapped by you"
  game: mtg
  strict: true
  cards:
    - {types: [enchantment], cost: '{0}', text: 'Whenever you tap an untapped creature an opponent controls, you gain 2 life.', name: Test x}
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', name: Test Bx}
    - {types: [instant], cost: '{0}', text: Target opponent taps an untapped creature they control., tags: {colors: []}, name: Test c}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: x, owner: p1, zone: battlefield, card: Test x}
      - {id: B, owner: p2, zone: battlefield, card: Test Bx}
      - {id: c, owner: p1, zone: hand, card: Test c}
  actions: [{play: {object: c, targets: [p2]}}]
  expect: {objects: [{id: B, tapped: true}], players: [{id: p1, resources: {life: 20}}]}

- name: "What an opponent taps as a cost is not tapped by you"
  game: mtg
  strict: true
  cards:
    - {types: [enchantment], cost: '{0}', text: 'Whenever you tap an untapped creature an opponent controls, you gain 2 life.', name: Test x}
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', name: Test Bx}
    - {types: [instant], cost: '{0}', text: Destroy target creature unless its controller taps an untapped creature they control., tags: {colors: []}, name: Test c}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: x, owner: p1, zone: battlefield, card: Test x}
      - {id: B, owner: p2, zone: battlefield, card: Test Bx}
      - {id: c, owner: p1, zone: hand, card: Test c}
  actions: [{play: {object: c, targets: [B]}}]
  choices: [{player: p2, accept: true}]
  expect: {objects: [{id: B, tapped: true}], players: [{id: p1, resources: {life: 20}}]}

- name: "114.4: An emblem's ability can be activated"
  game: mtg
  strict: true
  cards:
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', name: Test b}
    - {types: [planeswalker], cost: '{3}', stats: {loyalty: 5}, text: '0: You get an emblem with "{1}, Sacrifice a creature: You gain 3 life."', name: Test w}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: b, owner: p1, zone: battlefield, card: Test b}
      - {id: w, owner: p1, zone: battlefield, card: Test w, counters: {loyalty: 5}}
  actions: [{activate: {object: w, ability: 0}}, {activate: {object: p1, ability: 0}}]
  expect: {objects: [{id: b, zone: graveyard}], players: [{id: p1, resources: {life: 23}}]}

- name: "614.12: A card that enters from exile sees itself there"
  game: mtg
  strict: true
  cards:
    - {types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, tags: {colors: [G]}, cost: '{4}{G}{G}', text: This creature enters with a number of +1/+1 counters on it equal to the greatest mana value among cards in exile., name: Test d}
    - {types: [instant], cost: '{0}', text: 'Exile target creature you control, then return it to the battlefield under its owner''s control.', tags: {colors: []}, name: Test c}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: d, owner: p1, zone: battlefield, card: Test d}
      - {id: c, owner: p1, zone: hand, card: Test c}
  actions: [{play: {object: c, targets: [d]}}]
  expect: {objects: [{id: d, counters: {+1/+1: 6}}]}

- name: "614.12: Cards that enter together are counted in the graveyard"
  game: mtg
  strict: true
  cards:
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', text: This creature enters with a +1/+1 counter on it for each Zombie card in your graveyard., name: Test b}
    - {types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, tags: {colors: [B]}, cost: '{2}{B}', name: Test v}
    - {types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, tags: {colors: [B]}, cost: '{2}{B}', name: Test v2}
    - {types: [instant], cost: '{0}', text: Return all creature cards from your graveyard to the battlefield., tags: {colors: []}, name: Test c}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: b, owner: p1, zone: graveyard, card: Test b}
      - {id: v, owner: p1, zone: graveyard, card: Test v}
      - {id: v2, owner: p1, zone: graveyard, card: Test v2}
      - {id: c, owner: p1, zone: hand, card: Test c}
  actions: [{play: {object: c}}]
  expect: {objects: [{id: b, counters: {+1/+1: 2}}]}

- name: "614.12a: A card that enters at the same time can be copied in the graveyard"
  game: mtg
  strict: true
  cards:
    - {types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, tags: {colors: [G]}, cost: '{1}{G}', text: You may have this creature enter as a copy of any creature card in a graveyard., name: Test b}
    - {types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, tags: {colors: [G]}, cost: '{4}{G}{G}', name: Test d}
    - {types: [instant], cost: '{0}', text: Return all creature cards from your graveyard to the battlefield., tags: {colors: []}, name: Test c}
  state:
    players: [{id: p1, resources: {G: 3, U: 1, C: 2}}, {id: p2}]
    objects:
      - {id: b, owner: p1, zone: graveyard, card: Test b}
      - {id: d, owner: p1, zone: graveyard, card: Test d}
      - {id: c, owner: p1, zone: hand, card: Test c}
  actions: [{play: {object: c}}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [d]}]
  expect: {objects: [{id: b, stats: {power: 6, toughness: 6}}]}
