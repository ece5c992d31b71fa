# Rules that few boards bring into play. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "615.7: by default a shield prevents the first damage"
  game: mtg
  strict: true
  cards:
    - &ward_off
      {name: Ward Off, cost: 0, types: instant, text: "Prevent the next 2 damage that would be dealt to any target this turn."}
    - &leech
      {name: Leech, cost: 0, types: creature, stats: {power: 3, toughness: 3}, text: "Lifelink"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Ward Off, owner: p2, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: l, card: Leech, owner: p1, zone: battlefield}
  actions: [play: {object: w, targets: [p2]}, advance: {phase: combat}, attack: {attacker: g, target: p2},
    attack: {attacker: l, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 23}}, {id: p2, resources: {life: 16}}]}

- name: "615.7: its player says which damage a shield prevents"
  game: mtg
  strict: true
  ask: [DAMAGE]
  cards:
    - *ward_off
    - *leech
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Ward Off, owner: p2, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: l, card: Leech, owner: p1, zone: battlefield}
  actions: [play: {object: w, targets: [p2]}, advance: {phase: combat}, attack: {attacker: g, target: p2},
    attack: {attacker: l, target: p2}, advance: {phase: main2}]
  choices: [{player: p2, number: 1}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 16}}]}

- name: "615.7: its player says which damage meets a prevention that works once"
  game: mtg
  strict: true
  ask: [DAMAGE]
  cards:
    - {name: Parry, cost: 0, types: instant, text: "The next time a creature would deal damage to you this turn, prevent that damage."}
    - *leech
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Parry, owner: p2, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: l, card: Leech, owner: p1, zone: battlefield}
  actions: [play: {object: w}, advance: {phase: combat}, attack: {attacker: g, target: p2}, attack: {attacker: l, target: p2},
    advance: {phase: main2}]
  choices: [{player: p2, option: 1}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 17}}]}

- name: "122.1c: damage from two sources at once costs one shield counter"
  game: mtg
  strict: true
  cards:
    - &wall
      {name: Wall, cost: 0, types: creature, stats: {power: 0, toughness: 9}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield, counters: {shield: 2}}
      - {id: a, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: b, card: Wall, owner: p2, zone: battlefield}
      - {id: c, card: Gray Ogre, owner: p2, zone: battlefield}
  actions: [advance: {phase: combat}, attack: {attacker: g, target: p2}, block: {blocker: b, attacker: g},
    block: {blocker: a, attacker: g}, block: {blocker: c, attacker: g}, advance: {phase: main2}]
  expect: {objects: [{id: g, damage: 0, counters: {shield: 1}}]}

- name: "616.1: the active player orders their replacements first"
  game: mtg
  strict: true
  ask: [ORDER]
  cards:
    - &hot_air
      {name: Hot Air, cost: 0, types: enchantment,
       text: "If a source would deal damage to a permanent or player, it deals double that damage instead."}
    - &cool_air
      {name: Cool Air, cost: 0, types: enchantment, text: "If a source would deal damage to a creature, prevent 1 of that damage."}
    - *wall
    - {name: Tremor, cost: 0, types: instant, text: "Tremor deals 2 damage to each creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Hot Air, owner: p1, zone: battlefield}
      - {card: Cool Air, owner: p1, zone: battlefield}
      - {card: Wall, owner: p2, zone: battlefield}
      - {card: Wall, owner: p1, zone: battlefield}
      - {id: t, card: Tremor, owner: p1, zone: hand}
  actions: [play: {object: t}]
  expect: {status: AWAITING_CHOICE, awaitingPlayer: p1}

- name: "616.1: so too for combat damage"
  game: mtg
  strict: true
  ask: [ORDER]
  cards:
    - *hot_air
    - *cool_air
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Hot Air, owner: p1, zone: battlefield}
      - {card: Cool Air, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [advance: {phase: combat}, attack: {attacker: g, target: p2}, block: {blocker: b, attacker: g}, advance: {phase: main2}]
  expect: {status: AWAITING_CHOICE, awaitingPlayer: p1}

- name: "701.15c: goaded by two players, it attacks the third"
  game: mtg
  strict: true
  cards:
    - &taunt
      {name: Taunt, cost: 0, types: instant, text: "Goad target creature."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}, {id: p4}]
    objects:
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: a, card: Taunt, owner: p2, zone: hand}
      - {id: b, card: Taunt, owner: p3, zone: hand}
      - {id: c, card: Taunt, owner: p2, zone: hand}
  actions: [play: {object: a, targets: [g]}, play: {object: b, targets: [g]}, advance: {phase: main2}]
  expect: {players: [{id: p2, resources: {life: 20}}, {id: p3, resources: {life: 20}}, {id: p4, resources: {life: 17}}]}

