# Everything that happens is one of these. Each waits its turn in the queue unless it is `immediate`.
game: duelyst

rules:
  events:
    play:
      description: Asked before its source is played, so that an ability can forbid that. It never happens.
      immediate: true
    cast:
      description: A spell is played. Its source is the spell, and its amount the mana paid.
      trace: play
      text: "{player} casts {source}"
      do: [spend_mana: event.amount, resolve, move: {what: self, to: graveyard}]
    summon:
      description: A minion lands, tagged `played` if it was played from hand. Its result is the minion on the board.
      trace: play
      text: "{player} summons {target} at {position}"
      cue: FX.Modifiers.ModifierGenericSpawn
      begin: [call_off_if_blocked]
      do:
        - spend_mana: event.amount
        - {if: event is tagged played and event.target is does opening_gambit, buffer: true}
        - land
    appear:
      description: >-
        A minion lands in place of its source, which was transformed, and is as ready as that was. This is not a summon.
        One tagged `hatched` or `built` may act at once.
      text: "{target} appears at {position}"
      begin: [call_off_if_blocked]
      do:
        - {land: null, as: landed}
        - if: event is (tagged hatched or tagged built)
          then: [set: {on: $landed, readied: true}]
          else: [set: {on: $landed, readied: self is not resting, moves_used: self.moves_used, attacks_used: self.attacks_used}]
    equip:
      description: A general puts on an artifact. A fourth pushes out the oldest.
      trace: play
      text: "{player} equips {target}"
      do:
        - spend_mana: event.amount
        - {if: count(your artifact in artifacts) >= 3, break: first(your artifact in artifacts)}
        - move: {what: event.target, to: artifacts, controller: you, setup: [set: {on: it, host: your general}]}

    walk:
      description: A unit takes its move.
      trace: move
      text: "{source} moves to {position}"
      do:
        - set:
            position: event.position
            moves_used: it.moves_used + 1
            attacks_used: max(it.attacks_used, it.moves_used)
    teleport:
      description: An effect puts a unit on another space, if that is still free.
      trace: move
      text: "{target} teleports to {position}"
      if: event.target is standing
      begin: [{if: event.position is held, cancel: true}]
      do: [set: {on: event.target, position: event.position}]
    swap:
      description: Its source and its target trade places.
      trace: move
      text: "{source} and {target} trade places"
      if: self is standing and event.target is standing
      do: [set: {on: [self, event.target], position: "if(it is self, event.target.position, self.position)"}]

    attack:
      description: A unit is ordered to attack. The hit itself is damage, tagged `attack` and `ordered`.
      trace: attack
      text: "{source} attacks {target}"
      immediate: true
      do:
        - set: {attacks_used: it.attacks_used + 1, moves_used: "max(it.moves_used, it.attacks_used + 1)"}
        - {hit: event.target, tags: ordered}
    counterattack:
      description: A unit answers an attack. The hit is damage, tagged `attack`.
      trace: attack
      text: "{source} strikes back at {target}"
      immediate: true
      do: [hit: event.target]
    damage:
      description: A unit is hurt. An attack's amount is the attacker's attack when the hit runs.
      trace: damage
      text: "{source} deals {amount} damage to {target}"
      cue: FX.Modifiers.ModifierGenericDamageSmall
      if: event.target is standing
      begin: [{if: event is tagged attack, amend: {amount: self.attack}}]
      do:
        - set: {on: event.target, damage: "it.damage + min(event.amount, it.health)"}
        - if: any(in artifacts) and event.amount > 0 and event.target is general
          set: {on: artifact in artifacts where host is event.target, damage: it.damage + 1}
        - {if: event.target.damage >= event.target.maxHealth, raise: {event: die, target: event.target}}
    heal:
      description: Damage is removed from a unit. Afterwards its amount is what was really restored.
      trace: heal
      text: "{source} restores {amount} health to {target}"
      if: event.target is standing
      do:
        - amend: {amount: "min(event.amount, event.target.damage)"}
        - set: {on: event.target, damage: it.damage - event.amount}
    modified:
      description: A modifier has come or gone, which kills a unit that it leaves with no health.
      immediate: true
      if: event.target is standing
      do: [{if: event.target.damage >= event.target.maxHealth, raise: {event: die, target: event.target}}]
    kill:
      description: A unit is destroyed, which queues its death.
      text: "{source} destroys {target}"
      dooms: true
      if: event.target is standing
      do: [raise: {event: die, target: event.target}]
    die:
      description: A unit dies. Its source is whatever killed it.
      trace: die
      text: "{target} dies"
      dooms: true
      if: event.target is standing
      do: [move: {what: event.target, to: graveyard, controller: it.controller}]
    remove:
      description: A unit or tile leaves the board without dying.
      text: "{target} is removed"
      dooms: true
      if: event.target is present in board
      do: [move: {what: event.target, to: graveyard, controller: it.controller}]
    bounce:
      description: A minion goes back to its controller's hand as a fresh card. This is not a death.
      text: "{target} is returned to hand"
      dooms: true
      if: event.target is standing
      do: [take_into_hand: {what: event.target, player: event.target.controller}]

    dispel:
      description: A unit loses its abilities and buffs, and a tile or wall vanishes.
      text: "{source} dispels {target}"
      immediate: true
      if: event.target is present in board
      do:
        - {if: event.target is tile or event.target has Wall, raise: {event: remove, target: event.target}}
        - unmodify: {from: event.target}
        - modify: {what: event.target, lose: all, permanent: true, label: dispelled}
    convert:
      description: A minion changes sides, and cannot act this turn unless it has Rush.
      text: "{player} takes control of {target}"
      if: event.target is standing
      do:
        - set:
            on: event.target
            controller: you
            converted: true
            converted_at: event.order
            readied: false
            moves_used: 0
            attacks_used: 0
    reactivate:
      description: A unit may move and attack afresh.
      text: "{target} is reactivated"
      if: event.target is standing
      do: [set: {on: event.target, readied: true, moves_used: 0, attacks_used: 0}]
    hatch:
      description: An egg is told to hatch early.
      immediate: true
    progress: {description: A building comes one turn closer to being built., immediate: true}
    reveal:
      description: Its source was a Sentinel, and its target is the card that gave it away.
      text: "{source} is revealed"
    infest:
      description: A minion becomes Infested.
      immediate: true
      do: [modify: {what: event.target non Infested, keywords: Infested}]
    grow: {description: A minion with Grow is told to grow out of turn., immediate: true}
    stun: {description: A unit has been stunned., immediate: true}
    strengthen: {description: A unit has been given attack. It is raised only while a card listens for it., immediate: true}
    measure:
      description: A unit's Backstab, or with the tag `growth` its Grow, adds itself to the amount.
      immediate: true

    draw:
      description: A player draws its target or, with none, a random card. An empty deck hurts their general instead.
      trace: draw
      text: "{player} draws"
      do:
        - if: any(your card in deck)
          take_into_hand: {what: "if(any(event.target), event.target, random(your card in deck))"}
          else:
            - {raise: {event: damage, source: you, target: your general, amount: 2}, tags: fatigue}
    replace:
      description: A card in hand is traded for one of another name from the deck. Its result is the card put back.
      text: "{player} replaces {target}"
      do:
        - let: {other: random(your card in deck where name is not event.target.name)}
        - let: {new: "if(any($other), $other, random(your card in deck))"}
        - move: {what: event.target, to: deck, controller: you, inherit: it, as: returned}
        - take_into_hand: $new
        - give: $returned

    turn_start: {description: A turn has begun and mana is refilled., immediate: true}
    turn_end: {description: A turn is ending. The draw comes after it., immediate: true}
    start_count: {description: Durations count one turn start., immediate: true}
    end_count: {description: Durations count one turn end., immediate: true}
    bloodbound_ready:
      description: A player's Bloodbound spell becomes ready. Their general supplies it unless it has been changed.
      immediate: true
      do: [{if: none(your spell in bloodbound), create: {card: {of: you.bloodbound_override}, to: bloodbound}}]
    succession: {description: A player's general has died and something may take its place., immediate: true}
