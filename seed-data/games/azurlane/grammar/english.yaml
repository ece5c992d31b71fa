game: azurlane

grammar:
  english:
    description: The wording of the translated cards. Keywords, timings and numbers are beside their Chinese ones.
    same: {"’": "'", cards: card, loses: gets, gains: gets, put: place, after that: then}
    count: {one: 1, <digits>: <digits>}
    english_kind:
      card: card
      ship card: ship
      "'<allegiance>' <english_kind>": <english_kind> allied_to(<allegiance>)
    side:
      (on|from) <owner> side: <owner>
    english_row: {front row: in_front, back row: in_back}
    english_group:
      "[<owner>] [<english_row>] <english_kind> [<side>] [<english_clause>]": <owner> <side> <english_kind> <english_row> <english_clause>
    english_clause:
      (that costs|with a cost of) <bound>: "costing(<bound.is>, <bound.n>)"
      that are active: untapped
    english_names:
      "'<ship_name>'": called(<ship_name>)
      "'<ship_name>' or <english_names>": called(<ship_name>) or <english_names>
    offer:
      <count> <english_kind> <side> [<english_clause>]:
        {gives: {whose: <side>, what: <english_kind> <english_clause>, n: {count: <count>}}, is: exact placed}
      <count> card from your hand: {gives: {whose: your, what: card in hand, n: {count: <count>}}, is: exact placed}
      <count> of our cube card: {gives: {whose: your, what: cube in cost, n: {count: <count>}}, is: exact placed alike}
      <count> card that serves as our flagship's durability:
        {gives: {whose: your, what: card in durability, n: {count: <count>}}, is: exact placed alike}
    cards_at_end:
      the top [<count>] card of our deck: "first(your card in deck, <count|1>)"
      the top card of both decks: "first(your card in deck, 1) or first(enemy card in deck, 1)"
    self: {this card: self}
    pronoun: {it | them | that card: <^it|self>}
    subject:
      <owner> flagship card: <owner> flagship
      <owner> revealed card: {gives: <^revealed> <owner>, is: bound}
      the remaining card: {gives: <^pile> present non <^picked|nothing>, is: bound}
    amount:
      (<owner>|the) flagship's durability: count(<owner|your> card in durability)
      <subject>'s cost: <subject>.cost
    fact:
      <subject> is <english_names>: <subject> is <english_names>
      <subject> is (a|an) <english_group>: <subject> is <english_group>
      <subject> is resting: <subject> is resting
      <subject> is active: <subject> is untapped
      you have <bound> cube card: count(your cube in cost) <bound.op> <bound.n>
      you have <bound> card in hand: count(your card in hand) <bound.op> <bound.n>
      there is a <english_kind> <english_names> <side>: any(<side> <english_kind> <english_names>)
    bound:
      <count> or fewer: {is: EqualOrLess, op: "<=", n: <count>}
    english_fate:
      to (your|their) hand: {to_hand: <^patient>}
      in the retreat area: {to_retreat: <^patient>}
      (at|to) the bottom of (the|their) deck: {to_deck: <^patient>}
      "[back] <end:deck_end>": {<end.verb>: {cards: <^patient>, top: <end.top>}}
      back <end:deck_end> <order>: {<end.verb>: {cards: <order>, top: <end.top>}}
    english_change:
      gets <signed> <stat> | 's gets <stat> <signed>: {add: {<stat>: <signed>}}
      gets <keywords>: {keywords: <keywords>}
    action:
      "(add|return|[choose to] place) <objects> <english_fate>": {gives: <english_fate>, assumes: {patient: <objects>}}
      turn <objects> (into|to) a resting state: {gives: {rest: <objects>}, assumes: {state: untapped}}
      turn <objects> into active state: {gives: {ready: <objects>}, assumes: {state: resting}}
      destroy <objects>: {destroy: <objects>}
      discard <objects>: {discard: <objects>}
      choose <objects>: {gives: [], mentions: {it: <objects>}}
      look at <objects>: {look_at: <objects>}
      reveal <objects>: {gives: {reveal: <objects>}, mentions: {revealed: <objects>}}
      reveal up to <count> <english_group>:
        gives: [{choose: {from: <^pile> <english_group>, max: <count>}, as: <+picked>}, reveal: $<+picked>]
        mentions: {it picked revealed: $<+picked>}
      draw <count> card: {draw: <count>}
      place <count> cube card from (our|the cube) deck face down in the cost area: {gain_cubes: {count: <count>, face_down: true}}
      <objects> <english_change> <duration> | <duration>, <objects> <english_change>:
        gives: {modify: {what: <objects>, ...: <english_change>, until: <duration>}}
        mentions: {boosted: <objects>}
      further reduce its power by <signed>: {modify: {what: <^boosted>, add: {power: <signed>}, until: <^span>}}
    steps:
      <step> (, [then]|and) <steps>: {gives: [<step>, <steps>], cost: 2}
    optional:
      you can <steps>: {gives: {if: <*needs>, may: {do: <steps>}, as: <+did>}, mentions: {did chose: $<+did>}}
    proviso:
      if <condition>,: <condition>
      if you do,: <^did chose>
    sentences:
      <sentence>. [¶] then, <sentences>: [<sentence>, <sentences>]
    body:
      if <condition>, <body>: {gives: [{if: <condition>, then: <body>}], cost: -3}
    response:
      if <condition>, <response>: {gives: {...: [{if: [<condition>]}, <response>]}, cost: -4}
    cost:
      "you can <steps>:": {do: <steps>, needs: <*needs>}
    english_battle:
      this card attacks: attacker is self
      this card supports: "supported(self, unit)"
    trigger:
      at the end of battles where <english_battle>: [battle_ends: <english_battle>]
      when this card attacks or finishes supporting: [attacks: self, battle_ends: "supported(self, unit)"]
      when this card is supported by card on the battlefield: [supports: {card: card in board, unit: self}]
    timed:
      【Awakening】(if|when) (our|the) flagship's durability <relation>, turn this card (to the opposite side|[to] face down):
        when: [durability_falls: you]
        if: [durability_is: {whose: you, comparator: <relation.is>, number: <relation.n>}]
        do: [awaken]
    one_skill:
      this card on the battlefield cannot support card in the <row_name>: {keyword: {LimitBattleSupport: <row_name>}}
    static:
      - this card <english_change> [on the battlefield]: {gives: {static: {to: self, ...: <english_change>}}, if: {english_change: -retaliating}}
        this card <english_change> in all areas: {static: {to: self, ...: <english_change>}, zones: anywhere}
        this card <english_change> in battles against <english_group>:
          {static: {to: self, ...: <english_change>}, if: [battling, "fight(self, <english_group>) or fight(<english_group>, self)"]}
        this card <english_change> in battles when attacked by <english_group>:
          {static: {to: self, ...: <english_change>}, if: [battling, "fight(<english_group>, self)"]}
        this card in the front row can attack <english_group>: {static: {to: self in_front, keywords: [may_attack: <english_group>]}}
        this card's cost in the deck is <signed>: {static: {add: {cost: <signed>}}, zones: deck}
        (if|when) <condition>, <static>: {...: [{if: [<condition>]}, <static>]}
      - this card <english_change>: {gives: {static: <english_change>, zones: [durability, hand]}, if: {english_change: retaliating}}
