# The fields of a card. Their order here is the order of its abilities, so activated ones keep their numbers.
Card:
  colorIndicator: {colors: <.:Color>}
  layout: <.:Layout>
  backFace: {reads: [""], out: {keywords: DoubleFaced}}
  keywords: <.:PrintedKeyword>
  flags: {keywords: <.:Keyword>}
  cantBeCountered: {keywords: Uncounterable}
  auraTarget: {keywords: {Enchant: <.:Requirement>}}
  conditionalFlash: {static: {keywords: Flash}, if: <.:Condition>, zones: anywhere}
  lastChapter: {keywords: {Saga: <.>}}
  power: {static: {base: {power: <.:Characteristic>}}, zones: anywhere}
  toughness: {static: {base: {toughness: <.:Characteristic>}}, zones: anywhere}
  spell:
    targets: [targetRequirements]
    then: follow
    out:
      if: <castRestrictions:Restriction?>
      cost: <additionalCosts:Cost?>
      targets: <@targets?>
      ...: <spellEffect:SpellBody=none>
      spell: <selfExileOnResolve:ExileSelf?>
  replacementEffects: {then: follow, out: <.:Replacement>}
  staticAbilities: {then: follow, out: <.:Static>}
  triggeredAbilities: <.:TriggeredAbility>
  sagaChapters:
    targets: [targetRequirement, additionalTargetRequirements]
    then: follow
    out: {when: {chapter: <chapter>}, targets: <@targets?>, ...: <effect:Body>}
  activatedAbilities: <.:ActivatedAbility>
  typeLine: <.:TypeWord>
  keywordAbilities: <.:KeywordAbility>

Layout:
  NORMAL: []
  ADVENTURE OMEN SPLIT: {keywords: TwoSpells}

TypeWord:
  Plains: {activate: [tap_self], immediate: true, do: [add_mana: {color: W}]}
  Island: {activate: [tap_self], immediate: true, do: [add_mana: {color: U}]}
  Swamp: {activate: [tap_self], immediate: true, do: [add_mana: {color: B}]}
  Mountain: {activate: [tap_self], immediate: true, do: [add_mana: {color: R}]}
  Forest: {activate: [tap_self], immediate: true, do: [add_mana: {color: G}]}
  battle Room Class Case world: {then: gap, out: the rules of the type `<.>` are not run}
  _: []

Characteristic:
  Dynamic:
    # Such an ability defines no characteristic, and works only in play (rule 604.3a).
    - {when: {source: Conditional}, reads: [source], then: gap, out: a power or toughness with a condition is not translated}
    - out: <source:Amount>
  DynamicWithOffset: <source:Amount> + <offset>

ExileSelf:
  "true": [exile: self]

SpellBody:
  none: {spell: []}
  Modal:
    - {when: {countsAsModalSpell: false, modes: "!~targetRequirements"}, reads: [""], out: {spell: [<.:Effect>]}}
    - out: {...: <.:Modes>, spell: []}
  _: {spell: [<.:Effect>]}

Body:
  Modal:
    - {when: {countsAsModalSpell: false, modes: "!~targetRequirements"}, reads: [""], out: {do: [<.:Effect>]}}
    - out: <.:Modes>
  _: {do: [<.:Effect>]}

Modes:
  Modal:
    - {when: {minChooseCount: null}, reads: [countsAsModalSpell], out: {choose: <chooseCount?>, modes: <modes:Mode>}}
    - {reads: [countsAsModalSpell], out: {choose: [<minChooseCount>, <chooseCount=1>], modes: <modes:Mode>}}

Mode:
  _:
    targets: [targetRequirements]
    out: {cost: <additionalManaCost:Owed?>, ...: {cost: <additionalCosts:Cost?>}, targets: <@targets?>, do: [<effect:Effect>]}

