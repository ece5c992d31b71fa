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
