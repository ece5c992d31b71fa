game: mtg

# Preventing, redirecting and changing damage (rules 614.9 and 615). These are replacements, in the frames of replacements.yaml.
grammar:
  parties_to_damage:
    description: Each is a filter, and so is tested when the event comes (rule 611.2c).
    affected:
      <some>: {gives: <some>, also: whichever}
      (a|an) <filter> <way>: {gives: <way> <filter>, is: =filter}
      <thing>: {gives: <thing>, if: {thing: -pair}}
      <spell:thing>: {gives: and_once_resolved(<spell>), if: {spell: spell targeted -pair}, cost: -1}
      <filter>: {gives: <filter>, if: {filter: source}}
      any source [<modifiers>]: {gives: any_source <modifiers>, is: ""}
      (a|an) <filter> of your choice [<modifiers>]:
        gives: and_once_resolved($<+source>) <filter> <modifiers>
        is: ""
        sends: {before: [{pick: damage_sources <filter> <modifiers>, as: <+source>}]}
    harmed_one:
      <affected>: <affected>
      <a_player>: {gives: <a_player>, mentions: {player replaced_mention: event.target.controller}}
      <players>: {gives: <players>, cost: 1}
      players: player
      a permanent or player | a player or permanent | any permanent or player: card or player
      yourself: you
    harmed_ones:
      <harmed_one>: <harmed_one>
      <a:harmed_one> (and|, and|and/or) [to|on] <b:harmed_ones>: {gives: <a> or <b>, cost: 2, also: many_harmed}
      <a:harmed_one> (or|, or|,) [to|on] <b:harmed_ones>: {gives: <a> or <b>, if: {a: -targeted}, cost: 2}
    blow_kind: {damage: {}, combat damage: {combat: true}, noncombat damage: {noncombat: true}}

  preventing:
    # The words after "damage", as the arguments of `deals_damage`.
    dealing:
      that would be dealt [<_span>] [<parties>] [<_late:span>]: {gives: {...: [{who: any_source}, <parties>]}, if: {parties: -by}}
      that would be dealt [<_span>] <parties> [<_late:span>]: {gives: <parties>, if: {parties: by}}
      "[that] <who:dealing_one> would deal [to <to:harmed_ones>] [<_span>]": {who: <who>, to: <to>}
    parties:
      to <to:harmed_ones>: {to: <to>}
      by <who:dealing_one>: {gives: {who: <who>}, also: by}
      to <to:harmed_ones> [<_span>] by <who:dealing_one>: {gives: {who: <who>, to: <to>}, also: by}
    # A creature card can deal damage from a hand, and is not "a creature" there (rule 109.2).
    dealing_one:
      - <affected>: {gives: <affected> in battlefield, if: {affected: [permanent whichever -source -spell, permanent all -source -spell]}}
      - <affected>: {gives: <affected>, if: {affected: [-permanent, source, spell, -whichever -all]}}
    damage_that:
      <blow_kind> <dealing>: {deals_damage: {...: [<dealing>, <blow_kind>]}}
      <blow_kind> that would be dealt [<_span>] to and [dealt] by <it:affected> [<_late:span>]:
        [deals_damage: {who: <it>, ...: <blow_kind>}, deals_damage: {who: any_source, to: <it>, ...: <blow_kind>}]
    replacement:
      prevent all <damage_that>: {replace: <damage_that>, do: [prevent: {}]}
      prevent all <damage_that>. <rider:prevention_rider>:
        gives: {replace: <damage_that>, do: [{absorb: {}, as: <+prevented>}, <rider>]}
        with: {prevented: $<+prevented>}
      all <damage_that> is dealt to <to:victim> instead:
        gives: {replace: <damage_that>, do: [redirect: <to>]}
        assumes: &struck {source one replaced_mention: event.source}
      if <blow:damage_event>, <mitigation>: {gives: {...: [<blow>, {do: [<mitigation>]}]}, assumes: *struck}
      the next time <any:damage_event>, <mitigation>:
        {gives: {...: [<any>, {if: [event is not tagged unpreventable], do: [<mitigation>]}], once: true}, if: {any: whichever, mitigation: prevents}, assumes: *struck, also: once -prevents}
      the next time <some:damage_event>, <mitigation>:
        {gives: {...: [<some>, {do: [<mitigation>]}], once: true}, if: {some: whichever, mitigation: -prevents}, assumes: *struck, also: once}
      # It ends only if it has changed something (rule 609.7b), and still applies to the rest of the damage that is dealt at that time (rule 615.8).
      the next time <blow:damage_event>, <mitigation>:
        gives:
          ...:
            - <blow>
            - do:
                - let: {<+due>: event.amount, <+victim>: event.target}
                - <mitigation>
                - {if: event.amount != $<+due> or event.target is not $<+victim>, unmodify: {from: you, granting: this}}
        if: {blow: -whichever}
        assumes: *struck
        also: once
      <blow_kind> can't be prevented [<_span>]:
        {replace: {deals_damage: {who: any_source, ...: <blow_kind>}}, order: -1, do: [amend: {tag: unpreventable}]}
      <damage_that> can't be prevented: {replace: <damage_that>, order: -1, do: [amend: {tag: unpreventable}]}
    damage_event:
      <what:dealing_one> would deal <blow_kind> [to <to:harmed_ones>] [<_span>]:
        gives: {replace: {deals_damage: {who: <what>, to: <to>, ...: <blow_kind>}}}
        mentions: {one creature permanent victim replaced_mention: event.target}
      <what:dealing_one> would deal <number> or more damage [to <to:harmed_ones>] [<_span>]:
        {replace: {deals_damage: {who: <what>, to: <to>}}, if: [event.amount >= <number>]}
      <blow_kind> would be dealt to <to:harmed_ones> [<_span>] [while <condition>]:
        gives: {replace: {deals_damage: {who: any_source, to: <to>, ...: <blow_kind>}}, if: [<condition>]}
        mentions: {it one creature permanent victim replaced_mention: event.target}
    mitigation:
      prevent <share>: {gives: {prevent: <share>}, is: prevents}
      prevent <share> (and|, then|, and|,) <statement>:
        gives: [let: {<+dealt>: event.amount}, {absorb: <share>, as: <+prevented>}, <statement>]
        assumes: {amount: $<+dealt>, prevented: $<+prevented>, subject subjects: you}
      prevent <share>. <rider:prevention_rider>:
        gives: [{absorb: <share>, as: <+prevented>}, <rider>]
        with: {prevented: $<+prevented>}
      <_dealer> deals <more_damage> [to <_same_victim>] instead | instead <_dealer> deals <more_damage> [to <_same_victim>]:
        {amend: {amount: <more_damage>}}
      <_dealer> deals <less_damage> [to <_same_victim>] instead: {lessen: <less_damage>}
      <_dealer> deals that damage to its controller instead: {gives: {redirect: event.source.controller}, cost: -4}
      <_dealer> deals that damage to itself instead: {gives: {redirect: event.source}, cost: -4}
      (that damage is dealt|<_dealer> deals that damage) to <to:victim> instead: {redirect: <to>}
    # The counters go only once all the damage that is dealt at that time has been prevented.
    static_sentence:
      if (damage would be dealt to <_self>|<_self> would be dealt damage) [while <condition>], prevent that damage (.|and) remove <number> <counter> counter[s] from (it|<_again:self>).:
        gives:
          - {replace: {deals_damage: {who: any_source, to: self}}, if: <condition>, do: [raise: {event: avert, target: self, amount: event.amount}, prevent: {}]}
          - {when: {event: avert, if: event.target is self, once_each: target}, immediate: true, do: [remove_counters: {name: <counter>, count: <number>}]}
        assumes: {it one self: self, amount: event.amount}
        cost: -3
    prevention_rider:
      <statement>: {gives: <statement>, assumes: {subject subjects: you, <<: *struck}}
      if damage is prevented this way, <statement>:
        gives: [{if: <^prevented> > 0, then: <statement>}]
        assumes: {amount: <^prevented>, subject subjects: you, <<: *struck}
      for each 1 damage prevented this way, put (a|an) <counter> counter on <one>:
        {gives: [add_counters: {name: <counter>, amount: <^prevented>, on: <one>}], cost: -1}
    share:
      that damage: {}
      <number> of that damage: {amount: <number>}
      all but <number> of that damage: {amount: "max(0, event.amount - <number>)"}
      half that damage, rounded up: {amount: (event.amount + 1) / 2}
      half that damage, rounded down: {amount: event.amount / 2}
    dealer: {"it | that (source|creature|spell) | <_self>": true}
    same_victim:
      that (permanent or player|player or permanent|creature or player|player or planeswalker|player|permanent|creature) | it | you | <_host>: true
    more_damage:
      double that damage | twice that much damage: event.amount * 2
      triple that damage: event.amount * 3
      that much damage plus <amount>: event.amount + <amount>
      <digits> damage: <digits>
    less_damage:
      that much damage minus <number>: event.amount - <number>
      half that damage, rounded down[,]: event.amount / 2
    measure:
      the [amount of] damage prevented this way: <^prevented>
    count:
      1 damage prevented this way: <^prevented>
    stated:
      <statement>. (the|that) damage can't be prevented. | <statement> and the damage can't be prevented.:
        [{do: <statement>, tags: [unpreventable]}]

  shields:
    description: >-
      A shield that is more than a number on what it protects is one replacement for each point. One that several things share is not
      read, since its player could not choose which of them it saves (rule 615.7).
    action:
      prevent the next <number> damage that would be dealt to <victims> this turn | prevent the next <number> damage that would be dealt this turn to <victims>:
        {gives: {prevent_next: {amount: <number>, to: <victims>}}, if: {victims: -all}, cost: -6}
      prevent the next <number> damage that would be dealt to [<thing> and] each <set> [and each <player_noun>] this turn:
        {gives: {prevent_next: {amount: <number>, to: [<thing>, <set>, <player_noun>]}}, cost: -6}
      # What else it does is done once for all the points that one event uses up.
      prevent the next <number> <shielded:damage_that>. <rider:prevention_rider>:
        gives:
          # Each shield of one source tells its own points by their amount.
          - tally: <#>
          - let: {<+point>: tallied(<#>)}
          - repeat:
              times: <number>
              do:
                - delay:
                    replace: <shielded>
                    if: event is not tagged unpreventable
                    once: true
                    until: end_of_turn
                    do: [prevent: 1, raise: {event: avert, source: self, amount: $<+point>}]
          - delay:
              when: {event: avert, if: event.source is self and event.amount == $<+point>, once_each: batch}
              immediate: true
              until: end_of_turn
              do: [let: {<+prevented>: count(points_used($<+point>) where order >= event.order)}, <rider>]
        with: {prevented: $<+prevented>}
        if: {shielded: timed -many_harmed}
        also: -timed
        cost: -1
      prevent the next <number> <damage_that>:
        gives:
          - let: {<+cause>: event}
          - repeat: {times: <number>, do: [delay: {replace: <damage_that>, if: event is not tagged unpreventable, once: true, until: end_of_turn, do: [prevent: 1]}]}
        renames: &outer {event: $<+cause>}
        if: {damage_that: timed -many_harmed}
        also: -timed
    effect:
      # The first point that meets some damage takes as much of it as there are points left, so that it is dealt as one.
      the next <number> <damage_that> is dealt to <to:victim> instead:
        gives:
          - tally: <#>
          - let: {<+cause>: event}
          - let: {<+host>: self.host}
          - let: {<+shield>: tallied(<#>), <+size>: <number>}
          - repeat:
              times: $<+size>
              do:
                - delay:
                    replace: <damage_that>
                    if: count(points_used($<+shield>)) < $<+size> and none(points_used($<+shield>) where cause is event)
                    once: true
                    until: end_of_turn
                    do:
                      - let: {<+share>: "min(event.amount, $<+size> - count(points_used($<+shield>)))"}
                      - repeat: {times: $<+share>, do: [raise: {event: avert, source: self, amount: $<+shield>}]}
                      - redirect: {to: <to>, amount: $<+share>}
        renames: *outer
        assumes: {host: $<+host>}
        if: {damage_that: timed -many_harmed}
        also: -timed
