# Granted sizes, what counts as done or created, and what a copy is. The expected results are model-labelled.

- name: "613.4b: A granted size is set after an earlier one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Until end of turn, target creature has base power and toughness 1/1."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "{0}: Until end of turn, this artifact becomes a Golem artifact creature with \"This creature's power and toughness are each equal to the number of lands you control.\""}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Forest2, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Forest3, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: forest2, owner: p1, zone: battlefield, card: Trial Forest2}
      - {id: forest3, owner: p1, zone: battlefield, card: Trial Forest3}
  actions: [{activate: {object: artifact, ability: 0}}, {activate: {object: enchantment, ability: 0, targets: [artifact]}}, {activate: {object: artifact, ability: 0}}]
  expect: {objects: [{id: artifact, stats: {power: 3, toughness: 3}}]}

- name: "613.4b: A size that is gained is set after an earlier one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Until end of turn, target creature has base power and toughness 1/1."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Until end of turn, this creature gains \"This creature's power and toughness are each equal to the number of lands you control.\""}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Forest2, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Forest3, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: forest2, owner: p1, zone: battlefield, card: Trial Forest2}
      - {id: forest3, owner: p1, zone: battlefield, card: Trial Forest3}
  actions: [{activate: {object: enchantment, ability: 0, targets: [bear]}}, {activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}]}

- name: "613.4b: A granted size gives way to a later one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Until end of turn, target creature has base power and toughness 1/1."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Until end of turn, this creature gains \"This creature's power and toughness are each equal to the number of lands you control.\""}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Forest2, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Forest3, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: forest2, owner: p1, zone: battlefield, card: Trial Forest2}
      - {id: forest3, owner: p1, zone: battlefield, card: Trial Forest3}
  actions: [{activate: {object: bear, ability: 0}}, {activate: {object: enchantment, ability: 0, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: 1, toughness: 1}}]}

- name: "An Aura with nowhere to go was not attached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\n{0}: Sacrifice enchanted creature and attach this Aura to a creature you control. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
  actions: [{activate: {object: aura, ability: 0}}]
  expect: {objects: [{id: aura, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}

- name: "An Aura that moves was attached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\n{0}: Sacrifice enchanted creature and attach this Aura to a creature you control. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
  actions: [{activate: {object: aura, ability: 0}}]
  expect: {objects: [{id: aura, zone: battlefield}], players: [{id: p1, resources: {life: 23}}]}

- name: "Equipment that has gone cannot be attached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "{0}: You may attach this Equipment to target creature you control. If you do, you gain 3 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: equipment, ability: 0, targets: [bear], hold: true}}, {play: {object: spell, targets: [equipment]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "Equipment may be attached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "{0}: You may attach this Equipment to target creature you control. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
  actions: [{activate: {object: equipment, ability: 0, targets: [bear]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "608.2h: The permanent exiled this way is as it last was"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Exile target creature. You gain X life, where X is the power of the creature exiled this way."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: battlefield, counters: {+1/+1: 2}, card: Trial Their Bear}
  actions: [{play: {object: spell, targets: [their_bear]}}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: "111.13: A copy of a permanent spell is not created"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you create a token, you gain 1 life.\nWhenever you create or sacrifice a token, you gain 2 life.\n{0}: You gain life equal to the number of tokens you created this turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Copy target creature spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: bear, hold: true}}, {play: {object: spell, targets: [bear]}}, {activate: {object: enchantment, ability: 0}}]
  expect: {players: [{id: p1, resources: {life: 20}}], counts: [{player: p1, zone: battlefield, count: 3}]}

- name: "A token that an effect makes is created"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you create a token, you gain 1 life.\nWhenever you create or sacrifice a token, you gain 2 life.\n{0}: You gain life equal to the number of tokens you created this turn."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create a Food token."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}, {activate: {object: enchantment, ability: 0}}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: "Equip with a limit is an equip ability"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Equip {2}. Activate only once each turn."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Equip costs you pay cost {2} less."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: equipment, ability: 0, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "Equip with a limit keeps it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Equip {0}. Activate only once each turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
  actions: [{activate: {object: equipment, ability: 0, targets: [bear]}}, {activate: {object: equipment, ability: 0, targets: [giant]}}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "A card that returns with another works from the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Return this card and target artifact card from your graveyard to the battlefield."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: artifact, owner: p1, zone: graveyard, card: Trial Artifact}
  actions: [{activate: {object: bear, ability: 0, targets: [artifact]}}]
  expect: {objects: [{id: bear, zone: battlefield}, {id: artifact, zone: battlefield}]}

- name: "A card that returns with another does not work from the battlefield"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Return this card and target artifact card from your graveyard to the battlefield."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: artifact, owner: p1, zone: graveyard, card: Trial Artifact}
  actions: [{activate: {object: bear, ability: 0, targets: [artifact]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "707.9f: An exception asks what the copy is"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target land becomes a 3/3 creature until end of turn. It's still a land."}
    - {name: Trial Land, types: [land]}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "You may have this creature enter as a copy of a creature you control, except it enters with an additional +1/+1 counter on it if it's a creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: land, owner: p1, zone: battlefield, card: Trial Land}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: spell, targets: [land]}}, {play: {object: bear}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, counters: {+1/+1: 0}}]}

- name: "An exception applies to a copy that is a creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "You may have this creature enter as a copy of a creature you control, except it enters with an additional +1/+1 counter on it if it's a creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, counters: {+1/+1: 1}}]}

- name: "What each player returns does not see what the next sacrifices"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever another creature dies, you gain 1 life."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: battlefield}, {id: their_giant, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}

- name: "What each player sacrifices does not see what another returns"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "Whenever another creature enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: battlefield}, {id: their_giant, zone: graveyard}], players: [{id: p2, resources: {life: 20}}]}

- name: "A copy of a planeswalker gets only the counter for one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Planeswalker, types: [planeswalker], cost: '{0}', stats: {loyalty: 5}}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "You may have this creature enter as a copy of a creature or planeswalker you control, except it enters with an additional +1/+1 counter on it if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: planeswalker, owner: p1, zone: battlefield, counters: {loyalty: 5}, card: Trial Planeswalker}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, counters: {+1/+1: 0, loyalty: 6}}]}
