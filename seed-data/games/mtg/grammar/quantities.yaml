game: mtg

grammar:
  numbers:
    numeral: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
      thirteen: 13, fourteen: 14, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50}
    number:
      <it:numeral> | <it:digits>: <it>
      one: {gives: 1, is: single}
      a | an: {gives: 1, is: single article}
      # A permanent remembers the X of the spell that it was (rule 107.3m).
      X: {gives: <^x|self.cast_x>, is: =^ -x}
      that many | that much: <^amount>
      twice <number>: {gives: 2 * <number>, is: ""}
      <times:numeral> times <number>: {gives: <times> * <number>, is: ""}
      <number> plus <more:digits> | <number> plus one: {gives: <number> + <more|1>, is: ""}
      half X, rounded <rounding>: (<^x|self.cast_x> + <rounding>) / 2
    signed:
      +<number>: <number>
      "-<number>": -<number>
    comparison:
      <number>: {is: ==, to: <number>}
      exactly <number>: {is: ==, to: <number>}
      <number> or (less|fewer): {is: <=, to: <number>}
      <number> or (greater|more) | at least <number>: {is: ">=", to: <number>}
      equal to <amount>: {is: ==, to: <amount>}
      less than <amount>: {is: <, to: <amount>}
      greater than <amount>: {is: ">", to: <amount>}
      less than or equal to <amount>: {is: <=, to: <amount>}
      greater than or equal to <amount>: {is: ">=", to: <amount>}

  amounts:
    amount:
      <measure>: {gives: <measure>, forgets: it them, is: =measure -plain -third -one -it -them -all -self -host -chosen -card -placed -player}
      <number>: {gives: <number>, if: {number: -article}}
      <number> plus <measure>: {gives: <number> + <measure>, cost: 1}
      <measure> plus <amount>: {gives: <measure> + <amount>, cost: 1}
      <measure> minus <amount> | <measure:number> minus <amount>: {gives: "max(0, <measure> - <amount>)", cost: 1}
      twice <measure>: 2 * <measure>
      <numeral> times <measure>: <numeral> * <measure>
      half <measure>, rounded <rounding>: (<measure> + <rounding>) / 2
    measure:
      the [total] number of <count>: <count>
      <its> <stat_name>: <its>.<stat_name>
      its <stat_name>: {gives: <^actor>.<stat_name>, cost: -2}
      <its> mana value | the mana value of <its:thing>: mana_value(<its>)
      the <stat_name> of <thing>: {gives: <thing>.<stat_name>, if: {thing: one}}
      <whose> life total | <whose> life: {gives: <whose>.life, also: signed}
      the (greatest|highest) <stat> among <set>: highest(<set>, <stat>)
      the (least|lowest) <stat> among <set>: lowest(<set>, <stat>)
      the total <stat> of <set> | the total <stat> of <set:reference>: sum(<set.was>, <stat>)
      the (greatest|highest) <stat> among <exiled:set>: {gives: "highest(<exiled> non face_down, <stat>)", if: {exiled: in_exile}, cost: -1}
      the (greatest|highest) <stat> among <there:set>:
        {gives: "highest((<there> or <^before_entering> <there>) non face_down, <stat>)", if: {there: in_exile}, cost: -2}
      the total <stat> of <exiled:set>: {gives: "sum(<exiled> non face_down, <stat>)", if: {exiled: in_exile}, cost: -1}
      their total <stat>: sum(<^them.was>, <stat>)
      your speed: you.speed
      the [amount of] life [that] you've gained this turn | the [amount of] life you gained this turn: life_gained(you)
      the [amount of] life [that] you've lost this turn | the [amount of] life you lost this turn: life_lost(you)
      the [total amount of] life [that] your opponents [have] lost this turn: life_lost(opponent)
      the [amount of] life lost this way: <^life_lost>
      the [amount of] damage dealt this way | the damage dealt: <^damage_dealt>
      that number | that amount: <^amount>
      the [amount of] damage [already] dealt to <thing> this turn: damage_taken(<thing>)
      the amount of mana spent to cast <thing>: <thing>.mana_spent
      the life (they|that player) lost this turn: life_lost(<^player>)
    # What follows "the number of" or "for each".
    count:
      <set>: {gives: count(<set>), is: =set -plain -third -card -placed}
      <a:set> and [each] <b:set>: {gives: count(<a>) + count(<b>), is: "", cost: 2}
      <counter> counter[s] on <thing>: counters(<thing>, '<counter>')
      # The Auras of a permanent that has left are gone too, and still count.
      <worn:set> [that was|that were] attached to <one>: {gives: count(attachments(<one>) <worn>), if: {text: for each Aura}, is: "", cost: -1}
      counter[s] on <thing>: counters(<thing>)
      <counter> counter[s] (you have|<player> has): counters(<player|you>, '<counter>')
      opponent[s] [you have]: count(opponent)
      player[s] [in the game]: count(players)
      basic land type[s] among <set>: basic_land_types_among(<set>)
      card type[s] among <set>: card_types_among(<set>)
      color[s] among <set>: count(<set>.colors)
      of its colors: count(<^it.was>.colors)
      different mana value[s] among <set> | mana values among <set>: different_mana_values(<set>)
      different power[s] among <set>: different_powers(<set>)
      differently named <set>: different_names(<set>)
      permanent types among <set>: count(permanent_types(<set>))
      color[s] of <thing>: count(<thing>.colors)
      <counter> counter[s] among <set> | <counter> counters on <set:every>: {gives: "counters(<set>, '<counter>')", cost: 1}
      counters among <set>: counters(<set>)
      "[<_counter>] counter[s] removed this way": <^removed>
      <numeral> counters removed this way: <^removed> / <numeral>
      <player_noun> who <holds>: {gives: count(<player_noun> where <holds>), with: {holder: it}, assumes: {player: it}}
      opponent[s] you attacked this turn: count((past(attack) this_turn where it.player is you).target opponent)
      creature[s] you attacked with this turn: attackers_of(you, card)
      <filter:newcomer> that entered under your control this turn: arrivals_of(you, <filter>)
      <filter> (you've|you have|you) sacrificed this turn: sacrifices_of(you, <filter>)
      <filter> (put|that was put|that were put) into your graveyard from the battlefield this turn:
        number_buried(<filter> in battlefield owned_by you)
      <filter> cast this turn: spells_cast(players, <filter>)
      # A permanent is not another spell than the one that it was.
      other <filter> cast this turn: {gives: "spells_cast(players, other <filter> other_than self.cast_as)", cost: -1}
      other <filter> (you've|you have|you) cast this turn: {gives: "spells_cast(you, other <filter> other_than self.cast_as)", cost: -1}
      creature[s] that attacked this turn: {gives: count((past(attack) this_turn).source), cost: -1}
      card[s] <player> has drawn this turn: cards_drawn(<player>)
      creature[s] in your party: party_size
      <filter> that died this turn: number_died(<filter>)
      <filter> that died under your control this turn: number_died(your <filter>)
      card[s] (you've|you have) drawn this turn: cards_drawn(you)
      <filter> (you've|you have) discarded this turn: number_discarded(<filter> owned_by you)
      <filter> (you've|you have|you) cast this turn: spells_cast(you, <filter>)
      1 life you gained this turn: life_gained(you)
      1 life lost this way: <^life_lost>
    # "For each ..." as a factor.
    for_each:
      for each <count>: {gives: <count>, forgets: it them, is: ""}
