game: mtg

rules:
  setup:
    - shuffle: {zone: library, of: players}
    - draw: {count: 7, who: players}

  load:
    - set: {on: card, summoning_sick: it is this_turn, held_by: it.controller}
    - turn_face_down: face_down card
    - each:
        walker: planeswalker where counters(it, 'loyalty') == 0
        do: [counters: {name: loyalty, on: $walker, amount: $walker.loyalty}]

  phases:
    untap:
      begin:
        - set: {on: players, lands_played: 0, sped_up: false}
        - raise: turn_start
        - set: {on: your card, summoning_sick: false}
        - let: {due: your tapped card non DoesNotUntap}
        - each:
            permanent: $due MayStayTapped
            do: [may: {do: [untap: $permanent], prompt: "Untap {$permanent}?"}]
        - untap: $due non MayStayTapped
        - raise: untapped_all
    upkeep: {begin: [raise: upkeep], end: [empty_pools]}
    draw:
      begin:
        - if: turn > 1 or count(players) > 2
          draw: 1
        - raise: draw_step
      end: [empty_pools]
    main:
      main: true
      begin:
        - counters: {name: lore, on: your card where chapters > 0}
        - raise: first_main
      end: [empty_pools]
    combat:
      begin: [raise: beginning_of_combat]
      end: [finish_combat, empty_pools]
    main2: {begin: [raise: second_main], end: [empty_pools]}
    end:
      begin: [raise: end_step]
      end:
        - empty_pools
        - discard_cards: count(your card in hand) - 7 - you.extra_hand_size
        - together:
            - set: {on: card or player, damage: 0, shield: 0, saddled: false, used_this_turn: []}
            - raise: cleanup

  checks:
    - lose_game: player where life <= 0 or drew_from_nothing or counters(it, 'poison') >= 10
    - each:
        legend: legendary card
        do:
          - let: {namesakes: legendary card controlled_by $legend.controller named $legend.name}
          - if: count($namesakes) > 1
            then:
              - choose: {from: $namesakes, by: $legend, prompt: Choose the legendary permanent to keep, as: kept}
              - move: {what: $namesakes other_than $kept, to: graveyard}
    - move:
        what: >-
          card where (creature and toughness <= 0) or (planeswalker and counters(it, 'loyalty') == 0)
          or (Aura and not well_attached)
        to: graveyard
    - raise:
        event: destroy
        source: it
        target: creature where damage > 0 and damage >= toughness and allowed(destroy, it, it)
    - raise: {event: destroy, source: it, target: "deathtouched creature where allowed(destroy, it, it)"}
    - each:
        permanent: card where deathtouched or counters(it) > 0 or any(host) or held_by is not controller
        do: [tidy_up: $permanent]

effects:
  empty_pools:
    description: Unspent mana is lost.
    do: [set: {on: players, W: 0, U: 0, B: 0, R: 0, G: 0, C: 0}]

  tidy_up:
    description: The state checks that few permanents need.
    params: {what: objects}
    do:
      - set: {on: $what, deathtouched: false}
      - set: {on: $what where not Aura and not well_attached, host: nothing}
      - if: $what.held_by is not $what.controller
        then: [set: {on: $what, held_by: it.controller, summoning_sick: true}, remove_from_combat: $what]
      - let: {pairs: "min(counters($what, '+1/+1'), counters($what, '-1/-1'))"}
      - if: $pairs > 0
        counters: {name: [+1/+1, -1/-1], on: $what, amount: 0 - $pairs}
      - if: $what.chapters > 0 and counters($what, 'lore') >= $what.chapters and pending == 0
        sacrifice: $what

terms:
  well_attached:
    description: Attached to something that it may stay on.
    is: >-
      it.host is present and not creature and allowed(attach, it, it.host)
      and (Aura or (Equipment and it.host is creature))
