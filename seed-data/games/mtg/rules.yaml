game: mtg

rules:
  name: "Magic: The Gathering"
  description: Two to four players cast spells with coloured mana and attack with creatures until one is left.
  players: [2, 4]
  policies: {resolution: stack, sets: batch, auras: current, layer_order: dependency, replacements: chosen, loop_guard: budget}

  zones:
    battlefield: {in_play: true}
    stack: {}
    hand: {seen_by: owner, ends_tokens: true}
    library: {seen_by: nobody, ends_tokens: true}
    graveyard: {ends_tokens: true}
    exile: {ends_tokens: true}
    command: {}
    outside: {description: What a player who has left the game owned., seen_by: nobody, ends_tokens: true}
    merged: {description: The other cards of a mutated or melded permanent. That is their host., parts: true}

  types:
    artifact: {}
    battle: {}
    creature: {}
    enchantment: {}
    instant: {}
    kindred: {}
    land: {}
    planeswalker: {}
    sorcery: {}
    basic: {}
    legendary: {}
    snow: {}
    world: {}
  stats:
    power: {}
    toughness: {}
    loyalty: {}
    defense: {}
    extra_lands: {hidden: true, description: Lands that a player may play each turn beyond the first.}
    extra_hand_size: {hidden: true, description: Cards that a player may keep beyond seven.}
    extra_blocks: {hidden: true, description: Attackers that a creature may block beyond the first.}
    chapters: {hidden: true, description: A Saga's last chapter.}
  tags:
    colors: {from_cost: [W, U, B, R, G]}
  resources:
    life: {start: 20}
    C: {pool: true}
    W: {pool: true}
    U: {pool: true}
    B: {pool: true}
    R: {pool: true}
    G: {pool: true}
  symbols:
    P: {resource: life, amount: 2, event: pay_life}
    S: {made_by: snow}
  payments: {due: payment_due, spent: spend}
  counters:
    +1/+1: {add: {power: 1, toughness: 1}}
    -1/-1: {add: {power: -1, toughness: -1}}
    +1/+0: {add: {power: 1}}
    +0/+1: {add: {toughness: 1}}
    +0/+2: {add: {toughness: 2}}
    +1/+2: {add: {power: 1, toughness: 2}}
    +2/+2: {add: {power: 2, toughness: 2}}
    -0/-1: {add: {toughness: -1}}
    -0/-2: {add: {toughness: -2}}
    -1/-0: {add: {power: -1}}
    -2/-1: {add: {power: -2, toughness: -1}}
    -2/-2: {add: {power: -2, toughness: -2}}
    flying: {keywords: Flying}
    first strike: {keywords: FirstStrike}
    double strike: {keywords: DoubleStrike}
    deathtouch: {keywords: Deathtouch}
    decayed: {keywords: Decayed}
    exalted: {keywords: [Exalted, MoreExalted]}
    haste: {keywords: Haste}
    hexproof: {keywords: Hexproof}
    indestructible: {keywords: Indestructible}
    lifelink: {keywords: Lifelink}
    menace: {keywords: Menace}
    reach: {keywords: Reach}
    shadow: {keywords: Shadow}
    trample: {keywords: Trample}
    vigilance: {keywords: Vigilance}
    shield: {keywords: Shielded}
    finality: {keywords: Final}
    hone: {abilities: [static: {to: self.host where self is Equipment, add: {power: "counters(self, 'hone')"}}]}
  event_tags: [no_regeneration, combat, unpreventable, declared, teamwork, tried, as_cost, own_doing]

  notes:
    # Of permanents.
    summoning_sick: flag
    held_by: objects
    # The first turn in whose upkeep its controller had it, unless they have had it since it entered.
    held_from: number
    entered_as: words
    # Static abilities have yet to be counted in `entered_as`.
    just_entered: flag
    fell_from: objects
    deathtouched: flag
    deathtouched_by: objects
    protector: objects
    defeated: flag
    been_world: flag
    transformed: flag
    manifested: flag
    saddled: flag
    shield: number
    linked: objects
    exiled_until: objects
    laid_out: flag
    chosen_type: words
    chosen_color: words
    chosen_name: words
    prepared: flag
    prepared_by: objects
    harnessed: flag
    doors: words
    door_cost: number
    door_colors: words
    paradigms: words
    chosen_mode: words
    used_this_turn: words
    used_ever: words
    mana_just_made: words
    monstrous: flag
    renowned: flag
    solved: flag
    tribute_paid: flag
    tribute_payer: objects
    levels_gained: number
    devoured: objects
    paired_with: objects
    copied_from: objects
    haunting: objects
    watched_host: objects
    excused: objects
    chosen_player: objects
    chosen_number: number
    # Of combat. The active player's `combat_stage` is 1 while attackers are being declared, 2 once they are final,
    # 3 while blockers are being declared and 4 once those are final.
    combat_stage: number
    has_attackers: flag
    attacking: flag
    attacked: objects
    stranded: flag
    blocked: flag
    blocking: flag
    blocks: objects
    block_order: number
    struck_first: flag
    # Of spells, and of the permanents that they become.
    was_cast: flag
    cast_from: words
    kicked: flag
    alternative: flag
    cost_replaced: flag
    flashed_in: flag
    cast_with: words
    cast_as: objects
    times_kicked: number
    fewest_modes: number
    most_modes: number
    modes_chosen: number
    cast_x: number
    mana_spent: number
    # Of players.
    lands_played: number
    tokens_due: number
    reckoned: number
    search_found: objects
    entering_together: objects
    open_costs: number
    reckoning: words
    token_due: cards
    tokens_added_by: objects
    drew_from_nothing: flag
    speed: number
    sped_up: flag
    night: flag
    temptations: number
    room: words
    rooms_finished: words
    last_active: objects
    commanders: objects
    beaten_by_commander: flag
    may_recall: objects
    taking_mulligan: flag
    someone_left: flag
    ward_payer: objects
    spared_mana: words
    left_game: flag
    # What is left of the mana that a scenario starts combat with. Unlike other mana, it outlasts a step.
    has_given_mana: flag
    given_W: number
    given_U: number
    given_B: number
    given_R: number
    given_G: number
    given_C: number
    # Mana that an effect lets a player keep as steps end.
    held_W: number
    held_U: number
    held_B: number
    held_R: number
    held_G: number
    held_C: number
    # Of mechanics that few games have.
    mutations: number
    merged_with: objects
    halved: flag
    helper: objects
    most_help: number
    took_companion: flag
    phased_away: objects
    missed_from: number
