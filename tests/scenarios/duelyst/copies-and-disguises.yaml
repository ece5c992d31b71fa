# What lasts through a disguise, what a copy of a general takes, and what Invulnerable keeps out.
# Expected results are model-labelled, from the original's source; each note names the class that settles it.
- name: A keyword gained before a minion is built is on the minion, and not on its building
  note: ModifierBuild hands every modifier that the card gained on to the minion.
  game: duelyst
  cards: &drill
    - name: Drill
      cost: 0
      types: spell
      abilities:
        - spell:
            - buff: {to: your minion in hand, attack: 1, keywords: [Provoke, Backstab: 1], abilities: [{when: attacks, do: [heal: {to: your general, amount: 1}]}]}
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}, damage: 10}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 2, y: 0}}
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 8}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 8}
      - {id: drill, card: Drill, owner: p1, zone: hand}
      - {id: card, card: Void Talon, owner: p1, zone: hand}
  actions:
    - play: {object: drill}
    - play: {object: card, position: {x: 1, y: 1}}
    - endTurn: {}
    - move: {object: g2, position: {x: 1, y: 0}}
    - endTurn: {}
    - move: {object: card, position: {x: 2, y: 0}}
    - attack: {attacker: card, target: g2}
  expect: {objects: [{id: g2, damage: 8}, {id: g1, damage: 9}]}

- name: A Sentinel is revealed with the abilities that it gained in hand, and strikes back once
  note: ModifierSentinelSetup does the same.
  game: duelyst
  cards: *drill
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: drill, card: Drill, owner: p1, zone: hand}
      - {id: card, card: Mizuchi, owner: p1, zone: hand}
  actions:
    - play: {object: drill}
    - play: {object: card, position: {x: 1, y: 1}}
    - endTurn: {}
    - attack: {attacker: g2, target: card}
  expect: {objects: [{id: card, stats: {attack: 3, health: 3}, has: [Provoke, Flying, Backstab]}, {id: g2, damage: 3}]}

- name: Spirit of Valknu has what its general was given, for as long as the general has it
  note: ModifierOnSpawnCopyMyGeneral clones each of the general's modifiers.
  game: duelyst
  state:
    players: &rich [{id: p1, resources: {mana: 20, maxMana: 9}}, id: p2]
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: arms, card: Call to Arms, owner: p1, zone: hand}
      - {id: seal, card: Saberspine Seal, owner: p1, zone: hand}
      - {id: card, card: Spirit of Valknu, owner: p1, zone: hand}
      - {id: recruit, card: Komodo Charger, owner: p1, zone: hand}
  actions:
    - play: {object: arms}
    - play: {object: seal, targets: [g1]}
    - play: {object: card, position: {x: 1, y: 3}}
    - play: {object: recruit, position: {x: 2, y: 3}}
    - endTurn: {}
  expect: {objects: [{id: card, stats: {attack: 5, health: 18}}, {id: recruit, stats: {attack: 4, health: 6}}]}

