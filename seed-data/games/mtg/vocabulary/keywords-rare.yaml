game: mtg
# Keywords that few cards have, and what changes how others work.
keywords:
  Absorb:
    description: That much of the damage that a source would deal to it is prevented.
    params: {amount: number}
    abilities: [{replace: {deals_damage: {who: any_source, to: self}}, do: [prevent: $amount]}]
  AuraSwap:
    text: "aura swap: {cost}"
    description: Pay to exchange it with an Aura card in your hand that could take its place.
    params: {cost: steps}
    abilities:
      - activate: $cost
        do:
          - if: self is present owned_by you
            then:
              - choose: {from: your Aura in hand could_enchant self.host, max: 1, prompt: "Choose an Aura to exchange {self} with", as: heir}
              - {if: any($heir), together: [return_to_hand: self, put_attached: {what: $heir, to: self.host}]}
  Epic:
    description: Once it resolves you cast no more spells, and a copy of it is put on the stack in each of your upkeeps.
    abilities:
      - replace: {event: resolved, if: event.target is self non cast_by('epic') and event is not tagged fizzled}
        zones: stack
        do:
          - delay: {forbid: casts, until: game}
          - delay:
              when: upkeep
              until: game
              do:
                - create: {token: {of: self}, zone: stack, as_token: false, as: copy}
                - set: {on: $copy, cast_with: epic}
                - if: {can: [announce: {what: $copy, ask: true, pricing: []}]}
                  then: [announce: {what: $copy, ask: true, pricing: []}]
                  else: [move: {what: $copy, to: outside}]
  Latched:
    text: "\"you may pay {price} to stop being an Aura\""
    description: Paying is a special action (rule 116.2c), which ends the effect that grants this.
    params: {price: price}
    abilities: [{activate: [pay: $price], immediate: true, do: [unmodify: {from: self, granting: Latched}]}]
  Shared:
    text: other players may activate some of its abilities
    description: Those are the ones that do `share`. They are used with the action `activate_shared`.
    permanent: true
    abilities:
      - forbid: {event: use_ability, if: event.target is self and event.player is not self.controller and event is not does share}
      - {replace: {event: sharing, if: event.target is self}, do: []}
  EquipsAtAnyTime: {text: '"can be equipped whenever an instant could be cast"', permanent: true}
  LoyalTwice: {text: '"its loyalty abilities can be activated twice each turn"', permanent: true}
  BoastsTwice: {text: '"can boast twice each turn"', permanent: true}
  ForetellsAtAnyTime: {text: '"can foretell cards in any turn"', permanent: true}
  LethalByPower:
    text: '"damage to it is lethal by its power, not its toughness"'
    permanent: true
    abilities:
      - forbid: {event: destroy, if: event.target is self and event.source is self non deathtouched and self.damage >= self.toughness and self.damage < self.power}
      - when: {state: "self.damage > 0 and self.damage >= self.power and allowed(destroy, self, self)"}
        immediate: true
        do: [destroy: self]
terms:
  could_enchant: {text: "that could enchant {what}", params: {what: objects}, is: "any($what) and allowed(attach, it, $what)"}
  enchantable_by: {text: "that {what} could enchant", params: {what: objects}, is: "allowed(attach, $what, it)"}
  spare_loyalty_uses:
    description: How many more times this turn it may use a loyalty ability, once it has used one.
    value: >-
      if(self is LoyalTwice, 2, 1) + count(past(extra_loyalty) this_turn where it.player is you)
      - max(1, count(past(loyalty_price) this_turn where target is self))
  foretold: it is cast_by('foretold') in exile
  activated_by:
    description: The ability on the stack that an `activated` event was about.
    text: that ability
    params: {activation: events}
    value: first(sorted(activated_ability where host is $activation.target and order > $activation.order, order))
  excess_of:
    description: Of damage that has just been dealt (rule 120.4a).
    text: the excess damage
    params: {blow: events}
    value: >-
      if($blow.target is creature,
      max(if($blow.source is Deathtouch, $blow.amount - 1, 0), min($blow.amount, $blow.target.damage - sturdiness($blow.target))),
      if($blow.target is player, 0, $blow.amount - (past(counters_removed) this_turn where cause is $blow).amount))
conditions:
  is_sheltered:
    description: Inside hexproof, that nothing lets the source see through it.
    text: its hexproof counts
    if: self is not Exposed and allowed(shelter, event.source, self)

effects:
  share:
    description: Marks an ability of a `Shared` permanent that any player may activate.
    text: (any player)
    do: []
  boast:
    text: (boast)
    params: {ability: number}
    do: [at_most_each_turn: {times: "if(self is BoastsTwice, 2, 1)", ability: $ability}]
  become_foretold:
    description: In `cost`, `self` is the card.
    text: "{what} becomes foretold, for this cost: {cost}"
    params: {what: objects, cost: steps}
    do:
      - set: {on: $what, cast_with: foretold}
      - modify:
          what: $what
          abilities:
            - replace: may_be_played
              text: "Foretell: cast it from exile on a later turn"
              zones: exile
              if: self is not this_turn
              do: [cast_for: {way: foretell, cost: $cost}]
  copy_onto:
    description: It refuses if the spell could not target that.
    text: copy {what}, targeting {to}
    means: copy
    params: {what: objects, to: objects, for: {type: objects, default: you}}
    do:
      - copy: {what: $what, controller: $for, to: $to, as: copies}
      - require: {that: any($copies), rule: target, message: "{$what} could not target {$to}"}
      - note_copies: $copies
  copy_for_each:
    text: copy {what} for each of {among} that it could target
    means: copy
    params: {what: objects, among: objects, for: {type: objects, default: you}}
    do: [each: {aim: "$among where can(copy_onto($what, it, $for))", do: [copy_onto: [$what, $aim, $for]]}]
  pick_different_values:
    text: "{who} choose{who:s} any number of {what:plural} with different mana values"
    params: {what: objects, who: {type: objects, default: you}}
    do:
      - {pick_any: {what: $what, who: $who}, as: chosen}
      - give: $chosen where it is first(with_mana_value($chosen, mana_value(it)))
  exile_on_resolving:
    description: "`then` runs if it is, with `event.result` the exiled card."
    text: exile {what} as it resolves[, and {then}]
    means: exile
    params: {what: objects, then: {type: steps, default: []}}
    do:
      - modify:
          what: present $what owned_by you
          abilities: [{replace: finishes_resolving, zones: stack, do: [amend: {to: exile}], then: $then}]
  put_face_down:
    text: put {what} onto the battlefield face down
    params: {what: objects, for: {type: objects, default: nothing}}
    do: [move: {what: $what, to: battlefield, controller: $for, setup: [turn_face_down: it]}]
  put_attacking:
    text: put {what} onto the battlefield tapped and attacking {against}
    params: {what: objects, against: objects}
    do: [move: {what: $what permanent, to: battlefield, controller: you, setup: [set: {on: it, tapped: true}, join_attack: {what: it, against: $against}]}]
  join_block:
    description: It was never declared as a blocker (rule 509.4).
    text: "{blocker} is blocking {what}"
    params: {blocker: objects, what: objects}
    do:
      - if: any(present attacking $what)
        then: [set: {on: $blocker, blocking: true, blocks: $what, block_order: count(blocking creature)}, become_blocked: $what]
