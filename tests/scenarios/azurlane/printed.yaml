# The rules that printed text needs, on invented cards. Expected results are model-labelled.

- name: A once-a-turn ability comes back in the next turn
  note: The cost is paid, and a second use must wait for the turn to end.
  game: azurlane
  strict: true
  cards:
    - {name: "Clerk", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【主階段啟動】【每回合1次】可以捨棄1張手牌：本回合中，此卡戰力+700。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Clerk", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: a, card: "Sandpiper", owner: p1, zone: hand}
      - {id: b, card: "Sandpiper", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - activate: {object: it, ability: 0}
    - endTurn: {times: 2}
    - activate: {object: it, ability: 0}
    - activate: {object: it, ability: 0}
  choices:
    - {player: p1, objects: [a]}
    - {player: p1, objects: [b]}
  expect:
    status: REJECTED
    rejectedAction: 3
    objects: [{id: it, stats: {power: 1100}}, {id: a, zone: retreat}, {id: b, zone: retreat}]

- name: An ability is not activated in the battle phase
  note: It is a main-phase ability.
  game: azurlane
  strict: true
  cards:
    - {name: "Clerk", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【主階段啟動】【每回合1次】抽3張卡。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Clerk", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - activate: {object: it, ability: 0}
  expect:
    status: REJECTED

- name: Declining does not spend a once-a-turn ability
  note: The second arrival offers it again, and the third does not.
  game: azurlane
  strict: true
  cards:
    - {name: "Clerk", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【每回合1次】己方的〈驅逐〉艦船卡登場時，可以抽2張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {card: "Clerk", owner: p1, zone: board, position: {x: 0, y: 1}}
      - {id: a, card: "Sandpiper", owner: p1, zone: hand}
      - {id: b, card: "Sandpiper", owner: p1, zone: hand}
      - {id: c, card: "Sandpiper", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 3}
  actions:
    - play: {object: a, position: {x: 0, y: 0}}
    - play: {object: b, position: {x: 1, y: 0}}
    - play: {object: c, position: {x: 2, y: 0}}
  choices:
    - {player: p1, accept: false}
    - {player: p1, accept: true}
  expect:
    counts: [{player: p1, zone: hand, count: 2}]

- name: Retrofit is a choice when both costs can be paid
  note: The old ship lies beneath, and the new one knows how it arrived.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Hull Two", cost: 6, types: ship, stats: {power: 700, support: 100},
       text: "■【改造】②：「Hull」■【登場時】當此卡通過【改造】登場時，抽3張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: old, card: "Hull", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Hull Two", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 6}
  actions:
    - play: {object: it, position: {x: 0, y: 0}}
  choices:
    - {player: p1, accept: true}
  expect:
    objects: [{id: old, zone: beneath}, {id: it, zone: board, has: [BattlefieldDelay]}]
    counts: [{player: p1, zone: hand, count: 3}]
    events: [{amount: 2, target: it}]

- name: A ship that is not retrofitted replaces the one in its slot
  note: Declined, it costs all six.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Hull Two", cost: 6, types: ship, stats: {power: 700, support: 100},
       text: "■【改造】②：「Hull」■【登場時】當此卡通過【改造】登場時，抽3張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: old, card: "Hull", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Hull Two", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 6}
  actions:
    - play: {object: it, position: {x: 0, y: 0}}
  choices:
    - {player: p1, accept: false}
  expect:
    objects: [{id: old, zone: retreat}]
    counts: [{player: p1, zone: hand, count: 0}]
    events: [{amount: 6, target: it}]

- name: Retrofit needs the named ship in the slot
  note: Two cubes do not pay the printed cost.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Hull Two", cost: 6, types: ship, stats: {power: 700, support: 100},
       text: "■【改造】②：「Hull」"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {card: "Hull", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p1, zone: board, position: {x: 1, y: 0}}
      - {id: it, card: "Hull Two", owner: p1, zone: hand}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 2}
  actions:
    - play: {object: it, position: {x: 1, y: 0}}
  expect:
    status: REJECTED

- name: Cards beneath go to each new ship, and leave with it
  note: A retrofitted ship counts as having the name that it covers.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Hull Two", cost: 6, types: ship, stats: {power: 700, support: 100},
       text: "■【改造】②：「Hull」"}
    - {name: "Recall", cost: 0, types: event,
       text: "■【主階段啟動】將己方戰場上的1張「Hull」艦船卡彈回手牌。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: old, card: "Hull", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: a, card: "Hull Two", owner: p1, zone: hand}
      - {id: b, card: "Hull Two", owner: p1, zone: hand}
      - {id: recall, card: "Recall", owner: p1, zone: hand}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 4}
  actions:
    - play: {object: a, position: {x: 0, y: 0}}
    - play: {object: b, position: {x: 0, y: 0}}
    - play: {object: recall}
  expect:
    objects: [{id: old, zone: retreat}, {id: a, zone: retreat}, {id: b, zone: hand}]

