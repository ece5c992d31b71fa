# Model-labelled: the expected results are worked out from the Comprehensive Rules. The cards are invented.
- name: "603.3 What a card triggers by leaving the graveyard does not make it too late to cast"
  game: mtg
  strict: true
  cards:
    - {name: Grave Bell, cost: "{0}", types: [enchantment], text: "Whenever one or more cards leave your graveyard, you gain 1 life."}
    - {name: Old Song, cost: "{0}", types: [sorcery], text: "You gain 2 life.\nFlashback {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Grave Bell, owner: p1, zone: battlefield}
      - {id: song, card: Old Song, owner: p1, zone: graveyard}
  actions: [{play: {object: song}}]
  expect: {objects: [{id: song, zone: exile}], players: [{id: p1, resources: {life: 23}}]}

- name: "307.5 A spell that triggers something by leaving the graveyard was still cast when a sorcery could be"
  game: mtg
  strict: true
  cards:
    - {name: Grave Bell, cost: "{0}", types: [enchantment], text: "Whenever one or more cards leave your graveyard, you gain 1 life.\nYou may cast enchantment spells from your graveyard."}
    - name: Brief Glow
      cost: "{0}"
      types: [enchantment]
      text: You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {card: Grave Bell, owner: p1, zone: battlefield}
      - {id: early, card: Brief Glow, owner: p1, zone: graveyard}
      - {id: late, card: Brief Glow, owner: p1, zone: hand}
      - {card: Forest, owner: p2, zone: library}
  actions: [{play: {object: early}}, {advance: {step: end}}, {play: {object: late}}, {endTurn: {}}]
  expect: {objects: [{id: early, zone: battlefield}, {id: late, zone: graveyard}]}

- name: "506.7d Before attackers are declared means in the first combat, even if nothing attacked"
  game: mtg
  strict: true
  cards:
    - {name: Early Riser, cost: "{0}", types: [artifact], text: "{0}: You gain 1 life. Activate only during your turn, before attackers are declared."}
    - {name: Second Horn, cost: "{0}", types: [sorcery], text: "After this main phase, there is an additional combat phase followed by an additional main phase."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: riser, card: Early Riser, owner: p1, zone: battlefield}
      - {id: horn, card: Second Horn, owner: p1, zone: hand}
  actions:
    - advance: {step: beginCombat}
    - activate: {object: riser, ability: 0}
    - advance: {step: main2}
    - play: {object: horn}
    - advance: {step: beginCombat}
    - activate: {object: riser, ability: 0}
  expect: {status: REJECTED, rejectedAction: 5, activePlayer: p1, players: [{id: p1, resources: {life: 21}}]}

- name: "903.9b A commander that goes to the command zone is not returned to a hand this way"
  game: mtg
  format: commander
  strict: true
  cards:
    - {name: Call Home, cost: "{0}", types: [sorcery], text: "Return any number of target creatures you control to their owners' hands. You gain 1 life for each card returned to your hand this way."}
    - {name: Walker, cost: "{0}", types: [creature], stats: {power: 1, toughness: 1}}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: call, card: Call Home, owner: p1, zone: hand}
      - {id: leader, card: Walker, owner: p1, zone: battlefield, commander: true}
      - {id: other, card: Walker, owner: p1, zone: battlefield}
  actions: [{play: {object: call, targets: [leader, other]}}]
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: leader, zone: command}, {id: other, zone: hand}], players: [{id: p1, resources: {life: 41}}]}
