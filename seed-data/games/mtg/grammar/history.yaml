game: mtg

# What has happened this turn and the last, and how things stood as a spell was cast.
grammar:
  this_turn:
    modifier:
      dealt damage this turn by a source you controlled: hurt_by_yours(any_source)
      dealt damage this turn by <one>: {gives: damaged_by <one>, is: ""}
      that (crewed|saddled) <one> this turn: {gives: that_crewed <one>, is: ""}
      that blocked or (was|were) blocked this turn: blocked_this_turn or was_blocked_this_turn
      that (was|were) blocked this turn: was_blocked_this_turn
      that (was|were) cast this turn: was_cast this_turn
      drawn this turn: (past(draw) this_turn).result
      that you cycled or discarded this turn: (past(discard) this_turn where it.player is you).result
    done:
      played a land: lands_played_by(<^holder>) > 0
      searched (your|their) library: searches_by(<^holder>) > 0
      sacrificed <number> or more <filter>: sacrifices_of(<^holder>, <filter>) >= <number>
      discarded <number> or more <filter>: discards_of(<^holder>, <filter>) >= <number>
      cast (a|an) <a:filter> and (a|an) <b:filter>: spells_cast(<^holder>, <a>) > 0 and spells_cast(<^holder>, <b>) > 0
    holds:
      didn't <undone> this turn: not <undone>
      lost life last turn: {gives: life_lost_last_turn(<^holder>) > 0, also: bygone}
      had <some:a_newcomer> enter under your control last turn: any(past(arrive) last_turn where it.player is you and target is <some>)
    undone:
      cast (a|an) <filter>: spells_cast(<^holder>, <filter>) > 0
      play a land: lands_played_by(<^holder>) > 0
      attack with a creature: attackers_of(<^holder>, card) > 0
      lose life: life_lost(<^holder>) > 0
    fact:
      (a|an) <player_noun> <holds>:
        {gives: any(even_if_gone(<player_noun>) where <holds>), with: {holder: it}, assumes: {player: it}, if: {holds: bygone}, cost: -1}
      <some> was put into your hand from the battlefield this turn:
        any(past(move) this_turn from battlefield to hand where target is <some> owned_by you)
      (a card was|one or more cards were) put into exile this turn: any(past(move) this_turn to exile where target is not token)
      <one> is the <ordinal> <filter> you've cast this turn: <one> is spell_number(<filter>, <ordinal>)
    count:
      <player_noun> (who|that) <holds>:
        {gives: count(even_if_gone(<player_noun>) where <holds>), with: {holder: it}, assumes: {player: it}, if: {holds: bygone}, cost: -1}
      time[s] <one> has attacked this turn: times_attacked(<one>)
      <filter:newcomer> you had enter under your control this turn: arrivals_of(you, <filter>)
      mana spent to cast <the_spell>: <the_spell>.mana_spent
    measure:
      the damage [already] dealt to <player> [so far] this turn | the damage [already] dealt to <player:a_player> [so far] this turn:
        damage_taken(<player>)
      the total amount of noncombat damage dealt to your opponents this turn:
        (past(damage) this_turn non (tagged combat) where target is opponent).amount

  as_it_was_cast:
    description: An ability `beside` the one that asks notes the answer while the spell is being cast (rule 601.2).
    ability:
      <it:spell> | <it:triggered> | <it:static_sentence>: {gives: [<it>, <*beside>], if: {text: as you cast}, cost: 1}
    fact:
      you controlled <some> as you cast this spell:
        gives: self is was_cast cast_by('controlling')
        is: ""
        sends: &noting {beside: [{replace: is_priced, zones: [stack], if: "controls(you, <some>)", do: [cast_this_way: controlling]}]}
      you revealed (a|an) <_filter> or controlled <some> as you cast this spell:
        {gives: "self is (cast_by('additional') or was_cast cast_by('controlling'))", is: "", sends: *noting}

  newcomers:
    description: What entered is judged by the types and colours that it had then.
    newcomer_type:
      <it:card_type> | <it:creature_noun> | <it:artifact_noun> | <it:enchantment_noun> | <it:land_noun>: {gives: arrived_as('<it>'), is: ""}
    newcomer_types:
      <newcomer_type>: <newcomer_type>
      <newcomer_type> (or|and/or|,|, or) <newcomer_types>: <newcomer_type> or <newcomer_types>
    newcomer:
      <newcomer_types>: <newcomer_types>
      permanent[s]: card
      token[s]: token
      nonland permanent[s]: non arrived_as('land')
      <color> <newcomer>: arrived_as('<color>') <newcomer>
      nontoken <newcomer>: non token <newcomer>
      other <newcomer>: <^others|other> <newcomer>
    a_newcomer:
      (a|an) <newcomer>: <newcomer>
      another <newcomer>: <^others|other> <newcomer>
