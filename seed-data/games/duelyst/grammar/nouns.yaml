# Numbers, kinds of unit, and references to units. `origin` is mentioned as the unit that "nearby" is measured from.
game: duelyst

grammar:
  wording:
    shorthands:
      ~hand: action bar
    same:
      "’": "'"
      "“": '"'
      "”": '"'
      can't: cannot
      resummon: re-summon
      at the beginning of: at the start of

  numbers:
    description: "`scale` is mentioned where numbers are multiplied, as by Intensify or by \"for each\"."
    number: {<digits>: <digits>, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
    scaled:
      - <number>: <number>
      - <number>: {gives: <number> * <^scale>, cost: -1}
    count:
      a | an: 1
      <scaled>: <scaled>
    signed:
      +<scaled>: <scaled>
      "-<scaled>": {gives: 0 - <scaled>, is: negative}
    tally:
      <filter>: {gives: count(<filter>), if: {filter: [sided, foe]}}
      card in your ~hand: count(your card in hand)
      card in (the|your) opponent's ~hand: count(enemy card in hand)
      equipped artifact: count(friendly equipped artifact)
      spell you cast this game: count(your_spells_cast)
      time you healed anything this game: count(your_heals)
      time damage was dealt this turn: count(wounds_this_turn)
      minion summoned from any player's ~hand this game: count(played_by(players))
      other <filter> you summoned this game: count(other <filter> your_summons)
      other <filter> you've summoned this game: count(other <filter> played_by(you))
    quantity:
      <owner> attack: <owner>.attack
      <owner> health: <owner>.health
      <owner> cost: printed(<owner>, cost)
    owner:
      its | that minion's: <^it -many>
      the artifact's: <^artifact>
      your General's: your general

  filters:
    description: A filter has the kind `one` or `many`, and `placed` once it says whose units it means or where they are.
    tribe: {Arcanyst: Arcanyst, Dervish: Dervish, Golem: Golem, Mech: Mech, Structure: Structure, Vespyr: Vespyr, Wall: Wall}
    kind:
      <tribe>: <tribe>
      Battle Pet: pet
      Egg: egg
      Obelysk: obelysk
      Wraithling: wraithling
    noun:
      minion<=one> | minions<=many>: minion
      enemy<=one> | enemies<=many>: {gives: enemy unit, also: placed foe}
      General<=one> | Generals<=many>: general
      unit<=one> | minion (or|and) General<=one> | minions (and|or) Generals<=many>: {gives: unit, also: placed}
      <kind> [minion]: {gives: <kind>, is: one}
      <kind> minions: {gives: <kind>, is: many}
      Arcanysts<=many>: Arcanyst
      Battle Pets<=many>: pet
      Dervishes<=many>: Dervish
      Eggs<=many>: egg
      Golems<=many>: Golem
      Mechs<=many>: Mech
      Wraithlings<=many>: wraithling
      Shadow Creep<=one>: creep
      Hallowed Ground<=one>: hallowed
      Primal Flourish<=one>: flourish
    adjective:
      friendly: {gives: friendly, is: sided}
      enemy: {gives: enemy, is: placed foe}
      other: {gives: other, is: placed}
      damaged: damaged
      exhausted: exhausted
      Stunned: Stunned
      neutral: of_faction 'Neutral'
      token: token_card
      non-token: collectible
      non-<kind>: non <kind>
    described:
      <noun>: <noun>
      <adjective> <described>: <adjective> <described>
      nearby <described>: {gives: <described> <^nearness|near>(<^origin>), also: placed}
    filter:
      <described>: <described>
      <filter> <modifier>: <filter> <modifier>
      <filter> with <number> or less attack: <filter> where attack <= <number>
      <filter> with the lowest attack [or tied for the lowest attack]: <filter> where attack == lowest(<filter>, attack)
      <filter> that cost[s] <number> or less: <filter> where printed(it, cost) <= <number>
    modifier:
      (nearby|near|around) <anchor>: {gives: <^nearness|near>(<anchor>), is: placed}
      nearby this [minion]: {gives: <^nearness|near>(<^own>), is: placed}
      that (is|are) not nearby any General: away_from general
      with <trait>: with <trait>
      with <trait> or <other:trait>: with (<trait> or <other>)
      with Dying Wish: wishing
      with Opening Gambit: does opening_gambit
      with full health: non damaged
      from any tribe: tribal
      in front of this minion: ahead_of <^own>
      (in|on) this row: in_row_of self
      in the enemy General's column: in_column_of enemy_general
      in the center column: central
      on your starting side of the battlefield: on_your_side
      on your opponent's starting side of the battlefield: on_enemy_side
      on <tile:described>: at <tile>
      directly behind <anchor>: behind <anchor>
      directly above and below <anchor>: in_column_of <anchor> near <anchor>
      that attacked last turn: aggressor
      that are not nearby another enemy: isolated
      standing on it: {gives: at self, if: {face: tile}, is: placed}
      on that space: {gives: at <^space>, is: placed}
      in the area: {gives: <^area>, is: placed}
      in a 2x2 area: {gives: in_square $<+spot>, sends: {targets: {<+spot>: space}}}
      in a 3x3 area: {gives: in_block $<+spot>, sends: {targets: {<+spot>: space}}, mentions: {area: in_block $<+spot>}}
    anchor:
      it | them | that minion: <^it -many>
      this one: self
      <general>: <general>
    your_general:
      - your General: {gives: wearer, if: {face: artifact}}
      - your General: {gives: your general, if: {face: -artifact}}
    general:
      <your_general>: <your_general>
      the enemy General: enemy_general

  references:
    description: >-
      "A minion" is a target, where the ability can have one. `own` is mentioned in a unit's own ability, and `others` where
      that does not mean the unit itself. `it` may be `many`, or `gone` if it has died.
    self:
      this [minion]: <^own>
      <_own_name>: {gives: self, if: {face: minion}}
    objects:
      - <_self>: {gives: self, is: one self, mentions: {it: self}}
        it | them | that (minion|enemy) | those (minions|enemies): {gives: <^it -gone>, is: one}
        <your_general>: {gives: <your_general>, is: one}
        "[the] enemy General": {gives: enemy_general, is: one, cost: -2, mentions: {it: enemy_general}}
        both Generals: {gives: generals, is: many}
        them both: {gives: [<^it -gone>, <^own>], is: many pair}
        the minion that transformed (this|it): {gives: <^intruder>, is: one}
        (its|their) General: {gives: general_of(<^it>), is: one}
        any <filter> in front of this: {gives: <filter> at front_of(<^own>), is: one}
        (a|an) <filter> standing on it: {gives: <filter> at self, if: {face: tile}, is: one, cost: -1}
        # Where nobody can be asked, chance picks.
        (a|an) <filter>: {gives: random(<^others> <filter>), if: {filter: one -placed}, is: one, cost: 9}
        <target>: &target
          {gives: $<+target>, is: one, sends: {targets: {<+target>: <target>}}, mentions: {it: $<+target>}, if: {face: -spell}}
        a random <filter>: {gives: random(<^others|> <filter>), if: {filter: one -placed}, is: one}
        <scaled> random <filter>: {gives: "random(<^others|> <filter>, <scaled>)", if: {filter: -foe}, is: many}
        the (closest|nearest) <filter>: {gives: closest(<filter>), is: one}
        <every>: {gives: <every>, is: many, assumes: {nearness: around}, mentions: {it many: <every>}}
        <a:objects> and <b:objects>: {gives: [<a>, <b>], if: {a: -pair, b: -pair}, is: many pair, cost: 3}
      # In a spell, "nearby" is measured from its target once it has one.
      - <target>: {<<: *target, mentions: {it origin: $<+target>}, if: {face: spell}}
        exactly <number> random <filter>:
          {gives: "random(<filter>, <number>)", is: many, sends: {needs: count(<filter>) >= <number>}}
        a random <filter>: {gives: random(<filter>), if: {filter: one placed}, is: one}
        <scaled> random <filter>: {gives: "random(<filter>, <scaled>)", if: {filter: foe}, is: many}
    target:
      - anything: unit
        (a|an|any|one) <filter>: {gives: <^others|> <filter>, if: {filter: one -placed}}
      - (a|an|any|one) <filter>: {gives: <filter>, if: {filter: one placed}}
        # Cards worded so mean only your own. This second reading makes the wording a gap, until it says "friendly" or "ANY".
        a Wraithling: friendly wraithling
    every:
      "[all] <filter>": {gives: <filter>, if: {filter: many}}
      each <filter>: {gives: <filter>, if: {filter: one}}
      "[all] your <filter>": {gives: friendly <filter>, if: {filter: many}}
      all friendly minions: {gives: <^others> friendly minion, cost: -1}
      your minions and General: friendly unit
      everything [\(including itself\)]: unit
      everything <modifier>: unit <modifier>
      all friendly Shadow Creep: friendly creep
    # What a trigger watches.
    watched:
      <_self>: {gives: self, is: self}
      <your_general>: <your_general>
      anything: anything
      (a|an|any) <filter>: {gives: <filter>, if: {filter: one}}
      another <filter>: {gives: other <filter>, if: {filter: one}}
      (a|an) <name>: {gives: minion named '<name>', cost: 3}
      a friendly <name>: {gives: friendly minion named '<name>', cost: 3}

  spaces:
    spaces:
      a space: {gives: $<+spot>, sends: {targets: {<+spot>: space}}, mentions: {space: $<+spot>}}
      (a|1) nearby space: {gives: $<+spot>, sends: {targets: {<+spot>: space near self}}, if: {face: minion}}
      a 2x2 area: {gives: space in_square $<+spot>, sends: {targets: {<+spot>: space}}}
      the [entire] center column: space central
      <space>: <space>
      <target>'s space: {gives: $<+target>.position, sends: {targets: {<+target>: <target>}}, mentions: {it: $<+target>}}
    space:
      this space: <^own>.position
      (that|its|the) space | the same space: <^it -many>.position
      the space in front of <anchor>: front_of(<anchor>)
      the space behind <anchor>: back_of(<anchor>)
    tile: {Mana Spring: Mana Spring, Shadow Creep: Shadow Creep, Hallowed Ground: Hallowed Ground, Exhuming Sand: Exhuming Sand, Primal Flourish: Primal Flourish}
