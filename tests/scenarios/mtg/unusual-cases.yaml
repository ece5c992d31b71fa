# Keywords and effects under a ban, in another zone, or with something gone. The expected results are model-labelled.

- name: "603.12: A counter that could not be put sets nothing off"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Put a +1/+1 counter on this creature. When you do, you gain 3 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}], players: [{id: p1, resources: {life: 20}}]}

- name: "118.3: Nobody may choose to put a counter that cannot be put"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: You may put a +1/+1 counter on this creature. If you do, you gain 3 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}], players: [{id: p1, resources: {life: 20}}]}

- name: "118.3: Nobody may choose to put a counter on what has gone"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: You may put a +1/+1 counter on this creature. If you do, you gain 3 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: bear, ability: 0, hold: true}}, {play: {object: spell, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "118.3: A cost of putting a counter cannot be paid under a ban"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Put a -1/-1 counter on this creature: You gain 3 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "702.123a: Fabricate makes Servos where no counter can be put"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Fabricate 2"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: bear}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 2, stats: {power: 1, toughness: 1}}]}

- name: "702.136a: Riot gives haste where no counter can be put"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Riot"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: bear}}]
  expect: {objects: [{id: bear, has: [Haste]}]}

- name: "602.5b: What is used once each turn from a graveyard can be used on the next turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: You gain 1 life. Activate only if this card is in your graveyard and only once each turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{activate: {object: bear, ability: 0}}, {endTurn: {times: 1}}, {activate: {object: bear, ability: 0}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "400.4a: An instant that was face down stays in exile when its keeper leaves"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Manifest the top card of your library."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "When this artifact enters, exile all creatures until this artifact leaves the battlefield."}
    - {name: Trial Spell3, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: library, card: Trial Spell2}
      - {id: artifact, owner: p1, zone: hand, card: Trial Artifact}
      - {id: spell3, owner: p1, zone: hand, card: Trial Spell3}
  actions: [{play: {object: spell}}, {play: {object: artifact}}, {play: {object: spell3, targets: [artifact]}}]
  expect: {objects: [{id: spell2, zone: exile}]}

- name: "702.189a: Firebending does not take away mana that is kept"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Firebending 1"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "You don't lose unspent green mana as steps and phases end."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Add {G}{G}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {play: {object: spell}}, {advance: {step: endCombat}}]
  expect: {players: [{id: p1, resources: {G: 2}}, {id: p1, resources: {R: 1}}]}

- name: "508.4a: A ninja whose planeswalker has gone is not attacking"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "Ninjutsu {0}"}
    - {name: Trial Their Planeswalker, types: [planeswalker], cost: '{0}', stats: {loyalty: 5}}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy all attacking creatures."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
      - {id: their_planeswalker, owner: p2, zone: battlefield, card: Trial Their Planeswalker}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: their_planeswalker}}, {advance: {step: declareBlockers}}, {activate: {object: giant, ability: 0, hold: true}}, {play: {object: spell, targets: [their_planeswalker]}}, {play: {object: spell2}}]
  expect: {objects: [{id: giant, zone: battlefield}]}

- name: "303.4i: An Aura that cannot enchant something stays where it is"
  game: mtg
  strict: true
  cards:
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant land"}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Return target Aura card from your graveyard to the battlefield attached to this creature."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an enchantment you control enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: aura, owner: p1, zone: graveyard, card: Trial Aura}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0, targets: [aura]}}]
  expect: {objects: [{id: aura, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}

- name: "702.35a: X is chosen for a madness cost"
  game: mtg
  strict: true
  cards:
    - {name: Trial Sorcery, types: [sorcery], cost: '{0}', text: "You gain X life.\nMadness {X}"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Discard a card."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Add {G}{G}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: sorcery, owner: p1, zone: hand, card: Trial Sorcery}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell2}}, {play: {object: spell}}]
  choices: [{player: p1, accept: true}, {player: p1, number: 2}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "702.40a: Storm copies a spell that has been countered"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life.\nStorm"}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Counter target spell."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{play: {object: spell}}, {play: {object: spell2, hold: true}}, {play: {object: their_spell, targets: [spell2]}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "701.23f: A search that is forbidden sets nothing off"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Players can't search libraries."}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an opponent searches their library, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library for a card, put that card into your hand, then shuffle."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p2, resources: {life: 20}}]}

- name: "702.110b: What cannot be sacrificed is not exploited"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Exploit\nWhen this creature exploits a creature, you gain 3 life.\nThis creature can't be sacrificed."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
  actions: [{play: {object: bear}}]
  expect: {objects: [{id: bear, zone: battlefield}], players: [{id: p1, resources: {life: 20}}]}

- name: "702.82a: What cannot be sacrificed is not devoured"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Devour 2"}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "This creature can't be sacrificed."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
  actions: [{play: {object: bear}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}, {id: giant, zone: battlefield}]}

- name: "701.3b: Attaching to the same thing again does nothing"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes attached to a creature, you gain 1 life.\nEquip {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
  actions: [{activate: {object: equipment, ability: 0, targets: [bear]}}, {activate: {object: equipment, ability: 0, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "702.74a: An evoked creature is sacrificed by whoever controls it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Evoke {0}"}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you sacrifice a creature, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
  actions: [{act: {name: play_alternative, object: bear, hold: true}}, {resolve: {}}, {play: {object: their_spell, targets: [bear]}}]
  expect: {objects: [{id: bear, zone: graveyard}], players: [{id: p2, resources: {life: 21}}]}

- name: "702.100b: A creature that gets no counter has not evolved"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Evolve\nWhenever this creature evolves, you gain 1 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: giant}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "701.68b: Nobody blights where no counter can be put"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: You may blight 1. If you do, you gain 3 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on artifacts, creatures, enchantments, or lands."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "701.3b: Equipment stays where it is if what it would go to is no creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "{0}: Attach this Equipment to target permanent.\nEquipped creature gets +1/+1."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: forest, owner: p1, zone: battlefield, card: Trial Forest}
  actions: [{activate: {object: equipment, ability: 0, targets: [forest]}}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}]}

- name: "614.1a: A cost of putting a counter is paid though a replacement makes it none"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Put a -1/-1 counter on this creature: You gain 3 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more -1/-1 counters would be put on a creature you control, that many -1/-1 counters minus one are put on it instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}], players: [{id: p1, resources: {life: 23}}]}

