# Words that every game has. A game's own definition of the same name wins.
terms:
  card:
    description: Any object but a player.
    is: it is not player
  other:
    description: Anything but the ability's own card.
    is: it is not self
  your:
    description: Controlled by you.
    is: it.controller is you
  friendly:
    description: Controlled by you.
    is: it.controller is you
  enemy:
    description: Controlled by another player.
    is: it.controller is not you
  of:
    description: Controlled by that player. Out of play, a card's controller is its owner.
    params: {who: objects}
    is: it.controller is $who
  owned_by:
    description: Owned by that player.
    params: {who: objects}
    is: it.owner is $who
  non:
    description: Not that.
    text: non-{what}
    params: {what: filter}
    is: it is not $what
  with:
    description: Also that; for reading well, as in `minion with Provoke`.
    params: {what: filter}
    is: it is $what
  named:
    description: Having that name.
    params: {name: word}
    is: it.name is $name
  untapped:
    description: Not tapped.
    is: not tapped
  this_turn:
    description: Of an event, that it happened this turn; of an object, that it reached its zone this turn.
    is: it.turn == turn
  opponent:
    description: Every other player.
    value: player where it is not you
  near:
    description: On one of the eight spaces that touch it.
    params: {what: filter}
    is: distance(it, $what) == 1
