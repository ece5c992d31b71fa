game: mtg

# The keyword actions of rule 701 that are made of other effects, and coins, dice and energy.
effects:
  investigate:
    text: "{who} investigate{who:s}[ {times} times]"
    params: {times: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - each:
          player: $who
          do: [repeat: {times: $times, do: [create: {token: token-clue, for: $player}, raise: {event: investigate, player: $player}]}]
  proliferate:
    description: Gives each chosen permanent and player one more counter of each kind that it has.
    text: proliferate
    do:
      - {reckon: proliferate, as: times}
      - repeat:
          times: $times
          do:
            - choose: {from: (permanent or player) with_counter, min: 0, prompt: Choose what gets more counters, as: chosen}
            - together: [each: {holder: $chosen, do: [counters: {name: {of: $holder.counter_names}, on: $holder}]}]
            - raise: proliferate
  time_travel:
    text: time travel
    description: Adds or removes a time counter on any of your permanents and suspended cards that have one (rule 701.56).
    do:
      - let: {timed: "your permanent in battlefield with_counters('time') or Suspended in exile owned_by you with_counters('time')"}
      - choose: {from: $timed, min: 0, prompt: Choose what gets a time counter, as: later}
      - choose: {from: $timed other_than $later, min: 0, prompt: Choose what loses a time counter, as: sooner}
      - together: [counters: {name: time, on: $later}, counters: {name: time, on: $sooner, amount: -1}]
  move_counters:
    text: move {amount} {name} counter{amount:s} from {from} onto {to}
    params: {name: word, from: objects, to: objects, amount: {type: number, default: 1}}
    do:
      # None is removed if none can be put there (rule 122.5).
      - if: [$from is present and $from is not $to, {can: [pay_adding_counters: [$name, 1, $to]]}]
        then:
          - let: {moved: "min($amount, counters($from, $name))"}
          - counters: {name: $name, on: $from, amount: 0 - $moved}
          - counters: {name: $name, on: $to, amount: $moved}
  copy_counters:
    text: put on {to} as many counters of each kind as {from} has
    params: {from: objects, to: objects}
    do: [each: {name: $from.counter_names, do: [counters: {name: $name, on: $to, amount: "counters($from, $name)"}]}]
  bolster:
    text: bolster {amount}
    params: {amount: number}
    do:
      - choose: {from: "your creature where toughness == lowest(your creature, toughness)", prompt: Choose a creature to bolster, as: weakest}
      - add_counters: [+1/+1, $amount, $weakest]
  adapt:
    text: adapt {amount}
    params: {amount: number}
    do: [{if: "counters(self, '+1/+1') == 0", add_counters: [+1/+1, $amount]}]
  monstrosity:
    text: monstrosity {amount}
    params: {amount: number}
    do:
      - if: self is present non monstrous
        then: [add_counters: [+1/+1, $amount], raise: {event: become_monstrous, target: self, amount: $amount}]
  endure:
    text: "{what} endures {amount}"
    params: {amount: number, what: {type: objects, default: self}}
    do:
      - if: $amount > 0
        may:
          by: $what
          prompt: "Put the counters on {$what}, and create no Spirit?"
          do: [{pay_adding_counters: [+1/+1, $amount, $what], tags: [own_doing]}]
          else:
            - create:
                token: token-enduring-spirit
                for: $what.controller
                setup: [modify: {what: the_copy, layer: copy, set: {power: $amount, toughness: $amount}}]
  connive:
    text: "{what} connives[ {count}]"
    params: {what: {type: objects, default: self}, count: {type: number, default: 1}}
    do:
      - each:
          schemer: $what
          do:
            - draw: {count: $count, who: $schemer.controller}
            - discard_cards: {count: $count, who: $schemer.controller, as: discarded}
            - {add_counters: [+1/+1, count($discarded non land), $schemer], tags: [own_doing]}
            - raise: {event: connive, source: $schemer, player: $schemer}
  incubate:
    text: incubate {amount}
    params: {amount: number}
    do: [create: {token: token-incubator, setup: [add_counters: [+1/+1, $amount, the_copy]]}]
  manifest_dread:
    text: manifest dread
    params: {who: {type: objects, default: you}}
    do:
      - let: {seen: "top_of_library($who, 2)"}
      - choose: {from: $seen, by: $who, prompt: Choose the card to manifest, as: picked}
      - manifest: {what: $picked, for: $who, as: manifested}
      - put_into_graveyard: $seen other_than $picked
      - give: $manifested
  clash:
    description: Gives `won` or `lost`.
    text: clash with {rival:a}
    params: {rival: {type: filter, default: opponent}}
    do:
      - choose: {from: $rival, prompt: Choose whom to clash with, as: other}
      - let: {both: players where it is (you or $other)}
      - let: {shown: "top_of_library($both, 1)"}
      - reveal: $shown
      - let: {best: "$shown where mana_value(it) == highest($shown, mana_value(it))"}
      - let: {winner: "if(count($best) == 1, $best.owner, nothing)"}
      - each: {top: $shown, do: [may: {by: $top, prompt: "Put {$top} on the bottom?", do: [put_into_library: {what: $top, bottom: true}]}]}
      - raise: {event: clash, target: $both, player: it, amount: "if(it is $winner, 1, 0)"}
      - give: if($winner is you, 'won', 'lost')
  fateseal:
    text: fateseal {count}
    params: {count: number}
    do:
      - choose: {from: opponent, prompt: Choose whose library to look at, as: victim}
      - let: {seen: "top_of_library($victim, $count)"}
      - choose: {from: $seen, min: 0, prompt: Choose the cards to put on the bottom, as: sunk}
      - put_into_library: {what: $sunk, bottom: true, ordered_by: you}
      - put_into_library: {what: $seen other_than $sunk, top: true, ordered_by: you}
  learn:
    description: A card from outside the game is one in the zone `outside`.
    text: learn
    do:
      - choose: {from: your card in hand or Lesson in outside owned_by you, max: 1, prompt: "Choose a card to discard, or a Lesson to take", as: picked}
      - if: $picked is in hand
        then: [discard: $picked, draw: 1]
        else: [reveal: $picked, return_to_hand: $picked]
  earthbend:
    text: earthbend {amount}, on {land}
    params: {amount: number, land: objects}
    do:
      - modify: {what: $land, types: creature, set: {power: 0, toughness: 0}, keywords: Haste}
      - add_counters: [+1/+1, $amount, $land]
      - delay:
          when: {like: {leaves: $land}, if: event is (to graveyard or to exile)}
          do: [put_onto_battlefield: {what: event.result, for: you, tapped: true}]
  vote:
    description: Gives how many voted for the first.
    text: starting with you, each player votes for {for} or {against}
    params: {for: word, against: word}
    do:
      - let: {ayes: 0}
      - each:
          voter: sorted(players, (seat - you.seat + 8) % 8)
          do:
            - choose: {word: [$for, $against], by: $voter, prompt: Vote, as: cast}
            - {if: $cast is $for, update: {ayes: $ayes + 1}}
      - give: $ayes
  vote_among:
    description: Gives those with the most votes.
    text: starting with you, each player votes for one of {what}
    params: {what: objects}
    do:
      - each:
          voter: sorted(players, (seat - you.seat + 8) % 8)
          do: [choose: {from: $what, by: $voter, prompt: Vote, as: cast}, raise: {event: ballot, player: $voter, target: $cast}]
      - give: $what where votes_for(it) > 0 and votes_for(it) == highest($what, votes_for(it))
  detain:
    text: detain {what}
    params: {what: objects}
    do:
      - delay:
          forbid: [attacks: $what, blocks: $what, {event: use_ability, if: event.target is $what and event is not special_action}]
          text: It is detained.
          until: your_next_turn
  exert:
    text: exert {what}
    params: {what: {type: objects, default: self}}
    do:
      - freeze_for_you: $what
      - raise: {event: exert, target: present $what}
  suspect:
    text: suspect {what}
    params: {what: objects}
    do: [modify: {what: $what non Suspected, keywords: [Suspected, Menace, CannotBlock]}]
  forage:
    description: As a cost does, it refuses if it cannot be done.
    text: forage
    do:
      - require: {that: count(your card in graveyard) >= 3 or any(your Food open_to_sacrifice), rule: cost, message: There is nothing to forage}
      - one_of:
          - {if: count(your card in graveyard) >= 3, do: [pay_exile: {what: your card in graveyard, count: 3}]}
          - {if: any(your Food open_to_sacrifice), do: [pay_sacrifice: Food]}
      - raise: forage
  collect_evidence:
    description: As a cost does, it refuses if it cannot be done.
    text: collect evidence {amount}
    params: {amount: number, who: {type: objects, default: you}}
    do:
      - require: {that: mana_value(card in graveyard owned_by $who) >= $amount, rule: cost, message: There is too little evidence in your graveyard}
      - choose: {from: card in graveyard owned_by $who, min: "min(1, $amount)", by: $who, prompt: "Choose cards with total mana value {$amount} or more", as: evidence}
      - repeat:
          while: mana_value($evidence) < $amount
          do:
            - choose: {from: card in graveyard owned_by $who other_than $evidence, by: $who, prompt: That is not enough. Choose another card, as: more}
            - update: {evidence: [$evidence, $more]}
      - exile: $evidence
      - raise: {event: collect_evidence, player: $who}
  blight:
    description: As a cost does, it refuses if it cannot be done. Gives the creature.
    text: blight {amount}
    params: {amount: number}
    do: [pay_with: {what: your creature open_to_counters, count: 1, who: you, as: victim}, pay_adding_counters: [-1/-1, $amount, $victim]]

  flip_coin:
    description: Gives `won` or `lost`. Unless it is called, those stand for heads and tails, and nobody wins (rule 705.2).
    text: "{who} flip{who:s} a coin"
    params: {who: {type: objects, default: you}, is_called: {type: condition, default: true}}
    do:
      - {reckon: {action: flip, who: $who}, as: coins}
      - let: {side: roll(2), is_mixed: false}
      - repeat: {times: $coins - 1, do: [update: {is_mixed: $is_mixed or roll(2) != $side}]}
      - if: $is_mixed
        may: {by: $who, prompt: "Keep a coin that wins the flip?", do: [update: {side: 2}], else: [update: {side: 1}]}
      - {if: $is_called, raise: {event: flip_coin, player: $who, amount: $side - 1}}
      - give: if($side == 2, 'won', 'lost')
  flip_until_loss:
    description: Gives how many flips were won.
    text: flip a coin until you lose a flip
    do:
      - let: {wins: 0, winning: true}
      - repeat:
          while: $winning
          do: [{flip_coin: you, as: flip}, update: {winning: $flip is 'won', wins: "$wins + if($flip is 'won', 1, 0)"}]
      - give: $wins
  roll_die:
    description: Gives the result.
    text: roll a d{sides}
    params: {sides: number}
    do:
      - {reckon: roll, as: dice}
      - let: {result: roll($sides)}
      - repeat: {times: $dice - 1, do: [update: {result: "max($result, roll($sides))"}]}
      - raise: {event: roll_die, amount: $result}
      - give: $result
  get_energy:
    text: "{who} get{who:s} {amount} energy"
    params: {amount: number, who: {type: objects, default: you}}
    do: [add_counters: [energy, $amount, $who]]
  pay_energy:
    text: pay {amount} energy
    params: {amount: number}
    do:
      - require: {that: "counters(you, 'energy') >= $amount", rule: cost, message: "{you} has too little energy"}
      - counters: {name: energy, on: you, amount: 0 - $amount}

keywords:
  Suspected: {description: It has menace and cannot block., permanent: true}
