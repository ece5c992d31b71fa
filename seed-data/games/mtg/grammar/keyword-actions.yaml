game: mtg

grammar:
  keyword_actions:
    action:
      investigate~s [[once] <for_each>|an additional time]: {investigate: {times: <for_each>, who: <^subjects>}}
      proliferate [again]: proliferate
      time travel: time_travel
      populate: {gives: {populate: {}, as: <+tokens>}, mentions: {it one token creature permanent fresh created: $<+tokens>}}
      bolster <number>: {bolster: <number>}
      adapt <number>: {adapt: <number>}
      monstrosity <number>: {monstrosity: <number>}
      incubate <number>: {incubate: <number>}
      fateseal <number>: {fateseal: <number>}
      forage: forage
      learn: learn
      earthbend <number>:
        gives: {earthbend: {amount: <number>, land: $<+land>}}
        sends: {targets: {<+land>: your land}}
        mentions: {it one land creature permanent anything fresh: $<+land>}
        is: targeted
      blight <number>: {blight: <number>}
      collect evidence <digits>: {collect_evidence: {amount: <digits>, who: <^subject>}}
      amass [<creature_noun>] <number>:
        gives: {amass: {amount: <number>, type: <creature_noun|Zombie>}, as: <+army>}
        mentions: {army: $<+army>}
      support <number>:
        gives: {add_counters: {name: +1/+1, amount: 1, on: $<+targets>}}
        sends: {targets: {<+targets>: {from: other creature, max: <number>}}}
        is: targeted
      manifest~s <objects>:
        gives: {manifest: {what: <objects>, for: <^subject>}, as: <+manifested>}
        mentions: &manifested {it one creature permanent fresh moved: $<+manifested>}
      cloak~s <objects>: {gives: {manifest: {what: <objects>, for: <^subject>, warded: true}, as: <+manifested>}, mentions: *manifested}
      manifest~s dread: {gives: {manifest_dread: {who: <^subject>}, as: <+manifested>}, mentions: *manifested}
      goad <objects>: {goad: <objects>}
      detain <objects>: {detain: <objects>}
      suspect <objects>: {suspect: <objects>}
      exert <objects>: {exert: <objects>}
      clash with an opponent: {gives: {clash: {}, as: <+won>}, mentions: {won: $<+won>}}
      become~s the monarch: {become_monarch: <^subject>}
      get~s an emblem with <emblem>: {get_emblem: {abilities: <emblem>, who: <^subjects>}}
      move <number> <counter> counter[s] from <from:objects> onto <to:objects>:
        {gives: {move_counters: {name: <counter>, amount: <number>, from: <from>, to: <to>}}, if: {from: one, to: one}}
      double the number of each kind of counter on <objects>:
        {together: [each: {<+bearer>: <objects>, do: [copy_counters: {from: $<+bearer>, to: $<+bearer>}]}]}
    emblem:
      <quoted> [and <emblem>]: [<quoted>, <emblem>]
    predicate:
      phase[s] out: {phase_out: <^actor>}
      explore[s] [again]: {explore: <^actor>}
      connive[s] [<number>]: {connive: {what: <^actor>, count: <number>}}
      endure[s] <number>: {endure: {what: <^actor>, amount: <number>}}
    effect:
      for each kind of counter on <objects>, give (it|that permanent or player) another counter of that kind:
        {each: {<+bearer>: <objects>, do: [counters: {name: {of: $<+bearer>.counter_names}, on: $<+bearer>}]}}
      it becomes day: become_day
      it becomes night: become_night
    cost:
      exert <_self>: {exert: self}
      forage: forage
      blight <number>: {blight: <number>}
      collect evidence <digits>: {collect_evidence: <digits>}
    reference:
      the amassed Army | the Army you amassed: {gives: <^army>, is: it one creature}
      the exploited creature: {gives: <^exploited>, is: it one creature}

  attacking_with_a_choice:
    ability:
      you may exert <_self> as it attacks.: {keyword: ExertsToAttack}
      you may exert <_self> as it attacks. when you do, <body>:
        gives: [keyword: ExertsToAttack, {when: exerted_to_attack, ...: <body>}]
        assumes: {it one self: self}

  designations:
    quality:
      monstrous: monstrous
      renowned: renowned
      suspected: Suspected
      saddled: saddled
    state:
      paired with (another|a) creature: {gives: paired, mentions: {one creature: partner_of(<^it.was>)}}
    holds:
      (have|has) the city's blessing: <^holder> is CitysBlessing
      (is|are|'re) the monarch: <^holder> is Monarch
      (have|has) max speed: <^holder>.speed == 4
    named_player:
      the monarch: Monarch player
    fact:
      tribute wasn't paid: self is not tribute_paid
      it's day: {gives: is_day, cost: -1}
      it's night: {gives: is_night, cost: -1}
      it's neither day nor night: not (is_day or is_night)
      there is no monarch: none(Monarch player)
    count:
      <filter> it devoured: count(self.devoured <filter>)
    static:
      as long as <_self> is paired with another creature, (both creatures|each of those creatures) <traits>:
        {gives: <traits>, with: {actor: self paired or partner_of(self)}, cost: -9}
    ability:
      if it's neither day nor night, it becomes day as <_self> enters.: {replace: enters, if: not is_night, do: [become_day]}
    spell:
      ascend ¶ <spell>: {...: [{spell: [ascend]}, <spell>]}

  energy:
    energy:
      "{E}": 1
      "{E}{E}": 2
      "{E}{E}{E}": 3
      "{E}{E}{E}{E}": 4
      "{E}{E}{E}{E}{E}": 5
      "{E}{E}{E}{E}{E}{E}": 6
      "{E}{E}{E}{E}{E}{E}{E}": 7
      "{E}{E}{E}{E}{E}{E}{E}{E}": 8
      <n:number> {E} | {E} <n:for_each> | an amount of {E} equal to <n:amount>: <n>
    action:
      get~s <energy>: {get_energy: {amount: <energy>, who: <^subjects>}}
      pay <energy>: {gives: {pay_energy: <energy>}, also: refusing}
      # Paying none is declining.
      may pay (any amount of|X) {E}:
        cost: -2
        gives: [{choose: {number: "counters(you, 'energy')", prompt: How much energy will you pay?}, as: <+paid>}, pay_energy: $<+paid>]
        mentions: {amount x energy_paid: $<+paid>, did: $<+paid> > 0}
    cost:
      pay <energy>: {pay_energy: <energy>}
    measure:
      the amount of {E} paid this way: <^energy_paid>

  chance:
    action:
      flip<=plain> a coin:
        {gives: {flip_coin: {who: <^subject>, is_called: false}, as: <+won>}, if: {text: up heads}, mentions: {won: $<+won>}, cost: -1}
      flip~s a coin: {gives: {flip_coin: {who: <^subject>}, as: <+won>}, mentions: {won: $<+won>}}
      flip a coin until you lose a flip:
        gives: {flip_until_loss: {}, as: <+wins>}
        mentions: {wins: $<+wins>}
      roll a <die>: {gives: {roll_die: <die>, as: <+result>}, mentions: {result: $<+result>}}
    die: {d<sides:digits> | <sides:numeral>-sided die: <sides>}
    fact:
      you win [the flip] | (it|the coin) comes up heads: <^won> is 'won'
      you lose [the flip] | (it|the coin) comes up tails: <^won> is 'lost'
    measure:
      the result: <^result>
    count:
      flip[s] you won: <^wins>
    body:
      <sentences> <results_table>: {gives: {targets: {...: <*targets>}, do: [<sentences>, <results_table>]}, assumes: {subject subjects: you}}
    results_table:
      ¶ <results_row> [<results_table>]: [<results_row>, <results_table>]
    results_row:
      <result_range> \| <sentences>: {gives: {if: <result_range>, then: <sentences>}, spoils: fresh, forgets: all}
    result_range:
      <low:digits> (—|-) <high:digits>: <^result> >= <low> and <^result> <= <high>
      <digits>: <^result> == <digits>
      <digits>+: <^result> >= <digits>

  villainous_choices:
    description: An option may be chosen even if it cannot be done, and each player faces the choice in turn (rule 701.55).
    statement:
      <players> faces a villainous choice — <a:villainous_option>, or <b:villainous_option>:
        gives: [each: {<+victim>: <players>, do: [one_of: {by: $<+victim>, options: [<a>, <b>]}]}]
        assumes: {player looped: $<+victim>}
        spoils: fresh did amount
    villainous_option:
      <clauses>: {gives: {text: <@>, do: <clauses>}, if: {clauses: -targeted}, forgets: all}
