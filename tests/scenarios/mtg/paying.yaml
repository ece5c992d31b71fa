# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: 601.2g Dual lands are matched to the colours
  note: Only the Harbor gives blue, so the Grove must give red.
  game: mtg
  strict: true
  cards:
    - {name: Harbor, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}, {activate: [tap_self], immediate: true, do: [add_mana: U]}]}
    - {name: Grove, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}, {activate: [tap_self], immediate: true, do: [add_mana: R]}]}
    - {name: Tide, cost: "{G}{U}{R}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Harbor, owner: p1, zone: battlefield}
      - {card: Grove, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Tide, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 601.2h One land is not two colours
  note: Each colour can be had, but the Harbor cannot give both.
  game: mtg
  strict: true
  cards:
    - {name: Harbor, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}, {activate: [tap_self], immediate: true, do: [add_mana: U]}]}
    - {name: Tide, cost: "{G}{U}{R}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: h, card: Harbor, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Tide, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0, objects: [{id: h, tapped: false}]}

- name: 601.2g Floating mana is spent first
  note: One land is enough beside it.
  game: mtg
  strict: true
  state:
    players: [{id: p1, resources: {R: 1}}, {id: p2}]
    objects:
      - {id: a, card: Forest, owner: p1, zone: battlefield}
      - {id: b, card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: a, tapped: true}, {id: b, tapped: false}], players: [{id: p1, resources: {R: 0}}]}

- name: 601.2g The default spares what the hand needs together
  note: Both Mountains are needed for the two Shocks.
  game: mtg
  strict: true
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {card: Plains, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
      - {id: a, card: Shock, owner: p1, zone: hand}
      - {id: b, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s}, play: {object: a, targets: [p2]}, play: {object: b, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 16}}]}

- name: 601.2g The default spares creatures and Treasure
  note: Two lands are enough.
  game: mtg
  strict: true
  cards:
    - {name: Elf, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: e, card: Elf, owner: p1, zone: battlefield}
      - {id: t, card: Treasure, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: e, tapped: false}, {id: t, zone: battlefield}, {id: s, zone: battlefield}]}

- name: 601.2g Treasure pays when nothing else can
  note: Its colour is not asked for.
  game: mtg
  strict: true
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: t, card: Treasure, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: t, zone: graveyard}, {id: s, zone: battlefield}]}

- name: 601.2g A source of any colour gives the one needed
  note: The Prism is the only green.
  game: mtg
  strict: true
  cards:
    - {name: Prism, types: artifact, abilities: [{activate: [tap_self], immediate: true, do: [add_chosen_mana: 1]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Prism, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 106.4 Mana that is left over stays in the pool
  note: Three red, of which one is spent.
  game: mtg
  strict: true
  cards:
    - {name: Lotus, types: artifact, abilities: [{activate: [tap_self], immediate: true, do: [add_chosen_mana: 3]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Lotus, owner: p1, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p1, resources: {R: 2}}]}

- name: 106.4 Three mana of one colour are not three colours
  note: The colour is chosen once.
  game: mtg
  strict: true
  cards:
    - {name: Lotus, types: artifact, abilities: [{activate: [tap_self], immediate: true, do: [add_chosen_mana: 3]}]}
    - {name: Tide, cost: "{G}{U}{R}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Lotus, owner: p1, zone: battlefield}
      - {id: s, card: Tide, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 601.2g No source is tapped for nothing
  note: The Ring pays it all.
  game: mtg
  strict: true
  cards:
    - {name: Ring, types: artifact, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: C, amount: 2}]}]}
    - {name: Colossus, cost: "{4}", types: sorcery, abilities: [spell: [gain_life: 1]]}
    - {name: Idol, cost: "{2}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Forest, owner: p1, zone: battlefield}
      - {id: r, card: Ring, owner: p1, zone: battlefield}
      - {id: m, card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Colossus, owner: p1, zone: hand}
      - {id: t, card: Idol, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: r, tapped: true}, {id: f, tapped: true}, {id: m, tapped: true}], players: [{id: p1, resources: {C: 0}}]}

