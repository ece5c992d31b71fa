game: mtg

# A filter has the kind `placed` if it says where to look: a permanent, a spell, or a card in some zone.
grammar:
  type_words:
    lists:
      subtype:
        from: &subtypes [creature_type, artifact_type, enchantment_type, basic_land_type, land_type, spell_type, planeswalker_type]
      creature_noun:
        from: creature_type
        is: creature
        forms: &plurals ["*", "*s", "*es", "*y=*ies", "*f=*ves", Mouse=Mice, Ox=Oxen, "*us=*i", Cyclops=Cyclopes, Child=Children]
      artifact_noun: {from: artifact_type, is: artifact, forms: *plurals}
      enchantment_noun: {from: enchantment_type, is: enchantment, forms: *plurals}
      land_noun: {from: [basic_land_type, land_type], is: land, forms: *plurals}
      other_noun: {from: [spell_type, planeswalker_type], is: proper}
      creature_type: {from: creature_type}
      basic_land_type: {from: basic_land_type}
    card_type:
      artifact[s]: {gives: artifact, is: artifact}
      battle[s]: {gives: battle, is: battle}
      creature[s]: {gives: creature, is: creature}
      enchantment[s]: {gives: enchantment, is: enchantment}
      land[s]: {gives: land, is: land}
      planeswalker[s]: {gives: planeswalker, is: planeswalker}
      instant[s]: {gives: instant, is: unplaced}
      sorcery | sorceries: {gives: sorcery, is: unplaced}
      kindred: kindred
    supertype: {basic: basic, legendary: legendary, snow: snow}
    color: {white: W, blue: U, black: B, red: R, green: G}
    color_word: {white: white, blue: blue, black: black, red: red, green: green}
    colors:
      <color>: [<color>]
      <color> and <last:color> | <color>, <next:color>, and <last:color>: [<color>, <next>, <last>]
      colorless: []
      all colors: [W, U, B, R, G]
    type_word:
      <it:card_type> | <it:creature_noun> | <it:artifact_noun> | <it:enchantment_noun> | <it:land_noun> | <it:other_noun>: <it>
      basic land[s]: {gives: basic land, is: land}
      commander[s]: {gives: commander, is: creature}
      outlaw[s]: {gives: outlaw, is: creature}
      Assembly-Worker[s]: {gives: "of_type('Assembly-Worker')", is: creature, cost: -1}
      Urza's: {gives: of_type("Urza's"), cost: -1}
      Power-Plant: {gives: "of_type('Power-Plant')", cost: -1}
    types:
      <type_word> [<types>]: <type_word> <types>
    type_list:
      <types>: <types>
      <types> (or|and/or|and<=both>) <last:types>: {gives: <types> or <last>, also: several}
      <types>, <more_types>: {gives: <types> or <more_types>, also: several}
      <a:other_noun> instant (or|and) sorcery: {gives: <a> (instant or sorcery), is: unplaced several, cost: -1}
      # A Ninja or Rogue creature is a creature either way.
      <a:creature_noun> (or|and/or|and<=both>) <b:creature_noun> creature[s]: {gives: (<a> or <b>) creature, also: several, cost: -1}
      <a:creature_noun>, <b:creature_noun>, (or|and/or|and<=both>) <c:creature_noun> creature[s]:
        {gives: (<a> or <b> or <c>) creature, also: several, cost: -1}
      <a:creature_noun>, <b:creature_noun>, <c:creature_noun>, (or|and/or|and<=both>) <d:creature_noun> creature[s]:
        {gives: (<a> or <b> or <c> or <d>) creature, also: several, cost: -1}
    more_types:
      <types>, (or|and/or|and<=both>) <last:types>: <types> or <last>
      <types>, <more_types>: <types> or <more_types>

  nouns:
    noun:
      - <type_list>: {gives: <type_list>, if: {type_list: -unplaced}, also: permanent placed}
        "[<type_list>] permanent[s]": {gives: <type_list|permanent>, also: permanent placed}
        "[<type_list>] token[s]": {gives: <type_list> token, also: token permanent placed}
        "[<type_list>] card[s]": {gives: <type_list|card>, is: card}
        "[<type_list>] permanent card[s]": {gives: <type_list> permanent, is: card}
        "[<type_list>] spell[s]": {gives: <type_list> spell, is: spell placed}
        "[<type_list>] permanent spell[s]": {gives: <type_list> permanent spell, is: spell placed}
        "[<type_list>] source[s]": {gives: <type_list|any_source>, is: source}
      # "If it's an instant or sorcery"
      - <type_list>: {gives: <type_list>, if: {type_list: unplaced}, is: card}
    quality:
      <color_word>: <color_word>
      colorless: colorless
      multicolored: multicolored
      monocolored: monocolored
      legendary: legendary
      snow: snow
      historic: historic
      tapped: tapped
      untapped: untapped
      attacking: attacking
      blocking: blocking
      blocked: blocked attacking
      unblocked: unblocked
      face-down: face_down
      face-up: non face_down
      modified: modified
      kicked: kicked
      transformed: transformed
      double-faced: DoubleFaced
      nonwhite: non white
      nonblue: non blue
      nonblack: non black
      nonred: non red
      nongreen: non green
      nonartifact: non artifact
      noncreature: non creature
      nonenchantment: non enchantment
      nonland: non land
      nonbasic: non basic
      nonlegendary: non legendary
      nonsnow: non snow
      nontoken: non token
      nonattacking: non attacking
      nonblocking: non blocking
      non-<subtype>: non <subtype>
      non-outlaw: non outlaw
    qualities:
      <quality>: <quality>
      <quality> (or|and/or) <last:quality>: <quality> or <last>
      <quality>, <next:quality>, (or|and/or) <last:quality>: <quality> or <next> or <last>
    adjective:
      <qualities>: <qualities>
      # "Basic land or Gate card" has the type word; "basic Island or Swamp card" has this.
      basic: {gives: basic, cost: 1}
      # Without an article, "enchanted creature" is what this card is attached to.
      enchanted: {gives: enchanted, cost: 2}
      equipped: {gives: equipped, cost: 2}
      other: <^others|other>
      token: {gives: token, cost: 1}
    described:
      <noun>: <noun>
      # In the plural it is not what this card is attached to.
      enchanted creatures: {gives: enchanted creature, is: creature permanent placed, cost: -3}
      equipped creatures: {gives: equipped creature, is: creature permanent placed, cost: -3}
      # An Aura means other than itself, even on an enchantment creature.
      other enchantment: {gives: other enchantment, is: permanent enchantment, if: {text: enchanted creature gets}, cost: -1}
      # A target that is no creature is not what these are other than.
      other <described>:
        {gives: other other_than <^aim permanent -creature -card> (<^others> <described>), if: {described: creature}, cost: -1}
      <adjective>[,] <described>: {gives: <adjective> <described>, is: =described}
    descriptions:
      <described>: <described>
      # The enchantment creature need not be enchanted.
      enchanted creature[s] or enchantment creature[s]:
        {gives: (enchanted or enchantment) creature, is: creature permanent placed several, cost: -1}
      <described> (or|and/or|and<=both>) <last:described>: {gives: <described> or <last>, cost: 3, also: several}
      # Without a zone of its own, the permanent would be looked for in the card's zone too.
      <a:described> (or|and/or|and<=both>) <b:described>:
        {gives: (<a> in battlefield) or <b>, if: {a: permanent, b: suspended}, cost: 2, also: several}
      <described>, <next:described>, (or|and/or|and<=both>) <last:described>:
        {gives: <described> or <next> or <last>, cost: 3, also: several}
    modifiers:
      <modifier>: {gives: <modifier>, forgets: it them}
      # So a modifier belongs to the nearest noun that has none.
      <modifiers> <modifier>: {gives: <modifiers> <modifier>, cost: 1, forgets: it them}
    filter:
      <descriptions> [<modifiers>]: {gives: <descriptions> <modifiers>, if: {descriptions: -spell, modifiers: [-zoned, -controller]}}
      # A card that is exiled face down has no types, name or cost (rule 406.3a).
      <type_list> card[s] <modifiers>: {gives: <type_list> <modifiers> non face_down, if: {modifiers: in_exile}, is: =modifiers card, cost: -1}
      # Nor is a target that is an opponent's.
      other <described> you control:
        {gives: other other_than <^aim foreign> (<^others> <described>) controlled_by you, also: you controller, cost: -2}
      # A spell is on the stack, and "from" says where it was cast from.
      <spells:descriptions> [<modifiers>]: {gives: <spells> <modifiers>, if: {spells: spell, modifiers: -zoned}}
      <spells:descriptions> [<modifiers>] [cast] <cast_origin>:
        {gives: <spells> <modifiers> <cast_origin>, if: {spells: spell, modifiers: -zoned}, cost: 1}
      <descriptions> <modifiers> (or|and/or) <filter>: {gives: (<descriptions> <modifiers>) or <filter>, cost: 4, also: several}
      <a:descriptions> <modifiers> (or|and/or) <b:filter>:
        {gives: (<a> <modifiers> in battlefield) or <b>, if: {a: permanent, b: suspended}, cost: 3, also: several}
      # Any Wall is one of the "Walls and/or creatures with flying".
      <a:types> and/or creatures <modifier>: {gives: <a> or creature <modifier>, if: {a: creature, modifier: bodily}, cost: -1}
      # Only the creature has flying in "artifact, enchantment, or creature with flying".
      <a:types>[, <b:types>][,] or creature <modifier>:
        gives: <a> or <b|artifact> or creature <modifier>
        if: {a: artifact, modifier: bodily}
        cost: -1
        also: creature permanent placed
    some:
      (a|an) <filter>: {gives: <filter>, if: {filter: -both}}
      another <filter>: {gives: <^others|other> <filter>, if: {filter: -both}}
      (a|an) <a:filter> or <b:some>: {gives: <a> or <b>, cost: 1}
    # As tests of something that may be in any zone. A creature spell or a creature card is not "a creature" (rule 109.2).
    some_placed:
      - <some>: {gives: <some> in battlefield, if: {some: &only_permanent permanent -card -spell -source}}
      - <some>: {gives: <some>, if: {some: &elsewhere [-permanent, card, spell, source]}}
    filter_placed:
      - <filter>: {gives: <filter> in battlefield, if: {filter: *only_permanent}}
      - <filter>: {gives: <filter>, if: {filter: *elsewhere}}

  modifiers:
    modifier:
      <controllers> control[s]: {gives: controlled_by <controllers>, is: =controllers controller -one -many}
      you don't control: {gives: enemy, is: foreign}
      <controllers> own[s]: {gives: owned_by <controllers>, is: ""}
      you don't own: non (owned_by you)
      you both own and control: owned_by you controlled_by you
      you control but don't own: controlled_by you non (owned_by you)
      (in|from) <place>: {gives: <place>, is: =place placed zoned}
      on the battlefield: {gives: in battlefield, is: placed}
      from among (them|those cards|the revealed cards|the milled cards|[the] cards milled this way|[the] cards revealed this way|those milled cards|the exiled cards|the cards exiled this way) | from it:
        {gives: present <^pile>, is: placed}
      exiled with <_self>: {gives: present self.linked, is: placed}
      with <feature>: {gives: <feature>, is: =feature -placed -card -creature}
      with <a:feature> and [with] <b:feature>: {gives: <a> <b>, is: "", cost: 1}
      with <a:feature> or [with] <b:feature>: {gives: <a> or <b>, is: bodily, cost: 1}
      without <keyword_name>: {gives: non <keyword_name>, is: bodily}
      without a <counter> counter on it: non (with_counters '<counter>')
      whose controller controls <some>: card where controls(it.controller, <some>)
      <controllers> controlled: {gives: controlled_by <controllers>, is: ""}
      you own in exile: {gives: in exile owned_by you, is: placed in_exile, cost: -1}
      from among <set>: {gives: <set>, is: placed, cost: 2}
      without <a:keyword_name> or <b:keyword_name>: {gives: non <a> non <b>, is: bodily}
      other than <thing>: {gives: other_than <thing>, is: ""}
      other than <thing> or <_self>: {gives: other other_than <thing>, is: "", cost: -3}
      named <own_name>: named("<own_name>")
      named <exiled:own_name>: {gives: named("<exiled>") non face_down, if: {text: exiled card named}, cost: -1}
      not named <own_name>: non named("<own_name>")
      named <name>: {gives: named("<@name>"), cost: 2}
      named <a:name>, <own_name>, and <b:name>: named("<@a>" or "<own_name>" or "<@b>")
      with the same name as <thing>: {gives: named(name_of(<thing>)), is: ""}
      of the chosen type: {gives: of_type(<^type_chosen|self.chosen_type>), also: remembered}
      of that type: of_type(<^type_chosen>)
      that aren't of the chosen type | that isn't of the chosen type: non of_type(<^type_chosen|self.chosen_type>)
      of the chosen color: of_color(<^color_chosen|self.chosen_color>)
      of that color: of_color(<^color_chosen>)
      (that's|that is|that are) <state>: {gives: <state>, is: ""}
      that are <type_list>: {gives: <type_list>, if: {type_list: several}, is: ""}
      (that isn't|that's not|that aren't) <state>: {gives: non <state>, is: ""}
      attached to <some>: {gives: attached_to <some>, is: ""}
      attached to <a_player> | attached to <a_player:player>: {gives: attached_to <a_player>, is: ""}
      other than <some>: {gives: non <some>, is: ""}
      attached to <thing>: {gives: attached_to <thing>, is: "", if: {thing: -one}}
      "[that was|that were] attached to <one>": {gives: borne_by <one>, is: ""}
      attacking you: attacking_at you
      blocking <thing>: {gives: blocking_of <thing>, is: ""}
      blocked by <thing> | <thing> is blocking: {gives: blocked_by <thing>, is: ""}
      it's blocking: blocked_by <^it.was>
      blocking or blocked by <thing>: {gives: (blocking_of <thing>) or (blocked_by <thing>), is: ""}
      that target[s] <targeted>: {gives: targeting <targeted>, is: ""}
      that (was|were) dealt damage this turn: dealt_damage_this_turn
      dealt damage by <thing> this turn: {gives: damaged_by <thing>, is: ""}
      that dealt damage this turn: that_dealt_damage(card or player)
      that dealt damage to you this turn: that_dealt_damage(you)
      that attacked this turn: attacked_this_turn
      that didn't attack this turn: non attacked_this_turn
      that blocked this turn: blocked_this_turn
      that entered this turn: entered_this_turn
      that (was|were) put there this turn | that (was|were) put there from anywhere this turn: this_turn
      that (was|were) put there from the battlefield this turn: buried_this_turn
      of the creature type of your choice:
        gives: of_type($<+type>)
        sends: {before: [{choose_creature_type: you, as: <+type>}]}
      # A card that is exiled face down has no types or abilities (rule 406.3a).
      you own in exile and in your graveyard: {gives: in (exile or graveyard) non face_down owned_by you, is: placed}
      that attacked or blocked this turn: attacked_this_turn or blocked_this_turn
    targeted:
      <it:some_placed> | <it:thing> | <it:a_player>: <it>
      you or <some:some_placed>: you or <some>
      one or more <filter:filter_placed>: <filter>
    name:
      <_capitalised> [[<_title_words>] <_last:capitalised>]: true
    feature:
      <keyword_name>: {gives: <keyword_name>, is: bodily}
      flashback: {gives: Flashback non face_down, is: bodily, cost: -1}
      power <number> or less: {gives: power_at_most <number>, is: bodily}
      power <number> or greater: {gives: power_at_least <number>, is: bodily}
      toughness <number> or less: {gives: toughness_at_most <number>, is: bodily}
      toughness <number> or greater: {gives: toughness_at_least <number>, is: bodily}
      mana value <number> or less: mana_value_at_most <number>
      mana value <number> or greater: mana_value_at_least <number>
      mana value <number>: mana_value_exactly <number>
      <stat> <comparison>: {gives: card where <stat> <comparison.is> <comparison.to>, cost: 1, also: -zoned -controller -foreign -yours}
      power or toughness <comparison>: card where power <comparison.is> <comparison.to> or toughness <comparison.is> <comparison.to>
      total power and toughness <comparison>: card where power + toughness <comparison.is> <comparison.to>
      <a:stat> greater than (its|their) <b:stat>: {gives: card where <a> > <b>, cost: -1}
      lesser <stat_name>: card where it.<stat_name> < <^it.was>.<stat_name>
      greater <stat_name>: card where it.<stat_name> > <^it.was>.<stat_name>
      lesser mana value: card where mana_value(it) < mana_value(<^it.was>)
      the (greatest|highest) <stat> among <set>: <set> where <stat> >= highest(<set>, <stat>)
      the least <stat> among <set>: <set> where <stat> <= lowest(<set>, <stat>)
      (a|an|one or more) <counter> counter[s] on (it|them|him|her) | <counter> counters on (it|them): with_counters '<counter>'
      (a counter|counters|one or more counters) on (it|them): with_counter
      no counters on (it|them): non with_counter
      no <counter> counters on (it|them): non (with_counters '<counter>')
      <number> or more <counter> counters on (it|them): {gives: "card where counters(it, '<counter>') >= <number>", cost: 1}
      mana value <a:digits> or <b:digits>: mana_value_exactly <a> or mana_value_exactly <b>
      (an odd mana value|odd mana values): card where mana_value(it) % 2 == 1
      (an even mana value|even mana values): card where mana_value(it) % 2 == 0
      the same mana value as <thing>: mana_value_exactly mana_value(<thing>)
    stat: {<stat_name>: <stat_name>, mana value: mana_value(it)}
    stat_name: {power<=signed>: power, toughness: toughness}
    # What something can be said to be.
    state:
      <qualities>: <qualities>
      <some>: {gives: <some>, cost: 1}
      <types>: {gives: <types>, cost: 2}
      enchanted: enchanted
      equipped: equipped
      enchanted or equipped: enchanted or equipped
      one or more colors: non colorless
      attacking you: attacking_at you
      attacking alone: attacking where count(attacking creature) == 1
      on the battlefield: present in battlefield
      exactly two colors: card where count(colors) == 2
      all colors: card where count(colors) == 5
      in <place>: {gives: present <place>, is: own_zone}
      face down: face_down
      attached to <some>: attached_to <some>
    keyword_name:
      flying: Flying
      reach: Reach
      first strike: FirstStrike
      double strike: DoubleStrike
      trample: Trample
      vigilance: Vigilance
      haste: Haste
      flash: Flash
      deathtouch: Deathtouch
      lifelink: Lifelink
      defender: Defender
      menace: Menace
      hexproof: Hexproof
      indestructible: Indestructible
      shadow: Shadow
      fear: Fear
      infect: Infect
      toxic: Toxic
      horsemanship: Horsemanship
      flanking: Flanking
      flashback: Flashback
      kicker: Kicker
      a morph ability | morph abilities: Morph
      cycling | a cycling ability | cycling abilities: Cycling or Typecycling

  places:
    zone:
      graveyard[s]: graveyard
      hand[s]: hand
      library | libraries: library
    place:
      <whose> <zone>: {gives: in <zone> owned_by <whose>, is: ""}
      (an opponent's|your opponents') <zone>: {gives: in <zone> owned_by opponent, is: foreign}
      (a|all|any|each) <zone> | <zone>: in <zone>
      <whose> <a:zone> (or|and/or|and) [from] [your] <b:zone>: {gives: in (<a> or <b>) owned_by <whose>, is: ""}
      exile: {gives: in exile, is: in_exile}

  counters:
    counter:
      +1/+1: +1/+1
      "-1/-1": -1/-1
      +1/+0: +1/+0
      +0/+1: +0/+1
      +0/+2 | +1/+2 | +2/+2 | -0/-1 | -0/-2 | -1/-0 | -2/-1 | -2/-2: <@>
      first strike: first_strike
      double strike: double_strike
      # Any other word names a counter that does nothing by itself, or what the game's `counters` say.
      <word>: {gives: <word>, if: {word: -a -an -the -more -no -all -those -that -each -of -additional -many -another -two -three -four -five}, is: ""}
