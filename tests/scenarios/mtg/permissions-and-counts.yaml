# Leave to cast a card, and replacements of how many. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "601.3e: a land that may be cast can be cast face down"
  game: mtg
  strict: true
  cards:
    - &filch {name: Filch, cost: 0, types: instant,
       text: "Exile the top card of target opponent's library. You may cast that card for as long as it remains exiled."}
    - {name: Odd Cave, types: land, text: "Morph {2}"}
  state:
    players: [{id: p1, resources: {C: 3}}, {id: p2}]
    objects:
      - {id: f, card: Filch, owner: p1, zone: hand}
      - {id: c, card: Odd Cave, owner: p2, zone: library}
  actions: [play: {object: f, targets: [p2]}, act: {name: play_face_down, object: c}]
  expect: {objects: [{id: c, zone: battlefield, controller: p1, stats: {power: 2}}]}

- name: "305.9: leave to cast a card is no leave to play its land face"
  game: mtg
  strict: true
  cards:
    - *filch
    - {name: Hope and Hill, details: {layout: modal_dfc}, faces: [{name: Hope, cost: 0, types: instant, text: You gain 1 life.}, {name: Hill, types: land}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Filch, owner: p1, zone: hand}
      - {id: h, card: Hope and Hill, owner: p2, zone: library}
  actions: [play: {object: f, targets: [p2]}, act: {name: play_second_face, object: h}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "608.2g: several cards are cast in the order that the player likes"
  game: mtg
  strict: true
  ask: [ORDER]
  cards:
    - {name: Uproar, cost: 0, types: sorcery, abilities: [spell: [cast_now: {what: your card in exile, free: true}]]}
    - {name: Sip, cost: "{5}", types: instant, text: You gain 1 life.}
    - {name: Gulp, cost: "{5}", types: instant, text: Double your life total.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: u, card: Uproar, owner: p1, zone: hand}
      - {id: s, card: Sip, owner: p1, zone: exile}
      - {id: g, card: Gulp, owner: p1, zone: exile}
  actions: [play: {object: u}]
  choices: [{player: p1, objects: [g]}, {player: p1, accept: true}, {player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 42}}]}

- name: "707.12: a copy of a card that is cast enters as one that was cast"
  game: mtg
  strict: true
  cards:
    - {name: Recite, cost: 0, types: sorcery, abilities: [spell: [cast_copy: {of: your card in exile, free: true}]]}
    - {name: Guest, cost: "{5}", types: creature, stats: {power: 1, toughness: 1}, text: "When this creature enters, if you cast it, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: r, card: Recite, owner: p1, zone: hand}
      - {card: Guest, owner: p1, zone: exile}
  actions: [play: {object: r}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "614.16: counters of a cost are doubled once a replacement has added to them"
  game: mtg
  strict: true
  cards:
    - {name: Ripe Year, cost: 0, types: enchantment,
       text: "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead."}
    - {name: Helper, cost: 0, types: enchantment,
       text: "If one or more counters would be put on a permanent you control, that many plus one of each of those kinds of counters are put on that permanent instead."}
    - {name: Sage, cost: 0, types: planeswalker, stats: {loyalty: 3}, text: "+1: You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Ripe Year, owner: p1, zone: battlefield}
      - {card: Helper, owner: p1, zone: battlefield}
      - {id: s, card: Sage, owner: p1, zone: battlefield}
  actions: [activate: {object: s}]
  expect: {objects: [{id: s, counters: {loyalty: 7}}]}

- name: "614.6: what an effect says of its tokens holds for those that replace them"
  game: mtg
  strict: true
  cards:
    - {name: Winged Host, cost: 0, types: enchantment,
       text: "If one or more creature tokens would be created under your control, that many 4/4 white Angel creature tokens with flying are created instead."}
    - {name: Captain, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "Whenever this creature attacks, create a 1/1 red Goblin creature token that's tapped and attacking. Put a +1/+1 counter on that token."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Winged Host, owner: p1, zone: battlefield}
      - {id: c, card: Captain, owner: p1, zone: battlefield}
  actions: [advance: {phase: combat}, attack: {attacker: c, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p2, resources: {life: 14}}]}

- name: "701.68a: the player who blights is the one who puts the counters"
  game: mtg
  strict: true
  cards:
    - {name: Rot Nest, cost: 0, types: enchantment, text: "Whenever you put one or more -1/-1 counters on a creature, you gain 1 life."}
    - {name: Spread Rot, cost: 0, types: instant, text: Each opponent blights 1.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Rot Nest, owner: p1, zone: battlefield}
      - {card: Rot Nest, owner: p2, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: s, card: Spread Rot, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: b, stats: {power: 1}}], players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 21}}]}

- name: "614.17: what is laid out later forbids nothing of an earlier arrival"
  game: mtg
  strict: true
  cards:
    - {name: Sprout, cost: 0, types: creature, stats: {power: 0, toughness: 1}, text: This creature enters with two +1/+1 counters on it.}
    - {name: Frost, cost: 0, types: enchantment, abilities: [forbid: {gets_any_counters: creature}]}
  state:
    arriving: true
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Sprout, owner: p1, zone: battlefield}
      - {card: Frost, owner: p2, zone: battlefield}
      - {id: b, card: Sprout, owner: p1, zone: battlefield}
  expect: {objects: [{id: a, stats: {power: 2}}, {id: b, stats: {power: 0}}]}

- name: "707.3: an additional copy has the exceptions of the first"
  game: mtg
  strict: true
  cards:
    - {name: Red Echo, cost: 0, types: instant,
       text: "Copy target instant or sorcery spell, except that the copy is red. You may choose new targets for the copy."}
    - {name: Twin Rod, cost: 0, types: artifact,
       text: "If you would copy a spell one or more times, instead copy it that many times plus an additional time. You may choose new targets for the additional copy."}
    - {name: Wilt, cost: "{B}", types: instant, text: Target creature gets -1/-1 until end of turn.}
    - {name: Saint, cost: 0, types: creature, stats: {power: 3, toughness: 3}, text: Protection from black}
  state:
    players: [{id: p1, resources: {B: 1}}, {id: p2}]
    objects:
      - {card: Twin Rod, owner: p1, zone: battlefield}
      - {id: w, card: Wilt, owner: p1, zone: hand}
      - {id: e, card: Red Echo, owner: p1, zone: hand}
      - {id: g, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: s, card: Saint, owner: p2, zone: battlefield}
  actions: [play: {object: w, targets: [g], hold: true}, play: {object: e, targets: [w]}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [s]}, {player: p1, accept: false}]
  expect: {objects: [{id: s, stats: {power: 1}}]}
