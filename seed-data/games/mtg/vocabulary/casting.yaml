game: mtg

# Casting a spell (601), and the words with which a card changes how, from where or for how much.
#
# Three events are only ever offered, so that their replacements are options for the player: `permission` to play a card
# that is not in hand, an `alternative_cost`, and any `extra_cost`. They run on the card before it moves. Whatever they
# and the replacements of `price` make the player owe is paid as one total.
terms:
  playable_card:
    text: a card that may be played
    description: One half of a split card may be allowed where the whole is not.
    value: your card in hand or offered(permission) or commander in command or your Split in (graveyard or exile or library)
  own_holder:
    text: a card of yours that is not in a library or on the stack
    value: your card in (battlefield or hand or graveyard or exile or command or outside)
  ability_holder:
    text: a card of yours that is not in a library or on the stack
    description: The player holds an emblem's abilities. Few do, and the cards alone are much quicker to test.
    value: if(you is does activate, own_holder or you, own_holder)
  mana_ability:
    description: Of a `use_ability` or `ability_price` event, that it is about a mana ability. Of an object, that it has one.
    text: mana ability
    is: it is does source
  special_action:
    description: Of the same events, that it only looks like an activated ability (rule 116.2).
    text: special action
    is: Companion or Plot or Foretell or Suspend or Latched or Doors or does ignore_effect
  castable_as:
    description: Of a card, that it is such a one, or has another face that might be.
    text: "that can be cast as {what:a}"
    params: {what: filter}
    is: TwoSpells or it is $what
  zone_name:
    description: A copy that waits in the command zone counts as being where its original is (rule 707.12).
    text: where {what} is
    params: {what: objects}
    value: >-
      if($what is in hand, 'hand', if($what is in graveyard, 'graveyard', if($what is (in exile or cast_by('prepared')), 'exile',
      if($what is in command, if(any($what.cast_from), $what.cast_from, 'command'), 'library'))))
  cast_by:
    description: Of a spell, or the permanent that it became, that it was cast in that way or with that cost paid.
    text: "cast with {way}"
    params: {way: word}
    is: it.cast_with has $way
  cast_by_you: {text: that you cast, is: was_cast and it.cast_as.controller is you}
  colors_spent:
    text: "the number of colors of mana spent to cast {what}"
    params: {what: objects}
    value: >-
      min($what.cast_as.W, 1) + min($what.cast_as.U, 1) + min($what.cast_as.B, 1) + min($what.cast_as.R, 1)
      + min($what.cast_as.G, 1)
  mana_made:
    description: Of what has just been tapped for mana, the kinds that it made. It may have left, so its controller has the note.
    text: the mana that it made
    value: it.controller.mana_just_made
  color_identity:
    text: "{what:'s} color identity"
    params: {what: objects}
    value: ($what.pools_shown or $what.colors) where it is not 'C'

conditions:
  sorcery_timing:
    text: you could cast a sorcery
    if: you is active and (phase(main) or phase(main2)) and pending == 0

