# Changed, joined and added texts. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "612.1: a colour word changes in a keyword"
  game: mtg
  strict: true
  cards:
    - &pale_guard
      {name: Pale Guard, cost: 0, types: creature, tags: {colors: W}, stats: {power: 2, toughness: 2}, text: "Protection from black"}
    - &quill
      {name: Quill, cost: 0, types: instant,
       text: "Change the text of target spell or permanent by replacing all instances of one color word with another or one basic land type with another until end of turn."}
  state:
    players: [{id: p1}, {id: p2, resources: {R: 1}}]
    objects:
      - {id: g, card: Pale Guard, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p2, zone: hand}
  actions: [play: {object: q, targets: [g]}, play: {object: b, targets: [g]}]
  choices: [{player: p1, word: B}, {player: p1, word: R}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "612.1: the change ends with its duration"
  game: mtg
  strict: true
  cards:
    - *pale_guard
    - *quill
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: g, card: Pale Guard, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p2, zone: hand}
      - {card: Mountain, owner: p2, zone: battlefield}
      - {card: Forest, owner: p2, zone: library}
  actions: [play: {object: q, targets: [g]}, endTurn: {}, play: {object: b, targets: [g]}]
  choices: [{player: p1, word: B}, {player: p1, word: R}]
  expect: {objects: [{id: g, zone: graveyard}]}

- name: "612.1: a changed spell finds its target illegal"
  game: mtg
  strict: true
  cards:
    - *quill
    - &cull
      {name: Cull, cost: 0, types: instant, text: "Destroy target nonblack creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: c, card: Cull, owner: p2, zone: hand}
  actions: [play: {object: c, targets: [b], hold: true}, play: {object: q, targets: [c]}]
  choices: [{player: p1, word: B}, {player: p1, word: G}]
  expect: {objects: [{id: b, zone: battlefield}, {id: c, zone: graveyard}]}

- name: "612.1: two changes apply in order"
  game: mtg
  strict: true
  cards:
    - &green_banner
      {name: Green Banner, cost: 0, types: enchantment, text: "Green creatures get +1/+1."}
    - *quill
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: n, card: Green Banner, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: r, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [play: {object: q, targets: [n]}, play: {object: r, targets: [n]}]
  choices: [{player: p1, word: G}, {player: p1, word: U}, {player: p1, word: U}, {player: p1, word: R}]
  expect: {objects: [{id: b, stats: {power: 2}}, {id: g, stats: {power: 4}}]}

- name: "400.7a: a permanent keeps the change that it had as a spell"
  game: mtg
  strict: true
  cards:
    - *green_banner
    - *quill
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: n, card: Green Banner, owner: p1, zone: hand}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [play: {object: n, hold: true}, play: {object: q, targets: [n]}]
  choices: [{player: p1, word: G}, {player: p1, word: R}]
  expect: {objects: [{id: g, stats: {power: 4}}]}

