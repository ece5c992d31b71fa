game: mtg

# Less common costs and payments, and what is said of abilities of one kind.
grammar:
  less_common_costs:
    cost:
      sacrifice all <set>: {gives: {sacrifice: your <set>}, if: {set: permanent}}
      sacrifice <some:as_many>:
        gives: [{<some.pick>: your <some.what>, as: <+sacrificed>}, <some.check>, sacrifice: $<+sacrificed>]
        if: {some: permanent}
        mentions: {sacrificed: $<+sacrificed>}
      sacrifice <_self> and any number of <set>:
        gives: [{pick_any: your other <set>, as: <+others>}, {pay_sacrifice: self, as: <+itself>}, sacrifice: $<+others>]
        if: {text: any number of other}
        mentions: {sacrificed: $<+itself> or $<+others>}
      exile <some:as_many>:
        gives: [{<some.pick>: <some.what>, as: <+chosen>}, <some.check>, {exile: $<+chosen>, as: <+exiled>}]
        mentions: {exiled: $<+exiled>}
      exile <quota> and <_self>: {gives: [pay_exile: <quota>, pay_exile: self], if: {quota: placed}}
      exile <number> <filter> from a single graveyard:
        - {pay_with: {what: "players where count_of(it, <filter> in graveyard) >= <number>", count: 1, who: you}, as: <+owner>}
        - pay_exile: {what: <filter> in graveyard owned_by $<+owner>, count: <number>}
      remove one or more <counter> counters from among <set>:
        gives:
          - {choose: {number: "max(1, counters(<set>, '<counter>'))", min: 1, prompt: Choose how many counters to remove}, as: <+removed>}
          - pay_counters_among: {name: <counter>, count: $<+removed>, from: <set>}
        mentions: {removed amount: $<+removed>}
      remove <number> <counter> counter[s] from <_self> and return it to its owner's hand:
        [pay_counters_from: {name: <counter>, count: <number>}, pay_return: self]
      put <quota> into (that player's|its owner's) graveyard:
        {gives: [{pay_with: {...: <quota>, who: you}, as: <+cards>}, put_into_graveyard: $<+cards>], if: {quota: card placed}}
      put <quota> on the bottom of your library:
        gives: [{pay_with: {...: <quota>, who: you}, as: <+cards>}, put_into_library: {what: $<+cards>, bottom: true, ordered_by: you}]
        if: {quota: card placed}
      put <_self> on the bottom of its owner's library: [{pay_with: {what: present self, count: 1, who: you}, as: <+card>}, put_into_library: {what: $<+card>, bottom: true}]
      pay <generic> <for_each>: {pay_generic: <generic> * <for_each>}
      pay <number> life <for_each>: {pay_life: <number> * <for_each>}
      discard <a:quota> and another card: [pay_discard: {count: <a.count>, what: <a.what>}, pay_discard: 1]
      discard the last card you drew this turn: {pay_discard: {what: "last(done_by(past(draw) this_turn, you)).result"}}
    as_many:
      any number of <set>: {pick: pick_any, what: <set>, check: []}
      one or more <set>: {pick: pick_some, what: <set>, check: [require: {that: any(<set>), rule: cost, message: There is nothing to pay with}]}
    deed_cost:
      waterbend {<number>}: {waterbend: <number>}
      have each other player gain <number> life:
        - require: {that: "none(opponent where not allowed(gain_life, self, it))", rule: cost, message: A player cannot gain life}
        - gain_life: {who: opponent, amount: <number>}
    ability:
      as an additional cost to cast <spells>, you may pay <number> life. those spells cost <price> less to cast if you paid life this way. this effect reduces only the amount of <_color> mana you pay.:
        {replace: {may_cost_extra: <spells>}, do: [cast_this_way: {way: life, cost: [pay_life: <number>, cost_less_colored: <price>]}]}
      flashback <price>. this spell costs {X} less to cast this way, where X is <amount>.:
        {keyword: {Flashback: {price: <price>, cost: [reprice: {less: 1, times: <amount>}]}}}
      <_self> has flash as long as <condition>.: {gives: {static: {keywords: [Flash]}, zones: [anywhere], if: <condition>}, if: {face: [instant, sorcery]}}
      you can't cast <_self> during your first, second, or third turns of the game.: {forbid: {casts: self}, zones: [stack], if: your_turn and turns_taken <= 3}
      <_self> costs <a:repricing> if <one:condition>(. it also costs| and) <b:repricing> if <other:condition>.:
        - {replace: is_priced, zones: [stack], if: <one>, do: [<a>]}
        - {replace: is_priced, zones: [stack], if: <other>, do: [<b>]}
      <_self> escapes with your choice of <counter_options> on it.: {replace: enters, if: self is cast_by('escape'), do: [one_of: {options: <counter_options>}]}
      <_capitalised> — <activated>: {gives: {...: [<activated>, {text: <@activated>}]}, cost: 6}
      <_capitalised> — <static_sentences>: {gives: <static_sentences>, if: {face: -instant -sorcery}, cost: 9}
    costed_keyword: {transfigure: Transfigure}
    repricing:
      up to <generic> less <_to_what>:
        [{choose: {number: <generic>, routine: payment, default: <generic>, by: event.player, prompt: How much less will it cost?}, as: <+less>}, cost_less: $<+less>]
    priced_spells:
      <filter> <casters> during your turn: {gives: <filter> <casters> where your_turn, if: {filter: spell}}
    casters:
      enchanted player casts: controlled_by self.host
    cast_limit:
      before the combat damage step: before_combat_damage
      before the end of combat step: before_combat_damage or step(firstStrikeDamage) or step(combatDamage)
      during your end step: your_turn and step(end)
      during an opponent's upkeep: not your_turn and phase(upkeep)
    static:
      # Not "spells with flash you cast": as it is priced, a spell that is cast as though it had flash still has it.
      spells you cast with <feature> cost <repricing> and can't be countered:
        [{replace: {is_priced: your spell <feature>}, do: [<repricing>]}, {forbid: {is_countered: your spell <feature> was_cast}}]
      once each turn, you may <deed_costs> rather than pay the mana cost for (a|an) <spells> you cast [<from:in_hand>] [with <feature>]:
        replace: {may_be_paid_otherwise: <spells> <from> <feature>}
        if: [self.used_this_turn has not 'line_<#>', <^proviso|>]
        do: [once_each_turn: line_<#>, cast_for: {way: granted, cost: <deed_costs>}]
      <objects> (has|have) <keyword:own_cost>. the <_word> cost is equal to its mana cost:
        {static: {to: <objects>, keywords: [<keyword>]}, if: <^proviso|>}
      spells and abilities can't be countered: {forbid: {is_countered: spell or stack_ability}, if: <^proviso|>}
    in_hand: {from your hand: in hand}
    own_cost:
      <name:own_cost_name>: {<name>: {cost: [pay_mana_cost: self]}}
    own_cost_name: {madness: Madness, mayhem: Mayhem, scavenge: Scavenge, embalm: Embalm}
    sentence:
      <objects> gains <keyword:own_cost> until end of turn. the <_word> cost is equal to its mana cost.:
        [modify: {what: <objects>, keywords: [<keyword>], until: end_of_turn}]
      <subject> <changes> until <_self> is cast from exile. you may cast <_again:self> for as long as it remains exiled.:
        - let: {<+card>: self.now in exile}
        - modify: {what: <subject>, ...: <changes>, until: {when: {event: move, if: event.target is $<+card> and event is to stack}}}
        - let_cast: {what: $<+card> non land, until: game}
    effect:
      <objects> can't be countered: {gives: {modify: {what: <objects>, keywords: [Uncounterable], permanent: true}}, if: {objects: spell targeted}}
      <priced_spells> this turn can't be countered: {delay: {forbid: {is_countered: <priced_spells> was_cast}, until: end_of_turn}}
      <filter> you cast this turn <modifier> cost <repricing>:
        {gives: {delay: {replace: {is_priced: your <filter> <modifier>}, until: end_of_turn, do: [<repricing>]}}, if: {filter: spell}}
      # X is worked out once, as this resolves (rule 608.2h).
      <filter> you cast this turn [<modifier>] cost {X} less to cast, where X is <amount>:
        gives: [let: {<+x>: <amount>}, delay: {replace: {is_priced: your <filter> <modifier>}, until: end_of_turn, do: [cost_less: $<+x>]}]
        if: {filter: spell}
        cost: -3
      you may cast <spells> from your hand without paying their mana costs:
        {delay: {replace: {may_be_paid_otherwise: <spells> in hand}, until: <^duration>, do: [cast_for: granted]}}
    rider:
      this ability costs {X} less to activate, where X is <amount>: {activate: [reprice: {less: 1, times: <amount>}]}

  less_common_payments:
    action:
      pay~s <a:price> or <b:price>: {pay_one_of: {one: [pay: {price: <a>, by: <^subject>}], other: [pay: {price: <b>, by: <^subject>}], who: <^subject>}}
      pay~s <price> or <life>: {pay_one_of: {one: [pay: {price: <price>, by: <^subject>}], other: [pay_life: {amount: <life>, who: <^subject>}], who: <^subject>}}
      pay~s <a:generic> plus an additional <b:generic> <for_each>: {<^paying_generic>: {amount: <a> + <b> * <for_each>, who: <^subject>}}
      pay~s twice {X}: {<^paying_generic>: {amount: 2 * <^x>, who: <^subject>}}
      pay~s mana equal to <amount>: {<^paying_generic>: {amount: <amount>, who: <^subject>}}
      pay~s <its> mana cost: {<^paying>: {card: <its>, by: <^subject>}}
      pay~s <price> <for_each>: {gives: {repeat: {times: <for_each>, do: [{<^paying>: {price: <price>, by: <^subject>}}]}}, if: {price: -x}, cost: 3}
    statement:
      unless <payment>, <clauses>: {gives: [may: {...: <payment>, else: <clauses>}], spoils: moved}
      unless any <player_noun> <offer>, <clauses> | unless an <player_noun> <offer>, <clauses>:
        gives:
          - let: {<+paid>: false}
          - each:
              <+player>: <player_noun>
              do: [{if: not $<+paid>, may: {by: $<+player>, do: [<offer>, update: {<+paid>: true}]}}]
          - {if: not $<+paid>, then: <clauses>}
        with: {payer: $<+player>}
        spoils: moved

  kinds_of_ability:
    # A test of an event about an activated ability.
    ability_kind:
      boast: event is does boasting
      exhaust: event is does exhausting
      ninjutsu: event is Ninjutsu
      outlast: event is Outlast
    doing:
      activate[s] (a|an) <ability_kind> ability [of <some:some_placed>]: {like: {activates: {what: <some>, who: <^doer>}}, if: <ability_kind>}
      activate <_self>'s <ability_kind> ability: {like: {activates: {what: self, who: <^doer>}}, if: <ability_kind>}
    static:
      <ability_kind> abilities you activate cost <repricing>:
        {replace: {ability_is_priced: your card}, if: [<ability_kind>, <^proviso|>], do: [<repricing>]}
      abilities your opponents activate cost <repricing> unless they're mana abilities:
        {replace: {ability_is_priced: card}, if: [event.player is opponent, event is not mana_ability, <^proviso|>], do: [<repricing>]}
      <thing:its> activated abilities can't be activated unless they're mana abilities:
        {forbid: {like: {is_activated: <thing>}, if: event is not mana_ability}, if: <^proviso|>}
      you may activate loyalty abilities of <set> on any player's turn any time you could cast an instant:
        {gives: {static: {to: <set>, layer: fix, keywords: [LoyalAtAnyTime]}, if: <^proviso|>}, if: {set: -proper}}
    effect:
      <its> activated abilities can't be activated:
        gives: [let: {<+cause>: event}, delay: {forbid: {is_activated: <its>}, until: <^duration|game>}]
        if: {its: -self}
        renames: {event: $<+cause>}
        cost: 2
    player_ban:
      cycle cards: {event: use_ability, if: event.player is <^bound> and event is (Cycling or Typecycling)}
      play land cards from graveyards: {plays_land: {what: land in graveyard, who: <^bound>}}
      play <filter>: {gives: {plays_land: {what: <filter>, who: <^bound>}}, if: {filter: land}, cost: 2}
    rider:
      you can't activate this ability during combat: {if: [not phase(combat)]}
      activate no more times each turn than <amount>: {activate: [at_most_each_turn: {times: <amount>, ability: <#>}]}



  lent_abilities:
    description: In an ability that an Aura or Equipment grants, its own name is the `grantor`.
    quoted:
      '"<ability>"':
        {gives: [<ability>, {...: <^named|>}], if: {face: [Aura, Equipment]}, with: {lender: grantor}, apart: true, is: stopped}
    group:
      <_own_name>: {gives: <^lender>, is: it one, mentions: {it one artifact enchantment: <^lender>}, cost: -3}
    cost:
      sacrifice <_own_name>: {gives: {pay_sacrifice: <^lender>}, mentions: {it one: <^lender>}, cost: -3}
      exile <_own_name>: {gives: {pay_exile: <^lender>}, cost: -3}
      unattach <_own_name>: {gives: {unattach: <^lender>}, mentions: {it one: <^lender>}, cost: -3}

  targets_that_others_choose:
    one_target:
      <target_filter> of <chooser:whose_choice> choice: {gives: {from: <target_filter>, by: <chooser>}, if: {target_filter: -both -foreign}}
      any target of <chooser:whose_choice> choice: {gives: {from: any_target, by: <chooser>}, is: creature permanent victim}
      <target_filter> of your choice: {gives: <target_filter>, if: {text: of an opponent's choice}}
    whose_choice:
      an opponent's: opponent
      their: <^player -fresh>
      defending player's: defending_player
    sentence:
      that player chooses target player <rival> and is their opponent. the first player <deeds>.:
        gives: <deeds>
        if: {deeds: -plain}
        assumes: {subject subjects player: active, second_player: $<+rival>}
        sends: {targets: {<+rival>: {from: player other_than active where <rival>, by: active}}}
        also: targeted
    rival:
      who has more <standing> than they do | who controls more <standing:holdings> than they do: <standing> > sum(active, <standing>)
      whose graveyard has fewer <filter> in it than their graveyard does: count_of(it, <filter> in graveyard) < count_of(active, <filter> in graveyard)
    named_player:
      the second player: <^second_player>
