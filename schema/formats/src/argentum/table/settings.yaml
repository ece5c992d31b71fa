# Fields with no rules meaning, wherever they stand.
cosmetic: [
    id, metadata, imageUri, colorIdentityOverride, hasNoManaCost, equipCost, description, descriptionOverride, prompt,
    hint, dynamicHint, label, selectedLabel, remainderLabel, useTargetingUI, showAllCards, alwaysPrompt, displayPrefix,
    sourceDescription, message, iconKey, inlineOnTrigger, holdPriority, revealToSelf, lookAudience, spellName,
    pileALabel, pileBLabel, equipQuality, yesLabel, noLabel,
  ]

# The fields of a script that together make its spell.
spell_fields: [spellEffect, targetRequirements, additionalCosts, castRestrictions, selfExileOnResolve]

# Effects after which an object may be in another zone.
movers: [
    destroy, exile, exile_linked, sacrifice, discard, mill, return_to_hand, put_into_graveyard, put_onto_battlefield,
    put_into_library, shuffle_in, manifest, return_transformed, counter,
  ]

# What `<@name>` means outside any rule that says otherwise.
scope: {you: you, self: self, self_acted: now(self), host_acted: now(self.host)}

# The words of filter strings.
filter_words:
  creature: IsCreature
  land: IsLand
  artifact: IsArtifact
  enchantment: IsEnchantment
  instant: IsInstant
  sorcery: IsSorcery
  planeswalker: IsPlaneswalker
  permanent: IsPermanent
  token: IsToken
  basicland: IsBasicLand
  nonland: IsNonland
  noncreature: IsNoncreature
  nonartifact: IsNonartifact
  nontoken: IsNontoken
  white: {type: HasColor, color: WHITE}
  blue: {type: HasColor, color: BLUE}
  black: {type: HasColor, color: BLACK}
  red: {type: HasColor, color: RED}
  green: {type: HasColor, color: GREEN}
  colorless: IsColorless
  multicolored: IsMulticolored
  monocolored: IsMonocolored
  "mv>=": ManaValueAtLeast
  "mv<=": ManaValueAtMost
  "mv=": ManaValueEquals
  "pow>=": PowerAtLeast
  "pow<=": PowerAtMost
  "tou>=": ToughnessAtLeast
  "tou<=": ToughnessAtMost
  tapped: IsTapped
  untapped: IsUntapped
  attacking: IsAttacking
  blocking: IsBlocking
  facedown: IsFaceDown
  "ctrl:you": ControlledByYou
  "ctrl:opponent": ControlledByOpponent
  "ctrl:any": ControlledByAny
  "ctrl:target-player": ControlledByTargetPlayer
  "ctrl:target-opponent": ControlledByTargetPlayer
  "ctrl:triggering-player": ControlledByTriggeringPlayer
  "own:you": OwnedByYou
  "own:opponent": OwnedByOpponent
  "own:target-player": OwnedByTargetPlayer
  "own:triggering-player": OwnedByTriggeringPlayer
