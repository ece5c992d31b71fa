# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: Only those who discarded such a card this way are spared
  note: An earlier discard in the turn does not count.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Each player discards a card. Then each player who didn't discard a land card this way loses 2 life.}
    - {name: Trial Slip, cost: 0, types: sorcery, text: Discard a card.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Slip, owner: p1, zone: hand}
      - {id: l, card: Forest, owner: p1, zone: hand}
      - {card: Grizzly Bears, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: hand}
  actions: [play: {object: t}, play: {object: s}]
  choices: [{player: p1, objects: [l]}]
  expect: {players: [{id: p1, resources: {life: 18}}, {id: p2, resources: {life: 20}}]}

- name: For each opponent who does
  note: Those who decline are not counted.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Each opponent may draw a card. For each opponent who does, you gain 3 life.'}
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: library}
      - {card: Forest, owner: p3, zone: library}
  actions: [play: {object: s}]
  choices: [{player: p2, accept: false}, {player: p3, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: Each player who searched this way
  note: Only the player who took the search has done so.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Each player may search their library for a land card and put it onto the battlefield. Then each player who searched their library this way loses 2 life.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {card: Forest, owner: p2, zone: library}
  actions: [play: {object: s}]
  choices: [{player: p1, accept: true}, {player: p1, objects: [a]}, {player: p2, accept: false}]
  expect: {players: [{id: p1, resources: {life: 18}}, {id: p2, resources: {life: 20}}]}

- name: What each player chose is gathered
  note: '"Those cards" are all that were chosen.'
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Each player chooses a creature card in their graveyard. Put those cards onto the battlefield under your control.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: b, card: Hill Giant, owner: p2, zone: graveyard}
      - {id: c, card: Gray Ogre, owner: p2, zone: graveyard}
  actions: [play: {object: s}]
  choices: [{player: p2, objects: [b]}]
  expect: {objects: [{id: a, zone: battlefield}, {id: b, controller: p1}, {id: c, zone: graveyard}]}

- name: Players pay together
  note: X is the total that all paid.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Starting with you, each player may pay any amount of mana. You gain X life, where X is the total amount of mana paid this way.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {id: m, card: Mountain, owner: p2, zone: battlefield}
  actions: [play: {object: s}]
  choices: [{player: p1, number: 2}, {player: p2, number: 1}]
  expect: {players: [{id: p1, resources: {life: 23}}], objects: [{id: m, tapped: true}]}

- name: Friends and foes
  note: Whoever is not chosen as a friend is a foe.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'For each player, choose friend or foe. Each friend gains 2 life. Each foe loses 3 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [p1]}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 17}}]}

- name: A cost that is paid any number of times
  note: The reflexive ability triggers once, with the count (rule 603.12a).
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'When this creature enters, you may pay {G} any number of times. When you pay this cost one or more times, you gain that much life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield, copies: 3}
  actions: [play: {object: s}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}, {player: p1, accept: false}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: More than each other player
  note: The one leader is found.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{0}: If a player controls more lands than each other player, the player who controls the most lands gains 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Relic, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Forest, owner: p2, zone: battlefield, copies: 2}
  actions: [activate: {object: s}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 22}}]}

- name: A tie is not more than each other player
  note: Nobody leads.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{0}: If a player controls more lands than each other player, the player who controls the most lands gains 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Relic, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Forest, owner: p2, zone: battlefield}
  actions: [activate: {object: s}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 20}}]}

- name: The difference
  note: It is between the two numbers that the condition compared.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'If target opponent controls more lands than you, you gain life equal to the difference.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
      - {card: Forest, owner: p2, zone: battlefield, copies: 4}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: The attacking opponent does the same
  note: Both players do it once.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, subtypes: Aura, text: 'Enchant player

    Whenever enchanted player is attacked, you gain 5 life. Each opponent attacking that player does the same.'}
  state:
    activePlayer: p2
    phase: combat
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield, attachedTo: p3}
      - {id: b, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [attack: {attacker: b, target: p3}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 25}}, {id: p2, resources: {life: 25}}]}

- name: An opponent owns a card in exile
  note: It is asked of the opponent, not of each card.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: This creature gets +1/+1 as long as an opponent owns a card in exile.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: b, card: Trial Beast, owner: p2, zone: battlefield}
      - {card: Forest, owner: p2, zone: exile}
  actions: []
  expect: {objects: [{id: a, stats: {power: 3}}, {id: b, stats: {power: 2}}]}

- name: Cards exiled from a hand this way
  note: Those from the graveyard are not counted.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Exile target opponent's hand and graveyard. You gain 2 life for each card exiled from their hand this way.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: hand, copies: 2}
      - {card: Forest, owner: p2, zone: graveyard}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: A card that was never chosen has no mana value
  note: The hand holds only a land, so the condition is about nothing.
  game: mtg
  strict: true
  cards:
    - name: Trial Spell
      cost: 0
      types: sorcery
      text: Target opponent reveals their hand. You choose a creature card from it. Exile that card. If the card's mana value is 3 or less, you gain 2 life.
  state:
    players: [{id: p1}, {id: p2}, {id: p3}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: hand}
      - {card: Grizzly Bears, owner: p3, zone: hand}
  actions: [play: {object: s, targets: [p2]}, play: {object: t, targets: [p3]}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: The rest are put away even if none is taken
  note: Only the taking is optional.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: "Look at the top two cards of your library. You may reveal up to two land cards from among them, then put the rest into your graveyard."}
    - {name: Trial Slip, cost: 0, types: sorcery, text: Look at the top two cards of your library. You may put a land card from among them into your hand and the rest into your graveyard.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Slip, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 5}
  actions: [play: {object: s}, play: {object: t}]
  choices: [{player: p1, objects: []}, {player: p1, objects: []}]
  expect: {counts: [{player: p1, zone: graveyard, card: Forest, count: 4}]}

- name: 603.4 A delayed trigger has its "if" too
  note: Only the kicked spell gives life, and to its caster.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: instant, text: "Kicker {G}\nWhenever a creature dies this turn, if this spell was kicked, you gain 2 life."}
  state:
    players: [{id: p1, resources: {G: 1, R: 1}}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Spell, owner: p1, zone: hand}
      - {id: bolt, card: Lightning Bolt, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions: [act: {name: play_kicked, object: s}, play: {object: t}, play: {object: bolt, targets: [bear]}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 20}}]}
