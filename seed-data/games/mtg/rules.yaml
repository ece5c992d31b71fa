game: mtg

rules:
  name: "Magic: The Gathering"
  description: Two to four players cast spells with coloured mana and attack with creatures until one is left.
  players: [2, 4]
  policies: {resolution: stack, sets: batch, auras: current, loop_guard: budget}

  zones:
    battlefield: {in_play: true}
    stack: {}
    hand: {seen_by: owner, ends_tokens: true}
    library: {seen_by: nobody, ends_tokens: true}
    graveyard: {ends_tokens: true}
    exile: {ends_tokens: true}

  types:
    artifact: {}
    battle: {}
    creature: {}
    enchantment: {}
    instant: {}
    kindred: {}
    land: {}
    planeswalker: {}
    sorcery: {}
    basic: {}
    legendary: {}
    snow: {}
    world: {}
  subtypes:
    creature_type: [Bear, Elf, Giant, Goblin, Ogre, Shapeshifter, Vampire]
  stats:
    power: {}
    toughness: {}
    loyalty: {}
    defense: {}
  tags:
    colors: {from_cost: [W, U, B, R, G]}
  resources:
    life: {start: 20}
    C: {pool: true}
    W: {pool: true}
    U: {pool: true}
    B: {pool: true}
    R: {pool: true}
    G: {pool: true}
  symbols:
    P: {resource: life, amount: 2}
  counters:
    +1/+1: {add: {power: 1, toughness: 1}}
    -1/-1: {add: {power: -1, toughness: -1}}
  event_tags: [no_regeneration]

  events:
    move:
      do:
        - if: event is from battlefield to graveyard and event.target is creature
          raise: {event: die, source: it, target: event.target}
    resolved:
      do:
        - if: event.target is (instant or sorcery) or event is tagged fizzled
          then: [move: {what: event.target, to: graveyard}]
          else: [move: {what: event.target, to: battlefield, controller: you}]
    cast: {trace: play, text: "{player} casts {source}"}
    die: {trace: die, text: "{target} dies"}
    destroy:
      text: "{target} is destroyed"
      if: event.target is present in battlefield
      do: [move: {what: event.target, to: graveyard}]
    damage:
      trace: damage
      text: "{source} deals {amount} damage to {target}"
      if: event.amount > 0 and event.target is present
      do:
        - if: event.target is player
          then: [set: {on: event.target, life: it.life - event.amount}]
          else: [set: {on: event.target, damage: it.damage + event.amount}]
    gain_life:
      trace: heal
      text: "{target} gains {amount} life"
      if: event.amount > 0
      do: [set: {on: event.target, life: it.life + event.amount}]
    lose_life:
      text: "{target} loses {amount} life"
      if: event.amount > 0
      do: [set: {on: event.target, life: it.life - event.amount}]
    cleanup: {}

  phases:
    untap: {begin: [set: {on: your card, tapped: false}]}
    main: {main: true}
    end: {end: [together: [set: {on: creature, damage: 0}, raise: cleanup]]}

  actions:
    play:
      description: Cast a spell.
      object: non land card in hand
      do:
        - move: {what: self, to: stack, as: spell}
        - announce: $spell
        - pay: {card: $spell}
        - raise: {event: cast, source: $spell}

  checks:
    - lose: player where life <= 0
    - move: {what: creature where toughness <= 0, to: graveyard}
    - raise: {event: destroy, source: it, target: "creature where toughness > 0 and damage >= toughness and allowed(destroy, it, it)"}

triggers:
  dies:
    text: whenever {who} dies
    params: {who: {type: filter, default: self}}
    event: die
    looks_back: true
    if: event.target is $who

durations:
  end_of_turn: {text: until end of turn, when: {event: cleanup}}

keywords:
  Changeling:
    description: Has every creature type.
    abilities: [{static: {words: {subtypes: {of: creature_type}}}, zones: anywhere}]

effects:
  damage:
    text: deal {amount} damage to {to}
    params: {to: objects, amount: number}
    do: [raise: {event: damage, target: $to, amount: $amount}]
  destroy:
    text: destroy {what}
    params: {what: objects}
    do: [raise: {event: destroy, target: $what}]
  exile:
    text: exile {what}
    params: {what: objects}
    do: [move: {what: $what, to: exile}]
  create:
    text: "{for} create{for:s} {count} {token} token{count:s}"
    params: {token: card, count: {type: number, default: 1}, for: {type: objects, default: you}}
    do: [create: {card: $token, count: $count, to: battlefield, controller: $for}]
  gain_life:
    text: "{who} gain{who:s} {amount} life"
    means: heal
    params: {amount: number, who: {type: objects, default: you}}
    do: [raise: {event: gain_life, target: $who, amount: $amount}]
  lose_life:
    text: "{who} lose{who:s} {amount} life"
    params: {amount: number, who: {type: objects, default: you}}
    do: [raise: {event: lose_life, target: $who, amount: $amount}]
