# Which objects a static ability, a ban or a new shape applies to, and from when. The expected results are model-labelled.

- name: "Other creatures are not the tokens that a spell has just made"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create two 1/1 white Soldier creature tokens. Destroy all other creatures."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: their_bear, zone: graveyard}], counts: [{player: p1, zone: battlefield, count: 2}]}

- name: "On an Aura, other creatures are not the enchanted one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\nOther creatures you control get -1/-1."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
  actions: [{advance: {step: end}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}, {id: giant, stats: {power: 2, toughness: 2}}]}

- name: "On an Aura, another permanent can be the enchanted one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\nAs long as you control another permanent, enchanted creature gets +1/+1."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
  actions: [{advance: {step: end}}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}]}

- name: "611.2c: Leave to attack with defender holds for a creature that arrives later"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Creatures you control can attack this turn as though they didn't have defender."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Defender\nHaste"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: spell}}, {play: {object: bear}}, {advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: "A spell's triggered ability is not a spell"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature can't be the target of spells."}
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', text: "When you cast this spell, tap target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: dinosaur, owner: p1, zone: hand, card: Trial Dinosaur}
  actions: [{play: {object: dinosaur}}]
  choices: [{player: p1, objects: [their_bear]}]
  expect: {objects: [{id: their_bear, tapped: true}]}

- name: "A spell with a targeted trigger is still a spell"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature can't be the target of spells."}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\nWhen this Aura enters, tap target land."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: aura, owner: p1, zone: hand, card: Trial Aura}
  actions: [{play: {object: aura, targets: [their_bear]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "Control is not given of a target that has gone"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may have target opponent gain control of target creature you control. If you do, you gain 3 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [p2, bear], hold: true}}, {play: {object: spell2, targets: [bear]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "611.2e: Those permanents enter as what they are said to be"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target artifact card from your graveyard to the battlefield. If you control a land, that permanent is a 4/4 creature in addition to its other types."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature you control enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: artifact, owner: p1, zone: graveyard, card: Trial Artifact}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [artifact]}}]
  expect: {objects: [{id: artifact, stats: {power: 4, toughness: 4}}], players: [{id: p1, resources: {life: 21}}]}

- name: "They enter as they were when the condition fails"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target artifact card from your graveyard to the battlefield. If you control a land, that permanent is a 4/4 creature in addition to its other types."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature you control enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: artifact, owner: p1, zone: graveyard, card: Trial Artifact}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [artifact]}}]
  expect: {objects: [{id: artifact, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}

- name: "611.2e: It enters as a Spirit though a sentence comes between"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target creature card from your graveyard to the battlefield. Put a +1/+1 counter on it. It's a Spirit in addition to its other types."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a Spirit you control enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}], players: [{id: p1, resources: {life: 21}}]}

- name: "No combat is added after a main phase that this is not"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "After this main phase, there is an additional combat phase followed by an additional main phase."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of combat on your turn, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{advance: {step: beginCombat}}, {play: {object: spell}}, {advance: {step: end}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "Counters put on as a cost are not put on by an effect"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Put a -1/-1 counter on this creature: You gain 1 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, stats: {power: 1, toughness: 1}}]}

- name: "What one cost sacrifices goes at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Sacrifice this creature and a Giant: Draw a card.\nWhenever another creature dies, you gain 1 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: giant, zone: graveyard}, {id: bear, zone: graveyard}], players: [{id: p1, resources: {life: 21}}]}

- name: "One permanent is not sacrificed twice for one cost"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Sacrifice a Giant and a creature: Draw a card."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: enchantment, ability: 0}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "Cleaved, a search for any card must find one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Cleave {0}\nSearch your library for a [basic land] card, put it into your hand, then shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: giant, owner: p1, zone: library, card: Trial Giant}
  actions: [{act: {name: play_alternative, object: spell}}]
  choices: [{player: p1, objects: []}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "Other tokens are not the one just made"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Exile target creature card from a graveyard. Create a token that's a copy of it. Then exile all other creature tokens you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: enchantment, ability: 0, targets: [giant]}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 3}]}

- name: "611.2c: Creatures strike with their toughness though they arrive later"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Until end of turn, creatures you control with toughness greater than their power assign combat damage equal to their toughness rather than their power."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Haste\nThis creature gets +0/+3."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: spell}}, {play: {object: bear}}, {advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 15}}]}

- name: "A target is another Giant if it is not the source"
  game: mtg
  strict: true
  cards:
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Put a +1/+1 counter on target creature. If that creature is another Giant, put two +1/+1 counters on it instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: enchantment, ability: 0, targets: [giant]}}]
  expect: {objects: [{id: giant, stats: {power: 5, toughness: 5}}]}

- name: "It becomes the color of the mana that it made"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Add one mana of any color. This creature becomes that color until end of turn."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Red creatures get +1/+1."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  choices: [{player: p1, word: R}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}]}

- name: "The enchanted creature copies the target, not itself"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\n{0}: Tap target creature other than enchanted creature. Enchanted creature becomes a copy of that creature until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
  actions: [{activate: {object: aura, ability: 0, targets: [their_giant]}}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}]}

- name: "What comes before a choice of costs is paid either way"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{T}, Sacrifice an artifact or discard a nonland card: You gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: bear, ability: 1}}]
  expect: {objects: [{id: bear, tapped: true}, {id: spell, zone: graveyard}], players: [{id: p1, resources: {life: 21}}]}

- name: "One and/or the other may be one alone"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may put a creature card and/or a land card from your hand onto the battlefield."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [bear]}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "Any number of targets that need the kicker are none without it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Kicker {0}\nTarget creature gains flying until end of turn. If this spell was kicked, instead any number of target creatures gain flying until end of turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{play: {object: spell, targets: [bear, giant]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "An emblem keeps the type that was chosen"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Choose a creature type. You get an emblem with \"Creatures you control of the chosen type get +3/+3.\""}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{activate: {object: enchantment, ability: 0}}]
  choices: [{player: p1, word: Giant}]
  expect: {objects: [{id: giant, stats: {power: 6, toughness: 6}}, {id: bear, stats: {power: 2, toughness: 2}}]}
