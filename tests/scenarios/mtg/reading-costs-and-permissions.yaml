# What may pay a cost, and when and from where a card may be cast. The expected results are model-labelled.

- name: "601.3b: A condition for flash sees an X that is too great"
  game: mtg
  strict: true
  cards:
    - {name: Trial Sorcery, types: [sorcery], cost: '{0}', text: "You may cast this spell as though it had flash if X is 3 or less.\nYou gain X life."}
  state:
    activePlayer: p2
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: sorcery, owner: p1, zone: hand, card: Trial Sorcery}
  actions: [{play: {object: sorcery, x: 4}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "601.3b: A condition for flash sees an X that is small enough"
  game: mtg
  strict: true
  cards:
    - {name: Trial Sorcery, types: [sorcery], cost: '{0}', text: "You may cast this spell as though it had flash if X is 3 or less.\nYou gain X life."}
  state:
    activePlayer: p2
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: sorcery, owner: p1, zone: hand, card: Trial Sorcery}
  actions: [{play: {object: sorcery, x: 3}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "A keyword that a spell has on a condition works on the stack"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "This spell has storm as long as you control a Bear."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}, {play: {object: giant}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 3}]}

- name: "An equip cost with two choices needs one of them"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], cost: '{0}', subtypes: [Equipment], text: "Equip—Pay {3} or discard a card."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{activate: {object: equipment, ability: 0, targets: [bear]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "A cumulative upkeep that takes a land cannot be paid with none to take"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Cumulative upkeep—Gain control of a land you don't control."}
  state:
    activePlayer: p2
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{endTurn: {times: 1}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "A card that cannot be discarded pays no cost"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Target player loses 3 life unless they discard a card."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Spells and abilities your opponents control can't cause you to discard cards or sacrifice permanents."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: their_spell, targets: [p1]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 17}}]}

- name: "A card that comes to hand and is cast from there is not exiled"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may cast target instant card from your graveyard this turn. If that spell would be put into your graveyard, exile it instead."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "Return target card from your graveyard to your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: graveyard, card: Trial Spell2}
      - {id: spell3, owner: p1, zone: hand, card: Trial Spell3}
  actions: [{play: {object: spell, targets: [spell2]}}, {play: {object: spell3, targets: [spell2]}}, {play: {object: spell2}}]
  expect: {objects: [{id: spell2, zone: graveyard}]}

- name: "A card that is cast by its permission is exiled"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may cast target instant card from your graveyard this turn. If that spell would be put into your graveyard, exile it instead."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: graveyard, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [spell2]}}, {play: {object: spell2}}]
  expect: {objects: [{id: spell2, zone: exile}]}

- name: "116.2: A special action is no activation"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a player activates an ability that isn't a mana ability, that player loses 1 life."}
    - {name: Trial Sorcery, types: [sorcery], cost: '{0}', text: "Plot {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {id: sorcery, owner: p1, zone: hand, card: Trial Sorcery}
  actions: [{activate: {object: sorcery, ability: 0}}]
  expect: {objects: [{id: sorcery, zone: exile}], players: [{id: p1, resources: {life: 20}}]}

- name: "116.2m: Unlocking a door is no activated ability"
  game: mtg
  strict: true
  cards:
    - name: Trial Porch // Trial Cellar
      details: {layout: split}
      faces:
        - {name: Trial Porch, cost: "{0}", types: enchantment, subtypes: Room, text: "When you unlock this door, you gain 1 life."}
        - {name: Trial Cellar, cost: "{0}", types: enchantment, subtypes: Room, text: "When you unlock this door, you gain 2 life."}
    - {name: Trial Seal, cost: "{0}", types: artifact, text: "Activated abilities of enchantments can't be activated."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: room, card: Trial Porch // Trial Cellar, owner: p1, zone: hand}
      - {card: Trial Seal, owner: p2, zone: battlefield}
  actions: [play: {object: room}, activate: {object: room, ability: 1}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "702.178b: A permission at max speed works in the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Wheel, cost: "{0}", types: artifact, text: "Max speed — You may cast this card from your graveyard."}
    - {name: Trial Boost, cost: "{0}", types: instant, abilities: [spell: [set: {on: you, speed: 4}]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: wheel, card: Trial Wheel, owner: p1, zone: graveyard}
      - {id: boost, card: Trial Boost, owner: p1, zone: hand}
  actions: [play: {object: boost}, play: {object: wheel}]
  expect: {objects: [{id: wheel, zone: battlefield}]}

- name: "603.4: An if after tapping for mana keeps the ability from triggering"
  game: mtg
  strict: true
  cards:
    - {name: Trial Toll, cost: "{0}", types: enchantment, text: "Whenever a player taps a land for mana, if you control an artifact, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: forest, card: Forest, owner: p1, zone: battlefield}
      - {card: Trial Toll, owner: p1, zone: battlefield}
  actions: [activate: {object: forest, hold: true}]
  expect: {stack: []}

- name: "113.8: An ability's controller pays for it after its source is stolen"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature becomes the target of a spell or ability an opponent controls, counter that spell or ability unless its controller pays {0}."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Tap target creature."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: their_bear, ability: 0, targets: [bear], hold: true}}, {play: {object: spell, targets: [their_bear]}}]
  choices: [{player: p2, accept: false}]
  expect: {objects: [{id: bear, tapped: false}]}
