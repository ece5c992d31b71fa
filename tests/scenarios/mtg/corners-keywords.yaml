# Keywords in rare company: lost abilities, phasing, copies and bans. The expected results are model-labelled.

- name: "702.185a: A warped creature that enters with no abilities is exiled, and can be cast later"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Warp {0}"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creatures lose all abilities."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{act: {name: play_alternative, object: bear}}, {endTurn: {times: 2}}, {advance: {step: main}}, {play: {object: bear}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "702.185a: A creature that only had warp in the hand is exiled"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creature cards in your hand have warp {0}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{act: {name: play_alternative, object: bear}}, {endTurn: {times: 1}}]
  expect: {objects: [{id: bear, zone: exile}]}

- name: "702.109a: A dashed creature that enters with no abilities returns"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Dash {0}"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creatures lose all abilities."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{act: {name: play_alternative, object: bear}}, {endTurn: {times: 1}}]
  expect: {objects: [{id: bear, zone: hand}]}

- name: "702.152a: A blitzed creature that enters with no abilities is sacrificed, and draws no card"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Blitz {0}"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creatures lose all abilities."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{act: {name: play_alternative, object: bear}}, {endTurn: {times: 1}}]
  expect: {objects: [{id: bear, zone: graveyard}], counts: [{player: p1, zone: hand, count: 0}]}

- name: "702.190b: A creature that sneaks in with no abilities is attacking"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Sneak {0}"}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creatures lose all abilities."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: giant, target: p2}}, {advance: {step: declareBlockers}}, {act: {name: play_alternative, object: bear}}, {advance: {step: main2}}]
  expect: {objects: [{id: bear, tapped: true}], players: [{id: p2, resources: {life: 18}}]}

- name: "707.10: The copy of a permanent spell gives its gift too"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Gift a card"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Copy target creature spell you control."}
    - {name: Trial Their Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Their Forest2, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_forest, owner: p2, zone: library, card: Trial Their Forest}
      - {id: their_forest2, owner: p2, zone: library, card: Trial Their Forest2}
  actions: [{act: {name: play_kicked, object: bear, hold: true}}, {play: {object: spell, targets: [bear]}}]
  expect: {counts: [{player: p2, zone: hand, count: 2}]}

- name: "702.84a: What was unearthed is still exiled after it has phased out and in"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Unearth {0}"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature phases out."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: bear, ability: 0}}, {play: {object: spell, targets: [bear]}}, {endTurn: {times: 2}}, {advance: {step: main}}, {play: {object: spell2, targets: [bear]}}]
  expect: {objects: [{id: bear, zone: exile}]}

- name: "702.103e: A bestowed spell that loses its target was still cast from the hand"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature, enchantment], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Bestow {0}\nWhen this creature enters, if you cast it from your hand, you gain 3 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{act: {name: play_alternative, object: bear, targets: [giant], hold: true}}, {play: {object: their_spell, targets: [giant]}}]
  expect: {objects: [{id: bear, zone: battlefield}], players: [{id: p1, resources: {life: 23}}]}

- name: "702.44a: Sunburst ignores an effect that makes it a creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Artifact, types: [artifact], cost: '{G}', text: "Sunburst"}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Each noncreature artifact is an artifact creature with power and toughness each equal to its mana value."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: artifact, owner: p1, zone: hand, card: Trial Artifact}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: artifact}}]
  expect: {objects: [{id: artifact, counters: {charge: 1}}]}

- name: "702.62c: A card that a player may not cast is not suspended"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Suspend 1—{0}"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Players can't cast creature spells."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "702.62c: A card is not suspended once a player has cast all the spells that they may"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Suspend 1—{0}"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Each player can't cast more than one spell each turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}, {activate: {object: bear, ability: 0}}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "702.62a: A card that may be cast as though it had flash is suspended in another player's turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Suspend 1—{0}"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "You may cast spells as though they had flash."}
  state:
    activePlayer: p2
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, zone: exile}]}

