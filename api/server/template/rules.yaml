# A duel: play units and spells with energy, and attack until the other player has no life.
game: my-game

rules:
  name: my-game
  zones:
    field: {in_play: true}
    hand: {seen_by: owner}
    deck: {seen_by: nobody}
    discard: {}
  types: {unit: {}, spell: {}}
  stats: {attack: {floor: 0}, health: {}}
  resources: {life: {start: 15}, energy: {}}

  # What can happen. Cards trigger on these, replace them and forbid them.
  events:
    dawn: {}
    dusk: {}
    attack:
      trace: attack
      text: "{source} attacks {target}"
      do:
        - damage: {to: event.target, amount: self.attack}
        - raise: {event: damage, source: event.target, target: self, amount: event.target.attack}
    damage:
      trace: damage
      text: "{source} deals {amount} damage to {target}"
      if: event.amount > 0
      do:
        - set: {on: event.target player, life: it.life - event.amount}
        - set: {on: event.target unit, damage: it.damage + event.amount}
    die:
      trace: die
      text: "{target} dies"
      do: [move: {what: event.target, to: discard}]
    draw:
      trace: draw
      text: "{player} draws a card"
      do:
        - {if: none(your card in deck), lose: you}
        - move: {what: first(your card in deck), to: hand}

  phases:
    start:
      begin:
        - set: {on: you, energy: "min(6, (turn + 1) / 2)"}
        - set: {on: your unit, tapped: false}
        - draw: 1
        - raise: dawn
    main: {main: true, end: [raise: dusk]}

  actions:
    play:
      object: card in hand
      do:
        - require: {that: you is active, rule: turn, message: "It is not the turn of {you}"}
        - require: {that: you.energy >= self.cost, rule: cost, message: "{self} costs {self.cost} energy"}
        - set: {on: you, energy: it.energy - self.cost}
        - announce: self
        - resolve
        - if: self is unit
          then: [move: {what: self, to: field, setup: [set: {on: it, tapped: true}]}]
          else: [move: {what: self, to: discard}]
    attack:
      object: untapped unit
      target: enemy (unit or player)
      do:
        - require: {that: you is active, rule: turn, message: "It is not the turn of {you}"}
        - permit: {event: attack, target: $target}
        - set: {tapped: true}
        - raise: {event: attack, target: $target}

  # Run whenever the game settles.
  checks:
    - lose: player where life <= 0
    - raise: {event: die, source: it, target: unit where damage >= health}

  setup:
    - shuffle: {zone: deck, of: players}
    - each: {player: players, do: [move: {what: "first(card in deck of $player, 4)", to: hand}]}

  # For a deck list's draw odds; `setup` and the start phase do the dealing.
  deck: {opening_hand: 4, first_turn_draws: [1, 1]}

  # The board on which the workbench tries a card.
  sandbox:
    players: [{id: p1, resources: {energy: 6}}, {id: p2}]
    objects:
      - {card: Recruit, owner: p1, zone: field}
      - {card: Spark, owner: p1, zone: hand}
      - {card: Recruit, owner: p1, zone: deck, copies: 10}
      - {card: Courier, owner: p2, zone: field}
      - {card: Recruit, owner: p2, zone: deck, copies: 10}

  # Random decks for `cardwright playout`.
  sample_decks:
    - [{count: 14, cards: t:unit}, {count: 6, cards: t:spell}]
