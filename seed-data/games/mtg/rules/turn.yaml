game: mtg

rules:
  setup:
    - shuffle: {zone: library, of: players}
    - draw: {count: 7, who: players}
    - take_mulligans
    - raise: opening_hands

  load:
    - set: {on: card, summoning_sick: it is this_turn, held_by: it.controller, been_world: it is world}
    - turn_face_down: face_down card
    - each:
        walker: planeswalker where counters(it, 'loyalty') == 0
        do:
          - counters: {name: loyalty, on: $walker, amount: $walker.loyalty}
          # Nothing that adds to counters applies to a board as it is laid out.
          - counters: {name: loyalty, on: $walker, amount: "min(0, $walker.loyalty - counters($walker, 'loyalty'))"}
    - each: {siege: battle, do: [set_up_battle: $siege]}
    - if: phase(combat)
      then:
        - keep_mana: players where floating_mana(it) > 0
        - if: not step(beginCombat)
          set: {on: active, combat_stage: "if(step(declareAttackers), 1, 4)"}

  turn:
    due: turn_due
    begin:
      - set: {on: players, lands_played: 0, sped_up: false}
      - raise: turn_start
      - set: {on: your card, summoning_sick: false}

  phases:
    untap:
      text: untap step
      due: step_due
      priority: never
      begin:
        - let: {due: your tapped card non DoesNotUntap}
        - each:
            permanent: $due MayStayTapped
            do: [may: {do: [untap: $permanent], prompt: "Untap {$permanent}?"}]
        - untap: $due non MayStayTapped
        - raise: untapped_all
    upkeep: {text: upkeep step, due: step_due, begin: [raise: upkeep], end: [empty_pools]}
    draw:
      text: draw step
      if: turn > 1 or count(players) > 2
      due: step_due
      begin: [draw: 1, raise: draw_step]
      end: [empty_pools]
    main:
      text: first main phase
      main: true
      begin:
        - counters: {name: lore, on: your card where chapters > 0}
        - raise: first_main
      end: [empty_pools]
    combat:
      due: step_due
      steps:
        beginCombat: {text: beginning of combat step, begin: [raise: beginning_of_combat], end: [lose_step_mana]}
        declareAttackers:
          text: declare attackers step
          begin: [{if: not doing(attack), finish_attacks: {}}]
          end: [lose_step_mana]
        declareBlockers:
          text: declare blockers step
          if: you is has_attackers
          begin: [{if: not doing(block), finish_blocks: {}}]
          end: [lose_step_mana]
        firstStrikeDamage:
          text: first-strike damage step
          if: you is has_attackers and any(in_combat (FirstStrike or DoubleStrike) creature)
          begin:
            - set: {on: in_combat (FirstStrike or DoubleStrike) creature, struck_first: true}
            - deal_combat_damage: struck_first creature
          end: [lose_step_mana]
        combatDamage:
          text: combat damage step
          if: you is has_attackers
          begin: [deal_combat_damage: in_combat creature where DoubleStrike or not struck_first]
          end: [lose_step_mana]
        endCombat: {text: end of combat step, begin: [raise: end_of_combat]}
      end: [finish_combat, empty_pools, set: {on: players, has_given_mana: false}]
    main2: {text: second main phase, begin: [raise: second_main], end: [empty_pools]}
    end:
      text: ending phase
      steps:
        end: {begin: [raise: end_step], end: [empty_pools]}
        cleanup:
          priority: if_needed
          begin:
            - discard_cards: count(your card in hand) - 7 - you.extra_hand_size
            - together:
                - set: {on: card or player, damage: 0, shield: 0, saddled: false, used_this_turn: []}
                - raise: cleanup
          end: [empty_pools]

