- name: "707.10c: a copy may keep a target that has left"
  note: "Model-labelled. The urn is sacrificed in answer. The copy keeps it as its target, and so does nothing."
  game: mtg
  cards:
    - {name: Urn, types: artifact, abilities: [{activate: [], immediate: true, do: [sacrifice: self]}]}
    - {name: Vase, types: artifact}
    - {name: Nudge, cost: 0, types: instant, abilities: [{targets: {relic: artifact}, spell: [tap: $relic]}]}
    - {name: Echo, cost: 0, types: instant, abilities: [{targets: {model: spell besides_itself}, spell: [copy_spell: $model]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: urn, card: Urn, owner: p1, zone: battlefield}
      - {id: vase, card: Vase, owner: p1, zone: battlefield}
      - {id: nudge, card: Nudge, owner: p1, zone: hand}
      - {id: echo, card: Echo, owner: p1, zone: hand}
  actions:
    - play: {object: nudge, targets: [urn], hold: true}
    - activate: {object: urn, hold: true}
    - play: {object: echo, targets: [nudge]}
  choices: [{player: p1, accept: true}, {player: p1, objects: [urn]}]
  expect: {status: COMPLETED, objects: [{id: vase, tapped: false}]}
