# What has happened is judged as it was then, and what is hidden is not judged. The expected results are model-labelled.

- name: "800.4i: The spells of a player who has left were still cast last turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Draw a card."}
    - {name: Trial Their Spell2, types: [instant], cost: '{0}', text: "Draw a card."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of each upkeep, if a player cast two or more spells last turn, you gain 5 life."}
  state:
    players: [{id: p1, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20, life: 20}}, {id: p2, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20, life: 3}}, {id: p3}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
      - {id: their_spell2, owner: p2, zone: hand, card: Trial Their Spell2}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
      - {card: Forest, owner: p3, zone: library, copies: 5}
  actions: [{play: {object: their_spell}}, {play: {object: their_spell2}}, {play: {object: spell, targets: [p2]}}, {endTurn: {times: 1}}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: "What attacked was a creature, whatever it is now"
  game: mtg
  strict: true
  cards:
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "{0}: This artifact becomes a 2/2 artifact creature until end of combat."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "If you attacked with two or more creatures this turn, you gain 2 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: artifact, ability: 0}}, {advance: {step: beginCombat}}, {attack: {attacker: artifact, target: p2}}, {attack: {attacker: giant, target: p2}}, {advance: {step: main2}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "A source that you controlled as it dealt damage may be another's by now"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a creature dealt damage this turn by a source you controlled would die, exile it instead."}
    - {name: Trial Human, types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}, cost: '{0}', text: "{0}: This creature deals 1 damage to any target."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: human, owner: p1, zone: battlefield, card: Trial Human}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{activate: {object: human, ability: 0, targets: [their_giant]}}, {play: {object: their_spell, targets: [human]}}, {play: {object: spell, targets: [their_giant]}}]
  expect: {objects: [{id: their_giant, zone: exile}]}

- name: "An attacker that is stolen in response is still one of them"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever one or more creatures you control attack, they gain indestructible until end of turn."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p2}}, {advance: {step: declareAttackers, hold: true}}, {play: {object: their_spell, targets: [giant]}}]
  expect: {objects: [{id: giant, has: [Indestructible]}]}

- name: "An attacker that changes type in response still counts"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you attack with one or more Giants, you gain that much life."}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Target creature becomes a Frog until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p2}}, {advance: {step: declareAttackers, hold: true}}, {play: {object: their_spell, targets: [giant]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "802.2a: Each unblocked attacker has its own defending player"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature you control attacks and isn't blocked, defending player loses 1 life."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p3}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 17}}, {id: p3, resources: {life: 16}}]}

- name: "802.2a: Each attacker counts the lands of its own defending player"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Land, types: [land]}
    - {name: Trial Their Land2, types: [land]}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each attacking creature gets +1/+0 until end of turn for each nonbasic land defending player controls."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_land, owner: p2, zone: battlefield, card: Trial Their Land}
      - {id: their_land2, owner: p2, zone: battlefield, card: Trial Their Land2}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p3}}, {advance: {step: declareAttackers, hold: true}}, {play: {object: spell}}]
  expect: {objects: [{id: bear, stats: {power: 4, toughness: 2}}, {id: giant, stats: {power: 3, toughness: 3}}]}

- name: "Life that could not be lost is not gained"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target opponent loses 3 life. You gain that much life."}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Your life total can't change."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
  actions: [{play: {object: spell, targets: [p2]}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "A creature that only loses a stun counter is not untapped this way"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Untap all creatures you control. You gain 1 life for each creature untapped this way."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, tapped: true, counters: {stun: 1}, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "Counters that are moved from several creatures are put at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Move all +1/+1 counters from all creatures onto this creature."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, counters: {+1/+1: 2}, card: Trial Giant}
      - {id: dinosaur, owner: p1, zone: battlefield, counters: {+1/+1: 1}, card: Trial Dinosaur}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, counters: {+1/+1: 4}}, {id: giant, stats: {power: 3, toughness: 3}}]}

- name: "The card of a creature that died lacks the types that it had gained"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever equipped creature dies, return that card to the battlefield under your control if it's a Knight card."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature becomes a Knight until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: equipment, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Equipment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: spell2, targets: [bear]}}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "406.3a: A card that is exiled face down is no land card"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Their Forest2, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put all land cards target opponent owns from exile onto the battlefield under your control."}
  state:
    players: [{id: p1, resources: {C: 3}}, {id: p2}]
    objects:
      - {id: their_forest, owner: p2, zone: exile, faceDown: true, card: Trial Their Forest}
      - {id: their_forest2, owner: p2, zone: exile, card: Trial Their Forest2}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [p2]}}]
  expect: {objects: [{id: their_forest, zone: exile}, {id: their_forest2, zone: battlefield}]}

- name: "406.3a: A card that is exiled face down has no mana value"
  game: mtg
  strict: true
  cards:
    - {name: Trial Planeswalker, types: [planeswalker], cost: '{3}', stats: {loyalty: 5}}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain X life, where X is the total mana value of cards you own in exile."}
  state:
    players: [{id: p1, resources: {C: 3}}, {id: p2}]
    objects:
      - {id: planeswalker, owner: p1, zone: exile, faceDown: true, card: Trial Planeswalker}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "107.1b: A negative power leaves room under a total"
  game: mtg
  strict: true
  cards:
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Human, types: [creature], subtypes: [Human], stats: {power: 1, toughness: 1}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature gets -4/-0 until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Choose any number of creatures you control with total power 4 or less, then sacrifice all other creatures you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: dinosaur, owner: p1, zone: battlefield, card: Trial Dinosaur}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: human, owner: p1, zone: battlefield, card: Trial Human}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: spell2}}]
  choices: [{player: p1, objects: [dinosaur, bear]}]
  expect: {objects: [{id: dinosaur, zone: battlefield}, {id: bear, zone: battlefield}, {id: human, zone: graveyard}]}

- name: "The Auras of a creature that died are counted, but not one that left earlier"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature"}
    - {name: Trial Aura2, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature dies, you gain 1 life for each Aura you controlled that was attached to it."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
      - {id: aura2, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura2}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [aura]}}, {play: {object: spell2, targets: [bear]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "603.10a: A creature that is destroyed along with its Aura was enchanted"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an enchanted creature dies, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target enchantment and target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [aura, bear]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}