- name: 605.3a A filter is paid for by another source
  note: The Forest pays for the Signet.
  game: mtg
  strict: true
  cards:
    - {name: Signet, types: artifact, abilities: [{activate: [pay: "{1}", tap_self], immediate: true, do: [add_mana: W, add_mana: U]}]}
    - {name: Accord, cost: "{W}{U}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Signet, owner: p1, zone: battlefield}
      - {id: s, card: Accord, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 605.3a Filters do not pay for each other from nothing
  note: Neither Signet can go first.
  game: mtg
  strict: true
  cards:
    - {name: Signet, types: artifact, abilities: [{activate: [pay: "{1}", tap_self], immediate: true, do: [add_mana: W, add_mana: U]}]}
    - {name: Accord, cost: "{W}{U}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Signet, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Accord, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 605.3a One filter pays for the next
  note: The Signet's blue goes into the land, and its white is kept.
  game: mtg
  strict: true
  cards:
    - {name: Bog Filter, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: C]}, {activate: [pay: "{U/B}", tap_self], immediate: true, do: [add_mana: {color: B, amount: 2}]}]}
    - {name: Signet, types: artifact, abilities: [{activate: [pay: "{1}", tap_self], immediate: true, do: [add_mana: W, add_mana: U]}]}
    - {name: Dirge, cost: "{W}{B}{B}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Bog Filter, owner: p1, zone: battlefield}
      - {card: Signet, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Dirge, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 605.3a A filter that does not tap is used again
  note: Three times.
  game: mtg
  strict: true
  cards:
    - {name: Lens, types: artifact, abilities: [{activate: [pay: "{1}"], immediate: true, do: [add_chosen_mana: 1]}]}
    - {name: Triple, cost: "{R}{R}{R}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Lens, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Triple, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 601.2g A land that hurts gives its harmless mana where that will do
  note: Colourless pays the generic part.
  game: mtg
  strict: true
  cards:
    - {name: Thorn Vale, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: C]}, {activate: [tap_self], immediate: true, do: [add_mana: R, damage: {to: you, amount: 1}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Thorn Vale, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: 601.2g A land that hurts does so when its colour is needed
  note: It is the only red.
  game: mtg
  strict: true
  cards:
    - {name: Thorn Vale, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: C]}, {activate: [tap_self], immediate: true, do: [add_mana: R, damage: {to: you, amount: 1}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Thorn Vale, owner: p1, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 19}}]}

- name: 119.4 Sources cannot pay more life than there is
  note: The second land cannot be paid for at 0 life.
  game: mtg
  strict: true
  cards:
    - {name: Toll Land, types: land, abilities: [{activate: [tap_self, pay_life: 1], immediate: true, do: [add_chosen_mana: 1]}]}
  state:
    players: [{id: p1, resources: {life: 1}}, {id: p2}]
    objects:
      - {card: Toll Land, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 302.6 A creature that has just arrived gives no mana
  note: Its ability has the tap symbol.
  game: mtg
  strict: true
  cards:
    - {name: Elf, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Elf, owner: p1, zone: battlefield, enteredThisTurn: true}
      - {id: s, card: Giant Growth, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [play: {object: s, targets: [b]}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 605.2 A mana ability may give nothing
  note: It is still a mana ability, and does not use the stack.
  game: mtg
  strict: true
  cards:
    - {name: Cradle, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: G, amount: count(your creature)}]}]}
  state:
    players: [{id: p1, resources: {U: 3}}, {id: p2}]
    objects:
      - {id: c, card: Cradle, owner: p1, zone: battlefield}
      - {id: s, card: Divination, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [activate: {object: c, hold: true}, play: {object: s}]
  expect: {objects: [{id: c, tapped: true}, {id: s, zone: graveyard}], players: [{id: p1, resources: {G: 0}}]}

- name: 605.1a An amount is worked out when it is needed
  note: Two creatures make two mana.
  game: mtg
  strict: true
  cards:
    - {name: Cradle, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: G, amount: count(your creature)}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Cradle, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 605.3a A source that takes a sacrifice asks which
  note: Each use takes one creature.
  game: mtg
  strict: true
  cards:
    - {name: Altar, types: artifact, abilities: [{activate: [pay_sacrifice: creature], immediate: true, do: [add_mana: {color: C, amount: 2}]}]}
    - {name: Colossus, cost: "{4}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Altar, owner: p1, zone: battlefield}
      - {id: a, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: c, card: Craw Wurm, owner: p1, zone: battlefield}
      - {id: s, card: Colossus, owner: p1, zone: hand}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [b]}, {player: p1, objects: [c]}]
  expect: {objects: [{id: a, zone: battlefield}, {id: b, zone: graveyard}, {id: c, zone: graveyard}]}

