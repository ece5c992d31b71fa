# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: 106.6 A spell knows that a Treasure paid for it
  game: mtg
  strict: true
  cards:
    - {name: Hired Hand, cost: "{1}", types: creature, stats: {power: 1, toughness: 1},
      text: "When Hired Hand enters, if mana from a Treasure was spent to cast it, you gain 4 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Hired Hand, owner: p1, zone: hand}
      - {card: Treasure, owner: p1, zone: battlefield}
  actions: [play: {object: h}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: 106.6 A spell that a land paid for had no Treasure
  game: mtg
  strict: true
  cards:
    - {name: Hired Hand, cost: "{1}", types: creature, stats: {power: 1, toughness: 1},
      text: "When Hired Hand enters, if mana from a Treasure was spent to cast it, you gain 4 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Hired Hand, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: h}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: 601.2h Mana from the wrong source cannot pay
  game: mtg
  strict: true
  cards:
    - {name: Proud Golem, cost: "{1}", types: creature, stats: {power: 5, toughness: 5},
      text: "Spend only mana produced by creatures to cast this spell."}
  state:
    players: [{id: p1, resources: {G: 1}}, {id: p2}]
    objects:
      - {id: g, card: Proud Golem, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: g}]
  expect: {status: REJECTED}

- name: 601.2h The right source is found
  game: mtg
  strict: true
  cards:
    - {name: Proud Golem, cost: "{1}", types: creature, stats: {power: 5, toughness: 5},
      text: "Spend only mana produced by creatures to cast this spell."}
    - {name: Moss Elf, cost: "{G}", types: creature, stats: {power: 1, toughness: 1},
      text: "{T}: Add {G}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: g, card: Proud Golem, owner: p1, zone: hand}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
      - {id: e, card: Moss Elf, owner: p1, zone: battlefield}
  actions: [play: {object: g}]
  expect: {objects: [{id: g, zone: battlefield}, {id: f, tapped: false}, {id: e, tapped: true}]}

- name: 609.4b Any mana pays a colored cost that is no spell's
  game: mtg
  strict: true
  cards:
    - {name: Prism Orb, cost: "{0}", types: artifact,
      text: "You may spend mana as though it were mana of any color."}
    - {name: Blue Toll, cost: "{0}", types: sorcery,
      text: "You may pay {U}{U}. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Prism Orb, owner: p1, zone: battlefield}
      - {id: t, card: Blue Toll, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
  actions: [play: {object: t}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: 609.4b Any color is not colorless
  game: mtg
  strict: true
  cards:
    - {name: Prism Orb, cost: "{0}", types: artifact,
      text: "You may spend mana as though it were mana of any color."}
    - {name: Void Mite, cost: "{C}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Prism Orb, owner: p1, zone: battlefield}
      - {id: t, card: Void Mite, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: t}]
  expect: {status: REJECTED}

- name: 609.4b Life stands in for one color
  game: mtg
  strict: true
  cards:
    - {name: Blood Pact, cost: "{0}", types: enchantment,
      text: "For each {B} in a cost, you may pay 2 life rather than pay that mana."}
    - {name: Gloom Rat, cost: "{B}{B}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Blood Pact, owner: p1, zone: battlefield}
      - {id: r, card: Gloom Rat, owner: p1, zone: hand}
      - {card: Swamp, owner: p1, zone: battlefield}
  actions: [play: {object: r}]
  expect: {players: [{id: p1, resources: {life: 18}}]}

- name: 601.3 Another player's card is cast with snow mana for its color
  game: mtg
  strict: true
  cards:
    - {name: Frost Warden, cost: "{0}", types: enchantment,
      text: "You may cast spells from among cards in exile your opponents own, and you may spend mana from snow sources as though it were mana of any color to cast those spells."}
    - {name: Cold Peak, types: [snow, land],
      text: "{T}: Add {R}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Frost Warden, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: exile}
      - {card: Cold Peak, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield}
  actions: [act: {name: play_borrowed, player: p1, object: b}]
  expect: {objects: [{id: b, zone: battlefield, controller: p1}]}

- name: 609.4b Other mana keeps its color
  game: mtg
  strict: true
  cards:
    - {name: Frost Warden, cost: "{0}", types: enchantment,
      text: "You may cast spells from among cards in exile your opponents own, and you may spend mana from snow sources as though it were mana of any color to cast those spells."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Frost Warden, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: exile}
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
  actions: [act: {name: play_borrowed, player: p1, object: b}]
  expect: {status: REJECTED}

- name: 107.3a X takes only the mana that it names
  game: mtg
  strict: true
  cards:
    - {name: Dark Draught, cost: "{X}{B}", types: sorcery,
      text: "Spend only black mana on X.\nDark Draught deals X damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: Dark Draught, owner: p1, zone: hand}
      - {card: Swamp, owner: p1, zone: battlefield, copies: 2}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: d, x: 2, targets: [p2]}]
  expect: {status: REJECTED}

- name: 107.3a A reduction still comes off such an X
  game: mtg
  strict: true
  cards:
    - {name: Dark Draught, cost: "{X}{B}", types: sorcery,
      text: "Spend only black mana on X.\nDark Draught deals X damage to any target."}
    - {name: Thrift, cost: "{0}", types: enchantment,
      text: "Spells you cast cost {1} less to cast."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: Dark Draught, owner: p1, zone: hand}
      - {card: Swamp, owner: p1, zone: battlefield, copies: 2}
      - {card: Thrift, owner: p1, zone: battlefield}
  actions: [play: {object: d, x: 2, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: 702.48a An offering takes its colored mana off too
  game: mtg
  strict: true
  cards:
    - {name: Bear Patron, cost: "{2}{G}{R}", types: creature, stats: {power: 5, toughness: 5},
      text: "Bear offering"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: p, card: Bear Patron, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
  actions: [act: {name: play_kicked, object: p}]
  expect: {objects: [{id: p, zone: battlefield}, {id: b, zone: graveyard}]}

- name: 601.2f The cost of an ability can depend on its target
  game: mtg
  strict: true
  cards:
    - {name: Keen Squire, cost: "{0}", types: creature, stats: {power: 1, toughness: 1},
      text: "Equip abilities you activate that target Keen Squire cost {3} less to activate."}
    - {name: Long Blade, cost: "{0}", types: artifact, subtypes: Equipment,
      text: "Equipped creature gets +2/+0.\nEquip {3}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Keen Squire, owner: p1, zone: battlefield}
      - {id: e, card: Long Blade, owner: p1, zone: battlefield}
  actions: [activate: {object: e, targets: [s]}]
  expect: {objects: [{id: s, stats: {power: 3}}]}

- name: 702.29a Cycling is priced like any ability
  game: mtg
  strict: true
  cards:
    - {name: Easy Flow, cost: "{0}", types: enchantment,
      text: "Cycling abilities you activate cost {2} less to activate."}
    - {name: Drift, cost: "{5}", types: sorcery,
      text: "Cycling {2}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Easy Flow, owner: p1, zone: battlefield}
      - {id: d, card: Drift, owner: p1, zone: hand}
      - {id: f, card: Forest, owner: p1, zone: library}
  actions: [activate: {object: d}]
  expect: {objects: [{id: f, zone: hand}]}

- name: 119.4 Phyrexian mana is life that is paid
  game: mtg
  strict: true
  cards:
    - {name: Pain Font, cost: "{0}", types: enchantment,
      text: "Whenever you pay life, put that many blood counters on Pain Font."}
    - {name: Oil Mite, cost: "{B/P}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Pain Font, owner: p1, zone: battlefield}
      - {id: m, card: Oil Mite, owner: p1, zone: hand}
  actions: [play: {object: m}]
  expect: {objects: [{id: f, counters: {blood: 2}}]}

- name: 702.150a Life that was paid is loyalty that is lacking
  game: mtg
  strict: true
  cards:
    - {name: Oil Walker, cost: "{G/U/P}", types: planeswalker, stats: {loyalty: 5}, text: Compleated}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Oil Walker, owner: p1, zone: hand}
  actions: [play: {object: w}]
  expect: {objects: [{id: w, counters: {loyalty: 3}}]}

- name: 609.4b Leave to use any color does not pay for {C}
  game: mtg
  strict: true
  cards:
    - {name: Filch, cost: "{0}", types: sorcery,
      text: "Exile the top card of your library. You may cast that card for as long as it remains exiled, and you may spend mana as though it were mana of any color to cast that spell."}
    - {name: Void Mite, cost: "{C}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Filch, owner: p1, zone: hand}
      - {id: t, card: Void Mite, owner: p1, zone: library}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: f}, play: {object: t}]
  expect: {status: REJECTED}

- name: 122.6 One more counter is added to all that it enters with
  game: mtg
  strict: true
  cards:
    - {name: Scales, cost: "{0}", types: enchantment,
      text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
    - {name: Nursery, cost: "{0}", types: enchantment,
      text: "Each creature you control enters with an additional +1/+1 counter on it."}
    - {name: Sprout, cost: "{0}", types: creature, stats: {power: 0, toughness: 0},
      text: "Sprout enters with a +1/+1 counter on it."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Scales, owner: p1, zone: battlefield}
      - {card: Nursery, owner: p1, zone: battlefield}
      - {id: s, card: Sprout, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, counters: {+1/+1: 3}}]}
