# Made-up cards, written only as text. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Text gives a minion keywords, a targeted Opening Gambit and a Deathwatch
  game: duelyst
  cards:
    - name: Grave Tender
      cost: 3
      types: minion
      stats: {attack: 2, health: 4}
      text: |-
        Flying, Provoke
        Opening Gambit: Deal 7 damage to a nearby enemy minion.
        Deathwatch: Summon 2 Illusions nearby.
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 10}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - {id: foe, card: Skyrock Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
      - {id: card, card: Grave Tender, owner: p1, zone: hand}
  actions: [play: {object: card, position: {x: 1, y: 2}, targets: [foe]}]
  expect:
    objects: [{id: foe, zone: graveyard}, {id: card, has: [Flying, Provoke]}]
    counts: [{player: p1, zone: board, card: Illusion, count: 2}]

- name: Text carries a spell's target from one sentence to the next
  game: duelyst
  cards:
    - &numbing {name: Numbing Draught, cost: 2, types: spell, text: Give an enemy minion -1/-2. Stun it. Restore 7 Health to your General.}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - &foe {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 2, y: 2}}
      - {id: card, card: Numbing Draught, owner: p1, zone: hand}
  actions: [play: {object: card, targets: [foe]}]
  expect:
    objects: [{id: foe, stats: {attack: 3, health: 7}, has: [Stunned]}, {id: g1, damage: 3}]

- name: Text limits what a spell may target
  game: duelyst
  cards: [*numbing]
  state:
    players: *players
    objects: [*g1, *g2, {id: card, card: Numbing Draught, owner: p1, zone: hand}]
  actions: [play: {object: card, targets: [g2]}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: Text on an artifact works while it is worn
  game: duelyst
  cards:
    - name: Tin Gauntlet
      cost: 1
      types: artifact
      stats: {durability: 3}
      text: |-
        Your General gains +5 Attack.
        Whenever you cast a spell, restore 4 Health to your General.
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Tin Gauntlet, owner: p1, zone: hand}
      - {id: early, card: Phoenix Fire, owner: p1, zone: hand}
      - {id: late, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: early, targets: [g2]}, play: {object: card}, play: {object: late, targets: [g2]}]
  expect:
    objects: [{id: g1, damage: 6, stats: {attack: 7}}]

- name: Text scales an Intensify spell with each cast
  game: duelyst
  cards: [{name: Gathering Hail, cost: 1, types: spell, text: "Intensify: Deal 4 damage to the enemy General."}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: first, card: Gathering Hail, owner: p1, zone: hand}
      - {id: second, card: Gathering Hail, owner: p1, zone: hand}
  actions: [play: {object: first}, play: {object: second}]
  expect:
    objects: [{id: g2, damage: 12}]

- name: Text makes a minion that is built
  game: duelyst
  cards: [{name: Slow Colossus, cost: 2, types: minion, stats: {attack: 9, health: 7}, text: "Build: (1)"}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Slow Colossus, owner: p1, zone: hand}
      - {card: Komodo Charger, owner: p1, zone: deck}
      - {card: Komodo Charger, owner: p2, zone: deck}
  actions: [play: {object: card, position: {x: 1, y: 2}}, endTurn: {times: 2}]
  expect:
    counts: [{player: p1, zone: board, card: Slow Colossus, stats: {attack: 9, health: 7}, count: 1}]

- name: Text brings a minion down to a health
  game: duelyst
  cards: [{name: Whittle, cost: 1, types: spell, text: "Deal damage to an enemy minion to reduce its Health to 3."}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Whittle, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 3, y: 3}, damage: 1}
  actions: [play: {object: card, targets: [foe]}]
  expect:
    objects: [{id: foe, damage: 6}]

- name: Text hurts or heals by the side of its target
  game: duelyst
  cards: [{name: Two Edges, cost: 1, types: spell, text: "Deal 4 damage to an enemy or restore 7 Health to a friendly minion or General."}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: a, card: Two Edges, owner: p1, zone: hand}
      - {id: b, card: Two Edges, owner: p1, zone: hand}
  actions: [play: {object: a, targets: [g1]}, play: {object: b, targets: [g2]}]
  expect:
    objects: [{id: g1, damage: 3}, {id: g2, damage: 4}]

