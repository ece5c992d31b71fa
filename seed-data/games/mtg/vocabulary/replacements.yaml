game: mtg

triggers:
  creates_tokens:
    description: Only ever replaced. `event.amount` is how many.
    text: whenever {who} create{who:s} {what:bare} tokens
    params: {who: {type: filter, default: you}, what: {type: filter, default: card}}
    event: create_tokens
    if: event.target is $who and event.target.token_due is $what
  is_going_to:
    description: For a replacement, which sees the object as it is before it moves.
    text: whenever {who} would be put into the {zone}
    params: {who: filter, zone: zone}
    event: move
    if: event is to $zone and event.target is $who
  would_get_counters:
    text: whenever counters would be put on {who}
    params: {who: filter}
    event: counters
    if: event.amount > 0 and event.target is $who and event.target is (player or in battlefield)
  would_do:
    description: Only ever replaced. `event.amount` is how many cards, times, coins or dice, and `event.player` is whose cards they are.
    text: whenever {who} would {action}
    params: {who: filter, action: word}
    event: reckon
    if: event.target is $who and event.target.reckoning is $action
  would_trigger:
    description: For replacing or forbidding. `event.cause` is the event that set the ability off.
    text: whenever an ability of {who} triggers
    params: {who: {type: filter, default: card or player}}
    event: trigger
    if: event.target is $who

terms:
  counters_putter:
    description: Who puts an event's counters. An opponent pays tribute, and what explores, connives or endures gets them from its controller.
    text: the player who puts the counters
    params: {placing: events}
    value: >-
      if($placing is tagged own_doing, $placing.target.controller,
      if($placing.cause is kind arrive and $placing.name is '+1/+1' and any($placing.target.tribute_payer), $placing.target.tribute_payer, $placing.player))
  damage_sources:
    description: What can be chosen as a source of damage (rule 609.7a).
    text: sources
    value: card in (battlefield or stack) or stack_ability.host
  any_source: {description: "An emblem's abilities are its player's, so a player can be one.", text: source, is: card or player}
  and_once_resolved:
    description: What prevents the damage of a permanent spell prevents that of the permanent that it becomes (rule 400.7c).
    text: "{source}"
    params: {source: objects}
    value: $source or (past(move) this_turn from stack to battlefield where target is $source).result
  entering_cards:
    description: Inside a replacement of `enters`. That card and any that enter with it, which are still where they were (rule 614.12).
    text: the cards that are entering
    params: {card: objects}
    value: $card or if(active.entering_together has $card, active.entering_together, nothing)
  entering_beside:
    text: the cards that enter with it from a graveyard
    value: entering_cards(event.cause.target) other_than event.cause.target in graveyard
  points_used:
    description: Of the shield with that number, which this card has made this turn.
    text: the damage that it has dealt with
    params: {shield: number}
    value: past(avert) this_turn where source is self and amount == $shield

conditions:
  is_turns_draw:
    description: Inside a replacement of a draw.
    text: it is the first card that they draw in their draw step
    if: >-
      event.player is active and phase(draw)
      and none(past(draw) this_turn where it.player is active and order > highest(past(step_due) this_turn, order))
  may_add_token:
    description: Inside a replacement of `creates_tokens`.
    text: it has added none to these tokens
    if: event.target.tokens_added_by has not self
  is_by_effect:
    description: Inside a replacement of counters. Those of costs, combat damage and the turn are by none, until a replacement adds to them (rule 614.16).
    text: an effect puts them
    if: >-
      event is not tagged as_cost and event.cause is not tagged combat and event.source is not player
      and (event.cause is not kind loyalty_price or event.amount > event.cause.amount)

effects:
  enter_as:
    description: >-
      Only ever tried. It refuses unless the card would be such a permanent once it had entered (rule 614.12). That is worked out only
      where some replacement listens to `enters`.
    text: "{what} enters as {being:a}"
    params: {what: objects, being: filter}
    do:
      - let: {hidden: $what is face_down non (in exile)}
      - move: {what: $what, to: battlefield, tags: [tried], setup: [{if: $hidden, turn_face_down: it}], as: entered}
      - require: {that: $entered is $being}
  reckon:
    description: Gives how much of an action one player does, once the replacements of `would_do` have applied.
    text: "{who} would {action} {amount}[ of {whose:'s} cards]"
    params: {action: word, amount: {type: number, default: 1}, who: {type: objects, default: you}, whose: {type: objects, default: nothing}}
    do:
      - if: $amount > 0 and mentioned(reckon, $who)
        then:
          - set: {on: $who, reckoned: 0, reckoning: $action}
          - raise: {event: reckon, target: $who, player: "if(any($whose), $whose, $who)", amount: $amount, as: done}
          - give: if(any($done), $who.reckoned, 0)
        else: [give: $amount]
  add_token:
    description: Inside a replacement of `creates_tokens`. With `may_add_token`, it adds one in all to the tokens that enter together.
    text: an additional {token} token is created
    means: create
    params: {token: card}
    do:
      - let: {maker: event.target}
      - set: {on: $maker, tokens_added_by: it.tokens_added_by or self}
      - {create: {token: $token, for: $maker}, as: added}
      # Their entering is heard of only when all of them have entered.
      - if: any($added)
        then: [delay: {when: {enters: $added}, immediate: true, do: [set: {on: $maker, tokens_added_by: it.tokens_added_by other_than self}]}]
        else: [set: {on: $maker, tokens_added_by: it.tokens_added_by other_than self}]
  counter_onto_library:
    text: "counter {what}, and put it on top of its owner's library and not into their graveyard"
    means: counter
    params: {what: objects}
    do:
      - if: $what is present spell and allowed(counter, self, $what)
        delay:
          replace: {like: {leaves: {who: $what, zone: stack}}, if: event is to graveyard}
          order: -4
          do: [amend: {to: library}]
          then: [put_into_library: {what: event.result in library, top: true}]
      - counter: $what
  per_counter: {description: "It marks an ability that triggers for each counter, for `does`.", text: "", do: []}
  lessen:
    description: Inside a replacement. No damage, or no counters, is no event at all (rule 614.7a).
    text: it is {to} instead
    params: {to: number}
    do: [{if: $to > 0, then: [amend: {amount: $to}], else: [amend: {amount: 0}, cancel]}]
  absorb:
    description: As `prevent`, and gives how much was prevented.
    text: prevent[ {amount} of] that damage
    means: prevent
    params: {amount: {type: number, default: event.amount}}
    do: [let: {before: event.amount}, prevent: $amount, give: $before - event.amount]
  redirect:
    description: Inside a replacement of damage. It does nothing if the new recipient has gone (rule 614.9).
    text: "[{amount} of ]that damage is dealt to {to} instead"
    params: {to: objects, amount: {type: number, default: event.amount}}
    do:
      - let: {heir: first(present $to (player or (creature or planeswalker or battle) in battlefield))}
      - if: any($heir) and $amount >= event.amount
        then: [amend: {target: $heir}]
        else:
          - if: any($heir)
            then:
              - amend: {amount: event.amount - $amount}
              - if: event is tagged unpreventable
                then: [{deal_share: [$heir, $amount], tags: [unpreventable]}]
                else: [deal_share: [$heir, $amount]]
  deal_share:
    description: A part of the damage that is being replaced. What has changed the whole does not change it again (rule 614.5).
    text: "{amount} of that damage is dealt to {to}"
    params: {to: objects, amount: number}
    do:
      - if: event is tagged combat
        then: [damage: {to: $to, amount: $amount, source: event.source, tags: [combat]}]
        else: [damage: {to: $to, amount: $amount, source: event.source}]
