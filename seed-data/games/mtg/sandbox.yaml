# A board to try cards on, and random decks for playouts.
game: mtg

rules:
  sandbox:
    players: [{id: p1, resources: {W: 3, U: 3, B: 3, R: 3, G: 3}}, {id: p2}]
    objects:
      - {card: Grizzly Bears, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: battlefield, copies: 2}
      - {card: Shock, owner: p1, zone: hand}
      - {card: Gray Ogre, owner: p1, zone: graveyard}
      - {card: Forest, owner: p1, zone: library, copies: 10}
      - {card: Hill Giant, owner: p2, zone: battlefield}
      - {card: Mountain, owner: p2, zone: battlefield, copies: 2}
      - {card: Goblin Piker, owner: p2, zone: hand, copies: 2}
      - {card: Mountain, owner: p2, zone: library, copies: 10}
  sample_decks:
    - - {count: 24, cards: "!Plains"}
      - {count: 20, cards: t:creature c=w mv>=1 -is:token}
      - {count: 16, cards: -t:land c<=w mv>=1 -is:token}
    - - {count: 24, cards: "!Island"}
      - {count: 20, cards: t:creature c=u mv>=1 -is:token}
      - {count: 16, cards: -t:land c<=u mv>=1 -is:token}
    - - {count: 24, cards: "!Swamp"}
      - {count: 20, cards: t:creature c=b mv>=1 -is:token}
      - {count: 16, cards: -t:land c<=b mv>=1 -is:token}
    - - {count: 24, cards: "!Mountain"}
      - {count: 20, cards: t:creature c=r mv>=1 -is:token}
      - {count: 16, cards: -t:land c<=r mv>=1 -is:token}
    - - {count: 24, cards: "!Forest"}
      - {count: 20, cards: t:creature c=g mv>=1 -is:token}
      - {count: 16, cards: -t:land c<=g mv>=1 -is:token}
