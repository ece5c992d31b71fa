game: azurlane

rules:
  name: Azur Lane TCG
  description: Two fleets of ships, paid for with cubes, attack each other's flagship until one has no durability left.
  policies: {resolution: nested, sets: one_by_one, auras: current, loop_guard: budget, translations: kept}

  zones:
    board: {in_play: true}
    hand: {seen_by: owner}
    deck: {seen_by: nobody}
    cubeDeck: {description: Cubes not yet in play.}
    cost: {description: "Cubes in play, at most 10."}
    durability: {seen_by: nobody, description: One card is lost from here for each hit on the flagship.}
    retreat: {description: Discards.}
    beneath: {description: "Cards under a unit, which is their host."}
  board: {zone: board, width: 3, height: 2, per_player: true, exclusive: [[ship, flagship]]}

  types:
    ship: {}
    flagship: {}
    awakened: {description: A flagship's second side.}
    event: {}
    cube: {}
  subtypes:
    hull:
      [Destroyer, LightCruiser, HeavyCruiser, ArmoredHeavyCruiser, Battlecruiser, Battleship, AviationBattleship, LightCarrier,
       AircraftCarrier, Submarine, RepairShip]
  stats:
    power: {}
    support: {description: The power that it gives as a guard.}
    durability: {default: 5, description: How many durability cards a flagship starts with.}
  tags:
    color: {}
    faction: {}
    country: {}
    support_from: {description: "Where it can guard from: Hand, Battlefield or both."}
    series: {description: A series that its name shows., from_name: [μ兵裝, μ兵装]}
    alias: {description: More names that it counts as having.}
    fits: {description: More names of ships that it can be retrofitted onto.}
  notes: {retaliates: flag, retrofitted: flag, used: words, used_in_turn: number, attacking: objects, blocking: objects}
  combat: {attacking: {against: attacking}, blocking: {against: blocking}}
  event_tags: [loading, by_effect, retaliating]

  enums:
    side: {Self: {is: you, text: friendly}, Ally: {is: you, text: friendly}, Enemy: opponent}
    attribute: {Cost: it.cost, Power: it.power}
    comparator:
      LessThan: "'<'"
      MoreThan: "'>'"
      EqualOrLess: {is: "'<='", text: at most}
      EqualOrMore: {is: "'>='", text: at least}
      Equals: {is: "'=='", text: exactly}
    area: {Hand: in hand, Board: in board, CubeDeckArea: {is: in cubeDeck, text: cube deck}}
    row: {FrontRow: 0, BackRow: 1}

  events:
    move:
      do: [{if: event is to hand, raise: {event: appear, source: event.result, target: event.result}}]
    appear: {description: A card has entered a hand or the board.}
    pay:
      trace: pay
      text: "{player} pays {amount} for {target}"
      do:
        - require_cubes: {card: event.target, discount: event.target.cost - event.amount, as: cubes}
        - set: {on: "last($cubes, event.amount)", tapped: true}
    play: {trace: play, text: "{player} plays {target}"}
    played: {description: A card played from hand takes effect.}
    deployed: {description: A ship that was played or deployed is on the board.}
    ship_played: {description: Every unit hears of a new ship.}
    counter: {description: An event card used in the guard step takes effect.}
    attack: {trace: attack, text: "{source} attacks {target}"}
    attack_step: {description: The attacker may use Pursuit events.}
    pursuit: {description: An event card used in the attack step takes effect.}
    rested: {description: An effect has rested a unit.}
    discard:
      text: "{player} discards {target}"
      do: [move: {what: event.target, to: retreat}]
    support:
      trace: block
      text: "{source} guards {target} with {amount} power"
      do:
        - if: self is in hand
          then: [move: {what: self, to: retreat}]
          else: [set: {tapped: true}]
        - modify: {what: event.target, add: {power: event.amount}, until: CurrentBattle, label: Guard}
    attacked: {description: The guard step is over.}
    miss: {text: "The attack of {source} is too weak for {target}"}
    destroy:
      trace: die
      text: "{target} is destroyed"
      do: [move: {what: event.target, to: retreat}]
    damage:
      trace: damage
      text: "{source} hits {target} for {amount} durability"
      do:
        - let: {defender: event.target.controller}
        - {if: none(card in durability of $defender), lose: $defender}
        - move: {what: first(card in durability of $defender), to: hand, as: taken}
        - raise: {event: damaged, target: event.target, player: $defender}
        - raise: {event: retaliation, source: $taken, target: $taken, player: $defender}
        - {if: $taken is present retaliates, offer_retaliation: $taken}
    damaged: {description: A flagship has lost a durability card.}
    retaliation: {description: A durability card has gone to hand.}
    draw:
      trace: draw
      text: "{player} draws a card"
      do:
        - {if: none(your card in deck), lose: you}
        - move: {what: first(your card in deck), to: hand}
    cube_gained: {}
    turn_start: {}
    turn_end: {}
    turn_cleanup: {}
    main_end: {}
    battle_phase_end: {}
    battle_end: {}
    interaction_end: {}

  phases:
    reset:
      begin:
        - set: {on: your tapped card in (board or cost) non pinned, tapped: false}
        - raise: turn_start
    preparation:
      begin: [gain_cubes: 1, raise: draw]
    main: {main: true, end: [raise: main_end]}
    battle: {end: [raise: battle_phase_end]}
    end:
      begin: [raise: turn_end, raise: turn_cleanup]

  actions:
    play:
      description: Play a ship to a slot, or an event.
      object: (ship or event_card) in hand
      position: slots_for(self)
      do:
        - require: {that: you is active, rule: turn, message: "Only the active player plays cards"}
        - require: {that: phase(main), rule: phase, message: "Cards are played in the main phase"}
        - require:
            that: count(your untapped card in cost) >= self.cost or mentioned(pay, self)
            rule: cost
            message: "{self} costs {self.cost}, but only {count(your untapped card in cost)} cubes are active"
        - if: self is ship
          then:
            - require: {that: any($position), rule: position, message: "A ship needs a position"}
            - play_ship: {ship: self, slot: $position}
          else: [play_event: self]
    attack:
      description: Attack an enemy unit with an active unit.
      object: unit
      target: enemy unit
      do:
        - require: {that: you is active, rule: turn, message: "Only the active player attacks"}
        - require: {that: phase(battle), rule: phase, message: "Attacks are made in the battle phase"}
        - require: {that: self is untapped, rule: resting, message: "{self} is resting"}
        - permit: {event: attack, target: $target}
        - require:
            that: self.y == 0 or $target.y == 0 or self is (flagship or RangedAttack)
            rule: reach
            message: "{self} cannot reach the back row from the back row"
        - battle: $target
    activate:
      description: Use a main-phase ability.
      text: "{player} uses an ability of {source}"
      object: card in (board or hand)
      do:
        - require: {that: self.controller is active, rule: turn, message: "Only the active player uses abilities"}
        - require: {that: phase(main), rule: phase, message: "Abilities are used in the main phase"}
        - announce: {ability: $ability}
  after_action: [raise: interaction_end]

  score: 10 * count(your card in durability) + (your ship).power / 100 + count(your ship)
  sample_decks:
    - [{count: 1, cards: t:flagship -t:awakened}, {count: 50, cards: cost>=1}, {count: 10, cards: t:cube}]
  sandbox:
    players: [id: p1, id: p2]
    objects:
      - {card: CW01-001, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {card: CW01-004, owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: CW01-002, owner: p1, zone: hand}
      - {card: CW01-000, owner: p1, zone: cost, copies: 8}
      - {card: CW01-000, owner: p1, zone: cubeDeck, copies: 2}
      - {card: CW01-002, owner: p1, zone: durability, faceDown: true, copies: 2}
      - {card: CW01-002, owner: p1, zone: deck, copies: 10}
      - {card: CW01-001, owner: p2, zone: board, position: {x: 1, y: 1}}
      - {card: CW01-002, owner: p2, zone: board, position: {x: 0, y: 0}}
      - {card: CW01-002, owner: p2, zone: durability, faceDown: true, copies: 2}
      - {card: CW01-002, owner: p2, zone: deck, copies: 10}

  load:
    - modify: {what: this_turn card, keywords: BattlefieldDelay, until: UntilEndOfTurn}
    - modify: {what: card in beneath, keywords: stowed}
    - raise: {event: appear, source: it, target: card in (board or hand), tags: [loading]}
    - raise: {event: deployed, source: it, target: unit, tags: [loading]}

  setup:
    - move: {what: flagship in deck, to: board, at: "if(it is vanguard, space(1, 0), space(1, 1))"}
    - move: {what: cube in deck, to: cubeDeck}
    - move: {what: first(card in cubeDeck of last(players)), to: cost, setup: [set: {on: it, face_down: true}]}
    - shuffle: {zone: deck, of: players}
    - each:
        player: players
        do:
          - move: {what: "first(card in deck of $player, 5)", to: hand}
          - move:
              what: first(card in deck of $player, (flagship of $player).durability)
              to: durability
              setup: [set: {on: it, face_down: true}]
  deck:
    opening_hand: 5
    first_turn_draws: [1, 1]
    sections:
      flagship: {min: 1, max: 1, cards: t:flagship -t:awakened, takes: a flagship that is not awakened, from: main}
      # Whole words, since `t:ship` is also found in "flagship".
      main: {min: 50, max: 50, cards: 't:/\b(ship|event)\b/ -t:flagship', takes: only ships and events}
      cubes: {min: 10, max: 10, cards: t:cube, takes: only cubes, from: main, ignore_copies: true}
    copies: 4
    leader: {section: flagship, shares: color, except: t:cube}

terms:
  unit: {description: A ship or flagship., is: ship or flagship}
  event_card: {description: A card of type event., text: event, is: it.types has 'event'}
  resting: {description: "Turned sideways, having been used.", is: tapped}
  ship_slot: {description: Any space but your flagship's., text: a ship slot, value: "space non (your flagship).position"}
  can_support_from_board:
    description: It is another unit, and could support this one if it were active.
    text: it can support {unit}
    params: {unit: objects}
    is: it is not $unit and support_from has 'Battlefield' and allowed(support, it, $unit)
  slots_for:
    description: Where a card can be played. An event takes no position.
    text: a slot for {card}
    params: {card: objects}
    value: if($card is ship, ship_slot, nothing)

# The steps of the rules themselves. What cards use is in vocabulary.yaml and printed/.
effects:
  require_cubes:
    description: Rejects the action unless there are enough active cubes for a card's cost. Gives the active cubes.
    params: {card: objects, discount: {type: number, default: 0}}
    do:
      - let: {cubes: untapped card in cost of $card.controller}
      - require:
          that: count($cubes) >= $card.cost - $discount
          rule: cost
          message: "{$card} costs {$card.cost - $discount}, but only {count($cubes)} cubes are active"
      - give: $cubes

  pay_cubes:
    description: Rests active cubes for a card's cost, newest first.
    params: {card: objects, slot: {type: spaces, default: nothing}}
    do: [raise: {event: pay, target: $card, player: $card.controller, amount: $card.cost, position: $slot}]

  gain_cubes:
    description: Moves cubes from the cube deck to the cost area, while there is room.
    text: gain {count} cube{count:s}
    params: {count: number, face_down: {type: condition, default: false}}
    do:
      - repeat:
          times: $count
          while: any(your card in cubeDeck) and count(your card in cost) < 10
          do:
            - move: {what: first(your card in cubeDeck), to: cost, setup: [set: {on: it, face_down: $face_down}]}
            - raise: cube_gained

  play_ship:
    description: Pays for a ship and puts it in a slot, in place of any ship there.
    params: {ship: objects, slot: spaces}
    do:
      - let: {player: $ship.controller}
      - pay_cubes: {card: $ship, slot: $slot}
      - raise: {event: play, source: $ship, target: $ship, player: $player}
      - launch: {ship: $ship, slot: $slot, player: $player, on_arrival: [raise: {event: played, source: it, target: $ship.now, player: $player}]}

  launch:
    description: Puts a ship in a slot, in place of any ship there, and lets every card hear of it. Gives the ship.
    params: {ship: objects, slot: spaces, player: objects, on_arrival: steps}
    do:
      - move: {what: $slot.occupants of $player, to: retreat}
      - move: {what: $ship, to: board, at: $slot, as: arrived}
      - modify: {what: $arrived, keywords: BattlefieldDelay, until: UntilEndOfTurn}
      - raise: {event: appear, source: it, target: $arrived, player: $player}
      - do: $on_arrival
      - raise: {event: deployed, source: it, target: $arrived, player: $player}
      - raise: {event: ship_played, source: it, target: $arrived, player: $player}
      - give: $arrived

  spend_card:
    description: Pays for a card that is used for its effect. An event is discarded. Gives the card.
    params: {card: objects}
    do:
      - pay_cubes: $card
      - raise: {event: play, source: $card, target: $card, player: $card.controller}
      - {if: $card is event_card, move: {what: $card, to: retreat}}
      - give: $card.now

  spend_event:
    description: Pays for an event and discards it, provided that one of its entries would then run.
    params: {card: objects, in_guard_step: condition}
    do:
      - spend_card: {card: $card, as: spent}
      - require:
          that: ($in_guard_step and heard(counter, $spent, $spent)) or (not $in_guard_step and heard(played, $spent, $spent))
          rule: unusable
          message: "{$card} has no entry that would run now"
      - give: $spent

  play_event:
    description: Plays an event outside the guard step.
    params: {card: objects}
    do:
      - spend_event: {card: $card, in_guard_step: false, as: spent}
      - raise: {event: played, source: it, target: $spent, player: $spent.controller}

  battle:
    description: One attack, from resting the attacker to the end of the battle.
    params: {target: objects}
    do:
      - set: {tapped: true, attacking: $target}
      - raise: {event: attack, target: $target}
      - offer_support:
          unit: self
          from: >-
            (your ship in hand where support_from has 'Hand') or (your other untapped unit where can_support_from_board(self))
      - offer_support: {unit: $target, from: "enemy untapped flagship where can_support_from_board($target)"}
      - {guard_step: $target, as: blockers}
      - raise: {event: attacked, target: $target}
      - if: self is present and $target is present
        then:
          - if: self.power < $target.power
            then: [raise: {event: miss, target: $target}]
            else:
              - if: $target is flagship
                then: [raise: {event: damage, target: $target, amount: 1}]
                else: [raise: {event: destroy, target: $target}]
      - set: {attacking: nothing}
      - {if: any($blockers), set: {on: $blockers, blocking: nothing}}
      - raise: battle_end

  offer_support:
    description: Some cards may support a unit, which by default none does.
    params: {unit: objects, from: filter}
    do:
      - choose:
          by: $unit.controller
          from: $from
          min: 0
          routine: support
          default: nothing
          prompt: "Support {$unit} with these"
          as: helpers
      - each: {helper: $helpers, do: [support_with: {card: $helper, unit: $unit}]}

  support_with:
    description: A card gives a unit its support.
    params: {card: objects, unit: objects}
    do: [raise: {event: support, source: $card, target: $unit, player: $card.controller, amount: $card.support}]

  guard_step:
    description: The defender uses guards and counters, one at a time, until they stop. Gives the guards on the board.
    params: {target: objects}
    do:
      - let: {defender: $target.controller, guarding: true, blockers: nothing}
      - repeat:
          while: $guarding
          do:
            - choose:
                by: $defender
                from:
                  - ship in hand of $defender where support_from has 'Hand'
                  - untapped ship of $defender where can_support_from_board($target)
                  - card in hand of $defender does Counter where can(spend_event(it, true))
                  - recurring in retreat of $defender does Counter where can(spend_event(it, true))
                max: 1
                prompt: "Guard {$target} with a ship or a counter event, or stop"
                as: guard
            - update: {guarding: any($guard)}
            - if: $guarding
              then:
                - if: $guard is in board
                  then: [set: {on: $guard, blocking: self}, update: {blockers: $blockers or $guard}]
                - if: $guard is does Counter
                  then: [counter_with: {card: $guard, unit: $target}]
                  else: [support_with: {card: $guard, unit: $target}]
      - give: $blockers

  counter_with:
    description: Uses a card that has a Counter in the guard step. A ship may guard instead, and must if its Counter is not usable.
    params: {card: objects, unit: objects}
    do:
      - let: {guards: "$card is ship and ($card is in board or not can(spend_event($card, true)))"}
      - if: not $guards and $card.support_from has 'Hand'
        may:
          by: $card.controller
          routine: support
          default: false
          prompt: "Guard with {$card}, and not use its Counter?"
          do: [update: {guards: true}]
      - if: $guards
        then: [support_with: {card: $card, unit: $unit}]
        else:
          - spend_event: {card: $card, in_guard_step: true, as: spent}
          - raise: {event: counter, source: it, target: $spent, player: $spent.controller}

  offer_retaliation:
    description: Its owner may play a durability card at once.
    params: {card: objects}
    do:
      - set: {on: $card, retaliates: false}
      - if: $card is ship or ($card is event_card and can(spend_event($card, false)))
        tags: [retaliating]
        may:
          by: $card.controller
          prompt: "Play {$card} now, for nothing?"
          do:
            - if: $card is ship
              then:
                - choose: {by: $card.controller, from: "space non (flagship of $card.controller).position", prompt: "Choose a slot for {$card}", as: slot}
                - play_ship: {ship: $card, slot: $slot}
              else: [play_event: $card]