- name: 605.3a A mana ability works from the hand
  note: Nothing else gives red.
  game: mtg
  strict: true
  cards:
    - {name: Guide, cost: "{2}{R}", types: creature, stats: {power: 2, toughness: 2}, abilities: [{activate: [pay_exile: self], zones: hand, immediate: true, do: [add_mana: R]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: g, card: Guide, owner: p1, zone: hand}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  expect: {objects: [{id: g, zone: exile}]}

- name: 602.2b A land that taps for its ability does not also pay for it
  note: One other land is too few.
  game: mtg
  strict: true
  cards:
    - {name: Library, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: C]}, {activate: [pay: "{2}", tap_self], do: [gain_life: 1]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: l, card: Library, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: l, ability: 1}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 602.1a The activation cost is the mana and the tap
  note: The other two lands pay.
  game: mtg
  strict: true
  cards:
    - {name: Library, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: C]}, {activate: [pay: "{2}", tap_self], do: [gain_life: 1]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: l, card: Library, owner: p1, zone: battlefield}
      - {id: a, card: Forest, owner: p1, zone: battlefield}
      - {id: b, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: l, ability: 1}]
  expect: {objects: [{id: l, tapped: true}, {id: a, tapped: true}, {id: b, tapped: true}], players: [{id: p1, resources: {life: 21}}]}

- name: 601.2g A creature gives mana and is then sacrificed
  note: Mana abilities come before the costs are paid.
  game: mtg
  strict: true
  cards:
    - {name: Elf, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]}
    - {name: Reap, cost: "{1}{B}", types: instant, abilities: [{cost: [pay_sacrifice: creature], spell: [gain_life: 2]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: e, card: Elf, owner: p1, zone: battlefield}
      - {card: Swamp, owner: p1, zone: battlefield}
      - {id: s, card: Reap, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: e, zone: graveyard}], players: [{id: p1, resources: {life: 22}}]}

- name: 601.2h One Treasure is not sacrificed twice
  note: It gives the mana or it is the artifact.
  game: mtg
  strict: true
  cards:
    - {name: Scrap, cost: "{R}", types: instant, abilities: [{cost: [pay_sacrifice: artifact], spell: [gain_life: 2]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: t, card: Treasure, owner: p1, zone: battlefield}
      - {id: s, card: Scrap, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0, objects: [{id: t, zone: battlefield}]}

- name: 601.2h The payment goes round what the rest of the cost needs
  note: The Elf has to be tapped for the spell, so the Treasure gives the mana.
  game: mtg
  strict: true
  cards:
    - {name: Elf, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]}
    - {name: Muster, cost: "{G}", types: instant, abilities: [{cost: [pay_tap: creature], spell: [gain_life: 2]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: e, card: Elf, owner: p1, zone: battlefield}
      - {id: t, card: Treasure, owner: p1, zone: battlefield}
      - {id: s, card: Muster, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: e, tapped: true}, {id: t, zone: graveyard}], players: [{id: p1, resources: {life: 22}}]}

- name: 601.2h The payment goes round what the player picks for the rest
  note: The first Treasure is named as the sacrifice, so the second gives the mana.
  game: mtg
  strict: true
  cards:
    - {name: Scrap, cost: "{R}", types: instant, abilities: [{cost: [pay_sacrifice: artifact], spell: [gain_life: 2]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Treasure, owner: p1, zone: battlefield}
      - {id: b, card: Treasure, owner: p1, zone: battlefield}
      - {id: p, card: Bonesplitter, owner: p1, zone: battlefield}
      - {id: s, card: Scrap, owner: p1, zone: hand}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [a]}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: graveyard}, {id: p, zone: battlefield}]}

