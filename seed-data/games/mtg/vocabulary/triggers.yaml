game: mtg

terms:
  targeting_only: {text: "that targets only {what}", params: {what: filter}, is: count(it.targets) == 1 and it.targets is $what}
  earlier_targetings:
    params: {aim: events, by: filter}
    value: count(past(target) this_turn where target is $aim.target and it.player is $by and order < $aim.order)
  aimed_before:
    description: The earlier targets of the same spell or ability. Those of its source's earlier abilities do not count.
    params: {aim: events}
    value: >-
      past(target) this_turn where source is $aim.source and order < $aim.order
      and order >= highest(stack_ability where host is $aim.source and order <= $aim.order, order)

triggers:
  enters:
    text: whenever {who} enters
    params: {who: {type: filter, default: self}}
    event: arrive
    if: event.target is $who
  dies:
    text: whenever {who} dies
    params: {who: {type: filter, default: self}}
    event: move
    looks_back: true
    if: event is from battlefield to graveyard and event.target is $who
  leaves:
    text: whenever {who} leaves the {zone}
    params: {who: {type: filter, default: self}, zone: {type: zone, default: battlefield}}
    event: move
    looks_back: true
    if: event is from $zone and event.target is $who
  is_put_into:
    text: whenever {who} is put into the {zone}
    params: {who: filter, zone: zone}
    event: move
    if: event is to $zone and (event.target is $who or event.result is $who)
  moves:
    text: whenever {who} goes from the {from} to the {to}
    params: {who: filter, from: zone, to: zone}
    like: {is_put_into: {who: $who, zone: $to}}
    if: event is from $from
  is_buried:
    description: A card is judged as it is in the graveyard, and `from` as it was before.
    text: whenever {what} is put into a graveyard[ from {from}]
    params: {what: filter, from: {type: filter, default: card}}
    event: move
    if: event is to graveyard and event.result is $what non token and event.target is $from
  is_sacrificed:
    text: whenever {who} is sacrificed
    params: {who: {type: filter, default: self}}
    event: sacrifice
    looks_back: true
    if: event.target is $who
  is_discarded: {text: "whenever {who} is discarded", params: {who: filter}, event: discard, if: event.target is $who}
  is_cycled: {text: "whenever {who} is cycled", params: {who: filter}, event: cycle, if: event.target is $who or event.target.now is $who}
  becomes_tapped: {text: "whenever {who} becomes tapped", params: {who: {type: filter, default: self}}, event: tap, if: event.target is $who}
  becomes_untapped: {text: "whenever {who} becomes untapped", params: {who: {type: filter, default: self}}, event: untap, if: event.target is $who}
  is_turned_face_up: {text: "whenever {who} is turned face up", params: {who: {type: filter, default: self}}, event: turn_up, if: event.target is $who}
  transforms: {text: "whenever {who} transforms", params: {who: {type: filter, default: self}}, event: transform, if: event.target is $who}
  becomes_target:
    text: whenever {who} becomes the target of a spell or ability[ of {by}]
    params: {who: {type: filter, default: self}, by: {type: filter, default: player}}
    event: target
    # A spell or ability may target it more than once, but it becomes a target only once.
    if: >-
      event.target is $who and event.target is (player or in battlefield) and event.player is $by
      and none(aimed_before(event) where target is event.target)
  commits_crime:
    text: whenever you commit a crime
    event: target
    if: event is crimes and none(aimed_before(event) crimes)
  gets_counters:
    text: whenever {name} counters are put on {who}
    params: {name: word, who: {type: filter, default: self}}
    event: counters
    if: event.target is $who and event.name is $name
  loses_counters:
    text: whenever {name} counters are removed from {who}
    params: {name: word, who: {type: filter, default: self}}
    event: counters_removed
    if: event.target is $who and event.name is $name
  loses_last_counter:
    text: when the last {name} counter is removed from this
    params: {name: word}
    like: {loses_counters: $name}
    if: counters(self, $name) == 0
  chapter:
    text: "chapter {number}:"
    params: {number: number}
    like: {gets_counters: lore}
    if: >-
      counters(self, 'lore') >= $number and counters(self, 'lore') - event.amount < $number
      and (counters(self, 'lore') == $number or self is not ReadAhead this_turn)

  attacks:
    text: whenever {who} attacks
    params: {who: {type: filter, default: self}}
    event: attack
    if: event.source is $who
  attacks_alone:
    text: whenever {who} attacks alone
    params: {who: {type: filter, default: self}}
    like: {attacks: $who}
    if: count(attacking creature) == 1
  starts_blocking:
    description: Once, however many creatures it blocks.
    text: whenever {who} blocks
    means: blocks
    params: {who: {type: filter, default: self}}
    like: {blocks: $who}
    if: event.target is first(event.source.blocks)
  is_attacked: {text: "whenever {who} is attacked", params: {who: filter}, event: attack, if: event.target is $who, once_each: target}
  attacks_with:
    text: whenever you attack[ with {count} or more {what:bare}]
    means: attacks
    params: {what: {type: filter, default: creature}, count: {type: number, default: 1}}
    event: attackers_declared
    if: you is active and count(attacking $what) >= $count
  blocks:
    text: whenever {who} blocks[ {what}]
    params: {who: {type: filter, default: self}, what: {type: filter, default: card}}
    event: block
    if: event.source is $who and event.target is $what
  becomes_blocked: {text: "whenever {who} becomes blocked", params: {who: {type: filter, default: self}}, event: become_blocked, if: event.target is $who}
  is_blocked_by_more_than:
    text: whenever {who} is blocked by more than {count} creature{count:s}
    params: {who: filter, count: number}
    event: blocks_stand
    if: event.target is $who and count(blockers_of(event.target)) > $count
  deals_damage:
    text: whenever {who} deals[ combat{combat:none}][ noncombat{noncombat:none}] damage[ to {to}]
    params:
      who: {type: filter, default: self}
      to: {type: filter, default: card or player}
      combat: {type: condition, default: false}
      noncombat: {type: condition, default: false}
    event: damage
    if: >-
      event.source is $who and event.target is $to
      and (event is tagged combat or not $combat) and not (event is tagged combat and $noncombat)
  takes_damage: {text: "whenever {who} is dealt damage", params: {who: {type: filter, default: self}}, event: damage, if: event.target is $who, once_each: target}

  casts:
    text: whenever {who} cast{who:s} {what} spell
    means: cast
    params: {what: {type: filter, default: card}, who: {type: filter, default: you}}
    event: cast
    if: event.player is $who and event.target is $what
  copies:
    text: whenever {who} make{who:s} a copy of {what} spell
    params: {what: {type: filter, default: card}, who: {type: filter, default: you}}
    event: copy
    if: event.player is $who and event.target is spell $what
  casts_nth:
    text: whenever {who} cast{who:s} {what:bare} number {number} of a turn
    params: {number: number, what: {type: filter, default: card}, who: {type: filter, default: you}}
    like: {casts: {what: $what, who: $who}}
    if: spells_cast(event.player, $what) == $number
  expends:
    text: whenever you expend {amount}
    params: {amount: number}
    like: casts
    if: mana_spent_on_spells >= $amount and mana_spent_on_spells - event.target.mana_spent < $amount
  plays_land:
    text: whenever {who} play{who:s} {what}
    params: {what: {type: filter, default: land}, who: {type: filter, default: you}}
    event: play_land
    if: event.player is $who and event.target is $what
  searches: {text: "whenever {who} search{who:s} their library", params: {who: {type: filter, default: you}}, event: search, if: event.player is $who and event.target is event.player}
  is_priced:
    text: whenever {what} is paid for
    params: {what: {type: filter, default: self}}
    event: price
    if: event.target is $what
  draws: {text: "whenever {who} draw{who:s} a card", params: {who: {type: filter, default: you}}, event: draw, if: event.player is $who}
  gains_life: {text: "whenever {who} gain{who:s} life", means: healed, params: {who: {type: filter, default: you}}, event: gain_life, if: event.target is $who}
  loses_life: {text: "whenever {who} lose{who:s} life", params: {who: {type: filter, default: you}}, event: lose_life, if: event.target is $who}
  scries: {text: whenever you scry, event: scry, if: event.player is you}
  surveils: {text: whenever you surveil, event: surveil, if: event.player is you}
  you_do: {text: when you do, event: reflex, if: event.source is self}

  upkeep: {text: "at the beginning of {whose:'s} upkeep", means: turn_start, params: {whose: {type: filter, default: you}}, event: upkeep, if: active is $whose}
  first_upkeep:
    description: Not an upkeep that has been added to a turn.
    text: at the beginning of a turn's first upkeep
    like: {upkeep: player}
    if: none((past(upkeep) or past(end_of_combat)) this_turn where order < event.order)
  draw_step: {text: "at the beginning of {whose:'s} draw step", params: {whose: {type: filter, default: you}}, event: draw_step, if: active is $whose}
  first_main: {text: "at the beginning of {whose:'s} first main phase", params: {whose: {type: filter, default: you}}, event: first_main, if: active is $whose}
  beginning_of_combat: {text: "at the beginning of combat on {whose:'s} turn", params: {whose: {type: filter, default: you}}, event: beginning_of_combat, if: active is $whose}
  end_of_combat: {text: "at end of combat on {whose:'s} turn", params: {whose: {type: filter, default: you}}, event: end_of_combat, if: active is $whose}
  second_main: {text: "at the beginning of {whose:'s} second main phase", params: {whose: {type: filter, default: you}}, event: second_main, if: active is $whose}
  end_step: {text: "at the beginning of {whose:'s} end step", means: turn_end, params: {whose: {type: filter, default: you}}, event: end_step, if: active is $whose}