- name: A card beneath pays a cost
  note: Only those under this ship will do.
  game: azurlane
  strict: true
  cards:
    - {name: "Stoker", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【主階段啟動】可以將此卡下方的1張卡牌送入撤退區：抽2張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Stoker", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: other, card: "Stoker", owner: p1, zone: board, position: {x: 1, y: 0}}
      - {id: mine, card: "Sandpiper", owner: p1, zone: beneath, attachedTo: it}
      - {id: theirs, card: "Sandpiper", owner: p1, zone: beneath, attachedTo: other}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - activate: {object: it, ability: 0}
    - activate: {object: it, ability: 0}
  expect:
    status: REJECTED
    rejectedAction: 1
    objects: [{id: mine, zone: retreat}, {id: theirs, zone: beneath}]

- name: A ship can take any retrofit
  note: Its text lets the card in hand fit it.
  game: azurlane
  strict: true
  cards:
    - {name: "Blank", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■己方手牌中費用為7或以下的艦船卡可以通過【改造】技能覆蓋在此卡上方登場。"}
    - {name: "Hull Two", cost: 6, types: ship, stats: {power: 700, support: 100},
       text: "■【改造】②：「Hull」"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: old, card: "Blank", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Hull Two", owner: p1, zone: hand}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 2}
  actions:
    - play: {object: it, position: {x: 0, y: 0}}
  expect:
    objects: [{id: old, zone: beneath}]

- name: An effect retrofits a ship for nothing
  note: The ship that it covers is its source.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 0, types: ship, stats: {power: 400, support: 100},
       text: "■【登場時】從手牌將1張擁有【改造】技能的艦船卡覆蓋在此卡之上登場。"}
    - {name: "Hull Two", cost: 6, types: ship, stats: {power: 700, support: 100},
       text: "■【改造】②：「Hull」"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: old, card: "Hull", owner: p1, zone: hand}
      - {id: it, card: "Hull Two", owner: p1, zone: hand}
  actions:
    - play: {object: old, position: {x: 2, y: 0}}
  expect:
    objects: [{id: old, zone: beneath}, {id: it, position: {x: 2, y: 0}}]

- name: Pursuit comes before the guard step
  note: The attacker is asked until no usable event is left.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Chase", cost: 1, types: event,
       text: "■【追擊】本次戰鬥中，攻擊目標戰力-300。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: foe, card: "Hull", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {id: a, card: "Chase", owner: p1, zone: hand}
      - {id: b, card: "Chase", owner: p1, zone: hand}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 1}
  actions:
    - attack: {attacker: me, target: foe}
  choices:
    - {player: p1, objects: [a]}
  expect:
    objects: [{id: foe, zone: retreat}, {id: a, zone: retreat}, {id: b, zone: hand}]

- name: Pursuit is not a main-phase play
  note: It has no entry for that moment.
  game: azurlane
  strict: true
  cards:
    - {name: "Chase", cost: 1, types: event,
       text: "■【追擊】本次戰鬥中，攻擊目標戰力-300。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Chase", owner: p1, zone: hand}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 1}
  actions:
    - play: {object: it}
  expect:
    status: REJECTED

- name: A Pursuit event is used from the retreat area
  note: Its text allows that under a blue flagship.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Echo", cost: 1, types: event,
       text: "■【追擊】抽3張卡。之後，將撤退區的此卡置於卡組最上方。■當己方的旗艦卡為藍色時，可以支付費用將此卡從撤退區發動。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: foe, card: "Hull", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Echo", owner: p1, zone: retreat}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 2}
  actions:
    - attack: {attacker: me, target: foe}
  choices:
    - {player: p1, objects: [it]}
  expect:
    objects: [{id: it, zone: deck}]
    counts: [{player: p1, zone: hand, count: 3}]

