game: mtg

# What has happened, or is about to.
terms:
  hurt_by:
    text: dealt damage this turn by {what:a}
    params: {what: filter}
    is: it is (past(damage) this_turn where source is $what).target
  hurt_by_yours:
    description: You controlled it as it dealt the damage.
    text: dealt damage this turn by {what:a} that you controlled
    params: {what: filter}
    is: it is (past(damage) this_turn where it.player is you and source is $what).target
  that_convoked:
    text: that convoked {what}
    params: {what: objects}
    is: it is (past(convoke) this_turn where target is ($what or $what.cast_as)).source
  goaded:
    is: is_goaded(it)
  is_goaded:
    text: "{what} is goaded"
    params: {what: objects}
    value: any(players where not allowed(goad, it, $what))
  that_crewed:
    text: that crewed or saddled {what} this turn
    params: {what: objects}
    is: it is (past(crew) this_turn where target is $what).source
  was_blocked_this_turn: {text: that was blocked this turn, is: it is (past(become_blocked) this_turn).target}
  is_first_for:
    description: Events that happen at once are all in the history by the time that the first is heard.
    text: it is the first time this turn
    params: {heard: events, alike: events}
    value: none($alike this_turn where target is $heard.target and order < $heard.order)
  first_draw_of_step:
    description: Of an event.
    text: the first card that they draw in this step
    is: it is first(done_by(past(draw) this_turn, it.player) since(latest(past(step_due) this_turn)))
  even_if_gone:
    description: What a player did is still known after they have left the game (rule 800.4i).
    text: "{who}"
    params: {who: filter}
    value: (players or past(lose_game).target) $who
  even_after_madness:
    description: A discarded card is still found where madness has put it, if it was not cast (rule 400.7k).
    text: "{what}"
    params: {what: objects}
    value: $what or (past(move) this_turn from exile to graveyard where target is $what and source is $what and target is Madness).result
  last_turn: {description: Of an event., text: last turn, is: it.turn == turn - 1}
  lands_played_by:
    text: the number of lands {who} played this turn
    params: {who: objects}
    value: count(past(play_land) this_turn where it.player is $who)
  searches_by:
    text: the number of times {who} searched their library this turn
    params: {who: objects}
    value: count(past(search) this_turn where it.player is $who and target is it.player)
  life_lost_last_turn:
    text: the life {who} lost last turn
    params: {who: objects}
    value: (past(lose_life) last_turn where target is $who).amount
  times_attacked:
    text: the number of times that {what} attacked this turn
    params: {what: objects}
    value: count(past(attack) this_turn where source is $what)
  spell_number:
    description: From the moment that it begins to be cast.
    text: "{what:bare} number {number} that you cast this turn"
    params: {what: filter, number: number}
    value: >-
      (your was_cast spell $what where it is not (past(cast) this_turn).target and spells_cast(you, $what) == $number - 1)
      or present nth((past(cast) this_turn where it.player is you and target is $what).target, $number)
  lethal_damage:
    description: What is more than this is excess damage (rule 120.4a).
    text: the damage that is lethal to {to}
    params: {to: objects, from: objects}
    value: >-
      min(if($to is creature, min(max(0, sturdiness($to) - $to.damage), if($from is Deathtouch, 1, sturdiness($to))), 1000000),
      if($to is planeswalker, counters($to, 'loyalty'), if($to is battle, counters($to, 'defense'), if($to is creature, 1000000, 0))))
  sturdiness:
    text: the damage that destroys {what}
    params: {what: objects}
    value: if($what is LethalByPower, max(1, $what.power), $what.toughness)
  aiming_player: {description: Inside the cost of a ward., text: that player, value: active.ward_payer}
  gathered:
    description: The events that set off that ability of this card together with the given one, which is their first.
    text: those events
    params: {first: events, ability: number}
    value: gatherings($first, $ability).cause where order >= $first.order and order < first(gatherings($first, $ability)).order
  gatherings:
    params: {since: events, ability: number}
    value: past(gather) this_turn where source is self and amount == $ability and order > $since.order
  transformations:
    text: the number of times that {what} has transformed
    params: {what: objects}
    value: count(past(transform) where target is $what)
  blows_dealt: {description: A mark for `hurt_since`., value: count(past(damage) this_turn)}
  hurt_since: {text: what was dealt damage this way, params: {mark: number}, value: "last(past(damage) this_turn, blows_dealt - $mark).target"}
  before_moving:
    description: What these cards were in the zone that they came from.
    text: "{cards}"
    params: {cards: objects}
    value: (past(move) this_turn where result is $cards).target
  damage_this_turn: {text: all the damage dealt this turn, value: (past(damage) this_turn).amount}
  as_destroyed:
    description: The permanents that these cards were.
    text: "{cards}"
    params: {cards: objects}
    value: (past(destroy) this_turn where result is $cards).target
