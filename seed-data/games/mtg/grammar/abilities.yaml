game: mtg

grammar:
  spells:
    ability:
      <spell>: <spell>
    spell:
      <body>:
        gives: {targets: <body.targets>, announced: <body.announced>, choose: <body.choose>, modes: <body.modes>, spell: <body.do>}
        if: {face: [instant, sorcery]}
        assumes: {x: X}

  activated_abilities:
    description: A `rider` is a sentence after an ability that gives more of its fields, as `sends` to `ability` does.
    ability:
      # A player picks among them by their printed words.
      <activated>: {...: [<activated>, {text: <@>}]}
      "<a:costs> or <b:costs>: <body>":
        gives: [{activate: <a>, ...: <body>}, {activate: <b>, ...: <body>}]
        if: {body: -mana}
        assumes: {x: X, it one self: self}
        cost: 5
      # What comes before the choice is paid either way.
      "<costs>, <a:cost> or <b:cost>: <body>":
        gives: [{activate: [<costs>, <a>], ...: <body>}, {activate: [<costs>, <b>], ...: <body>}]
        if: {body: -mana}
        assumes: {x: X, it one self: self}
        cost: 3
    activated:
      - "<costs>: choose <how_many>. <riders> <modes>":
          gives: {activate: <costs>, ...: [<*ability>, <riders>], choose: <how_many>, modes: <modes>, do: []}
          assumes: {x: X, it one self: self}
        "<costs>: <body> [<riders>]":
          gives: {activate: <costs>, ...: [<*ability>, <riders>, <body>]}
          assumes: {x: X, it one self: self}
      - "<costs>: <body> [<riders>]":
          gives: {activate: <costs>, ...: [<*ability>, <riders>], immediate: true, do: <body.do>}
          assumes: {x: X, it one self: self}
          if: {body: mana -targeted -modal}
          cost: -1
        "<loyalty>: <body> [<riders>]":
          gives: {activate: [pay_loyalty: <loyalty>], if: [loyalty_timing], ...: [<riders>, <body>]}
          assumes: {x: X}
    loyalty:
      <signed>: <signed>
      "0": 0
    riders:
      <rider>. [<riders>]: {...: [<rider>, <riders>]}
    rider:
      activate [this ability] <limits>: <limits>
      X can't be 0: {activate: [require: {that: X > 0, rule: cost, message: X cannot be 0}]}
    limits:
      only <limit> [[,] [and] <limits>]: {...: [<limit>, <limits>]}
      no more than (twice|<numeral> times) each turn: {activate: [at_most_each_turn: {times: <numeral|2>, ability: <#>}]}
    limit:
      as a sorcery | any time you could cast a sorcery: {if: [sorcery_timing]}
      as an instant | any time you could cast an instant: {if: [doing(activate)]}
      once each turn: {activate: [once_each_turn: line_<#>]}
      # A spell could grant it twice, and the two could not be told apart.
      once: {gives: {activate: [only_once: line_<#>]}, if: {face: -instant -sorcery}}
      during your upkeep: {if: [your_turn and phase(upkeep)]}
      during (any|each) upkeep step: {if: [phase(upkeep)]}
      during your turn, before attackers are declared: {if: [your_turn and before_attackers]}
      before attackers are declared: {if: [before_attackers]}
      during your draw step: {if: [your_turn and phase(draw)]}
      if <condition>: {if: [<condition>]}

  costs:
    costs:
      <cost> [, <costs>]: [<cost>, <costs>]
    symbol:
      "{<_digits>} | {W} | {U} | {B} | {R} | {G} | {C} | {X<=x>}": <@>
      "{(W|U|B|R|G|C|2)/(W|U|B|R|G|P)}": <@>
    price:
      <_symbol> | <_price> <_symbol>: <@>
    cost:
      <price>: {pay: <price>}
      "{T}": tap_self
      "{Q}": untap_self
      pay <number> life: {pay_life: <number>}
      sacrifice <_self>: {gives: {pay_sacrifice: self}, mentions: {it one self: {is: cards_now(self), was: self}}}
      sacrifice <quota>:
        gives: {pay_sacrifice: <quota>, as: <+sacrificed>}
        mentions: {sacrificed: $<+sacrificed>}
      sacrifice <a:offering> [, <b:offering>,] and <c:offering>: [let: {offered: nothing}, <a>, <b>, <c>, sacrifice: $offered]
      sacrifice <_host>: {gives: {pay_sacrifice: self.host, as: <+sacrificed>}, mentions: {sacrificed: $<+sacrificed>}}
      discard <quota>:
        gives: {pay_discard: {count: <quota.count>, what: <quota.what>}, as: <+discarded>}
        mentions: {discarded: $<+discarded>}
      discard <quota> at random:
        gives: {pay_discard: {count: <quota.count>, what: <quota.what>, random: true}, as: <+discarded>}
        mentions: {discarded: $<+discarded>}
      discard your hand: {discard: your card in hand}
      discard <_self>: {gives: {discard: self}, sends: {ability: {zones: [hand]}}}
      exile <_self>: {gives: {pay_exile: self}, mentions: {it one self: {is: cards_now(self), was: self}}}
      exile <_self> from your <zone>: {gives: {pay_exile: self}, sends: {ability: {zones: [<zone>]}}}
      exile <quota>:
        gives: {pay_exile: <quota>, as: <+exiled>}
        if: {quota: placed}
        mentions: {exiled: $<+exiled>}
      exile the top [<number>] card[s] of your library:
        gives: {pay_exile: {what: "top_of_library(you, <number|1>)", count: <number|1>}, as: <+exiled>}
        mentions: {exiled: $<+exiled>}
      tap <quota>: {gives: {pay_tap: <quota>, as: <+tapped>}, mentions: {tapped: $<+tapped>}}
      return <_self> to its owner's hand: {pay_return: self}
      return <quota> to (its|their) (owner's hand|owners' hands): {gives: {pay_return: <quota>}, if: {quota: permanent}}
      remove <number> <counter> counter[s] from <_self>:
        {pay_counters: {name: <counter>, count: <number>, held: "counters(self, '<counter>')"}}
      remove any number of <counter> counters from <_self>:
        gives:
          - {choose: {number: "counters(self, '<counter>')", prompt: Choose how many counters to remove}, as: <+removed>}
          - remove_counters: {name: <counter>, count: $<+removed>}
        mentions: {removed amount: $<+removed>}
      remove all <counter> counters from <_self>:
        gives: {remove_counters: {name: <counter>, count: "counters(self, '<counter>')"}, as: <+removed>}
        mentions: {removed amount: $<+removed>}
      remove <number> <counter> counter[s] from <_self> and sacrifice it:
        [pay_counters_from: {name: <counter>, count: <number>}, pay_sacrifice: self]
      remove <number> <counter> counters from among <set> | remove <number> <counter> counter from <set:some>:
        {pay_counters_among: {name: <counter>, count: <number>, from: <set>}}
      remove <number> counter[s] from among <it:set> | remove <number> counter from <it:some> | remove <number> counter[s] from <it:self>:
        {pay_any_counters: {from: <it>, count: <number>}}
      put <number> <counter> counter[s] on <some>:
        [{pay_with: {what: <some>, count: 1, who: you}, as: <+bearer>}, {pay_adding_counters: {name: <counter>, amount: <number>, on: $<+bearer>}, tags: [as_cost]}]
      exile the top <filter> of your graveyard: {gives: {pay_exile: first(graveyard_of(you) <filter>)}}
      put <quota> on top of your library:
        [{pay_with: {...: <quota>, who: you}, as: <+cards>}, put_into_library: {what: $<+cards>, top: true}]
      reveal <quota>:
        gives: [{pay_with: {...: <quota>, who: you}, as: <+revealed>}, reveal: $<+revealed>]
        if: {quota: placed}
        mentions: {revealed: $<+revealed>}
      untap <quota>: [{pay_with: {...: <quota>, who: you}, as: <+untapped>}, untap: $<+untapped>]
      tap <_host>: {pay_tap: self.host}
      pay half your life, rounded up: {pay_life: (you.life + 1) / 2}
      put <number> <counter> counter[s] on <_self>: {pay_adding_counters: {name: <counter>, amount: <number>}, tags: [as_cost]}
      mill <number> card[s]: [require: {that: count(library_of(you)) >= <number>, rule: cost}, mill: <number>]
    # All are chosen first, and go at once.
    offering:
      <_self> | <quota>:
        - pay_with: {what: present (<quota.what|self>) controlled_by you in battlefield open_to_sacrifice other_than $offered, count: <quota.count|1>, who: you}
          as: <+more>
        - update: {offered: $offered or $<+more>}
    # So many of something, as the arguments of a cost.
    quota:
      <some>: {what: <some>, count: 1}
      <number> <filter>: {gives: {what: <filter>, count: <number>}, if: {number: -article}}

  quotations:
    # "The exiled card" in a quotation is not linked to what has the ability.
    quoted:
      - '"<ability>"': {gives: <ability>, if: {face: [creature, land, Saga]}, apart: true, assumes: {exiled: null}, is: stopped}
      # On any other card its own name does not mean what has the ability, and spreading that mention fails.
      - '"<ability>"':
          {gives: [<ability>, {...: <^named|>}], if: {face: -creature -land -Saga}, apart: true, is: stopped}
      # A sentence that goes on after a quotation leaves out the quotation's full stop.
      - '"<unstopped>"': {gives: <unstopped>, if: {face: [creature, land, Saga]}, apart: true, is: "", cost: 2}
        '"<qualified_static>."': {gives: [<qualified_static>, {...: <^named|>}], if: {face: [instant, sorcery]}, apart: true, is: stopped, cost: 2}
      - '"<unstopped>"': {gives: [<unstopped>, {...: <^named|>}], if: {face: -creature -land -Saga}, apart: true, is: "", cost: 2}
    unstopped:
      - <qualified_static>: <qualified_static>
        <occasions>, <unstopped_body>: {gives: {when: <occasions>, ...: <unstopped_body>}, cost: 1}
        <occasions>, if <condition>, <statement>:
          gives: {when: <occasions>, if: <condition>, targets: {...: <*targets>}, do: [<statement>]}
          assumes: {subject subjects: you}
          cost: -4
        "<costs>: <body:unstopped_body>":
          {gives: {activate: <costs>, ...: <body>, text: <@>}, assumes: {x: X, it one self: self}, if: {body: [-mana, targeted]}}
      - "<costs>: <body:unstopped_body>":
          {gives: {activate: <costs>, immediate: true, do: <body.do>, text: <@>}, assumes: {x: X, it one self: self}, if: {body: mana -targeted}}
    unstopped_body:
      <sequel>: {gives: {targets: {...: <*targets>}, do: [<sequel>]}, assumes: {subject subjects: you}}