- name: A Counter event is used from the retreat area
  note: It answers the guard decision.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Echo", cost: 1, types: event,
       text: "■【反制】抽3張卡。之後，將撤退區的此卡置於卡組最上方。■當己方的旗艦卡為藍色時，可以支付費用將此卡從撤退區發動。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: foe, card: "Hull", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Echo", owner: p2, zone: retreat}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p2, zone: cost, copies: 2}
  actions:
    - attack: {attacker: me, target: foe}
  choices:
    - {player: p2, objects: [it]}
    - {player: p2, objects: []}
  expect:
    objects: [{id: it, zone: deck}]

- name: A Counter ship arrives in the guard step and dives in its own turn
  note: With the cubes for its Counter, that is the default and not guarding.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Lurker", cost: 2, types: ship, stats: {power: 400, support: 100}, tags: {support_from: Hand},
       text: "■【反制】將手牌中的此卡以休息狀態登場。之後，抽2張卡。■【潛水】"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: foe, card: "Hull", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Lurker", owner: p2, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p2, zone: cost, copies: 2}
  actions:
    - attack: {attacker: me, target: foe}
    - endTurn: {times: 2}
  choices:
    - {player: p2, objects: [it]}
    - {player: p2, position: {x: 2, y: 0}}
    - {player: p2, objects: []}
  expect:
    objects: [{id: it, zone: deck}]
    counts: [{player: p2, zone: hand, count: 3}]

- name: A Counter ship that cannot be paid for still guards
  note: Guarding from hand is free.
  game: azurlane
  strict: true
  cards:
    - {name: "Lurker", cost: 2, types: ship, stats: {power: 400, support: 100}, tags: {support_from: Hand},
       text: "■【反制】將手牌中的此卡以休息狀態登場。之後，抽2張卡。■【潛水】"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: foe, card: "Sandpiper", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Lurker", owner: p2, zone: hand}
  actions:
    - attack: {attacker: me, target: foe}
  choices:
    - {player: p2, objects: [it]}
  expect:
    objects: [{id: it, zone: retreat}, {id: foe, zone: board}]

- name: A flagship does not support by default
  note: It is a routine decision.
  game: azurlane
  strict: true
  cards:
    - {name: "Admiral", types: flagship, stats: {power: 400, support: 100}, tags: {support_from: Battlefield},
       text: "■【支援時】抽3張卡。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Admiral", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: foe, card: "Sandpiper", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - attack: {attacker: me, target: foe}
  expect:
    objects: [{id: foe, zone: retreat}, {id: flag2, tapped: false}]

- name: Flagships and the attacker's ships support when that is asked
  note: 400 meets 400, and the tie goes to the attacker.
  game: azurlane
  strict: true
  ask: [SUPPORT]
  cards:
    - {name: "Admiral", types: flagship, stats: {power: 400, support: 100}, tags: {support_from: Battlefield},
       text: "■【支援時】抽3張卡。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Admiral", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: help, card: "Sandpiper", owner: p1, zone: hand}
      - {id: foe, card: "Sandpiper", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - attack: {attacker: me, target: foe}
  choices:
    - {player: p1, objects: [help]}
    - {player: p2, objects: [flag2]}
    - {player: p2, objects: []}
  expect:
    objects: [{id: foe, zone: retreat}, {id: flag2, tapped: true}, {id: help, zone: retreat}]
    counts: [{player: p2, zone: hand, count: 3}]

- name: The second player starts with a cube, and a flagship may start in front
  note: The first player has the cube of their first turn.
  game: azurlane
  strict: true
  cards:
    - {name: "Van", types: flagship, stats: {power: 400, support: 100},
       text: "■將此卡置於己方的前排中央開始遊戲。"}
  state:
    setUp: true
    players: [id: p1, id: p2]
    objects:
      - {id: van, card: "Van", owner: p1, zone: deck}
      - {id: rear, card: "Northlight", owner: p2, zone: deck}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 15}
      - {card: "Harbour Cube", owner: p1, zone: deck, copies: 10}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 15}
      - {card: "Harbour Cube", owner: p2, zone: deck, copies: 10}
  actions: []
  expect:
    objects: [{id: van, position: {x: 1, y: 0}}, {id: rear, position: {x: 1, y: 1}}]
    counts: [{player: p1, zone: cost, count: 1}, {player: p2, zone: cost, count: 1}, {player: p2, zone: cubeDeck, count: 9}]

- name: A ship may stand behind a flagship in front, and not in its place
  note: The slots are the spaces without your flagship.
  game: azurlane
  strict: true
  cards:
    - {name: "Van", types: flagship, stats: {power: 400, support: 100}}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {card: "Van", owner: p1, zone: board, position: {x: 1, y: 0}}
      - {id: a, card: "Sandpiper", owner: p1, zone: hand}
      - {id: b, card: "Sandpiper", owner: p1, zone: hand}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 2}
  actions:
    - play: {object: a, position: {x: 1, y: 1}}
    - play: {object: b, position: {x: 1, y: 0}}
  expect:
    status: REJECTED
    rejectedAction: 1

