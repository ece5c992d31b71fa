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

- name: 109.2 A creature spell is not a creature that cannot be targeted
  game: mtg
  strict: true
  cards:
    - {name: Thicket, cost: "{0}", types: enchantment,
      text: "Creatures can't be the targets of spells."}
    - {name: Cub, cost: "{0}", types: creature, stats: {power: 1, toughness: 1}}
    - {name: Deny, cost: "{0}", types: instant,
      text: "Counter target spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Thicket, owner: p1, zone: battlefield}
      - {id: c, card: Cub, owner: p1, zone: hand}
      - {id: d, card: Deny, owner: p2, zone: hand}
  actions: [play: {object: c, hold: true}, play: {object: d, targets: [c]}]
  expect: {objects: [{id: c, zone: graveyard}]}

- name: 303.4f An Aura that enters becomes attached
  game: mtg
  strict: true
  cards:
    - {name: Bramble, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Whenever an Aura becomes attached to Bramble, you gain 2 life."}
    - {name: Vine, cost: "{0}", types: enchantment, subtypes: Aura,
      text: "Enchant creature"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, card: Bramble, owner: p1, zone: battlefield}
      - {id: v, card: Vine, owner: p1, zone: hand}
  actions: [play: {object: v, targets: [b]}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: 106.12a A source that sacrifices itself is still tapped for mana
  game: mtg
  strict: true
  cards:
    - {name: Prodigy, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Whenever you tap a nonland permanent for mana, add one mana of any type that permanent produced."}
    - {name: Ox, cost: "{2}", types: creature, stats: {power: 2, toughness: 2}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Prodigy, owner: p1, zone: battlefield}
      - {card: Treasure, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: hand}
  actions: [play: {object: o}]
  expect: {objects: [{id: o, zone: battlefield}]}

- name: 106.12b Two doublings make four mana
  game: mtg
  strict: true
  cards:
    - {name: Mirror Pool, cost: "{0}", types: enchantment,
      text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
    - {name: Ox, cost: "{2}{G}{G}", types: creature, stats: {power: 2, toughness: 2}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mirror Pool, owner: p1, zone: battlefield, copies: 2}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: hand}
  actions: [play: {object: o}]
  expect: {objects: [{id: o, zone: battlefield}]}

- name: 106.12b A land makes other mana instead
  game: mtg
  strict: true
  cards:
    - {name: Rot, cost: "{0}", types: enchantment,
      text: "If a land is tapped for mana, it produces {B} instead of any other type and amount."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Rot, owner: p2, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: f}]
  expect: {players: [{id: p1, resources: {B: 1, G: 0}}]}

- name: 106.4 Unspent mana becomes colorless
  game: mtg
  strict: true
  cards:
    - {name: Stone, cost: "{0}", types: artifact,
      text: "If you would lose unspent mana, that mana becomes colorless instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Stone, owner: p1, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: f}, advance: {step: main2}]
  expect: {players: [{id: p1, resources: {C: 1, G: 0}}]}

- name: 606.3 A second loyalty ability is allowed
  game: mtg
  strict: true
  cards:
    - {name: Sage, cost: "{0}", types: planeswalker, stats: {loyalty: 3}, text: "+1: You gain 1 life."}
    - {name: Oath, cost: "{0}", types: enchantment,
      text: "You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Sage, owner: p1, zone: battlefield}
      - {card: Oath, owner: p1, zone: battlefield}
  actions: [activate: {object: s}, activate: {object: s}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: 606.3 A third is not
  game: mtg
  strict: true
  cards:
    - {name: Sage, cost: "{0}", types: planeswalker, stats: {loyalty: 3}, text: "+1: You gain 1 life."}
    - {name: Oath, cost: "{0}", types: enchantment,
      text: "You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Sage, owner: p1, zone: battlefield}
      - {card: Oath, owner: p1, zone: battlefield}
  actions: [activate: {object: s}, activate: {object: s}, activate: {object: s}]
  expect: {status: REJECTED}

- name: 122.1b Each exalted counter is exalted once
  game: mtg
  strict: true
  cards:
    - {name: Monk, cost: "{0}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Monk, owner: p1, zone: battlefield, counters: {exalted: 3}}
  actions: [advance: {step: beginCombat}, attack: {attacker: m, target: p2}, advance: {step: main2}]
  expect: {players: [{id: p2, resources: {life: 16}}]}

- name: 603.2 Laying out a planeswalker triggers nothing
  game: mtg
  strict: true
  cards:
    - {name: Sage, cost: "{0}", types: planeswalker, stats: {loyalty: 3}, text: "Whenever one or more loyalty counters are put on Sage, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Sage, owner: p1, zone: battlefield}
  actions: [advance: {step: main2}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: 614.1a Other tokens are created instead
  game: mtg
  strict: true
  cards:
    - {name: Visit, cost: "{0}", types: enchantment,
      text: "If one or more creature tokens would be created under your control, that many 4/4 white Angel creature tokens with flying are created instead."}
    - {name: Call, cost: "{0}", types: sorcery,
      text: "Create two 1/1 white Soldier creature tokens."}
    - {name: Count, cost: "{0}", types: sorcery,
      text: "You gain 1 life for each Angel you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Visit, owner: p1, zone: battlefield}
      - {id: c, card: Call, owner: p1, zone: hand}
      - {id: n, card: Count, owner: p1, zone: hand}
  actions: [play: {object: c}, play: {object: n}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: 601.3 One card of each type is played from the graveyard
  game: mtg
  strict: true
  cards:
    - {name: Tide, cost: "{0}", types: enchantment,
      text: "During each of your turns, you may play a land and cast a permanent spell of each permanent type from your graveyard."}
    - {name: Cub, cost: "{0}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Tide, owner: p1, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: graveyard}
      - {id: a, card: Cub, owner: p1, zone: graveyard}
  actions: [play: {object: f}, play: {object: a}]
  expect: {objects: [{id: f, zone: battlefield}, {id: a, zone: battlefield}]}

- name: 601.3 A second of one type is not
  game: mtg
  strict: true
  cards:
    - {name: Tide, cost: "{0}", types: enchantment,
      text: "During each of your turns, you may play a land and cast a permanent spell of each permanent type from your graveyard."}
    - {name: Cub, cost: "{0}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Tide, owner: p1, zone: battlefield}
      - {id: b, card: Cub, owner: p1, zone: graveyard}
      - {id: a, card: Cub, owner: p1, zone: graveyard}
  actions: [play: {object: a}, play: {object: b}]
  expect: {status: REJECTED}

- name: 121.2a A draw of several cards is replaced as one
  game: mtg
  strict: true
  cards:
    - {name: Alms, cost: "{0}", types: enchantment,
      text: "If an opponent would draw two or more cards, instead you and that player each draw a card."}
    - {name: Study, cost: "{0}", types: sorcery,
      text: "Draw three cards."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Alms, owner: p2, zone: battlefield}
      - {id: s, card: Study, owner: p1, zone: hand}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {id: b, card: Forest, owner: p1, zone: library}
      - {id: c, card: Forest, owner: p2, zone: library}
  actions: [play: {object: s}]
  expect: {objects: [{id: a, zone: hand}, {id: b, zone: library}, {id: c, zone: hand}]}

- name: 118.3 Any amount of one color is paid
  game: mtg
  strict: true
  cards:
    - {name: Flare, cost: "{0}", types: sorcery,
      text: "You may pay any amount of {R}. You gain that much life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Flare, owner: p1, zone: hand}
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: f}]
  choices: [{player: p1, number: 2}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: 101.2 An opponent's spell cannot cause a sacrifice
  game: mtg
  strict: true
  cards:
    - {name: Decree, cost: "{0}", types: sorcery,
      text: "Each player sacrifices a creature."}
    - {name: Heron, cost: "{0}", types: enchantment,
      text: "Spells and abilities your opponents control can't cause you to sacrifice permanents."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: Decree, owner: p1, zone: hand}
      - {card: Heron, owner: p2, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [play: {object: d}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: battlefield}]}

- name: 119.8 Life cannot pay for a spell
  game: mtg
  strict: true
  cards:
    - {name: Jubilee, cost: "{0}", types: enchantment,
      text: "Players can't pay life or sacrifice creatures to cast spells or activate abilities."}
    - {name: Oil Mite, cost: "{B/P}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Jubilee, owner: p2, zone: battlefield}
      - {id: m, card: Oil Mite, owner: p1, zone: hand}
  actions: [play: {object: m}]
  expect: {status: REJECTED}

- name: 602.2b A creature cannot be sacrificed to an ability
  game: mtg
  strict: true
  cards:
    - {name: Jubilee, cost: "{0}", types: enchantment,
      text: "Players can't pay life or sacrifice creatures to cast spells or activate abilities."}
    - {name: Altar, cost: "{0}", types: artifact,
      text: "Sacrifice a creature: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Jubilee, owner: p2, zone: battlefield}
      - {id: a, card: Altar, owner: p1, zone: battlefield}
      - {card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [activate: {object: a}]
  expect: {status: REJECTED}

- name: 602.2b An effect may still have one sacrificed
  game: mtg
  strict: true
  cards:
    - {name: Jubilee, cost: "{0}", types: enchantment,
      text: "Players can't pay life or sacrifice creatures to cast spells or activate abilities."}
    - {name: Decree, cost: "{0}", types: sorcery,
      text: "Each player sacrifices a creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Jubilee, owner: p2, zone: battlefield}
      - {id: d, card: Decree, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [play: {object: d}]
  expect: {objects: [{id: a, zone: graveyard}]}

- name: 702.11b Hexproof is seen through
  game: mtg
  strict: true
  cards:
    - {name: Tower, cost: "{0}", types: artifact,
      text: "{T}: Until end of turn, your opponents and creatures your opponents control with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof."}
    - {name: Sprite, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Hexproof"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: t, card: Tower, owner: p1, zone: battlefield}
      - {id: s, card: Sprite, owner: p2, zone: battlefield}
      - {id: k, card: Shock, owner: p1, zone: hand}
      - {card: Mountain, owner: p1, zone: battlefield}
  actions: [activate: {object: t}, play: {object: k, targets: [s]}]
  expect: {objects: [{id: s, zone: graveyard}]}

- name: 610.4 What is held phased out stays so through untap steps
  game: mtg
  strict: true
  cards:
    - {name: Cell, cost: "{0}", types: enchantment,
      text: "When Cell enters, target creature phases out until Cell leaves the battlefield. Tap that creature as it phases in this way.\n{0}: Sacrifice Cell."}
    - {name: Census, cost: "{0}", types: instant,
      text: "You gain 1 life for each creature on the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Cell, owner: p1, zone: hand}
      - {id: n, card: Census, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 3}
      - {card: Forest, owner: p2, zone: library, copies: 3}
  actions: [play: {object: c}, endTurn: {}, endTurn: {}, play: {object: n}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: 610.4 It phases in when its keeper leaves
  game: mtg
  strict: true
  cards:
    - {name: Cell, cost: "{0}", types: enchantment,
      text: "When Cell enters, target creature phases out until Cell leaves the battlefield. Tap that creature as it phases in this way.\n{0}: Sacrifice Cell."}
    - {name: Census, cost: "{0}", types: instant,
      text: "You gain 1 life for each creature on the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Cell, owner: p1, zone: hand}
      - {id: n, card: Census, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [play: {object: c}, activate: {object: c}, play: {object: n}]
  expect: {players: [{id: p1, resources: {life: 21}}], objects: [{id: b, tapped: true}]}

- name: 118.9 The first equip cost of a turn is nothing
  game: mtg
  strict: true
  cards:
    - {name: Smith, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "You may pay {0} rather than pay the equip cost of the first equip ability you activate each turn."}
    - {name: Blade, cost: "{0}", types: artifact, subtypes: Equipment,
      text: "Equipped creature gets +2/+0.\nEquip {3}{R}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Smith, owner: p1, zone: battlefield}
      - {id: e, card: Blade, owner: p1, zone: battlefield}
  actions: [activate: {object: e, targets: [s]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: s, stats: {power: 3}}]}

- name: 601.3b A spell from the top of the library has flash
  game: mtg
  strict: true
  cards:
    - {name: Seer, cost: "{0}", types: enchantment,
      text: "You may cast noncreature spells from the top of your library. If you cast a spell this way, you may cast it as though it had flash."}
    - {name: Rest, cost: "{0}", types: sorcery,
      text: "You gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Seer, owner: p2, zone: battlefield}
      - {id: r, card: Rest, owner: p2, zone: library}
  actions: [play: {object: r}]
  expect: {players: [{id: p2, resources: {life: 22}}]}
