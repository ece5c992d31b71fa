game: duelyst

cards:
  - name: Horn of the Forsaken
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "30005", rarity: basic}]
    abilities:
      - when: {deals_damage: wearer}
        zones: [artifacts, board]
        do: [summon: {card: Wraithling, at: random(empty space near wearer)}]

  - name: Spectral Blade
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "30014", rarity: epic}]
    abilities:
      - static: {to: your general, add: {attack: 2}}
        zones: artifacts
      - when: {kills: {who: wearer, victim: enemy unit}}
        zones: [artifacts, board]
        do: [heal: {to: wearer, amount: 2}]

  - name: Soul Grimwar
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Abyssian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "30002", rarity: legendary}]
    abilities:
      - when: deathwatch
        zones: [artifacts, board]
        do: [empower: 2]
