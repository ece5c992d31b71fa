# What has lapsed or changed since, what cannot be chosen, what counts once, and what "other" leaves out. The expected results are model-labelled.

- name: "611.2b: A source that was untapped and tapped again gives nothing"
  game: mtg
  strict: true
  cards:
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "{T}: Target creature gets +2/+2 for as long as this artifact remains tapped."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Tap target artifact."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Untap target artifact."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{activate: {object: artifact, ability: 0, targets: [bear], hold: true}}, {play: {object: spell2, targets: [artifact], hold: true}}, {resolve: {}}, {play: {object: spell, targets: [artifact]}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}, {id: artifact, tapped: true}]}

- name: "611.2b: Of two activations, only the one whose source stayed tapped gives anything"
  game: mtg
  strict: true
  cards:
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "{T}: Target creature gets +2/+2 for as long as this artifact remains tapped."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Untap target artifact."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: artifact, ability: 0, targets: [bear], hold: true}}, {play: {object: spell, targets: [artifact], hold: true}}, {resolve: {}}, {activate: {object: artifact, ability: 0, targets: [giant]}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}, {id: giant, stats: {power: 5, toughness: 5}}]}

- name: "611.2b: An effect with no lapse outlasts the turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "{T}: Target creature gets +2/+2 for as long as this artifact remains tapped."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: artifact, ability: 0, targets: [bear]}}, {endTurn: {times: 1}}]
  expect: {objects: [{id: bear, stats: {power: 4, toughness: 4}}]}

- name: "611.2b: A source that was lost and won back takes nothing"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: Gain control of target creature for as long as you control this creature."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: giant, ability: 0, targets: [their_bear], hold: true}}, {play: {object: their_spell, targets: [giant], hold: true}}, {resolve: {}}, {play: {object: spell, targets: [giant]}}]
  expect: {objects: [{id: giant, controller: p1}, {id: their_bear, controller: p2}]}

- name: "611.2b: A creature that was bare for a moment is not taken"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: Gain control of target creature for as long as that creature is enchanted."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature"}
    - {name: Trial Aura2, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Flash\nEnchant creature"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target enchantment."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: their_bear, card: Trial Aura}
      - {id: aura2, owner: p1, zone: hand, card: Trial Aura2}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: giant, ability: 0, targets: [their_bear], hold: true}}, {play: {object: spell, targets: [aura], hold: true}}, {resolve: {}}, {play: {object: aura2, targets: [their_bear]}}]
  expect: {objects: [{id: their_bear, controller: p2}, {id: aura2, zone: battlefield}]}

- name: "611.2b: What the ability itself taps may have been untapped"
  game: mtg
  strict: true
  cards:
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "{0}: Tap target creature. It gets -1/-1 for as long as it remains tapped."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{activate: {object: artifact, ability: 0, targets: [their_bear]}}]
  expect: {objects: [{id: their_bear, stats: {power: 1, toughness: 1}}]}

- name: "A land that is animated later did not enter as a creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Land, types: [land], text: "{0}: This land becomes a 2/2 creature until end of turn. It's still a land."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "If a creature entered under your control this turn, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: land, owner: p1, zone: hand, card: Trial Land}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: land}}, {activate: {object: land, ability: 0}}, {play: {object: spell}}]
  expect: {objects: [{id: land, stats: {power: 2, toughness: 2}}], players: [{id: p1, resources: {life: 20}}]}

- name: "A creature that becomes an artifact entered as a creature only"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature becomes an artifact in addition to its other types until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "If an artifact entered under your control this turn, you gain 3 life."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "If a Bear entered under your control this turn, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: spell3, owner: p1, zone: hand, card: Trial Spell3}
  actions: [{play: {object: bear}}, {play: {object: spell, targets: [bear]}}, {play: {object: spell2}}, {play: {object: spell3}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "A permanent that has left still entered as what it was"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life for each creature that entered under your control this turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: bear}}, {play: {object: spell, targets: [bear]}}, {play: {object: spell2}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "121.3: A player who cannot draw cannot choose to"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Players can't draw cards."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may draw a card. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 20}}], counts: [{player: p1, zone: hand, count: 0}]}

- name: "121.2b: A player who can draw one card cannot choose to draw two"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Each player can't draw more than one card each turn."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may draw two cards. If you do, you gain 3 life."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You may draw a card. If you do, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}, {play: {object: spell2}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 21}}], counts: [{player: p1, zone: hand, count: 1}]}

- name: "119.9: Life that is gained for each of several things is one gain"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "Whenever you gain life, put a +1/+1 counter on this creature."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Human, types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "For each creature you control, each opponent loses 1 life and you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: human, owner: p1, zone: battlefield, card: Trial Human}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: giant, stats: {power: 4, toughness: 4}}], players: [{id: p1, resources: {life: 26}}, {id: p2, resources: {life: 17}}]}

- name: "Counters that are put for each of several things are put at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: For each land you control, put a +1/+1 counter on this creature."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Island, types: [basic, land], subtypes: [Island], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: island, owner: p1, zone: battlefield, card: Trial Island}
  actions: [{activate: {object: giant, ability: 0}}]
  expect: {objects: [{id: giant, stats: {power: 6, toughness: 6}}]}

