game: mtg

# Rare forms of keywords, and the words that look back at their use.
grammar:
  keyword_variants:
    keyword:
      trample over planeswalkers: TrampleOverPlaneswalkers
      devour X, where X is the number of creatures devoured this way: {Devour: count(self.devoured)}
      modular — sunburst: {Modular: colors_spent(self)}
    activated_keyword:
      equip planeswalker <ability_cost>: {Equip: {cost: <ability_cost>, what: planeswalker, onto: planeswalker}}
    ability:
      kicker <price>. X can't be 0.:
        {keyword: {Kicker: {cost: [pay: <price>, require: {that: X > 0, rule: cost, message: X cannot be 0}]}}}
      bands with other <filter>.: {keyword: {BandsWithOther: <filter>}}
    predicate:
      loses all "bands with other" abilities <duration>: {modify: {what: <^actor>, lose: [BandsWithOther], until: <duration>}}
      loses banding and all "bands with other" abilities <duration>:
        {modify: {what: <^actor>, lose: [Banding, BandsWithOther], until: <duration>}}
    static:
      <spells:priced_spells> (has|have) conspire:
        replace: {event: extra_cost, if: event.player is you}
        if: <^proviso|>
        do: [offer_copies: {way: granted conspire, spells: <spells>, cost: [pay_tap: {what: creature of_color(event.target.colors), count: 2}]}]
      <spells:priced_spells> (has|have) replicate. the replicate cost is equal to its mana cost:
        replace: {event: extra_cost, if: event.player is you}
        if: <^proviso|>
        do:
          - {choose: {number: 50, min: 1, prompt: "How many times will you pay it?"}, as: <+times>}
          - offer_copies: {way: granted replicate, spells: <spells>, cost: [pay_mana_cost: event.target], times: $<+times>}
    action:
      waterbend<=plain> {<number>}: {waterbend: {amount: <number>, who: <^subject>}}
    adjective:
      goaded: goaded
    modifier:
      that convoked <one>: {gives: that_convoked <one>, is: ""}
    sentence:
      regenerate <objects>. when it regenerates this way, <clauses>.:
        gives: [regenerate: {what: <objects>, afterwards: [delay: {when: you_do, do: <clauses>}, set_off]}]
        if: {clauses: -targeted}
      regenerate <objects>. <clauses> if it regenerates this way.:
        gives: [regenerate: {what: <objects>, afterwards: <clauses>}]
        if: {clauses: -targeted}
    undergoing:
      fight[s]: {event: fight, if: event.target is <^watcher>}
    acting:
      enlists <some>: {event: enlist, if: event.source is <^watcher> and event.target is <some>}

  limited_targets:
    targets:
      <bounds> target <filter> <limit:group_limit> <place:modifier>:
        gives: $<+targets>
        is: =filter them targeted
        if: {place: placed}
        with: {group: $<+targets>}
        sends: {targets: {<+targets>: {from: <filter> <place>, limit: <limit>, ...: <bounds>}}}
        mentions: {=filter them aim fresh: $<+targets>}
    group_limit:
      with total mana value <number> or less: mana_value(<^group>) <= <number>
      with total power <number> or less: <^group>.power <= <number>
      with different mana values: different_mana_values(<^group>) == count(<^group>)
      with different names: different_names(<^group>) == count(<^group>)
