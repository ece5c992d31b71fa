# What happens at once and what in turn, and where things go back to. The expected results are model-labelled.

- name: "610.3: A card that was exiled from a hand goes back there"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "When this creature enters, target opponent reveals their hand and you choose a nonland card from it. Exile that card until this creature leaves the battlefield."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: hand, card: Trial Their Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: bear, targets: [p2]}}, {play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: their_giant, zone: hand}]}

- name: "608.2e: What each player then returns does not see what each sacrificed"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Whenever another creature dies, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: battlefield, card: Trial Their Giant}
      - {id: zombie, owner: p1, zone: graveyard, card: Trial Zombie}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: zombie, zone: battlefield}, {id: bear, zone: graveyard}, {id: their_giant, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}

- name: "608.2e: A creature that one player sacrifices is not returned by its owner"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_giant, owner: p2, zone: battlefield, controller: p1, card: Trial Their Giant}
      - {id: bear, owner: p1, zone: battlefield, controller: p2, card: Trial Bear}
      - {id: zombie, owner: p1, zone: graveyard, card: Trial Zombie}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: their_giant, zone: graveyard}, {id: bear, zone: graveyard}, {id: zombie, zone: battlefield}]}

- name: "608.2f: Tokens for each creature of a player are one creation"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy all creatures. For each creature destroyed this way, its controller creates a 1/1 white Spirit creature token."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 1, card: Food}, {player: p1, zone: battlefield, count: 2, stats: {power: 1, toughness: 1}}]}

- name: "608.2f: Copies of several things are one creation, and the next is another"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "For each creature you control, create a token that's a copy of that creature. Create a Clue token."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 2, card: Food}, {player: p1, zone: battlefield, count: 2, stats: {power: 2, toughness: 2}}]}

- name: "608.2f: Several tokens for each of several things are one creation"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "For each creature you control, create two 1/1 red Goblin creature tokens that are tapped and attacking."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 1, card: Food}, {player: p1, zone: battlefield, count: 4, stats: {power: 1, toughness: 1}}]}

- name: "707.2: What a creature enters as is copied"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "As this creature enters, flip a coin. If the coin comes up heads, this creature enters as a 5/4 creature with haste. If it comes up tails, this creature enters as a 5/4 creature with defender."}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Create a token that's a copy of target creature, except it loses all abilities."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: bear}}, {play: {object: spell, targets: [bear]}}]
  expect: {counts: [{player: p1, zone: battlefield, count: 2, stats: {power: 5, toughness: 4}}]}

- name: "702.116a: The copies that myriad makes see each other enter"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Myriad\nWhenever another creature enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}, {id: p4}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: declareBlockers}}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: "702.141a: The copies that encore makes see each other enter"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Encore {0}\nWhenever another creature enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "601.2f: A cost with a choice among its steps is part of one total"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Escape—{2}{B}, Exile any number of other cards from your graveyard with four or more card types among them."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Spells you cast cost {2} less to cast."}
    - {name: Trial Swamp, types: [basic, land], subtypes: [Swamp], text: "(It has a mana ability.)"}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Spell, types: [instant], cost: '{0}'}
    - {name: Trial Zombie, types: [creature], subtypes: [Zombie], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: swamp, owner: p1, zone: battlefield, card: Trial Swamp}
      - {id: artifact, owner: p1, zone: graveyard, card: Trial Artifact}
      - {id: forest, owner: p1, zone: graveyard, card: Trial Forest}
      - {id: spell, owner: p1, zone: graveyard, card: Trial Spell}
      - {id: zombie, owner: p1, zone: graveyard, card: Trial Zombie}
  actions: [{play: {object: bear}}]
  choices: [{player: p1, objects: [artifact, forest, spell, zombie]}]
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: "610.3: A card that was exiled from a graveyard goes back there"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "When this creature enters, exile target card from a graveyard until this creature leaves the battlefield."}
    - {name: Trial Their Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target permanent."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: hand, card: Trial Bear}
      - {id: their_giant, owner: p2, zone: graveyard, card: Trial Their Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: bear, targets: [their_giant]}}, {play: {object: spell, targets: [bear]}}]
  expect: {objects: [{id: their_giant, zone: graveyard}]}

- name: "702.11e: What loses hexproof loses hexproof from a colour"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "Hexproof from black"}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Creatures your opponents control lose hexproof and indestructible until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "This spell is black.\nDestroy target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {play: {object: spell2, targets: [their_bear]}}]
  expect: {objects: [{id: their_bear, zone: graveyard}]}

- name: "A ban on searching holds for cards with different names"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library for up to two creature cards with different names, put them into your hand, then shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Players can't search libraries."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, objects: [bear]}]
  expect: {objects: [{id: bear, zone: library}]}

- name: "Cards with different names are found where there is no ban"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library for up to two creature cards with different names, put them into your hand, then shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: giant, owner: p1, zone: library, card: Trial Giant}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, objects: [bear, giant]}]
  expect: {objects: [{id: bear, zone: hand}, {id: giant, zone: hand}]}

- name: "A ban on searching leaves the graveyard to search"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library and/or graveyard for a creature card and put it into your hand. If you search your library this way, shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Players can't search libraries."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: library}, {id: giant, zone: hand}]}

- name: "A library and a graveyard are searched together"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library and/or graveyard for a creature card and put it into your hand. If you search your library this way, shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [bear]}]
  expect: {objects: [{id: bear, zone: hand}, {id: giant, zone: graveyard}]}

- name: "A library that is not searched gives nothing"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library and/or graveyard for a creature card and put it into your hand. If you search your library this way, shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: giant, owner: p1, zone: graveyard, card: Trial Giant}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: false}, {player: p1, objects: [giant]}]
  expect: {objects: [{id: bear, zone: library}, {id: giant, zone: hand}]}

- name: "508.3d: That you attack is caused by a creature attacking"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever you attack, you gain 1 life."}
    - {name: Trial Enchantment2, types: [enchantment], cost: '{0}', text: "If a creature attacking causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: enchantment2, owner: p1, zone: battlefield, card: Trial Enchantment2}
  actions: [{advance: {step: beginCombat}}, {attack: {attacker: bear, target: p2}}, {advance: {step: main2}}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: "613.1f: Protection that spares its Aura is lost with the other abilities"
  game: mtg
  strict: true
  cards:
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature\nEnchanted creature has protection from green. This effect doesn't remove this Aura."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Target creature loses all abilities until end of turn."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "This spell is green.\nTap target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: aura, owner: p1, zone: battlefield, attachedTo: bear, card: Trial Aura}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell, targets: [bear]}}, {play: {object: spell2, targets: [bear]}}]
  expect: {objects: [{id: bear, tapped: true}]}

- name: "702.16n: Protection from the chosen colour spares its own Aura"
  game: mtg
  strict: true
  cards:
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "This Aura is white.\nEnchant creature\nAs this Aura enters, choose a color.\nEnchanted creature has protection from the chosen color. This effect doesn't remove this Aura."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell is white.\nTap target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: aura, owner: p1, zone: hand, card: Trial Aura}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: aura, targets: [bear]}}, {play: {object: spell, targets: [bear]}}]
  choices: [{player: p1, word: W}]
  expect: {objects: [{id: aura, zone: battlefield}], status: REJECTED, rejectedAction: 1}

- name: "122.5: A counter that cannot be put on a creature is not moved"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Move a +1/+1 counter from target creature onto another target creature."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Counters can't be put on Giants."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, counters: {+1/+1: 2}, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [bear, giant]}}]
  expect: {objects: [{id: bear, counters: {+1/+1: 2}}, {id: giant, stats: {power: 3, toughness: 3}}]}
