Effect:
  DrawCards: {draw: {count: <count:Amount>, who: <target:Target=Controller>}}
  DrawUpTo: {draw_up_to: {count: <maxCards>, who: <target:Target=Controller>, as: <storeNotDrawnAs:Name?>}}
  GainLife: {gain_life: {amount: <amount:Amount>, who: <target:Target=Controller>}}
  LoseLife: {lose_life: {amount: <amount:Amount>, who: <target:Target=targetPlayer>}}
  LoseGame: {lose_game: <target:Target=Controller>}
  WinGame: {win_game: <@you>}
  DealDamage:
    damage: {amount: <amount:Amount>, to: <target:Acted>, source: <damageSource:Source?>}
    tags: <cantBePrevented:Unpreventable?>
  Fight: {fight: {one: <target1:Acted>, other: <target2:Acted>}}
  Scry: {scry: {count: <count>, who: <@you>}}
  Surveil: {surveil: {count: <count>, who: <@you>}}
  ShuffleLibrary: {shuffle_library: <target:Target=Controller>}
  # Many definitions leave this out, so each search says it by itself.
  EmitLibrarySearchedEvent: []
  # These feed only triggers that are not translated.
  EmitBendEvent: {reads: [bendType], out: []}
  EmitManifestedDreadEvent EmitTrainedEvent: []
  RevealHand: {reveal: card in hand owned_by <target:Target=first>}
  LookAtTargetHand: {look_at: card in hand owned_by <target:Target=targetPlayer>}
  PlayAdditionalLands: {modify: {what: <@you>, add: {extra_lands: <count>}, until: end_of_turn}}

  AddMana: {when: {expiry: [null, END_OF_COMBAT]}, out: {add_mana: {color: <color:Color>, amount: <amount:Amount?>, who: <@you:NotYou>}}}
  AddColorlessMana: {add_mana: {color: C, amount: <amount:Amount>, who: <@you:NotYou>}}
  AddManaOfChoice: {add_chosen_mana: {amount: <amount:Amount?>, among: <colorSet:ColorSet?>, who: <@you:NotYou>}}
  AddDynamicMana:
    - {when: {allowedColors.1: null}, out: {add_mana: {color: <allowedColors.0:Color>, amount: <amountSource:Amount>, who: <@you:NotYou>}}}
    - out: {repeat: {times: <amountSource:Amount>, do: [add_chosen_mana: {among: <allowedColors:Color>, who: <@you:NotYou>}]}}

  ModifyStats:
    pump: {what: <target:Acted>, power: <powerModifier:Amount>, toughness: <toughnessModifier:Amount>, until: <duration:Until=EndOfTurn>}
  SetBaseStats: {modify: {what: <target:Acted>, set: {power: <power:Amount?>, toughness: <toughness:Amount?>}, until: <duration:Duration?>}}
  GrantKeyword: {modify: {what: <target:Acted>, keywords: [<keyword:Keyword>], until: <duration:Duration=EndOfTurn>}}
  RemoveKeyword: {modify: {what: <target:Acted>, lose: <keyword:PlainKeyword>, until: <duration:Duration=EndOfTurn>}}
  RemoveAllAbilities: {modify: {what: <target:Acted>, lose: all, until: <duration:Duration=EndOfTurn>}}
  GrantTriggeredAbility: {modify: {what: <target:Acted>, abilities: [<ability:TriggeredAbility>], until: <duration:Duration=EndOfTurn>}}
  GrantActivatedAbility: {modify: {what: <target:Acted>, abilities: [<ability:ActivatedAbility>], until: <duration:Duration=EndOfTurn>}}
  GrantStaticAbility:
    when: {ability: [CantBeBlockedBy, CantBeBlockedExceptBy, CantBeBlockedByMoreThan, CantBlock, CantAttack]}
    out: {modify: {what: <target:Acted>, abilities: [<ability:Static>], until: <duration:Duration=EndOfTurn>}}
  CantBlockTargetCreatures: {modify: {what: <target:Acted>, keywords: CannotBlock, until: <duration:Duration=EndOfTurn>}}
  CantAttack: {modify: {what: <target:Acted>, abilities: [forbid: attacks], until: <duration:Duration=EndOfTurn>}}
  GrantProtectionFromChosenColor:
    modify: {what: <target:Acted=first>, keywords: [Protection: of_color($color)], until: end_of_turn}
  ChangeColorToChosen: {modify: {what: <target:Acted=first>, set_words: {colors: $color}, until: <duration:Duration=EndOfTurn>}}
  ChangeColor: {modify: {what: <target:Acted=first>, set_words: {colors: <colors:Color>}, until: <duration:Duration=EndOfTurn>}}
  GainControl: {gain_control: {what: <target:Acted>, who: <@you>, until: <duration:Duration?>}}
  AddCardType: {modify: {what: <target:Acted=first>, types: <cardType:Lower>, until: <duration:Duration?>}}
  AddCreatureType: {modify: {what: <target:Acted=Self>, words: {subtypes: <subtype>}, until: <duration:Duration?>}}
  AddSubtype: {modify: {what: <target:Acted=first>, words: {subtypes: <subtype:GainedSubtype>}, until: <duration:Duration=EndOfTurn>}}
  BecomeCreatureType:
    - choose: {word: creature_type, as: type}
    - become_type: {what: <target:Acted>, type: $type, until: <duration:Until=EndOfTurn>}
  AnimateLand:
    modify: {what: <target:Acted>, types: creature, set: {power: <power=1>, toughness: <toughness=1>}, until: <duration:Duration=EndOfTurn>}
  BecomeCreature:
    with: {what: <target:Acted=Self>, until: <duration:Until=EndOfTurn>, types: <creatureTypes?>}
    out:
      - modify:
          what: <@what>
          types: [creature, <addTypes:Lower?>]
          set: {power: <power:Amount>, toughness: <toughness:Amount>}
          keywords: <keywords:Keyword?>
          set_words: {colors: <colors:Color?>}
          until: <duration:Duration=EndOfTurn>
      - <creatureTypes.0:NewCreatureTypes?>

  AddCounters: {counters: {name: <counterType:Counter>, amount: <count>, on: <target:Acted>}}
  AddDynamicCounters: {add_counters: {name: <counterType:Counter>, amount: <amount:Amount>, on: <target:Acted>}}
  AddCountersToCollection:
    - out: {counters: {name: <counterType:Counter>, amount: <count=1>, on: now($<collectionName:Name>)}}
    - out: {add_counters: {name: <counterType:Counter>, amount: <amount:Amount>, on: now($<collectionName:Name>)}}
  RemoveCounters: {counters: {name: <counterType:Counter>, amount: -<count>, on: <target:Acted>}}
  DoubleCounters:
    each:
      bearer: <target:Acted=first>
      do: [counters: {name: <counterType:Counter=+1/+1>, on: $bearer, amount: "counters($bearer, '<counterType:Counter=+1/+1>')"}]

  TapUntap:
    - {when: {tap: false}, out: {untap: <target:Acted>}}
    - out: {tap: <target:Acted>}
  TapUntapCollection:
    - {when: {tap: false}, out: {untap: now($<collectionName:Name>)}}
    - out: {tap: now($<collectionName:Name>)}
  AttachEquipment: {attach: {to: <target:Acted=first>, what: now(self)}}
  AttachTargetEquipmentToCreature: {attach: {what: <equipmentTarget:Acted>, to: <creatureTarget:Acted>}}
  Transform: {transform: <target:Acted=Self>}
  ExileAndReturnTransformed: [exile: {what: self, as: exiled}, return_transformed: $exiled]
  ReturnSelfFromZoneTransformed: {return_transformed: {what: <@self_acted> in graveyard, tapped: <tapped?>}}
  Regenerate: {regenerate: <target:Acted>}
  CantBeRegenerated: {forbid_regeneration: <target:Acted>}
  MarkExileOnDeath: {exile_if_it_dies: <target:Acted>}
  RemoveFromCombat: {remove_from_combat: <target:Acted>}
  Explore: {explore: <target:Acted=first>}
  Amass: {when: {"@you": you}, out: {amass: {amount: <amount:Amount=1>, type: <subtype>}}}
  Connive: {reads: [subject], out: <body:Effect>}

  PreventDamageShield:
    - {when: {scope: CombatOnly, target: null}, out: {prevent_all: {combat: true}}}
    - out: {prevent_next: {amount: <amount:Amount>, to: <target:Acted=Controller>}}
    - when: {direction: FromTarget}
      out: [let: {dealer: <target:Acted>}, prevent_all: {by: $dealer, combat: <scope:CombatOnly?>}]
    - when: {direction: Both}
      out:
        - let: {shielded: <target:Acted>}
        - prevent_all: {to: $shielded, combat: <scope:CombatOnly?>}
        - prevent_all: {by: $shielded, combat: <scope:CombatOnly?>}
    - out: [let: {shielded: <target:Acted=Controller>}, prevent_all: {to: $shielded, combat: <scope:CombatOnly?>}]

  MoveToZone:
    - {when: {destination: Graveyard, byDestruction: true}, out: {destroy: <target:Acted>}}
    - {when: {destination: Exile, linkToSource: true}, out: {exile_linked: <target:Acted> <fromZone:InZone?>}}
    - when: {destination: Battlefield}
      out:
        put_onto_battlefield:
          what: <target:Acted> <fromZone:InZone?>
          for: <controllerOverride:Target?>
          with: <addCounterType:Counter?>
          ...: <placement:Arrival?>
    - with: {what: <target:Acted> <fromZone:InZone?>, placement: <placement=Default>}
      out: <destination:Destination>
  ExileUntilLeaves: {exile_until_this_leaves: <target:Acted>}
  PutOnLibraryPositionOfChoice:
    each:
      card: <target:Acted>
      do:
        - one_of:
            by: $card.owner
            options: [do: [put_into_library: {what: $card, top: true}], do: [put_into_library: {what: $card, bottom: true}]]
  SacrificeSelf: {sacrifice: now(self) controlled_by you}
  SacrificeTarget: {sacrifice: <target:Acted=first>}
  Sacrifice: {sacrifice_chosen: {what: <excludeSource:Other?> <filter:Filter>, count: <count?>, who: <@you>, as: sacrificed}}
  ForceSacrifice:
    - out: {sacrifice_chosen: {what: <filter:Filter>, count: <count?>, who: <target:Target=targetPlayer>, as: sacrificed}}
    - out: {sacrifice_chosen: {what: <filter:Filter>, count: <dynamicCount:Amount>, who: <target:Target=targetPlayer>}}

  Counter:
    with: {spell: <targetSource:Countered=CounterTargetSource.Chosen>}
    out: <condition:CounterCondition=CounterCondition.Always>
  CopyTargetSpell: {repeat: {times: <copies:Amount=1>, do: [copy_spell: {what: <target:Target=first>, for: <@you>}]}}

  CreateToken:
    - when: {dynamicPower: null, dynamicToughness: null}
      out: [<.:Creation>, <sacrificeAtStep:SacrificeLater?>, <exileAtStep:ExileLater?>]
    - when: {sacrificeAtStep: null, exileAtStep: null}
      out:
        - let: {power: <dynamicPower:Amount>, toughness: <dynamicToughness:Amount>}
        - together: [<.:Creation>, modify: {what: $created_tokens, base: {power: $power, toughness: $toughness}}]
  CreatePredefinedToken:
    - out: {create: {token: <tokenType:KnownToken>, count: <count?>, for: <controller:Target=Controller>, tapped: <tapped?>, as: created_tokens}}
    - out: {create: {token: <tokenType:KnownToken>, count: <dynamicCount:Amount>, for: <controller:Target=Controller>, tapped: <tapped?>}}
  CreateRoleToken: {when: {"@you": you}, out: {create_role: {role: <roleName>, on: <target:Acted=first>}}}
  CreateTokenCopyOfSource:
    - out: {create: {token: {of: self}, count: <count?>, for: <@you:NotYou>, as: created_tokens}}
    - out:
        together:
          - create: {token: {of: self}, count: <count?>, for: <@you:NotYou>, as: created_tokens}
          - modify: {what: $created_tokens, base: {power: <overridePower>, toughness: <overrideToughness>}}
  CreateTokenCopyOfTarget:
    - create:
        token: {of: <target:Target>}
        count: <count:Amount?>
        for: <@you>
        tapped: <tapped?>
        attacking: <attacking?>
        as: created_tokens
    - <addedKeywords:TokensGain?>
    - <sacrificeAtStep:SacrificeLater?>

  ReplaceNextDrawWith: {when: {"@you": you}, out: {replace_next_draw: [<replacementEffect:Effect>]}}
  EachPlayerReturnsPermanentToHand: each_player_returns_permanent_to_hand
  EachPlayerDiscardsOrLoseLife: {each_player_discards_or_loses_life: <lifeLoss=4>}
  EachPlayerChoosesCreatureType: {each_player_chooses_creature_type: {as: <storeAs:Name>}}
  ChainCopy:
    with: {target: <target:Target>}
    reads: [targetFilter, copyTargetRequirement]
    out:
      - let: {heir: <copyRecipient:Heir>}
      - <action:Effect>
      - chain_copy: {who: $heir, ...: <copyCost:ChainCost=free>}

