game: mtg

grammar:
  conditions:
    condition:
      <fact>: {gives: <fact>, is: =fact -plain -third -one -it -them -all -self}
      <a:fact> and [if] <b:condition>: {gives: <a> and <b>, cost: 2}
      <a:fact> or [if] <b:condition>: {gives: <a> or <b>, cost: 2}
    # Those of whom a fact is told. Of "an opponent", it must hold for one of them.
    fact:
      you <holds>: {gives: <holds>, assumes: {holder: you}, is: ''}
      <player> <holds>: {gives: <holds>, with: {holder: <player>}}
      (an opponent|one of your opponents) <holds>: {gives: any(opponent where <holds>), with: {holder: it}, assumes: {player: it}}
      (a|any) player <holds>: {gives: any(players where <holds>), with: {holder: it}, assumes: {player: it}}
      no opponent <holds>: {gives: none(opponent where <holds>), with: {holder: it}, assumes: {player: it}}
      each player <holds>: {gives: none(players where not <holds>), with: {holder: it}, assumes: {player: it}}
      your team controls <having>: {gives: <having>, with: {holder: you}}
      your opponents control <having>: {gives: <having>, with: {holder: opponent}}
    holds:
      control[s] <having>: {gives: <having>, is: ""}
      (don't|doesn't) control <having>: {gives: not <having>, is: ""}
      control[s] <unequal> <set> than you [do]: count_of(<^holder>, <set>) <unequal> count_of(you, <set>)
      control[s] more <set> than <player>: count_of(<^holder>, <set>) > count_of(<player>, <set>)
      control[s] at least <number> more <set> than you: count_of(<^holder>, <set>) >= count_of(you, <set>) + <number>
      control[s] the creature with the greatest <stat> or tied for the greatest <_stat>:
        any(creature controlled_by <^holder> where <stat> >= highest(creature, <stat>))
      (have|has) the most life or (are|is) tied for most life: <^holder>.life >= highest(players, life)
      control[s] more <set> than each opponent: count_of(<^holder>, <set>) > highest(opponent, count_of(it, <set>))
      (have|has) <comparison> life: <^holder>.life <comparison.is> <comparison.to>
      (have|has) <unequal> life than you: <^holder>.life <unequal> you.life
      (have|has) more life than an opponent: <^holder>.life > lowest(opponent, life)
      (have|has) less life than an opponent: <^holder>.life < highest(opponent, life)
      (have|has) <comparison> cards in [their|your] hand | (have|has) <comparison> card in hand:
        hand_size(<^holder>) <comparison.is> <comparison.to>
      (have|has) no cards in hand: hand_size(<^holder>) == 0
      (have|has) a card in hand: {gives: hand_size(<^holder>) > 0, cost: -1}
      (have|has) <unequal> cards in hand than you: hand_size(<^holder>) <unequal> hand_size(you)
      (have|has) more cards in hand than each opponent: hand_size(<^holder>) > highest(opponent, hand_size(it))
      (have|has) <comparison> <filter> in (your|their) graveyard:
        {gives: "number_owned(<^holder>, <filter> in graveyard) <comparison.is> <comparison.to>", if: {comparison: -article}}
      (have|has) <some> in (your|their) graveyard: number_owned(<^holder>, <some> in graveyard) > 0
      (have|has) <comparison> <counter> counters: counters(<^holder>, '<counter>') <comparison.is> <comparison.to>
      (is|are) poisoned: counters(<^holder>, 'poison') > 0
      <_have> <done> this turn | <done> this turn: {gives: <done>, also: bygone}
      (haven't|hasn't) <done> this turn: not <done>
    unequal: {more: ">", fewer | less: <}
    have: {"'ve | have | has": true}
    done:
      gained life: life_gained(<^holder>) > 0
      gained <comparison> life: life_gained(<^holder>) <comparison.is> <comparison.to>
      lost life: life_lost(<^holder>) > 0
      lost <comparison> life: life_lost(<^holder>) <comparison.is> <comparison.to>
      gained or lost life: life_gained(<^holder>) + life_lost(<^holder>) > 0
      gained and lost life: life_gained(<^holder>) > 0 and life_lost(<^holder>) > 0
      drawn <number> or more cards: cards_drawn(<^holder>) >= <number>
      cast (a|an) <filter>: spells_cast(<^holder>, <filter>) > 0
      cast another <filter>: spells_cast(<^holder>, other <filter> other_than self.cast_as) > 0
      cast <number> or more <filter>: spells_cast(<^holder>, <filter>) >= <number>
      # It may have stopped being a creature since.
      attacked [with a creature]: attackers_of(<^holder>, card) > 0
      attacked with <number> or more creatures: attackers_of(<^holder>, card) >= <number>
      discarded <some>: discards_of(<^holder>, <some>) > 0
      sacrificed <some>: sacrifices_of(<^holder>, <some>) > 0
      (was|were|been) dealt damage: <^holder> is dealt_damage_this_turn
      descended: descents(<^holder>) > 0
    having:
      <some>: controls(<^holder>, <some>)
      # Whatever was targeted, a creature means one besides itself.
      another <filter>: {gives: "controls(<^holder>, other <filter>)", if: {face: creature, text: target}, cost: -1}
      <thing>: {gives: <thing> is present controlled_by <^holder>, if: {thing: one}}
      <a:having> and <b:having>: {gives: <a> and <b>, cost: 1}
      no <set>: not controls(<^holder>, <set>)
      <comparison> <set>: {gives: "count_of(<^holder>, <set>) <comparison.is> <comparison.to>", if: {comparison: -article}}
      <number> or more <set> with different powers: different_powers(<set> controlled_by <^holder>) >= <number>
    some_are:
      <some>: {gives: any(<some>), if: {some: placed}}
      <a:some> and <b:some>: {gives: any(<a>) and any(<b>), if: {a: placed, b: placed}}
      <a:some> and <b:some> in <place>: {gives: any(<a> <place>) and any(<b> <place>), if: {a: -placed, b: -placed}}
      no <set>: none(<set>)
      <comparison> <count>: {gives: <count> <comparison.is> <comparison.to>, if: {comparison: -article}}
      (a|an) <counter> counter on <thing>: counters(<thing>, '<counter>') > 0
      no <counter> counters on <thing>: counters(<thing>, '<counter>') == 0

  facts:
    fact:
      there (is|are|'s) <some_are>: {gives: <some_are>, is: "", forgets: it them}
      <some> is in <place>: any(<some> <place>)
      <a:some> and <b:some> are in <place>: any(<a> <place>) and any(<b> <place>)
      <comparison> <filter> are in <place>: count(<filter> <place>) <comparison.is> <comparison.to>
      no <set> are on the battlefield: none(<set>)
      <some> is on the battlefield: any(<some>)
      <comparison> <set> are on the battlefield: count(<set>) <comparison.is> <comparison.to>
      <comparison> <set> are attacking: count(attacking <set>) <comparison.is> <comparison.to>
      <set> have total power <comparison>: <set>.power <comparison.is> <comparison.to>
      <measure> (is|was) <comparison>: {gives: <measure> <comparison.is> <comparison.to>, is: ""}
      # There may be no such card, and then nothing is true of it.
      <its> mana value (is|was) <comparison>:
        {gives: any(<its>) and mana_value(<its>) <comparison.is> <comparison.to>, if: {its: card -targeted -self}, is: "", cost: -1}
      X is <comparison>: <^x|self.cast_x> <comparison.is> <comparison.to>
      <one> (is|was|'s) <state>: <one> is <state>
      # A token made on the way is no card.
      it (is|'s) <some>: {gives: <^it card.was> is <some>, if: {some: card}, assumes: {made: <^it token>}, cost: -2}
      # A card that has just been put into a graveyard is looked at there, where its power may differ.
      it (is|'s) <there:some>:
        {gives: <^it card moved.is> is <there>, if: {there: card, text: [graveyard. if it's, graveyard. if it is]}, cost: -3}
      it (is|'s) <dead:some>: {gives: <^it party_mention.is> is <dead>, if: {dead: card, text: "dies, return that card"}, cost: -3}
      <one> (isn't|wasn't|'s not|is not) <state>: <one> is not <state>
      <one> (has|had) <feature>: <one> is <feature>
      <one> (doesn't|didn't) have <feature>: <one> is not <feature>
      <one> has no <counter> counters on it: {gives: "counters(<one>, '<counter>') == 0", cost: -1}
      <one> attacked this turn: <one> is attacked_this_turn
      <one> didn't attack this turn: <one> is not attacked_this_turn
      <one> attacked or blocked this turn: <one> is (attacked_this_turn or blocked_this_turn)
      <one> entered this turn: <one> is entered_this_turn
      <one> was dealt damage this turn: <one> is dealt_damage_this_turn
      <one> targets <targeted>: <one> is targeting <targeted>
      <one> remains tapped: <one> is present tapped
      <one> (remains|is still) on the battlefield: <one> is present in battlefield
      it's your turn: {gives: your_turn, cost: -1}
      it's not your turn | it's an opponent's turn: {gives: not your_turn, cost: -1}
      it's (their|that player's) turn: <^player> is active
      it's your main phase: your_turn and (phase(main) or phase(main2))
      <some> died this turn: number_died(<some>) > 0
      <some> died under your control this turn: number_died(your <some>) > 0
      <number> or more <filter> died this turn: number_died(<filter>) >= <number>
      no <filter> died this turn: number_died(<filter>) == 0
      <some:a_newcomer> entered this turn: number_entered(<some>) > 0
      <some:a_newcomer> entered under your control this turn | you had <some:a_newcomer> enter under your control this turn: arrivals_of(you, <some>) > 0
      # It may have been turned face up since.
      a face-down <filter:newcomer> entered under your control this turn:
        {gives: "arrivals_of(you, (face_down <filter>) or turned_up_this_turn) > 0", cost: -1}
      <number> or more <filter:newcomer> entered under your control this turn: arrivals_of(you, <filter>) >= <number>
      <some> left the battlefield this turn: number_left(<some> in battlefield) > 0
      <some> left the battlefield under your control this turn: number_left(your <some> in battlefield) > 0
      no spells were cast last turn: spells_cast_last_turn == 0
      a player cast two or more spells last turn: spells_cast_last_turn >= 2
      you've committed a crime this turn: committed_crime
      this is the <nth> time this ability has resolved this turn: {gives: tallied(<#>) == <nth>, sends: {first: [tally: <#>]}, mentions: {tallied: <#>}}
      it's the <nth> time: {gives: tallied(<^tallied>) == <nth>, cost: -1}
      <one> shares a card type with <compared>: <one> is sharing_a_card_type_with <compared>
      <one> shares a creature type with <it:compared> | <one> shares a creature type with <it:some>: <one> is sharing_a_type_with <it>
      <one> shares a color with <it:compared> | <one> shares a color with <it:some>: <one> is of_color(<it>.colors)
      <one> has the same name as <it:compared> | <one> has the same name as <it:some>: <one> is named(name_of(<it>))
      <number> or more damage was dealt to <one> this turn: damage_taken(<one>) >= <number>
      <one> dealt damage to an opponent this turn: <one> is that_dealt_damage(opponent)
      <some> is exiled with <_self>: any(present self.linked <some>)
      <some> is attacking: any(attacking <some>)
      <some> was put into your graveyard from anywhere this turn: burials_of(you, <some>) > 0
      <some> was put into a graveyard from the battlefield this turn: number_buried(<some> in battlefield) > 0
      your library has <comparison> cards in it: count(library_of(you)) <comparison.is> <comparison.to>
      your library has no cards in it: {gives: none(library_of(you)), cost: 1}
      a graveyard has <number> or more cards in it: highest(players, number_owned(it, card in graveyard)) >= <number>
      you search your library this way: <^searched_library>
      <number> or more <filter> (are|were) <way>: {gives: count(<way> <filter>) >= <number>, is: outcome}
      at least one <filter> (is|was) <way>: {gives: any(<way> <filter>), is: outcome}
      (that spell|it) is countered this way: {gives: any(<^countered>), is: outcome}
      that creature dies this way: {gives: any(<^buried>), is: outcome}
      you (return|returned|put) <some> (to your hand|into your hand|onto the battlefield|to the battlefield) this way:
        {gives: any(<^returned> <some>), is: outcome}
      # What moved last went somewhere else.
      you put <some> into your hand this way:
        gives: any((past(move) this_turn this_way to hand).result <some>)
        if: {text: [into your hand and the other, into your hand and the rest]}
        is: outcome
        cost: -1
      you mill[ed] <some> this way: {gives: any(<^milled> <some>), is: outcome}
      you reveal[ed] <some> this way: {gives: any(<^revealed> <some>), is: outcome}
      you have a full party: party_size == 4
      <some> (is|was) <way>: {gives: any(<way> <some>), is: outcome}
      <some> (is|was) <way:moving_way>: {gives: any(before_moving(<way>) <some>), if: {some: permanent}, is: outcome, cost: -1}
      <some> dies this way: {gives: any(as_destroyed(<^buried>) <some>), is: outcome}
      you discard[ed] <some> this way: {gives: any(<^discarded> your <some>), is: outcome, mentions: {it one card: <^discarded>}}
      (they|that player) discard[ed|s] <some> this way: {gives: any(<^discarded> <some>), is: outcome}
      you sacrifice[d] <some> this way: {gives: any(<^sacrificed> your <some>), is: outcome, mentions: {given_up: <^sacrificed.was>}}
      you exile[d] <some> this way: {gives: any(<^exiled> <some>), is: outcome}
      it's not (their|that player's) turn: {gives: <^player> is not active, cost: -1}
      it's the first combat phase of the turn: {gives: count(past(beginning_of_combat) this_turn) <= 1, cost: -1}
      no creatures attacked this turn: number_attacked(card) == 0
    nth: {first: 1, second: 2, third: 3, fourth: 4}
    one:
      <thing>: {gives: <thing>, if: {thing: one}, is: =thing -one}
    # After "if it shares a color with ~", "it" is still the first.
    compared:
      <thing>: {gives: <thing>, forgets: self}
      that <_noun>: {gives: <^choice>, if: {_noun: permanent}, cost: -1}
    did:
      (you|they|that player|the player|a player|any player) (do|does): {gives: <^did>, is: outcome}
    didnt:
      (you|they|that player|the player) (don't|doesn't|can't) | no (one|player) does: not <^did>
      you (don't|didn't) put (a|the|that) card (into your hand|onto the battlefield) [this way]: not <^did>
