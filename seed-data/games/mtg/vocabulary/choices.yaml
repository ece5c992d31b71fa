game: mtg

terms:
  seated:
    description: A player who has left keeps their place, so that the others keep theirs.
    text: number {n} of {who:plural}
    params: {who: filter, n: number}
    value: nth(sorted(even_if_gone($who), seat), $n)

# Picking things as an effect resolves. Each gives what was picked.
effects:
  pick:
    text: "{who} choose{who:s} {count} {what:bare}"
    params: {what: objects, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do: [choose: {from: $what, count: $count, by: $who, prompt: "Choose {$count}"}]
  pick_up_to:
    text: "{who} choose{who:s} up to {count} {what:bare}"
    params: {what: objects, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do: [choose: {from: $what, max: $count, by: $who, prompt: "Choose up to {$count}"}]
  pick_any:
    text: "{who} choose{who:s} any number of {what:plural}"
    params: {what: objects, who: {type: objects, default: you}}
    do: [choose: {from: $what, min: 0, by: $who, prompt: Choose any number}]

  discard_random:
    text: "{who} discard{who:s} {count} card{count:s} at random"
    params: {count: {type: number, default: 1}, who: {type: objects, default: you}}
    do: [discard: "each($who, random(hand_of(it), $count))"]
  put_on_top_or_bottom:
    text: "{who} put{who:s} {what} on the top or bottom of its owner's library"
    params: {what: objects, who: {type: objects, default: you}}
    do:
      - may: {do: [], by: $who, prompt: "Put {$what} on top of the library, and not on the bottom?"}
        as: on_top
      - move: {what: $what, to: library, top: $on_top}
  put_into_library_at:
    text: put {what} into its owner's library as card number {place} from the top
    params: {what: objects, place: number}
    do:
      - let: {above: "top_of_library($what.owner, $place - 1) other_than $what"}
      - move: {what: $what, to: library, top: true, as: moved}
      - move: {what: $above, to: library, top: true}
      - give: $moved
  pick_some:
    text: "{who} choose{who:s} one or more {what:plural}"
    params: {what: objects, who: {type: objects, default: you}}
    do: [choose: {from: $what, min: 1, by: $who, prompt: Choose one or more}]
  pick_opponent:
    description: With one opponent there is nothing to ask.
    text: choose an opponent
    do: [{if: count(opponent) > 1, then: [choose: {from: opponent, prompt: Choose an opponent}], else: [give: opponent]}]
  split_in_two:
    description: Gives the first pile.
    text: "{who} separate{who:s} {what} into two piles"
    params: {what: objects, who: {type: objects, default: you}}
    do: [choose: {from: $what, min: 0, by: $who, prompt: Choose the first of two piles}]
  pick_pile:
    text: "{who} choose{who:s} one of the piles"
    params: {one: objects, other: objects, who: {type: objects, default: you}}
    do:
      - may: {do: [], by: $who, prompt: "Choose the pile with {$one}, and not the one with {$other}?"}
        as: is_first
      - give: if($is_first, $one, $other)
  counter_into:
    text: counter {what}, and put it into the {zone} and not its owner's graveyard
    means: counter
    params: {what: objects, zone: zone}
    do:
      - if: $what is present spell and allowed(counter, self, $what)
        delay: {replace: {like: {leaves: {who: $what, zone: stack}}, if: event is to graveyard}, order: -4, text: It goes elsewhere as it is countered., do: [amend: {to: $zone}]}
      - counter: $what
  exile_face_down:
    text: exile {what} face down
    means: exile
    params: {what: objects}
    do: [move: {what: $what, to: exile, setup: [set: {on: it, face_down: true}]}]
  remove_any_counters:
    description: Counters of any kinds, picked one at a time.
    text: remove {count} counter{count:s} from {from}
    params: {from: objects, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - repeat:
          times: $count
          while: counters($from) > 0
          do:
            - choose: {from: $from with_counter, by: $who, prompt: Choose what to remove a counter from, as: bearer}
            - choose: {word: $bearer.counter_names, by: $who, prompt: Choose a kind of counter, as: name}
            - counters: {name: $name, on: $bearer, amount: -1}
  pay_any_counters:
    text: remove {count} counter{count:s} from {from}
    params: {from: objects, count: {type: number, default: 1}}
    do:
      - require: {that: counters(present $from) >= $count, rule: cost, message: There are too few counters}
      - remove_any_counters: {from: $from, count: $count}
  pay_counters_among:
    text: remove {count} {name} counter{count:s} from among {from}
    params: {name: word, from: objects, count: {type: number, default: 1}}
    do:
      - require: {that: "counters($from, $name) >= $count", rule: cost, message: "There are too few {$name} counters"}
      - repeat:
          times: $count
          do:
            - choose: {from: $from with_counters $name, prompt: Choose what to remove a counter from, as: bearer}
            - counters: {name: $name, on: $bearer, amount: -1}
  at_most_each_turn:
    text: (no more than {times} times each turn)
    params: {times: number, ability: number}
    do:
      - require: {that: tallied($ability) < $times, rule: once-each-turn, message: That has been used enough this turn}
      - tally: $ability
  tally:
    description: Counts one use of the card's ability with that number.
    text: ""
    params: {ability: number}
    do: [raise: {event: tally, amount: $ability}]
  watch_for_lapse:
    description: Notes it if the condition fails at any time in the rest of this turn. Gives the number for an `unbroken` duration.
    text: ""
    params: {that: condition}
    do:
      - raise: {event: lapse, amount: 0}
      - let: {watch: latest(past(lapse) this_turn)}
      - delay: {when: {state: not $that}, immediate: true, once: true, until: end_of_turn, do: [raise: {event: lapse, amount: $watch}]}
      - give: $watch
  search_everywhere:
    description: Cards in a hidden zone may be left unfound; those in the graveyard only if `any_number` is true.
    text: search {whose:'s} graveyard, hand and library for each {for:bare}[, or fewer{any_number:none}]
    means: search
    params: {for: filter, whose: objects, any_number: {type: condition, default: false}}
    do:
      - look_at: hand_of($whose)
      - {begin_search: $whose, as: seen}
      - let: {buried: $for in graveyard owned_by $whose}
      - choose: {from: (hand_of($whose) or $seen or ($buried where $any_number)) $for, min: 0, prompt: Search for any number, as: found}
      - end_search: $found
      - searched: {whose: $whose}
      - give: $found or ($buried where not $any_number)
  search_zones:
    description: With `must`, what is in the graveyard cannot be left unfound (rule 701.23b).
    text: search {among} and[ perhaps{library:none}] {whose:'s} library for up to {count} {for:bare}[{must:none}]
    means: search
    params:
      for: filter
      among: objects
      count: {type: number, default: 1}
      whose: {type: objects, default: you}
      library: {type: condition, default: true}
      must: {type: condition, default: false}
    do:
      - {if: $library, begin_search: $whose, as: seen}
      - let: {least: "if($must and any($among $for), 1, 0)"}
      - choose: {from: ($among or $seen) $for, min: $least, max: $count, prompt: "Search for up to {$count}", as: found}
      - {if: $library, then: [end_search: $found, searched: {whose: $whose}]}
      - give: $found
  exile_until:
    description: Gives the cards exiled, the last of which matches unless the library ran out.
    text: "{who} exile{who:s} cards from the top of the library until {what:a}"
    means: exile
    params: {what: filter, who: {type: objects, default: you}}
    do:
      - let: {exiled: nothing}
      - repeat:
          times: count(library_of($who))
          while: none($exiled $what)
          do: [{exile: "top_of_library($who, 1)", as: next}, update: {exiled: $exiled or $next}]
      - give: $exiled
  put_attached:
    description: An Aura that could not enchant that stays where it is (rule 303.4i).
    text: put {what} onto the battlefield attached to {to}
    params: {what: objects, to: objects, for: {type: objects, default: you}}
    do:
      - lend_auras: [$what, $for]
      - move:
          what: $what permanent where it is not in battlefield and (not Aura or (any(present $to) and allowed(attach, it, first(present $to))))
          to: battlefield
          controller: $for
          setup: [set: {on: it, host: first(present $to)}]
        as: entered
      - lend_auras: [$what, nothing]
      # An Aura becomes attached as it arrives.
      - each: {gear: $entered non Aura where any(host), do: [raise: {event: attach, source: $gear, target: $gear.host}]}
      - give: $entered
  divide:
    description: Each gets at least 1 (rule 601.2d). Gives an `allot` event for each.
    text: divide {amount} among {among}
    params: {amount: number, among: objects}
    do:
      - let: {left: $amount, waiting: count($among)}
      - each:
          sharer: $among
          do:
            - update: {waiting: $waiting - 1}
            - if: $waiting > 0 and $left > $waiting + 1
              then: [choose: {number: $left - $waiting, min: 1, prompt: "How much goes to {$sharer}?"}]
              else: [give: $left - $waiting]
              as: share
            - update: {left: $left - $share}
            - raise: {event: allot, target: $sharer, amount: $share}
      - give: last(past(allot) this_turn, count($among))
  damage_divided:
    text: "{source} deals the divided damage to {to}"
    means: damage
    params: {to: objects, shares: events, source: {type: objects, default: self}}
    do:
      - let: {mark: blows_dealt}
      - together: [each: {victim: $to, do: [damage: {to: $victim, amount: ($shares where target is $victim).amount, source: $source}]}]
        tags: [at_once]
      - give: hurt_since($mark)
  distribute_counters:
    text: put the divided {name} counters on {on}
    params: {name: word, on: objects, shares: events}
    do: [together: [each: {bearer: $on, do: [add_counters: {name: $name, on: $bearer, amount: ($shares where target is $bearer).amount}]}]]
