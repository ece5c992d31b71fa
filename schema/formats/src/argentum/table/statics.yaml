Static:
  CompositeStaticAbility: <abilities:Static>
  ConditionalStaticAbility: {...: <ability:Static>, if: <condition:Condition>}
  ModifyStats: {static: {to: <filter:Group=host>, add: {power: <powerBonus>, toughness: <toughnessBonus>}}}
  GrantDynamicStats:
    with: {affected: it}
    out: {static: {to: <filter:Group>, add: {power: <powerBonus:Amount>, toughness: <toughnessBonus:Amount>}}}
  SetBasePowerToughnessStatic: {static: {to: <filter:Group=host>, set: {power: <power>, toughness: <toughness>}}}
  SetBasePowerToughnessDynamicStatic:
    with: {affected: it}
    out: {static: {to: <filter:Group=self>, set: {power: <power:Amount>, toughness: <toughness:Amount>}}}
  GrantKeyword: {static: {to: <filter:Group=host>, keywords: [<keyword:Keyword>]}}
  RemoveKeywordStatic: {static: {to: <filter:Group=host>, lose: <keyword:PlainKeyword>}}
  GrantWard: {static: {to: <filter:Group=host>, keywords: [<cost:Ward>]}}
  GrantProtection: {static: {to: <filter:Group=host>, keywords: [Protection: <color:ColorWord>]}}
  GrantActivatedAbility: {static: {to: <filter:Group=host>, abilities: [<ability:ActivatedAbility>]}}
  GrantTriggeredAbility: {static: {to: <filter:Group=host>, abilities: [<ability:TriggeredAbility>]}}
  GrantSubtype: {static: {to: <filter:Group=self>, words: {subtypes: <subtype:GainedSubtype>}}}
  GrantCardType: {static: {to: <filter:Group=self>, types: <cardType:Lower>}}
  LoseAllAbilities: {static: {to: <filter:Group=host>, lose: all}}
  ControlEnchantedPermanent: {static: {to: self.host, controller: you}}
  MustAttack: {static: {to: <filter:Group=self>, keywords: MustAttack}}
  NoMaximumHandSize: {static: {to: you, set: {extra_hand_size: 1000000}}, text: You have no maximum hand size.}
  GrantAdditionalLandDrop: {static: {to: you, add: {extra_lands: <count=1>}}}
  GrantFlashToSpellType:
    - {when: {controllerOnly: true}, out: {static: {to: your <filter:Filter> in (hand or exile or graveyard), keywords: Flash}}}
    - out: {static: {to: <filter:Filter> in (hand or exile or graveyard), keywords: Flash}}
  GrantHexproofToController: {static: {to: you, keywords: Hexproof}}
  GrantShroudToController: {static: {to: you, keywords: Shroud}}

  CantAttack: {forbid: {attacks: <filter:Group=self>}}
  CantBlock: {forbid: {blocks: <filter:Group=self>}}
  CantBeBlocked: {forbid: {blocks: {who: creature, what: <filter:Group=self>}}}
  CantBeBlockedBy: {forbid: {blocks: {who: <blockerFilter:Filter>, what: <filter:Group=self>}}}
  CantBeBlockedExceptBy: {forbid: {blocks: {who: creature lacking(<blockerFilter:Filter>), what: <filter:Group=self>}}}
  CanOnlyBlockCreaturesWith: {forbid: {blocks: {who: <filter:Group=self>, what: creature lacking(<blockerFilter:Filter>)}}}
  CantBeBlockedByMoreThan: {forbid: {is_blocked_by_more_than: {who: <filter:Group=self>, count: <maxBlockers>}}}
  CantAttackUnless:
    with: {defender: event.target.controller, opponent: event.target.controller}
    out: {forbid: {attacks: <filter:Group=self>}, if: {not: <condition:Condition>}}
  CantBlockUnless:
    with: {opponent: event.target.controller}
    out: {forbid: {blocks: <filter:Group=self>}, if: {not: <condition:Condition>}}

  ModifySpellCost:
    - when: {target: SelfCast}
      out: {replace: is_priced, zones: stack, if: <gating:CostGate?>, do: [<modification:CostChange>]}
    - out: {replace: {is_priced: <target:Priced>}, if: <gating:CostGate?>, do: [<modification:CostChange>]}

