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