- name: A search takes what matches and leaves the rest in order
  note: The order is a routine decision.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Scout", cost: 0, types: event,
       text: "■【主階段啟動】查看己方卡組最上方的3張卡，將其中最多2張戰力為500或以上的艦船卡加入手牌，而後將其餘卡牌以任意順序置於卡組最上方。之後，抽1張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Scout", owner: p1, zone: hand}
      - {id: a, card: "Sandpiper", owner: p1, zone: deck}
      - {id: b, card: "Hull", owner: p1, zone: deck}
      - {id: c, card: "Sandpiper", owner: p1, zone: deck}
      - {id: d, card: "Hull", owner: p1, zone: deck}
  actions:
    - play: {object: it}
  choices:
    - {player: p1, objects: [b]}
  expect:
    objects: [{id: a, zone: hand}, {id: b, zone: hand}, {id: c, zone: deck}, {id: d, zone: deck}]

- name: Top or bottom is an option
  note: The second option is the bottom, so the next card is drawn.
  game: azurlane
  strict: true
  cards:
    - {name: "Peek", cost: 0, types: event,
       text: "■【主階段啟動】查看己方卡組最上方的1張卡，將其置於卡組最上方或最下方。之後，抽1張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Peek", owner: p1, zone: hand}
      - {id: a, card: "Sandpiper", owner: p1, zone: deck}
      - {id: b, card: "Sandpiper", owner: p1, zone: deck}
  actions:
    - play: {object: it}
  choices:
    - {player: p1, option: 1}
  expect:
    objects: [{id: a, zone: deck}, {id: b, zone: hand}]

- name: A lasting bonus follows its condition
  note: Rush and the power go when the other ship does.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Twin", cost: 0, types: ship, stats: {power: 400, support: 100},
       text: "■當己方戰場上存在「Hull」時，此卡戰力+700，並獲得【速攻】。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {card: "Hull", owner: p1, zone: board, position: {x: 1, y: 0}}
      - {id: it, card: "Twin", owner: p1, zone: hand}
      - {id: new, card: "Sandpiper", owner: p1, zone: hand}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 1}
  actions:
    - play: {object: it, position: {x: 0, y: 0}}
    - play: {object: new, position: {x: 1, y: 0}}
    - advance: {phase: battle}
    - attack: {attacker: it, target: flag2}
  expect:
    status: REJECTED
    rejectedAction: 3
    objects: [{id: it, stats: {power: 400}, has: [BattlefieldDelay]}]

- name: Defend that is gained in a battle counts in it, and only in battles
  note: It is +300 for the turn, while attacked.
  game: azurlane
  strict: true
  cards:
    - {name: "Wall", cost: 2, types: ship, stats: {power: 100, support: 100},
       text: "■【被攻擊時】本回合中，此卡獲得【固守+300】。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Wall", owner: p2, zone: board, position: {x: 0, y: 0}}
  actions:
    - attack: {attacker: me, target: it}
  expect:
    objects: [{id: it, zone: board, stats: {power: 100}}]

