game: mtg

# Sentences that amend the one before, and less common searches, delays and triggers.
grammar:
  amending:
    shorthands:
      UNREGENERATED: (it|they|that creature|the creature|a creature destroyed this way|<_filter> destroyed this way) can't be regenerated.
    sentence:
      # One series of steps takes the place of another.
      <a:series> [¶] [<_label> —] <instead>:
        {gives: [{...: <instead>, else: <a>}], if: {instead: joined -targeted -creating}, spoils: pile created, cost: 3}
      "[then] <stated> UNREGENERATED": {gives: <stated>, with: {destroying: no_regeneration}, cost: 1}
      <stated> (the token|<_name>) enters tapped and attacking.:
        gives: [together: [<stated>, set: {on: <^created>, tapped: true}, join_attack: <^created>]]
      create (a|an) <look> token. its power is equal to <p:amount> and its toughness is equal to <t:amount>.:
        gives:
          - let: {<+power>: <p>, <+toughness>: <t>}
          - create:
              token: {...: [<look>, {stats: {power: 0, toughness: 0}}]}
              setup: [modify: {what: the_copy, layer: copy, set: {power: $<+power>, toughness: $<+toughness>}}]
            as: <+tokens>
        mentions: {it one token creature permanent placed fresh created: $<+tokens>}
      you may look at <objects> for as long as (it remains|they remain) exiled.: [look_at: <objects>]
      copy the next <filter> you cast this turn when you cast it <_retargeting>.:
        {gives: [delay: {when: {casts: <filter>}, until: end_of_turn, once: true, do: [copy_spell: event.target]}], if: {filter: spell}}
    results:
      <waiting>:
        gives: [let: {<+cause>: event}, delay: <waiting>]
        if: {waiting: -lines}
        renames: {event: $<+cause>}
        spoils: fresh party_mention other_party
        is: ""
        cost: 2
      <stated> UNREGENERATED: {gives: <stated>, with: {destroying: no_regeneration}, cost: 1}
    series:
      <stated>: {gives: <stated>, forgets: moved, if: {stated: joined}}
    statement:
      at this turn's next end of combat, <statement>:
        gives: [let: {<+cause>: event}, delay: {when: {end_of_combat: player}, until: end_of_turn, once: true, do: <statement>}]
        renames: {event: $<+cause>}
        spoils: moved created did
    paragraphs:
      <sentences> repeat this process (once|<numeral> more times).: [repeat: {times: 1 + <numeral|1>, do: <sentences>}]
    step:
      also <step>: <step>
    action:
      investigate twice <for_each>: {investigate: 2 * <for_each>}
      destroy <a:objects> or <b:objects>:
        gives: {one_of: {options: [do: [destroy: {what: <a>, tags: <^destroying>}], do: [destroy: {what: <b>, tags: <^destroying>}]]}}
        if: {a: all, b: all, text: Creatures destroyed this way}
      choose to <step>: <step>
      exchange your hand and graveyard:
        [let: {<+cards>: your card in graveyard}, together: [put_into_graveyard: hand_of(you), return_to_hand: $<+cards>]]
      (put~s|return~s) <_self> <destination> from your graveyard:
        {gives: <destination>, with: {moving: self}, sends: {ability: {zones: [graveyard]}}, if: {text: ": "}, cost: 3}
      put <_self> from exile <destination>: {gives: <destination>, with: {moving: self}, sends: {ability: {zones: [exile]}}}
      put your commander into your hand from the command zone: [{pick: commander in command owned_by you, as: <+card>}, return_to_hand: $<+card>]
      put~s (a|an) <filter> <destination> from <place> | return~s <destination> (a|an) <filter> from <place>:
        gives: [{<^picking|pick>: {what: <filter> <place>, count: 1, who: <^subject>}, as: <+chosen>}, <destination>]
        if: {filter: card -placed}
        with: {moving: $<+chosen>}
        cost: 4
      prevent the next <n:number> damage that would be dealt this turn to <sharers>, divided as you choose:
        gives: {each: {<+each>: $<+targets>, do: [prevent_next: {to: $<+each>, amount: ($<+shares> where target is $<+each>).amount}]}}
        if: {n: -late}
        with: {divided: <n>}
        is: targeted plain
        sends:
          targets: {<+targets>: {from: <sharers.from>, min: <sharers.min>, max: <sharers.max>}}
          announced: {divide: {amount: <n>, among: $<+targets>}, as: <+shares>}
    destination:
      into <_owners> library just beneath the top <number> cards of that library: {put_into_library_at: {what: <^moving>, place: <number> + 1}}
    arrival:
      under <player>'s control: {gives: {for: <player>}, is: controlled, if: {player: targeted}}
    delay:
      when <_self> leaves the battlefield: {gives: {leaves: self}, if: {text: [token when, tokens when]}, forgets: all}
    prevention_rider:
      if damage from <some> is prevented this way, <statement>:
        gives: [{if: <^prevented> > 0 and event.source is <some>, then: <statement>}]
        if: {some: source}
        assumes: {amount: <^prevented>, subject subjects: you, source one replaced_mention: event.source}
    blow:
      half X damage, rounded <rounding>, to <victims>[,]: {damage: {to: <victims>, amount: (<^x> + <rounding>) / 2, source: <^actor>}}
      <number> damage to each <set> <for_each>:
        gives: {together: [each: {<+each>: <set>, do: [damage: {to: $<+each>, amount: <number> * <for_each>, source: <^actor>}]}], tags: [at_once]}
        with: {one creature: $<+each>}
        cost: -1
    victim:
      each of <bounds> other targets:
        {gives: $<+targets>, is: targeted, sends: {targets: {<+targets>: {from: <^aimed> any_target, ...: <bounds>}}}}
    batch:
      (a|an) <token> <entry> <for_each>:
        gives: {create: {token: <token>, count: <for_each>, for: <^subjects>, ...: <entry>}, as: <+tokens>}
        mentions: {them token creature permanent placed fresh created: $<+tokens>}
      half X <token>, rounded <rounding>: {create: {token: <token>, count: (<^x|self.cast_x> + <rounding>) / 2, for: <^subjects>}}
    token:
      <size> <subtypes> <token_types> token[s] (that's|that are) <colors>:
        {...: [{types: <token_types>, subtypes: <subtypes>, tags: {colors: <colors>}}, <size>, <^token_has|>]}
    grants:
      <a:quoted> <b:grants>: {gives: {...: [{abilities: [<a>]}, <b>]}, cost: 3}

  searching_further:
    action:
      search~es your library for <sought_list>:
        gives: [let: {<+found>: nothing}, <sought_list>, searched: you]
        with: {found: $<+found>, finding: <+found>}
        mentions: {them card fresh pile: $<+found>}
        cost: 2
      search your (library and graveyard|graveyard and library) for <sought>:
        gives: [{search_zones: {for: <sought.for>, among: card in graveyard owned_by you, must: true}, as: <+found>}]
        if: {sought: one}
        mentions: {=sought card fresh pile: $<+found>}
      search <whose> graveyard, hand, and library for up to <number> <filter>:
        gives:
          - look_at: hand_of(<whose>)
          - {search_zones: {for: <filter>, count: <number>, among: card in (graveyard or hand) owned_by <whose>, whose: <whose>}, as: <+found>}
        mentions: {them card fresh pile: $<+found>}
      search~es (your|their) library for <most:pick_limit> <filter> <bond> [<more:modifier>]:
        gives:
          - {begin_search: {whose: <^subject>, by: <^subject>}, as: <+seen>}
          - {pick_together: {what: $<+seen> (<filter> <more>), most: <most>, who: <^subject>, ...: <bond>}, as: <+found>}
          - end_search: {found: $<+found>, by: <^subject>}
          - searched: <^subject>
        mentions: {them card fresh pile: $<+found>}
        cost: 2
    bond:
      that each have different names: {names: true}
    sought_list:
      <a:sought_one> (and/or|and|, and) <b:sought_one> | <a:sought_one>, <b:sought_list>: [<a>, <b>]
    sought_one:
      (a|an) <filter>:
        - {search: {for: <filter> other_than <^found>, chosen: <^optional|>}, as: <+next>}
        - update: {<^finding>: <^found> or $<+next>}
    sought:
      a number of <filter> equal to <amount>: {gives: {for: <filter>, count: <amount>}, is: them}
    effect:
      you may look at and <playing> <objects> <while_exiled> [<any_mana>]:
        gives: [look_at: <objects>, let_cast: {what: <objects>, being: <playing>, until: <while_exiled>, permission: <any_mana>}]
        if: {objects: referred}
      you may play one of those cards:
        {delay: {replace: {may_be_played: present <^them card>}, until: <^duration>, once: true, do: []}}
      you may cast <spells> <among_cards> <free:for_nothing>:
        {gives: {cast_now: {what: <among_cards> castable_as(<spells>), being: <spells>, free: <free>}}, if: {text: from among them without}, cost: 3}
      you may cast up to <number> <spells> <among_cards> <free:for_nothing>:
        - let: {<+again>: true}
        - repeat: {times: <number>, while: $<+again>, do: [{cast_one_now: {among: <among_cards>, being: <spells>, free: <free>}, as: <+cast>}, update: {<+again>: $<+cast>}]}
    duration:
      until you exile another card with <_self>: {when: {event: move, if: event is to exile and event.source is self}}
      until the beginning of your next upkeep: {when: {upkeep: you}}

  less_common_triggers:
    doing:
      play[s] a card: [plays_land: {who: <^doer>}, casts: {what: non token, who: <^doer>}]
      play[s] a card from exile: [plays_land: {what: land in exile, who: <^doer>}, casts: {what: non token cast_from_zone('exile'), who: <^doer>}]
      tap an untapped <filter>: {gives: {like: {becomes_tapped: <filter>}, if: event.player is <^doer> and event is not tagged declared}, if: {filter: foreign}}
      tap one or more untapped <filter>:
        {gives: {like: {becomes_tapped: <filter>}, if: event.player is <^doer> and event is not tagged declared, once_each: batch}, if: {filter: foreign}}
      roll a natural 20: {event: roll_die, if: event.player is <^doer> and event.amount == 20}
      lose[s] life for the first time during each of their turns:
        {like: {loses_life: <^doer>}, if: "event.target is active and is_first_for(event, past(lose_life))"}
      cast[s] (a|an) <filter> other than the first <_again:filter> (they cast|that player casts) each turn:
        {gives: {like: {casts: {what: <filter>, who: <^doer>}}, if: "spells_cast(event.player, <filter>) > 1"}, if: {filter: spell}}
    trigger:
      you cast your commander: {casts: commander owned_by you}
      the <ordinal> <filter> of a turn is cast:
        gives: {like: {casts: {what: <filter>, who: player}}, if: "spells_cast(players, <filter>) == <ordinal>"}
        if: {filter: spell}
        mentions: {it one spell card party_mention: event.target}
      a spell you've cast is countered: {is_countered: "done_by(past(cast) this_turn, you).target"}
      a spell or ability you control counters a spell: {like: {is_countered: spell}, if: event.player is you}
      a spell or ability an opponent controls causes you to discard a card: {like: {is_discarded: card owned_by you}, if: event.source is enemy}
      a spell or ability causes a player to shuffle their library: {gives: {event: shuffle}, mentions: {player: event.player}}
      one or more players discard one or more cards: {like: {is_discarded: card}, once_each: batch}
      one or more <filter> attack a player:
        gives: {like: {attacks_against: {who: <filter>, against: player}}, once_each: target}
        mentions: {player: event.target}
        cost: -1
      <number> or more <filter> attack a player:
        gives: {like: {attacks_against: {who: <filter>, against: player}}, if: count(<filter> attacking_at event.target) >= <number>, once_each: target}
        if: {number: -single}
      you attack with exactly <number> <filter>: {event: attackers_declared, if: your_turn and count(attacking <filter>) == <number>}
      you attack with <_self> and <some>: {event: attackers_declared, if: your_turn and self is attacking and any(attacking <some>)}
      your commander enters or attacks: [enters: commander owned_by you, attacks: commander owned_by you]
      <_self>'s <stat_name> is <comparison>: {gives: {state: self.<stat_name> <comparison.is> <comparison.to>}, mentions: {it one self: self}}
      a player has no cards in hand: {state: any(players where hand_size(it) == 0)}
      one or more <counter> counters are put on one or more <filter>: {like: {gets_counters: {name: <counter>, who: <filter> in battlefield}}, once_each: batch}
      the last <counter> counter is removed from <_self> while it's exiled: {like: {loses_last_counter: <counter>}, zones: exile}
      <_self> attacks a player and isn't blocked:
        {gives: {like: attacks_unblocked, if: self.attacked is player}, mentions: {player: self.attacked, it one self: self}}
      it attacks while saddled: {gives: {like: {attacks: <^it self.was|self>}, if: self is saddled}, if: {text: enters and whenever it}}
    undergoing:
      is dealt <number> or more damage:
        {gives: {like: {takes_damage: <^watcher>}, if: event.amount >= <number>}, mentions: {amount damage_dealt: event.amount}, is: damage}
      is dealt damage by <some>:
        {gives: {like: {deals_damage: {who: <some>, to: <^watcher>}}, once_each: target}, mentions: {amount damage_dealt: event.amount}, is: damage}
    attacked:
      one of your opponents or a planeswalker (an opponent controls|they control): opponent or enemy planeswalker
    fact:
      they attacked you and/or a planeswalker you control: any(declared_with(event) where target is (you or your planeswalker))
      # One that has left the battlefield counts as it last was (rule 608.2h).
      <number> or more of those creatures are attacking you and/or planeswalkers you control:
        count(declared_with(event).source attacking_at (you or your planeswalker)) >= <number>
    ability:
      # Once for each time that it is kicked.
      whenever <a_player> kicks a spell, <response>:
        - {when: {casts: {what: kicked, who: <a_player>}}, ...: <response>}
        - {replace: {would_trigger: self}, if: event.cause is kind cast, do: [amend: {amount: "event.amount * max(1, event.cause.target.times_kicked)"}]}
      reveal the first card you draw <turns:draw_turns>. <rewards:first_draw_rewards>:
        gives: [{when: {like: draws, if: <turns> and draws_up_to(event) == 1}, immediate: true, do: [reveal: event.result]}, <rewards>]
        with: {draw_turns: <turns>}
    draw_turns: {each turn: "true", on each of your turns: your_turn}
    first_draw_rewards:
      whenever you reveal <some> this way, <statement>. [<more:first_draw_rewards>]:
        gives:
          - {when: {like: draws, if: <^draw_turns> and draws_up_to(event) == 1 and event.result is <some>}, targets: {...: <*targets>}, do: <statement>}
          - <more>
        assumes: {subject subjects: you}
    moment:
      the end of combat on your turn: {end_of_combat: you}
