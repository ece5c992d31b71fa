game: mtg

# What spells are given, or have on a condition, while they are on the stack.
grammar:
  spell_grants:
    effect:
      the next <filter> you cast this turn <gift:spell_gift>:
        gives:
          - let: {<+number>: "spells_cast(you, <filter>) + 1"}
          - delay: {static: {to: "spell_number(<filter>, $<+number>) <gift.while|>", keywords: [<gift.keyword>]}, until: end_of_turn}
        if: {filter: spell}
        cost: 1
    static:
      the <ordinal> <filter> you cast [<cast_origin>] each turn <gift:spell_gift>:
        {gives: {static: {to: "spell_number(<filter> <cast_origin>, <ordinal>) <gift.while|>", keywords: [<gift.keyword>]}, if: <^proviso|>}, if: {filter: spell}}
      <_self> has <keyword>: {gives: {static: {keywords: [<keyword>]}, zones: [stack], if: <^proviso|>}, if: {keyword: on_stack}, cost: -5}
    spell_gift:
      has <keyword>: {gives: {keyword: <keyword>}, if: {keyword: on_stack}}
      can be cast as though it had flash: {keyword: Flash, while: being_cast}
    ability:
      if <condition>, <_self> can't be countered[ by spells or abilities].:
        gives: &uncounterable {forbid: {is_countered: self}, zones: [stack], if: <condition>}
        if: {face: [instant, sorcery]}
      if <condition>, (it|<_self>) has <keyword>. ¶ <spell>:
        gives: [{static: {keywords: [<keyword>]}, zones: [stack], if: <condition>}, <spell>]
        if: {keyword: on_stack, face: [instant, sorcery]}
        cost: -5
      if <condition>, <_self> can't be countered and the damage can't be prevented.:
        - *uncounterable
        - {replace: deals_damage, zones: [stack], order: -1, if: <condition>, do: [amend: {tag: unpreventable}]}
      choose one. if <condition> [as you cast this spell], [you may] choose <most:more_modes> instead. <modes>:
        gives:
          - {choose: 1, modes: <modes>, spell: []}
          - {replace: chooses_modes, zones: [stack], if: <condition>, do: [allow_modes: <most>]}
        if: {face: [instant, sorcery], text: you may choose}
        assumes: {x: X}
      # Any number includes none.
      choose one. if <condition> [as you cast this spell], [you may] choose any number instead. <modes>:
        gives:
          - {choose: [0, 1], modes: <modes>, spell: []}
          - {replace: chooses_modes, zones: [stack], do: [{if: <condition>, then: [allow_modes: 9], else: [set: {fewest_modes: 1}]}]}
        if: {face: [instant, sorcery]}
        assumes: {x: X}
    more_modes: {both: 2, two: 2}
    keyword:
      ripple <digits>: {gives: {Ripple: <digits>}, is: on_stack}
      demonstrate: {gives: Demonstrate, is: on_stack}
      cipher: Cipher

  beyond_the_battlefield:
    static:
      <thing> <changes>. the same is true for <spells:filter> and <cards:filter> that aren't on the battlefield:
        static:
          to: <thing> or <spells> or <cards> in (stack or hand or library or graveyard or exile or command)
          ...: <changes>
        if: <^proviso|>

  kicked_instead:
    description: Only the part that applies has its targets (rule 601.2c).
    sentence:
      <a:unpaid> if <paid>, <b:statement> instead. | <a:unpaid> if <paid>, instead <b:statement>.:
        gives: [{if: <paid>, then: <b>, else: <a>}]
        with: {paid_for: <paid>}
        if: {face: [instant, sorcery], a: targeted -joined, b: targeted}
        spoils: fresh
        cost: 2
    unpaid:
      <stated>: {gives: <stated>, with: {paid_for: not <^paid_for>}, forgets: all}
    paid:
      it was kicked: {gives: self is kicked, if: {face: [instant, sorcery], text: . If it was kicked}, cost: -1}
