game: mtg

grammar:
  life_and_cards:
    action:
      gain~s <life>: {gives: {gain_life: {amount: <life>, who: <^subjects>}}, mentions: {amount: <life>}}
      lose~s <life>:
        gives: {lose_life: {amount: <life>, who: <^subjects>}}
        mentions: {amount: <life>, life_lost: life_lost_this_way}
      lose~s <due:life>:
        gives: {lose_life: {amount: <due>, who: <^subjects>}}
        if: {text: . you gain that much life}
        mentions: {amount life_lost: life_lost_this_way}
        cost: -1
      draw~s <cards>:
        gives: {<^drawing|draw>: {count: <cards>, who: <^subjects>}, as: <+drawn>}
        mentions: {drawn: $<+drawn>, took_effect: any($<+drawn>)}
      # "That many" is the same number, however many were drawn.
      draw~s <due:cards>:
        gives: [update: {<+due>: <due>}, {<^drawing|draw>: {count: $<+due>, who: <^subjects>}}]
        sends: {first: [let: {<+due>: 0}]}
        if: {text: [discard that many, discards that many]}
        mentions: {amount: $<+due>}
        cost: -1
      draw~s up to <number> cards: {draw_up_to: {count: <number>, who: <^subject>}}
      mill~s <cards>:
        gives: {mill: {count: <cards>, who: <^subjects>}, as: <+milled>}
        mentions: {buried: $<+milled> in graveyard, milled pile them card fresh: $<+milled>, took_effect: any($<+milled>)}
      # One cannot choose to mill more cards than there are (rule 701.17b).
      mill<=plain> <cards>:
        gives: [require: {that: count(library_of(<^subject>)) >= <cards>, rule: <^paying>}, {mill: {count: <cards>, who: <^subject>}, as: <+milled>}]
        mentions: {buried: $<+milled> in graveyard, milled pile them card fresh: $<+milled>}
        cost: -2
      (scry<=plain>|scries<=third>) <number>: {scry: {count: <number>, who: <^subject>}}
      surveil~s <number>: {surveil: {count: <number>, who: <^subject>}}
      shuffle~s [your library|their library]: {shuffle_library: {who: <^subjects>}}
      lose~s the game: {lose_game: <^subjects>}
      win~s the game: {win_game: <^subject>}
      get~s <number> <counter> counter[s]: {add_counters: {name: <counter>, amount: <number>, on: <^subjects>}}
      pay~s <price>: {gives: {<^paying>: {price: <price>, by: <^subject>}}, if: {price: -x}}
      pay~s {<digits>} <for_each>: {<^paying_generic>: {amount: <digits> * <for_each>, who: <^subject>}}
      pay~s <life>: {<^paying_life>: {amount: <life>, who: <^subject>}}
      pay~s <price> and <life>: [{<^paying>: {price: <price>, by: <^subject>}}, pay_life: {amount: <life>, who: <^subject>}]
      have <players> <steps>: {gives: <steps>, if: {players: one}, assumes: {subject subjects: <players>}, also: -plain -joined, cost: 1}
      choose <_players>: {gives: [], if: {_players: targeted many}}
    life:
      <number> life: <number>
      <number> life <for_each>: <number> * <for_each>
      1 life <for_each>: {gives: <for_each>, cost: -1}
      life equal to <amount>: <amount>
      half (your|their) life, rounded <rounding>: (<^subject>.life + <rounding>) / 2
    cards:
      <number> [additional] card[s] | (an additional|another) card: <number|1>
      <number> card[s] <for_each>: <number> * <for_each>
      (a|an additional) card <for_each>: {gives: <for_each>, cost: -1}
      "[a number of] cards equal to <amount>": <amount>
      that many cards plus one: <^amount> + 1
      half their library, rounded <rounding>: (count(library_of(<^subject>)) + <rounding>) / 2
      that many cards minus one: max(0, <^amount> - 1)
      half the cards in their hand, rounded <rounding>: (hand_size(<^subject>) + <rounding>) / 2
    effect:
      double your life total: {set_life: 2 * you.life}
      <whose> life total becomes <amount>: {set_life: {who: <whose>, to: <amount>}}

  damage:
    effect:
      # What is fought was spoken of before the fighter.
      <fighter:targets> fights <foe:reference>:
        {gives: {fight: {one: <fighter>, other: <foe.is>}}, if: {fighter: one, foe: one}, assumes: {read_first: <foe>}, cost: -1}
      <subject> deal[s] <blows>: {gives: <blows>, with: {actor: <subject>}, if: {subject: one}, mentions: {source: <subject>}}
      <subject> <predicates> and deals <blows>: {gives: [<predicates>, <blows>], with: {actor: <subject>}, if: {subject: one}}
      <subject> deals <blows> and <predicates>: {gives: [<blows>, <predicates>], with: {actor: <subject>}, if: {subject: one}}
      <subject> also deals <blows>: {gives: <blows>, with: {actor: <subject>}, if: {subject: one}}
      it [also] deals <blows>: {gives: <blows>, with: {actor: <^source>}, cost: -1}
      <subject> [each] deal[s] <blows>:
        gives: [{together: [each: {<+source>: <subject>, do: [<blows>]}], tags: [at_once]}]
        if: {subject: them}
        assumes: {actor it one: $<+source>}
    action:
      (have<=plain>|has<=third>) <subject> deal <blows>: {gives: <blows>, with: {actor: <subject>}, if: {subject: one}}
    blows:
      <blow>: <blow>
      <a:blow> and <b:blow> | <a:blow>, <b:blow>, and <c:blow>: {together: [<a>, <b>, <c>], tags: [at_once]}
      <first:blow> and <b:blow> | <first:blow>, <b:blow>, and <c:blow>:
        gives: [let: {<+mark>: blows_dealt}, {together: [<first>, <b>, <c>], tags: [at_once]}, let: {<+damaged>: hurt_since($<+mark>)}]
        if: {text: dealt damage this way}
        mentions: {damaged: $<+damaged>}
        cost: -1
    blow:
      <n:number> damage to <victims> | damage equal to <n:amount> to <victims> | damage to <victims> equal to <n:amount>:
        gives: {damage: {to: <victims>, amount: <n>, source: <^actor>}, as: <+damaged>}
        mentions: {struck: <victims>, damaged: $<+damaged>}
      # What was dealt is not what was meant, once some is prevented or there are several victims.
      <m:number> damage to <victims> | damage equal to <m:amount> to <victims> | damage to <victims> equal to <m:amount>:
        gives:
          - let: {<+before>: damage_this_turn}
          - {damage: {to: <victims>, amount: <m>, source: <^actor>}, as: <+damaged>}
          - let: {<+dealt>: damage_this_turn - $<+before>}
        if: {text: the damage dealt}
        mentions: {struck: <victims>, damaged: $<+damaged>, damage_dealt: $<+dealt>}
        cost: -1
      <number> damage to <victims> <for_each>: {damage: {to: <victims>, amount: <number> * <for_each>, source: <^actor>}}
      # Each has its own amount.
      damage to <crowd> equal to <n:amount> | damage equal to <n:amount> to <crowd>:
        gives: {together: [each: {<+player>: <crowd>, do: [damage: {to: $<+player>, amount: <n>, source: <^actor>}]}], tags: [at_once]}
        with: {player: $<+player>}
        cost: -1
      <number> damage to <crowd> <for_each>:
        gives: {together: [each: {<+player>: <crowd>, do: [damage: {to: $<+player>, amount: <number> * <for_each>, source: <^actor>}]}], tags: [at_once]}
        with: {player: $<+player>}
        cost: -1
      damage to each <set> equal to <amount>:
        gives: {together: [each: {<+each>: <set>, do: [damage: {to: $<+each>, amount: <amount>, source: <^actor>}]}], tags: [at_once]}
        with: {one creature: $<+each>}
        cost: -1
      <number> damage: {gives: {damage: {to: <^struck>, amount: <number>, source: <^actor>}}, cost: 2}
      <n:number> damage divided as you choose among <sharers> | damage equal to <n:amount> divided as you choose among <sharers>:
        gives: {damage_divided: {to: $<+targets>, shares: $<+shares>, source: <^actor>}, as: <+damaged>}
        if: {n: -late}
        with: {divided: <n>}
        is: targeted
        sends: &divided
          targets: {<+targets>: {from: <sharers.from>, min: <sharers.min>, max: <sharers.max>}}
          announced: {divide: {amount: <n>, among: $<+targets>}, as: <+shares>}
        mentions: {them creature fresh: $<+targets>, damaged: $<+damaged>}
    victims:
      <victim>: <victim>
      <victim> and <victims>: {gives: [<victim>, <victims>], cost: 1}
    victim:
      <it:other_objects> | <it:players>: <it>
      itself: {gives: <^actor>, cost: -2}
      them: {gives: <^player>, cost: 1}
      that (permanent or player|creature or player|player or planeswalker): <^victim>
      each of <bounds> targets:
        gives: $<+targets>
        is: targeted
        sends: {targets: {<+targets>: {from: any_target, ...: <bounds>}}}
      the player or planeswalker (it's|that creature is) attacking: <^it.was>.attacked (player or planeswalker)
      the player or planeswalker (that creature is|it's) attacking: {gives: <^it -self.was>.attacked (player or planeswalker), cost: -1}
    predicate:
      fight[s] <other_objects>: {gives: {fight: {one: <^actor>, other: <other_objects>}}, if: {other_objects: one}}
    # Each target gets at least 1.
    share_bounds:
      any number of: {min: 0, max: <^divided>}
      up to <number>: {min: 0, max: "min(<^divided>, <number>)"}
      X: {min: <^x>, max: "min(<^divided>, <^x>)"}
      one or two: {min: 1, max: "min(<^divided>, 2)"}
      one, two, or three: {min: 1, max: "min(<^divided>, 3)"}
    sharers:
      <share_bounds> targets: {from: any_target, ...: <share_bounds>}
      <share_bounds> <target_filter>: {from: <target_filter>, ...: <share_bounds>}

  objects_that_act:
    subject:
      - <thing>: {gives: <thing>, if: {thing: [self, host, them, targeted]}}
      - <thing>: {gives: <thing>, if: {thing: one -self -host -targeted -them}, mentions: {others: other_than <thing>}}
      # After "Zombies you control get ...", the other creatures are those that are no Zombies.
      - <thing>: {gives: <thing>, if: {thing: all, text: end of turn. other creatures}, mentions: {others: other_than <thing>}, cost: -1}
      # A later step of the turn means the ones that it was said of (rule 611.2c).
      - <thing>:
          gives: <thing>
          if: {thing: all, text: [those creatures at, those creatures attack, them at]}
          sends: {before: [let: {<+these>: <thing>}]}
          mentions: {=thing them fresh: $<+these>}
          cost: -1
    effect:
      # What was sacrificed is gone, so "it" is what came before.
      it <changes> <duration>:
        {gives: {modify: {what: <^it -sacrificed.is>, ...: <changes>, until: <duration>}}, assumes: {gone: <^it sacrificed>}, cost: -3}
      <subject> [each|also|each also] <predicates>: {gives: <predicates>, with: {actor: <subject>}}
      # One duration at the end is that of both.
      <a:subject> <first:changes> and <b:subject> <second:changes> <duration>:
        gives: [modify: {what: <a>, ...: <first>, until: <duration>}, modify: {what: <b>, ...: <second>, until: <duration>}]
        if: {a: all, b: all}
      # Each leaves itself out of the count.
      <subject> get <p:signed>/<t:signed> <duration> for each other <set>:
        gives:
          modify:
            what: <subject>
            add: {power: <p> * count(other_than it <set>), toughness: <t> * count(other_than it <set>)}
            until: <duration>
        if: {subject: all}
        cost: -2
      # Each has its own defending player (rule 802.2a).
      each attacking creature gets <p:signed>/<t:signed> <duration> <n:for_each>:
        gives: {together: [each: {<+each>: attacking creature, do: [pump: {what: $<+each>, power: <p> * <n>, toughness: <t> * <n>, until: <duration>}]}]}
        with: {defender: defender_of($<+each>.attacked)}
        cost: -2
      # A card that was exiled is plotted where it is now.
      <objects> become[s] plotted: {plot: <objects>}
    action:
      have <subject> <predicates>: {gives: <predicates>, with: {actor: <subject>}}
    keyword_options:
      <a:keyword_option> or <b:keyword_option> | <a:keyword_option>, <b:keyword_options> | <a:keyword_option>, or <b:keyword_option>: [<a>, <b>]
    keyword_option:
      <keyword>: {do: [modify: {what: <^actor>, keywords: [<keyword>], until: <^lasting>}]}
    predicates:
      <predicate>: <predicate>
      <predicate> (and|, and|, then|,) <predicates>: {gives: [<predicate>, <predicates>], cost: 1}
    predicate:
      <changes> <duration>: {modify: {what: <^actor>, ...: <changes>, until: <duration>}}
      # Without a duration it lasts for good, but "gets +1/+1 and gains flying until end of turn" is one change.
      <changes>: {gives: {modify: {what: <^actor>, ...: <changes>, until: <^duration|>}}, cost: 3}
      get[s] [an additional] <boost> <duration>:
        {gives: {pump: {what: <^actor>, ...: <boost>, until: <duration>}}, cost: -1, mentions: {boosted_until: <duration>}}
      # In place of an earlier boost, it lasts as long as that would have.
      get[s] <boost>: {gives: {pump: {what: <^actor>, ...: <boost>, until: <^boosted_until>}}, if: {text: instead}, cost: 2}
      get[s] [an additional] <p:signed>/<t:signed> <duration> <for_each>:
        {pump: {what: <^actor>, power: <p> * <for_each>, toughness: <t> * <for_each>, until: <duration>}}
      (doesn't|don't) untap during (its controller's|their controller's|their controllers'|that player's|their) next untap step[s]:
        {freeze: <^actor>}
      # This is about that step, so what the player gets before it is held too (rule 611.2c).
      don't untap during (that player's|their) next untap step:
        gives: {delay: {forbid: {untaps_as_usual: <^actor>}, until: {when: {event: untapped_all, if: <^player> is active}}}}
        if: {text: [target opponent controls, target player controls]}
        cost: -1
      doesn't untap during your next untap step: {freeze_for_you: <^actor>}
      don't untap during your next untap step:
        delay: {forbid: {untaps_as_usual: your <^actor>}, until: {when: {event: untapped_all, if: you is active}}}
      # Each keeps the change for as long as it has its own counter.
      <changes> for as long as it has (a|an) <counter> counter on it:
        {gives: {modify: {what: <^actor>, ...: <changes>, until: {while: it is with_counters '<counter>'}}}, cost: -2}
      gain[s] your choice of <keyword_options> <duration>: {gives: {one_of: {options: <keyword_options>}}, assumes: {lasting: <duration>}}
      get[s] <boost> and gain[s] your choice of <keyword_options> <duration>:
        gives: [pump: {what: <^actor>, ...: <boost>, until: <duration>}, one_of: {options: <keyword_options>}]
        assumes: {lasting: <duration>}
      get[s] <a:boost> or <b:boost> <duration>:
        {one_of: {options: [do: [pump: {what: <^actor>, ...: <a>, until: <duration>}], do: [pump: {what: <^actor>, ...: <b>, until: <duration>}]]}}
      fight each other: {fight: {one: first(<^actor>), other: last(<^actor>) where count(<^actor>) == 2}}
      can't be regenerated this turn: {forbid_regeneration: <^actor>}

  changes:
    description: A `change` gives the fields of a `static` or a `modify`.
    changes:
      <change>: <change>
      <change> (and|, and|,) <changes>: {...: [<change>, <changes>]}
      # As a change of its own, it would take away what was just granted.
      <change>[,] and it loses all other abilities: {gives: {...: [<change>, {lose: [all]}]}, cost: -2}
    change:
      get[s] [an additional] <boost>: {add: <boost>}
      (has|have) <grants>: <grants>
      gain[s] <grants>: {gives: <grants>, assumes: {granted_size: set}}
      (has|have) base power and toughness <p:number>/<t:number>: {gives: {set: {power: <p>, toughness: <t>}}, also: resizing}
      (has|have) base power <number>: {set: {power: <number>}}
      (has|have) base toughness <number>: {set: {toughness: <number>}}
      lose[s] all abilities: {lose: [all]}
      lose[s] <keyword_names>: {lose: <keyword_names>}
    keyword_names:
      <keyword_name> [(and|, and|,) <keyword_names>]: [<keyword_name>, <keyword_names>]
      # What loses hexproof loses hexproof from anything too (rule 702.11e).
      hexproof [(and|, and|,) <keyword_names>]: {gives: [Hexproof, HexproofFrom, <keyword_names>], cost: -1}
    boost:
      <p:signed>/<t:signed>: {power: <p>, toughness: <t>}
      <p:signed>/<t:signed> <for_each>: {power: <p> * <for_each>, toughness: <t> * <for_each>}
    grants:
      <grant>: <grant>
      <grant> (and|, and|,) <grants>: {...: [<grant>, <grants>]}
    grant:
      # What becomes an Aura would have nothing to enchant.
      <keyword>: {gives: {keywords: [<keyword>]}, if: {keyword: -enchanting}, is: ""}
      <quoted>: {abilities: [<quoted>]}
      # Only the size that a token or a copy starts with defines it. One that is gained later is set (rule 604.3a).
      <quoted_size>: {gives: {abilities: [static: {<^granted_size>: <quoted_size>}]}, cost: -3}
    quoted_size:
      '"<_self>''s <defined>."': {gives: <defined>, assumes: {it one self: self}, apart: true, is: stopped}

  permanents:
    action:
      destroy~s <objects>:
        gives: [let: {<+doomed>: present <objects>}, {destroy: <objects>, as: <+destroyed>, tags: <^destroying|>}]
        also: fallible
        # "If you do" asks whether it was tried, and not what came of it (rule 118.12).
        mentions: {destroyed: as_destroyed($<+destroyed>), buried: $<+destroyed> in graveyard, did: any($<+doomed>)}
      tap<=plain> <objects>:
        gives: [let: {<+tapped>: <objects> present untapped}, tap: <objects>]
        mentions: {tapped: $<+tapped>, did: any($<+tapped>)}
        also: fallible
      taps<=third> <objects>:
        gives: [let: {<+tapped>: <objects> present untapped}, tap_by: [<objects>, <^subject>]]
        mentions: {tapped: $<+tapped>, did: any($<+tapped>)}
        also: fallible
      untap~s <objects>: {gives: [let: {<+untapped>: <objects> present tapped}, untap: <objects>], mentions: {untapped: $<+untapped> untapped}}
      destroy <a:objects> or <b:objects>: {gives: {one_of: {options: [do: [destroy: <a>], do: [destroy: <b>]]}}, if: {a: all, b: all}, cost: 1}
      double (<its> power and toughness|the power and toughness of <its:objects>) <duration>:
        together: [each: {<+each>: <its>, do: [pump: {what: $<+each>, power: $<+each>.power, toughness: $<+each>.toughness, until: <duration>}]}]
      double (<its> power|the power of <its:objects>) <duration>:
        together: [each: {<+each>: <its>, do: [pump: {what: $<+each>, power: $<+each>.power, toughness: 0, until: <duration>}]}]
      switch (<its> power and toughness|the power and toughness of <its:objects>) <duration>: {modify: {what: <its>, swap: [power, toughness], until: <duration>}}
      tap or untap <objects>: {one_of: {by: <^subject>, options: [do: [tap: <objects>], do: [untap: <objects>]]}}
      regenerate <objects>: {regenerate: <objects>}
      transform <objects>: {gives: {transform: <objects>}, if: {objects: [-card, permanent -moved, self]}}
      # A card that was exiled cannot transform.
      transform it:
        gives: {if: transformations(self) == $<+turned>, transform: self}
        if: {text: exiled with}
        sends: {announced: {let: {<+turned>: transformations(self)}}}
        cost: 3
      # Its own ability does not turn it back if it has transformed since that went on the stack (rule 701.27f).
      transform <own:objects>:
        gives: {if: transformations(<own>) == $<+turned>, transform: <own>}
        if: {own: self -moved -followed}
        sends: {announced: {let: {<+turned>: transformations(self)}}}
        cost: -1
      counter <objects>:
        gives: {counter: <objects>, as: <+countered>}
        mentions: {countered: $<+countered>}
      counter<=plain> <objects>:
        gives: {counter_into: {what: <objects>, zone: <^countering>}, as: <+countered>}
        mentions: {it one card moved fresh: {is: $<+countered>, was: <objects>}}
        cost: -1
      # "It" is what it was before the attachment was named.
      attach <objects> to it: {gives: {attach: {what: <objects>, to: <^bearer>}}, with: {bearer: <^it>}, cost: -2}
      # An Aura moves to another than what it is on.
      attach <aura:objects> to another <filter>:
        gives: [{pick: {what: <filter> other_than <aura>.host enchantable_by <aura>}, as: <+chosen>}, attach: {what: <aura>, to: $<+chosen>}]
        if: {aura: one, text: target Aura}
        cost: -3
      attach <objects> to <to:other_objects>:
        gives: {attach: {what: <objects>, to: <to>}, as: <+attached>}
        mentions: {did: any($<+attached>)}
        also: fallible
      remove <objects> from combat: {remove_from_combat: <objects>}
      sacrifice~s <objects>:
        gives: {sacrifice: <objects> controlled_by <^subject>, as: <+sacrificed>}
        if: {objects: -chosen -victim}
        also: fallible
        mentions: {sacrificed: $<+sacrificed>, did: any($<+sacrificed>), moved_count: count($<+sacrificed>)}
      # It is a new object in the graveyard, but not "another" card.
      sacrifice<=plain> <_self>:
        gives: {sacrifice: your self, as: <+sacrificed>}
        if: {text: [return another, put another]}
        also: fallible
        mentions: {sacrificed: $<+sacrificed>, did: any($<+sacrificed>), others: other other_than cards_now(self)}
        cost: -1
      sacrifice~s <quota> [of their choice]:
        gives: {<^sacrificing|sacrifice_chosen>: {...: <quota>, who: <^subjects>}, as: <+sacrificed>}
        if: {quota: permanent}
        mentions: {=quota sacrificed it one fresh: $<+sacrificed>, did: count($<+sacrificed>) >= <quota.count>}
      sacrifice~s any number of <set>:
        gives: [{pick_any: {what: <set> controlled_by <^subject> open_to_sacrifice, who: <^subject>}, as: <+sacrificed>}, sacrifice: $<+sacrificed>]
        mentions: {sacrificed: $<+sacrificed>, amount: count($<+sacrificed>), did: any($<+sacrificed>)}
      choose~s <_objects>: {gives: [], if: {_objects: [chosen, targeted]}}
      choose~s <kept:objects>: {gives: [], if: {kept: chosen -card, text: other}, mentions: {others fresh: other_than <kept>}, cost: -1}
      choose <player>: {gives: [], if: {player: targeted}, mentions: {player_chosen: <player>}}
      destroy <objects> and (it|they) can't be regenerated: {destroy: <objects>, tags: no_regeneration}
    sentence:
      <stated> (it|they|that creature|a creature destroyed this way|creatures destroyed this way) can't be regenerated.:
        {gives: <stated>, with: {destroying: no_regeneration}}
      <stated> (<_filter> destroyed this way|those creatures) can't be regenerated.: {gives: <stated>, with: {destroying: no_regeneration}, cost: 1}
      <stated> if (that spell|it) is countered this way, <elsewhere> instead of [putting it] into (its owner's|that player's) graveyard.:
        {gives: <stated>, with: {countering: <elsewhere>}}
    elsewhere:
      exile it: exile
      put it into its owner's hand: hand

  putting_counters:
    action:
      # Counters are put by the ability's controller, so where another player is to put them there is no `putter`.
      put~s <placings>: {gives: <placings>, assumes: {put_by: <^putter|you>}}
      remove~s <number> <counter> counter[s] from <objects>:
        gives: {<^removing|remove_counters>: {name: <counter>, count: <number>, from: <objects>}, as: <+removed>}
        mentions: {did: $<+removed> >= <number>, removed: $<+removed>}
      remove all <counter> counters from <objects>:
        gives: {remove_counters: {name: <counter>, count: "counters(<objects>, '<counter>')", from: <objects>}, as: <+removed>}
        mentions: {amount removed: $<+removed>}
      remove~s <number> counter[s] from <objects>: {remove_any_counters: {from: <objects>, count: <number>, who: <^subject>}}
      # Where it is a choice, it can be chosen only if there are enough.
      remove<=plain> <number> counter[s] from <objects>:
        {gives: {pay_any_counters: {from: <objects>, count: <number>}}, assumes: {in_full: <^removing>}, cost: -1}
      remove<=plain> (a|an) counter from (a|an) <set>: {gives: {pay_any_counters: {from: <set>}}, assumes: {in_full: <^removing>}, cost: -2}
      remove<=plain> (a|an) <counter> counter from (a|an) <set>:
        {gives: {pay_counters_among: {name: <counter>, from: <set>}}, assumes: {in_full: <^removing>}, cost: -2}
      remove all counters from <objects>:
        together: [each: {<+bearer>: <objects>, do: [counters: {name: $<+bearer>.counter_names, on: $<+bearer>, amount: -counters($<+bearer>)}]}]
      double the number of <counter> counters on <objects>:
        together: [each: {<+bearer>: <objects>, do: [add_counters: {name: <counter>, amount: "counters($<+bearer>, '<counter>')", on: $<+bearer>}]}]
      distribute <n:number> <counter> counters among <sharers>:
        gives: {distribute_counters: {name: <counter>, on: $<+targets>, shares: $<+shares>}}
        if: {n: -late}
        with: {divided: <n>}
        is: targeted plain
        sends: *divided
        mentions: {them creature fresh: $<+targets>}
    placings:
      <placing> [(and|, and|,) <placings>]: [<placing>, <placings>]
    placing:
      <n:number> <counter> counter[s] on <objects> | a number of <counter> counters on <objects> equal to <n:amount> | a number of <counter> counters equal to <n:amount> on <objects>:
        gives: {<^marking|add_counters>: {name: <counter>, amount: <n>, on: <objects>}, as: <+marked>}
        mentions: {took_effect: any($<+marked> open_to_counters)}
      (another|an additional) <counter> counter on <objects>: {add_counters: {name: <counter>, amount: 1, on: <objects>}}
      <number> <counter> counter[s] on <objects> <for_each>: {add_counters: {name: <counter>, amount: <number> * <for_each>, on: <objects>}}
      your choice of <counter_choices> on <objects>: {gives: {one_of: {options: <counter_choices>}}, with: {bearer: <objects>}}
      <m:number> <a:counter> counter[s] and <n:number> <b:counter> counter[s] on <objects>:
        together: [add_counters: {name: <a>, amount: <m>, on: <objects>}, add_counters: {name: <b>, amount: <n>, on: <objects>}]
    counter_choices:
      <a:counter_choice> or <b:counter_choice> | <a:counter_choice>, <b:counter_choices> | <a:counter_choice>, or <b:counter_choice>: [<a>, <b>]
    counter_choice:
      (a|an) <counter> counter: {do: [add_counters: {name: <counter>, amount: 1, on: <^bearer>}]}

  mana:
    action:
      add~s <mana>: {gives: <mana>, also: mana}
    mana_symbol: {"{W}": W, "{U}": U, "{B}": B, "{R}": R, "{G}": G, "{C}": C}
    mana_symbols:
      <mana_symbol> [<mana_symbols>]: [add_mana: {color: <mana_symbol>, who: <^subject>, only: <^spend_only|>}, <mana_symbols>]
    mana:
      <mana_symbols>: <mana_symbols>
      <n:number> <mana_symbol> | <mana_symbol> <n:for_each> | an amount of <mana_symbol> equal to <n:amount>:
        {add_mana: {color: <mana_symbol>, amount: <n>, who: <^subject>, only: <^spend_only|>}}
      <a:mana_symbol> or <b:mana_symbol> | <a:mana_symbol>, <b:mana_symbol>, or <c:mana_symbol>:
        {add_chosen_mana: {among: [<a>, <b>, <c>], who: <^subject>, only: <^spend_only|>}}
      <a:mana_symbols> or <b:mana_symbols>: {gives: {one_of: {options: [do: <a>, do: <b>]}}, cost: 1}
      <a:mana_symbols>, <b:mana_symbols>, or <c:mana_symbols>: {gives: {one_of: {options: [do: <a>, do: <b>, do: <c>]}}, cost: 1}
      one mana of any color | <number> mana of any one color: {add_chosen_mana: {amount: <number|1>, who: <^subject>, only: <^spend_only|>}}
      <number> mana in any combination of colors: {repeat: {times: <number>, do: [add_chosen_mana: {who: <^subject>, only: <^spend_only|>}]}}
      <number> mana in any combination of <a:mana_symbol> and/or <b:mana_symbol>:
        {repeat: {times: <number>, do: [add_chosen_mana: {among: [<a>, <b>], who: <^subject>, only: <^spend_only|>}]}}
      (one|<numeral>) mana of the chosen color:
        {add_mana: {color: {of: <^color_chosen|self.chosen_color>}, amount: <numeral|1>, who: <^subject>, only: <^spend_only|>}}
