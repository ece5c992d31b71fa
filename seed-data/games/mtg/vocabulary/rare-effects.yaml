game: mtg

effects:
  counter_aimer:
    description: Inside a trigger on targeting.
    text: counter that spell or ability
    means: counter
    do:
      - let: {aimed: event.order, abilities: stack_ability where host is event.source and targets is event.target}
      - counter: if(event.source is spell and event is not does targeting, event.source, first(sorted($abilities, max(order - $aimed, $aimed - order))))
  exchange_life:
    description: It does nothing unless both can change in that way (rule 119.7).
    text: "{one} and {other} exchange life totals"
    params: {one: objects, other: objects}
    do:
      - let: {both: [$one, $other]}
      - let: {gap: "highest($both, life) - lowest($both, life)", behind: "first(sorted($both, life))"}
      - if: allowed(gain_life, self, $behind) and allowed(lose_life, self, $both other_than $behind)
        together: [gain_life: {who: $behind, amount: $gap}, lose_life: {who: $both other_than $behind, amount: $gap}]
  trigger_for_each:
    description: Inside a replacement of triggering.
    text: it triggers once for each
    do: [amend: {amount: event.amount * event.cause.amount}]
  gather:
    description: Notes the event that is being heard, for `gathered`.
    text: ""
    params: {ability: number}
    do: [raise: {event: gather, amount: $ability}]
  keep_one_of_each:
    text: "{who} choose{who:s} one permanent of each of those types, and sacrifice{who:s} the rest of {among}"
    means: sacrifice
    params: {types: word, among: filter, who: objects}
    do:
      - each:
          player: $who
          do:
            - each:
                type: $types
                do: [choose: {from: $among of_type($type) controlled_by $player, by: $player, prompt: "Choose the {$type} to keep"}]
        as: kept
      - sacrifice: $among controlled_by $who other_than $kept
  unattach:
    text: unattach {what}
    params: {what: objects}
    do: [set: {on: $what, host: nothing}]
  turn_over_face_down:
    description: A double-faced permanent cannot be (rule 712.16).
    text: turn {what} face down
    params: {what: objects}
    do: [turn_face_down: present $what in battlefield non (face_down or DoubleFaced or ModalFaces)]
  turn_over_face_up:
    description: An instant or sorcery on the battlefield stays face down (rule 701.40g).
    text: turn {what} face up
    params: {what: objects}
    do:
      - each:
          card: present face_down $what
          do:
            - set: {on: $card, face_down: false}
            - if: $card is in battlefield
              then: [{if: $card is permanent, then: [raise: {event: turn_up, target: $card}], else: [turn_face_down: $card]}]
  become_blocked:
    text: "{what} become{what:s} blocked"
    params: {what: objects}
    do:
      - let: {stopped: present $what attacking non blocked}
      - set: {on: $stopped, blocked: true}
      - raise: {event: become_blocked, target: $stopped}
  gather_counters:
    description: They are all put on it at once. None is removed if none can be put there (rule 122.5).
    text: move all {name} counters from {from} onto {to}
    params: {name: word, from: objects, to: objects}
    do:
      - if: $to is present open_to_counters
        then:
          - {remove_counters: {name: $name, from: $from other_than $to, count: "counters($from, $name)"}, as: moved}
          - add_counters: {name: $name, on: $to, amount: $moved}
  move_all_counters:
    text: move all counters from {from} onto {to}
    params: {from: objects, to: objects}
    do: [each: {name: $from.counter_names, do: [move_counters: {name: $name, from: $from, to: $to, amount: "counters($from, $name)"}]}]

keywords:
  Ripple:
    description: As it is cast, you may reveal that many cards of your library, and cast those with its name for free.
    params: {count: number}
    abilities:
      - when: {casts: self}
        zones: stack
        do:
          - may:
              prompt: Reveal cards for ripple?
              do:
                - let: {shown: "top_of_library(you, $count)"}
                - reveal: $shown
                - cast_now: {what: $shown named self.name, free: true}
                - put_into_library: {what: present $shown, bottom: true, ordered_by: you}
  Demonstrate:
    description: As it is cast, you may copy it. An opponent of your choice then copies it too.
    abilities:
      - when: {casts: self}
        zones: stack
        do: [may: {prompt: "Copy {self}?", do: [copy_spell: self, {pick_opponent: {}, as: pupil}, copy_spell: {what: self, for: $pupil}]}]
  Cipher:
    description: It may be exiled encoded on a creature of yours, which casts a free copy whenever it hits a player.
    abilities:
      - replace: finishes_resolving
        zones: stack
        if: self is not token
        do:
          - choose: {from: your creature, max: 1, prompt: "Choose a creature to encode {self} on", as: bearer}
          - {if: any($bearer), then: [set: {haunting: $bearer}, amend: {to: exile}]}
        then:
          - let: {cipher: event.result}
          - modify:
              what: self.haunting
              until: {while: $cipher is present}
              abilities: [{when: {deals_damage: {to: player, combat: true}}, do: [cast_copy: {of: $cipher, free: true}]}]
