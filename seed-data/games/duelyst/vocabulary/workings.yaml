# Steps that the rules and keywords share. Cards have no need of them.
game: duelyst

effects:
  require_turn:
    description: Rejects an action of the player who is waiting.
    do: [require: {that: you is active, rule: turn, message: "It is not the turn of {you}"}]
  spend_mana:
    description: You pay mana.
    params: {amount: number}
    do: [set: {on: you, mana: it.mana - $amount}]
  hit:
    description: Queues a hit by this unit on each of them, for its attack when the hit runs.
    params: {whom: objects}
    do: [{raise: {event: damage, target: $whom, amount: self.attack}, tags: attack}]
  call_off_if_blocked:
    description: Stops an arrival whose space has been taken since it was queued.
    do:
      - if: (any(unit non doomed at event.position) and not (event.target has Devour and event is tagged played)) or event.target is not present
        then: [cancel, move: {what: event.target in pending, to: graveyard}]
  land:
    description: Puts an arriving unit on its space, with the modifiers that it already has. Gives it.
    do: [move: {what: event.target, to: board, at: event.position, controller: event.player, inherit: it}]
  take_place:
    description: Queues the removal of one unit and the arrival of another on its space. Gives the new one.
    params: {old: objects, new: objects}
    do:
      - raise: {event: remove, target: $old}
      - raise: {event: appear, source: $old, target: $new, player: $new.controller, position: $old}
      - give: $new
  take_into_hand:
    description: Moves a card into a hand, or to the graveyard if that holds six. One from the deck keeps its modifiers.
    params: {what: objects, player: {type: objects, default: you}}
    do:
      - if: count(card in hand of $player) < 6
        move: {what: $what, to: hand, controller: $player, inherit: it in deck}
        else: [move: {what: $what, to: graveyard, controller: $player}]