Heir:
  TARGET_PLAYER TARGET_CONTROLLER AFFECTED_PLAYER: <@target>.controller
ChainCost:
  free: {free: true}
  _: {with: {payer: $heir}, out: {cost: [<.:Cost>]}}

Creation:
  CreateToken:
    create:
      token: <.:Token>
      count: <count:Amount?>
      for: <controller:Target=Controller>
      tapped: <tapped?>
      attacking: <attacking?>
      as: created_tokens
SacrificeLater: {_: {delay: {when: {<.:Step>: player}, do: [sacrifice: $created_tokens controlled_by you]}}}
ExileLater: {_: {delay: {when: {<.:Step>: player}, do: [exile: $created_tokens]}}}
TokensGain: {_: {modify: {what: $created_tokens, keywords: [<.:Keyword>]}}}

Countered:
  CounterTargetSource.Chosen: <index:@target=0>
  CounterTargetSource.TriggeringEntity: <@that>
CounterCondition:
  CounterCondition.Always: {counter: <@spell>}
  CounterCondition.UnlessPaysMana:
    may: {by: <@spell>.controller, do: [pay: {price: <cost>, by: <@spell>.controller}], else: [counter: <@spell>]}
  CounterCondition.UnlessPaysDynamic:
    may: {by: <@spell>.controller, do: [pay_generic: {amount: <amount:Amount>, who: <@spell>.controller}], else: [counter: <@spell>]}