ActivatedAbility:
  _:
    with: {you: you, self: self, self_acted: now(self), ability: <id=ability>, that: null, acted: null, player: null, x: null}
    targets: [targetRequirements]
    reads: [isPlaneswalkerAbility, isEquipAbility, isExhaust]
    then: follow
    out:
      activate: [<cost:Cost>, <restrictions:Limit?>]
      if: <timing:Timing?>
      ...if: {if: <restrictions:Restrictions?>}
      zones: <activateFromZone:Zone?>
      immediate: <isManaAbility?>
      targets: <@targets?>
      ...: <effect:Body>

Timing:
  InstantSpeed ManaAbility: null
  SorcerySpeed: sorcery_timing

# A restriction is either a condition or a mark left as the ability is used.
Limit:
  Once: {only_once: <@ability>}
  OncePerTurn: {once_each_turn: <@ability>}
  ActivationAll: <restrictions:Limit>
  _: {reads: [""], out: []}
Restrictions:
  Once OncePerTurn: []
  ActivationAll: <restrictions:Restrictions>
  _: <.:Restriction>
Restriction:
  ActivationOnlyIfCondition CastOnlyIfCondition: <condition:Condition>
  OnlyDuringYourTurn: your_turn
  DuringStep OnlyDuringStep: <step:DuringStep>
DuringStep:
  UPKEEP: phase(upkeep)
  DECLARE_ATTACKERS: step(declareAttackers)

PrintedKeyword:
  # These only announce an ability that the definition spells out elsewhere.
  ? FLASHBACK WARD CREW SADDLE AFFINITY PLOT EVOKE TOXIC BARGAIN OFFSPRING FIREBENDING MOBILIZE JOB_SELECT EERIE VIVID
    RENEW FLURRY MAX_SPEED TRAINING TEAMWORK
  : []
  CHANGELING: {keywords: Changeling}
  STORM: {keywords: Storm}
  START_YOUR_ENGINES: {keywords: StartYourEngines}
  _: {keywords: <.:Keyword>}

# Keywords that work the same whether printed or granted.
Keyword:
  FLYING: Flying
  REACH: Reach
  FIRST_STRIKE: FirstStrike
  DOUBLE_STRIKE: DoubleStrike
  TRAMPLE: Trample
  VIGILANCE: Vigilance
  HASTE: Haste
  FLASH: Flash
  DEATHTOUCH: Deathtouch
  LIFELINK: Lifelink
  WITHER: Wither
  DEFENDER: Defender
  MENACE: Menace
  FEAR: Fear
  SHADOW: Shadow
  FLANKING: Flanking
  INDESTRUCTIBLE: Indestructible
  HEXPROOF: Hexproof
  SHROUD: Shroud
  PROWESS: Prowess
  PERSIST: Persist
  UNDYING: Undying
  PLAINSWALK: {Landwalk: Plains}
  ISLANDWALK: {Landwalk: Island}
  SWAMPWALK: {Landwalk: Swamp}
  MOUNTAINWALK: {Landwalk: Mountain}
  FORESTWALK: {Landwalk: Forest}
  DESERTWALK: {Landwalk: Desert}
  NONBASIC_LANDWALK: {Landwalk: non basic}
  PROTECTION_FROM_WHITE: {Protection: white}
  PROTECTION_FROM_BLUE: {Protection: blue}
  PROTECTION_FROM_BLACK: {Protection: black}
  PROTECTION_FROM_RED: {Protection: red}
  PROTECTION_FROM_GREEN: {Protection: green}
  PROTECTION_FROM_CARDTYPE_ARTIFACT: {Protection: artifact}
  TOXIC_1: {Toxic: 1}
  CANT_BE_BLOCKED: Unblockable
  DOESNT_UNTAP: DoesNotUntap
  MAY_NOT_UNTAP: MayStayTapped

