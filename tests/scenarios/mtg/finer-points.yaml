# More rules that few boards bring into play. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "704.3: Equipment is still attached as its creature dies of damage"
  game: mtg
  strict: true
  cards:
    - {name: Locket, cost: 0, types: artifact, subtypes: Equipment, text: "Whenever equipped creature dies, you gain 3 life."}
    - {name: Jab, cost: 0, types: instant, text: "Jab deals 2 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Locket, owner: p1, zone: battlefield, attachedTo: b}
      - {id: j, card: Jab, owner: p2, zone: hand}
  actions: [play: {object: j, targets: [b]}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "118.9: a second face can be cast for an alternative cost"
  game: mtg
  strict: true
  cards:
    - {name: Free Mind, cost: 0, types: enchantment, text: "You may cast spells from your hand without paying their mana costs."}
    - {name: Hulk and Prank, details: {layout: adventure}, faces: [{name: Hulk, cost: "{6}", types: creature, stats: {power: 6, toughness: 6}},
        {name: Prank, cost: "{1}", types: instant, subtypes: Adventure,
       text: You gain 4 life.}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Free Mind, owner: p1, zone: battlefield}
      - {id: h, card: Hulk and Prank, owner: p1, zone: hand}
  actions: [act: {name: play_second_face, object: h}]
  choices: [{player: p1, option: 1}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: "614.12: what would enter is judged as it would be there"
  game: mtg
  strict: true
  cards:
    - {name: Doorkeeper, cost: 0, types: enchantment, text: "If a creature would enter and it wasn't cast, exile it instead."}
    - {name: Quicken, cost: 0, types: enchantment, abilities: [static: {to: artifact, types: creature, set: {power: 2, toughness: 2}}]}
    - {name: Idol, cost: 0, types: [enchantment, creature], stats: {power: 5, toughness: 5},
       text: "As long as your devotion to white is less than five, Idol isn't a creature."}
    - {name: Urn, cost: 0, types: artifact}
    - {name: Mass Return, cost: 0, types: instant, text: "Return all permanent cards from your graveyard to the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Doorkeeper, owner: p2, zone: battlefield, copies: 2}
      - {card: Quicken, owner: p2, zone: battlefield}
      - {id: i, card: Idol, owner: p1, zone: graveyard}
      - {id: u, card: Urn, owner: p1, zone: graveyard}
      - {id: f, card: Forest, owner: p1, zone: graveyard}
      - {id: b, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: r, card: Mass Return, owner: p1, zone: hand}
  actions: [play: {object: r}]
  expect: {objects: [{id: i, zone: battlefield}, {id: f, zone: battlefield}, {id: u, zone: exile}, {id: b, zone: exile}]}

- name: "608.2c: a card that cannot enter still has its mana value"
  game: mtg
  strict: true
  cards:
    - {name: Seal, cost: 0, types: enchantment, text: "Creature cards in graveyards and libraries can't enter the battlefield."}
    - {name: Raise, cost: 0, types: sorcery,
       text: "Return target creature card from your graveyard to the battlefield. You lose life equal to that card's mana value."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Seal, owner: p2, zone: battlefield}
      - {id: r, card: Raise, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: graveyard}
  actions: [play: {object: r, targets: [g]}]
  expect: {objects: [{id: g, zone: graveyard}], players: [{id: p1, resources: {life: 16}}]}

- name: "107.1b: a negative X in a static ability is 0"
  game: mtg
  strict: true
  cards:
    - {name: Gloom, cost: 0, types: creature, stats: {power: 9, toughness: 9},
       text: "This creature gets -X/-X, where X is your life total.\nYou can't lose the game."}
  state:
    players: [{id: p1, resources: {life: -2}}, {id: p2}]
    objects:
      - {id: g, card: Gloom, owner: p1, zone: battlefield}
  actions: [advance: {phase: main2}]
  expect: {objects: [{id: g, stats: {power: 9}}]}

- name: "701.38a: players vote for objects"
  game: mtg
  strict: true
  cards:
    - {name: Trial, cost: 0, types: instant,
       text: "Starting with you, each player votes for a creature you don't control. Exile each permanent with the most votes or tied for most votes."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: t, card: Trial, owner: p1, zone: hand}
      - {id: a, card: Gray Ogre, owner: p2, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p2, zone: battlefield}
      - {id: c, card: Grizzly Bears, owner: p3, zone: battlefield}
  actions: [play: {object: t}]
  choices: [{player: p1, objects: [a]}, {player: p2, objects: [b]}, {player: p3, objects: [b]}]
  expect: {objects: [{id: a, zone: battlefield}, {id: b, zone: exile}, {id: c, zone: battlefield}]}

- name: "702.67a: a Fortification stays on a land"
  game: mtg
  strict: true
  cards:
    - {name: Keep, cost: 0, types: artifact, subtypes: Fortification, text: "Fortified land has indestructible.\nFortify {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: k, card: Keep, owner: p1, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: k, ability: 0, targets: [f]}]
  expect: {objects: [{id: f, has: [indestructible]}]}

- name: "702.71a: transfigure finds a creature of the same mana value"
  game: mtg
  strict: true
  cards:
    - {name: Husk, cost: "{4}", types: creature, stats: {power: 1, toughness: 1}, text: "Transfigure {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Husk, owner: p1, zone: battlefield}
      - {id: g, card: Hill Giant, owner: p1, zone: library}
  actions: [activate: {object: h, ability: 0}]
  choices: [{player: p1, objects: [g]}]
  expect: {objects: [{id: h, zone: graveyard}, {id: g, zone: battlefield}]}

- name: "704.5t: a dungeon is completed when its last room's ability is countered"
  game: mtg
  strict: true
  cards:
    - {name: Map Room, cost: 0, types: enchantment, abilities: [{when: {event: complete_dungeon}, do: [gain_life: 5]}]}
    - {name: Last Step, cost: 0, types: instant, abilities: [spell: [set: {on: you, room: Dark Pool}]]}
    - {name: Delve On, cost: 0, types: instant, text: "Venture into the dungeon."}
    - {name: Hush, cost: 0, types: instant, text: "Counter target triggered ability."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Map Room, owner: p1, zone: battlefield}
      - {id: s, card: Last Step, owner: p1, zone: hand}
      - {id: d, card: Delve On, owner: p1, zone: hand}
      - {id: h, card: Hush, owner: p2, zone: hand}
  actions: [play: {object: s}, play: {object: d, hold: true}, resolve: {}, play: {object: h, targets: ["#a1"]}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: "602.1a: an ability can ask what is in another's cost"
  game: mtg
  strict: true
  cards:
    - {name: Tap Watcher, cost: 0, types: enchantment,
       abilities: [{when: {like: activates, if: event is pays(tap_self)}, do: [gain_life: 1]}]}
    - {name: Gadget, cost: 0, types: artifact, text: "{T}: You gain 10 life.\n{0}: You gain 100 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Tap Watcher, owner: p1, zone: battlefield}
      - {id: g, card: Gadget, owner: p1, zone: battlefield}
  actions: [activate: {object: g, ability: 0}, activate: {object: g, ability: 1}]
  expect: {players: [{id: p1, resources: {life: 131}}]}

- name: "122.1b: each exalted counter is an instance of exalted"
  game: mtg
  strict: true
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield, counters: {exalted: 3}}
  actions: [advance: {phase: combat}, attack: {attacker: b, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p2, resources: {life: 15}}]}

- name: "106.12: a land that sacrifices itself is still tapped for mana"
  game: mtg
  strict: true
  cards:
    - {name: Seam, types: land, text: "{T}, Sacrifice this land: Add {R}{R}."}
    - {name: Glare, cost: 0, types: enchantment,
       text: "Whenever a player taps a land for mana, that player adds one mana of any type that land produced."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Seam, owner: p1, zone: battlefield}
      - {card: Glare, owner: p2, zone: battlefield}
  actions: [activate: {object: s, ability: 0}]
  expect: {players: [{id: p1, resources: {R: 3}}]}

- name: "609.4b: mana of any color pays for a color"
  game: mtg
  strict: true
  cards:
    - &borrow
      {name: Borrow, cost: 0, types: instant,
       text: "Exile the top card of your library. You may cast that card this turn, and you may spend mana as though it were mana of any color to cast it."}
  state:
    players: [{id: p1, resources: {R: 2}}, {id: p2}]
    objects:
      - {id: b, card: Borrow, owner: p1, zone: hand}
      - {id: g, card: Grizzly Bears, owner: p1, zone: library}
  actions: [play: {object: b}, play: {object: g}]
  expect: {objects: [{id: g, zone: battlefield}]}

- name: "609.4b: mana of any color does not pay for {C}"
  game: mtg
  strict: true
  cards:
    - *borrow
    - {name: Void Thing, cost: "{C}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1, resources: {R: 2}}, {id: p2}]
    objects:
      - {id: b, card: Borrow, owner: p1, zone: hand}
      - {id: g, card: Void Thing, owner: p1, zone: library}
  actions: [play: {object: b}, play: {object: g}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "111.10j: a Cursed Role is named Cursed"
  game: mtg
  strict: true
  cards:
    - {name: Demote, cost: 0, types: instant, text: "Create a Cursed Role token attached to target creature."}
    - {name: Name Check, cost: 0, types: instant, abilities: [spell: [gain_life: "count(card named('Cursed'))"]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: Demote, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p2, zone: battlefield}
      - {id: n, card: Name Check, owner: p1, zone: hand}
  actions: [play: {object: d, targets: [g]}, play: {object: n}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "701.53a: an Incubator enters with its counters"
  game: mtg
  strict: true
  cards:
    - {name: Hatch, cost: 0, types: instant, text: "Incubate 2."}
    - {name: Greeter, cost: 0, types: enchantment, text: "Whenever an artifact with a +1/+1 counter on it enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Hatch, owner: p1, zone: hand}
      - {card: Greeter, owner: p1, zone: battlefield}
  actions: [play: {object: h}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "615.8: the next time is all the damage that a source deals at once"
  game: mtg
  strict: true
  cards:
    - &stay
      {name: Stay, cost: 0, types: instant, text: "The next time target creature would deal damage this turn, prevent that damage."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Colossal Dreadmaw, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: s, card: Stay, owner: p2, zone: hand}
  actions: [advance: {phase: combat}, attack: {attacker: m, target: p2}, block: {blocker: b, attacker: m},
    play: {object: s, targets: [m]}, advance: {phase: main2}]
  expect: {objects: [{id: b, damage: 0}], players: [{id: p2, resources: {life: 20}}]}

- name: "615.8: it is not the time after that"
  game: mtg
  strict: true
  cards:
    - {name: Twin Blade, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: "Double strike"}
    - *stay
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Twin Blade, owner: p1, zone: battlefield}
      - {id: s, card: Stay, owner: p2, zone: hand}
  actions: [play: {object: s, targets: [m]}, advance: {phase: combat}, attack: {attacker: m, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: "601.3e: a permission counts the X of the spell"
  game: mtg
  strict: true
  cards:
    - {name: Small Favor, cost: 0, types: enchantment, text: "You may cast creature spells with mana value 2 or less from your graveyard."}
    - {name: Swell, cost: "{X}", types: creature, stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1, resources: {C: 5}}, {id: p2}]
    objects:
      - {card: Small Favor, owner: p1, zone: battlefield}
      - {id: a, card: Swell, owner: p1, zone: graveyard}
      - {id: b, card: Swell, owner: p1, zone: graveyard}
  actions: [play: {object: a, x: 2}, play: {object: b, x: 3}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "610.4: what phases out until something leaves stays away until then"
  game: mtg
  strict: true
  cards:
    - {name: Cell, cost: 0, types: enchantment,
       text: "When this enchantment enters, target creature phases out until this enchantment leaves the battlefield. Tap that creature as it phases in this way."}
    - {name: Break, cost: 0, types: instant, text: "Destroy target enchantment."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Cell, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p2, zone: battlefield}
      - {id: b, card: Break, owner: p2, zone: hand}
      - {card: Forest, owner: p2, zone: library}
  actions: [play: {object: c}, endTurn: {}, play: {object: b, targets: [c]}]
  expect: {objects: [{id: g, tapped: true, lacks: [PhasedOut]}]}

- name: "614.10: only an extra turn is skipped"
  game: mtg
  strict: true
  cards:
    - {name: Encore Turn, cost: 0, types: instant, text: "Take an extra turn after this one."}
    - {name: Curfew, cost: 0, types: enchantment, text: "If an opponent would begin an extra turn, that player skips that turn instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: t, card: Encore Turn, owner: p1, zone: hand}
      - {card: Curfew, owner: p2, zone: battlefield}
      - {card: Forest, owner: p1, zone: library}
      - {card: Forest, owner: p2, zone: library}
  actions: [play: {object: t}, endTurn: {times: 2}]
  expect: {activePlayer: p1}

- name: "118.9: {0} in place of an equip cost waives all of that cost"
  game: mtg
  strict: true
  cards:
    - {name: Smith, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "You may pay {0} rather than pay the equip cost of the first equip ability you activate each turn."}
    - {name: Blood Mail, cost: 0, types: artifact, subtypes: Equipment, text: "Equipped creature gets +2/+2.\nEquip—{2}, Pay 5 life."}
  state:
    players: [{id: p1, resources: {life: 3}}, {id: p2}]
    objects:
      - {id: s, card: Smith, owner: p1, zone: battlefield}
      - {id: m, card: Blood Mail, owner: p1, zone: battlefield}
  actions: [activate: {object: m, targets: [s]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: s, stats: {power: 3}}], players: [{id: p1, resources: {life: 3}}]}

- name: "603.12: with no card drawn and no token made, \"when you do\" does not trigger"
  game: mtg
  strict: true
  cards:
    - {name: Study, cost: 0, types: instant, text: "Draw a card. When you do, you gain 1 life."}
    - {name: Bake, cost: 0, types: instant, text: "Create a Food token. When you do, you gain 2 life."}
    - {name: Famine, cost: 0, types: enchantment, abilities: [forbid: draws, {replace: creates_tokens, do: [cancel]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Study, owner: p1, zone: hand}
      - {id: b, card: Bake, owner: p1, zone: hand}
      - {id: t, card: Study, owner: p1, zone: hand}
      - {id: c, card: Bake, owner: p1, zone: hand}
      - {id: f, card: Famine, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 2}
  actions: [play: {object: s}, play: {object: b}, play: {object: f}, play: {object: t}, play: {object: c}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "702.145c: a daybound permanent that is turned face up at night transforms at once"
  game: mtg
  strict: true
  cards:
    - &herder
      {name: Herder, details: {layout: transform}, faces: [{name: Herder, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: Daybound},
        {name: Prowler, types: creature, stats: {power: 4, toughness: 4}, text: Nightbound}]}
    - {name: Dusk Call, cost: 0, types: instant, abilities: [spell: [manifest: your card in library, become_night]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Herder, owner: p1, zone: library}
      - {id: d, card: Dusk Call, owner: p1, zone: hand}
  actions: [play: {object: d}, act: {name: turn_face_up, object: h}]
  expect: {objects: [{id: h, stats: {power: 4}}]}

- name: "702.145f: a nightbound permanent that gets its abilities back by day transforms at once"
  game: mtg
  strict: true
  cards:
    - *herder
    - name: False Dawn
      cost: 0
      types: instant
      abilities: [spell: [become_night, modify: {what: creature, lose: all, until: end_of_turn}, become_day]]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Herder, owner: p1, zone: battlefield}
      - {id: d, card: False Dawn, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: library}
  actions: [play: {object: d}, endTurn: {}]
  expect: {objects: [{id: h, stats: {power: 1}}]}

- name: "707.10c: a copy has its exceptions before it gets new targets"
  game: mtg
  strict: true
  cards:
    - {name: Red Echo, cost: 0, types: instant,
       text: "Copy target instant or sorcery spell, except that the copy is red. You may choose new targets for the copy."}
    - {name: Blight, cost: "{B}", types: instant, text: Destroy target creature.}
    - {name: Saint, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: Protection from black}
  state:
    players: [{id: p1, resources: {B: 1}}, {id: p2}]
    objects:
      - {id: b, card: Blight, owner: p1, zone: hand}
      - {id: e, card: Red Echo, owner: p1, zone: hand}
      - {id: g, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: s, card: Saint, owner: p2, zone: battlefield}
  actions: [play: {object: b, targets: [g], hold: true}, play: {object: e, targets: [b]}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [s]}]
  expect: {objects: [{id: g, zone: graveyard}, {id: s, zone: graveyard}]}

- name: "707.2: a copy of a face-down spell is face down"
  game: mtg
  strict: true
  cards:
    - {name: Sly Ox, cost: "{6}", types: creature, stats: {power: 6, toughness: 6}, text: "Morph {6}"}
    - {name: Twin Call, cost: 0, types: instant, text: Copy target creature spell you control.}
  state:
    players: [{id: p1, resources: {C: 3}}, {id: p2}]
    objects:
      - {id: o, card: Sly Ox, owner: p1, zone: hand}
      - {id: t, card: Twin Call, owner: p1, zone: hand}
  actions: [act: {name: play_face_down, object: o, hold: true}, play: {object: t, targets: [o]}]
  expect: {counts: [{player: p1, zone: battlefield, stats: {power: 2}, count: 2}]}

- name: "615.7: a player says which of their creatures a single prevention saves from one source"
  game: mtg
  strict: true
  ask: [DAMAGE]
  cards:
    - name: Thin Veil
      cost: 0
      types: instant
      abilities: [spell: [delay: {replace: {deals_damage: {who: card, to: your creature}}, do: [prevent: {}]}]]
    - {name: Ash Fall, cost: 0, types: instant, text: Ash Fall deals 2 damage to each creature.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: v, card: Thin Veil, owner: p2, zone: hand}
      - {id: a, card: Ash Fall, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p2, zone: battlefield}
  actions: [play: {object: v}, play: {object: a}]
  choices: [{player: p2, option: 1}]
  expect: {objects: [{id: b, zone: graveyard}, {id: o, zone: battlefield}]}

- name: "616.1: the active player orders replacements first, however the damage is worded"
  game: mtg
  strict: true
  ask: [ORDER]
  cards:
    - {name: Hot Air, cost: 0, types: enchantment, text: "If a source would deal damage to a permanent or player, it deals double that damage instead."}
    - {name: Screen, cost: 0, types: enchantment, text: "If a source would deal damage to you, prevent 1 of that damage."}
    - {name: Backfire, cost: 0, types: instant, text: Backfire deals 3 damage to target player and 2 damage to you.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Hot Air, owner: p1, zone: battlefield}
      - {card: Screen, owner: p1, zone: battlefield}
      - {card: Screen, owner: p2, zone: battlefield}
      - {id: b, card: Backfire, owner: p1, zone: hand}
  actions: [play: {object: b, targets: [p2]}]
  expect: {status: AWAITING_CHOICE, awaitingPlayer: p1}

- name: "201.5c: a short name that is also a creature type means the card itself"
  game: mtg
  strict: true
  cards:
    - {name: "Drake, Warden of Ash", cost: 0, types: [legendary, creature], subtypes: Drake, stats: {power: 1, toughness: 1},
       text: "{0}: Drake deals 2 damage to each opponent. Exile Drake."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: "Drake, Warden of Ash", owner: p1, zone: battlefield}
      - {id: w, card: Wind Drake, owner: p1, zone: battlefield}
  actions: [activate: {object: d}]
  expect: {objects: [{id: d, zone: exile}, {id: w, zone: battlefield}], players: [{id: p2, resources: {life: 18}}]}

- name: "601.3e: a revealed card is cast if the spell has a lesser mana value than the one that was cast"
  game: mtg
  strict: true
  cards:
    - {name: Tinkerer, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       text: "Whenever you cast a creature spell, reveal the top card of your library. You may cast it without paying its mana cost if it's a spell with lesser mana value. If you don't cast it, put it into your hand."}
  state:
    players: [{id: p1, resources: {R: 3}}, {id: p2}]
    objects:
      - {card: Tinkerer, owner: p1, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p1, zone: library}
      - {id: g, card: Goblin Piker, owner: p1, zone: library}
  actions: [play: {object: o}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: b, zone: battlefield}, {id: g, zone: hand}]}

- name: "707.8a: a token that copies a double-faced permanent can transform"
  game: mtg
  strict: true
  cards:
    - {name: Pupa, details: {layout: transform}, faces: [{name: Pupa, cost: 0, types: creature, stats: {power: 0, toughness: 1}, text: "{0}: Transform this creature."},
        {name: Moth, types: creature, stats: {power: 3, toughness: 3}, text: Flying}]}
    - {name: Double, cost: 0, types: instant, text: "Create a token that's a copy of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: p, card: Pupa, owner: p1, zone: battlefield}
      - {id: d, card: Double, owner: p1, zone: hand}
  actions: [play: {object: d, targets: [p]}, activate: {object: "#1"}]
  expect: {objects: [{id: "#1", stats: {power: 3}, has: [flying]}, {id: p, stats: {power: 0}}]}

- name: "613.11: changes to the maximum hand size apply in timestamp order"
  game: mtg
  strict: true
  cards:
    - {name: Big Book, cost: 0, types: artifact, text: You have no maximum hand size.}
    - {name: Satchel, cost: 0, types: artifact, text: Your maximum hand size is increased by two.}
    - {name: Blank Mind, cost: 0, types: enchantment, text: Your maximum hand size is one.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Big Book, owner: p1, zone: battlefield}
      - {card: Satchel, owner: p1, zone: battlefield}
      - {card: Blank Mind, owner: p1, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: hand}
      - {card: Island, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: library}
  actions: [endTurn: {}]
  choices: [{player: p1, objects: [f]}]
  expect: {objects: [{id: f, zone: graveyard}]}

- name: "614.5: tokens that were doubled are not doubled again when others take their place"
  game: mtg
  strict: true
  cards:
    - &plenty {name: Plenty, cost: 0, types: enchantment, text: "If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead."}
    - {name: Winged Host, cost: 0, types: enchantment,
       text: "If one or more creature tokens would be created under your control, that many 4/4 white Angel creature tokens with flying are created instead."}
  state:
    players: [{id: p1, resources: {W: 2}}, {id: p2}]
    objects:
      - {card: Plenty, owner: p1, zone: battlefield}
      - {card: Winged Host, owner: p1, zone: battlefield}
      - {id: r, card: Raise the Alarm, owner: p1, zone: hand}
  actions: [play: {object: r}]
  expect: {counts: [{player: p1, zone: battlefield, stats: {power: 4}, count: 4}]}

- name: "616.1: an extra token is doubled only if it is added first"
  game: mtg
  strict: true
  ask: [ORDER]
  cards:
    - *plenty
    - {name: Hoarder, cost: 0, types: enchantment, text: "If you would create one or more Treasure tokens, instead create those tokens plus an additional Treasure token."}
    - {name: Dig, cost: 0, types: instant, text: Create a Treasure token.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Plenty, owner: p1, zone: battlefield}
      - {card: Hoarder, owner: p1, zone: battlefield}
      - {id: d, card: Dig, owner: p1, zone: hand}
      - {id: e, card: Dig, owner: p1, zone: hand}
  actions: [play: {object: d}, play: {object: e}]
  choices: [{player: p1, option: 0}, {player: p1, option: 1}]
  expect: {counts: [{player: p1, zone: battlefield, card: Treasure, count: 7}]}

- name: "506.4c: a planeswalker that changes control is dealt no combat damage"
  game: mtg
  strict: true
  cards:
    - {name: Sage, cost: 0, types: planeswalker, stats: {loyalty: 3}}
    - {name: Sway, cost: 0, types: instant, text: Gain control of target planeswalker.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: s, card: Sage, owner: p2, zone: battlefield}
      - {id: w, card: Sway, owner: p1, zone: hand}
  actions: [advance: {phase: combat}, attack: {attacker: b, target: s}, play: {object: w, targets: [s]}, advance: {phase: main2}]
  expect: {objects: [{id: s, counters: {loyalty: 3}}], players: [{id: p2, resources: {life: 20}}]}

- name: "704.5j: face-down permanents have no name to share"
  game: mtg
  strict: true
  cards: [{name: Renown, cost: 0, types: enchantment, text: All nonland permanents are legendary.}]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Grizzly Bears, owner: p1, zone: battlefield, faceDown: true, copies: 2}
      - {id: r, card: Renown, owner: p1, zone: hand}
  actions: [play: {object: r}]
  expect: {counts: [{player: p1, zone: battlefield, count: 3}]}