- name: A ship that is held down misses one reset
  note: The other ship becomes active as usual.
  game: azurlane
  strict: true
  cards:
    - {name: "Pin", cost: 0, types: event,
       text: "■【主階段啟動】選擇對方前排的1張艦船卡，將該卡轉為休息狀態，並且在下一個對方的重置階段中，該卡不能被轉為激活狀態。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Pin", owner: p1, zone: hand}
      - {id: a, card: "Sandpiper", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {id: b, card: "Sandpiper", owner: p2, zone: board, position: {x: 0, y: 1}, tapped: true}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - play: {object: it}
    - endTurn: {times: 1}
  expect:
    objects: [{id: a, tapped: true, lacks: [pinned]}, {id: b, tapped: false}]

- name: A ship that cannot support is not offered as a guard
  note: Nothing is asked, so the attack hits.
  game: azurlane
  strict: true
  cards:
    - {name: "Jam", cost: 2, types: ship, stats: {power: 300, support: 100},
       text: "■【攻擊時】本回合中，對方戰場上的艦船卡不能發起支援。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Jam", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: a, card: "Sandpiper", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p2, zone: board, position: {x: 0, y: 1}}
  actions:
    - attack: {attacker: me, target: a}
  expect:
    objects: [{id: a, zone: retreat}]

- name: A ship that cannot be destroyed survives a hit
  note: It lasts for the battle.
  game: azurlane
  strict: true
  cards:
    - {name: "Rock", cost: 2, types: ship, stats: {power: 100, support: 100},
       text: "■【被攻擊時】【每回合1次】本次戰鬥中，此卡不會被擊破。■【被擊破時】抽2張卡。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: a, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: b, card: "Sandpiper", owner: p1, zone: board, position: {x: 1, y: 0}}
      - {id: it, card: "Rock", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - attack: {attacker: a, target: it}
    - attack: {attacker: b, target: it}
  expect:
    events: [{kind: DIE, source: b, target: it}]
    counts: [{player: p2, zone: hand, count: 2}]

- name: A flagship awakens whenever its durability falls, and can turn back
  note: The id of its other side has a hyphen. It turns back to the stored flagship of its name.
  game: azurlane
  strict: true
  cards:
    - {name: "Queen", types: flagship, stats: {power: 400, support: 100}, key: T01-001,
       text: "■【覺醒】己方的旗艦耐久為2或以下時，將此卡轉為反面。之後，抽2張卡。"}
    - {name: "Northlight", types: [awakened, flagship], stats: {power: 900, support: 100}, key: T01-001-覺醒,
       text: "■【己方回合結束時】將此卡轉為正面。之後，抽2張卡。"}
    - {name: "Toll", cost: 0, types: event,
       text: "■【主階段啟動】將1張作為己方的旗艦耐久的卡牌置於撤退區。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "T01-001", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "CW01-001", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Toll", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: durability, copies: 3}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - play: {object: it}
    - endTurn: {times: 1}
  expect:
    objects: [{id: flag1, stats: {power: 400}}]
    counts: [{player: p1, zone: hand, count: 4}]

- name: Damage can send durability to the retreat area
  note: It never reaches the hand, and so does not retaliate.
  game: azurlane
  strict: true
  cards:
    - {name: "Stoic", types: flagship, stats: {power: 100, support: 100},
       text: "■當因對方的攻擊導致己方旗艦耐久減少時，將作為旗艦耐久的卡牌送入撤退區而非加入手牌。■【強擊+700】"}
    - {name: "Riposte", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【絕地反擊】"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Stoic", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Riposte", owner: p2, zone: durability}
  actions:
    - attack: {attacker: me, target: flag2}
  expect:
    objects: [{id: it, zone: retreat}]

- name: An event knows that it retaliates
  note: Resting cubes count as cubes.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Riposte", cost: 5, types: event,
       text: "■當己方的魔方卡數量為1或以上時，作為旗艦耐久的此卡獲得【絕地反擊】。■【主階段啟動】當此卡以【絕地反擊】的方式發動時，抽3張卡。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Hull", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: it, card: "Riposte", owner: p2, zone: durability}
      - {card: "Harbour Cube", owner: p2, zone: cost, tapped: true}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - attack: {attacker: me, target: flag2}
  choices:
    - {player: p2, accept: true}
  expect:
    counts: [{player: p2, zone: hand, count: 3}]

- name: A discount is taken without asking when it is needed
  note: One cube and a discard pay for a cost of 2.
  game: azurlane
  strict: true
  cards:
    - {name: "Bargain", cost: 2, types: event,
       text: "■【主階段啟動】抽3張卡。■從手牌發動此卡時，可以捨棄1張艦船卡。若有執行此動作時，此卡的費用-1。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Bargain", owner: p1, zone: hand}
      - {id: junk, card: "Sandpiper", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 1}
  actions:
    - play: {object: it}
  expect:
    objects: [{id: junk, zone: retreat}]
    counts: [{player: p1, zone: hand, count: 3}]

- name: Only the first event of a turn is cheaper
  note: The first costs 1 and the second 2, which is one cube too many.
  game: azurlane
  strict: true
  cards:
    - {name: "Purser", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■每回合中己方首次從手牌發動的事件卡費用-1。"}
    - {name: "Ration", cost: 2, types: event,
       text: "■【主階段啟動】抽1張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {card: "Purser", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: a, card: "Ration", owner: p1, zone: hand}
      - {id: b, card: "Ration", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
      - {card: "Harbour Cube", owner: p1, zone: cost, copies: 2}
  actions:
    - play: {object: a}
    - play: {object: b}
  expect:
    status: REJECTED
    rejectedAction: 1

- name: A ship returns from the retreat area and knows where it came from
  note: Two cards go from the deck before either is heard of.
  game: azurlane
  strict: true
  cards:
    - {name: "Dredge", cost: 0, types: event,
       text: "■【主階段啟動】將己方卡組最上方的2張卡送入撤退區。"}
    - {name: "Ghost", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■卡組中的此卡被送入撤退區時，將撤退區的此卡登場於未被放置卡牌的己方前排。■【登場時】當此卡從撤退區登場時，抽1張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Dredge", owner: p1, zone: hand}
      - {id: ghost, card: "Ghost", owner: p1, zone: deck}
      - {id: a, card: "Sandpiper", owner: p1, zone: deck}
      - {id: b, card: "Sandpiper", owner: p1, zone: deck}
      - {card: "Sandpiper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p1, zone: board, position: {x: 1, y: 0}}
  actions:
    - play: {object: it}
  expect:
    objects: [{id: ghost, position: {x: 2, y: 0}}, {id: a, zone: retreat}, {id: b, zone: hand}]

- name: Ships with the same name are asked for again
  note: The second answer has different names within the total cost.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Muster", cost: 0, types: event,
       text: "■【主階段啟動】從己方撤退區將最多2張合計費用為3或以下的不同名的艦船卡加入手牌。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Muster", owner: p1, zone: hand}
      - {id: a, card: "Sandpiper", owner: p1, zone: retreat}
      - {id: b, card: "Sandpiper", owner: p1, zone: retreat}
      - {id: c, card: "Hull", owner: p1, zone: retreat}
  actions:
    - play: {object: it}
  choices:
    - {player: p1, objects: [a, b]}
    - {player: p1, objects: [a, c]}
  expect:
    objects: [{id: a, zone: hand}, {id: b, zone: retreat}, {id: c, zone: hand}]

- name: A card that an enemy effect discards is heard of
  note: The opponent picks it.
  game: azurlane
  strict: true
  cards:
    - {name: "Raid", cost: 0, types: event,
       text: "■【主階段啟動】對方捨棄2張手牌。"}
    - {name: "Spy", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■手牌中的此卡因對方事件卡的技能捨棄時，抽3張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Raid", owner: p1, zone: hand}
      - {card: "Spy", owner: p2, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - play: {object: it}
  expect:
    counts: [{player: p2, zone: hand, count: 3}]

- name: The end of a battle knows who hit and who supported
  note: The attacker draws for its hit, and the guard becomes active.
  game: azurlane
  strict: true
  cards:
    - {name: "Ace", cost: 2, types: ship, stats: {power: 900, support: 100},
       text: "■此卡通過攻擊對對方的旗艦卡造成傷害的戰鬥結束時，抽2張卡。"}
    - {name: "Aide", cost: 2, types: ship, stats: {power: 400, support: 100}, tags: {support_from: Battlefield},
       text: "■此卡對旗艦卡發起支援的戰鬥結束時，將此卡轉為激活狀態。"}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Ace", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: aide, card: "Aide", owner: p2, zone: board, position: {x: 0, y: 0}}
      - {card: "Sandpiper", owner: p2, zone: durability, copies: 3}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - attack: {attacker: me, target: flag2}
  choices:
    - {player: p2, objects: [aide]}
  expect:
    objects: [{id: aide, tapped: false}]
    counts: [{player: p1, zone: hand, count: 2}]

- name: Resting by an effect is heard, and a condition at the start covers the rest
  note: The second card draws nothing, since the flagship is not red.
  game: azurlane
  strict: true
  cards:
    - {name: "Nap", cost: 0, types: event,
       text: "■【主階段啟動】將己方戰場上的全部艦船卡轉為休息狀態。"}
    - {name: "Sleeper", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【轉為休息狀態時】抽2張卡。"}
    - {name: "Dreamer", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【轉為休息狀態時】當己方的旗艦卡為紅色時，抽1張卡。之後，抽1張卡。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Nap", owner: p1, zone: hand}
      - {card: "Sleeper", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {card: "Dreamer", owner: p1, zone: board, position: {x: 1, y: 0}}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - play: {object: it}
  expect:
    counts: [{player: p1, zone: hand, count: 2}]

- name: An extra turn follows this one
  note: The same player is active again.
  game: azurlane
  strict: true
  cards:
    - {name: "Encore", cost: 0, types: event,
       text: "■【主階段啟動】本回合結束後，己方進行1次額外的回合。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Encore", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - play: {object: it}
    - endTurn: {times: 1}
  expect:
    activePlayer: p1

- name: Names, series and skills pick out cards
  note: The plain ship and the one of the series gain power, whichever way 裝 is written.
  game: azurlane
  strict: true
  cards:
    - {name: "Hull", cost: 2, types: ship, stats: {power: 500, support: 100}}
    - {name: "Idol(μ兵裝)", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【遠程】"}
    - {name: "Diva", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【遠程】"}
    - {name: "Cheer", cost: 0, types: event,
       text: "■【主階段啟動】本回合中，己方戰場上的所有名稱中帶有「μ兵装」的艦船卡與不擁有技能的艦船卡戰力+700。"}
  state:
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: it, card: "Cheer", owner: p1, zone: hand}
      - {id: a, card: "Hull", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: b, card: "Idol(μ兵裝)", owner: p1, zone: board, position: {x: 1, y: 0}}
      - {id: c, card: "Diva", owner: p1, zone: board, position: {x: 2, y: 0}}
  actions:
    - play: {object: it}
  expect:
    objects: [{id: a, stats: {power: 1200}}, {id: b, stats: {power: 1100}}, {id: c, stats: {power: 400}}]

- name: English text reads too
  note: The reminder is not run.
  game: azurlane
  strict: true
  cards:
    - {name: "Gunner", cost: 2, types: ship, stats: {power: 400, support: 100},
       text: "■【Heavy Strike +700】(More when it attacks) ■【When Attacking】You can discard 1 card from your hand: Draw 3 cards."}
  state:
    phase: battle
    players: [id: p1, id: p2]
    objects:
      - {id: flag1, card: "Northlight", owner: p1, zone: board, position: {x: 1, y: 1}}
      - {id: flag2, card: "Northlight", owner: p2, zone: board, position: {x: 1, y: 1}}
      - {id: me, card: "Gunner", owner: p1, zone: board, position: {x: 0, y: 0}}
      - {id: junk, card: "Sandpiper", owner: p1, zone: hand}
      - {card: "Sandpiper", owner: p2, zone: durability, copies: 3}
      - {card: "Sandpiper", owner: p1, zone: deck, copies: 5}
      - {card: "Sandpiper", owner: p2, zone: deck, copies: 5}
  actions:
    - attack: {attacker: me, target: flag2}
  choices:
    - {player: p1, accept: true}
  expect:
    events: [{kind: DAMAGE, target: flag2}]
    counts: [{player: p1, zone: hand, count: 3}]
