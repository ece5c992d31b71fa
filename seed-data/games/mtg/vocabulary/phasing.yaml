game: mtg

# Rule 702.26. What is phased out stays where it is, but is `absent`, and has no abilities.
keywords:
  Phasing:
    description: It phases out before each of its controller's untap steps in which it does not phase in.
    abilities: [{when: untap_is_due, immediate: true, do: [phase_out: self]}]
  PhasedOut:
    text: phased out
    description: It is treated as though it did not exist.
    abilities:
      - forbid: {event: [target, counters, tap, untap, destroy, sacrifice, transform, attach], if: event.target is self}
      - forbid: {like: leaves, if: event is not to outside}

triggers:
  phases_out: {text: "whenever {who} phases out", params: {who: {type: filter, default: self}}, event: phase_out, if: event.target is $who}
  phases_in: {text: "whenever {who} phases in", params: {who: {type: filter, default: self}}, event: phase_in, if: event.target is $who}

effects:
  phase_out:
    description: What is attached to it goes with it. It phases in before its controller next untaps or, if it `is_held`, when this leaves. Gives it.
    text: "{what} phases out[ until this leaves the battlefield{is_held:none}][, and phases in tapped{is_tapped:none}]"
    params: {what: objects, is_held: {type: condition, default: false}, is_tapped: {type: condition, default: false}}
    do:
      - {raise: {event: phase_out, target: present $what permanent in battlefield where self is present or not $is_held}, as: going}
      - each:
          leader: $going where host is not $going
          do:
            - let: {group: $leader or attachments($leader) or attachments(attachments($leader)), keeper: $leader.controller, since: turn}
            - remove_from_combat: $group
            - modify: {what: $group, lose: all, keywords: PhasedOut}
            - set: {on: $group, absent: true}
            - each: {card: $group, do: [set: {on: $card.owner, phased_away: it.phased_away or $card}]}
            - delay:
                when: [{like: {untap_is_due: $keeper}, if: turn > $since and not $is_held}, {like: leaves, if: $is_held}]
                immediate: true
                do:
                  # It has missed a cleanup step, and the start of this turn.
                  - set: {on: $group, absent: false, damage: 0, shield: 0, saddled: false, used_this_turn: []}
                  - set: {on: $group controlled_by $keeper, summoning_sick: false}
                  - set: {on: $group.owner, phased_away: it.phased_away other_than $group}
                  - unmodify: {from: $group, granting: PhasedOut}
                  - raise: {event: phase_in, target: present $group}
                  - {if: $is_tapped, tap: $leader}
      - give: $going
