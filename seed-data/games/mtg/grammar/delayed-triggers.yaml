game: mtg

# Triggers that a resolving spell or ability leaves waiting (rule 603.7).
grammar:
  delayed_triggers:
    sentence:
      <waiting>:
        gives: [let: {<+cause>: event}, delay: <waiting>]
        if: {waiting: -lines}
        renames: {event: $<+cause>}
        spoils: fresh party_mention other_party
        also: -mana -departure -fallible -joined
      there's an additional combat phase after this phase. at the beginning of that combat, <steps>.:
        {gives: [extra_combat_with: {start: <steps>}], if: {steps: -targeted}, is: "", cost: -3}
    waiting:
      when you <awaited:next_cast> this turn, <response>: {when: <awaited>, ...: <response>, until: end_of_turn, once: true}
      # The target is the spell's own, and not the delayed ability's.
      when[ever] <awaited> this turn, <response>:
        {gives: {when: <awaited>, ...: <response>, until: end_of_turn}, if: {awaited: aimed_at}}
    awaited:
      <trigger>: {gives: <trigger>, assumes: {waiting: true}}
    next_cast:
      next cast <it:watched_spell>: {casts: <it>}
      cast your next <filter>: {gives: {casts: <filter>}, if: {filter: spell}, mentions: {it one spell card party_mention: event.target}}
      next attack: attacks_with
    watched:
      <it:targets>:
        gives: <it.is>
        if: {it: one -self}
        assumes: {still_waiting: <^waiting>}
        is: =it aimed_at -card
        mentions: {=it it one card party_mention: {is: <^party.is>, was: <^party.was>}}
