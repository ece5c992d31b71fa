# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: 113.12 Only a creature with no abilities is without them
  game: mtg
  strict: true
  cards:
    - {name: Plain Glyphs, cost: "{0}", types: enchantment,
      text: "Creatures with no abilities get +2/+2."}
    - {name: Kite, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Flying"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Plain Glyphs, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: k, card: Kite, owner: p1, zone: battlefield}
  actions: []
  expect: {objects: [{id: b, stats: {power: 4}}, {id: k, stats: {power: 1}}]}

- name: 707.10d A spell is copied for each thing that it could target
  game: mtg
  strict: true
  cards:
    - {name: Echo Chief, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Whenever you cast an instant or sorcery spell that targets only Echo Chief, copy that spell for each other creature you control that the spell could target. Each copy targets a different one of those creatures."}
    - {name: Mist, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Shroud"}
    - {name: Cheer, cost: "{0}", types: instant,
      text: "Put a +1/+1 counter on target creature. You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: z, card: Echo Chief, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Mist, owner: p1, zone: battlefield}
      - {id: c, card: Cheer, owner: p1, zone: hand}
  actions: [play: {object: c, targets: [z]}]
  expect: {players: [{id: p1, resources: {life: 22}}], objects: [{id: b, counters: {+1/+1: 1}}, {id: z, counters: {+1/+1: 1}}]}

- name: 602.2 Any player may activate an ability that says so
  game: mtg
  strict: true
  cards:
    - {name: Town Well, cost: "{0}", types: artifact,
      text: "{0}: You gain 1 life. Any player may activate this ability.\n{0}: You gain 5 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Town Well, owner: p2, zone: battlefield}
  actions: [act: {name: activate_shared, player: p1, object: w}]
  expect: {players: [{id: p1, resources: {life: 21}}, {id: p2, resources: {life: 20}}]}

- name: 602.2 Its other abilities are still its controller's
  game: mtg
  strict: true
  cards:
    - {name: Town Well, cost: "{0}", types: artifact,
      text: "{0}: You gain 1 life. Any player may activate this ability.\n{0}: You gain 5 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Town Well, owner: p2, zone: battlefield}
  actions: [act: {name: activate_shared, player: p1, object: w, ability: 1}]
  expect: {status: REJECTED}

- name: 707.10 An activated ability is copied
  game: mtg
  strict: true
  cards:
    - {name: Twin Rings, cost: "{0}", types: artifact,
      text: "Whenever you activate an ability, if it isn't a mana ability, you may pay {0}. If you do, copy that ability. You may choose new targets for the copy."}
    - {name: Balm, cost: "{0}", types: artifact,
      text: "{T}: You gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Twin Rings, owner: p1, zone: battlefield}
      - {id: b, card: Balm, owner: p1, zone: battlefield}
  actions: [activate: {object: b}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: 701.23 A player who can't search finds nothing
  game: mtg
  strict: true
  cards:
    - {name: Seek, cost: "{0}", types: sorcery,
      text: "Search your library for a land card, put it into your hand, then shuffle."}
    - {name: Lock, cost: "{0}", types: artifact,
      text: "Players can't search libraries."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Seek, owner: p1, zone: hand}
      - {card: Lock, owner: p2, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: library}
  actions: [play: {object: s}]
  expect: {objects: [{id: f, zone: library}]}

- name: 701.23f A search may be held to the top cards
  game: mtg
  strict: true
  cards:
    - {name: Seek, cost: "{0}", types: sorcery,
      text: "Search your library for a land card, put it into your hand, then shuffle."}
    - {name: Censor, cost: "{0}", types: artifact,
      text: "If an opponent would search a library, that player searches the top two cards of that library instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Seek, owner: p1, zone: hand}
      - {card: Censor, owner: p2, zone: battlefield}
      - {card: Shock, owner: p1, zone: library, copies: 2}
      - {id: f, card: Forest, owner: p1, zone: library}
  actions: [play: {object: s}]
  expect: {objects: [{id: f, zone: library}]}

- name: 116.2c A creature becomes an Aura
  game: mtg
  strict: true
  cards:
    - {name: Cling Worm, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "{T}: Cling Worm loses this ability and becomes an Aura enchantment with enchant creature. Attach it to target creature. You may pay {0} to end this effect.\nEnchanted creature gets +1/+1."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Cling Worm, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [activate: {object: w, targets: [b]}]
  expect: {objects: [{id: b, stats: {power: 3}}]}

- name: 116.2c Paying ends that
  game: mtg
  strict: true
  cards:
    - {name: Cling Worm, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "{T}: Cling Worm loses this ability and becomes an Aura enchantment with enchant creature. Attach it to target creature. You may pay {0} to end this effect.\nEnchanted creature gets +1/+1."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Cling Worm, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [activate: {object: w, targets: [b]}, activate: {object: w, ability: 1}]
  expect: {objects: [{id: b, stats: {power: 2}}, {id: w, zone: battlefield}]}

- name: 702.50a An epic spell is copied in each upkeep
  game: mtg
  strict: true
  cards:
    - {name: Long Saga, cost: "{0}", types: sorcery,
      text: "You gain 2 life.\nEpic"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Long Saga, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 9}
      - {card: Forest, owner: p2, zone: library, copies: 9}
  actions: [play: {object: s}, endTurn: {}, endTurn: {}, endTurn: {}, endTurn: {}]
  expect: {players: [{id: p1, resources: {life: 26}}]}

- name: 702.65a Aura swap
  game: mtg
  strict: true
  cards:
    - {name: Fickle Wings, cost: "{0}", types: enchantment, subtypes: Aura,
      text: "Enchant creature\nAura swap {0}"}
    - {name: Great Might, cost: "{9}", types: enchantment, subtypes: Aura,
      text: "Enchant creature\nEnchanted creature gets +5/+5."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: w, card: Fickle Wings, owner: p1, zone: hand}
      - {id: m, card: Great Might, owner: p1, zone: hand}
  actions: [play: {object: w, targets: [b]}, activate: {object: w}]
  choices: [{player: p1, objects: [m]}]
  expect: {objects: [{id: b, stats: {power: 7}}, {id: w, zone: hand}]}

- name: 702.143d A card that was granted foretell is cast from exile
  game: mtg
  strict: true
  cards:
    - {name: Dream Eater, cost: "{0}", types: enchantment,
      text: "Each nonland card in your hand without foretell has foretell. Its foretell cost is equal to its mana cost reduced by {2}."}
    - {name: Big Ox, cost: "{3}{G}", types: creature, stats: {power: 4, toughness: 4}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Dream Eater, owner: p1, zone: battlefield}
      - {id: o, card: Big Ox, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {card: Forest, owner: p1, zone: library, copies: 3}
      - {card: Forest, owner: p2, zone: library, copies: 3}
  actions: [activate: {object: o}, endTurn: {}, endTurn: {}, play: {object: o}]
  expect: {objects: [{id: o, zone: battlefield}]}

- name: 701.3d Equipment becomes unattached as it moves on
  game: mtg
  strict: true
  cards:
    - {name: Barbed Suit, cost: "{0}", types: artifact, subtypes: Equipment,
      text: "Whenever Barbed Suit becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: e, card: Barbed Suit, owner: p1, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Gray Ogre, owner: p1, zone: battlefield}
  actions: [activate: {object: e, targets: [a]}, activate: {object: e, targets: [b]}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: battlefield}]}

- name: 303.4i A Role that could not be attached is not created
  game: mtg
  strict: true
  cards:
    - {name: Crown, cost: "{0}", types: sorcery,
      text: "Create a Royal Role token attached to target creature."}
    - {name: Plain Monk, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Protection from enchantments\nWhenever an enchantment enters under your control, you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Crown, owner: p1, zone: hand}
      - {id: m, card: Plain Monk, owner: p1, zone: battlefield}
  actions: [play: {object: c, targets: [m]}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: 704.5g Power can stand for toughness
  game: mtg
  strict: true
  cards:
    - {name: Raw Strength, cost: "{0}", types: enchantment,
      text: "Lethal damage dealt to creatures you control is determined by their power rather than their toughness."}
    - {name: Lance, cost: "{0}", types: creature, stats: {power: 3, toughness: 1}}
    - {name: Tower, cost: "{0}", types: creature, stats: {power: 1, toughness: 5}}
    - {name: Hail, cost: "{0}", types: sorcery,
      text: "Hail deals 2 damage to each creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Raw Strength, owner: p1, zone: battlefield}
      - {id: a, card: Lance, owner: p1, zone: battlefield}
      - {id: b, card: Tower, owner: p1, zone: battlefield}
      - {id: h, card: Hail, owner: p1, zone: hand}
  actions: [play: {object: h}]
  expect: {objects: [{id: a, zone: battlefield}, {id: b, zone: graveyard}]}