- name: "702.189a: Mana from firebending is lost when combat ends, and what is kept is not"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Firebending 1"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "You don't lose unspent green mana as steps and phases end."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Add {G}{G}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {play: {object: spell}}, {advance: {step: main2}}]
  expect: {players: [{id: p1, resources: {G: 2}}, {id: p1, resources: {R: 0}}]}

- name: "702.6e: Equipment that equips planeswalkers goes to one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Planeswalker, types: [planeswalker], cost: '{0}', stats: {loyalty: 5}}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Equipped permanent isn't a planeswalker and is a creature in addition to its other types.\nEquipped creature gets +2/+2.\nEquip planeswalker {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: planeswalker, owner: p1, zone: battlefield, card: Trial Planeswalker}
      - {id: equipment, owner: p1, zone: battlefield, card: Trial Equipment}
  actions: [{activate: {object: equipment, ability: 0, targets: [planeswalker]}}]
  expect: {objects: [{id: planeswalker, stats: {power: 2, toughness: 2}}]}

- name: "303.4d: An Aura that enters is not attached to itself"
  game: mtg
  strict: true
  cards:
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant enchantment"}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target enchantment card from your graveyard to the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: aura, owner: p1, zone: graveyard, card: Trial Aura}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [aura]}}]
  expect: {objects: [{id: aura, zone: battlefield}]}

- name: "700.13: An ability with two targets is one crime"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Tap two target creatures."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you commit a crime, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: their_zombie, owner: p2, zone: battlefield, card: Trial Their Zombie}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0, targets: [their_giant, their_zombie]}}, {activate: {object: bear, ability: 0, targets: [their_giant, their_zombie]}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "107.1b: A spell costs no more for a negative reduction"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature gets -5/-0 until end of turn."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "This spell costs {X} less to cast, where X is the total power of creatures you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: giant}}]
  expect: {objects: [{id: giant, zone: battlefield}]}

- name: "508.5: Whom a creature attacked in an earlier turn is not the defending player"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Defending player loses 3 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
      - {card: Forest, owner: p3, zone: library, copies: 5}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {endTurn: {times: 3}}, {advance: {step: beginCombat}}, {attack: {attacker: giant, target: p3}}, {activate: {object: bear, ability: 0}}]
  expect: {players: [{id: p2, resources: {life: 18}}, {id: p3, resources: {life: 17}}]}

- name: "702.16: Protection from an exiled card's types is from anything of those types"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "When this creature enters, exile target card from a graveyard.\nThis creature has protection from each of the exiled card's card types."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}'}
    - {name: Trial Their Spell2, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: their_spell, owner: p2, zone: graveyard, card: Trial Their Spell}
      - {id: their_spell2, owner: p2, zone: hand, card: Trial Their Spell2}
  actions: [{play: {object: bear}}, {play: {object: their_spell2, targets: [bear]}}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "400.3: Another player's graveyard is not your graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you cast a spell, you gain 1 life.\nSpells you cast from your graveyard cost {1} more to cast."}
    - {name: Trial Their Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may cast target creature card from an opponent's graveyard this turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_zombie, owner: p2, zone: graveyard, card: Trial Their Zombie}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [their_zombie]}}, {play: {object: their_zombie}}]
  expect: {objects: [{id: their_zombie, zone: battlefield}], players: [{id: p1, resources: {life: 22}}]}

- name: "400.3: Another player's hand is not your hand"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you play a land or cast a spell from anywhere other than your hand, each opponent loses 1 life."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Look at target opponent's hand. You may cast a spell from among those cards without paying its mana cost."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [p2]}}]
  choices: [{player: p1, objects: [their_spell]}, {player: p1, accept: true}]
  expect: {players: [{id: p2, resources: {life: 19}}, {id: p1, resources: {life: 21}}]}

- name: "500.10: An added upkeep is not the next turn's"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature deals combat damage to a player, you get that many additional upkeep steps after this phase."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life at the beginning of the next turn's upkeep."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {play: {object: spell}}, {advance: {step: main2}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "500.10: The next turn's upkeep comes after an added one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature deals combat damage to a player, you get that many additional upkeep steps after this phase."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life at the beginning of the next turn's upkeep."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {play: {object: spell}}, {endTurn: {times: 1}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}
