game: duelyst

cards:
  - name: Staff Of Y'Kir
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "30006", rarity: basic}]
    abilities:
      - static: {to: your general, add: {attack: 2}}
        zones: artifacts

  - name: Wildfire Ankh
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "30008", rarity: epic}]
    abilities:
      - static: {to: your general, keywords: Blast}
        zones: artifacts

  - name: Hexblade
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "30011", rarity: legendary}]
    abilities:
      - static: {to: your general, add: {attack: 3}}
        zones: artifacts
      - when: {deals_damage: {who: wearer, to: enemy minion}}
        zones: [artifacts, board]
        do: [set_attack: {what: event.target, attack: 1}]
