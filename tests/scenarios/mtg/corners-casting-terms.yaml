# Terms of casting, as they meet copies, other permissions and trigger doublers. The expected results are model-labelled.

- name: "A cost that a permission adds is not the card's own additional cost"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Once during each of your turns, you may cast an instant or sorcery spell from your graveyard by sacrificing a creature in addition to paying its other costs."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "As an additional cost to cast this spell, you may discard a card.\nIf this spell's additional cost was paid, you gain 5 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: graveyard, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}

- name: "A player has been attacked though the attacker is gone"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Cast this spell only during the declare attackers step and only if you've been attacked this step.\nYou gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    step: beginCombat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{attack: {attacker: bear, target: p2}}, {play: {object: spell, targets: [bear]}}, {play: {object: their_spell}}]
  expect: {players: [{id: p2, resources: {life: 21}}]}

- name: "707.10: A copy is not among the spells you cast that can't be countered"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Spells you cast with mana value 0 or less cost {1} less to cast and can't be countered."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Copy target instant spell."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "Counter all other spells."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: spell3, owner: p1, zone: hand, card: Trial Spell3}
  actions: [{play: {object: spell, hold: true}}, {play: {object: spell2, targets: [spell], hold: true}}, {resolve: {}}, {play: {object: spell3}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "A tax on the abilities that opponents activate falls on whoever activates"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Abilities your opponents activate cost {1} more to activate unless they're mana abilities."}
    - {name: Trial Their Enchantment2, types: [enchantment], cost: '{0}', text: "{0}: You gain 1 life. Any player may activate this ability."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {id: their_enchantment2, owner: p2, zone: battlefield, card: Trial Their Enchantment2}
  actions: [{act: {name: activate_shared, object: their_enchantment2, player: p1}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "No combats are added after this main phase outside one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "After this main phase, there are two additional combat phases."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of each combat, you gain 1 life."}
  state:
    step: upkeep
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}, {endTurn: {times: 1}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "Each counter's trigger triggers an additional time"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever a +1/+1 counter is put on this creature, you gain 1 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a triggered ability of a creature you control triggers, that ability triggers an additional time."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put three +1/+1 counters on target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 26}}]}

- name: "A trigger for one or more counters triggers once beside one for each"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever a +1/+1 counter is put on this creature, you gain 1 life.\nWhenever one or more +1/+1 counters are put on this creature, each opponent loses 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put three +1/+1 counters on target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 23}}, {id: p2, resources: {life: 19}}]}

- name: "A card that was not cast then is not exiled when it is cast later"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may cast target instant card from your graveyard. If that spell would be put into your graveyard, exile it instead."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "You may cast instant spells from your graveyard."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: graveyard, card: Trial Spell2}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [spell2]}}, {play: {object: spell2}}]
  choices: [{player: p1, accept: false}]
  expect: {objects: [{id: spell2, zone: graveyard}], players: [{id: p1, resources: {life: 21}}]}

- name: "A card that is cast then is exiled"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may cast target instant card from your graveyard. If that spell would be put into your graveyard, exile it instead."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: graveyard, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [spell2]}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: spell2, zone: exile}], players: [{id: p1, resources: {life: 21}}]}

- name: "609.4: A spell that is cast as though it had flash does not have flash"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "You may cast spells as though they had flash."}
    - {name: Trial Enchantment2, types: [enchantment], cost: '{0}', text: "Whenever you cast another spell that has flash, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    step: upkeep
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: enchantment2, owner: p1, zone: battlefield, card: Trial Enchantment2}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  expect: {objects: [{id: bear, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}

- name: "A card that may be cast as though it had flash is not a card with flash"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "You may cast this spell as though it had flash if you control an artifact."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target card with flash from your graveyard to your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "Such a card is cast in the upkeep"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "You may cast this spell as though it had flash if you control an artifact."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
  state:
    step: upkeep
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
  actions: [{play: {object: bear}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "The next spell that is cast as though it had flash does not have flash"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "The next creature spell you cast this turn can be cast as though it had flash."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you cast another spell that has flash, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    step: upkeep
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: spell}}, {play: {object: bear}}]
  expect: {objects: [{id: bear, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}
