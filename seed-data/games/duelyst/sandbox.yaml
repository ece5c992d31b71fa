# A board to try cards on, and random decks for playouts.
game: duelyst

rules:
  sandbox:
    players: [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - {card: Argeon Highmayne, owner: p1, zone: board, position: {x: 3, y: 2}, damage: 5}
      - {card: Kaleos Xaan, owner: p2, zone: board, position: {x: 5, y: 2}, damage: 5}
      - {card: Komodo Charger, owner: p1, zone: board, position: {x: 4, y: 1}}
      - {card: Komodo Charger, owner: p2, zone: board, position: {x: 4, y: 2}}
      - {card: Ghost Lightning, owner: p1, zone: hand}
      - {card: Komodo Charger, owner: p1, zone: deck, copies: 10}
      - {card: Komodo Charger, owner: p2, zone: deck, copies: 10}
  sample_decks:
    - - {count: 1, cards: t:general -is:token faction:lyonar}
      - {count: 24, cards: -t:general -t:tile -is:token faction:lyonar}
      - {count: 15, cards: t:minion -is:token faction:neutral}
    - - {count: 1, cards: t:general -is:token faction:songhai}
      - {count: 24, cards: -t:general -t:tile -is:token faction:songhai}
      - {count: 15, cards: t:minion -is:token faction:neutral}
    - - {count: 1, cards: t:general -is:token faction:vetruvian}
      - {count: 24, cards: -t:general -t:tile -is:token faction:vetruvian}
      - {count: 15, cards: t:minion -is:token faction:neutral}
    - - {count: 1, cards: t:general -is:token faction:abyssian}
      - {count: 24, cards: -t:general -t:tile -is:token faction:abyssian}
      - {count: 15, cards: t:minion -is:token faction:neutral}
    - - {count: 1, cards: t:general -is:token faction:magmar}
      - {count: 24, cards: -t:general -t:tile -is:token faction:magmar}
      - {count: 15, cards: t:minion -is:token faction:neutral}
    - - {count: 1, cards: t:general -is:token faction:vanar}
      - {count: 24, cards: -t:general -t:tile -is:token faction:vanar}
      - {count: 15, cards: t:minion -is:token faction:neutral}
