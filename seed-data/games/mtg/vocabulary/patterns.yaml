game: mtg

# Effects that other engines write as one class for one card. Here each is a few general steps.
effects:
  replace_next_draw:
    text: the next time you would draw a card this turn, {instead} instead
    params: {instead: steps}
    do: [delay: {replace: draws, once: true, until: end_of_turn, instead: $instead, text: Their next draw is replaced.}]

  each_player_returns_permanent_to_hand:
    text: each player returns a permanent they control to its owner's hand
    do:
      - each: {player: players, do: [choose: {from: permanent controlled_by $player, by: $player}], as: chosen}
      - return_to_hand: $chosen

  each_opponent_discards:
    description: Gives the cards that were really discarded.
    text: each opponent discards {count} card{count:s}
    params: {count: {type: number, default: 1}}
    do: [discard_cards: {count: $count, who: opponent}]

  exile_and_replace_with_token:
    text: exile {what}. Its controller creates a {token} token
    params: {what: objects, token: card}
    do: [exile: $what, create: {token: $token, for: $what.controller}]

  put_creature_from_hand_sharing_type:
    text: you may put a creature card from your hand that shares a creature type with each of {with} onto the battlefield
    params: {with: objects}
    do:
      - choose: {from: your creature in hand sharing_a_type_with_each $with, max: 1, as: chosen}
      - put_onto_battlefield: $chosen

  each_player_chooses_creature_type:
    description: Gives every type that was chosen.
    text: each player chooses a creature type
    do: [each: {player: players, do: [choose: {word: creature_type, by: $player}]}]

  destroy_all_but_chosen_types:
    text: each player chooses a creature type. Destroy each creature of no chosen type, without regeneration
    do:
      - {each_player_chooses_creature_type: {}, as: spared}
      - destroy: {what: creature where not (subtypes overlaps $spared), tags: [no_regeneration]}

  return_all_of_chosen_types:
    text: each player chooses a creature type. Each creature card of a chosen type returns from its graveyard to the battlefield
    do:
      - {each_player_chooses_creature_type: {}, as: called}
      - put_onto_battlefield: creature in graveyard where subtypes overlaps $called

  each_player_discards_or_loses_life:
    text: each player discards a card. Each player who discarded no creature card loses {life} life
    params: {life: {type: number, default: 4}}
    do:
      - discard_cards: {who: players, as: discarded}
      - lose_life: {who: players other_than ($discarded creature).owner, amount: $life}

  each_player_may_draw:
    text: each player draws up to {count} cards, and gains {life} life for each one fewer
    params: {count: number, life: number}
    do:
      - each:
          player: players
          do:
            - draw_up_to: {count: $count, who: $player, as: declined}
            - gain_life: {who: $player, amount: $declined * $life}

  chain_copy:
    text: "{who} may[ {cost} to] copy this spell, and may choose a new target for the copy"
    params: {who: objects, cost: {type: steps, default: []}, free: {type: condition, default: false}}
    do:
      - if: not $free
        may: {do: $cost, by: $who, prompt: Pay to copy the spell?}
        as: paid
      - if: $free or $paid
        may: {do: [copy_spell: {what: self, for: $who}], by: $who, prompt: Copy the spell?}

  discard_and_chain_copy:
    text: "{who} discards {count} cards, and may copy this spell with a new target"
    params: {who: objects, count: number}
    do: [discard_cards: {count: $count, who: $who}, chain_copy: {who: $who, free: true}]

  shuffle_graveyard_into_library:
    text: "{who} shuffle{who:s} their graveyard into their library"
    params: {who: objects}
    do: [move: {what: card in graveyard owned_by $who, to: library}, shuffle_library: $who]

  deal_damage_exile_on_death:
    text: deal {amount} damage to {to}. This turn it can't be regenerated, and is exiled if it would die
    params: {to: objects, amount: number}
    do: [forbid_regeneration: $to, exile_if_it_dies: $to, damage: {to: $to, amount: $amount}]

  draw_then_sacrifice_or_discard:
    text: draw {count} cards. For each card drawn, sacrifice a permanent or discard a card
    params: {count: number}
    do:
      - draw: {count: $count, as: drawn}
      - repeat:
          times: count($drawn)
          do:
            - one_of:
                options:
                  - {if: any(your permanent), do: [sacrifice_chosen: permanent]}
                  - {if: any(your card in hand), do: [discard_cards: 1]}

  repeat_until_stopped:
    text: "{steps}. {who} may repeat this any number of times"
    params: {steps: steps, who: objects}
    do:
      - let: {again: true}
      - repeat:
          while: $again
          do:
            - $steps
            - may: {do: [], by: $who, prompt: Repeat the process?, as: answer}
            - update: {again: $answer}

  trade_draws:
    text: "{who} draws {theirs} cards, then you draw up to {yours}. They may repeat this any number of times"
    params: {who: objects, theirs: number, yours: number}
    do: [repeat_until_stopped: {steps: [draw: {count: $theirs, who: $who}, draw_up_to: $yours], who: $who}]
