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
  deck:
    opening_hand: 7
    first_turn_draws: [0, 1]
    curve: -t:land
    sections:
      main: {min: 60, cards: -is:token}
      sideboard: {max: 15, cards: -is:token}
      # Exports list a companion in the sideboard as well.
      companion: &companion
        max: 1
        cards: kw:companion
        ignore_copies: true
        note: a companion's own condition on the deck is not checked
    copies: 4
    copy_exceptions:
      - cards: t:basic or o:"a deck can have any number of cards named"
      - {cards: 'o:"a deck can have up to seven cards named"', copies: 7}
      - {cards: 'o:"a deck can have up to nine cards named"', copies: 9}
    formats:
      standard: {}
      alchemy: {}
      future: {}
      pioneer: {}
      explorer: {}
      historic: {}
      timeless: {}
      modern: {}
      premodern: {}
      oldschool: {}
      legacy: {}
      vintage: {}
      pauper: {}
      penny: {}
      limited:
        sections:
          main: {min: 40, cards: -is:token}
          sideboard: {cards: -is:token}
          companion: *companion
        copies: null
        copy_exceptions: []
      gladiator:
        sections:
          main: {min: 100, cards: -is:token}
        copies: 1
      commander:
        sections:
          main: &hundred {min: 100, max: 100, with: [commander], cards: -is:token}
          commander: {min: 1, max: 2, cards: is:commander, from: sideboard}
          sideboard: &outside {max: 1, cards: kw:companion}
          companion: *companion
        copies: 1
        first_turn_draws: [1, 1]
        leader:
          section: commander
          pairs:
            - one: o:/^partner$/
            - {one: 'o:"partner with"', other: 'o:"partner with"', by_name: true}
            - one: o:"friends forever"
            - one: o:"partner—survivors"
            - one: o:"partner—father & son"
            - one: o:"partner—character select"
            - {one: 'o:"choose a background"', other: t:background}
            - {one: 'o:"doctor''s companion"', other: 't:"time lord doctor"'}
      edh: {like: commander, legality: commander}
      predh: {like: commander}
      duel: {like: commander, first_turn_draws: [0, 1]}
      paupercommander:
        like: commander
        sections:
          main: *hundred
          commander: {min: 1, max: 2, cards: 't:creature or t:background', from: sideboard, ignore_legality: true}
          sideboard: *outside
          companion: *companion
        note: that the commander has been printed as an uncommon is not checked
      brawl:
        like: duel
        sections:
          main: *hundred
          commander: &brawler {min: 1, max: 2, cards: 'is:commander or t:legendary t:planeswalker', from: sideboard}
          sideboard: *outside
          companion: *companion
      standardbrawl:
        like: brawl
        sections:
          main: &sixty {min: 60, max: 60, with: [commander], cards: -is:token}
          commander: *brawler
          sideboard: *outside
          companion: *companion
      oathbreaker:
        like: commander
        sections:
          main: *sixty
          commander: {min: 2, max: 2, cards: 't:planeswalker or t:instant or t:sorcery', from: sideboard}
          sideboard: {max: 0}
        leader:
          section: commander
          pairs: [{one: t:planeswalker, other: t:instant or t:sorcery}]
        note: that the signature spell is within the oathbreaker's colour identity is not checked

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
