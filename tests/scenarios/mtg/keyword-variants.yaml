# Rare forms of keywords. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "702.37f: abilities refer to the X of a morph cost"
  game: mtg
  strict: true
  cards:
    - {name: Lurker, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "Morph {X}\nWhen Lurker is turned face up, you gain X life."}
  state:
    players: [{id: p1, resources: {G: 4}}, {id: p2}]
    objects:
      - {id: l, card: Lurker, owner: p1, zone: battlefield, faceDown: true}
  actions: [act: {name: turn_face_up, object: l, x: 3}]
  expect: {players: [{id: p1, resources: {life: 23, G: 1}}]}

- name: "702.19c: damage beyond a planeswalker's loyalty goes to its controller"
  game: mtg
  strict: true
  cards:
    - &stomper
      {name: Stomper, cost: 0, types: creature, stats: {power: 7, toughness: 7}, text: "Trample over planeswalkers"}
    - &sage
      {name: Sage, cost: 0, types: planeswalker, stats: {loyalty: 3}}
    - &jab
      {name: Jab, cost: 0, types: instant, text: "Jab deals 2 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Stomper, owner: p1, zone: battlefield}
      - {id: w, card: Sage, owner: p2, zone: battlefield, counters: {loyalty: 3}}
      - {id: j, card: Jab, owner: p2, zone: hand}
  actions: [advance: {phase: combat}, attack: {attacker: s, target: w}, advance: {phase: main2}]
  expect: {objects: [{id: w, zone: graveyard}], players: [{id: p2, resources: {life: 16}}]}

- name: "702.19e: all of it does once the planeswalker has gone"
  game: mtg
  strict: true
  cards:
    - *stomper
    - *sage
    - *jab
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Stomper, owner: p1, zone: battlefield}
      - {id: w, card: Sage, owner: p2, zone: battlefield, counters: {loyalty: 2}}
      - {id: j, card: Jab, owner: p2, zone: hand}
  actions: [advance: {phase: combat}, attack: {attacker: s, target: w}, advance: {step: declareBlockers},
    play: {object: j, targets: [w]}, advance: {phase: main2}]
  expect: {players: [{id: p2, resources: {life: 13}}]}

- name: "702.22c: creatures of the kind band together, and are blocked as one"
  game: mtg
  strict: true
  cards:
    - &packmate
      {name: Packmate, cost: 0, types: creature, subtypes: Wolf, stats: {power: 1, toughness: 4}, text: "Bands with other Wolves."}
    - &cub
      {name: Cub, cost: 0, types: creature, subtypes: Wolf, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: p, card: Packmate, owner: p1, zone: battlefield}
      - {id: c, card: Cub, owner: p1, zone: battlefield}
      - {id: g, card: Gray Ogre, owner: p2, zone: battlefield}
  actions: [advance: {phase: combat}, attack: {attacker: p, target: p2}, attack: {attacker: c, target: p2},
    block: {blocker: g, attacker: p}, advance: {phase: main2}]
  choices: [{player: p1, objects: [c]}]
  expect: {objects: [{id: g, zone: graveyard}], players: [{id: p2, resources: {life: 20}}]}

- name: "702.22j: their controller divides the damage of what they block"
  game: mtg
  strict: true
  ask: [DAMAGE]
  cards:
    - *cub
    - *packmate
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: c, card: Cub, owner: p2, zone: battlefield}
      - {id: p, card: Packmate, owner: p2, zone: battlefield}
  actions: [advance: {phase: combat}, attack: {attacker: g, target: p2}, block: {blocker: c, attacker: g},
    block: {blocker: p, attacker: g}, advance: {phase: main2}]
  choices: [{player: p2, number: 0}]
  expect: {objects: [{id: c, zone: battlefield}, {id: p, damage: 3}]}

- name: "702.82b: devour X counts what was devoured"
  game: mtg
  strict: true
  cards:
    - {name: Glutton, cost: 0, types: creature, stats: {power: 0, toughness: 0},
       text: "Devour X, where X is the number of creatures devoured this way"}
    - *cub
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: g, card: Glutton, owner: p1, zone: hand}
      - {id: a, card: Cub, owner: p1, zone: battlefield}
      - {id: b, card: Cub, owner: p1, zone: battlefield}
      - {id: c, card: Cub, owner: p1, zone: battlefield}
  actions: [play: {object: g}]
  choices: [{player: p1, objects: [a, b, c]}]
  expect: {objects: [{id: g, stats: {power: 9}}]}

- name: "702.44c: sunburst sets the number of modular"
  game: mtg
  strict: true
  cards:
    - {name: Prism Golem, cost: 2, types: creature, stats: {power: 0, toughness: 0}, text: "Modular—Sunburst"}
  state:
    players: [{id: p1, resources: {G: 1, U: 1}}, {id: p2}]
    objects:
      - {id: g, card: Prism Golem, owner: p1, zone: hand}
  actions: [play: {object: g}]
  expect: {objects: [{id: g, stats: {power: 2}}]}