- name: Spirit of Valknu hatches with its general's abilities, and a Backstab counts once
  game: duelyst
  state:
    players: *rich
    objects:
      - *g1
      - {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 0, y: 3}}
      - *deck1
      - *deck2
      - {card: Mask of Shadows, owner: p1, zone: artifacts}
      - {id: arms, card: Call to Arms, owner: p1, zone: hand}
      - {id: blow, card: Obscuring Blow, owner: p1, zone: hand}
      - {id: seal, card: Valknu's Seal, owner: p1, zone: hand}
      - {id: recruit, card: Komodo Charger, owner: p1, zone: hand}
  actions:
    - play: {object: seal, position: {x: 1, y: 3}}
    - play: {object: arms}
    - play: {object: blow, targets: [g1]}
    - endTurn: {times: 2}
    - play: {object: recruit, position: {x: 2, y: 3}}
    - attack: {attacker: "#20", target: g2}
  expect: {objects: [{id: recruit, stats: {attack: 4, health: 6}}, {id: g2, damage: 9}]}

- name: Spirit of Valknu has the powers of its general's artifacts as its own
  note: The artifact's modifiers are cloned as plain ones, so the Spirit's kill heals the Spirit.
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {card: Spectral Blade, owner: p1, zone: artifacts}
      - {card: Arclyte Regalia, owner: p1, zone: artifacts}
      - {id: card, card: Spirit of Valknu, owner: p1, zone: hand}
      - {id: foe, card: Hailstone Golem, owner: p2, zone: board, position: {x: 2, y: 3}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions:
    - play: {object: card, position: {x: 1, y: 3}}
    - endTurn: {times: 2}
    - play: {object: fire, targets: [card]}
    - attack: {attacker: card, target: foe}
  expect: {objects: [{id: foe, zone: graveyard}, {id: card, stats: {attack: 6}, damage: 3}, {id: g1, damage: 10, stats: {attack: 6}}]}

- name: Dispel takes the artifacts' powers from Spirit of Valknu, and leaves its health
  game: duelyst
  state:
    players: *rich
    objects:
      - *g1
      - *g2
      - {card: Bloodrage Mask, owner: p1, zone: artifacts}
      - {card: Adamantite Claws, owner: p1, zone: artifacts}
      - {id: card, card: Spirit of Valknu, owner: p1, zone: hand}
      - {id: bloom, card: Sun Bloom, owner: p1, zone: hand}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions:
    - play: {object: card, position: {x: 1, y: 3}}
    - play: {object: bloom, position: {x: 1, y: 3}}
    - play: {object: fire, targets: [g1]}
  expect: {objects: [{id: card, stats: {attack: 2, health: 15}}, {id: g2, damage: 3}]}

- name: A spell's buff misses an Invulnerable general
  note: SpellApplyModifiersToGeneral looks for a unit that can be targeted.
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - &indominus {card: Indominus, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: card, card: Overload, owner: p1, zone: hand}
  actions: [play: {object: card}]
  expect: {objects: [{id: g1, stats: {attack: 2}}]}

- name: A minion's buff for its general, and an artifact, reach an Invulnerable general
  note: Those ask for the player's general, and do not look on the board.
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *indominus
      - {card: Sunstone Bracers, owner: p1, zone: artifacts}
      - {id: card, card: Falcius, owner: p1, zone: hand}
  actions: [play: {object: card, position: {x: 1, y: 3}}]
  expect: {objects: [{id: g1, stats: {attack: 5}}]}

- name: An aura reaches an Invulnerable minion, and a spell for all minions does not
  note: Modifier._findPotentialCardsInAura always allows units that cannot be targeted. Spell._getEntitiesForFilter does not.
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Furor Chakram, owner: p1, zone: artifacts}
      - {id: gate, card: Gate to the Undervault, owner: p1, zone: board, position: {x: 1, y: 4}}
      - {id: golem, card: Hailstone Golem, owner: p1, zone: board, position: {x: 3, y: 4}}
      - {id: card, card: Enfeeble, owner: p1, zone: hand}
  actions: [play: {object: card}]
  expect: {objects: [{id: gate, stats: {health: 0}, has: [Frenzy]}, {id: golem, stats: {health: 1}}]}

- name: An area's stun misses an Invulnerable general
  game: duelyst
  state:
    players: *rich
    objects:
      - *g1
      - *g2
      - {id: guard, card: Indominus, owner: p1, zone: board, position: {x: 0, y: 0}, damage: 8}
      - {id: card, card: Avalanche, owner: p1, zone: hand}
  actions: [play: {object: card}, move: {object: g1, position: {x: 0, y: 3}}]
  expect: {status: COMPLETED, objects: [{id: guard, zone: graveyard}, {id: g1, damage: 10, position: {x: 0, y: 3}}]}

- name: A targeted Opening Gambit comes before a Sentinel is revealed
  note: A follow-up holds events back from before the play, and the Sentinel's is among them. So the 3/3 takes the damage, and it is forgotten.
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Hundred-Handed Rakushi, owner: p1, zone: hand}
      - {id: maw, card: Maw, owner: p2, zone: hand}
  actions:
    - play: {object: card, position: {x: 1, y: 1}}
    - endTurn: {}
    - play: {object: maw, position: {x: 2, y: 1}, targets: [card]}
  expect: {objects: [{id: card, stats: {attack: 3, health: 4}}, {id: maw, zone: graveyard}]}

