game: mtg

# Copies of permanents and of spells (rule 707), and new targets (rule 115.7).
grammar:
  copying_permanents:
    original:
      <it:thing>: {gives: <it>, if: {it: one}, is: =it -it -one -self -host}
      <it:chosen>: {gives: <it>, if: {it: one}, is: ""}
      any <filter>:
        {gives: $<+model>, if: {filter: placed}, is: "", sends: {before: [{pick: other <filter>, as: <+model>}]}}
    # What becomes a copy has just been mentioned, but is not what it copies.
    other_original:
      - <original>: <original>
        it: {gives: <^one -self.was>, cost: -2}
        that creature: {gives: <^choice>, cost: -2}
      - that creature: {gives: <^aim>, if: {text: enchanted creature becomes a copy}, cost: -3}
    exceptions:
      "[,] except [that] <exception_list>": {gives: <exception_list>, is: =exception_list -it -one -them -creature -artifact -land}
    exception_list:
      <exception>: <exception>
      <exception> (and|, and|,) <exception_list>: {...: [<exception>, <exception_list>]}
    exception:
      <_copy_word> <changes>: {gives: <changes>, cost: 1}
      <_copy_word> (has|have) [<grants> and] this ability: {...: [<grants>, {keep: [ability]}]}
      <_copy_word> doesn't copy that creature's color: {set_words: {colors: {of: self.colors}}}
      (its|his|her) name is [still] <_own_name>: {keep: [name]}
      <_copy_word> (isn't|is not) legendary if (<_thing>|the spell|that permanent) is legendary: {gives: {lose_types: [legendary]}, is: ""}
      <changes>: {gives: <changes>, cost: 3}
    copy_word: {"it | he | she | they | the token | the tokens | the copy": true}

    batch:
      - <number> [<entry>] token[s] <_copy_of> <original> [<late:entry>] [<exceptions:token_exceptions>]:
          gives: &token_copy
            create_copy:
              of: <original>
              count: <number>
              for: <^subjects>
              ...: [<entry>, <late>]
              except: [<exceptions>]
            as: <+tokens>
          if: {number: single}
          mentions: {it one token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>)}
      - <number> [<entry>] token[s] <_copy_of> <original> [<late:entry>] [<exceptions:token_exceptions>]:
          gives: *token_copy
          if: {number: -single}
          mentions: {them token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>)}
    copy_of: {"that's a copy of | that is a copy of | that are copies of": true}
    token_exceptions:
      # Copying it anew drops an ability that defines what an exception gives (rule 707.9d).
      <exceptions>: {modify: {what: the_copy, layer: copy, copy: {of: the_copy.copied_from}, ...: <exceptions>}}

    sentence:
      create a token that's a copy of <original>. if <condition>, create <number> of those tokens instead.:
        gives: [{create_copy: {of: <original>, count: "if(<condition>, <number>, 1)"}, as: <+tokens>}]
        mentions: {them token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>)}
      copy <objects:stacked>. if <condition>, copy that spell <times:copy_times> instead <_retargeting>.:
        [repeat: {times: "if(<condition>, <times>, 1)", do: [copy_spell: <objects>]}]
      copy <objects:stacked>, then <steps> <_retargeting>.: [copy_spell: <objects>, <steps>]
    action:
      for each <of:originals>, create a [<entry>] token <_copy_of> (it|that <_noun>) [<exceptions:token_exceptions>]:
        gives: {create_copy: {of: <of>, for: <^subjects>, ...: <entry>, except: [<exceptions>]}, as: <+tokens>}
        mentions: {them token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>)}
        cost: -3
    originals:
      <set>: {gives: <set>, is: ""}
      <filter> <way>: {gives: <way> <filter>, is: ""}
      of <reference>: {gives: <reference.is>, is: ""}
    predicate:
      # "Each other" leaves out the original, though that is named later.
      becomes a copy of <original:other_original> [<duration>]:
        gives:
          - let: {<+copies>: <^actor> other_than <original>}
          - if: any(<original>)
            then: [set_choices_aside: {what: $<+copies>, copying: [modify: {what: $<+copies>, layer: copy, copy: {of: <original>}, until: <duration>}]}]
        if: {text: each other}
        cost: -1
      become[s] (a copy|copies) of <original:other_original> <duration> [<exceptions>]:
        {if: any(<original>), then: [set_choices_aside: {what: <^actor>, copying: [modify: {what: <^actor>, layer: copy, copy: {of: <original>}, ...: <exceptions>, until: <duration>}]}]}
      become[s] (a copy|copies) of <original:other_original> [<exceptions>]:
        {if: any(<original>), then: [set_choices_aside: {what: <^actor>, copying: [modify: {what: <^actor>, layer: copy, copy: {of: <original>}, ...: <exceptions>, until: <^duration|>}]}]}

    ability:
      - <copy_as_it_enters>.: <copy_as_it_enters>
      - <copy_as_it_enters>: {gives: <copy_as_it_enters>, if: {copy_as_it_enters: stopped}}
      - if <condition>, <copy_as_it_enters>.: {...: [<copy_as_it_enters>, {if: [<condition>]}]}
    copy_as_it_enters:
      you may have <_self> enter [<tapped:as_tapped>] as a copy of <model> [<exceptions> | , except <extras>[[,] and <exceptions:exception_list>]]:
        replace: enters
        order: -2
        if: [any(other <model> or entering_beside <model>)]
        do:
          - may:
              prompt: "Have {self} enter as a copy?"
              do: [{pick: other <model> or entering_beside <model>, as: <+model>}, modify: {layer: copy, copy: $<+model>, ...: <exceptions>}, <extras>, <tapped>]
      <every> enter as a copy of (<original:self>|<original:host>):
        {replace: {enters: <every>}, order: -2, do: [become_copy: {what: event.target, of: <original>}]}
    # Exceptions that are more effects (rule 707.9e).
    extras:
      it enters with <first_counters> [(and|, and|,) <extras>]: [<first_counters>, <extras>]
      # It asks what the copy is, which only a later replacement can see (rule 707.9f).
      it enters with <first_counters> if it's <some> [(and|, and|,) <extras>]:
        - modify: {until: end_of_turn, abilities: [{replace: enters, order: -1, if: self is <some>, do: [<first_counters>]}]}
        - <extras>
    as_tapped: {tapped: enter_tapped}
    model:
      (any|a|an|another) <filter>: {gives: <filter>, if: {filter: placed}, is: ""}

  copying_spells:
    action:
      (copy<=plain>|copies<=third>) <objects:stacked> <times:copy_times> <_retargeting>:
        {repeat: {times: <times>, do: [copy_spell: {what: <objects>, for: <^subject>}]}}
      (copy<=plain>|copies<=third>) <objects:stacked> <_retargeting>: {copy_spell: {what: <objects>, for: <^subject>}}
      (copy<=plain>|copies<=third>) <objects:stacked>: {copy_with_same_targets: {what: <objects>, for: <^subject>}}
      (copy<=plain>|copies<=third>) <objects:stacked> <for_each>:
        {repeat: {times: <for_each>, do: [copy_with_same_targets: {what: <objects>, for: <^subject>}]}}
      copy <objects:stacked> <changed:stack_exceptions> <_retargeting>:
        {copy_spell: {what: <objects>, for: <^subject>, except: [modify: {what: the_spell_copy, ...: <changed>}]}}
      copy <objects:stacked> <changed:stack_exceptions>:
        [{copy_with_same_targets: {what: <objects>, for: <^subject>}, as: <+copies>}, modify: {what: $<+copies>, ...: <changed>}]
      choose new targets for <objects:stacked>: {retarget: {what: <objects>, by: <^subject>}}
      change the target of <objects:stacked>: {gives: {retarget: {what: <objects>, by: <^subject>, must: true}}, if: {text: single target}}
      change a target of <objects:stacked> to <to:thing>: {retarget: {what: <objects>, by: <^subject>, to: <to>}}
      change the target of <objects:stacked> to <to:thing>:
        {gives: {retarget: {what: <objects>, by: <^subject>, to: <to>}}, if: {text: single target}}
      copy <objects:copied_cards>(.|[,] and|[,] then) you may cast (the copy|the copies|any number of the copies) [<free:for_free>]:
        gives: {cast_copy: {of: <objects>, free: <free>}, as: <+cast>}
        mentions: {did: $<+cast>}
    stated:
      you may copy <objects:copied_cards>. if you do, you may cast the copy [<free:for_free>].:
        [may: {do: [cast_copy: {of: <objects>, free: <free>}]}]
    copied_cards:
      <objects>: {gives: <objects>, if: {objects: card -spell}, is: =objects -it -one -them}
    for_free: {"without paying (its mana cost|their mana costs)": true}
    stacked:
      - <objects>: {gives: <objects>, if: {objects: [spell, ability]}, is: =objects -it -one -them}
      - <_self>: {gives: self, if: {face: [instant, sorcery]}}
        it | this spell: {gives: <^it self.was|self>, if: {text: when you cast this spell}, cost: 1}
    stack_exceptions:
      <exceptions>: {layer: copy, ...: <exceptions>}
    copy_times:
      twice: 2
      <number> times: {gives: <number>, is: ""}
      <for_each>: <for_each>
    retargeting:
      (. you|. they|. that player|and|, and|, and you|and you) may choose (new targets|a new target) for (the|that) (copy|copies): true
    modifier:
      with a single target: with_one_target

  borrowing_abilities:
    description: A static ability borrows only from cards that are not on the battlefield, since it takes what is printed.
    grant:
      all activated abilities of <lenders>: {gives: {activated_of: {of: <lenders>}}, is: ""}
    predicate:
      gain[s] all activated abilities of <lender:objects> <duration>:
        gives: {modify: {what: <^actor>, activated_of: {of: <lender>}, until: <duration>}}
        if: {lender: one permanent targeted}
    lenders:
      <objects>: {gives: <objects>, if: {objects: card -chosen}, is: ""}
    static:
      you may spend mana as though it were mana of any color to activate abilities of <set>:
        {replace: {ability_is_priced: <set> in battlefield}, if: <^proviso|>, do: [spend_as_any_color]}