- name: "702.6e: equip planeswalker"
  game: mtg
  strict: true
  cards:
    - {name: Circlet, cost: 0, types: artifact, subtypes: Equipment,
       text: "Equipped permanent isn't a planeswalker and is a creature in addition to its other types.\nEquipped creature gets +2/+2.\nEquip planeswalker {0}"}
    - *sage
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Circlet, owner: p1, zone: battlefield}
      - {id: w, card: Sage, owner: p1, zone: battlefield, counters: {loyalty: 3}}
  actions: [activate: {object: c, ability: 0, targets: [w]}]
  expect: {objects: [{id: w, stats: {power: 2}}]}

- name: "701.67a: who waterbends for ward taps their own creatures"
  game: mtg
  strict: true
  cards:
    - &eel
      {name: Eel, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: "Ward—Waterbend {2}"}
    - *jab
    - *cub
  state:
    players: [{id: p1, resources: {G: 1}}, {id: p2}]
    objects:
      - {id: e, card: Eel, owner: p2, zone: battlefield}
      - {id: j, card: Jab, owner: p1, zone: hand}
      - {id: c, card: Cub, owner: p1, zone: battlefield}
      - {card: Cub, owner: p2, zone: battlefield}
  actions: [play: {object: j, targets: [e]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: e, zone: graveyard}, {id: c, tapped: true}]}

- name: "701.67a: ward is not paid with the creatures of another player"
  game: mtg
  strict: true
  cards:
    - *eel
    - *jab
    - *cub
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: e, card: Eel, owner: p2, zone: battlefield}
      - {id: j, card: Jab, owner: p1, zone: hand}
      - {id: c, card: Cub, owner: p1, zone: battlefield}
      - {card: Cub, owner: p2, zone: battlefield}
  actions: [play: {object: j, targets: [e]}]
  expect: {objects: [{id: e, zone: battlefield}]}

- name: "702.78a: conspire can be granted"
  game: mtg
  strict: true
  cards:
    - {name: Plotter, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: "Each red spell you cast has conspire."}
    - {name: Imp, cost: "{R}", types: creature, stats: {power: 1, toughness: 1}}
    - &spark
      {name: Spark, cost: "{R}", types: instant, text: "Spark deals 1 damage to each opponent."}
  state:
    players: [{id: p1, resources: {R: 1}}, {id: p2}]
    objects:
      - {card: Plotter, owner: p1, zone: battlefield}
      - {id: a, card: Imp, owner: p1, zone: battlefield}
      - {id: b, card: Imp, owner: p1, zone: battlefield}
      - {id: s, card: Spark, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}]
  expect: {objects: [{id: a, tapped: true}], players: [{id: p2, resources: {life: 18}}]}

- name: "702.56a: replicate can be granted"
  game: mtg
  strict: true
  cards:
    - {name: Echoer, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "Each instant spell you cast has replicate. The replicate cost is equal to its mana cost."}
    - *spark
  state:
    players: [{id: p1, resources: {R: 4}}, {id: p2}]
    objects:
      - {card: Echoer, owner: p1, zone: battlefield}
      - {id: s, card: Spark, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}]
  choices: [{player: p1, number: 2}]
  expect: {players: [{id: p1, resources: {R: 1}}, {id: p2, resources: {life: 17}}]}

- name: "702.51c: a creature that was tapped for a spell convoked it"
  game: mtg
  strict: true
  cards:
    - {name: Chorus, cost: 1, types: creature, stats: {power: 3, toughness: 3},
       text: "Convoke\nWhen Chorus enters, put a +1/+1 counter on each creature that convoked it."}
    - *cub
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Chorus, owner: p1, zone: hand}
      - {id: a, card: Cub, owner: p1, zone: battlefield}
      - {id: b, card: Cub, owner: p1, zone: battlefield, tapped: true}
  actions: [play: {object: h}]
  expect: {objects: [{id: a, stats: {power: 2}}, {id: b, stats: {power: 1}}]}

- name: "702.154c: a creature enlists the one that is tapped"
  game: mtg
  strict: true
  cards:
    - {name: Sergeant, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "Enlist\nWhenever Sergeant enlists a creature, you gain 2 life."}
    - *cub
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Sergeant, owner: p1, zone: battlefield}
      - {id: c, card: Cub, owner: p1, zone: battlefield}
  actions: [advance: {phase: combat}, attack: {attacker: s, target: p2}, advance: {phase: main2}]
  choices: [{player: p1, objects: [c]}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 18}}]}

- name: "701.15b: only a creature that was goaded is goaded"
  game: mtg
  strict: true
  cards:
    - {name: Heckler, cost: 0, types: creature, stats: {power: 0, toughness: 1},
       text: "Whenever a goaded creature attacks, you gain 1 life."}
    - {name: Taunt, cost: 0, types: instant, text: "Goad target creature."}
    - *cub
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Heckler, owner: p2, zone: battlefield}
      - {id: t, card: Taunt, owner: p2, zone: hand}
      - {id: a, card: Cub, owner: p1, zone: battlefield}
      - {id: b, card: Cub, owner: p1, zone: battlefield}
  actions: [play: {object: t, targets: [a]}, advance: {phase: combat}, attack: {attacker: a, target: p2},
    attack: {attacker: b, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p2, resources: {life: 19}}]}

