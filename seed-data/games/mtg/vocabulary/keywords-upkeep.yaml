game: mtg

# Keywords that work from turn to turn, or whenever their controller does something.
keywords:
  Echo:
    text: "echo: {cost}"
    description: In your first upkeep with it, it is sacrificed unless you pay.
    params: {cost: steps}
    abilities:
      - when:
          like: upkeep
          if: none(past(upkeep) where it.player is you and order > self.order and order < event.order and it.turn >= self.held_from)
        do: [sacrifice_unless: $cost]
  CumulativeUpkeep:
    text: "cumulative upkeep: {cost}"
    description: In your upkeep it gets an age counter, and is sacrificed unless you pay once for each.
    params: {cost: steps}
    abilities:
      - when: upkeep
        if: self is present
        do:
          - counters: {name: age}
          - sacrifice_unless: [repeat: {times: "counters(self, 'age')", do: $cost}]
  Fading:
    description: It enters with that many fade counters and loses one in your upkeep. When it cannot, it is sacrificed.
    params: {turns: number}
    abilities:
      - {replace: enters, do: [add_counters: [fade, $turns]]}
      - when: upkeep
        do: [{if: "counters(self, 'fade') > 0", then: [counters: {name: fade, amount: -1}], else: [sacrifice: your self]}]
  Vanishing:
    description: It enters with that many time counters and loses one in your upkeep. It is sacrificed when the last is removed.
    params: {turns: number}
    abilities:
      - {replace: enters, do: [add_counters: [time, $turns]]}
      - {when: upkeep, if: "counters(self, 'time') > 0", do: [counters: {name: time, amount: -1}]}
      - {when: {loses_last_counter: time}, do: [sacrifice: your self]}
  Extort:
    description: Whenever you cast a spell, you may pay {W/B} to take 1 life from each opponent.
    abilities:
      - when: casts
        do: [may: [pay: "{W/B}", drain: {amount: 1, who: opponent}]]
  Dredge:
    description: From your graveyard, you may mill that many cards and return it to your hand instead of drawing a card.
    params: {count: number}
    abilities:
      - replace: draws
        zones: graveyard
        if: count(library_of(you)) >= $count
        do: [may: {prompt: "Dredge {self} instead of drawing?", do: [cancel, mill: $count, return_to_hand: self]}]
  Recover:
    text: "recover: {cost}"
    description: When a creature is put into your graveyard from the battlefield, pay to return this to your hand, or exile it.
    params: {cost: steps}
    abilities:
      - when: {dies: creature owned_by you}
        zones: graveyard
        do: [may: {prompt: "Pay to recover {self}?", do: [do: $cost, return_to_hand: self], else: [exile: self]}]
  Devoid:
    description: It has no color.
    abilities: [{static: {set_words: {colors: []}}, zones: anywhere}]

effects:
  sacrifice_unless:
    text: sacrifice this unless you {cost}
    means: sacrifice
    params: {cost: steps}
    do: [may: {do: $cost, else: [sacrifice: your self], prompt: "Pay to keep {self}?"}]
  drain:
    text: "{who} lose{who:s} {amount} life, and you gain as much life as was lost"
    params: {amount: number, who: objects}
    do:
      - let: {before: life_lost($who)}
      - lose_life: {amount: $amount, who: $who}
      - gain_life: life_lost($who) - $before
