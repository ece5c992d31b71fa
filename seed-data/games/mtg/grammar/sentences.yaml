game: mtg

# An `action` is what a player does, its subject being `<^subject>`, or `<^subjects>` if it can be several at once.
# A `predicate` is what objects do, `<^actor>`. An `effect` has its own subject. Each gives steps.
grammar:
  clauses:
    step:
      <action>: [<*before>, <action>]
      <action> twice | <action> <number> times: [repeat: {times: <number|2>, do: [<*before>, <action>]}]
    steps:
      <step>: <step>
      <step> (and|, and|, then|and then|,) <steps>: {gives: [<step>, <steps>], also: joined, assumes: {marking: add_counters}}
      <a:step> or <b:step>:
        gives: [one_of: {by: <^subject>, options: [{if: {can: <a>}, do: <a>}, {if: {can: <b>}, do: <b>}]}]
        assumes: &in_full {optional: true, picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard, removing: pay_counters_from, drawing: pay_draw, marking: pay_adding_counters, paying: pay, paying_life: pay_life, paying_generic: pay_generic}
        forgets: all
        also: -fallible
        cost: 3
      # What is optional, or a cost, is not done by choosing neither. Only there is `paying` assumed.
      <one:step> or <other:step>:
        gives:
          - require: {that: {any_of: [{can: <one>}, {can: <other>}]}, rule: <^paying>}
          - one_of: {by: <^subject>, options: [{if: {can: <one>}, do: <one>}, {if: {can: <other>}, do: <other>}]}
        forgets: all
        also: -fallible
        cost: 2
    # The same, perhaps with "may".
    deeds:
      - <steps>: <steps>
        may <steps>:
          gives: [{may: {by: <^subject>, do: <steps>}, as: <+did>}]
          if: {steps: -third -fallible}
          assumes: *in_full
          also: -plain optional
          mentions: {did: $<+did>}
        <step> (and|, then) may <steps>: [<step>, may: {by: <^subject>, do: <steps>}]
      # A search is done even if it finds nothing (rule 701.23b), and so is what is done to a whole hand (rule 118.12).
      - may <steps>:
          gives: [{may: {by: <^subject>, do: <steps>}, as: <+did>}]
          if: {steps: -third fallible, text: ["then shuffle. if you do", may exile your hand, may reveal your hand and]}
          assumes: *in_full
          also: -plain optional
          mentions: {did: $<+did>}
          cost: -1
      # It can be chosen and still not happen, so the step itself says whether it did.
      - may <steps>:
          gives: [may: {by: <^subject>, do: <steps>}]
          if: {steps: -third fallible}
          assumes: *in_full
          also: -plain optional
        # The rest go where they are told, whether or not any was picked.
        may <a:step>, then <b:step>:
          {gives: [<a>, <b>], if: {a: chosen -third, b: leftover -chosen -third}, assumes: {picking: pick_up_to}, also: -plain optional, cost: -1}
        may put <a:move> and <rest:move>:
          {gives: [<a>, <rest>], if: {a: chosen, rest: leftover -chosen}, assumes: {picking: pick_up_to}, also: -plain optional, cost: -1}
        # Either may be left out.
        may put <a:move> and <b:move>:
          {gives: [<a>, <b>], if: {a: one chosen, b: one chosen}, assumes: {picking: pick_up_to}, also: -plain optional, cost: -1}
    clause:
      - <steps>: {gives: <steps>, if: {steps: -third}, assumes: {subject subjects: you}, also: -plain}
        <players> <deeds>:
          {gives: <deeds>, if: {players: one you, deeds: -third}, assumes: {subject subjects: <players>}, also: -plain}
        <effect>: {gives: [<*before>, <effect>], also: -plain -third}
      - <players> <deeds>:
          {gives: <deeds>, if: {players: one -you, deeds: -plain}, assumes: {subject subjects: <players>, putter: null}, also: -third}
      - <players> <deeds>:
          gives: <deeds>
          if: {players: many, deeds: [-plain, -third]}
          assumes: {subject player putter: null}
          with: {subjects: <players>}
          also: -plain -third
      - <players> <deeds>:
          gives: [together: [each: {<+player>: <players>, do: <deeds>}]]
          if: {players: many, deeds: [-plain, -third]}
          assumes: {subject subjects player looped: $<+player>, putter: null}
          spoils: fresh did amount sacrificed discarded exiled destroyed revealed
          also: -plain -third
          cost: 2
      # Nothing else defines this X, so the player does (rule 107.3f).
      - you may reveal X <set>:
          gives: [{may: {do: [{pick_any: <set>, as: <+shown>}, reveal: $<+shown>]}, as: <+did>}]
          mentions: {x: count($<+shown>), did: $<+did>}
          also: optional
          cost: -1
      - an opponent <deeds>:
          gives: [{pick_opponent: {}, as: <+opponent>}, <deeds>]
          if: {deeds: -plain}
          assumes: {subject subjects player: $<+opponent>, putter: null}
          mentions: {player fresh: $<+opponent>}
          also: -third
        any <player_noun> may <steps>:
          gives:
            - let: {<+takers>: nothing}
            - each:
                <+player>: <player_noun>
                do: [may: {by: $<+player>, do: [<steps>, update: {<+takers>: $<+takers> or $<+player>}]}]
          assumes: {subject subjects player looped: $<+player>, putter: null, <<: *in_full}
          forgets: all
          mentions: {did: any($<+takers>)}
          also: -plain -joined
      # "Each opponent loses 3 life unless they discard a card" is said of each in turn.
      - <crowd> <deeds> unless <payment>:
          gives: [together: [each: {<+player>: <crowd>, do: [may: {...: <payment>, else: <deeds>}]}]]
          assumes: {subject subjects player looped: $<+player>, putter: null}
          spoils: fresh did amount
          also: -plain -third
          cost: -1
    guarded:
      <clause>: <clause>
      <clause> if <condition>: {gives: [{if: <condition>, then: <clause>}], if: {clause: -joined -entering -chosen -standing}, also: -fallible}
      # A lasting permission can be decided now only by what its card is.
      <standing:clause> if <condition>: {gives: [{if: <condition>, then: <standing>}], if: {standing: standing, condition: referred}}
      <picking:clause> if <condition>: {gives: [{if: <condition>, then: <picking>}], if: {picking: -joined chosen, condition: -referred}, also: -fallible}
      <unmoved> if <condition>: {gives: [{if: <condition>, then: <unmoved>}], if: {unmoved: -joined -chosen entering}, also: -fallible, spoils: it them}
      <clause> unless <condition>: {gives: [{if: not <condition>, then: <clause>}], if: {clause: -joined}}
      <clause> unless <payment>:
        gives: [{may: {...: <payment>, else: <clause>}, as: <+paid>}]
        spoils: moved
        mentions: {did: $<+paid>}
      <clause> unless any <player_noun> <offer>:
        gives:
          - let: {<+paid>: false}
          - each:
              <+player>: <player_noun>
              do: [{if: not $<+paid>, may: {by: $<+player>, do: [<offer>, update: {<+paid>: true}]}}]
          - {if: not $<+paid>, then: <clause>}
        with: {payer: $<+player>}
        spoils: moved
      <clause> <delay> | <delay>, <clause>:
        gives: [let: {<+cause>: event}, delay: {when: <delay>, do: <clause>}]
        renames: {event: $<+cause>}
        if: {clause: -joined}
        spoils: moved created did
        also: -mana
      <clause> <delay>(, then| and) <steps>:
        gives: [let: {<+cause>: event}, delay: {when: <delay>, do: [<clause>, <steps>]}]
        renames: {event: $<+cause>}
        if: {clause: -joined}
        spoils: moved created did
        cost: 4
    unmoved:
      <clause>: {gives: <clause>, forgets: moved}
    offer:
      <steps>: {gives: <steps>, assumes: {subject subjects player: <^payer>, <<: *in_full}, forgets: all, is: ""}
    payment:
      <players> <steps>:
        gives: {by: <players>, do: <steps>}
        if: {players: one}
        assumes: {subject subjects: <players>, owing: true, putter: null, <<: *in_full}
        forgets: moved
        also: -plain -third -joined
      you <steps>:
        gives: {by: you, do: <steps>}
        if: {text: unless you put}
        assumes: {subject subjects: you, owing: true, <<: *in_full}
        forgets: moved
        also: -plain -third -joined
        cost: -1
    clauses:
      <guarded>: <guarded>
      pay <price>. if you don't, <guarded>: [may: {do: [pay: <price>], else: <guarded>}]
      <guarded> (and|, and|, then|and then|,) <clauses>: {gives: [<guarded>, <clauses>], cost: 1, also: joined}
    delay:
      at the beginning of the next end step: {end_step: player}
      at the beginning of your next end step: {end_step: you}
      at the beginning of the next upkeep: {upkeep: player}
      at the beginning of the next turn's upkeep: first_upkeep
      at the beginning of your next upkeep: {upkeep: you}
      at the beginning of the next combat: {beginning_of_combat: player}
      at the beginning of your next first main phase: {first_main: you}
      at the beginning of your next main phase: [first_main: you, second_main: you]
      at end of combat | at [the] end of [this] combat: {end_of_combat: player}
      at the beginning of the next cleanup step: {event: cleanup}

  sentences:
    statement:
      <clauses>: <clauses>
      <clauses>, where X is <amount>:
        gives: [let: {<+x>: <amount>}, <clauses>]
        with: {x late: $<+x>}
        mentions: {x: $<+x>}
        also: defines_x
        cost: 1
      # A power can be negative, and X cannot (rule 107.1b).
      <clauses>, where X is <size:amount>:
        gives: [let: {<+x>: "max(0, <size>)"}, <clauses>]
        if: {clauses: -creating -reshaping -resizing, size: signed}
        with: {x late: $<+x>}
        mentions: {x: $<+x>}
        also: defines_x
      # "That creature" there is not the token.
      <clauses>, where X is <first:amount>:
        gives: [let: {<+x>: <first>}, <clauses>]
        if: {clauses: creating -targeted}
        assumes: {read_first: <first>}
        with: {x late: $<+x>}
        mentions: {x: $<+x>}
        also: defines_x
      # X is worked out when it is first needed.
      <a:without_x> (and|, and|, then) <b:statement>: {gives: [<a>, <b>], if: {b: defines_x}, also: joined, cost: -1}
      # A target's X is worked out before anything runs.
      <clauses>[,] where X is <amount>: {gives: <clauses>, with: {x: <amount>}, cost: 3}
      <duration>, <statement>: {gives: <statement>, with: {duration: <duration>}}
      <delay>, <statement>:
        gives: [let: {<+cause>: event}, delay: {when: <delay>, do: <statement>}]
        renames: {event: $<+cause>}
        spoils: moved created did
        also: -mana
        cost: -1
      # An ability that waits for an event, or that works for a time.
      <occasion> this turn, <statement> | until end of turn, <occasion>, <statement>:
        gives: [let: {<+cause>: event}, delay: {when: <occasion>, until: end_of_turn, targets: {...: <*targets>}, do: <statement>}]
        renames: {event: $<+cause>}
        if: {occasion: -targeted}
        forgets: watched_again
        spoils: fresh party_mention amount did
        is: ""
      <occasion> this turn, if <condition>, <statement>:
        gives: [let: {<+cause>: event}, delay: {when: <occasion>, if: <condition>, until: end_of_turn, targets: {...: <*targets>}, do: <statement>}]
        renames: {event: $<+cause>}
        if: {occasion: -targeted}
        forgets: watched_again
        spoils: fresh party_mention amount did
        is: ""
      until your next turn, <occasion>, <statement>:
        gives: [let: {<+cause>: event}, delay: {when: <occasion>, until: your_next_turn, targets: {...: <*targets>}, do: <statement>}]
        renames: {event: $<+cause>}
        if: {occasion: -targeted}
        spoils: fresh party_mention amount did
        is: ""
      for each <set>, <statement>:
        gives: [together: [each: {<+each>: <set>, do: <statement>}]]
        assumes: {=set it one: $<+each>}
        spoils: fresh did
        if: {statement: -targeted}
      for each of <reference>, <statement>:
        gives: [together: [each: {<+each>: <reference.is>, do: <statement>}]]
        assumes: {=reference it one -them -pile: $<+each>}
        spoils: fresh did
        if: {statement: -targeted}
      for each of <gone:reference>, <statement>:
        gives: [together: [each: {<+each>: <gone.is>, do: <statement>}]]
        assumes: {=gone it one -them -pile: {is: $<+each>, was: before_moving($<+each>)}}
        spoils: fresh did
        if: {gone: moved card, statement: -targeted}
        cost: -1
      for each <count>, <statement>:
        gives: [repeat: {times: <count>, do: <statement>}]
        cost: 2
        spoils: fresh did
        if: {statement: -targeted}
      # One gain, loss, damage or placing of counters, of the whole amount.
      for each <count>, <multiplied>: {gives: <multiplied>, assumes: {multiplier: <count>, it: null}, is: =multiplied -one -many -you, cost: -1}
      for each <player_noun>, choose (a|an) <set>:
        gives: [{each: {<+player>: <player_noun>, do: [pick: <set>]}, as: <+chosen>}]
        with: {player: $<+player>}
        mentions: {=set them fresh choice: $<+chosen>}
        cost: -1
      for each <player_noun>, <statement>:
        gives: [together: [each: {<+player>: <player_noun>, do: <statement>}]]
        assumes: {player: $<+player>}
        spoils: fresh destroyed buried
        if: {statement: -targeted}
    multiplied:
      you gain <n:for_them_all> life: [gain_life: <n>]
      <players> lose[s] <n:for_them_all> life: [lose_life: {amount: <n>, who: <players>}]
      add <mana_symbol>: {gives: [add_mana: {color: <mana_symbol>, amount: <^multiplier>}], is: mana}
      (you draw|draw) a card: [draw: <^multiplier>]
      discard a card: [discard_cards: <^multiplier>]
      <_self> deals <n:for_them_all> damage to each opponent: [damage: {to: opponent, amount: <n>}]
      put <n:for_them_all> <counter> counter[s] on <_self>: [add_counters: {name: <counter>, amount: <n>}]
      # Not for each player who takes an offer, where it is done over again.
      put <n:for_them_all> <counter> counter[s] on each <set>:
        {gives: [add_counters: {name: <counter>, amount: <n>, on: <set>}], if: {text: for each creature}, is: ""}
      <a:multiplied> and <b:multiplied>: [<a>, <b>]
    for_them_all:
      <number>: <number> * <^multiplier>
      1 | a | an: {gives: <^multiplier>, cost: -1}
    without_x:
      <clauses>: {gives: <clauses>, assumes: {x: null}}
    # A statement with its full stop, which may be inside a quotation.
    stated:
      - <statement>.: <statement>
      - <statement>: {gives: <statement>, if: {statement: stopped}, also: -stopped}
    sentence:
      "[then] <stated>": {gives: <stated>, also: -alternative -outcome}
      <conditional>: <conditional>
      <a:first_of_two> [¶] otherwise, <b:stated>: {gives: [{...: <a>, else: <b>}], spoils: fresh, if: {a: -extended}, cost: -1}
      <a:first_of_two> otherwise, <b:stated>: {gives: [{...: <a>, else: <b>}], spoils: fresh, if: {a: extended}}
      <a:trailing_branch> otherwise, <b:stated>: {gives: [{...: <a>, else: <b>}], spoils: fresh}
      # Declining is "otherwise" too.
      you may <a:undone> if <condition>. otherwise, <b:stated>:
        gives: [{if: <condition>, then: [may: {do: <a>, else: <b>}], else: <b>}]
        cost: -6
      <a:attempt> otherwise, <b:stated>: {gives: [<a>, {if: not <^did>, then: <b>}], if: {a: optional}, cost: 2, spoils: moved}
      <a:attempt> do this only once each turn.:
        gives: [{if: tallied(<#>) == 0, then: [<a>, {if: <^did>, then: [tally: <#>]}]}]
        if: {a: optional}
        also: tallied
      # It is a cost, and so is done in full or not at all (rule 118.12).
      <a:in_full>. if you can't, <b:stated>: {gives: [{if: {can: <a>}, then: <a>, else: <b>}], cost: -2, spoils: moved}
      <a:attempt> if <didnt>, <b:stated>: {gives: [<a>, {if: <didnt>, then: <b>}], cost: -1, spoils: moved}
      <a:branch> if <_didnt>, <b:stated>: {gives: [{...: <a>, else: <b>}], if: {a: outcome}, cost: -2, spoils: fresh}
      <a:branch> <b:alternatives>: {gives: [<a>, <b>], if: {a: -outcome, b: -outcome}, cost: -1}
      <a:replaced> [¶] [<_label> —] <instead>:
        gives: [{...: <instead>, else: <a>}]
        if: {instead: -targeted}
        spoils: pile created
        cost: -1
      # Only the size is replaced, and it still becomes the rest.
      <a:stated> <instead>: {gives: [<a>, <instead>], if: {a: reshaping, instead: resizing -reshaping -targeted}, cost: -2}
      # Declining leaves the first instruction in force.
      <a:replaced> if <condition>, you may <clause> instead.:
        gives: [{if: <condition>, then: [may: {do: <clause>, else: <a>}], else: <a>}]
        if: {a: -optional, condition: -targeted, clause: -targeted}
        spoils: pile created
        cost: -2
      # What speaks of a delayed step's outcome waits with it.
      <clause> <delay>. <sentences>:
        gives: &waiting [let: {<+cause>: event}, delay: {when: <delay>, do: [<clause>, <sentences>]}]
        renames: {event: $<+cause>}
        if: {clause: -joined, sentences: outcome}
        spoils: moved created did
        cost: 5
      <delay>, <clause>. <sentences>:
        {gives: *waiting, renames: {event: $<+cause>}, if: {clause: -joined}, spoils: moved created did, cost: 5}
    # It takes in the rest of its paragraph.
    reflexive:
      when <deed_done>, <reflex>:
        gives: [{if: <deed_done>, then: [let: {<+cause>: event}, delay: {when: you_do, ...: <reflex>}, set_off]}]
        renames: {event: $<+cause>}
        also: -targeted -mana
        spoils: fresh
    deed_done:
      <did>: <did>
      # A step that is not optional can still come to nothing (rule 603.12).
      you do: {gives: <^took_effect|true>, cost: 1}
      <condition>: {gives: <condition>, if: {condition: outcome}}
    reflex:
      <response>: {gives: <response>, if: {response: -lines}, also: -outcome}
    conditional:
      "[then] if <premise>, <consequence>": [{if: <premise>, then: <consequence>}]
    alternatives:
      <conditional>: <conditional>
      <a:branch> <b:alternatives>: {gives: [<a>, <b>], if: {a: -outcome, b: -outcome}, cost: -1}
    premise:
      <it:condition> | <it:did> | <it:didnt>: {gives: <it>, also: -fresh}
    # A sentence that speaks of what only the condition brought about is under it too.
    consequence:
      <results>: {gives: <results>, spoils: fresh, also: -outcome}
    results:
      <stated>: <stated>
      <results> <sentence>: {gives: [<results>, <sentence>], cost: 2, also: extended}
    # What one of these moved has not moved if the next sentence applies.
    branch:
      "[then] if <premise>, <kept>": {gives: [{if: <premise>, then: <kept>}], forgets: moved}
    # What follows "otherwise" cannot speak of tokens that were not made.
    first_of_two:
      <branch>: {gives: <branch>, spoils: created}
    undone:
      <action>: {gives: <action>, forgets: moved}
    trailing_branch:
      <clause:unmoved> if <condition>.: {gives: [{if: <condition>, then: <clause>}], forgets: moved}
    kept:
      <results>: {gives: <results>, also: -outcome}
    # Steps that refuse if they cannot be done.
    in_full:
      - <steps>: {gives: <steps>, if: {steps: -third -joined refusing}}
      - <steps>: {gives: <steps>, if: {steps: -third -joined}, with: {picking: pay_with}, forgets: moved}
      - <steps>: {gives: <steps>, if: {steps: -third -joined}, with: {sacrificing: pay_sacrifice}, forgets: moved}
      - <steps>: {gives: <steps>, if: {steps: -third -joined}, with: {discarding: pay_discard}, forgets: moved}
      - <steps>: {gives: <steps>, if: {steps: -third -joined}, with: {removing: pay_counters_from}, forgets: moved}
    attempt:
      <stated>: {gives: <stated>, forgets: moved}
    replaced:
      <stated>: {gives: <stated>, forgets: moved, if: {stated: -joined}}
    instead:
      if <condition>, <statement> instead. | if <condition>, instead <statement:stated> | <statement> instead if <condition>.:
        {if: <condition>, then: <statement>}
    sentences:
      <sentence>: <sentence>
      <sentences> <sentence>: [<sentences>, <sentence>]
    paragraphs:
      <sentences> [<reflexive>]: [<sentences>, <reflexive>]
      <paragraphs> ¶ [<_label> —] <sentences> [<reflexive>]:
        {gives: [<paragraphs>, <sentences>, <reflexive>], if: {face: [instant, sorcery]}, also: lines}
    watched:
      <reference>:
        gives: <reference.is>
        if: {reference: one -self}
        mentions: {=reference party_mention watched_again -fresh: {is: <^party.is>, was: <^party.was>}}

  bodies:
    description: A `body` gives an ability's `targets` and `do`, or its `modes`.
    body:
      <paragraphs>: {gives: {targets: {...: <*targets>}, announced: <*announced>, do: [<*first>, <paragraphs>]}, assumes: {subject subjects: you}}
      choose <how_many> (—|.) <modes>: {gives: {choose: <how_many>, modes: <modes>, do: []}, also: modal}
      choose one or more — <counted_modes>: {gives: {choose: [1, <counted_modes.count>], modes: <counted_modes.modes>, do: []}, also: modal}
      choose any number — <counted_modes>: {gives: {choose: [0, <counted_modes.count>], modes: <counted_modes.modes>, do: []}, also: modal}
      choose one at random — <modes>: {gives: {do: [one_of: {random: true, options: <modes>}]}, if: {modes: -targeted}}
      choose one that hasn't been chosen — <fresh_modes>:
        {gives: {modes: <fresh_modes>, do: []}, assumes: {record: used_ever, noting: only_once}, also: modal}
      choose one that hasn't been chosen this turn — <fresh_modes>:
        {gives: {modes: <fresh_modes>, do: []}, assumes: {record: used_this_turn, noting: once_each_turn}, also: modal}
    counted_modes:
      ¶ • <a:mode> ¶ • <b:mode>: {count: 2, modes: [<a>, <b>]}
      ¶ • <a:mode> ¶ • <b:mode> ¶ • <c:mode>: {count: 3, modes: [<a>, <b>, <c>]}
      ¶ • <a:mode> ¶ • <b:mode> ¶ • <c:mode> ¶ • <d:mode>: {count: 4, modes: [<a>, <b>, <c>, <d>]}
      ¶ • <a:mode> ¶ • <b:mode> ¶ • <c:mode> ¶ • <d:mode> ¶ • <e:mode>: {count: 5, modes: [<a>, <b>, <c>, <d>, <e>]}
    how_many:
      one: 1
      two: 2
      three: 3
      one or both: [1, 2]
      up to one: [0, 1]
      up to two: [0, 2]
    modes:
      ¶ • <mode> [<modes>]: [<mode>, <modes>]
    mode:
      "[<_label> — | <_capitalised> —] <body>": {gives: {text: <@body>, ...: <body>}, if: {body: -lines}, forgets: all}
    fresh_modes:
      ¶ • <mode> [<fresh_modes>]:
        - {...: [<mode>, {announced: [{<^noting>: <+mode>}]}], if: "self.<^record> has not '<+mode>'"}
        - <fresh_modes>

  durations:
    duration:
      until end of turn | this turn: end_of_turn
      until end of combat | this combat: end_of_combat
      until your next turn: your_next_turn
      until your next end step: your_next_end_step
      until the end of your next turn: end_of_your_next_turn
      until your next upkeep: {when: {upkeep: you}}
      for the rest of the game: game
      for as long as <condition>: {gives: {while: <condition>}, is: "", forgets: it}
      # It never begins if it was over before the ability resolved (rule 611.2b).
      for as long as <standing_fact>:
        gives: {unbroken: {that: <standing_fact>, watch: $<+watch>}}
        sends: {announced: {watch_for_lapse: <standing_fact>, as: <+watch>}}
        is: ""
        cost: -1
      # What has left cannot come back.
      for as long as <_self> remains on the battlefield: {gives: {while: self is present in battlefield}, is: "", cost: -2}
      until <_self> leaves the battlefield: {while: self is (present or PhasedOut) in battlefield}
    # A condition that does not wait for the ability to make it true.
    standing_fact:
      <condition>: {gives: <condition>, apart: true}
      <one> is enchanted: {gives: <one> is enchanted, if: {one: -self}, forgets: it}
