# What a shield covers and when it is used up, and what replacements count. The expected results are model-labelled.

- name: "400.7c: A chosen spell is still the source once it is a permanent"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: Prevent all damage a source of your choice would deal to you this turn."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "When this creature enters, it deals 4 damage to each player."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
  actions: [{play: {object: giant, hold: true}}, {activate: {object: enchantment, ability: 0}}]
  choices: [{player: p1, objects: [giant]}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 16}}]}

- name: "400.7c: A targeted spell's damage is prevented once it is a permanent"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Prevent all damage target spell would deal this turn."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}', text: "When this creature enters, it deals 4 damage to each player."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: giant, owner: p1, zone: hand, card: Trial Giant}
  actions: [{play: {object: giant, hold: true}}, {play: {object: spell, targets: [giant]}}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 20}}]}

- name: "609.7b: A shield that prevents nothing is not used up"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: The next time a source of your choice would deal damage to you this turn, prevent that damage."}
    - {name: Trial Their Bird, types: [creature], subtypes: [Bird], stats: {power: 1, toughness: 1}, cost: '{0}', text: "{0}: This creature deals 1 damage to each player. The damage can't be prevented.\n{0}: This creature deals 2 damage to each player."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_bird, owner: p2, zone: battlefield, card: Trial Their Bird}
  actions: [{activate: {object: enchantment, ability: 0}}, {activate: {object: their_bird, ability: 0}}, {activate: {object: their_bird, ability: 1}}, {activate: {object: their_bird, ability: 1}}]
  choices: [{player: p1, objects: [their_bird]}]
  expect: {players: [{id: p1, resources: {life: 17}}, {id: p2, resources: {life: 15}}]}

- name: "609.7b: Nor is a shield against any of a kind"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: The next time a creature would deal damage to you this turn, prevent that damage."}
    - {name: Trial Their Bird, types: [creature], subtypes: [Bird], stats: {power: 1, toughness: 1}, cost: '{0}', text: "{0}: This creature deals 1 damage to each player. The damage can't be prevented.\n{0}: This creature deals 2 damage to each player."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_bird, owner: p2, zone: battlefield, card: Trial Their Bird}
  actions: [{activate: {object: enchantment, ability: 0}}, {activate: {object: their_bird, ability: 0}}, {activate: {object: their_bird, ability: 1}}, {activate: {object: their_bird, ability: 1}}]
  expect: {players: [{id: p1, resources: {life: 17}}, {id: p2, resources: {life: 15}}]}

- name: "Redirected points are dealt as one"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a source deals damage to you, you gain 10 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "The next 4 damage that would be dealt to target creature this turn is dealt to you instead."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: spell2, targets: [bear]}}]
  expect: {objects: [{id: bear, damage: 0}], players: [{id: p1, resources: {life: 27}}]}

- name: "The points that are left redirect a part of later damage"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "{0}: The next 4 damage that would be dealt to you this turn is dealt to target creature instead."}
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: dinosaur, owner: p1, zone: battlefield, card: Trial Dinosaur}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{activate: {object: enchantment, ability: 0, targets: [dinosaur]}}, {play: {object: spell, targets: [p1]}}, {play: {object: spell2, targets: [p1]}}]
  expect: {objects: [{id: dinosaur, damage: 4}], players: [{id: p1, resources: {life: 18}}]}

- name: "A shield stays on the creature that was enchanted when it was made"
  game: mtg
  strict: true
  cards:
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\n{0}: Prevent all damage that would be dealt to enchanted creature this turn."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Attach target Aura to target creature."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{activate: {object: aura, ability: 0}}, {play: {object: spell, targets: [aura, giant]}}, {play: {object: spell2, targets: [bear]}}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "An emblem's damage can be prevented"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Prevent all damage that would be dealt to you."}
    - {name: Trial Planeswalker, types: [planeswalker], cost: '{0}', stats: {loyalty: 5}, text: "0: You get an emblem with \"Whenever you gain life, this emblem deals 2 damage to you.\""}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: planeswalker, owner: p1, zone: battlefield, card: Trial Planeswalker}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{activate: {object: planeswalker, ability: 0}}, {play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "614.7a: Damage that is lessened to nothing is not dealt"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a source would deal damage to a creature you control, it deals that much damage minus 2 to that creature instead."}
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}'}
    - {name: Trial Their Bird, types: [creature], subtypes: [Bird], stats: {power: 1, toughness: 1}, cost: '{0}', text: "Deathtouch\n{0}: This creature deals 1 damage to target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: dinosaur, owner: p1, zone: battlefield, card: Trial Dinosaur}
      - {id: their_bird, owner: p2, zone: battlefield, card: Trial Their Bird}
  actions: [{activate: {object: their_bird, ability: 0, targets: [dinosaur]}}]
  expect: {objects: [{id: dinosaur, zone: battlefield}]}

- name: "Counters that are lessened to none are not put"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more charge counters would be put on a creature you control, that many charge counters minus one are put on it instead."}
    - {name: Trial Enchantment2, types: [enchantment], cost: '{0}', text: "Whenever you put one or more charge counters on a creature, you gain 1 life."}
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put a charge counter on target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: enchantment2, owner: p1, zone: battlefield, card: Trial Enchantment2}
      - {id: dinosaur, owner: p1, zone: battlefield, card: Trial Dinosaur}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [dinosaur]}}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "The last counter prevents all the damage that is dealt at once"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "If damage would be dealt to this creature while it has a charge counter on it, prevent that damage and remove that many charge counters from it."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Giant2, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    step: beginCombat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, counters: {charge: 2}, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: their_giant2, owner: p2, zone: battlefield, card: Trial Their Giant2}
  actions: [{attack: {attacker: bear, target: p2}}, {block: {blocker: their_giant, attacker: bear}}, {block: {blocker: their_giant2, attacker: bear}}, {advance: {step: main2}}]
  expect: {objects: [{id: bear, zone: battlefield}, {id: bear, damage: 0}, {id: bear, counters: {charge: 0}}]}

