# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: Except for
  note: The exceptions stay.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Destroy all permanents except for Bears and lands.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p1, zone: battlefield}
      - {id: c, card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  expect: {objects: [{id: a, zone: battlefield}, {id: b, zone: graveyard}, {id: c, zone: battlefield}]}

- name: The most common color
  note: Red leads by two to one.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Destroy target creature if it shares a color with the most common color among all permanents or a color tied for most common.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p1, zone: battlefield}
      - {card: Gray Ogre, owner: p1, zone: battlefield}
  actions: [play: {object: s, targets: [a]}, play: {object: t, targets: [b]}]
  expect: {objects: [{id: a, zone: battlefield}, {id: b, zone: graveyard}]}

- name: The most that have a type or a name in common
  note: Two Bears and a Giant make two.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'You gain X life, where X is the greatest number of creatures you control that have a creature type in common. If you control two or more creatures with the same name, target opponent loses 1 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Grizzly Bears, owner: p1, zone: battlefield, copies: 2}
      - {card: Hill Giant, owner: p1, zone: battlefield}
  actions: [play: {object: s, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 22}}, {id: p2, resources: {life: 19}}]}

- name: Cards with a total mana value
  note: A card of 3 and one of 2 fit.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Return any number of creature cards with total mana value 5 or less from your graveyard to your hand.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: b, card: Hill Giant, owner: p1, zone: graveyard}
      - {id: c, card: Gray Ogre, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [c, a]}]
  expect: {objects: [{id: a, zone: hand}, {id: b, zone: graveyard}, {id: c, zone: hand}]}

- name: A card that would pass the total is left out
  note: 4 and 2 are more than 5, so the player is asked again.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Return any number of creature cards with total mana value 5 or less from your graveyard to your hand.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: b, card: Hill Giant, owner: p1, zone: graveyard}
      - {id: c, card: Gray Ogre, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [a, b]}, {player: p1, objects: [c]}]
  expect: {objects: [{id: a, zone: hand}, {id: b, zone: graveyard}, {id: c, zone: hand}]}

- name: Cards with different names
  note: A second card of one name is left out.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Return any number of creature cards with different names from your graveyard to your hand.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: b, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: c, card: Gray Ogre, owner: p1, zone: graveyard}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [a, b, c]}]
  expect: {objects: [{id: a, zone: hand}, {id: b, zone: graveyard}, {id: c, zone: hand}]}

- name: It attacked during your last turn
  note: It rests for one turn.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: This creature can't attack if it attacked during your last turn.}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [attack: {attacker: a, target: p2}, advance: {turn: 7, step: beginCombat}, attack: {attacker: a, target: p2}]
  expect: {status: REJECTED, rejectedAction: 2}

- name: It attacked two turns of yours ago
  note: It may attack again.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: This creature can't attack if it attacked during your last turn.}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [attack: {attacker: a, target: p2}, advance: {turn: 9, step: beginCombat}, attack: {attacker: a, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 16}}]}

- name: It attacked this combat
  note: Only the attacker has.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'At end of combat, if this creature attacked or blocked this combat, you gain 2 life.'}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {card: Trial Beast, owner: p1, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: What blocked it this turn
  note: They are remembered until the end of combat.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: instant, text: 'Choose target creature. At this turn''s next end of combat, exile all creatures that blocked or were blocked by it this turn.'}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p2, zone: battlefield}
      - {id: c, card: Hill Giant, owner: p2, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, block: {blocker: b, attacker: a}, play: {object: s, targets: [a]}, advance: {phase: main2}]
  expect: {objects: [{id: b, zone: exile}, {id: c, zone: battlefield}]}

