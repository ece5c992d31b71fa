game: azurlane

rules:
  name: Azur Lane TCG
  description: Two fleets of ships, paid for with cubes, attack each other's flagship until one has no durability left.
  policies: {resolution: nested, sets: one_by_one, auras: current, loop_guard: budget}

  zones:
    board: {in_play: true}
    hand: {seen_by: owner}
    deck: {seen_by: nobody}
    cubeDeck: {description: Cubes not yet in play.}
    cost: {description: "Cubes in play, at most 10."}
    durability: {seen_by: nobody, description: One card is lost from here for each hit on the flagship.}
    retreat: {description: Discards.}
  board: {zone: board, width: 3, height: 2, per_player: true, exclusive: [[ship, flagship]]}

  types:
    ship: {}
    flagship: {}
    awakened: {description: A flagship's second side.}
    event: {}
    cube: {}
  stats:
    power: {}
    support: {description: The power that it gives as a guard.}
    durability: {default: 5, description: How many durability cards a flagship starts with.}
  tags:
    color: {}
    faction: {}
    country: {}
    support_from: {description: "Where it can guard from: Hand, Battlefield or both."}
  notes: {retaliates: flag}
  event_tags: [loading]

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
    pay: {trace: pay, text: "{player} pays {amount} for {target}"}
    play: {trace: play, text: "{player} plays {target}"}
    played: {description: A card played from hand takes effect.}
    deployed: {description: A played ship is on the board.}
    ship_played: {description: Every unit hears of a new ship.}
    counter: {description: An event card used in the guard step takes effect.}
    attack: {trace: attack, text: "{source} attacks {target}"}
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
        - set: {on: your card in (board or cost), tapped: false}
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
            that: count(your untapped card in cost) >= self.cost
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
    - raise: {event: appear, source: it, target: card in (board or hand), tags: [loading]}
    - raise: {event: deployed, source: it, target: unit, tags: [loading]}

  setup:
    - move: {what: flagship in deck, to: board, at: "space(1, 1)"}
    - move: {what: cube in deck, to: cubeDeck}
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
      flagship: {min: 1, max: 1, cards: t:flagship -t:awakened, from: main}
      # Whole words, since `t:ship` is also found in "flagship".
      main: {min: 50, max: 50, cards: 't:/\b(ship|event)\b/ -t:flagship'}
      cubes: {min: 10, max: 10, cards: t:cube, from: main, ignore_copies: true}
    copies: 4
    leader: {section: flagship, shares: color, except: t:cube}

terms:
  unit: {description: A ship or flagship., is: ship or flagship}
  event_card: {description: A card of type event., text: event, is: it.types has 'event'}
  resting: {description: "Turned sideways, having been used.", is: tapped}
  ship_slot: {description: Any space but the flagship's., text: a ship slot, value: "space where it is not space(1, 1)"}
  slots_for:
    description: Where a card can be played. An event takes no position.
    text: a slot for {card}
    params: {card: objects}
    value: if($card is ship, ship_slot, nothing)

# The steps of the rules themselves. What cards use is in vocabulary.yaml.
effects:
  require_cubes:
    description: Rejects the action unless there are enough active cubes for a card's cost. Gives the active cubes.
    params: {card: objects}
    do:
      - let: {cubes: untapped card in cost of $card.controller}
      - require:
          that: count($cubes) >= $card.cost
          rule: cost
          message: "{$card} costs {$card.cost}, but only {count($cubes)} cubes are active"
      - give: $cubes

  pay_cubes:
    description: Rests active cubes for a card's cost, newest first.
    params: {card: objects}
    do:
      - require_cubes: {card: $card, as: cubes}
      - raise: {event: pay, target: $card, player: $card.controller, amount: $card.cost}
      - set: {on: "last($cubes, $card.cost)", tapped: true}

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
      - pay_cubes: $ship
      - raise: {event: play, source: $ship, target: $ship, player: $player}
      - move: {what: $slot.occupants of $player, to: retreat}
      - move: {what: $ship, to: board, at: $slot, as: arrived}
      - modify: {what: $arrived, keywords: BattlefieldDelay, until: UntilEndOfTurn}
      - raise: {event: appear, source: it, target: $arrived, player: $player}
      - raise: {event: played, source: it, target: $arrived, player: $player}
      - raise: {event: deployed, source: it, target: $arrived, player: $player}
      - raise: {event: ship_played, source: it, target: $arrived, player: $player}

  spend_event:
    description: Pays for an event and discards it, provided that one of its entries would then run.
    params: {card: objects, in_guard_step: condition}
    do:
      - pay_cubes: $card
      - raise: {event: play, source: $card, target: $card, player: $card.controller}
      - move: {what: $card, to: retreat, as: spent}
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
      - set: {tapped: true}
      - raise: {event: attack, target: $target}
      - guard_step: $target
      - raise: {event: attacked, target: $target}
      - if: self is present and $target is present
        then:
          - if: self.power < $target.power
            then: [raise: {event: miss, target: $target}]
            else:
              - if: $target is flagship
                then: [raise: {event: damage, target: $target, amount: 1}]
                else: [raise: {event: destroy, target: $target}]
      - raise: battle_end

  guard_step:
    description: The defender uses guards and counter events, one at a time, until they stop.
    params: {target: objects}
    do:
      - let: {defender: $target.controller, guarding: true}
      - repeat:
          while: $guarding
          do:
            - choose:
                by: $defender
                from:
                  - ship in hand of $defender where support_from has 'Hand'
                  - >-
                    untapped ship of $defender
                    where it is not $target and support_from has 'Battlefield' and allowed(support, it, $target)
                  - event_card in hand of $defender does Counter where can(spend_event(it, true))
                max: 1
                prompt: "Guard {$target} with a ship or a counter event, or stop"
                as: guard
            - update: {guarding: any($guard)}
            - if: $guard is event_card
              then:
                - spend_event: {card: $guard, in_guard_step: true, as: spent}
                - raise: {event: counter, source: it, target: $spent, player: $defender}
            - if: $guard is ship
              raise: {event: support, source: $guard, target: $target, player: $defender, amount: $guard.support}

  offer_retaliation:
    description: Its owner may play a durability card at once.
    params: {card: objects}
    do:
      - set: {on: $card, retaliates: false}
      - if: $card is ship or ($card is event_card and can(spend_event($card, false)))
        may:
          by: $card.controller
          prompt: "Play {$card} now, for nothing?"
          do:
            - if: $card is ship
              then:
                - choose: {by: $card.controller, from: ship_slot, prompt: "Choose a slot for {$card}", as: slot}
                - play_ship: {ship: $card, slot: $slot}
              else: [play_event: $card]
