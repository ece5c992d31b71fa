game: mtg

keywords:
  # Optional additional costs, paid by casting with `play_kicked`.
  Kicker:
    text: "kicker: {cost}"
    description: An optional extra cost, paid by casting it with `play_kicked`. `way` tells two of them apart.
    params: {cost: steps, way: {type: word, default: kicker}}
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do: [set: {kicked: true, times_kicked: it.times_kicked + 1}, cast_this_way: {way: $way, cost: $cost}]
  Multikicker:
    text: "multikicker: {cost}"
    description: A kicker that may be paid any number of times.
    params: {cost: steps}
    abilities: [{replace: may_cost_extra, zones: anywhere, do: [pay_repeatedly: {way: kicker, cost: $cost}, set: {kicked: true}]}]
  Buyback:
    text: "buyback: {cost}"
    description: If this extra cost is paid, it returns to its owner's hand as it resolves.
    params: {cost: steps}
    abilities:
      - {replace: may_cost_extra, zones: anywhere, do: [cast_this_way: {way: buyback, cost: $cost}]}
      - {replace: finishes_resolving, zones: stack, if: self is cast_by('buyback'), do: [amend: {to: hand}]}
  Entwine:
    text: "entwine: {cost}"
    description: If this extra cost is paid, all its modes are chosen.
    params: {cost: steps}
    abilities:
      - {replace: may_cost_extra, zones: anywhere, do: [cast_this_way: {way: entwine, cost: $cost}]}
      - {replace: chooses_modes, zones: stack, if: self is cast_by('entwine'), do: [set: {fewest_modes: 99}]}
  Replicate:
    text: "replicate: {cost}"
    description: It is copied for each time that this extra cost is paid.
    params: {cost: steps}
    abilities:
      - {replace: may_cost_extra, zones: anywhere, do: [pay_repeatedly: {way: replicate, cost: $cost}]}
      - when: {casts: self}
        zones: stack
        if: self is cast_by('replicate')
        do: [repeat: {times: self.times_kicked, do: [copy_spell: self]}]
  Squad:
    text: "squad: {cost}"
    description: It enters with a token copy for each time that this extra cost is paid.
    params: {cost: steps}
    abilities:
      - {replace: may_cost_extra, zones: anywhere, do: [pay_repeatedly: {way: squad, cost: $cost}]}
      - {when: enters, if: self is cast_by('squad'), do: [create_copy: {of: self, count: self.times_kicked}]}
  Offspring:
    text: "offspring: {cost}"
    description: If this extra cost is paid, it enters with a 1/1 token copy.
    params: {cost: steps}
    abilities:
      - {replace: may_cost_extra, zones: anywhere, do: [cast_this_way: {way: offspring, cost: $cost}]}
      - when: enters
        if: self is cast_by('offspring')
        do: [create_copy: {of: self, except: [modify: {what: the_copy, layer: copy, copy: {of: the_copy.copied_from}, set: {power: 1, toughness: 1}}]}]
  Bargain:
    description: An artifact, enchantment or token may be sacrificed as it is cast.
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do: [cast_this_way: {way: bargain, cost: [pay_sacrifice: artifact or enchantment or token]}]
  Gift:
    description: An opponent may be promised a gift as it is cast. That player is its `cast_as.chosen_player`.
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do:
          - choose: {from: opponent, prompt: Choose who is promised the gift, as: friend}
          - cast_this_way: {way: gift, cost: [set: {on: event.target.now, chosen_player: $friend}]}
  Casualty:
    description: It is copied if a creature with that much power is sacrificed as it is cast.
    params: {power: number}
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do: [cast_this_way: {way: casualty, cost: [pay_sacrifice: creature power_at_least($power)]}]
      - {when: {casts: self}, zones: stack, if: self is cast_by('casualty'), do: [copy_spell: self]}
  Conspire:
    description: It is copied if two creatures that share a colour with it are tapped as it is cast.
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do: [cast_this_way: {way: conspire, cost: [pay_tap: {what: creature of_color(self.colors), count: 2}]}]
      - {when: {casts: self}, zones: stack, if: self is cast_by('conspire'), do: [copy_spell: self]}

  # Alternative costs, paid by casting with `play_alternative`.
  AlternativeCost:
    text: you may {cost} rather than pay this spell's mana cost[ if {when}].
    description: Another cost for which it can be cast.
    params: {cost: steps, when: {type: condition, default: true}}
    abilities: [{replace: may_be_paid_otherwise, zones: anywhere, if: $when, do: [cast_for: {way: alternative, cost: $cost}]}]
  Evoke:
    description: Cast for this cost, it is sacrificed when it enters.
    text: evoke[ {price}][ {cost}]
    params: {price: {type: price, default: 0}, cost: {type: steps, default: []}}
    abilities:
      - {replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: evoke, cost: [pay: $price, $cost]}]}
      - {when: enters, if: self is cast_by('evoke'), do: [sacrifice: self]}
  Warp:
    description: Cast from hand for this cost, it is exiled at the next end step and may be cast from there later.
    params: {price: price}
    abilities:
      - {replace: may_be_paid_otherwise, zones: hand, do: [cast_for: {way: warp, cost: [pay: $price]}]}
  Dash:
    text: "dash: {cost}"
    description: Cast for this cost, it has haste and returns to its owner's hand at the next end step.
    params: {cost: steps}
    abilities:
      - {replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: dash, cost: $cost}]}
      - {static: {keywords: Haste}, if: self is cast_by('dash')}
  Blitz:
    text: "blitz: {cost}"
    description: Cast for this cost, it has haste, draws a card when it dies, and is sacrificed at the next end step.
    params: {cost: steps}
    abilities:
      - {replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: blitz, cost: $cost}]}
      - {static: {keywords: Haste}, if: self is cast_by('blitz')}
      - {when: dies, if: self is cast_by('blitz'), do: [draw: 1]}
  Overload:
    text: "overload: {cost}"
    description: Cast for this cost, it affects each thing that it could target. Its spell tests `cast_by('overload')`.
    params: {cost: steps}
    abilities: [{replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: overload, cost: $cost}]}]
  Surge:
    text: "surge: {cost}"
    description: It can be cast for this cost if you have cast another spell this turn.
    params: {cost: steps}
    abilities: [{replace: may_be_paid_otherwise, zones: anywhere, if: spells_cast(you) > 0, do: [cast_for: {way: surge, cost: $cost}]}]
  Spectacle:
    text: "spectacle: {cost}"
    description: It can be cast for this cost if an opponent lost life this turn.
    params: {cost: steps}
    abilities:
      - replace: may_be_paid_otherwise
        zones: anywhere
        if: life_lost(players other_than you) > 0
        do: [cast_for: {way: spectacle, cost: $cost}]
  Prowl:
    text: "prowl: {cost}"
    description: It can be cast for this cost if a creature of yours that shares a type with it has hit a player this turn.
    params: {cost: steps}
    abilities:
      - replace: may_be_paid_otherwise
        zones: anywhere
        if: any(your_hitters sharing_a_type_with(self))
        do: [cast_for: {way: prowl, cost: $cost}]
  Freerunning:
    text: "freerunning: {cost}"
    description: It can be cast for this cost if an Assassin or commander of yours has hit a player this turn.
    params: {cost: steps}
    abilities:
      - replace: may_be_paid_otherwise
        zones: anywhere
        if: any(your_hitters Assassin) or your_hitters.now is commander
        do: [cast_for: {way: freerunning, cost: $cost}]
  Emerge:
    text: emerge[ from {from:bare}] {price}
    description: It can be cast by sacrificing a creature and paying this cost, less that creature's mana value.
    params: {price: price, from: {type: filter, default: creature}}
    abilities:
      - replace: may_be_paid_otherwise
        zones: anywhere
        do:
          - pay_with: {what: "sorted(your $from, 0 - mana_value(it))", count: 1, who: you, as: host}
          - cast_for:
              way: emerge
              cost: [pay: $price, reprice: {less: 1, times: mana_value($host)}, pay_sacrifice: $host]
  Bestow:
    text: "bestow: {cost}"
    description: Cast for this cost, it is an Aura for as long as it has a creature to enchant.
    params: {cost: steps}
    abilities:
      - {replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: bestow, cost: $cost}]}
      - static: {lose_types: creature, lose_words: {subtypes: {of: creature_type}}, words: {subtypes: Aura}, keywords: [Enchant: creature]}
        zones: [stack, battlefield]
        if: self is cast_by('bestow') and (self is in stack or self.host is present)
      - replace: {event: resolved, if: event.target is self and event is tagged fizzled}
        zones: stack
        if: self is cast_by('bestow')
        instead: [set: {cast_with: {of: self.cast_with where it is not 'bestow'}}, finish_resolving: self]
      - replace: dies
        if: self is cast_by('bestow') Aura non well_attached
        instead: [set: {host: nothing}]
  Awaken:
    text: awaken {amount}—{price}
    description: It can be cast for this cost. Its spell tests `cast_by('awaken')`, and then uses the effect `awaken`.
    params: {amount: number, price: price}
    abilities: [{replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: awaken, cost: [pay: $price]}]}]
  Prototype:
    text: "prototype {price} — {power}/{toughness}"
    description: It can be cast with this mana cost, whose value and colours it then has, and this size.
    params: {price: price, value: number, colors: word, power: number, toughness: number}
    abilities:
      - {replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: prototype, cost: [pay: $price]}]}
      # It is no alternative cost, and so goes with one (rule 718.3).
      - replace: may_cost_extra
        zones: anywhere
        if: self is (cost_replaced or FreeToPlay) non cast_by('prototype')
        text: Cast it as a prototyped spell
        do: [cast_this_way: prototype]
      - static: {layer: copy, set: {cost: $value, power: $power, toughness: $toughness}, set_words: {colors: $colors}}
        zones: [stack, battlefield]
        if: self is cast_by('prototype')
  Sneak:
    description: It can be cast for this cost once blockers are declared, by returning an unblocked attacker, whose place it takes.
    params: {price: price}
    abilities:
      - replace: may_be_paid_otherwise
        zones: anywhere
        if: your_turn and step(declareBlockers)
        do:
          - pay_with: {what: your unblocked creature, count: 1, who: you, as: decoy}
          - cast_for:
              way: sneak
              cost: [pay: $price, set: {on: event.target.now, chosen_player: $decoy.attacked}, pay_return: $decoy]
      - {static: {keywords: Flash}, zones: stack, if: self is being_cast cast_by('sneak')}
  WebSlinging:
    text: "web-slinging {price}"
    description: It can be cast for this cost by also returning a tapped creature of yours to its owner's hand.
    params: {price: price}
    abilities:
      - replace: may_be_paid_otherwise
        zones: anywhere
        do: [cast_for: {way: web-slinging, cost: [pay: $price, pay_return: tapped creature]}]
  Morph:
    text: "morph: {cost}"
    description: It can be cast face down for {3}, and turned up for this cost.
    params: {cost: steps}
    abilities: [{replace: {event: unmorph, if: event.target is self}, do: [owe: $cost]}]
  Megamorph:
    text: "megamorph: {cost}"
    description: As morph, and it gets a +1/+1 counter as it is turned up for this cost.
    params: {cost: steps}
    abilities: [keyword: {Morph: {cost: [$cost, counters: {name: +1/+1}]}}]
  Disguise:
    text: "disguise: {cost}"
    description: As morph, with ward {2} while it is face down.
    params: {cost: steps}
    abilities: [{replace: {event: unmorph, if: event.target is self}, do: [owe: $cost]}]

  # Permissions, used by `play`.
  MayBePlayed:
    text: '"may be played from where it is"'
    abilities: [{replace: may_be_played, zones: [graveyard, exile, library, command], order: -1, do: []}]
  MayBePlayedWithAnyMana:
    text: '"may be played from where it is, with mana of any type"'
    abilities: [{replace: may_be_played, zones: [graveyard, exile, library], order: -1, do: [spend_any_mana]}]
  Airbent:
    text: '"may be cast from exile for {2}"'
    abilities: [{replace: may_be_played, zones: exile, do: [cast_for: {way: airbend, cost: [pay: "{2}"]}]}]
  FreeToPlay: {text: '"may be played without paying its mana cost"'}
  Flashback:
    description: It can be cast from the graveyard for this cost, and is then exiled.
    text: flashback[ {price}][ {cost}]
    params: {price: {type: price, default: 0}, cost: {type: steps, default: []}}
    abilities:
      - replace: may_be_played
        zones: graveyard
        if: self is (instant or sorcery)
        do: [cast_for: {way: flashback, cost: [pay: $price, $cost, exile_afterwards]}]
  GrantedFlashback:
    text: flashback for its mana cost
    description: It can be cast from the graveyard for its mana cost, and is then exiled.
    abilities:
      - replace: may_be_played
        zones: graveyard
        do: [cast_for: {way: flashback, cost: [pay_mana_cost: self, exile_afterwards]}]
  JumpStart:
    text: jump-start
    description: It can be cast from the graveyard by also discarding a card, and is then exiled.
    abilities:
      - {replace: may_be_played, zones: graveyard, do: [cast_this_way: {way: jump-start, cost: [pay_discard: 1, exile_afterwards]}]}
  Retrace:
    description: It can be cast from the graveyard by also discarding a land card.
    abilities: [{replace: may_be_played, zones: graveyard, do: [cast_this_way: {way: retrace, cost: [pay_discard: {what: land}]}]}]
  Escape:
    text: "escape: {cost}"
    description: It can be cast from the graveyard for this cost.
    params: {cost: steps}
    abilities: [{replace: may_be_played, zones: graveyard, do: [cast_for: {way: escape, cost: $cost}]}]
  Mayhem:
    text: "mayhem: {cost}"
    description: It can be cast from the graveyard for this cost if you discarded it this turn.
    params: {cost: steps}
    abilities:
      - replace: may_be_played
        zones: graveyard
        if: self is (past(discard) this_turn).result
        do: [cast_for: {way: mayhem, cost: $cost}]
  Harmonize:
    description: As flashback, and a creature may be tapped to take its power off the cost.
    params: {price: price}
    abilities:
      - replace: may_be_played
        zones: graveyard
        do:
          - choose: {from: "sorted(your untapped creature, 0 - power)", optional: true, prompt: Choose a creature to tap, as: singer}
          - cast_for:
              way: harmonize
              cost: [pay: $price, reprice: {less: 1, times: $singer.power}, pay_tap: {what: $singer, count: count($singer)}, exile_afterwards]
  Disturb:
    text: "disturb: {cost}"
    description: It can be cast transformed from the graveyard for this cost.
    params: {cost: steps}
    abilities: [{replace: may_be_played, zones: graveyard, do: [cast_for: {way: disturb, cost: $cost}]}]
  Aftermath:
    description: This half is cast only from the graveyard, and is then exiled.
    abilities:
      - {replace: may_be_played, zones: graveyard, do: [cast_this_way: aftermath]}
      - {replace: {leaves: {zone: stack}}, zones: stack, if: self is cast_from_zone('graveyard'), order: 1, do: [amend: {to: exile}]}
      - {forbid: {casts: self}, zones: stack, if: self is not cast_from_zone('graveyard')}
  Plot:
    description: Pay as a sorcery to exile it from your hand, and cast it for free as a sorcery on a later turn.
    params: {price: price}
    abilities:
      - activate: [pay: $price]
        zones: hand
        if: sorcery_timing
        immediate: true
        do: [move: {what: self, to: exile, as: exiled}, plot: $exiled]
  Foretell:
    text: "foretell: {cost}"
    description: Pay {2} in your turn to exile it face down from your hand, and cast it for this cost on a later turn.
    params: {cost: steps}
    abilities:
      - activate: [pay: "{2}"]
        zones: hand
        if: your_turn or you is ForetellsAtAnyTime
        immediate: true
        do:
          - move: {what: self, to: exile, setup: [set: {on: it, face_down: true, cast_with: foretold}], as: exiled}
          # A card that was only granted foretell has just lost it.
          - become_foretold: {what: $exiled non Foretell, cost: $cost}
          - raise: foretell
      - replace: may_be_played
        zones: exile
        if: self is cast_by('foretold') non this_turn
        do: [cast_for: {way: foretell, cost: $cost}]

  # Casting as something resolves.
  Madness:
    text: "madness: {cost}"
    description: It is discarded into exile, and may then be cast for this cost.
    params: {cost: steps}
    abilities:
      - {replace: {event: move, if: event.target is self and event.cause is kind discard}, zones: hand, do: [amend: {to: exile}]}
      - when: {event: discard, if: event.result is self}
        zones: exile
        do: [cast_now: {what: self, free: true, cost: $cost, way: madness}, put_into_graveyard: self]
  Suspend:
    text: "suspend {count}: {cost}"
    description: Pay to exile it from your hand with time counters, and cast it for free when the last is removed.
    params: {count: number, cost: steps}
    abilities:
      - activate: $cost
        zones: hand
        if: {can: [begin_to_cast]}
        immediate: true
        do: [move: {what: self, to: exile, as: exiled}, counters: {name: time, on: $exiled, amount: $count}]
      - keyword: Suspended
  Suspended:
    text: suspend
    description: In exile it loses a time counter in each of your upkeeps, and may be played for free when the last goes.
    abilities:
      - {when: upkeep, zones: exile, if: "counters(self, 'time') > 0", do: [counters: {name: time, amount: -1}]}
      - when: {event: counters_removed, if: "event.target is self and event.name is 'time' and counters(self, 'time') == 0"}
        zones: exile
        do:
          - cast_now: {what: self, free: true, way: suspend, being: card}
          - let: {spell: self.now in stack creature}
          - if: any($spell)
            delay:
              replace: {enters: card where it.cast_as is $spell}
              until: end_of_turn
              text: It has haste.
              do: [modify: {what: event.target, keywords: Haste, until: {while: it is your}}]
  Miracle:
    text: "miracle: {cost}"
    description: If it is the first card that you draw in a turn, you may reveal it and cast it for this cost.
    params: {cost: steps}
    abilities:
      - when: {event: draw, if: event.result is self and draws_up_to(event) == 1}
        zones: hand
        immediate: true
        do:
          - may:
              prompt: Reveal {self} for its miracle cost?
              do: [reveal: self, delay: {when: you_do, do: [cast_now: {what: self, free: true, cost: $cost, way: miracle}]}, set_off]
  Rebound:
    description: Cast from hand, it is exiled as it resolves, and may be cast again for free in your next upkeep.
    abilities:
      - replace: finishes_resolving
        zones: stack
        if: self is cast_from_own('hand') non token
        do: [amend: {to: exile}]
        then: [let: {exiled: event.result}, delay: {when: upkeep, do: [cast_now: {what: $exiled, free: true}]}]
  Cascade:
    description: As it is cast, a cheaper nonland card from the top of your library may be cast for free.
    abilities:
      - when: {casts: self}
        zones: stack
        do:
          - exile_until_cheaper: {than: mana_value(self), as: exiled}
          - let: {cheap: mana_value(self) - 1}
          - cast_now: {what: last($exiled) non land mana_value_at_most($cheap), being: non land mana_value_at_most($cheap), free: true}
          - put_into_library: {what: present $exiled, bottom: true, random: true}
  Storm:
    description: It is copied for each spell cast before it this turn.
    abilities:
      - when: {casts: self}
        zones: stack
        do:
          - repeat:
              times: count(past(cast) this_turn where order < event.order)
              do: [copy_spell: self]
  Gravestorm:
    description: It is copied for each permanent put into a graveyard from the battlefield this turn.
    abilities:
      - when: {casts: self}
        zones: stack
        do: [repeat: {times: count(past(move) this_turn from battlefield to graveyard), do: [copy_spell: self]}]

  # What changes a price, or pays it.
  Affinity:
    text: affinity for {what:bare}
    description: It costs {1} less for each such permanent that you control.
    params: {what: filter}
    abilities: [{replace: is_priced, zones: stack, do: [cost_less: count(your $what)]}]
  Undaunted:
    description: It costs {1} less for each opponent.
    abilities: [{replace: is_priced, zones: stack, do: [cost_less: count(players) - 1]}]
  Escalate:
    text: "escalate: {cost}"
    description: This cost is paid for each mode beyond the first.
    params: {cost: steps}
    abilities: [{replace: is_priced, zones: stack, do: [repeat: {times: self.modes_chosen - 1, do: [owe: $cost]}]}]
  Convoke:
    description: Each creature that you tap pays for {1} or one mana of its colour.
    abilities:
      - replace: is_priced
        zones: stack
        do: [substitute: {with: your untapped creature, pools: {of: it.colors}, do: [convoke_with: it]}]
  Improvise:
    description: Each artifact that you tap pays for {1}.
    abilities: [{replace: is_priced, zones: stack, do: [substitute: {with: your untapped artifact, do: [tap_to_pay: it]}]}]
  Delve:
    description: Each card that you exile from your graveyard pays for {1}.
    abilities: [{replace: is_priced, zones: stack, do: [substitute: {with: your card in graveyard, do: [exile_linked: it]}]}]
  Sunburst:
    description: It enters with a +1/+1 counter, or if it is no creature a charge counter, for each colour spent to cast it.
    abilities:
      - replace: enters
        do: [counters: {name: {of: "if(self.card.types has 'creature', '+1/+1', 'charge')"}, amount: colors_spent(self)}]
  SplitSecond:
    text: split second
    description: While it is on the stack, players cast no spells and use only mana abilities.
    abilities:
      - zones: stack
        forbid:
          - {event: cast, if: event.target is not self}
          - {event: use_ability, if: event is not (mana_ability or special_action)}

  # Statuses that the rules of casting look for.
  Plotted: {description: It is cast only as a sorcery and on a later turn.}
  OnAnAdventure: {description: It was exiled as an Adventure and cannot be cast as one from there.}
  TwoSpells: {text: either face may be cast, permanent: true}
  ExiledAfterwards:
    text: '"is exiled if it would leave the stack"'
    abilities: [{replace: {leaves: {zone: stack}}, zones: stack, order: 1, do: [amend: {to: exile}]}]

