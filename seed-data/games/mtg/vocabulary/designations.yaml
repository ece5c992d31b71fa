game: mtg

# What players, and the game itself, can become. Each is a keyword that players bear, and so costs nothing until it is given.
keywords:
  Departed:
    text: has left the game
    description: Nothing can target that player, or happen to them (rule 800.4).
    abilities: [forbid: {event: [target, damage, attach, counters, gain_life, lose_life, draw], if: event.target is self}]
  Monarch:
    text: the monarch
    description: They draw a card in their end step. A creature that deals combat damage to them takes the crown for its controller.
    abilities:
      - {when: end_step, do: [draw: 1]}
      - when: {deals_damage: {who: creature, to: self, combat: true}}
        do: [raise: {event: become_monarch, player: event.source.controller}]
      - {replace: loses_game, then: [become_monarch: first(players)]}
  CitysBlessing: {text: the city's blessing, description: It is kept for the rest of the game.}
  RingBearer: {text: Ring-bearer, description: The Ring's abilities are about it., permanent: true}
  TheRing:
    text: the Ring
    description: An emblem that gains an ability each time that it tempts its player, up to four.
    abilities:
      - forbid: {event: block, if: event.target is your RingBearer and event.source.power > event.target.power}
      - {when: {like: {attacks: your RingBearer}, if: you.temptations >= 2}, do: [draw: 1, discard_cards: 1]}
      - when: {like: {blocks: {who: creature, what: your RingBearer}}, if: you.temptations >= 3}
        do: [let: {blocker: event.source}, delay: {when: {end_of_combat: player}, do: [sacrifice: $blocker]}]
      - when: {like: {deals_damage: {who: your RingBearer, to: player, combat: true}}, if: you.temptations >= 4}
        do: [lose_life: [3, opponent]]
  ShowsTop:
    text: "{to} may see the top card of {whose:'s} library."
    description: It is shown again whenever it may have changed.
    params: {whose: filter, to: filter}
    abilities:
      - when: [{event: activate, if: this_ability}, {event: move, if: event is (from library or to library)}, {event: [shuffle, scry, surveil]}]
        immediate: true
        do: [show: {what: "top_of_library($whose, 1)", to: $to}]
  ShowsHands:
    text: "{whose:'s} hand is revealed."
    description: Each card is shown as it arrives there.
    params: {whose: filter}
    abilities:
      - when: [{event: activate, if: this_ability}, {event: move, if: event is to hand}]
        immediate: true
        do: [show: {what: card in hand owned_by $whose, to: players}]
  Ascend:
    description: Once you control ten or more permanents, you have the city's blessing for the rest of the game.
    abilities: [{when: {state: you is not CitysBlessing and count(your card) >= 10}, immediate: true, do: [ascend]}]
  DayAndNight:
    text: day and night
    description: Day becomes night after a turn whose player cast no spells, and night becomes day after one who cast two or more.
    abilities:
      - {when: {event: cleanup}, immediate: true, do: [set: {last_active: active}]}
      - when: {event: turn_start, if: you is active and any(you.last_active)}
        immediate: true
        do:
          - let: {spells: "spells_cast_on(you.last_active, turn - 1)"}
          - if: (you is night and $spells >= 2) or (you is not night and $spells == 0)
            raise: change_daytime
  Daybound:
    description: It transforms as it becomes night, enters transformed at night, and transforms in no other way.
    abilities:
      - replace: enters
        order: -1
        do:
          - modify: {what: player non DayAndNight, keywords: DayAndNight, permanent: true}
          - set: {on: self DoubleFaced where is_night, face: 1, transformed: true}
      - when: {state: none(player DayAndNight)}
        immediate: true
        do: [modify: {what: player non DayAndNight, keywords: DayAndNight, permanent: true}]
      - {when: {state: is_night and self is transformable non transformed}, immediate: true, do: [transform: Daybound card non transformed]}
      - forbid: {event: transform, if: event.target is self and not is_night}
  Nightbound:
    description: It transforms as it becomes day, and in no other way.
    abilities:
      - when: {state: none(player DayAndNight) and none(Daybound card)}
        immediate: true
        do: [modify: {what: player non DayAndNight, keywords: DayAndNight, permanent: true}, set: {on: players, night: true}]
      - {when: {state: is_day and self is transformable transformed}, immediate: true, do: [transform: transformed Nightbound card]}
      - forbid: {event: transform, if: event.target is self and is_night}

terms:
  transformable: {text: that can transform, is: "DoubleFaced and faces > 1 and allowed(transform, it, it)"}

conditions:
  is_day: {text: it is day, if: any(player DayAndNight non night)}
  is_night: {text: it is night, if: any(night player)}

effects:
  become_monarch:
    text: "{who} become{who:s} the monarch"
    params: {who: {type: objects, default: you}}
    do: [raise: {event: become_monarch, player: $who}]
  ascend:
    text: ascend
    do: [{if: count(your card) >= 10, modify: {what: you non CitysBlessing, keywords: CitysBlessing, permanent: true}}]
  become_day:
    text: it becomes day
    do:
      - modify: {what: player non DayAndNight, keywords: DayAndNight, permanent: true}
      - {if: is_night, raise: change_daytime}
  become_night:
    text: it becomes night
    do:
      - {if: is_day, raise: change_daytime}
      - modify: {what: player non DayAndNight, keywords: DayAndNight, permanent: true}
      - set: {on: players, night: true}
  get_emblem:
    text: "{who} get{who:s} an emblem with {abilities}"
    params: {abilities: abilities, who: {type: objects, default: you}}
    do: [modify: {what: $who, layer: copy, abilities: $abilities, permanent: true, label: emblem}]
  ring_tempts:
    description: Gives the Ring-bearer.
    text: the Ring tempts you
    do:
      - modify: {what: you non TheRing, keywords: TheRing, layer: copy, permanent: true}
      - set: {on: you, temptations: it.temptations + 1}
      - choose: {from: your creature, prompt: Choose your Ring-bearer, as: bearer}
      - if: any($bearer)
        then:
          - unmodify: {from: your card, granting: RingBearer}
          # The Ring could not make it legendary itself, since types are settled before keywords.
          - modify:
              what: $bearer
              types: legendary
              keywords: RingBearer
              permanent: true
              # One that is phased out is beyond `unmodify`.
              until: {while: it is your, when: {event: tempt, if: event.player is you and any(event.target other_than $bearer)}}
      - {if: any($bearer), then: [raise: {event: tempt, target: $bearer}], else: [raise: tempt]}
      - give: $bearer
