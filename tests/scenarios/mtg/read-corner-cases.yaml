# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: "603.12 No counter is put on a creature that has left, so nothing follows"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: Put a +1/+1 counter on this creature. When you do, you gain 3 life."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p1, zone: hand}
  actions: [{activate: {ability: 0, object: s, hold: true}}, {play: {object: kill, targets: [s]}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "603.12 A counter is put on, and the rest follows"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: Put a +1/+1 counter on this creature. When you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: s}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "603.12 Nothing is milled from an empty library, so nothing follows"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Mill two cards. When you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "603.12 A card is milled, and the rest follows"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Mill two cards. When you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "603.12 No Role is created for a creature that has left, so nothing follows"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: Create a Monster Role token attached to this creature. When you do, you gain 3 life."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p1, zone: hand}
  actions: [{activate: {ability: 0, object: s, hold: true}}, {play: {object: kill, targets: [s]}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "603.12 A Role is created, and the rest follows"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: Create a Monster Role token attached to this creature. When you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: s}}]
  expect: {players: [{id: p1, resources: {life: 23}}], objects: [{id: s, stats: {power: 2, toughness: 2}}]}

- name: "107.1b A defined power and toughness can be below zero"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], text: "Subject's power and toughness are each equal to 18 minus your life total."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield, counters: {"+1/+1": 5}}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
  actions: [{play: {object: nop}}]
  expect: {objects: [{id: s, stats: {power: 2, toughness: 2}}]}

