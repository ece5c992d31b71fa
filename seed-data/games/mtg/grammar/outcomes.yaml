game: mtg

# "This way", where several players have acted or no one step has the answer. It is looked up in what has happened since the
# ability began to resolve, so these cost more than the readings that name a step's result.
grammar:
  since_it_began:
    # The events of one kind.
    recorded:
      discard[s] | discarded: past(discard) this_turn this_way
      sacrifice[s] | sacrificed: past(sacrifice) this_turn this_way
      draw[s] | drew: {gives: past(draw) this_turn this_way, is: drawing}
      reveal[s] | revealed: past(reveal) this_turn this_way
    recorded_moves:
      exiled: past(move) this_turn this_way to exile
      exiled from their hand: past(move) this_turn this_way from hand to exile
      put into (a graveyard|graveyards): past(move) this_turn this_way to graveyard
      put into your graveyard: past(move) this_turn this_way to graveyard where target.owner is you
      shuffled into your library: past(move) this_turn this_way to library where target.owner is you
    recorded_search:
      (search[es]|searched) (your|their) library: past(search) this_turn this_way
    holds:
      <deed> this way: {gives: <deed>, is: "", cost: 5}
      (didn't|doesn't|don't) <deed> this way: {gives: not <deed>, is: "", cost: 5}
      does | did: <^holder> is <^takers>
      doesn't | didn't: {gives: <^holder> is not <^takers>, cost: 5}
    deed:
      <recorded> <some>: {gives: <^holder> is (<recorded> where target is <some>).player, if: {recorded: -drawing}}
      <recorded> a card: {gives: <^holder> is <recorded>.player, if: {recorded: drawing}}
      # A replacement may happen many times while one spell resolves, and asks only about this time.
      discard[s] <some>: {gives: <^holder> is (<^discarded> <some>).owner, if: {text: a card instead}, cost: -1}
      <recorded_search>: <^holder> is <recorded_search>.player
    way:
      <recorded> this way: {gives: <recorded>.target, if: {recorded: -drawing, text: [each player sacrifices, each opponent sacrifices]}, is: "", cost: 6}
      <player> <recorded> this way: {gives: "done_by(<recorded>, <player>).target", if: {recorded: -drawing}, is: "", cost: 6}
      <player> <drawn:recorded> this way: {gives: "done_by(<drawn>, <player>).result", if: {drawn: drawing}, is: "", cost: 6}
      <recorded_moves> this way: {gives: <recorded_moves>.result, is: "", cost: 6}
      that were <recorded_moves> this way: {gives: <recorded_moves>.target, is: "", cost: 6}
    fact:
      no <filter> (is|are|was|were) <way>: {gives: none(<way> <filter>), is: outcome}
      fewer than <number> <filter> (are|were) <way>:
        {gives: count(<way> <filter>) < <number>, is: outcome, mentions: {difference: <number> - count(<way> <filter>)}}
      all <filter> <way> are <what:filter>: {gives: none(<way> <filter> non <what>), is: ""}
      that <_noun> is put into a graveyard this way: {gives: any(<^buried> in graveyard), is: outcome}
      no counters were removed this way: {gives: <^removed> == 0, is: outcome}
      you sacrifice one or more <filter> this way: {gives: any(<^sacrificed> <filter>), is: outcome}
      (it|<_self>) deals damage to you this way: {gives: you is <^damaged>, is: outcome, mentions: {it one self: self}}
      a card is put into exile this way: {gives: any(<^exiled>), is: outcome}
      <_self> is destroyed this way: {gives: any(<^destroyed>), is: outcome}
      you won: event.amount == 1
      they lose the flip: <^won> is 'lost'
    did:
      you pay: {gives: <^did>, is: outcome, if: {text: "{E}. If you pay"}}
    premise:
      <did> or if <condition>: {gives: <did> or <condition>, is: ""}
    deed_done:
      it connives this way: true
      you pay this cost one or more times: <^payments> > 0
    effect:
      you may pay <price> any number of times:
        gives: [{pay_again_and_again: <price>, as: <+times>}]
        mentions: {payments amount: $<+times>}

  those_who_do:
    clause:
      <crowd> may <steps>:
        gives:
          - let: {<+takers>: nothing}
          - together: [each: {<+player>: <crowd>, do: [may: {by: $<+player>, do: [<steps>, update: {<+takers>: $<+takers> or $<+player>}]}]}]
        assumes: &in_turn
          {subject subjects player looped: $<+player>, putter: null, optional: true, picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard, paying: pay, paying_life: pay_life}
        if: {steps: -third -referred, text: [who does, "who didn't.", who didn't draws]}
        forgets: all
        mentions: {takers: $<+takers>}
        also: -plain -joined -fallible
        cost: -3
      <choosers> chooses <picked>:
        gives: [{each: {<+player>: <choosers>, do: <picked>}, as: <+chosen>}]
        assumes: {subject subjects player looped: $<+player>, putter: null}
        forgets: all
        mentions: {them card creature permanent choice fresh: $<+chosen>}
        is: ""
        if: &gathering {text: [. Put those cards, . Destroy those, . Return those, . Exile those permanents, chosen this way]}
        cost: -3
      for each <player_noun>, [you] choose <picked>:
        gives: [{each: {<+player>: <player_noun>, do: <picked>}, as: <+chosen>}]
        assumes: {subject subjects: you, player looped: $<+player>}
        forgets: all
        mentions: {them card creature permanent choice fresh: $<+chosen>}
        is: ""
        if: *gathering
        cost: -3
      starting with you, each player may pay any amount of mana | each player starting with you may pay any amount of mana:
        gives: [{pay_jointly: {}, as: <+paid>}]
        mentions: {mana_paid: $<+paid>}
      for each player, choose friend or foe:
        gives: [{choose: {from: players, min: 0, prompt: Choose the friends. The others are foes}, as: <+friends>}]
        mentions: {friends: $<+friends>}
    statement:
      # Each has their own X.
      <crowd> <deeds>, where X is <amount>:
        gives: [together: [each: {<+player>: <crowd>, do: [let: {<+x>: <amount>}, <deeds>]}]]
        if: {amount: you}
        assumes: {subject subjects player looped: $<+player>, putter: null}
        with: {x late: $<+x>}
        forgets: all
        also: -plain -third
        cost: -2
      # Each time starts from the library as the last one left it, so they cannot be done at once (rule 608.2f).
      for each of <in_turn:reference>, <statement>:
        gives: [each: {<+each>: <in_turn.is>, do: <statement>}]
        assumes: {=in_turn it one -them -pile: $<+each>}
        if: {statement: -targeted, text: "them, reveal cards from the top of your library"}
        spoils: fresh did
        cost: -2
      for each of <targets>, <statement>:
        gives: [together: [each: {<+each>: <targets>, do: <statement>}]]
        if: {statement: -targeted}
        assumes: {it one creature permanent: $<+each>}
        spoils: fresh did
    picked:
      <chosen>: [<*before>, give: <chosen>]
    choosers:
      <crowd>: <crowd>
      starting with you, each player: players_from_you
    measure:
      the total amount of mana paid this way: <^mana_paid>
    crowd:
      each friend: players where it is <^friends>
      each foe: players where it is not <^friends>
      each of your opponents: opponent
      each of <player>'s opponents | each player other than <player>: {gives: players other_than <player>, is: =player -one}
    sentence:
      each player may draw up to <number> cards. for each card less than <_again:number> a player draws this way, that player gains <life>.:
        [each_player_may_draw: {count: <number>, life: <life>}]
      "[you] <steps>. each opponent attacking that player does the same.":
        gives: [each: {<+player>: you or (creature attacking_at self.host).controller, do: <steps>}]
        if: {steps: -third -targeted, text: enchanted player is attacked}
        assumes: {subject subjects: $<+player>, putter: null}
        forgets: all

  particular_players:
    player:
      target <player_noun> who <holds>:
        gives: $<+player>
        with: {holder: it}
        is: targeted
        sends: {targets: {<+player>: <player_noun> where <holds>}}
        mentions: {player fresh: $<+player>}
      target <player_noun> <player_past>:
        gives: $<+player>
        is: targeted
        sends: {targets: {<+player>: <player_noun> <player_past>}}
        mentions: {player fresh: $<+player>}
    player_past:
      "[who was] dealt damage by <_self> this turn": damaged_by self
      who was dealt combat damage by <_self> this turn: (past(damage) this_turn tagged combat where source is self).target
      previously dealt damage by it: (past(damage) where source is self).target
      other than <_self>'s owner: other_than self.owner
    named_player:
      the controller of <targets>: {gives: <targets>.controller, if: {targets: one}}
      that spell or ability's controller: {gives: event.player, assumes: {aimed_by: <^aimer>}}
      their controller: {gives: <^them.was>.controller, if: {text: controlled by the same player}}
      the player (with|who has) the most <standing> | the player who controls the most <standing:holdings>:
        {gives: "players where <standing> >= highest(players, <standing>)", if: {text: than each other player}, is: ""}
    action:
      choose (a|an) <player_noun> at random:
        gives: [let: {<+player>: random(<player_noun>)}]
        mentions: {player player_chosen: $<+player>}
      choose (another player|one of your opponents): {gives: [{pick: opponent, as: <+player>}], mentions: {player player_chosen: $<+player>}}
    clause:
      a player of your choice <deeds>:
        {gives: [{pick: player, as: <+player>}, <deeds>], if: {deeds: -plain}, assumes: {subject subjects player: $<+player>, putter: null}, also: -third}

  comparing_players:
    # What players are compared by, said of `it`.
    standing:
      life: it.life
      cards in hand: hand_size(it)
    holdings:
      <set>: {gives: "count_of(it, <set>)", is: ""}
    holds:
      (have|has) more <standing> than each other player | control[s] more <standing:holdings> than each other player:
        sum(<^holder>, <standing>) >= highest(players, <standing>) and count(players where <standing> >= highest(players, <standing>)) == 1
      control[s] the most <holdings> [or is tied for the most]: sum(<^holder>, <holdings>) >= highest(players, <holdings>)
      control[s] fewer <holdings> than each opponent: sum(<^holder>, <holdings>) < lowest(opponent, <holdings>)
      control[s] fewer <holdings> than an opponent: sum(<^holder>, <holdings>) < highest(opponent, <holdings>)
      (have|has) more cards in their hand than you: hand_size(<^holder>) > hand_size(you)
      (have|has) more <standing> than you | control[s] more <standing:holdings> than you:
        gives: sum(<^holder>, <standing>) > sum(you, <standing>)
        if: &differing {text: the difference}
        mentions: {difference: "max(0, sum(<^holder>, <standing>) - sum(you, <standing>))"}
        cost: -1
      control[s] fewer <holdings> than you:
        gives: sum(<^holder>, <holdings>) < sum(you, <holdings>)
        if: *differing
        mentions: {difference: "max(0, sum(you, <holdings>) - sum(<^holder>, <holdings>))"}
        cost: -1
      (have|has) exactly <a:count_word> or [exactly] <b:count_word> cards in hand: hand_size(<^holder>) == <a> or hand_size(<^holder>) == <b>
      (have|has) <comparison> cards in (your|their) library: count(library_of(<^holder>)) <comparison.is> <comparison.to>
      (doesn't|don't) have max speed: <^holder>.speed < 4
      own[s] <some>: {gives: "number_owned(<^holder>, <some>) > 0", if: {some: placed}, is: ""}
      own[s] <number> or more <set>: {gives: "number_owned(<^holder>, <set>) >= <number>", is: ""}
      is your opponent: <^holder> is opponent
      <a:holds> and <b:holds>: {gives: <a> and <b>, cost: 4}
      had <some:a_newcomer> enter under (your|their) control this turn: {gives: "arrivals_of(<^holder>, <some>) > 0", cost: 1, is: ""}
      had another <filter:newcomer> enter under their control this turn:
        {gives: "arrivals_of(<^holder>, <filter> other_than <^one party_mention.was>) > 0", cost: -1, is: ""}
      had <number> or more <filter:newcomer> enter under (your|their) control this turn: {gives: "arrivals_of(<^holder>, <filter>) >= <number>", is: ""}
      had <number> or more <filter> put into their graveyard from anywhere this turn: {gives: "burials_of(<^holder>, <filter>) >= <number>", is: ""}
    count_word:
      zero: 0
      <numeral>: <numeral>
    done:
      drew <number> or more cards: cards_drawn(<^holder>) >= <number>
      cycled <number> or more cards: count(done_by(past(cycle) this_turn, <^holder>)) >= <number>
      surveilled: <^holder> is (past(surveil) this_turn).player
      cast both (a|an) <a:filter> and (a|an) <b:filter>: spells_cast(<^holder>, <a>) > 0 and spells_cast(<^holder>, <b>) > 0
      (was|were) dealt combat damage: <^holder> is (past(damage) this_turn tagged combat).target
      was dealt <number> or more combat damage: combat_damage_taken(<^holder>) >= <number>
    fact:
      a player other than you <done> this turn: {gives: any(even_if_gone(opponent) where <done>), with: {holder: it}, assumes: {player: it}}
      your team <holds>: {gives: <holds>, with: {holder: you}, cost: 2}
      <measure> (is|was) less than <amount>:
        {gives: <measure> < <amount>, if: *differing, is: "", mentions: {difference: "max(0, <amount> - <measure>)"}, cost: -1}
      <one> had <stat_name> greater than <amount>:
        {gives: <one>.<stat_name> > <amount>, if: *differing, is: "", mentions: {difference: "max(0, <one>.<stat_name> - <amount>)"}, cost: -3}
    measure:
      the greatest number of <holdings> a player controls: highest(players, <holdings>)
      the greatest number of cards an opponent has drawn this turn: highest(opponent, cards_drawn(it))
      the number of cards in the hand of the opponent with the most cards in hand: highest(opponent, hand_size(it))
    count:
      your opponents with <comparison> cards in hand: count(opponent where hand_size(it) <comparison.is> <comparison.to>)
      opponents that <holds>: {gives: count(opponent where <holds>), with: {holder: it}}
    controllers:
      those opponents: <^everyone>
