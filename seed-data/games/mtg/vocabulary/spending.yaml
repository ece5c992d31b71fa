game: mtg
# Which mana may pay for what, and what it came from (rules 106.6 and 609.4b).
terms:
  mana_from:
    description: It is known only in a game where some card has `HeedsSpending`.
    text: the mana from {source:plural} that was spent to cast {what}
    params: {what: objects, source: filter}
    value: (past(spend) where target is ($what non token).cast_as and it.source is $source).amount
  colored_symbols:
    text: the colored mana symbols in {what:'s} cost
    params: {what: objects}
    value: symbols($what, 'W' or 'U' or 'B' or 'R' or 'G' or 'C')
  lone_symbols:
    description: Those that are not hybrid.
    text: the {color} symbols in {what:'s} cost
    params: {what: objects, color: word}
    value: colored_symbols($what) - symbols($what, other_mana($color))
  other_mana: {params: {color: word}, value: "('W' or 'U' or 'B' or 'R' or 'G' or 'C') where it is not $color"}
  generic_cost: {text: "the generic part of {what:'s} cost", params: {what: objects}, value: $what.cost - colored_symbols($what)}
triggers:
  pays_mana:
    description: Replace this to change which mana will do, whatever is being paid for.
    text: whenever {who} pay{who:s} mana
    params: {who: {type: filter, default: you}}
    event: payment_due
    if: event.player is $who
  pays_life: {text: "whenever {who} pay{who:s} life", params: {who: {type: filter, default: you}}, event: pay_life, if: event.target is $who}
keywords:
  HeedsSpending:
    text: notes where mana comes from
    permanent: true
    abilities: [{replace: {event: spend, if: event.target is self}, zones: stack, do: []}]
  Offering:
    text: "{what:bare} offering"
    description: If such a permanent is sacrificed as it is cast, it has flash and costs less by that permanent's mana cost.
    params: {what: filter}
    abilities:
      - replace: may_cost_extra
        zones: anywhere
        do:
          - pay_with: {what: "sorted(your $what, 0 - 2 * mana_value(it) - colored_symbols(it))", count: 1, who: you, as: victim}
          - cost_less_by_cost_of: $victim
          - cast_this_way: {way: offering, cost: [pay_sacrifice: $victim]}
      - {static: {keywords: Flash}, zones: stack, if: self is being_cast cast_by('offering')}
  Compleated:
    description: It enters with one loyalty counter fewer for each life that paid for its Phyrexian mana.
    abilities:
      - replace: {would_get_counters: self}
        if: event.name is 'loyalty' and event.cause is kind arrive
        do: [amend: {amount: "max(0, event.amount - (past(pay_life) this_turn where source is self.cast_as).amount)"}]
effects:
  spend_as_any_color:
    text: mana can be spent on it as though it were of any color
    do: [reprice: {swap: "{W}{U}{B}{R}{G}"}]
  pay_x_with:
    description: As a spell is priced, after its reductions. Those come off the rest of its generic cost first.
    text: only {price} can be spent on X
    params: {price: price}
    do:
      - let: {due: "max(0, event.target.cast_x + min(0, generic_cost(event.target) + event.amount))"}
      - cost_less: $due
      - cost_more_by: {price: $price, times: $due}
  cost_nothing:
    description: As the last change to a price. It stands for an alternative cost of {0}, so increases still count.
    text: pay {0} in place of its cost
    means: cost_less
    do:
      - require: {that: X == 0, rule: cost, message: X is 0 when the cost that is paid has no X}
      - reprice: {less: "{1}{W}{U}{B}{R}{G}{C}", times: 20, strict: true, at_least: event.amount}
  cost_less_by_cost_of:
    description: For a hybrid symbol you choose one half (rule 118.7e).
    text: it costs less by {what:'s} mana cost
    means: cost_less
    params: {what: objects}
    do:
      - let: {hybrid: colored_symbols($what)}
      - reprice: {less: 1, times: generic_cost($what)}
      - each:
          color: other_mana(nothing)
          do: [cost_less_by_color: [$color, "lone_symbols($what, $color)"], update: {hybrid: "$hybrid - lone_symbols($what, $color)"}]
      - repeat:
          times: $hybrid
          do:
            - choose: {word: "$what.pools_shown where symbols($what, it) > lone_symbols($what, it)", prompt: Choose a color to take off, as: half}
            - cost_less_by_color: [$half, 1]
  cost_less_by_color:
    text: it costs {times} {color} less
    means: cost_less
    params: {color: word, times: number}
    do:
      - {if: $color is 'W', reprice: {less: "{W}", times: $times}}
      - {if: $color is 'U', reprice: {less: "{U}", times: $times}}
      - {if: $color is 'B', reprice: {less: "{B}", times: $times}}
      - {if: $color is 'R', reprice: {less: "{R}", times: $times}}
      - {if: $color is 'G', reprice: {less: "{G}", times: $times}}
      - {if: $color is 'C', reprice: {less: "{C}", times: $times}}
  remake_mana:
    description: >-
      As a mana ability is activated. If it taps its permanent and makes at least `least` mana, it makes so many `times` as much, or
      else `amount` of one `color`. A negative `amount` is as much as it made.
    text: it produces[ {times} times as much mana][ {color} mana] instead
    params:
      times: {type: number, default: 1}
      color: {type: word, default: []}
      amount: {type: number, default: -1}
      least: {type: number, default: 1}
    do:
      - let: {who: event.player, maker: event.target, since: event.order}
      - let: {w: $who.W, u: $who.U, b: $who.B, r: $who.R, g: $who.G, c: $who.C, before: floating_mana($who)}
      - delay:
          replace: {tapped_for_mana: $maker}
          once: true
          until: {when: {event: activated, if: event.order > $since}}
          do:
            - let: {made: floating_mana($who) - $before}
            - if: $made >= $least
              then:
                - update: {w: $who.W - $w, u: $who.U - $u, b: $who.B - $b, r: $who.R - $r, g: $who.G - $g, c: $who.C - $c}
                - let: {more: "if(any($color), 0, $times) - 1"}
                # It keeps its restrictions, and what it does when spent (rule 106.6a).
                - if: any($color)
                  then:
                    - produce: {pool: $color, amount: "if($amount < 0, $made, $amount)", to: $who, as_made: true}
                    - set: {on: $who, mana_just_made: $color}
                - produce: {pool: W, amount: $more * $w, to: $who, as_made: true}
                - produce: {pool: U, amount: $more * $u, to: $who, as_made: true}
                - produce: {pool: B, amount: $more * $b, to: $who, as_made: true}
                - produce: {pool: R, amount: $more * $r, to: $who, as_made: true}
                - produce: {pool: G, amount: $more * $g, to: $who, as_made: true}
                - produce: {pool: C, amount: $more * $c, to: $who, as_made: true}
  keep_mana_as:
    description: Inside a replacement of `lose_mana`, after those that spare some.
    text: that mana becomes {color} instead
    params: {color: word}
    do:
      - let: {who: event.target, before: floating_mana(event.target)}
      - set:
          on: $who
          W: if(it.spared_mana has 'W', it.W, min(it.W, it.held_W))
          U: if(it.spared_mana has 'U', it.U, min(it.U, it.held_U))
          B: if(it.spared_mana has 'B', it.B, min(it.B, it.held_B))
          R: if(it.spared_mana has 'R', it.R, min(it.R, it.held_R))
          G: if(it.spared_mana has 'G', it.G, min(it.G, it.held_G))
          C: if(it.spared_mana has 'C', it.C, min(it.C, it.held_C))
      - add_mana: {color: $color, amount: $before - floating_mana($who), who: $who}
      - spare_mana: $color
