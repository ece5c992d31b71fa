game: mtg

grammar:
  changing_text:
    action:
      change the text of <objects> by replacing all instances of <words:changeable_words> [<duration>]:
        {change_text: {what: <objects>, among: <words>, until: <duration>}}
    changeable_words:
      one color word with another: [W, U, B, R, G]
      one basic land type with another: [of: basic_land_type]
      one color word with another or one basic land type with another: [W, U, B, R, G, of: basic_land_type]

  adding_text:
    keyword_name:
      fuse: Fuse
    ability:
      <body> ¶ splice onto <onto:type_list> <ability_cost> | splice onto <onto:type_list> <ability_cost> ¶ <body>:
        gives:
          - &text {targets: <body.targets>, announced: <body.announced>, spell: <body.do>}
          - {replace: {may_cost_extra: other <onto>}, zones: hand, do: [splice: {cost: <ability_cost>, abilities: [*text]}]}
        if: {body: -modal}

  cleaving:
    keyword:
      cleave <it:ability_cost>: {Cleave: {cost: <it>}}
    adjective:
      \[ <it:qualities> \] | \[ <it:type_list> \]: {gives: unless_cleaved(<it>), is: ""}
    # A search for any card must find one (rule 701.23d).
    sought:
      a \[ <filter> \] card: {gives: {for: unless_cleaved(<filter>), least: "if(self is cast_by('cleave'), 1, 0)"}, is: it one, cost: -2}
    modifier:
      \[ <modifier> \]: {gives: unless_cleaved(<modifier>), if: {modifier: -zoned}, is: ""}
      that wasn't cast from its owner's hand:
        {gives: non (cast_from_zone('hand') (past(cast) this_turn where it.player is target.owner).target), is: ""}
    sentence:
      \[ <stated> \]: {gives: [{if: self is not cast_by('cleave'), then: <stated>}], spoils: fresh}
    steps:
      \[ <step>, \] <steps>: {gives: [{if: self is not cast_by('cleave'), then: <step>}, <steps>], also: joined}

  merging:
    keyword:
      mutate <it:ability_cost>: {Mutate: {cost: <it>}}
    feature:
      mutate: Mutate
    undergoing:
      mutates: {mutates: <^watcher>}
    count:
      times <thing> has mutated: <thing>.mutations
    fact:
      you both own and control <_self> and <some>:
        gives: self is present your owned_by you and any(your other <some> owned_by you)
        mentions: {meld_partner: your other <some> owned_by you}
    action:
      exile them, then meld them into <name>:
        gives: [{pick: <^meld_partner>, as: <+partner>}, meld: {partner: $<+partner>, into: <@name>}]

  help:
    keyword_name:
      assist: Assist
    ability:
      # Its condition matters only to a deck's rules, which read the text themselves.
      companion — <_deck_condition>.: {keyword: Companion, label: <@>}
    deck_condition:
      <_word> | <_deck_condition> (<_word>|<_digits>|,): true
