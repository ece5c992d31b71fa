game: mtg

grammar:
  moving_counters:
    action:
      move all counters from <from:objects> onto <to:objects>: {gives: {move_all_counters: {from: <from>, to: <to>}}, if: &singly {from: one, to: one}}
      move any number of <counter> counters from <from:objects> onto <to:objects>:
        gives:
          - {choose: {number: "counters(<from>, '<counter>')", prompt: Choose how many counters to move}, as: <+count>}
          - move_counters: {name: <counter>, amount: $<+count>, from: <from>, to: <to>}
        if: *singly
      move a counter from <from:objects> onto <to:objects>:
        gives:
          - {choose: {word: <from>.counter_names, prompt: Choose a kind of counter}, as: <+name>}
          - move_counters: {name: $<+name>, from: <from>, to: <to>}
        if: *singly
      put <from:counters_had> on <objects>: {copy_counters: {from: <from>, to: <objects>}}
    counters_had:
      <its> counters: {gives: <its>, is: ""}
      those counters | the same number of each kind of counter: {gives: <^it.was>, if: {text: had counters on it}}
    player_ban:
      get counters: {gets_any_counters: <^bound>}

  counter_by_counter:
    description: Such an ability triggers once for each counter, and so does each additional time that it triggers.
    ability:
      whenever (a|an) <counter> counter is put on <it:watched_target>, <response>:
        - {...: [{when: {gets_counters: {name: <counter>, who: <it>}}, do: [per_counter]}, <response>]}
        - &for_each {replace: {would_trigger: self}, if: event is does per_counter, order: 1, do: [trigger_for_each]}
      whenever (a|an) <counter> counter is removed from <it:watched_target>, <response>:
        - {...: [{when: {event: counters_removed, if: "event.target is <it> and event.name is '<counter>'"}, do: [per_counter]}, <response>]}
        - *for_each

  time_counters:
    change:
      gain[s] suspend: {keywords: [Suspended]}
    sentence:
      if it doesn't have suspend, it gains suspend.: {gives: [modify: {what: <^exiled> non Suspended, keywords: [Suspended]}], cost: -3}
    fact:
      <one> doesn't have suspend: <one> is not Suspended
      <_self> is suspended:
        gives: self is present Suspended with_counters 'time'
        sends: {ability: {zones: [exile]}}
        mentions: {it one self: self}
    described:
      suspended card[s]: {gives: Suspended in exile with_counters 'time', is: card placed suspended}
