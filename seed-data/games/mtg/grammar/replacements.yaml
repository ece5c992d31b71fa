game: mtg

# "If ... would ..., ... instead" (rule 614). A `replacement` gives the fields of an ability, and is `timed` if it says "this turn".
grammar:
  replacement_frames:
    static:
      <replacement>: {gives: {...: [<replacement>, {if: [<^proviso|>], zones: <^works_in|>}]}, if: {replacement: -timed -once}}
    effect:
      - <replacement>:
          gives: [let: {<+cause>: event}, let: {<+host>: self.host}, delay: {...: <replacement>, until: end_of_turn}]
          if: {replacement: timed}
          # "Enchanted creature" is the one of this moment (rule 608.2h).
          assumes: {host: $<+host>}
          renames: &outer {event: $<+cause>}
          spoils: replaced_mention
          also: -timed -once -joined -fallible -mana
      - <replacement>:
          gives: [let: {<+cause>: event}, delay: {...: <replacement>, until: <^duration>}]
          if: {replacement: -timed}
          renames: *outer
          spoils: replaced_mention
          also: -once -joined -fallible -mana
      # One object can leave only once.
      - <replacement>:
          gives: [let: {<+cause>: event}, delay: <replacement>]
          if: {replacement: -timed departing}
          renames: *outer
          forgets: replaced_mention
          also: -departing -joined
          cost: 1
    ability:
      <replacement>.: {gives: <replacement>, if: {replacement: everywhere, face: [instant, sorcery]}}
    span: {this turn: {gives: true, is: timed}}
    replacement:
      if <would>, <substitute>: {...: [<would>, <substitute>]}
      the next time <would>, <substitute>: {gives: {...: [<would>, <substitute>], once: true}, also: once}
    substitute:
      <statement> instead | instead <statement>: {gives: {instead: [<statement>]}, assumes: {subject subjects: you}, cost: 4}
      <statement> instead. <more:sequel> | instead <statement>. <more:sequel>:
        {gives: {instead: [<statement>, <more>]}, assumes: {subject subjects: you}, if: {face: -instant -sorcery, statement: -optional}, cost: 6}
      <a:in_full> instead. if you can't, <b:statement>:
        {gives: {instead: [{if: {can: <a>}, then: <a>, else: <b>}]}, assumes: {subject subjects: you}, if: {face: -instant -sorcery}}
      you may <steps> instead | you may instead <steps> | instead you may <steps>:
        gives: {do: [may: {do: [cancel, <steps>]}]}
        assumes: {subject subjects: you, picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard}
        cost: 1
      you may <steps> instead. if you do, <statement> | instead you may <steps>. if you do, <statement>:
        gives: {do: [may: {do: [cancel, <steps>, <statement>]}]}
        assumes: {subject subjects: you, picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard}
        if: {face: -instant -sorcery}

    # More sentences, without their last full stop.
    sequel:
      "[<sentences>] [then] <statement>": [<sentences>, <statement>]
      "[<sentences>] if <premise>, <statement>": [<sentences>, {if: <premise>, then: <statement>}]
      if <premise>, <a:statement>. otherwise, <b:statement>: {gives: [{if: <premise>, then: <a>, else: <b>}], cost: -1}

  replacing_players_events:
    would:
      <who:affected_player> would draw a card [<_span>]: {replace: {draws: <who>}}
      <who:affected_player> would draw a card while (your|their) library has no cards in it:
        {replace: {draws: <who>}, if: [none(library_of(event.player))]}
      <who:affected_player> would draw a card while <condition>: {replace: {draws: <who>}, if: [<condition>]}
      <who:affected_player> would draw a card except the first one (you|they) draw in each of (your|their) draw steps:
        {replace: {draws: <who>}, if: [not is_turns_draw]}
      <who:affected_player> would gain life [<_span>]: {gives: {replace: {gains_life: <who>}}, mentions: {amount replaced_mention: event.amount}}
      <what:affected> would untap during (its controller's|your) untap step:
        gives: {replace: {becomes_untapped: <what>}, if: [phase(untap) and event.target.controller is active]}
        mentions: {it one replaced_mention: event.target}
      <a_player> would begin an extra turn:
        {gives: {replace: {event: turn_due, if: event.target is <a_player> and event.amount > 0}}, mentions: {player replaced_mention: event.target}}
      you would begin your turn [while <condition>]: {replace: {event: turn_due, if: event.target is you}, if: [<condition>]}
      <who:affected_player> would lose the game [<_span>]: {replace: {loses_game: <who>}}
      <what:affected> would be destroyed [<_span>]:
        {gives: {replace: {event: destroy, if: event.target is <what>}}, mentions: {it one replaced_mention: event.target}}
      <damage_event>: {gives: <damage_event>, mentions: {amount replaced_mention: event.amount}}
    affected_player:
      you: you
      <a_player>: {gives: <a_player>, cost: 1, mentions: {player replaced_mention: event.target}}
    replacement:
      if <who:affected_player> would gain life [<when:circumstance>], (you|they|that player) gain[s] <increased> instead:
        {replace: {gains_life: <who>}, if: [<when>], do: [amend: {amount: <increased>}]}
      if <who:affected_player> would gain life, (you|they|that player) gain[s] no life instead: {replace: {gains_life: <who>}, instead: []}
      if <who:affected_player> would lose life [<when:circumstance>], (you|they|that player) lose[s] <increased> instead:
        {replace: {loses_life: <who>}, if: [<when>], do: [amend: {amount: <increased>}]}
      if <what:affected> would be destroyed, regenerate (it|<_self>):
        replace: {event: destroy, if: event.target is <what> and event is not tagged no_regeneration}
        instead: [tap: event.target, set: {on: event.target, damage: 0}, remove_from_combat: event.target]
      "[if <condition>,] damage that would reduce your life total to less than <number> reduces it to <_number> instead":
        replace: {event: lose_life, if: event.target is you and event.cause is kind wound and you.life >= <number>}
        if: [<condition>]
        do: [amend: {amount: "min(event.amount, you.life - <number>)"}]
      if <who:a_player> would mill one or more cards, (you|they) mill <increased> instead:
        {replace: {would_do: {who: <who>, action: mill}}, do: [amend: {amount: <increased>}]}
      if you would proliferate, proliferate twice instead:
        {replace: {would_do: {who: you, action: proliferate}}, do: [amend: {amount: event.amount * 2}]}
      if you would flip a coin, instead flip two coins and ignore one:
        {replace: {would_do: {who: you, action: flip}}, do: [amend: {amount: event.amount * 2}]}
      if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll:
        {replace: {would_do: {who: you, action: roll}}, do: [amend: {amount: event.amount + 1}]}
    increased:
      twice that (many cards|much life): event.amount * 2
      that (many cards|much life) plus <number>: event.amount + <number>
    action:
      skip~s that (draw|turn): [cancel]

  replacing_moves:
    replacement:
      if <going>, <rerouting>: {...: [<going>, <rerouting>]}
      if <going>, you may put it on top of its owner's library instead:
        ...: <going>
        do: [may: {do: [amend: {to: library}]}]
        then: [put_into_library: {what: event.result in library, top: true}]
    going:
      - <what:mover> would die [<_span>]: {gives: {replace: {dies: <what>}}, if: {what: -referred}}
        <what:mover> would leave the battlefield [<_span>]: {gives: {replace: {leaves: <what>}}, if: {what: -referred}}
        <what:mover> would be put into <grave> from the battlefield [<_span>]: {replace: {dies: <what> <grave>}}
        <what:mover> would be put into <grave> [from anywhere] [<_span>]:
          {gives: {replace: {is_going_to: {who: <what> <grave>, zone: graveyard}}}, if: {what: -self -referred}}
        <permanent:mover> would be put into <grave> [from anywhere] [<_span>]:
          {gives: {replace: {dies: <permanent> <grave>}}, if: {permanent: permanent -card -spell -self -referred}, cost: -1}
        <_self> would be put into a graveyard from anywhere:
          {gives: {replace: {is_going_to: {who: self, zone: graveyard}}, zones: anywhere}, is: everywhere}
        <_self> would be put into a graveyard: {replace: dies}
        a <a:color> or <b:color> permanent, spell, or card not on the battlefield would be put into a graveyard:
          {replace: {is_going_to: {who: "of_color('<a>') or of_color('<b>')", zone: graveyard}}}
        <what:mover> would die or <card:mover> not on the battlefield would be put into <grave>:
          {replace: [dies: <what>, is_going_to: {who: <card> <grave> non (in battlefield), zone: graveyard}]}
        <what:mover> would enter and it wasn't cast:
          replace: [is_going_to: {who: card, zone: battlefield}, enters: nothing]
          if: [event is not tagged tried, event.target is not was_cast in stack, "can(enter_as(event.target, <what>))"]
      - <what:mover> would die [<_span>]: {gives: {replace: {dies: <what>}}, if: {what: referred}, also: departing}
        <what:mover> would leave the battlefield [<_span>]: {gives: {replace: {leaves: <what>}}, if: {what: referred}, also: departing}
      # Of "any target", only a creature is "that creature", and after "dealt damage this way" only one that was.
      - (it|that creature) would die <_span>:
          {gives: {replace: {dies: <^it anything> creature}}, if: {text: "that creature can't be regenerated"}, also: departing, cost: -1}
        that creature would die <_span>:
          {gives: {replace: {dies: <^damaged> creature}}, if: {text: if a creature is dealt damage this way}, also: departing, cost: -1}
      # "It" is what entered, though a later step is to move it on.
      - it would leave the battlefield: {gives: {replace: {leaves: <^returned>}}, is: departing, cost: 2}
    mover:
      - <affected>: {gives: <affected>, if: {affected: -card}}
        a card or token: card
      - <affected>: {gives: <affected> non token, if: {affected: card}}
    grave:
      a graveyard | its owner's graveyard: card
      your graveyard: owned_by you
      an opponent's graveyard: owned_by opponent
      enchanted player's graveyard: owned_by self.host
    rerouting:
      <route> instead [of putting it anywhere else] | instead <route>: <route>
      <route> instead. <statement> | instead <route> (and|, then|.) <statement> | <route> and <statement> instead:
        gives: {...: [<route>, {then: [<statement>]}]}
        assumes: {it one card creature replaced_mention: {is: event.result, was: event.target}, subject subjects: you}
        if: {face: -instant -sorcery, statement: -targeted}
    route:
      that card is revealed and put on the bottom of that player's library: {do: [reveal: event.target, amend: {to: library}]}
      exile <_moved>: {do: [amend: {to: exile}]}
      # Another of the card's abilities asks what this one exiled (rule 607.2b).
      exile <_linked:moved>:
        gives: {do: [amend: {to: exile}], then: [set: {linked: [self.linked, event.result]}]}
        if: {text: exiled with, face: -instant -sorcery}
        cost: -1
      exile <_moved> with <number> <counter> counter[s] on it:
        {do: [amend: {to: exile}], then: [add_counters: {name: <counter>, amount: <number>, on: event.result}]}
      return <_moved> to its owner's hand | return <_moved> to your hand: {do: [amend: {to: hand}]}
      reveal <_self> and shuffle <_moved> into its owner's library:
        {do: [reveal: self, amend: {to: library}], then: [shuffle_library: event.target.owner]}
      put <_moved> on the bottom of its owner's library: {do: [amend: {to: library}]}
      put <_moved> on top of its owner's library: {do: [amend: {to: library}], then: [put_into_library: {what: event.result, top: true}]}
    moved: {"it | that (card|creature|permanent) | him | her | <_self>": true}

  replacing_entry:
    replacement:
      if <what:affected> would enter under an opponent's control [<_span>], it enters under your control instead:
        {replace: {enters: enemy <what>}, order: -3, do: [set: {on: event.target, controller: you}]}
    ability:
      if <_self> would enter, you may <steps> instead. if you do, put <_again:self> onto the battlefield. if you don't, put it into its owner's graveyard.:
        gives: {replace: {is_going_to: {who: self, zone: battlefield}}, zones: anywhere, do: [may: {do: <steps>, else: [amend: {to: graveyard}]}]}
        assumes: &in_full {subject subjects: you, picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard}
      if <_self> would enter, <steps> instead. if you do, put <_again:self> onto the battlefield. if you don't, put it into its owner's graveyard.:
        gives:
          replace: {is_going_to: {who: self, zone: battlefield}}
          zones: anywhere
          do: [{if: {can: <steps>}, then: <steps>, else: [amend: {to: graveyard}]}]
        assumes: *in_full

  replacing_triggers:
    replacement:
      if <cause> causes (a triggered ability|an ability) of <whose:trigger_holder> to trigger, that ability triggers an additional time:
        {replace: {would_trigger: <whose>}, if: [<cause>], do: [amend: {amount: event.amount + 1}]}
      if (a triggered ability|an ability) of <whose:trigger_holder> triggers [while <condition>], (that ability|it) triggers an additional time:
        {replace: {would_trigger: <whose>}, if: [<condition>], do: [amend: {amount: event.amount + 1}]}
    static:
      <cause> (don't|doesn't) cause abilities [of <whose:trigger_holder>] to trigger:
        {forbid: {would_trigger: {who: <whose>}}, if: [<cause>, <^proviso|>]}
    trigger_holder:
      <affected>: {gives: <affected> in battlefield, if: {affected: [permanent -spell, self, host]}}
    cause:
      <what:affected> entering [the battlefield]: event.cause is kind arrive and event.cause.target is <what>
      <what:affected> dying: event.cause is from battlefield to graveyard and event.cause.target is <what>
      <what:affected> entering [the battlefield] or dying:
        (event.cause is kind arrive or event.cause is from battlefield to graveyard) and event.cause.target is <what>
      you casting or copying <some>: event.cause is (kind cast or kind copy) and event.cause.player is you and event.cause.target is <some>
      <what:affected> attacking:
        (event.cause is kind attack and event.cause.source is <what>) or (event.cause is kind attackers_declared and any(attacking <what>))

  replacing_counters:
    replacement:
      if <placement>, [it puts|[they] put|you get] <more_counters> [[are put] on <_bearer>] instead[, rounded down]: {...: [<placement>, {do: [<more_counters>]}]}
    placement:
      one or more <kind:counter_kind> would be put on <on:harmed_ones>: {replace: {would_get_counters: <on>}, if: [<kind>]}
      an effect would put one or more <kind:counter_kind> on <on:harmed_ones>: {replace: {would_get_counters: <on>}, if: [<kind>, is_by_effect]}
      <who:a_player> would put one or more <kind:counter_kind> on <on:harmed_ones>: {replace: {would_get_counters: <on>}, if: [<kind>, counters_putter(event) is <who>]}
      you would get one or more <kind:counter_kind>: {replace: {would_get_counters: you}, if: [<kind>]}
    counter_kind:
      counters: []
      <counter> counters: event.name is '<counter>'
    counted: {"<_counter> counters | of those counters | of each of those kinds of counters": true}
    more_counters:
      twice that many <_counted>: {amend: {amount: event.amount * 2}}
      # All that a permanent enters with is put on it at once, so one is added only to the first part (rule 122.6).
      that many plus one <_counted>: {amend: {amount: "event.amount + if(event.cause is kind arrive and counters(event.target, event.name) > 0, 0, 1)"}}
      that many <_counted> minus one: {lessen: event.amount - 1}
      half that many <_counted>: {gives: {lessen: event.amount / 2}, if: {text: rounded down}}
    bearer: {"it | them | that <_noun> | that permanent or player | <_self>": true}

  replacing_tokens:
    replacement:
      if <making>, (it creates <times:multiple> that many of those tokens|<times:multiple> that many of those tokens are created|you create <times:multiple> that many of those tokens) instead:
        {replace: <making>, do: [amend: {amount: event.amount * <times>}]}
      if you would create a Clue, Food, or Treasure token, instead create one of each:
        replace: {creates_tokens: {what: Clue or Food or Treasure}}
        instead: [create: [token-clue, event.amount], create: [token-food, event.amount], create: [token-treasure, event.amount]]
      if <making>, those tokens plus <batch> are created instead | if <making>, instead create those tokens plus <batch>:
        gives: {replace: <making>, do: [<batch>]}
        assumes: {subject subjects: event.target, amount: event.amount}
      if <making>, (those tokens plus (a|an additional) <token> are created instead|instead create those tokens plus an additional <token>):
        {gives: {replace: <making>, if: [may_add_token], do: [add_token: {token: <token>}]}, cost: -1}
    making:
      you would create one or more [<types>] tokens | (an effect would create one or more [<types>] tokens|one or more [<types>] tokens would be created) under your control:
        {creates_tokens: {what: <types>}}
      one or more tokens would be created | an effect would create one or more tokens: {creates_tokens: {who: player}}
    multiple: {twice: 2, three times: 3}

  countering_elsewhere:
    sentence:
      counter <objects>. if that spell is countered this way, put it on top of its owner's library instead of into that player's graveyard.:
        [counter_onto_library: <objects>]
    elsewhere:
      put it on the bottom of its owner's library: library
