game: duelyst

cards:
  - name: Circulus
    cost: 2
    types: minion
    subtypes: Arcanyst
    stats: {attack: 1, health: 1}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "540", rarity: epic}]
    abilities:
      - when: cast
        do: [conjure: Illusion]

  - name: Kindred Hunter
    cost: 3
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "539", rarity: common}]
    abilities:
      - when: bond
        do: [summon: {card: Night Howler, at: random(empty space near self)}]

  - name: Myriad
    cost: 3
    types: minion
    subtypes: Vespyr
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "536", rarity: common}]
    abilities:
      - when: blood_surge
        do: [summon: {card: {of: random(Wall minion catalog)}, at: random(empty space near self)}]

  - name: Sleet Dasher
    cost: 4
    types: minion
    stats: {attack: 3, health: 6}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "537", rarity: rare}]
    abilities:
      - when: {kills: {victim: enemy unit}}
        do: [reactivate: self]

  - name: Ghost Seraphim
    cost: 7
    types: minion
    subtypes: Arcanyst
    stats: {attack: 8, health: 9}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "541", rarity: legendary}]
    abilities:
      - if: {none_played: spell}
        static: {to: your spell in (hand or bloodbound), add: {cost: -5}}

  - name: Concealing Shroud
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20228", rarity: rare}]
    abilities:
      - spell: [grant: {to: your general, keywords: Immunity, until: your_next_turn}]

  - name: Frigid Corona
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20237", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [stun: $minion, draw]

  - name: Mana Deathgrip
    cost: 2
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20261", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - damage: {to: $minion, amount: 1}
          - delay: {when: {dies: $minion}, phase: action, do: [gain_crystal: 1], until: this_turn}

  - name: Enfeeble
    cost: 5
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20229", rarity: epic}]
    abilities:
      - spell: [set_stats: {what: minion, attack: 1, health: 1}]

  - name: Iceshatter Gauntlet
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "30031", rarity: rare}]
    abilities:
      - when: {attacks: {who: wearer, target: minion with Stunned}}
        zones: [artifacts, board]
        phase: before
        do: [destroy: event.target]
        text: Before your general's attack hits a Stunned minion, destroy that minion.
