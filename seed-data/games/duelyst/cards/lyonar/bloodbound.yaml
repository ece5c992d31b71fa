game: duelyst

cards:
  - name: Warblade
    cost: 2
    types: minion
    subtypes: Golem
    stats: {attack: 1, health: 4}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "34", rarity: common}]
    abilities:
      - when: bond
        do: [buff: {to: other friendly minion, attack: 1, health: 1}]

  - name: Scintilla
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "32", rarity: common}]
    abilities:
      - when: blood_surge
        do: [heal: {to: your general, amount: 3}]

  - name: Sol Pontiff
    cost: 3
    types: minion
    subtypes: Golem
    stats: {attack: 1, health: 4}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "35", rarity: epic}]
    keywords: [Zeal: {abilities: [static: {to: friendly Golem, add: {attack: 2}}]}]

  - name: Sunbreaker
    cost: 4
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "31", rarity: rare}]
    keywords: [Forcefield]
    abilities:
      - static: {to: your_bloodbound, copy: {of: card('Tempest (Bloodbound)')}}
        text: Your Bloodbound spell is Tempest.

  - name: Peacekeeper
    cost: 7
    types: minion
    subtypes: Golem
    stats: {attack: 6, health: 6}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "36", rarity: legendary}]
    keywords: [Airdrop, Forcefield, Frenzy, Provoke, Celerity]

  - name: Draining Wave
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20233", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [damage: {to: [$minion, your general], amount: 4}]

  - name: Prism Barrier
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20235", rarity: rare}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [grant: {to: $minion, keywords: Forcefield}]

  - name: Life Coil
    cost: 3
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20249", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [buff: {to: $minion, health: $minion.health}]

  - name: Trinity Oath
    cost: 4
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20232", rarity: epic}]
    abilities:
      - spell: [draw: 3, heal: {to: your general, amount: 3}]

  - name: Gold Vitriol
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "30026", rarity: rare}]
    abilities:
      - when: healed
        zones: [artifacts, board]
        do: [damage: {from: wearer, to: random(enemy unit), amount: 2}]
