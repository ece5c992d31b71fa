game: mtg

# A `trigger` gives what follows `when`, and mentions what "it", "that player" and "that much" then mean.
grammar:
  triggered_abilities:
    ability:
      # Only a trigger of entering or being cast knows the X of its spell (rule 107.3m).
      <triggered>: {gives: <triggered>, assumes: {x: $X}}
      # No keyword but one of ours is a single word before a trigger.
      <_capitalised> — <triggered>: {gives: <triggered>, cost: 5}
    triggered:
      - <occasions>, <response>: {gives: {when: <occasions>, ...: [<*ability>, <response>]}, if: {occasions: -departure}}
        <occasions>, <response> this ability triggers only once each turn.:
          {gives: {when: {like: <occasions>, once_each: turn}, ...: [<*ability>, <response>]}, if: {occasions: -departure}}
      # Once it has been done, it no longer triggers (rule 603.2h).
      - <occasions>, <response>:
          gives: {when: {like: <occasions>, if: tallied(<#>) == 0}, ...: [<*ability>, <response>]}
          if: {occasions: -departure, response: tallied}
          cost: -1
      # Such an ability works on the battlefield, wherever its steps look for the card.
      - <occasions>, <response>: {gives: {when: <occasions>, ...: <response>}, if: {occasions: departure}}
    response:
      # On an instant or sorcery, the next paragraph is the spell's.
      <body>: {gives: <body>, cost: 1, if: {body: [-lines, modal]}}
      # Straight after the trigger, "if" is tested both when it triggers and when it resolves (rule 603.4).
      if <condition>, <body>: {gives: {if: <condition>, ...: <body>}, cost: -4, if: {body: [-lines, modal]}}
    occasions:
      <occasion>: <occasion>
      <a:occasion> (and|or) <b:occasion>: {gives: [<a>, <b>], spoils: party_mention player amount other_party}
    occasion:
      when[ever] <trigger>: <trigger>
      when[ever] <a:trigger>[,] or <b:trigger>: {gives: [<a>, <b>], cost: 3, spoils: party_mention player amount other_party}
      when[ever] <trigger> <circumstance>: {like: <trigger>, if: <circumstance>}
      # What attacked cannot change, so it is tested only as the ability triggers.
      when[ever] <trigger>, if you attacked with creatures with total power <number> or greater this combat:
        {like: <trigger>, if: (your attacking creature).power >= <number>}
      at <moment>: <moment>
    circumstance:
      during your turn: your_turn
      during (an|each) opponent's turn: not your_turn
      during their turn: event.player is active
      during combat: phase(combat)
      during your main phase: your_turn and (phase(main) or phase(main2))
      while <condition>: <condition>
      while saddled: self is saddled
    fact:
      <_self> is in your graveyard:
        gives: self is present
        sends: {ability: {zones: [graveyard]}}
        mentions: {it one self: self}
        cost: -2

  moments:
    moment:
      the beginning of <turn_owner> <step_name>: {<step_name>: <turn_owner>}
      the beginning of (each|the) <step_name>: {<step_name>: player}
      the beginning of each of your postcombat main phases: {second_main: you}
      # Every later main phase is postcombat, but only one is the second (rule 505.1b).
      the beginning of your second main phase: {like: second_main, if: count(past(second_main) this_turn) == 1}
      the beginning of the <step_name> of <_host>'s controller:
        gives: {<step_name>: self.host.controller}
        mentions: {player: active, it one host creature permanent land artifact enchantment: self.host, others: other other_than self.host}
      the beginning of combat on <turn_owner> turn: {beginning_of_combat: <turn_owner>}
      the beginning of each combat: {beginning_of_combat: player}
      "[the] end of combat": {end_of_combat: player}
    step_name:
      upkeep [step]: upkeep
      draw step: draw_step
      first main phase: first_main
      postcombat main phase: second_main
      end step: end_step
    turn_owner:
      your: you
      each player's: {gives: player, mentions: {player: active}}
      each (opponent's|other player's): {gives: opponent, mentions: {player: active}}
      enchanted (player's|opponent's): {gives: self.host, mentions: {player: active}}
      the chosen player's: {gives: self.chosen_player, mentions: {player: active}}
      the monarch's: {gives: Monarch player, mentions: {player: active}}

  watched:
    description: What a trigger is about. `party` says where the event has it, and `now` what it has become if it moved.
    watched:
      - <_self>:
          gives: self
          is: self
          mentions: {it one self: {is: <^party.now|self>, was: self}}
        <_host>:
          gives: self.host
          is: host
          mentions:
            it one host creature permanent land artifact party_mention: &party {is: <^party.is>, was: <^party.was>}
            others: other other_than <^party.was>
        <some>:
          gives: <some>
          if: {some: -foreign}
          mentions: {=some it one party_mention: *party}
        <_self> or <some> | <_self> or <some:watched_host>:
          gives: self or <some>
          mentions: {=some it one party_mention: *party}
      - <some>:
          gives: <some>
          if: {some: foreign}
          mentions: {=some it one party_mention: *party, player: <^party.was>.controller}
      # On a card that is no creature, "other creatures" are those besides the one that it watches.
      - (a|an) <filter>:
          gives: <filter>
          if: {filter: permanent -foreign -both, face: -creature, text: other}
          mentions: {=filter it one party_mention: *party, others: other_than <^party.was>}
          cost: -1
        # Once it has died it is "that card", and "that creature" is the one that dealt the damage.
        <some> dealt damage by <_host> this turn:
          gives: <some> damaged_by self.host
          mentions: {it one card party_mention: *party, one creature host: self.host}
          cost: -1
    watched_host:
      <_host>: self.host
    watched_mover:
      # It is a new object where it has gone, but not "another" card.
      <watched>:
        gives: <watched>
        assumes: {party: {is: event.result, was: event.target, now: event.result}}
        mentions: {others: <^others|other> other_than event.result}
    watched_target:
      <watched>: {gives: <watched>, assumes: {party: {is: event.target, was: event.target}}}
    # A suspended creature card is not "a creature" (rule 109.2).
    watched_bearer:
      - <it:watched_target>: {gives: <it> in battlefield, if: {it: permanent -card -self -host}}
      - <it:watched_target>: {gives: <it>, if: {it: [-permanent, card, self, host]}}
    watched_source:
      - <watched>: {gives: <watched>, assumes: &as_source {party: {is: event.source, was: event.source}}}
      # A creature card can deal damage from a hand, and is not "a creature" there (rule 109.2).
      - <watched>:
          gives: <watched> in battlefield
          if: {watched: permanent -card -spell -source -self -host, text: [deals damage to, "deals damage,", deals noncombat]}
          assumes: *as_source
          cost: -1

  object_triggers:
    trigger:
      - <it:watched_mover> <leaving>: {gives: <leaving>, with: {watcher: <it>}, if: {it: -self -card}}
        <it:watched_target> <undergoing>: {gives: <undergoing>, with: {watcher: <it>}}
        <it:watched_source> <acting>: {gives: <acting>, with: {watcher: <it>}}
        <_self> <verbs>: {gives: <verbs>, with: {watcher: self}, spoils: player amount other_party, mentions: {it one self: self}, if: {verbs: -departure}}
        <it:watched_source> <a:acting> or <b:acting>:
          {gives: [<a>, <b>], with: {watcher: <it>}, spoils: player amount other_party, if: {it: -self}}
        <it:watched_mover> <a:undergoing> or <b:leaving> | <it:watched_mover> <a:leaving> or <b:leaving>:
          {gives: [<a>, <b>], with: {watcher: <it>}, if: {it: -card}, spoils: player amount other_party}
        <it:watched_target> <a:undergoing> or <b:undergoing>:
          {gives: [<a>, <b>], with: {watcher: <it>}, spoils: player amount other_party, if: {it: -self}}
        <some> enters or attacks:
          gives: [enters: <some>, attacks: <some>]
          mentions: {=some it one party_mention: "if(event is kind attack, event.source, event.target)"}
        one or more <filter> <together:leaving> | one or more <filter> <together:undergoing> | one or more <filter> <together:acting>:
          gives: {like: <together>, once_each: batch}
          with: {watcher: <filter>}
          if: {filter: -card, together: -damage}
          spoils: player amount other_party
      # An Aura has followed what it enchanted by the time that this resolves, and can be found there (rule 400.7f).
      - <it:watched_mover> <leaving>:
          gives: <leaving>
          with: {watcher: <it>}
          if: {it: host, face: Aura}
          cost: -1
          also: departure
          mentions: {self followed: {is: cards_now(self) in (battlefield or graveyard), was: self}}
      - <it:watched_mover> <leaving>: {gives: <leaving>, with: {watcher: <it>}, if: {it: self}, also: departure}
        <_self> <verbs>:
          gives: <verbs>
          with: {watcher: self}
          spoils: player amount other_party
          mentions: {it one self: {is: "if(event is kind move, event.result, self)", was: self}, others: other other_than cards_now(self)}
          if: {verbs: departure}
          cost: 1
    group:
      <_self> from your graveyard: {gives: <^followed> owned_by you, is: it one self, cost: -1}
    verbs:
      <a:verb> or <b:verb> | <a:verb>, <b:verb>, or <c:verb>: [<a>, <b>, <c>]
    verb:
      <it:undergoing> | <it:acting>: <it>
      <leaving>: {gives: <leaving>, also: departure}
    leaving:
      # Only permanents are watched here. Cards have rules of their own below.
      die[s] | (is|are) put into a graveyard: {dies: <^watcher>}
      (is|are) put into <graveyard> from the battlefield: {dies: <^watcher> <graveyard.whose|>}
      leave[s] the battlefield: {leaves: <^watcher>}
      leave[s] the battlefield without dying: {like: {leaves: <^watcher>}, if: event is not to graveyard}
      dies under your control: {dies: <^watcher> controlled_by you}
      is returned to your hand [from the battlefield]: {like: {leaves: <^watcher> owned_by you}, if: event is to hand}
      is (put into exile|exiled) [from the battlefield]: {like: {leaves: <^watcher>}, if: event is to exile}
      is returned to (its owner's|a player's) hand: {like: {leaves: <^watcher>}, if: event is to hand}
    undergoing:
      enter[s]: {gives: {enters: <^watcher>}, mentions: {x: self.cast_x}}
      enter[s] under your [team's] control: {enters: <^watcher> controlled_by you}
      enter[s] under an opponent's control: {gives: {enters: <^watcher> controlled_by opponent}, mentions: {player: event.player}}
      enters untapped: {enters: <^watcher> untapped}
      enters tapped: {enters: <^watcher> tapped}
      enters from your <zone>: {like: {enters: <^watcher> owned_by you}, if: event.cause is from <zone>}
      enters from exile: {like: {enters: <^watcher>}, if: event.cause is from exile}
      enters under enchanted player's control: {gives: {enters: <^watcher> controlled_by self.host}, mentions: {player: self.host}}
      enters from a graveyard: {like: {enters: <^watcher>}, if: event.cause is from graveyard}
      become[s] tapped: {becomes_tapped: <^watcher>}
      become[s] untapped: {becomes_untapped: <^watcher>}
      is turned face up: {gives: {is_turned_face_up: <^watcher>}, mentions: {x: event.amount}}
      transforms: {transforms: <^watcher>}
      transforms into <_own_name>: {transforms: <^watcher>}
      becomes blocked: {gives: {becomes_blocked: <^watcher>}, mentions: {defender other_party: defender_of(event.target.attacked)}}
      becomes monstrous: {gives: {becomes_monstrous: <^watcher>}, mentions: {x: event.amount}}
      becomes renowned: {becomes_renowned: <^watcher>}
      phases out: {phases_out: <^watcher>}
      phases in: {phases_in: <^watcher>}
      evolves: {event: evolve, if: event.target is <^watcher>}
      becomes (crewed|saddled): {event: become_crewed, if: event.target is <^watcher>}
      becomes (crewed|saddled) for the first time each turn:
        {event: become_crewed, if: event.target is <^watcher> and count(past(become_crewed) this_turn where target is event.target) == 1}
      transforms into <some>: {transforms: <^watcher> <some>}
      is sacrificed: {is_sacrificed: <^watcher>}
      is attacked: {is_attacked: <^watcher>}
      (is|are) dealt damage: {gives: {takes_damage: <^watcher>}, mentions: &harm {amount damage_dealt: event.amount}, is: damage}
      (is|are) dealt combat damage: {gives: {like: {takes_damage: <^watcher>}, if: event is tagged combat}, mentions: *harm, is: damage}
      become[s] the target of <aimer>:
        gives: {like: {becomes_target: {who: <^watcher>, by: <aimer.by|>}}, if: <aimer.if|>}
        mentions: {aimer: event.source}
      becomes the target of <aimer> for the first time each turn:
        gives:
          like: {becomes_target: {who: <^watcher>, by: <aimer.by|>}}
          if: [<aimer.if|>, "earlier_targetings(event, <aimer.by|player>) == 0"]
        if: {aimer: -spell}
        mentions: {aimer: event.source}
    aimer:
      a spell or ability [<aiming_player>]: {by: <aiming_player>}
      # The source of a trigger of being cast is a spell too.
      <some>: {gives: {if: event.source is <some> and event is not does targeting}, if: {some: spell -foreign}, mentions: {one spell other_party: event.source}}
      a spell an opponent controls:
        gives: {by: opponent, if: event.source is spell and event is not does targeting}
        is: spell
        mentions: {one spell other_party: event.source, player: event.player}
    aiming_player:
      you control: you
      an opponent controls: {gives: opponent, mentions: {player: event.player}}
    acting:
      attack[s]: {gives: {attacks: <^watcher>}, mentions: {defender other_party: defender_of(event.target)}}
      attacks alone: {gives: {attacks_alone: <^watcher>}, mentions: {defender other_party: defender_of(event.target)}}
      attacks the player with the most life or tied for most life:
        {like: {attacks: <^watcher>}, if: "event.target is player and event.target.life >= highest(players, life)"}
      deals <number> or more damage:
        {gives: {like: {deals_damage: <^watcher>}, if: event.amount >= <number>, once_each: source}, mentions: *harm}
      deals <number> or more damage to <harmed>:
        {gives: {like: {deals_damage: {who: <^watcher>, to: <harmed>}}, if: event.amount >= <number>}, mentions: *harm}
      crews a Vehicle: {gives: {crews: {who: <^watcher>, what: Vehicle}}, mentions: &crewed {one artifact creature other_party: event.target}}
      saddles a Mount or crews a Vehicle: {gives: {crews: {who: <^watcher>}}, mentions: *crewed}
      attack[s] <attacked>: {like: {attacks: <^watcher>}, if: event.target is <attacked>}
      attacks for the first time each turn: {like: {attacks: <^watcher>}, if: count(past(attack) this_turn where source is event.source) == 1}
      block[s]: {starts_blocking: <^watcher>}
      blocks <some>:
        {gives: {blocks: {who: <^watcher>, what: <some>}}, mentions: {=some one other_party: event.target, blocker: event.source}}
      blocks one or more <filter>: {like: {blocks: {who: <^watcher>, what: <filter>}}, once_each: source}
      explores: {explores: <^watcher>}
      explores <some>: {like: {explores: <^watcher>}, if: event.target is <some>}
      connives: {connives: <^watcher>}
      exploits <some>: {gives: {exploits: {who: <^watcher>, what: <some>}}, mentions: {exploited: event.target}}
      deal[s] <damage_kind>:
        {gives: {like: {deals_damage: {who: <^watcher>, ...: <damage_kind>}}, once_each: source}, mentions: *harm, is: damage}
      deal[s] <damage_kind> to <harmed>:
        {gives: {deals_damage: {who: <^watcher>, to: <harmed>, ...: <damage_kind>}}, mentions: *harm, is: damage}
    damage_kind: {damage: {}, combat damage: {combat: true}, noncombat damage: {noncombat: true}}
    harmed:
      you: you
      a player: {gives: player, mentions: &struck {player victim: event.target}}
      an opponent | one of your opponents | another player: {gives: opponent, mentions: *struck}
      defending player: {gives: defending_player, mentions: *struck}
      enchanted player: {gives: self.host, mentions: *struck}
      a player or planeswalker | a player or a planeswalker: {gives: player or planeswalker, mentions: {victim: event.target}}
      a player or battle: {gives: player or battle, mentions: {victim: event.target}}
      <some> or (opponent|an opponent): {gives: <some> or opponent, mentions: {victim: event.target}}
      you or <some>: {gives: you or <some>, mentions: {victim: event.target}}
      <some>: {gives: <some>, mentions: {=some one other_party victim: event.target, others: other_than event.target}}
      <_self>: self
      <_host>: self.host
    attacked:
      you: you
      you or a planeswalker you control: you or your planeswalker
      a player: {gives: player, mentions: *struck}
      an opponent | one of your opponents: {gives: opponent, mentions: *struck}
      enchanted player: {gives: self.host, mentions: *struck}

  combat_triggers:
    trigger:
      # By then it is not face down.
      a face-down <filter> is turned face up:
        {gives: {is_turned_face_up: <filter>}, mentions: {=filter it one party_mention: event.target}, cost: -3}
      <fighter> attacks and isn't blocked: {attacks_unblocked: <fighter>}
      <fighter> becomes blocked by one or more <filter>: {like: {blocks: {who: <filter>, what: <fighter>}}, once_each: target}
      <fighter> blocks <number> or more <filter>:
        {gives: {like: {starts_blocking: <fighter>}, if: count(event.source.blocks <filter>) >= <number>}, if: {number: -single}}
      <it:watched_target> becomes blocked by <some>:
        {gives: {blocks: {who: <some>, what: <it>}}, mentions: {=some one other_party: event.source}}
      <fighter> blocks or becomes blocked: {gives: [starts_blocking: <fighter>, becomes_blocked: <fighter>], cost: -1}
      <fighter> blocks or becomes blocked by <some>:
        gives: [blocks: {who: <fighter>, what: <some>}, blocks: {who: <some>, what: <fighter>}]
        mentions: {=some one other_party: "if(event.source is <^fighting>, event.target, event.source)"}
        cost: -1
      <fighter> blocks or becomes blocked by one or more <filter>:
        {like: [blocks: {who: <fighter>, what: <filter>}, blocks: {who: <filter>, what: <fighter>}], once_each: batch}
      <fighter> and at least <number> <filter> attack:
        {like: {attacks: <fighter>}, if: count(attacking <filter> other_than <fighter>) >= <number>}
      you attack: attacks_with
      you attack with <number> or more <filter>:
        gives: {attacks_with: {what: <filter>, count: <number>}}
        mentions: {=filter them: declared_with(event).source present <filter>, amount: count(declared_with(event).source <filter>)}
      <number> or more <filter> attack:
        gives: {event: attackers_declared, if: count(attacking <filter>) >= <number>}
        mentions: {=filter them: declared_with(event).source present <filter>, amount: count(declared_with(event).source <filter>)}
        cost: -1
      one or more <filter> deal <damage_kind> to <harmed>:
        gives: {like: {deals_damage: {who: <filter>, to: <harmed>, ...: <damage_kind>}}, once_each: target}
      the creature <_haunter> haunts dies: haunted_creature_dies
    haunter:
      <_self> | it: true
    fighter:
      <_self>: {gives: self, mentions: {it one self: self, fighting: self}}
      # "It" is the one that fought, even if this has been moved to another since.
      <_host>:
        gives: self.host
        sends: {ability: {announced: [let: {<+fighter>: self.host}]}}
        mentions: {it one host creature permanent fighting: $<+fighter>, others: other_than self.host}

  zone_triggers:
    trigger:
      <_self> is put into (a|your) graveyard from <origin>:
        gives: {event: move, zones: graveyard, if: [event.result is self, <origin.if|>]}
        mentions: {it one self: self}
        is: departure
      <some> is put into <graveyard> from <origin>:
        gives: {is_buried: {what: <some> <graveyard.whose|>, from: <origin.from|>}}
        if: {some: card}
        mentions: {=some it one party_mention: event.result}
      one or more <filter> are put into <graveyard> from <origin>:
        gives: {like: {is_buried: {what: <filter> <graveyard.whose|>, from: <origin.from|>}}, once_each: batch}
        if: {filter: card}
      one or more <filter> are put into exile [from <place>]:
        {like: {is_put_into: {who: <filter> non token, zone: exile}}, if: event.target is <place|card>, once_each: batch}
      one or more <filter> leave your graveyard:
        {like: {leaves: {who: <filter> non token owned_by you, zone: graveyard}}, once_each: batch}
      <some> leaves <graveyard>: {leaves: {who: <some> non token <graveyard.whose|>, zone: graveyard}}
      # Several sources can deal it damage at once, and counters of several kinds can be put at once.
      one or more <put:counters_put> are put on <it:watched_bearer>:
        {gives: {like: <put>, once_each: target}, with: {watcher: <it>}, mentions: {amount: event.amount}}
      you put one or more <put:counters_put> on <it:watched_bearer>:
        {gives: {like: <put>, if: counters_putter(event) is you, once_each: target}, with: {watcher: <it>}, mentions: {amount: event.amount}}
      day becomes night or night becomes day: daytime_changes
      the last <counter> counter is removed from <_self>: {gives: {loses_last_counter: <counter>}, mentions: {it one self: self}}
      one or more <counter> counters are removed from <it:watched_bearer>:
        {gives: {like: {loses_counters: {name: <counter>, who: <it>}}, once_each: target}, mentions: {amount: event.amount}}
      <some> becomes attached to <it:watched_target>: {is_attached: {what: <some>, to: <it>}}
      a spell or ability an opponent controls causes you to discard <_self>:
        gives: {event: discard, zones: [graveyard, exile], if: event.result is self and event.source is enemy}
        mentions: {it one self: self, player: event.source.controller}
      <_self> becomes attached to <some>:
        {gives: {is_attached: {what: self, to: <some>}}, mentions: {=some one other_party: event.target}}
    counters_put:
      counters: {gets_any_counters: <^watcher>}
      <counter> counters: {gets_counters: {name: <counter>, who: <^watcher>}}
    graveyard:
      a graveyard | graveyards: {}
      your graveyard: {whose: owned_by you}
      an opponent's graveyard: {gives: {whose: owned_by opponent}, mentions: {player: event.target.owner}}
      a player's graveyard: {gives: {}, mentions: {player: event.target.owner}}
    origin:
      anywhere: {}
      (your|a|their) library: {if: event is from library, from: in library}
      anywhere other than the battlefield: {if: event is not from battlefield, from: non (in battlefield)}