- name: "107.3a: a kicker of X can forbid 0"
  game: mtg
  strict: true
  cards:
    - {name: Diver, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: "Kicker {X}. X can't be 0."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: Diver, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: d, x: 0}]
  expect: {status: REJECTED}

- name: "702.96a: an overloaded spell affects each spell"
  game: mtg
  strict: true
  cards:
    - *jab
    - {name: Hush, cost: 0, types: instant, text: "Counter target spell you don't control.\nOverload {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Jab, owner: p1, zone: hand}
      - {id: b, card: Jab, owner: p1, zone: hand}
      - {id: h, card: Hush, owner: p2, zone: hand}
  actions: [play: {object: a, targets: [p2], hold: true}, play: {object: b, targets: [p2], hold: true},
    act: {name: play_alternative, object: h}]
  expect: {players: [{id: p2, resources: {life: 20}}]}

- name: "615.7: the shielded player picks among simultaneous damage outside combat too"
  game: mtg
  strict: true
  ask: [DAMAGE]
  cards:
    - {name: Leech, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: "Lifelink"}
    - {name: Volley, cost: 0, types: instant, text: "Each creature you control deals damage equal to its power to target creature."}
    - {name: Salve, cost: 0, types: instant, text: "Prevent the next 2 damage that would be dealt to target creature this turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Gray Ogre, owner: p1, zone: battlefield}
      - {card: Leech, owner: p1, zone: battlefield}
      - {id: g, card: Hill Giant, owner: p2, zone: battlefield}
      - {id: v, card: Volley, owner: p1, zone: hand}
      - {id: s, card: Salve, owner: p2, zone: hand}
  actions: [play: {object: s, targets: [g]}, play: {object: v, targets: [g]}]
  choices: [{player: p2, number: 0}]
  expect: {objects: [{id: g, damage: 2}], players: [{id: p1, resources: {life: 20}}]}

- name: "702.122c: a creature that can't crew is not tapped for it"
  game: mtg
  strict: true
  cards:
    - {name: Barge, cost: 0, types: artifact, subtypes: Vehicle, stats: {power: 4, toughness: 4}, text: "Crew 1"}
    - *cub
    - {name: Curb, cost: 0, types: enchantment, text: "Creatures can't crew Vehicles."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, card: Barge, owner: p1, zone: battlefield}
      - {card: Cub, owner: p1, zone: battlefield}
      - {card: Curb, owner: p2, zone: battlefield}
  actions: [activate: {object: b, ability: 0}]
  expect: {status: REJECTED}

- name: "701.19a: an ability waits for the shield to be used"
  game: mtg
  strict: true
  cards:
    - {name: Mudman, cost: 0, types: creature, stats: {power: 3, toughness: 3},
       text: "{0}: Regenerate Mudman. When it regenerates this way, put a -1/-1 counter on it."}
    - {name: Cull, cost: 0, types: instant, text: "Destroy target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Mudman, owner: p1, zone: battlefield}
      - {id: c, card: Cull, owner: p1, zone: hand}
  actions: [activate: {object: m, ability: 0}, activate: {object: m, ability: 0}, play: {object: c, targets: [m]}]
  expect: {objects: [{id: m, tapped: true, stats: {power: 2}}]}

- name: "701.14a: each of the two creatures fights"
  game: mtg
  strict: true
  cards:
    - {name: Bookie, cost: 0, types: creature, stats: {power: 0, toughness: 1},
       text: "Whenever a creature you control fights, put a +1/+1 counter on it."}
    - *cub
    - {name: Brawl, cost: 0, types: instant, text: "Target creature you control fights target creature you don't control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Bookie, owner: p1, zone: battlefield}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: c, card: Cub, owner: p2, zone: battlefield}
      - {id: b, card: Brawl, owner: p1, zone: hand}
  actions: [play: {object: b, targets: [g, c]}]
  expect: {objects: [{id: g, stats: {power: 4}}]}

- name: "602.5: only the abilities with {T} in their costs are forbidden"
  game: mtg
  strict: true
  cards:
    - {name: Fetter, cost: 0, types: enchantment,
       text: "Creatures can't attack, and their activated abilities with {T} in their costs can't be activated."}
    - {name: Tinker, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: "{T}: You gain 1 life.\n{0}: You gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Fetter, owner: p2, zone: battlefield}
      - {id: t, card: Tinker, owner: p1, zone: battlefield}
  actions: [activate: {object: t, ability: 1}, activate: {object: t, ability: 0}]
  expect: {status: REJECTED, players: [{id: p1, resources: {life: 22}}]}
