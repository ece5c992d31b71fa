# Players who leave, and commanders. Model-labelled: the expected results are worked out from the Comprehensive Rules.
# The cards are invented.
- name: "800.4: a player who has left is no legal target"
  game: mtg
  strict: true
  cards:
    - {name: Sip, cost: 0, types: instant, text: "Sip deals 2 damage to any target and you gain 2 life."}
    - &jab
      {name: Jab, cost: 0, types: instant, text: "Jab deals 2 damage to any target."}
  state:
    players: [{id: p1}, {id: p2, resources: {life: 2}}, {id: p3}]
    objects:
      - {id: s, card: Sip, owner: p1, zone: hand}
      - {id: j, card: Jab, owner: p3, zone: hand}
  actions: [play: {object: s, targets: [p2], hold: true}, play: {object: j, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "800.4e: no combat damage is dealt to a player who has left"
  game: mtg
  strict: true
  cards:
    - {name: Leech, cost: 0, types: creature, stats: {power: 3, toughness: 3}, text: "Lifelink"}
    - *jab
  state:
    players: [{id: p1}, {id: p2, resources: {life: 2}}, {id: p3}]
    objects:
      - {id: l, card: Leech, owner: p1, zone: battlefield}
      - {id: j, card: Jab, owner: p3, zone: hand}
  actions: [advance: {phase: combat}, attack: {attacker: l, target: p2}, play: {object: j, targets: [p2]}, advance: {phase: main2}]
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "704.5m: an Aura on a player who has left is put into the graveyard"
  game: mtg
  strict: true
  cards:
    - {name: Hex, cost: 0, types: enchantment, subtypes: Aura, text: "Enchant player"}
    - *jab
  state:
    players: [{id: p1}, {id: p2, resources: {life: 2}}, {id: p3}]
    objects:
      - {id: h, card: Hex, owner: p1, zone: battlefield, attachedTo: p2}
      - {id: j, card: Jab, owner: p3, zone: hand}
  actions: [play: {object: j, targets: [p2]}]
  expect: {objects: [{id: h, zone: graveyard}]}

- name: "800.4a: no replacement keeps a card in the game"
  game: mtg
  strict: true
  cards:
    - {name: Ghoul, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: "Unearth {0}"}
    - *jab
  state:
    activePlayer: p2
    players: [{id: p1}, {id: p2, resources: {life: 2}}, {id: p3}]
    objects:
      - {id: g, card: Ghoul, owner: p2, zone: graveyard}
      - {id: j, card: Jab, owner: p3, zone: hand}
  actions: [activate: {object: g, ability: 0}, play: {object: j, targets: [p2]}]
  expect: {objects: [{id: g, zone: outside}]}

- name: "800.4m: an effect outlasts its player"
  game: mtg
  strict: true
  cards:
    - &wilt
      {name: Wilt, cost: 0, types: instant, text: "Until your next turn, target creature gets -1/-1."}
    - *jab
  state:
    players: [{id: p1, resources: {life: 2}}, {id: p2}, {id: p3}]
    objects:
      - {id: g, card: Hill Giant, owner: p3, zone: battlefield}
      - {id: w, card: Wilt, owner: p1, zone: hand}
      - {id: j, card: Jab, owner: p3, zone: hand}
      - {card: Forest, owner: p2, zone: library, copies: 3}
      - {card: Forest, owner: p3, zone: library, copies: 3}
  actions: [play: {object: w, targets: [g]}, play: {object: j, targets: [p1]}, endTurn: {times: 2}]
  expect: {objects: [{id: g, stats: {power: 2}}]}

- name: "800.4m: it ends when their turn would have begun"
  game: mtg
  strict: true
  cards:
    - *wilt
    - *jab
  state:
    players: [{id: p1, resources: {life: 2}}, {id: p2}, {id: p3}]
    objects:
      - {id: g, card: Hill Giant, owner: p3, zone: battlefield}
      - {id: w, card: Wilt, owner: p1, zone: hand}
      - {id: j, card: Jab, owner: p3, zone: hand}
      - {card: Forest, owner: p2, zone: library, copies: 3}
      - {card: Forest, owner: p3, zone: library, copies: 3}
  actions: [play: {object: w, targets: [g]}, play: {object: j, targets: [p1]}, endTurn: {times: 3}]
  expect: {objects: [{id: g, stats: {power: 3}}]}

- name: "903.3c: a permanent that a commander is merged into is a commander"
  game: mtg
  strict: true
  format: commander
  cards:
    - &graft_beast
      {name: Graft Beast, cost: 0, types: creature, stats: {power: 4, toughness: 4}, text: "Mutate {0}"}
    - &sling
      {name: Sling, cost: 0, types: instant, text: "Return target creature to its owner's hand."}
    - &cull
      {name: Cull, cost: 0, types: instant, text: "Destroy target creature."}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Graft Beast, owner: p1, zone: command, commander: true}
      - {id: g, card: Gray Ogre, owner: p1, zone: battlefield, counters: {+1/+1: 19}}
      - {id: s, card: Sling, owner: p2, zone: hand}
      - {id: d, card: Cull, owner: p2, zone: hand}
  actions: [act: {name: play_alternative, object: c, targets: [g]}, advance: {phase: combat}, attack: {attacker: g, target: p2},
    advance: {phase: main2}]
  choices: [{player: p1, accept: false}]
  expect: {winner: p1}

- name: "903.9a: only the commander among its cards goes back from the graveyard"
  game: mtg
  strict: true
  format: commander
  cards:
    - *graft_beast
    - *sling
    - *cull
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Graft Beast, owner: p1, zone: command, commander: true}
      - {id: g, card: Gray Ogre, owner: p1, zone: battlefield, counters: {+1/+1: 19}}
      - {id: s, card: Sling, owner: p2, zone: hand}
      - {id: d, card: Cull, owner: p2, zone: hand}
  actions: [act: {name: play_alternative, object: c, targets: [g]}, play: {object: d, targets: [g]}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}]
  expect: {objects: [{id: c, zone: command}, {id: g, zone: graveyard}]}