- name: "612.2a: a changed spell makes another token"
  game: mtg
  strict: true
  cards:
    - {name: Muster, cost: 0, types: instant, text: "Create a 1/1 white Soldier creature token."}
    - *quill
    - {name: Green Count, cost: 0, types: instant, text: "You gain 1 life for each green creature you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Muster, owner: p1, zone: hand}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: c, card: Green Count, owner: p1, zone: hand}
  actions: [play: {object: m, hold: true}, play: {object: q, targets: [m]}, play: {object: c}]
  choices: [{player: p1, word: W}, {player: p1, word: G}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "612.1: a land type changes in the type line, with its mana"
  game: mtg
  strict: true
  cards:
    - *quill
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Forest, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p1, zone: hand}
  actions: [play: {object: q, targets: [f]}, play: {object: b, targets: [p2]}]
  choices: [{player: p1, word: Forest}, {player: p1, word: Mountain}]
  expect: {players: [{id: p2, resources: {life: 17}}], objects: [{id: f, tapped: true}]}

- name: "612.2: a land type changes in landwalk"
  game: mtg
  strict: true
  cards:
    - {name: Bog Strider, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: "Swampwalk"}
    - *quill
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Bog Strider, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {card: Island, owner: p2, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [play: {object: q, targets: [s]}, advance: {phase: combat}, attack: {attacker: s, target: p2}, block: {blocker: b, attacker: s}]
  choices: [{player: p1, word: Swamp}, {player: p1, word: Island}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "612.2: what a keyword stands for is not text"
  game: mtg
  strict: true
  cards:
    - {name: Dread Hound, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: "Fear"}
    - *quill
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Dread Hound, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [play: {object: q, targets: [s]}, advance: {phase: combat}, attack: {attacker: s, target: p2}, block: {blocker: b, attacker: s}]
  choices: [{player: p1, word: B}, {player: p1, word: G}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "612.3: a granted ability is not changed"
  game: mtg
  strict: true
  cards:
    - {name: Dark Cloak, cost: 0, types: instant, text: "Target creature gains protection from black until end of turn."}
    - *quill
  state:
    players: [{id: p1}, {id: p2, resources: {R: 1}}]
    objects:
      - {id: g, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: d, card: Dark Cloak, owner: p1, zone: hand}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p2, zone: hand}
  actions: [play: {object: d, targets: [g]}, play: {object: q, targets: [g]}, play: {object: b, targets: [g]}]
  choices: [{player: p1, word: B}, {player: p1, word: R}]
  expect: {objects: [{id: g, zone: graveyard}]}

- name: "707.2: a change of text is not copied"
  game: mtg
  strict: true
  cards:
    - *pale_guard
    - *quill
    - {name: Mirror Imp, cost: 0, types: creature, stats: {power: 0, toughness: 0},
       text: "You may have this creature enter as a copy of any creature on the battlefield."}
  state:
    players: [{id: p1}, {id: p2, resources: {R: 1}}]
    objects:
      - {id: g, card: Pale Guard, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: m, card: Mirror Imp, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p2, zone: hand}
  actions: [play: {object: q, targets: [g]}, play: {object: m}, play: {object: b, targets: [m]}]
  choices: [{player: p1, word: B}, {player: p1, word: R}, {player: p1, accept: true}]
  expect: {objects: [{id: m, zone: graveyard}]}

- name: "612.1: a text that cannot be read again stops the run"
  game: mtg
  strict: true
  cards:
    - {name: Odd Oath, cost: 0, types: enchantment,
       text: Whatever is green shall thrive.,
       abilities: [static: {to: green creature, add: {power: 1}}]}
    - *quill
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: n, card: Odd Oath, owner: p1, zone: battlefield}
      - {id: q, card: Quill, owner: p1, zone: hand}
  actions: [play: {object: q, targets: [n]}]
  choices: [{player: p1, word: G}, {player: p1, word: U}]
  expect: {status: LIMIT_REACHED}

- name: "702.102d: a fused spell does what both halves say"
  game: mtg
  strict: true
  cards:
    - &jab_and_mend
      {name: Jab and Mend, details: {layout: split}, faces: [{name: Jab, cost: "{R}", types: instant,
       text: "Jab deals 2 damage to any target.\nFuse"},
        {name: Mend, cost: "{1}{G}", types: instant,
       text: "Target player gains 5 life.\nFuse"}]}
    - &weigh_spell
      {name: Weigh Spell, cost: 0, types: instant, text: "You gain life equal to the mana value of target spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: j, card: Jab and Mend, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: w, card: Weigh Spell, owner: p2, zone: hand}
  actions: [act: {name: play_kicked, object: j, targets: [b, p1], hold: true}, play: {object: w, targets: [j]}]
  expect: {objects: [{id: b, zone: graveyard}, {id: j, zone: graveyard}], players: [{id: p1, resources: {life: 25}},
    {id: p2, resources: {life: 23}}]}

- name: "702.102c: a fused spell costs both halves"
  game: mtg
  strict: true
  cards:
    - *jab_and_mend
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: j, card: Jab and Mend, owner: p1, zone: hand}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [act: {name: play_kicked, object: j, targets: [p2, p1]}]
  expect: {status: REJECTED}

- name: "608.2b: one half of a fused spell has lost its target"
  game: mtg
  strict: true
  cards:
    - *jab_and_mend
    - *cull
  state:
    players: [{id: p1, resources: {R: 1, G: 2}}, {id: p2}]
    objects:
      - {id: j, card: Jab and Mend, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: c, card: Cull, owner: p2, zone: hand}
  actions: [act: {name: play_kicked, object: j, targets: [b, p1], hold: true}, play: {object: c, targets: [b]}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: "707.10: a copy of a fused spell has both halves"
  game: mtg
  strict: true
  cards:
    - *jab_and_mend
    - {name: Echoing, cost: 0, types: instant, text: "Copy target instant or sorcery spell. You may choose new targets for the copy."}
  state:
    players: [{id: p1, resources: {R: 1, G: 2}}, {id: p2}]
    objects:
      - {id: j, card: Jab and Mend, owner: p1, zone: hand}
      - {id: e, card: Echoing, owner: p2, zone: hand}
  actions: [act: {name: play_kicked, object: j, targets: [p2, p1], hold: true}, play: {object: e, targets: [j]}]
  choices: [{player: p2, accept: true}, {player: p2, objects: [p1]}, {player: p2, objects: [p2]}]
  expect: {players: [{id: p1, resources: {life: 23}}, {id: p2, resources: {life: 23}}]}

- name: "709.3b: one half has only its own mana value"
  game: mtg
  strict: true
  cards:
    - *jab_and_mend
    - *weigh_spell
  state:
    players: [{id: p1, resources: {R: 1}}, {id: p2}]
    objects:
      - {id: j, card: Jab and Mend, owner: p1, zone: hand}
      - {id: w, card: Weigh Spell, owner: p2, zone: hand}
  actions: [play: {object: j, targets: [p1], hold: true}, play: {object: w, targets: [j]}]
  expect: {players: [{id: p1, resources: {life: 18}}, {id: p2, resources: {life: 21}}]}

- name: "709.4b: elsewhere a split card has the mana value and colours of both halves"
  game: mtg
  strict: true
  cards:
    - *jab_and_mend
    - {name: Weigh, cost: 0, types: instant, text: "You gain life equal to the mana value of target card in a graveyard."}
    - {name: Green Return, cost: 0, types: instant, text: "Return target green card from your graveyard to your hand."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: j, card: Jab and Mend, owner: p1, zone: graveyard}
      - {id: w, card: Weigh, owner: p1, zone: hand}
      - {id: r, card: Green Return, owner: p1, zone: hand}
  actions: [play: {object: w, targets: [j]}, play: {object: r, targets: [j]}]
  expect: {players: [{id: p1, resources: {life: 23}}], objects: [{id: j, zone: hand}]}

- name: "709.4a: a split card has both names"
  game: mtg
  strict: true
  cards:
    - *jab_and_mend
    - {name: Second Ban, cost: 0, types: instant, abilities: [spell: [exile: "card in graveyard named('Mend')"]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: j, card: Jab and Mend, owner: p1, zone: graveyard}
      - {id: s, card: Second Ban, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: j, zone: exile}]}

- name: "702.148a: without cleave the bracketed words count"
  game: mtg
  strict: true
  cards:
    - &narrow_doom
      {name: Narrow Doom, cost: 0, types: instant, text: "Cleave {2}\nDestroy target [tapped] creature [with flying]. [You lose 2 life.]"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: d, card: Narrow Doom, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [play: {object: d, targets: [b]}]
  expect: {status: REJECTED}

- name: "702.148a: with cleave they are gone"
  game: mtg
  strict: true
  cards:
    - *narrow_doom
  state:
    players: [{id: p1, resources: {C: 2}}, {id: p2}]
    objects:
      - {id: d, card: Narrow Doom, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [act: {name: play_alternative, object: d, targets: [b]}]
  expect: {objects: [{id: b, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}

- name: "702.47b: a spliced text's target is one of the spell's"
  game: mtg
  strict: true
  cards:
    - {name: Rite, cost: 0, types: instant, subtypes: Arcane, text: "Target player gains 3 life."}
    - {name: Spark Rite, cost: 0, types: instant, subtypes: Arcane,
       text: "Spark Rite deals 1 damage to any target.\nSplice onto Arcane {1}"}
  state:
    players: [{id: p1, resources: {C: 1}}, {id: p2}]
    objects:
      - {id: r, card: Rite, owner: p1, zone: hand}
      - {id: s, card: Spark Rite, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: r, targets: [p1, p2]}]
  expect: {objects: [{id: s, zone: hand}], players: [{id: p1, resources: {life: 23}}, {id: p2, resources: {life: 19}}],
    events: [{kind: DAMAGE, source: r, target: p2}]}

- name: "730.2a: the text of every card of a merged permanent changes"
  game: mtg
  strict: true
  cards:
    - *pale_guard
    - *quill
    - {name: Graft Hound, cost: "{5}", types: creature, stats: {power: 4, toughness: 4}, text: "Mutate {0}"}
  state:
    players: [{id: p1}, {id: p2, resources: {R: 1}}]
    objects:
      - {id: g, card: Pale Guard, owner: p1, zone: battlefield}
      - {id: h, card: Graft Hound, owner: p1, zone: hand}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: r, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Lightning Bolt, owner: p2, zone: hand}
  actions:
    - act: {name: play_alternative, object: h, targets: [g]}
    - play: {object: q, targets: [g]}
    - play: {object: r, targets: [g]}
    - play: {object: b, targets: [g]}
  choices: [{player: p1, accept: true}, {player: p1, word: B}, {player: p1, word: G}, {player: p1, word: G}, {player: p1, word: R}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: "709.4d: the text of the second half of a fused spell changes"
  game: mtg
  strict: true
  cards:
    - *quill
    - {name: Sip and Purge, details: {layout: split}, faces: [{name: Sip, cost: 0, types: instant, text: "You gain 1 life.\nFuse"},
        {name: Purge, cost: 0, types: instant, text: "Destroy all green creatures.\nFuse"}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Sip and Purge, owner: p1, zone: hand}
      - {id: q, card: Quill, owner: p2, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
  actions: [act: {name: play_kicked, object: s, hold: true}, play: {object: q, targets: [s]}]
  choices: [{player: p2, word: G}, {player: p2, word: R}]
  expect: {objects: [{id: b, zone: battlefield}, {id: o, zone: graveyard}], players: [{id: p1, resources: {life: 21}}]}

- name: "707.9a: a change to an ability that a copy got as an exception stops the run"
  game: mtg
  strict: true
  cards:
    - *quill
    - {name: Mirror Rite, cost: 0, types: instant, text: "Create a token that's a copy of target creature, except it has protection from black."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Mirror Rite, owner: p1, zone: hand}
      - {id: q, card: Quill, owner: p1, zone: hand}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [play: {object: m, targets: [b]}, play: {object: q, targets: ["#1"]}]
  choices: [{player: p1, word: B}, {player: p1, word: R}]
  expect: {status: LIMIT_REACHED}

- name: "709.3a: a permission is about the half that is cast, which may be cheap enough"
  game: mtg
  strict: true
  cards:
    - &nip_and_feast
      {name: Nip and Feast, details: {layout: split}, faces: [{name: Nip, cost: "{1}", types: sorcery, text: You gain 1 life.},
        {name: Feast, cost: "{5}", types: instant, text: You gain 5 life.}]}
    - {name: Small Recall, cost: 0, types: enchantment, text: You may cast spells with mana value 2 or less from your graveyard.}
  state:
    players: [{id: p1, resources: {C: 1}}, {id: p2}]
    objects:
      - {card: Small Recall, owner: p1, zone: battlefield}
      - {id: n, card: Nip and Feast, owner: p1, zone: graveyard}
  actions: [play: {object: n}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "709.3a: the type of the other half gives no permission"
  game: mtg
  strict: true
  cards:
    - *nip_and_feast
    - {name: Quick Recall, cost: 0, types: enchantment, text: You may cast instant spells from your graveyard.}
  state:
    players: [{id: p1, resources: {C: 6}}, {id: p2}]
    objects:
      - {card: Quick Recall, owner: p1, zone: battlefield}
      - {id: n, card: Nip and Feast, owner: p1, zone: graveyard}
  actions: [act: {name: play_second_face, object: n}, play: {object: n}]
  expect: {status: REJECTED, rejectedAction: 1}
