game: mtg

# Less common ways to describe and refer to things, and the actions that go with them.
grammar:
  more_descriptions:
    modifier:
      that (has|have) <feature>: {gives: <feature>, is: bodily, cost: 1}
      (with|that has) the same name as <some>: {gives: named(name_of(<some>)), is: "", if: {some: placed}, cost: -1}
      # "Another" than the card that is being described.
      with the same name as another <cards:set>:
        {gives: (card where count(<cards> named(name_of(it))) > 1), is: "", if: {cards: card placed}, cost: -3}
      you own and control: owned_by you controlled_by you
      exiled with it: {gives: present <^it self.was>.linked, is: placed}
    described:
      exiled [<type_list>] card[s]: {gives: <type_list|card> in exile, is: card placed, cost: 6}
    feature:
      <some> attached to it: card where any(attachments(it) <some>)
      equal or lesser mana value | an equal or lesser mana value: card where mana_value(it) <= mana_value(<^it.was>)
      (equal or lesser|lesser) mana value than <one>: {gives: card where mana_value(it) <= mana_value(<one>), if: {text: equal or lesser}}
    filter:
      other card[s] [<modifiers>] exiled with <_self>: {gives: present self.linked other_than <^exiled> <modifiers>, is: card placed, cost: -2}
      <descriptions> with the (lowest|least) <stat>: <descriptions> where <stat> <= lowest(<descriptions>, <stat>)
      <descriptions> with the (highest|greatest) <stat>: <descriptions> where <stat> >= highest(<descriptions>, <stat>)
    place:
      all players' <zone>: in <zone>
    stacked_modifier:
      with a single target: with_one_target
    one_target:
      a third target: {gives: <^aimed> any_target, is: creature permanent victim}
    having:
      exactly one <set>:
        {gives: "count_of(<^holder>, <set>) == 1", cost: -1, mentions: {=set one: <set> controlled_by <^holder>}}
    purpose:
      cast (a|an) <a:filter> or (a|an) <b:filter>: {gives: <a> or <b>, if: {a: spell, b: spell}, cost: 1}

  more_references:
    reference:
      # A card that was put onto the battlefield is known by any of its types.
      that (<_card_type>|<_creature_noun>|<_land_noun>|<_artifact_noun>):
        {gives: <^returned permanent>, is: it one permanent referred, cost: 3}
      the exiled <_types> card: {gives: <^exiled|present self.linked>, is: it one card}
    named_player:
      the exiled card's owner:
        {gives: (present self.linked).owner, cost: -1, if: {text: leaves the battlefield}, mentions: {it one card: present self.linked}}
    subject:
      (a|an) <filter> <way>: {gives: <way> <filter>, is: them}
    watched:
      (either|one) of those <_noun>:
        gives: <^them>
        mentions: {it one creature party_mention: {is: <^party.is>, was: <^party.was>}}
    measure:
      their <stat_name>: <^actor it one>.<stat_name>
    qualified_static:
      <thing> gets +X/+Y, where X is <its> power and Y is its toughness:
        {static: {to: <thing>, add: {power: <its>.power, toughness: <its>.toughness}}}
    quoted:
      "'<ability>'": {gives: <ability>, apart: true, is: stopped, if: {text: "'\""}}

  more_actions:
    action:
      unattach <objects>: {gives: {unattach: <objects>}, if: {objects: [-creature, artifact, self]}}
      turn <objects> face down: {turn_over_face_down: <objects>}
      turn <objects> face up: {turn_over_face_up: <objects>}
      change <its> base power and toughness to <model:its> power and toughness <duration>:
        {modify: {what: <its>, set: {power: <model>.power, toughness: <model>.toughness}, until: <duration>}}
      choose~s <types:card_type_options>:
        gives: [{choose: {word: <types>, by: <^subject>, prompt: Choose a card type}, as: <+type>}, set: {chosen_type: $<+type>}]
        mentions: {type_chosen: $<+type>}
        is: ""
    card_type_options:
      a card type: {gives: [artifact, battle, creature, enchantment, instant, kindred, land, planeswalker, sorcery], if: {text: [of the chosen type, of that type]}}
      <a:card_type> or <b:card_type> | <a:card_type>, <b:card_type>, or <c:card_type>: [<a>, <b>, <c>]
    cost:
      unattach <_self>: [require: {that: any(self.host), rule: cost, message: "{self} is not attached"}, unattach: self]
    sentence:
      search your library for <a:sought>. if <condition>, instead search your library for <b:sought>.:
        gives: [{if: <condition>, then: [search: <b>], else: [search: <a>], as: <+found>}, searched: you]
        mentions: {=a card fresh pile: $<+found>}
        cost: -3
    ability:
      partner with <name>:
        when: enters
        targets: {finder: player}
        do:
          - may:
              by: $finder
              prompt: Search for its partner?
              do:
                - {search: {for: named("<@name>"), whose: $finder, by: $finder}, as: found}
                - searched: $finder
                - reveal: $found
                - return_to_hand: $found
                - shuffle_library: $finder
      if a spell or ability an opponent controls causes you to discard <_self>, put it onto the battlefield instead of putting it into your graveyard.:
        replace: {event: move, if: event.target is self and event.cause is kind discard and event.cause.source is enemy}
        zones: [hand]
        do: [amend: {to: battlefield}]

  several_at_once:
    number:
      that many: {gives: <^moved_count>, cost: 2}
    action:
      sacrifice~s <quota_list> [of their choice]: {gives: {together: <quota_list>}, if: {quota_list: permanent -card}, cost: 2}
      have <crowd> <steps>: {gives: <steps>, assumes: {subject: null}, with: {subjects: <crowd>}, also: -plain -joined, cost: 1}
    quota_list:
      <a:sacrificial> and <b:sacrificial> | <a:sacrificial>, and <b:sacrificial> | <a:sacrificial>, <b:quota_list>: [<a>, <b>]
    sacrificial:
      <quota>: {<^sacrificing|sacrifice_chosen>: {...: <quota>, who: <^subjects>}}
    chosen:
      (a|an) <a:descriptions> and/or (a|an) <b:descriptions> from among (them|those cards|the milled cards):
        gives: $<+first> or $<+second>
        is: them card chosen
        sends:
          before:
            - {pick_up_to: {what: present <^pile> <a>, who: <^subject>}, as: <+first>}
            - {pick_up_to: {what: present <^pile> <b> other_than $<+first>, who: <^subject>}, as: <+second>}
        mentions: {them card fresh choice: $<+first> or $<+second>, unchosen fresh: other_than ($<+first> or $<+second>)}
    effect:
      each player reveals the top card of their library:
        gives: [let: {<+cards>: "top_of_library(players, 1)"}, reveal: $<+cards>]
        if: {text: [revealed this way, the revealed cards]}
        mentions: {them card pile revealed fresh: $<+cards>}
        cost: -3
    measure:
      the <stat_name> of the <filter> <way>: {gives: (<way> <filter>).<stat_name>, cost: 1}
      the <stat_name> of the <filter> <way:moving_way>: {gives: (before_moving(<way>) <filter>).<stat_name>, if: {filter: permanent}}
    its:
      its: {gives: <^sacrificed>, cost: 3}

  unusual_rules:
    qualified_static:
      as long as <_self> is in the command zone or on the battlefield, <static:spell_pricing>: {...: <static>, zones: [command, battlefield]}
    spell_pricing:
      <priced_spells> cost[s] <repricing>: {replace: {is_priced: <priced_spells>}, do: [<repricing>]}
    fact:
      <_self> is in the command zone or on the battlefield:
        gives: self is present
        sends: {ability: {zones: [command, battlefield]}}
        mentions: {it one self: self}
    static:
      the "legend rule" doesn't apply [to <set>]: {forbid: {event: legend_rule, if: event.target is <set|card>}, if: <^proviso|>}
    effect:
      <crowd> chooses <kept:kept_types>[,] (and|then) sacrifices the rest: {keep_one_of_each: {...: <kept>, who: <crowd>}}
      <subject> both <predicates>: {gives: <predicates>, with: {actor: <subject>}, if: {subject: them}}
    kept_types:
      a permanent they control of each permanent type: {types: [artifact, battle, creature, enchantment, land, planeswalker], among: permanent}
      <types:type_series> from among the <filter> they control | from among the <filter> they control <types:type_series>:
        {types: <types>, among: <filter>}
    type_series:
      (a|an) <card_type> [(,|and|, and) <type_series>]: [<card_type>, <type_series>]

  unspent_mana:
    static:
      <bound_players> don't lose unspent <kinds:unspent> as steps and phases end:
        {replace: {event: lose_mana, if: event.target is <bound_players>}, if: <^proviso|>, do: [spare_mana: {kinds: <kinds>}]}
    sentence:
      <stated> until end of turn, you don't lose this mana as steps and phases end.: {gives: [hold_mana: {adding: <stated>}], if: {stated: mana}}
    unspent:
      mana: [W, U, B, R, G, C]
      <color> mana: [<color>]

  more_phrases:
    fact:
      this ability has been activated <number> or more times this turn:
        {gives: tallied(<#>) >= <number>, sends: {ability: {activate: [tally: <#>]}}}
    predicate:
      gain[s] protection from <a:threat> or from the color of your choice <duration>:
        one_of:
          options:
            - do: [modify: {what: <^actor>, keywords: [Protection: <a>], until: <duration>}]
            - do: [{choose_color: {}, as: <+color>}, modify: {what: <^actor>, keywords: [Protection: of_color($<+color>)], until: <duration>}]
    acting:
      deals <damage_kind> to one or more <filter>:
        {like: {deals_damage: {who: <^watcher>, to: <filter>, ...: <damage_kind>}}, once_each: source}
    effect:
      players can't <player_bans> <duration>: {gives: {delay: {forbid: <player_bans>, until: <duration>}}, with: {bound: player}}
    holds:
      (have|has) <comparison> opponents: count(players) - 1 <comparison.is> <comparison.to>
    named_player:
      that (permanent's|creature's) controller or that player: <^victim>.controller
    duration:
      until its controller's next untap step: {when: {untap_is_due: it.controller}}