- name: "903.9c: only the commander among its cards goes back in place of the hand"
  game: mtg
  strict: true
  format: commander
  cards:
    - *graft_beast
    - *sling
    - *cull
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: c, card: Graft Beast, owner: p1, zone: command, commander: true}
      - {id: g, card: Gray Ogre, owner: p1, zone: battlefield, counters: {+1/+1: 19}}
      - {id: s, card: Sling, owner: p2, zone: hand}
      - {id: d, card: Cull, owner: p2, zone: hand}
  actions: [act: {name: play_alternative, object: c, targets: [g]}, play: {object: s, targets: [g]}]
  choices: [{player: p1, accept: true}, {player: p1, accept: true}]
  expect: {objects: [{id: c, zone: command}, {id: g, zone: hand}]}

- name: "702.49d: commander ninjutsu works from the command zone"
  game: mtg
  strict: true
  format: commander
  cards:
    - {name: Shade, cost: 0, types: creature, stats: {power: 2, toughness: 2}, text: "Commander ninjutsu {0}"}
  state:
    players: [{id: p1}, {id: p2}]
    objects:
      - {id: s, card: Shade, owner: p1, zone: command, commander: true}
      - {id: g, card: Hill Giant, owner: p1, zone: battlefield}
  actions: [advance: {phase: combat}, attack: {attacker: g, target: p2}, advance: {step: declareBlockers},
    activate: {object: s, ability: 0}, advance: {phase: main2}]
  expect: {objects: [{id: g, zone: hand}], players: [{id: p2, resources: {life: 38}}]}

