# What a card file's entries can say: `when` triggers, `if` conditions, `do` one effect. Only these names have a capital.
game: azurlane

triggers:
  WhenPlayedFromHand:
    description: This card is played, as a ship or as an event outside the guard step.
    text: when this card is played from hand
    means: cast
    event: played
    zones: anywhere
    if: event.target is self
  WhenPlayedIntoBoard:
    description: This ship is played. On loading a board, entries that add a status or give Rush run too.
    text: when this ship is played onto the board
    means: enters
    event: deployed
    if: event.target is self and (event is not tagged loading or this_does(AddStatusEffect, Rush))
  Counter:
    description: This event is used in the guard step.
    text: when this card is used as a counter
    event: counter
    zones: anywhere
    if: event.target is self
  OnVisible:
    description: This card enters a hand or the board. On loading a board, entries that give it power or a status run too.
    text: when this card enters a hand or the board
    event: appear
    zones: [board, hand]
    if: event.target is self and (event is not tagged loading or this_does(GetPower, AddStatusEffect))
  OnCardDestroyed:
    description: This ship is destroyed, by battle or by an effect.
    text: when this ship is destroyed
    means: dies
    event: destroy
    zones: retreat
    if: event.result is self
  StartsAttack:
    description: This unit has rested to attack.
    text: when this unit attacks
    means: attacks
    event: attack
    if: event.source is self
  IsBattleSupported:
    description: A ship guards this unit.
    text: when this unit is guarded
    event: support
    if: event.target is self
  IsAttacked:
    description: The guard step of an attack on this unit is over.
    text: when this unit is attacked
    event: attacked
    if: event.target is self
  Retaliation:
    description: This card goes from the durability pile to hand.
    text: when this card is taken as damage
    event: retaliation
    zones: hand
    if: event.target is self
  AnyCardPlayed:
    description: Either player plays a ship, this one included.
    text: when any ship is played
    means: cast
    event: ship_played
  StartOfTurn:
    description: Either player's turn starts, while this card is on the board or in hand.
    text: at the start of each turn
    means: turn_start
    event: turn_start
    zones: [board, hand]
  EndOfTurn:
    description: Your turn ends, while this card is on the board or in hand.
    text: at the end of your turn
    means: turn_end
    event: turn_end
    zones: [board, hand]
    if: you is active
  OnDamageReceived:
    description: Your flagship is hit, while this card is on the board or in hand.
    text: when your flagship is hit
    means: takes_damage
    event: damaged
    zones: [board, hand]
    if: event.player is you
  OnMaxCubeCountChanged:
    description: You gain a cube, while this card is on the board or in hand.
    text: when you gain a cube
    event: cube_gained
    zones: [board, hand]
    if: event.player is you

conditions:
  CheckShipsInBoard:
    description: Some ship of that side matches. The flagship is not a ship.
    text: some {side} ship has {attribute} {comparator} {number}
    params: {side: side, attribute: attribute, comparator: comparator, number: number}
    if: any(ship of $side where compare($attribute, $comparator, $number))
  CheckCardsInHand:
    description: Some card in that side's hand matches.
    text: some {side} card in hand has {attribute} {comparator} {number}
    params: {side: side, attribute: attribute, comparator: comparator, number: number}
    if: any(card in hand of $side where compare($attribute, $comparator, $number))
  CheckCardCount:
    description: The number of that side's cards in an area matches. The board count includes the flagship.
    text: the number of {side} cards in the {area} is {comparator} {number}
    params: {side: side, area: area, comparator: comparator, number: number}
    if: compare(count(card $area of $side), $comparator, $number)
  CheckFlagshipDurability:
    description: The number of your durability cards matches.
    text: your durability is {comparator} {number}
    params: {comparator: comparator, number: number}
    if: compare(count(your card in durability), $comparator, $number)
  HasCubes:
    description: The number of your active cubes matches.
    text: the number of your active cubes is {comparator} {number}
    params: {comparator: comparator, number: number}
    if: compare(count(your untapped card in cost), $comparator, $number)
  IsSpecificCardOnField:
    description: One of your units has exactly that id.
    text: you have {id} on the board
    params: {id: word}
    if: any(your unit where key is $id)
  IsPlacedOnBackRow:
    description: This card is on the board, in the back row.
    text: this card is in the back row
    if: self.y == 1
  CurrentPlayerPlayingTurn:
    description: It is that side's turn.
    text: the active player is {side}
    params: {side: side}
    if: active is $side

