# The verbs of printed text.
game: azurlane

effects:
  draw:
    description: A player draws cards, and loses on having none to draw.
    text: "{who} draw{who:s} {count:#card/cards}"
    params: {count: number, who: {type: objects, default: you}}
    do: [repeat: {times: $count, do: [raise: {event: draw, player: $who}]}]
  discard:
    description: Cards go from hand to the retreat area. Gives them there.
    text: discard {cards}
    params: {cards: objects}
    do: [raise: {event: discard, target: $cards, player: it.owner}]
  rest:
    description: Units or cubes rest.
    text: rest {cards}
    params: {cards: objects}
    do:
      - set: {on: $cards untapped, tapped: true, as: turned}
      - raise: {event: rested, target: $turned unit}
  ready:
    description: Units or cubes become active.
    text: make {cards} active
    params: {cards: objects}
    do: [set: {on: $cards, tapped: false}]
  destroy:
    description: Ships are destroyed. Gives those that were.
    text: destroy {ships}
    params: {ships: objects}
    do: [{raise: {event: destroy, target: $ships present ship}, tags: [by_effect]}]
  reveal:
    description: Both players see these cards. Gives them.
    text: reveal {cards}
    params: {cards: objects}
    do: [show: {what: $cards, to: players}]
  look_at:
    description: You see these cards. Gives them.
    text: look at {cards}
    params: {cards: objects}
    do: [show: {what: $cards, to: you}]

  to_hand:
    description: Cards go to their owners' hands. Gives them there.
    text: put {cards} into hand
    params: {cards: objects}
    do: [together: [move: {what: $cards, to: hand}]]
  to_retreat:
    description: Cards go to the retreat area, without being destroyed or discarded. Gives them there.
    text: put {cards} into the retreat area
    params: {cards: objects}
    do: [together: [move: {what: $cards, to: retreat}]]
  to_deck:
    description: Cards go to the bottom of their owners' decks, or to the top. Gives them there.
    text: put {cards} at the bottom of the deck[, or on top if you chose {top}]
    params: {cards: objects, top: {type: condition, default: false}}
    do: [move: {what: $cards, to: deck, top: $top}]
  to_deck_top:
    description: Cards go to the top of their owners' decks. Gives them there.
    text: put {cards} on top of the deck
    params: {cards: objects}
    do: [to_deck: {cards: $cards, top: true}]
  to_durability:
    description: Cards go face down to the bottom of their owners' durability piles, or to the top.
    text: put {cards} into the durability pile[, on top if {top}]
    params: {cards: objects, top: {type: condition, default: false}}
    do: [move: {what: $cards, to: durability, top: $top, setup: [set: {on: it, face_down: true}]}]
  choose_end:
    description: You choose the top or the bottom of a pile, if there are cards to choose for. Gives whether it is the top.
    text: choose top or bottom
    params: {cards: objects}
    do:
      - let: {top: false}
      - if: any($cards)
        one_of:
          prompt: Top or bottom?
          options: [{text: The top, do: [update: {top: true}]}, {text: The bottom, do: []}]
      - give: $top
  arrange:
    description: You put cards in an order, which by default is the one that they have. Gives them in it.
    text: put {cards} in any order
    params: {cards: objects}
    do:
      - let: {left: $cards present}
      - repeat:
          while: any($left)
          do:
            - choose: {from: $left, routine: order, prompt: Choose the next card from the top, as: next}
            - update: {left: $left non $next}
            - give: $next
  pick_alike:
    description: Picks among cards that seldom differ, such as cubes. If more are on offer it is routine, and takes the first. Gives them.
    text: take {count} of {from:plural}
    params: {from: filter, count: number, by: {type: objects, default: you}}
    do:
      - if: count($from) > $count
        then: [choose: {from: $from, count: $count, by: $by, routine: payment}]
        else: [choose: {from: $from, count: $count, by: $by}]
  pick_different:
    description: You pick some cards with different names, within a total cost. Any other answer is asked for again. Gives them.
    text: choose up to {most} {from:plural} with different names[ and a total cost of at most {budget}]
    params: {from: filter, most: number, budget: {type: number, default: 1000}}
    do:
      - let: {picked: nothing, asking: true}
      - repeat:
          while: $asking
          do:
            - choose: {from: $from where cost <= $budget, max: $most, as: answer}
            - update: {picked: $answer, asking: count($answer.name) < count($answer) or $answer.cost > $budget}
      - give: $picked

  deploy:
    description: Ships go to slots that you choose, for nothing. Gives those that arrived.
    text: deploy {ships}[ to {slots:a}][, resting{resting:none}]
    params: {ships: objects, slots: {type: filter, default: ship_slot}, resting: {type: condition, default: false}}
    do:
      - each:
          ship: $ships ship
          do:
            - if: $ship is present and any($slots)
              then:
                - choose: {from: $slots, prompt: "Choose a slot for {$ship}", as: slot}
                - launch: {ship: $ship, slot: $slot, player: you, on_arrival: [set: {on: $ship.now, tapped: $resting}]}
  move_to_slot:
    description: A unit moves to a slot that you choose.
    text: move {unit} to {slots:a}
    params: {unit: objects, slots: filter}
    do:
      - if: any($unit) and any($slots)
        then: [{choose: {from: $slots}, as: slot}, set: {on: $unit, position: $slot}]
  stow:
    description: Cards go beneath a unit, if it is on the board.
    text: put {cards} beneath {unit}
    params: {cards: objects, unit: objects}
    do:
      - if: $unit is present unit
        then:
          - move: {what: $cards, to: beneath, as: placed}
          - set: {on: $placed, host: $unit}
          - modify: {what: $placed non stowed, keywords: stowed}
  cover:
    description: A ship leaves its slot with all that is beneath it, to lie beneath one that is about to arrive.
    text: "{ship} will cover {base}"
    params: {base: objects, ship: objects}
    do:
      - let: {below: card under($base)}
      - set: {on: $below, host: nothing}
      - move: {what: $base, to: beneath, as: covered}
      - delay:
          when: {event: appear, if: event.target is $ship.now}
          do: [set: {on: event.target, retrofitted: true}, stow: {cards: $below or $covered, unit: event.target}]
  deploy_onto:
    description: A ship is retrofitted onto another, for nothing.
    text: deploy {ship} onto {base}
    params: {ship: objects, base: objects}
    do:
      - if: any($ship) and $base is present ship in board
        then:
          - let: {slot: $base.position}
          - cover: {base: $base, ship: $ship}
          - launch: {ship: $ship, slot: $slot, player: you, on_arrival: []}

  run_event:
    description: An event takes effect for nothing, whenever it could otherwise be used. One in hand or durability is discarded first.
    text: use {card} for nothing
    params: {card: objects}
    do:
      - to_retreat: $card event_card in (hand or durability)
      - let: {used: $card.now event_card}
      - if: $used is does WhenPlayedFromHand
        then: [raise: {event: played, source: it, target: $used}]
        else:
          - if: $used is pursuit
            then: [raise: {event: pursuit, source: it, target: $used}]
            else: [raise: {event: counter, source: it, target: $used}]
  spend_in_pursuit:
    description: Pays for a Pursuit event, provided that it would then run. Gives it.
    params: {card: objects}
    do:
      - spend_card: {card: $card, as: spent}
      - require: {that: "heard(pursuit, $spent, $spent)", rule: unusable, message: "{$card} would do nothing now"}
      - give: $spent
  attack_step:
    description: You use Pursuit events, one at a time, until you stop.
    text: you may use Pursuit events
    do:
      - raise: attack_step
      - let: {pursuing: true}
      - repeat:
          while: $pursuing
          do:
            - choose:
                from: your pursuit in (hand or retreat) where it is (in hand or recurring) and can(spend_in_pursuit(it))
                max: 1
                prompt: Use a Pursuit event, or stop
                as: card
            - update: {pursuing: any($card)}
            - if: $pursuing
              then: [{spend_in_pursuit: $card, as: spent}, raise: {event: pursuit, source: it, target: $spent}]

  use_up:
    description: This card's once-a-turn ability of that name is spent for this turn.
    text: spend this turn's use
    params: {ability: word}
    do: [set: {used: {of: "if(self.used_in_turn == turn, self.used or $ability, $ability)"}, used_in_turn: turn}]
  turn_to:
    description: This card becomes another, which keeps its slot and modifiers and has its own once-a-turn abilities.
    text: this card becomes {card}
    params: {card: card}
    do: [set: {card: $card, used_in_turn: 0}]
  awaken:
    description: This flagship turns to its awakened side, which has its id and then 覺醒 or -覺醒, or else its name.
    text: awaken this card
    do:
      - let: {front: self.card}
      - turn_to: {card: {of: "first(variant($front, '覺醒') or variant($front, '-覺醒') or (catalog awakened named(self.name)))"}}
  turn_back:
    description: This awakened flagship turns to its first side.
    text: turn this card to its first side
    do:
      - let: {fronts: catalog flagship non awakened named(self.name)}
      - turn_to: {card: {of: "first(($fronts where (variant(it, '覺醒') or variant(it, '-覺醒')) is self.card) or $fronts)"}}
  discount:
    description: In a replacement of a payment, lowers it.
    text: it costs {amount} less[, but at least {floor}]
    params: {amount: number, floor: {type: number, default: 0}}
    do: [amend: {amount: "max(min($floor, event.amount), event.amount - $amount)"}]
  offer_discount:
    description: In a replacement of a payment, you may do something to lower it. You must if you could not otherwise pay.
    text: you may {price} to pay {amount} less
    params: {amount: number, price: steps}
    do:
      - if: count(your untapped card in cost) < event.amount
        then: [do: $price, discount: $amount]
        else: [may: {do: [do: $price, discount: $amount]}]
