# Adding and skipping turns, phases and steps, and winning and losing.
game: mtg

triggers:
  turn_is_due:
    description: Forbid or replace this, or one of the four like it, to skip something.
    text: whenever {whose:'s} turn would begin
    params: {whose: {type: filter, default: you}}
    event: turn_due
    if: event.target is $whose
  untap_is_due: {text: "whenever {whose:'s} untap step would begin", params: {whose: {type: filter, default: you}}, event: step_due, if: step(untap) and active is $whose}
  upkeep_is_due: {text: "whenever {whose:'s} upkeep step would begin", params: {whose: {type: filter, default: you}}, event: step_due, if: step(upkeep) and active is $whose}
  draw_is_due: {text: "whenever {whose:'s} draw step would begin", params: {whose: {type: filter, default: you}}, event: step_due, if: step(draw) and active is $whose}
  combat_is_due: {text: "whenever {whose:'s} combat phase would begin", params: {whose: {type: filter, default: you}}, event: step_due, if: phase(combat) and active is $whose}
  cleanup_step: {text: "at the beginning of {whose:'s} cleanup step", params: {whose: {type: filter, default: player}}, event: cleanup, if: active is $whose}
  loses_game: {text: "whenever {who} lose{who:s} the game", params: {who: {type: filter, default: you}}, event: lose_game, if: event.target is $who}
  wins_game: {text: "whenever {who} win{who:s} the game", params: {who: {type: filter, default: you}}, event: win_game, if: event.target is $who}

effects:
  extra_turn:
    text: "{who} take{who:s} an extra turn after this one"
    params: {who: {type: objects, default: you}}
    do: [schedule: {turn: $who}, raise: {event: extra_turn, target: $who}]
  extra_turn_with:
    description: Turns that are added later are taken first, so it counts them to know its own.
    text: "take an extra turn after this one. As that turn begins, {start}"
    params: {start: steps}
    do:
      - let: {mark: latest(past(extra_turn)), now: turn}
      - extra_turn: you
      - delay: {when: {event: turn_start, if: turn - $now == count(past(extra_turn) since($mark))}, immediate: true, do: $start}
  extra_combat:
    text: after this phase, there is an additional combat phase
    do: [schedule: {phase: combat}, raise: extra_combat]
  extra_combat_with:
    description: Phases that are added later come first, so it counts them to know its own.
    text: "after this phase, there is an additional combat phase. At the beginning of that combat, {start}"
    params: {start: steps}
    do:
      - let: {mark: latest(past(extra_combat) this_turn), before: count(past(beginning_of_combat) this_turn)}
      - extra_combat
      - delay:
          when: {event: beginning_of_combat, if: count(past(beginning_of_combat) this_turn) - $before == count(past(extra_combat) this_turn since($mark))}
          until: end_of_turn
          once: true
          do: $start
  extra_main_phase:
    text: after this phase, there is an additional main phase
    description: What is added last comes first, so for a combat and then a main phase, add this before `extra_combat`.
    do: [schedule: {phase: main2}]
  extra_upkeep:
    text: there is an additional upkeep step after this step
    do: [schedule: {step: upkeep}]
  extra_upkeep_after_phase:
    text: there is an additional upkeep step after this phase
    do: [schedule: {phase: upkeep}]
  skip_next_turn:
    text: "{who} skip{who:s} the next turn"
    params: {who: {type: objects, default: you}}
    do: [each: {player: $who, do: [delay: {replace: {turn_is_due: $player}, text: That turn is skipped., do: [cancel]}]}]
  skip_next_untap:
    text: "{who} skip{who:s} the next untap step"
    params: {who: {type: objects, default: you}}
    do: [each: {player: $who, do: [delay: {replace: {untap_is_due: $player}, text: That untap step is skipped., do: [cancel]}]}]
  skip_next_draw:
    text: "{who} skip{who:s} the next draw step"
    params: {who: {type: objects, default: you}}
    do: [each: {player: $who, do: [delay: {replace: {draw_is_due: $player}, text: That draw step is skipped., do: [cancel]}]}]
  skip_next_combat:
    text: "{who} skip{who:s} the next combat phase"
    params: {who: {type: objects, default: you}}
    do: [each: {player: $who, do: [delay: {replace: {combat_is_due: $player}, text: That combat phase is skipped., do: [cancel]}]}]
  end_the_turn:
    text: end the turn
    description: Everything on the stack is exiled, combat ends, and play skips to the cleanup step (rule 724.1).
    do:
      - move: {what: card in stack or stack_ability, to: exile}
      - remove_from_combat: in_combat card
      - schedule: {skip_to: cleanup}
  win_game:
    text: "{who} win{who:s} the game"
    params: {who: {type: objects, default: you}}
    do: [raise: {event: win_game, target: $who, player: it}]
  in_next_turn:
    text: "as {who:'s} next turn begins, {steps}"
    params: {who: objects, steps: steps}
    do: [delay: {when: {event: turn_start, if: active is $who}, immediate: true, do: $steps}]

conditions:
  before_combat_damage:
    text: it is before the combat damage step
    if: >-
      (phase(upkeep) or phase(draw) or phase(main) or step(beginCombat) or step(declareAttackers) or step(declareBlockers))
      and none(past(end_of_combat) this_turn)
