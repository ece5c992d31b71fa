game: mtg

# Less common wordings of what the other files read.
grammar:
  rarer_descriptions:
    quality:
      <p:digits>/<t:digits>: {gives: card where power == <p> and toughness == <t>, cost: 5}
    feature:
      a basic land type: with_basic_land_type
      mana cost <a:generic> or <b:generic>: costing(<a>) or costing(<b>)
      "{X} in (its mana cost|their mana costs)": card where symbols(it, 'X') > 0
    modifier:
      dealt damage by <_self>: {gives: damaged_by self, if: {face: [instant, sorcery]}, is: ""}
    some:
      (a|an) <a:described> or another <b:described> you control: {gives: (<a> or other <b>) controlled_by you, cost: -1}
    state:
      <a:color_word>, <b:color_word>, <c:color_word>, or <d:color_word>: <a> or <b> or <c> or <d>
    stack_item:
      triggered ability or <filter>: {gives: triggered_ability or <filter>, if: {filter: spell}}
    whose:
      <bounds> target <player_noun>':
        gives: $<+players>
        is: targeted
        sends: {targets: {<+players>: {from: <player_noun>, ...: <bounds>}}}
    group:
      the top half of <whose> library, rounded up:
        {gives: "top_of_library(<whose>, (count(library_of(<whose>)) + 1) / 2)", is: them card top pile}
      all but the bottom <number> cards of <whose> library:
        {gives: "top_of_library(<whose>, count(library_of(<whose>)) - <number>)", is: them card}
    reference:
      # A card that was put onto the battlefield is no longer called a card.
      that land: {gives: <^one moved permanent>, is: it one land permanent referred, if: {text: land card}, cost: 2}
    one_pick:
      # A card that was put back in the library is still among them, but cannot be picked again.
      one [of them]:
        gives: {pick: {what: present <^pile> <^unchosen>, who: <^subject>}}
        if: {text: ["of your library, and exile one", "of your library, and one"]}
        is: card
        cost: -1
      (a|an) <a:descriptions> or (a|an) <b:descriptions> from <place>:
        {gives: {<^picking|pick>: {what: (<a> or <b>) <place>, count: 1, who: <^subject>}}, is: card, cost: 1}
      a card at random in <place>: {gives: {give: random(card <place>)}, is: card}
    chosen:
      any number of <set>:
        gives: $<+chosen>
        if: {text: then draw that many, set: card}
        is: =set them chosen
        sends: {before: [{pick_any: {what: <set>, who: <^subject>}, as: <+chosen>}]}
        mentions: {=set them fresh choice: $<+chosen>, amount: count($<+chosen>)}
        cost: -1
    threat:
      the chosen player: controlled_by self.chosen_player

  rarer_facts:
    fact:
      you haven't completed Tomb of Annihilation: you.rooms_finished has not 'Cradle of the Death God'
      you controlled <thing>: {gives: <thing>.controller is you, if: {thing: one -self}}
      <it:objects> entered under your control: {gives: <it> is your in battlefield, if: {it: one referred}, is: ""}
      it entered from your <zone> or was cast from your <_again:zone>: came_from(<^it.was>, '<zone>') and <^it.was>.owner is you
      it entered from your <zone> or you cast it from your <_again:zone>:
        came_from(<^it.was>, '<zone>') and <^it.was>.owner is you and <^it.was> is (cast_by_you or non was_cast)
      it's your first, second, or third turn of the game: {gives: your_turn and turns_taken <= 3, cost: -1}
      it's the <nth> <filter> you cast this turn:
        gives: count(past(cast) this_turn where it.player is you and target is <filter> and order <= event.order) == <nth> and event.target is <filter>
        cost: -1
      a spell was warped this turn: any(past(cast) this_turn where target is cast_by('warp'))
      <one> was cast for its warp cost: <one> is cast_by('warp')
      no colored mana was spent to cast <the_spell>: colors_spent(<the_spell>) == 0
      a player is dealt damage this way: {gives: any(<^damaged> player), mentions: {player fresh: <^damaged> player}}
    holds:
      control[s] <having> or returned <some> to your hand this way: <having> or any(<^returned> <some>)
      (have|has) no <filter> in hand: {gives: "count_of(<^holder>, <filter> in hand) == 0", cost: 1}
      (have|has) fewer than <number> cards in hand:
        {gives: hand_size(<^holder>) < <number>, mentions: {difference: "max(0, <number> - hand_size(<^holder>))"}, cost: -1}
      (have|has) at least <number> life more than your starting life total: <^holder>.life >= starting_life + <number>
    having:
      the <filter> with the greatest <stat> or tied for the greatest <_stat>:
        {gives: "any(<filter> controlled_by <^holder> where <stat> >= highest(<filter>, <stat>))", cost: 1}
      <number> or more <set> with different names: different_names(<set> controlled_by <^holder>) >= <number>
    done:
      (was|were) dealt <number> or more damage: damage_taken(<^holder>) >= <number>
      drawn more than one card: cards_drawn(<^holder>) > 1
      created a token: number_entered(created_token owned_by <^holder>) > 0
    measure:
      the difference: <^difference>
      your starting life total: starting_life
      half your starting life total: starting_life / 2
    count:
      of that spell's colors: count(<^one spell.was>.colors)
      card[s] you've cycled or discarded this turn: discards_of(you, card)
      <filter> they've cast this turn: spells_cast(<^player>, <filter>)
      <filter> that left the battlefield under your control this turn: number_left(your <filter> in battlefield)
      sacrificed <_noun>: count(<^sacrificed>)
    cards:
      half X cards, rounded down: <^x|self.cast_x> / 2

  rarer_effects:
    action:
      - mill~s a card:
          gives: {mill: {count: 1, who: <^subject>}, as: <+milled>}
          if: {text: that card this turn}
          mentions: {milled it one card fresh: $<+milled>}
          cost: -1
        exile~s cards from the top of (your|their) library until (you exile|that player has exiled) cards with total mana value <number> or (greater|more):
          gives: {exile_to_total: {amount: <number>, who: <^subject>}, as: <+cards>}
          mentions: {them card pile exiled fresh: $<+cards>}
        create~s (a|an) <a:token> or (a|an) <b:token>:
          {one_of: {by: <^subject>, options: [do: [create: {token: <a>, for: <^subject>}], do: [create: {token: <b>, for: <^subject>}]]}}
        choose <type_choice_list>:
          gives: [{choose: {word: <type_choice_list>, prompt: Choose a creature type}, as: <+type>}, set: {chosen_type: $<+type>}]
          mentions: {type_chosen: $<+type>}
        # Not "any target", but what dealt the damage.
        sacrifice it: {gives: {sacrifice: <^source> controlled_by <^subject>}, if: {text: target. then sacrifice it}, cost: 2}
        pay any amount of life:
          gives: [{choose: {number: you.life, prompt: How much life will you pay?}, as: <+paid>}, pay_life: $<+paid>]
          mentions: {amount: $<+paid>}
    destination:
      into <_owners> library <depth:ordinal> from the top or on the bottom:
        one_of:
          by: <^subject>
          options: [do: [put_into_library_at: {what: <^moving>, place: <depth>}], do: [put_into_library: {what: <^moving>, bottom: true}]]
      (to|onto) the battlefield transformed under its owner's control with (a|an) <counter> counter on it:
        {gives: {return_transformed: {what: <^moving>, with: <counter>}}, is: entering}
    effect:
      <players> can't <player_bans>:
        gives: [let: {<+cause>: event}, let: {<+bound>: <players>}, delay: {forbid: <player_bans>, until: <^duration>}]
        renames: {event: $<+cause>}
        with: {bound: $<+bound>}
      <players> (gain[s]|have|has) <keyword>: {modify: {what: <players>, keywords: [<keyword>], until: <^duration>}}
      you (gain control of|control) <player> during (that player's|their) next turn: {control_next_turn: <player>}
      you and <every> gain <grants> <duration>: {modify: {what: you or <every>, ...: <grants>, until: <duration>}}
      <priced_spells> cost <repricing>: {delay: {replace: {is_priced: <priced_spells>}, until: <^duration>, do: [<repricing>]}}
      you may cast <spells> from among them this turn <free:for_nothing>:
        {let_cast: {what: present <^them>, being: <spells>, until: end_of_turn, free: <free>}}
    predicate:
      attack[s] this combat if able: {modify: {what: <^actor>, layer: fix, keywords: [MustAttack], until: end_of_combat}}
    sentence:
      repeat the following process <number> times. <stated>: [repeat: {times: <number>, do: <stated>}]
      whenever <trigger> this turn, <stated> <next:stated>:
        gives: [let: {<+cause>: event}, delay: {when: <trigger>, until: end_of_turn, do: [<stated>, <next>]}]
        renames: {event: $<+cause>}
        if: {stated: creating -targeted, next: -targeted, trigger: -targeted}
        spoils: fresh party_mention amount
        cost: 6

  rarer_abilities:
    keyword:
      hexproof from <a:threat> and from <b:threat>: {HexproofFrom: <a> or <b>}
      increment: Increment
      teamwork <digits>: {Teamwork: <digits>}
      paradigm: Paradigm
      living metal: LivingMetal
      more than meets the eye <price>: {MoreThanMeetsTheEye: <price>}
    activated_keyword:
      cycling — <costs>[.]: {Cycling: {cost: <costs>}}
    trigger:
      <a:some> or <b:some> becomes the target of a spell or ability an opponent controls:
        gives: [becomes_target: {who: <a>, by: opponent}, is_targeted: {who: <b>, by: opponent}]
        if: {a: -spell, b: spell}
        cost: -3
      <it:watched_target> becomes plotted: {event: plot, zones: exile, if: event.target is <it>}
      the <nth:ordinal> <counter> counter is put on <_self>:
        gives:
          like: {gets_counters: <counter>}
          if: counters(self, '<counter>') >= <nth> and counters(self, '<counter>') - event.amount < <nth>
        mentions: {it one self: self}
    undergoing:
      enters tapped and under your control: {enters: <^watcher> tapped controlled_by you}
    doing:
      create[s] or sacrifice[s] a token: [enters: created_token owned_by <^doer>, is_sacrificed: token controlled_by <^doer>]
    ordinal: {seventh: 7, tenth: 10, twelfth: 12}
    qualified_static:
      as long as <condition>, it <qualified_traits>:
        {gives: <qualified_traits>, with: {proviso: [<condition>], actor: self}, if: {face: creature, text: exiled with}, cost: 4}
    static:
      <objects> (has|have) flashback. the flashback cost is equal to (its|that card's) mana cost:
        {static: {to: <objects>, keywords: [GrantedFlashback]}, if: <^proviso|>}
      you may activate ((her|his|its) loyalty abilities|loyalty abilities of <_self> on any player's turn) any time you could cast an instant:
        {static: {keywords: [LoyalAtAnyTime]}, if: <^proviso|>}
      you may activate abilities of <set> as though those creatures had haste: {static: {to: <set>, keywords: [TapsAtOnce]}, if: <^proviso|>}
      <descriptions> in <a:zone> (and|or) <b:zone> can't enter:
        {forbid: {is_going_to: {who: <descriptions> in (<a> or <b>), zone: battlefield}}, if: <^proviso|>}
    priced_spells:
      <filter> <casters> from graveyards or from exile: {gives: <filter> <casters> cast_from_zone('graveyard' or 'exile'), if: {filter: spell}}
      the first <filter> you cast during each of your turns:
        {gives: "your <filter> where your_turn and spells_cast(you, <filter>) == 0", if: {filter: spell}}
    playables:
      cast <a:spells> and <b:spells>: <a> or <b>
    ability:
      ADDITIONAL you may <giving_up> any number of <filter>. <_again:self> costs <generic> less to cast for each <_noun> (exiled|sacrificed) this way.:
        replace: may_cost_extra
        zones: [anywhere]
        do:
          - {pick_some: other your <filter>, as: <+given>}
          - require: {that: any($<+given>), rule: cost, message: There is nothing to pay with}
          - cast_this_way:
              way: additional
              cost:
                - reprice: {less: <generic>, times: count($<+given>)}
                - {<giving_up>: {what: $<+given>, count: count($<+given>)}}
                - set: {on: event.target.now, linked: $<+given>.now in exile}
      choose one. if <condition> as you cast <_self>, you may choose (two|both) instead. <modes>:
        gives: [{choose: 1, modes: <modes>, spell: []}, {replace: chooses_modes, zones: [stack], if: <condition>, do: [allow_modes: 2]}]
        assumes: {x: X}
    cost:
      reveal your hand: {reveal: hand_of(you)}
      exile the top <numeral> <filter> of your graveyard:
        {pay_exile: {what: "first(graveyard_of(you) <filter>, <numeral>)", count: <numeral>}}
    player_ban:
      cast spells from anywhere other than their hand: {casts: {what: non cast_from_own('hand'), who: <^bound>}}
    type_choice_list:
      <creature_type>, <more:type_choice_list> | <creature_type>, or <more:creature_type>: [<creature_type>, <more>]
    paid:
      <the_spell> was cast using teamwork: <the_spell> is cast_by('teamwork')
    label:
      <_capitalised> [<_title_words>] <_last:capitalised>?: true
    giving_up: {exile: pay_exile, sacrifice: pay_sacrifice}
