# How much a search takes, which face a permission is for, and what was really done. The expected results are model-labelled.

- name: "A search for any number may leave a card in the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Choose target card in a graveyard. Search its owner's graveyard, hand, and library for any number of cards with the same name as that card and exile them. Then that player shuffles."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: graveyard, card: Trial Their Bear}
  actions: [{play: {object: spell, targets: [their_bear]}}]
  choices: [{player: p1, objects: []}]
  expect: {objects: [{id: their_bear, zone: graveyard}]}

- name: "A search for any number may take a card from the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Choose target card in a graveyard. Search its owner's graveyard, hand, and library for any number of cards with the same name as that card and exile them. Then that player shuffles."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: graveyard, card: Trial Their Bear}
  actions: [{play: {object: spell, targets: [their_bear]}}]
  choices: [{player: p1, objects: [their_bear]}]
  expect: {objects: [{id: their_bear, zone: exile}]}

- name: "701.23b: A search for all must take those in the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Choose target card in a graveyard. Search its owner's graveyard, hand, and library for all cards with the same name as that card and exile them. Then that player shuffles."}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_bear, owner: p2, zone: graveyard, card: Trial Their Bear}
  actions: [{play: {object: spell, targets: [their_bear]}}]
  expect: {objects: [{id: their_bear, zone: exile}]}

- name: "A card that is only looked at is not revealed this way"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Look at the top card of your library. You may reveal that card. If a creature card is revealed this way, you gain 3 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: false}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "A card that is looked at and shown is revealed this way"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Look at the top card of your library. You may reveal that card. If a creature card is revealed this way, you gain 3 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "701.12a: A life total that cannot rise is not exchanged"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Exchange your life total with this creature's toughness."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Players can't gain life."}
  state:
    players: [{id: p1, resources: {life: 1}}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 2}}]}

- name: "A life total that cannot rise is exchanged for a lower number"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}', text: "{0}: Exchange your life total with this creature's toughness."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Players can't gain life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{activate: {object: bear, ability: 0}}]
  expect: {objects: [{id: bear, stats: {power: 2, toughness: 20}}], players: [{id: p1, resources: {life: 2}}]}

- name: "The word creature belongs to all of four types"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target Elf, Goblin, Giant, or Wizard creature."}
    - {name: Trial Elf, types: [enchantment, kindred], cost: '{0}', subtypes: [Elf]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: elf, owner: p1, zone: battlefield, card: Trial Elf}
  actions: [{play: {object: spell, targets: [elf]}}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: "A creature of the first of four types fits"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Destroy target Elf, Goblin, Giant, or Wizard creature."}
    - {name: Trial Elf, types: [creature], subtypes: [Elf], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: elf, owner: p1, zone: battlefield, card: Trial Elf}
  actions: [{play: {object: spell, targets: [elf]}}]
  expect: {objects: [{id: elf, zone: graveyard}]}

- name: "107.3: Two X symbols in a payment cost twice X"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may pay {X}{X}. If you do, you gain X life."}
  state:
    players: [{id: p1, resources: {C: 5}}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, number: 2}, {player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p1, resources: {C: 1}}]}

- name: "What goes to the graveyard is not put into a hand this way"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Reveal the top two cards of your library. Put one of them into your hand and the other into your graveyard. If you put an artifact card into your hand this way, you gain 3 life."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: artifact, owner: p1, zone: library, card: Trial Artifact}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, objects: [bear]}]
  expect: {objects: [{id: artifact, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}

- name: "What goes to a hand first is put there this way"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Reveal the top two cards of your library. Put one of them into your hand and the other into your graveyard. If you put an artifact card into your hand this way, you gain 3 life."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: artifact, owner: p1, zone: library, card: Trial Artifact}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, objects: [artifact]}]
  expect: {objects: [{id: artifact, zone: hand}], players: [{id: p1, resources: {life: 23}}]}

- name: "601.3e: Leave to cast spells is no leave to play a land face"
  game: mtg
  cards:
    - &rummage {name: Trial Rummage, cost: "{0}", types: sorcery, text: "Exile the top two cards of your library. Until end of turn, you may cast spells from among them."}
    - &shore
      name: Wade // Wading Shore
      details: {layout: modal_dfc}
      faces:
        - {name: Wade, cost: "{0}", types: sorcery, text: You gain 1 life.}
        - {name: Wading Shore, types: land, text: "{T}: Add {W}."}
  state: &shore_on_top
    players: [{id: p1}, {id: p2}]
    objects: [{card: Trial Rummage, id: spell, owner: p1, zone: hand}, {card: Wade // Wading Shore, id: top, owner: p1, zone: library}]
  actions: [play: {object: spell}, act: {name: play_second_face, object: top}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "601.3e: Leave to cast spells is leave to cast the other face"
  game: mtg
  cards: [*rummage, *shore]
  state: *shore_on_top
  actions: [play: {object: spell}, play: {object: top}]
  expect: {status: COMPLETED, players: [{id: p1, resources: {life: 21}}]}

- name: "712.12: Leave to play lands is leave to play a land face"
  game: mtg
  cards:
    - &survey {name: Trial Rummage, cost: "{0}", types: sorcery, text: "Exile the top two cards of your library. Until end of turn, you may play lands from among them."}
    - *shore
  state: *shore_on_top
  actions: [play: {object: spell}, act: {name: play_second_face, object: top}]
  expect: {status: COMPLETED, objects: [{id: top, zone: battlefield}]}

- name: "712.12: Leave to play lands is no leave to cast the other face"
  game: mtg
  cards: [*survey, *shore]
  state: *shore_on_top
  actions: [play: {object: spell}, play: {object: top}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "715.3a: Leave to cast an instant is leave to cast an Adventure"
  game: mtg
  cards:
    - &glimpse {name: Trial Glimpse, cost: "{0}", types: sorcery, text: "Exile the top card of your library. Until your next turn, you may cast it if it's an instant or sorcery spell."}
    - &squire
      name: Squire // Errand
      details: {layout: adventure}
      faces:
        - {name: Squire, cost: "{0}", types: creature, stats: {power: 1, toughness: 1}}
        - {name: Errand, cost: "{0}", types: instant, subtypes: [Adventure], text: You gain 2 life.}
  state: &squire_on_top
    players: [{id: p1}, {id: p2}]
    objects: [{card: Trial Glimpse, id: spell, owner: p1, zone: hand}, {card: Squire // Errand, id: top, owner: p1, zone: library}]
  actions: [play: {object: spell}, act: {name: play_second_face, object: top}]
  expect: {status: COMPLETED, players: [{id: p1, resources: {life: 22}}]}

- name: "715.3a: Leave to cast an instant is no leave to cast the adventurer"
  game: mtg
  cards: [*glimpse, *squire]
  state: *squire_on_top
  actions: [play: {object: spell}, play: {object: top}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: "715.3a: Leave to cast an instant is leave to cast another player's Adventure"
  game: mtg
  cards:
    - {name: Trial Theft, cost: "{0}", types: sorcery, text: "Exile the top two cards of target opponent's library. Until end of turn, you may cast instant spells from among them."}
    - *squire
  state:
    players: [{id: p1}, {id: p2}]
    objects: [{card: Trial Theft, id: spell, owner: p1, zone: hand}, {card: Squire // Errand, id: top, owner: p2, zone: library}]
  actions: [play: {object: spell, targets: [p2]}, act: {name: play_second_face, object: top}]
  expect: {status: COMPLETED, players: [{id: p1, resources: {life: 22}}]}
