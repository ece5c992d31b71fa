# What the reading of a text is in a card file's own entries. A part that no row fits is something that their engine lacks.
#
# In `ours`, `<name>` stands for any one word or number, the same each time, and `theirs` repeats it. `on` limits a row to one
# type of card. A written entry still agrees with a row if it has a trigger from `or_when`, or extra conditions from `or_if`.

keywords:
  - {ours: {strike: <n>}, theirs: {triggerEvent: [StartsAttack], effectId: GetPower, effectValue: [<n>], duration: CurrentBattle}}
  - {ours: {defend: <n>}, theirs: {triggerEvent: [IsAttacked], effectId: GetPower, effectValue: [<n>], duration: CurrentBattle}}
  - {ours: rush, theirs: {triggerEvent: [WhenPlayedIntoBoard], effectId: Rush}}
  - {ours: retaliation, theirs: {triggerEvent: [Retaliation], effectId: Retaliation}}
  - ours: RangedAttack
    on: ship
    theirs: {triggerEvent: [WhenPlayedIntoBoard], effectId: AddStatusEffect, effectValue: [RangedAttack]}
    or_when: [OnVisible]
    or_if: [conditionId: IsPlacedOnBackRow]
  - ours: {LimitBattleSupport: <row>}
    theirs: {triggerEvent: [OnVisible], effectId: AddStatusEffect, effectValue: [LimitBattleSupport, <row>]}
    or_when: [WhenPlayedIntoBoard]

triggers:
  - {ours: WhenPlayedFromHand, theirs: WhenPlayedFromHand}
  - {ours: Counter, theirs: Counter, on: event}
  - {ours: OnCardDestroyed, theirs: OnCardDestroyed}
  - {ours: {arrives: self}, theirs: WhenPlayedIntoBoard}
  - {ours: {attacks: self}, theirs: StartsAttack}
  - {ours: {attacked: self}, theirs: IsAttacked}
  # These two also fire in hand, where only a flagship never is.
  - {ours: {turn_ends: you}, theirs: EndOfTurn, on: flagship}
  - {ours: {durability_falls: you}, theirs: OnDamageReceived, on: flagship}

conditions:
  - {ours: active is you, theirs: {conditionId: CurrentPlayerPlayingTurn, conditionArgs: [Self]}}
  - {ours: active is opponent, theirs: {conditionId: CurrentPlayerPlayingTurn, conditionArgs: [Enemy]}}
  - ours: {durability_is: {whose: you, comparator: <comparator>, number: <n>}}
    theirs: {conditionId: CheckFlagshipDurability, conditionArgs: [<comparator>, <n>]}
  - {ours: count(your card in durability) <sign> <n>, theirs: {conditionId: CheckFlagshipDurability, conditionArgs: [<sign>, <n>]}}
  - {ours: count(your untapped cube in cost) <sign> <n>, theirs: {conditionId: HasCubes, conditionArgs: [<sign>, <n>]}}
  - {ours: count(<side> card in hand) <sign> <n>, theirs: {conditionId: CheckCardCount, conditionArgs: [<side>, Hand, <sign>, <n>]}}
  - {ours: count(<side> card) <sign> <n>, theirs: {conditionId: CheckCardCount, conditionArgs: [<side>, Board, <sign>, <n>]}}
  - ours: any(<side> ship costing(<comparator>, <n>))
    theirs: {conditionId: CheckShipsInBoard, conditionArgs: [<side>, Cost, <comparator>, <n>]}
  - ours: any(<side> ship powered(<comparator>, <n>))
    theirs: {conditionId: CheckShipsInBoard, conditionArgs: [<side>, Power, <comparator>, <n>]}

