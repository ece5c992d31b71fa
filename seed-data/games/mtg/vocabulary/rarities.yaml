game: mtg

# Words that few cards need.
terms:
  with_basic_land_type: {text: with a basic land type, is: it.subtypes overlaps basic_land_type}
  turns_taken:
    description: On your turn. Before the first of yours that was played out, the players are taken to have had a turn each in order.
    text: the number of turns that you have begun
    value: >-
      (if(any(your_turns), lowest(your_turns, it.turn), turn) + count(players) - 1) / count(players) + max(count(your_turns) - 1, 0)
  your_turns: {text: the starts of your turns, value: past(turn_start) where it.player is you}
  with_name: {text: "{what} named {name}", params: {what: objects, name: word}, value: $what named $name}
  costing:
    description: Its mana cost is just that number. A card with no mana cost has none that can be paid.
    text: with mana cost {amount}
    params: {amount: number}
    is: cost == $amount and symbols(it, 'all') == 0 and can(check_cost_less(it, $amount))
  being_cast:
    description: What is cast as though it had flash has it no longer than this (rule 609.4).
    text: that is being cast
    is: it is in stack and was_cast and it is not (past(cast) this_turn).target
  starting_life: {text: your starting life total, value: "if(any(players.commanders), 40, 20)"}

conditions:
  loyalty_timing: {text: you could cast a sorcery, if: sorcery_timing or self is LoyalAtAnyTime}
  came_from:
    text: "{what} entered from, or was cast from, a {zone}"
    params: {what: objects, zone: word}
    if: >-
      $what is was_cast cast_from_zone($zone)
      or $what is if($zone is 'graveyard', past(move) from graveyard, if($zone is 'library', past(move) from library, past(move) from hand)).result

keywords:
  LoyalAtAnyTime: {text: '"its loyalty abilities can be activated whenever an instant could be cast"'}
  TapsAtOnce: {text: '"its abilities can be activated as though it had haste"', permanent: true}
  Exposed: {text: '"can be targeted as though it had no hexproof, and its ward does not trigger"', permanent: true}
  Teamwork:
    description: As it is cast, you may tap creatures of yours with that much power in all.
    params: {power: number}
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do: [cast_this_way: {way: teamwork, cost: [{pick_power: [your untapped creature, $power], as: team}, {tap: $team, tags: [teamwork]}]}]
  Increment:
    description: It gets a +1/+1 counter when you spend more mana on a spell than its power or its toughness.
    abilities:
      - when: casts
        if: self is creature and event.target.mana_spent > min(self.power, self.toughness)
        do: [add_counters: [+1/+1, 1]]
  LivingMetal:
    text: living metal
    description: During your turn it is an artifact creature.
    abilities: [{static: {types: [artifact, creature]}, if: your_turn}]
  MoreThanMeetsTheEye:
    text: more than meets the eye {price}
    description: It can be cast for this cost with its back face up, as a card with disturb is.
    params: {price: price}
    abilities: [{replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: disturb, cost: [pay: $price]}]}]
  Paradigm:
    description: It is exiled as it resolves. From the first time on, you may cast a copy for free in each of your first main phases.
    abilities:
      - replace: finishes_resolving
        zones: stack
        do:
          - amend: {to: exile}
          - if: you.paradigms has not self.name
            then:
              - set: {on: you, paradigms: {of: it.paradigms or self.name}}
              - delay: {when: first_main, until: game, do: [cast_copy: {of: self, free: true}]}

effects:
  pick_power:
    description: As a cost does, it refuses if it cannot be done. Gives the creatures.
    text: choose among {what} some with total power {power} or more
    params: {what: objects, power: number}
    do:
      - require: {that: "sum($what, max(power, 0)) >= $power", rule: cost, message: "The cost needs creatures with total power {$power}"}
      - choose: {from: $what, min: 1, prompt: "Choose creatures with total power {$power} or more", as: chosen}
      - repeat:
          while: $chosen.power < $power and any($what other_than $chosen)
          do: [{pick: $what other_than $chosen, as: more}, update: {chosen: [$chosen, $more]}]
      - require: {that: $chosen.power >= $power, rule: cost, message: Those creatures have too little power}
      - give: $chosen
  check_cost_less:
    text: ""
    params: {what: objects, amount: number}
    do: [pay: {card: $what, extra: 0 - $amount, check: true}]
  control_next_turn:
    description: You make their decisions and see their hand (rule 723). `afterwards` runs as that turn ends.
    text: you control {who} during their next turn[, and then {afterwards}]
    params: {who: objects, afterwards: {type: steps, default: []}}
    do:
      - delay:
          when: {event: turn_start, if: active is $who}
          immediate: true
          do:
            - set: {on: $who other_than you, host: you non left_game}
            - look_at: hand_of($who)
            - delay: {when: {draws: $who}, immediate: true, until: end_of_turn, do: [look_at: hand_of($who)]}
            - delay: {when: {event: turn_start}, immediate: true, do: [set: {on: $who, host: nothing}]}
            - delay: {when: {event: cleanup}, immediate: true, do: $afterwards}
  exile_to_total:
    description: Gives the cards exiled.
    text: "{who} exile{who:s} cards from the top of the library until their total mana value is {amount} or more"
    means: exile
    params: {amount: number, who: {type: objects, default: you}}
    do:
      - let: {exiled: nothing}
      - repeat:
          times: count(library_of($who))
          while: mana_value($exiled) < $amount
          do: [{exile: "top_of_library($who, 1)", as: next}, update: {exiled: $exiled or $next}]
      - give: $exiled
  plot:
    text: "{what} become{what:s} plotted"
    params: {what: objects}
    do:
      - modify: {what: $what in exile, keywords: [MayBePlayed, FreeToPlay, Plotted]}
      - raise: {event: plot, target: $what in exile}
  pick_a_card_of_each_type:
    description: A card is picked for only one of its types.
    text: for each card type, you may choose a card of that type among {what}
    params: {what: objects}
    do:
      - let: {taken: nothing}
      - each:
          type: card_types($what)
          do:
            - choose: {from: $what other_than $taken where types has $type, max: 1, prompt: "Choose up to one {$type} card", as: next}
            - update: {taken: $taken or $next}
      - give: $taken
