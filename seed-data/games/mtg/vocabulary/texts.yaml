# Cards with two texts, and what changes a text (rules 612 and 709).
game: mtg

terms:
  names_of:
    description: A split card has both of its names, and a Room those of its unlocked doors (rules 709.4a and 709.5).
    text: "{what:'s} names"
    params: {what: objects}
    value: >-
      each($what, if(it is not Split, it.name, if(it is in battlefield, it.doors,
      if(it is in stack non cast_by('fuse'), it.name, it.first_face.name or it.second_face.name))))
  named:
    description: Having that name.
    params: {name: word}
    is: (not Split and it.name is $name) or (Split and names_of(it) has $name)
  whole:
    description: Of a split card, that it is not just one of its halves.
    text: with both halves
    is: cast_by('fuse') or (it is not in (stack or battlefield) and it.card is it.first_face and not halved)
  unless_cleaved: {text: "{what:bare} (unless it is cleaved)", params: {what: filter}, is: self is cast_by('cleave') or it is $what}

keywords:
  Split:
    text: split card
    description: Unless it is cast as one half, it has the mana value, colors and types of both (rule 709.4).
    permanent: true
    abilities:
      - static:
          layer: copy
          set: {cost: self.first_face.cost + self.second_face.cost}
          words: {colors: {of: self.second_face.colors where it is not self.first_face.colors}}
        zones: anywhere
        if: self is whole
      - {static: {layer: copy, types: instant}, zones: anywhere, if: self is whole and self.second_face is instant}
      - {static: {layer: copy, types: sorcery}, zones: anywhere, if: self is whole and self.second_face is sorcery}
  Fuse:
    description: With `play_kicked`, both halves are cast from hand as one spell. The targets of the left half come first.
    abilities:
      - replace: may_cost_extra
        zones: hand
        if: self.card is self.first_face
        do: [cast_this_way: {way: fuse, cost: [{if: self is not cost_replaced, pay: {card: self.second_face}}]}]
      - replace: chooses_modes
        zones: stack
        if: self is cast_by('fuse') non cast_by('fused')
        do: [cast_this_way: fused, modify: {layer: copy, abilities_of: {of: self.second_face}}]
  Cleave:
    text: "cleave: {cost}"
    description: Cast for this cost, it loses the words in square brackets. Its spell tests `cast_by('cleave')`.
    params: {cost: steps}
    abilities: [{replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: cleave, cost: $cost}]}]

effects:
  splice:
    description: As an extra cost is chosen. The spell does this too, and its targets come after the spell's own.
    text: "reveal this card and {cost}. The spell also has {abilities}"
    params: {cost: steps, abilities: abilities}
    do:
      - let: {card: event.target}
      - delay:
          replace: {event: choose_modes, if: event.target is $card.now}
          text: It gains the spliced text.
          do: [modify: {what: event.target, layer: copy, abilities: $abilities}]
      - cast_this_way: {way: splice, cost: [reveal: self, $cost]}
  change_text:
    text: "change the text of {what} by replacing one of the words {among} with another of its kind[ {until}]"
    params: {what: objects, among: word, until: {type: duration, default: null}}
    do:
      - choose: {word: $among, prompt: Choose the word to replace, as: old}
      - choose:
          word: if($old is basic_land_type, basic_land_type, 'W' or 'U' or 'B' or 'R' or 'G') where it is not $old
          prompt: Choose the word to put in its place
          as: new
      - modify: {what: $what, reword: [$old, $new], until: $until}
