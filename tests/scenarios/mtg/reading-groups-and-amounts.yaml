# Which things a group or several targets take in, and which number an amount is. The expected results are model-labelled.

- name: "608.2b: A card from a single graveyard is exiled although the first has gone"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Exile up to three target cards from a single graveyard."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Put target card from a graveyard on top of its owner's library."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: graveyard, card: Trial Their Bear}
      - {id: their_giant, owner: p2, zone: graveyard, card: Trial Their Giant}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [their_bear, their_giant], hold: true}}, {play: {object: spell2, targets: [their_bear]}}]
  expect: {objects: [{id: their_giant, zone: exile}]}

- name: "Cards from two graveyards are not from a single one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Exile up to three target cards from a single graveyard."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: graveyard, card: Trial Their Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
  actions: [{play: {object: spell, targets: [their_bear, giant]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "608.2b: One of a pair is returned although the first has gone"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Choose two target creatures controlled by the same player. Return those creatures to their owners' hands."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [their_bear, their_giant], hold: true}}, {play: {object: spell2, targets: [their_bear]}}]
  expect: {objects: [{id: their_giant, zone: hand}]}

- name: "Two creatures of different players are not such a pair"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Choose two target creatures controlled by the same player. Return those creatures to their owners' hands."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{play: {object: spell, targets: [their_bear, giant]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "The other creatures are those that the first sentence left out"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Bears you control get +2/+1 until end of turn. Other creatures you control get +1/+1 until end of turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, stats: {power: 4, toughness: 3}}, {id: giant, stats: {power: 4, toughness: 4}}]}

- name: "Each creature leaves itself out of the other creatures"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Creatures you control get +1/+0 until end of turn for each other creature."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 2}}, {id: giant, stats: {power: 4, toughness: 3}}]}

- name: "611.2c: Those creatures are not one that comes later"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Creatures you control get +1/+1 until end of turn. Those creatures attack this turn if able."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Haste"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: spell}}, {play: {object: bear}}, {advance: {step: main2}}]
  expect: {objects: [{id: bear, tapped: false}], players: [{id: p2, resources: {life: 20}}]}

- name: "111.6: A token is no card that was put into a graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create a 1/1 white Soldier creature token. Destroy all creatures. You gain 1 life for each creature card put into a graveyard this way."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "A counter can be removed from any permanent that has one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may remove a counter from a creature you control. If you do, you gain 3 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, counters: {+1/+1: 1}, card: Trial Giant}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: giant, stats: {power: 3, toughness: 3}}], players: [{id: p1, resources: {life: 23}}]}

- name: "That many cards are discarded although the draws were replaced"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If you would draw a card, you gain 2 life instead."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Draw a card for each enchantment you control, then discard that many cards."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: graveyard}], players: [{id: p1, resources: {life: 22}}]}

- name: "What cannot be sacrificed is not among any number"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature can't be sacrificed."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Sacrifice any number of creatures. You gain 2 life for each creature sacrificed this way."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "Counters are doubled on all creatures at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever one or more +1/+1 counters are put on one or more creatures you control, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Double the number of +1/+1 counters on each creature you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, counters: {+1/+1: 1}, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, counters: {+1/+1: 1}, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, counters: {+1/+1: 2}}], players: [{id: p1, resources: {life: 21}}]}

- name: "702.21a: Ward counters the trigger that targeted, and not its spell"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Ward {2}"}
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', text: "When you cast this spell, destroy target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: dinosaur, owner: p1, zone: hand, card: Trial Dinosaur}
  actions: [{play: {object: dinosaur}}]
  choices: [{player: p1, objects: [their_bear]}]
  expect: {objects: [{id: their_bear, zone: battlefield}, {id: dinosaur, zone: battlefield}]}

- name: "A spell type belongs to both instant and sorcery"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you cast an Arcane instant or sorcery spell, you gain 1 life."}
    - {name: Trial Sorcery, types: [sorcery], cost: '{0}', text: "Draw a card."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: sorcery, owner: p1, zone: hand, card: Trial Sorcery}
  actions: [{play: {object: sorcery}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "406.3a: A card that is exiled face down is no instant"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life for each instant card you own in exile and in your graveyard."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1, resources: {C: 3}}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: exile, faceDown: true, card: Trial Spell2}
      - {id: spell3, owner: p1, zone: exile, card: Trial Spell3}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "An emblem is a source of damage"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You get an emblem with \"Whenever you gain life, this emblem deals 1 damage to each opponent.\""}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a source you control would deal damage to an opponent, it deals double that damage instead."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {play: {object: spell2}}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: "608.2b: Of two cards from a single graveyard, the second is exiled although the first has gone"
  game: mtg
  strict: true
  cards:
    - {name: Trial Purge, types: [instant], cost: '{0}', text: "Exile two target cards from a single graveyard."}
    - {name: Trial Recall, types: [instant], cost: '{0}', text: "Put target card from a graveyard on top of its owner's library."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: purge, card: Trial Purge, owner: p1, zone: hand}
      - {id: recall, card: Trial Recall, owner: p1, zone: hand}
      - {id: first, card: Forest, owner: p2, zone: graveyard}
      - {id: second, card: Mountain, owner: p2, zone: graveyard}
  actions: [play: {object: purge, targets: [first, second], hold: true}, play: {object: recall, targets: [first]}]
  expect: {objects: [{id: first, zone: library}, {id: second, zone: exile}]}
