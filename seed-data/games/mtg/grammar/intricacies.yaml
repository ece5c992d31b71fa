game: mtg
# Wordings of cards whose rules are intricate: conditions on combat, odd tokens and odd ways of entering.
grammar:
  company_in_combat:
    restriction:
      can't attack unless <company> [also] attack[s]: {gives: {event: attacks_stand, if: event.target is <^actor> and not <company>}, assumes: {role: attacking}, cost: -4}
      can't block unless <company> [also] block[s]:
        {gives: {event: blocks_stand, if: event.target is <^actor> blocking and not <company>}, assumes: {role: blocking}, cost: -4}
    company:
      <some>: {gives: any(<^role> <some> other_than event.target), is: ""}
      at least <number> <set>: {gives: count(<^role> <set>) >= <number>, is: ""}
    modifier:
      it blocked this combat: (past(block) this_turn where source is <^it.was> and order > highest(past(beginning_of_combat) this_turn, order)).target
    crowd:
      each player <one> attacked this turn: (past(attack) this_turn where source is <one>).target player
    effect:
      during <player>'s next turn, <every> attack <thing> if able:
        - delay:
            forbid: {spares: {who: <every>, whom: <thing>}}
            if: active is <player>
            until: {when: {event: cleanup, if: active is <player>}, times: "if(active is <player>, 2, 1)"}
  odd_descriptions:
    feature:
      the same total power and toughness: card where power + toughness == <^it.was>.power + <^it.was>.toughness
    count:
      different kinds of counters among <set>: count(<set>.counter_names)
    group:
      each of <a:targets> and <b:targets>: {gives: <a.is> or <b.is>, is: them pair targeted}
    reference:
      the spell you cast: {gives: <^one spell party_mention>, is: it one spell}
    fact:
      another player controls <one>: <one> is enemy
    victim:
      that player or a planeswalker that player controls:
        gives: $<+victim>
        sends: {before: [{pick: <^player> or planeswalker controlled_by <^player>, as: <+victim>}]}
        cost: -2
    sought:
      (a|an) <a:filter>, (a|an) <b:filter>, or (a|an) <c:filter>: {gives: {for: <a> or <b> or <c>}, is: it one}
    player:
      target <player_noun> who <had> as you activate[d] this ability:
        gives: $<+player>
        is: targeted
        with: {holder: $<+player>}
        sends:
          targets: {<+player>: <player_noun>}
          announced: {require: {that: <had>, rule: target, message: That player cannot be chosen}}
        mentions: {player fresh: $<+player>}
    had:
      (had|has) at least <number> more cards in hand than you (did|do): hand_size(<^holder>) >= hand_size(you) + <number>
      (had|has) more life than you (did|do): <^holder>.life > you.life
      (controlled|controls) more <set> than you (did|do): count_of(<^holder>, <set>) > count_of(you, <set>)
      (had|has) at least <number> fewer <filter> in their graveyard than you (did|do):
        count_of(<^holder>, <filter> in graveyard) + <number> <= count_of(you, <filter> in graveyard)
    ban:
      be countered by <filter>: {gives: {event: counter, if: event.target is <^actor> and event.source is <filter>}, if: {filter: spell}}
    chosen:
      (a|an) <filter> from each graveyard:
        gives: $<+chosen>
        is: them card chosen
        sends: {before: [{each: {<+owner>: players, do: [pick: <filter> in graveyard owned_by $<+owner>]}, as: <+chosen>}]}
        mentions: {them card fresh choice: $<+chosen>}
        cost: -2
  odd_tokens:
    token:
      Tarmogoyf token[s]:
        name: Tarmogoyf
        cost: "{1}{G}"
        types: [creature]
        subtypes: [Lhurgoyf]
        stats: {power: 0, toughness: 0}
        abilities: [static: {base: {power: card_types_among(card in graveyard), toughness: card_types_among(card in graveyard) + 1}}]
    entry:
      and that's tapped and attacking: {gives: {tapped: true, attacking: true}, cost: 1}
  odd_entering:
    undergoing:
      enters attached to <some>: {gives: {like: {enters: <^watcher>}, if: event.target.host is <some>}, mentions: {=some one other_party: event.target.host}}
    trigger:
      <some> is championed with <_self>: {event: move, if: event is from battlefield to exile and event.source is self and event.target is <some>}
    destination:
      (to|onto) the battlefield attached to (you|<player>):
        {gives: {put_attached: {what: <^moving>, to: <player|you>, for: <^subject>}}, is: entering}
    action:
      attach <objects> to one of your opponents:
        gives: [{pick_opponent: {}, as: <+opponent>}, attach: {what: <objects>, to: $<+opponent>}]
      cast any number of <set> without paying their mana costs: {gives: {cast_now: {what: <set> castable_as(non land), free: true}}, if: {set: card}}
    static_sentence:
      as long as <condition>, <a:static>. otherwise, <b:unprovided>.: {gives: [<a>, <b>], with: {proviso: <condition>}, cost: 3}
    unprovided:
      <static>: {gives: <static>, with: {proviso: not <^proviso>}}
  odd_rules:
    blow:
      <n:number> damage divided evenly, rounded down, among <sharers>:
        gives: {damage: {to: $<+targets>, amount: "<n> / max(1, count($<+targets>))", source: <^actor>}}
        assumes: {divided: 1000}
        is: targeted
        sends: {targets: {<+targets>: {from: <sharers.from>, min: <sharers.min>, max: <sharers.max>}}}
    predicate:
      (is|'s|are|'re) no longer suspected: {unmodify: {from: <^actor>, granting: Suspected}}

  adventures:
    modifier:
      that (has|have) an Adventure: card non face_down where second_face is Adventure
  more_wordings:
    fact:
      (<some>|one or more <some:filter>) left your graveyard this turn: number_left(<some> in graveyard owned_by you) > 0
      # Nothing is other than itself, so it is other than what has the ability.
      that <_noun> is another <filter>: {gives: <^aim> is other <filter>, cost: -2}
    chosen:
      (a|an) <a:descriptions> and/or (a|an) <b:descriptions> from your hand:
        gives: $<+first> or $<+second>
        is: them card chosen
        sends:
          before:
            - {pick_up_to: <a> in hand owned_by you, as: <+first>}
            - {pick_up_to: <b> in hand owned_by you other_than $<+first>, as: <+second>}
        cost: -2
    targets:
      any number of <target_filter>:
        gives: $<+targets>
        is: =target_filter them targeted
        sends: {targets: {<+targets>: {from: <target_filter>, min: 0, max: "if(<^paid_for>, count(<target_filter>), 0)"}}}
        mentions: {=target_filter them fresh: $<+targets>}
        cost: -2
    # The emblem has chosen nothing, so it keeps what was chosen as it was made.
    emblem:
      '"<qualified_static>."': {gives: <qualified_static>, if: {text: choose a creature type. you get an emblem}, is: stopped, cost: -2}
    sentence:
      add <marked_mana>. <stated>:
        gives: [<marked_mana.pick>, add_mana: {color: <marked_mana.pool>, amount: <marked_mana.amount>}, <stated>]
        with: {color_chosen: <marked_mana.pool>}
        if: {text: becomes that color}
        is: mana
        cost: -2
    trigger:
      <_self> becomes tapped to pay a teamwork cost: {like: becomes_tapped, if: event is tagged teamwork}
    ability:
      choose one. if <paid>, choose both instead. <modes>:
        gives: [{choose: 1, modes: <modes>, spell: []}, {replace: chooses_modes, zones: [stack], if: <paid>, do: [set: {fewest_modes: 2}]}]
        if: {face: [instant, sorcery]}
        cost: 1
    static:
      <spells:priced_spells> (has|have) casualty <digits>:
        replace: {event: extra_cost, if: event.player is you and event.target is (instant or sorcery)}
        if: <^proviso|>
        do: [offer_copies: {way: granted casualty, spells: <spells>, cost: [pay_sacrifice: creature power_at_least(<digits>)]}]
    action:
      blights<=third> <number>:
        [{pick: {what: creature controlled_by <^subject>, who: <^subject>}, as: <+victim>}, raise: {event: blight, target: $<+victim>, player: <^subject>, amount: <number>}]
      pay<=plain> life equal to <amount>:
        {gives: {<^paying_life>: {amount: <amount>, who: <^subject>}}, if: {text: that many}, mentions: {amount: <amount>}, cost: -1}
    doing:
      cast[s] (a|an) <filter> with {X} in its mana cost:
        gives: {casts: {what: "<filter> where symbols(it, 'X') > 0", who: <^doer>}}
        if: {filter: spell}
        mentions: {it one spell card party_mention: event.target, x: event.target.cast_x}
        cost: -2
