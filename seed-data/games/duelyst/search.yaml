# What cards are for. docs/behaviour.md explains the words.
game: duelyst

rules:
  search:
    words:
      unit: minion or general
    roles:
      sweeper:
        description: Hits many enemy minions at once.
        cards: ability:(does:((destroy or banish or damage or bounce or transform) all enemy minion from:board -linked) -kw:frenzy)
      removal:
        description: Gets rid of an enemy minion.
        cards: >-
          ability:(does:((destroy or banish or damage or bounce or take_control or transform) enemy minion -from:hand -from:deck)
          -kw:frenzy)
      dispel:
        description: Takes away abilities and buffs.
        cards: does:(dispel -self)
      disable:
        description: Keeps an enemy from acting, or weakens it.
        cards: does:((stun or weaken kind:attack) enemy)
      burn:
        description: Damages the enemy general.
        cards: ability:(does:(damage enemy general) -kw:frenzy)
      trick:
        description: A spell that strengthens your units on the board.
        cards: t:spell does:((buff or grant -stun) your unit from:board)
      ramp:
        description: Gives mana, or makes your other cards cheaper.
        cards: does:(gain your (kind:mana or kind:maxMana)) or does:(your -self kind:cost amount<0)
      draw:
        description: Puts more cards in your hand.
        cards: does:(draw your) or does:((conjure or steal) your to:hand)
      tutor:
        description: Gets a certain kind of card from your deck.
        cards: does:((draw or summon or equip) your from:deck)
      healing:
        description: Restores health to your other units.
        cards: does:(heal your -self)
      swarm:
        description: Summons more minions.
        cards: ability:(does:(summon your -self) -kw:rebirth)
      movement:
        description: Moves other units about the board.
        cards: does:((teleport or swap) -self)
      protection:
        description: Keeps your other units from harm.
        cards: does:(grant your -self (kind:forcefield or kind:immunity or kind:invulnerable or kind:spellproof))
