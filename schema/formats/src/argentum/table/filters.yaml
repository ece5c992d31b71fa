Filter:
  _:
    - when: {cardPredicates: "*"}
      out: <statePredicates:State?> <cardPredicates:Predicate> <controllerPredicate:Controller?>
    - {when: {anyOf: "*"}, out: <statePredicates:State?> (<anyOf:Grouped|or>) <controllerPredicate:Controller?>}
    - out: <statePredicates:State?> card <controllerPredicate:Controller?>
Grouped: {_: (<.:Filter>)}
Other: {"true": other}

Group:
  self: self
  host: self.host
  _:
    - {when: {scope: Self, baseFilter: permanent}, out: self}
    - {when: {scope: AttachedTo, baseFilter: permanent}, out: self.host}
    - {when: {scope: Self}, out: self <baseFilter:Filter>}
    - {when: {scope: AttachedTo}, out: self.host <baseFilter:Filter>}
    - out: <excludeSelf:Other?> <baseFilter:Filter> <chosenSubtypeKey:OfChosenType?> <excludeTarget:NotTarget?>
OfChosenType:
  chosenCreatureType:
    - {when: {"@type": "*"}, out: of_type(<@type>)}
    - out: of_type(self.chosen_type)
  _: of_type($<.:Name>)
NotTarget: {"true": other_than <@all_targets>}

TargetFilter:
  _:
    - {when: {zone: Stack}, reads: [excludeSelf], out: besides_itself <baseFilter:Filter> spell <@apart?>}
    - out: <excludeSelf:Other?> <baseFilter:Filter> <zone:InZone?> <@apart?>

Predicate:
  IsCreature: creature
  IsLand: land
  IsArtifact: artifact
  IsEnchantment: enchantment
  IsInstant: instant
  IsSorcery: sorcery
  IsPlaneswalker: planeswalker
  IsPermanent: permanent
  IsLegendary: legendary
  IsToken: token
  IsBasicLand: basic land
  IsNonland: non land
  IsNoncreature: non creature
  IsNonartifact: non artifact
  IsNonenchantment: non enchantment
  IsNonlegendary: non legendary
  IsNontoken: non token
  IsColorless: colorless
  IsMulticolored: multicolored
  IsMonocolored: monocolored
  HasColor: <color:ColorWord>
  NotColor: non <color:ColorWord>
  HasSubtype: <subtype>
  NotSubtype: non <subtype>
  HasAnyOfSubtypes: (<subtypes|or>)
  HasKeyword: with <keyword:PlainKeyword>
  NotKeyword: without <keyword:PlainKeyword>
  NameEquals: named "<name>"
  Or: (<predicates:Predicate|or>)
  And: (<predicates:Predicate>)
  Not: non (<predicate:Predicate>)
  ManaValueAtLeast: mana_value_at_least(<min>)
  ManaValueAtMost: mana_value_at_most(<max>)
  ManaValueEquals: mana_value_exactly(<value>)
  ManaValueAtMostDynamic: mana_value_at_most(<amount:Amount>)
  ManaValueAtMostX: mana_value_at_most(<x:Amount=XValue>)
  ManaValueEqualsX: mana_value_exactly(<x:Amount=XValue>)
  PowerAtLeast: power_at_least(<min>)
  PowerAtMost: power_at_most(<max>)
  ToughnessAtLeast: toughness_at_least(<min>)
  ToughnessAtMost: toughness_at_most(<max>)
  TargetsMatching: targeting(<subfilter:Filter> in battlefield)
  HasChosenSubtype: of_type(self.chosen_type)
  HasChosenColor:
    - {when: {"@color": "*"}, out: of_color(<@color>)}
    - out: of_color(self.chosen_color)
  HasSubtypeFromVariable: of_type($<variableName:Name>)
  HasSubtypeInStoredList: of_type($<listName:Name>)
  HasSubtypeInEachStoredGroup: sharing_a_type_with_each($<groupName:Name>)
  SharesCreatureTypeWithSource: sharing_a_type_with(self)

State:
  IsTapped: tapped
  IsUntapped: untapped
  IsAttacking: attacking
  IsBlocking: blocking
  IsBlocked: blocked
  IsFaceDown: face_down
  IsFaceUp: non face_down
  IsSaddled: saddled
  IsEquipped: equipped
  IsEnchanted: enchanted
  IsModified: modified
  EnteredThisTurn: entered_this_turn
  WasDealtDamageThisTurn: dealt_damage_this_turn
  AttackedThisTurn: attacked_this_turn
  HasAnyCounter: with_counter
  HasCounter: (card where counters(it, '<counterType:Counter>') > 0)
  IsAttachedToBySource: (card where it is self.host)
  StateOr: (<predicates:State|or>)
  StateAnd: (<predicates:State>)
  StateNot: non (<predicate:State>)

Controller:
  ControlledByAny: ""
  ControlledByYou: controlled_by <@you>
  ControlledByOpponent: controlled_by <player:Player=EachOpponent>
  ControlledByTargetPlayer ControlledByTargetOpponent: controlled_by <@target_player>
  ControlledByTriggeringPlayer: controlled_by <@player>
  ControlledByActivePlayer: controlled_by active
  ControlledByReferencedPlayer: controlled_by <target:Target>.controller
  OwnedByYou: owned_by <@you>
  OwnedByOpponent: owned_by <player:Player=EachOpponent>
  OwnedByTargetPlayer: owned_by <@target_player>
  OwnedByTriggeringPlayer: owned_by <@player>
  ControllerAnd: <predicates:Controller>
  ControllerNot: non (<predicate:Controller>)
