game: duelyst

cards:
  - name: Furiosa
    cost: 1
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "331", rarity: common}]
    abilities:
      - when: blood_surge
        do: [buff: {to: friendly wraithling, attack: 1, health: 1}]

  - name: Nocturne
    cost: 2
    types: minion
    subtypes: Arcanyst
    stats: {attack: 2, health: 2}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "337", rarity: epic}]
    abilities:
      - when: {summoned: friendly wraithling non (at (friendly creep))}
        do: [lay_tile: {card: Shadow Creep, at: event.result}]
        text: Whenever you summon a Wraithling, turn its space into Shadow Creep.
      - when: {laid: friendly creep}
        do: [summon: {card: Wraithling, at: event.result.position}]

  - name: Horror Burster
    cost: 3
    types: minion
    stats: {attack: 4, health: 1}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "334", rarity: rare}]
    abilities:
      - when: dying_wish
        do: [transform: {what: random(other friendly minion non doomed), into: Horror}]
        text: "Dying Wish: Transform another random friendly minion into a Horror."

  - name: Nightshroud
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 5, health: 1}
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "336", rarity: common}]
    abilities:
      - when: bond
        do: [drain: count(other friendly Arcanyst)]

  - name: Death Knell
    cost: 8
    types: minion
    subtypes: Arcanyst
    stats: {attack: 6, health: 6}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "338", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [summon_each: {what: "random(dead(friendly collectible Arcanyst), 8)", at: random(empty space near self)}]
        text: "Opening Gambit: Bring back your dead non-token Arcanysts on random empty spaces near this card."

  - name: Aphotic Drain
    cost: 1
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20226", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [destroy: $minion, heal: {to: your general, amount: 5}]

  - name: Punish
    cost: 2
    types: spell
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20243", rarity: rare}]
    abilities:
      - targets: {minion: damaged minion}
        spell: [destroy: $minion]

  - name: Blood Echoes
    cost: 3
    types: spell
    tags: {faction: Abyssian, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20257", rarity: common}]
    abilities:
      - spell:
          - let: {minions: friendly minion}
          - destroy: $minions
          - delay: {when: turn_end, do: [summon_each: {what: $minions non present, at: random(empty space)}]}
        text: Destroy each friendly minion. At the end of your turn, bring each of them back on a random empty space.

  - name: Necrotic Sphere
    cost: 6
    types: spell
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20227", rarity: epic}]
    abilities:
      - spell:
          - each:
              minion: minion around (your general)
              do: [destroy: $minion, summon: {card: Wraithling, at: $minion.position}]

  - name: The Releaser
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "30030", rarity: rare}]
    abilities:
      - when: breaks
        zones: [artifacts, board]
        do: [summon_each: {what: random(dead(friendly collectible minion)), at: random(empty space near wearer)}]

  - name: Horror
    token: true
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Abyssian}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "335", rarity: token}]
