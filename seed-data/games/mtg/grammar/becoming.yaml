game: mtg

# What objects become: their types, colours, size and controller (rules 205.1, 305.7 and 613).
grammar:
  becoming:
    description: A `shape` gives the fields of a change. `still` is mentioned where a later sentence says "it's still a land".
    be: {"is<=being> | are<=being> | 's<=being> | 're<=being> | become[s]<=reshaping>": true}
    change:
      <_be> <shape>: <shape>
      (isn't|aren't|is not|is no longer|are no longer|'s not) [a|an] <type:card_type>:
        {gives: {lose_types: [<type>], lose_words: {subtypes: [of: "subtypes_of('<type>')"]}}, is: ""}
      (isn't|aren't|is not|is no longer|are no longer|'s not) <supertype>: {lose_types: [<supertype>]}
      gain[s] all creature types: {words: {subtypes: [of: creature_type]}}
      lose[s] all creature types: {lose_words: {subtypes: [of: creature_type]}}
      lose[s] all other abilities: {lose: [all]}
      # Types are lost before the new ones are gained.
      <_be> <shape>[,] and [it] loses all other card types [and creature types]:
        {...: [<shape>, &no_types {lose_types: [artifact, battle, creature, enchantment, kindred, land, planeswalker]}]}
      <_be> <shape> and has <grants>[,] and [it] loses all other abilities, card types, and creature types:
        ...: [<shape>, <grants>, *no_types, {lose: [all]}]
        lose_words: {subtypes: [of: enchantment_type, of: basic_land_type, of: land_type, of: planeswalker_type]}
      <_be> [a|an] [<coloring>] land [with <grants>][,] and loses all other card types and abilities:
        ...: [<coloring>, <grants>]
        types: [land]
        lose_types: [artifact, battle, creature, enchantment, kindred, planeswalker]
        lose_words: {subtypes: [of: creature_type, of: artifact_type, of: enchantment_type, of: planeswalker_type]}
        lose: [all]
      <_be> <shape>[,] and [it] loses all other (card types and abilities|abilities and card types|abilities, card types, and creature types):
        {...: [<shape>, *no_types, {lose: [all]}]}
      (has|have) base power and base toughness each equal to <worth> | (has|have) base power and toughness each equal to <worth>:
        {set: {power: <worth>, toughness: <worth>}}
    stated:
      <statement>. (it's|they're|he's|she's) still [a|an] <_card_type>[.]: {gives: <statement>, with: {still: {}}}
      <statement> (it's|they're) still [a|an] <_card_type>.: {gives: <statement>, with: {still: {}}, if: {statement: stopped}, also: -stopped}
      # It never is on the battlefield as what it was (rule 611.2e).
      <statement>. [<between:statement>.] [if <condition>,] <_arrived> <changes> [and they <more:changes>][.]:
        gives: [<statement>, <between>]
        with: {arriving_as: [{if: <condition>, modify: {what: last(card in battlefield), ...: [<changes>, <more>]}}]}
        if: {changes: being, condition: -referred, between: -creating -targeted -entering}
        also: -stopped
        cost: -4
      <statement>. if it's a creature, it <changes>.:
        gives: <statement>
        with: {arriving_as: [modify: {what: last(card in battlefield) creature, ...: <changes>}]}
        if: {changes: being}
        also: -stopped
        cost: -4
      # That is what they are while they are face down (rule 708.2).
      put <objects> onto the battlefield face down. they <changes>.:
        gives:
          - <*before>
          - move:
              what: <objects>
              to: battlefield
              controller: you
              setup: [turn_face_down: it, modify: {what: last(card in battlefield), layer: mask, ...: <changes>, until: {while: it is face_down}}]
        if: {changes: being}
        cost: -6
    arrived: {"it | they | (that|the) (creature|permanent) | [each of] those (creatures|permanents) | each of them": true}
    static_sentence:
      <qualified_static>. (it's|they're|he's|she's) still [a|an] <_card_type>.: {gives: <qualified_static>, with: {still: {}}}
    # It is lost again once every ability has been given.
    trait:
      lose[s] <keyword_names> and can't have or gain <_again:keyword_names> | can't have or gain <keyword_names>:
        {static: {to: <^actor>, layer: base, lose: <keyword_names>}, if: <^proviso|>}
    shape:
      - <hue>: {set_words: {colors: <hue>}}
        <hue> in addition to (its|their) other colors: {words: {colors: <hue>}}
        every creature type | all creature types: {words: {subtypes: [of: creature_type]}}
        <supertype> [<_addition>]: {types: [<supertype>]}
        <bulk>: <bulk>
        "[a|an] <figure> [<build>]":
          {gives: {...: [<figure.common>, <figure.instead>, <figure.colors>, <build>]}, if: {figure: -landed}, is: =build}
        "[a|an] <figure> [<build>] <_addition> | [a|an] <figure> <_addition> <build>":
          {gives: {...: [<figure.common>, <figure.colors>, <build>]}, is: =build}
        "[a|an] <figure> [<build>] in addition to (its|their) other (colors and [creature] types|types and colors)":
          {gives: {...: [<figure.common>, <build>, {words: <figure.hues>}]}, is: =build}
      - "[a|an] <figure> [<build>]": {gives: {...: [<figure.common>, <figure.colors>, <build>, <^still>]}, is: =build, cost: -1}
    addition:
      in addition to (its|their|his|her) other [creature|land|card] types: true
      (that's|that is|that are) still [a|an] <_card_type>: true
    hue:
      <colors>: <colors>
      the chosen color | that color: [of: <^color_chosen|self.chosen_color>]
      the color of your choice: {gives: [$<+color>], sends: {before: [{choose_color: {}, as: <+color>}]}}
      the color or colors of your choice:
        {gives: [$<+colors>], sends: {before: [{choose: {word: [W, U, B, R, G], min: 1, prompt: Choose a color}, as: <+colors>}]}}
    bulk:
      <p:number>/<t:number>: {gives: {set: {power: <p>, toughness: <t>}}, is: ""}
    worth:
      its mana value | their mana value: {gives: mana_value(it), cost: -2}
      <amount>: {gives: <amount>, is: ""}
    build:
      with <fittings>: <fittings>
    fittings:
      <fitting>: <fitting>
      <fitting> (and|, and|,) [with] <fittings>: {gives: {...: [<fitting>, <fittings>]}, cost: 1}
    fitting:
      <grant>: {gives: <grant>, assumes: {granted_size: set}}
      base power and toughness <bulk>: <bulk>
      "[base] power and [base] toughness each equal to <worth>": {set: {power: <worth>, toughness: <worth>}}
      all creature types: {words: {subtypes: [of: creature_type]}}
    # `common` is what it gains, and `instead` what it loses unless it keeps its other types.
    figure:
      "[<supertype>] [<bulk>] [<coloring>] <type_line>":
        common: {...: [{types: [<supertype>]}, <bulk>, <type_line.common>]}
        instead: <type_line.instead>
        colors: <coloring>
        hues: <coloring.set_words>
    coloring:
      <colors>: {set_words: {colors: <colors>}}
    type_line:
      <creature_words>:
        {common: {words: {subtypes: <creature_words>}}, instead: &no_creature_types {lose_words: {subtypes: [of: creature_type]}}}
      <it:artifact_noun> | <it:enchantment_noun>: {gives: {common: {words: {subtypes: [<it>]}}}, is: landed}
      <land_words> [land[s]]: {gives: {common: {words: {subtypes: <land_words>}}}, is: landed}
      "[<land_words>] land[s]": {gives: {common: {types: [land], words: {subtypes: <land_words>}}}, is: landed, cost: -1}
      artifact creature[s]: {common: {types: [artifact, creature]}, instead: {}}
      <creature_words> artifact creature[s]:
        {common: {types: [artifact, creature], words: {subtypes: <creature_words>}}, instead: *no_creature_types}
      <type:new_types>:
        common: {types: <type.all>}
        instead: {lose_types: <type.lost>, lose_words: {subtypes: [of: "subtypes_apart_from('<type.main>')"]}}
      <words:any_subtypes> <type:new_types>:
        {common: {types: <type.all>, words: {subtypes: <words>}}, instead: {lose_types: <type.lost>, set_words: {subtypes: []}}}
    new_types:
      creature[s]: {all: [creature], main: creature, lost: [artifact, battle, enchantment, kindred, land, planeswalker]}
      enchantment creature[s]: {all: [enchantment, creature], main: creature, lost: [artifact, battle, kindred, land, planeswalker]}
      artifact[s]: {all: [artifact], main: artifact, lost: [battle, creature, enchantment, kindred, land, planeswalker]}
      enchantment[s]: {all: [enchantment], main: enchantment, lost: [artifact, battle, creature, kindred, land, planeswalker]}
    creature_words:
      <creature_noun> [<creature_words>]: {gives: [<creature_noun>, <creature_words>], if: {creature_noun: creature}, is: ""}
      the chosen [creature] type | that type: {gives: [of: <^type_chosen|self.chosen_type>], if: {text: creature type}}
      the creature type of your choice: {gives: [$<+type>], sends: {before: [{choose_creature_type: {}, as: <+type>}]}}
    any_subtypes:
      <creature_words>: <creature_words>
      <it:artifact_noun> | <it:enchantment_noun>: {gives: [<it>], is: ""}
    land_words:
      <land_noun> [[,] [and] <land_words>]: {gives: [<land_noun>, <land_words>], is: ""}
      every basic land type: [of: basic_land_type]
      every land type: [of: basic_land_type, of: land_type]
      the chosen [land] type | that type: {gives: [of: <^type_chosen|self.chosen_type>], if: {text: land type}}
      the basic land type of your choice: {gives: [$<+type>], sends: {before: [{choose_basic_land_type: {}, as: <+type>}]}}

  becoming_basic:
    description: A land that is made a basic type loses its own abilities in the layer of types (rule 305.7), so this joins no other change.
    made_basic:
      <_be> [a|an] <basic_words>:
        {layer: types, lose: [all], lose_words: {subtypes: [of: basic_land_type, of: land_type]}, words: {subtypes: <basic_words>}}
    made_chosen_basic:
      <made_basic>: {gives: <made_basic>, if: {made_basic: remembered}}
    basic_words:
      <type:basic_noun> [[,] [and] <basic_words>]: [<type>, <basic_words>]
      the chosen [land] type | that type: {gives: [of: <^type_chosen|self.chosen_type>], if: {text: basic land type}, is: remembered}
      the basic land type of your choice: {gives: [$<+type>], sends: {before: [{choose_basic_land_type: {}, as: <+type>}]}}
    basic_noun: {Plains: Plains, "Island[s]": Island, "Swamp[s]": Swamp, "Mountain[s]": Mountain, "Forest[s]": Forest}
    trait:
      <made_basic>: {static: {to: <^actor>, ...: <made_basic>}, if: <^proviso|>}
      # It has its own abilities until the type has been chosen.
      <made_basic:made_chosen_basic>: {gives: {static: {to: <^actor>, ...: <made_basic>}, if: [any(self.chosen_type), <^proviso|>]}, cost: -1}
      is a <coloring> <basic_words> land:
        - static:
            to: <^actor>
            layer: types
            types: [land]
            lose_types: [artifact, battle, creature, enchantment, kindred, planeswalker]
            lose: [all]
            set_words: {subtypes: []}
            words: {subtypes: <basic_words>}
          if: <^proviso|>
        - {static: {to: <^actor>, ...: <coloring>}, if: <^proviso|>}
    predicate:
      <made_basic> <duration>: {modify: {what: <^actor>, ...: <made_basic>, until: <duration>}}
      <made_basic>: {gives: {modify: {what: <^actor>, ...: <made_basic>, until: <^duration|>}}, cost: 3}

  defining_colors_and_types:
    description: These work in every zone (rule 604.3).
    ability:
      <_self> is <colors>.: {gives: {static: {set_words: {colors: <colors>}}, zones: anywhere}, cost: -2}
      <_self> is <colors>. ¶ <spell>: {gives: [{static: {set_words: {colors: <colors>}}, zones: anywhere}, <spell>], cost: -2}
      <_self> is every creature type.: {gives: {static: {words: {subtypes: [of: creature_type]}}, zones: anywhere}, cost: -2}
      <_self> is also a <list:also_types>.: {static: {words: {subtypes: <list>}}, zones: anywhere}
    every:
      all cards that aren't on the battlefield, spells, and permanents:
        card in (battlefield or stack or hand or library or graveyard or exile or command)
    also_types:
      <creature_type> [[,] [and] <also_types>]: [<creature_type>, <also_types>]

  choosing_words:
    description: A permanent remembers what was chosen for it, for its other abilities (rule 607.2d).
    action:
      choose~s a color [other than <color>]:
        gives: [{choose_color: {who: <^subject>, but: <color>}, as: <+color>}, set: {chosen_color: $<+color>}]
        mentions: {color_chosen: $<+color>}
      choose <a:basic_noun> or <b:basic_noun>:
        gives: [{choose: {word: [<a>, <b>], prompt: Choose a land type}, as: <+type>}, set: {chosen_type: $<+type>}]
        mentions: {type_chosen: $<+type>}
      choose~s a <chooser:type_choice>:
        gives: [{<chooser>: {who: <^subject>}, as: <+type>}, set: {chosen_type: $<+type>}]
        mentions: {type_chosen: $<+type>}
      choose~s (a|an) <player_noun>:
        gives: [{pick: {what: <player_noun>, who: <^subject>}, as: <+player>}, set: {chosen_player: $<+player>}]
        if: {face: -instant -sorcery}
        mentions: {player player_chosen: $<+player>}
      choose<=plain> (a|an) <player_noun>:
        gives: [{pick: {what: <player_noun>, who: <^subject>}, as: <+player>}]
        if: {face: [instant, sorcery]}
        mentions: {player player_chosen: $<+player>}
    type_choice: {creature type: choose_creature_type, basic land type: choose_basic_land_type, land type: choose_land_type}
    named_player:
      the chosen (player|opponent): <^player_chosen|self.chosen_player>

  flipping:
    action:
      flip <objects>: {gives: {flip: <objects>}, if: {objects: self}}

  control:
    action:
      gain~s control of <objects> <duration>: {gain_control: {what: <objects>, who: <^subject>, until: <duration>}}
      gain~s control of <objects>: {gives: {gain_control: {what: <objects>, who: <^subject>, until: <^duration|>}}, cost: 3, mentions: {did: <objects> is present controlled_by <^subject>}}
      have <player> gain control of <objects> [<duration>]:
        gives: {gain_control: {what: <objects>, who: <player>, until: <duration>}, as: <+given>}
        also: fallible
        mentions: {did: any($<+given>)}
      exchange control of <a:objects> and <b:objects>:
        gives: {exchange_control: {one: <a>, other: <b>}, as: <+exchanged>}
        if: {a: one, b: one}
        also: fallible
        mentions: {did: any($<+exchanged>)}
      exchange control of <objects>:
        gives: {exchange_control: {one: first(<objects>), other: last(<objects>)}}
        if: {objects: them -all -pair, text: [two target, those]}
    effect:
      an opponent gains control of <objects>:
        gives: [{pick: opponent, as: <+player>}, gain_control: {what: <objects>, who: $<+player>}]
        mentions: {player: $<+player>}
      each player gains control of all <filter> they own:
        [each: {<+player>: players, do: [gain_control: {what: <filter> owned_by $<+player>, who: $<+player>}]}]
    stated:
      when you lose control of <thing>, <statement>.:
        gives: [let: {<+held>: <thing>}, delay: {when: {state: $<+held> is present non your}, do: <statement>}]
        if: {thing: one -self}
    static:
      you control <_host>: {static: {to: self.host, controller: you}, if: <^proviso|>}