- name: 605.4a Triggered mana pays for the spell being cast
  note: One Mountain gives two red.
  game: mtg
  strict: true
  cards:
    - {name: Flare, types: enchantment, abilities: [{when: {tapped_for_mana: land}, immediate: true, do: [add_chosen_mana: {among: {of: event.player.mana_made}, who: event.player}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Flare, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Goblin Piker, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 605.1b An enchanted land gives more than its twin
  note: The Aura's green is the only green.
  game: mtg
  strict: true
  cards:
    - {name: Growth, types: enchantment, subtypes: Aura, keywords: [Enchant: land], abilities: [{when: {tapped_for_mana: self.host}, immediate: true, do: [add_mana: G]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Mountain, owner: p1, zone: battlefield}
      - {id: b, card: Mountain, owner: p1, zone: battlefield}
      - {card: Growth, owner: p1, zone: battlefield, attachedTo: b}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: a, tapped: false}, {id: b, tapped: true}, {id: s, zone: battlefield}]}

- name: 602.5 A source that cannot be activated does not pay
  note: Abilities of artifacts are forbidden.
  game: mtg
  strict: true
  cards:
    - {name: Rod, types: artifact, abilities: [forbid: {event: use_ability, if: event.target is artifact}]}
    - {name: Ring, types: artifact, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: C, amount: 2}]}]}
    - {name: Idol, cost: "{2}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Rod, owner: p2, zone: battlefield}
      - {card: Ring, owner: p1, zone: battlefield}
      - {id: s, card: Idol, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 602.5 A ban can leave out mana abilities
  note: The lands pay, and the Library's other ability is refused.
  game: mtg
  strict: true
  cards:
    - {name: Needle, types: artifact, abilities: [forbid: {event: use_ability, if: event.target is land and event is not mana_ability}]}
    - {name: Library, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: C]}, {activate: [pay: "{2}", tap_self], do: [gain_life: 1]}]}
    - {name: Idol, cost: "{2}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Needle, owner: p2, zone: battlefield}
      - {id: l, card: Library, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 4}
      - {id: s, card: Idol, owner: p1, zone: hand}
  actions: [play: {object: s}, activate: {object: l, ability: 1}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: 106.6 Restricted mana pays for what it allows, and goes first
  note: The Mountain is left for the Shock.
  game: mtg
  strict: true
  cards:
    - {name: Ziggurat, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: R, only: creature spell}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {card: Ziggurat, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Goblin Piker, owner: p1, zone: hand}
      - {id: t, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s}, play: {object: t, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: 106.6 Restricted mana stays restricted in the pool
  note: Shock is no creature spell.
  game: mtg
  strict: true
  cards:
    - {name: Ziggurat, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: R, only: creature spell}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: z, card: Ziggurat, owner: p1, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [activate: {object: z}, play: {object: s, targets: [p2]}]
  expect: {status: REJECTED, rejectedAction: 1, players: [{id: p1, resources: {R: 1}}]}

- name: 106.4 A restriction ends with its mana
  note: The later red is plain.
  game: mtg
  strict: true
  cards:
    - {name: Ziggurat, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: {color: R, only: creature spell}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: z, card: Ziggurat, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [activate: {object: z}, advance: {phase: main2}, play: {object: s, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: 106.6 Mana does something to what it pays for
  note: The spell cannot be countered.
  game: mtg
  strict: true
  cards:
    - {name: Cavern, types: land, abilities: [{activate: [tap_self], immediate: true, do: [produce: {pool: G, only: creature spell, when_spent: [modify: {what: it, keywords: Uncounterable}]}]}]}
  state:
    players: [{id: p1}, {id: p2, resources: {U: 2}}]
    objects:
      - {card: Cavern, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
      - {id: c, card: Counterspell, owner: p2, zone: hand}
  actions: [play: {object: s, hold: true}, play: {object: c, targets: [s]}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 107.4h Snow is paid with mana from a snow source
  note: The Forest must give the green.
  game: mtg
  strict: true
  cards:
    - {name: Snowy Wood, types: [snow, land], abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]}
    - {name: Frost, cost: "{S}{G}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Snowy Wood, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Frost, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 107.4h Other mana is not snow
  note: Neither Forest is snow.
  game: mtg
  strict: true
  cards:
    - {name: Frost, cost: "{S}{G}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Frost, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 107.4h Snow mana stays snow in the pool
  note: It was made before the spell was cast.
  game: mtg
  strict: true
  cards:
    - {name: Snowy Wood, types: [snow, land], abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]}
    - {name: Frost, cost: "{S}{G}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1, resources: {G: 1}}, {id: p2}]
    objects:
      - {id: w, card: Snowy Wood, owner: p1, zone: battlefield}
      - {id: s, card: Frost, owner: p1, zone: hand}
  actions: [activate: {object: w}, play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21, G: 0}}]}

- name: 107.4c Colourless is paid only with colourless
  note: Green will not do.
  game: mtg
  strict: true
  cards:
    - {name: Void, cost: "{C}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Void, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 107.4e Each hybrid symbol is paid in its own way
  note: The Plains has to pay the second.
  game: mtg
  strict: true
  cards:
    - {name: Charm, cost: "{G/W}{R/W}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Plains, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Charm, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 107.4e A two-or-colour symbol takes either
  note: One Plains and two Forests.
  game: mtg
  strict: true
  cards:
    - {name: Procession, cost: "{2/W}{2/W}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Plains, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Procession, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 107.4f Phyrexian mana takes life only where mana is lacking
  note: One symbol by the Forest and one for 2 life, and then 1 is gained.
  game: mtg
  strict: true
  cards:
    - {name: Mutation, cost: "{G/P}{G/P}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Mutation, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 19}}]}

- name: 119.4 Paying life is losing life
  note: The Watcher sees it.
  game: mtg
  strict: true
  cards:
    - {name: Watcher, types: enchantment, abilities: [{when: loses_life, do: [draw: 1]}]}
    - {name: Mutation, cost: "{G/P}{G/P}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Watcher, owner: p1, zone: battlefield}
      - {id: s, card: Mutation, owner: p1, zone: hand}
      - {id: c, card: Forest, owner: p1, zone: library}
  actions: [play: {object: s}]
  expect: {objects: [{id: c, zone: hand}]}

- name: 107.3a X is paid by lands
  note: Three for X and one for red.
  game: mtg
  strict: true
  cards:
    - {name: Blaze, cost: "{X}{R}", types: sorcery, abilities: [{targets: {victim: any_target}, spell: [damage: {to: $victim, amount: X}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield, copies: 4}
      - {id: s, card: Blaze, owner: p1, zone: hand}
  actions: [play: {object: s, x: 3, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 17}}]}

- name: 601.2f A reduction comes off X too
  note: Two lands and two less.
  game: mtg
  strict: true
  cards:
    - {name: Medallion, types: artifact, abilities: [{replace: {is_priced: your spell}, do: [cost_less: 2]}]}
    - {name: Blaze, cost: "{X}{R}", types: sorcery, abilities: [{targets: {victim: any_target}, spell: [damage: {to: $victim, amount: X}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Medallion, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Blaze, owner: p1, zone: hand}
  actions: [play: {object: s, x: 3, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 17}}]}

- name: 601.2f Increases come before reductions
  note: One more and two less leave only the red.
  game: mtg
  strict: true
  cards:
    - {name: Medallion, types: artifact, abilities: [{replace: {is_priced: your spell}, do: [cost_less: 2]}]}
    - {name: Sphere, types: artifact, abilities: [{replace: {is_priced: spell}, do: [cost_more: 1]}]}
  state:
    players: [{id: p1, resources: {R: 2}}, {id: p2}]
    objects:
      - {card: Medallion, owner: p1, zone: battlefield}
      - {card: Sphere, owner: p2, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p1, resources: {R: 1}}]}

- name: 601.2f A floor comes last
  note: "Reduced to {G}, it still takes three."
  game: mtg
  strict: true
  cards:
    - {name: Globe, types: artifact, abilities: [{replace: {is_priced: spell}, do: [cost_at_least: 3]}]}
    - {name: Medallion, types: artifact, abilities: [{replace: {is_priced: your spell}, do: [cost_less: 2]}]}
  state:
    players: [{id: p1, resources: {G: 4}}, {id: p2}]
    objects:
      - {card: Globe, owner: p2, zone: battlefield}
      - {card: Medallion, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {G: 1}}]}

- name: 118.7c A coloured reduction that the cost lacks comes off the generic part
  note: "{G} takes the green and {R} the {1}."
  game: mtg
  strict: true
  cards:
    - {name: Bloom, types: artifact, abilities: [{replace: {is_priced: your spell}, do: [cost_less_by: "{G}{R}"]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Bloom, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 118.7 A reduction may be of coloured mana only
  note: "The {1} is still due."
  game: mtg
  strict: true
  cards:
    - {name: Edge, types: artifact, abilities: [{replace: {is_priced: your spell}, do: [cost_less_colored: "{G}{R}"]}]}
  state:
    players: [{id: p1, resources: {W: 2}}, {id: p2}]
    objects:
      - {card: Edge, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {W: 1}}]}

- name: 601.2h The total is locked in before it is paid
  note: The Familiar reduces the cost, though it is sacrificed for it.
  game: mtg
  strict: true
  cards:
    - {name: Familiar, types: creature, stats: {power: 2, toughness: 2}, abilities: [{replace: {is_priced: your black spell}, do: [cost_less: 1]}]}
    - {name: Reap, cost: "{1}{B}", types: instant, abilities: [{cost: [pay_sacrifice: creature], spell: [gain_life: 2]}]}
  state:
    players: [{id: p1, resources: {B: 1}}, {id: p2}]
    objects:
      - {id: f, card: Familiar, owner: p1, zone: battlefield}
      - {id: s, card: Reap, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: f, zone: graveyard}], players: [{id: p1, resources: {life: 22, B: 0}}]}

- name: 602.2b An ability costs less, down to one mana
  note: "{2} less two is held at {1}."
  game: mtg
  strict: true
  cards:
    - {name: Grounds, types: enchantment, abilities: [{replace: {ability_is_priced: your creature}, do: [cost_less_down_to_one: 2]}]}
    - {name: Monk, types: creature, stats: {power: 2, toughness: 2}, abilities: [{activate: [pay: "{2}"], do: [gain_life: 1]}]}
  state:
    players: [{id: p1, resources: {G: 2}}, {id: p2}]
    objects:
      - {card: Grounds, owner: p1, zone: battlefield}
      - {id: m, card: Monk, owner: p1, zone: battlefield}
  actions: [activate: {object: m}]
  expect: {players: [{id: p1, resources: {life: 21, G: 1}}]}

- name: 602.2b A reduction can be for one keyword
  note: Equipping takes one, and the other ability two.
  game: mtg
  strict: true
  cards:
    - {name: Armory, types: enchantment, abilities: [{replace: {ability_is_priced: your card}, if: event is Equip, do: [cost_less: 1]}]}
    - {name: Blade, types: artifact, subtypes: Equipment, keywords: [Equip: [pay: "{2}"]], abilities: [{activate: [pay: "{2}"], do: [gain_life: 1]}]}
  state:
    players: [{id: p1, resources: {G: 4}}, {id: p2}]
    objects:
      - {card: Armory, owner: p1, zone: battlefield}
      - {id: b, card: Blade, owner: p1, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
  actions: [activate: {object: b, targets: [o]}, activate: {object: b, ability: 1}]
  expect: {players: [{id: p1, resources: {life: 21, G: 1}}]}

- name: 606.5 Loyalty costs are combined into one
  note: -4 and +1 make -3, which three loyalty can pay.
  game: mtg
  strict: true
  cards:
    - {name: Lion, types: creature, stats: {power: 2, toughness: 2}, abilities: [{replace: {event: loyalty_price, if: event.target is your}, do: [cost_more: 1]}]}
    - {name: Walker, types: planeswalker, stats: {loyalty: 3}, abilities: [{activate: [pay_loyalty: -4], do: [gain_life: 1]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Lion, owner: p1, zone: battlefield}
      - {id: w, card: Walker, owner: p1, zone: battlefield}
  actions: [activate: {object: w}]
  expect: {objects: [{id: w, zone: graveyard}], players: [{id: p1, resources: {life: 21}}]}

- name: 702.21a Lands pay for ward
  note: They are tapped as the trigger resolves.
  game: mtg
  strict: true
  cards:
    - {name: Warded Bear, types: creature, stats: {power: 2, toughness: 2}, keywords: [Ward: "{2}"]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield, copies: 3}
      - {id: w, card: Warded Bear, owner: p2, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [w]}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: w, zone: graveyard}]}

- name: 601.2g The payer is asked when the scenario says so
  note: "A Forest or the Mountain can pay the {1}."
  game: mtg
  strict: true
  ask: [PAYMENT]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: AWAITING_CHOICE, awaitingPlayer: p1}

- name: 601.2g Payments that cannot differ are no decision
  note: Any two of three Forests.
  game: mtg
  strict: true
  ask: [PAYMENT]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 107.4f The payer may prefer life
  note: The last option is 4 life.
  game: mtg
  strict: true
  ask: [PAYMENT]
  cards:
    - {name: Mutation, cost: "{G/P}{G/P}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Forest, owner: p1, zone: battlefield}
      - {id: b, card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Mutation, owner: p1, zone: hand}
  actions: [play: {object: s}]
  choices: [{player: p1, option: 2}]
  expect: {objects: [{id: a, tapped: false}, {id: b, tapped: false}], players: [{id: p1, resources: {life: 17}}]}

- name: "702.51a Creatures convoke for their colour or for {1}"
  note: The Ogre is the only red, and may have just arrived.
  game: mtg
  strict: true
  cards:
    - {name: Chorus, cost: "{2}{G}{R}", types: sorcery, keywords: [Convoke], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield, enteredThisTurn: true}
      - {id: h, card: Glory Seeker, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Chorus, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: o, tapped: true}, {id: h, tapped: true}], players: [{id: p1, resources: {life: 21}}]}

- name: 702.51a A creature does not convoke and tap for mana
  note: Three things cannot pay four.
  game: mtg
  strict: true
  cards:
    - {name: Elf, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]}
    - {name: Chorus, cost: "{2}{G}{R}", types: sorcery, keywords: [Convoke], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Elf, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Chorus, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "702.51a Convoke does not pay {C}"
  note: It pays generic and coloured mana only.
  game: mtg
  strict: true
  cards:
    - {name: Hollow, cost: "{C}", types: sorcery, keywords: [Convoke], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Hollow, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 702.66a Delve pays what the lands cannot
  note: Two lands and two cards.
  game: mtg
  strict: true
  cards:
    - {name: Cruise, cost: "{3}{U}", types: sorcery, keywords: [Delve], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Island, owner: p1, zone: battlefield, copies: 2}
      - {card: Shock, owner: p1, zone: graveyard, copies: 3}
      - {id: s, card: Cruise, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {counts: [{player: p1, zone: exile, count: 2}]}

- name: 702.66a The payer may pick what to delve
  note: One land leaves three cards to pick from four.
  game: mtg
  strict: true
  ask: [PAYMENT]
  cards:
    - {name: Cruise, cost: "{3}{U}", types: sorcery, keywords: [Delve], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Island, owner: p1, zone: battlefield}
      - {id: a, card: Shock, owner: p1, zone: graveyard}
      - {id: b, card: Forest, owner: p1, zone: graveyard}
      - {id: c, card: Gray Ogre, owner: p1, zone: graveyard}
      - {id: d, card: Swamp, owner: p1, zone: graveyard}
      - {id: s, card: Cruise, owner: p1, zone: hand}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [b, c, d]}]
  expect: {objects: [{id: a, zone: graveyard}, {id: d, zone: exile}]}

- name: 702.126a Improvise pays only generic mana
  note: There is no blue.
  game: mtg
  strict: true
  cards:
    - {name: Rebuke, cost: "{2}{U}", types: sorcery, keywords: [Improvise], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Bonesplitter, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Rebuke, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 702.126a Artifacts improvise
  note: The Treasure is tapped and stays.
  game: mtg
  strict: true
  cards:
    - {name: Rebuke, cost: "{2}{U}", types: sorcery, keywords: [Improvise], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Island, owner: p1, zone: battlefield}
      - {id: t, card: Treasure, owner: p1, zone: battlefield}
      - {id: b, card: Bonesplitter, owner: p1, zone: battlefield}
      - {id: s, card: Rebuke, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: b, tapped: true}, {id: t, tapped: true}, {id: t, zone: battlefield}]}

- name: 702.44a Sunburst counts the colours spent
  note: Green and red.
  game: mtg
  strict: true
  cards:
    - {name: Sun Engine, cost: "{3}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Sunburst]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Sun Engine, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, counters: {+1/+1: 2}}]}

- name: 605.3a A mana ability that needs priority does not pay by itself
  note: It cannot be used while the spell is being cast.
  game: mtg
  strict: true
  cards:
    - {name: Diamond, types: artifact, abilities: [{activate: [discard: your card in hand, pay_sacrifice: self], if: doing(activate), immediate: true, do: [add_chosen_mana: 3]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: Diamond, owner: p1, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  expect: {status: REJECTED, rejectedAction: 0, objects: [{id: d, zone: battlefield}]}

- name: 702.51a A creature that a source has tapped cannot convoke
  note: It pays for one mana either way.
  game: mtg
  strict: true
  cards:
    - {name: Drum, types: artifact, abilities: [{activate: [tap_self, pay_tap: creature], immediate: true, do: [add_chosen_mana: 1]}]}
    - {name: Duet, cost: "{2}", types: sorcery, keywords: [Convoke], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Drum, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Duet, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 106.7 A source gives what another could produce
  note: The opponent has a Mountain.
  game: mtg
  strict: true
  cards:
    - {name: Tower, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_chosen_mana: {among: {of: (enemy land).produces}}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Tower, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p2, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p2, resources: {life: 18}}]}

- name: 700.5 Devotion counts hybrid symbols
  note: Two of its own and one of the Shade.
  game: mtg
  strict: true
  cards:
    - {name: Shade, cost: "{1}{B/G}", types: creature, stats: {power: 2, toughness: 2}}
    - {name: Merchant, cost: "{B}{B}", types: creature, stats: {power: 2, toughness: 2}, abilities: [{when: enters, do: [gain_life: "symbols(your card, 'B')"]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Shade, owner: p1, zone: battlefield}
      - {card: Swamp, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Merchant, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: 602.2 Activating an ability is an event
  note: The lands that pay for it are mana abilities.
  game: mtg
  strict: true
  cards:
    - {name: Scribe, types: enchantment, abilities: [{when: activates, if: event is not mana_ability, do: [gain_life: 4]}]}
    - {name: Monk, types: creature, stats: {power: 2, toughness: 2}, abilities: [{activate: [pay: "{2}"], do: [gain_life: 1]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Scribe, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: m, card: Monk, owner: p1, zone: battlefield}
  actions: [activate: {object: m}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: 106.6 Spending mana can trigger an ability
  note: It triggers as the Shock is paid for.
  game: mtg
  strict: true
  cards:
    - {name: Shrine, types: land, text: "{T}: Add {R}. When that mana is spent to cast an instant or sorcery spell, you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Shrine, owner: p1, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: 400.7a What mana gives a spell, the permanent has
  note: It has haste.
  game: mtg
  strict: true
  cards:
    - {name: War Hall, types: land, text: "{T}: Add {R}. If that mana is spent on a creature spell, it gains haste."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: War Hall, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Goblin Piker, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, has: [Haste]}]}

- name: 106.1 Two mana of different colours are not one colour twice
  note: The Warrior needs two green.
  game: mtg
  strict: true
  cards:
    - {name: Vessel, types: artifact, text: "{T}: Add two mana of different colors."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Vessel, owner: p1, zone: battlefield}
      - {id: a, card: Elvish Warrior, owner: p1, zone: hand}
  actions: [play: {object: a}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 605.3a A filter land picks among its pairs
  note: A Plains becomes two green.
  game: mtg
  strict: true
  cards:
    - {name: Cairn, types: land, text: "{G/W}, {T}: Add {G}{G}, {G}{W}, or {W}{W}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Cairn, owner: p1, zone: battlefield}
      - {card: Plains, owner: p1, zone: battlefield}
      - {id: s, card: Elvish Warrior, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 106.1 Any combination of colours is searched
  note: One of each.
  game: mtg
  strict: true
  cards:
    - {name: Cataract, types: land, text: "{T}: Add five mana in any combination of colors."}
    - {name: Rainbow, cost: "{W}{U}{B}{R}{G}", types: sorcery, abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Cataract, owner: p1, zone: battlefield}
      - {id: s, card: Rainbow, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 605.3a A source with a colour to choose and a drawback pays
  note: It deals its damage.
  game: mtg
  strict: true
  cards:
    - {name: Coast, types: land, text: "{T}: Add {W} or {U}. Coast deals 1 damage to you."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Coast, owner: p1, zone: battlefield}
      - {id: s, card: Devoted Hero, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}], players: [{id: p1, resources: {life: 19}}]}

- name: 605.3a A storage land gives no more than is needed
  note: Two of three counters.
  game: mtg
  strict: true
  cards:
    - {name: Vault, types: land, text: "{T}, Remove any number of storage counters from Vault: Add {G} for each storage counter removed this way."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: v, card: Vault, owner: p1, zone: battlefield, counters: {storage: 3}}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: v, counters: {storage: 1}}]}
