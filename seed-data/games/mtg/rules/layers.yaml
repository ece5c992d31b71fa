game: mtg

rules:
  # 613: layers 1a and 1b, 2 and 3, 4, 5, 6, and 7a to 7d. Neither of 2 and 3 can see the other.
  layers: [[copy], [mask], [control, text], [types, subtypes], [words], [abilities], [base], [set], [add], [swap], [fix]]

  # 612.2
  word_forms:
    W: [white, nonwhite]
    U: [blue, nonblue]
    B: [black, nonblack]
    R: [red, nonred]
    G: [green, nongreen]
    Plains: [Plains, Plains, plainswalk, plainscycling]
    Island: [Island, Islands, islandwalk, islandcycling]
    Swamp: [Swamp, Swamps, swampwalk, swampcycling]
    Mountain: [Mountain, Mountains, mountainwalk, mountaincycling]
    Forest: [Forest, Forests, forestwalk, forestcycling]
  # 305.6. A card that is printed with one of these has the ability among its own.
  subtype_abilities:
    Plains: {activate: [tap_self], immediate: true, do: [add_mana: W]}
    Island: {activate: [tap_self], immediate: true, do: [add_mana: U]}
    Swamp: {activate: [tap_self], immediate: true, do: [add_mana: B]}
    Mountain: {activate: [tap_self], immediate: true, do: [add_mana: R]}
    Forest: {activate: [tap_self], immediate: true, do: [add_mana: G]}

  arriving:
    - each:
        permanent: permanent non (face_down or battle)
        do:
          - let: {was_tapped: $permanent is tapped, was_sick: $permanent is summoning_sick}
          # A planeswalker that was given its loyalty keeps that.
          - let: {loyalty: "counters($permanent, 'loyalty')"}
          - counters: {name: loyalty, on: $permanent where loyalty == $loyalty, amount: 0 - $loyalty}
          - set: {on: $permanent, laid_out: true}
          - raise: {event: arrive, source: it, player: it.controller, target: $permanent}
          - set: {on: $permanent, tapped: $was_tapped, summoning_sick: $was_sick, laid_out: false, just_entered: false}
          - if: $loyalty > 0 and $loyalty != printed($permanent, loyalty)
            counters: {name: loyalty, on: $permanent, amount: "$loyalty - counters($permanent, 'loyalty')"}