- name: "800.4g: the controller picks another opponent to choose for one who has left"
  game: mtg
  strict: true
  cards:
    - *jab
    - name: Cruel Riddle
      cost: 0
      types: enchantment
      abilities:
        - {replace: enters, do: [{pick_opponent: {}, as: rival}, set: {chosen_player: $rival}]}
        - {activate: [], do: [may: {by: self.chosen_player, do: [gain_life: 3], prompt: "Let them gain life?"}]}
  state:
    players: [{id: p1}, {id: p2, resources: {life: 2}}, {id: p3}, {id: p4}]
    objects:
      - {id: r, card: Cruel Riddle, owner: p1, zone: hand}
      - {id: j, card: Jab, owner: p1, zone: hand}
  actions: [play: {object: r}, play: {object: j, targets: [p2]}, activate: {object: r}]
  choices: [{player: p1, objects: [p2]}, {player: p1, objects: [p4]}, {player: p4, accept: true}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "800.4f: a player who has left pays no cost"
  game: mtg
  strict: true
  cards:
    - *jab
    - {name: Toll Post, cost: 0, types: enchantment, text: "Whenever an opponent casts a spell, you gain 3 life unless that player pays {1}."}
  state:
    players: [{id: p1}, {id: p2, resources: {life: 2, C: 1}}, {id: p3}]
    objects:
      - {card: Toll Post, owner: p1, zone: battlefield}
      - {id: i, card: Jab, owner: p2, zone: hand}
      - {id: j, card: Jab, owner: p1, zone: hand}
  actions: [play: {object: i, targets: [p3], hold: true}, play: {object: j, targets: [p2]}]
  expect: {players: [{id: p1, resources: {life: 23}}]}

- name: "800.4b: a player who has left gets no token, no card and no control"
  game: mtg
  strict: true
  cards:
    - *jab
    - name: Late Gift
      cost: 0
      types: enchantment
      abilities:
        - when: {casts: {who: opponent}}
          do:
            - create: {token: token-treasure, for: event.player}
            - put_onto_battlefield: {what: your creature in graveyard, for: event.player}
            - gain_control: {what: self, who: event.player}
  state:
    players: [{id: p1}, {id: p2, resources: {life: 2}}, {id: p3}]
    objects:
      - {id: g, card: Late Gift, owner: p1, zone: battlefield}
      - {id: b, card: Grizzly Bears, owner: p1, zone: graveyard}
      - {id: i, card: Jab, owner: p2, zone: hand}
      - {id: j, card: Jab, owner: p1, zone: hand}
  actions: [play: {object: i, targets: [p3], hold: true}, play: {object: j, targets: [p2]}]
  expect:
    objects: [{id: g, zone: battlefield, controller: p1}, {id: b, zone: graveyard}]
    counts: [{player: p2, zone: battlefield, count: 0}]

- name: "800.4a: what a player had taken goes back when they lose by damage"
  game: mtg
  strict: true
  cards:
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 3 damage to any target."}
    - {name: Trial Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Their Spell, types: [instant], cost: '{0}', text: "Gain control of target creature."}
  state:
    players: [{id: p1, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20}}, {id: p2, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20, life: 1}}, {id: p3}]
    objects:
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: bear, owner: p1, zone: battlefield, card: Trial Bear}
      - {id: their_spell, owner: p2, zone: hand, card: Trial Their Spell}
  actions: [{play: {object: their_spell, targets: [bear]}}, {play: {object: spell, targets: [p2]}}]
  expect: {objects: [{id: bear, zone: battlefield, controller: p1}]}

- name: "704.3: a creature dies at the same time as its owner loses"
  game: mtg
  strict: true
  cards:
    - {name: Trial Their Bear, types: [creature], subtypes: [Bear], stats: {power: 2, toughness: 2}, cost: '{0}'}
    - {name: Trial Spell, types: [instant], cost: '{0}', text: "This spell deals 2 damage to each creature and each opponent."}
    - {name: Trial Enchantment, types: [enchantment], cost: '{0}', text: "Whenever a creature dies, you gain 1 life."}
  state:
    players: [{id: p1, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20}}, {id: p2, resources: {W: 20, U: 20, B: 20, R: 20, G: 20, C: 20, life: 1}}, {id: p3}]
    objects:
      - {id: their_bear, owner: p2, zone: battlefield, card: Trial Their Bear}
      - {id: spell, owner: p1, zone: hand, card: Trial Spell}
      - {id: enchantment, owner: p1, zone: battlefield, card: Trial Enchantment}
  actions: [{play: {object: spell}}]
  expect: {players: [{id: p1, resources: {life: 21}}]}
