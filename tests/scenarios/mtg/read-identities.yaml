# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: "400.7 What has died is not \"another\" card in the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [artifact, creature], stats: {power: 1, toughness: 1}, text: "When Subject dies, return another target artifact card from your graveyard to your hand."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p1, zone: hand}
  actions: [{play: {object: kill, targets: [s]}}]
  expect: {objects: [{id: s, zone: graveyard}]}

- name: "202.3e Each X in a mana cost counts for the mana value"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{X}{X}", types: [sorcery], text: "You gain X life."}
    - {name: T Sample, cost: "{0}", types: [instant], text: "Counter target spell with mana value 4."}
  state:
    players: [{id: p1, resources: {C: 4}}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p2, zone: hand}
  actions: [{play: {object: s, x: 2, hold: true}}, {play: {object: t, targets: [s]}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "202.3 An X that is paid in life is no part of the mana value"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{1}", types: [sorcery], text: "As an additional cost to cast this spell, pay X life.\nYou gain 1 life."}
    - {name: T Sample, cost: "{0}", types: [instant], text: "Counter target spell with mana value 1."}
  state:
    players: [{id: p1, resources: {C: 1}}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p2, zone: hand}
  actions: [{play: {object: s, x: 2, hold: true}}, {play: {object: t, targets: [s]}}]
  expect: {players: [{id: p1, resources: {life: 18}}]}

- name: "118.3 A permanent that has gone cannot be returned to pay a cost"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Whenever you cast a spell, sacrifice a creature unless you return Subject to its owner's hand."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
      - {id: kill, card: Kill Sample, owner: p2, zone: hand}
  actions: [{play: {object: nop, hold: true}}, {play: {object: kill, targets: [s]}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "118.3 An empty graveyard has no top card to pay with"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "When Subject enters, sacrifice it unless you exile the top creature card of your graveyard."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
  actions: [{play: {object: s}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: s, zone: graveyard}]}

- name: "107.1b A negative X is 0"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Target creature gets -5/-0 until end of turn."}
    - {name: T Sample, cost: "{0}", types: [instant], text: "Target creature gets +X/+X until end of turn, where X is the greatest power among creatures you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [{play: {object: s, targets: [bear]}}, {play: {object: t, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: -3, toughness: 2}}]}

- name: "603.2 A spell that targets something twice sets off one trigger"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 3, toughness: 3}, text: "Whenever Subject becomes the target of a spell, you gain 1 life."}
    - {name: T Sample, cost: "{0}", types: [instant], text: "Target creature gets +1/+1 until end of turn. Target creature gains flying until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: t, card: T Sample, owner: p1, zone: hand}
  actions: [{play: {object: t, targets: [s, s]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "701.17b Nobody may choose to mill more cards than they have"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "You may mill three cards. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "506.2 The defending player is not whoever was attacked in an earlier turn"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 5}, text: "Whenever Subject blocks, defending player loses 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{attack: {attacker: s, target: p2}}, {endTurn: {times: 3}}, {advance: {phase: combat}}, {attack: {attacker: bear, target: p1}}, {block: {blocker: s, attacker: bear}}, {advance: {phase: main2}}]
  expect: {players: [{id: p1, resources: {life: 19}}, {id: p2, resources: {life: 19}}]}

- name: "611.2 Losing its abilities does not let a creature untap"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Tap target creature. It doesn't untap during its controller's next untap step."}
    - {name: T Sample, cost: "{0}", types: [instant], text: "Target creature loses all abilities until your next turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s, targets: [bear]}}, {play: {object: t, targets: [bear]}}, {endTurn: {}}]
  expect: {objects: [{id: bear, tapped: true}]}

- name: "502.3 \"Your next untap step\" is not that of a new controller"
  game: mtg
  strict: true
  cards:
    - {name: Subject, types: [land], text: "{T}: You gain 1 life. Subject doesn't untap during your next untap step."}
    - {name: Steal Sample, cost: "{0}", types: [instant], text: "Gain control of target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: steal, card: Steal Sample, owner: p2, zone: hand}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{activate: {ability: 0, object: s}}, {play: {object: steal, targets: [s]}}, {endTurn: {}}]
  expect: {objects: [{id: s, tapped: false}]}

- name: "707.10 A copy of a spell was not cast, and no mana was spent on it"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{G}", types: [sorcery], text: "If you cast this spell during your main phase, you gain 4 life. If {G} was spent to cast this spell, you gain 1 life."}
    - {name: T Sample, cost: "{0}", types: [instant], text: "Copy target sorcery spell."}
  state:
    players: [{id: p1, resources: {G: 1}}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p1, zone: hand}
  actions: [{play: {object: s, hold: true}}, {play: {object: t, targets: [s]}}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: "603.4 \"If you cast it\" is about the ability's controller"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever a creature enters, if you cast it, you gain 2 life."}
    - {name: Guy Sample, cost: "{0}", types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p2, zone: battlefield}
      - {id: guy, card: Guy Sample, owner: p1, zone: hand}
  actions: [{play: {object: guy}}]
  expect: {players: [{id: p2, resources: {life: 20}}]}

- name: "118.12 \"If you do\" holds although the permanent was not destroyed"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "You may destroy target creature. If you do, you gain 2 life."}
    - {name: T Sample, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: Indestructible}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p2, zone: battlefield}
  actions: [{play: {object: s, targets: [t]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "604.3 A spell's colour is defined in every zone"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{R}", types: [instant], text: "Subject is colorless.\nSubject deals 2 damage to target creature."}
    - {name: T Sample, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Protection from red"}
  state:
    players: [{id: p1, resources: {R: 1}}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p2, zone: battlefield}
  actions: [{play: {object: s, targets: [t]}}]
  expect: {objects: [{id: t, zone: graveyard}]}

- name: "611.2e What returns with another type enters with it"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Return target creature card from your graveyard to the battlefield. That creature is a Zombie in addition to its other types."}
    - {name: T Sample, cost: "{0}", types: [enchantment], text: "Whenever a Zombie enters, you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: graveyard}
  actions: [{play: {object: s, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "603.2 \"That many\" attackers includes one that has since gone"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever one or more creatures you control with power 2 or greater attack, you gain that much life."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p2, zone: hand}
  actions: [{attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p2}}, {advance: {step: declareAttackers, hold: true}}, {play: {object: kill, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "608.2h A copy of \"that creature\" is of it as it last was on the battlefield"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever a nontoken creature you control dies, you may exile it. If you do, create a token that's a copy of that creature."}
    - {name: T Sample, cost: "{0}", types: [instant], text: "Target creature becomes a copy of another target creature."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: t, card: T Sample, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: maw, card: Colossal Dreadmaw, owner: p2, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p1, zone: hand}
  actions: [{play: {object: t, targets: [bear, maw]}}, {play: {object: kill, targets: [bear]}}]
  choices: [{player: p1, accept: true}]
  expect: {counts: [{player: p1, zone: battlefield, stats: {power: 6, toughness: 6}, count: 1}]}

- name: "615.5 A shield deals what it prevents all at once"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [artifact], text: "{0}: Prevent the next 3 damage that would be dealt to you this turn. If damage is prevented this way, Subject deals that much damage to target player."}
    - {name: T Sample, cost: "{0}", types: [enchantment], text: "Whenever an opponent is dealt damage, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2, resources: {R: 2}}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: t, card: T Sample, owner: p1, zone: battlefield}
      - {id: bolt, card: Lightning Bolt, owner: p2, zone: hand}
      - {id: shock, card: Shock, owner: p2, zone: hand}
  actions: [{activate: {ability: 0, object: s, targets: [p2]}}, {activate: {ability: 0, object: s, targets: [p2]}}, {play: {object: shock, targets: [p1]}}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 18}}]}

- name: "601.2c Targets of a part that was not paid for are not chosen"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Kicker {1}\nDestroy target artifact. If this spell was kicked, instead destroy two target artifacts."}
    - {name: Rock Sample, cost: "{2}", types: [artifact]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: rock, card: Rock Sample, owner: p2, zone: battlefield}
  actions: [{play: {object: s, targets: [rock]}}]
  expect: {objects: [{id: rock, zone: graveyard}]}

- name: "101.3 A forfeit that cannot be done is passed over"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Each player sacrifices a creature. Each player who can't discards a card."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "608.2c \"That card\" is the one that was just found"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever a creature you control dies, you may pay 1 life. If you do, reveal cards from the top of your library until you reveal a land card. Put that card into your hand and the rest into your graveyard."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p1, zone: hand}
      - {id: giant, card: Hill Giant, owner: p1, zone: library}
      - {id: forest, card: Forest, owner: p1, zone: library}
  actions: [{play: {object: kill, targets: [bear]}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, zone: graveyard}, {id: giant, zone: graveyard}, {id: forest, zone: hand}]}

- name: "608.2c A card that is not revealed is still \"it\""
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Look at the top card of your library. If it's a land card, you may reveal it and put it into your hand. If you don't put the card into your hand, put it into your graveyard."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "608.2h The bottom card is still meant once it has moved"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Put the bottom card of your library into your graveyard. If it's a land card, you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: library}
      - {id: forest, card: Forest, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "608.2c \"Its power\" is not that of any target"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Target creature you control deals X damage to any other target, where X is its power."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [{play: {object: s, targets: [giant, p2]}}]
  expect: {players: [{id: p2, resources: {life: 17}}]}

- name: "608.2h A creature exiled this way had a controller"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Exile all creatures. For each creature exiled this way, its controller gains 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield, controller: p1}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 20}}]}

- name: "700.4 What is exiled in place of dying has not died this way"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Destroy all creatures. You gain 1 life for each creature that died this way."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield, counters: {finality: 1}}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "611.2a One duration at the end is that of both changes"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Red creatures get +2/+0 and green creatures get +0/+2 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s}}, {endTurn: {}}]
  expect: {objects: [{id: giant, stats: {power: 3, toughness: 3}}]}

- name: "611.2a A boost \"instead\" lasts as long as the one that it replaces"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Target creature gets +1/+1 until end of turn. That creature gets +3/+3 instead if you control a Forest."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s, targets: [bear]}}, {endTurn: {}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}]}

- name: "611.2c \"Those creatures\" at the end step are those that were attacking"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Attacking creatures get +1/+0 until end of turn. Sacrifice those creatures at the beginning of the next end step."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{attack: {attacker: bear, target: p2}}, {play: {object: s}}, {endTurn: {}}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "702.170 An exiled card is plotted in exile"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Exile target card from your graveyard. It becomes plotted."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s, targets: [bear]}}, {endTurn: {times: 2}}, {play: {object: bear}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "701.23 Searching another's library is not searching one's own"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Search target opponent's library for a land card and exile it. Then that player shuffles."}
    - {name: T Sample, cost: "{0}", types: [enchantment], text: "Whenever an opponent searches their library, that player loses 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: t, card: T Sample, owner: p2, zone: battlefield}
      - {id: forest, card: Forest, owner: p2, zone: library}
  actions: [{play: {object: s, targets: [p2]}}]
  choices: [{player: p1, objects: [forest]}]
  expect: {objects: [{id: forest, zone: exile}], players: [{id: p1, resources: {life: 20}}]}

- name: "701.23d A search for a number of cards must find them"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Search your library for two cards, exile them, then shuffle."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: library}
      - {id: giant, card: Hill Giant, owner: p1, zone: library}
      - {id: forest, card: Forest, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  choices: [{player: p1, objects: [bear]}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "509.1h An attacker is not unblocked before blockers are declared"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Destroy target unblocked creature."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p2, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [{attack: {attacker: bear, target: p2}}, {play: {object: s, targets: [bear]}}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "607.2b What a replacement exiles is exiled with its source"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [artifact], text: "If a creature an opponent controls would die, exile it instead.\n{0}: Put all creature cards exiled with Subject onto the battlefield under your control."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p1, zone: hand}
  actions: [{play: {object: kill, targets: [bear]}}, {activate: {ability: 0, object: s}}]
  expect: {objects: [{id: bear, zone: battlefield, controller: p1}]}

- name: "603.2 \"Other creatures\" on an enchantment are those besides the one that entered"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever a creature enters, destroy all other creatures."}
    - {name: Guy Sample, cost: "{0}", types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: guy, card: Guy Sample, owner: p1, zone: hand}
  actions: [{play: {object: guy}}]
  expect: {objects: [{id: guy, zone: battlefield}, {id: bear, zone: graveyard}]}

- name: "613.4c Each creature counts its own counters"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Creatures you control get +1/+1 for each charge counter on them."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield, counters: {charge: 1}}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: []
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}, {id: giant, stats: {power: 3, toughness: 3}}]}

- name: "608.2c A creature is chosen among those of whom it is the greatest"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "For each opponent, choose a creature with the greatest power among creatures that player controls. Destroy those creatures."}
    - {name: Guy Sample, cost: "{0}", types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: maw, card: Colossal Dreadmaw, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p3, zone: battlefield}
      - {id: guy, card: Guy Sample, owner: p3, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {objects: [{id: maw, zone: battlefield}, {id: bear, zone: graveyard}, {id: giant, zone: graveyard}, {id: guy, zone: battlefield}]}

- name: "702.57b A forecast can be used again in a later turn"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Forecast — {0}, Reveal Subject from your hand: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: upkeep
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{activate: {ability: 0, object: s}}, {advance: {step: upkeep, turn: 7}}, {activate: {ability: 0, object: s}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "608.2c \"Other creatures\" are those besides the chosen one"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Target opponent chooses a creature they control. Other creatures they control get -2/-2 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: elf, card: Elvish Warrior, owner: p2, zone: battlefield}
  actions: [{play: {object: s, targets: [p2]}}]
  choices: [{player: p2, objects: [bear]}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}, {id: elf, stats: {power: 0, toughness: 1}}]}

- name: "608.2i A creature that attacked this turn counts after it has died"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "You gain 1 life for each creature that attacked this turn."}
    - {name: Kill Sample, cost: "{0}", types: [instant], text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: kill, card: Kill Sample, owner: p1, zone: hand}
  actions: [{attack: {attacker: bear, target: p2}}, {advance: {phase: main2}}, {play: {object: kill, targets: [bear]}}, {play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "608.2i A permanent is not another spell than the one that it was"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Subject enters with a +1/+1 counter on it for each other spell cast this turn."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
  actions: [{play: {object: nop}}, {play: {object: s}}]
  expect: {objects: [{id: s, stats: {power: 2, toughness: 2}}]}

- name: "608.2h A ban keeps the spell that set it off"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever you cast a spell, your opponents can't cast spells with the same mana value as that spell this turn."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2, resources: {R: 1}}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: nop, card: Nop Sample, owner: p1, zone: hand}
      - {id: bolt, card: Lightning Bolt, owner: p2, zone: hand}
  actions: [{play: {object: nop}}, {play: {object: bolt, targets: [p1]}}]
  expect: {players: [{id: p1, resources: {life: 18}}]}

- name: "608.2h A spell countered this way is copied as it last was"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Counter target instant spell. You may copy the spell countered this way."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: nop, card: Nop Sample, owner: p2, zone: hand}
  actions: [{play: {object: nop, hold: true}}, {play: {object: s, targets: [nop]}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 20}}]}

- name: "109.2 Only permanents that you control are counted, of either type"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "You gain X life, where X is the number of permanents you control that are creatures and/or Vehicles."}
    - {name: T Sample, cost: "{0}", types: [artifact], subtypes: [Vehicle], stats: {power: 3, toughness: 3}, text: Crew 1}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: t, card: T Sample, owner: p2, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "608.2c Putting the rest away is not what \"this way\" asks about"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Look at the top two cards of your library. You may reveal a land card from among them and put it into your hand. Put the rest on the bottom of your library in a random order. If you didn't put a card into your hand this way, you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: library}
      - {id: giant, card: Hill Giant, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "506.2 There is a defending player before attackers are declared"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Tap target creature defending player controls."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [{play: {object: s, targets: [bear]}}]
  expect: {objects: [{id: bear, tapped: true}]}
