game: mtg

grammar:
  permissions:
    # Spells, as the cards that they are before they are cast.
    spells:
      "[<qualities>] [<type_list>] spell[s] [with <feature>]": <qualities> <type_list> non land <feature>
      "[<type_list>] spells of the chosen type": <type_list> non land of_type(self.chosen_type)
      <a:spells> and <b:spells>: {gives: <a> or <b>, cost: 2}
      "[<qualities>] permanent spell[s] [with <feature>]": <qualities> permanent non land <feature>
    playables:
      cast <spells>: <spells>
      play lands: land
      play lands and cast <spells>: land or <spells>
      play cards: card
    one_playable:
      cast (a|an) <spells>: <spells>
      play a land: land
      play a land or cast (a|an) <spells>: land or <spells>
    origin:
      from your graveyard: in graveyard owned_by you
      from among cards exiled with <_self>: present self.linked
      from the top of your library: on_your_library
    static:
      you may <playables> <origin> [<play_terms>]: {replace: {may_be_played: <origin> <playables>}, if: <^proviso|>, do: [], ...: {do: [<play_terms>]}}
      (once during|during) each of your turns, you may <one_playable> <origin> [<play_terms>]:
        replace: {may_be_played: <origin> <one_playable>}
        if: [your_turn, self.used_this_turn has not 'line_<#>', <^proviso|>]
        do: [once_each_turn: line_<#>, <play_terms>]
      once each turn, you may <one_playable> <origin>:
        replace: {may_be_played: <origin> <one_playable>}
        if: [self.used_this_turn has not 'line_<#>', <^proviso|>]
        do: [once_each_turn: line_<#>]
    ability:
      you may cast <_self> from your graveyard [<play_terms>].: {replace: may_be_played, zones: [graveyard], do: [], ...: {do: [<play_terms>]}}
      you may cast <_self> from [your <zone> or from] exile.: {replace: may_be_played, zones: [<zone>, exile], do: []}
      you may cast <_self> from your graveyard (if|as long as) <condition>. | as long as <condition>, you may cast <_self> from your graveyard.:
        {replace: may_be_played, zones: [graveyard], if: <condition>, do: []}
    paying:
      paying <price>: [pay: <price>]
      exiling <quota>: {gives: [pay_exile: <quota>], if: {quota: placed}}
      paying <number> life: [pay_life: <number>]
      discarding <quota>: [pay_discard: {count: <quota.count>, what: <quota.what>}]
      sacrificing <quota>: [pay_sacrifice: <quota>]
      <a:paying> and <b:paying>: [<a>, <b>]
    playing:
      play: card
      cast: non land
    for_nothing:
      without paying (its mana cost|their mana costs): true
    any_mana:
      "[,] and (you may spend mana as though it were mana of any type|mana of any type can be spent) to cast (that spell|those spells|it|them)":
        [keyword: MayBePlayedWithAnyMana]
      "[,] and you may spend mana as though it were mana of any color to cast (that spell|those spells|it|them)":
        [{replace: may_be_played, zones: [graveyard, exile, library], order: -1, do: [spend_as_any_color]}]
    while_exiled:
      for as long as (it remains|they remain|that card remains) exiled: game
    play_time:
      <it:duration> | <it:while_exiled>: <it>
    effect:
      - you may <playing> <objects> [<free:for_nothing>] <play_time> [<any_mana>] | you may <playing> <objects> <play_time> <free:for_nothing>:
          gives: {let_cast: {what: <objects>, being: <playing>, until: <play_time>, free: <free>, permission: <any_mana>}}
          if: {objects: -chosen -all -self}
          mentions: {to_be_cast: <objects>}
        <while_exiled>, you may <playing> <objects> [<free:for_nothing>] [<any_mana>]:
          gives: {let_cast: {what: <objects>, being: <playing>, until: <while_exiled>, free: <free>, permission: <any_mana>}}
          also: standing
          if: {objects: -chosen -all -self}
          mentions: {to_be_cast: <objects>}
        # The spell is judged, and not the card (rule 601.3e).
        <play_time>, you may cast <objects> if <being:spell_is>:
          gives: {let_cast: {what: <objects>, being: <being>, until: <play_time>}}
          also: standing
          if: {objects: one -chosen -self}
          cost: -4
        you may <pile_playables> [<free:for_nothing>] <play_time> [<any_mana>]:
          {let_cast: {...: <pile_playables>, until: <play_time>, free: <free>, permission: <any_mana>}}
        you may cast <spells> this turn as though they had flash:
          {delay: {static: {to: your <spells> in stack being_cast, keywords: [Flash]}, until: end_of_turn}}
      - you may <playing> <objects> [<free:for_nothing>] [<any_mana>]:
          gives: {let_cast: {what: <objects>, being: <playing>, until: <^duration>, free: <free>, permission: <any_mana>}}
          if: {objects: -chosen -all -self}
          mentions: {to_be_cast: <objects>}
          cost: -1
        you may <pile_playables> [<free:for_nothing>] [<any_mana>]:
          {gives: {let_cast: {...: <pile_playables>, until: <^duration>, free: <free>, permission: <any_mana>}}, cost: -1}
        you may cast <spells> as though they had flash: {delay: {static: {to: your <spells> in stack being_cast, keywords: [Flash]}, until: <^duration>}}
      - <players> may <playing> <objects> [<free:for_nothing>]:
          gives: [{cast_now: {what: <objects> castable_as(<playing>), being: <playing>, free: <free>, who: <players>}, as: <+did>}]
          if: {objects: one -chosen -this_spell, players: one}
          mentions: {did: $<+did>, to_be_cast: "if($<+did>, <objects>, nothing)"}
        # The spell is judged, and not the card (rule 601.3e).
        you may cast <objects> <free:for_nothing> if <being:spell_is>:
          gives: [{cast_now: {what: <objects> castable_as(non land), being: <being>, free: <free>}, as: <+did>}]
          if: {objects: one -chosen -this_spell}
          mentions: {did: $<+did>, to_be_cast: "if($<+did>, <objects>, nothing)"}
          cost: -3
        you may cast (a|an) <spells> <among_cards> <free:for_nothing>:
          gives: [{cast_one_now: {among: <among_cards>, being: <spells>, free: <free>}, as: <+did>}]
          also: chosen
          mentions: {did: $<+did>}
        you may cast any number of <spells> <among_cards> <free:for_nothing>: {cast_now: {what: <among_cards> castable_as(<spells>), being: <spells>, free: <free>}}
    spell_is:
      it's (a|an) <spells>: <spells>
      it's a spell with lesser mana value: {gives: non land where mana_value(it) < mana_value(<^spell.was>), cost: -2}
      (that|the) spell's mana value is <number> or less: non land mana_value_at_most(<number>)
      (that|the) spell's mana value is less than <amount>: non land where mana_value(it) < <amount>
    pile_playables:
      <playables> from among (them|those cards|those exiled cards|the exiled cards|[the] cards exiled this way): {what: present <^exiled>, being: <playables>}
      play [the] cards exiled this way: {what: present <^exiled>}
    among_cards:
      from your <zone>: card in <zone> owned_by you
      from among cards exiled with <_self>: present self.linked
      from among (them|those cards|the exiled cards|cards exiled this way): present <^pile>
    sentence:
      if (that spell|a spell cast this way) would be put into (your|a|its owner's) graveyard [this turn], exile it instead.:
        [exile_if_cast: <^to_be_cast>]
      <objects> gains flashback until end of turn. the flashback cost is equal to (its|that card's) mana cost.:
        [modify: {what: <objects>, keywords: [GrantedFlashback], until: end_of_turn}]
