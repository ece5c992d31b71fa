# Invented cards, in a game with Magic's colours and mana.
game: spells
rules:
  stats: {power: {}, toughness: {}, loyalty: {}}
  tags: {colors: {}}
  layouts: {split: {}, transform: {}, modal_dfc: {}, meld: {}}
cards:
  - name: Sewer Rat
    cost: "{B}"
    types: [creature]
    subtypes: [Rat]
    stats: {power: 1, toughness: 1}
    text: When this creature dies, draw a card.
    abilities: [{when: [dies], of: self, does: [draw]}]
    printings: [{set: one, rarity: common, details: {released_at: 2001-05-01, artist: A. Painter, prices: {usd: "0.10"}}}]
    details: {legalities: {modern: legal, commander: legal}, edhrec_rank: 900}
  - name: Mara, Dock Pirate
    cost: "{2}{U/R}"
    types: [legendary, creature]
    subtypes: [Pirate]
    stats: {power: "1+*", toughness: 3}
    text: "Reach (It can block things with flying.)\nWhen Mara enters, draw a card.\nWhen Mara dies, she deals 2 damage."
    abilities: [{when: [enters], of: self, does: [draw]}, {when: [dies], of: self, does: [damage]}]
    printings:
      - set: two
        rarity: mythic
        number: 12a
        details: {released_at: 2010-01-01, flavor_text: Heave!, games: [arena], reprint: true, prices: {usd_foil: "12", eur: "2", tix: "1"}}
      - {set: one, rarity: rare, details: {released_at: 2001-05-01}}
    details: {keywords: [Reach], legalities: {vintage: restricted, modern: banned}, edhrec_rank: 5}
  - name: Æther Dûn
    types: [land]
    text: "{T}: Add {G}.\n{2}, {T}: Put a +1/+1 counter on a creature."
    abilities: [{gap: not written yet}]
  - name: Hot // Cold
    faces:
      - {name: Hot, cost: "{R}", types: [instant], text: Hot deals 10 damage., abilities: [{does: [damage]}]}
      - {name: Cold, cost: "{1}{U}", types: [sorcery], text: Draw two cards., abilities: [{does: [draw]}]}
    details: {layout: split, colors: UR}
  - name: Pup // Hound
    faces:
      - {name: Pup, cost: "{G/P}", types: [creature], subtypes: [Dog], stats: {power: 1, toughness: 5}}
      - {name: Hound, types: [creature], subtypes: [Dog], stats: {power: 4, toughness: 4}, tags: {colors: [R]}}
    details: {layout: transform}
  - {name: Rat, token: true, types: [creature], subtypes: [Rat], stats: {power: 1, toughness: 1}}