terms:
  your_hitters:
    text: the creatures of yours that dealt combat damage to a player this turn
    value: (past(damage) this_turn tagged combat where target is player and it.player is you).source

effects:
  enter_as_cast:
    description: What warp, dash, blitz and sneak do to a permanent. It is the spell that does it, so it holds for one that enters with no abilities.
    text: ""
    params: {spell: objects, permanent: objects}
    do:
      - if: $spell is cast_by('warp')
        delay:
          when: {end_step: player}
          do:
            - move: {what: $permanent, to: exile, as: exiled}
            - delay: {when: {event: turn_start}, immediate: true, do: [modify: {what: $exiled, keywords: MayBePlayed}]}
      - {if: $spell is cast_by('dash'), delay: {when: {end_step: player}, do: [return_to_hand: $permanent]}}
      - {if: $spell is cast_by('blitz'), delay: {when: {end_step: player}, do: [sacrifice: your $permanent]}}
      - if: $spell is cast_by('sneak')
        then: [set: {on: $permanent, tapped: true}, join_attack: {what: $permanent, against: $spell.chosen_player}]
  exile_afterwards:
    description: As a part of the cost of a card that is being cast.
    text: exile it afterwards
    do: [modify: {what: event.target.now, keywords: ExiledAfterwards, permanent: true}]
  begin_to_cast:
    description: Only ever tried. What gives flash, or forbids a cast, looks at the spell and not at the card (rule 702.62c).
    text: begin to cast it
    do:
      - let: {in_time: sorcery_timing or self is Flash}
      - move: {what: self, to: stack, as: spell}
      - set: {on: $spell, was_cast: true, cast_as: it, cast_from: hand}
      - require: {that: $in_time or $spell is (instant or Flash), rule: timing}
      - permit: {event: cast, source: $spell, target: $spell}
  exile_if_cast:
    text: if {what} is cast this turn and would be put into a graveyard, exile it instead
    means: exile
    params: {what: objects}
    do:
      - delay:
          replace:
            like: {leaves: {who: card, zone: stack}}
            if: event is to graveyard and event.target is ($what or (past(move) this_turn to stack where target is $what).result)
          until: end_of_turn
          do: [amend: {to: exile}]
  awaken:
    text: put {amount} +1/+1 counters on {what}, which becomes a 0/0 Elemental creature with haste
    params: {what: objects, amount: number}
    do:
      - add_counters: {name: +1/+1, amount: $amount, on: $what}
      - modify: {what: $what, types: creature, words: {subtypes: Elemental}, set: {power: 0, toughness: 0}, keywords: Haste}
  tap_to_pay:
    text: tap {what}
    params: {what: objects}
    do: [require: {that: $what is not tapped, rule: cost, message: What is tapped cannot be tapped again}, tap: $what]
  convoke_with:
    text: tap {what}
    params: {what: objects}
    do: [tap_to_pay: $what, each: {helper: $what, do: [raise: {event: convoke, source: $helper, target: self}]}]
  offer_copies:
    description: Offers an extra cost that a kind of spell has been granted. The spell is copied for each time that it is paid.
    text: you may {cost} to copy it
    params: {way: word, spells: filter, cost: steps, times: {type: number, default: 1}}
    do:
      - cast_this_way:
          way: $way
          cost:
            - repeat: {times: $times, do: $cost}
            - require: {that: event.target.now is $spells, rule: cost, message: That spell does not have that ability}
            - let: {spell: event.target.now}
            - delay: {when: {casts: $spell}, do: [repeat: {times: $times, do: [copy_spell: $spell]}]}
  waterbend:
    description: A generic cost, of which each artifact or creature that you tap pays {1}.
    text: waterbend {amount}
    params: {amount: number, who: {type: objects, default: you}}
    do:
      - substitute:
          with: untapped (artifact or creature) controlled_by $who
          do:
            # They pay for no other part of the total cost (rule 701.67b).
            - require: {that: count(it) <= $amount, rule: cost, message: "At most {$amount} can be tapped to waterbend"}
            - tap_to_pay: it
      - pay_generic: {amount: $amount, who: $who}
  airbend:
    text: airbend {what}
    means: exile
    params: {what: objects}
    do: [exile: {what: $what, as: exiled}, modify: {what: $exiled non land, keywords: Airbent}, give: $exiled]
  behold:
    description: Chooses such a permanent of yours, or reveals such a card from your hand.
    text: behold {what:a}
    params: {what: filter}
    do: [pay_with: {what: other your $what in (battlefield or hand), count: 1, who: you, as: beheld}, reveal: $beheld in hand, give: $beheld]
  pay_repeatedly:
    text: "{cost}, any number of times"
    params: {way: word, cost: steps}
    do:
      - choose: {number: 50, min: 1, prompt: How many times will you pay it?, as: times}
      - set: {on: event.target, times_kicked: it.times_kicked + $times}
      - repeat: {times: $times, do: [cast_this_way: {way: $way, cost: $cost}]}
  exile_until_cheaper:
    text: exile cards from the top of your library until you exile a nonland card with mana value less than {than}
    means: exile
    params: {than: number}
    do:
      - let: {is_found: false}
      - repeat:
          while: not $is_found and any(library_of(you))
          do:
            - exile: {what: first(library_of(you)), as: card}
            - update: {is_found: $card is non land mana_value_at_most($than - 1)}
            - give: $card
  discover:
    text: discover {amount}
    description: Exiles cards from the top of your library until a cheap enough one, which you cast for free or put into your hand.
    params: {amount: number}
    do:
      - exile_until_cheaper: {than: $amount + 1, as: exiled}
      - let: {found: last($exiled) non land mana_value_at_most($amount)}
      - cast_now: {what: $found, being: non land mana_value_at_most($amount), free: true}
      - return_to_hand: $found
      - put_into_library: {what: present $exiled, bottom: true, random: true}
