# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: "608.2c A token made on the way is not the card that was revealed"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Reveal the top card of your library. If it's an artifact card, create a 1/1 white Soldier creature token. If it's a land card, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: forest, card: Forest, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "608.2c What gets bigger is not what was sacrificed"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "Whenever Subject attacks, you may sacrifice a land. If you do, it gets +3/+3 until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: forest, card: Forest, owner: p1, zone: battlefield}
  actions: [{attack: {attacker: s, target: p2}}, {advance: {phase: main2}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p2, resources: {life: 16}}]}

- name: "608.2c The second \"that much\" is the same number as the first"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 0, toughness: 5}, text: "Whenever Subject is dealt damage, discard that many cards and you gain that much life."}
    - {name: Zap Sample, cost: "{0}", types: [instant], text: "This spell deals 1 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: zap, card: Zap Sample, owner: p1, zone: hand}
  actions: [{play: {object: zap, targets: [s]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "603.12 A reflexive trigger speaks of the discarded card"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}, text: "{T}: Discard a card. When you discard a card this way, target player loses life equal to its mana value."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: hand}
  actions: [{activate: {ability: 0, object: s}}]
  choices: [{player: p1, objects: [p2]}]
  expect: {players: [{id: p2, resources: {life: 16}}]}

- name: "608.2h Each exiled creature had a controller"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Exile two target creatures. For each of those creatures, its controller loses 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield, controller: p1}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [{play: {object: s, targets: [bear, giant]}}]
  expect: {players: [{id: p1, resources: {life: 18}}, {id: p2, resources: {life: 20}}]}

- name: "404.1 What goes to another's graveyard is not put into yours"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Destroy all creatures. You gain 1 life for each creature card put into your graveyard this way."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p2, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "400.3 What goes to another's hand is not returned to yours"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Return all creatures to their owners' hands. You gain 1 life for each card returned to your hand this way."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p2, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "201.2 A card does not share its name with \"another\" by itself"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Target player reveals their hand. That player discards all creature cards with the same name as another card in their hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: hand}
      - {id: bear2, card: Grizzly Bears, owner: p2, zone: hand}
      - {id: giant, card: Hill Giant, owner: p2, zone: hand}
  actions: [{play: {object: s, targets: [p2]}}]
  expect: {objects: [{id: bear, zone: graveyard}, {id: bear2, zone: graveyard}, {id: giant, zone: hand}]}

- name: "400.7j A spell that is countered into exile can be played from there"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Counter target instant spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard. You may play it for as long as it remains exiled."}
    - {name: Nop Sample, cost: "{0}", types: [instant], text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: nop, card: Nop Sample, owner: p2, zone: hand}
  actions: [{play: {object: nop, hold: true}}, {play: {object: s, targets: [nop]}}, {play: {object: nop}}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 20}}]}

- name: "608.2c Declining what may be done is \"otherwise\" too"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Reveal the top card of your library. You may put that card onto the battlefield if it's a creature card. Otherwise, put that card into your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: library}
  actions: [{play: {object: s}}]
  choices: [{player: p1, accept: false}]
  expect: {objects: [{id: bear, zone: hand}]}

- name: "608.2h \"Their total power\" is that of what was destroyed"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Destroy all creatures. You gain life equal to their total power."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p2, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: "111.3 \"Those tokens\" have all that the first ones were given"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "If you control an Elf, create two 1/1 white Bird creature tokens. They have flying. Otherwise, create one of those tokens."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
  actions: [{play: {object: s}}]
  expect: {objects: [{id: "#1", has: [flying]}]}

- name: "110.5b \"Those tokens\" enter tapped if the first would have"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [sorcery], text: "Create a tapped 1/1 white Bird creature token. If you control an Elf, create two of those tokens instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: elf, card: Elvish Warrior, owner: p1, zone: battlefield}
  actions: [{play: {object: s}}]
  expect: {counts: [{player: p1, zone: battlefield, stats: {power: 1, toughness: 1}, count: 2}], objects: [{id: "#1", tapped: true}]}

- name: "702.62 What gains suspend is the card in exile"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Exile target creature and put a time counter on it. If it doesn't have suspend, it gains suspend."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: library, copies: 10}
      - {card: Gray Ogre, owner: p2, zone: library, copies: 10}
  actions: [{play: {object: s, targets: [bear]}}, {endTurn: {times: 2}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "608.2c \"That creature\" is the one that was dealt damage"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [enchantment], text: "Whenever an Elf you control deals damage to a creature, that Elf deals that much damage to that creature's controller."}
    - {name: Wall Sample, cost: "{0}", types: [creature], subtypes: [Wall], stats: {power: 0, toughness: 9}}
  state:
    players: [{id: p1}, {id: p2}]
    phase: combat
    objects:
      - {id: s, card: Subject, owner: p1, zone: battlefield}
      - {id: elf, card: Elvish Warrior, owner: p1, zone: battlefield}
      - {id: wall, card: Wall Sample, owner: p2, zone: battlefield}
  actions: [{attack: {attacker: elf, target: p2}}, {block: {blocker: wall, attacker: elf}}, {advance: {phase: main2}}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 18}}]}

- name: "115.1 Cards from an opponent's graveyard are all from one"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Exile two target cards from an opponent's graveyard."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: graveyard}
      - {id: giant, card: Hill Giant, owner: p3, zone: graveyard}
  actions: [{play: {object: s, targets: [bear, giant]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "608.2c \"That creature\" is no planeswalker"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Subject deals 5 damage to any target. If a creature is dealt damage this way, tap it. If that creature would die this turn, exile it instead."}
    - {name: Walker Sample, cost: "{0}", types: [planeswalker], stats: {loyalty: 5}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: walker, card: Walker Sample, owner: p2, zone: battlefield, counters: {loyalty: 5}}
  actions: [{play: {object: s, targets: [walker]}}]
  expect: {objects: [{id: walker, zone: graveyard}]}

- name: "608.2c \"That creature\" is the one that the damage reached"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Subject deals 5 damage to any target. If a creature is dealt damage this way, tap it. If that creature would die this turn, exile it instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [{play: {object: s, targets: [bear]}}]
  expect: {objects: [{id: bear, zone: exile}]}

- name: "701.3b An Aura that moves to \"another\" creature leaves its own"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Attach target Aura attached to a creature to another creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: giant, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: aura, card: Holy Strength, owner: p1, zone: battlefield, attachedTo: bear}
  actions: [{play: {object: s, targets: [aura]}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}, {id: giant, stats: {power: 4, toughness: 5}}]}

- name: "115.9c \"A single permanent or player\" is what the spell targets"
  game: mtg
  strict: true
  cards:
    - {name: Subject, cost: "{0}", types: [instant], text: "Counter target instant spell that targets only a single permanent or player."}
    - {name: Zap Sample, cost: "{0}", types: [instant], text: "This spell deals 1 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Subject, owner: p1, zone: hand}
      - {id: zap, card: Zap Sample, owner: p1, zone: hand}
  actions: [{play: {object: zap, targets: [p2], hold: true}}, {play: {object: s, targets: [zap]}}]
  expect: {players: [{id: p2, resources: {life: 20}}]}
