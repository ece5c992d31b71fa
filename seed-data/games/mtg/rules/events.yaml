game: mtg

rules:
  events:
    move:
      do:
        - if: event is from battlefield to graveyard and event.target is creature
          raise: {event: die, source: it, target: event.target}
        - if: event is to battlefield
          raise: {event: arrive, source: it, player: it.controller, target: event.result}
    arrive:
      description: A permanent enters. Replacing this is how one enters tapped or with counters.
      immediate: true
      do:
        - set: {on: event.target, summoning_sick: true, held_by: it.controller, just_entered: true, entered_as: {of: it.types or it.subtypes or it.colors}}
        - if: event.target is (planeswalker or battle or Aura) non face_down
          then:
            - if: event.target is planeswalker
              counters: {name: loyalty, on: event.target, amount: event.target.loyalty}
            - if: event.target is battle
              set_up_battle: event.target
            - if: event.target is Aura
              then:
                - if: none(event.target.host)
                  then:
                    - choose: {from: hosts_for(event.target), prompt: "Choose what {event.target} enchants", as: host}
                    - set: {on: event.target, host: $host}
                # To enter attached is to become attached (rule 303.4f).
                - if: heard(attach, event.target, event.target.host)
                  raise: {event: attach, source: event.target, target: event.target.host}
        - give: event.target
    resolved:
      do:
        - let: {spell: event.target}
        - if: event is tagged fizzled
          then: [move: {what: $spell, to: graveyard}]
          else: [finish_resolving: $spell]
    target: {do: [{if: event is crimes, raise: crime}]}
    crime: {description: The player has targeted what was another's at the time., immediate: true}
    die: {trace: die, text: "{target} dies"}
    destroy:
      text: "{target} is destroyed"
      if: event.target is present in battlefield
      do: [move: {what: event.target, to: graveyard}]
    sacrifice:
      text: "{player} sacrifices {target}"
      if: event.target is present in battlefield
      do: [move: {what: event.target, to: graveyard}]
    discard:
      text: "{player} discards {target}"
      if: event.target is present in hand
      do: [move: {what: event.target, to: graveyard}]
    counter:
      text: "{target} is countered"
      if: event.target is present and event.target is (in stack or stack_ability)
      do: [move: {what: event.target, to: graveyard}]
    draw:
      trace: draw
      text: "{player} draws a card"
      do:
        - if: none(library_of(you))
          then: [set: {on: you, drew_from_nothing: true}, cancel]
        - move: {what: first(library_of(you)), to: hand}

    damage:
      trace: damage
      text: "{source} deals {amount} damage to {target}"
      if: event.amount > 0 and event.target is present and event.target is (player or (creature or planeswalker or battle) in battlefield)
      do:
        - if: event.target is player
          then:
            - if: self is Infect
              then: [counters: {name: poison, on: event.target, amount: event.amount}]
              else: [raise: {event: wound, target: event.target, player: it, amount: event.amount}]
        - if: event.target is planeswalker
          counters: {name: loyalty, on: event.target, amount: 0 - event.amount}
        - if: event.target is battle
          counters: {name: defense, on: event.target, amount: 0 - event.amount}
        - if: event.target is creature
          then:
            - if: self is (Wither or Infect)
              then: [counters: {name: -1/-1, on: event.target, amount: event.amount}]
              else: [set: {on: event.target, damage: it.damage + event.amount}]
            - if: self is Deathtouch
              set: {on: event.target, deathtouched: true, deathtouched_by: self}
        - if: self is Lifelink
          raise: {event: lifelink, target: self.controller, player: it, amount: event.amount}
        - give: event.target
    wound:
      description: All the damage that a player is dealt at once is one loss of life.
      total_by: target
      do: [raise: {event: lose_life, target: event.target, amount: event.amount}]
    envenom:
      description: All the toxic abilities of a creature give their poison counters at once.
      total_by: source
      do: [counters: {name: poison, on: event.target, amount: event.amount}]
    lifelink:
      description: All the damage that a source with lifelink deals at once is one gain of life.
      total_by: source
      do: [raise: {event: gain_life, target: event.target, amount: event.amount}]
    gain_life:
      trace: heal
      text: "{target} gains {amount} life"
      if: event.amount > 0
      do: [set: {on: event.target, life: it.life + event.amount}]
    lose_life:
      text: "{target} loses {amount} life"
      if: event.amount > 0
      do: [set: {on: event.target, life: it.life - event.amount}]

    pay_life:
      if: event.amount > 0
      do: [raise: {event: lose_life, target: event.target, player: it, amount: event.amount}]
    lose_game:
      description: Forbid this for a player who cannot lose the game.
      do:
        - set: {on: event.target, left_game: true}
        - lose: event.target
        - if: count(players) > 1
          then:
            - set: {on: players, someone_left: true}
            - set: {on: player where host is event.target, host: nothing}
            - set: {on: event.target, host: nothing, missed_from: "turn + if(it is active, 2, 1)"}
            - modify: {what: event.target, keywords: Departed, permanent: true}
            - move: {what: card in (battlefield or stack or hand or library or graveyard or exile or command) owned_by event.target or event.target.phased_away, to: outside}
            # No replacement can keep a card in the game.
            - move: {what: card in (exile or command) owned_by event.target, to: outside}
    win_game:
      description: Forbid this for a player who cannot win the game.
      do: [lose: players other_than event.target]
    defeat: {description: A battle has lost its last defense counter.}

    tap:
      if: event.target is present in battlefield and (event.target is untapped or event is tagged declared)
      do: [set: {on: event.target, tapped: true}]
    untap:
      if: event.target is present tapped in battlefield
      do:
        - if: counters(event.target, 'stun') > 0
          then: [counters: {name: stun, on: event.target, amount: -1}, cancel]
          else: [set: {on: event.target, tapped: false}]
    attach:
      description: The source is attached to the target.
      if: event.source is present in battlefield and event.target is present and event.target is (player or in battlefield)
      do: [set: {on: self, host: event.target}]
    transform:
      if: event.target is present in battlefield and event.target is (DoubleFaced or ModalFaces) non face_down and event.target.faces > 1
      do: [set: {on: event.target, face: "if(it is transformed, 0, 1)", transformed: it is not transformed}]
    turn_up: {description: A permanent has been turned face up. The amount is the X of the cost that was paid for that.}
    reveal: {text: "{player} reveals {target}"}
    look: {text: "{player} looks at {target}"}
    avert: {description: Damage to the target has met a prevention that has more to do once for all of it.}
    create_tokens:
      description: Works out how many tokens the target creates. Their card is its `token_due`.
      immediate: true
      do: [set: {on: event.target, tokens_due: event.amount}]
    reckon:
      description: Works out how much the target does of the action that is its `reckoning`, where a replacement may change that.
      immediate: true
      do: [set: {on: event.target, reckoned: event.amount}, give: event.target]
    open_door: {description: "Replaced by the face that a Room shows, to give it that door's abilities.", immediate: true}
    unlock: {text: "{player} unlocks a door of {target}", description: The amount is how many of its doors are now unlocked.}
    plot: {text: "{target} becomes plotted"}
    mulligan_due: {description: The target is about to say whether they keep their hand., immediate: true}
    scry: {}
    surveil: {}
    search: {text: "{player} searches a library"}
    # Keyword actions, for the abilities that watch them. Each is raised once the action is complete.
    explore: {text: "{source} explores", description: The target is the card that was revealed.}
    connive: {text: "{source} connives"}
    proliferate: {}
    shuffle: {}
    phase_out: {text: "{target} phases out"}
    phase_in: {text: "{target} phases in"}
    become_crewed: {description: A crew or saddle ability of the target has resolved.}
    evolve: {}
    mutate: {text: "{target} mutates"}
    spend_shield: {description: Damage to the target has met its shield counters.}
    copy: {description: The target is a copy of a spell or ability that has just been made., immediate: true}
    tempt: {text: "The Ring tempts {player}", description: The target is the creature that they chose.}
    venture: {text: "{player} ventures into the dungeon"}
    complete_dungeon: {text: "{player} completes a dungeon"}
    investigate: {}
    ballot: {text: "{player} votes for {target}"}
    forage: {}
    blight:
      description: The player puts that many -1/-1 counters on the target, whoever's ability it is.
      do: [counters: {name: -1/-1, on: event.target, amount: event.amount}]
    collect_evidence: {}
    exert: {text: "{player} exerts {target}"}
    fight: {text: "{target} fights"}
    enlist: {text: "{source} enlists {target}"}
    convoke: {text: "{source} convokes {target}"}
    exploit: {text: "{source} exploits {target}"}
    crew: {description: The source has been tapped to crew or saddle the target.}
    clash: {description: "The amount is 1 if the player won, and otherwise 0."}
    flip_coin: {description: "The amount is 1 if the player won the flip, and otherwise 0."}
    roll_die: {text: "{player} rolls {amount}"}
    become_monstrous: {text: "{target} becomes monstrous", do: [set: {on: event.target, monstrous: true}]}
    become_renowned: {text: "{target} becomes renowned", do: [set: {on: event.target, renowned: true}]}
    gain_level: {text: "{target} becomes level {amount}", do: [set: {on: event.target, levels_gained: event.amount - 1}]}
    become_monarch:
      text: "{player} becomes the monarch"
      if: you is not Monarch
      do: [unmodify: {from: players, granting: Monarch}, modify: {what: you, keywords: Monarch, permanent: true}]
    change_daytime:
      description: Day becomes night, or night becomes day.
      immediate: true
      do: [set: {on: players, night: it is not night}, transform: "if(you is night, Daybound card, Nightbound card)"]
    cycle: {text: "{player} cycles {target}"}
    tally: {description: Counts the uses of the source's ability whose number is the amount.}
    lapse: {description: "With an amount of 0, a condition is watched from now on. When it fails, the amount is that event's order.", immediate: true}
    equip: {description: The player activated an equip ability of the source.}
    allot: {description: The target's share of what a spell or ability divides., text: "{target} is allotted {amount}"}
    reflex: {description: Sets off the "when you do" part of an ability.}

    cast: {trace: play, text: "{player} casts {target}"}
    play_land: {trace: play, text: "{player} plays {target}"}
    cast_at_once:
      description: The player casts the source in the middle of a resolution. The amount is which of its faces.
      immediate: true
      do:
        - {if: event.amount > 0, set: {face: event.amount}}
        - if: self is land
          then: [play_land: {now: true}]
          else: [cast: {now: true, face: event.amount}]
    permission: {description: Only ever offered. Its replacements let the target be played from where it is.}
    alternative_cost: {description: Only ever offered. Its replacements are other costs for the target.}
    extra_cost: {description: Only ever offered. Its replacements are optional costs for the target.}
    choose_modes: {description: Replaced to let a spell have more modes or more text., immediate: true}
    use_ability: {description: Only ever forbidden. `event is does EFFECT` and `event is KEYWORD` tell which ability it is.}
    price:
      description: Works out what a spell costs. Its amount is the change to the generic part.
      immediate: true
      commutes: true
      do: [pay: {price: 0, extra: event.amount, owe: true}]
    ability_price:
      description: The same for an activated ability of the target.
      immediate: true
      commutes: true
      do: [pay: {price: 0, extra: event.amount, owe: true}]
    loyalty_price:
      description: Pays a loyalty cost, whose amount is the change in loyalty (rule 606.5).
      immediate: true
      commutes: true
      do:
        - require: {that: "counters(self, 'loyalty') + event.amount >= 0", rule: cost, message: "{self} has too little loyalty"}
        - counters: {name: loyalty, amount: event.amount}
    payment_due: {description: Replaced to change which mana the player may pay with., immediate: true, commutes: true}
    spend: {description: Mana that the source made is spent on the target., immediate: true}
    sharing: {description: Never raised. It is replaced where any player may activate an ability of the target.}
    extra_loyalty: {description: The player may use one more loyalty ability of each of their planeswalkers this turn.}
    foretell: {text: "{player} foretells a card"}
    search_ends: {description: The player has searched a library. What they found is their `search_found`., immediate: true}
    costs_paid: {description: "An activation is over. Raised only where a card counts the player's `open_costs`.", immediate: true}
    activated: {description: An ability of the target has been activated.}
    tapped_for_mana: {description: The target has been tapped for the kinds of mana in the player's `mana_made`.}
    unmorph: {description: Replaced by the cost of turning a permanent face up., immediate: true}

    attack: {trace: attack, text: "{source} attacks {target}"}
    block: {trace: block, text: "{source} blocks {target}"}
    attackers_declared: {}
    blockers_declared: {}
    attacks_stand: {description: Forbidden while the target may not attack in this company.}
    blocks_stand: {description: "Forbidden while the target's blockers are not a legal group, or the target may not block in this company."}
    declare_attack: {description: "Replaced by what it costs for the source to attack the target, optional costs too.", immediate: true}
    declare_block: {description: Replaced by what it costs for the source to block the target., immediate: true}
    # These are never raised. Forbidding one states a requirement, or says that there is a cost.
    legend_rule: {description: Forbidden if the legend rule does not apply to the target.}
    goad: {description: Forbidden if the player has goaded the target already.}
    shelter: {description: Forbidden if the source may target the target as though it had no hexproof.}
    stay_home: {description: Forbidden if the source must attack.}
    spare: {description: Forbidden if the source must attack the target.}
    stand_aside: {description: Forbidden if the source must block.}
    let_through: {description: Forbidden if the source must block the target.}
    free_attack: {description: Forbidden if it costs something for the source to attack the target.}
    free_block: {description: Forbidden if it costs something for the source to block the target.}
    become_blocked: {}
    lose_mana:
      description: The target loses their unspent mana, except what they hold and the kinds that replacements spare.
      immediate: true
      commutes: true
      do:
        - set:
            on: event.target
            W: if(it.spared_mana has 'W', it.W, min(it.W, it.held_W))
            U: if(it.spared_mana has 'U', it.U, min(it.U, it.held_U))
            B: if(it.spared_mana has 'B', it.B, min(it.B, it.held_B))
            R: if(it.spared_mana has 'R', it.R, min(it.R, it.held_R))
            G: if(it.spared_mana has 'G', it.G, min(it.G, it.held_G))
            C: if(it.spared_mana has 'C', it.C, min(it.C, it.held_C))
            spared_mana: []
        - set:
            on: event.target
            held_W: min(it.W, it.held_W)
            held_U: min(it.U, it.held_U)
            held_B: min(it.B, it.held_B)
            held_R: min(it.R, it.held_R)
            held_G: min(it.G, it.held_G)
            held_C: min(it.C, it.held_C)
    get_through: {description: The source attacks and is not blocked.}
    gather: {description: Its cause has set off the source's ability whose number is the amount.}

    opening_hands: {description: Everyone has kept a hand and the game is about to begin.}
    turn_due: {description: The target's turn is about to begin. Stopping this skips it. The amount is 1 for an extra turn.}
    step_due: {description: A step or phase of the target's turn is about to begin. Stopping this skips it.}
    extra_turn: {description: The target has been given an extra turn.}
    extra_combat: {description: A combat phase has been added to the turn.}
    turn_start: {}
    untapped_all: {}
    upkeep: {}
    draw_step: {}
    first_main: {}
    beginning_of_combat: {}
    end_of_combat: {}
    second_main: {}
    end_step: {}
    cleanup: {}