- name: "614.12: What enters from a graveyard counts itself there"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target creature card from your graveyard to the battlefield."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature enters with two +1/+1 counters on it for each creature card in your graveyard."}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
  actions: [{play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: 6, toughness: 6}}]}

- name: "614.12: What is put in from a hand counts itself there"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put a creature card from your hand onto the battlefield."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature enters with X +1/+1 counters on it, where X is the number of cards in your hand."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: forest, owner: p1, zone: hand, card: Trial Forest}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, stats: {power: 4, toughness: 4}}]}

- name: "What is cast does not count itself in the hand"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "This creature enters with X +1/+1 counters on it, where X is the number of cards in your hand."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: forest, owner: p1, zone: hand, card: Trial Forest}
  actions: [{play: {object: bear}}]
  expect: {objects: [{id: bear, stats: {power: 3, toughness: 3}}]}

- name: "118.12: A replacement that can be done only in part cannot be done"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If damage would be dealt to you, exile that many cards from your graveyard instead. If you can't, you lose 10 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [p1]}}]
  expect: {objects: [{id: bear, zone: graveyard}], players: [{id: p1, resources: {life: 10}}]}

- name: "One token is added to tokens of several kinds"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more tokens would be created under your control, those tokens plus a 1/1 blue Crab creature token are created instead."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create a 1/1 green Snake creature token and a 2/2 green Wolf creature token."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 4}]}

- name: "701.40a: What is manifested would enter as a creature"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "If a nontoken creature would enter and it wasn't cast, exile it instead."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Manifest the top card of your library."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: forest, owner: p1, zone: library, card: Trial Forest}
  actions: [{play: {object: spell}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 1}, {player: p1, zone: exile, count: 1}]}

- name: "702.171b: An effect that saddles it sets off its ability"
  game: mtg
  strict: true
  cards:
    - {name: Trial Mount, types: [creature], subtypes: [Mount], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever this creature becomes saddled for the first time each turn, you gain 2 life."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target Mount you control becomes saddled until end of turn."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: mount, owner: p1, zone: battlefield, card: Trial Mount}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [mount]}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "614.16: Counters that pay a cost are put by no effect"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead."}
    - {name: Trial Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}', text: "Put a -1/-1 counter on this creature: Put a +1/+1 counter on target creature."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: dinosaur, owner: p1, zone: battlefield, card: Trial Dinosaur}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{activate: {object: dinosaur, ability: 0, targets: [bear]}}]
  expect: {objects: [{id: bear, stats: {power: 4, toughness: 4}}, {id: dinosaur, stats: {power: 5, toughness: 5}}]}

- name: A ban on searching one's own library does not cover another's
  game: mtg
  strict: true
  cards:
    - name: Trial Seal
      types: [enchantment]
      cost: '{0}'
      abilities: [{forbid: {like: {would_do: {who: opponent, action: search}}, if: event.player is event.target}}]
    - {name: Trial Raid, types: [instant], cost: '{0}', text: "Search target player's library for a creature card and exile it. Then that player shuffles."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {owner: p2, zone: battlefield, card: Trial Seal}
      - {id: first, owner: p1, zone: hand, card: Trial Raid}
      - {id: second, owner: p1, zone: hand, card: Trial Raid}
      - {id: mine, owner: p1, zone: library, card: Trial Bear}
      - {id: theirs, owner: p2, zone: library, card: Trial Bear}
  actions: [{play: {object: first, targets: [p1]}}, {play: {object: second, targets: [p2]}}]
  choices: [{player: p1, objects: [theirs]}]
  expect: {objects: [{id: mine, zone: library}, {id: theirs, zone: exile}]}
