game: duelyst

cards:
  - name: Bur
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "531", rarity: rare}]
    keywords: [BattlePet]
    abilities:
      - when: took_damage
        do: [transform: {what: self, into: {of: random(stray_pets where name is not self.name)}}]

  - name: Icy
    cost: 2
    types: minion
    subtypes: Battle Pet
    stats: {attack: 2, health: 3}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "530", rarity: common}]
    keywords: [BattlePet]
    abilities:
      - when: opening_gambit
        targets: {unit: enemy unit near self}
        do: [stun: $unit]

  - name: Iceblade Dryad
    cost: 3
    types: minion
    subtypes: Vespyr
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "533", rarity: epic}]
    abilities:
      - when: opening_gambit
        targets: {minion: other friendly Vespyr}
        do: [buff: {to: $minion, attack: 1, health: 1, keywords: Flying}]

  - name: Snow Rippler
    cost: 3
    types: minion
    subtypes: Vespyr
    stats: {attack: 3, health: 4}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "529", rarity: common}]
    keywords:
      - Infiltrate: {abilities: [{when: {deals_damage: {to: general}}, do: [conjure: {card: {of: random(stray_pets)}}]}]}

  - name: Frostiva
    cost: 5
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "534", rarity: legendary}]
    keywords: [Forcefield]
    abilities:
      - when: [attacks, attacked]
        do: [summon: {card: Night Howler, at: random(empty space near self)}]

  - name: Huldra
    cost: 5
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "532", rarity: rare}]
    abilities:
      - when: opening_gambit
        targets: {minion: other friendly Vespyr}
        do: [grant: {to: $minion, keywords: Celerity}]

  - name: Vespyric Call
    cost: 1
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20209", rarity: epic}]
    abilities:
      - spell:
          - {conjure_now: {card: {of: random(obtainable Vespyr catalog)}}, as: minion}
          - modify: {what: $minion, add: {cost: -1, attack: 1, health: 1}}

  - name: Lightning Blitz
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20211", rarity: epic}]
    abilities:
      - spell:
          - buff: {to: friendly minion, attack: 1, health: 1}
          - teleport: {what: friendly minion, to: random(empty space on_enemy_side)}

  - name: Aspect of Shim'Zar
    cost: 3
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20214", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [transform: {what: $minion, into: {of: random(stray_pets)}}]

  - name: Wailing Overdrive
    cost: 4
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20208", rarity: common}]
    abilities:
      - targets: {minion: friendly minion on_enemy_side}
        spell: [buff: {to: $minion, attack: 5, health: 5}]

  - name: Winter's Wake
    cost: 8
    types: spell
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "20212", rarity: legendary}]
    abilities:
      - spell: [buff: {to: friendly Wall, attack: 4, health: 4, keywords: Unbound}]

  - name: White Asp
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "30021", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 3}}
        zones: artifacts
      - when: {kills: {who: wearer, victim: minion}}
        zones: [artifacts, board]
        do: [summon: {card: Blazing Spines (Wall), at: event.target.position}]

  - name: Night Howler
    token: true
    cost: 2
    types: minion
    subtypes: Vespyr
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar}
    printings: [{set: shimzar, set_name: Denizens of Shim'Zar, number: "535", rarity: token}]
