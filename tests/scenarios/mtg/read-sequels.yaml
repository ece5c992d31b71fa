# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: That turn's end step waits for that turn
  note: A turn that is added later is taken first (rule 500.7).
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Take an extra turn after this one. At the beginning of that turn''s end step, you lose 7 life.'}
    - {name: Trial Hour, cost: 0, types: sorcery, text: Take an extra turn after this one.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Hour, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [play: {object: s}, play: {object: t}, advance: {turn: 7}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: That turn's end step
  note: It comes in the second extra turn, and only then.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Take an extra turn after this one. At the beginning of that turn''s end step, you lose 7 life.'}
    - {name: Trial Hour, cost: 0, types: sorcery, text: Take an extra turn after this one.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Hour, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [play: {object: s}, play: {object: t}, advance: {turn: 10}]
  expect: {players: [{id: p1, resources: {life: 13}}]}

- name: During that player's next turn
  note: The ban begins with that turn.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Each opponent can't cast red spells during that player's next turn.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Shock, owner: p2, zone: hand}
      - {id: b, card: Shock, owner: p2, zone: hand}
      - {card: Mountain, owner: p2, zone: battlefield, copies: 2}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [play: {object: s}, play: {object: a, targets: [p1]}, endTurn: {}, play: {object: b, targets: [p1]}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: Prevention is divided
  note: Each target has its own share.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: instant, text: 'Prevent the next 3 damage that would be dealt this turn to any number of targets, divided as you choose.'}
    - {name: Trial Quake, cost: 0, types: sorcery, text: Trial Quake deals 4 damage to each player.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Quake, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p1, p2]}, play: {object: t}]
  choices: [{player: p1, number: 2}]
  expect: {players: [{id: p1, resources: {life: 18}}, {id: p2, resources: {life: 17}}]}

- name: A whole series of steps is replaced
  note: None of the first series happens.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'You gain 1 life, then you lose 4 life. If you control a land, instead you gain 2 life, then you gain 3 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 25}}]}

- name: A search for one of each
  note: One card is found for each description.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Search your library for a Forest card, a Mountain card, and a Bear card. Put those cards into your graveyard, then shuffle.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {id: b, card: Mountain, owner: p1, zone: library}
      - {id: c, card: Grizzly Bears, owner: p1, zone: library}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [a]}, {player: p1, objects: []}, {player: p1, objects: [c]}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: library}, {id: c, zone: graveyard}]}

- name: Base power is changed to a number that is fixed then
  note: It does not follow the other creature afterwards (rule 611.2c).
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: '{0}: Change this creature''s base power to target creature''s power until end of turn.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: s, card: Giant Growth, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: a, targets: [b]}, play: {object: s, targets: [b]}]
  expect: {objects: [{id: a, stats: {power: 3, toughness: 2}}]}

- name: It blocks a creature with shadow
  note: It has no shadow of its own (rule 702.28b).
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: Shadow}
    - {name: Trial Guard, cost: 0, types: creature, stats: {power: 0, toughness: 5}, text: This creature can block creatures with shadow as though it had shadow.}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: b, card: Trial Guard, owner: p2, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, block: {blocker: b, attacker: a}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 20}}]}

- name: Frenzy
  note: An unblocked attacker gets the power (rule 702.68).
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: Frenzy 3}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 15}}]}

- name: An enchantment becomes an Aura
  note: It stays attached to what it manifested.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'When this enchantment enters, it becomes an Aura with enchant creature. Manifest the top card of your library and attach this enchantment to it.

    Enchanted creature gets +3/+0.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Charm, owner: p1, zone: hand}
      - {id: a, card: Forest, owner: p1, zone: library}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}, {id: a, stats: {power: 5}}]}

- name: The same is true for other keywords
  note: Each is given only if some creature has it.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Creatures you control gain flying until end of turn if a creature you control has flying. The same is true for trample, haste, and reach.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Colossal Dreadmaw, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  expect: {objects: [{id: a, has: [Trample], lacks: [Flying, Haste]}]}

- name: It enters under the control of an opponent
  note: The opponent controls its trigger.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'This creature enters under the control of an opponent of your choice.

    When this creature enters, you lose 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 18}}]}

- name: You tap a creature of an opponent
  note: A creature that its own controller taps does not count.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever you tap an untapped creature an opponent controls, you gain 2 life.'}
    - {name: Trial Spell, cost: 0, types: sorcery, text: Tap target creature.}
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: '{T}: Scry 0.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: b, card: Trial Beast, owner: p2, zone: battlefield}
  actions: [play: {object: s, targets: [a]}, activate: {object: b}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: One of those cards may be played
  note: The second cannot.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Exile the top three cards of your library. Until end of turn, you may play one of those cards.'}
    - {name: Trial Relic, cost: 0, types: artifact, text: Reach}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Trial Relic, owner: p1, zone: library}
      - {id: b, card: Trial Relic, owner: p1, zone: library}
  actions: [play: {object: s}, play: {object: a}, play: {object: b}]
  expect: {status: REJECTED, rejectedAction: 2}

