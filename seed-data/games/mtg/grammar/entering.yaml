game: mtg

# How permanents enter (rule 614.12). A `manner` gives steps on `event.target`.
grammar:
  entering:
    static:
      <arrival_rule>: {...: [<arrival_rule>, {if: [<^proviso|>], zones: <^works_in|>}]}
    effect:
      <arrival_rule> <duration>: {gives: {delay: {...: <arrival_rule>, until: <duration>}}, if: {arrival_rule: -self}}
      <arrival_rule>: {gives: {delay: {...: <arrival_rule>, until: <^duration>}}, if: {arrival_rule: -self}}
    arrival_rule:
      <entrant> enter[s] <manners> [<test:entry_test>]:
        {gives: {replace: {enters: <entrant>}, if: [<test>], do: [<manners>]}, assumes: &from_there {before_entering: entering_cards(event.cause.target)}}
      <entrant> enter[s] <manners>, where X is <amount:entering_x>:
        {gives: {replace: {enters: <entrant>}, do: [<manners>]}, with: {x: <amount>}, cost: -1}
      if <condition>, <entrant> enter[s] <manners>: {replace: {enters: <entrant>}, if: [<condition>], do: [<manners>]}
    entering_x:
      <static_x>: {gives: <static_x>, assumes: *from_there}
    # It is still where it was as this is worked out, and so counts itself there (rule 614.12).
    count:
      <set>: {gives: count(<set> or <^before_entering> <set>), if: {set: card}, is: "", cost: -1}
      <others:set> and each <set>: {gives: count(<others>) + count(<set> or <^before_entering> <set>), if: {set: card}, is: ""}
    entry_test:
      if <condition>: {gives: <condition>, is: ""}
      unless <condition>: {gives: not <condition>, is: ""}
    entrant:
      <_self>: {gives: self, is: self, mentions: {it one self: self}}
      it | he | she: {gives: <^it self>, is: self}
      <it:every> | <it:some>: {gives: <it>, if: {it: permanent}, is: "", mentions: {it one creature permanent: event.target}}
    manners:
      <manner>: {gives: <manner>, is: =manner -self -it -one}
      <manner> [and] <manners>: {gives: [<manner>, <manners>], cost: 3, is: =manner =manners -self -it -one}
    manner:
      tapped: {gives: enter_tapped, is: tapping}
      untapped: {set: {on: event.target, tapped: false}}
      with <first_counters>: <first_counters>
      with your choice of <counter_options> on it: {one_of: {options: <counter_options>}}
      with <grants>: {modify: {what: event.target, ...: <grants>}}
      as <shape>: {gives: {modify: {what: event.target, ...: <shape>}}, cost: 1}
      # The size that it gives itself as it enters is among its copiable values (rule 707.2).
      as <own:shape>: {gives: {modify: {what: <^entering>, layer: copy, ...: <own>}}}
    first_counters:
      <n:counter_count> <counter> counter[s] on <_entered>: &counted {add_counters: {name: <counter>, amount: <n>, on: event.target}}
      a number of [additional] <counter> counters on <_entered> equal to <n:amount>: *counted
      <n:counter_count> <counter> counter[s] on <_entered> <for_each>:
        {add_counters: {name: <counter>, amount: <n> * <for_each>, on: event.target}}
      <n:counter_count> <counter> counter[s] on <_entered> plus an additional <_counter> counter on it <for_each>:
        {add_counters: {name: <counter>, amount: <n> + <for_each>, on: event.target}}
      <n:counter_count> <counter> counter[s] on <_entered> <for_each> and <first_counters>:
        [add_counters: {name: <counter>, amount: <n> * <for_each>, on: event.target}, <first_counters>]
      <n:counter_count> <counter> counter[s] (and|, and|,) <first_counters>:
        [add_counters: {name: <counter>, amount: <n>, on: event.target}, <first_counters>]
      <n:counter_count> <counter> counter[s] on <_entered> for each <filter> you already control:
        {add_counters: {name: <counter>, amount: "<n> * count_of(you, <filter> other_than event.target)", on: event.target}}
    counter_count:
      <number> [additional] | an additional <number>: {gives: <number>, is: ""}
    entered: {"it | them | him | her": true}
    counter_options:
      (a|an) <counter> counter [(or|, or|,) <counter_options>]:
        [{do: [add_counters: {name: <counter>, amount: 1, on: event.target}]}, <counter_options>]
    static_sentence:
      <_self> enters tapped and doesn't untap during your untap step.: [{replace: enters, do: [enter_tapped]}, {keyword: DoesNotUntap}]

  as_it_enters:
    ability:
      - as <_self> enters, <as_entering>: {gives: {replace: enters, do: <as_entering>}, if: {as_entering: -tapping}}
        as <_self> enters, it becomes your choice of <forms>.: {replace: enters, do: [one_of: {options: <forms>}]}
        as <_self> is turned face up, <as_entering>: {when: is_turned_face_up, immediate: true, do: <as_entering>}
        <_self> enters tapped. as it enters, <as_entering>: {replace: enters, do: [enter_tapped, <as_entering>]}
        as <_self> enters, choose <a:capitalised> or <b:capitalised>. ¶ • <_a:capitalised> — <one:ability> ¶ • <_b:capitalised> — <other:ability>:
          - {replace: enters, do: [{choose: {word: [<a>, <b>], prompt: Choose one}, as: <+mode>}, set: {chosen_mode: $<+mode>}]}
          - {static: {abilities: [<one>]}, if: "self.chosen_mode is '<a>'"}
          - {static: {abilities: [<other>]}, if: "self.chosen_mode is '<b>'"}
      # A board that is laid out says which permanents are tapped.
      - as <_self> enters, <as_entering>:
          {gives: {replace: enters, if: self is not laid_out, do: <as_entering>}, if: {as_entering: tapping}}
    # These are among its copiable values (rule 707.2).
    forms:
      <shape> [(or|, or|,) <forms>]: [{text: <@shape>, do: [modify: {layer: copy, ...: <shape>}]}, <forms>]
    as_entering:
      <sentences>: {gives: [<sentences>], assumes: {subject subjects: you, it one self: self, entering: event.target}}
    effect:
      (it|<_self>) enters <manners>: {gives: [<manners>], mentions: {entering: <^entering>}}
      # Of a spell that has been cast.
      (it|that <_noun>) enters <manners>:
        gives: [let: {<+cause>: event}, let: {<+spell>: <^one spell.was>}, delay: {replace: {event: arrive, if: event.cause.target is $<+spell>}, do: [<manners>]}]
        renames: {event: $<+cause>}
        cost: 1
