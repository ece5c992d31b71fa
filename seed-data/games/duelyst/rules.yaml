game: duelyst

rules:
  name: Duelyst
  description: Two generals summon minions and cast spells on a 9 by 5 board until one of them falls.
  policies:
    {resolution: queue, sets: one_by_one, auras: settled, loop_guard: ancestors, listener_order: owner, after_end: reject}
  layers: [[copy], [control], [base], [types, words, abilities, set, add, swap], [fix]]

  zones:
    board: {in_play: true}
    artifacts: {hears_with_host: true}
    hand: {seen_by: owner}
    deck: {seen_by: nobody}
    graveyard: {}
  board: {zone: board, width: 9, height: 5, exclusive: [[general, minion], [tile]]}

  types:
    general: {}
    minion: {}
    spell: {}
    artifact: {}
    tile: {}
  stats:
    attack: {floor: 0}
    health: {reads_as: maxHealth, floor: 0}
  reports: {health: health}
  tags:
    faction: {}
  resources:
    mana: {}
    maxMana: {}

  events:
    modified:
      do: [{if: event.target is unit and event.target.health == 0, raise: {event: die, target: event.target}}]
    cast:
      trace: play
      text: "{player} casts {source}"
      do: [spend_mana: event.amount, resolve, move: {what: self, to: graveyard}]
    summon:
      trace: play
      text: "{player} summons {target} at {position}"
      do:
        - spend_mana: event.amount
        - move: {what: event.target, to: board, at: event.position}
    damage:
      trace: damage
      text: "{source} deals {amount} damage to {target}"
      if: event.target is present unit
      do:
        - set: {on: event.target, damage: "min(it.maxHealth, it.damage + event.amount)"}
        - {if: event.target.health == 0, raise: {event: die, target: event.target}}
    die:
      trace: die
      text: "{target} dies"
      dooms: true
      if: event.target is present
      do: [move: {what: event.target, to: graveyard}]

  phases:
    main: {main: true}

  actions:
    play:
      description: Summon a minion or cast a spell.
      object: (minion or spell) in hand
      position: space
      do:
        - require: {that: you is active, rule: turn, message: "Only the active player acts"}
        - require: {that: you.mana >= self.cost, rule: cost, message: "{self} costs {self.cost}, and {you} has {you.mana} mana"}
        - if: self is minion
          then:
            - require: {that: $position is empty near (friendly unit), rule: position, message: "A minion needs an empty space near a friendly unit"}
            - raise: {event: summon, target: self, position: $position, amount: self.cost}
          else:
            - announce: self
            - raise: {event: cast, amount: self.cost}

  checks:
    - lose: (general in graveyard).owner
  deck:
    opening_hand: 5
    # A player draws at the end of a turn.
    first_turn_draws: [0, 0]
    curve: -t:general
    sections:
      main: {min: 40, max: 40, with: [general], cards: -is:token -t:general -t:tile}
      general: {min: 1, max: 1, cards: t:general -is:token, from: main}
    copies: 3
    leader: {section: general, shares: faction, except: faction:neutral}

terms:
  unit: {description: A minion or general., is: minion or general}
  health: {description: Maximum health less damage., value: "max(0, it.maxHealth - it.damage)"}
  empty:
    description: "Of a space: no unit is staying on it, and no summon is on its way to it."
    is: none(it.occupants unit non doomed) and it is not queued(summon).position

triggers:
  dies:
    text: whenever {who} dies
    params: {who: {type: filter, default: self}}
    event: die
    phase: after_cleanup
    if: event.target is $who
  takes_damage:
    text: whenever {who} takes damage
    params: {who: {type: filter, default: self}}
    event: damage
    if: event.target is $who and event.amount > 0

effects:
  spend_mana:
    params: {amount: number}
    description: You pay mana.
    do: [set: {on: you, mana: it.mana - $amount}]
  damage:
    text: deal {amount} damage to {to}
    params: {to: objects, amount: number}
    do: [raise: {event: damage, target: $to, amount: $amount}]
  summon:
    text: summon {card} on {at}
    means: create
    params: {card: card, at: spaces}
    do:
      - each:
          spot: $at
          do:
            - create: {card: $card, to: graveyard, as: made}
            - raise: {event: summon, target: $made, position: $spot}
