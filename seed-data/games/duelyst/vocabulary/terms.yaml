# Words for picking things out.
game: duelyst

terms:
  anything: {description: Anything at all., is: true}
  unit: {description: A minion or general., is: minion or general}
  standing: {description: A unit that is still on the board., is: present in board (minion or general)}
  enemy_general: {description: The opponent's general., text: the enemy general, value: enemy general}
  wearer:
    description: In an artifact, your general. In a minion that has copied the artifact's abilities, that minion.
    text: your general
    value: if(self is minion, self, your general)
  relic_power:
    description: The attack that this relic was forged with. In a minion that has copied a relic's abilities, that relic's.
    text: the attack that it was forged with
    value: if(self is artifact, self.forged, grantor.forged)
  generals: {description: Your general and then the enemy's., text: both generals, value: [your general, enemy general]}
  general_of:
    description: The general on the same side as that.
    text: "{who:'s} general"
    params: {who: objects}
    value: general of $who.controller
  opponent: {description: The other player., text: your opponent, value: player where it is not you}
  both_players: {description: You and then your opponent., text: each player, value: [you, opponent]}

  health: {description: Maximum health less damage., value: "max(0, it.maxHealth - it.damage)"}
  durability: {description: What an artifact has left., value: "max(0, it.maxDurability - it.damage)"}
  damaged: {description: Having less than full health., is: it.damage > 0}
  actions: {description: How many moves a unit has each turn; it has as many attacks., value: actions_of(it)}
  actions_of: {description: The same for one unit., params: {who: objects}, value: "if($who has Celerity, 2, 1)"}
  resting:
    description: It arrived or changed sides this turn, and neither Rush nor an effect lets it act.
    # Put so that one comparison clears most units.
    is: >-
      (it.turn == turn or it is converted)
      and not (it is readied or it has Rush or (it is not minion and it is not converted))
  exhausted: {description: It can neither move nor attack this turn., is: it is resting or it.attacks_used >= it.actions}
  collectible: {description: Not a token card. A copy of an ordinary card is collectible., text: non-token, is: it.card is not token}
  token_card: {description: A token card. A copy of an ordinary card is not one., text: token, is: it.card is token}
  copy_of: {description: The card that it was made from., text: "copy of {what}", params: {what: objects}, value: $what.card}
  obtainable:
    description: "Of a card: one that a random pick can make, which leaves out tokens, generals, Trials and Gauntlet cards."
    text: ""
    is: it is collectible and it is not (general or Trial or Gauntlet)
  of_tier: {description: Of that rarity., text: "of {tier} rarity", params: {tier: word}, is: it.tier is $tier}
  tribal: {description: Belonging to any tribe., text: with a tribe, is: it.subtypes is tribe}
  wishing:
    description: Having a Dying Wish of its own.
    text: with a Dying Wish
    is: it is does dying_wish and it is not (does grant or Infiltrate)
  obelysk: {description: An Obelysk; a dispelled one too., text: Obelysk, is: it.card has SummonDervish}
  signature:
    description: A player's Bloodbound spell, or one that a scenario starts in hand, and not a copy that an effect made.
    text: Bloodbound
    is: it is Bloodbound and (it is in bloodbound or it is not (past(move) to hand).result)
  equipped: {description: An artifact that a general is wearing., is: in artifacts}
  egg: {description: An egg; a dispelled one too., is: it.name is 'Chrysalis Egg'}
  morphable: {description: Anything but an egg that can no longer hatch., text: "", is: it is not egg or it has Incubating}
  wraithling: {description: A Wraithling., text: Wraithling, is: it.name is 'Wraithling'}
  creep: {description: A Shadow Creep tile., text: Shadow Creep, is: it.name is 'Shadow Creep'}
  hallowed: {description: A Hallowed Ground tile., text: Hallowed Ground, is: it.name is 'Hallowed Ground'}
  flourish: {description: A Primal Flourish tile., text: Primal Flourish, is: it.name is 'Primal Flourish'}
  of_faction:
    description: Belonging to that faction.
    text: of the {faction} faction
    params: {faction: word}
    is: it.faction is $faction
  of_your_faction: {description: Belonging to your general's faction., is: it.faction is (your general).faction}
  wishes:
    description: The three Scion's Wish cards.
    text: Scion's Wish
    value: card("Scion's First Wish") or card("Scion's Second Wish") or card("Scion's Third Wish")
  wild_tokens:
    description: The tokens that a random token minion is picked from.
    text: token minion
    value: >-
      card('Magma') or card('Mini-Jax') or card('Treant') or card('Ghost Wolf') or card('Whyte Drake') or card('Illusion')
      or card('Winter Maerid') or card('Wraithling') or card('Panddo') or card('MECHAZ0R!') or card('Seismic Elemental')
      or card('Ice Drake') or card('Spellspark')
  your_bloodbound:
    description: Your Bloodbound spell, while it is ready.
    text: your Bloodbound spell
    value: your spell in (hand or bloodbound) where it is signature
  dearest:
    description: Those of the cards that cost the most without costing more than that.
    text: "{cards:bare} that costs as close to {limit} as can be without more"
    params: {cards: card, limit: number}
    value: $cards where cost == highest($cards where cost <= $limit, cost)
  relic_of:
    description: The relic of that minion's faction.
    text: the relic of {who:'s} faction
    params: {who: objects}
    value: Forged catalog where it.faction is $who.faction

  last_enemy_turn:
    description: Of an event, that it happened in your opponent's latest turn.
    text: during your opponent's last turn
    is: it.turn == if(you is active, turn - 1, turn)
  since_your_last_turn: {description: "Of an event: that it happened in this turn or the one before.", is: it.turn >= turn - 1}
  dead:
    description: The units that have died, as they last were, and that match.
    text: "{what:bare} that has died"
    params: {what: filter}
    value: past(die).target where it is $what
  lately_dead:
    description: Those that died in this turn or the one before.
    text: "{what:plural} that died since your last turn"
    params: {what: filter}
    value: (past(die) since_your_last_turn).target where it is $what
  slain:
    description: Those that died in your opponent's latest turn.
    text: "{what:each} that died during your opponent's last turn"
    params: {what: filter}
    value: (past(die) last_enemy_turn).target where it is $what
  spells_cast: {description: The spells cast this game; oldest first., text: spell cast this game, value: past(cast).source}
  your_spells_cast: {description: Those that you cast., text: spell that you cast this game, value: your spells_cast}
  your_summons:
    description: The minions that you have summoned this game, as they last were; oldest first.
    text: minion that you summoned this game
    value: (past(summon) where it.player is you).result
  played_by:
    description: The minions that those players have played from hand this game, as they last were; oldest first.
    text: minion that {who} played this game
    params: {who: objects}
    value: (past(summon) tagged played where it.player is $who).result
  intensity:
    description: How many times you have cast this card or brought it onto the board, this time included.
    text: the number of times you have played this card
    value: >-
      count(past(cast) where it.player is you and it.source.name is self.name)
      + count((past(summon) or past(appear)) where it.player is you and it.result.name is self.name)
  aggressor:
    description: It was ordered to attack in your opponent's latest turn.
    text: that attacked during your opponent's last turn
    is: it is (past(attack) last_enemy_turn).source
  broken_artifacts:
    description: Your artifacts that have been destroyed while equipped.
    text: artifact of yours that has been destroyed
    value: your (past(move) from artifacts).target
  wounds_this_turn:
    description: The damage events of this turn that dealt more than 0.
    text: times that damage was dealt this turn
    value: past(damage) this_turn where amount > 0
  your_heals:
    description: The heals from your cards that restored some health.
    text: times you have healed anything this game
    value: past(heal) where it.player is you and amount > 0

conditions:
  none_played:
    description: You have played no such card this turn, since this card joined your side.
    text: you have not played {what} this turn
    params: {what: filter}
    if: >-
      none((past(cast) or past(summon) or past(equip)) this_turn tagged played
      where it.player is you and it.source is $what and it.order > max(self.order, self.converted_at))
  general_was_hurt:
    description: Your general took damage in your opponent's latest turn.
    text: your general took damage during your opponent's last turn
    if: any(past(damage) last_enemy_turn where target is your general and amount > 0)
  healed_this_turn:
    description: Something has regained health this turn.
    text: anything was healed this turn
    if: any(past(heal) this_turn where amount > 0)
