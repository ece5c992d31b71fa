game: mtg

rules:
  search:
    magic_colors: true
    hidden: is:token
    is:
      permanent:
        description: a permanent
        cards: t:artifact or t:battle or t:creature or t:enchantment or t:land or t:planeswalker
      historic: {cards: t:legendary or t:artifact or t:saga}
      vanilla: {description: a creature with no text, cards: is:blank, front: t:creature}
      mdfc: {description: a modal double-faced card, cards: is:modal_dfc}
      dfc: {description: double-faced, cards: is:transform or is:modal_dfc}
      reserved: {description: on the reserved list, detail: reserved}
      commander:
        description: able to be a commander
        # `pow=pow` holds of whatever has a power, and `m:0` of whatever has a cost. What two cards meld into has none.
        front: t:legendary (pow=pow or t:background) or fo:"can be your commander"
        cards: -banned:commander (m:0 or -is:meld)
      spell: {description: a spell, front: -t:land (t:artifact or t:battle or t:creature or t:enchantment or t:instant or t:planeswalker or t:sorcery), cards: -is:token}
      companion: {description: a companion, cards: kw:companion}
      partner:
        description: able to share the lead of a deck
        front: t:legendary (t:background or o:partner or o:"friends forever" or o:"choose a background" or o:"doctor's companion" or t:"time lord doctor")
      gamechanger: {description: a Game Changer, detail: game_changer}
    words:
      spell: from:stack
      permanent: >-
        (from:battlefield or -(from:stack or from:hand or from:library or from:graveyard or from:exile or from:command or ability))
        (-player or creature or planeswalker)
    roles:
      sweeper:
        description: Gets rid of many permanents at once.
        cards: >-
          does:(all enemy permanent -linked (destroy or sacrifice or damage or move -to:battlefield or weaken kind:toughness))
      removal:
        description: Gets rid of an opponent's permanent.
        cards: >-
          does:(enemy permanent (destroy or sacrifice or damage or move -to:battlefield or weaken kind:toughness))
      counterspell:
        description: Counters a spell or an ability.
        cards: does:(counter target)
      trick:
        description: Changes a fight by surprise.
        cards: (t:instant or kw:flash) does:((buff or grant) -self creature)
      ramp:
        description: Gives more mana than a land a turn does.
        cards: -t:land does:(produce you) or does:(move your land from:library to:battlefield)
      draw:
        description: Draws you cards.
        cards: ability:(does:(draw your) -kw:cycling)
      tutor:
        description: Searches your library for a card other than a land.
        cards: does:(search your chosen (creature or artifact or enchantment or instant or sorcery or planeswalker))
      recursion:
        description: Gets cards back from your graveyard.
        cards: does:(move your -self from:graveyard (to:hand or to:battlefield))
      protection:
        description: Keeps your other permanents from harm.
        cards: does:(your -self (regenerate or grant (kind:hexproof or kind:shroud or kind:indestructible or kind:protection)))
