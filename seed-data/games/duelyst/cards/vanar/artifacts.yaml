game: duelyst

cards:
  - name: Coldbiter
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "30016", rarity: legendary}]
    abilities:
      - when: turn_end
        zones: [artifacts, board]
        do: [damage: {from: wearer, to: enemy minion around wearer, amount: 2}]

  - name: Snowpiercer
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "30015", rarity: basic}]
    abilities:
      - static: {to: your general, add: {attack: 3}}
        zones: artifacts

  - name: Winterblade
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "30019", rarity: epic}]
    abilities:
      - static: {to: your general, add: {attack: 2}}
        zones: artifacts
      - when: {deals_damage: {who: wearer, to: enemy minion}}
        zones: [artifacts, board]
        do: [stun: event.target]
