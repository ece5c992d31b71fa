# Scenarios that the workbench opens with. Expected results are model-labelled.
game: azurlane

rules:
  examples:
    - name: A guard and a retaliation
      note: Petrel attacks on the turn that it is played. The guard is outmatched, and the durability card strikes back.
      state: &harbour
        players: [id: p1, id: p2]
        objects:
          - {id: flag1, card: Northlight, owner: p1, zone: board, position: {x: 1, y: 1}}
          - {id: flag2, card: Northlight, owner: p2, zone: board, position: {x: 1, y: 1}}
          - {id: petrel, card: Petrel, owner: p1, zone: hand}
          - {id: horizon, card: Long Horizon, owner: p1, zone: hand}
          - {id: guard, card: Sandpiper, owner: p2, zone: hand}
          - {id: screws, card: Fouled Screws, owner: p2, zone: durability, faceDown: true}
          - {card: Harbour Cube, owner: p1, zone: cost, copies: 3}
          - {card: Sandpiper, owner: p1, zone: durability, faceDown: true, copies: 3}
          - {card: Sandpiper, owner: p2, zone: durability, faceDown: true, copies: 2}
          - {card: Sandpiper, owner: p1, zone: deck, copies: 10}
          - {card: Sandpiper, owner: p2, zone: deck, copies: 10}
      actions: &attack
        - play: {object: petrel, position: {x: 0, y: 0}}
        - advance: {phase: battle}
        - attack: {attacker: petrel, target: flag2}
      choices: [{player: p2, objects: [guard]}, {player: p2, accept: true}]
      expect:
        events: [{kind: BLOCK, amount: 100}, {kind: DAMAGE, target: flag2, amount: 1}]
        objects: [{id: screws, zone: retreat}]

    - name: Defend it yourself
      note: The same attack, stopped at the guard step for you to answer.
      state: *harbour
      actions: *attack
      expect: {status: AWAITING_CHOICE, awaitingPlayer: p2}
