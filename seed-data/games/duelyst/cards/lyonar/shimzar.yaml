game: duelyst

cards:
  - name: Slo
    cost: 1
    types: minion
    subtypes: Battle Pet
    stats: {attack: 1, health: 4}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "26", rarity: common}]
    keywords: [BattlePet, Provoke]

  - name: Fiz
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 3}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "25", rarity: rare}]
    keywords: [BattlePet]
    abilities:
      - when: opening_gambit
        targets: {unit: unit}
        do: [heal: {to: $unit, amount: 2}]

  - name: Sun Wisp
    cost: 2
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "27", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [draw]

  - name: Radiant Dragoon
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "28", rarity: rare}]
    abilities:
      - when: turn_end
        do: [buff: {to: random(other friendly minion), health: 1}]

  - name: Solarius
    cost: 5
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "30", rarity: legendary}]
    keywords: [Zeal: {abilities: [{when: turn_end, do: [draw: 2]}]}]

  - name: Fighting Spirit
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20189", rarity: epic}]
    abilities:
      - spell: [buff: {to: friendly minion, health: 1}, conjure: {card: {of: random(stray_pets)}}]

  - name: Lucent Beam
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20190", rarity: common}]
    abilities:
      - targets: {unit: enemy unit}
        spell: [{if: healed_this_turn, then: [damage: {to: $unit, amount: 4}], else: [damage: {to: $unit, amount: 2}]}]

  - name: Afterblaze
    cost: 3
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20188", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 2, health: 4}, {if: $minion has Zeal, then: [draw]}]

  - name: Sky Burial
    cost: 3
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20187", rarity: rare}]
    abilities:
      - targets: {minion: minion away_from general}
        spell: [destroy: $minion]

  - name: Ironcliffe Heart
    cost: 4
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20186", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [transform: {what: $minion, into: Ironcliffe Guardian}]

  - name: Sky Phalanx
    cost: 8
    types: spell
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20220", rarity: legendary}]
    abilities:
      - spell: [summon: {card: Silverguard Knight, at: "random(empty space near (your general), 3)"}]

  - name: Dawn's Eye
    cost: 5
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "30024", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 4}}
        zones: artifacts
      - when: turn_end
        zones: [artifacts, board]
        do: [repair: friendly equipped artifact]
