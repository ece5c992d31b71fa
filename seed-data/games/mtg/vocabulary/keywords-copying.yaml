game: mtg

# Keywords and keyword actions that make tokens as copies.
keywords:
  Embalm:
    text: "embalm: {cost}"
    description: Pay and exile it from your graveyard, as a sorcery, to create a copy that is a white Zombie with no mana cost.
    params: {cost: steps}
    abilities:
      - activate: [do: $cost, exile: self]
        zones: graveyard
        if: sorcery_timing
        do: [create_copy: {of: self, except: [mummify: W]}]
  Eternalize:
    text: "eternalize: {cost}"
    description: Pay and exile it from your graveyard, as a sorcery, to create a copy that is a 4/4 black Zombie with no mana cost.
    params: {cost: steps}
    abilities:
      - activate: [do: $cost, exile: self]
        zones: graveyard
        if: sorcery_timing
        do: [create_copy: {of: self, except: [modify: {what: the_copy, layer: copy, copy: {of: the_copy.copied_from}, set: {power: 4, toughness: 4}}, mummify: B]}]
  Encore:
    text: "encore: {cost}"
    description: Pay and exile it from your graveyard, as a sorcery, to have a copy with haste attack each opponent this turn.
    params: {cost: steps}
    abilities:
      - activate: [do: $cost, exile: self]
        zones: graveyard
        if: sorcery_timing
        do:
          - together: [each: {rival: opponent, do: [create_copy: {of: self, as: made}, force_attack: [$made, $rival], give: $made]}]
            as: copies
          - modify: {what: $copies, keywords: Haste}
          - delay: {when: {end_step: player}, do: [sacrifice: your $copies]}
  Myriad:
    description: When it attacks, a copy of it may attack each other opponent, until the end of combat.
    abilities:
      - when: attacks
        do:
          - together:
              - each:
                  rival: opponent other_than defender_of(event.target)
                  do:
                    - may:
                        prompt: "Have a copy of {self} attack {$rival}?"
                        do:
                          - create_copy:
                              of: self
                              tapped: true
                              except: [join_attack: {what: the_copy, against: $rival or planeswalker controlled_by $rival}]
                              as: made
                          - delay: {when: {end_of_combat: player}, do: [exile: $made]}

effects:
  mummify:
    description: Among the exceptions of `create_copy`.
    text: it is a {color} Zombie with no mana cost
    params: {color: word}
    do: [modify: {what: the_copy, layer: copy, set_words: {colors: $color}, words: {subtypes: Zombie}, set: {cost: 0}}]
  populate:
    text: populate
    do: [choose: {from: your token creature, prompt: Choose the token to copy, as: original}, create_copy: $original]
