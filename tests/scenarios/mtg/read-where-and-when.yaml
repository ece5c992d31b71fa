# Where a described object must be, and at which moment it is looked at. The expected results are model-labelled.

- name: "109.2: A creature card in a graveyard is not a creature that a spell targets"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you cast a spell that targets a creature, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target creature card from your graveyard to your hand."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Tap target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: spell2, targets: [giant]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "109.2: A creature card can be cycled when creatures' abilities are forbidden"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Activated abilities of creatures can't be activated."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Cycling {0}"}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: bear, ability: 0}}, {activate: {object: giant, ability: 0}}]
  expect: {counts: [{player: p1, zone: hand, count: 1}], status: REJECTED, rejectedAction: 1}

- name: "109.2: Cycling a creature card activates no ability of a creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you activate an ability of a creature, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Cycling {0}"}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: Draw a card."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: bear, ability: 0}}, {activate: {object: giant, ability: 0}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "109.2: A creature card in hand is no creature that deals damage"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature you control deals damage to an opponent, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}, Discard this card: It deals 2 damage to any target."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}, Sacrifice this creature: It deals 1 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{activate: {object: bear, ability: 0, targets: [p2]}}, {activate: {object: giant, ability: 0, targets: [p2]}}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 17}}]}

- name: "109.2: Damage from a creature card in hand is not prevented as a creature's"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Prevent all damage that would be dealt by creatures this turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}, Discard this card: It deals 2 damage to any target."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}, Sacrifice this creature: It deals 1 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{play: {object: spell}}, {activate: {object: bear, ability: 0, targets: [p2]}}, {activate: {object: giant, ability: 0, targets: [p2]}}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: "109.2: Damage from a creature card in hand is not doubled as a creature's"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a creature you control would deal damage to a permanent or player, it deals double that damage instead."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}, Discard this card: It deals 3 damage to any target."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: This creature deals 1 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{activate: {object: bear, ability: 0, targets: [p2]}}, {activate: {object: giant, ability: 0, targets: [p2]}}]
  expect: {players: [{id: p2, resources: {life: 15}}]}

- name: "109.2: A suspended creature card is no creature that gets counters"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you put one or more counters on a creature, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Suspend 2—{0}"}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put a +1/+1 counter on target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: bear, ability: 0}}, {play: {object: spell, targets: [giant]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "109.2: A discarded card is no permanent that goes to a graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a permanent would be put into a graveyard, exile it instead."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Discard a card. Destroy all creatures."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: graveyard}, {id: giant, zone: exile}]}

- name: "Enchanted creatures are any that have an Aura"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Prevent all damage that would be dealt to this creature by enchanted creatures."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature fights another target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: their_aura, owner: p2, zone: battlefield, attachedTo: their_giant, card: Trial Their Aura}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [bear, their_giant]}}]
  expect: {objects: [{id: bear, zone: battlefield, damage: 0}, {id: their_giant, damage: 2}]}

- name: "205.3d: A bestowed Aura has no creature types"
  game: mtg
  strict: true
  cards:
    - {name: Trial Satyr, types: [creature, enchantment], subtypes: [Satyr], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Bestow {0}"}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life for each Satyr you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: satyr, owner: p1, zone: hand, card: Trial Satyr}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{act: {name: play_alternative, object: satyr, targets: [giant]}}, {play: {object: spell}}]
  expect: {objects: [{id: satyr, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}

- name: "205.3d: An attached Equipment with reconfigure has no creature types"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact, creature], subtypes: [Equipment, Golem], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Reconfigure {0}"}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life for each Golem you control."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 2 life for each Golem you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {activate: {object: equipment, ability: 0, targets: [giant]}}, {play: {object: spell2}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "701.47a: The Army enters with the amassed type"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a Zombie you control enters, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Amass Zombies 1."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "701.22b: To scry 0 is not to scry"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you scry, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Scry X, where X is the number of creatures you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "You attacked, whoever has the attacker now"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "If you attacked this turn, you gain 1 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: giant, target: p2}}, {advance: {step: main2}}, {play: {object: their_spell, targets: [giant]}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "It entered under your control, whoever has it now"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "If a creature entered under your control this turn, you gain 1 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
    - {name: Trial Their Spell2, types: [instant], cost: '{0}', text: "If a creature entered under your control this turn, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: their_spell2, owner: p2, zone: hand, card: Trial Their Spell2}
  actions: [{play: {object: giant}}, {play: {object: their_spell, targets: [giant]}}, {play: {object: spell}}, {play: {object: their_spell2}}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 20}}]}

