# Restrictions, requirements and costs of attacking and blocking.
game: mtg

keywords:
  MustBlock: {text: '"blocks each combat if able"'}
  MustBeBlocked: {text: '"must be blocked if able"'}
  Lure:
    text: '"must be blocked by every {what:bare} that is able to"'
    params: {what: {type: filter, default: creature}}
    abilities: [forbid: {lets_through: {who: $what, what: self}}]
  CannotAttackAlone:
    text: '"can''t attack alone"'
    abilities: [forbid: {event: attacks_stand, if: event.target is self and count(attacking creature) == 1}]
  CannotBlockAlone:
    text: '"can''t block alone"'
    abilities: [forbid: {event: blocks_stand, if: event.target is self and self is blocking and count(your blocking creature) == 1}]
  StrikesWithToughness: {text: '"assigns combat damage equal to its toughness rather than its power"'}
  MayIgnoreBlockers: {text: '"may assign its combat damage as though it weren''t blocked"'}
  AssignsNoDamage: {text: '"assigns no combat damage"'}
  AttackCost:
    text: "{who:plural} can't attack {against} unless their controller pays {price} for each."
    params: {price: price, who: {type: filter, default: creature}, against: {type: filter, default: you}}
    abilities:
      - forbid: {event: free_attack, if: event.source is $who and event.target is $against}
      - replace: {is_declared_attacking: {who: $who, against: $against}}
        do: [pay: {price: $price, by: event.player}]
  BlockCost:
    text: "{who:plural} can't block {what:a} unless their controller pays {price} for each."
    params: {price: price, who: {type: filter, default: creature}, what: {type: filter, default: creature}}
    abilities:
      - forbid: {event: free_block, if: event.source is $who and event.target is $what}
      - replace: {event: declare_block, if: event.source is $who and event.target is $what}
        do: [pay: {price: $price, by: event.player}]

triggers:
  is_declared_attacking:
    description: Replace this with a cost of attacking, which may be optional.
    text: whenever {who} is declared as an attacker[ of {against}]
    params: {who: {type: filter, default: self}, against: {type: filter, default: card or player}}
    event: declare_attack
    if: event.source is $who and event.target is $against
  attacks_unblocked:
    text: whenever {who} attacks and isn't blocked
    means: attacks
    params: {who: {type: filter, default: self}}
    event: blockers_declared
    if: any(unblocked $who)
  more_attack_than:
    description: Forbid this to limit the number of attackers.
    text: whenever more than {count} creature{count:s} attack[ {against}]
    params: {count: number, against: {type: filter, default: card or player}}
    event: attacks_stand
    if: count(attacking creature where attacked is $against) > $count
  more_block_than:
    description: Forbid this to limit the number of blockers.
    text: whenever more than {count} creature{count:s} block
    params: {count: number}
    event: blocks_stand
    if: count(blocking creature) > $count
  is_blocked_by_fewer_than:
    text: whenever {who} is blocked by fewer than {count} creatures
    params: {who: filter, count: number}
    event: blocks_stand
    if: event.target is $who and any(blockers_of(event.target)) and count(blockers_of(event.target)) < $count
  stays_home:
    description: Forbid this for creatures that must attack.
    text: whenever {who} does not attack
    params: {who: filter}
    event: stay_home
    if: event.source is $who
  spares:
    description: Forbid this for creatures that must attack someone in particular.
    text: whenever {who} does not attack {whom}
    params: {who: filter, whom: filter}
    event: spare
    if: event.source is $who and event.target is $whom
  stands_aside:
    description: Forbid this for creatures that must block.
    text: whenever {who} does not block
    params: {who: filter}
    event: stand_aside
    if: event.source is $who
  lets_through:
    description: Forbid this for creatures that must block an attacker in particular.
    text: whenever {who} does not block {what}
    params: {who: filter, what: filter}
    event: let_through
    if: event.source is $who and event.target is $what

effects:
  goad:
    text: goad {what}
    description: Until your next turn it attacks if it can, and attacks another player than you if it can.
    params: {what: objects}
    do:
      # Goading it again adds no requirement (rule 701.15d).
      - let: {fresh: "$what where allowed(goad, you, it)"}
      - delay:
          forbid: [stays_home: $fresh, spares: {who: $fresh, whom: opponent}, {event: goad, if: event.target is $fresh and event.player is you}]
          text: It is goaded.
          until: your_next_turn
  force_block:
    text: "{who} blocks {what} {until} if able"
    params: {who: objects, what: {type: objects, default: self}, until: {type: duration, default: end_of_turn}}
    do: [delay: {forbid: {lets_through: {who: $who, what: $what}}, until: $until}]
  force_attack:
    text: "{who} attacks {whom} {until} if able"
    params: {who: objects, whom: {type: objects, default: you}, until: {type: duration, default: end_of_turn}}
    do: [delay: {forbid: {spares: {who: $who, whom: $whom}}, until: $until}]
