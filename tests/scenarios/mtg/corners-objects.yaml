# Corners of attaching, entering, changing types and combat restrictions. The expected results are model-labelled.

- name: "A target for each opponent stays legal when another opponent leaves the game"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "For each opponent, gain control of target permanent that player controls."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
  state:
    players: [{id: p1}, {id: p2, resources: {life: 3}}, {id: p3}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: their_giant, owner: p3, zone: battlefield, card: Trial Their Giant}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [their_bear, their_giant], hold: true}}, {play: {object: spell2, targets: [p2]}}]
  expect: {objects: [{id: their_giant, controller: p1}]}

- name: "Equipment that has lost its abilities comes off without a trigger"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target artifact loses all abilities until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [equipment]}}, {play: {object: spell2, targets: [equipment]}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "Equipment that came off without its abilities does not trigger when they return"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target artifact loses all abilities until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Attach target Equipment to target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell, targets: [equipment]}}, {play: {object: spell2, targets: [equipment, giant]}}, {endTurn: {times: 1}}]
  expect: {objects: [{id: bear, zone: battlefield}, {id: giant, zone: battlefield}]}

- name: "702.26d: Equipment that phases out does not become unattached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target artifact phases out."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell, targets: [equipment]}}, {endTurn: {times: 2}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "Whoever controls Equipment as it comes off controls the trigger"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target artifact."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: their_spell, targets: [equipment]}}, {play: {object: spell, targets: [equipment]}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "Equipment that leaves the battlefield becomes unattached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [equipment]}}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "Equipment that moves on becomes unattached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{activate: {object: equipment, ability: 0, targets: [giant]}}]
  expect: {objects: [{id: bear, zone: graveyard}, {id: giant, zone: battlefield}]}

- name: "611.2c: A creature that arrives later must be blocked too"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each creature you control gets +3/+3 until end of turn and must be blocked this turn if able."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Haste"}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{play: {object: spell}}, {play: {object: bear}}, {advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: main2}}]
  expect: {objects: [{id: their_bear, zone: graveyard}], players: [{id: p2, resources: {life: 20}}]}

- name: "A creature is not its own company in an attack"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature can't attack unless a black or green creature also attacks."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature becomes black until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [bear]}}, {advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: main2}}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "120.4a: Excess damage from several sources at once is one amount"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature an opponent controls is dealt excess noncombat damage, you gain X life, where X is that excess damage."}
    - {name: Trial Their Human, types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}, cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each creature you control deals damage equal to its power to target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_human, owner: p2, zone: battlefield, card: Trial Their Human}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [their_human]}}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: "205.1a: A creature that stops being a land loses its land types"
  game: mtg
  strict: true
  cards:
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\nEnchanted creature is a Crab artifact creature with base power and toughness 0/2 and has reach, and it loses all other abilities, card types, and creature types."}
    - {name: Trial Forest, types: [creature, land], subtypes: [Forest, Dryad], stats: {power: 2, toughness: 2}, cost: '{1}{G}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life for each Forest you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: aura, owner: p1, zone: hand, card: Trial Aura}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: aura, targets: [forest]}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "What lasts until an untap step outlasts one that is skipped"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Target land becomes a Swamp until its controller's next untap step."}
    - {name: Trial Land, types: [land]}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Players skip their untap steps."}
    - {name: Trial Enchantment2, types: [enchantment], cost: '{0}', text: "At the beginning of your upkeep, you gain 1 life for each Swamp you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: land, owner: p1, zone: battlefield, card: Trial Land}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: enchantment2, owner: p1, zone: battlefield, card: Trial Enchantment2}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: bear, ability: 0, targets: [land]}}, {endTurn: {times: 2}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "What lasts until an untap step ends with it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Target land becomes a Swamp until its controller's next untap step."}
    - {name: Trial Land, types: [land]}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of your upkeep, you gain 1 life for each Swamp you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: land, owner: p1, zone: battlefield, card: Trial Land}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: bear, ability: 0, targets: [land]}}, {endTurn: {times: 2}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "800.4i: A player who has left the game lost life this turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of your end step, if a player other than you lost life this turn, you gain 2 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
  state:
    players: [{id: p1}, {id: p2, resources: {life: 3}}, {id: p3}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [p2]}}, {advance: {step: end}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "A spell that changed control was still cast from its owner's hand"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Cleave {1}\nCounter target spell [that wasn't cast from its owner's hand]."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Gain control of target spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: their_spell, hold: true}}, {play: {object: spell2, targets: [their_spell], hold: true}}, {resolve: {}}, {play: {object: spell, targets: [their_spell]}}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "611.2e: A creature that is returned as a Zombie enters as one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target card from your graveyard to the battlefield. If it's a creature, it's a Zombie in addition to its other creature types."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a Zombie you control enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "Life is lost for the card's mana value and not for what it copies"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target creature card from your graveyard to the battlefield. You lose life equal to its mana value."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{1}{G}', text: "You may have this creature enter as a copy of any creature on the battlefield."}
    - {name: Trial Their Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{4}{G}{G}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: their_dinosaur, owner: p2, zone: battlefield, card: Trial Their Dinosaur}
  actions: [{play: {object: spell, targets: [bear]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 18}}]}

