# Invented cards for Magic's deck rules.
game: mtg
cards:
  - name: Crag
    types: [basic, land]
    subtypes: [Mountain]
    details: {legalities: {modern: legal, vintage: legal, commander: legal, newformat: legal}}
  - name: Spark
    cost: "{R}"
    types: [instant]
    abilities: [{gap: not written}]
    details: &legal {legalities: {modern: legal, commander: legal}}
  - name: Hot // Cold
    faces: [{name: Hot, cost: "{R}", types: [instant]}, {name: Cold, cost: "{1}{U}", types: [instant]}]
    details: {layout: split, colors: UR}
  - {name: Jewel, types: [artifact], details: {legalities: {modern: banned, commander: banned, vintage: restricted}}}
  - {name: Swarm, types: [creature], text: A deck can have any number of cards named Swarm., details: *legal}
  - {name: Miner, types: [creature], text: A deck can have up to seven cards named Miner.}
  - {name: Friend, types: [creature], details: {keywords: [Companion]}}
  - {name: Imp, token: true, types: [creature]}
  - {name: 1990 Prize (Used), types: [artifact]}
  - {name: Chief, cost: "{R}", types: &legend [legendary, creature], stats: {power: 1}, text: Partner with Shadow}
  - {name: Shadow, cost: "{B}", types: *legend, stats: {power: 1}, text: Partner with Chief}
  - {name: Ally One, cost: "{R}", types: *legend, stats: {power: 1}, text: Partner (Two may lead.)}
  - {name: Ally Two, cost: "{U}", types: *legend, stats: {power: 1}, text: "Haste\nPartner"}
  - {name: Exile, cost: "{R}", types: *legend, stats: {power: 1}, details: {legalities: {commander: banned, duel: legal}}}
  - name: Quest // Shrine
    faces: [{name: Quest, cost: "{1}{R}", types: [enchantment]}, {name: Shrine, types: [land]}]
    details: {layout: transform}
  - name: Bloom // Meadow
    faces: [{name: Bloom, cost: "{G}", types: [sorcery]}, {name: Meadow, types: [land]}]
    details: {layout: modal_dfc}
  - name: Relic
    faces: [{name: Relic, cost: "{2}", types: [artifact]}, {name: Ruin, types: [land]}]
  - {name: Pool, types: [basic, land], subtypes: [Island], details: &led {legalities: &all {commander: legal, brawl: legal, standardbrawl: legal, oathbreaker: legal, paupercommander: legal, tlr: legal, duel: legal}}}
  - {name: Bog, types: [basic, land], subtypes: [Swamp], details: *led}
  - {name: Seer, cost: "{U}", types: *legend, stats: {power: 1}, details: *led}
  - {name: Sage, cost: "{U}{B}", types: *legend, stats: {power: 1}, details: *led}
  - {name: Idol, cost: "{3}", types: *legend, stats: {power: 1}, details: *led}
  - {name: Tyrant, cost: "{U}", types: *legend, stats: {power: 1}, details: {legalities: {duel: restricted, tlr: restricted}}}
  - {name: Aunt, cost: "{U}", types: [creature], details: {legalities: {paupercommander: restricted}}}
  - {name: Uncle, cost: "{U}", types: [creature], printings: [{set: one, rarity: uncommon}], details: {legalities: {vintage: legal}}}
  - {name: Nephew, cost: "{U}", types: [creature], printings: [{set: one, rarity: common}], details: *led}
  - {name: Walker, cost: "{U}", types: &walker [legendary, planeswalker], text: Partner, details: *led}
  - {name: Stalker, cost: "{B}", types: *walker, text: Partner, details: *led}
  - {name: Hive, cost: "{B}", types: *walker, text: "As long as Hive isn't on the battlefield, it's a 2/2 Bee creature too.", details: *led}
  - {name: Ripple, cost: "{U}", types: [instant], details: *led}
  - {name: Rot, cost: "{B}{B}", types: [sorcery], details: *led}
  - {name: Blank, cost: "{5}", types: *legend, stats: {power: 1}, text: "If Blank is your commander, choose a color first.\nChoose a Background"}
  - {name: Origin, cost: "{B}", types: [legendary, enchantment], subtypes: [Background]}
  - {name: Scout One, cost: "{U}", types: *legend, stats: {power: 1}, text: Partner—Scouts (Two may lead.)}
  - {name: Scout Two, cost: "{U}", types: *legend, stats: {power: 1}, text: Partner—Scouts}
  - {name: Cook, cost: "{U}", types: *legend, stats: {power: 1}, text: Partner—Cooks}
  - {name: Half, types: [land], text: (Melds with Other Half.), details: {layout: meld}}
  - {name: Whole, types: *legend, stats: {power: 9}, details: {layout: meld}}
  - name: Pupil // Master
    faces: [{name: Pupil, cost: "{U}", types: [creature], subtypes: [Otter]}, {name: Master, types: *walker, text: "+1: Scry 1."}]
    details: {layout: transform, legalities: *all}
  - {name: Shifter, cost: "{1}", types: [creature], text: "Cycling {2}", details: {keywords: [Changeling]}}
  - name: Elder
    types: [artifact]
    details: {legalities: {oldschool: legal}}
    printings:
      - {set: new, number: "9", details: {games: [paper], flavor_name: Old Friend}}
      - {set: dom, number: "5", details: {games: [arena, paper]}}
      - {set: mid, number: "7", details: {games: [arena]}}
      - {set: old, number: "1", details: {games: [paper], legalities: {oldschool: legal}}}
  - {name: Paper, types: [artifact], printings: [{set: old, number: "2", details: {games: [paper]}}]}