- name: The token enters tapped and attacking
  note: It deals combat damage.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'Whenever this creature attacks, create a 5/5 red Ox creature token. The token enters tapped and attacking.'}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 13}}]}

- name: Odd or even
  note: Only the creature of mana value 3 is odd.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Choose odd or even. Tap each creature with mana value of the chosen quality.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Gray Ogre, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  choices: [{player: p1, word: odd}]
  expect: {objects: [{id: a, tapped: false}, {id: b, tapped: true}]}

- name: Land or nonland
  note: The choice decides where the revealing stops.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Choose land or nonland. Reveal cards from the top of your library until you reveal a card of the chosen kind. Exile that card.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {id: b, card: Grizzly Bears, owner: p1, zone: library}
  actions: [play: {object: s}]
  choices: [{player: p1, word: nonland}]
  expect: {objects: [{id: a, zone: library}, {id: b, zone: exile}]}

- name: Two targets that share a type
  note: A Bear and a Giant do not.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Exile two target creature cards that share a creature type from your graveyard.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: b, card: Hill Giant, owner: p1, zone: graveyard}
  actions: [play: {object: s, targets: [a, b]}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: It can be attached only to some creatures
  note: Equipping a small one does nothing.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, subtypes: Equipment, text: 'This Equipment can be attached only to a creature with power 3 or greater.

    Equipped creature gets +0/+4.

    Equip {0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: e, card: Trial Relic, owner: p1, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [activate: {object: e, targets: [a]}]
  expect: {objects: [{id: a, stats: {toughness: 2}}]}

- name: A spell of yours is countered
  note: Both triggers hear it.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever a spell you''ve cast is countered, you gain 2 life.

    Whenever a spell or ability you control counters a spell, you gain 5 life.'}
    - {name: Trial Spell, cost: 0, types: instant, text: Counter target spell.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {card: Trial Charm, owner: p2, zone: battlefield}
      - {id: c, card: Trial Spell, owner: p2, zone: hand}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
  actions: [play: {object: s, hold: true}, play: {object: c, targets: [s]}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 25}}]}

- name: Tokens created with it
  note: Those of another card stay.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: '{0}: Create a 1/1 green Ox creature token.

    {0}: Exile all tokens created with this enchantment.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Charm, owner: p1, zone: battlefield}
      - {id: b, card: Trial Charm, owner: p1, zone: battlefield}
  actions: [activate: {object: a, ability: 0}, activate: {object: a, ability: 0}, activate: {object: b, ability: 0}, activate: {object: a, ability: 1}]
  expect: {counts: [{player: p1, zone: battlefield, count: 3}]}

- name: Protection from the color that its grantor chose
  note: The Bears did not choose one.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'As this enchantment enters, choose a color.

    All Bears have protection from the chosen color.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Charm, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Shock, owner: p1, zone: hand}
      - {card: Mountain, owner: p1, zone: battlefield}
  actions: [play: {object: s}, play: {object: b, targets: [a]}]
  choices: [{player: p1, word: R}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: The first card drawn is revealed
  note: The second does nothing.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Reveal the first card you draw each turn. Whenever you reveal a land card this way, you gain 2 life.'}
    - {name: Trial Spell, cost: 0, types: sorcery, text: Draw two cards.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: Until you exile another card with it
  note: The first card can no longer be played.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{0}: Exile the top card of your library. You may play that card until you exile another card with this artifact.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Relic, owner: p1, zone: battlefield}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {id: b, card: Forest, owner: p1, zone: library}
  actions: [activate: {object: s}, activate: {object: s}, play: {object: a}]
  expect: {status: REJECTED, rejectedAction: 2}

- name: The card last exiled with it
  note: It can still be played.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{0}: Exile the top card of your library. You may play that card until you exile another card with this artifact.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Relic, owner: p1, zone: battlefield}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {id: b, card: Forest, owner: p1, zone: library}
  actions: [activate: {object: s}, activate: {object: s}, play: {object: b}]
  expect: {objects: [{id: b, zone: battlefield}]}

- name: All combat phases of the next turn are skipped
  note: The turn after that has its combat.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Target opponent skips all combat phases of their next turn.}
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'At the beginning of combat on your turn, you gain 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Beast, owner: p2, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [play: {object: s, targets: [p2]}, advance: {turn: 9}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 22}}]}

