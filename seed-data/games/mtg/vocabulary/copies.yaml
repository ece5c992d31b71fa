game: mtg

terms:
  with_choices:
    text: for which something was chosen or exiled
    is: any(chosen_color or chosen_type or chosen_name) or any(chosen_player or linked) or chosen_number != 0
  the_copy:
    description: Among the exceptions of `create_copy`, the token that is being made.
    text: the copy
    value: last(token in battlefield)
  the_spell_copy:
    description: Among the exceptions of `copy_spell`, the copy that is being made.
    text: the copy
    value: last(token in stack)

keywords:
  FlipCard:
    text: flip card
    description: Flipped, it keeps its mana cost and colour (rule 710.1c).
    permanent: true
    abilities:
      - static: {base: {cost: self.first_face.cost}, set_words: {colors: {of: self.first_face.colors}}}
        zones: anywhere

effects:
  become_copy:
    text: "{what} become{what:s} a copy of {of}[ {until}]"
    means: copy
    params: {of: objects, what: {type: objects, default: self}, until: {type: duration, default: null}}
    do:
      - if: any($of)
        set_choices_aside: {what: $what, copying: [modify: {what: $what, layer: copy, copy: {of: first($of)}, until: $until}]}
  set_choices_aside:
    description: >-
      What was chosen or exiled for a permanent is linked to the abilities that it had then, and not to those that it copies
      (rule 607.5). It comes back with those abilities.
    text: "{copying}"
    params: {what: objects, copying: steps}
    do:
      - let: {choosers: $what with_choices}
      - each:
          chooser: $choosers
          do:
            - let: {card: $chooser.card, color: $chooser.chosen_color, type: $chooser.chosen_type, name: $chooser.chosen_name}
            - let: {player: $chooser.chosen_player, number: $chooser.chosen_number, cards: $chooser.linked}
            - set: {on: $chooser, chosen_color: [], chosen_type: [], chosen_name: [], chosen_player: nothing, chosen_number: 0, linked: nothing}
            - delay:
                when: {event: modified, if: event.target is $chooser and $chooser.card is $card}
                text: Its own choices count again.
                immediate: true
                do: [set: {on: $chooser, chosen_color: $color, chosen_type: $type, chosen_name: $name, chosen_player: $player, chosen_number: $number, linked: $cards}]
      - $copying
  create_copy:
    description: Each exception is a `modify` of `the_copy` with `layer` set to `copy`.
    text: "{for} create{for:s} {count}[ tapped{tapped:none}][ attacking{attacking:none}] token{count:s} copying {of}[, except that {except}]"
    means: [create, copy]
    params:
      of: objects
      count: {type: number, default: 1}
      for: {type: objects, default: you}
      tapped: {type: condition, default: false}
      attacking: {type: condition, default: false}
      except: {type: steps, default: []}
    do:
      - together:
          - each:
              player: $for
              do:
                - each:
                    original: $of permanent
                    do:
                      - create:
                          token: {of: $original}
                          count: $count
                          for: $player
                          tapped: $tapped
                          attacking: $attacking
                          setup:
                            - set: {on: the_copy where faces > 1, transformed: $original is transformed}
                            # A copy of a double-faced card has both faces, and can transform (rule 707.8a).
                            - if: $original.faces > 1 and the_copy is DoubleFaced
                              then:
                                - let: {was_back: $original is transformed}
                                - modify:
                                    what: the_copy
                                    layer: copy
                                    copy: {of: $original}
                                    until: {while: ($was_back and it is transformed) or not ($was_back or it is transformed)}
                              else: [modify: {what: the_copy, layer: copy, copy: {of: $original}}, set: {on: the_copy, copied_from: $original}]
                            - $except

  copy_with_same_targets:
    text: "copy {what}[ for {for}]"
    means: copy
    params: {what: objects, for: {type: objects, default: you}}
    do: [copy: {what: $what, controller: $for, as: copies}, note_copies: $copies]
  note_copies:
    description: A copy of a spell was not cast, and no mana was spent on it (rule 707.10). Gives them.
    text: ""
    params: {copies: objects}
    do:
      - set: {on: $copies spell, was_cast: false, cast_as: it, cast_from: [], mana_spent: 0, W: 0, U: 0, B: 0, R: 0, G: 0, C: 0}
      - raise: {event: copy, target: $copies, player: it}
      - give: $copies
  cast_copy:
    description: The copy waits in the command zone, and ceases to exist unless it is cast (rule 707.12). Gives whether it was.
    text: copy {of}. You may cast the copy[ without paying its mana cost{free:none}]
    means: [copy, cast]
    params: {of: objects, free: {type: condition, default: false}}
    do:
      # An exiled card that has left exile is not there to copy (rule 400.7).
      - let: {left: $of where it is (present or non (in exile))}
      - repeat:
          times: count($left)
          do:
            - choose: {from: $left, routine: order, default: first($left), prompt: Choose the card whose copy may be cast next, as: original}
            - update: {left: $left other_than $original}
            - create: {token: {of: $original}, zone: command, as_token: false, as: copy}
            - set: {on: $copy, cast_from: {of: zone_name($original)}}
            - cast_now: {what: $copy, free: $free, as: cast}
            - move: {what: $copy, to: outside}
            - give: $cast
  flip:
    text: flip {what}
    params: {what: {type: objects, default: self}}
    do: [set: {on: $what FlipCard in battlefield where faces > 1, face: 1}]

  gain_control:
    text: "{who} gain{who:s} control of {what}[ {until}]"
    params: {what: objects, who: {type: objects, default: you}, until: {type: duration, default: null}}
    do: [modify: {what: $what, controller: $who, until: $until}]
  exchange_control:
    text: exchange control of {one} and {other}
    means: gain_control
    params: {one: objects, other: objects}
    do:
      - let: {both: [$one, $other]}
      - if: count(present $both) == 2 and count($both.controller) == 2
        modify: {what: $both, controller: ($both other_than it).controller}
