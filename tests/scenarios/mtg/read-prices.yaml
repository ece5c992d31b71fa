# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: Life is paid for a colored discount
  note: Three life takes {G} off.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'As an additional cost to cast green creature spells, you may pay 3 life. Those spells cost {G} less to cast if you paid life this way. This effect reduces only the amount of green mana you pay.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
      - {card: Mountain, owner: p1, zone: battlefield}
  actions: [act: {name: play_kicked, object: s}]
  expect: {objects: [{id: s, zone: battlefield}], players: [{id: p1, resources: {life: 17}}]}

- name: Spells cost up to so much less
  note: By default all of it is taken.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Green spells you cast cost up to {1} less to cast.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}

- name: Flashback that costs less
  note: The amount comes off the flashback cost.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'You gain 2 life.

    Flashback {4}. This spell costs {X} less to cast this way, where X is the number of lands you control.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: graveyard}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: exile}]}

- name: A granted keyword costs the mana cost of the card that has it
  note: Two lands pay for scavenging the Bears.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 5, types: enchantment, text: Each green card in your graveyard has scavenge. The scavenge cost is equal to its mana cost.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: a, card: Hill Giant, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: l, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: s, targets: [a]}]
  expect: {objects: [{id: a, stats: {power: 5}}, {id: l, tapped: true}]}

- name: Until it is cast from exile
  note: The land has the ability meanwhile.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: '{0}, Exile this card from your hand: Target land gains shroud until this card is cast from exile. You may cast this card for as long as it remains exiled.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
      - {id: l, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: s, targets: [l]}]
  expect: {objects: [{id: s, zone: exile}, {id: l, has: [Shroud]}]}

- name: Casting it from exile ends the effect
  note: The land loses the ability.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: '{0}, Exile this card from your hand: Target land gains shroud until this card is cast from exile. You may cast this card for as long as it remains exiled.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
      - {id: l, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: s, targets: [l]}, play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}, {id: l, lacks: [Shroud]}]}

- name: Mana or life
  note: With no mana, the life is what is paid.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'Target opponent loses 5 life unless they pay {1} or 1 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
  actions: [play: {object: s, targets: [p2]}]
  choices: [{player: p2, accept: true}]
  expect: {players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 19}}]}

- name: Unless you pay its mana cost
  note: One land cannot pay for a permanent that costs two.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: '{1}{G}', types: creature, stats: {power: 2, toughness: 2}, text: 'At the beginning of your end step, sacrifice this creature unless you pay its mana cost.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [advance: {step: end}]
  expect: {objects: [{id: a, zone: graveyard}]}

- name: An X that the ability defines
  note: No other X can be announced (rule 107.3c).
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{X}: You gain 1 life. X is the number of lands you control.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Relic, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
  actions: [activate: {object: s, x: 0}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: Any number of things are sacrificed as a cost
  note: They are counted afterwards.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'As an additional cost to cast this spell, sacrifice any number of creatures.

    You gain 2 life for each creature sacrificed this way.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Hill Giant, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  choices: [{player: p1, objects: [a, b]}]
  expect: {players: [{id: p1, resources: {life: 24}}]}

- name: An Equipment is named in the ability that it grants
  note: The Equipment is sacrificed and deals the damage, so lifelink on the creature gains nothing.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, subtypes: Equipment, text: 'Equipped creature has lifelink and "{T}, Sacrifice Trial Relic: Trial Relic deals 4 damage to any target."'}
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: Lifelink}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: e, card: Trial Relic, owner: p1, zone: battlefield, attachedTo: a}
  actions: [activate: {object: a, targets: [p2]}]
  expect: {objects: [{id: e, zone: graveyard}, {id: a, zone: battlefield}], players: [{id: p1, resources: {life: 20}}, {id: p2, resources: {life: 16}}]}

- name: It crews as though its power were greater
  note: A power of 2 pays for crew 4.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, subtypes: Vehicle, text: Crew 4, stats: {power: 4, toughness: 4}}
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: This creature crews Vehicles as though its power were 2 greater.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: v, card: Trial Relic, owner: p1, zone: battlefield}
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
  actions: [activate: {object: v}]
  expect: {objects: [{id: a, tapped: true}]}

- name: It can't crew Vehicles
  note: Nothing else can pay.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, subtypes: Vehicle, text: Crew 1, stats: {power: 4, toughness: 4}}
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: This creature can't block or crew Vehicles.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: v, card: Trial Relic, owner: p1, zone: battlefield}
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
  actions: [activate: {object: v}]
  expect: {status: REJECTED, rejectedAction: 0}

- name: Transfigure
  note: It finds a creature of its own mana value (rule 702.71).
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 2, types: creature, stats: {power: 2, toughness: 2}, text: 'Transfigure {0}'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: library}
      - {card: Hill Giant, owner: p1, zone: library}
  actions: [activate: {object: a}]
  choices: [{player: p1, objects: [b]}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: battlefield}]}

