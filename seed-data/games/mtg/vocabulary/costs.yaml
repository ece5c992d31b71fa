game: mtg

# A cost is an effect that rejects the action, or is not offered, unless it can be done in full.
effects:
  tap_self:
    text: "{T}"
    do:
      - require: {that: self is present untapped, rule: cost, message: "{self} is already tapped"}
      - require:
          that: self is not summoning_sick creature non (Haste or TapsAtOnce)
          rule: summoning-sickness
          message: "{self} has not been under your control since your turn began"
      - raise: {event: tap, target: self}
  pay_life:
    text: pay {amount} life
    params: {amount: number, who: {type: objects, default: you}}
    do:
      - require: {that: "$amount <= 0 or ($who.life >= $amount and allowed(lose_life, self, $who))", rule: cost, message: "{$who} cannot pay {$amount} life"}
      - raise: {event: pay_life, target: $who, player: it, amount: $amount}
  pay_generic:
    text: pay {amount} mana
    params: {amount: number, who: {type: objects, default: you}}
    do: [pay: {price: 0, extra: $amount, by: $who}]
  pay_with:
    description: Picks exactly that many things to pay a cost with.
    text: "{who} choose{who:s} {count} {what:bare}"
    params: {what: objects, count: number, who: objects}
    do:
      - require: {that: count($what) >= $count, rule: cost, message: "The cost needs {$count} to choose from, and there are {count($what)}"}
      - choose: {from: $what, count: $count, by: $who, prompt: "Choose {$count} to pay the cost with"}
  pay_sacrifice:
    text: sacrifice[ {count}] {what:a}
    params: {what: filter, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - pay_with: {what: present $what controlled_by $who in battlefield open_to_sacrifice, count: $count, who: $who, as: chosen}
      - sacrifice: $chosen
      - give: $chosen
  pay_discard:
    text: discard {count} {what:bare}[ at random{random:none}]
    params:
      count: {type: number, default: 1}
      what: {type: filter, default: card}
      who: {type: objects, default: you}
      random: {type: condition, default: false}
    do:
      - let: {held: "$what in hand owned_by $who where allowed(discard, self, it)"}
      - pay_with: {what: "if($random, random($held, $count), $held)", count: $count, who: $who, as: chosen}
      - discard: $chosen
      - give: $chosen
  pay_tap:
    text: tap {count} untapped {what:bare} you control
    params: {what: filter, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - pay_with: {what: untapped $what controlled_by $who, count: $count, who: $who, as: chosen}
      - tap_by: [$chosen, $who]
  pay_tap_power:
    text: tap other creatures you control with total power {power} or more
    params: {power: number}
    do:
      - let: {able: "your other untapped creature where allowed(crew, it, self)"}
      - require: {that: "sum($able, max(crew_power(it), 0)) >= $power", rule: cost, message: "The cost needs creatures with total power {$power}"}
      - choose: {from: $able, min: 1, prompt: "Choose creatures with total power {$power} or more", as: crew}
      - repeat:
          while: crew_power($crew) < $power and any($able other_than $crew)
          do:
            - choose: {from: $able other_than $crew, prompt: That is not enough power. Choose another creature, as: more}
            - update: {crew: [$crew, $more]}
      - require: {that: crew_power($crew) >= $power, rule: cost, message: Those creatures have too little power}
      - together: [tap: $crew, each: {member: $crew, do: [raise: {event: crew, source: $member, target: self}]}]
  pay_exile:
    text: exile[ {count}] {what:a}
    params: {what: filter, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - pay_with: {what: present $what, count: $count, who: $who, as: chosen}
      - exile: $chosen
  pay_return:
    text: return[ {count}] {what:a} you control to its owner's hand
    params: {what: filter, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - pay_with: {what: $what controlled_by $who, count: $count, who: $who, as: chosen}
      - return_to_hand: $chosen
  pay_counters:
    text: remove {count} {name} counter{count:s} from this card
    params: {name: word, count: {type: number, default: 1}, held: number}
    do:
      - require: {that: self is present and $held >= $count, rule: cost, message: "{self} has too few {$name} counters"}
      - counters: {name: $name, amount: 0 - $count}
  pay_loyalty:
    text: "{change:+}"
    params: {change: number}
    do:
      - {if: self.used_this_turn has not 'loyalty' or spare_loyalty_uses <= 0, once_each_turn: loyalty}
      - permit: {event: loyalty_price, target: self}
      - raise: {event: loyalty_price, target: self, amount: $change}
  pay_cycling:
    params: {price: {type: price, default: 0}}
    do: [pay: $price, discard: self, raise: {event: cycle, target: self, amount: X}]
  pay_instead:
    waive: Cards that people have written may use it.
    text: pay {price} rather than its mana cost
    params: {price: price}
    do: [set: {cost_replaced: true}, pay: {price: $price, owe: true}]
  once_each_turn:
    text: (only once each turn)
    params: {name: word}
    do:
      - require: {that: self.used_this_turn has not $name, rule: once-each-turn, message: That has been used this turn}
      - set: {used_this_turn: {of: self.used_this_turn or $name}}
      # The cleanup step looks only at players and permanents.
      - if: self is not (player or in battlefield)
        delay: {when: {event: cleanup}, immediate: true, do: [set: {used_this_turn: []}]}
  only_once:
    text: (only once)
    params: {name: word}
    do:
      - require: {that: self.used_ever has not $name, rule: only-once, message: That has been used already}
      - set: {used_ever: {of: self.used_ever or $name}}
  cost_less:
    text: it costs {amount} less
    params: {amount: number}
    do: [amend: {amount: "event.amount - max($amount, 0)"}]
  cost_more:
    text: it costs {amount} more
    params: {amount: number}
    do: [amend: {amount: event.amount + $amount}]