- name: "Each attacker is judged by its own defending player"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Each creature you control can't be blocked as long as defending player controls an artifact."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_artifact, owner: p2, zone: battlefield, card: Trial Their Artifact}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: their_zombie, owner: p3, zone: battlefield, card: Trial Their Zombie}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p3}}, {block: {blocker: their_zombie, attacker: giant}}, {advance: {step: main2}}]
  expect: {objects: [{id: their_zombie, zone: graveyard}], players: [{id: p2, resources: {life: 18}}, {id: p3, resources: {life: 20}}]}

- name: "An attacker cannot be blocked if its own defending player fits"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Each creature you control can't be blocked as long as defending player controls an artifact."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_artifact, owner: p2, zone: battlefield, card: Trial Their Artifact}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: their_zombie, owner: p3, zone: battlefield, card: Trial Their Zombie}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p3}}, {block: {blocker: their_bear, attacker: bear}}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "708.2: What is put face down with other traits enters with them"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put any number of cards from your hand onto the battlefield face down. They're 5/5 artifact creatures."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an artifact you control enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, objects: [bear, giant]}]
  expect: {objects: [{id: bear, stats: {power: 5, toughness: 5}}, {id: giant, stats: {power: 5, toughness: 5}}], players: [{id: p1, resources: {life: 22}}]}

- name: "708.2: It loses those traits as it is turned face up"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put any number of cards from your hand onto the battlefield face down. They're 5/5 artifact creatures."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Turn target creature face up."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {play: {object: spell2, targets: [bear]}}]
  choices: [{player: p1, objects: [bear]}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}]}

- name: "An upkeep that was added is not the first of the turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of your first upkeep each turn, you gain 1 life."}
    - {name: Trial Enchantment2, types: [enchantment], cost: '{0}', text: "At the beginning of your first upkeep each turn, you get an additional upkeep step after this step."}
    - {name: Trial Enchantment3, types: [enchantment], cost: '{0}', text: "At the beginning of your upkeep, you may put an enchantment card from your hand onto the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: hand, card: Trial Enchantment}
      - {id: enchantment2, owner: p1, zone: battlefield, card: Trial Enchantment2}
      - {id: enchantment3, owner: p1, zone: battlefield, card: Trial Enchantment3}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{endTurn: {times: 2}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: enchantment, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}

- name: "An opponent's ability causes a discard though you have taken its source"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Each opponent discards a card."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: their_bear, ability: 0, hold: true}}, {play: {object: spell, targets: [their_bear]}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "Your own ability causes a discard though an opponent has taken its source"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "{0}: Discard a card."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{activate: {object: giant, ability: 0, hold: true}}, {play: {object: their_spell, targets: [giant]}}]
  expect: {objects: [{id: bear, zone: graveyard}]}