# Keywords that a filter can test by name alone.
PlainKeyword:
  ? FLYING REACH FIRST_STRIKE DOUBLE_STRIKE TRAMPLE VIGILANCE HASTE FLASH DEATHTOUCH LIFELINK WITHER DEFENDER MENACE FEAR
    SHADOW FLANKING INDESTRUCTIBLE HEXPROOF SHROUD PROWESS
  : <.:Keyword>
  FLASHBACK: Flashback

# `keyword` rather than `keywords` puts one after the card's own activated abilities.
KeywordAbility:
  Cycling:
    - out: {keyword: {Cycling: <cost>}}
    - out: {keyword: {Typecycling: {price: <cost>, what: <searchFilter:Filter>}}}
  Numeric:
    - {when: {keyword: CREW}, out: {keyword: {Crew: <n>}}}
    - {when: {keyword: SADDLE}, out: {keyword: {Saddle: <n>}}}
    - {when: {keyword: TOXIC}, out: {keywords: {Toxic: <n>}}}
    - {when: {keyword: [FIREBENDING, MOBILIZE]}, reads: [n], out: []}
    - {then: gap, reads: [n], out: "`Keyword.<keyword>` is not translated"}
  Kicker:
    when: {keyword: [null, BARGAIN, OFFSPRING, TEAMWORK], declaredSlot: [null, BARGAINED, TEAMWORK]}
    out: {keywords: {Kicker: [<manaCost:Owed?>, <additionalCost:Cost?>]}}
  Morph: {keywords: {Morph: [<morphCost:Cost>]}}
  Disguise: {keywords: {Disguise: [<disguiseCost:Cost>]}}
  Flashback: {keywords: {Flashback: <cost>}}
  Evoke: {keywords: {Evoke: <cost>}}
  Warp: {keywords: {Warp: <cost>}}
  Plot: {keyword: {Plot: <cost>}}
  Ward: {keywords: <cost:Ward>}
  Protection: {keywords: {Protection: <scope:Protected>}}
  Affinity: {keywords: {Affinity: <forType:Lower>}}
  AffinityForSubtype: {keywords: {Affinity: <forSubtype>}}

Ward:
  WardCost.Mana: {Ward: {price: <manaCost>}}
  WardCost.Life: {Ward: {life: <amount>}}
  WardCost.Discard: {Ward: {cards: <count=1>}}

Protected:
  ProtectionScope.Color: <color:ColorWord>
  ProtectionScope.Colors: <colors:ColorWord|or>
  ProtectionScope.Subtype: <subtype>
  ProtectionScope.CardType: <cardType:Lower>

Token:
  _:
    then: token
    with: {you: you, self: self, self_acted: now(self), colors: <colors:ColorWord>, name: "<creatureTypes> ", ...: {name: <name?>}}
    reads: [count, controller, tapped, attacking, exileAtStep, sacrificeAtStep, dynamicPower, dynamicToughness]
    out:
      described: >-
        <power> <toughness> <legendary:Legendary?> <@colors> <creatureTypes> <enchantmentToken:Enchantment?>
        <artifactToken:Artifact?> <keywords:WithKeyword?> <name:Named?>
      name: <@name>
      types: [<legendary:Legendary?>, <artifactToken:Artifact?>, <enchantmentToken:Enchantment?>, creature]
      subtypes: <creatureTypes>
      tags: {colors: <colors:Color>}
      stats: {power: <power>, toughness: <toughness>}
      keywords: <keywords:TokenKeyword?>
      abilities: [<staticAbilities:Static?>, <triggeredAbilities:TriggeredAbility?>, <activatedAbilities:ActivatedAbility?>]
TokenKeyword: {CHANGELING: Changeling, _: <.:Keyword>}
WithKeyword: {_: with <.>}
Named: {_: named <.>}
Legendary: {"true": legendary}
Artifact: {"true": artifact}
Enchantment: {"true": enchantment}

KnownToken:
  Treasure Food Clue Blood Lander Mutagen Map: token-<.:Lower>
