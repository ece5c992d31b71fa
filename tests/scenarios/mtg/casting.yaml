# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: 607.2i Each kicker is linked to its own ability
  note: Only the second is paid.
  game: mtg
  strict: true
  cards:
    - {name: Battlemage, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Kicker: {cost: [pay: "{W}"], way: white}, Kicker: {cost: [pay: "{B}"], way: black}], abilities: [{when: enters, if: self is cast_by('white'), do: [gain_life: 1]}, {when: enters, if: self is cast_by('black'), do: [gain_life: 4]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Plains, owner: p1, zone: battlefield}
      - {card: Swamp, owner: p1, zone: battlefield}
      - {id: s, card: Battlemage, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s, ability: 1}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: 702.33b Both kickers may be paid
  note: After the first, the other is offered.
  game: mtg
  strict: true
  cards:
    - {name: Battlemage, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Kicker: {cost: [pay: "{W}"], way: white}, Kicker: {cost: [pay: "{B}"], way: black}], abilities: [{when: enters, if: self is cast_by('white'), do: [gain_life: 1]}, {when: enters, if: self is cast_by('black'), do: [gain_life: 4]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Plains, owner: p1, zone: battlefield}
      - {card: Swamp, owner: p1, zone: battlefield}
      - {id: s, card: Battlemage, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}]
  choices: [{player: p1, option: 1}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: 702.33a A kicker is not paid by play
  note: Nothing is asked.
  game: mtg
  strict: true
  cards:
    - {name: Battlemage, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Kicker: {cost: [pay: "{W}"], way: white}, Kicker: {cost: [pay: "{B}"], way: black}], abilities: [{when: enters, if: self is cast_by('white'), do: [gain_life: 1]}, {when: enters, if: self is cast_by('black'), do: [gain_life: 4]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: p, card: Plains, owner: p1, zone: battlefield}
      - {id: s, card: Battlemage, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 20}}], objects: [{id: p, tapped: false}]}

- name: 702.33c Multikicker is paid any number of times
  note: Three times.
  game: mtg
  strict: true
  cards:
    - {name: Pack, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Multikicker: [pay: "{1}"]], abilities: [{replace: enters, do: [counters: {name: +1/+1, amount: self.times_kicked}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 4}
      - {id: s, card: Pack, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}]
  choices: [{player: p1, number: 3}]
  expect: {objects: [{id: s, counters: {+1/+1: 3}}]}

- name: 702.27a Buyback returns the spell
  note: The second time it is not paid.
  game: mtg
  strict: true
  cards:
    - {name: Whisper, cost: "{G}", types: sorcery, keywords: [Buyback: [pay: "{1}"]], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Whisper, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}, play: {object: s}]
  expect: {objects: [{id: s, zone: graveyard}], players: [{id: p1, resources: {life: 22}}]}

- name: 702.27a A countered spell is not bought back
  note: It did not resolve.
  game: mtg
  strict: true
  cards:
    - {name: Whisper, cost: "{G}", types: sorcery, keywords: [Buyback: [pay: "{1}"]], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2, resources: {U: 2}}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Whisper, owner: p1, zone: hand}
      - {id: c, card: Counterspell, owner: p2, zone: hand}
  actions: [act: {name: play_kicked, object: s, hold: true}, play: {object: c, targets: [s]}]
  expect: {objects: [{id: s, zone: graveyard}]}

