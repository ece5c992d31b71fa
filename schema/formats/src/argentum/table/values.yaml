# An object or player as it was named, which for one that has left its zone is its last known information.
Target:
  first: <index:@target=0>
  targetPlayer: <@target_player>
  BoundVariable: <name:@bound>
  ContextTarget: <index:@target>
  Self: <@self>
  Controller: <@you>
  PlayerRef: <player:Player>
  TriggeringEntity: <@that>
  ControllerOfTriggeringEntity: <@that>.controller
  TargetController: <index:@target=0>.controller
  PipelineTarget: $<collectionName:Name>
  EnchantedCreature EquippedCreature EnchantedPermanent: self.host

# The same, to be acted on, so followed through this ability's own moves.
Acted:
  Self: <@self_acted>
  TriggeringEntity: <@acted>
  EnchantedCreature EquippedCreature EnchantedPermanent: <@host_acted>
  first BoundVariable ContextTarget PipelineTarget: now(<.:Target>)
  _: <.:Target>

# What deals damage, where that is stated.
Source:
  Self:
    - {when: {"@iterated": "*"}, out: <@iterated>}
    - out: self
  _: <.:Target>

Player:
  You: <@you>
  Each ActivePlayerFirst: players
  EachOpponent:
    - {when: {"@opponent": "*"}, out: <@opponent>}
    - {when: {"@you": you}, out: opponent}
  ContextPlayer: <index:@target>
  TargetOpponent TargetPlayer: <@target_player>
  TriggeringPlayer: <@player>
  DefendingPlayer:
    - {when: {"@defender": "*"}, out: <@defender>}
    - out: defending_player
  ControllerOf: {when: {"@declared": 1}, reads: [targetDescription], out: <index:@target=0>.controller}
  OwnerOf: {when: {"@declared": 1}, reads: [targetDescription], out: <index:@target=0>.owner}
Who:
  Each: player
  _: <.:Player>
Controlled:
  Each ActivePlayerFirst: ""
  _: controlled_by <.:Player>
Owning:
  Each ActivePlayerFirst: ""
  _: owned_by <.:Player>

Requirement:
  TargetObject:
    - out: <filter:TargetFilter>
    - out: {from: <filter:TargetFilter>, ...: <.:HowMany>}
  AnyTarget:
    - out: any_target
    - out: {from: any_target, ...: <.:HowMany>}
  TargetPlayer:
    - out: player
    - out: {from: player, ...: <.:HowMany>}
  TargetOpponent: opponent
  TargetCreatureOrPlaneswalker:
    - out: creature or planeswalker
    - out: {from: creature or planeswalker, ...: <.:HowMany>}
  TargetPlayerOrPlaneswalker: player or planeswalker
  TargetOpponentOrPlaneswalker: opponent or planeswalker
  TargetCreatureOrPlayer: creature or player
  TargetOther:
    - {when: {baseRequirement: AnyTarget, "@earlier": "*"}, out: any_target other_than <@earlier>}
    - {when: {"@earlier": "*"}, with: {apart: other_than <@earlier>}, out: <baseRequirement:ObjectRequirement>}
    - {with: {apart: other}, out: <baseRequirement:ObjectRequirement>}
ObjectRequirement:
  TargetObject: <.:Requirement>
HowMany:
  _:
    - {when: {unlimited: true}, reads: [filter, optional, count], out: {min: <minCount=0>}}
    - {when: {dynamicMaxCount: "*", optional: true}, reads: [filter, count], out: {max: <dynamicMaxCount:Amount>}}
    - {when: {optional: true}, reads: [filter, minCount], out: {max: <count=1>}}
    - {reads: [filter], out: {min: <minCount>, max: <count=1>}}
    - {reads: [filter], out: {count: <count>}}

