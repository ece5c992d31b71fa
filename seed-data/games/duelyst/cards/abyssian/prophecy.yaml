game: duelyst

cards:
  - name: Phantasm
    cost: 2
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "339", rarity: common}]
    abilities:
      - when: {summoned: enemy minion}
        do: [buff: {to: random(your minion in hand), attack: 1}]

  - name: Bound Tormentor
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "344", rarity: common}]
    keywords: [Sentinel: summon]
    abilities:
      - when: revealed
        do: [{conjure_now: {card: {of: copy_of(event.target)}}, as: copy}, modify: {what: $copy, add: {cost: -2}}]

  - name: Skullprophet
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "343", rarity: rare}]
    keywords: [Sentinel: attack]
    abilities:
      - static: {to: enemy_general, add: {attack: -1}}

  - name: Xerroloth
    cost: 3
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "345", rarity: rare}]
    keywords: [Sentinel: spell]
    abilities:
      - when: enemy_casts
        do: [conjure: Fiend]

  - name: Desolator
    cost: 4
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "341", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [drain: 2]
      - when: dying_wish
        do: [conjure: Desolator]

  - name: Nekomata
    cost: 4
    types: minion
    stats: {attack: 4, health: 2}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "340", rarity: epic}]
    abilities:
      - when: dying_wish
        do: [draw_card: "random(your minion in deck wishing, 2)"]

  - name: Inkling Surge
    cost: 1
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20272", rarity: common}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon: {card: Wraithling, at: $spot}, {if: any(friendly wraithling), then: [draw]}]
        text: Summon a Wraithling on target empty space near a friendly unit. If you already had one, draw a card.

  - name: Nethermeld
    cost: 1
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20269", rarity: epic}]
    abilities:
      - if: any(empty space at (friendly creep))
        targets: {minion: minion}
        spell: [relocate: {what: $minion, to: empty space at (friendly creep)}]

  - name: Choking Tendrils
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20271", rarity: common}]
    abilities:
      - targets: {minion: enemy minion at (friendly creep)}
        spell: [destroy: $minion]

  - name: Shadowstalk
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20273", rarity: rare}]
    abilities:
      - spell: [summon: {card: Wraithling, at: back_of(enemy unit)}]

  - name: Corporeal Cadence
    cost: 5
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20284", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [destroy: $minion, damage: {to: enemy_general, amount: $minion.attack}]

  - name: Doom
    cost: 9
    types: spell
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20264", rarity: legendary}]
    abilities:
      - spell:
          - modify:
              what: enemy_general non shut_off
              permanent: true
              abilities: [{when: expires, permanent: true, do: [destroy: self]}]
              until: {its_turn_ends: 3}
        text: When the third turn of the enemy general ends, destroy it. Dispel leaves this.

  - name: Mindlathe
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "30034", rarity: legendary}]
    abilities:
      - when: {deals_damage: {who: wearer, to: minion}}
        zones: [artifacts, board]
        do: [borrow: event.target]

  - name: Watchful Sentinel (342)
    token: true
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Abyssian}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "342", rarity: token}]
