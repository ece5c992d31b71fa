# What a rule sees at the moment when it looks. The expected results are model-labelled.

- name: 608.2b A target that is described by way of another stays legal when that one is gone
  game: mtg
  strict: true
  cards:
    - {name: Twin Spark, cost: 0, types: instant, abilities: [{targets: {one: creature, two: creature controlled_by $one.controller other_than $one}, spell: [damage: [$one, 1], damage: [$two, 1]]}]}
    - {name: Slay, cost: "{0}", types: instant, text: "Destroy target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: spark, card: Twin Spark, owner: p1, zone: hand}
      - {id: slay, card: Slay, owner: p2, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: ogre, card: Gray Ogre, owner: p2, zone: battlefield}
  actions:
    - play: {object: spark, targets: [bear, ogre], hold: true}
    - play: {object: slay, targets: [bear]}
  expect: {objects: [{id: ogre, damage: 1}]}

- name: 614.12 A replacement sees the copy that it has just made
  game: mtg
  strict: true
  cards:
    - {name: Mimic Pot, cost: 0, types: artifact, abilities: [{replace: enters, do: [modify: {layer: copy, copy: {of: first(other creature)}}, {if: self is creature, add_counters: [+1/+1, 1]}]}]}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: pot, card: Mimic Pot, owner: p1, zone: hand}
      - {card: Grizzly Bears, owner: p1, zone: battlefield}
  actions:
    - play: {object: pot}
  expect: {objects: [{id: pot, stats: {power: 3}}]}

- name: An ability that triggers only once each turn does not trigger an additional time
  game: mtg
  strict: true
  cards:
    - {name: Echo Drum, cost: "{0}", types: artifact, text: "If a creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time."}
    - {name: Door Bell, cost: "{0}", types: enchantment, text: "Whenever a creature enters, you gain 1 life. This ability triggers only once each turn."}
    - {name: Door Gong, cost: "{0}", types: enchantment, text: "Whenever a creature enters, you gain 10 life."}
  state:
    players: [{id: p1, resources: {G: 2}}, {id: p2}]
    objects:
      - {card: Echo Drum, owner: p1, zone: battlefield}
      - {card: Door Bell, owner: p1, zone: battlefield}
      - {card: Door Gong, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: hand}
  actions:
    - play: {object: bear}
  expect: {players: [{id: p1, resources: {life: 41}}]}

- name: 700.13 A copy of a spell commits no crime
  game: mtg
  strict: true
  cards:
    - {name: Fence, cost: "{0}", types: enchantment, text: "Whenever you commit a crime, you gain 1 life."}
    - {name: Echo Jar, cost: "{0}", types: enchantment, text: "Whenever you cast an instant spell, copy that spell."}
    - {name: Trip, cost: "{0}", types: instant, text: "Tap target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Fence, owner: p1, zone: battlefield}
      - {card: Echo Jar, owner: p1, zone: battlefield}
      - {id: trip, card: Trip, owner: p1, zone: hand}
      - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
  actions:
    - play: {object: trip, targets: [bear]}
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: 608.2e What all players have sacrificed does not change how their next cards enter
  game: mtg
  strict: true
  cards:
    - {name: Great Swap, cost: "{0}", types: sorcery, text: "Each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield."}
    - {name: Gate Guard, cost: "{0}", types: creature, stats: {power: 2, toughness: 2}, text: "Creatures enter tapped."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: swap, card: Great Swap, owner: p1, zone: hand}
      - {card: Gate Guard, owner: p2, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: graveyard}
  actions:
    - play: {object: swap}
  expect: {objects: [{id: bear, zone: battlefield, tapped: false}]}

- name: 602.2b What is sacrificed as a cost does not see the ability activated
  game: mtg
  strict: true
  cards:
    - {name: Nosy Idol, cost: "{0}", types: artifact, text: "Whenever a player activates an ability, you gain 1 life.\nSacrifice this artifact: You gain 10 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: one, card: Nosy Idol, owner: p1, zone: battlefield}
      - {card: Nosy Idol, owner: p1, zone: battlefield}
  actions:
    - activate: {object: one}
  expect: {players: [{id: p1, resources: {life: 31}}]}

- name: 106.6a A source that is sacrificed for its mana still makes twice as much
  game: mtg
  strict: true
  cards:
    - {name: Mirror Pool, cost: "{0}", types: enchantment, text: "If you tap a permanent for mana, it produces twice as much of that mana instead."}
    - {name: Bud, cost: "{0}", types: artifact, text: "{T}, Sacrifice this artifact: Add {G}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Mirror Pool, owner: p1, zone: battlefield}
      - {card: Bud, owner: p1, zone: battlefield}
      - {id: bear, card: Grizzly Bears, owner: p1, zone: hand}
  actions:
    - play: {object: bear}
  expect: {objects: [{id: bear, zone: battlefield}]}

- name: 106.6 Mana that cannot pay for certain spells pays a cost as something resolves
  game: mtg
  strict: true
  cards:
    - {name: Dull Stone, cost: "{0}", types: artifact, text: "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."}
    - {name: Toll Boon, cost: "{0}", types: instant, text: "You may pay {1}. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Dull Stone, owner: p1, zone: battlefield}
      - {id: boon, card: Toll Boon, owner: p1, zone: hand}
  actions:
    - play: {object: boon}
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: 106.6 Mana that is only for abilities does not
  game: mtg
  strict: true
  cards:
    - {name: Dull Stone, cost: "{0}", types: artifact, text: "{T}: Add {C}. Spend this mana only to activate abilities."}
    - {name: Toll Boon, cost: "{0}", types: instant, text: "You may pay {1}. If you do, you gain 3 life."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Dull Stone, owner: p1, zone: battlefield}
      - {id: boon, card: Toll Boon, owner: p1, zone: hand}
  actions:
    - play: {object: boon}
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 20}}]}
