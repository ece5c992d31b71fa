game: duelyst

cards:
  - name: Crystal Arbiter
    cost: 2
    types: minion
    subtypes: Vespyr
    stats: {attack: 1, health: 4}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "550", rarity: common}]
    abilities:
      - if: you is not active
        static: {add: {attack: 3}}

  - name: Shivers
    cost: 2
    types: minion
    subtypes: Vespyr
    stats: {attack: 2, health: 1}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "545", rarity: epic}]
    keywords: [Flying, Infiltrate: {abilities: [{when: attacks, do: [gain_crystal: 1]}]}]

  - name: Drake Dowager
    cost: 3
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "548", rarity: rare}]
    keywords: [Sentinel: attack, Ranged]
    abilities:
      - when: attacks
        do: [summon: {card: Whyte Drake, at: random(empty space near self)}]

  - name: Freeblade
    cost: 3
    types: minion
    stats: {attack: 3, health: 5}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "547", rarity: common}]
    keywords: [Sentinel: summon]
    abilities:
      - when: revealed
        do: [swap: {what: self, other: intruder}]

  - name: Moonlit Basilysk
    cost: 3
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "549", rarity: rare}]
    keywords: [Sentinel: spell]
    abilities:
      - when: enemy_casts
        do: [buff: {attack: 3, health: 3}]

  - name: Matron Elveiti
    cost: 8
    types: minion
    stats: {attack: 7, health: 5}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "543", rarity: legendary}]
    abilities:
      - forbid: {event: attack, if: event.source is minion and event.target is your general}
        text: Minions cannot attack your general.

  - name: Glacial Fissure
    cost: 3
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20266", rarity: epic}]
    abilities:
      - spell: [damage: {to: unit central, amount: 8}]

  - name: Blinding Snowstorm
    cost: 4
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20298", rarity: common}]
    abilities:
      - spell: [damage: {to: enemy unit, amount: 1}, grant: {to: enemy unit, keywords: Slowed, until: its_next_turn_ends}]

  - name: Luminous Charge
    cost: 5
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20276", rarity: rare}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon_chain: {card: Luminous Charge (Wall), count: 5, at: $spot}]

  - name: Vespyrian Might
    cost: 5
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20289", rarity: common}]
    abilities:
      - targets: {minion: Vespyr}
        spell: [buff: {to: $minion, attack: 2 * count(friendly Vespyr), health: 2 * count(friendly Vespyr)}]

  - name: Icebreak Ambush
    cost: 6
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20295", rarity: epic}]
    abilities:
      - spell:
          - summon: {card: Wolfraven, at: random(empty space on_enemy_side)}
          - summon: {card: Crystal Cloaker, at: random(empty space on_enemy_side)}
          - summon: {card: Snow Chaser, at: "random(empty space on_enemy_side, 2)"}

  - name: Flawless Reflection
    cost: 7
    types: spell
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20293", rarity: legendary}]
    abilities:
      - targets: {minion: minion}
        spell: [mimic: {what: $minion, who: minion around $minion}]

  - name: The Dredger
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "30035", rarity: legendary}]
    abilities:
      - when: {deals_damage: {who: wearer, to: enemy unit}}
        zones: [artifacts, board]
        do: [teleport: {what: event.target, to: random(empty space on_your_side)}]

  - name: Watchful Sentinel (546)
    token: true
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vanar}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "546", rarity: token}]