- name: "702.175a: The offspring of a creature that defines its own size is 1/1"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Offspring {0}\nThis creature's power and toughness are each equal to the number of lands you control."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {owner: p1, zone: battlefield, card: Trial Forest, copies: 2}
  actions: [{act: {name: play_kicked, object: bear}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 1, stats: {power: 1, toughness: 1}}]}

- name: "701.67b: What is tapped to waterbend does not pay the mana cost"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{1}', text: "As an additional cost to cast this spell, waterbend {1}."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {owner: p1, zone: battlefield, card: Trial Artifact, copies: 1}
  actions: [{play: {object: giant}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "701.61a: A Food that cannot be sacrificed is no way to forage"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}, Forage: You gain 1 life."}
    - {name: Trial Food, types: [artifact], cost: '{0}', subtypes: [Food], text: "This artifact can't be sacrificed."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: food, owner: p1, zone: battlefield, card: Trial Food}
      - {id: spell, owner: p1, zone: graveyard, card: Trial Spell}
      - {owner: p1, zone: graveyard, card: Trial Spell, copies: 2}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {players: [{id: p1, resources: {life: 21}}], counts: [{player: p1, zone: graveyard, count: 0}]}

- name: "A dungeon's room is not paid for with what cannot be sacrificed"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Venture into the dungeon."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Venture into the dungeon."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "Venture into the dungeon."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature can't be sacrificed."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: spell3, owner: p1, zone: hand, card: Trial Spell3}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{play: {object: spell}}, {play: {object: spell2}}, {play: {object: spell3}}]
  choices: [{player: p1, word: Trapped Entry}, {player: p1, objects: []}, {player: p1, word: Veils of Fear}]
  expect: {players: [{id: p2, resources: {life: 15}}]}

- name: "702.127a: An aftermath half is exiled, whatever let it be cast from the graveyard"
  game: mtg
  strict: true
  cards:
    - name: Ebb // Flow
      faces:
        - {name: Ebb, cost: "{G}", types: sorcery, keywords: TwoSpells, abilities: [spell: [gain_life: 1]]}
        - {name: Flow, cost: "{R}", types: instant, keywords: Aftermath, abilities: [spell: [gain_life: 4]]}
    - {name: Trial Spell, cost: "{0}", types: instant, abilities: [spell: [cast_at_once: {what: your card in graveyard, free: true, being: instant}]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: split, card: Ebb // Flow, owner: p1, zone: graveyard}
      - {id: spell, card: Trial Spell, owner: p1, zone: hand}
  actions: [play: {object: spell}]
  expect: {players: [{id: p1, resources: {life: 24}}], objects: [{id: split, zone: exile}]}

- name: "701.35a: Detaining a permanent does not stop a special action"
  game: mtg
  strict: true
  cards:
    - {name: Trial Latch, cost: "{0}", types: enchantment, keywords: [Latched: "{0}"]}
    - {name: Trial Spell, cost: "{0}", types: instant, abilities: [spell: [detain: enchantment]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: latch, card: Trial Latch, owner: p1, zone: battlefield}
      - {id: spell, card: Trial Spell, owner: p1, zone: hand}
  actions: [play: {object: spell}, activate: {object: latch, ability: 0}]
  expect: {status: COMPLETED}

- name: "702.64a: Absorb prevents the damage of an emblem"
  game: mtg
  strict: true
  cards:
    - {name: Trial Sponge, cost: "{0}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Absorb: 1]}
    - {name: Trial Spell, cost: "{0}", types: instant, abilities: [spell: [get_emblem: {abilities: [{when: beginning_of_combat, do: [damage: [creature, 2]]}]}]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: sponge, card: Trial Sponge, owner: p1, zone: battlefield}
      - {id: spell, card: Trial Spell, owner: p1, zone: hand}
  actions: [play: {object: spell}, advance: {step: main2}]
  expect: {objects: [{id: sponge, zone: battlefield, damage: 1}]}