- name: 702.42a Entwine chooses all modes
  note: None need be named.
  game: mtg
  strict: true
  cards:
    - {name: Braid, cost: "{G}", types: sorcery, keywords: [Entwine: [pay: "{1}"]], abilities: [{spell: [], modes: [do: [gain_life: 1], do: [gain_life: 2], do: [gain_life: 4]]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Braid, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}]
  expect: {players: [{id: p1, resources: {life: 27}}]}

- name: 702.42a Without entwine there is one mode
  note: Two are refused.
  game: mtg
  strict: true
  cards:
    - {name: Braid, cost: "{G}", types: sorcery, keywords: [Entwine: [pay: "{1}"]], abilities: [{spell: [], modes: [do: [gain_life: 1], do: [gain_life: 2], do: [gain_life: 4]]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Braid, owner: p1, zone: hand}
  actions: [play: {object: s, modes: [0, 1]}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 702.120a Escalate costs more for each further mode
  note: Three modes take three mana.
  game: mtg
  strict: true
  cards:
    - {name: Riot Call, cost: "{G}", types: sorcery, keywords: [Escalate: [pay: "{1}"]], abilities: [{spell: [], modes: [do: [gain_life: 1], do: [gain_life: 2], do: [gain_life: 4]], choose: [1, 3]}]}
  state:
    players: [{id: p1, resources: {G: 4}}, {id: p2}]
    objects:
      - {id: s, card: Riot Call, owner: p1, zone: hand}
  actions: [play: {object: s, modes: [0, 1, 2]}]
  expect: {players: [{id: p1, resources: {life: 27, G: 1}}]}

- name: 601.4 Modes may depend on a kicker
  note: Kicked, it takes any number.
  game: mtg
  strict: true
  cards:
    - {name: Inscription, cost: "{G}", types: sorcery, keywords: [Kicker: [pay: "{1}"]], abilities: [{spell: [], modes: [do: [gain_life: 1], do: [gain_life: 2], do: [gain_life: 4]]}, {replace: chooses_modes, zones: stack, if: self is kicked, do: [allow_modes: 3]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Inscription, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s, modes: [0, 2]}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: 702.56a Replicate copies for each payment
  note: Two copies.
  game: mtg
  strict: true
  cards:
    - {name: Echoes, cost: "{G}", types: sorcery, keywords: [Replicate: [pay: "{G}"]], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Echoes, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}]
  choices: [{player: p1, number: 2}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: 702.153a Casualty copies for a sacrifice
  note: The Ogre has power 2.
  game: mtg
  strict: true
  cards:
    - {name: Hit, cost: "{G}", types: sorcery, keywords: [Casualty: 2], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Hit, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s}]
  expect: {players: [{id: p1, resources: {life: 22}}], objects: [{id: o, zone: graveyard}]}

- name: 702.34a Flashback casts from the graveyard and exiles
  note: For its own cost.
  game: mtg
  strict: true
  cards:
    - {name: Memory, cost: "{4}{G}", types: sorcery, keywords: [Flashback: "{R}"], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Memory, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: exile}], players: [{id: p1, resources: {life: 21}}]}

- name: 702.34a A countered flashback is exiled too
  note: Any way of leaving the stack.
  game: mtg
  strict: true
  cards:
    - {name: Memory, cost: "{4}{G}", types: sorcery, keywords: [Flashback: "{R}"], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2, resources: {U: 2}}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Memory, owner: p1, zone: graveyard}
      - {id: c, card: Counterspell, owner: p2, zone: hand}
  actions: [play: {object: s, hold: true}, play: {object: c, targets: [s]}]
  expect: {objects: [{id: s, zone: exile}]}

- name: 118.9d An increase applies to an alternative cost
  note: One Mountain is too few.
  game: mtg
  strict: true
  cards:
    - {name: Sphere, types: artifact, abilities: [{replace: {is_priced: spell}, do: [cost_more: 1]}]}
    - {name: Memory, cost: "{4}{G}", types: sorcery, keywords: [Flashback: "{R}"], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {card: Sphere, owner: p2, zone: battlefield}
      - {id: s, card: Memory, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 601.3 A card is not cast from the graveyard without permission
  note: Shock has no flashback.
  game: mtg
  strict: true
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Shock, owner: p1, zone: graveyard}
  actions: [play: {object: s, targets: [p2]}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 702.133a Jump-start takes a card and exiles
  note: The mana cost is paid as well.
  game: mtg
  strict: true
  cards:
    - {name: Spark, cost: "{G}", types: sorcery, keywords: [JumpStart], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: f, card: Forest, owner: p1, zone: battlefield}
      - {id: d, card: Swamp, owner: p1, zone: hand}
      - {id: s, card: Spark, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: exile}, {id: d, zone: graveyard}, {id: f, tapped: true}]}

- name: 702.81a Retrace takes a land card and returns to the graveyard
  note: The second time there is no land.
  game: mtg
  strict: true
  cards:
    - {name: Furrow, cost: "{G}", types: sorcery, keywords: [Retrace], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: d, card: Swamp, owner: p1, zone: hand}
      - {card: Shock, owner: p1, zone: hand}
      - {id: s, card: Furrow, owner: p1, zone: graveyard}
  actions: [play: {object: s}, play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: s, zone: graveyard}, {id: d, zone: graveyard}]}

- name: 702.138a Escape exiles other cards
  note: It knows that it escaped.
  game: mtg
  strict: true
  cards:
    - {name: Titan, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Escape: [pay: "{G}", pay_exile: {what: other your card in graveyard, count: 2}]], abilities: [{replace: enters, if: self is cast_by('escape'), do: [counters: {name: +1/+1}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Shock, owner: p1, zone: graveyard, copies: 2}
      - {id: s, card: Titan, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, counters: {+1/+1: 1}}], counts: [{player: p1, zone: exile, count: 2}]}

