# An invented starter set that shows every trigger, condition, effect, status and duration.
game: azurlane

cards:
  - {key: CW01-000, name: Harbour Cube, types: cube, printings: &starter [{set: CW01, set_name: Cardwright starter}]}

  - key: CW01-001
    name: Northlight
    types: flagship
    subtypes: Battleship
    stats: {power: 400}
    tags: &blue {color: Blue}
    printings: *starter
    abilities:
      - {when: EndOfTurn, do: Reactivate}
      - {when: OnDamageReceived, if: {CheckFlagshipDurability: [EqualOrLess, 1]}, do: Awakening}

  - key: CW01-001覺醒
    name: Northlight, Awakened
    types: [awakened, flagship]
    subtypes: Battleship
    stats: {power: 500}
    tags: *blue
    printings: *starter
    abilities:
      - {when: EndOfTurn, do: Reactivate}
      - {when: StartOfTurn, if: {CurrentPlayerPlayingTurn: Enemy}, do: ReactivateCube}

  - key: CW01-002
    name: Sandpiper
    cost: 1
    types: ship
    subtypes: Destroyer
    stats: {power: 300, support: 100}
    tags: &guard {color: Blue, support_from: [Hand, Battlefield]}
    printings: *starter

  - key: CW01-003
    name: Petrel
    cost: 2
    types: ship
    subtypes: Destroyer
    stats: {power: 300, support: 100}
    tags: *guard
    printings: *starter
    abilities:
      - {when: WhenPlayedIntoBoard, do: Rush}
      - {when: StartsAttack, if: {CheckCardsInHand: [Self, Cost, EqualOrMore, 4]}, do: {GetPower: 200}}

  - key: CW01-004
    name: Breakwater
    cost: 2
    types: ship
    subtypes: HeavyCruiser
    stats: {power: 400, support: 200}
    tags: {color: Blue, support_from: Battlefield}
    printings: *starter
    abilities:
      - {when: OnVisible, do: {AddStatusEffect: [LimitBattleSupport: BackRow]}}
      - {when: IsBattleSupported, do: {GetPower: 100}}

  - key: CW01-005
    name: Long Horizon
    cost: 4
    types: ship
    subtypes: AircraftCarrier
    stats: {power: 500, support: 0}
    tags: *blue
    printings: *starter
    abilities:
      - {when: WhenPlayedIntoBoard, if: IsPlacedOnBackRow, do: {AddStatusEffect: {status: RangedAttack, until: WhileVisible}}}
      - {when: IsAttacked, if: {IsSpecificCardOnField: CW01-004}, do: {GetPower: 100}}

  - key: CW01-006
    name: Tide Turner
    cost: 3
    types: ship
    subtypes: LightCruiser
    stats: {power: 400, support: 100}
    tags: *guard
    printings: *starter
    abilities:
      - {when: Retaliation, if: {HasCubes: [EqualOrMore, 1]}, do: Retaliation}
      - when: WhenPlayedIntoBoard
        if: {CheckShipsInBoard: [Enemy, Cost, EqualOrLess, 2]}
        do: {ReturnEnemyToHand: [Cost, EqualOrLess, 2]}

  - key: CW01-007
    name: Coal Tender
    cost: 2
    types: ship
    subtypes: RepairShip
    stats: {power: 200, support: 100}
    tags: *guard
    printings: *starter
    abilities:
      - when: WhenPlayedFromHand
        if: {CheckCardCount: [Self, CubeDeckArea, EqualOrMore, 1]}
        do: {DiscardAndDrawCubeDown: [1, 1]}
      - {when: OnCardDestroyed, do: ReactivateCube}

  - key: CW01-008
    name: Pennant Bearer
    cost: 3
    types: ship
    subtypes: LightCruiser
    stats: {power: 300, support: 100}
    tags: *guard
    printings: *starter
    abilities:
      - {when: AnyCardPlayed, do: {GetPower: {amount: 100, stackable: true}}}
      - {when: OnMaxCubeCountChanged, do: {AddStatusEffect: {status: RangedAttack, until: UntilEndOfTurn}}}

  - key: CW01-009
    name: Smoke Curtain
    cost: 1
    types: event
    tags: *blue
    printings: *starter
    abilities:
      - {when: Counter, do: {SelectAndGivePower: [300, Self, CurrentBattle]}}

  - key: CW01-010
    name: Fouled Screws
    cost: 2
    types: event
    tags: *blue
    printings: *starter
    abilities:
      - {when: Retaliation, do: Retaliation}
      - {when: WhenPlayedFromHand, do: {RestEnemy: [Cost, EqualOrLess, 4]}}

  - key: CW01-011
    name: Second Salvo
    cost: 3
    types: event
    tags: *blue
    printings: *starter
    abilities:
      - {when: WhenPlayedFromHand, do: {RestOrDestroyEnemy: [Power, LessThan, 500]}}

  - key: CW01-012
    name: Battle Stations
    cost: 1
    types: event
    tags: *blue
    printings: *starter
    abilities:
      - {when: WhenPlayedFromHand, do: {SelectAndGivePower: [200, Self, BattlePhase]}}
      - {when: WhenPlayedFromHand, do: {SelectAndGivePower: [-100, Enemy, MainPhase]}}

  - key: CW01-013
    name: Ranging Shot
    cost: 2
    types: event
    tags: *blue
    printings: *starter
    abilities:
      - {when: WhenPlayedFromHand, do: {SelectAndGivePower: [-200, Enemy, CurrentInteraction]}}
      - {when: WhenPlayedFromHand, do: {ReturnEnemyToHand: [Power, EqualOrLess, 200]}}

  - key: CW01-014
    name: Silent Running
    cost: 1
    types: event
    tags: *blue
    printings: *starter
    abilities:
      - {when: WhenPlayedFromHand, do: {SelectAndGivePower: [400, Self, WhileFaceDown]}}