- name: Text replaces what it destroys
  game: duelyst
  cards: [{name: Usurp, cost: 1, types: spell, text: "Destroy all enemy minions and summon Wraithlings in their place."}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Usurp, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 3, y: 3}}
  actions: [play: {object: card}]
  expect:
    counts: [{player: p1, zone: board, card: Wraithling, position: {x: 3, y: 3}, count: 1}]

- name: Text measures nearby from your general
  game: duelyst
  cards: [{name: Clear the Way, cost: 1, types: spell, text: "Deal 3 damage to all minions nearby your General."}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Clear the Way, owner: p1, zone: hand}
      - {id: close, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 1, y: 2}}
      - {id: far, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 2, y: 2}}
  actions: [play: {object: card}]
  expect:
    objects: [{id: close, damage: 3}, {id: far, damage: 0}, {id: g1, damage: 10}]

- name: Text on an artifact measures nearby from its wearer
  game: duelyst
  cards: [{name: Banner, cost: 1, types: artifact, stats: {durability: 3}, text: "Nearby friendly minions have +3 Attack."}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Banner, owner: p1, zone: hand}
      - {id: close, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 1, y: 2}}
      - {id: far, card: Brightmoss Golem, owner: p1, zone: board, position: {x: 2, y: 2}}
  actions: [play: {object: card}]
  expect:
    objects: [{id: close, stats: {attack: 7}}, {id: far, stats: {attack: 4}}]

- name: Text lets a spell's player choose where its one minion lands
  game: duelyst
  cards:
    - {name: Shadow Double, cost: 1, types: spell, text: "Stun an enemy minion and summon an Illusion nearby."}
    - {name: Spy, cost: 1, types: spell, text: "Summon a Wraithling nearby the enemy General."}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: a, card: Shadow Double, owner: p1, zone: hand}
      - {id: b, card: Spy, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 4, y: 2}}
  actions: [play: {object: a, targets: [foe]}, play: {object: b, position: {x: 7, y: 1}}]
  choices: [{player: p1, position: {x: 5, y: 3}}]
  expect:
    counts:
      - {player: p1, zone: board, card: Illusion, position: {x: 5, y: 3}, count: 1}
      - {player: p1, zone: board, card: Wraithling, position: {x: 7, y: 1}, count: 1}

- name: Text counts the corners that it summons in
  game: duelyst
  cards: [{name: Corner Guard, cost: 1, types: spell, text: "Summon 3 Illusions in a random corner."}]
  state:
    players: *players
    objects: [*g1, *g2, {id: card, card: Corner Guard, owner: p1, zone: hand}]
  actions: [play: {object: card}]
  expect:
    counts: [{player: p1, zone: board, card: Illusion, count: 3}]

- name: What an artifact's text lends its general goes when it breaks
  game: duelyst
  cards:
    - {name: Bone Ring, cost: 1, types: artifact, stats: {durability: 3}, text: 'Your General has, "Deathwatch: Gain +5 Attack."'}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: worn, card: Bone Ring, owner: p1, zone: artifacts, damage: 2}
      - {card: Bone Ring, owner: p1, zone: artifacts}
      - {id: foe, card: Skyrock Golem, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {id: a, card: Phoenix Fire, owner: p1, zone: hand}
      - {id: b, card: Phoenix Fire, owner: p1, zone: hand}
  actions: [play: {object: a, targets: [foe]}, play: {object: b, targets: [g1]}]
  expect:
    objects: [{id: worn, zone: graveyard}, {id: g1, stats: {attack: 7}}]

- name: Dispel leaves the doubling that text gives a general
  game: duelyst
  cards: [{name: Giant Slayer, cost: 1, types: spell, text: "Your General deals double damage to Golems this turn."}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: card, card: Giant Slayer, owner: p1, zone: hand}
      - {id: bloom, card: Sun Bloom, owner: p1, zone: hand}
      - {id: foe, card: Brightmoss Golem, owner: p2, zone: board, position: {x: 1, y: 1}}
  actions: [play: {object: card}, play: {object: bloom, position: {x: 0, y: 2}}, attack: {attacker: g1, target: foe}]
  expect:
    objects: [{id: foe, damage: 4}]
