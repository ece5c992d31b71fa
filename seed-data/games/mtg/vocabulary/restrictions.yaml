game: mtg

# Triggers that cards mostly forbid.
triggers:
  attacks_against:
    text: whenever {who} attacks {against}
    params: {who: filter, against: filter}
    like: {attacks: $who}
    if: event.target is $against
  untaps_as_usual:
    text: whenever {who} untaps during its controller's untap step
    params: {who: {type: filter, default: self}}
    event: untap
    if: event.target is $who and step(untap) and event.target.controller is active
  is_targeted:
    description: Unlike `becomes_target`, in any zone.
    text: whenever {who} is targeted[ by {source}][ of {by}]
    params: {who: filter, source: {type: filter, default: card or player}, by: {type: filter, default: player}}
    event: target
    if: event.target is $who and event.source is $source and event.player is $by
  is_activated:
    text: whenever an ability of {who} is activated
    params: {who: filter}
    event: use_ability
    if: event.target is $who and event is not special_action
  is_attached: {text: "whenever {what} is attached to {to}", params: {what: filter, to: filter}, event: attach, if: event.source is $what and event.target is $to}
  gets_any_counters: {text: "whenever counters are put on {who}", params: {who: filter}, event: counters, if: event.target is $who}
  is_countered: {text: "whenever {what} is countered", params: {what: filter}, event: counter, if: event.target is $what}
  draws_again:
    text: whenever {who} draw{who:s} a card after the first in a turn
    params: {who: filter}
    like: {draws: $who}
    if: cards_drawn(event.player) > 0 or event.amount > 1

effects:
  freeze:
    description: This is no ability of the permanent, which cannot lose it.
    text: "{what} doesn't untap during its controller's next untap step"
    params: {what: objects}
    do:
      - each:
          permanent: present $what
          do: [delay: {forbid: {untaps_as_usual: $permanent}, until: {when: {event: untapped_all, if: $permanent.controller is active}}}]
  freeze_for_you:
    text: "{what} doesn't untap during your next untap step"
    params: {what: objects}
    do: [delay: {forbid: {untaps_as_usual: your $what}, until: {when: {event: untapped_all, if: you is active}}}]
  limit_untapping:
    description: As an untap step begins.
    text: the active player untaps no more than {count} {what:bare}
    params: {count: number, what: filter}
    do:
      - let: {waiting: tapped $what controlled_by active}
      - choose: {from: $waiting, count: $count, by: active, prompt: "Choose {$count} to untap", as: freed}
      - delay: {forbid: {untaps_as_usual: $waiting other_than $freed}, until: {when: {event: untapped_all}}}
