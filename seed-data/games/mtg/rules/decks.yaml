# What a deck may hold in each format. These queries see a card as it is outside the game: by its front face.
game: mtg

rules:
  deck:
    opening_hand: 7
    first_turn_draws: [0, 1]
    curve: -t:land
    lands: t:land
    goldfish: {keep: [2, 5], land_by: [play, play_second_face]}
    sections:
      # What two cards meld into is the only part of a meld that does not speak of it.
      main: {min: 60, cards: &real -is:token -(is:meld -fo:meld), takes: &real_cards cards that are neither tokens nor melded}
      sideboard: {max: 15, cards: *real, takes: *real_cards}
      companion: {max: 1, cards: kw:companion, takes: a companion, within: sideboard, demands: &demand '^companion — (.+)\.'}
    copies: 4
    copy_exceptions:
      - cards: t:basic or o:"a deck can have any number of cards named"
      - {cards: 'o:"a deck can have only one card named"', copies: 1}
      - {cards: 'o:"a deck can have up to seven cards named"', copies: 7}
      - {cards: 'o:"a deck can have up to nine cards named"', copies: 9}

    wording:
      sentences:
        each (.+) in your starting deck has a different name: {among: <1>, unique: name}
        each (.+) in your starting deck shares a card type:
          among: <1>
          one_of: [t:artifact, t:battle, &creature 't:creature or o:/isn''t on the battlefield, it''s .* creature/',
            t:enchantment, t:instant, t:kindred or t:tribal, t:land, t:planeswalker, t:sorcery]
        no (.+) in your starting deck has more than one of the same mana symbol in its mana cost: {among: <1>, unique: cost_symbol}
        each (.+) in your starting deck (?:has|is) (.+): {among: <1>, every: <2>}
        no (.+) in your starting deck (?:has|is) (.+): {among: <1>, every: -<2>}
        your starting deck contains only (.+): {every: <1>}
        your starting deck contains no (.+): {every: -<1>}
        your starting deck contains at least (\w+) cards more than the minimum deck size: {extra_cards: <1>}
      phrases:
        (.+) and (.+ cards): <1> or <2>
        (.+?) with (.+): <1> <2>
        cards?: -is:token
        (?:an? )?(.+) cards?: <1>
        (\w+),? (?:or |and )(\w+): <1> or <2>
        (\w+), (.+): <1> or <2>
        (?:an? )?(odd|even) mana values?: mv:$1
        mana value (\d+) or less: mv<=$1
        mana value (\d+) or greater: mv>=$1
        # A colon in quotes belongs to an ability that it gives to something else.
        an activated ability: >-
          fo:/^[^"\n]*:/ or t:land (t:plains or t:island or t:swamp or t:mountain or t:forest) or o:/^station$/
          or o:/^(.* — )?(equip( \w+){0,2}|crew|saddle|fortify|reconfigure|level up|outlast|aura swap|transfigure)( \{|—| \d)/
          or o:/^([a-z ]*cycling|(commander )?ninjutsu|unearth|embalm|eternalize|encore|scavenge|transmute|reinforce)( \{|—| \d)/
          or o:/^craft with/
        ten: "10"
        twenty: "20"
        thirty: "30"
        forty: "40"
        non-?(\w+): -<1>
        permanent: t:artifact or t:battle or t:creature or t:enchantment or t:land or t:planeswalker
        creature: *creature
        (artifact|battle|enchantment|instant|kindred|land|planeswalker|sorcery|basic|legendary|snow): t:$1
        (white|blue|black|red|green|colorless|multicolored): c:$1
        # Any other word that is written with a capital is a creature type.
        ((?-i:[A-Z])\w+): t:/\b$1\b/ or kw:changeling or o:"~ is every creature type"

    # Where combos are looked for: ample lands, some plain creatures, and a spell and a creature to set a loop off.
    combo_board:
      players: [{id: p1}, {id: p2, resources: {life: 60}}]
      objects:
        - {card: Plains, owner: p1, zone: battlefield, copies: 4}
        - {card: Island, owner: p1, zone: battlefield, copies: 6}
        - {card: Swamp, owner: p1, zone: battlefield, copies: 4}
        - {card: Mountain, owner: p1, zone: battlefield, copies: 4}
        - {card: Forest, owner: p1, zone: battlefield, copies: 6}
        - {card: Woodland Changeling, owner: p1, zone: battlefield, copies: 3}
        - {card: Shock, owner: p1, zone: hand}
        - {card: Woodland Changeling, owner: p1, zone: hand}
        - {card: Forest, owner: p1, zone: library, copies: 30}
        - {card: Hill Giant, owner: p2, zone: battlefield}
        - {card: Mountain, owner: p2, zone: library, copies: 30}

    arena_sets: {dom: DAR, con: CONF, ymid: Y22, yneo: Y22, ysnc: Y22, ydmu: Y23, ybro: Y23, yone: Y23,
      ywoe: Y24, ylci: Y24, ymkm: Y24, yotj: Y24, yblb: Y25, ydsk: Y25, ydft: Y25, ytdm: Y25, yeoe: Y25}

    formats:
      standard: {}
      alchemy: {}
      future: {}
      pioneer: {}
      explorer: {}
      historic: {}
      timeless: {}
      modern: {}
      premodern: {}
      oldschool: {}
      legacy: {}
      vintage: {}
      pauper: {}
      penny: {}
      limited:
        constructed: false
        sections:
          main: {min: 40, cards: *real, takes: *real_cards}
          sideboard: {cards: *real, takes: *real_cards}
          companion: &companion {max: 1, cards: kw:companion, takes: a companion, within: sideboard, demands: *demand}
        copies: null
        copy_exceptions: []
      gladiator:
        sections:
          main: {min: 100, cards: *real, takes: *real_cards}
        copies: 1
      commander:
        sections:
          main: &hundred {min: 100, max: 100, with: [commander], cards: *real, takes: *real_cards}
          commander:
            min: 1
            max: 2
            cards: >-
              -is:token -(is:meld -fo:meld) (o:"can be your commander" or t:legendary (t:creature or t:vehicle or t:background
              or t:spacecraft pow>=0 or o:/isn't on the battlefield, it's .* creature/))
            takes: a legendary creature or Vehicle, or a card that says that it can be a commander (rule 903.3)
            from: sideboard
          # With no sideboard to speak of, a card that is listed there can only be the companion.
          sideboard: &outside {max: 1, cards: kw:companion, takes: only a companion}
          companion: &lone_companion
            {max: 1, cards: kw:companion, takes: a companion, within: sideboard, from: sideboard, demands: *demand}
        copies: 1
        first_turn_draws: [1, 1]
        leader:
          section: commander
          guess: true
          chooses_color: &chooses o:"is your commander, choose a color"
          never_alone: &background t:background -t:creature
          pairs: &partners
            - one: o:/^partner$/
            - {one: 'o:"partner with"', by_name: true}
            - {one: o:/^partner—/, same: '^partner—.+'}
            - one: o:"friends forever"
            - {one: 'o:"choose a background"', other: t:background}
            - {one: 'o:"doctor''s companion"', other: 't:/— time lord doctor$/'}
      edh: {like: commander, legality: commander}
      predh: {like: commander}
      duel: {like: commander, first_turn_draws: [0, 1], restricted_means: not_as_leader}
      paupercommander:
        like: commander
        restricted_means: only_as_leader
        sections:
          main: *hundred
          commander:
            min: 1
            max: 2
            # Newer data calls an uncommon that may lead `not_legal`, and older data `restricted`.
            cards: >-
              -is:token -(is:meld -fo:meld) -banned:paupercommander (restricted:paupercommander or r:uncommon f:vintage
              (t:creature or t:vehicle or t:background or t:spacecraft pow>=0))
            takes: a creature, Vehicle or Background of which an uncommon printing has been imported
            from: sideboard
            ignore_legality: true
          sideboard: *outside
          companion: *lone_companion
      brawl:
        like: commander
        first_turn_draws: [0, 1]
        # Until late 2023, Scryfall called this format `historicbrawl`.
        legality: [historicbrawl, brawl]
        sections:
          main: *hundred
          commander: &brawler
            min: 1
            max: 2
            cards: >-
              -is:token -(is:meld -fo:meld) (o:"can be your commander" or t:legendary (t:creature or t:planeswalker
              or t:vehicle or t:background or t:spacecraft pow>=0))
            takes: a legendary creature, planeswalker or Vehicle (rule 903.12c)
            from: sideboard
          sideboard: *outside
          companion: *lone_companion
        leader:
          section: commander
          guess: true
          chooses_color: *chooses
          never_alone: *background
          pairs: *partners
          # Rule 903.12e.
          colorless_adds: [t:basic t:plains, t:basic t:island, t:basic t:swamp, t:basic t:mountain, t:basic t:forest]
      historicbrawl: {like: brawl}
      competitivebrawl: {like: brawl, legality: competitivebrawl}
      standardbrawl:
        like: brawl
        legality: standardbrawl
        sections:
          main: &sixty {min: 60, max: 60, with: [commander], cards: *real, takes: *real_cards}
          commander: *brawler
          sideboard: *outside
          companion: *lone_companion
      oathbreaker:
        like: commander
        sections:
          main: *sixty
          commander:
            min: 2
            max: 4
            cards: -is:token -(is:meld -fo:meld) (t:planeswalker or t:instant or t:sorcery)
            takes: a planeswalker and an instant or sorcery
            from: sideboard
          sideboard: {max: 0}
        leader: {section: commander, guess: true, pairs: *partners, signatures: t:instant or t:sorcery}
      # Tiny Leaders: Reborn.
      tlr:
        like: duel
        sections:
          main: {min: 50, max: 50, with: [commander], cards: *real, takes: *real_cards}
          commander: *brawler
          sideboard: {max: 10, cards: *real, takes: *real_cards}
          companion: *companion
