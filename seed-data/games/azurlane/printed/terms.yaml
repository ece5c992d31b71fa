# What printed text says about cards and about the battle under way.
game: azurlane

terms:
  costing:
    description: Its cost matches.
    text: costing {comparator} {number}
    params: {comparator: comparator, number: number}
    is: compare(it.cost, $comparator, $number)
  powered:
    description: Its power matches.
    text: with power {comparator} {number}
    params: {comparator: comparator, number: number}
    is: compare(it.power, $comparator, $number)
  first_costing:
    description: Its printed cost matches.
    text: with printed cost {comparator} {number}
    params: {comparator: comparator, number: number}
    is: compare(printed(it, cost), $comparator, $number)
  affordable: {description: You have enough active cubes for its cost., is: it.cost <= count(your untapped card in cost)}
  called:
    description: It has one of these names, or counts as having it.
    text: called {names}
    params: {names: word}
    is: it.name is $names or it.alias has $names
  of_series:
    description: Its name shows that series.
    text: of the series {series}
    params: {series: word}
    is: it.series has $series
  allied_to:
    description: It belongs to that country or faction.
    text: of {power}
    params: {power: word}
    is: it.country has $power or it.faction has $power
  colors:
    description: A card's colours. The real cards write none as 無, and blue with black as 藍黑.
    text: the colours of {card}
    params: {card: objects}
    value: "($card.color non ('無' or '藍黑')) or if($card.color has '藍黑', 'Blue' or 'Black', nothing)"
  colored:
    description: It has that colour.
    text: "{color}"
    params: {color: word}
    is: colors(it) has $color
  colored_beside:
    description: It has a colour other than that one.
    text: with a colour other than {color}
    params: {color: word}
    is: any(colors(it) non $color)
  with_colors:
    description: It has that many colours.
    text: with {count} colour{count:s}
    params: {count: number}
    is: count(colors(it)) == $count
  skill_less:
    description: No ability is printed on it.
    text: skill-less
    is: not it.card is (does when or does static or does activate or does replace or does forbid or RangedAttack)
  in_front: {description: On the board at y 0., text: in the front row, is: it is in board and it.y == 0}
  in_back: {description: On the board at y 1., text: in the back row, is: it is in board and it.y == 1}
  under:
    description: It is beneath one of these units.
    text: beneath {units}
    params: {units: filter}
    is: it is in beneath and it.host is $units
  came_from:
    description: It reached its zone from that one, this turn.
    text: coming from the {zone}
    params: {zone: zone}
    is: it is (this_turn past(move) from $zone).result
  durability_of:
    description: How many durability cards a player has.
    text: "{player:'s} durability"
    params: {player: objects}
    value: count(card in durability of $player)
  shuffled:
    description: Those cards, in a random order.
    text: "{cards} in a random order"
    params: {cards: objects}
    value: random($cards, count($cards))
  free_slot: {description: A space of yours with no unit., text: an empty slot, value: "space non (your unit).position"}

  this_battle: {description: The latest attack of this turn., text: this battle, value: last(this_turn past(attack))}
  attacker: {description: The unit that made the latest attack., text: the attacker, value: this_battle.source}
  defender: {description: The unit that it attacked., text: the defender, value: this_battle.target}
  in_this_battle: {description: "Of an event, that it came after the latest attack began.", is: it.order > this_battle.order}

conditions:
  battling:
    description: A battle is under way.
    text: a battle is under way
    if: any(this_battle) and none(this_turn past(battle_end) in_this_battle)
  fight:
    description: The latest attack was made by one of these on one of those.
    text: "{attacker:a} attacks {defender:a}"
    params: {attacker: filter, defender: filter}
    if: attacker is $attacker and defender is $defender
  supported:
    description: Since the latest attack began, one of these has supported one of those.
    text: "{helper:a} has supported {unit:a}"
    params: {helper: filter, unit: filter}
    if: any(this_turn past(support) in_this_battle where source is $helper and target is $unit)
  beat:
    description: The latest attack was by one of these, and destroyed or damaged one of those.
    text: "{attacker:a} has hit {defender:a}"
    params: {attacker: filter, defender: filter}
    if: >-
      fight($attacker, $defender)
      and any(this_turn (past(destroy) or past(damage)) in_this_battle non (tagged by_effect))
  durability_is:
    description: The number of durability cards of one of those players matches.
    text: "{whose:'s} durability is {comparator} {number}"
    params: {whose: objects, comparator: comparator, number: number}
    if: any($whose where compare(durability_of(it), $comparator, $number))
  unused:
    description: This card has not used its once-a-turn ability of that name in this turn.
    text: you have not used this in this turn
    params: {ability: word}
    if: self.used_in_turn != turn or not self.used has $ability

durations:
  until_enemy_reset:
    text: until the opponent's next reset phase is over
    when: {event: turn_start, if: active is not you}
