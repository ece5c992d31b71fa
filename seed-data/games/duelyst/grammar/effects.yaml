# Sentences that do something on the board. Each gives steps.
game: duelyst

grammar:
  sentences:
    sentences:
      <sentence>[.]: <sentence>
      <sentence>. [¶] <sentences>: [<sentence>, <sentences>]
      choose <_objects>. <sentences>: <sentences>
    sentence:
      <clauses>: <clauses>
      if <condition>, [also] <clauses>: [{if: <condition>, then: <clauses>}]
      deal <usual:number> damage to <objects>. if <condition>, deal <number> damage instead:
        - if: <condition>
          then: [damage: {to: <objects>, amount: <number>}]
          else: [damage: {to: <objects>, amount: <usual>}]
      if there is (a|an) <filter> on that space, <clauses>: {gives: <clauses>, assumes: {it there: <filter> at <^space>}, cost: -1}
      this turn, <objects> gain[s] <stats> for (each|every) <tally>:
        {gives: [buff: {to: <objects>, ...: <stats>, until: this_turn}], with: {scale: <tally>}}
      deal <number> damage to an enemy or restore <healed:number> health to a friendly minion or General:
        gives: [{if: $<+target> is enemy, then: [damage: {to: $<+target>, amount: <number>}], else: [heal: {to: $<+target>, amount: <healed>}]}]
        sends: {targets: {<+target>: <^others|> unit}}
      if it dies this turn, <clauses>: [delay: {when: {dies: <^it>}, phase: action, do: <clauses>, until: this_turn}]
      <trigger> this turn, <clauses>: [delay: {when: <trigger>, do: <clauses>, until: this_turn}]
      either <a:effect> or <b:effect>: [one_of: {random: true, options: [do: [<a>], do: [<b>]]}]
    clauses:
      <effect>: [<effect>]
      <effect> for each <tally>: {gives: [<effect>], with: {scale: <tally>}}
      <effect> ([,] and|, then|to) <clauses>: {gives: [<effect>, <clauses>], cost: 1}
    condition:
      (it|that minion) has <trait>: <^it> has <trait>
      it is <tribe>: <^it> is <tribe>
      you have (a|an|another) <filter>: any(friendly <filter>)
      you have <number> or more <filter>: count(friendly <filter>) >= <number>
      anything was healed this turn: healed_this_turn
      your General took damage on [your] opponent's last turn: general_was_hurt
    duration:
      this turn | until end of turn: this_turn
      until your next turn: your_next_turn
      until the end of your turn: your_turn_ends
      next turn: its_next_turn_ends
      until the end of your opponent's turn: {turn_ends: 2}

  damage:
    description: "`dealer` is mentioned where damage does not come from the card itself, as on an artifact."
    amount:
      <scaled>: <scaled>
      that much: <^amount>
    effect:
      "[<_dealer>] deal[s] <amount> damage to <objects>":
        gives: {damage: {from: <^dealer|>, to: <objects>, amount: <amount>}}
      deal <amount> damage to <a:objects> and <more:amount> damage to <b:objects>:
        [damage: {to: <a>, amount: <amount>}, damage: {to: <b>, amount: <more>}]
      # It waits its turn, so that it counts what the sentences before it have queued.
      deal it <amount> damage: {later: [damage: {to: <^it -gone>, amount: <amount>}]}
      deal it <more:amount> damage: {gives: {damage: {to: <^it there>, amount: <more>}}, cost: -1}
      deal damage to <objects> to reduce its health to <number>: {damage: {to: <objects>, amount: <objects>.health - <number>}}
      deal <amount> damage to <a:every> and restore <healed:amount> health to <b:every> in a row:
        gives: [damage: {to: <a> in_row_of $<+spot>, amount: <amount>}, heal: {to: <b> in_row_of $<+spot>, amount: <healed>}]
        sends: {targets: {<+spot>: space}}
      restore <quantity> to <objects>: {heal: {to: <objects>, amount: <quantity>}}
      it also damages <every> around its target: {damage: {to: <every> around event.target, amount: <^own>.attack}}
      it also damages all joined enemies: {splash: {origin: <^it>, amount: event.amount}}
      deal <quantity> to <objects>: {damage: {to: <objects>, amount: <quantity>}}
      take <amount> damage: {damage: {to: <^own>, amount: <amount>}}
      <objects> take[s] <amount> damage: {damage: {to: <objects>, amount: <amount>}}
      restore[s] <scaled> health to <objects>: {heal: {to: <objects>, amount: <scaled>}}
      # Not to a minion: the wording leaves open whether that is healed before the counterattack or after it.
      restore[s] that much health to <general>: {heal: {to: <general>, amount: <^amount>}}
      fully heal <objects>: {heal_fully: {what: <objects>}}
      "[your General] steal[s] <amount> health from the enemy General": {drain: <amount>}
    dealer:
      it | this minion: <^own>
      your General: {gives: true, if: {face: artifact}}

  boosts:
    description: A boost is the fields of a `buff`, and has the kind `stats` if it changes attack or health.
    stats:
      <attack:signed>/<health:signed>: {gives: {attack: <attack>, health: <health>}, is: stats}
      <signed> attack: {gives: {attack: <signed>}, is: stats}
      <signed> health: {gives: {health: <signed>}, is: stats}
      +attack equal to <quantity>: {gives: {attack: <quantity>}, is: stats}
      that much attack: {gives: {attack: <^amount>}, is: stats}
    gift:
      <stats>: <stats>
      <keyword>: {keywords: [<keyword>]}
      '[,] "<quoted>" [.]': {gives: <quoted>, is: quoted}
    boost:
      <gift>: <gift>
      <gift> (and|, but|,|and gain) <boost>: {...: [<gift>, <boost>]}
    quoted:
      <keyword>[.]: {gives: {keywords: [<keyword>]}, apart: true}
      <granted>: {gives: {abilities: [<granted>]}, if: {face: -artifact}, apart: true}
    granted:
      <triggered>: {gives: <triggered>, assumes: {origin it own: self}}
    weakened: {this turn: this_turn, until your next turn: {turn_ends: 2}}
    gains:
      - "<boost> [<duration>]": {gives: {buff: {to: <^gainer>, ...: <boost>, until: <duration>}}, if: {boost: stats}}
      - "<boost> [<duration>]": {gives: {grant: {to: <^gainer>, ...: <boost>, until: <duration>}}, if: {boost: -stats}}
    effect:
      give <objects> <gains> | <objects> [also] gain[s] <gains>: {gives: <gains>, assumes: {gainer: <objects>}}
      give <objects> -<number> attack [<weakened>]: {gives: {weaken: {what: <objects>, attack: <number>, until: <weakened>}}, cost: -1}
      give <gains> to <objects>: {gives: <gains>, assumes: {gainer: <objects>}}
      gain[s] <gains>: {gives: <gains>, assumes: {gainer: <^own>}}
      your minions gain <gains>: {gives: <gains>, assumes: {gainer: <^others> friendly minion}, cost: -1}
      all friendly minions gain <gains> \(including itself\): {gives: <gains>, assumes: {gainer: friendly minion}}
      give <every> +attack equal to their health:
        {each: {<+unit>: <every>, do: [buff: {to: $<+unit>, attack: $<+unit>.health}]}}
      "[your General] gain[s] +<number> attack": {gives: {empower: <number>}, if: {face: artifact}, cost: -1}
      <objects> gains <stats> and <restriction> <duration>:
        {buff: {to: <objects>, ...: <stats>, keywords: [<restriction>], until: <duration>}}
      other minions you summon <duration> gain <gains>:
        {gives: {delay: {when: {summoned: friendly minion}, do: [<gains>], until: <duration>}}, assumes: {gainer: event.result}}
      friendly minions summoned this turn gain <stats>:
        - buff: {to: standing your_summons this_turn, ...: <stats>}
        - delay: {when: {summoned: friendly minion}, do: [buff: {to: event.result, ...: <stats>}], until: this_turn}
      spells you cast <duration> that deal damage deal +<number> damage:
        {delay: {keyword: {ExtraDamage: {from: your spell, amount: <number>}}, until: <duration>}}
      # The effect is the player's, so dispelling the general leaves it.
      your General deals double damage to <filter> <duration>:
        gives:
          delay: {replace: {hits: {who: your general, target: <filter>}}, order: 20, do: [amend: {amount: event.amount * 2}], until: <duration>}
        cost: -2
      prevent all spell damage <duration>: {delay: {keyword: {Immunity: {from: spell, to: anything}}, until: <duration>}}
      <objects> <restriction> [<duration>]: {grant: {to: <objects>, keywords: [<restriction>], until: <duration>}}
      <objects> may move an additional space this turn: {modify: {what: <objects>, add: {speed: 1}, until: this_turn}}
      double <target>'s health:
        {gives: {buff: {to: $<+target>, health: $<+target>.health}}, sends: {targets: {<+target>: <target>}}}
      double <target>'s attack and health:
        gives: {buff: {to: $<+target>, attack: $<+target>.attack, health: $<+target>.health}}
        sends: {targets: {<+target>: <target>}}
      double your General's attack [<duration>]: {buff: {to: your general, attack: (your general).attack, until: <duration>}}
      lower <target>'s attack to <number> [<duration>]:
        {gives: {set_attack: {what: $<+target>, attack: <number>, until: <duration>}}, sends: {targets: {<+target>: <target>}}}
      its attack becomes <number>: {set_attack: {what: <^it>, attack: <number>}}
      switch <target>'s attack and health: {gives: {switch_stats: $<+target>}, sends: {targets: {<+target>: <target>}}}
      <target>'s health becomes equal to its attack:
        {gives: {set_health: {what: $<+target>, health: $<+target>.attack}}, sends: {targets: {<+target>: <target>}}}
      your General becomes <attack:number>/<health:number>:
        {gives: {become: {what: your general, attack: <attack>, health: <health>}}, cost: -1}
      <objects> become[s] <attack:number>/<health:number>: {set_stats: {what: <objects>, attack: <attack>, health: <health>}}
      <objects> gains all keywords of <from:objects> [<duration>]: {share_keywords: {from: <from>, to: <objects>, until: <duration>}}

  unit_effects:
    crowd:
      <every>: {gives: <every>, assumes: {nearness: around}}
    effect:
      destroy <objects>: {destroy: {what: <objects>}}
      dispel <objects>: {dispel: {what: <objects>}}
      dispel <spaces>: {dispel: card at <spaces>}
      stun <objects>: {stun: {what: <objects>}}
      reactivate <objects>: {reactivate: {what: <objects>}}
      # Cards worded so also take a minion that is not exhausted. This second reading makes the wording a gap.
      reactivate an exhausted <filter>:
        {gives: {reactivate: {what: $<+exhausted_or_not>}}, sends: {targets: {<+exhausted_or_not>: <filter>}}}
      exhaust <objects>: {exhaust: {what: <objects>}}
      activate <objects>: {activate_pets: {what: <objects>}}
      hatch <every>: {hatch: {what: <every>}}
      hatch <target>: {gives: {hatch: $<+egg>}, sends: {targets: {<+egg>: <target> with Incubating}}}
      destroy <first:objects> to destroy <target>:
        [destroy: {what: <first>}, follow_up: [{pick: <target>, as: <+victim>}, destroy: $<+victim>]]
      destroy <every:crowd> and summon <pick> in their place:
        {each: {<+unit>: <every>, do: [destroy: $<+unit>, summon: {card: <pick>, at: $<+unit>.position}]}}
      destroy <every:crowd> and gain <stats> for each minion: {each: {<+unit>: <every>, do: [destroy: $<+unit>, buff: <stats>]}}
      destroy <every> and turn their spaces into <tile>:
        [let: {<+victims>: <every>}, destroy: $<+victims>, lay_tile: {card: <tile>, at: $<+victims>}]
      <every> nearby their General attack their General:
        {gives: {force_attack: {who: <every> around enemy_general, target: enemy_general}}, if: {every: foe}}
      create a <tile> tile nearby: {gives: {lay_tile: {card: <tile>, at: $<+spot>}}, sends: {targets: {<+spot>: empty space near self}}}
      transform it into a building with Build \(<number>\): {rebuild: {turns: <number>}}
      <_self> switches positions with <objects>: {swap: {what: self, other: <objects>}}
      switch positions between any two minions:
        gives: {follow_up: [{pick: minion where it is not $<+first>, as: <+second>}, swap: {what: $<+first>, other: $<+second>}]}
        sends: {targets: {<+first>: minion}}
      <objects> attack themselves: {each: {<+unit>: <objects>, do: [force_attack: {who: $<+unit>, target: $<+unit>}]}}
      <objects> deal damage to themselves equal to their attack:
        {each: {<+unit>: <objects>, do: [damage: {from: $<+unit>, to: $<+unit>, amount: $<+unit>.attack}]}}
      dispel all spaces around it: {dispel: by_position(card near <^own>)}
      take control of <objects>: {take_control: {what: <objects>}}
      your opponent takes control of <objects>: {take_control: {what: <objects>, player: opponent}}
      reactivate and take control of <objects> until (end of turn|the end of your turn): {borrow: <objects>}
      return <objects> to (its|your) ~hand | <objects> returns to your ~hand: {bounce: {what: <objects>}}
      transform <objects> into [a|an] <pick>: {transform: {what: <objects>, into: <pick>}}
      transform a random <filter> into [a|an] <pick>:
        {gives: {transform: {what: random(<^others|> <filter> non doomed), into: <pick>}}, if: {filter: one}, cost: -1}
      transform <objects> into a friendly <pick>: {transform: {what: <objects>, into: <pick>, yours: true}}
      transform <objects> into [a|an] <card> <duration>: {transform_briefly: {what: <objects>, into: <card>, until: <duration>}}
      <_self> transforms into a copy of <objects>: {mimic: <objects>}
      turn <spaces> into <tile> | <spaces> turns into <tile>: {lay_tile: {card: <tile>, at: <spaces>}}
      switch positions between <what:objects> and <other:objects>: {swap: {what: <what>, other: <other>}}
      switch positions with <objects>: {gives: {swap: {what: self, other: <objects>}}, if: {face: minion}}
      <_self> fights <objects>:
        [damage: {to: <objects>, amount: self.attack}, damage: {from: <objects>, to: self, amount: <objects>.attack}]

  movement:
    destination:
      a random space | random spaces: random(empty space)
      a random corner: random(empty corner space)
      any space: {gives: $<+spot>, sends: {targets: {<+spot>: empty space}}}
      a space behind an enemy: {gives: $<+spot>, sends: {targets: {<+spot>: empty back_of(enemy unit)}}}
      <space>: <space>
    effect:
      (teleport|push|pull) <objects> to <destination>: {teleport: {what: <objects>, to: <destination>}}
      pull <objects> to the space in front of your General:
        gives: {teleport: {what: <objects>, to: front_of(your general)}}
        sends: {needs: front_of(your general) is empty}
        cost: -1
      teleport <objects> one space randomly: {teleport: {what: <objects>, to: random(empty space near <objects>)}}
      teleport the enemy General one space forward: {teleport: {what: enemy_general, to: front_of(enemy_general)}}
      teleport <objects> to a space on your starting side of the battlefield:
        {teleport: {what: <objects>, to: random(empty space on_your_side)}}
      it randomly teleports: {teleport: {what: <^it>, to: random(empty space)}}
      randomly teleport <objects> to your starting side of the battlefield:
        {teleport: {what: <objects>, to: random(empty space on_your_side)}}
      randomly teleport <objects> to your opponent's starting side of the battlefield:
        {teleport: {what: <objects>, to: random(empty space on_enemy_side)}}
      teleport <objects> to friendly <tile:noun>:
        {gives: {relocate: {what: <objects>, to: empty space at (friendly <tile>)}}, sends: {needs: any(empty space at (friendly <tile>))}}
      teleport <objects> anywhere: {relocate: {what: <objects>}}
      teleport <objects> (one|1) space: {relocate: {what: <objects>, to: empty space beside <objects>}}
      teleport <objects> up to <number> spaces: {relocate: {what: <objects>, to: "empty space within(<number>, <objects>)"}}
      teleport your General up to <number> spaces:
        gives: {teleport: {what: your general, to: $<+spot>}}
        sends: {targets: {<+spot>: "empty space within(<number>, your general)"}}
        cost: -1

  summoning:
    description: "`spots` is mentioned where a number of spaces is wanted."
    # The spaces among which chance picks.
    area:
      nearby [this minion] | (on|in) a random nearby space: empty space near <^origin>
      (nearby|near) <anchor> | on a random space (nearby|near) <anchor>: empty space near <anchor>
      on a nearby space: {gives: empty space near <^origin>, cost: 9}
      on a random space | on random spaces: empty space
      in a random corner: empty corner space
    place:
      - <area>: {gives: "random(<area>, <^spots>)", cost: -1}
      - <area>: random(<area>)
        in each corner: corner space
        (on|in) <space>: <space>
        in front of <objects>: front_of(<objects>)
        behind <objects>: back_of(<objects>)
        on every <filter>: <filter>
        along the outside of the battlefield: space outermost
    # A space that the player names.
    aim:
      on a nearby space: {gives: empty space near self, if: {face: minion}}
      nearby <general>: {gives: empty space near <general>, if: {face: spell}}
    effect:
      - summon [a|an] <pick> <place>: {summon: {card: <pick>, at: <place>}}
        summon <scaled> <pick> <place>: {gives: {summon: {card: <pick>, at: <place>}}, with: {spots: <scaled>}}
        summon (a|an) <pick> <aim>:
          {gives: {summon: {card: <pick>, at: $<+spot>}}, sends: {targets: {<+spot>: <aim>}}, cost: -1}
        summon (a|an) <pick> nearby: {gives: {summon_near: {card: <pick>, what: <^origin>}}, if: {face: spell}, cost: -1}
        summon (a|an) <pick>:
          gives: {summon: {card: <pick>, at: $<+spot>}}
          if: {face: spell}
          sends: {targets: {<+spot>: empty space near (friendly unit)}}
        summon (a|an) <pick> on random spaces for each <tally>: {gives: {summon: {card: <pick>, at: "random(empty space, <tally>)"}}, cost: -2}
        summon four copies of a random <pool> in a 2x2 area:
          {gives: {summon: {card: {of: random(<pool>)}, at: space in_square $<+spot>}}, sends: {targets: {<+spot>: space}}, cost: -9}
        summon it <place>: {summon_card: {what: <^it held>, at: <place>}}
        summon <number> joined <wall>:
          gives: {summon_chain: {card: <wall>, count: <number>, at: $<+spot>}}
          sends: {targets: {<+spot>: empty space near (friendly unit)}}
        summon <number> <filter> destroyed since the end of your last turn <place>:
          {summon_each: {what: "random(lately_dead(<filter>), <number>)", at: <place>}}
        summon all <filter> destroyed on your opponent's last turn <place>:
          {summon_each: {what: slain(<filter>), at: <place>}}
        each of your <filter> summon an Egg of itself behind itself:
          {each: {<+unit>: friendly <filter>, do: [lay_egg: {card: $<+unit>, at: back_of($<+unit>)}]}}
        summon (a|an) <card> Egg <place>: {gives: {lay_egg: {card: <card>, at: <place>}}, cost: -3}
        summon (a|an) <card> Egg <aim>:
          {gives: {lay_egg: {card: <card>, at: $<+spot>}}, sends: {targets: {<+spot>: <aim>}}, cost: -4}
        "[<_self>] summon[s] an Egg of itself <place>": {lay_egg: {card: {of: self}, at: <place>}}
        summon a copy of <objects> <place>: {clone: {what: <objects>, at: <place>}}
        summon <scaled> (copy|copies) of <objects> <place>: {gives: {clone: {what: <objects>, at: <place>}}, with: {spots: <scaled>}}
        summon a copy of <_self> <aim>: {gives: {clone: {at: $<+spot>}}, sends: {targets: {<+spot>: <aim>}}}
        summon <number> copies of <objects> nearby that minion: {gives: {clone_chain: {what: <objects>, count: <number>}}, cost: -2}
        summon a copy of it <place>: {summon: {card: {of: copy_of(<^it gone>)}, at: <place>}}
        surround the enemy General with <pick>:
          {each: {<+spot>: empty space near enemy_general, do: [summon: {card: <pick>, at: $<+spot>}]}}
        re-summon <_self> <place>: {summon: {card: {of: copy_of(self)}, at: <place>}}
        summon a [random] <found> <place>: {summon_card: {what: random(<found>), at: <place>}}
        summon a random <filter> destroyed this game <place>:
          {summon_each: {what: random(dead(collectible <filter>)), at: <place>}}
        summon all <filter> destroyed this game <place>:
          {summon_each: {what: "random(dead(collectible <filter>), 8)", at: <place>}}
        summon <number> <card> nearby each other:
          gives: {summon_chain: {card: <card>, count: <number>, at: $<+spot>}}
          sends: {targets: {<+spot>: empty space near (friendly unit)}}
        your opponent summons <count> <pick> nearby their General:
          {summon: {card: <pick>, at: "random(empty space near enemy_general, <count>)", player: opponent}}
        summon a Wind Dervish nearby each friendly Obelysk: {summon_dervish: friendly obelysk}
      # A Dying Wish that names no space means the one that it leaves.
      - summon (a|an) <pick>: {summon: {card: <pick>, at: <^dead>.position}}
        summon a [random] <found>: {summon_card: {what: random(<found>), at: <^dead>.position}}
