game: duelyst

cards:
  - name: Scroll Bandit
    cost: 2
    types: minion
    subtypes: Arcanyst
    stats: {attack: 1, health: 3}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "140", rarity: epic}]
    keywords: [Backstab: 1]
    abilities:
      - when: backstabs
        do: [steal: random(enemy spell in deck)]

  - name: Hundred-Handed Rakushi
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "142", rarity: common}]
    keywords: [Sentinel: summon]
    abilities:
      - when: revealed
        do: [damage: {to: intruder, amount: 2}]

  - name: Mind-Cage Oni
    cost: 3
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "144", rarity: rare}]
    keywords: [Sentinel: spell]
    abilities:
      - when: enemy_casts
        do: [conjure: {card: {of: copy_of(event.source)}}]

  - name: Mizuchi
    cost: 3
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "143", rarity: rare}]
    keywords: [Sentinel: attack, Flying, Backstab: 2]

  - name: Flamewreath
    cost: 4
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "138", rarity: common}]
    abilities:
      - when: moved
        do: [damage: {to: enemy unit around self, amount: 2}]

  - name: Eternity Painter
    cost: 6
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "139", rarity: legendary}]
    abilities:
      - when: turn_end
        do: [transform: {what: enemy minion around self, into: Panddo}]

  - name: Gotatsu
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20275", rarity: common}]
    abilities:
      - targets: {minion: minion}
        spell: [damage: {to: $minion, amount: 1}, draw_at_turn_end]

  - name: Spiral Counter
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20294", rarity: common}]
    abilities:
      - targets: {minion: enemy minion aggressor}
        spell: [damage: {to: $minion, amount: 8}]

  - name: Flicker
    cost: 3
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20283", rarity: epic}]
    abilities:
      - targets: {spot: empty back_of(enemy unit)}
        spell: [teleport: {what: your general, to: $spot}]
        text: Teleport your general to target empty space directly behind an enemy unit.

  - name: Bombard
    cost: 5
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20279", rarity: rare}]
    abilities:
      - spell: [reactivate: friendly minion with Ranged]

  - name: Twilight Reiki
    cost: 5
    types: spell
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20267", rarity: legendary}]
    abilities:
      - spell:
          - repeat:
              times: 3
              do:
                - {conjure_now: {card: {of: random(obtainable minion catalog of_faction 'Songhai')}}, as: minion}
                - modify: {what: $minion, add: {cost: -1}}

  - name: Firestorm Mantra
    cost: 6
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20290", rarity: epic}]
    abilities:
      - spell: [drain: 2 * count(past(cast) this_turn)]
        text: For each spell cast this turn, this one included, deal 2 damage to the enemy general and restore 2 health to yours.

  - name: Unbounded Energy Amulet
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "30033", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 1, speed: 1}}
        zones: artifacts

  - name: Watchful Sentinel (141)
    token: true
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Songhai}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "141", rarity: token}]
