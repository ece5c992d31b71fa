# The words that cards use. Each `text` is how rules text says it.
game: my-game

triggers:
  enters:
    description: A unit arrives on the field.
    text: when {who} enters
    params: {who: {type: filter, default: self}}
    event: move
    if: event is to field and event.result is $who
  dies:
    description: A unit dies.
    text: when {who} dies
    params: {who: {type: filter, default: self}}
    event: die
    looks_back: true
    if: event.target is $who

effects:
  damage:
    description: Deals damage to units or players.
    text: deal {amount} damage to {to}
    params: {to: objects, amount: number}
    do: [raise: {event: damage, target: $to, amount: $amount}]
  draw:
    description: You draw cards, and lose if there is none.
    text: draw {count} card{count:s}
    params: {count: number}
    do: [repeat: {times: $count, do: [raise: draw]}]

keywords:
  Guard:
    description: Enemies can attack only units with Guard.
    abilities:
      - forbid: {event: attack, if: event.source is enemy and event.target is not Guard}

durations:
  end_of_turn: {text: until end of turn, when: {event: dusk}}