# Changing a land's basic type changes its mana abilities, which the rules here do not follow.
GainedSubtype:
  Plains Island Swamp Mountain Forest: {then: gap, out: gaining a basic land type is not translated}
  _: <.:Capitalised>

Priced:
  YouCast: your <filter:Filter> spell
  AnyCaster: <filter:Filter> spell
CostGate:
  OnlyIf: <condition:Condition>
CostChange:
  ReduceGeneric: {cost_less: <amount>}
  IncreaseGeneric: {cost_more: <amount>}
  IncreaseColored: <symbols:Owed>
  ReduceGenericBy: <source:Reduction>
Reduction:
  FixedIfAnyTargetMatches: {if: event.target.targets is <filter:Filter>, cost_less: <amount>}
  FixedIfControlFilter: {if: any(your <filter:Filter>), cost_less: <amount>}
  PermanentsYouControlMatching: {cost_less: count(your <filter:Filter>)}
  PermanentsOnBattlefieldMatching: {cost_less: count(<filter:Filter>)}
  CardsInGraveyardMatchingFilter: {cost_less: count(your <filter:Filter> in graveyard)}

Replacement:
  EntersTapped:
    - out: {replace: enters, do: [enter_tapped]}
    - out: {replace: enters, if: {not: <unlessCondition:ArrivalCondition>}, do: [enter_tapped]}
    - out: {replace: enters, do: [may: {do: [pay_life: <payLifeCost>], else: [enter_tapped]}]}
  EntersWithCounters:
    when: {selfOnly: true}
    out:
      replace: enters
      if: <condition:ArrivalCondition?>
      do: [counters: {name: <counterType:Counter=PlusOnePlusOne>, amount: <count>}]
  EntersWithDynamicCounters:
    with: {x: self.cast_x, not_self: other}
    out: {replace: enters, do: [counters: {name: <counterType:Counter=PlusOnePlusOne>, amount: <count:Amount>}]}
  EntersWithChoice:
    - when: {choiceType: CREATURE_TYPE}
      out: {replace: enters, do: [choose: {word: creature_type, as: type}, set: {chosen_type: $type}]}
    - when: {choiceType: COLOR}
      out: {replace: enters, do: [choose: {word: [W, U, B, R, G], as: color}, set: {chosen_color: $color}]}
  PreventDamage: {replace: <appliesTo:DamageEvent>, do: [prevent: {amount: <amount?>}]}
  DoubleDamage: {replace: <appliesTo:DamageEvent>, do: [amend: {amount: event.amount * 2}]}
  RedirectZoneChange:
    - when: {appliesTo: ZoneChangeEvent, appliesTo.from: Battlefield, appliesTo.to: Graveyard, newDestination: Exile}
      out: {replace: {dies: <appliesTo.filter:Filter>}, do: [amend: {to: exile}]}
    - when: {appliesTo: ZoneChangeEvent, appliesTo.to: Graveyard, newDestination: Exile}
      out: {replace: {is_put_into: {who: <appliesTo.filter:Filter=>, zone: graveyard}}, do: [amend: {to: exile}]}

# A permanent that is entering is not yet among those that its controller has.
ArrivalCondition:
  _: {with: {not_self: other}, out: <.:Condition>}

DamageEvent:
  DamageEvent:
    deals_damage: {who: <source:DamageSource=SourceAny>, to: <recipient:Recipient?>, ...: <damageType:DamageType?>}
DamageSource:
  SourceAny: card
  SourceMatching: <filter:Filter>
