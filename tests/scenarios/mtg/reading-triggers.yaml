# When triggers fire, how often, and what they remember. The expected results are model-labelled.

- name: "Two gains of life at once include the first of the turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you gain life for the first time each turn, each opponent loses 5 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Lifelink"}
    - {name: Trial Bear2, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Lifelink"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: bear2, owner: p1, zone: battlefield, card: Trial Bear2}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {attack: {attacker: bear2, target: p2}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 11}}]}

- name: "Enough damage to a player counts beside damage to a blocker"
  game: mtg
  strict: true
  cards:
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', text: "Trample\nWhenever this creature deals 4 or more damage to an opponent, you gain 1 life."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: dinosaur, owner: p1, zone: battlefield, card: Trial Dinosaur}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: dinosaur, target: p2}}, {block: {blocker: their_bear, attacker: dinosaur}}, {advance: {step: main2}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "Enough damage to each of two players triggers twice"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a source you control deals 5 or more damage to a player, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 5 damage to each opponent."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "A trigger of being cast is not a spell that targets"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature becomes the target of a spell, you gain 1 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "When you cast this spell, tap target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
  actions: [{play: {object: giant}}]
  expect: {objects: [{id: bear, tapped: true}], players: [{id: p1, resources: {life: 20}}]}

- name: "You have attacked even if the attacker is no longer a creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Artifact, types: [artifact], cost: '{0}', text: "{0}: This artifact becomes a 2/2 Bear artifact creature until end of combat."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "If you attacked this turn, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: artifact, owner: p1, zone: battlefield, card: Trial Artifact}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: artifact, ability: 0}}, {advance: {step: beginCombat}}, {attack: {attacker: artifact, target: p2}}, {advance: {step: main2}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "Only the first of the cards that replace the turn's draw is spared"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an opponent draws a card except the first one they draw in each of their draw steps, you gain 1 life."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If you would draw a card, draw two cards instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{endTurn: {times: 2}}]
  expect: {players: [{id: p2, resources: {life: 21}}]}

- name: "Counters of two kinds that are put at once trigger once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever one or more counters are put on this creature, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Proliferate."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, counters: {+1/+1: 1, charge: 1}, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, objects: [bear]}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "508.5: The defending player is the one whom the blocked creature attacks"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever a creature you control becomes blocked, defending player loses 5 life."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p3}}, {attack: {attacker: giant, target: p2}}, {block: {blocker: their_bear, attacker: giant}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 15}}, {id: p3, resources: {life: 18}}]}

- name: "Each added combat has its own beginning"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever you gain life, there's an additional combat phase after this phase. At the beginning of that combat, untap all creatures you control."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {play: {object: spell2}}, {advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: endCombat}}, {advance: {step: beginCombat}}]
  expect: {objects: [{id: bear, tapped: false}]}

- name: "Counters from damage that is dealt at once trigger once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', text: "Whenever one or more -1/-1 counters are put on this creature, you gain 1 life."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Wither"}
    - {name: Trial Their Bear2, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Wither"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: dinosaur, owner: p1, zone: battlefield, card: Trial Dinosaur}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: their_bear2, owner: p2, zone: battlefield, card: Trial Their Bear2}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: dinosaur, target: p2}}, {block: {blocker: their_bear, attacker: dinosaur}}, {block: {blocker: their_bear2, attacker: dinosaur}}, {advance: {step: main2}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "Loyalty that two attackers remove at once triggers once, for all of it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Planeswalker, types: [planeswalker], cost: '{0}', stats: {loyalty: 5}, text: "Whenever one or more loyalty counters are removed from this planeswalker, each opponent loses that much life and you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Bear2, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_planeswalker, owner: p2, zone: battlefield, card: Trial Their Planeswalker}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: bear2, owner: p1, zone: battlefield, card: Trial Bear2}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: their_planeswalker}}, {attack: {attacker: bear2, target: their_planeswalker}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 21}}, {id: p1, resources: {life: 16}}]}

- name: "Life that is lost and gained for each card changes once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an opponent gains life, you gain 5 life."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Bear2, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Exile target player's graveyard. For each card exiled this way, that player loses 1 life and you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {id: their_bear, owner: p2, zone: graveyard, card: Trial Their Bear}
      - {id: their_bear2, owner: p2, zone: graveyard, card: Trial Their Bear2}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [p2]}}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 23}}]}

- name: "Counters that are put for each card are put once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Giant2, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "For each creature card in your graveyard, put a +1/+1 counter on each creature you control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
      - {id: giant2, owner: p1, zone: graveyard, card: Trial Giant2}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, stats: {power: 5, toughness: 5}}]}

- name: "An opponent who lost life and then the game has still lost life this turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "If an opponent lost life this turn, you gain 1 life.\nYou gain 2 life for each opponent who lost life this turn."}
  state:
    players: [{id: p1, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20}}, {id: p2, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20, life: 1}}, {id: p3}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [p2]}}, {play: {object: spell2}}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "What is done only once each turn no longer triggers when it has been done"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you gain life, you may tap target creature an opponent controls. Do this only once each turn."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature becomes the target of a spell or ability, you gain 1 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {play: {object: spell2}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p2, resources: {life: 21}}]}

- name: "A creature is not one of those that it must attack with"
  game: mtg
  strict: true
  cards:
    - {name: Trial Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature and at least two Zombies attack, you gain 1 life."}
    - {name: Trial Zombie2, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: zombie, owner: p1, zone: battlefield, card: Trial Zombie}
      - {id: zombie2, owner: p1, zone: battlefield, card: Trial Zombie2}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: zombie, target: p2}}, {attack: {attacker: zombie2, target: p2}}, {advance: {step: main2}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "An opponent who has left the game still lost life last turn"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "At the beginning of each upkeep, if an opponent lost life last turn, you gain 1 life."}
  state:
    players: [{id: p1, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20}}, {id: p2, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20, life: 1}}, {id: p3}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
      - {card: Forest, owner: p3, zone: library, copies: 5}
  actions: [{play: {object: spell, targets: [p2]}}, {endTurn: {times: 1}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}