# Each is a run of steps.
effects:
  - ours: [modify: {what: self, add: {power: <n>}, until: CurrentBattle}]
    theirs: {effectId: GetPower, effectValue: [<n>], duration: CurrentBattle}
  - ours: [{choose: {from: <side> card, count: 1}, as: <it>}, modify: {what: $<it>, add: {power: <n>}, until: <until>}]
    theirs: {effectId: SelectAndGivePower, effectValue: [<n>, <side>], duration: <until>, stackableEffect: true}
  - ours: [modify: {what: self, keywords: [RangedAttack], until: <until>}]
    theirs: {effectId: AddStatusEffect, effectValue: [RangedAttack], duration: <until>}
  - {ours: [modify: {what: self, keywords: [rush], until: UntilEndOfTurn}], theirs: {effectId: Rush}}
  - ours: [{choose: {from: "enemy ship <stat>(<comparator>, <n>)", count: 1}, as: <it>}, to_hand: $<it>]
    theirs: {effectId: ReturnEnemyToHand, effectValue: [<stat>, <comparator>, <n>]}
    or_if: [{conditionId: CheckShipsInBoard, conditionArgs: [Enemy, <stat>, <comparator>, <n>]}]
  - ours: [{choose: {from: "enemy untapped ship <stat>(<comparator>, <n>)", count: 1}, as: <it>}, rest: $<it>]
    theirs: {effectId: RestEnemy, effectValue: [<stat>, <comparator>, <n>]}
    or_if: [{conditionId: CheckShipsInBoard, conditionArgs: [Enemy, <stat>, <comparator>, <n>]}]
  - ours:
      - {choose: {from: "enemy ship <stat>(<comparator>, <n>)", count: 1}, as: <it>}
      - {if: $<it> is untapped, then: [rest: $<it>], else: [{if: $<it> is resting, then: [destroy: $<it>]}]}
    theirs: {effectId: RestOrDestroyEnemy, effectValue: [<stat>, <comparator>, <n>]}
    or_if: [{conditionId: CheckShipsInBoard, conditionArgs: [Enemy, <stat>, <comparator>, <n>]}]
  - ours:
      - may: {do: [{choose: {from: your card in hand, count: <n>}, as: <it>}, discard: $<it>, gain_cubes: {count: <cubes>, face_down: true}]}
    theirs: {effectId: DiscardAndDrawCubeDown, effectValue: [<n>, <cubes>]}
    or_if:
      - {conditionId: CheckCardCount, conditionArgs: [Self, Hand, EqualOrMore, <n>]}
      - {conditionId: CheckCardCount, conditionArgs: [Self, CubeDeckArea, EqualOrMore, "1"]}
  - {ours: [ready: self], theirs: {effectId: Reactivate}}
  - {ours: [{pick_alike: {from: your resting cube in cost, count: 1}, as: <it>}, ready: $<it>], theirs: {effectId: ReactivateCube}}
  - {ours: [awaken], theirs: {effectId: Awakening}}

# What each of these holes may be, and their word for it.
words:
  side: {your: Self, enemy: Enemy}
  sign: {"<=": EqualOrLess, ">=": EqualOrMore, "==": Equals, "<": LessThan, ">": MoreThan}
  stat: {costing: Cost, powered: Power}

# What to call the parts that fit no row: the first whose regular expression is found in the part's JSON. One with no name only
# serves another step.
lacks:
  abilities:
    '"activate"': abilities that a player activates
    '"replace":.*"paying"': changes to what a card costs
    '"replace"': replacing one event with another
    '"forbid"': bans on attacking or supporting
    '"static"': lasting bonuses that follow the board
    '"gap"': exceptions to the deck rules
  keywords:
    retrofit: Retrofit
    pursuit: Pursuit
    dive: Dive
    vanguard: flagships in the front row
    RangedAttack: Ranged on a flagship
  triggers:
    pursuing: Pursuit
    Counter: Counter on a ship
    battle_ends: a trigger for the end of a battle
    support: a trigger for supporting
    rest: a trigger for becoming resting
    turn_: turn triggers that work only on the board
    durability_falls: a trigger for either flagship's durability
    "": triggers that watch other cards or zones
  conditions:
    unused: once a turn
    flagship is: a condition on what the flagship is
    fight|attacker|defender|support: a condition on the battle under way
    retreat: a condition on the retreat area
    \$: a condition on a card that was revealed, discarded or chosen
    retrofitted: Retrofit
    retaliating: a condition on how an event was used
    in hand: a condition on the kinds of card in hand
    "": a condition on the kinds of card in play
  steps:
    ^."(let|update|choose|pick_\w+|choose_end|arrange|use_up)": ""
    ^."may": effects that a player may decline, or pay for
    ^."one_of": a choice of effects
    ^."if": a choice between effects by a condition
    ^."(look_at|reveal)": looking at or revealing cards
    ^."draw": drawing cards
    ^."discard": discarding as a cost or an effect
    ^."(deploy|deploy_onto|pay_cubes)": putting a ship on the board by an effect
    ^."run_event": using an event by an effect
    ^."destroy": destroying a ship
    ^."gain_cubes": gaining a cube without a discard
    ^."to_hand": taking cards to hand, other than one enemy ship by its cost or power
    ^."to_deck: putting cards into the deck
    ^."to_(retreat|durability)": putting cards into the retreat area or the durability pile
    ^."stow": cards beneath cards
    ^."rest": resting, other than one enemy ship by its cost or power
    ^."ready": making another card, or several cubes, active
    ^."(delay|modify".*pinned): bans on attacking, supporting or becoming active
    ^."modify".*keywords: granting keywords
    ^."modify".*"what":"self": a bonus to this card that outlasts the battle, or varies
    ^."modify": changing the power of a chosen ship but not a flagship, or of some kinds of card
    "": effects that only a few cards have
