game: mtg
# Abilities that are copied, searches that are hindered, what an Aura could enchant, and other rare mechanics.
grammar:
  rare_keywords:
    counted_keyword:
      absorb: Absorb
    costed_keyword:
      aura swap: AuraSwap
    keyword:
      epic: Epic
    ability:
      "<costs>: <_self> loses this ability and becomes an Aura enchantment with enchant creature. attach it to target creature. you may pay <price> to end this effect.":
        activate: <costs>
        text: <@>
        if: self is not Latched
        targets: {bearer: creature}
        do:
          - modify:
              types: [enchantment]
              lose_types: [artifact, creature]
              set_words: {subtypes: [Aura]}
              keywords: [Enchant: creature, Latched: <price>]
          - attach: $bearer
    feature:
      no abilities: card where ability_count == 0
    threat:
      activated and triggered abilities: non spell
  copying_abilities:
    doing:
      activate[s] an ability that targets <targeted:ability_aim>:
        {gives: {activates: {what: targeting <targeted>, who: <^doer>}}, mentions: &ability {one ability party_mention: activated_by(event)}}
      activate[s] a loyalty ability [of <some>]:
        {gives: {event: loyalty_price, if: event.target is <some|card> and event.player is <^doer>}, mentions: *ability}
    ability_aim:
      <targeted>: <targeted>
      a creature or player: player or (creature in battlefield)
    trigger:
      an ability of <it:thing> is activated: {activates: {what: <it>, who: player}}
    stacked:
      that ability: {gives: activated_by(event), if: {text: [you activate, is activated]}}
  copies_for_each_target:
    action:
      (copy<=plain>|copies<=third>) <objects:stacked> for each other <among:could_be_aimed> [that] (the|that) spell could target. each copy targets a different one of those <_aimed>:
        {copy_for_each: {what: <objects>, among: <among> other_than <objects>.targets, for: <^subject>}}
    could_be_aimed:
      <set>: {gives: <set>, is: "", forgets: all}
      permanent or player: permanent or player
    aimed: {"<_noun> | permanents and players": true}
    fact:
      <one> targets only <targeted>: <one> is targeting_only <targeted>
  hindering_searches:
    player_ban:
      search libraries: [would_do: {who: <^bound>, action: search}, searches: <^bound>]
      block with <filter>: {blocks: <filter> controlled_by <^bound>}
      activate planeswalkers' loyalty abilities: {event: loyalty_price, if: event.player is <^bound> and event.target is planeswalker}
    replacement:
      if <who:a_player> would search a library, that player searches the top <number> cards of that library instead:
        {replace: {would_do: {who: <who>, action: search}}, do: [amend: {amount: "min(event.amount, <number>)"}]}
  what_auras_could_enchant:
    modifier:
      that could enchant <one>: {gives: could_enchant <one>, is: ""}
      "[that] <one> (could|can) enchant": {gives: enchantable_by <one>, is: ""}
  becoming_unattached:
    description: Nothing is raised when that happens, so the card watches its own host, even while it has lost its abilities.
    ability:
      whenever <_self> becomes unattached from a permanent, <response>:
        gives:
          - when: [{like: leaves, if: any(self.host)}, {event: reflex, if: event.source is self and event.target is other}]
            announced: [let: {<+bearer>: "if(event is kind reflex, event.target, self.host)"}]
            ...: <response>
          - when: {state: count(self.host or self.watched_host) > count(self.host self.watched_host)}
            immediate: true
            permanent: true
            do:
              - let: {<+former>: self.watched_host}
              - set: {watched_host: self.host}
              - raise: {event: reflex, target: $<+former>}
        assumes: {it one permanent creature: $<+bearer>}
  done_by_a_spell_or_ability:
    trigger:
      a spell or ability <by:aiming_player> destroys <it:watched_mover>:
        {event: destroy, looks_back: true, if: event.target is <it> and event.player is <by> and event.source is not event.target}
      you discard it:
        {gives: {event: discard, zones: [graveyard, exile], if: event.result is self}, if: {text: or when you discard it}}
      <_self> is put into your hand from your graveyard: {like: {leaves: {zone: graveyard}}, zones: graveyard, if: event is to hand}
    undergoing:
      (is|are) dealt excess <damage_kind>:
        gives: {like: {deals_damage: {who: card, to: <^watcher>, ...: <damage_kind>}}, if: excess_of(event) > 0, once_each: target}
        mentions: {excess: excess_of(event)}
    leaving:
      is put into an opponent's graveyard: {gives: {dies: <^watcher> owned_by opponent}, mentions: {player: event.target.owner}}
  more_steps:
    guarded:
      <clause> <delay> if <condition>:
        gives: [let: {<+cause>: event}, delay: {when: <delay>, do: [{if: <condition>, then: <clause>}]}]
        renames: {event: $<+cause>}
        if: {clause: -joined}
        spoils: moved created did
    clause:
      you may tap X <set>:
        gives: [{pick_any: <set>, as: <+tapped>}, tap: $<+tapped>]
        if: {face: -instant -sorcery, text: ", you may tap X"}
        mentions: {x: count($<+tapped>), did: true, tapped: $<+tapped>}
        cost: -2
    statement:
      <delay>, if <condition>, <statement>:
        gives: [let: {<+cause>: event}, delay: {when: <delay>, if: <condition>, do: <statement>}]
        renames: {event: $<+cause>}
        spoils: moved created did
    cast_limit:
      during an opponent's turn, before attackers are declared: not your_turn and before_attackers
      during an opponent's turn after their upkeep step: not (your_turn or phase(upkeep))
    modifier:
      <controllers> (has|have) controlled continuously since the beginning of the turn: {gives: non summoning_sick controlled_by <controllers>, is: ""}
      that's the <ordinal> spell cast this turn: nth((past(cast) this_turn).target, <ordinal>)