- name: An Opening Gambit with no target comes after a Sentinel is revealed
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: card, card: Hundred-Handed Rakushi, owner: p1, zone: hand}
      - {id: skorn, card: Blistering Skorn, owner: p2, zone: hand}
  actions:
    - play: {object: card, position: {x: 1, y: 1}}
    - endTurn: {}
    - play: {object: skorn, position: {x: 2, y: 1}}
  expect: {objects: [{id: card, stats: {attack: 3, health: 3}}]}

- name: Vaath's Brutality reaches an Invulnerable general
  note: SpellVaathsSpirit asks for the player's general, and does not look on the board.
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *indominus
      - {id: foe, card: Hailstone Golem, owner: p2, zone: board, position: {x: 5, y: 3}}
      - {id: card, card: Vaath's Brutality, owner: p1, zone: hand}
  actions: [play: {object: card, targets: [foe]}]
  expect: {objects: [{id: g1, stats: {attack: 3}}, {id: foe, has: [Stunned]}]}

- name: Amounts that were worked out in hand last through a building, each for its own ability
  note: ModifierBuild clones each modifier with its numbers. The first Lesson sees two spells in hand and the second one.
  game: duelyst
  cards: &lesson
    - name: Lesson
      cost: 0
      types: spell
      abilities:
        - spell:
            - let: {size: count(your spell in hand)}
            - grant:
                to: your minion in hand
                keywords: [Backstab: $size]
                abilities:
                  - {when: attacks, do: [heal: {to: your general, amount: $size}]}
                  - {static: {to: your general, add: {attack: $size}}}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: first, card: Lesson, owner: p1, zone: hand}
      - {id: second, card: Lesson, owner: p1, zone: hand}
      - {id: card, card: Void Talon, owner: p1, zone: hand}
  actions:
    - play: {object: first}
    - play: {object: second}
    - play: {object: card, position: {x: 1, y: 1}}
    - endTurn: {}
    - move: {object: g2, position: {x: 1, y: 0}}
    - endTurn: {}
    - move: {object: card, position: {x: 2, y: 0}}
    - attack: {attacker: card, target: g2}
  expect: {objects: [{id: g2, damage: 9}, {id: g1, damage: 7, stats: {attack: 5}}]}

- name: An amount that was worked out in hand lasts through a Sentinel
  note: ModifierSentinelSetup does the same.
  game: duelyst
  cards: *lesson
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: first, card: Lesson, owner: p1, zone: hand}
      - {card: Lesson, owner: p1, zone: hand, copies: 2}
      - {id: card, card: Mizuchi, owner: p1, zone: hand}
  actions:
    - play: {object: first}
    - play: {object: card, position: {x: 1, y: 1}}
    - endTurn: {}
    - attack: {attacker: g2, target: card}
    - endTurn: {}
    - attack: {attacker: card, target: g2}
  expect: {objects: [{id: g1, damage: 7, stats: {attack: 5}}]}

- name: Spirit of Valknu uses each relic's own number
  note: ModifierOnSpawnCopyMyGeneral clones each relic's modifier with its amount. The two Void Relics drain 2 and 4.
  game: duelyst
  state:
    players: [{id: p1, resources: {mana: 30, maxMana: 9}}, id: p2]
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: small, card: Gloomchaser, owner: p1, zone: board, position: {x: 5, y: 4}}
      - {id: large, card: Gloomchaser, owner: p1, zone: board, position: {x: 6, y: 4}, modifiers: [add: {attack: 2}]}
      - {id: foe, card: Swamp Entangler, owner: p2, zone: board, position: {x: 2, y: 4}}
      - {id: first, card: Reliquarian, owner: p1, zone: hand}
      - {id: second, card: Reliquarian, owner: p1, zone: hand}
      - {id: card, card: Spirit of Valknu, owner: p1, zone: hand}
  actions:
    - play: {object: first, position: {x: 0, y: 1}, targets: [small]}
    - play: {object: second, position: {x: 1, y: 1}, targets: [large]}
    - play: {object: card, position: {x: 1, y: 3}}
    - endTurn: {times: 2}
    - attack: {attacker: card, target: foe}
  expect: {objects: [{id: g2, damage: 6}, {id: g1, damage: 4}, {id: card, stats: {attack: 8}}]}
