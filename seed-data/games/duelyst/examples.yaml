# Scenarios that the workbench opens with. Expected results are model-labelled.
game: duelyst

rules:
  examples:
    - name: Two Taygetes
      note: Each Taygete passes its damage on to the other. The ancestor check stops an ability from answering its own echo.
      detail: true
      state:
        players: &players
          - {id: p1, resources: {mana: 6, maxMana: 6}}
          - {id: p2, resources: {mana: 6, maxMana: 6}}
        objects:
          - {id: kaleos, card: Kaleos Xaan, owner: p1, zone: board, position: {x: 1, y: 2}}
          - {id: enemy, card: Vaath the Immortal, owner: p2, zone: board, position: {x: 7, y: 2}}
          - {id: ours, card: Earth Sister Taygete, owner: p1, zone: board, position: {x: 3, y: 1}}
          - {id: theirs, card: Earth Sister Taygete, owner: p2, zone: board, position: {x: 4, y: 2}}
          - {id: lightning, card: Ghost Lightning, owner: p1, zone: hand}
          - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
          - {id: mystic, card: Healing Mystic, owner: p1, zone: hand}
          - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 10}
          - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 10}
      actions: [play: {object: lightning}]
      expect:
        objects: [{id: ours, stats: {health: 3}}, {id: theirs, stats: {health: 2}}]

    - name: An aura dies with its source
      note: The Sword trades with a Golem, its bonus leaves the other minions, and the Priestess answers both deaths.
      state:
        players: *players
        objects:
          - {id: argeon, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}}
          - {id: enemy, card: Lilithe Blightchaser, owner: p2, zone: board, position: {x: 8, y: 2}}
          - {id: sword, card: First Sword of Akrane, owner: p1, zone: board, position: {x: 4, y: 2}, damage: 4}
          - {id: charger, card: Komodo Charger, owner: p1, zone: board, position: {x: 2, y: 3}}
          - {id: golem, card: Hailstone Golem, owner: p2, zone: board, position: {x: 5, y: 2}}
          - {id: priestess, card: Bloodtide Priestess, owner: p2, zone: board, position: {x: 7, y: 1}}
          - *deck1
          - *deck2
      actions: [attack: {attacker: sword, target: golem}]
      expect:
        objects: [{id: sword, zone: graveyard}, {id: charger, stats: {attack: 1}}]
        counts: [{player: p2, zone: board, card: Wraithling, count: 2}]
