# Effects on hands, decks, artifacts and mana.
game: duelyst

effects:
  draw:
    description: Queues draws of random cards. A card that does not fit in the hand is lost.
    text: "[{player} ]draw[{player:s}] {count:#card/cards}"
    params: {count: {type: number, default: 1}, player: {type: objects, default: you}}
    do:
      - each:
          drawer: $player
          do: [repeat: {times: $count, do: [raise: {event: draw, player: $drawer}]}]
  draw_up_to:
    description: Queues enough draws to bring your hand to that size, counting those already queued.
    text: draw until you hold {size} cards
    params: {size: number}
    do: [draw: $size - count(your other card in hand) - count(queued(draw) where it.player is you)]
  draw_card:
    description: Queues draws of those very cards from your deck.
    text: draw {what}
    means: [draw, search]
    params: {what: objects}
    do: [raise: {event: draw, target: $what}]
  draw_at_turn_end:
    description: You draw one more card at the end of this turn.
    text: draw an extra card at the end of this turn
    means: draw
    do: [modify: {what: you, add: {draws: 1}, until: this_turn}]
  conjure:
    description: Queues a new card for a hand, where it is lost if there is no room. This is not a draw.
    text: put {card:a} into {player:'s} hand
    means: create
    params: {card: card, player: {type: objects, default: you}}
    do:
      - later:
          - each:
              one: $card
              do:
                - if: count(card in hand of $player) < 6
                  create: {card: $one, to: hand, controller: $player}
  conjure_now:
    description: Makes a card in your hand at once, if there is room, and gives it so that later steps can change it.
    text: put {card:a} into your hand
    means: [create, conjure]
    params: {card: card}
    do:
      - if: count(your other card in hand) < 6
        create: {card: $card, to: hand}
  equip:
    description: Queues those artifacts to be put on your general, at no cost.
    params: {what: objects}
    do: [raise: {event: equip, target: $what}]
  break:
    description: Destroys equipped artifacts.
    text: destroy {what}
    params: {what: objects}
    do: [move: {what: $what, to: graveyard}]
  repair:
    description: Restores artifacts to full durability.
    params: {what: objects}
    do: [set: {on: $what, damage: 0}]
  gain_mana:
    description: A player gets mana for this turn.
    text: "{player} gain{player:s} {amount} mana this turn"
    params: {amount: number, player: {type: objects, default: you}}
    do: [set: {on: $player, mana: it.mana + $amount}]
  gain_crystal:
    description: Your maximum mana rises, up to 9.
    text: gain {amount} maximum mana
    params: {amount: number}
    do: [set: {on: you, maxMana: "max(it.maxMana, min(9, it.maxMana + $amount))"}]
  change_bloodbound:
    description: Your Bloodbound spell is that card from now on, the one that is ready included.
    text: your Bloodbound spell becomes {spell}
    params: {spell: card}
    do:
      - set: {on: you, bloodbound_override: $spell}
      - set: {on: your spell in bloodbound, card: $spell}