- name: "701.15c: it may not attack one who goaded it instead"
  game: mtg
  strict: true
  cards:
    - *taunt
  state:
    players: [{id: p1}, {id: p2}, {id: p3}, {id: p4}]
    objects:
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: a, card: Taunt, owner: p2, zone: hand}
      - {id: b, card: Taunt, owner: p3, zone: hand}
      - {id: c, card: Taunt, owner: p2, zone: hand}
  actions: [play: {object: a, targets: [g]}, play: {object: b, targets: [g]}, advance: {phase: combat},
    attack: {attacker: g, target: p2}, advance: {phase: main2}]
  expect: {status: REJECTED, rejectedAction: 4}

- name: "701.15d: goading it again adds no requirement"
  game: mtg
  strict: true
  cards:
    - *taunt
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: a, card: Taunt, owner: p2, zone: hand}
      - {id: b, card: Taunt, owner: p3, zone: hand}
      - {id: c, card: Taunt, owner: p2, zone: hand}
  actions: [play: {object: a, targets: [g]}, play: {object: c, targets: [g]}, play: {object: b, targets: [g]}, advance: {phase: combat},
    attack: {attacker: g, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p2, resources: {life: 17}}]}

- name: "404.2: a graveyard is listed top first, and what dies goes on top"
  game: mtg
  strict: true
  cards:
    - {name: Grave Robber, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "Exile the top creature card of your graveyard: You gain 1 life."}
    - &cull
      {name: Cull, cost: 0, types: instant, text: "Destroy target nonblack creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: r, card: Grave Robber, owner: p1, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: b, card: Gray Ogre, owner: p1, zone: graveyard}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: c, card: Cull, owner: p2, zone: hand}
  actions: [play: {object: c, targets: [g]}, activate: {object: r, ability: 0}, activate: {object: r, ability: 0}]
  expect: {objects: [{id: g, zone: exile}, {id: a, zone: exile}, {id: b, zone: graveyard}]}

- name: "115.7f: a new target gets the old one's share"
  game: mtg
  strict: true
  cards:
    - &scatter
      {name: Scatter, cost: 0, types: instant, text: "Scatter deals 4 damage divided as you choose among any number of targets."}
    - *wall
    - {name: Swerve, cost: 0, types: instant, text: "You may choose new targets for target spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Scatter, owner: p1, zone: hand}
      - {id: w, card: Wall, owner: p2, zone: battlefield}
      - {id: v, card: Swerve, owner: p2, zone: hand}
  actions: [play: {object: s, targets: [p2, w], hold: true}, play: {object: v, targets: [s]}]
  choices: [{player: p1, number: 3}, {player: p2, accept: true}, {player: p2, objects: [w, p1]}]
  expect: {objects: [{id: w, damage: 1}], players: [{id: p1, resources: {life: 17}}, {id: p2, resources: {life: 20}}]}

- name: "707.10: a copy divides as its original did"
  game: mtg
  strict: true
  cards:
    - *scatter
    - *wall
    - {name: Echoing, cost: 0, types: instant, text: "Copy target instant or sorcery spell. You may choose new targets for the copy."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Scatter, owner: p1, zone: hand}
      - {id: w, card: Wall, owner: p2, zone: battlefield}
      - {id: e, card: Echoing, owner: p2, zone: hand}
  actions: [play: {object: s, targets: [p2, w], hold: true}, play: {object: e, targets: [s]}]
  choices: [{player: p1, number: 3}, {player: p2, accept: true}, {player: p2, objects: [w, p1]}]
  expect: {objects: [{id: w, damage: 2}], players: [{id: p1, resources: {life: 17}}, {id: p2, resources: {life: 17}}]}

- name: "608.2h: the card is not the copy that it enters as"
  game: mtg
  strict: true
  cards:
    - {name: Raise, cost: 0, types: sorcery,
       text: "Return target creature card from your graveyard to the battlefield. You lose life equal to that card's mana value."}
    - {name: Mirror Imp, cost: 0, types: creature, stats: {power: 0, toughness: 0},
       text: "You may have this creature enter as a copy of any creature on the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: r, card: Raise, owner: p1, zone: hand}
      - {id: m, card: Mirror Imp, owner: p1, zone: graveyard}
      - {card: Hill Giant, owner: p2, zone: battlefield}
  actions: [play: {object: r, targets: [m]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: m, stats: {power: 3}}], players: [{id: p1, resources: {life: 20}}]}

- name: "601.3e: a permission is about the Adventure that is cast"
  game: mtg
  strict: true
  cards:
    - {name: Knack, cost: 0, types: instant,
       text: "You may cast a spell with mana value 2 or less from your hand without paying its mana cost."}
    - {name: Hulk and Prank, details: {layout: adventure}, faces: [{name: Hulk, cost: "{6}", types: creature, stats: {power: 6, toughness: 6}},
        {name: Prank, cost: "{1}", types: instant, subtypes: Adventure,
       text: You gain 4 life.}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: k, card: Knack, owner: p1, zone: hand}
      - {id: h, card: Hulk and Prank, owner: p1, zone: hand}
  actions: [play: {object: k}]
  choices: [{player: p1, objects: [h]}]
  expect: {objects: [{id: h, zone: exile}], players: [{id: p1, resources: {life: 24}}]}

- name: "702.85a: cascade cannot cast a dearer face"
  game: mtg
  strict: true
  cards:
    - {name: Tumble, cost: "{2}", types: instant, text: "Cascade"}
    - {name: Elf and Epic, details: {layout: adventure}, faces: [{name: Elf, cost: "{1}", types: creature, stats: {power: 1, toughness: 1}},
        {name: Epic, cost: "{7}", types: sorcery, subtypes: Adventure,
       text: You gain 9 life.}]}
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: t, card: Tumble, owner: p1, zone: hand}
      - {id: e, card: Elf and Epic, owner: p1, zone: library}
  actions: [play: {object: t}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: e, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}

- name: "119.3: life lost this way is what was really lost"
  game: mtg
  strict: true
  cards:
    - {name: Bleed, cost: 0, types: instant, text: "Each opponent loses 3 life. You gain life equal to the life lost this way."}
    - {name: Deep Cut, cost: 0, types: enchantment, abilities: [{replace: {loses_life: opponent}, do: [amend: {amount: event.amount * 2}]}]}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: b, card: Bleed, owner: p1, zone: hand}
      - {id: c, card: Bleed, owner: p1, zone: hand}
      - {card: Deep Cut, owner: p1, zone: battlefield}
  actions: [play: {object: b}, play: {object: c}]
  expect: {players: [{id: p1, resources: {life: 44}}, {id: p2, resources: {life: 8}}, {id: p3, resources: {life: 8}}]}

- name: "118.12: what comes before if you can't is done in full or not at all"
  game: mtg
  strict: true
  cards:
    - {name: Tithe, cost: 0, types: instant, text: "Sacrifice two lands. If you can't, you lose 5 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: t, card: Tithe, owner: p1, zone: hand}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: t}]
  expect: {objects: [{id: f, zone: battlefield}], players: [{id: p1, resources: {life: 15}}]}

- name: "701.24d: a library is shuffled though nothing goes into it"
  game: mtg
  strict: true
  cards:
    - {name: Stir, cost: 0, types: instant, text: "Shuffle all creature cards from your graveyard into your library."}
    - {name: Stir Watcher, cost: 0, types: enchantment, abilities: [{when: {event: shuffle}, do: [gain_life: 1]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Stir, owner: p1, zone: hand}
      - {card: Stir Watcher, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "702.26f: for as long as ends when it phases out"
  game: mtg
  strict: true
  cards:
    - {name: Keeper, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "When this creature enters, gain control of target land for as long as you control this creature."}
    - &fade
      {name: Fade, cost: 0, types: instant, text: "Target creature phases out."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: k, card: Keeper, owner: p1, zone: hand}
      - {id: f, card: Forest, owner: p2, zone: battlefield}
      - {id: a, card: Fade, owner: p2, zone: hand}
  actions: [play: {object: k}, play: {object: a, targets: [k]}]
  expect: {objects: [{id: f, controller: p2}]}

- name: "702.26b: what is phased out is not counted"
  game: mtg
  strict: true
  cards:
    - {name: Muster, cost: 0, types: instant, text: "Create a 1/1 white Soldier creature token."}
    - *fade
    - {name: Token Count, cost: 0, types: instant, text: "You gain 1 life for each token you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Muster, owner: p1, zone: hand}
      - {id: a, card: Fade, owner: p1, zone: hand}
      - {id: c, card: Token Count, owner: p1, zone: hand}
  actions: [play: {object: m}, play: {object: a, targets: ["#1"]}, play: {object: c}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "702.26d: phasing out is not leaving"
  game: mtg
  strict: true
  cards:
    - {name: Jailer, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "When this creature enters, exile target land until this creature leaves the battlefield."}
    - *fade
    - *cull
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: k, card: Jailer, owner: p1, zone: hand}
      - {id: j, card: Jailer, owner: p1, zone: hand}
      - {id: f, card: Forest, owner: p2, zone: battlefield}
      - {id: i, card: Island, owner: p2, zone: battlefield}
      - {id: a, card: Fade, owner: p2, zone: hand}
      - {id: c, card: Cull, owner: p2, zone: hand}
  actions: [play: {object: k}, play: {object: j}, play: {object: a, targets: [k]}, play: {object: c, targets: [j]}]
  choices: [{player: p1, objects: [f]}]
  expect: {objects: [{id: f, zone: exile}, {id: i, zone: battlefield}]}

- name: "702.132a: another player pays generic mana"
  game: mtg
  strict: true
  cards:
    - &big_spell
      {name: Big Spell, cost: "{3}{G}", types: sorcery, text: "Assist\nYou gain 5 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Big Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Plains, owner: p1, zone: battlefield}
      - {id: i, card: Island, owner: p2, zone: battlefield}
      - {id: j, card: Island, owner: p2, zone: battlefield}
  actions: [act: {name: play_kicked, object: s}]
  expect: {objects: [{id: i, tapped: true}, {id: j, tapped: true}], players: [{id: p1, resources: {life: 25}}]}

- name: "702.132a: they cannot pay the coloured part"
  game: mtg
  strict: true
  cards:
    - *big_spell
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Big Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: battlefield, copies: 4}
  actions: [act: {name: play_kicked, object: s}]
  expect: {status: REJECTED}

- name: "702.139a: a companion is fetched once in a game"
  game: mtg
  strict: true
  cards:
    - {name: Old Friend, cost: 0, types: creature, stats: {power: 2, toughness: 2},
       text: "Companion — Your starting deck contains only blue cards."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Old Friend, owner: p1, zone: outside}
      - {id: g, card: Old Friend, owner: p1, zone: outside}
      - {card: Forest, owner: p1, zone: battlefield, copies: 6}
  actions: [activate: {object: f, ability: 0}, activate: {object: g, ability: 0}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: f, zone: hand}]}

- name: "607.5: gained abilities are linked only to each other"
  game: mtg
  strict: true
  cards:
    - {name: Mimic, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "{0}: This creature gains all activated abilities of target creature until end of turn."}
    - {name: Burner, cost: 0, types: creature, stats: {power: 1, toughness: 9},
       text: "Exile the top card of your library: You gain 1 life."}
    - {name: Gaoler, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "{0}: Exile target tapped creature.\n{0}: Put a creature card exiled with this creature onto the battlefield under your control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Mimic, owner: p1, zone: battlefield}
      - {id: u, card: Burner, owner: p2, zone: battlefield}
      - {id: o, card: Gaoler, owner: p2, zone: battlefield}
      - {id: g, card: Hill Giant, owner: p1, zone: library}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield, tapped: true}
  actions: [activate: {object: m, ability: 0, targets: [u]}, activate: {object: m, ability: 1},
    activate: {object: m, ability: 0, targets: [o]}, activate: {object: m, ability: 2, targets: [b]}, activate: {object: m, ability: 3}]
  expect: {objects: [{id: g, zone: exile}, {id: b, zone: battlefield, controller: p1}]}

- name: "607.5a: a choice for one ability is undefined for another that is copied"
  game: mtg
  strict: true
  cards:
    - &hue_ward
      {name: Hue Ward, cost: 0, types: creature, stats: {power: 2, toughness: 2},
       text: "As this creature enters, choose a color.\nThis creature has protection from the chosen color."}
    - &hue_druid
      {name: Hue Druid, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "As this creature enters, choose a color.\n{T}: Add one mana of the chosen color."}
    - &masquerade
      {name: Masquerade, cost: 0, types: instant,
       text: "Target creature you control becomes a copy of another target creature until end of turn."}
  state:
    arriving: true
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Hue Ward, owner: p1, zone: battlefield}
      - {id: d, card: Hue Druid, owner: p2, zone: battlefield}
      - {id: m, card: Masquerade, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p2, zone: hand}
      - {card: Mountain, owner: p2, zone: battlefield}
      - {card: Forest, owner: p2, zone: library}
  actions: [play: {object: m, targets: [w, d]}, activate: {object: w, ability: 0}]
  choices: [{player: p1, word: R}, {player: p2, word: G}]
  expect: {players: [{id: p1, resources: {R: 0}}]}

- name: "607.5a: the choice counts again when the copying ends"
  game: mtg
  strict: true
  cards:
    - *hue_ward
    - *hue_druid
    - *masquerade
  state:
    arriving: true
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: w, card: Hue Ward, owner: p1, zone: battlefield}
      - {id: d, card: Hue Druid, owner: p2, zone: battlefield}
      - {id: m, card: Masquerade, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p2, zone: hand}
      - {card: Mountain, owner: p2, zone: battlefield}
      - {card: Forest, owner: p2, zone: library}
  actions: [play: {object: m, targets: [w, d]}, endTurn: {}, play: {object: b, targets: [w]}]
  choices: [{player: p1, word: R}, {player: p2, word: G}]
  expect: {status: REJECTED, rejectedAction: 2}

- name: "614.13c: a card that is entering from a library is not among its top cards"
  game: mtg
  strict: true
  cards:
    - {name: Mind Toll, cost: 0, types: enchantment,
       abilities: [{replace: loses_life, instead: [exile: "top_of_library(you, event.amount)"]}]}
    - {name: Far Sight, cost: 0, types: enchantment, text: "You may play lands from the top of your library."}
    - {name: Dear Pool, types: land, text: "As this land enters, you may pay 2 life. If you don't, it enters tapped."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mind Toll, owner: p1, zone: battlefield}
      - {card: Far Sight, owner: p1, zone: battlefield}
      - {id: p, card: Dear Pool, owner: p1, zone: library}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {id: b, card: Forest, owner: p1, zone: library}
      - {id: c, card: Forest, owner: p1, zone: library}
  actions: [play: {object: p}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: p, zone: battlefield, tapped: false}, {id: a, zone: exile}, {id: b, zone: exile}, {id: c, zone: library}]}

- name: "601.7a: an opponent chooses a target"
  game: mtg
  strict: true
  cards:
    - {name: Their Pick, cost: 0, types: instant,
       abilities: [{targets: {victim: {from: creature, by: opponent}}, spell: [destroy: $victim]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: t, card: Their Pick, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Gray Ogre, owner: p2, zone: battlefield}
  actions: [play: {object: t}]
  choices: [{player: p2, objects: [a]}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: battlefield}]}

- name: "201.5a: a granted ability means the object that granted it"
  game: mtg
  strict: true
  cards:
    - {name: Dart, cost: 0, types: artifact, subtypes: Equipment,
       abilities: [static: {to: self.host,
       abilities: [{activate: [pay_sacrifice: grantor], do: [damage: [opponent, 2, grantor]]}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: d, card: Dart, owner: p1, zone: battlefield, attachedTo: a}
      - {id: e, card: Dart, owner: p1, zone: battlefield}
  actions: [activate: {object: a, ability: 0}]
  expect: {objects: [{id: d, zone: graveyard}, {id: e, zone: battlefield}], events: [{kind: DAMAGE, source: d, amount: 2}]}