- name: "707.2 What the creating effect says that tokens have is copied, after an \"if\" too"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "You may pay 1 life. If you do, create a 1/1 red Goblin creature token for each land you control. Those tokens have \"Whenever you cast a spell, you gain 1 life.\""}
    - {name: Twin Sample, cost: "{0}", types: [sorcery], text: "Populate."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: twin, card: Twin Sample, owner: p1, zone: hand}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
      - {id: forest, card: Forest, owner: p1, zone: battlefield}
  actions: [{play: {object: s}}, {play: {object: twin}}, {play: {object: nop}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "707.2 The original is not one of the others that copy it"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Each other creature becomes a copy of target creature until end of turn."}
    - {name: Lord Sample, cost: "{0}", types: [creature], subtypes: [Goblin], stats: {power: 1, toughness: 1}, text: "As this creature enters, choose a creature type.\nCreatures of the chosen type get +2/+2."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: lord, card: Lord Sample, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [{play: {object: lord}}, {play: {object: s, targets: [lord]}}]
  choices: [{player: p1, word: Goblin}]
  expect: {objects: [{id: lord, stats: {power: 3, toughness: 3}}, {id: bear, stats: {power: 3, toughness: 3}}]}

- name: "608.2h The controller of what was exiled is the one that it last had"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Exile target creature. If the exiled card is a Bear card, search its controller's graveyard, hand, and library for all cards with the same name as that card and exile them. Then that player shuffles."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield, controller: p2}
      - {id: bear1, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: bear2, card: Grizzly Bears, owner: p2, zone: graveyard}
  actions: [{play: {object: s, targets: [bear]}}]
  expect: {objects: [{id: bear1, zone: graveyard}, {id: bear2, zone: exile}]}

- name: "702.145d It becomes day when a permanent has daybound without having entered with it"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: Daybound}
    - {name: Dawn Sample, cost: "{0}", types: [instant], text: "If it's day, you gain 3 life."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
      - {id: dawn, card: Dawn Sample, owner: p1, zone: hand}
  actions: [{play: {object: nop}}, {play: {object: dawn}}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: "702.145g It becomes night when a permanent has nightbound and none has daybound"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: Nightbound}
    - {name: Dusk Sample, cost: "{0}", types: [instant], text: "If it's night, you gain 3 life."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
      - {id: dusk, card: Dusk Sample, owner: p1, zone: hand}
  actions: [{play: {object: nop}}, {play: {object: dusk}}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: "603.2 An ability that targets a creature twice makes it a target once"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Whenever this creature becomes the target of a spell or ability, you gain 1 life."}
    - {name: Rod Sample, cost: "{0}", types: [artifact], text: "{0}: Target creature gets +1/+0 until end of turn. Target creature gets +0/+1 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: rod, card: Rod Sample, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: rod, targets: [s, s]}}]
  expect: {players: [{id: p1, resources: {life: 21}}], objects: [{id: s, stats: {power: 2, toughness: 2}}]}

- name: "603.2 Each activation makes it a target again"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Whenever this creature becomes the target of a spell or ability, you gain 1 life."}
    - {name: Rod Sample, cost: "{0}", types: [artifact], text: "{0}: Target creature gets +1/+0 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: rod, card: Rod Sample, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: rod, targets: [s], hold: true}}, {activate: {ability: 0, object: rod, targets: [s]}}, {activate: {ability: 0, object: rod, targets: [s]}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "603.2 Two triggers of one source each make it a target"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Whenever this creature becomes the target of a spell or ability, you gain 1 life."}
    - {name: Rod Sample, cost: "{0}", types: [artifact], text: "When this artifact enters, target creature gets +1/+0 until end of turn.\nWhen this artifact enters, target creature gets +0/+1 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: rod, card: Rod Sample, owner: p1, zone: hand}
  actions: [{play: {object: rod}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "613.11 A rule that an Aura makes for a creature is not an ability that it can lose"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], subtypes: [Aura], text: "Enchant creature\nEnchanted creature assigns combat damage equal to its toughness rather than its power."}
    - {name: Blank Sample, cost: "{0}", types: [instant], text: "Target creature loses all abilities until end of turn."}
    - {name: Wall Sample, cost: "{0}", types: [creature], subtypes: [Wall], stats: {power: 0, toughness: 9}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: wall, card: Wall Sample, owner: p1, zone: battlefield}
      - {id: s, card: Subject, owner: p1, zone: battlefield, attachedTo: wall}
      - {id: blank, card: Blank Sample, owner: p1, zone: hand}
  actions: [{play: {object: blank, targets: [wall]}}, {advance: {step: beginCombat}}, {attack: {attacker: wall, target: p2}}, {advance: {phase: main2}}]
  expect: {players: [{id: p2, resources: {life: 11}}]}

- name: "613.11 A rule that a creature makes for itself goes with its abilities"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 5}, text: "This creature assigns combat damage equal to its toughness rather than its power."}
    - {name: Blank Sample, cost: "{0}", types: [instant], text: "Target creature loses all abilities until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: blank, card: Blank Sample, owner: p1, zone: hand}
  actions: [{play: {object: blank, targets: [s]}}, {advance: {step: beginCombat}}, {attack: {attacker: s, target: p2}}, {advance: {phase: main2}}]
  expect: {players: [{id: p2, resources: {life: 19}}]}

- name: "613.11 An Aura still keeps a creature with no abilities from attacking alone"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], subtypes: [Aura], text: "Enchant creature\nEnchanted creature gets +1/+1 and can't attack alone."}
    - {name: Blank Sample, cost: "{0}", types: [instant], text: "Target creature loses all abilities until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: s, card: Subject, owner: p1, zone: battlefield, attachedTo: bear}
      - {id: blank, card: Blank Sample, owner: p1, zone: hand}
  actions: [{play: {object: blank, targets: [bear]}}, {advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {phase: main2}}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "613.11 A creature that loses its own \"can't attack alone\" attacks alone"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 2, toughness: 2}, text: "This creature can't attack alone."}
    - {name: Blank Sample, cost: "{0}", types: [instant], text: "Target creature loses all abilities until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: blank, card: Blank Sample, owner: p1, zone: hand}
  actions: [{play: {object: blank, targets: [s]}}, {advance: {step: beginCombat}}, {attack: {attacker: s, target: p2}}, {advance: {phase: main2}}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: "401.4 Cards go to the bottom in the order given, unless their owner is asked"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Put all creatures on the bottom of their owners' libraries. Draw a card."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {objects: [{id: bear, zone: hand}, {id: giant, zone: library}]}

- name: "401.4 Each owner arranges the cards that go to the bottom together"
  ask: [ORDER]
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Put all creatures on the bottom of their owners' libraries. Each player draws a card."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: elf, card: Elvish Warrior, owner: p2, zone: battlefield}
      - {id: ogre, card: Gray Ogre, owner: p2, zone: battlefield}
  actions: [{play: {object: s}}]
  choices: [{player: p1, objects: [giant]}, {player: p2, objects: [ogre]}]
  expect: {objects: [{id: giant, zone: hand}, {id: bear, zone: library}, {id: ogre, zone: hand}, {id: elf, zone: library}]}

- name: "613.11 A rule for creatures of some size sees their final size"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Each creature you control with toughness greater than its power assigns combat damage equal to its toughness rather than its power."}
    - {name: Tough Sample, cost: "{0}", types: [instant], text: "Target creature gets +0/+3 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: tough, card: Tough Sample, owner: p1, zone: hand}
  actions: [{play: {object: tough, targets: [bear]}}, {advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {phase: main2}}]
  expect: {players: [{id: p2, resources: {life: 15}}]}

- name: "613.11 A rule in a granted ability works"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 2, toughness: 2}, text: Defender}
    - {name: Leave Sample, cost: "{0}", types: [instant], text: "Until end of turn, target creature gains \"This creature can attack as though it didn't have defender.\""}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: leave, card: Leave Sample, owner: p1, zone: hand}
  actions: [{play: {object: leave, targets: [s]}}, {advance: {step: beginCombat}}, {attack: {attacker: s, target: p2}}, {advance: {phase: main2}}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: "613.11 A rule that a spell made for a creature outlasts its abilities"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Until end of turn, target creature assigns combat damage equal to its toughness rather than its power."}
    - {name: Blank Sample, cost: "{0}", types: [instant], text: "Target creature loses all abilities until end of turn."}
    - {name: Wall Sample, cost: "{0}", types: [creature], subtypes: [Wall], stats: {power: 0, toughness: 9}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: wall, card: Wall Sample, owner: p1, zone: battlefield}
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: blank, card: Blank Sample, owner: p1, zone: hand}
  actions: [{play: {object: s, targets: [wall]}}, {play: {object: blank, targets: [wall]}}, {advance: {step: beginCombat}}, {attack: {attacker: wall, target: p2}}, {advance: {phase: main2}}]
  expect: {players: [{id: p2, resources: {life: 11}}]}
