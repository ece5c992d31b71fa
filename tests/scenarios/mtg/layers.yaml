# Magic's continuous effects. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "611.2b: a duration that has ended before the effect begins"
  note: Its controller lost the thief while the trigger waited.
  game: mtg
  strict: true
  cards:
    - &urn {name: Urn, cost: "{3}", types: artifact}
    - {name: Thief, cost: 0, types: creature, stats: {power: 2, toughness: 2},
       abilities: [{when: enters, targets: {t: artifact}, do: [gain_control: {what: $t, until: {while: self is present your card}}]}]}
    - &steal
      {name: Steal, cost: 0, types: instant,
       abilities: [{targets: {t: creature}, spell: [gain_control: {what: $t, until: end_of_turn}, untap: $t, modify: {what: $t, keywords: Haste, until: end_of_turn}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: a, card: Urn, owner: p2, zone: battlefield}
      - {id: t, card: Thief, owner: p1, zone: hand}
      - {id: s, card: Steal, owner: p2, zone: hand}
  actions: [play: {object: t, hold: true}, resolve: {}, play: {object: s, targets: [t]}]
  expect: {objects: [{id: a, controller: p2}]}

- name: "611.2c: a resolved effect keeps the objects that it found"
  note: The dove keeps the bonus when it turns red; the ox and the newcomer never get it.
  game: mtg
  strict: true
  cards:
    - &dove {name: Dove, cost: 0, types: creature, stats: {power: 1, toughness: 1}, tags: {colors: W}}
    - &ox {name: Ox, cost: 0, types: creature, stats: {power: 2, toughness: 2}}
    - {name: Rally, cost: 0, types: instant, abilities: [{spell: [pump: [white creature, 1, 1]]}]}
    - &whiten
      {name: Whiten, cost: 0, types: instant,
       abilities: [{targets: {t: creature}, spell: [modify: {what: $t, set_words: {colors: W}, until: end_of_turn}]}]}
    - &redden
      {name: Redden, cost: 0, types: instant,
       abilities: [{targets: {t: creature}, spell: [modify: {what: $t, set_words: {colors: R}, until: end_of_turn}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: d, card: Dove, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {id: n, card: Dove, owner: p1, zone: hand}
      - {id: r, card: Rally, owner: p1, zone: hand}
      - {id: w, card: Whiten, owner: p1, zone: hand}
      - {id: e, card: Redden, owner: p1, zone: hand}
  actions: [play: {object: r}, play: {object: w, targets: [o]}, play: {object: e, targets: [d]}, play: {object: n}]
  expect: {objects: [{id: d, stats: {power: 2, toughness: 2}}, {id: o, stats: {power: 2, toughness: 2}}, {id: n, stats: {power: 1, toughness: 1}}]}

- name: "611.2c: an effect on the rules reaches creatures that come later"
  note: Prevention changes no characteristic, so its set is not fixed.
  game: mtg
  strict: true
  cards:
    - {name: Truce, cost: 0, types: instant, abilities: [{spell: [prevent_all: {by: creature}]}]}
    - {name: Stinger, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       abilities: [{when: enters, do: [damage: [opponent, 3]]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: t, card: Truce, owner: p1, zone: hand}
      - {id: s, card: Stinger, owner: p1, zone: hand}
  actions: [play: {object: t}, play: {object: s}]
  expect: {players: [{id: p2, resources: {life: 20}}]}

- name: "611.2e: a permanent enters with the type that the effect gives it"
  note: It is an enchantment as it enters.
  game: mtg
  strict: true
  cards:
    - {name: Shrine Keeper, cost: 0, types: artifact, abilities: [{when: {enters: enchantment}, do: [gain_life: 1]}]}
    - *ox
    - {name: Enshrine, cost: 0, types: instant,
       abilities: [{targets: {t: creature in graveyard}, spell: [move: {what: $t, to: battlefield, setup: [modify: {what: it, types: enchantment}]}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: k, card: Shrine Keeper, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: graveyard}
      - {id: e, card: Enshrine, owner: p1, zone: hand}
  actions: [play: {object: e, targets: [o]}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "611.3b: a static ability follows what objects are now"
  note: The ox gains the bonus as it turns white, and the dove loses it as it turns red.
  game: mtg
  strict: true
  cards:
    - &white-banner
      {name: White Banner, cost: 0, types: enchantment,
       abilities: [static: {to: white creature, add: {power: 1, toughness: 1}}]}
    - *dove
    - *ox
    - *whiten
    - *redden
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: White Banner, owner: p1, zone: battlefield}
      - {id: d, card: Dove, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {id: w, card: Whiten, owner: p1, zone: hand}
      - {id: e, card: Redden, owner: p1, zone: hand}
  actions: [play: {object: w, targets: [o]}, play: {object: e, targets: [d]}]
  expect: {objects: [{id: d, stats: {power: 1, toughness: 1}}, {id: o, stats: {power: 3, toughness: 3}}]}

- name: "611.3c: a creature enters with its bonus"
  note: It is never a 1/1 on the battlefield.
  game: mtg
  strict: true
  cards:
    - *white-banner
    - {name: Measurer, cost: 0, types: artifact, abilities: [{when: {enters: creature power_at_least(2)}, do: [gain_life: 1]}]}
    - *dove
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: White Banner, owner: p1, zone: battlefield}
      - {card: Measurer, owner: p1, zone: battlefield}
      - {id: d, card: Dove, owner: p1, zone: hand}
  actions: [play: {object: d}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "613.3: a characteristic-defining ability applies first in its layer"
  note: The pond is older, and still takes the types away.
  game: mtg
  strict: true
  cards:
    - {name: Frog Pond, cost: 0, types: enchantment,
       abilities: [static: {to: creature, lose_words: {subtypes: {of: creature_type}}, words: {subtypes: Frog}}]}
    - &elf-banner {name: Elf Banner, cost: 0, types: enchantment, abilities: [static: {to: Elf, add: {power: 2}}]}
    - {name: Mimic Cub, cost: 0, types: creature, stats: {power: 1, toughness: 1}, keywords: Changeling}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Frog Pond, owner: p1, zone: battlefield}
      - {card: Elf Banner, owner: p1, zone: battlefield}
      - {id: c, card: Mimic Cub, owner: p1, zone: battlefield}
  expect: {objects: [{id: c, stats: {power: 1, toughness: 1}}]}

- name: "613.4a: a defining ability works in every zone, and setting comes after it"
  note: 604.3. One is in the graveyard and the other has been made 0/1.
  game: mtg
  strict: true
  cards:
    - {name: Land Spirit, cost: 0, types: creature, stats: {power: 0, toughness: 0},
       abilities: [{static: {base: {power: count(your land), toughness: count(your land)}}, zones: anywhere}]}
    - &shrink
      {name: Shrink, cost: 0, types: instant,
       abilities: [{targets: {t: creature}, spell: [modify: {what: $t, set: {power: 0, toughness: 1}, until: end_of_turn}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
      - {id: a, card: Land Spirit, owner: p1, zone: graveyard}
      - {id: b, card: Land Spirit, owner: p1, zone: battlefield}
      - {id: s, card: Shrink, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [b]}]
  expect: {objects: [{id: a, stats: {power: 3, toughness: 3}}, {id: b, stats: {power: 0, toughness: 1}}]}

- name: "613.4d: switching comes after a later bonus"
  note: Unswitched it would be 6/4.
  game: mtg
  strict: true
  cards:
    - &crab {name: Crab, cost: 0, types: creature, stats: {power: 1, toughness: 3}}
    - &brace {name: Brace, cost: 0, types: instant, abilities: [{targets: {t: creature}, spell: [pump: [$t, 0, 1]]}]}
    - &flip
      {name: Flip, cost: 0, types: instant,
       abilities: [{targets: {t: creature}, spell: [modify: {what: $t, swap: [power, toughness], until: end_of_turn}]}]}
    - {name: Rage, cost: 0, types: instant, abilities: [{targets: {t: creature}, spell: [pump: [$t, 5, 0]]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: c, card: Crab, owner: p1, zone: battlefield}
      - {id: b, card: Brace, owner: p1, zone: hand}
      - {id: f, card: Flip, owner: p1, zone: hand}
      - {id: r, card: Rage, owner: p1, zone: hand}
  actions: [play: {object: b, targets: [c]}, play: {object: f, targets: [c]}, play: {object: r, targets: [c]}]
  expect: {objects: [{id: c, stats: {power: 4, toughness: 6}}]}

- name: "613.4d: a bonus ends before the switch does"
  note: It was 4/1 with the bonus.
  game: mtg
  strict: true
  cards:
    - *crab
    - {name: Charm, cost: 0, types: artifact, abilities: [static: {to: your creature, add: {toughness: 1}}]}
    - *flip
    - {name: Doom, cost: 0, types: instant, abilities: [{targets: {t: permanent}, spell: [destroy: $t]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: c, card: Crab, owner: p1, zone: battlefield}
      - {id: b, card: Charm, owner: p1, zone: battlefield}
      - {id: f, card: Flip, owner: p1, zone: hand}
      - {id: d, card: Doom, owner: p1, zone: hand}
  actions: [play: {object: f, targets: [c]}, play: {object: d, targets: [b]}]
  expect: {objects: [{id: c, stats: {power: 3, toughness: 1}}]}

- name: "613.4d: two switches cancel"
  note: Only the bonus is left.
  game: mtg
  strict: true
  cards:
    - *crab
    - *brace
    - *flip
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: c, card: Crab, owner: p1, zone: battlefield}
      - {id: b, card: Brace, owner: p1, zone: hand}
      - {id: f, card: Flip, owner: p1, zone: hand}
      - {id: g, card: Flip, owner: p1, zone: hand}
  actions: [play: {object: b, targets: [c]}, play: {object: f, targets: [c]}, play: {object: g, targets: [c]}]
  expect: {objects: [{id: c, stats: {power: 1, toughness: 4}}]}

- name: "613.5: a colour that comes and goes"
  note: It was 3/3 while it was white.
  game: mtg
  strict: true
  cards:
    - *white-banner
    - &imp {name: Imp, cost: 0, types: creature, stats: {power: 2, toughness: 2}, tags: {colors: B}}
    - *whiten
    - *redden
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: White Banner, owner: p1, zone: battlefield}
      - {id: i, card: Imp, owner: p1, zone: battlefield}
      - {id: w, card: Whiten, owner: p1, zone: hand}
      - {id: e, card: Redden, owner: p1, zone: hand}
  actions: [play: {object: w, targets: [i]}, play: {object: e, targets: [i]}]
  expect: {objects: [{id: i, stats: {power: 2, toughness: 2}}]}

- name: "613.5: setting comes before every bonus"
  note: 0/1, with +4/+4, +0/+2 and a counter.
  game: mtg
  strict: true
  cards:
    - *ox
    - {name: Swell, cost: 0, types: instant, abilities: [{targets: {t: creature}, spell: [pump: [$t, 4, 4]]}]}
    - &bulwark {name: Bulwark, cost: 0, types: enchantment, abilities: [static: {to: your creature, add: {toughness: 2}}]}
    - *shrink
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: o, card: Ox, owner: p1, zone: battlefield, counters: {+1/+1: 1}}
      - {id: s, card: Swell, owner: p1, zone: hand}
      - {id: b, card: Bulwark, owner: p1, zone: hand}
      - {id: k, card: Shrink, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [o]}, play: {object: b}, play: {object: k, targets: [o]}]
  expect: {objects: [{id: o, stats: {power: 5, toughness: 8}}]}

- name: "613.6: one effect in the colour and bonus layers"
  note: It is white in time for the older banner.
  game: mtg
  strict: true
  cards:
    - *white-banner
    - *ox
    - {name: Gleam, cost: 0, types: instant,
       abilities: [{targets: {t: creature}, spell: [modify: {what: $t, add: {power: 1, toughness: 1}, set_words: {colors: W}, until: end_of_turn}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: White Banner, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {id: g, card: Gleam, owner: p1, zone: hand}
  actions: [play: {object: g, targets: [o]}]
  expect: {objects: [{id: o, stats: {power: 4, toughness: 4}}]}

- name: "613.6: one effect in the control and ability layers"
  note: It is its new controller's in time for their bonus.
  game: mtg
  strict: true
  cards:
    - *bulwark
    - *ox
    - *steal
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Bulwark, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p2, zone: battlefield, tapped: true}
      - {id: s, card: Steal, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [o]}]
  expect: {objects: [{id: o, stats: {power: 2, toughness: 4}, controller: p1, tapped: false, has: [haste]}]}

- name: "613.6: an effect keeps the objects that it began with"
  note: The urn is no noncreature artifact by layer 7b.
  game: mtg
  strict: true
  cards:
    - &living-relics
      {name: Living Relics, cost: 0, types: enchantment,
       abilities: [static: {to: artifact non creature, types: creature, set: {power: mana_value(it), toughness: mana_value(it)}}]}
    - *urn
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Living Relics, owner: p1, zone: battlefield}
      - {id: u, card: Urn, owner: p1, zone: battlefield}
  expect: {objects: [{id: u, stats: {power: 3, toughness: 3}}]}

- name: "613.6: a granted ability sets power as of when it was granted"
  note: 613.7a. Ten creature cards, and +1/+1.
  game: mtg
  strict: true
  cards:
    - &bone-yard
      {name: Bone Yard, types: land,
       abilities: [{activate: [], do: [modify: {types: creature, abilities: [static: {set: {power: count(your creature in graveyard), toughness: count(your creature in graveyard)}}], until: end_of_turn}]}]}
    - *ox
    - &rouse
      {name: Rouse, cost: 0, types: instant,
       abilities: [{targets: {t: land}, spell: [modify: {what: $t, types: creature, set: {power: 3, toughness: 3}, until: end_of_turn}]}]}
    - &nudge {name: Nudge, cost: 0, types: instant, abilities: [{targets: {t: creature}, spell: [pump: [$t, 1, 1]]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: y, card: Bone Yard, owner: p1, zone: battlefield}
      - {card: Ox, owner: p1, zone: graveyard, copies: 10}
      - {id: r, card: Rouse, owner: p1, zone: hand}
      - {id: q, card: Rouse, owner: p1, zone: hand}
      - {id: n, card: Nudge, owner: p1, zone: hand}
  actions: [play: {object: r, targets: [y]}, play: {object: n, targets: [y]}, activate: {object: y}]
  expect: {objects: [{id: y, stats: {power: 11, toughness: 11}}]}

- name: "613.6: a later setting wins over the granted ability"
  note: 3/3 again, and +1/+1.
  game: mtg
  strict: true
  cards:
    - *bone-yard
    - *ox
    - *rouse
    - *nudge
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: y, card: Bone Yard, owner: p1, zone: battlefield}
      - {card: Ox, owner: p1, zone: graveyard, copies: 10}
      - {id: r, card: Rouse, owner: p1, zone: hand}
      - {id: q, card: Rouse, owner: p1, zone: hand}
      - {id: n, card: Nudge, owner: p1, zone: hand}
  actions: [play: {object: r, targets: [y]}, play: {object: n, targets: [y]}, activate: {object: y}, play: {object: q, targets: [y]}]
  expect: {objects: [{id: y, stats: {power: 4, toughness: 4}}]}

- name: "613.6: an effect goes on after its ability is lost"
  note: Meekness takes its own ability in layer 6, and as the newer still makes itself 1/1.
  game: mtg
  strict: true
  cards:
    - &waking
      {name: Waking, cost: "{4}", types: enchantment,
       abilities: [static: {to: other enchantment, types: creature, set: {power: mana_value(it), toughness: mana_value(it)}}]}
    - &meekness
      {name: Meekness, cost: "{4}", types: enchantment,
       abilities: [static: {to: creature, lose: all, set: {power: 1, toughness: 1}}]}
    - {name: Hawk, cost: 0, types: creature, stats: {power: 1, toughness: 1}, keywords: Flying}
    - *ox
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Waking, owner: p1, zone: battlefield}
      - {id: m, card: Meekness, owner: p1, zone: battlefield}
      - {id: h, card: Hawk, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
  expect: {objects: [{id: m, stats: {power: 1, toughness: 1}}, {id: o, stats: {power: 1, toughness: 1}}, {id: h, lacks: [flying]}]}

- name: "613.7: of two settings the newer wins"
  note: Waking is the newer here.
  game: mtg
  strict: true
  cards:
    - *meekness
    - *waking
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: m, card: Meekness, owner: p1, zone: battlefield}
      - {card: Waking, owner: p1, zone: battlefield}
  expect: {objects: [{id: m, stats: {power: 4, toughness: 4}}]}

- name: "613.7a: a granted ability stays newer than its holder's own"
  note: Attaching renews both, in the same order.
  game: mtg
  strict: true
  cards:
    - *ox
    - &maul
      {name: Maul, cost: 0, types: artifact, subtypes: Equipment,
       abilities: [static: {to: self.host, add: {power: 10, toughness: 10}, lose: Flying}, {activate: [], targets: {t: your creature}, do: [attach: $t]}]}
    - {name: Wing Rune, cost: 0, types: enchantment, subtypes: Aura, keywords: [Enchant: permanent],
       abilities: [static: {to: self.host, abilities: [static: {to: self.host, keywords: Flying}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {id: m, card: Maul, owner: p1, zone: battlefield}
      - {id: r, card: Wing Rune, owner: p1, zone: hand}
  actions: [play: {object: r, targets: [m]}, activate: {object: m, targets: [o]}]
  expect: {objects: [{id: o, stats: {power: 12, toughness: 12}, has: [flying]}]}

- name: "613.7e: attaching gives a new timestamp"
  note: The maul came first, and was attached last.
  game: mtg
  strict: true
  cards:
    - *ox
    - *maul
    - &updraft {name: Updraft, cost: 0, types: enchantment, abilities: [static: {to: creature, keywords: Flying}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {id: m, card: Maul, owner: p1, zone: battlefield}
      - {card: Updraft, owner: p1, zone: battlefield}
  actions: [activate: {object: m, targets: [o]}]
  expect: {objects: [{id: o, lacks: [flying]}]}

- name: "613.7f: turning face up gives a new timestamp"
  note: The anchor came first.
  game: mtg
  strict: true
  cards:
    - {name: Hidden Anchor, cost: 0, types: creature, stats: {power: 2, toughness: 2}, keywords: [Morph: [pay: 0]],
       abilities: [static: {to: creature, lose: Flying}]}
    - *ox
    - *updraft
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: a, card: Hidden Anchor, owner: p1, zone: battlefield, faceDown: true}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {card: Updraft, owner: p1, zone: battlefield}
  actions: [act: {name: turn_face_up, object: a}]
  expect: {objects: [{id: o, lacks: [flying]}]}

- name: "613.8a: an effect waits for one that would end it"
  note: The marshal is older, and grants nothing once it is muzzled.
  game: mtg
  strict: true
  cards:
    - {name: Marshal, cost: 0, types: creature, stats: {power: 2, toughness: 2},
       abilities: [static: {to: other creature, keywords: Vigilance}]}
    - *ox
    - {name: Muzzle, cost: 0, types: enchantment, subtypes: Aura, keywords: [Enchant: creature],
       abilities: [static: {to: self.host, lose: all}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: m, card: Marshal, owner: p1, zone: battlefield}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {id: z, card: Muzzle, owner: p1, zone: hand}
  actions: [play: {object: z, targets: [m]}]
  expect: {objects: [{id: o, lacks: [vigilance]}]}

- name: "613.8a: an effect waits for one that changes what it reaches"
  note: Lands become artifacts first, and then 0/0 creatures, which die.
  game: mtg
  strict: true
  cards:
    - *living-relics
    - {name: Alloy, cost: 0, types: enchantment, abilities: [static: {to: permanent, types: artifact}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Living Relics, owner: p1, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
      - {id: a, card: Alloy, owner: p1, zone: hand}
  actions: [play: {object: a}]
  expect: {objects: [{id: f, zone: graveyard}]}

- name: "305.7: a land that is made a Mountain loses its own ability and taps for red"
  note: 613.8a. The mire is older, and its effect never applies.
  game: mtg
  strict: true
  cards:
    - &mire {name: Mire, types: land, abilities: [static: {to: land, words: {subtypes: Swamp}}]}
    - &red-moon
      {name: Red Moon, cost: 0, types: enchantment,
       abilities: [static: {to: land non basic, layer: types, lose: all, lose_words: {subtypes: [of: basic_land_type, of: land_type]}, words: {subtypes: Mountain}}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: m, card: Mire, owner: p1, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
      - {card: Red Moon, owner: p1, zone: battlefield}
  actions: [activate: {object: m}, activate: {object: f, ability: 1}]
  expect: {status: REJECTED, rejectedAction: 1, players: [{id: p1, resources: {R: 1}}]}

- name: "305.7: a land that gains a type keeps its ability and gains another"
  note: The forest taps for black.
  game: mtg
  strict: true
  cards:
    - *mire
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: m, card: Mire, owner: p1, zone: battlefield}
      - {id: f, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: f, ability: 1}]
  expect: {players: [{id: p1, resources: {B: 1}}]}

- name: "305.7: an ability that another effect grants is kept"
  note: Layer 6 comes after the type is set.
  game: mtg
  strict: true
  cards:
    - {name: Hallow, cost: 0, types: enchantment, abilities: [static: {to: land, keywords: Indestructible}]}
    - *mire
    - *red-moon
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Hallow, owner: p1, zone: battlefield}
      - {id: m, card: Mire, owner: p1, zone: battlefield}
      - {card: Red Moon, owner: p1, zone: battlefield}
  expect: {objects: [{id: m, has: [indestructible]}]}

- name: "613.8b: a loop of dependencies goes by timestamp"
  note: Both are Orcs, and then both are Elves.
  game: mtg
  strict: true
  cards:
    - {name: Elves to Orcs, cost: 0, types: enchantment, abilities: [static: {to: Elf, set_words: {subtypes: Orc}}]}
    - {name: Orcs to Elves, cost: 0, types: enchantment, abilities: [static: {to: Orc, set_words: {subtypes: Elf}}]}
    - *elf-banner
    - {name: Scout, cost: 0, types: creature, subtypes: Elf, stats: {power: 1, toughness: 1}}
    - {name: Brute, cost: 0, types: creature, subtypes: Orc, stats: {power: 1, toughness: 1}}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Elves to Orcs, owner: p1, zone: battlefield}
      - {card: Orcs to Elves, owner: p1, zone: battlefield}
      - {card: Elf Banner, owner: p1, zone: battlefield}
      - {id: s, card: Scout, owner: p1, zone: battlefield}
      - {id: b, card: Brute, owner: p1, zone: battlefield}
  expect: {objects: [{id: s, stats: {power: 3, toughness: 1}}, {id: b, stats: {power: 3, toughness: 1}}]}

- name: "613.8a: control of what gives control"
  note: The older leash waits, and then is p1's.
  game: mtg
  strict: true
  cards:
    - *ox
    - {name: Leash, cost: 0, types: enchantment, subtypes: Aura, keywords: [Enchant: permanent],
       abilities: [static: {to: self.host, controller: you}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: o, card: Ox, owner: p2, zone: battlefield}
      - {id: l, card: Leash, owner: p2, zone: battlefield, attachedTo: o}
      - {id: m, card: Leash, owner: p1, zone: hand}
  actions: [play: {object: m, targets: [l]}]
  expect: {objects: [{id: o, controller: p1}]}

- name: "613.9: of gaining and losing, the later wins"
  note: Neither depends on the other.
  game: mtg
  strict: true
  cards:
    - *ox
    - {name: Wings, cost: 0, types: enchantment, subtypes: Aura, keywords: [Enchant: creature],
       abilities: [static: {to: self.host, keywords: Flying}]}
    - {name: Weights, cost: 0, types: enchantment, subtypes: Aura, keywords: [Enchant: creature],
       abilities: [static: {to: self.host, lose: Flying}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: a, card: Ox, owner: p1, zone: battlefield}
      - {id: b, card: Ox, owner: p1, zone: battlefield}
      - {id: w, card: Wings, owner: p1, zone: hand}
      - {id: x, card: Weights, owner: p1, zone: hand}
      - {id: y, card: Weights, owner: p1, zone: hand}
      - {id: z, card: Wings, owner: p1, zone: hand}
  actions:
    - play: {object: w, targets: [a]}
    - play: {object: x, targets: [a]}
    - play: {object: y, targets: [b]}
    - play: {object: z, targets: [b]}
  expect: {objects: [{id: a, lacks: [flying]}, {id: b, has: [flying]}]}

- name: "613.9: a colour from one effect gets the bonus of another"
  note: Layer 5 comes before layer 7.
  game: mtg
  strict: true
  cards:
    - *white-banner
    - *imp
    - {name: Pallor, cost: 0, types: enchantment, subtypes: Aura, keywords: [Enchant: creature],
       abilities: [static: {to: self.host, set_words: {colors: W}}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: White Banner, owner: p1, zone: battlefield}
      - {id: i, card: Imp, owner: p1, zone: battlefield}
      - {id: p, card: Pallor, owner: p1, zone: hand}
  actions: [play: {object: p, targets: [i]}]
  expect: {objects: [{id: i, stats: {power: 3, toughness: 3}}]}

- name: "114.4: an emblem works in every layer"
  note: It changes types, abilities and stats.
  game: mtg
  strict: true
  cards:
    - {name: Decree, cost: 0, types: instant,
       abilities: [{spell: [delay: {static: {to: your land, types: creature, keywords: Flying, set: {power: 2, toughness: 2}}, until: game}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: f, card: Forest, owner: p1, zone: battlefield}
      - {id: d, card: Decree, owner: p1, zone: hand}
  actions: [play: {object: d}]
  expect: {objects: [{id: f, stats: {power: 2, toughness: 2}, has: [flying]}]}

- name: "604.2: a static ability works from the zone that it names"
  note: 113.6b. It works in the graveyard.
  game: mtg
  strict: true
  cards:
    - &ghost-of-haste
      {name: Ghost of Haste, cost: 0, types: creature, stats: {power: 1, toughness: 1},
       abilities: [{static: {to: your creature, keywords: Haste}, zones: graveyard}]}
    - *ox
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Ghost of Haste, owner: p1, zone: graveyard}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
  expect: {objects: [{id: o, has: [haste]}]}

- name: "613.8a: cards in graveyards lose the abilities that work there"
  note: The ghost is older, and waits.
  game: mtg
  strict: true
  cards:
    - *ghost-of-haste
    - *ox
    - {name: Hush, cost: 0, types: enchantment, abilities: [static: {to: card in graveyard, lose: all}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Ghost of Haste, owner: p1, zone: graveyard}
      - {id: o, card: Ox, owner: p1, zone: battlefield}
      - {card: Hush, owner: p2, zone: battlefield}
  expect: {objects: [{id: o, lacks: [haste]}]}

- name: "611.3a: a static ability reaches spells on the stack"
  note: The spell has lifelink as it deals damage.
  game: mtg
  strict: true
  cards:
    - {name: Leeching, cost: 0, types: enchantment, abilities: [static: {to: your instant in stack, keywords: Lifelink}]}
    - {name: Zap, cost: 0, types: instant, abilities: [{targets: {t: any_target}, spell: [damage: [$t, 2]]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Leeching, owner: p1, zone: battlefield}
      - {id: z, card: Zap, owner: p1, zone: hand}
  actions: [play: {object: z, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "701.12b: an exchange of control"
  note: Each gets the other.
  game: mtg
  strict: true
  cards:
    - *ox
    - *crab
    - &trade
      {name: Trade, cost: 0, types: instant,
       abilities: [{targets: {a: your creature, b: enemy creature}, spell: [exchange_control: [$a, $b]]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: a, card: Ox, owner: p1, zone: battlefield}
      - {id: b, card: Crab, owner: p2, zone: battlefield}
      - {id: t, card: Trade, owner: p1, zone: hand}
  actions: [play: {object: t, targets: [a, b]}]
  expect: {objects: [{id: a, controller: p2}, {id: b, controller: p1}]}

- name: "701.12a: half an exchange does not happen"
  note: One of the two has gone.
  game: mtg
  strict: true
  cards:
    - *ox
    - *crab
    - *trade
    - {name: Recall, cost: 0, types: instant, abilities: [{targets: {t: permanent}, spell: [return_to_hand: $t]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: a, card: Ox, owner: p1, zone: battlefield}
      - {id: b, card: Crab, owner: p2, zone: battlefield}
      - {id: t, card: Trade, owner: p1, zone: hand}
      - {id: r, card: Recall, owner: p2, zone: hand}
  actions: [play: {object: t, targets: [a, b], hold: true}, play: {object: r, targets: [b]}]
  expect: {objects: [{id: a, controller: p1}]}

- name: Each hone counter on an Equipment gives its bearer 1 power
  game: mtg
  strict: true
  cards:
    - {name: Plain Blade, types: artifact, subtypes: Equipment}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Plain Blade, owner: p1, zone: battlefield, attachedTo: bear, counters: {hone: 2}}
  actions:
    - advance: {phase: main2}
  expect: {objects: [{id: bear, stats: {power: 4, toughness: 2}}]}
