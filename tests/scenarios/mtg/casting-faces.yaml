# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: 601.3e "That spell's mana value" is that of the half that is cast
  game: mtg
  cards:
    - &peek {name: Peek Ahead, cost: "{0}", types: sorcery, text: Exile the top card of your library. You may cast that card without paying its mana cost if that spell's mana value is 3 or less.}
    - name: Sip // Gulp
      details: {layout: split}
      faces:
        - {name: Sip, cost: "{2}{W}", types: sorcery, text: You gain 1 life.}
        - {name: Gulp, cost: "{4}{W}", types: sorcery, text: You gain 7 life.}
  state:
    players: [{id: p1}, {id: p2}]
    objects: [{card: Peek Ahead, id: peek, owner: p1, zone: hand}, {card: Sip // Gulp, id: top, owner: p1, zone: library}]
  actions: [play: {object: peek}]
  choices: [{player: p1, accept: true}]
  expect: {status: COMPLETED, players: [{id: p1, resources: {life: 21}}]}

- name: 712.11b Leave to cast a card is no leave to play its land face
  game: mtg
  cards:
    - {name: Dig Up Lore, cost: "{0}", types: sorcery, text: Exile the top card of your library. You may cast that card without paying its mana cost.}
    - &shore
      name: Wade // Wading Shore
      details: {layout: modal_dfc}
      faces:
        - {name: Wade, cost: "{2}{W}", types: sorcery, text: You gain 1 life.}
        - {name: Wading Shore, types: land, text: "{T}: Add {W}."}
  state:
    players: [{id: p1}, {id: p2}]
    objects: [{card: Dig Up Lore, id: dig, owner: p1, zone: hand}, {card: Wade // Wading Shore, id: top, owner: p1, zone: library}]
  actions: [play: {object: dig}]
  choices: [{player: p1, accept: true}]
  expect: {status: COMPLETED, players: [{id: p1, resources: {life: 21}}]}

- name: 712.12 Leave to play a card is leave to play its land face
  game: mtg
  cards:
    - {name: Dig Up Ground, cost: "{0}", types: sorcery, text: Exile the top card of your library. You may play that card without paying its mana cost.}
    - *shore
  state:
    players: [{id: p1}, {id: p2}]
    objects: [{card: Dig Up Ground, id: dig, owner: p1, zone: hand}, {card: Wade // Wading Shore, id: top, owner: p1, zone: library}]
  actions: [play: {object: dig}]
  choices: [{player: p1, accept: true}, {player: p1, option: 1}]
  expect: {status: COMPLETED, objects: [{id: top, zone: battlefield}]}
