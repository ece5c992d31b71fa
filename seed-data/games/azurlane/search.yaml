# What cards are for. docs/behaviour.md explains the words.
game: azurlane

rules:
  search:
    words:
      unit: ship or flagship
    roles:
      removal:
        description: Takes an enemy ship off the board.
        cards: does:(enemy ship from:board (destroy or move))
      sweeper:
        description: Takes many enemy ships off the board at once.
        cards: does:((all or several) enemy ship from:board (destroy or move))
      disable:
        description: Rests an enemy unit, or lowers its power.
        cards: does:(enemy unit (rest or weaken))
      trick:
        description: An event that changes power for a battle.
        cards: t:event does:((buff or weaken) kind:power)
      ramp:
        description: Gains cubes, or makes them active again.
        cards: does:(move your from:cubeDeck to:cost) or does:(untap your from:cost)
      draw:
        description: Puts cards from your deck in your hand.
        cards: does:(draw your) or does:(move your from:deck to:hand)
      tutor:
        description: Lets you choose a card from your deck.
        cards: does:(move your chosen from:deck (to:hand or to:board))
      recursion:
        description: Gets cards back from your retreat area.
        cards: does:(move your from:retreat (to:hand or to:board))
      protection:
        description: Adds to your durability.
        cards: does:(move your to:durability)
