game: mtg

# Triggers about what a player does, who is `<^doer>`.
grammar:
  player_triggers:
    trigger:
      <doer> <doings>: {gives: <doings>, with: {doer: <doer>}}
      you cast <_self>: {gives: {like: {casts: self}, zones: stack}, mentions: {it one self: self, x: self.cast_x}}
      you cast <_self> from your hand:
        {gives: {like: {casts: self cast_from_own('hand')}, zones: stack}, mentions: {it one self: self}, cost: -1}
      you cycle <_self>: {gives: {like: {is_cycled: self}, zones: [graveyard, exile]}, mentions: {it one self: self, x: event.amount}}
      you cast or cycle <_self>: [{like: {casts: self}, zones: stack}, {like: {is_cycled: self}, zones: [graveyard, exile]}]
      you discard <_self>:
        {gives: {event: discard, zones: [graveyard, exile], if: event.result is self}, mentions: {it one self: self}}
      you sacrifice it: {gives: {is_sacrificed: <^it self.was>}, is: departure}
      you sacrifice <_self>: {gives: is_sacrificed, is: departure, mentions: {it one self: {is: event.result, was: self}}}
      you exert <it:watched_target>: {is_exerted: <it>}
      you cycle <_self> or it dies:
        gives: [{like: {is_cycled: self}, zones: [graveyard, exile]}, dies]
      you [or <some>] become[s] the target of <aimer>:
        gives: {like: {becomes_target: {who: you or <some|you>, by: <aimer.by|>}}, if: <aimer.if|>}
        mentions: {aimer: event.source}
      enchanted player is attacked: {gives: {is_attacked: self.host}, mentions: {attacker: active}}
      <a_player> attacks [with (creatures|one or more creatures)]:
        {gives: {event: attackers_declared, if: active is <a_player>}, mentions: {player: active}}
      <a_player> attacks with <number> or more <filter>:
        {gives: {event: attackers_declared, if: [active is <a_player>, count(attacking <filter>) >= <number>]}, mentions: {player: active}}
      <a_player> attacks <attacked> [with one or more creatures]:
        gives: {event: attack, if: [active is <a_player>, event.target is <attacked>], once_each: target}
        spoils: player
        mentions: {attacking_player: active}
        cost: 1
      you attack with <filter> with total power <number> or greater:
        {event: attackers_declared, if: [your_turn, (attacking <filter>).power >= <number>]}
      you attack a player [with one or more <filter>]:
        gives: {like: {attacks_against: {who: your <filter|creature>, against: player}}, once_each: target}
        mentions: {player: event.target, defender: event.target}
      combat damage is dealt to you | you're dealt combat damage:
        {gives: {like: {takes_damage: you}, if: event is tagged combat}, mentions: &harm {amount damage_dealt: event.amount}}
      you roll one or more dice: {event: roll_die, if: event.player is you, once_each: batch}
      # A state, and not an event (rule 603.8).
      you control <having>: {gives: {state: <having>}, with: {holder: you}, is: ""}
      an opponent controls <some>: {state: "controls(opponent, <some>)"}
      an opponent has <comparison> life: {state: any(opponent where life <comparison.is> <comparison.to>)}
      you commit a crime: commits_crime
      you expend <digits>: {expends: <digits>}
      you're dealt damage: {gives: {takes_damage: you}, mentions: *harm}
      <doer> is dealt <damage_kind>:
        gives: {like: {deals_damage: {who: any_source, to: <doer>, ...: <damage_kind>}}, once_each: target}
        mentions: {<<: *harm, player: event.target}
      you get one or more {E}: {gives: {gets_counters: {name: energy, who: you}}, mentions: {amount: event.amount}}
      there are no <set> | no <set> are on the battlefield: {state: none(<set>)}
      you have <comparison> life: {state: you.life <comparison.is> <comparison.to>}
      <_self> has <feature>: {gives: {state: self is <feature>}, mentions: {it one self: self}}
      there are <number> or more <counter> counters on <_self>:
        {gives: {state: "counters(self, '<counter>') >= <number>"}, mentions: {it one self: self}}
    named_player:
      that attacking player: <^attacking_player|active>
      "[the] attacking player": active
    doer:
      you: you
      a player: {gives: player, mentions: &doer {player: event.player}}
      an opponent | another player: {gives: opponent, mentions: *doer}
      enchanted (player|opponent): {gives: self.host, mentions: *doer}
      <_host>'s controller: {gives: self.host.controller, mentions: *doer}
      the chosen player: {gives: self.chosen_player, mentions: *doer}
    doings:
      <doing>: <doing>
      play[s] a land or cast[s] a spell from anywhere other than (your|their) hand:
        gives: [plays_land: {what: land non (in hand owned_by event.player), who: <^doer>}, casts: {what: non cast_from_own('hand'), who: <^doer>}]
        cost: -3
      play[s] a land or cast[s] a spell from exile | play[s] a land from exile or cast[s] a spell from exile:
        gives: [plays_land: {what: land in exile, who: <^doer>}, casts: {what: cast_from_zone('exile'), who: <^doer>}]
        cost: -3
      <a:doing> or <b:doing>: {gives: [<a>, <b>], spoils: party_mention amount, cost: 2}
    doing:
      cast[s] <it:watched_spell>: {casts: {what: <it>, who: <^doer>}}
      cast[s] or (copy|copies) <it:watched_spell>: [casts: {what: <it>, who: <^doer>}, copies: {what: <it>, who: <^doer>}]
      cast[s] (your|their) <ordinal> <filter> (each turn|in a turn):
        gives: {casts_nth: {number: <ordinal>, what: <filter>, who: <^doer>}}
        mentions: &spell {it one spell card party_mention: event.target}
      cast[s] (your|their) <ordinal> <filter> during each opponent's turn:
        gives: {like: {casts_nth: {number: <ordinal>, what: <filter>, who: <^doer>}}, if: not your_turn}
        mentions: *spell
      cast[s] a spell other than your first spell each turn:
        {gives: {like: {casts: {who: <^doer>}}, if: spells_cast(event.player) > 1}, mentions: *spell}
      copy <it:watched_spell>: {copies: {what: <it>, who: <^doer>}}
      create[s] <some>: {gives: {like: {enters: <some> controlled_by <^doer>}, if: event.target is created_token}, if: {some: token}}
      play[s] <some>: {gives: {plays_land: {what: <some>, who: <^doer>}}, if: {some: land}}
      draw[s] a card: {draws: <^doer>}
      draw[s] (your|their) <ordinal> card (each turn|in a turn): {like: {draws: <^doer>}, if: draws_up_to(event) == <ordinal>}
      draws a card except the first one they draw in each of their draw steps:
        {like: {draws: <^doer>}, if: not (step(draw) and event.player is active and event is first_draw_of_step)}
      discard[s] <discard>: {gives: {is_discarded: <discard> owned_by <^doer>}, mentions: {=discard it one party_mention discarded: event.result}}
      discard[s] one or more <filter>: {like: {is_discarded: <filter> owned_by <^doer>}, once_each: batch}
      # Cycling a card discards it, and this triggers only once (rule 702.29d).
      cycle[s] or discard[s] <discard>: {is_discarded: <discard> owned_by <^doer>}
      cycle[s] <discard>: {is_cycled: <discard> owned_by <^doer>}
      sacrifice[s] <some>:
        gives: {is_sacrificed: <some> controlled_by <^doer>}
        mentions: {=some it one party_mention sacrificed: {is: event.result, was: event.target}}
      sacrifice[s] <_self> or <some>: {is_sacrificed: (self or <some>) controlled_by <^doer>}
      sacrifice[s] one or more <filter>: {like: {is_sacrificed: <filter> controlled_by <^doer>}, once_each: batch}
      gain[s] life: {gives: {gains_life: <^doer>}, mentions: {amount: event.amount}}
      lose[s] life: {gives: {loses_life: <^doer>}, mentions: {amount: event.amount}}
      gain[s] or lose[s] life: {gives: [gains_life: <^doer>, loses_life: <^doer>], mentions: {amount: event.amount}}
      gain[s] life for the first time each turn:
        {gives: {like: {gains_life: <^doer>}, if: "is_first_for(event, past(gain_life))"}, mentions: {amount: event.amount}}
      lose[s] life for the first time each turn:
        {gives: {like: {loses_life: <^doer>}, if: "is_first_for(event, past(lose_life))"}, mentions: {amount: event.amount}}
      lose[s] the game: {loses_game: <^doer>}
      search[es] (your|their) library: {searches: <^doer>}
      win[s] a coin flip: {wins_flip: <^doer>}
      lose[s] a coin flip: {loses_flip: <^doer>}
      become[s] the monarch: {becomes_monarch: <^doer>}
      <player_event> for the first time each turn:
        {event: <player_event>, if: event.player is <^doer> and none(past(<player_event>) this_turn where it.player is event.player and order < event.order)}
      clash and win: {event: clash, if: event.player is <^doer> and event.amount == 1}
      put[s] <it:watched_target> onto the battlefield: {enters: <it> controlled_by <^doer>}
      <player_event>: {event: <player_event>, if: event.player is <^doer>}
    player_event:
      scry | scries: scry
      surveil[s]: surveil
      proliferate[s]: proliferate
      investigate[s]: investigate
      forage[s]: forage
      collect[s] evidence: collect_evidence
      clash[es]: clash
      roll[s] a die: roll_die
      shuffle[s] (your|their) library: shuffle
    ordinal: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5}
    discard:
      <some>: {gives: <some>, if: {some: card}}
    watched_spell:
      a spell that targets <_self>: {gives: spell targeting self, mentions: {one spell party_mention: event.target, it one self: self}, cost: -1}
      <some>: {gives: <some>, if: {some: spell}, mentions: *spell}
      <some> <cast_origin>: {gives: <some> <cast_origin>, if: {some: spell}, mentions: *spell, cost: -2}
    modifier:
      that targets only <targeted>: {gives: targeting_only <targeted>, is: ""}
      that targets only a single <filter:filter_placed>: {gives: targeting_only <filter>, is: "", cost: -1}
      that targets only a single <filter:filter_placed> or player: {gives: targeting_only (<filter> or player), is: "", cost: -3}
      that's both <a:color_word> and <b:color_word>: <a> <b>
      that has <keyword_name>: <keyword_name>
    cast_origin:
      from your hand | from their hand: cast_from_own('hand')
      from a graveyard: cast_from_zone('graveyard')
      from your graveyard: cast_from_zone('graveyard') owned_by you
      from exile: cast_from_zone('exile')
      from your library: cast_from_zone('library') owned_by you
      from anywhere other than (your|their) hand: non cast_from_own('hand')