Destination:
  Hand: {when: {"@placement": Default}, out: {return_to_hand: {what: <@what>, as: <@moved_as?>}}}
  Graveyard: {when: {"@placement": Default}, out: {put_into_graveyard: {what: <@what>, as: <@moved_as?>}}}
  Exile: {when: {"@placement": Default}, out: {exile: {what: <@what>, as: <@moved_as?>}}}
  Library:
    - {when: {"@placement": Shuffled}, out: {shuffle_in: {what: <@what>, as: <@moved_as?>}}}
    - out: {put_into_library: {what: <@what>, ...: <@placement:LibraryEnd>, ...order: <@order?>, as: <@moved_as?>}}
LibraryEnd:
  Default Top: {top: true}
  Bottom: {bottom: true}
Arrival:
  Default: {}
  Tapped: {tapped: true}
  TappedAndAttacking: {tapped: true, attacking: true}

ColorSet:
  ManaColorSet.Specific: <colors:Color>
  ManaColorSet.SourceChosenColor: {of: self.chosen_color}
NotYou: {you: null, _: <.>}
InZone: {_: in <.:Zone>}
Unpreventable: {"true": [unpreventable]}
CombatOnly: {CombatOnly: true}
NewCreatureTypes: {_: {become_type: {what: <@what>, type: <@types>, until: <@until>}}}
