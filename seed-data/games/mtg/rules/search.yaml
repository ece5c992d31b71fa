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
      removes: destroy or sacrifice or damage -redirect or move from:battlefield or weaken kind:toughness
      # The keywords that decide a fight, and those that keep a permanent safe.
      fighting: kind:firststrike or kind:doublestrike or kind:deathtouch or kind:lifelink or kind:reach
      shielding: kind:hexproof or kind:shroud or kind:indestructible or kind:protection or kind:ward
    # Where a card has a gap, its text stands in for the abilities that were not read.
    roles:
      sweeper:
        description: Gets rid of many permanents at once.
        cards: >-
          does:(removes all enemy permanent -linked -token)
          or -is:playable (o:"destroy all" or o:"destroy each" or o:"damage to each creature" or o:"sacrifices all"
          or o:"sacrifices the rest" or o:"exile all creatures" or o:"all creatures get -")
      removal:
        description: Gets rid of an opponent's permanent, or makes it useless.
        cards: >-
          role:sweeper
          or ability:(does:(removes enemy permanent) -kw:flanking -kw:ward -does:(put_onto_battlefield (from:exile or from:graveyard)))
          or ability:(does:(removes enemy permanent -exile -later) -kw:flanking -kw:ward)
          or grants:((destroy or damage) enemy permanent)
          or ability:(does:(grant enemy) grants:(sacrifice self))
          or does:(enemy host (forbid (kind:attack or kind:untap) or strip creature kind:ability))
          or -is:playable (o:destroy or o:"damage to target creature" or o:"damage to any target" or o:"damage divided"
          or o:"deals damage equal to" or o:fights or o:sacrifices or o:"exile target creature" or o:"exile target nonland"
          or o:"gets -" or o:"get -" or o:"return target" o:"to its owner's hand")
      counterspell:
        description: Stops a spell or an ability before it resolves.
        cards: >-
          ability:(does:(counter) -kw:ward) or does:(move target enemy spell) or grants:(counter target)
          or -is:playable o:"counter target"
      trick:
        description: Changes how a fight ends, after attackers and blockers are known.
        cards: >-
          (t:instant or kw:flash) -does:control (
          does:((target or host) permanent (buff or regenerate))
          or does:(grant permanent -self -static (fighting or kind:indestructible or kind:protection))
          or does:(weaken (target or host) kind:power) -does:(weaken kind:toughness)
          or does:(all your regenerate) or does:(grant host fighting))
          or ability:(is:activated does:(grant target creature (kind:firststrike or kind:doublestrike or kind:deathtouch)))
          or ability:(is:activated does:((buff or grant) target (attacking or blocking)))
          or ability:((costs:(discard self) or when:cycle) does:((buff or weaken kind:power) -self))
      ramp:
        description: Gives more mana than one land a turn does.
        cards: >-
          -t:land (does:(produce your) or does:(create your kind:treasure) or grants:(produce) or does:(your kind:extra_lands)
          or does:(move your land -creature to:battlefield (from:library or from:hand)))
          or -t:land -is:playable (o:"add {" or o:"treasure token" or o:"mana of any")
      draw:
        description: Draws you cards.
        cards: >-
          ability:(does:(draw your) -kw:cycling) or does:(create your kind:clue) or does:(move your first from:library to:hand)
          or -is:playable (o:"draw a card" or o:"draw two" or o:"draw three" or o:"draw cards")
      tutor:
        description: Searches your library for a card that need not be a land.
        cards: >-
          ability:(does:(search -enemy chosen (creature or artifact or enchantment or instant or sorcery or planeswalker)) -kw:typecycling)
          or -is:playable o:"search your library for" -o:"land card"
      recursion:
        description: Gets other cards back from a graveyard.
        cards: >-
          does:(move your -self from:graveyard (to:hand or to:battlefield))
          or -is:playable (o:"card from your graveyard to" or o:"cards from your graveyard to")
      protection:
        description: Keeps your other permanents from harm.
        cards: ability:(does:(your permanent -self (regenerate or phase_out or grant shielding)) -kw:phasing)
      lifegain:
        description: Gains you life.
        cards: does:(heal your) or -is:playable o:"you gain" o:life
      tokens:
        description: Makes creature tokens for you.
        cards: does:(create your (creature or copied)) or o:create o:"creature token" (does:(create your) or -is:playable)
      discard:
        description: Makes an opponent lose cards from their hand.
        cards: does:((discard or exile) enemy from:hand) or -is:playable o:discards
      outlet:
        description: Lets you sacrifice other creatures again and again.
        cards: ability:(is:activated costs:(sacrifice creature) -costs:(tap self) -costs:(sacrifice self))