- name: 702.138a A card does not pay for its own escape
  note: One other card is too few.
  game: mtg
  strict: true
  cards:
    - {name: Titan, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Escape: [pay: "{G}", pay_exile: {what: other your card in graveyard, count: 2}]], abilities: [{replace: enters, if: self is cast_by('escape'), do: [counters: {name: +1/+1}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Shock, owner: p1, zone: graveyard}
      - {id: s, card: Titan, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 702.109a Dash gives haste
  note: It is the first of two alternative costs.
  game: mtg
  strict: true
  cards:
    - {name: Raider, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Dash: [pay: "{R}"], Blitz: [pay: "{G}"]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Raider, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s}]
  expect: {objects: [{id: s, has: [Haste]}]}

- name: 702.109a Dash returns it at the end step
  note: To its owner's hand.
  game: mtg
  strict: true
  cards:
    - {name: Raider, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Dash: [pay: "{R}"], Blitz: [pay: "{G}"]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Raider, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [act: {name: play_alternative, object: s}, endTurn: {}]
  expect: {objects: [{id: s, zone: hand}]}

- name: 702.152a Blitz sacrifices it and draws
  note: It is the second of two alternative costs.
  game: mtg
  strict: true
  cards:
    - {name: Raider, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Dash: [pay: "{R}"], Blitz: [pay: "{G}"]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Raider, owner: p1, zone: hand}
      - {id: c, card: Swamp, owner: p1, zone: library}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [act: {name: play_alternative, object: s, ability: 1}, endTurn: {}]
  expect: {objects: [{id: s, zone: graveyard}, {id: c, zone: hand}]}

- name: 702.96a Overload has no targets and hits each
  note: Ward does not trigger.
  game: mtg
  strict: true
  cards:
    - {name: Mortars, cost: "{R}", types: sorcery, keywords: [Overload: [pay: "{1}{R}"]], abilities: [{targets: {victim: {from: enemy creature, count: "if(self is cast_by('overload'), 0, 1)"}}, spell: [damage: {to: "if(self is cast_by('overload'), enemy creature, $victim)", amount: 2}]}]}
    - {name: Warded Bear, types: creature, stats: {power: 2, toughness: 2}, keywords: [Ward: "{2}"]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Mortars, owner: p1, zone: hand}
      - {id: a, card: Gray Ogre, owner: p2, zone: battlefield}
      - {id: b, card: Warded Bear, owner: p2, zone: battlefield}
  actions: [act: {name: play_alternative, object: s}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: graveyard}]}

- name: 702.117a Surge needs an earlier spell
  note: There was none.
  game: mtg
  strict: true
  cards:
    - {name: Wave, cost: "{5}", types: sorcery, keywords: [Surge: [pay: "{G}"]], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Wave, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 702.137a Spectacle and surge follow a Shock
  note: An opponent lost life, and a spell was cast.
  game: mtg
  strict: true
  cards:
    - {name: Stage, cost: "{5}", types: sorcery, keywords: [Spectacle: [pay: "{G}"]], abilities: [spell: [gain_life: 1]]}
    - {name: Wave, cost: "{5}", types: sorcery, keywords: [Surge: [pay: "{G}"]], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: k, card: Shock, owner: p1, zone: hand}
      - {id: s, card: Stage, owner: p1, zone: hand}
      - {id: t, card: Wave, owner: p1, zone: hand}
  actions: [play: {object: k, targets: [p2]}, act: {name: play_alternative, object: s}, act: {name: play_alternative, object: t}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: 702.119a Emerge takes off the mana value of the sacrifice
  note: Four less, for the Giant.
  game: mtg
  strict: true
  cards:
    - {name: Horror, cost: "{8}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Emerge: "{4}{U}"]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Island, owner: p1, zone: battlefield}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Horror, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s}]
  choices: [{player: p1, objects: [g]}]
  expect: {objects: [{id: g, zone: graveyard}, {id: s, zone: battlefield}]}

- name: 118.9 An alternative cost need have no mana
  note: Life and a card.
  game: mtg
  strict: true
  cards:
    - {name: Force, cost: "{5}", types: instant, keywords: [AlternativeCost: [pay_life: 1, pay_exile: your green card in hand]], abilities: [spell: [gain_life: 3]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Grizzly Bears, owner: p1, zone: hand}
      - {id: s, card: Force, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s}]
  expect: {objects: [{id: c, zone: exile}], players: [{id: p1, resources: {life: 22}}]}

- name: 118.9 A permanent offers to cast for nothing
  note: For its controller.
  game: mtg
  strict: true
  cards:
    - {name: All-Knowing, types: enchantment, abilities: [{replace: {may_be_paid_otherwise: card in hand}, do: [cast_for: free]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: All-Knowing, owner: p1, zone: battlefield}
      - {id: s, card: Craw Wurm, owner: p1, zone: hand}
      - {id: t, card: Shock, owner: p2, zone: hand}
  actions: [act: {name: play_alternative, object: s}, act: {name: play_alternative, object: t, targets: [p1]}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: s, zone: battlefield}]}

- name: 107.3b X is 0 when the mana cost is not paid
  note: Any other X is refused.
  game: mtg
  strict: true
  cards:
    - {name: All-Knowing, types: enchantment, abilities: [{replace: {may_be_paid_otherwise: card in hand}, do: [cast_for: free]}]}
    - {name: Blaze, cost: "{X}{R}", types: sorcery, abilities: [{targets: {victim: any_target}, spell: [damage: {to: $victim, amount: X}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: All-Knowing, owner: p1, zone: battlefield}
      - {id: s, card: Blaze, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s, x: 3, targets: [p2]}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 118.8 An additional cost is still due
  note: The creature is sacrificed.
  game: mtg
  strict: true
  cards:
    - {name: All-Knowing, types: enchantment, abilities: [{replace: {may_be_paid_otherwise: card in hand}, do: [cast_for: free]}]}
    - {name: Reap, cost: "{1}{B}", types: instant, abilities: [{cost: [pay_sacrifice: creature], spell: [gain_life: 2]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: All-Knowing, owner: p1, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Reap, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s}]
  expect: {objects: [{id: o, zone: graveyard}]}

- name: 702.103b A bestowed creature is an Aura
  note: It gives its bonus.
  game: mtg
  strict: true
  cards:
    - {name: Satyr, cost: "{G}", types: [enchantment, creature], stats: {power: 2, toughness: 2}, keywords: [Bestow: [pay: "{1}{G}"]], abilities: [static: {to: self.host, add: {power: 2}}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Satyr, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s, targets: [o]}]
  expect: {objects: [{id: o, stats: {power: 4}}, {id: s, zone: battlefield}]}

- name: 702.103f It becomes a creature when its host leaves
  note: It can then be Shocked.
  game: mtg
  strict: true
  cards:
    - {name: Satyr, cost: "{G}", types: [enchantment, creature], stats: {power: 2, toughness: 2}, keywords: [Bestow: [pay: "{1}{G}"]], abilities: [static: {to: self.host, add: {power: 2}}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Satyr, owner: p1, zone: hand}
      - {id: k, card: Shock, owner: p1, zone: hand}
      - {id: l, card: Shock, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s, targets: [o]}, play: {object: k, targets: [o]}, play: {object: l, targets: [s]}]
  expect: {events: [{kind: DAMAGE, target: s}]}

- name: 702.103e It resolves as a creature if its target has gone
  note: It is not countered.
  game: mtg
  strict: true
  cards:
    - {name: Satyr, cost: "{G}", types: [enchantment, creature], stats: {power: 2, toughness: 2}, keywords: [Bestow: [pay: "{1}{G}"]], abilities: [static: {to: self.host, add: {power: 2}}]}
  state:
    players: [{id: p1}, {id: p2, resources: {R: 1}}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Satyr, owner: p1, zone: hand}
      - {id: k, card: Shock, owner: p2, zone: hand}
  actions: [act: {name: play_alternative, object: s, targets: [o], hold: true}, play: {object: k, targets: [o]}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: 601.3b Flash may depend on how the spell is cast
  note: Bestowed it is an Aura, and so has flash.
  game: mtg
  strict: true
  cards:
    - {name: Aura Clock, types: artifact, abilities: [static: {to: your Aura in stack, keywords: Flash}]}
    - {name: Satyr, cost: "{G}", types: [enchantment, creature], stats: {power: 2, toughness: 2}, keywords: [Bestow: [pay: "{1}{G}"]], abilities: [static: {to: self.host, add: {power: 2}}]}
  state:
    activePlayer: p2
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Aura Clock, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Satyr, owner: p1, zone: hand}
      - {id: t, card: Satyr, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s, targets: [o]}, play: {object: t}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: s, zone: battlefield}]}

- name: 702.35a Madness casts a discarded card
  note: For its madness cost, while the stack is not empty.
  game: mtg
  strict: true
  cards:
    - {name: Temper, cost: "{5}", types: sorcery, keywords: [Madness: [pay: "{R}"]], abilities: [spell: [gain_life: 3]]}
    - {name: Rummage, cost: "{0}", types: sorcery, abilities: [spell: [discard_cards: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Temper, owner: p1, zone: hand}
      - {id: r, card: Rummage, owner: p1, zone: hand}
  actions: [play: {object: r}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}], objects: [{id: s, zone: graveyard}, {id: m, tapped: true}]}

- name: 702.35a A card that is not cast goes on to the graveyard
  note: Nothing could pay, so nothing is asked.
  game: mtg
  strict: true
  cards:
    - {name: Temper, cost: "{5}", types: sorcery, keywords: [Madness: [pay: "{R}"]], abilities: [spell: [gain_life: 3]]}
    - {name: Rummage, cost: "{0}", types: sorcery, abilities: [spell: [discard_cards: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Temper, owner: p1, zone: hand}
      - {id: r, card: Rummage, owner: p1, zone: hand}
  actions: [play: {object: r}]
  expect: {players: [{id: p1, resources: {life: 20}}], objects: [{id: s, zone: graveyard}]}

- name: 702.143a A foretold card waits for a later turn
  note: Not in this one.
  game: mtg
  strict: true
  cards:
    - {name: Omen Song, cost: "{5}", types: instant, keywords: [Foretell: [pay: "{G}"]], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Omen Song, owner: p1, zone: hand}
  actions: [activate: {object: s}, play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: s, zone: exile}]}

- name: 702.143a A foretold card is cast for its foretell cost
  note: In the next turn.
  game: mtg
  strict: true
  cards:
    - {name: Omen Song, cost: "{5}", types: instant, keywords: [Foretell: [pay: "{G}"]], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Omen Song, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [activate: {object: s}, endTurn: {}, play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}], objects: [{id: s, zone: graveyard}]}

- name: 702.62a Suspend counts down in upkeeps
  note: One counter is left.
  game: mtg
  strict: true
  cards:
    - {name: Sleeper, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Suspend: {count: 2, cost: [pay: "{G}"]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Sleeper, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [activate: {object: s}, endTurn: {times: 2}]
  expect: {objects: [{id: s, zone: exile}, {id: s, counters: {time: 1}}]}

- name: 702.62a The last counter lets it be cast, with haste
  note: For nothing.
  game: mtg
  strict: true
  cards:
    - {name: Sleeper, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Suspend: {count: 2, cost: [pay: "{G}"]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Sleeper, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [activate: {object: s}, endTurn: {times: 4}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: s, zone: battlefield}, {id: s, has: [Haste]}]}

- name: 702.85a Cascade finds a cheaper nonland card
  note: Its target is a decision, and the rest go to the bottom.
  game: mtg
  strict: true
  cards:
    - {name: Tumbler, cost: "{3}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Cascade]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Tumbler, owner: p1, zone: hand}
      - {id: a, card: Swamp, owner: p1, zone: library}
      - {id: b, card: Gray Ogre, owner: p1, zone: library}
      - {id: k, card: Shock, owner: p1, zone: library}
      - {card: Forest, owner: p1, zone: library}
  actions: [play: {object: s}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [p2]}]
  expect: {players: [{id: p2, resources: {life: 18}}], objects: [{id: a, zone: library}, {id: b, zone: library}, {id: k, zone: graveyard}, {id: s, zone: battlefield}]}

- name: 702.88a Rebound casts it once more
  note: The second time it was not cast from hand.
  game: mtg
  strict: true
  cards:
    - {name: Bounce, cost: "{G}", types: sorcery, keywords: [Rebound], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Bounce, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [play: {object: s}, endTurn: {times: 2}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 22}}], objects: [{id: s, zone: graveyard}]}

- name: 702.94a A miracle is cast as the first card drawn
  note: In the draw step, though it is a sorcery.
  game: mtg
  strict: true
  cards:
    - {name: Wonder, cost: "{5}", types: sorcery, keywords: [Miracle: [pay: "{G}"]], abilities: [spell: [gain_life: 3]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Wonder, owner: p1, zone: library}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [endTurn: {times: 2}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: 702.127a Aftermath is not cast from hand
  note: Only from the graveyard.
  game: mtg
  strict: true
  cards:
    - {name: Dusk // Dawn, faces: [{name: Dusk, cost: "{G}", types: sorcery, keywords: TwoSpells, abilities: [spell: [gain_life: 1]]}, {name: Dawn, cost: "{R}", types: sorcery, keywords: Aftermath, abilities: [spell: [gain_life: 4]]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Dusk // Dawn, owner: p1, zone: hand}
  actions: [act: {name: play_second_face, object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 702.127a Aftermath follows the first half
  note: And is exiled.
  game: mtg
  strict: true
  cards:
    - {name: Dusk // Dawn, faces: [{name: Dusk, cost: "{G}", types: sorcery, keywords: TwoSpells, abilities: [spell: [gain_life: 1]]}, {name: Dawn, cost: "{R}", types: sorcery, keywords: Aftermath, abilities: [spell: [gain_life: 4]]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Dusk // Dawn, owner: p1, zone: hand}
  actions: [play: {object: s}, act: {name: play_second_face, object: s}]
  expect: {players: [{id: p1, resources: {life: 25}}], objects: [{id: s, zone: exile}]}

- name: 712.12 A modal card is played as its land face
  note: It is the land for the turn.
  game: mtg
  strict: true
  cards:
    - {name: Scout // Trail, faces: [{name: Scout, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: TwoSpells}, {name: Trail, types: land, abilities: [{activate: [tap_self], immediate: true, do: [add_mana: R]}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Scout // Trail, owner: p1, zone: hand}
      - {id: k, card: Shock, owner: p1, zone: hand}
      - {id: l, card: Forest, owner: p1, zone: hand}
  actions: [act: {name: play_second_face, object: s}, play: {object: k, targets: [p2]}, play: {object: l}]
  expect: {status: REJECTED, rejectedAction: 2, players: [{id: p2, resources: {life: 18}}]}

- name: 702.146a Disturb casts the back face
  note: It enters with that face up.
  game: mtg
  strict: true
  cards:
    - {name: Ghoul // Ghost, faces: [{name: Ghoul, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [DoubleFaced, Disturb: [pay: "{G}"]]}, {name: Ghost, types: creature, stats: {power: 1, toughness: 4}, keywords: DoubleFaced}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Ghoul // Ghost, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}, {id: s, stats: {toughness: 4}}]}

- name: 601.3e A permission looks at the face-down spell
  note: The land card is a creature spell when cast with morph.
  game: mtg
  strict: true
  cards:
    - {name: Horde, types: enchantment, abilities: [{replace: {may_be_played: first(library_of(you)) creature}, do: []}]}
    - {name: Hidden Field, types: land, keywords: [Morph: [pay: "{2}"]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Horde, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: s, card: Hidden Field, owner: p1, zone: library}
  actions: [act: {name: play_face_down, object: s}]
  expect: {objects: [{id: s, zone: battlefield}, {id: s, stats: {power: 2}}]}

- name: 601.3e A permission for instants allows the Adventure
  note: It is exiled as usual.
  game: mtg
  strict: true
  cards:
    - {name: Paragon, types: enchantment, abilities: [{replace: {may_be_played: first(library_of(you)) (instant or sorcery)}, do: []}]}
    - {name: Slayer // Chop, faces: [{name: Slayer, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: TwoSpells}, {name: Chop, cost: "{G}", types: instant, subtypes: Adventure, abilities: [spell: [gain_life: 2]]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Paragon, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Slayer // Chop, owner: p1, zone: library}
  actions: [act: {name: play_second_face, object: s}]
  expect: {players: [{id: p1, resources: {life: 22}}], objects: [{id: s, zone: exile}]}

- name: 601.3e A permission for instants does not allow the creature
  note: Only the Adventure is an instant.
  game: mtg
  strict: true
  cards:
    - {name: Paragon, types: enchantment, abilities: [{replace: {may_be_played: first(library_of(you)) (instant or sorcery)}, do: []}]}
    - {name: Slayer // Chop, faces: [{name: Slayer, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: TwoSpells}, {name: Chop, cost: "{G}", types: instant, subtypes: Adventure, abilities: [spell: [gain_life: 2]]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Paragon, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Slayer // Chop, owner: p1, zone: library}
  actions: [play: {object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 601.3e A permission for creatures does not allow the Adventure
  note: Only the creature.
  game: mtg
  strict: true
  cards:
    - {name: Horde, types: enchantment, abilities: [{replace: {may_be_played: first(library_of(you)) creature}, do: []}]}
    - {name: Slayer // Chop, faces: [{name: Slayer, cost: "{G}", types: creature, stats: {power: 2, toughness: 2}, keywords: TwoSpells}, {name: Chop, cost: "{G}", types: instant, subtypes: Adventure, abilities: [spell: [gain_life: 2]]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Horde, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Slayer // Chop, owner: p1, zone: library}
  actions: [act: {name: play_second_face, object: s}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: 305.2 A land from the graveyard is the land for the turn
  note: The second is refused.
  game: mtg
  strict: true
  cards:
    - {name: Crucible, types: artifact, abilities: [{replace: {may_be_played: your land in graveyard}, do: []}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Crucible, owner: p1, zone: battlefield}
      - {id: a, card: Forest, owner: p1, zone: graveyard}
      - {id: b, card: Forest, owner: p1, zone: graveyard}
  actions: [play: {object: a}, play: {object: b}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: a, zone: battlefield}]}

- name: 702.61a Split second allows only mana abilities
  note: The land may be tapped, but the Shock not cast.
  game: mtg
  strict: true
  cards:
    - {name: Sudden, cost: "{0}", types: instant, keywords: [SplitSecond], abilities: [spell: [gain_life: 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Sudden, owner: p1, zone: hand}
      - {id: m, card: Mountain, owner: p2, zone: battlefield}
      - {id: k, card: Shock, owner: p2, zone: hand}
  actions: [play: {object: s, hold: true}, activate: {object: m, hold: true}, play: {object: k, targets: [p1]}]
  expect: {status: REJECTED, rejectedAction: 2}

- name: 702.37b Megamorph gives a counter
  note: Lands pay to turn it up.
  game: mtg
  strict: true
  cards:
    - {name: Mask, cost: "{5}", types: creature, stats: {power: 2, toughness: 2}, keywords: [Megamorph: [pay: "{G}"]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 4}
      - {id: s, card: Mask, owner: p1, zone: hand}
  actions: [act: {name: play_face_down, object: s}, act: {name: turn_face_up, object: s}]
  expect: {objects: [{id: s, stats: {power: 3}}]}

- name: 718.3 A prototyped spell has the smaller size
  note: It keeps it as a permanent.
  game: mtg
  strict: true
  cards:
    - {name: Small Giant, cost: "{7}", types: [artifact, creature], stats: {power: 5, toughness: 5}, text: "Prototype {1}{R} — 2/1"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Small Giant, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s}]
  expect: {objects: [{id: s, stats: {power: 2, toughness: 1, cost: 2}}]}

- name: 702.174a A gift is given as the spell resolves
  note: The opponent gets a Treasure.
  game: mtg
  strict: true
  cards:
    - {name: Kind Word, cost: "{G}", types: sorcery, text: "Gift a Treasure\nYou gain 1 life. If the gift was promised, destroy target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p2, zone: battlefield}
      - {id: s, card: Kind Word, owner: p1, zone: hand}
  actions: [act: {name: play_kicked, object: s, targets: [o]}]
  expect: {objects: [{id: o, zone: graveyard}], counts: [{player: p2, zone: battlefield, card: Treasure, count: 1}]}

- name: 601.2c A part that needs an extra cost has no target without it
  note: There is no creature, and it can still be cast.
  game: mtg
  strict: true
  cards:
    - {name: Kind Word, cost: "{G}", types: sorcery, text: "Gift a Treasure\nYou gain 1 life. If the gift was promised, destroy target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Kind Word, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 702.113a Awaken makes a creature of a land
  note: With three counters.
  game: mtg
  strict: true
  cards:
    - {name: Stirring, cost: "{G}", types: sorcery, text: "You gain 1 life.\nAwaken 3—{1}{G}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: l, card: Forest, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: s, card: Stirring, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s, targets: [l]}]
  expect: {objects: [{id: l, stats: {power: 3}}]}

- name: 702.172a Each spree mode has its own cost
  note: Four mana for both.
  game: mtg
  strict: true
  cards:
    - {name: Rampage Day, cost: "{G}", types: sorcery, text: "Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 4 life."}
  state:
    players: [{id: p1, resources: {G: 5}}, {id: p2}]
    objects:
      - {id: s, card: Rampage Day, owner: p1, zone: hand}
  actions: [play: {object: s, modes: [0, 1]}]
  expect: {players: [{id: p1, resources: {life: 25, G: 1}}]}

- name: 702.96a Overload is read from the text
  note: Your own creature is spared.
  game: mtg
  strict: true
  cards:
    - {name: Wide Shot, cost: "{R}", types: sorcery, text: "Wide Shot deals 2 damage to target creature you don't control.\nOverload {1}{R}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mountain, owner: p1, zone: battlefield, copies: 2}
      - {id: m, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: a, card: Gray Ogre, owner: p2, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: s, card: Wide Shot, owner: p1, zone: hand}
  actions: [act: {name: play_alternative, object: s}]
  expect: {objects: [{id: m, zone: battlefield}, {id: a, zone: graveyard}, {id: b, zone: graveyard}]}

- name: 608.2g A card is cast as a spell resolves, and then exiled
  note: Its target is a decision.
  game: mtg
  strict: true
  cards:
    - {name: Second Wind, cost: "{0}", types: sorcery, text: "You may cast target instant card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Second Wind, owner: p1, zone: hand}
      - {id: k, card: Shock, owner: p1, zone: graveyard}
  actions: [play: {object: s, targets: [k]}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [p2]}]
  expect: {objects: [{id: k, zone: exile}], players: [{id: p2, resources: {life: 18}}]}

- name: 601.3 An exiled card may be played for a turn
  note: It is paid for as usual.
  game: mtg
  strict: true
  cards:
    - {name: Glimpse, cost: "{0}", types: sorcery, text: "Exile the top card of your library. You may play that card this turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: m, card: Mountain, owner: p1, zone: battlefield}
      - {id: s, card: Glimpse, owner: p1, zone: hand}
      - {id: k, card: Shock, owner: p1, zone: library}
  actions: [play: {object: s}, play: {object: k, targets: [p2]}]
  expect: {objects: [{id: m, tapped: true}], players: [{id: p2, resources: {life: 18}}]}

- name: 601.3 A permission may be good once in a turn
  note: The second is refused.
  game: mtg
  strict: true
  cards:
    - {name: Gravekeeper, cost: "{3}", types: creature, stats: {power: 5, toughness: 5}, text: "Once during each of your turns, you may cast a creature spell from your graveyard."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Gravekeeper, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 4}
      - {id: a, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: b, card: Grizzly Bears, owner: p1, zone: graveyard}
  actions: [play: {object: a}, play: {object: b}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: a, zone: battlefield}]}

- name: 118.8 One of two additional costs is paid
  note: With no creature, it is the mana.
  game: mtg
  strict: true
  cards:
    - {name: Tithe Due, cost: "{G}", types: sorcery, text: "As an additional cost to cast this spell, sacrifice a creature or pay {2}.\nYou gain 3 life."}
  state:
    players: [{id: p1, resources: {G: 4}}, {id: p2}]
    objects:
      - {id: s, card: Tithe Due, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 23, G: 1}}]}

- name: 106.6 A restriction is read from the text
  note: The creature is cast, and the Shock is not.
  game: mtg
  strict: true
  cards:
    - {name: Nursery, types: land, text: "{T}: Add one mana of any color. Spend this mana only to cast a creature spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Nursery, owner: p1, zone: battlefield, copies: 2}
      - {card: Mountain, owner: p1, zone: battlefield, tapped: true}
      - {card: Nursery, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
      - {id: k, card: Shock, owner: p1, zone: hand}
  actions: [play: {object: s}, play: {object: k, targets: [p2]}]
  expect: {status: REJECTED, rejectedAction: 1, objects: [{id: s, zone: battlefield}]}

- name: 702.190a Sneak takes the place of an unblocked attacker
  note: It deals the damage.
  game: mtg
  strict: true
  cards:
    - {name: Night Runner, cost: "{5}", types: creature, stats: {power: 5, toughness: 5}, text: "Sneak {G}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: o, card: Gray Ogre, owner: p1, zone: battlefield}
      - {id: s, card: Night Runner, owner: p1, zone: hand}
  actions: [advance: {phase: combat}, attack: {attacker: o, target: p2}, advance: {step: declareBlockers}, act: {name: play_alternative, object: s}, advance: {phase: main2}]
  expect: {objects: [{id: o, zone: hand}], players: [{id: p2, resources: {life: 15}}]}

- name: 601.2b An X that is chosen in the middle of a resolution is one that can be paid
  note: Two lands pay {X}{X}{G} only if X is 0, so there is nothing to ask.
  game: mtg
  strict: true
  cards:
    - {name: Wonder, cost: "{X}{5}", types: sorcery, keywords: [Miracle: [pay: "{X}{X}{G}"]], abilities: [spell: [gain_life: X + 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: s, card: Wonder, owner: p1, zone: library}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [endTurn: {times: 2}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 601.2b The highest X that can be paid is offered
  note: Five lands pay {X}{X}{G} for an X of 2.
  game: mtg
  strict: true
  cards:
    - {name: Wonder, cost: "{X}{5}", types: sorcery, keywords: [Miracle: [pay: "{X}{X}{G}"]], abilities: [spell: [gain_life: X + 1]]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 5}
      - {id: s, card: Wonder, owner: p1, zone: library}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Forest, owner: p2, zone: library, copies: 10}
  actions: [endTurn: {times: 2}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}, {player: p1, number: 2}]
  expect: {players: [{id: p1, resources: {life: 23}}]}
