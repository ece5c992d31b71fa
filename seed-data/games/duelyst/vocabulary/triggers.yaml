# When abilities listen. `phase` is the point of the pipeline, `action` unless it says otherwise.
game: duelyst

triggers:
  opening_gambit:
    description: This minion lands, played from hand. Nothing else hears of it until the gambit is done.
    text: "Opening Gambit:"
    means: enters
    event: summon
    phase: execute
    cue: FX.Modifiers.ModifierOpeningGambit
    if: event is tagged played and event.result is self
  arrives:
    description: This minion lands in any way, by hatching or a transformation too.
    text: when this card arrives
    means: enters
    event: [summon, appear]
    phase: execute
    if: event.result is self
  bond:
    description: This minion lands in any way while you have another of its tribe.
    text: "Bond:"
    means: enters
    like: arrives
    if: any(other friendly minion where subtypes is self.subtypes)
  summoned:
    description: Another minion is summoned, by a player or an effect. Heard when the game settles.
    text: whenever {who} is summoned
    means: enters
    params: {who: {type: filter, default: minion}}
    event: summon
    phase: after_cleanup
    cue: FX.Modifiers.ModifierAnySummonWatch
    if: event.result is $who and event.result is not self
  summoned_from_hand:
    description: Another minion is played from hand. Heard when the game settles.
    text: whenever {who} is summoned from hand
    means: enters
    params: {who: {type: filter, default: minion}}
    like: {summoned: $who}
    cue: FX.Modifiers.ModifierAnySummonWatch
    if: event is tagged played
  lands_from_hand:
    description: Another minion is played from hand. Heard at once, before the summon watchers.
    text: as {who} lands from hand
    means: enters
    params: {who: {type: filter, default: minion}}
    like: {summoned_from_hand: $who}
    phase: action
  cast:
    description: You cast a spell. Heard before it takes effect.
    text: whenever you cast a spell
    event: cast
    phase: before
    cue: FX.Modifiers.ModifierSpellWatch
    if: event.player is you
  cast_on:
    description: You cast a spell whose own target is such a unit. Follow-ups do not count.
    text: whenever you cast a spell on {target}
    params: {target: filter}
    like: cast
    cue: FX.Modifiers.ModifierSpellWatch
    if: event.source.targets is $target
  cast_damage:
    description: You have cast a spell that sends out damage. Heard once, however many it hits.
    text: whenever you cast a spell that deals damage
    means: [cast, deals_damage]
    like: cast
    phase: action
    cue: FX.Modifiers.ModifierSpellWatch
    if: (queued(damage) or past(damage)).source is event.source
  enemy_casts:
    description: Your opponent casts a spell. Heard before it takes effect.
    text: whenever your opponent casts a spell
    means: cast
    event: cast
    phase: before
    cue: FX.Modifiers.ModifierSpellWatch
    if: event.player is not you
  blood_surge:
    description: You cast your Bloodbound spell. Heard when the game settles.
    text: "Blood Surge:"
    like: cast
    phase: after_cleanup
    cue: FX.Modifiers.ModifierSynergize
    if: event.source is signature
  equips:
    description: Your general puts on an artifact, which is the event's result.
    text: whenever you equip an artifact
    event: equip
    if: event.player is you
  breaks:
    description: This artifact stops being equipped.
    text: when this breaks
    like: deactivates
  laid:
    description: Such a tile is put on the board.
    text: whenever {tile} is made
    params: {tile: filter}
    event: move
    if: event is to board and event.result is $tile

  dying_wish:
    description: This minion dies.
    text: "Dying Wish:"
    means: dies
    event: die
    cue: FX.Modifiers.ModifierDyingWish
    if: event.target is self
  falls:
    description: This minion dies. Cards that look for a Dying Wish do not count this one.
    text: when this card dies
    means: dies
    event: die
    cue: FX.Modifiers.ModifierDyingWish
    if: event.target is self
  deathwatch:
    description: Another minion dies. Heard when the game settles, so not by what died in the same wave.
    text: "Deathwatch:"
    means: dies
    like: {dies: minion}
    cue: FX.Modifiers.ModifierDeathWatch
  dies:
    description: A Deathwatch for certain units only.
    text: whenever {who} dies
    params: {who: {type: filter, default: minion}}
    event: die
    phase: after_cleanup
    cue: FX.Modifiers.ModifierDeathWatch
    if: event.target is $who
  kills:
    description: Its damage or effect kills a unit.
    text: whenever {who} destroys {victim}
    means: dies
    params: {who: {type: filter, default: self}, victim: {type: filter, default: unit}}
    event: die
    if: event.source is $who and event.target is $victim
  general_falls:
    description: Your general has died, and the game is about to end.
    text: when your general dies
    means: dies
    event: succession
    if: event.player is you and none(your general)

  deals_damage:
    description: It deals more than 0 damage.
    text: whenever {who} deals damage[ to {to}]
    params: {who: {type: filter, default: self}, to: {type: filter, default: anything}}
    event: damage
    cue: FX.Modifiers.ModifierDealDamageWatch
    if: event.source is $who and event.target is $to and event.amount > 0
  takes_damage:
    description: It takes more than 0 damage, even if that kills it.
    text: whenever {who} takes damage[ from {from}]
    params: {who: {type: filter, default: self}, from: {type: filter, default: anything}}
    event: damage
    cue: FX.Modifiers.ModifierTakeDamageWatch
    if: event.target is $who and event.source is $from and event.amount > 0
  took_damage:
    description: It took more than 0 damage. Heard when the game settles, so only by survivors.
    text: after {who} takes damage
    params: {who: {type: filter, default: self}}
    like: {takes_damage: $who}
    phase: after_cleanup
    cue: FX.Modifiers.ModifierTakeDamageWatch
  would_damage:
    description: Damage that abilities can change, which is all but that of an empty deck.
    text: "{from} would damage {to}"
    params: {from: {type: filter, default: anything}, to: {type: filter, default: anything}}
    event: damage
    phase: modify
    if: event.target is $to and event.source is $from and event is not tagged fatigue
  healed:
    description: Its health rises by healing. Heard when the game settles.
    text: whenever {who} is healed
    params: {who: {type: filter, default: anything}}
    event: heal
    phase: after_cleanup
    cue: FX.Modifiers.ModifierHealWatch
    if: event.target is $who and event.amount > 0

  attacks:
    description: The hit of an ordered attack has landed. Counterattacks and the extra hits of Frenzy and Blast do not count.
    text: after {who} attacks[ {target}]
    params: {who: {type: filter, default: self}, target: {type: filter, default: anything}}
    event: damage
    cue: FX.Modifiers.ModifierMyAttackWatch
    if: event is tagged ordered and event.source is $who and event.target is $target
  before_attack:
    description: The hit of an ordered attack is about to land.
    text: before {who} attacks
    params: {who: {type: filter, default: self}}
    like: {attacks: $who}
    phase: before
    cue: FX.Modifiers.ModifierBeforeMyAttackWatch
  hits:
    description: Any hit has landed, whether ordered, a counterattack or from Frenzy or Blast.
    text: whenever {who} attacks or counterattacks[ {target}]
    means: attacks
    params: {who: {type: filter, default: self}, target: {type: filter, default: anything}}
    event: damage
    if: event is tagged attack and event.source is $who and event.target is $target
  attacked:
    description: The hit of an ordered attack has landed on this unit.
    text: after this card is attacked
    like: {attacks: {who: unit, target: self}}
  backstabs:
    description: A hit of this unit has landed as a backstab.
    text: whenever this card backstabs
    like: hits
    if: event is tagged backstab
  stunned:
    description: It is stunned.
    text: whenever {who} is stunned
    params: {who: filter}
    event: stun
    if: event.target is $who
  moved:
    description: It moves, teleports or trades places.
    text: whenever {who} moves or is moved
    means: moves
    params: {who: {type: filter, default: self}}
    event: [walk, teleport, swap]
    if: movers(event) is $who
  moves:
    description: It takes its move. Teleporting does not count.
    text: after {who} moves
    params: {who: {type: filter, default: self}}
    event: walk
    if: event.source is $who
  stepped_on:
    description: A unit has come to stand on this tile.
    text: when a unit stands here
    event: [summon, appear, walk, teleport, swap]
    phase: after_cleanup
    if: self is present and any(unit at self)

  draws:
    description: A player draws, even from an empty deck.
    text: whenever {who} draw{who:s} a card
    params: {who: {type: filter, default: player}}
    event: draw
    cue: FX.Modifiers.ModifierAnyDrawCardWatch
    if: event.player is $who
  replaces:
    description: You replace a card.
    text: whenever you replace a card
    event: replace
    cue: FX.Modifiers.ModifierReplaceWatch
    if: event.player is you
  replaced:
    description: You replace this card, which is now in the deck.
    text: whenever you replace this card
    event: replace
    zones: deck
    cue: FX.Modifiers.ModifierReplaceWatch
    if: event.result is self

  turn_start:
    description: A player's turn starts; yours unless it says whose.
    text: at the start of {whose:'s} turn
    params: {whose: {type: filter, default: you}}
    event: turn_start
    cue: FX.Modifiers.ModifierStartTurnWatch
    if: active is $whose
  turn_end:
    description: A player's turn ends, before their draw; yours unless it says whose.
    text: at the end of {whose:'s} turn
    params: {whose: {type: filter, default: you}}
    event: turn_end
    cue: FX.Modifiers.ModifierEndTurnWatch
    if: active is $whose

  activates:
    description: This ability starts to work, by arriving in its zone or being granted.
    text: when this ability becomes active
    event: activate
    if: this_ability
  deactivates:
    description: This ability stops working, by leaving its zone or being lost.
    text: when this ability stops being active
    event: deactivate
    if: this_ability
  expires:
    description: The modifier that grants this ability runs out.
    text: when this wears off
    event: expire
    if: this_ability

durations:
  this_turn: {description: One turn end. It outlasts end-of-turn abilities and the draw., when: {event: end_count}}
  built:
    description: That many of its controller's turns have begun, or effects have brought it that much closer.
    text: until it is built
    params: {turns: number}
    when: [{event: turn_start, if: it.controller is active}, {event: progress, if: event.target is it}]
    times: $turns
  turn_ends:
    description: That many turn ends, whoever's they are.
    text: for {count} turn end{count:s}
    params: {count: number}
    when: {event: end_count}
    times: $count
  turn_starts:
    description: That many turn starts, whoever's they are. It outlasts start-of-turn abilities.
    text: for {count} turn start{count:s}
    params: {count: number}
    when: {event: start_count}
    times: $count
  your_next_turn:
    description: Until your next turn starts.
    text: until your next turn
    when: {event: start_count, if: you is active}
  its_next_turn_ends:
    description: Until the end of the next turn that its bearer's side begins.
    text: until the end of its next turn
    when: {event: end_count}
    times: if(it.controller is active, 3, 2)
  your_turn_ends:
    description: Until a turn of yours ends, which may be this one.
    text: until the end of your turn
    when: {event: end_count, if: you is active}
  its_turn_ends:
    description: Until that many turns of its bearer's side have ended.
    text: for {count} of its turns
    params: {count: number}
    when: {event: end_count, if: it.controller is active}
    times: $count
  its_enemy_turn_ends:
    description: Until a turn of its bearer's opponent ends.
    text: until the end of its opponent's turn
    when: {event: end_count, if: it.controller is not active}
  next_played:
    description: Until you play such a card.
    text: until you play {what}
    params: {what: filter}
    when: {event: [cast, summon, equip], phase: after, if: event is tagged played and event.source is your $what}
  next_played_this_turn:
    description: Until you play such a card or the turn ends.
    text: until you play {what} or the turn ends
    params: {what: filter}
    when:
      - {event: [cast, summon, equip], phase: after, if: event is tagged played and event.source is your $what}
      - {event: end_count}
  equipped: {description: While this artifact is equipped., text: while this is equipped, while: self is present}
  for_good: {description: For the rest of the game., text: for the rest of the game, while: true}
