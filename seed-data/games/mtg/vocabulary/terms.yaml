game: mtg

terms:
  permanent: artifact or creature or enchantment or land or planeswalker or battle
  spell: it is in stack
  opponent: player and it is not you
  still_there: {text: "", is: present}
  besides_itself: {text: "", description: A spell cannot target itself., is: it is not self}
  any_target: {text: "creature, planeswalker, battle or player", is: creature or planeswalker or battle or player}
  white: it.colors has 'W'
  blue: it.colors has 'U'
  black: it.colors has 'B'
  red: it.colors has 'R'
  green: it.colors has 'G'
  colorless: none(it.colors)
  monocolored: count(it.colors) == 1
  multicolored: count(it.colors) > 1
  equipped: any(attachments(it) Equipment)
  enchanted: any(attachments(it) Aura)
  modified: counters(it) > 0 or equipped or any(attachments(it) Aura controlled_by it.controller)
  historic: artifact or legendary or Saga
  outlaw: Assassin or Mercenary or Pirate or Rogue or Warlock

  controlled_by: {text: "{who} control{who:s}", params: {who: objects}, is: it.controller is $who}
  owned_by: {text: "{who} own{who:s}", params: {who: objects}, is: it.owner is $who}
  other_than: {text: "other than {what}", params: {what: objects}, is: it is not $what}
  lacking: {text: "that is not {what}", params: {what: filter}, is: it is not $what}
  without: {text: "without {what:bare}", params: {what: filter}, is: it is not $what}
  of_color: {text: "of {color}", params: {color: word}, is: it.colors has $color}
  of_type: {text: "of {type}", params: {type: word}, is: it.subtypes has $type or it.types has $type}
  sharing_a_type_with:
    text: that shares a creature type with {what}
    params: {what: objects}
    is: it.subtypes overlaps creature_types($what)
  sharing_a_type_with_each:
    text: that shares a creature type with each of {what}
    params: {what: objects}
    is: none(lacking_types($what, it.subtypes))
  sharing_a_card_type_with:
    text: that shares a card type with {what}
    params: {what: objects}
    is: it.types overlaps card_types($what)
  attached_to: {text: "attached to {what}", params: {what: filter}, is: it.host is $what}
  attacking_at: {text: "attacking {whom}", params: {whom: objects}, is: attacking and it.attacked is $whom}
  blocking_of: {text: "blocking {what}", params: {what: objects}, is: blocking and it.blocks is $what}
  blocked_by: {text: "blocked by {what}", params: {what: objects}, is: it is (blocking $what).blocks}
  with_counters: {text: "with a {name} counter on it", params: {name: word}, is: "counters(it, $name) > 0"}
  damaged_by: {text: "dealt damage by {what} this turn", params: {what: objects}, is: it is (past(damage) this_turn where source is $what).target}
  that_dealt_damage: {text: "that dealt damage to {to} this turn", params: {to: filter}, is: it is (past(damage) this_turn where target is $to).source}
  blocked_this_turn: {text: that blocked this turn, is: it is (past(block) this_turn).source}
  buried_this_turn: {text: that was put there from the battlefield this turn, is: it is (past(move) this_turn from battlefield).result}
  targeting: {text: "that targets {what}", params: {what: filter}, is: it.targets is $what}
  cast_from_zone: {text: "cast from the {zone}", params: {zone: word}, is: it.cast_from is $zone}
  cast_from_own: {text: "cast from its caster's {zone}", params: {zone: word}, is: it.cast_from is $zone and it.owner is it.cast_as.controller}
  with_counter: {text: with a counter on it, is: counters(it) > 0}
  open_to_counters: {text: that can get counters, is: "allowed(counters, self, it)"}
  open_to_sacrifice: {text: that can be sacrificed, is: "allowed(sacrifice, self, it)"}
  dealt_damage_this_turn: {text: that was dealt damage this turn, is: it is (past(damage) this_turn).target}
  attacked_this_turn: {text: that attacked this turn, is: it is (past(attack) this_turn).source}
  created_token:
    description: A token that has entered this turn, unless as a copy of a permanent spell, which is not created (rule 111.13).
    text: created token
    is: token where it is not (past(move) this_turn from stack).result
  entered_this_turn: {text: that entered this turn, is: it is this_turn}

  power_at_least: {text: "with power {n} or greater", params: {n: number}, is: power >= $n}
  power_at_most: {text: "with power {n} or less", params: {n: number}, is: power <= $n}
  toughness_at_least: {text: "with toughness {n} or greater", params: {n: number}, is: toughness >= $n}
  toughness_at_most: {text: "with toughness {n} or less", params: {n: number}, is: toughness <= $n}
  mana_value_at_least: {text: "with mana value {n} or greater", params: {n: number}, is: mana_value(it) >= $n}
  mana_value_at_most: {text: "with mana value {n} or less", params: {n: number}, is: mana_value(it) <= $n}
  mana_value_exactly: {text: "with mana value {n}", params: {n: number}, is: mana_value(it) == $n}

  mana_value:
    text: "{what:'s} mana value"
    params: {what: objects}
    value: sum($what, cost + if(cast_x > 0 and it is not in battlefield, cast_x * symbols(it, 'X'), 0))
  graveyard_of:
    description: Top first. The cards that a scenario lists are in that order, below those that have arrived since.
    text: "{who:'s} graveyard"
    params: {who: objects}
    value: sorted(card in graveyard owned_by $who, if(it.turn == 0, order, 0 - order))
  library_of: {text: "{who:'s} library", params: {who: objects}, value: card in library owned_by $who}
  on_your_library:
    description: A permission is put to every card in the game, so the quick tests come first.
    text: on top of your library
    is: it is in library owned_by you and it is first(library_of(you))
  top_of_library:
    text: "the top {count} card{count:s} of {who:'s} library"
    params: {who: objects, count: number}
    value: each($who, first(library_of(it), $count))
  attachments:
    description: Of a permanent that has left, those that it last had.
    text: what is attached to {what}
    params: {what: objects}
    value: (card where host is $what or fell_from is $what) or if($what is present, nothing, lost_auras($what))
  lost_auras:
    description: Also those that were destroyed or sacrificed along with it.
    params: {what: objects}
    value: (past(move) this_turn from battlefield where target.host is $what and order > began_to_leave($what)).target
  began_to_leave:
    params: {what: objects}
    value: lowest((past(destroy) or past(sacrifice) or past(move)) this_turn where target is $what, order)
  able_to_enter:
    description: An Aura with nothing to enchant stays where it is (rule 303.4g).
    text: ""
    is: not Enchant or any(hosts_for(it))
  hosts_for: {text: "what {aura} could enchant", params: {aura: objects}, value: "(card or player) where it is not $aura and allowed(attach, $aura, it)"}
  borne_by: {text: "attached to {what}", params: {what: filter}, is: it.host is $what or it.fell_from is $what}
  creature_types: {text: "{what:'s} creature types", params: {what: objects}, value: $what.subtypes where it is creature_type}
  lacking_types: {params: {what: objects, types: word}, value: $what where not (creature_types(it) overlaps $types)}
  nth: {text: "number {n} of {what}", params: {what: objects, n: number}, value: "last(first($what, $n)) where count($what) >= $n"}
  floating_mana: {params: {who: objects}, value: $who.W + $who.U + $who.B + $who.R + $who.G + $who.C}
  defending_player:
    text: the defending player
    value: defender_of(if(any(last_attacked(self)), self.attacked, if(any(last_attacked(self.host)), self.host.attacked, under_attack)))
  under_attack:
    description: Before attackers are declared, every opponent of the active player is defending (rule 802.2).
    value: if(step(beginCombat), players other_than active, (attacking creature).attacked)
  last_attacked: {description: Only in this turn., params: {what: objects}, value: ($what controlled_by active (attacking or attacked_this_turn)).attacked}
  card_types_among:
    text: the number of card types among {what:bare}
    params: {what: filter}
    value: count(card_types($what))
  card_types:
    text: "{what:'s} card types"
    params: {what: objects}
    value: $what.types where it is not ('basic' or 'legendary' or 'snow' or 'world')
  basic_land_types_among:
    text: the number of basic land types among {what:bare}
    params: {what: filter}
    value: count($what.subtypes where it is basic_land_type)
  count_of: {text: "the number of {what:plural} {who} control{who:s}", params: {who: objects, what: filter}, value: count($what controlled_by $who)}
  name_of: {description: What is face down has none., text: "{what:'s} name", params: {what: objects}, value: names_of($what non face_down)}
  hand_of: {text: "{who:'s} hand", params: {who: objects}, value: card in hand owned_by $who}
  hand_size: {text: "the number of cards in {who:'s} hand", params: {who: objects}, value: count(card in hand owned_by $who)}
  different_powers:
    text: the number of different powers among {what}
    params: {what: objects}
    value: count($what where it is first(with_power($what, power)))
  with_power: {params: {what: objects, power: number}, value: $what where power == $power}
  party_size:
    description: The most of the four roles that different creatures can fill. By Hall's theorem, the scarcest group of roles decides.
    text: the number of creatures in your party
    value: min(party_given(nothing, 1), party_given(your Cleric creature, 0))
  party_given:
    params: {taken: objects, spared: number}
    value: min(party_given_two($taken, $spared + 1), party_given_two($taken or your Rogue creature, $spared))
  party_given_two:
    params: {taken: objects, spared: number}
    value: >-
      $spared + min(min(count($taken) + 2, count($taken or your Warrior creature) + 1),
      min(count($taken or your Wizard creature) + 1, count($taken or your (Warrior or Wizard) creature)))

  # What has happened this turn.
  life_gained: {text: "the life {who} gained this turn", params: {who: objects}, value: (past(gain_life) this_turn where target is $who).amount}
  life_lost: {text: "the life {who} lost this turn", params: {who: objects}, value: (past(lose_life) this_turn where target is $who).amount}
  this_way: {description: "Of an event, that the spell or ability that is resolving brought it about.", text: this way, is: order > began}
  votes_for: {text: "the votes for {what}", params: {what: objects}, value: count(past(ballot) this_turn this_way where target is $what)}
  life_lost_this_way: {text: the life lost this way, value: (past(lose_life) this_turn this_way where source is self).amount}
  cards_drawn: {text: "the number of cards {who} drew this turn", params: {who: objects}, value: count(past(draw) this_turn where it.player is $who)}
  draws_up_to:
    text: the number of that draw this turn
    params: {draw: events}
    value: count(past(draw) this_turn where it.player is $draw.player and order <= $draw.order)
  mana_spent_on_spells:
    text: the mana you spent on spells this turn
    value: (past(cast) this_turn where it.player is you).target.mana_spent
  crimes:
    description: Targeting an opponent, anything of theirs or a card in their graveyard is a crime, unless a copy that was not cast does it (rule 700.13).
    is: it.player is you and it.target.controller is not you and it.target is not in exile and none(it.source spell where cast_as is not it)
  spells_cast:
    text: the number of {what:bare} spells {who} cast this turn
    params: {who: objects, what: {type: filter, default: card}}
    value: count(past(cast) this_turn where it.player is $who and target is $what)
  spells_cast_last_turn:
    text: the most spells that a player cast last turn
    description: It is -1 in the first turn, which has no last turn.
    value: if(turn > 1, highest(even_if_gone(player), spells_cast_on(it, turn - 1)), -1)
  spells_cast_on: {params: {who: objects, when: number}, value: count(past(cast) where it.turn == $when and it.player is $who)}
  attackers_of:
    text: the number of {what:plural} {who} attacked with this turn
    params: {who: objects, what: filter}
    value: count(done_by(past(attack) this_turn, $who).source $what)
  discards_of:
    text: the number of {what:plural} {who} discarded this turn
    params: {who: objects, what: filter}
    value: count(past(discard) this_turn where it.player is $who and target is $what)
  sacrifices_of:
    text: the number of {what:plural} {who} sacrificed this turn
    params: {who: objects, what: filter}
    value: count(past(sacrifice) this_turn where it.player is $who and target is $what)
  descents:
    text: the number of times {who} descended this turn
    params: {who: objects}
    value: count(past(move) this_turn to graveyard where result is permanent non token owned_by $who)
  number_died: {text: "the number of {what:plural} that died this turn", params: {what: filter}, value: count(past(die) this_turn where target is $what)}
  number_entered: {text: "the number of {what:plural} that entered this turn", params: {what: filter}, value: count(past(arrive) this_turn where target is $what)}
  number_attacked: {text: "the number of {what:plural} that attacked this turn", params: {what: filter}, value: count(past(attack) this_turn where source is $what)}
  number_sacrificed: {text: "the number of {what:plural} sacrificed this turn", params: {what: filter}, value: count(past(sacrifice) this_turn where target is $what)}
  number_discarded: {text: "the number of {what:plural} discarded this turn", params: {what: filter}, value: count(past(discard) this_turn where target is $what)}
  number_left: {text: "the number of {what:plural} that left their zone this turn", params: {what: filter}, value: count(past(move) this_turn where target is $what)}
  number_buried:
    text: the number of {what:plural} put into a graveyard this turn
    params: {what: filter}
    value: count(past(move) this_turn to graveyard where target is $what)
  moves_made: {description: "Grows with every change of zone, for telling whether a step moved anything.", value: count(past(move))}
  tallied:
    text: the number of times this ability has been used this turn
    params: {ability: number}
    value: count(past(tally) this_turn where source is self and amount == $ability)
  different_mana_values:
    text: the number of different mana values among {what}
    params: {what: objects}
    value: count($what where it is first(with_mana_value($what, mana_value(it))))
  with_mana_value: {params: {what: objects, value: number}, value: $what where mana_value(it) == $value}
  different_names: {text: "the number of different names among {what}", params: {what: objects}, value: count(name_of($what))}
  damage_taken: {text: "the damage dealt to {what} this turn", params: {what: objects}, value: (past(damage) this_turn where target is $what).amount}

