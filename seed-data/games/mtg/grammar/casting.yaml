game: mtg

grammar:
  cost_keywords:
    keyword:
      - kicker <it:ability_cost>: {Kicker: {cost: <it>}}
        multikicker <it:ability_cost>: {Multikicker: {cost: <it>}}
        buyback <it:ability_cost>: {Buyback: {cost: <it>}}
        entwine <it:ability_cost>: {Entwine: {cost: <it>}}
        escalate <it:ability_cost>: {Escalate: {cost: <it>}}
        replicate <it:ability_cost>: {Replicate: {cost: <it>}}
        squad <it:ability_cost>: {Squad: {cost: <it>}}
        offspring <it:ability_cost>: {Offspring: {cost: <it>}}
        casualty <digits>: {Casualty: <digits>}
        dash <it:ability_cost>: {Dash: {cost: <it>}}
        blitz <it:ability_cost>: {Blitz: {cost: <it>}}
        surge <it:ability_cost>: {Surge: {cost: <it>}}
        spectacle <it:ability_cost>: {Spectacle: {cost: <it>}}
        prowl <it:ability_cost>: {Prowl: {cost: <it>}}
        freerunning <it:ability_cost>: {Freerunning: {cost: <it>}}
        bestow <it:ability_cost>: {Bestow: {cost: <it>}}
        escape <it:ability_cost>: {gives: {Escape: {cost: <it>}}, assumes: {x: X}}
        mayhem <it:ability_cost>: {Mayhem: {cost: <it>}}
        disturb <it:ability_cost>: {Disturb: {cost: <it>}}
        foretell <it:ability_cost>: {Foretell: {cost: <it>}}
        madness <it:ability_cost>: {Madness: {cost: <it>}}
        miracle <it:ability_cost>: {Miracle: {cost: <it>}}
        morph <it:ability_cost>: {Morph: {cost: <it>}}
        megamorph <it:ability_cost>: {Megamorph: {cost: <it>}}
        disguise <it:ability_cost>: {Disguise: {cost: <it>}}
        suspend <digits> — <price>: {Suspend: {count: <digits>, cost: [pay: <price>]}}
        flashback <price>: {Flashback: <price>}
        flashback — <costs>[.]: {gives: {Flashback: {cost: <costs>}}, assumes: {x: X}}
        evoke <price>: {Evoke: <price>}
        evoke — <costs>[.]: {Evoke: {cost: <costs>}}
        warp <price>: {Warp: <price>}
        plot <price>: {Plot: <price>}
        harmonize <price>: {Harmonize: <price>}
        sneak <price>: {Sneak: <price>}
        prototype {<n:digits>} <pips> — <p:digits>/<t:digits>:
          {Prototype: {price: "{<n>}<@pips>", value: <n> + <pips.count>, colors: <pips.colors>, power: <p>, toughness: <t>}}
        web-slinging <price>: {WebSlinging: <price>}
        emerge [from <types>] <price>: {Emerge: {price: <price>, from: <types>}}
        affinity for <filter>: {gives: {Affinity: <filter>}, if: {filter: permanent}, is: on_stack}
    pips:
      <a:mana_symbol>: {count: 1, colors: [<a>]}
      <a:mana_symbol> <b:mana_symbol>: {count: 2, colors: [<a>, <b>]}
    gift:
      a card: [draw: {count: 1, who: self.cast_as.chosen_player}]
      a Food: [create: {token: Food, for: self.cast_as.chosen_player}]
      a Treasure: [create: {token: Treasure, for: self.cast_as.chosen_player}]
      an extra turn: [extra_turn: self.cast_as.chosen_player]
      a tapped Fish:
        - create:
            token: {types: [creature], subtypes: [Fish], tags: {colors: [U]}, stats: {power: 1, toughness: 1}}
            tapped: true
            for: self.cast_as.chosen_player
    spree_mode:
      ¶ + <price> — <body>: {gives: {text: <@body>, cost: [pay: <price>], ...: <body>}, forgets: all}
    tiers:
      ¶ • <_name> — <price> — <body> [<tiers>]: [{text: <@body>, cost: [pay: <price>], ...: <body>}, <tiers>]
    keyword_name:
      bargain: Bargain
      conspire: Conspire
      jump-start: JumpStart
      retrace: Retrace
      aftermath: Aftermath
      rebound: {gives: Rebound, is: on_stack}
      cascade: {gives: Cascade, is: on_stack}
      storm: {gives: Storm, is: on_stack}
      gravestorm: Gravestorm
      undaunted: {gives: Undaunted, is: on_stack}
      convoke: {gives: Convoke, is: on_stack}
      improvise: {gives: Improvise, is: on_stack}
      delve: {gives: Delve, is: on_stack}
      sunburst: Sunburst
      split second: {gives: SplitSecond, is: on_stack}
    ability:
      kicker <a:price> and/or <b:price>:
        - keyword: {Kicker: {cost: [pay: <a>], way: "kicker <a>"}}
        - keyword: {Kicker: {cost: [pay: <b>], way: "kicker <b>"}}
      gift <gift> ¶ <spell>: [keyword: Gift, {...: [{spell: [{if: self is cast_by('gift'), then: <gift>}]}, <spell>]}]
      gift <gift>:
        gives: [keyword: Gift, {when: enters, if: self is cast_by('gift'), do: <gift>}]
        if: {face: -instant -sorcery}
      spree <a:spree_mode> <b:spree_mode>: {gives: {choose: [1, 2], modes: [<a>, <b>], spell: []}, assumes: {x: X}}
      spree <a:spree_mode> <b:spree_mode> <c:spree_mode>: {gives: {choose: [1, 3], modes: [<a>, <b>, <c>], spell: []}, assumes: {x: X}}
      tiered <tiers>: {modes: <tiers>, spell: []}
      <spell> ¶ awaken <digits> — <price>:
        - ...:
            - <spell>
            - targets: {<+land>: {from: your land, count: "if(self is cast_by('awaken'), 1, 0)"}}
              spell: [awaken: {what: $<+land>, amount: <digits>}]
        - keyword: {Awaken: {amount: <digits>, price: <price>}}
      <_self> escapes with <number> <counter> counter[s] on it.:
        {replace: enters, if: self is cast_by('escape'), do: [add_counters: {name: <counter>, amount: <number>}]}
      equip <price>. this ability costs <generic> less to activate <for_each>.:
        {keyword: {Equip: {cost: [pay: <price>, reprice: {less: <generic>, times: <for_each>}]}}, label: <@>}
      <spell> ¶ overload <price>:
        gives: [<spell>, keyword: {Overload: {cost: [pay: <price>]}}]
        with: {overloaded: self is cast_by('overload')}
    targets:
      - target <filter>:
          gives: if(<^overloaded>, <filter> besides_itself, $<+target>)
          if: {filter: spell}
          is: =filter it one targeted
          sends: {targets: {<+target>: {from: <filter> besides_itself, count: "if(<^overloaded>, 0, 1)"}}}
          cost: -2
      - target <filter>:
          gives: if(<^overloaded>, <filter>, $<+target>)
          if: {filter: placed -spell}
          is: =filter it one targeted
          sends: {targets: {<+target>: {from: <filter>, count: "if(<^overloaded>, 0, 1)"}}}
          mentions: {=filter it one fresh: "if(<^overloaded>, <filter>, $<+target>)"}
          cost: -2
      # A part that needs an extra cost has its target only if that is paid (rule 601.2c).
      - <one_target>:
          gives: $<+target>
          is: =one_target it one targeted
          sends: {targets: {<+target>: {from: <one_target>, count: "if(<^paid_for>, 1, 0)"}}}
          mentions: {=one_target it one fresh: $<+target>}
          cost: -2
      - "[each of] <numeral> <target_filter>":
          gives: $<+targets>
          is: =target_filter them targeted
          sends: {targets: {<+targets>: {from: <target_filter>, count: "if(<^paid_for>, <numeral>, 0)"}}}
          mentions: {=target_filter them fresh: $<+targets>}
          cost: -2
    player:
      target <player_noun>:
        gives: $<+player>
        is: targeted
        sends: {targets: {<+player>: {from: <player_noun>, count: "if(<^paid_for>, 1, 0)"}}}
        mentions: {player fresh: $<+player>}
        cost: -2
    share_bounds:
      any number of: {gives: {min: 0, max: "if(<^paid_for>, <^divided>, 0)"}, cost: -2}
    conditional:
      if <paid>, <stated>:
        gives: [{if: <paid>, then: <stated>}]
        with: {paid_for: <paid>}
        if: {face: [instant, sorcery]}
        spoils: fresh
        cost: -1
    action:
      airbend~s <objects>: {airbend: <objects>}
      behold~s <some>: {gives: {behold: <some>}, if: {some: permanent}}
      discover <number>: {gives: {discover: <number>}, if: {number: -article}}

  how_it_was_cast:
    # This card as it was cast, where "it" can only be that.
    the_spell:
      <_self>: {gives: self, mentions: {it one self: self}}
      it | he | she: {gives: <^it -victim.was>, is: ""}
      that spell: <^one spell.was>
    paid:
      <the_spell> was kicked: <the_spell> is kicked
      <the_spell> was kicked with its <price> kicker: <the_spell> is cast_by('kicker <price>')
      <the_spell> was kicked twice: <the_spell>.times_kicked == 2
      <the_spell> (was|'s) bargained: <the_spell> is cast_by('bargain')
      (<_self>'s|its|the) <way_to_cast> cost was paid: self is cast_by('<way_to_cast>')
      the gift was promised: self is cast_by('gift')
      <the_spell> escaped: <the_spell> is cast_by('escape')
      <the_spell> was foretold: <the_spell> is cast_by('foretold')
    way_to_cast:
      {additional: additional, madness: madness, surge: surge, prowl: prowl, spectacle: spectacle, emerge: emerge, dash: dash, mayhem: mayhem, sneak: sneak, freerunning: freerunning}
    fact:
      <paid>: {gives: <paid>, cost: -1}
      the gift wasn't promised: self is not cast_by('gift')
      (evidence was collected|<_some> was beheld): self is cast_by('additional')
      <the_spell> was cast using web-slinging: <the_spell> is cast_by('web-slinging')
      you cast <the_spell> during your main phase: {gives: <the_spell> is was_cast and your_turn and (phase(main) or phase(main2)), cost: -1}
      the <_price> cost was paid: self is cast_by('alternative')
      <mana_symbol> was spent to cast <the_spell>: <the_spell>.cast_as.<mana_symbol> > 0
      <a:mana_symbol> and <b:mana_symbol> were spent to cast <the_spell>: <the_spell>.cast_as.<a> > 0 and <the_spell>.cast_as.<b> > 0
      <twice> was spent to cast <the_spell>: <the_spell>.cast_as.<twice> >= 2
      at least <number> <color> mana was spent to cast <the_spell>: <the_spell>.cast_as.<color> >= <number>
      (at least <number>|<number> or more) mana was spent to cast <the_spell>:
        {gives: <the_spell>.mana_spent >= <number>, mentions: {amount: <the_spell>.mana_spent}}
      no mana was spent to cast <the_spell>: <the_spell>.mana_spent == 0
      you cast <the_spell> from your <zone>: <the_spell> is cast_by_you cast_from_zone('<zone>') owned_by you
      <the_spell> was cast from a <zone>: <the_spell> is was_cast cast_from_zone('<zone>')
      <the_spell> was cast from your <zone>: <the_spell> is was_cast cast_from_own('<zone>')
      <the_spell> was cast from exile: <the_spell> is was_cast cast_from_zone('exile')
      you didn't cast <the_spell> from your hand: <the_spell> is not (cast_by_you cast_from_zone('hand') owned_by you)
      <the_spell> was cast from anywhere other than your hand: <the_spell> is was_cast non cast_from_own('hand')
      you cast <the_spell>: <the_spell> is cast_by_you
      <the_spell> was cast: <the_spell> is was_cast
      <the_spell> wasn't cast: <the_spell> is not was_cast
    twice: {"{W}{W}": W, "{U}{U}": U, "{B}{B}": B, "{R}{R}": R, "{G}{G}": G}
    count:
      time[s] <the_spell> was kicked: <the_spell>.times_kicked
      time[s] you've cast (your|a) commander from the command zone this game: sum(you.commanders, commander_casts(it))
      color[s] of mana spent to cast <the_spell>: colors_spent(<the_spell>)
    measure:
      your devotion to <color>: symbols(your card, '<color>')
      your devotion to <a:color> and <b:color>: symbols(your card, '<a>' or '<b>')
      your devotion to that color: symbols(your card, <^color_chosen>)

  additional_costs:
    shorthands:
      ADDITIONAL: as an additional cost to cast <_self>,
      INSTEAD: rather than pay <_own:self>'s mana cost
    # Costs as a sentence has them.
    deed_cost:
      <cost>: <cost>
      pay <price>: {gives: {pay: <price>}, also: priced}
      behold <some>: {gives: {behold: <some>}, if: {some: permanent}}
    deed_costs:
      <deed_cost> [(and|,|, and) <deed_costs>]: [<deed_cost>, <deed_costs>]
    ability:
      - ADDITIONAL <deed_costs>. ¶ <spell>: {gives: {cost: <deed_costs>, ...: <spell>}, assumes: {x: X}}
        ADDITIONAL <deed_costs>.:
          gives: {replace: is_priced, zones: [stack], do: [owe: <deed_costs>]}
          cost: 2
        ADDITIONAL you may <deed_costs>.:
          {replace: may_cost_extra, zones: [anywhere], do: [cast_this_way: {way: additional, cost: <deed_costs>}]}
        ADDITIONAL <a:deed_cost> or <b:deed_cost>.:
          gives: {replace: is_priced, zones: [stack], do: [pay_either: {one: <a>, other: <b>}]}
          if: {a: -priced}
          cost: 1
        "[if <condition>,] you may <deed_costs> INSTEAD. | if <condition>, INSTEAD, you may <deed_costs>. | INSTEAD, you may <deed_costs>. | you may <deed_costs> INSTEAD if <condition>.":
          {gives: {keyword: {AlternativeCost: {cost: <deed_costs>, when: <condition>}}}, assumes: {x: X}}
        if <condition>, you may cast <_self> without paying its mana cost.: {keyword: {AlternativeCost: {cost: [], when: <condition>}}}
        you may cast <_self> as though it had flash (if|as long as) <condition>. | (if|as long as) <condition>, you may cast <_self> as though it had flash.:
          {static: {keywords: [Flash]}, zones: [stack], if: [self is being_cast, <condition>]}
        you may cast <_self> as though it had flash. if you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.:
          - {static: {keywords: [Flash]}, zones: [stack], if: self is being_cast}
          - replace: is_priced
            zones: [stack]
            if: self is flashed_in or event.cause is kind cast_at_once
            do: [let: {<+spell>: self}, delay: {when: {event: cleanup}, do: [sacrifice: card where cast_as is $<+spell>]}]
        you may cast <_self> as though it had flash if you pay <price> more to cast it.:
          - {replace: may_cost_extra, zones: [anywhere], do: [cast_this_way: {way: flash, cost: [pay: <price>]}]}
          - {static: {keywords: [Flash]}, zones: [stack], if: self is being_cast cast_by('flash')}
      - ADDITIONAL <a:deed_cost> or <b:deed_cost>.:
          gives: {replace: is_priced, zones: [stack], do: [pay_either: {one: <b>, other: <a>}]}
          if: {a: priced}
          cost: 1
        cast <_self> <cast_limits>.: {forbid: {casts: self}, zones: [stack], if: not <cast_limits>}
    static:
      you may <deed_costs> rather than pay the mana cost for <spells> [that] you cast:
        {replace: {may_be_paid_otherwise: <spells>}, if: <^proviso|>, do: [cast_for: {way: granted, cost: <deed_costs>}]}
      you may cast <spells> [<in_hand>] without paying their mana costs:
        {replace: {may_be_paid_otherwise: <spells> <in_hand>}, if: <^proviso|>, do: [cast_for: granted]}
      you may cast <spells> as though they had flash: {static: {to: your <spells> in stack being_cast, keywords: [Flash]}, if: <^proviso|>}
      <filter> can't be cast: {gives: {forbid: {casts: {what: <filter>, who: player}}, if: <^proviso|>}, if: {filter: spell}}
      any player may cast <spells> as though they had flash: {static: {to: <spells> in stack being_cast, keywords: [Flash]}, if: <^proviso|>}
      <bound_players> can cast spells only during their own turns:
        {forbid: {like: {casts: {who: <bound_players>}}, if: event.player is not active}, if: <^proviso|>}
      <bound_players> can cast spells only any time they could cast a sorcery:
        forbid:
          like: {casts: {who: <bound_players>}}
          if: event.player is not active or not (phase(main) or phase(main2)) or pending > 0 or event.cause is kind cast_at_once
        if: <^proviso|>
    doing:
      activate[s] an ability [of <some:some_placed>] [<not_for_mana>]:
        gives: {like: {activates: {what: <some>, who: <^doer>}}, if: <not_for_mana>}
        mentions: {player: event.player}
    not_for_mana:
      that isn't a mana ability: event is not mana_ability
    fact:
      it isn't a mana ability: {gives: event is not mana_ability, cost: -1, if: {text: [activates an ability, activate an ability, is activated]}}
    player_ban:
      activate abilities that aren't mana abilities: {event: use_ability, if: event.player is <^bound> and event is not (mana_ability or special_action)}
      activate abilities of <set>: {event: use_ability, if: event.player is <^bound> and event.target is <set> in battlefield}
      activate abilities of <cards:set>:
        {gives: {event: use_ability, if: event.player is <^bound> and event.target is <cards>}, if: {cards: card}, cost: -1}
      play lands or cast spells from your hand:
        gives: [{plays_land: {what: land in hand, who: <^bound>}}, {casts: {what: cast_from_own('hand'), who: <^bound>}}]
        cost: -3
      cast <filter>: {gives: {casts: {what: <filter>, who: <^bound>}}, if: {filter: spell}, cost: 1}
      cast more than one <filter> each turn:
        gives: {like: {casts: {what: <filter>, who: <^bound>}}, if: "spells_cast(event.player, <filter>) > 0"}
        if: {filter: spell}
      cast spells from graveyards: {casts: {what: cast_from_zone('graveyard'), who: <^bound>}}
      cast spells from graveyards or libraries: {casts: {what: cast_from_zone('graveyard' or 'library'), who: <^bound>}}
      cast spells from anywhere other than their hands: {casts: {what: non cast_from_own('hand'), who: <^bound>}}
    cast_limits:
      only <cast_limit>: <cast_limit>
      only <cast_limit> and <cast_limits>: <cast_limit> and <cast_limits>
    cast_limit:
      if <condition>: <condition>
      during combat: phase(combat)
      during your turn: your_turn
      during an opponent's turn: not your_turn
      during combat on your turn: phase(combat) and your_turn
      during combat on an opponent's turn: phase(combat) and not your_turn
      during the declare attackers step: step(declareAttackers)
      during the declare blockers step: step(declareBlockers)
      during combat before blockers are declared: step(beginCombat) or step(declareAttackers)
      during combat after blockers are declared: phase(combat) and not (step(beginCombat) or step(declareAttackers))
      after combat: phase(main2) or phase(end)
      if you've been attacked this step: (past(attack) this_turn since(latest(past(beginning_of_combat) this_turn))).target is you

  cost_changes:
    generic:
      "{<digits>}": <digits>
    # What is done to a price.
    repricing:
      <generic> less <_to_what> [<for_each>]: {cost_less: <generic> * <for_each|1>}
      <generic> more <_to_what> [<for_each>]: {cost_more: <generic> * <for_each|1>}
      "{X} less <_to_what>, where X is <amount>": {cost_less: <amount>}
      <price> less <_to_what> [<for_each>]: {gives: {cost_less_by: {price: <price>, times: <for_each>}}, if: {price: -x}, cost: 1}
      <price> less <_to_what>. this effect reduces only the amount of colored mana you pay: {cost_less_colored: <price>}
      <price> more <_to_what> [<for_each>]: {gives: {cost_more_by: {price: <price>, times: <for_each>}}, if: {price: -x}, cost: 1}
      <price> more <_to_what> for each target beyond the first: {cost_more_by: {price: <price>, times: count(event.target.targets) - 1}}
      <generic> less <_to_what>. this effect can't reduce the mana in that cost to less than one mana: {cost_less_down_to_one: <generic>}
    to_what:
      to (cast|activate): true
    priced_spells:
      <filter>: {gives: <filter>, if: {filter: spell}}
      <filter> <casters> [<modifiers>]: {gives: <filter> <casters> <modifiers>, if: {filter: spell, modifiers: -placed}}
      <filter> <casters> <cast_origin>: {gives: <filter> <casters> <cast_origin>, if: {filter: spell}}
      each <filter> <casters> [<modifiers>]: {gives: <filter> <casters> <modifiers>, if: {filter: spell, modifiers: -placed}}
      the first <filter> you cast each turn: {gives: "your <filter> where spells_cast(you, <filter>) == 0", if: {filter: spell}}
      the second spell you cast each turn: your spell where spells_cast(you) == 1
    casters:
      you cast: your
      your opponents cast: enemy
    ability:
      <_self> costs <repricing>.: {replace: is_priced, zones: [stack], do: [<repricing>]}
      <_self> costs <repricing> (<when:cast_limit>|as long as <when:condition>). | (<when:cast_limit>|as long as <when:condition>), <_self> costs <repricing>.:
        gives: {replace: is_priced, zones: [stack], if: <when>, do: [<repricing>]}
        assumes: {it one self spell: self}
    static:
      <priced_spells> cost[s] <repricing>: {replace: {is_priced: <priced_spells>}, if: <^proviso|>, do: [<repricing>]}
      each spell that would cost less than <number> mana to cast costs <_same:number> mana to cast:
        {replace: {is_priced: spell}, if: <^proviso|>, do: [cost_at_least: <number>]}
      activated abilities of <set> cost <repricing>: {replace: {ability_is_priced: <set> in battlefield}, if: <^proviso|>, do: [<repricing>]}
      (activated abilities of <_host>|<_host>'s activated abilities) cost <repricing>:
        {gives: {replace: {ability_is_priced: self.host}, if: <^proviso|>, do: [<repricing>]}, cost: -1}
      activated abilities of <cards:filter> cost <repricing>:
        {gives: {replace: {ability_is_priced: <cards>}, if: <^proviso|>, do: [<repricing>]}, if: {cards: [card, source]}, cost: -1}
      equip costs you pay cost <generic> less [to activate]:
        {replace: {ability_is_priced: your card}, if: [event is Equip, <^proviso|>], do: [cost_less: <generic>]}
      <filter> you cast [<cast_origin>|<modifiers>] (have|has) <keyword>:
        gives: {static: {to: your <filter> <cast_origin> <modifiers>, keywords: [<keyword>]}, if: <^proviso|>}
        if: {filter: spell, keyword: on_stack, modifiers: -placed}
      activated abilities [of <set>] cost <repricing> unless they're mana abilities:
        {replace: {ability_is_priced: <set|card>}, if: [event is not mana_ability, <^proviso|>], do: [<repricing>]}
    cost:
      waterbend {<number>}: {gives: {waterbend: <number>}, if: {face: -instant -sorcery, text: "}:"}}
    rider:
      this ability costs <generic> more to activate <for_each>: {activate: [pay_generic: <generic> * <for_each>]}
      this ability costs <generic> less to activate <for_each>: {activate: [reprice: {less: <generic>, times: <for_each>}]}
      this ability costs <price> less to activate <cast_limit>: {gives: {activate: [{if: <cast_limit>, reprice: {less: <price>}}]}, if: {price: -x}}
    effect:
      <priced_spells> this turn cost <repricing>: {delay: {replace: {is_priced: <priced_spells>}, until: end_of_turn, do: [<repricing>]}}
      the next <filter> you cast this turn can't be countered:
        gives: {delay: {replace: {is_priced: your <filter>}, until: end_of_turn, once: true, do: [modify: {what: event.target, keywords: [Uncounterable]}]}}
        if: {filter: spell}
      the next <filter> you cast this turn costs <repricing>:
        gives: {delay: {replace: {is_priced: your <filter>}, until: end_of_turn, once: true, do: [<repricing>]}}
        if: {filter: spell}
