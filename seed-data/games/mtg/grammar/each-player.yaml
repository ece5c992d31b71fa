game: mtg

# Sentences that go through the players one by one, and that repeat.
grammar:
  a_target_for_each_player:
    description: There is a target for each seat, and that of an empty seat is never filled.
    statement:
      for each <player_noun>, <statement>:
        gives: [together: [each: {<+player>: <player_noun>, do: <statement>}]]
        with: {roster: <player_noun>}
        assumes: {player seat: $<+player>}
        spoils: fresh did destroyed buried
    targets:
      <least:seat_bounds> <filter:seat_filter>:
        gives: &seated ($<+first> or $<+second> or $<+third> or $<+fourth>) controlled_by <^seat>
        is: =filter it one targeted
        sends:
          targets:
            <+first>: {from: "<filter> controlled_by seated(<^roster>, 1)", min: "min(<least>, count_of(seated(<^roster>, 1), <filter>))", max: 1}
            <+second>: {from: "<filter> controlled_by seated(<^roster>, 2)", min: "min(<least>, count_of(seated(<^roster>, 2), <filter>))", max: 1}
            <+third>: {from: "<filter> controlled_by seated(<^roster>, 3)", min: "min(<least>, count_of(seated(<^roster>, 3), <filter>))", max: 1}
            <+fourth>: {from: "<filter> controlled_by seated(<^roster>, 4)", min: "min(<least>, count_of(seated(<^roster>, 4), <filter>))", max: 1}
        mentions: {=filter it one fresh: *seated}
        cost: -3
    seat_bounds: {up to one target: 0, target: 1}
    seat_filter:
      <filter>: {gives: <filter>, if: {filter: placed -spell}, with: {player: player}}

  those_who_do_not:
    # It is no cost, and so is done as far as it can be.
    forfeit:
      <deeds>: {gives: <deeds>, assumes: {optional: false, picking: pick, sacrificing: sacrifice_chosen, discarding: discard_cards}}
    sentence:
      <crowd> may <steps>. [then] each <player_noun> who (doesn't|didn't) <deeds:forfeit>.:
        gives: [together: [each: {<+player>: <crowd>, do: [may: {by: $<+player>, do: <steps>, else: [&forfeit {if: $<+player> is <player_noun>, then: <deeds>}]}]}]]
        assumes: &in_turn
          {subject subjects player looped: $<+player>, putter: null, optional: true, picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard, paying: pay, paying_life: pay_life}
        forgets: all
        also: -plain -third -joined -fallible
      <crowd> <steps>. [then] each <player_noun> who (can't|doesn't) <deeds:forfeit>.:
        gives: [together: [each: {<+player>: <crowd>, do: [{if: {can: <steps>}, then: <steps>, else: [*forfeit]}]}]]
        if: {steps: -joined}
        assumes: *in_turn
        forgets: all
        also: -plain -third -joined -fallible

  repeating:
    paragraphs:
      <sentences> if <premise>, repeat this process.:
        [let: {<+again>: true}, repeat: {while: $<+again>, do: [<sentences>, update: {<+again>: <premise>}]}]
      <sentences> if <premise>, <steps> and repeat this process.:
        - let: {<+again>: true}
        - repeat: {while: $<+again>, do: [<sentences>, update: {<+again>: <premise>}, {if: $<+again>, then: [<steps>]}]}
      <sentences> you may repeat this process any number of times.: [repeat_until_stopped: {steps: <sentences>, who: you}]
    predicate:
      explores <number> times: {repeat: {times: <number>, do: [explore: <^actor>]}}
    action:
      skip~s (your|their) next <numeral> turns: {repeat: {times: <numeral>, do: [skip_next_turn: <^subjects>]}}

  life_totals:
    action:
      exchange life totals with <player>: {exchange_life: {one: <^subject>, other: <player>}}
      exchange <whose> life total with <its> <stat_name>:
        # It does nothing unless the life total can change in that way (rule 701.12a).
        - if: >-
            <its> is present and (<its>.<stat_name> <= <whose>.life or allowed(gain_life, self, <whose>))
            and (<its>.<stat_name> >= <whose>.life or allowed(lose_life, self, <whose>))
          then:
            - let: {<+life>: <whose>.life}
            - set_life: {who: <whose>, to: <its>.<stat_name>}
            - modify: {what: <its>, set: {<stat_name>: $<+life>}}
    effect:
      <players> exchange life totals: {exchange_life: {one: first(<players>), other: last(<players>)}}
      your life total can't change: {delay: {forbid: [gains_life: you, loses_life: you], until: <^duration>}}
    static:
      your life total can't change: {forbid: [gains_life: you, loses_life: you], if: <^proviso|>}
    measure:
      the highest life total among (all players|players): highest(players, life)
      the highest life total among your opponents: highest(opponent, life)
      the lowest life total among (all players|players): lowest(players, life)
    fact:
      a library has <number> or fewer cards in it: lowest(players, count(library_of(it))) <= <number>
