# Searching, manifesting, and what becomes of cards that cannot move. The expected results are model-labelled.

- name: "A picked card that cannot enter goes with the rest"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Look at the top two cards of your library. Put a creature card from among them onto the battlefield and the rest into your graveyard."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creature cards in graveyards and libraries can't enter the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "303.4g: A picked Aura with nothing to enchant goes with the rest"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Reveal the top two cards of your library. You may put a permanent card from among them onto the battlefield. Put the rest into your graveyard."}
    - {name: Trial Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: aura, owner: p1, zone: library, card: Trial Aura}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: aura, zone: graveyard}]}

- name: "701.40f: A manifested card is a creature card as it leaves the library"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Manifest the top card of your library."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creature cards in graveyards and libraries can't enter the battlefield."}
    - {name: Trial Spell2, types: [instant], cost: '{0}', text: "Reveal the top card of your library. If it's a land card, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: forest, owner: p1, zone: library, card: Trial Forest}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: spell2, owner: p1, zone: hand, card: Trial Spell2}
  actions: [{play: {object: spell}}, {play: {object: spell2}}]
  expect: {objects: [{id: forest, zone: library}], players: [{id: p1, resources: {life: 21}}]}

- name: "701.40e: Cards are manifested one at a time"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Manifest the top two cards of your library."}
    - {name: Trial Forest, types: [basic, land], subtypes: [Forest], text: "(It has a mana ability.)"}
    - {name: Trial Island, types: [basic, land], subtypes: [Island], text: "(It has a mana ability.)"}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever one or more creatures you control enter, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: forest, owner: p1, zone: library, card: Trial Forest}
      - {id: island, owner: p1, zone: library, card: Trial Island}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: forest, stats: {power: 2, toughness: 2}}, {id: island, stats: {power: 2, toughness: 2}}], players: [{id: p1, resources: {life: 22}}]}

- name: "608.2d: A player who cannot search cannot choose to, and so does not shuffle"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "You may search your library for a creature card, put it into your hand, then shuffle."}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Players can't search libraries."}
    - {name: Trial Their Enchantment2, types: [enchantment], cost: '{0}', text: "Whenever a spell or ability causes a player to shuffle their library, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
      - {id: their_enchantment2, owner: p2, zone: battlefield, card: Trial Their Enchantment2}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p2, resources: {life: 20}}]}

- name: "701.23b: A search of the graveyard alone must find what is there"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library and/or graveyard for a creature card and put it into your hand. If you search your library this way, shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
  actions: [{play: {object: spell}}]
  choices: [{player: p1, accept: false}]
  expect: {objects: [{id: bear, zone: hand}]}

- name: "701.23b: A search of library and graveyard must find what is in the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Search your library and graveyard for a creature card, put it into your hand, then shuffle."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: graveyard, card: Trial Bear}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: hand}]}