- name: Creatures don't untap during that player's next untap step
  note: Lands do.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Red creatures don't untap during target player's next untap step.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Hill Giant, owner: p2, zone: battlefield, tapped: true}
      - {id: b, card: Forest, owner: p2, zone: battlefield, tapped: true}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [play: {object: s, targets: [p2]}, endTurn: {}]
  expect: {objects: [{id: a, tapped: true}, {id: b, tapped: false}]}

- name: It can't attack during its controller's next turn
  note: The ban waits for that turn.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 0, toughness: 6}, text: 'Whenever this creature blocks a creature, that creature can''t attack during its controller''s next turn.'}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Trial Beast, owner: p2, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [attack: {attacker: a, target: p2}, block: {blocker: b, attacker: a}, advance: {turn: 7, step: beginCombat}, attack: {attacker: a, target: p2}]
  expect: {status: REJECTED, rejectedAction: 3}

- name: During your next turn, you may play it
  note: Playing a land is playing a card.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Exile the top card of your library. During your next turn, you may play that card.'}
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever you play a card from exile, you gain 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: a, card: Mountain, owner: p1, zone: library}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [play: {object: s}, advance: {turn: 7}, play: {object: a}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: It cannot be played before your next turn
  note: The permission has not begun.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Exile the top card of your library. During your next turn, you may play that card.'}
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever you play a card from exile, you gain 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Mountain, owner: p1, zone: library}
  actions: [play: {object: s}, play: {object: a}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: Two or more creatures attack a player
  note: It triggers once.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever two or more creatures you control attack a player, you gain 2 life.'}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, attack: {attacker: b, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: Target spell can't be countered
  note: The counterspell does nothing.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{0}: Target spell can''t be countered.'}
    - {name: Trial Spell, cost: 0, types: instant, text: Counter target spell.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: r, card: Trial Relic, owner: p1, zone: battlefield}
      - {id: c, card: Trial Spell, owner: p2, zone: hand}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
  actions: [play: {object: s, hold: true}, play: {object: c, targets: [s], hold: true}, activate: {object: r, targets: [s]}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: All landwalk is lost
  note: Whatever its land type.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Target creature loses all landwalk abilities until end of turn.}
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: Forestwalk}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
  actions: [play: {object: s, targets: [a]}]
  expect: {objects: [{id: a, lacks: [Landwalk]}]}

- name: Protection from the colors of a permanent
  note: They are those that it had then.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Creatures you control gain protection from the colors of target permanent until end of turn.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p2, zone: battlefield}
      - {id: c, card: Shock, owner: p1, zone: hand}
      - {card: Mountain, owner: p1, zone: battlefield}
  actions: [play: {object: s, targets: [b]}, play: {object: c, targets: [a]}]
  expect: {status: REJECTED, rejectedAction: 1}

- name: A token as large as a card
  note: Its size is among its copiable values.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Exile target creature card from your graveyard. Create a green Ox creature token. Its power is equal to that card's power and its toughness is equal to that card's toughness.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Hill Giant, owner: p1, zone: graveyard}
  actions: [play: {object: s, targets: [a]}]
  expect: {counts: [{player: p1, zone: battlefield, stats: {power: 3, toughness: 3}, count: 1}]}

- name: The last time counter is removed while it is exiled
  note: The trigger works from exile.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 9, types: creature, stats: {power: 2, toughness: 2}, text: 'Suspend 1—{0}

    When the last time counter is removed from this card while it''s exiled, you gain 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [activate: {object: s}, advance: {turn: 7}]
  choices: [{player: p1, accept: false}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: No loss for having no life
  note: The game goes on.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: You don't lose the game for having 0 or less life.}
    - {name: Trial Spell, cost: 0, types: sorcery, text: You lose 25 life.}
    - {name: Trial Doom, cost: 0, types: sorcery, text: You lose the game.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: t, card: Trial Spell, owner: p1, zone: hand}
  actions: [play: {object: s}, play: {object: t}]
  expect: {players: [{id: p1, resources: {life: -30}}]}

- name: An effect can still make that player lose
  note: Only the state-based action is stopped (rule 704.5a).
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: You don't lose the game for having 0 or less life.}
    - {name: Trial Spell, cost: 0, types: sorcery, text: You lose 25 life.}
    - {name: Trial Doom, cost: 0, types: sorcery, text: You lose the game.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: t, card: Trial Doom, owner: p1, zone: hand}
  actions: [play: {object: s}, play: {object: t}]
  expect: {winner: p2}
