game: duelyst

cards:
  - name: Warpup
    cost: 2
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "438", rarity: rare}]
    keywords: [Forcefield, Frenzy]

  - name: Catalyst Quillbeast
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "439", rarity: common}]
    abilities:
      - when: cast
        do: [damage: {to: minion, amount: 1}]

  - name: Terradon
    cost: 3
    types: minion
    stats: {attack: 2, health: 8}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "437", rarity: common}]

  - name: Omniseer
    cost: 4
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "440", rarity: rare}]
    abilities:
      - when: opening_gambit
        targets: {spot: space near self}
        do: [lay_tile: {card: Primal Flourish, at: $spot}]

  - name: Rizen
    cost: 4
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "435", rarity: epic}]
    abilities:
      - when: {summoned: enemy minion}
        do: [lay_egg: {card: Rizen, at: random(empty space near self)}]

  - name: Primal Ballast
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20268", rarity: rare}]
    abilities:
      - targets: {spot: space}
        spell: [dispel: card at $spot, buff: {to: minion at $spot, attack: 2, health: 2}]

  - name: Vaath's Brutality
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20288", rarity: common}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [stun: $minion, buff_general: 1]

  - name: Endure the Beastlands
    cost: 3
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20291", rarity: epic}]
    abilities:
      - targets: {spot: space}
        spell: [lay_tile: {card: Primal Flourish, at: space in_square $spot}]

  - name: Verdant Fulmination
    cost: 3
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20296", rarity: epic}]
    abilities:
      - spell:
          - grow: friendly minion at (friendly flourish)
          - lay_tile: {card: Primal Flourish, at: friendly minion non (at (friendly flourish))}
        text: Each friendly minion on your Primal Flourish grows. Put Primal Flourish under each of the others.

  - name: Blood Rage
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20297", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: count(wounds_this_turn), health: count(wounds_this_turn)}]

  - name: Evolutionary Apex
    cost: 7
    types: spell
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20292", rarity: legendary}]
    abilities:
      - spell:
          - each:
              minion: minion non Trial in hand
              do:
                - summon_card: {what: $minion, at: random(empty space near general_of($minion)), player: $minion.controller}
        text: Each player summons every minion in their hand that has no Trial, on random empty spaces near their general.

  - name: Eternal Heart
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "30037", rarity: legendary}]
    abilities:
      - replace: {event: die, if: event.target is wearer}
        zones: [artifacts, board]
        instead: [set: {on: wearer, damage: it.maxHealth - 1}]
        text: If your general would die, it is left with 1 health instead.

  - name: Primal Flourish
    token: true
    cost: 0
    types: tile
    tags: {faction: Magmar}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "40007", rarity: token}]
    abilities:
      - static: {to: friendly minion at self, keywords: [Grow: 2]}
