# State-based actions (rule 704), leaving the game (rule 800) and Commander (rule 903).
- name: "704.4 example: toughness 0 in the middle of a spell does not kill"
  note: "Model-labelled. The state is checked only afterwards."
  game: mtg
  cards:
    - {name: Sage, types: creature, stats: {power: 0, toughness: 0}, abilities: [static: {base: {toughness: count(your card in hand)}}]}
    - {name: Renew, cost: 0, types: instant, abilities: [{spell: [discard: your card in hand, draw: 7]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: m, card: Sage, owner: p1, zone: battlefield}
      - {id: s, card: Renew, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 9}
      - {card: Forest, owner: p2, zone: library, copies: 9}
  actions:
    - play: {object: s}
  expect: {objects: [{id: m, zone: battlefield, stats: {toughness: 7}}]}

- name: "704.7 example: one replacement covers two reasons to lose"
  note: "Model-labelled. It applies once."
  game: mtg
  cards:
    - {name: Mirror, types: artifact, abilities: [{replace: loses_game, instead: [set: {on: you, life: 20}, gain_life: 1]}]}
    - {name: Bargain, cost: 0, types: instant, abilities: [{spell: [draw: 2, lose_life: 2]}]}
  state:
    players: [{id: p1, resources: {life: 1}}, id: p2]
    objects:
      - {card: Mirror, owner: p1, zone: battlefield}
      - {id: s, card: Bargain, owner: p1, zone: hand}
      - {card: Forest, owner: p1, zone: library}
  actions:
    - play: {object: s}
  expect: {players: [{id: p1, resources: {life: 21}}]}

- name: "704.8 example: undying sees the +1/+1 counter that the creature died with"
  note: "Model-labelled. The counters never cancelled."
  game: mtg
  cards:
    - {name: Cub, types: creature, stats: {power: 1, toughness: 1}, keywords: Undying}
    - {name: Blight, cost: 0, types: instant, abilities: [{targets: {foe: creature}, spell: [counters: {name: -1/-1, on: $foe, amount: 3}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: w, card: Cub, owner: p1, zone: battlefield, counters: {+1/+1: 1}}
      - {id: s, card: Blight, owner: p2, zone: hand}
  actions:
    - play: {object: s, targets: [w]}
  expect: {objects: [{id: w, zone: graveyard}]}

- name: "704.5a: a player who can't lose plays on at 0 life"
  note: "Model-labelled. And loses once the ability has gone."
  game: mtg
  cards:
    - {name: Angel, types: creature, stats: {power: 3, toughness: 3}, abilities: [forbid: loses_game]}
  state:
    players: [{id: p1, resources: {R: 2}}, {id: p2, resources: {life: 2}}]
    objects:
      - {id: a, card: Angel, owner: p2, zone: battlefield}
      - {id: shock, card: Shock, owner: p1, zone: hand}
      - {id: bolt, card: Lightning Bolt, owner: p1, zone: hand}
  actions:
    - play: {object: shock, targets: [p2]}
    - play: {object: bolt, targets: [a]}
  expect: {winner: p1, events: [{kind: DIE, target: a}, {kind: GAME_OVER}]}

- name: "104.4a: players who lose at once draw"
  note: "Model-labelled. Nobody wins."
  game: mtg
  cards:
    - {name: Quake, cost: 0, types: instant, abilities: [{spell: [damage: {to: player, amount: 20}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: s, card: Quake, owner: p1, zone: hand}
  actions:
    - play: {object: s}
  expect: {events: [{kind: GAME_OVER, target: p1}, {kind: GAME_OVER, target: p2}]}

- name: "704.5k: the older world permanent goes"
  note: "Model-labelled. The newest stays."
  game: mtg
  cards:
    - {name: Old World, types: [world, enchantment]}
    - {name: New World, cost: 0, types: [world, enchantment]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: a, card: Old World, owner: p1, zone: battlefield}
      - {id: b, card: New World, owner: p1, zone: hand}
  actions:
    - play: {object: b}
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: battlefield}]}

- name: "704.5s: a Saga waits for its last chapter, and for nothing else"
  note: "Model-labelled. It goes while another spell is still on the stack."
  game: mtg
  cards:
    - {name: Tale, types: enchantment, keywords: [Saga: 2], abilities: [{when: {chapter: 2}, do: [gain_life: 5]}]}
    - {name: Blip, cost: 0, types: instant, abilities: [{spell: [gain_life: 1]}]}
    - {name: Nudge, cost: 0, types: instant, abilities: [{spell: [counters: {name: lore, on: your enchantment}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: s, card: Tale, owner: p1, zone: battlefield, counters: {lore: 1}}
      - {id: b, card: Blip, owner: p1, zone: hand}
      - {id: p, card: Nudge, owner: p1, zone: hand}
  actions:
    - play: {object: b, hold: true}
    - play: {object: p, hold: true}
    - resolve: {times: 2}
  expect: {stack: [b], objects: [{id: s, zone: graveyard}], players: [{id: p1, resources: {life: 25}}]}

- name: "704.5v: a battle with no defense is put into the graveyard"
  note: "Model-labelled. It has no other face."
  game: mtg
  cards:
    - {name: Skirmish, types: battle, stats: {defense: 3}}
  state:
    players: [{id: p1, resources: {R: 1}}, id: p2]
    objects:
      - {id: s, card: Skirmish, owner: p1, zone: battlefield}
      - {id: bolt, card: Lightning Bolt, owner: p1, zone: hand}
  actions:
    - play: {object: bolt, targets: [s]}
  expect: {objects: [{id: s, zone: graveyard}]}

- name: "800.4a: what a player who leaves had taken goes back"
  note: "Model-labelled. The effect that gave them control ends."
  game: mtg
  cards:
    - {name: Take, cost: 0, types: instant, abilities: [{targets: {foe: creature}, spell: [modify: {what: $foe, controller: you}]}]}
    - {name: End, cost: 0, types: instant, abilities: [{targets: {who: player}, spell: [lose_game: $who]}]}
  state:
    players: [id: p1, id: p2, id: p3]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p3, zone: battlefield}
      - {id: t, card: Take, owner: p2, zone: hand}
      - {id: k, card: End, owner: p1, zone: hand}
  actions:
    - play: {object: t, targets: [bear]}
    - play: {object: k, targets: [p2]}
  expect: {objects: [{id: bear, zone: battlefield, controller: p3}]}

- name: "800.4a: what else they controlled is exiled"
  note: "Model-labelled. No effect gave it to them."
  game: mtg
  cards:
    - {name: End, cost: 0, types: instant, abilities: [{targets: {who: player}, spell: [lose_game: $who]}]}
  state:
    players: [id: p1, id: p2, id: p3]
    objects:
      - {id: bear, card: Grizzly Bears, owner: p3, zone: battlefield, controller: p2}
      - {id: k, card: End, owner: p1, zone: hand}
  actions:
    - play: {object: k, targets: [p2]}
  expect: {objects: [{id: bear, zone: exile}]}

- name: "800.4a: their abilities on the stack cease to exist"
  note: "Model-labelled. The damage is never dealt."
  game: mtg
  cards:
    - {name: Gunner, types: creature, stats: {power: 1, toughness: 1}, abilities: [{activate: [], do: [damage: {to: opponent, amount: 5}]}]}
    - {name: End, cost: 0, types: instant, abilities: [{targets: {who: player}, spell: [lose_game: $who]}]}
  state:
    players: [id: p1, id: p2, id: p3]
    objects:
      - {id: g, card: Gunner, owner: p2, zone: battlefield}
      - {id: k, card: End, owner: p1, zone: hand}
  actions:
    - activate: {object: g, hold: true}
    - play: {object: k, targets: [p2]}
  expect: {players: [{id: p1, resources: {life: 20}}]}

- name: "800.4j: the turn goes on without its player"
  note: "Model-labelled. The next player then takes theirs."
  game: mtg
  cards:
    - {name: End, cost: 0, types: instant, abilities: [{targets: {who: player}, spell: [lose_game: $who]}]}
  state:
    players: [id: p1, id: p2, id: p3, id: p4]
    objects:
      - {id: k, card: End, owner: p3, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 9}
      - {card: Forest, owner: p2, zone: library, copies: 9}
      - {card: Forest, owner: p3, zone: library, copies: 9}
      - {card: Forest, owner: p4, zone: library, copies: 9}
  actions:
    - play: {object: k, targets: [p1]}
    - endTurn: {}
  expect: {activePlayer: p2}

- name: "903.10a: 21 combat damage from one commander"
  note: "Model-labelled. p2 loses with 19 life, and the others play on."
  game: mtg
  format: commander
  cards:
    - {name: Warlord, types: creature, stats: {power: 7, toughness: 7}, cost: 0}
    - {name: Drum, types: enchantment, abilities: [static: {to: your creature, keywords: Vigilance}]}
  state:
    phase: combat
    players: [id: p1, id: p2, id: p3, id: p4]
    objects:
      - {id: w, card: Warlord, owner: p1, zone: battlefield, commander: true}
      - {card: Drum, owner: p1, zone: battlefield}
      - {card: Forest, owner: p1, zone: library, copies: 9}
      - {card: Forest, owner: p2, zone: library, copies: 9}
      - {card: Forest, owner: p3, zone: library, copies: 9}
      - {card: Forest, owner: p4, zone: library, copies: 9}
  actions:
    - attack: {attacker: w, target: p2}
    - advance: {turn: 9, step: beginCombat}
    - attack: {attacker: w, target: p2}
    - advance: {turn: 13, step: beginCombat}
    - attack: {attacker: w, target: p2}
    - advance: {phase: main2}
    - endTurn: {}
  expect: {activePlayer: p3, players: [{id: p2, resources: {life: 19}}, {id: p3, resources: {life: 40}}]}

- name: "903.10a: other damage from a commander does not count"
  note: "Model-labelled. It is not combat damage."
  game: mtg
  format: commander
  cards:
    - {name: Archer, types: creature, stats: {power: 1, toughness: 1}, abilities: [{activate: [], do: [damage: {to: opponent, amount: 25}]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: w, card: Archer, owner: p1, zone: battlefield, commander: true}
      - {card: Forest, owner: p1, zone: library, copies: 9}
      - {card: Forest, owner: p2, zone: library, copies: 9}
  actions:
    - activate: {object: w}
  expect: {players: [{id: p2, resources: {life: 15}}], counts: [{player: p2, zone: library, count: 9}]}

- name: "903.9a: a commander dies, and then may go to the command zone"
  note: "Model-labelled. Its death still triggers."
  game: mtg
  format: commander
  cards:
    - {name: Warlord, types: creature, stats: {power: 7, toughness: 7}, cost: 0}
    - {name: Urn, types: enchantment, abilities: [{when: {dies: creature}, do: [gain_life: 1]}]}
    - {name: Slay, cost: 0, types: instant, abilities: [{targets: {foe: creature}, spell: [destroy: $foe]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: w, card: Warlord, owner: p1, zone: battlefield, commander: true}
      - {card: Urn, owner: p1, zone: battlefield}
      - {id: k, card: Slay, owner: p2, zone: hand}
  actions:
    - play: {object: k, targets: [w]}
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: w, zone: command}], players: [{id: p1, resources: {life: 41}}]}

- name: "903.9a: a commander may stay in the graveyard"
  note: "Model-labelled. Its owner is asked once."
  game: mtg
  format: commander
  cards:
    - {name: Warlord, types: creature, stats: {power: 7, toughness: 7}, cost: 0}
    - {name: Slay, cost: 0, types: instant, abilities: [{targets: {foe: creature}, spell: [destroy: $foe]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: w, card: Warlord, owner: p1, zone: battlefield, commander: true}
      - {id: k, card: Slay, owner: p2, zone: hand}
      - {card: Forest, owner: p1, zone: library, copies: 9}
      - {card: Forest, owner: p2, zone: library, copies: 9}
  actions:
    - play: {object: k, targets: [w]}
    - endTurn: {}
  choices: [{player: p1, accept: false}]
  expect: {objects: [{id: w, zone: graveyard}]}

- name: "903.9b: a commander may go to the command zone instead of a hand"
  note: "Model-labelled. Its owner decides, whoever controls it."
  game: mtg
  format: commander
  cards:
    - {name: Warlord, types: creature, stats: {power: 7, toughness: 7}, cost: 0}
    - {name: Bounce, cost: 0, types: instant, abilities: [{targets: {foe: creature}, spell: [return_to_hand: $foe]}]}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: w, card: Warlord, owner: p1, zone: battlefield, commander: true, controller: p2}
      - {id: k, card: Bounce, owner: p2, zone: hand}
  actions:
    - play: {object: k, targets: [w]}
  choices: [{player: p1, accept: true}]
  expect: {objects: [{id: w, zone: command}]}

- name: "704.7: one regeneration answers lethal damage from a source with deathtouch"
  game: mtg
  strict: true
  cards: [{name: Stinger, cost: 0, types: creature, stats: {power: 1, toughness: 1}, text: "Deathtouch\n{0}: This creature deals 1 damage to any target."}]
  state:
    players: [{id: p1, resources: {B: 1}}, id: p2]
    objects:
      - {id: d, card: Drudge Skeletons, owner: p1, zone: battlefield}
      - {id: s, card: Stinger, owner: p2, zone: battlefield}
  actions: [activate: {object: d}, activate: {object: s, targets: [d]}]
  expect: {objects: [{id: d, zone: battlefield, tapped: true}]}

- name: "704.5k: world permanents that arrive together all go"
  game: mtg
  strict: true
  cards:
    - {name: Old World, cost: 0, types: [world, enchantment]}
    - {name: New World, cost: 0, types: [world, enchantment]}
    - &mass_recall {name: Mass Recall, cost: 0, types: instant, text: Return all enchantment cards from your graveyard to the battlefield.}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: a, card: Old World, owner: p1, zone: graveyard}
      - {id: b, card: New World, owner: p1, zone: graveyard}
      - {id: r, card: Mass Recall, owner: p1, zone: hand}
  actions: [play: {object: r}]
  expect: {objects: [{id: a, zone: graveyard}, {id: b, zone: graveyard}], events: [{kind: CHECK, target: b}]}

- name: "303.4g: an Aura with nothing to enchant does not enter"
  game: mtg
  strict: true
  cards:
    - *mass_recall
    - {name: Shrine, cost: 0, types: enchantment, text: "Whenever an enchantment you control enters, you gain 1 life."}
  state:
    players: [id: p1, id: p2]
    objects:
      - {card: Shrine, owner: p1, zone: battlefield}
      - {id: h, card: Holy Strength, owner: p1, zone: graveyard}
      - {id: r, card: Mass Recall, owner: p1, zone: hand}
  actions: [play: {object: r}]
  expect: {objects: [{id: h, zone: graveyard}], players: [{id: p1, resources: {life: 20}}]}
