# Help from outside a player's own cards in the game.
game: mtg

keywords:
  Assist:
    description: With `play_kicked`, another player pays generic mana of its cost; by default as much as they can.
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do:
          - choose: {from: players other_than you, prompt: Choose who may help to pay, as: friend}
          - {most_mana: $friend, as: most}
          - set: {on: you, helper: $friend, most_help: $most}
          - cast_this_way: assist
      - replace: is_priced
        zones: stack
        order: 1
        if: self is cast_by('assist')
        do:
          - let: {printed: "if(self is cost_replaced, 0, mana_value(self) - symbols(self, 'W' or 'U' or 'B' or 'R' or 'G' or 'C'))"}
          - let: {most: "max(0, min(you.most_help, $printed + event.amount))"}
          - choose: {number: $most, by: you.helper, routine: payment, default: $most, prompt: "Choose how much of {self} to pay for", as: help}
          - cost_less: $help
          # Inside `each` it is paid by itself, and does not join the caster's total.
          - owe: [each: {friend: you.helper, do: [pay_generic: [$help, $friend]]}]
  Companion:
    description: >-
      A scenario puts the chosen companion in the zone `outside`. Once in a game, as a sorcery, its owner may pay {3} to put it into
      their hand.
    abilities:
      - activate: [pay: "{3}"]
        zones: outside
        if: [sorcery_timing, you is not took_companion]
        immediate: true
        do: [set: {on: you, took_companion: true}, reveal: self, return_to_hand: self]