- name: "It entered face down, though it is face up now"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "If a face-down creature entered under your control this turn, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Morph {0}"}
  state:
    players: [{id: p1, resources: {C: 3}}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{act: {name: play_face_down, object: bear}}, {act: {name: turn_face_up, object: bear}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "An animated land is no creature card in the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "If a creature card was put into your graveyard from anywhere this turn, you gain 1 life."}
    - {name: Trial Land, types: [land], text: "{0}: This land becomes a 3/3 Elemental creature until end of turn. It's still a land."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: land, owner: p1, zone: battlefield, card: Trial Land}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{activate: {object: land, ability: 0}}, {play: {object: spell2, targets: [land]}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "The creature that was blocked gets the bonus, though the Equipment has moved"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever equipped creature blocks or becomes blocked, it gains deathtouch until end of turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Attach target Equipment you control to target creature you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {block: {blocker: their_giant, attacker: bear}}, {advance: {step: declareBlockers, hold: true}}, {activate: {object: enchantment, ability: 0, targets: [equipment, giant]}}]
  expect: {objects: [{id: bear, has: [Deathtouch]}, {id: giant, lacks: [Deathtouch]}]}

- name: "508.4: What enters attacking is not among those that attacked"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature attacks, create a 1/1 white Soldier creature token that's tapped and attacking."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever one or more creatures you control attack, they get +1/+0 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 16}}]}

- name: "The player under whose control it entered loses the life"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature enters under an opponent's control, that player loses 1 life."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Flash"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_bear, owner: p2, zone: hand, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: their_bear, hold: true}}, {resolve: {}}, {play: {object: spell, targets: [their_bear]}}]
  expect: {players: [{id: p2, resources: {life: 19}}, {id: p1, resources: {life: 20}}]}

- name: "A milled card that is exiled is not put into a graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Mill three cards. You gain 1 life for each creature card put into your graveyard this way."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "If a card would be put into a graveyard from anywhere, exile it instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: exile}], players: [{id: p1, resources: {life: 20}}]}

- name: "701.10b: Powers are doubled at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Double the power of each creature you control until end of turn."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature gets +X/+0, where X is the greatest power among other creatures you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: giant, stats: {power: 6, toughness: 3}}, {id: bear, stats: {power: 13, toughness: 2}}]}

- name: "Tokens of two kinds enter at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever one or more creatures you control enter, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create a 1/1 white Soldier creature token and a 2/2 green Wolf creature token."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}], counts: [{player: p1, zone: battlefield, count: 3}]}

- name: "The tokens of all players enter at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever one or more creatures enter, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each player creates a 1/1 white Soldier creature token."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}], counts: [{player: p2, zone: battlefield, count: 1}]}

- name: "611.2e: Each returned creature enters with its new type"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a Zombie you control enters, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return up to two target creature cards from your graveyard to the battlefield. Each of those creatures is a Zombie in addition to its other types."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [bear, giant]}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "What was exiled to pay for it is exiled with it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "As an additional cost to cast this spell, you may exile any number of creature cards from your graveyard. This spell costs {1} less to cast for each card exiled this way.\nWhen this creature dies, return all cards exiled with this creature to their owners' hands."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{act: {name: play_kicked, object: bear}}, {play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: giant, zone: hand}]}

- name: "A kindred card of the first listed type is no creature card"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target Elf, Goblin, or Dragon creature card from your graveyard to your hand."}
    - {name: Trial Elf, types: [enchantment, kindred], cost: '{0}', subtypes: [Elf]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: elf, owner: p1, zone: graveyard, card: Trial Elf}
  actions: [{play: {object: spell, targets: [elf]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "701.56a: Time travel adds to one and takes from another"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Time travel."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Suspend 3—{0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: artifact, owner: p1, zone: battlefield, counters: {time: 2}, card: Trial Artifact}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{activate: {object: bear, ability: 0}}, {play: {object: spell}}]
  choices: [{player: p1, objects: [artifact]}, {player: p1, objects: [bear]}]
  expect: {objects: [{id: artifact, counters: {time: 3}}, {id: bear, counters: {time: 2}}]}

- name: "701.55b: A villainous choice may be one that cannot be done"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each opponent faces a villainous choice — They sacrifice a creature, or they lose 3 life."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  choices: [{player: p2, option: 0}, {player: p3, option: 1}]
  expect: {players: [{id: p2, resources: {life: 20}}, {id: p3, resources: {life: 17}}]}

- name: "702.161a: Living metal makes a creature only in your turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Vehicle, types: [artifact], cost: '{0}', subtypes: [Vehicle], stats: {power: 3, toughness: 3}, text: "Living metal"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life for each creature you control."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 2 life for each creature you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: vehicle, owner: p1, zone: battlefield, card: Trial Vehicle}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}, {endTurn: {times: 1}}, {play: {object: spell2}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "707.9d: A token copy with its own size does not get the ability that defines it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create a token that's a copy of target creature, except it's a 4/4 black Zombie."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature's power and toughness are each equal to the number of lands you control."}
    - {name: Trial Land, types: [land]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: land, owner: p1, zone: battlefield, card: Trial Land}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: 1, toughness: 1}}], counts: [{player: p1, zone: battlefield, count: 1, stats: {power: 4, toughness: 4}}]}

- name: "707.9b: A token copy of a token copy has the exceptions of both"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create a token that's a copy of target creature, except it's 1/1."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Create a token that's a copy of target token, except it has flying."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: spell2, targets: ['#1']}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 2, stats: {power: 1, toughness: 1}}]}