- name: A target of an opponent's choice
  note: The opponent picks it as the ability goes on the stack (rule 601.2c).
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'When this creature enters, return target land of an opponent''s choice to its owner''s hand.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
      - {id: a, card: Forest, owner: p1, zone: battlefield}
      - {id: b, card: Forest, owner: p2, zone: battlefield}
  actions: [play: {object: s}]
  choices: [{player: p2, objects: [a]}]
  expect: {objects: [{id: a, zone: hand}, {id: b, zone: battlefield}]}

- name: A player who is behind targets one who is ahead
  note: The active player chooses, and acts.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'At the beginning of each player''s end step, that player chooses target player who has more life than they do and is their opponent. The first player may have this enchantment deal 3 damage to the second player.'}
  state:
    players: [{id: p1, resources: {life: 10}}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p2, zone: battlefield}
  actions: [advance: {step: end}]
  choices: [{player: p1, accept: true}]
  expect: {players: [{id: p1, resources: {life: 10}}, {id: p2, resources: {life: 17}}]}

- name: A ninjutsu ability is told from others
  note: It costs less.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Ninjutsu abilities you activate cost {2} less to activate.'}
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'Ninjutsu {2}'}
  state:
    phase: combat
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: s, card: Trial Beast, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [attack: {attacker: a, target: p2}, advance: {step: declareBlockers}, activate: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}, {id: a, zone: hand}]}

- name: The X that the ability defines is paid
  note: Both lands pay for it.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: '{X}: You gain 1 life. X is the number of lands you control.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Relic, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: l, card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: s, x: 2}]
  expect: {objects: [{id: l, tapped: true}]}

- name: Waterbending as an additional cost
  note: A creature pays for it.
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, cost: 0, types: sorcery, text: 'As an additional cost to cast this spell, waterbend {1}.

    You gain 1 life.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {id: a, card: Grizzly Bears, owner: p1, zone: battlefield}
  actions: [play: {object: s}]
  expect: {objects: [{id: a, tapped: true}]}

- name: Granted mayhem costs the mana cost
  note: The discarded card is cast from the graveyard.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: Each green card in your graveyard has mayhem. The mayhem cost is equal to its mana cost.}
    - {name: Trial Spell, cost: 0, types: sorcery, text: Discard a card.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: battlefield}
      - {id: l, card: Forest, owner: p1, zone: battlefield}
  actions: [play: {object: s}, play: {object: a}]
  expect: {objects: [{id: a, zone: battlefield}, {id: l, tapped: true}]}

- name: The first spell from exile has a keyword
  note: It is given as the spell is cast.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: The first spell you cast from exile each turn has convoke.}
    - {name: Trial Spell, cost: 0, types: sorcery, text: Exile the top card of your library. You may play that card this turn.}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Trial Spell, owner: p1, zone: hand}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {id: a, card: Grizzly Bears, owner: p1, zone: library}
      - {card: Grizzly Bears, owner: p1, zone: battlefield, copies: 2}
  actions: [play: {object: s}, play: {object: a}]
  expect: {objects: [{id: a, zone: battlefield}]}

- name: An exhaust ability is told from others
  note: Only it sets the trigger off, and costs less.
  game: mtg
  strict: true
  cards:
    - {name: Trial Beast, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: 'Exhaust — {3}: Scry 0.

    {0}: Scry 0. Activate only once.'}
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever you activate an exhaust ability, you gain 2 life.

    Exhaust abilities you activate cost {2} less to activate.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Beast, owner: p1, zone: battlefield}
      - {card: Trial Charm, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield}
  actions: [activate: {object: a, ability: 0}, activate: {object: a, ability: 1}]
  expect: {players: [{id: p1, resources: {life: 22}}]}

- name: A loyalty ability is activated
  note: The trigger hears it.
  game: mtg
  strict: true
  cards:
    - {name: Trial Charm, cost: 0, types: enchantment, text: 'Whenever you activate a loyalty ability of a planeswalker, you gain 2 life.'}
    - {name: Trial Walker, cost: 0, types: planeswalker, text: '+1: You gain 1 life.', stats: {loyalty: 3}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: a, card: Trial Walker, owner: p1, zone: battlefield}
      - {card: Trial Charm, owner: p1, zone: battlefield}
  actions: [activate: {object: a}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: An exhaust ability that makes mana still pays by itself
  note: It is a mana ability like any other.
  game: mtg
  strict: true
  cards:
    - {name: Trial Relic, cost: 0, types: artifact, text: 'Exhaust — {T}: Add {G}{G}.'}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Trial Relic, owner: p1, zone: battlefield}
      - {id: s, card: Grizzly Bears, owner: p1, zone: hand}
  actions: [play: {object: s}]
  expect: {objects: [{id: s, zone: battlefield}]}
