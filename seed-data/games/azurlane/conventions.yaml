# What the validator expects of card data. A key is a set and a number, then 覺醒 on an awakened side, then a
# suffix on a reprint. Cubes have any key.
game: azurlane

rules:
  conventions:
    reprint: '([A-Z]+[0-9]+-[0-9]+(?:-?覺醒)?)-[^覺]+'
    cards:
      - {except: [cube, awakened], key: '[A-Z]+[0-9]+-[0-9]+(-[^覺]+)?'}
      - {types: [awakened, flagship], key: '[A-Z]+[0-9]+-[0-9]+覺醒(-.+)?'}
      - {types: [flagship], except: [awakened], variant: 覺醒}
      - {types: [flagship], at_least: {power: 1}, lacks: [cost]}
      - {types: [ship], at_least: {power: 1}}
      - {types: [event], lacks: [power]}
      - {types: [cube], lacks: [cost, power]}
