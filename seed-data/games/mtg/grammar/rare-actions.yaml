game: mtg

grammar:
  recruiting:
    action:
      recruit~s:
        - draw: {who: <^subject>}
        - {discard_cards: {who: <^subject>}, as: <+discarded>}
        - if: any($<+discarded> non land)
          create: {token: {types: creature, subtypes: [Human, Soldier], stats: {power: 1, toughness: 1}, tags: {colors: [W]}}, for: <^subject>}
  turning_up:
    doing:
      turn~s <some> face up:
        gives: {like: {is_turned_face_up: <some>}, if: event.player is <^doer>}
        mentions: {it one permanent creature: event.target}
  extra_upkeeps:
    action:
      get~s an additional upkeep step after this step: {if: <^subject> is active, extra_upkeep: {}}
      get~s <number> additional upkeep step[s] after this phase:
        {if: <^subject> is active, repeat: {times: <number>, do: [extra_upkeep_after_phase]}}
    moment:
      the beginning of <turn_owner> first upkeep each turn: {like: first_upkeep, if: active is <turn_owner>}
  finding_the_buried:
    fact:
      <some> is put into a graveyard this way:
        gives: any(<^buried> <some>)
        mentions: {it one card: <^buried> <some>}
        if: {some: card}
        is: outcome
        cost: -3