effects:
  GetPower:
    description: This card gets power until a battle next ends.
    text: this card gets {amount:+} power for this battle[, adding up each time{stackable:none}]
    params: {amount: number, stackable: {type: condition, default: false}}
    do: [modify: {add: {power: $amount}, until: CurrentBattle, stacks: $stackable}]
  SelectAndGivePower:
    description: A unit that you choose, of that side, gets power.
    text: a chosen {side} unit gets {amount:+} power[ {until}][, adding up each time{stackable:none}]
    params:
      amount: number
      side: side
      until: {type: duration, default: WhileVisible}
      stackable: {type: condition, default: false}
    do:
      - choose: {from: unit of $side, prompt: "Choose a unit whose power changes by {$amount}", as: chosen}
      - modify: {what: $chosen, add: {power: $amount}, until: $until, stacks: $stackable}
  AddStatusEffect:
    description: This card gets a status.
    text: this card gets {status}[ {until}][, adding up each time{stackable:none}]
    params:
      status: keywords
      until: {type: duration, default: WhileVisible}
      stackable: {type: condition, default: false}
    do: [modify: {keywords: $status, until: $until, stacks: $stackable}]
  ReturnEnemyToHand:
    description: A matching enemy ship that you choose goes to its owner's hand.
    text: return a chosen enemy ship with {attribute} {comparator} {number} to hand
    params: {attribute: attribute, comparator: comparator, number: number}
    do:
      - choose: {from: "enemy ship where compare($attribute, $comparator, $number)", prompt: Choose an enemy ship to return to hand, as: chosen}
      - move: {what: $chosen, to: hand}
  RestEnemy:
    description: A matching active enemy ship that you choose rests.
    text: rest a chosen enemy ship with {attribute} {comparator} {number}
    means: rest
    params: {attribute: attribute, comparator: comparator, number: number}
    do:
      - choose: {from: "untapped enemy ship where compare($attribute, $comparator, $number)", prompt: Choose an enemy ship to rest, as: chosen}
      - rest: $chosen
  RestOrDestroyEnemy:
    description: A matching enemy ship that you choose rests if it is active, and is destroyed if it is resting.
    text: rest a chosen enemy ship with {attribute} {comparator} {number}, or destroy it if it is already resting
    means: [rest, destroy]
    params: {attribute: attribute, comparator: comparator, number: number}
    do:
      - choose: {from: "enemy ship where compare($attribute, $comparator, $number)", prompt: Choose an enemy ship to rest or destroy, as: chosen}
      - if: $chosen is resting
        then: [destroy: $chosen]
        else: [rest: $chosen]
  DiscardAndDrawCubeDown:
    description: You may discard cards to gain cubes, face down and active.
    text: you may discard {cards} card{cards:s} to gain {cubes} face-down cube{cubes:s}
    means: discard
    params: {cards: number, cubes: number}
    do:
      - if: count(your card in hand) >= $cards
        then:
          - choose: {from: your card in hand, count: $cards, optional: true, prompt: "Discard {$cards} to gain {$cubes} in cubes, or decline", as: chosen}
          - if: count($chosen) == $cards
            then:
              - discard: $chosen
              - gain_cubes: {count: $cubes, face_down: true}
  Reactivate:
    description: This card becomes active.
    text: this card becomes active
    do: [set: {tapped: false}]
  ReactivateCube:
    description: Your oldest resting cube becomes active.
    text: one of your cubes becomes active
    do: [set: {on: first(your resting card in cost), tapped: false}]
  Awakening:
    description: This object becomes the card whose id is its own and then 覺醒, if there is one. It keeps its slot and modifiers.
    text: this card awakens
    do: [set: {card: {of: "variant(self, '覺醒')"}}]
  Retaliation:
    description: This card costs nothing until the action is over, and may be played at once if it was just taken as damage.
    text: you may play it at once for nothing
    do:
      - modify: {set: {cost: 0}, until: CurrentInteraction, stacks: false}
      - set: {retaliates: true}
  Rush:
    description: This card loses BattlefieldDelay.
    text: this card can attack at once
    do: [unmodify: {granting: BattlefieldDelay}]

keywords:
  BattlefieldDelay:
    description: Cannot attack, though it may guard. A new ship has it until the end of the turn.
    abilities: [forbid: StartsAttack]
  RangedAttack:
    description: Reaches the back row from the back row.
  LimitBattleSupport:
    description: From the board, cannot guard a unit in that row.
    text: Limit Battle Support ({row})
    params: {row: row}
    abilities:
      - forbid: {event: support, if: event.source is self and event.target.y == $row}

durations:
  CurrentBattle: {text: for this battle, description: Until a battle next ends., when: {event: battle_end}}
  MainPhase: {text: until the main phase ends, when: {event: main_end}}
  BattlePhase: {text: until the battle phase ends, when: {event: battle_phase_end}}
  UntilEndOfTurn: {text: until end of turn, when: {event: turn_cleanup}}
  CurrentInteraction: {text: until this action is over, when: {event: interaction_end}}
  WhileVisible: {text: while it stays in its zone}
  WhileFaceDown: {text: while it is face down, while: it is face_down}
