# Whole lines: keywords, spells, triggered abilities and lasting effects.
game: duelyst

grammar:
  keywords:
    printed_type:
      Battle Pet: {keyword: BattlePet}
      Structure: {keyword: Structure}
    plain_keyword:
      Airdrop | Blast | Celerity | Ephemeral | Flying | Forcefield | Frenzy | Invulnerable | Provoke | Ranged | Rebirth | Rush: <@>
    # A keyword that a filter can ask for.
    trait:
      <plain_keyword>: <plain_keyword>
      Backstab | Grow | Infiltrate | Zeal: <@>
    keyword:
      <plain_keyword>: <plain_keyword>
      Wall: Wall
      Summon Dervish: SummonDervish
      Backstab[:] \(<number>\): {Backstab: <number>}
      Build[:] \(<number>\): {Build: <number>}
      "Grow: <growth>": {Grow: <growth>}
      "Sentinel: minion summoned": {Sentinel: summon}
      "Sentinel: General attacks": {Sentinel: attack}
      "Sentinel: spell cast": {Sentinel: spell}
      "Zeal: <bonus>": {Zeal: <bonus>}
      "Infiltrate: <bonus>": {Infiltrate: <bonus>}
    growth: {+1/+1: 1, +2/+2: 2, +3/+3: 3, +4/+4: 4, +5/+5: 5, +6/+6: 6, +7/+7: 7, +8/+8: 8, +9/+9: 9}
    bonus:
      "[gain[s]] <boost>": <boost>
      <granted>: {gives: {abilities: [<granted>]}, apart: true}
      <lasting>: {gives: {abilities: [<lasting>]}, apart: true, assumes: {origin own: self}, cost: 2}
    # A keyword that is worded as a sentence about its bearer.
    restriction:
      cannot move | can no longer move: Rooted
      cannot be attacked: Unattackable
      cannot be targeted by enemy spells: Spellproof
      (will not|cannot|can no longer) counterattack: Defenceless
      can no longer attack <filter>: {CannotAttack: <filter>}
      can only move 1 space: Slowed
      takes no damage: Immunity
      takes no damage from <filter>: {Immunity: {from: <filter>}}
      # As in the original, these two are about attacks and counterattacks only.
      takes no damage from Generals: {gives: {IgnoresHits: general}, cost: -1}
      deals double damage to minions: {gives: {DoubleHits: minion}, cost: -1}
      takes no damage from minions with less attack: {Immunity: {from: minion where attack < self.attack}}
      deals double damage to <filter>: {DoubleDamage: {from: self, to: <filter>}}
      moves and attacks automatically: Automatic
    keywords:
      <keyword>: [keyword: <keyword>]
      <keyword>(,|.) <keywords>: [keyword: <keyword>, <keywords>]

  lines:
    ability:
      - <keywords>[.]: {gives: <keywords>, if: {face: -spell}}
        "[this minion] <restriction>[.]": {gives: {keyword: <restriction>}, if: {face: minion}, cost: -1}
        spells you cast that deal damage deal +<number> damage[.]:
          {gives: {keyword: {ExtraDamage: {from: your spell, amount: <number>}}}, if: {face: minion}}
        # A keyword counts once, so each further line is an ability.
        Summon Dervish ¶ Summon Dervish ¶ Summon Dervish:
          [keyword: SummonDervish, {when: turn_start, do: [repeat: {times: 2, do: [summon_dervish]}]}]
        Summon Dervish ¶ Summon Dervish: [keyword: SummonDervish, {when: turn_start, do: [summon_dervish]}]
        <sentences>:
          gives: {if: <*needs>, targets: {...: <*targets>}, spell: <sentences>}
          if: {face: spell}
          assumes: {origin: your general}
        "Intensify: <sentences>":
          gives: {targets: {...: <*targets>}, spell: <sentences>}
          if: {face: spell}
          assumes: {origin: your general}
          with: {scale: intensity}
        <triggered>: {gives: <triggered>, if: {face: minion}, assumes: {origin it own: self}}
        <lasting>[.]: {gives: <lasting>, if: {face: minion}, assumes: {origin own: self}}
        <keywords>. <lasting>[.]: {gives: [<keywords>, <lasting>], if: {face: minion}, assumes: {origin own: self}, cost: 2}
      # What a Sentinel does as it is revealed has no heading.
      - <sentences>: {gives: {when: revealed, do: <sentences>}, if: {face: minion}, assumes: {origin own: self}, with: {intruder: intruder}}
        <triggered>: {gives: <triggered>, if: {face: tile}, assumes: {origin it own: self}}
        <lasting>[.]: {gives: <lasting>, if: {face: tile}, assumes: {origin it own: self}}
        <worn>: {gives: <worn>, if: {face: artifact}, assumes: {origin: wearer}}
    # A minion that copies a general gets that general's stats and keywords as they are, and has the rest on the board.
    worn_lasting:
      <every> <aura>: {gives: {static: {to: <every>, ...: <aura>}, zones: [artifacts, board]}, cost: -1}
      <your_general> <restriction> [<while>]:
        {gives: {if: <while>, static: {to: <your_general>, keywords: [<restriction>]}, zones: [artifacts, board]}, cost: -1}
      spells you cast that deal damage deal +<number> damage:
        {gives: {static: {to: wearer, keywords: [ExtraDamage: {from: your spell, amount: <number>}]}, zones: [artifacts, board]}, cost: -1}
      <lasting>: {...: <lasting>, zones: artifacts}
    worn:
      <worn_lasting>[.]: [<worn_lasting>]
      <worn_lasting>. <worn>: [<worn_lasting>, <worn>]
      <triggered>: {gives: [{...: <triggered>, zones: [artifacts, board]}], assumes: {dealer: wearer}}
      # An ability that an artifact lends is its own, so that what it has given goes when the artifact does.
      'your General (gains|has)[,] "<heading>: <sentences>" [.]':
        {gives: [{when: <heading>, do: <sentences>, zones: [artifacts, board]}], assumes: {dealer: wearer}}

  triggered_abilities:
    triggered:
      "Opening Gambit: <sentences>":
        gives: {when: opening_gambit, targets: {...: <*targets>}, do: <sentences>}
        assumes: {others: other}
      "Opening Gambit and Dying Wish: <sentences>": {when: [opening_gambit, dying_wish], do: <sentences>}
      "Intensify: <sentences>": {gives: {when: arrives, do: <sentences>}, with: {scale: intensity}}
      "<heading>: <sentences>": {gives: {when: <heading>, do: <sentences>}, assumes: {others: other}}
      <trigger>, <sentences>: {gives: {when: <trigger>, do: <sentences>}, assumes: {others: other}}
      <trigger>, <sentences> instantly[.]: {when: <trigger>, phase: before, do: <sentences>}
      whenever <_self> attacks or counterattacks, it dispels that enemy[.]: {when: hits, phase: before, do: [dispel: event.target]}
      <clauses> (when|whenever) <event>[.]: {when: <event>, do: <clauses>}
      <filter> damaged by <_nickname> are pulled in front of (it|him|her)[.]:
        {when: {deals_damage: {to: <filter>}}, do: [teleport: {what: event.target, to: front_of(self)}]}
      enemy <filter> destroyed by <_self> are returned to their ~hand[.]:
        {when: {kills: {victim: enemy <filter>}}, do: [conjure: {card: {of: copy_of(event.target)}, player: opponent}]}
      <clauses> <timing>[.]: {when: <timing>, do: <clauses>}
      destroy any <filter> damaged by <_self>[.]: {when: {deals_damage: {to: <filter>}}, do: [destroy: event.target]}
      dispel any <filter> that deals damage to this one[.]: {when: {takes_damage: {from: <filter>}}, do: [dispel: event.source]}
      <filter> that damage this are destroyed[.]: {when: {takes_damage: {from: <filter>}}, do: [destroy: event.source]}
      <filter> damaged by <your_general> are Stunned[.]:
        {when: {deals_damage: {who: <your_general>, to: <filter>}}, do: [stun: event.target]}
      <filter> summoned nearby this minion gain <gains>[.] | <filter> you summon nearby gain <gains>[.]:
        gives: {when: {summoned: friendly <filter> near self}, do: [<gains>]}
        assumes: {gainer: event.result}
      <filter> you summon gain <gains>[.]:
        {gives: {when: {summoned: friendly <filter>}, do: [<gains>]}, assumes: {gainer: event.result}}
    nickname:
      <_self> | <_short_name>: self
    heading:
      Dying Wish: {gives: dying_wish, mentions: &dead {dead: self}}
      Deathwatch: deathwatch
      Bond: bond
      Blood Surge: {gives: blood_surge, mentions: {it bloodbound: event.source}}
    timing:
      at the start of your turn: turn_start
      at the end of (your|its owner's) turn | at end of turn: turn_end
      at the end of any player's turn: {turn_end: player}
    trigger:
      <timing>: <timing>
      (when|whenever|after) <event>: <event>
    event:
      - you cast a spell: {gives: cast, mentions: {it spell: event.source}}
        you play a spell that targets <watched>: {cast_on: <watched>}
        one of your spells deals damage: cast_damage
        your opponent casts a spell: {gives: enemy_casts, mentions: {it spell: event.source}}
        you equip an artifact: {gives: equips, mentions: {artifact: event.result}}
        you replace a card: replaces
        you replace this card: {gives: replaced, mentions: {it held: self, origin: your general}}
        you draw a <card_type>: {gives: {like: {draws: you}, if: event.result is <card_type>}, mentions: {it drawn: event.result}}
        you summon <card>: {gives: {summoned: friendly minion named '<card>'}, cost: 3}
        they destroy <victim:watched>: {gives: {kills: {who: wearer, victim: <victim>}}, if: {face: artifact}}
        your opponent draws a card: {draws: opponent}
        any player draws a card: draws
        you summon <watched>: {gives: {summoned: friendly <watched>}, mentions: &summoned {it: event.result}}
        you summon <watched> from your ~hand: {gives: {summoned_from_hand: friendly <watched>}, mentions: *summoned}
        "[your] opponent summons <watched>": {gives: {summoned: enemy <watched>}, mentions: *summoned}
        any player summons <watched>: {gives: {summoned: <watched>}, mentions: *summoned}
        <_self> is summoned: arrives
        <_self> is built: built
        this or another <filter> is built: {built: <filter>}
        <watched> (dies|is destroyed): {gives: {dies: <watched>}, if: {watched: -self}}
        <_self> dies: {gives: dying_wish, mentions: *dead}
        a friendly minion or your General takes damage: {took_damage: friendly unit}
        <watched> is healed: {healed: <watched>}
        anything is healed: {gives: healed, cost: -1}
        <watched> is Stunned: {stunned: <watched>}
        <watched> takes damage: {gives: {takes_damage: <watched>}, mentions: {amount: event.amount}}
        <your_general> takes damage: {gives: {took_damage: <your_general>}, mentions: {amount: event.amount}, cost: -1}
        <watched> survives damage: {took_damage: <watched>}
        <watched> deals damage: {gives: {deals_damage: {who: <watched>}}, mentions: {amount: event.amount}}
        <who:watched> damages <to:watched>: {gives: {deals_damage: {who: <who>, to: <to>}}, mentions: &victim {it: event.target}}
        <who:watched> destroys <victim:watched>: {gives: {kills: {who: <who>, victim: <victim>}}, mentions: {it gone: event.target}}
        <watched> attacks: {gives: {attacks: <watched>}, if: {watched: -self}, mentions: {it: event.source}}
        <_self> attacks: attacks
        <who:watched> attacks <target:watched>: {gives: {attacks: {who: <who>, target: <target>}}, mentions: *victim}
        <watched> attacks or counterattacks: {hits: <watched>}
        <_self> is attacked: attacked
        <_self> attacks or is attacked: [attacks, attacked]
        <_self> backstabs: backstabs
        <_self> moves: moves
        <_self> is moved for any reason: moved
        this artifact breaks: breaks

  lasting_effects:
    description: An aura has `add` where a `buff` has plain stats.
    lasting:
      <bearers> <aura>: {static: {to: <bearers>, ...: <aura>}}
      <bearers> <aura> for each <tally>: {gives: {static: {to: <bearers>, ...: <aura>}}, with: {scale: <tally>}}
      while this minion is on the battlefield, <lasting>: <lasting>
      <while>, <bearers> <aura> | <bearers> <aura> <while>: {if: <while>, static: {to: <bearers>, ...: <aura>}}
      may move <extra>: {static: {add: {speed: <extra>}}}
      your <priced> cost <number> less: {static: {to: your <priced.cards>, add: {cost: -<number>}}}
      your other <priced> cost <number> less: {static: {to: your <priced.cards>, add: {cost: -<number>}}}
      your opponent's <priced> cost <number> more to cast: {static: {to: enemy <priced.cards>, add: {cost: <number>}}}
      your Bloodbound Spell is <name>: {static: {to: your_bloodbound, copy: {of: "card('<name> (Bloodbound)')"}}}
      this minion is from every tribe: {static: {words: {subtypes: {of: tribe}}}, zones: [board, hand, deck]}
      this minion costs <number> less if <condition>: {if: <condition>, static: {add: {cost: -<number>}}, zones: hand}
      (a|an) <filter> <aura>: {gives: {static: {to: <filter>, ...: <aura>}}, if: {face: tile}}
      your Bloodbound Spell costs <number>: {static: {to: your_bloodbound, fix: {cost: <number>}}}
      the first <priced> you (cast|summon|equip) each turn costs <number> less:
        {if: {none_played: <priced.kind>}, static: {to: your <priced.cards>, add: {cost: -<number>}}}
      your minions are always infiltrated: {keyword: Infiltrator}
      you control your Battle Pets: {static: {to: friendly BattlePet, keywords: Tamed}}
      ranged attackers must attack this minion first: {keyword: RangedProvoke}
      the enemy General cannot cast their Bloodbound Spell: {forbid: {event: play, if: event.source is enemy signature spell}}
      both players cannot cast spells that cost <number> or less:
        {forbid: {event: play, if: event.source is spell and event.source.cost <= <number>}}
      this minion's cost is <quantity>: {static: {base: {cost: <quantity>}}, zones: hand}
      costs <scaled> less for each <tally>: {gives: {static: {add: {cost: 0 - <scaled>}}, zones: hand}, with: {scale: <tally>}}
      you may replace an additional card each turn: {static: {to: you, add: {replaces: 1}}}
      each player draws an additional card at the end of their turn[s]: {static: {to: players, add: {draws: 1}}}
      spells you cast that deal damage deal +<number> damage:
        {gives: {static: {to: <^origin>, keywords: [ExtraDamage: {from: your spell, amount: <number>}]}}, if: {face: -minion}}
      <objects:bearers> takes double damage: {keyword: {DoubleDamage: {to: <objects>}}}
      double the damage dealt by <filter>: {keyword: {DoubleDamage: {from: <filter>}}}
      <filter> cannot attack your General: {forbid: {event: attack, if: event.source is <filter> and event.target is your general}}
    bearers:
      <_self>: self
      your General: your general
      the enemy General: enemy_general
      <every>: <every>
    aura:
      (has|have|gains|gain|gets|get)[:] <boost>:
        gives: {add: {attack: <boost.attack>, health: <boost.health>}, keywords: <boost.keywords>, abilities: <boost.abilities>}
      <restriction>: {keywords: [<restriction>]}
      is Invulnerable [but cannot move or attack]: {keywords: [Invulnerable]}
      (may|can) move <extra>: {add: {speed: <extra>}}
    extra:
      an additional space: 1
      <number> additional spaces: <number>
    while:
      during your turn: you is active
      on your opponent's turn: you is not active
      while at full health: self is not damaged
      as long as there is (a|an) <name>: any(minion named '<name>')
      if you have another <filter>: any(other friendly <filter>)
