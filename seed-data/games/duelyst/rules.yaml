# What Duelyst is made of. Its events, actions and turn are in the files beside this one.
game: duelyst

rules:
  name: Duelyst
  description: Two generals summon minions and cast spells on a 9 by 5 board until one of them falls.
  policies:
    {resolution: queue, sets: one_by_one, auras: settled, loop_guard: ancestors, listener_order: owner, after_end: reject}
  layers: [[copy], [control], [base], [types, words, abilities, set, add, swap], [fix]]

  zones:
    board: {in_play: true}
    artifacts: {description: Equipped artifacts. They listen as part of their general., hears_with_host: true}
    hand: {description: The action bar. It holds six cards., seen_by: owner}
    deck: {description: Cards are drawn from it at random., seen_by: nobody}
    bloodbound: {description: A Bloodbound spell that is ready to cast.}
    pending: {description: A new unit whose arrival is waiting in the queue.}
    graveyard: {}
  board: {zone: board, width: 9, height: 5, exclusive: [[general, minion], [tile]]}

  types:
    general: {description: The unit that a player must keep alive., abilities: [keyword: Counterattack]}
    minion: {description: A summoned unit., abilities: [keyword: Counterattack]}
    spell: {description: Does its work and goes to the graveyard.}
    artifact:
      description: Worn by a general. It loses 1 durability whenever that general takes damage.
      abilities:
        - when: {event: damage, phase: active_change, if: self.durability == 0}
          zones: artifacts
          text: This breaks at 0 durability.
          do: [break: self]
    tile: {description: Lies on a space under any unit.}
  subtypes:
    tribe: [Arcanyst, Battle Pet, Dervish, Golem, Mech, Structure, Vespyr]
    spell_kind: [Bloodbound]
  stats:
    attack: {floor: 0}
    health: {reads_as: maxHealth, floor: 0}
    durability: {reads_as: maxDurability, floor: 0}
    speed: {description: How many steps a move may take., default: 2, floor: 0, hidden: true}
    draws: {description: How many cards a player draws at the end of their turn., default: 1, hidden: true}
    replaces: {description: How many cards a player may replace each turn., default: 1, hidden: true}
  reports: {health: health, durability: durability}
  tags:
    faction: {}
    tier: {}
  resources:
    mana: {}
    maxMana: {start: 2}
  notes:
    moves_used: number
    attacks_used: number
    replaces_used: number
    # A minion that changed sides this turn, and one that may act although it is new.
    converted: flag
    readied: flag
    # The order of the event in which it last changed sides.
    converted_at: number
    # The turn in which a once-a-turn shield was last used.
    shielded_on: number
    mech_parts: number
    # The attack of the minion that a relic was forged from.
    forged: number
    # On a card with a Trial: whether it has been passed or failed for good, and the spells that count towards it.
    passed: flag
    failed: flag
    feats: objects
    # A player's Bloodbound spell, once it is no longer their general's own.
    bloodbound_override: cards
  event_tags: [played, attack, ordered, blast, backstab, fatigue, hatched, built, growth]
  enums:
    alarm:
      summon: {is: 1, text: your opponent summons a minion}
      attack: {is: 2, text: the enemy general attacks}
      spell: {is: 3, text: your opponent casts a spell}

  deck:
    opening_hand: 5
    # A player draws at the end of a turn.
    first_turn_draws: [0, 0]
    curve: -t:general
    goldfish: {replace: cost>=5}
    sections:
      main: {min: 40, max: 40, with: [general], cards: -is:token -t:general -t:tile, takes: "no token, tile or second general"}
      general: {min: 1, max: 1, cards: t:general -is:token, takes: a general that is no token, from: main}
    copies: 3
    copy_exceptions: [{cards: kw:trial, copies: 1}]
    leader: {section: general, shares: faction, except: faction:neutral}
