# How a game starts, goes round and ends.
game: duelyst

rules:
  setup:
    - move: {what: general in deck, to: board, at: "space(it.seat * 8, 2)"}
    - each:
        spring: ["space(4, 0)", "space(4, 4)", "space(5, 2)"]
        do: [create: {card: Mana Spring, to: board, at: $spring}]
    - set: {on: players, maxMana: 2 + it.seat, mana: 2 + it.seat}
    - each:
        player: players
        do:
          - move: {what: "first(Trial in deck of $player, 5)", to: hand, as: trials}
          - move: {what: "random(card in deck of $player, 5 - count($trials))", to: hand}
    - each:
        player: players
        do:
          - choose:
              {from: non Trial in hand of $player, by: $player, max: 2, prompt: Choose up to 2 cards to replace, as: unwanted}
          - move: {what: "random(card in deck of $player, count($unwanted))", to: hand, as: drawn}
          - move: {what: "first($unwanted, count($drawn))", to: deck}

  load:
    - if: any(in artifacts)
      each:
        wearer: general
        do: [set: {on: artifact in artifacts of $wearer.controller, host: $wearer}]

  phases:
    start:
      description: Units and mana are refreshed, then start-of-turn abilities trigger.
      priority: never
      begin:
        - set: {on: unit, moves_used: 0, attacks_used: 0, converted: false, readied: false}
        - {if: turn >= 3, gain_crystal: 1}
        - set: {on: you, mana: it.maxMana, replaces_used: 0}
        - let: {round: (turn + 1) / 2}
        - {if: $round == 3 or $round == 5 or $round >= 7, raise: bloodbound_ready}
        - raise: turn_start
        - settle
        - raise: start_count
        - settle
    main: {description: The active player acts., main: true}
    end:
      description: End-of-turn abilities trigger, the active player draws, and durations run down.
      priority: never
      begin:
        - raise: turn_end
        - settle
        - draw: you.draws
        - settle
        - raise: end_count
        - settle

  checks:
    - if: any(general in graveyard)
      then:
        - let: {leaderless: (general in graveyard).controller where none(general of it)}
        - lose: $leaderless where not heard(succession, it)
        - each: {player: $leaderless, do: [raise: {event: succession, source: $player, player: $player}]}
