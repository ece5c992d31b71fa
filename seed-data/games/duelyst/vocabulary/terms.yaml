# Words for picking things out.
game: duelyst

terms:
  anything: {description: Anything at all., is: true}
  unit: {description: A minion or general., is: minion or general}
  standing: {description: A unit that is still on the board., is: present in board (minion or general)}
  enemy_general: {description: The opponent's general., text: the enemy general, value: enemy general}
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
  actions: {description: How many moves a unit has each turn; it has as many attacks., value: "if(it has Celerity, 2, 1)"}
  resting:
    description: It arrived or changed sides this turn, and neither Rush nor an effect lets it act.
    is: (it is minion this_turn or it is converted) and it is not readied and it is not Rush
  collectible: {description: Not a token card. A copy of an ordinary card is collectible., text: non-token, is: it.card is not token}
  equipped: {description: An artifact that a general is wearing., is: in artifacts}
  egg: {description: An egg; a dispelled one too., is: it.name is 'Chrysalis Egg'}
  morphable: {description: Anything but an egg that can no longer hatch., text: "", is: it is not egg or it has Incubating}
  wraithling: {description: A Wraithling., text: Wraithling, is: it.name is 'Wraithling'}
  creep: {description: A Shadow Creep tile., text: Shadow Creep, is: it.name is 'Shadow Creep'}
  of_faction:
    description: Belonging to that faction.
    text: of the {faction} faction
    params: {faction: word}
    is: it.faction is $faction
  of_your_faction: {description: Belonging to your general's faction., is: it.faction is (your general).faction}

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
      none((past(cast) or past(summon)) this_turn tagged played
      where it.player is you and it.source is $what and it.order > max(self.order, self.converted_at))
  general_was_hurt:
    description: Your general took damage in your opponent's latest turn.
    text: your general took damage during your opponent's last turn
    if: any(past(damage) last_enemy_turn where target is your general and amount > 0)
