game: duelyst

cards:
  - name: Sunrise Cleric
    cost: 1
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "38", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {spot: space near self}
        do: [lay_tile: {card: Hallowed Ground, at: $spot}]

  - name: Pureblade Enforcer
    cost: 2
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "37", rarity: common}]
    abilities:
      - when: enemy_casts
        do: [buff: {attack: 1, health: 1}]

  - name: Auroara
    cost: 3
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "40", rarity: epic}]
    abilities:
      - when: {summoned: friendly minion where attack <= 2}
        do: [buff: {attack: 2}]

  - name: Solpiercer
    cost: 4
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "39", rarity: rare}]
    keywords: [Zeal: {keywords: Ranged}]

  - name: War Judicator
    cost: 4
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "41", rarity: rare}]
    abilities:
      - static: {to: friendly minion near self, keywords: Spellproof}

  - name: Alabaster Titan
    cost: 7
    types: minion
    stats: {attack: 5, health: 7}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "42", rarity: legendary}]
    abilities:
      - when: opening_gambit
        if: none(your spell in deck)
        do: [forge: Arclyte Regalia, forge: Skywind Glaives, forge: Halo Bulwark]
        text: "Opening Gambit: If your deck has no spell, equip Arclyte Regalia, Skywind Glaives and Halo Bulwark."

  - name: Fortified Assault
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20287", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - lay_tile: {card: Hallowed Ground, at: $minion.position}
          - later: [damage: {to: $minion, amount: count(friendly hallowed)}]

  - name: Sanctify
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20280", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 1, health: 1}, lay_tile: {card: Hallowed Ground, at: $minion.position}]

  - name: Channeled Breath
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20281", rarity: common}]
    abilities:
      - spell: [heal: {to: your general, amount: 2 * count(friendly minion)}]

  - name: Vale Ascension
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20285", rarity: epic}]
    abilities:
      - targets: {spot: empty space at (friendly hallowed)}
        spell: [summon_each: {what: random(dead(friendly collectible minion)), at: $spot}]

  - name: Empyreal Congregation
    cost: 3
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20274", rarity: epic}]
    abilities:
      - targets: {spot: space}
        spell: [buff: {to: friendly minion in_square $spot, attack: 2, health: 2}]

  - name: Aperion's Claim
    cost: 7
    types: spell
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20282", rarity: legendary}]
    abilities:
      - targets: {spot: space}
        spell: [let: {victims: minion in_block $spot}, destroy: $victims, lay_tile: {card: Hallowed Ground, at: $victims}]
        text: Destroy each minion in the 3x3 area around target space, and turn the spaces that they stood on into Hallowed Ground.

  - name: Halo Bulwark
    cost: 5
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "30032", rarity: legendary}]
    abilities:
      - static: {to: friendly minion near wearer, keywords: Forcefield}
        zones: [artifacts, board]

  - name: Hallowed Ground
    token: true
    cost: 0
    types: tile
    tags: {faction: Lyonar}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "40005", rarity: token}]
    abilities:
      - when: turn_end
        do: [heal: {to: friendly unit at self, amount: 1}]
