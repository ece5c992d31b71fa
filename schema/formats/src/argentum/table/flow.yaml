# Effects that arrange other effects.
Effect:
  Composite:
    - when: {effects.0: ChooseOption, effects.0.storeAs: chosenCreatureType}
      with: {type: $chosen_creature_type}
      out: <effects:Effect>
    - out: <effects:Effect>

  ForEach:
    # One simple step on each of a group is that step on the whole group.
    - when:
        space: IterationSpace.Group
        body: [DealDamage, MoveToZone, ModifyStats, GrantKeyword, TapUntap, AddCounters, SacrificeTarget, Regenerate]
        body.target: Self
        body.type: "*"
        "": "!~Entity"
      with: {self_acted: <space.filter:Group>, self: null}
      out: {...: <body:Effect>, tags: <space.noRegenerate:NoRegeneration?>}
    - when: {space: IterationSpace.Group}
      with: {over: <space.filter:Group>, self: $object, self_acted: now($object), iterated: $object}
      out: {together: [each: {object: <@over>, do: [<body:Effect>]}], tags: <space.noRegenerate:NoRegeneration?>}
    - when: {space: IterationSpace.Collection}
      with: {self: $object, self_acted: now($object), iterated: $object}
      out: {together: [each: {object: now($<space.collection:Name>), do: [<body:Effect>]}]}
    - when: {space: IterationSpace.Targets, body: "!~BoundVariable"}
      with: {over: <@all_targets>, "target:0": $one, target_player: $one, all_targets: $one}
      out: {together: [each: {one: <@over>, do: [<body:Effect>]}]}
    - when: {space: IterationSpace.Players, collectCollections: null}
      with: {over: <space.players:Player>, you: $player}
      out: {together: [each: {player: <@over>, do: [<body:Effect>]}]}
    - when: {space: IterationSpace.Players}
      with: {over: <space.players:Player>, you: $player, ...: <collectCollections:Collected>}
      out: {together: [each: {player: <@over>, do: [<body:Effect>, give: $<@inner>]}], as: <@outer>}

  RepeatDynamicTimes: {repeat: {times: <amount:Amount>, do: [<body:Effect>]}}
  RepeatWhile:
    when: {repeatCondition: PlayerChooses}
    out: {repeat_until_stopped: {steps: [<body:Effect>], who: <repeatCondition.decider:Target>}}
  ConditionalOnCollection:
    if: count($<collection:Name> <filter:Filter?>) >= <minSize=1>
    then: [<ifNotEmpty:Effect>]
    else: <ifEmpty:Effect?>
  FlipCoin: [{flip_coin: <@you>, as: flip}, {if: $flip is 'won', then: [<wonEffect:Effect?>], else: <lostEffect:Effect?>}]
  ChooseAction: {one_of: {by: <player:Target=Controller>, options: <choices:Choice>}}
  Modal: {reads: [countsAsModalSpell], out: {one_of: {by: <@you>, options: <modes:Choice>}}}
  ChooseColorThen: {with: {color: $color}, out: [choose: {word: [W, U, B, R, G], as: color}, <then:Effect>]}
  ChooseOption: {when: {optionType: CREATURE_TYPE}, out: {choose: {word: creature_type, by: <@you>, as: <storeAs:Name=chosenOption>}}}
  SelectTarget:
    when: {requirement: TargetObject}
    out: {choose: {from: <requirement.filter:TargetFilter>, by: <@you>, as: <storeAs:Name=pipelineTarget>}}

  Gated:
    - when: {gate: Gate.WhenCondition}
      out: {if: <gate.condition:Condition>, then: [<then:Effect>], else: <otherwise:Effect?>}
    # "You may sacrifice a creature. If you do" is written as a plain sequence.
    - when: {gate: Gate.MayDecide, then: Composite, then.effects.0: [Sacrifice, SacrificeSelf, SacrificeTarget, PayLife], then.effects.2: null}
      reads: [gate.feasibility, gate.sourceRequiredZone]
      with: {payer: <@you:NotYou>}
      out: {may: {by: <@you>, do: [<then.effects.0:Payment>, <then.effects.1:Effect?>], else: <otherwise:Effect?>}}
    - when: {gate: Gate.MayDecide, then: Composite, then.effects.0: ~Discard, then.effects.0.effects.0.source.zone: Hand, then.effects.2: null}
      reads: [gate.feasibility]
      out: {may: {by: <@you>, do: [<then.effects.0:Payment>, <then.effects.1:Effect?>], else: <otherwise:Effect?>}}
    - when: {gate: Gate.MayDecide, gate.feasibility: null, decisionMaker: null}
      out: {may: {by: <@you>, do: [<then:Affordable>, <then:Effect>], else: <otherwise:Effect?>}}
    - when: {gate: Gate.MayDecide}
      with: {by: <decisionMaker:Target=Controller>}
      out: {may: {by: <@by>, do: [<gate.feasibility:Required?>, <then:Effect>], else: <otherwise:Effect?>}}
    - when: {gate: Gate.MayPay}
      with: {by: <decisionMaker:Target=Controller>, payer: <@by:NotYou>, paid: <gate.cost:Payment>, ...: {payer: you}}
      out: {may: {by: <@by>, do: [<@paid>, <then:Effect>], else: <otherwise:Effect?>}}
    - when: {gate: Gate.DoAction, gate.successCriterion: [null, SuccessCriterion.PermanentsSacrificed]}
      out:
        - let: {moves: moves_made}
        - <gate.action:Effect>
        - {if: <gate.action:Succeeded>, then: [<then:Effect>], else: <otherwise:Effect?>}
    - when: {gate: Gate.DoAction, gate.successCriterion: SuccessCriterion.CollectionNonEmpty}
      out:
        - <gate.action:Effect>
        - if: count($<gate.successCriterion.name:Name>) >= <gate.successCriterion.min=1>
          then: [<then:Effect>]
          else: <otherwise:Effect?>
    - {when: {gate: Gate.DoAction, gate.successCriterion: SuccessCriterion.Always}, out: [<gate.action:Effect>, <then:Effect>]}
  PayOrSuffer:
    with: {by: <player:Target=Controller>, payer: <@by:NotYou>, paid: <cost:Cost>, ...: {payer: you}}
    out: {may: {by: <@by>, do: [<@paid>], else: [<suffer:Effect>]}}

  ReflexiveTrigger:
    - when: {optional: null, action: [PayManaCost, PayLife, Sacrifice, SacrificeSelf, SacrificeTarget]}
      out: {may: {do: [<action:Payment>, <.:Reflex>]}}
    - when: {optional: null}
      out: {may: {do: [let: {moves: moves_made}, <action:Effect>, {if: <action:Succeeded>, then: [<.:Reflex>]}]}}
    - when: {optional: false, action: [CreateToken, CreatePredefinedToken, DrawCards, Scry, Surveil, Amass]}
      out: [<action:Effect>, <.:Reflex>]
    - when: {optional: false}
      out: [let: {moves: moves_made}, <action:Effect>, {if: <action:Succeeded>, then: [<.:Reflex>]}]

  CreateDelayedTrigger:
    - {when: {step: [PRECOMBAT_MAIN, POSTCOMBAT_MAIN]}, reads: [""], then: gap, out: "it does not say which main phase is the next, or until when"}
    - when: {timing: [null, NextEndStep], fireOnPlayer: null}
      with: {that: null, player: null, amount: null}
      out: {delay: {when: {<step:Step>: player}, do: [<effect:Effect>]}}
    - when: {fireOnPlayer: PlayerRef, fireOnPlayer.player: You}
      with: {that: null, player: null, amount: null}
      out: {delay: {when: {<step:Step>: you}, do: [<effect:Effect>]}}
    - when: {trigger.binding: [null, SELF], trigger.event: ZoneChangeEvent}
      with:
        binding: SELF
        bound: <watchedTarget:Acted>
        alone: <@bound>
        ...after: {own_after: self, host_after: self.host}
        ...event: <trigger.event:Event>
        acted: <@moved>
      out: {delay: {when: <@when>, once: true, until: <expiry:Expiry=EndOfTurn>, do: [<effect:Effect>]}}
      reads: [fireOnce]
    - when: {trigger.binding: ANY, watchedTarget: null, trigger.event: [ZoneChangeEvent, SpellCastEvent, AttackEvent, DealsDamageEvent]}
      with: {...binding: <trigger.binding:Binding>, ...event: <trigger.event:Event>, acted: <@moved>}
      out: {delay: {when: <@when>, once: <fireOnce=false>, until: <expiry:Expiry=EndOfTurn>, do: [<effect:Effect>]}}
  CreateGlobalTriggeredAbility:
    when: {ability.binding: ANY, ability.activeZones: null}
    out: {delay: {...: <ability:TriggeredAbility>, until: <duration:Until=Permanent>}}