effects:
  take_mulligans:
    description: Each player in turn keeps their hand or not, and those who do not draw again, until all have kept.
    do:
      - let: {undecided: players, fewer: "if(count(players) > 2, -1, 0)"}
      - repeat:
          while: any($undecided) and $fewer < 7
          do:
            - each:
                player: $undecided
                do:
                  - {if: "mentioned(mulligan_due, hand_of($player))", raise: {event: mulligan_due, target: $player, player: $player}}
                  - may:
                      by: $player
                      routine: mulligan
                      prompt: Keep this hand?
                      do: [set: {on: $player, taking_mulligan: false}]
                      else: [set: {on: $player, taking_mulligan: true}]
            - update: {undecided: $undecided taking_mulligan, fewer: $fewer + 1}
            - each:
                player: $undecided
                do:
                  - move: {what: card in hand owned_by $player, to: library}
                  - shuffle: {zone: library, of: $player}
                  - draw: {count: 7, who: $player}
                  - choose:
                      from: card in hand owned_by $player
                      count: $fewer
                      by: $player
                      prompt: Choose {$fewer} to put on the bottom of your library
                      as: spare
                  - move: {what: $spare, to: library}

  empty_pools:
    description: Unspent mana is lost.
    do:
      - if: mentioned(lose_mana, nothing)
        then: [raise: {event: lose_mana, target: players, player: it}]
        else: [set: {on: players, W: 0, U: 0, B: 0, R: 0, G: 0, C: 0}]

  hold_mana:
    text: "{adding}. Until end of turn, you don't lose this mana as steps and phases end"
    params: {adding: steps}
    do:
      - let: {w: you.W, u: you.U, b: you.B, r: you.R, g: you.G, c: you.C}
      - $adding
      - set:
          on: you
          held_W: it.held_W + max(0, it.W - $w)
          held_U: it.held_U + max(0, it.U - $u)
          held_B: it.held_B + max(0, it.B - $b)
          held_R: it.held_R + max(0, it.R - $r)
          held_G: it.held_G + max(0, it.G - $g)
          held_C: it.held_C + max(0, it.C - $c)
      - delay: {replace: {event: lose_mana, if: event.target is you}, text: Some mana is kept., until: end_of_turn, do: []}
      - delay:
          when: {event: cleanup}
          immediate: true
          do: [set: {on: you, held_W: 0, held_U: 0, held_B: 0, held_R: 0, held_G: 0, held_C: 0}]

  spare_mana:
    description: Inside a replacement of `lose_mana`.
    text: unspent {kinds} mana is not lost
    params: {kinds: word}
    do: [set: {on: event.target, spared_mana: {of: it.spared_mana or $kinds}}]

  keep_mana:
    description: Lets the mana that these players have now last until the end of combat.
    params: {who: objects}
    do: [set: {on: $who, has_given_mana: true, given_W: it.W, given_U: it.U, given_B: it.B, given_R: it.R, given_G: it.G, given_C: it.C}]

  lose_step_mana:
    description: Mana is lost as a step of combat ends, except what was to last until the end of combat.
    do:
      - if: none(has_given_mana player)
        then: [empty_pools]
        else:
          # It is held for the moment, so that whatever else keeps mana still does.
          - hold_given_mana: 1
          - raise: {event: lose_mana, target: players, player: it}
          - hold_given_mana: -1
          - set:
              on: has_given_mana player
              given_W: min(it.W, it.given_W)
              given_U: min(it.U, it.given_U)
              given_B: min(it.B, it.given_B)
              given_R: min(it.R, it.given_R)
              given_G: min(it.G, it.given_G)
              given_C: min(it.C, it.given_C)
  hold_given_mana:
    params: {sign: number}
    do:
      - set:
          on: has_given_mana player
          held_W: max(0, it.held_W + $sign * it.given_W)
          held_U: max(0, it.held_U + $sign * it.given_U)
          held_B: max(0, it.held_B + $sign * it.given_B)
          held_R: max(0, it.held_R + $sign * it.given_R)
          held_G: max(0, it.held_G + $sign * it.given_G)
          held_C: max(0, it.held_C + $sign * it.given_C)