- name: "701.54c: A Ring-bearer is legendary until another is chosen"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "The Ring tempts you."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "The Ring tempts you. Destroy all nonlegendary creatures."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{play: {object: spell}}, {play: {object: spell2}}]
  choices: [{player: p1, objects: [bear]}, {player: p1, objects: [giant]}]
  expect: {objects: [{id: bear, zone: graveyard}, {id: giant, zone: battlefield}]}

- name: "613.6: A static ability that an effect grants can itself grant one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Until end of turn, target creature gains “As long as it's your turn, this creature has first strike.”"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: bear, has: [FirstStrike]}]}

- name: "A solved Case can make itself a creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Case, types: [enchantment], cost: '{0}', subtypes: [Case], text: "To solve — You control a creature.\nSolved — This Case is a 4/4 Gorgon creature with deathtouch in addition to its other types."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life for each creature you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: case, owner: p1, zone: battlefield, card: Trial Case}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{advance: {step: end}}, {play: {object: spell}}]
  expect: {objects: [{id: case, stats: {power: 4, toughness: 4}, has: [Deathtouch]}], players: [{id: p1, resources: {life: 22}}]}

- name: "118.3: A ward that asks for a random discard cannot be paid with no cards"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Ward—Discard a card at random."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{play: {object: their_spell, targets: [bear]}}]
  choices: [{player: p2, accept: true}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "118.3: A random discard saves nothing if there is no card"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "When this creature enters, sacrifice it unless you discard a card at random."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "608.2f: A token for each of several things is one creation"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "For each creature you control, create a 2/2 green Wolf creature token."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 1, card: Food}, {player: p1, zone: battlefield, count: 2, card: Wolf}]}

- name: "700.13: Targeting an opponent's exiled card is no crime"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you commit a crime, you gain 1 life."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put target face-up exiled card into its owner's graveyard."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Exile target card from a graveyard."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_bear, owner: p2, zone: exile, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [their_bear]}}, {play: {object: spell2, targets: [their_bear]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "A spell that you cast is that, whoever controls it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a spell you've cast is countered, you gain 3 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target spell."}
    - {name: Trial Their Spell2, types: [instant], cost: '{0}', text: "Counter target spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: their_spell2, owner: p2, zone: hand, card: Trial Their Spell2}
  actions: [{play: {object: spell, hold: true}}, {play: {object: their_spell, targets: [spell], hold: true}}, {resolve: {}}, {play: {object: their_spell2, targets: [spell]}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "A card that was put into a graveyard has the power that it has there"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put the top card of your library into your graveyard. If it's a creature card with power 1 or less, put it onto the battlefield."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "This creature's power is equal to the number of creature cards in all graveyards."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: giant, owner: p1, zone: library, card: Trial Giant}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: giant, zone: graveyard}]}

- name: "A battle is not the player or planeswalker that is attacked"
  game: mtg
  strict: true
  cards:
    - {name: Trial Raider, cost: "{0}", types: [creature], stats: {power: 0, toughness: 1}, text: "Whenever this creature attacks, it deals 1 damage to the player or planeswalker it's attacking."}
    - {name: Trial Siege, cost: "{0}", types: [battle], subtypes: [Siege], stats: {defense: 4}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: raider, card: Trial Raider, owner: p1, zone: battlefield}
      - {id: siege, card: Trial Siege, owner: p1, zone: hand}
  actions: [{play: {object: siege}}, {advance: {step: beginCombat}}, {attack: {attacker: raider, target: siege}}, {advance: {step: main2}}]
  expect: {objects: [{id: siege, counters: {defense: 4}}]}

- name: "702.162a: It is cast converted, and converts back"
  game: mtg
  strict: true
  cards:
    - name: Trial Walker // Trial Wagon
      details: {layout: transform}
      faces:
        - {name: Trial Walker, cost: "{5}", types: [artifact, creature], stats: {power: 5, toughness: 5}, text: "More Than Meets the Eye {1}"}
        - {name: Trial Wagon, types: [artifact], subtypes: [Vehicle], stats: {power: 2, toughness: 3}, text: "Living metal\n{0}: You gain life equal to this Vehicle's power. Convert this Vehicle."}
  state:
    players: [{id: p1, resources: {C: 1}}, {id: p2}]
    objects: [{id: walker, card: Trial Walker // Trial Wagon, owner: p1, zone: hand}]
  actions: [{act: {name: play_alternative, object: walker}}, {activate: {object: walker, ability: 0}}]
  expect: {objects: [{id: walker, zone: battlefield, stats: {power: 5}}], players: [{id: p1, resources: {life: 22}}]}

- name: "Any number of modes may be none, but one is one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Rune, cost: "{0}", types: [instant], text: "Kicker {0}\nChoose one. If this spell was kicked, choose any number instead.\n• You gain 1 life.\n• You gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects: [{id: kicked, card: Trial Rune, owner: p1, zone: hand}, {id: plain, card: Trial Rune, owner: p1, zone: hand}]
  actions: [{act: {name: play_kicked, object: kicked, modes: []}}, {play: {object: plain, modes: [0, 1]}}]
  choices: [{player: p1, option: 2}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: kicked, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}