Reflex:
  ReflexiveTrigger:
    with: {that: null, player: null, amount: null}
    targets: [reflexiveTargetRequirements]
    reads: [action, optional]
    out: [delay: {when: you_do, targets: <@targets?>, ...: <reflexiveEffect:Body>}, set_off]

# Whether an action happened, where that means that it moved a card.
Succeeded:
  Composite: {reads: [""], out: <effects.last:Succeeded>}
  MoveCollection MoveToZone Sacrifice SacrificeSelf SacrificeTarget ForceSacrifice: {reads: [""], out: moved_since($moves)}

Expiry:
  EndOfTurn DelayedTriggerExpiry.EndOfTurn: end_of_turn
  DelayedTriggerExpiry.Never: game

Choice:
  _: {if: <feasibilityCheck:Feasible?>, do: [<effect:Effect>]}
Required: {_: {require: <.:Feasible>}}
Feasible:
  ControlsPermanentMatching: count(<filter:Filter> controlled_by <@you>) >= <count=1>
  HasCardsInZone: count(<filter:Filter=> in <zone:Zone> owned_by <@you>) >= <count=1>
# "You may sacrifice" is not an option for a player who cannot, so "if you do" and "if you don't" come out right.
Affordable:
  Composite: {reads: [""], out: <effects.0:Affordable?>}
  Sacrifice:
    reads: [""]
    out: {require: count(<excludeSource:Other?> <filter:Filter> controlled_by <@you>) >= <count=1>}
  ForceSacrifice:
    - when: {target: Controller, dynamicCount: null}
      out: {require: count(<filter:Filter> controlled_by <@you>) >= <count=1>}
    - {reads: [""], out: []}
  _: {reads: [""], out: []}
