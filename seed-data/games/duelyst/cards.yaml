game: duelyst

cards:
  - {name: Argeon Highmayne, cost: 0, types: general, stats: {attack: 2, health: 25}, tags: {faction: Lyonar}}
  - {name: Kaleos Xaan, cost: 0, types: general, stats: {attack: 2, health: 25}, tags: {faction: Songhai}}
  - {name: Komodo Charger, cost: 1, types: minion, stats: {attack: 1, health: 3}, tags: {faction: Neutral}}
  - {name: Wraithling, token: true, cost: 1, types: minion, stats: {attack: 1, health: 1}, tags: {faction: Abyssian}}

  - name: Ghost Lightning
    cost: 1
    types: spell
    tags: {faction: Songhai}
    abilities: [spell: [damage: {to: enemy minion, amount: 1}]]

  - name: Earth Sister Taygete
    cost: 4
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Magmar}
    abilities:
      - when: takes_damage
        do: [damage: {to: enemy unit near self, amount: event.amount}]

  - name: Bloodtide Priestess
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Abyssian}
    abilities:
      - when: {dies: other minion}
        do: [summon: {card: Wraithling, at: random(empty space near self)}]

  - name: First Sword of Akrane
    cost: 6
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Neutral}
    abilities:
      - static: {to: other friendly minion, add: {attack: 1}}
