# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: 614.5 A share of damage that is redirected is not doubled again
  game: mtg
  cards:
    - &forge {name: Forge Song, cost: "{0}", types: enchantment, text: "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead."}
    - &ward {name: Turn Aside, cost: "{0}", types: instant, text: The next 1 damage that would be dealt to target creature this turn is dealt to you instead.}
    - &ox {name: Stone Ox, cost: "{0}", types: creature, stats: {power: 1, toughness: 9}}
    - &dart {name: Dart, cost: "{0}", types: instant, text: Dart deals 2 damage to any target.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forge Song, owner: p1, zone: battlefield}
      - {card: Stone Ox, id: ox, owner: p1, zone: battlefield}
      - {card: Turn Aside, id: ward, owner: p1, zone: hand}
      - {card: Dart, id: dart, owner: p2, zone: hand}
  actions: [play: {object: ward, targets: [ox]}, play: {object: dart, targets: [ox]}]
  expect: {objects: [{id: ox, damage: 3}], players: [{id: p1, resources: {life: 19}}]}

- name: 616.1 A share of damage that is redirected first is then doubled by itself
  game: mtg
  cards: [*forge, *ward, *ox, *dart]
  ask: [ORDER]
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Forge Song, owner: p1, zone: battlefield}
      - {card: Stone Ox, id: ox, owner: p1, zone: battlefield}
      - {card: Turn Aside, id: ward, owner: p1, zone: hand}
      - {card: Dart, id: dart, owner: p2, zone: hand}
  actions: [play: {object: ward, targets: [ox]}, play: {object: dart, targets: [ox]}]
  choices: [{player: p1, option: 1}]
  expect: {objects: [{id: ox, damage: 2}], players: [{id: p1, resources: {life: 18}}]}

- name: 614.5 Tokens of several kinds are one event, and get one more token in all
  game: mtg
  cards:
    - &cook {name: Camp Cook, cost: "{0}", types: enchantment, text: "If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead."}
    - &herd {name: Muster, cost: "{0}", types: sorcery, text: "Create a 1/1 green Frog creature token, two 2/2 red Goat creature tokens, and a Treasure token. Create a Clue token."}
  state:
    players: [{id: p1}, {id: p2}]
    objects: [{card: Camp Cook, owner: p1, zone: battlefield}, {card: Muster, id: m, owner: p1, zone: hand}]
  actions: [play: {object: m}]
  expect: {counts: [{player: p1, zone: battlefield, count: 2, card: Food}, {player: p1, zone: battlefield, count: 8}]}

- name: 614.5 Each replacement adds its token once, though the kind that it watches is not the first
  game: mtg
  cards:
    - *cook
    - *herd
    - {name: Hoard Mole, cost: "{0}", types: enchantment, text: "If you would create one or more Treasure tokens, instead create those tokens plus an additional Treasure token."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Camp Cook, owner: p1, zone: battlefield, copies: 2}
      - {card: Hoard Mole, owner: p1, zone: battlefield}
      - {card: Muster, id: m, owner: p1, zone: hand}
  actions: [play: {object: m}]
  expect: {counts: [{player: p1, zone: battlefield, count: 4, card: Food}, {player: p1, zone: battlefield, count: 2, card: Treasure}]}

- name: 510.2 "Is dealt 3 or more damage" counts all that is dealt at once
  game: mtg
  cards:
    - {name: Witness, cost: "{0}", types: creature, stats: {power: 0, toughness: 9}, text: "Whenever this creature is dealt 3 or more damage, you gain 5 life."}
    - *dart
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Witness, id: w, owner: p1, zone: battlefield}
      - {card: Grizzly Bears, id: a, owner: p2, zone: battlefield}
      - {card: Grizzly Bears, id: b, owner: p2, zone: battlefield}
      - {card: Dart, id: dart, owner: p2, zone: hand}
  actions:
    - play: {object: dart, targets: [w]}
    - attack: {attacker: w, target: p2}
    - block: {blocker: a, attacker: w}
    - block: {blocker: b, attacker: w}
    - advance: {phase: main2}
  expect: {players: [{id: p1, resources: {life: 25}}]}
