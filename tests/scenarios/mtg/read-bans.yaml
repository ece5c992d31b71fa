# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: "509.1b \"Can't block or be blocked by\" names the same creatures both ways"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 3}, text: "Subject can't block or be blocked by creatures with power 3 or greater."}
  state:
    players: [{id: p1}, {id: p2}]
    activePlayer: p2
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [{attack: {attacker: bear, target: p1}}, {block: {blocker: s, attacker: bear}}, {advance: {phase: main2}}]
  expect: {players: [{id: p1, resources: {life: 20}}], objects: [{id: s, damage: 2}]}

- name: "602.5 A ban on abilities of cards in graveyards reaches them there"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Players can't activate abilities of cards in graveyards."}
    - {name: T Sample, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: Return T Sample from your graveyard to your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: t, card: T Sample, owner: p1, zone: graveyard}
  actions: [{activate: {ability: 0, object: t}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "305.1 A ban on playing from the hand leaves other zones"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "You may play lands from your graveyard.\nYou can't play lands or cast spells from your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: graveyard}
  actions: [{play: {object: forest}}]
  expect: {objects: [{id: forest, zone: battlefield}]}

- name: "305.1 A ban on playing from the hand stops a land there"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "You can't play lands or cast spells from your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: hand}
  actions: [{play: {object: forest}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "303.4m \"Enchanted creature\" is this Aura's alone"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], subtypes: [Aura], text: "Enchant creature\nActivated abilities of enchanted creature cost {3} more to activate."}
    - {name: T Sample, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{0}: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: s, card: Subject, owner: p1, zone: battlefield, attachedTo: bear}
      - {id: t, card: T Sample, owner: p1, zone: battlefield}
      - {id: aura, card: Holy Strength, owner: p1, zone: battlefield, attachedTo: t}
  actions: [{activate: {ability: 0, object: t}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "107.1a \"For each three counters\" rounds down"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [artifact], text: "Remove all charge counters from Subject: For each three counters removed this way, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield, counters: {charge: 7}}
  actions: [{activate: {ability: 0, object: s}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "702.61a A spell has split second while it waits, not as it resolves"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Kicker {0}\nIf this spell was kicked, it has split second.\nYou gain 1 life."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: nop, card: Nop Sample, owner: p2, zone: hand}
  actions: [{act: {name: play_kicked, object: s, hold: true}}, {play: {object: nop}}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "608.2c \"The blocking creature\" is the one that blocks"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever a creature blocks a red creature, the blocking creature gets +0/+3 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [{attack: {attacker: giant, target: p2}}, {block: {blocker: bear, attacker: giant}}, {advance: {phase: main2}}]
  expect: {objects: [{id: bear, zone: battlefield, stats: {power: 2, toughness: 5}}]}

- name: "708.8 What is turned face up was face down"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever a face-down permanent you control is turned face up, you gain 2 life."}
    - {name: T Sample, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Morph {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: t, card: T Sample, owner: p1, zone: battlefield, faceDown: true}
  actions: [{act: {name: turn_face_up, object: t}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "400.7 What has sacrificed itself is not \"another\" card in the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [artifact], text: "{0}: You may sacrifice this artifact. When you do, return another target artifact card from your graveyard to your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: s}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: s, zone: graveyard}]}

- name: "611.2c A land that comes later does not untap in that player's next untap step either"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Lands target player controls don't untap during their next untap step."}
    - {name: Tapper Sample, cost: "{0}", types: [instant], text: "Tap target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: forest, card: Forest, owner: p1, zone: hand}
      - {id: tapper, card: Tapper Sample, owner: p1, zone: hand}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s, targets: [p1]}}, {play: {object: forest}}, {play: {object: tapper, targets: [forest]}}, {endTurn: {times: 2}}]
  expect: {objects: [{id: forest, tapped: true}]}

- name: "611.2c The untap step after that is as usual"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Lands target player controls don't untap during their next untap step."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: forest, card: Forest, owner: p1, zone: battlefield, tapped: true}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s, targets: [p1]}}, {endTurn: {times: 4}}]
  expect: {objects: [{id: forest, tapped: false}]}

- name: "101.2 A player who can't play lands can't"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Your opponents can't play lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p2, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: hand}
  actions: [{play: {object: forest}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "101.2 A ban on opponents' lands leaves one's own"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Your opponents can't play lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: hand}
  actions: [{play: {object: forest}}]
  expect: {objects: [{id: forest, zone: battlefield}]}

- name: "120.4a Damage to a player is never excess damage"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Subject deals 3 damage to any target. If excess damage was dealt to a permanent this way, you gain that much life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
  actions: [{play: {object: s, targets: [p2]}}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 17}}]}

- name: "611.2c A land that is played later does not untap in your next untap step either"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Lands you control don't untap during your next untap step."}
    - {name: Tapper Sample, cost: "{0}", types: [instant], text: "Tap target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: forest, card: Forest, owner: p1, zone: hand}
      - {id: tapper, card: Tapper Sample, owner: p1, zone: hand}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s}}, {play: {object: forest}}, {play: {object: tapper, targets: [forest]}}, {endTurn: {times: 2}}]
  expect: {objects: [{id: forest, tapped: true}]}

- name: "118.3 What can't be sacrificed pays no cost"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Subject can't be sacrificed."}
    - {name: T Sample, cost: "{0}", types: [artifact], text: "Sacrifice a creature: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: t, card: T Sample, owner: p1, zone: battlefield}
  actions: [{activate: {ability: 0, object: t}}]
  expect: {status: REJECTED, rejectedAction: 0}
