game: mtg

# Effects that move cards between zones. Each gives the cards as they are afterwards.
effects:
  destroy:
    text: destroy {what}
    params: {what: objects}
    do: [raise: {event: destroy, target: $what}]
  exile:
    text: exile {what}
    params: {what: objects}
    do: [move: {what: $what, to: exile}]
  exile_linked:
    text: exile {what} with this card
    params: {what: objects}
    do: [exile: {what: $what, as: exiled}, set: {linked: [self.linked, $exiled]}, give: $exiled]
  exile_until_this_leaves:
    text: exile {what} until this card leaves the battlefield
    params: {what: objects}
    do:
      - if: self is present
        then:
          - exile_linked: {what: $what, as: exiled}
          # Each goes back to the zone that it came from (rule 610.3).
          - let: {held: ($what in hand).now $exiled, buried: ($what in graveyard).now $exiled}
          - if: any($held or $buried)
            delay: {when: leaves, immediate: true, do: [return_to_hand: $held, put_into_graveyard: $buried]}
          - set: {on: $exiled other_than ($held or $buried), exiled_until: self}
          # 610.3d: all whose keepers have left together return together.
          - delay:
              when: leaves
              immediate: true
              do: [move: {what: permanent in exile where any(exiled_until) and exiled_until is not (present or PhasedOut) and able_to_enter, to: battlefield}]
          - give: $exiled
  sacrifice:
    text: sacrifice {what}
    params: {what: {type: objects, default: self}}
    do: [raise: {event: sacrifice, target: $what, player: it.controller}]
  sacrifice_chosen:
    text: "{who} sacrifice{who:s} {count} {what:bare}"
    params: {what: filter, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - each:
          player: $who
          do: [choose: {from: $what controlled_by $player open_to_sacrifice, count: $count, by: $player, prompt: "Choose {$count} to sacrifice"}]
          as: chosen
      - sacrifice: $chosen
      - give: $chosen
  discard:
    text: discard {what}
    params: {what: objects}
    # If this card has changed control since, it is still your ability that causes the discard.
    do: [raise: {event: discard, source: "if(self is enemy, you, self)", target: $what, player: it.owner}]
  discard_cards:
    text: "{who} discard{who:s} {count} card{count:s}"
    params: {count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - each:
          player: $who
          do: [choose: {from: card in hand owned_by $player, count: $count, by: $player, prompt: "Choose {$count} to discard"}]
          as: chosen
      - discard: $chosen
  draw:
    text: "{who} draw{who:s} {count} card{count:s}"
    params: {count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - each:
          player: $who
          do:
            - {reckon: {action: draw, amount: $count, who: $player}, as: due}
            - repeat: {times: $due, do: [raise: {event: draw, target: $player, player: $player}]}
  pay_draw:
    description: A draw that is chosen or is a cost. A player must be allowed all of it (rules 121.2b and 121.3).
    text: "{who} draw{who:s} {count} card{count:s}"
    means: draw
    params: {count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - {if: $count > 0, permit: {event: draw, target: $who, player: it, amount: $count}}
      - draw: {count: $count, who: $who}
  draw_up_to:
    description: Gives how many cards were not drawn.
    text: "{who} draw{who:s} up to {count} cards"
    params: {count: number, who: {type: objects, default: you}}
    do:
      - let: {most: "if(can(pay_draw($count, $who)), $count, if(can(pay_draw(1, $who)), 1, 0))"}
      - choose: {number: $most, by: $who, prompt: How many cards will you draw?, as: drawn}
      - draw: {count: $drawn, who: $who}
      - give: $count - $drawn
  mill:
    text: "{who} mill{who:s} {count} card{count:s}"
    params: {count: number, who: {type: objects, default: you}}
    do:
      - let: {milled: "top_of_library($who, $count)"}
      - if: mentioned(reckon, $who)
        then:
          - update: {milled: nothing}
          - each:
              player: $who
              do:
                - {reckon: {action: mill, amount: $count, who: $player}, as: due}
                - update: {milled: "$milled or top_of_library($player, $due)"}
      - move: {what: $milled, to: graveyard}
  return_to_hand:
    text: put {what} into its owner's hand
    params: {what: objects}
    do: [move: {what: $what, to: hand}]
  put_into_graveyard:
    text: put {what} into its owner's graveyard
    params: {what: objects}
    do: [move: {what: $what, to: graveyard}]
  put_onto_battlefield:
    text: put {what} onto the battlefield[ tapped{tapped:none}][ and attacking{attacking:none}][ under {for:'s} control][ with a {with} counter][ {counters} times][, and {setup}]
    params:
      what: objects
      for: {type: objects, default: nothing}
      tapped: {type: condition, default: false}
      attacking: {type: condition, default: false}
      with: {type: word, default: []}
      counters: {type: number, default: 1}
      setup: {type: steps, default: []}
    do:
      - lend_auras: [$what, $for]
      - {if: count($what) > 1, set: {on: active, entering_together: present $what}}
      - move:
          what: $what permanent able_to_enter where it is not in battlefield
          to: battlefield
          controller: $for
          setup:
            - set: {on: it, tapped: $tapped}
            - $setup
            - counters: {name: $with, on: it, amount: $counters}
            - {if: $attacking, join_attack: it}
        as: entered
      - {if: count($what) > 1, set: {on: active, entering_together: nothing}}
      - lend_auras: [$what, nothing]
      - give: $entered
  lend_auras:
    description: In what an Aura can enchant, "you" is the player who would control it. With nobody, that is its owner again.
    text: ""
    params: {what: objects, to: objects}
    do: [set: {on: present $what Enchant where it is not in battlefield, controller: "if(any($to), $to, it.owner)"}]
  manifest:
    description: One at a time, and each is a face-down creature card before it moves (rules 701.40a and 701.40e).
    text: manifest {what}[ with ward 2{warded:none}]
    params: {what: objects, for: {type: objects, default: you}, warded: {type: condition, default: false}}
    do:
      - each:
          card: present $what
          do:
            - turn_face_down: $card
            - move:
                what: $card
                to: battlefield
                controller: $for
                setup: [set: {on: it, manifested: true}, turn_face_down: {what: it, warded: $warded}]
              as: entered
            - set: {on: present $card, face_down: false}
            - give: $entered
  stack_on_libraries:
    description: Each owner arranges their own (rule 401.4).
    text: put {what} on top of their owners' libraries
    params: {what: objects}
    do:
      - let: {cards: present $what}
      - together: [each: {owner: $cards.owner, do: [put_into_library: {what: $cards owned_by $owner, top: true, ordered_by: $owner}]}]
  put_into_library:
    text: put {what}[ on top{top:none}][ on the bottom{bottom:none}] of its owner's library[ in a random order{random:none}][ in any order{ordered_by:none}]
    params:
      what: objects
      top: {type: condition, default: false}
      bottom: {type: condition, default: false}
      random: {type: condition, default: false}
      ordered_by: {type: objects, default: nothing}
    do:
      - let: {cards: "if($random, random($what, count($what)), present $what)"}
      - if: any($ordered_by)
        then:
          - let: {left: $cards}
          - repeat:
              times: count($cards)
              do:
                - choose: {from: $left, by: $ordered_by, prompt: Choose the uppermost of these cards, as: next}
                - update: {left: $left other_than $next}
                - give: $next
              as: ordered
          - update: {cards: $ordered}
      # Where the text gives no order, each owner arranges their own (rule 401.4).
      - if: count($cards) > 1 and none($ordered_by) and not $random
        then:
          - let: {left: $cards}
          - repeat:
              times: count($cards)
              do:
                - let: {owner: first($left).owner}
                - choose:
                    from: $left owned_by $owner
                    by: $owner
                    routine: order
                    default: first($left)
                    prompt: Choose the uppermost of these cards
                    as: next
                - update: {left: $left other_than $next}
                - give: $next
              as: arranged
          - update: {cards: $arranged}
      - move: {what: $cards, to: library, top: $top, as: placed}
      - show: {what: $placed, to: $ordered_by}
  shuffle_in:
    text: shuffle {what} into its owner's library[{whose:none}]
    description: The library of `whose` is shuffled even if nothing goes into it (rules 701.24c and 701.24d).
    params: {what: objects, whose: {type: objects, default: nothing}}
    do: [move: {what: $what, to: library, as: moved}, shuffle_library: $what.owner or $whose, give: $moved]
  shuffle_library:
    text: "{who} shuffle{who:s}"
    params: {who: {type: objects, default: you}}
    do: [shuffle: {zone: library, of: $who}, raise: {event: shuffle, target: $who, player: it}]
  search:
    description: If it is `chosen`, it refuses a player who may not search (rule 608.2d).
    text: search {whose:'s} library for up to {count} {for:bare}[, and find at least {least}][{chosen:none}]
    params:
      for: filter
      count: {type: number, default: 1}
      whose: {type: objects, default: you}
      by: {type: objects, default: you}
      least: {type: number, default: 0}
      chosen: {type: condition, default: false}
    do:
      - {if: $chosen, permit: {event: search, player: $by, target: $whose}}
      - let: {among: $for in library owned_by $whose}
      - if: mentioned(reckon, $by)
        then: [{begin_search: {whose: $whose, by: $by}, as: seen}, update: {among: $among $seen}]
      - choose: {from: $among, min: "min($least, count($among))", max: $count, by: $by, prompt: "Search for up to {$count}", as: found}
      - end_search: {found: $found, by: $by}
      - give: $found
  begin_search:
    description: Gives the cards of a library that may be searched, which a rule may limit or forbid. An `end_search` must follow.
    text: "{by} begin{by:s} to search {whose:'s} library"
    means: search
    params: {whose: {type: objects, default: you}, by: {type: objects, default: you}}
    do:
      - {reckon: {action: search, amount: count(library_of($whose)), who: $by, whose: $whose}, as: depth}
      - give: top_of_library($whose, $depth)
  end_search:
    text: ""
    params: {found: objects, by: {type: objects, default: you}}
    do:
      - if: mentioned(search_ends, $by)
        then: [set: {on: $by, search_found: $found}, raise: {event: search_ends, player: $by}]
  searched:
    text: ""
    means: search
    params: {who: {type: objects, default: you}, whose: {type: objects, default: nothing}}
    do: [raise: {event: search, player: $who, target: "if(any($whose), $whose, $who)"}]
  reveal:
    text: reveal {what}
    params: {what: objects}
    do: [show: {what: $what, to: players}, raise: {event: reveal, target: $what, player: it.owner}]
  look_at:
    text: "[{who} ]look{who:s} at {what}"
    params: {what: objects, who: {type: objects, default: you}}
    do: [show: {what: $what, to: $who}, raise: {event: look, target: $what, player: $who}]
  reveal_until:
    description: Gives the cards revealed, the last of which matches unless the library ran out.
    text: "{who} reveal{who:s} cards from the top of the library until {count} {what:bare}"
    params: {what: filter, count: {type: number, default: 1}, who: {type: objects, default: you}}
    do:
      - let: {depth: 0}
      - repeat:
          times: count(library_of($who))
          while: count(top_of_library($who, $depth) $what) < $count
          do: [update: {depth: $depth + 1}]
      - reveal: top_of_library($who, $depth)
  scry:
    text: scry {count}
    params: {count: number, who: {type: objects, default: you}}
    do:
      - let: {seen: "top_of_library($who, $count)"}
      - choose: {from: $seen, min: 0, by: $who, prompt: Choose the cards to put on the bottom, as: sunk}
      - put_into_library: {what: $sunk, bottom: true}
      - put_into_library: {what: $seen other_than $sunk, top: true, ordered_by: $who}
      - {if: $count > 0, raise: {event: scry, player: $who, amount: count($seen)}}
  surveil:
    text: surveil {count}
    params: {count: number, who: {type: objects, default: you}}
    do:
      - let: {seen: "top_of_library($who, $count)"}
      - choose: {from: $seen, min: 0, by: $who, prompt: Choose the cards to put into your graveyard, as: buried}
      - put_into_graveyard: $buried
      - put_into_library: {what: $seen other_than $buried, top: true, ordered_by: $who}
      - {if: $count > 0, raise: {event: surveil, player: $who}}
  explore:
    text: "{what} explores"
    params: {what: objects}
    do:
      - each:
          explorer: $what
          do:
            - reveal: {what: "top_of_library($explorer.controller, 1)", as: found}
            - if: $found is land
              then: [return_to_hand: $found]
              else:
                - {counters: {name: +1/+1, on: $explorer}, tags: [own_doing]}
                - if: any($found)
                  may: {do: [put_into_graveyard: $found], by: $explorer}
            - if: any($found)
              then: [raise: {event: explore, source: $explorer, player: $explorer, target: $found}]
              else: [raise: {event: explore, source: $explorer, player: $explorer}]
  let_play:
    text: "{who} may play {what}[ {until}]"
    params: {what: objects, who: {type: objects, default: you}, until: {type: duration, default: null}}
    do: [modify: {what: $what, keywords: MayBePlayed, controller: $who, until: $until}]

  counter:
    text: counter {what}
    params: {what: objects}
    do: [raise: {event: counter, target: $what}]
  copy_spell:
    text: "{for} may choose new targets for a copy of {what}[, except that {except}]"
    params: {what: objects, for: {type: objects, default: you}, except: {type: steps, default: []}}
    do:
      - if: any($what.targets)
        may: {do: [], by: $for, prompt: Choose new targets for the copy?}
        as: retarget
      - copy: {what: $what, controller: $for, retarget: $retarget, setup: $except, as: copies}
      - note_copies: $copies
  create:
    text: "{for} create{for:s} {count}[ tapped{tapped:none}][ attacking{attacking:none}] {token} token{count:s}[, and {setup}]"
    params:
      token: card
      count: {type: number, default: 1}
      for: {type: objects, default: you}
      tapped: {type: condition, default: false}
      attacking: {type: condition, default: false}
      on: {type: objects, default: nothing}
      setup: {type: steps, default: []}
      zone: {type: zone, default: battlefield}
      as_token: {type: condition, default: true}
    do:
      - together:
          - each:
              player: $for
              do:
                - let: {added: nothing}
                - if: $as_token and $count > 0 and mentioned(create_tokens, $player)
                  then:
                    # A replacement of some tokens may be creating these.
                    - let: {outer_count: $player.tokens_due, outer_card: $player.token_due, older: token card}
                    - set: {on: $player, tokens_due: 0, token_due: $token}
                    - raise: {event: create_tokens, target: $player, player: $player, amount: $count}
                    - let: {replaced: $player.tokens_due}
                    # What the effect says of its tokens holds for those that a replacement has added.
                    - update: {added: token card other_than $older}
                    - set: {on: $added where $tapped, tapped: true}
                    - {if: $attacking, join_attack: $added non attacking}
                    - set: {on: $player, tokens_due: $outer_count, token_due: $outer_card}
                    - give: $replaced
                  else: [give: $count]
                  as: due
                - create:
                    card: $token
                    count: $due
                    to: $zone
                    controller: $player
                    setup: [set: {on: it, tapped: $tapped, host: $on}, $setup, {if: $attacking, join_attack: it}]
                  as: made
                - give: $made or $added
  create_role:
    text: create a {role} token attached to {on}
    means: create
    params: {role: card, on: objects}
    do:
      - each:
          bearer: present $on creature in battlefield
          do:
            - let: {older: your attachments($bearer) Role}
            # One that could not be attached is not created (rule 303.4i).
            - if: {can: [create_attached: [$role, $bearer]]}
              then: [{create: {token: $role, on: $bearer}, as: made}, put_into_graveyard: $older, give: $made]
  create_attached:
    description: It refuses if the token cannot stay there.
    text: create a {token} token attached to {on}
    means: create
    params: {token: card, on: objects}
    do:
      - create: {token: $token, on: $on, as_token: false, as: made}
      - require: {that: $made is could_enchant $on, rule: attach, message: "{$made} cannot enchant {$on}"}
  amass:
    text: amass {type} {amount}
    params: {amount: number, type: word}
    do:
      - if: none(your Army creature)
        create: {token: token-army, setup: [modify: {what: the_copy, layer: copy, words: {subtypes: $type}}]}
      - choose: {from: your Army creature, as: army}
      - counters: {name: +1/+1, on: $army, amount: $amount}
      - modify: {what: $army, words: {subtypes: $type}}