- name: "701.24d: That player's library is shuffled though nothing goes into it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Shuffle all creature cards from target player's graveyard into that player's library."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a spell or ability causes a player to shuffle their library, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [p2]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "122.5: A counter is moved though a replacement lets none arrive"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Move a -1/-1 counter from target creature onto another target creature."}
    - {name: Trial Their Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If one or more -1/-1 counters would be put on a creature you control, that many -1/-1 counters minus one are put on it instead."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: their_dinosaur, owner: p2, zone: battlefield, counters: {-1/-1: 1}, card: Trial Their Dinosaur}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [their_dinosaur, giant]}}]
  expect: {objects: [{id: their_dinosaur, stats: {power: 6, toughness: 6}}, {id: giant, stats: {power: 3, toughness: 3}}]}

- name: "Divided damage was dealt this way beside a replacement"
  game: mtg
  strict: true
  cards:
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a source you control would deal damage to a permanent or player, it deals double that damage to that permanent or player instead."}
    - {name: Trial Their Dinosaur, types: [creature], subtypes: [Dinosaur], stats: {power: 6, toughness: 6}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 1 damage divided as you choose among any number of targets. Tap each creature dealt damage this way."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {id: their_dinosaur, owner: p2, zone: battlefield, card: Trial Their Dinosaur}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [their_dinosaur]}}]
  expect: {objects: [{id: their_dinosaur, tapped: true}]}

- name: "608.2h: An attacker that has died still counts among those attacking you"
  game: mtg
  strict: true
  cards:
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Giant, types: [creature], subtypes: [Giant], stats: {power: 3, toughness: 3}, cost: '{0}'}
    - {name: Trial Their Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an opponent attacks with creatures, if two or more of those creatures are attacking you and/or planeswalkers you control, you gain 9 life.\nWhenever a Bear attacks you, destroy it."}
  state:
    step: beginCombat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: giant, owner: p1, zone: battlefield, card: Trial Giant}
      - {id: their_enchantment, owner: p2, zone: battlefield, card: Trial Their Enchantment}
  actions: [{attack: {attacker: bear, target: p2}}, {attack: {attacker: giant, target: p2}}, {advance: {step: main2}}]
  expect: {players: [{id: p2, resources: {life: 26}}]}

- name: "An Equipment that enters attached becomes attached"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Return target Equipment card from your graveyard to the battlefield attached to target creature."}
    - {name: Trial Equipment, types: [artifact], subtypes: [Equipment], cost: '{0}', text: "Whenever this Equipment becomes attached to a creature, you gain 1 life."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: equipment, owner: p1, zone: graveyard, card: Trial Equipment}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
  actions: [{play: {object: spell, targets: [equipment, bear]}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "303.4f: An opponent's Aura enchants what its new controller controls"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature you control"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put target enchantment card from a graveyard onto the battlefield under your control."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_aura, owner: p2, zone: graveyard, card: Trial Their Aura}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [their_aura]}}]
  expect: {objects: [{id: their_aura, zone: battlefield, controller: p1}]}

- name: "303.4i: An opponent's Aura is put onto what its new controller controls"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature you control"}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put target Aura card from a graveyard onto the battlefield under your control attached to target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_aura, owner: p2, zone: graveyard, card: Trial Their Aura}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
  actions: [{play: {object: spell, targets: [their_aura, bear]}}]
  expect: {objects: [{id: their_aura, zone: battlefield, controller: p1}]}

- name: "303.4g: An opponent's Aura stays theirs if you have nothing for it"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Aura, types: [enchantment], subtypes: [Aura], cost: '{0}', text: "Enchant creature you control"}
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Put target enchantment card from a graveyard onto the battlefield under your control."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever an enchantment enters, you gain 1 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: their_aura, owner: p2, zone: graveyard, card: Trial Their Aura}
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell, targets: [their_aura]}}]
  expect: {objects: [{id: their_aura, zone: graveyard, controller: p2}], players: [{id: p1, resources: {life: 20}}]}

- name: "A card picked in an earlier sentence that cannot enter goes with the rest"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Reveal the top two cards of your library. An opponent chooses a creature card from among them. Put that card onto the battlefield and the rest into your graveyard."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Creature cards in graveyards and libraries can't enter the battlefield."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: bear, zone: graveyard}]}

- name: "A replacement's this way does not count what the spell did before"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Discard your hand, then draw a card."}
    - {name: Trial Artifact, types: [artifact], cost: '{0}'}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "If a player would draw a card, that player discards a card instead. If the player discards a card this way, they draw a card. If the player doesn't discard a card this way, they mill a card."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: artifact, owner: p1, zone: hand, card: Trial Artifact}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
      - {card: Forest, owner: p1, zone: library, copies: 5}
      - {card: Forest, owner: p2, zone: library, copies: 5}
  actions: [{play: {object: spell}}]
  expect: {objects: [{id: artifact, zone: graveyard}, {id: bear, zone: graveyard}]}

- name: "608.2f: Each of several reveals from one library goes on from the last"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "Choose any number of target players or planeswalkers. For each of them, reveal cards from the top of your library until you reveal a creature card, then exile that card."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Bear2, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: library, card: Trial Bear}
      - {id: bear2, owner: p1, zone: library, card: Trial Bear2}
  actions: [{play: {object: spell, targets: [p1, p2]}}]
  expect: {objects: [{id: bear, zone: exile}, {id: bear2, zone: exile}]}