Amount:
  Fixed: <amount>
  "1": 1
  XValue:
    - {when: {"@x": false}, then: gap, out: X in this trigger is not translated}
    - {when: {"@x": "*"}, out: <@x>}
    - out: X
  CastX: self.cast_x
  Add: (<left:Amount> + <right:Amount>)
  Subtract: (<left:Amount> - <right:Amount>)
  Multiply: (<amount:Amount> * <multiplier>)
  Divide:
    - {when: {roundUp: false}, out: (<numerator:Amount> / <denominator:Amount>)}
    - out: ((<numerator:Amount> + <denominator:Amount> - 1) / <denominator:Amount>)
  IfPositive: max(<amount:Amount>, 0)
  YourLifeTotal: <@you>.life
  Min: min(<left:Amount>, <right:Amount>)
  Max: max(<left:Amount>, <right:Amount>)
  Conditional: if(<condition:Condition>, <ifTrue:Amount>, <ifFalse:Amount>)
  AggregateBattlefield:
    with: {set: <@not_self?> <excludeSelf:Other?> <filter:Filter=permanent> <player:Controlled>, of: <property:Property?>}
    out: <aggregation:Aggregation=COUNT>
  AggregateZone:
    with: {set: <filter:Filter=> in <zone:Zone> <player:Owning>, of: <property:Property?>}
    out: <aggregation:Aggregation=COUNT>
  Count:
    - {when: {zone: Battlefield}, out: count(<@not_self?> <filter:Filter=permanent> <player:Controlled>)}
    - out: count(<filter:Filter=> in <zone:Zone> <player:Owning>)
  EntityProperty: {with: {entity: <entity:Entity>}, out: <numericProperty:EntityProperty>}
  LifeTotal: {when: {player: "!Each"}, out: <player:Player>.life}
  StartingLifeTotal: {reads: [player], out: 20}
  Speed: <player:Player=You>.speed
  StationCharge: max($tapped.power, 0)
  VariableReference:
    - {when: {variableName: ~_count"}, out: count($<variableName:Counted>)}
    - out: $<variableName:Name>
  StoredCardManaValue: mana_value(first($<collectionName:Name>))
  DistinctEntitiesInCollections: count(<collections:Variable|or>)
  SpellsCastLastTurn: spells_cast_last_turn
  SpellsCastThisTurn: spells_cast(<player:Player=You>)
  ContextProperty: <key:ContextKey>
  TurnTracking: {with: {who: <player:Player>}, out: <tracker:Tracker>}
Variable: {_: $<.:Name>}

Aggregation:
  COUNT: count(<@set>)
  MAX: highest(<@set>, <@of>)
  MIN: lowest(<@set>, <@of>)
  SUM: sum(<@set>, <@of>)
  DISTINCT_TYPES: card_types_among(<@set>)
  DISTINCT_COLORS: count((<@set>).colors)
  DISTINCT_NAMES: count((<@set>).name)
  DISTINCT_BASIC_LAND_SUBTYPES: count((<@set>).subtypes where it is basic_land_type)
Property: {POWER: power, TOUGHNESS: toughness, MANA_VALUE: cost}

Entity:
  Source: self
  Target: <index:@target=0>
  Triggering: <@that>
  Sacrificed: $sacrificed
  TappedAsCost: $tapped
  IterationEntity: <@iterated>
  AffectedEntity: <@affected>
  EnchantedCreature: self.host
EntityProperty:
  Power: <@entity>.power
  Toughness: <@entity>.toughness
  ManaValue: mana_value(<@entity>)
  ManaSpent: <@entity>.mana_spent
  BlockerCount: count(blockers_of(<@entity>))
  CounterCount:
    - {when: {counterType: CounterAny}, out: counters(<@entity>)}
    - out: counters(<@entity>, '<counterType:Counter>')
  AttachmentCount:
    - {when: {kind: EQUIPMENT}, out: count(attachments(<@entity>) Equipment)}
    - out: count(attachments(<@entity>))

ContextKey:
  TRIGGER_DAMAGE_AMOUNT TRIGGER_LIFE_GAINED TRIGGER_LIFE_LOST TRIGGER_COUNTERS_PLACED_AMOUNT: <@amount>
  MANA_SPENT_ON_TRIGGERING_SPELL: <@that>.mana_spent
  TRIGGERING_SPELL_MANA_VALUE: mana_value(<@that>)
  LAST_KNOWN_PLUS_ONE_COUNTER_COUNT: counters(<@that>, '+1/+1')
  LAST_KNOWN_TOTAL_COUNTER_COUNT: counters(<@that>)

Tracker:
  LIFE_GAINED: life_gained(<@who>)
  LIFE_LOST: min(1, life_lost(<@who>))
  LIFE_LOST_AMOUNT: life_lost(<@who>)
  OPPONENTS_WHO_LOST_LIFE: count(opponent where life_lost(it) > 0)
  CARDS_DRAWN: cards_drawn(<@who>)
  PLAYER_ATTACKED: min(1, number_attacked(creature controlled_by <@who>))
  CREATURES_DIED: number_died(creature controlled_by <@who>)
  NONTOKEN_CREATURES_DIED: number_died(non token creature controlled_by <@who>)
  DESCENDED: number_buried(non token permanent owned_by <@who>)
  NONLAND_PERMANENTS_ENTERED: number_entered(non land permanent controlled_by <@who>)
  LANDS_ENTERED_UNDER_CONTROL: number_entered(land controlled_by <@who>)
  CREATURES_ENTERED_UNDER_CONTROL: number_entered(creature controlled_by <@who>)
  CARDS_LEFT_GRAVEYARD: number_left(card in graveyard owned_by <@who>)
  PERMANENTS_SACRIFICED: number_sacrificed(permanent controlled_by <@who>)
  ARTIFACT_SACRIFICED: number_sacrificed(artifact controlled_by <@who>)
  FOOD_SACRIFICED: number_sacrificed(Food controlled_by <@who>)
  CARDS_DISCARDED: number_discarded(card owned_by <@who>)

Condition:
  Compare:
    # The comparison is about some one opponent, which a total over them all would get wrong.
    - when: {left.player: EachOpponent, "@opponent": null, left: "!~TurnTracking"}
      then: gap
      reads: [""]
      out: a comparison with each opponent is not translated
    - out: <left:Amount> <operator:Operator> <right:Amount>
  Exists:
    - when: {zone: Battlefield}
      out: <negate:Quantifier=false>(<@not_self?> <excludeSelf:Other?> <filter:Filter=permanent> <player:Controlled>)
    - out: <negate:Quantifier=false>(<excludeSelf:Other?> <filter:Filter=> in <zone:Zone> <player:Owning>)
  EntityMatches:
    - {when: {entity: Self}, out: <@self> is <filter:Filter>}
    - out: <entity:Target> is <filter:Filter>
  Not: not (<condition:Condition>)
  All: (<conditions:Condition|and>)
  Any: (<conditions:Condition|or>)
  IsYourTurn: <@you> is active
  IsNotYourTurn: <@you> is not active
  WasKicked: self is kicked
  CastChoiceMade: {when: {slot: [BARGAINED, TEAMWORK]}, out: self is kicked}
  WasCast: self is was_cast
  WasCastFromZone: self is cast_from_zone('<zone:Zone>')
  CollectionContainsMatch: any($<collection:Name> <filter:Filter?>)
  PlayerCastSpellsThisTurn: spells_cast(<@you>, <filter:Filter=>) >= <atLeast>
  PlayerAttackedWithCreaturesThisTurn: number_attacked(<filter:Filter> controlled_by <player:Player=You>) >= <atLeast>
  PlayerDrewCardsThisTurn: cards_drawn(<@you>) >= <atLeast=1>
  PlayerCommittedCrimeThisTurn: committed_crime
  CreatureDiedThisTurn: number_died(creature) > 0
  PermanentLeftBattlefieldThisTurn: number_left(your card in battlefield) > 0
  Void: (number_left(non land in battlefield) > 0 or spells_cast(players, Warp alternative) > 0)
  APlayerLifeAtMost: any(player where life <= <threshold>)
  TriggeringEntityHadCounters: counters(<@that>) > 0
  YouWereAttackedThisStep: (attacking creature).attacked is you
Quantifier: {"true": none, "false": any}
Operator: {GTE: ">=", LTE: "<=", GT: ">", LT: "<", EQ: "==", NEQ: "!="}

# `null` lasts as long as the object does.
Duration:
  Permanent: null
  EndOfTurn: end_of_turn
  EndOfCombat: end_of_combat
  UntilYourNextTurn: your_next_turn
  UntilAfterAffectedControllersNextUntap: next_untap
  WhileSourceTapped: {while: self is present tapped}
  WhileSourceOnBattlefield: {while: self is present}
  WhileYouControlSource: {while: self is your present card}
Until:
  Permanent: game
  _: <.:Duration>

Zone:
  Battlefield Graveyard Hand Library Exile Stack: <.:Lower>
Color: {WHITE: W, BLUE: U, BLACK: B, RED: R, GREEN: G}
ColorWord:
  WHITE BLUE BLACK RED GREEN: <.:Lower>

Counter:
  Named: <name:Counter>
  +1/+1 +1+1 PlusOnePlusOne PLUS_ONE_PLUS_ONE: +1/+1
  -1/-1 -1-1 MinusOneMinusOne MINUS_ONE_MINUS_ONE: -1/-1
  ? CounterAny any shield SHIELD finality FINALITY decayed flying FLYING indestructible lifelink deathtouch trample
    vigilance reach haste menace hexproof hone
  : {then: gap, out: <.:Lower> counters are not run}
  _:
    - {when: {"": "~ "}, then: gap, out: <.:Lower> counters are not run}
    - out: <.:Lower>