- name: "After a target that is no creature, other creatures are other than the source"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: Tap target artifact. Other creatures you control get +1/+1 until end of turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Artifact, types: [artifact], cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_artifact, owner: p2, zone: battlefield, card: Trial Their Artifact}
  actions: [{activate: {object: giant, ability: 0, targets: [their_artifact]}}]
  expect: {objects: [{id: giant, stats: {power: 3, toughness: 3}}, {id: bear, stats: {power: 3, toughness: 3}}]}

- name: "After an opponent's creature, your other creatures are other than the source"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: Tap target creature an opponent controls. Other creatures you control get +1/+1 until end of turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{activate: {object: giant, ability: 0, targets: [their_bear]}}]
  expect: {objects: [{id: giant, stats: {power: 3, toughness: 3}}, {id: bear, stats: {power: 3, toughness: 3}}]}

- name: "After a target creature, each other creature includes the source"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: This creature deals 1 damage to target creature and each other creature."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{activate: {object: giant, ability: 0, targets: [their_giant]}}]
  expect: {objects: [{id: giant, damage: 1}, {id: their_giant, damage: 1}, {id: bear, damage: 1}]}

- name: "615.5: Counters for damage that was prevented are put at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Prevent all damage that would be dealt to target creature this turn. For each 1 damage prevented this way, put a +1/+1 counter on that creature."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: spell2, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: 6, toughness: 6}}]}

- name: "118.12: An empty hand can be exiled"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may exile your hand. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "118.12: A hand with no lands can be revealed for its lands"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may reveal your hand and put all land cards from it onto the battlefield. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "508.3a: Creatures that attack a player trigger once for each player"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever one or more creatures you control attack a player, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Human, types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: human, owner: p1, zone: battlefield, card: Trial Human}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p2}}, {attack: {attacker: human, target: p3}}, {advance: {step: main2}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "505.1b: A third main phase is postcombat but is not the second"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of your second main phase, you gain 1 life.\nAt the beginning of each of your postcombat main phases, you gain 10 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "After this main phase, there is an additional combat phase followed by an additional main phase."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}, {advance: {step: end}}]
  expect: {players: [{id: p1, resources: {life: 41}}]}

- name: "705.2: Nobody wins or loses a flip for heads or tails"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you win a coin flip, you gain 1 life.\nWhenever you lose a coin flip, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Flip a coin. If it comes up heads, each opponent loses 1 life. If it comes up tails, each opponent loses 1 life."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Flip two coins. If both coins come up heads, scry 0."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}, {play: {object: spell2}}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 19}}]}

- name: "702.33d: A spell that is kicked twice triggers twice"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a player kicks a spell, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Multikicker {0}\nScry 0."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{act: {name: play_kicked, object: spell}}]
  choices: [{player: p1, number: 2}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "109.2: An ability that targets a creature card targets no creature or player"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you activate an ability that targets a creature or player, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}, Sacrifice this creature: It deals 2 damage to any target."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: Exile target creature card from a graveyard."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{activate: {object: bear, ability: 0, targets: [p2]}}, {activate: {object: giant, ability: 0, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 18}}]}

- name: "121.3: A player who cannot draw draws none of up to two cards"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Players can't draw cards."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each player may draw up to two cards. For each card less than two a player draws this way, that player gains 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, number: 0}, {player: p2, number: 0}]
  expect: {players: [{id: p1, resources: {life: 24}}, {id: p2, resources: {life: 24}}]}

- name: "A creature that changes colour entered with the colour that it had"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature becomes red until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "If a red creature entered under your control this turn, you gain 3 life."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "Create a 1/1 green Elf creature token. If a green creature entered under your control this turn, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: spell3, owner: p1, zone: hand, card: Trial Spell3}
  actions: [{play: {object: bear}}, {play: {object: spell, targets: [bear]}}, {play: {object: spell2}}, {play: {object: spell3}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "305.6: A basic land type is a mana ability on a card with no text"
  game: mtg
  strict: true
  cards: [{name: Trial Wood, types: [basic, land], subtypes: [Forest]}]
  state:
    players: [{id: p1}, {id: p2}]
    objects: [{id: wood, card: Trial Wood, owner: p1, zone: battlefield}]
  actions: [activate: {object: wood, ability: 0}]
  expect: {players: [{id: p1, resources: {G: 1}}]}

- name: "602.2b: An ability that is activated from a hand targets as any other does"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you activate an ability that targets a creature or player, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}, Discard this card: It deals 2 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [activate: {object: bear, ability: 0, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 18}}]}

- name: "611.3c: A permanent enters with the types that static abilities give it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creatures you control are artifacts in addition to their other types."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [sorcery], cost: '{0}', text: "If an artifact entered under your control this turn, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: bear}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "702.62a: A suspended card is played, so it may be a land"
  game: mtg
  strict: true
  cards: [{name: Trial Field, types: [land], keywords: [Suspended]}]
  state:
    turn: 2
    activePlayer: p2
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: field, owner: p1, zone: exile, card: Trial Field, counters: {time: 1}}
      - {owner: p1, zone: library, card: Forest}
  actions: [endTurn: {}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: field, zone: battlefield}]}
