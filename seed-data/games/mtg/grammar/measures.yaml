game: mtg

# Less common amounts, and facts about amounts.
grammar:
  less_common_amounts:
    number:
      X minus one: max(0, <^x|self.cast_x> - 1)
    comparison:
      fewer than <number>: {gives: {is: <, to: <number>}, cost: 1}
      more than <number>: {gives: {is: ">", to: <number>}, cost: 1}
      equal to or greater than <amount>: {is: ">=", to: <amount>}
    amount:
      <number> plus twice <measure>: <number> + 2 * <measure>
      <a:amount> or <b:measure>, whichever is greater: {gives: "max(<a>, <b>)", is: ""}
      <measure> in excess of <amount>: {gives: "max(0, <measure> - <amount>)", is: ""}
      half (their|your) starting life total, rounded down: starting_life / 2
    measure:
      that damage | the damage: {gives: <^damage_dealt>, cost: 2}
      the amount of damage (dealt|<_self> dealt to that player): {gives: <^damage_dealt>, cost: 2}
      the damage dealt to your opponents this turn: damage_taken(opponent)
      the total life lost by all players this turn: life_lost(players)
      the total life lost by your opponents this turn: life_lost(opponent)
      the greatest power and/or toughness among <set>: max(highest(<set>, power), highest(<set>, toughness))
      the greatest <stat> of <some>: {gives: "highest(<some>, <stat>)", if: {some: placed}}
      the (greatest|highest) <stat> among <reference>: {gives: "highest(<reference.was>, <stat>)", if: {reference: them}}
      the total <stat> of the <filter> <way>: {gives: "sum(<way> <filter>, <stat>)", cost: 1}
      the total <stat> of the <filter> <way:moving_way>: {gives: "sum(before_moving(<way>) <filter>, <stat>)", if: {filter: permanent}}
      the total <stat> of the discarded cards: sum(<^discarded>, <stat>)
      the total <stat> of <filter> you've cast this turn: sum(done_by(past(cast) this_turn, you).target <filter>, <stat>)
      the amount of unspent mana you have: floating_mana(you)
      the chosen number: <^number_chosen|self.chosen_number>
      that result: <^result>
      the other result: <^other_result>
    count:
      <color> mana symbol[s] in the mana cost[s] of <set> | <color> mana symbol[s] in the mana cost[s] of <set:one_or_more> | <color> mana symbol[s] in <set:its> mana cost:
        {gives: "symbols(<set>, '<color>')", is: ""}
      <color> mana symbol[s] in those cards' mana costs: symbols(<^them>, '<color>')
      <counter> counter[s] (your opponents) have: counters(opponent, '<counter>')
      <counter> counter[s] they have: counters(<^player>, '<counter>')
      counters it had on it: counters(<^it.was>)
      1 life (you|they) (gained|lost): {gives: <^amount>, cost: 2}
      1 life your opponents have lost this turn: life_lost(opponent)
      1 damage dealt to you this turn: damage_taken(you)
      "{E} paid this way": <^energy_paid>
      counter removed: {gives: <^x>, if: {text: Remove X}}
      of those <_noun>: {gives: count(<^them>), cost: 2}
      cards they've drawn this turn: cards_drawn(<^player>)
      cards <player> discarded this turn: discards_of(<player>, card)
      <filter> sacrificed this turn: number_sacrificed(<filter>)
      tokens you created this turn: number_entered(created_token owned_by you)
      times you descended this turn: descents(you)
      <filter> that were put into graveyards from the battlefield this turn: number_buried(<filter> in battlefield)
      <filter> put into their graveyard from anywhere this turn: burials_of(<^player>, <filter>)
      <filter> that were exiled this turn: number_exiled(<filter> in battlefield)
      <filter> you've cast this turn other than the first: max(0, spells_cast(you, <filter>) - 1)
      other <filter> you've cast before it this turn: count(done_by(past(cast) this_turn, you) where target is <filter> and order < event.order)
      card[s] looked at while scrying this way: {gives: event.amount, if: {text: whenever you scry}}
      card types <one> has: card_types_among(<one>)
      colors <one> was: count(<one>.colors)
      colors among <reference>: count(<reference.was>.colors)
      unspent <color> mana you have: you.<color>
      card fewer than <number> in their hand: max(0, <number> - hand_size(<^player>))
      flip you win | coin that comes up heads: <^wins>
      times this ability has resolved this turn: {gives: tallied(<#>), sends: {first: [tally: <#>]}}
    one_or_more:
      <reference>: <reference.was>
    cards:
      as many cards as they discarded this way: count(<^discarded>)
    statement:
      <a:clauses>, where X is <amount>, [and|then] <b:clauses>:
        gives: [let: {<+x>: "max(0, <amount>)"}, <a>, <b>]
        assumes: {read_first: <amount>}
        with: {x late: $<+x>}
        mentions: {x: $<+x>}
        also: joined
        cost: 4
      # Only the targets, and what is divided among them, depend on it.
      <clauses>, where X is <amount> as you cast this spell:
        {gives: <clauses>, with: {x: <amount>}, if: {clauses: targeted, text: [divided as you choose, up to X target]}}
    rider:
      X is <amount>: {gives: {activate: [require: {that: X == <amount>, rule: cost, message: X is not what this ability says}]}, if: {text: "{X}", amount: -foreign}}
      # Where it is known beforehand, the player need not say it.
      X is <size:amount>:
        gives: {activate: [reprice: {less: 1, times: X}, pay_generic: <size>, require: {that: X == 0 or X == <size>, rule: cost, message: X is not what this ability says}]}
        if: {text: ["{X}, {T}: create a token that's a copy of the exiled card", "{X}, {T}: copy the exiled card"]}
        cost: -1
    action:
      count the number of <count>: {gives: {let: {<+number>: <count>}}, mentions: {amount: $<+number>}, is: plain}
      choose a number between <low:digits> and <high:digits>:
        gives: [{choose: {number: <high>, min: <low>, prompt: Choose a number}, as: <+number>}, set: {chosen_number: $<+number>}]
        mentions: {amount number_chosen: $<+number>}
      flip <number> coins:
        gives: {flip_coins: <number>, as: <+wins>}
        mentions: {wins: $<+wins>, coins: <number>}
      flip <n:number> coins:
        gives: {flip_coins: {count: <n>, is_called: false}, as: <+wins>}
        if: {text: up heads}
        mentions: {wins: $<+wins>, coins: <n>}
        cost: -1
      roll two <die> and choose one result:
        gives:
          - let: {<+first>: 0, <+second>: 0}
          - together: [{roll_die: <die>, as: one}, {roll_die: <die>, as: other}, update: {<+first>: $one, <+second>: $other}]
          - {may: {do: [], prompt: "Choose the higher result?"}, as: <+higher>}
        mentions:
          result: if($<+higher>, max($<+first>, $<+second>), min($<+first>, $<+second>))
          other_result: if($<+higher>, min($<+first>, $<+second>), max($<+first>, $<+second>))

  facts_about_amounts:
    fact:
      <set> have total toughness <comparison>: <set>.toughness <comparison.is> <comparison.to>
      there are <number> or more <filter> total in all graveyards: count(<filter> in graveyard) >= <number>
      there are <number> or more cards in a single graveyard: highest(players, count_of(it, card in graveyard)) >= <number>
      no <filter> are in <place>: none(<filter> <place>)
      <number> or more <filter> are attached to <one>: count(attachments(<one>) <filter>) >= <number>
      <some> is attached to <other:some>: any(<some> attached_to <other>)
      <some> (is|was) attached to <one>: {gives: any(attachments(<one>) <some>), is: ""}
      <some> has <feature>: {gives: any(<some> <feature>), if: {some: placed}, is: "", cost: 2}
      <number> or more <set> have <feature>: {gives: count(<set> <feature>) >= <number>, is: ""}
      <number> or more cards left your graveyard this turn: number_left(card in graveyard owned_by you) >= <number>
      <number> or more <filter> were put into graveyards from anywhere this turn: burials_of(players, <filter>) >= <number>
      <number> or more sources you controlled dealt damage this turn: count(done_by(past(damage) this_turn, you).source) >= <number>
      <some> was put into your graveyard from the battlefield this turn: number_buried(<some> in battlefield owned_by you) > 0
      <some> died under an opponent's control this turn: number_died(enemy <some>) > 0
      <_self> or another <filter:newcomer> entered under your control this turn: arrivals_of(you, self or <filter>) > 0
      <one> has the (least|lowest) <stat> or is tied for least <_stat> among <set>: sum(<one>, <stat>) <= lowest(<set>, <stat>)
      no other <filter> has greater <stat_name>: highest(<filter>, <stat_name>) <= <^it.was>.<stat_name>
      <its> <stat_name> is greater than <_self>'s: <its>.<stat_name> > self.<stat_name>
      <one> devoured a creature: any(<one>.devoured)
      <one> was the <nth> spell you cast this turn: <one>.cast_as is nth(done_by(past(cast) this_turn, you).target, <nth>)
      <one> entered from a graveyard or you cast it from a graveyard: came_from(<one>, 'graveyard')
      <one> wasn't sacrificed: <one> is not (past(sacrifice) this_turn).target
      it isn't being declared as an attacker: {gives: event is not tagged declared, cost: -1}
      the Ring has tempted you <number> or more times this game: you.temptations >= <number>
      you don't control a Ring-bearer: none(your RingBearer card)
      <_self> is in the command zone: {gives: self is present, sends: {ability: {zones: [command]}}, cost: -2}
      <_self> is in your graveyard or on the battlefield | <_self> is on the battlefield or in your graveyard:
        {gives: self is present, sends: {ability: {zones: [graveyard, battlefield]}}, cost: -2}
      <_self> is exiled with (a|an) <counter> counter on it:
        {gives: self is present with_counters '<counter>', sends: {ability: {zones: [exile]}}, mentions: {it one self: self}, cost: -2}
      <_self> is the only <filter> in your graveyard:
        {gives: self is present and none(other <filter> in graveyard owned_by you), sends: &in_graveyard {ability: {zones: [graveyard]}}}
      <_self> is in your graveyard with <some> directly above it: {gives: self is present and first(cards_above(self)) is <some>, sends: *in_graveyard}
      <_self> is in your graveyard with <number> or more <filter> above it | <number> or more <filter> are above <_self>:
        {gives: self is present and count(cards_above(self) <filter>) >= <number>, sends: *in_graveyard}
      both coins come up heads: <^wins> == <^coins>
      both coins come up tails: <^wins> == 0
      <a:mana_symbol> <b:mana_symbol> was spent to cast <the_spell>: {gives: <the_spell>.cast_as.<a> > 0 and <the_spell>.cast_as.<b> > 0, cost: 3}
      <mana_symbol> wasn't spent to cast <the_spell>: <the_spell>.cast_as.<mana_symbol> == 0
      at least <number> colorless mana was spent to cast <the_spell>: <the_spell>.cast_as.C >= <number>
      at least <number> mana of the same color was spent to cast <the_spell>: most_of_a_color_spent(<the_spell>) >= <number>

  counting_counters:
    description: '"Those counters" are the ones that a condition has just counted.'
    fact:
      there (is|are) <n:counter_test> <counter> counters on <_self>:
        gives: counters(self, '<counter>') <n.is> <n.to>
        mentions: {it one self: self, counted: <counter>}
        cost: -1
      <one> has <number> or more <counter> counters on it:
        gives: counters(<one>, '<counter>') >= <number>
        if: {one: self, text: [remove those counters, remove them, remove all of them]}
        mentions: {counted: <counter>}
        cost: -1
      there are <n:counter_test> <counter> counters on it:
        {gives: "counters(<^it self>, '<counter>') <n.is> <n.to>", if: {text: [remove those counters, no more]}, mentions: {counted: <counter>}, cost: -1}
    counter_test:
      <comparison>: {gives: <comparison>, is: ""}
      no [more]: {is: ==, to: 0}
    action:
      remove (those counters|them [all]|all of them [from it]):
        gives: {remove_counters: {name: <^counted>, count: "counters(self, '<^counted>')"}, as: <+removed>}
        mentions: {amount removed: $<+removed>}
      remove up to <number> counters from <objects>:
        gives: {remove_some_counters: {from: <objects>, most: <number>}, as: <+removed>}
        mentions: {removed: $<+removed>}
      remove up to <number> <counter> counters from <objects>:
        - {choose: {number: "min(<number>, counters(<objects>, '<counter>'))", prompt: Choose how many counters to remove}, as: <+count>}
        - remove_counters: {name: <counter>, count: $<+count>, from: <objects>}
      remove~s <number> <counter> counter[s] from <objects> <for_each>: {remove_counters: {name: <counter>, count: <number> * <for_each>, from: <objects>}}
      lose~s all <counter> counters:
        gives: {remove_counters: {name: <counter>, count: "counters(<^subject>, '<counter>')", from: <^subject>}, as: <+removed>}
        mentions: {amount: $<+removed>}
      lose~s all counters: {counters: {name: <^subject>.counter_names, on: <^subject>, amount: -counters(<^subject>)}}
      move all <counter> counters from <every> onto <to:objects>:
        {gather_counters: {name: <counter>, from: <every>, to: <to>}}
      put <its> <counter> counters on <objects>: {add_counters: {name: <counter>, amount: "counters(<its>, '<counter>')", on: <objects>}}
      put (a|an) <counter> counter on <objects> or remove one from it:
        one_of:
          options:
            - do: [add_counters: {name: <counter>, amount: 1, on: <objects>}]
            - do: [remove_counters: {name: <counter>, from: <objects>}]
    effect:
      for each kind of counter on <objects>, put another counter of that kind on it or remove one from it:
        each:
          <+name>: <objects>.counter_names
          do:
            - may:
                prompt: "Add a counter, and not remove one?"
                do: [counters: {name: $<+name>, on: <objects>}]
                else: [counters: {name: $<+name>, on: <objects>, amount: -1}]
    placing:
      <a:one_counter>, <b:one_counter>, and <c:one_counter> on <objects>: {gives: {together: [<a>, <b>, <c>]}, with: {bearer: <objects>}}
      <counter_choices> on <objects>: {gives: {one_of: {options: <counter_choices>}}, with: {bearer: <objects>}}
    one_counter:
      (a|an) <counter> counter: {add_counters: {name: <counter>, amount: 1, on: <^bearer>}}