- name: The card directly above it
  note: The card that came next into the graveyard is above it (rule 404.2).
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'At the beginning of your end step, if this card is in your graveyard with a creature card directly above it, you gain 2 life.'}
    - {name: Trial Spell, cost: 0, types: sorcery, text: Destroy target creature. Exile Trial Spell.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: t, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [play: {object: s, targets: [a]}, play: {object: t, targets: [b]}, advance: {step: end}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: Targets on the battlefield and in graveyards
  note: One list of targets has both.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'When this creature enters, exile up to two other target creatures from the battlefield and/or creature cards from graveyards.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p2, zone: battlefield}
      - {id: b, card: Hill Giant, owner: p2, zone: graveyard}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [a, b]}]
  expect: {objects: [{id: a, zone: exile}, {id: b, zone: exile}]}

- name: Mana symbols are counted
  note: Hybrid symbols count (rule 107.4e).
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: You gain 1 life for each green mana symbol in the mana costs of permanents you control.}
    - {name: Trial Beast, cost: '{G}{G/W}', types: creature, stats: {power: 2, toughness: 2}, text: Reach}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Trial Beast, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: Those counters
  note: They are the kind that was counted.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{0}: Put a tide counter on this artifact. Then if there are two or more tide counters on it, remove those counters and you gain 4 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Relic, owner: p1, zone: battlefield, counters: {charge: 1}}
  actions: [activate: {object: s}, activate: {object: s}]
  expect: {objects: [{id: s, counters: {tide: 0, charge: 1}}], players: [{id: p1, resources: {life: 24}}]}

- name: Up to so many counters
  note: The player says how many, and of which kinds.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: Remove up to three counters from target creature.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield, counters: {+1/+1: 4}}
  actions: [play: {object: s, targets: [a]}]
  choices: [{player: p1, number: 2}]
  expect: {objects: [{id: a, counters: {+1/+1: 2}}]}

- name: Cards looked at while scrying
  note: A library of two has only two to look at.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'Whenever you scry, you gain 1 life for each card looked at while scrying this way.'}
    - {name: Trial Spell, cost: 0, types: sorcery, text: Scry 3.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Beast, owner: p1, zone: battlefield}
      - {id: a, card: Forest, owner: p1, zone: library}
      - {id: b, card: Forest, owner: p1, zone: library}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [a, b]}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: Unspent mana is counted
  note: It shrinks as the mana is spent.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: This creature gets +1/+1 for each unspent green mana you have.}
  state:
    players: [{id: p1, resources: {G: 3}}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: a, stats: {power: 3}}]}

- name: If it wasn't sacrificed
  note: The sacrificed artifact does not count; the destroyed one does.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever an artifact you control is put into a graveyard from the battlefield, if it wasn''t sacrificed, you gain 2 life.'}
    - {name: Trial Relic, cost: 0, types: artifact, text: 'Sacrifice this artifact: Destroy target artifact.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: a, card: Trial Relic, owner: p1, zone: battlefield}
      - {id: b, card: Trial Relic, owner: p1, zone: battlefield}
  actions: [activate: {object: a, targets: [b]}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: It has not dealt damage yet
  note: It loses the ability as it deals some.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: This creature has flying if it hasn't dealt damage yet.}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: b, card: Trial Beast, owner: p1, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, advance: {phase: main2}]
  expect: {objects: [{id: a, lacks: [Flying]}, {id: b, has: [Flying]}]}

- name: Since your last upkeep
  note: An attack in your last turn counts.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'At the beginning of your upkeep, if this creature attacked or blocked since your last upkeep, you gain 2 life.'}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 6}
      - {card: Forest, owner: p2, zone: library, copies: 6}
  actions: [attack: {attacker: a, target: p2}, advance: {turn: 9}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: Cards above it in a graveyard that is laid out
  note: A pile is listed top first.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'At the beginning of your end step, if this card is in your graveyard with a creature card directly above it, you gain 2 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Grizzly Bears, owner: p1, zone: graveyard}
      - {card: Trial Beast, owner: p1, zone: graveyard}
      - {card: Forest, owner: p1, zone: graveyard}
      - {card: Trial Beast, owner: p1, zone: graveyard}
  actions: [advance: {step: end}]
  expect: {players: [{id: p1, resources: {life: 22}}]}