triggers:
  may_be_played:
    description: Replacing this lets you play a card from where it is.
    text: when you would play {what}
    params: {what: {type: filter, default: self}}
    event: permission
    if: event.target is $what and event.player is you
  may_be_paid_otherwise:
    description: Replacing this offers an alternative cost.
    text: when you would choose another cost for {what}
    params: {what: {type: filter, default: self}}
    event: alternative_cost
    if: event.target is $what and event.player is you
  may_cost_extra:
    description: Replacing this offers an optional additional cost.
    text: when you would choose to pay more for {what}
    params: {what: {type: filter, default: self}}
    event: extra_cost
    if: event.target is $what and event.player is you
  chooses_modes: {text: as you choose this spell's modes, event: choose_modes, if: event.target is self}
  ability_is_priced:
    description: "`event is does EFFECT` and `event is KEYWORD` tell which ability it is."
    text: whenever an ability of {what} is paid for
    params: {what: {type: filter, default: self}}
    event: ability_price
    if: event.target is $what and event is not special_action
  activates:
    description: "`event is mana_ability`, `event is does EFFECT` and `event is KEYWORD` tell which ability it is."
    text: whenever {who} activate{who:s} an ability of {what}
    params: {what: {type: filter, default: card}, who: {type: filter, default: you}}
    event: activated
    if: event.target is $what and event.player is $who and event is not special_action
  tapped_for_mana:
    description: "`event.player.mana_made` has the kinds of mana that it made."
    text: whenever {who} is tapped for mana
    params: {who: {type: filter, default: self}}
    event: tapped_for_mana
    if: event.target is $who
  finishes_resolving:
    text: when this spell is put into a graveyard as it resolves
    like: {leaves: {zone: stack}}
    if: event is to graveyard and event.cause is kind resolved and event.cause is not tagged fizzled

effects:
  ignore_effect: {description: It marks a payment to ignore an effect as a special action (rule 116.2d)., text: "", do: []}
  cast_this_way:
    description: Notes a way in which a card is being cast, and adds to its cost.
    text: cast it with {way}[, and {cost}]
    params: {way: word, cost: {type: steps, default: []}, what: {type: objects, default: event.target}}
    do: [set: {on: $what, cast_with: {of: it.cast_with or $way}}, owe: $cost]
  cast_for:
    description: As `cast_this_way`, with a cost in place of its mana cost.
    text: "[{cost} and ]cast it without paying its mana cost"
    params: {way: word, cost: {type: steps, default: []}, what: {type: objects, default: event.target}}
    do:
      - require: {that: $what is not (cost_replaced or FreeToPlay), rule: cost, message: A spell has only one alternative cost}
      - set: {on: $what, cost_replaced: true, alternative: true}
      - cast_this_way: {way: $way, cost: $cost, what: $what}
  cast_now:
    description: >-
      Lets a player cast a card in the middle of a resolution, whatever its type. With `being: card`, they may play a land too. Gives
      whether they did.
    text: "{who} may cast {what}[ as {being:a}][ without paying its mana cost{free:none}][ for this cost: {cost}]"
    means: cast
    params:
      what: objects
      free: {type: condition, default: false}
      who: {type: objects, default: you}
      cost: {type: steps, default: []}
      way: {type: word, default: []}
      being: {type: filter, default: non land}
    do:
      - let: {left: present $what}
      - repeat:
          times: count($left)
          while: any(present $left)
          do:
            - choose: {from: present $left, by: $who, routine: order, prompt: Choose the card that may be cast next, as: card}
            - update: {left: $left other_than $card}
            - may:
                by: $who
                prompt: "Cast {$card}?"
                do: [cast_this_way: {way: $way, cost: $cost, what: $card}, cast_at_once: {what: $card, free: $free, who: $who, being: $being}]
  cast_at_once:
    description: As `cast_now`, with no choice in the matter. `being` is judged on the spell, and not on the card (rule 601.3e).
    text: "{who} cast{who:s} {what}[ as {being:a}][ without paying its mana cost{free:none}]"
    params:
      what: objects
      free: {type: condition, default: false}
      who: {type: objects, default: you}
      being: {type: filter, default: non land}
    do:
      - set: {on: $what, cost_replaced: $free}
      - let: {face: 0}
      - if: $what is TwoSpells non OnAnAdventure and can(cast_face($what, 1, $who, $being))
        one_of:
          by: $who
          prompt: Which face?
          options: [{text: The first, if: "can(cast_face($what, 0, $who, $being))", do: []}, {text: The second, do: [update: {face: 1}]}]
      - cast_face: [$what, $face, $who, $being]
  cast_face:
    params: {what: objects, face: number, who: objects, being: filter}
    do:
      - raise: {event: cast_at_once, source: $what, player: $who, amount: $face}
      - require: {that: $what.now is $being, rule: object, message: "{$what} cannot be cast in that way"}
  allow_modes:
    text: you may choose up to {count} modes
    params: {count: number}
    do: [set: {on: event.target, most_modes: $count}]

  require_within_reach:
    description: Rules out, without turning it, a card that nothing could let you play from where it is.
    do:
      - require:
          that: >-
            self is in (hand or command) or self is (instant or sorcery) in graveyard
            or (mentioned(permission, self) and (self is not in library or self is first(library_of(you)) or self is offered(permission)))
          rule: object
          message: "{self} cannot be played from where it is"
  play_land:
    description: Plays this card as the turn's land.
    params: {permission: {type: number, default: -1}, now: {type: condition, default: false}}
    do:
      - require:
          that: sorcery_timing or ($now and your_turn)
          rule: timing
          message: A land is played in your main phase, while the stack is empty
      - require: {that: you.lands_played <= you.extra_lands, rule: land-limit, message: You have played your land for this turn}
      - if: self is not in hand and not $now and self is not (commander in command)
        offer: {event: permission, number: $permission}
      - require: {that: "allowed(play_land, self, self)", rule: forbidden, message: "{self} cannot be played"}
      - set: {on: you, lands_played: it.lands_played + 1}
      - raise: {event: play_land, target: self}
      - move: {what: self, to: battlefield, controller: you}

  pay_mana_cost:
    params: {what: objects}
    do: [pay: {card: $what}]

  cast:
    description: >-
      Puts a card on the stack, fixes its modes and targets, and pays for it. `permission` and `option` number the
      permission, and the alternative or extra cost, that are used.
    params:
      what: {type: objects, default: self}
      kicked: {type: condition, default: false}
      alternative: {type: condition, default: false}
      face_down: {type: condition, default: false}
      face: {type: number, default: 0}
      permission: {type: number, default: -1}
      option: {type: number, default: 0}
      now: {type: condition, default: false}
      extras: {type: condition, default: false, description: Extra costs are offered as decisions.}
    do:
      # Most casts that cannot stand are refused here, before anything changes. Only the spell itself can tell the rest.
      - if: $face == 0 and not $now
        then:
          - require:
              that: $what is instant or sorcery_timing or mentioned(Flash, $what)
              rule: timing
              message: "{$what} can be cast only in your main phase, while the stack is empty"
          - if: $what is in hand and not ($face_down or $alternative or $kicked or $what is (FreeToPlay or does cost) or mentioned(price, $what))
            pay: {card: $what, check: true}
      # What triggers as the card leaves its zone does not make it too late (rule 601.3).
      - let: {warded: $face_down and $what is Disguise, in_time: $now or sorcery_timing, turned_back: $face > 0 and $what is in graveyard}
      # A permission is about the spell that the card would be (601.3e), and so is a condition for flash (601.3b).
      - {if: X > 0, set: {on: $what, cast_x: X}}
      - if: $face > 0
        then: [set: {on: $what, face: $face}]
        else: [{if: $what is Split, set: {on: $what, halved: true}}]
      - if: $what is not in hand and not $now and $what is not (commander in command)
        then:
          - {if: $face_down, turn_face_down: $what}
          - require: {that: "$what is not TwoSpells or allowed(permission, $what, $what)", rule: forbidden, message: "{$what} cannot be cast in that way"}
          - offer: {event: permission, target: $what, number: $permission}
      - if: $alternative
        offer: {event: alternative_cost, target: $what, number: $option}
      # These ways of casting have no action of their own for an alternative cost, so it is a decision. Nor could
      # `play_alternative` list the modes that an extra cost brings.
      - if: not $alternative and ($face > 0 or $now or ($kicked and mentioned(choose_modes, $what))) and $what is not (cost_replaced or FreeToPlay)
        offer: {event: alternative_cost, target: $what, number: 0 - 1, more: true}
      - if: $face_down
        then: [cast_for: {way: morph, cost: [pay: "{3}"], what: $what}, set: {on: $what, face_down: true}]
      - if: not $face_down and ($extras or $kicked or $alternative or $now or $face > 0 or $what is enemy)
        then:
          - offer: {event: extra_cost, target: $what, number: "if($kicked, $option, 0 - 1)", more: true}
          # It leaves a graveyard as the card that it was there (rule 715.4).
          - if: $turned_back
            then: [update: {in_time: $in_time or $what is Flash}, set: {on: $what, face: 0}]
      - move: {what: $what, to: stack, controller: you, as: spell}
      - set:
          on: $spell
          face: if($what is (cast_by('disturb') or cast_by('prepared')), 1, $face)
          was_cast: true
          cast_x: X
          cast_as: it
          cast_from: {of: zone_name($what)}
          cost_replaced: $what is (cost_replaced or FreeToPlay)
      - if: any($what.cast_with)
        set: {on: $spell, cast_with: {of: $what.cast_with}, alternative: $what is alternative, kicked: $what is kicked, times_kicked: $what.times_kicked}
      - if: $face_down
        turn_face_down: {what: $spell, warded: $warded}
      - if: not $in_time
        then:
          - require:
              that: ($spell is (instant or Flash) or ($what is Flash and not $face_down and not $turned_back)) and $what is not Plotted
              rule: timing
              message: "{$spell} can be cast only in your main phase, while the stack is empty"
          - {if: $spell is not instant, set: {on: $spell, flashed_in: true}}
      - require: {that: $what is not Plotted this_turn, rule: timing, message: A plotted card waits for a later turn}
      - if: mentioned(choose_modes, $spell)
        raise: {event: choose_modes, source: $spell, target: $spell}
      - announce:
          what: $spell
          ask: $now
          max_x: if($spell is cost_replaced, 0, 1000)
          min_modes: $spell.fewest_modes
          max_modes: $spell.most_modes
          pricing:
            - set: {on: $spell, cast_x: X, modes_chosen: $modes}
            - permit: {event: cast, source: $spell, target: $spell}
            - if: mentioned(price, $spell)
              raise: {event: price, source: $spell, target: $spell, amount: 0}
            - if: $spell is not cost_replaced
              pay: {card: $spell}
      - set: {on: $spell, mana_spent: floating_mana(it)}
      - raise: {event: cast, source: $spell, target: $spell}

  finish_resolving:
    description: Puts a spell that has resolved where it belongs.
    params: {spell: objects}
    do:
      - if: $spell is permanent
        then:
          - move:
              what: $spell
              to: battlefield
              controller: $spell.controller
              # 400.7a: what has changed the spell changes the permanent.
              inherit: $spell non face_down
              setup:
                - set:
                    on: it
                    host: $spell.targets where $spell is Aura
                    was_cast: $spell is was_cast
                    cast_as: $spell was_cast
                    cast_from: {of: $spell.cast_from}
                    cast_x: $spell.cast_x
                    linked: $spell.linked
                    mana_spent: $spell.mana_spent
                - if: any($spell.cast_with)
                  then:
                    - set:
                        on: it
                        # A copy has the choices that were made for its original, such as who gets a gift (rule 707.10).
                        cast_as: $spell
                        cast_with: {of: $spell.cast_with}
                        kicked: $spell is kicked
                        times_kicked: $spell.times_kicked
                        alternative: $spell is alternative
                        transformed: $spell is cast_by('disturb')
                    - enter_as_cast: [$spell, it]
                - if: $spell is face_down
                  turn_face_down: {what: it, warded: $spell is Ward}
      - if: $spell is present Adventure
        then:
          - move: {what: $spell, to: exile, as: exiled}
          - modify: {what: $exiled, keywords: [MayBePlayed, OnAnAdventure], controller: $spell.controller}
      - if: $spell is present Omen
        shuffle_in: $spell
      - move: {what: $spell, to: graveyard}

  cast_one_now:
    text: you may cast one of {among}[ as {being:a}][ without paying its mana cost{free:none}]
    means: cast
    params: {among: objects, free: {type: condition, default: false}, being: {type: filter, default: non land}}
    do:
      - choose:
          from: $among castable_as($being) where can(cast_at_once(it, $free, you, $being))
          optional: true
          prompt: Choose a card to cast
          as: card
      - {if: any($card), cast_at_once: {what: $card, free: $free, being: $being}}
      - give: any($card)
  let_cast:
    text: "{who} may play {what}[ as {being:a}][ without paying its mana cost{free:none}][ as if it had {permission}][ {until}]"
    means: let_play
    params:
      what: objects
      until: {type: duration, default: null}
      free: {type: condition, default: false}
      permission: {type: abilities, default: [keyword: MayBePlayed]}
      who: {type: objects, default: you}
      being: {type: filter, default: card}
    do:
      # A card may be a land one way up, and a spell another (rule 601.3e).
      - let: {twofold: $what (TwoSpells or (land (Morph or Disguise)))}
      - let: {cards: $twofold or ($what where it is $being)}
      - modify: {what: $cards, abilities: $permission, controller: $who, until: $until}
      - modify:
          what: $twofold
          abilities: [{forbid: {event: [play_land, permission], if: event.target is self and self is not $being}, zones: anywhere, text: It is played only as it was allowed to be.}]
          until: $until
      - {if: $free, modify: {what: $cards, keywords: FreeToPlay, until: $until}}

  as_it_arrives:
    description: As a card is played. The steps run on `event.target`, the permanent that it becomes.
    text: as it enters, {steps}
    params: {steps: steps}
    do:
      - let: {card: event.target}
      - delay:
          replace: {event: arrive, if: event.cause.target is $card or event.target.cast_as is (past(move) this_turn where target is $card).result}
          until: end_of_turn
          do: $steps
  # What things cost.
  pay_either:
    description: Among the replacements of `price`, a choice of additional costs.
    text: "{one} or {other}"
    params: {one: steps, other: steps}
    do:
      - if: {can: $one}
        then: [one_of: {prompt: Which cost will you pay?, options: [{text: The first, do: [owe: $one]}, {text: The second, if: {can: $other}, do: [owe: $other]}]}]
        else: [owe: $other]
  most_mana:
    description: Gives the most generic mana that a player could pay now, up to 1,000.
    text: work out how much mana {who} could pay
    params: {who: {type: objects, default: you}}
    do:
      - let: {most: 0, limit: 1000}
      # Each try is a search for a payment, so it doubles and then halves.
      - repeat:
          while: $most < $limit
          do:
            - let: {next: "min(2 * $most + 1, ($most + $limit + 1) / 2)"}
            - if: can(pay_generic($next, $who))
              then: [update: {most: $next}]
              else: [update: {limit: $next - 1}]
      - give: $most
  choose_x:
    description: Gives an amount of mana for a player to pay.
    text: "{who} choose{who:s} X"
    params: {who: {type: objects, default: you}}
    do:
      - {most_mana: $who, as: most}
      - choose: {number: $most, by: $who, prompt: Choose X}
  cost_less_by:
    description: A colour that the cost lacks comes off its generic part (118.7).
    text: it costs {price} less[ for each of {times}]
    means: cost_less
    params: {price: price, times: {type: number, default: 1}}
    do: [reprice: {less: $price, times: $times}]
  cost_less_colored:
    text: it costs {price} less, of colored mana only
    means: cost_less
    params: {price: price, times: {type: number, default: 1}}
    do: [reprice: {less: $price, times: $times, strict: true}]
  cost_less_down_to_one:
    text: it costs {amount} less, but no less than one mana
    means: cost_less
    params: {amount: number}
    do: [reprice: {less: 1, times: $amount, leaving: 1}]
  cost_more_by:
    text: it costs {price} more[ for each of {times}]
    means: cost_more
    params: {price: price, times: {type: number, default: 1}}
    do: [repeat: {times: $times, do: [pay: {price: $price, owe: true}]}]
  cost_at_least:
    text: it costs at least {amount} mana
    means: cost_more
    params: {amount: number}
    do: [reprice: {at_least: $amount}]
  spend_any_mana:
    text: mana of any type can be spent on it
    do: [reprice: {any_pool: true}]
