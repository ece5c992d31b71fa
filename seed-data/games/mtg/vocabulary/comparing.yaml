game: mtg

# Words for comparing things with each other, and for looking back further than one step.
terms:
  permanent_types:
    text: "{what:'s} permanent types"
    params: {what: objects}
    value: card_types($what) where it is not ('instant' or 'sorcery' or 'kindred')
  land_types: {text: "{what:'s} land types", params: {what: objects}, value: $what.subtypes where it is (basic_land_type or land_type)}
  most_of_a_type:
    text: the most of {what} that share a creature type
    params: {what: objects}
    value: highest(creature_types($what), count(with_subtype($what, it)))
  with_subtype: {text: "{what} of {type}", params: {what: objects, type: word}, value: $what of_type($type)}
  most_of_a_name:
    text: the most of {what} that share a name
    params: {what: objects}
    value: highest(name_of($what), count(with_name($what, it)))
  permanents_colored: {text: "the number of {color} permanents", params: {color: word}, value: count(permanent of_color($color))}
  commonest_colors:
    text: the most common colors among permanents
    value: ('W' or 'U' or 'B' or 'R' or 'G') where permanents_colored(it) >= highest(permanent.colors, permanents_colored(it))
  most_of_a_color_spent:
    text: the most mana of one color spent to cast {what}
    params: {what: objects}
    value: max(max(max($what.cast_as.W, $what.cast_as.U), max($what.cast_as.B, $what.cast_as.R)), $what.cast_as.G)
  cards_above:
    description: In a graveyard, lowest first.
    text: the cards above {what}
    params: {what: objects}
    value: last(graveyard_of($what.owner) where depth(it) < depth($what), 1000)
  number_owned: {text: "the number of {what:plural} {who} own{who:s}", params: {who: objects, what: filter}, value: count($what owned_by $who)}
  depth: {description: It is less for a card that is higher in its graveyard., text: how deep it lies, params: {what: objects}, value: "sum($what, if(it.turn == 0, order, 0 - order))"}
  players_from_you: {text: "each player, starting with you", value: "sorted(players, (seat - you.seat + 8) % 8)"}

  latest: {description: A mark for `since`., text: now, params: {events: events}, value: "highest($events, order)"}
  since: {description: Of an event., text: since then, params: {mark: number}, is: it.order > $mark}
  done_by: {text: "{events} by {who}", params: {events: events, who: objects}, value: $events where it.player is $who}
  this_combat: {description: Of an event., text: this combat, is: this_turn and it.order > latest(past(beginning_of_combat) this_turn)}
  since_your_upkeep:
    description: Of an event. In an upkeep of yours, it is the one before that counts.
    text: since your last upkeep
    is: it.order > latest(done_by(past(upkeep), you) non this_turn)
  attacked_last_turn:
    text: that attacked during its controller's last turn
    is: it is last_attacks(it.controller).source
  last_attacks:
    text: the attacks of {who:'s} last turn
    params: {who: objects}
    value: done_by(past(attack), $who) non this_turn since(latest(done_by(past(turn_start), $who) non this_turn))
  blockers_this_turn: {text: "what blocked {what} this turn", params: {what: filter}, value: (past(block) this_turn where target is $what).source}
  blocked_this_turn_by: {text: "what {what} blocked this turn", params: {what: filter}, value: (past(block) this_turn where source is $what).target}
  arrived_as: {description: "It had that type, subtype or colour as it entered.", text: "{type}", params: {type: word}, is: it.entered_as has $type}
  arrivals_of:
    text: the number of {what:plural} that entered under {who:'s} control this turn
    params: {who: objects, what: filter}
    value: count(past(arrive) this_turn where it.player is $who and target is $what)
  turned_up_this_turn: {text: that was turned face up this turn, is: it is (past(turn_up) this_turn).target}
  burials_of:
    text: the number of {what:plural} put into {who:'s} graveyard this turn
    params: {who: objects, what: filter}
    value: count(past(move) this_turn to graveyard where result is $what non token owned_by $who)
  number_exiled: {text: "the number of {what:bare} exiled this turn", params: {what: filter}, value: count(past(move) this_turn to exile where target is $what)}
  combat_damage_taken:
    text: the combat damage dealt to {what} this turn
    params: {what: objects}
    value: (past(damage) this_turn tagged combat where target is $what).amount

effects:
  pick_together:
    description: What is chosen and does not go with those before it is left out, and the player is asked again for the rest.
    text: >-
      {who} choose{who:s} up to {most} {what:bare}[ with different names{names:none}][ with different powers{powers:none}][
      with total mana value {mana} or less][ with total power {power} or less]
    params:
      what: objects
      most: number
      who: {type: objects, default: you}
      names: {type: condition, default: false}
      powers: {type: condition, default: false}
      mana: {type: number, default: 1000000}
      power: {type: number, default: 1000000}
    do:
      # A negative power leaves room for more (rule 107.1b).
      - let: {room: "$power - sum($what, min(0, it.power))"}
      - let: {taken: nothing, left: $what where mana_value(it) <= $mana and it.power <= $room, again: true}
      - repeat:
          while: $again
          do:
            - choose: {from: $left, max: $most - count($taken), by: $who, prompt: Choose some that go together, as: chosen}
            - each:
                next: sorted($chosen, min(0, it.power))
                do:
                  - if: $next is $left and $taken.power + $next.power <= $power
                    then:
                      - update: {taken: $taken or $next}
                      - update:
                          left: >-
                            $left other_than $taken where mana_value($taken) + mana_value(it) <= $mana and sum($taken, max(0, it.power)) + it.power <= $room
                            and not ($names and it.name is name_of($taken)) and not ($powers and any(with_power($taken, it.power)))
            - update: {left: $left other_than $chosen}
            - update: {again: any($chosen other_than $taken) and any($left)}
      - give: $taken
  pick_land_of_each_type:
    text: "{who} choose{who:s} one of {what} of each basic land type"
    params: {what: objects, who: {type: objects, default: you}}
    do: [each: {type: basic_land_type, do: [choose: {from: $what of_type($type), by: $who, prompt: "Choose a {$type}"}]}]
  pay_again_and_again:
    description: Gives how many times it was paid.
    text: you may pay {price} any number of times
    params: {price: price}
    do:
      - let: {times: 0, again: true}
      - repeat:
          while: $again
          do:
            - {may: {do: [pay: $price], prompt: Pay once more?}, as: paid}
            - update: {again: $paid, times: "$times + if($paid, 1, 0)"}
      - give: $times
  pay_jointly:
    description: Gives the total.
    text: starting with you, each player may pay any amount of mana
    do:
      - let: {total: 0}
      - each:
          player: players_from_you
          do: [{choose_x: $player, as: share}, pay_generic: [$share, $player], update: {total: $total + $share}]
      - give: $total
  flip_coins:
    description: Gives how many flips were won.
    text: flip {count} coins
    params: {count: number, is_called: {type: condition, default: true}}
    do:
      - let: {wins: 0}
      - repeat: {times: $count, do: [{flip_coin: {is_called: $is_called}, as: flip}, update: {wins: "$wins + if($flip is 'won', 1, 0)"}]}
      - give: $wins
  remove_some_counters:
    description: Gives how many were removed.
    text: remove up to {most} counters from {from}
    params: {from: objects, most: number}
    do:
      - choose: {number: "min($most, counters($from))", prompt: Choose how many counters to remove, as: count}
      - remove_any_counters: {from: $from, count: $count}
      - give: $count
  pay_one_of:
    description: As a cost does, it refuses if it cannot be done.
    text: "{one} or {other}"
    params: {one: steps, other: steps, who: {type: objects, default: you}}
    do:
      - require: {that: {any_of: [{can: $one}, {can: $other}]}, rule: cost}
      - one_of: {by: $who, options: [{text: The first, if: {can: $one}, do: $one}, {text: The second, if: {can: $other}, do: $other}]}
