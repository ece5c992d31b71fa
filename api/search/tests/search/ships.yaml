# Invented cards, in a game with words of its own.
game: ships
rules:
  stats: {power: {}, support_value: {}}
  tags: {color: {}, faction: {}}
effects: {rest: {}}
cards:
  - {key: A-1, name: 企業號, cost: 3, types: [ship], stats: {power: 400, support_value: 100}, tags: {color: [Blue]}}
  - key: A-2
    name: Rat Catcher
    cost: 1
    types: [ship]
    stats: {power: 100, support_value: 200}
    tags: {color: [Red, Black], faction: [Iron Fleet]}
    text: 抽一張卡
    printings: [{set: A, rarity: SR}]
  - {key: A-3, name: Buoy, token: true, types: [ship]}