conditions:
  passed_over:
    description: What lasts until a player's next turn ends when that would have begun (rule 800.4m).
    text: you have left the game, and this turn would have been yours
    if: you is left_game and turn >= you.missed_from and active is first(sorted(players, (seat - you.seat + 8) % 8))
  controls: {text: "{who} control{who:s} {what:a}", params: {who: objects, what: filter}, if: any($what controlled_by $who)}
  your_turn: {text: it is your turn, if: you is active}
  committed_crime: {text: you have committed a crime this turn, if: any(past(crime) this_turn where it.player is you)}
  moved_since: {text: that was done, params: {mark: number}, if: moves_made > $mark}
  before_attackers:
    text: attackers have not been declared this turn
    # Only the first combat counts, even if nothing attacked in it (rule 506.7d).
    if: >-
      (phase(upkeep) or phase(draw) or phase(main) or step(beginCombat))
      and none(past(attackers_declared) this_turn) and none(past(end_of_combat) this_turn)

durations:
  end_of_turn: {text: until end of turn, when: {event: cleanup}}
  end_of_combat:
    description: It lasts through the end of combat step (rule 500.5a), so it is over as the next phase begins.
    text: until end of combat
    when:
      event: [second_main, beginning_of_combat, end_step, cleanup]
      if: event is not kind beginning_of_combat or count(past(beginning_of_combat) this_turn) > 1
  your_next_turn: {text: until your next turn, when: {event: turn_start, if: you is active or passed_over}}
  your_next_end_step: {text: until your next end step, when: {event: end_step, if: you is active}, while: not passed_over}
  end_of_your_next_turn:
    text: until the end of your next turn
    when: {event: cleanup, if: you is active}
    while: not passed_over
    times: if(you is active, 2, 1)
  next_untap: {text: through its controller's next untap step, when: {event: untapped_all, if: it.controller is active}}
  game: {text: for the rest of the game, while: true}
  unbroken:
    description: It is over at once if the `watch_for_lapse` that gave the number has seen a lapse.
    text: for as long as {that}
    params: {that: condition, watch: number}
    while: $that and none(past(lapse) this_turn where amount == $watch)
