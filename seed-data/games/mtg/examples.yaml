# Scenarios that the workbench opens with. Expected results are model-labelled.
game: mtg

rules:
  examples:
    - name: Chain of Vapor
      note: Whoever loses a permanent may give up a land to copy the spell. p2 has sent it back, and p1 decides next.
      state:
        players: [{id: p1, resources: {U: 1}}, id: p2]
        objects:
          - {id: vapor, card: Chain of Vapor, owner: p1, zone: hand}
          - {id: bear, card: Grizzly Bears, owner: p1, zone: battlefield}
          - {id: anthem, card: Glorious Anthem, owner: p1, zone: battlefield}
          - {id: island, card: Island, owner: p1, zone: battlefield, tapped: true}
          - {id: giant, card: Hill Giant, owner: p2, zone: battlefield}
          - {id: ogre, card: Gray Ogre, owner: p2, zone: battlefield}
          - {id: mountain, card: Mountain, owner: p2, zone: battlefield}
          - {id: forest, card: Forest, owner: p2, zone: battlefield}
          - &library1 {card: Gray Ogre, owner: p1, zone: library, copies: 10}
          - &library2 {card: Grizzly Bears, owner: p2, zone: library, copies: 10}
      actions: [play: {object: vapor, targets: [giant]}]
      choices:
        - &yes {player: p2, accept: true}
        - {player: p2, objects: [forest]}
        - *yes
        - *yes
        - {player: p2, objects: [anthem]}
      expect:
        status: AWAITING_CHOICE
        awaitingPlayer: p1
        objects: [{id: giant, zone: hand}, {id: anthem, zone: hand}, {id: forest, zone: graveyard}]

    - name: Growth in answer to a Bolt
      note: The Bolt waits on the stack, so the Giant Growth cast after it resolves first and the bear survives.
      state:
        players: [{id: p1, resources: {R: 1}}, {id: p2, resources: {G: 1}}]
        objects:
          - {id: bolt, card: Lightning Bolt, owner: p1, zone: hand}
          - {id: ogre, card: Gray Ogre, owner: p1, zone: battlefield}
          - {id: growth, card: Giant Growth, owner: p2, zone: hand}
          - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
          - *library1
          - *library2
      actions:
        - play: {object: bolt, targets: [bear], hold: true}
        - play: {object: growth, targets: [bear]}
      expect:
        objects: [{id: bear, zone: battlefield, damage: 3, stats: {toughness: 5}}]

    - name: Blood Artist sees a Wrath
      note: Three creatures die at once, and Blood Artist sees every death, its own included.
      state:
        players: [{id: p1, resources: {W: 4}}, id: p2]
        objects:
          - {id: wrath, card: Wrath of God, owner: p1, zone: hand}
          - {id: artist, card: Blood Artist, owner: p1, zone: battlefield}
          - {id: giant, card: Hill Giant, owner: p2, zone: battlefield}
          - {id: bear, card: Grizzly Bears, owner: p2, zone: battlefield}
          - *library1
          - *library2
      actions: [play: {object: wrath}]
      choices: [&drain {player: p1, objects: [p2]}, *drain, *drain]
      expect:
        players: [{id: p1, resources: {life: 23}}, {id: p2, resources: {life: 17}}]
