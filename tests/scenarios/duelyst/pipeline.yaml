# Parts of the pipeline that no Core card uses, on invented cards. Expected results are model-labelled, from the rules in docs/duelyst.md.
- name: Overwatch is heard before the counterattack is decided, and can change it
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - when: {attacks: {who: enemy unit, target: self}}
          phase: overwatch
          once: true
          do: [set_attack: {what: self, attack: 0}]
  state:
    players: &players [{id: p1, resources: {mana: 9, maxMana: 9}}, {id: p2, resources: {mana: 9, maxMana: 9}}]
    objects:
      - &g1 {id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {x: 0, y: 2}}
      - &g2 {id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {x: 8, y: 2}}
      - {id: probe, card: Probe, owner: p2, zone: board, position: {x: 1, y: 2}}
  actions:
    - attack: {attacker: g1, target: probe}
  expect:
    objects: [{id: g1, stats: {health: 25}}, {id: probe, stats: {attack: 0, health: 3}}]

- name: Overwatch that is granted once is used up
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: spell
      abilities:
        - spell:
            - grant:
                to: your general
                abilities: [{when: {takes_damage: self}, phase: overwatch, once: true, do: [buff: {health: 5}]}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: probe, card: Probe, owner: p1, zone: hand}
      - {id: a, card: Tempest, owner: p1, zone: hand}
      - {id: b, card: Tempest, owner: p1, zone: hand}
  actions:
    - play: {object: probe}
    - play: {object: a}
    - play: {object: b}
  expect:
    objects: [{id: g1, stats: {maxHealth: 30, health: 26}}]

- name: A watcher before the attack adds to the counterattack but not to a hit that is already worked out
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - {when: {before_attack: unit}, do: [buff: {attack: 2}]}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: probe, card: Probe, owner: p2, zone: board, position: {x: 1, y: 2}}
      - {id: mine, card: Probe, owner: p1, zone: board, position: {x: 2, y: 2}}
  actions:
    - attack: {attacker: mine, target: probe}
  expect:
    events: [{kind: DAMAGE, target: probe, amount: 1}, {kind: DAMAGE, target: mine, amount: 3}]

- name: A duration in turn starts outlasts the first start
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: spell
      abilities:
        - spell: [buff: {to: your general, attack: 3, until: {turn_starts: 2}}]
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - &deck1 {card: Komodo Charger, owner: p1, zone: deck, copies: 9}
      - &deck2 {card: Komodo Charger, owner: p2, zone: deck, copies: 9}
      - {id: probe, card: Probe, owner: p1, zone: hand}
  actions:
    - play: {object: probe}
    - endTurn: {}
  expect:
    objects: [{id: g1, stats: {attack: 5, health: 25}}]

- name: A duration in turn starts ends after the start-of-turn abilities, and its expiry is heard
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: spell
      abilities:
        - spell:
            - buff:
                to: your general
                attack: 3
                until: {turn_starts: 2}
                abilities:
                  - {when: turn_start, do: [damage: {to: enemy_general, amount: self.attack}]}
                  - {when: expires, do: [damage: {to: enemy_general, amount: 1}]}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: probe, card: Probe, owner: p1, zone: hand}
  actions:
    - play: {object: probe}
    - endTurn: {times: 4}
  expect:
    objects: [{id: g1, stats: {attack: 2, health: 25}}, {id: g2, stats: {health: 19}}]
    events: [{kind: DAMAGE, target: g2, amount: 5}, {kind: DAMAGE, target: g2, amount: 1}]

- name: A retroactive watcher catches up on earlier summons, once each, and then keeps up
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - {when: summoned, retroactive: true, do: [buff: {attack: 1}]}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: probe, card: Probe, owner: p1, zone: hand}
      - {id: a, card: Gloomchaser, owner: p1, zone: hand}
      - {id: b, card: Komodo Charger, owner: p1, zone: hand}
  actions:
    - play: {object: a, position: {x: 0, y: 1}}
    - play: {object: probe, position: {x: 1, y: 3}}
    - play: {object: b, position: {x: 0, y: 3}}
  expect:
    objects: [{id: probe, stats: {attack: 4, health: 5}}]

- name: An ordinary watcher does not catch up
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - {when: summoned, do: [buff: {attack: 1}]}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: probe, card: Probe, owner: p1, zone: hand}
      - {id: a, card: Komodo Charger, owner: p1, zone: hand}
  actions:
    - play: {object: a, position: {x: 0, y: 1}}
    - play: {object: probe, position: {x: 1, y: 3}}
  expect:
    objects: [{id: probe, stats: {attack: 1, health: 5}}]

- name: An ability hears that it starts and stops working
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - {when: activates, do: [damage: {to: enemy_general, amount: 1}]}
        - {when: deactivates, do: [damage: {to: enemy_general, amount: 3}]}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: probe, card: Probe, owner: p1, zone: hand}
      - {id: cold, card: Chromatic Cold, owner: p1, zone: hand}
  actions:
    - play: {object: probe, position: {x: 1, y: 1}}
    - play: {object: cold, position: {x: 1, y: 1}}
  expect:
    objects: [{id: g2, stats: {health: 21}}]
    events: [{kind: DAMAGE, target: g2, amount: 1}, {kind: DAMAGE, target: g2, amount: 3}]

- name: An ability that Zeal manages starts and stops with it
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - keyword: {Zeal: {abilities: [{when: [activates, deactivates], do: [damage: {to: enemy_general, amount: 1}]}]}}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: probe, card: Probe, owner: p1, zone: board, position: {x: 3, y: 2}, modifiers: [keywords: Celerity]}
  actions:
    - move: {object: probe, position: {x: 1, y: 2}}
    - move: {object: probe, position: {x: 3, y: 2}}
  expect:
    objects: [{id: g2, stats: {health: 23}}]

- name: A watcher that works only in hand grows there, and stops on the board
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - {when: {draws: you}, zones: hand, do: [buff: {attack: 1}]}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - *deck1
      - *deck2
      - {id: probe, card: Probe, owner: p1, zone: hand}
  actions:
    - endTurn: {times: 2}
    - play: {object: probe, position: {x: 1, y: 1}}
    - endTurn: {}
  expect:
    objects: [{id: probe, stats: {attack: 2, health: 5}}]

- name: A watcher at cleanup still hears after its card has died, and one at after-cleanup does not
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - {when: {dies: self}, phase: cleanup, do: [damage: {to: enemy_general, amount: 1}]}
        - {when: {dies: self}, do: [damage: {to: enemy_general, amount: 5}]}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: probe, card: Probe, owner: p1, zone: board, position: {x: 3, y: 2}}
      - {id: burn, card: Spiral Technique, owner: p1, zone: hand}
  actions:
    - play: {object: burn, targets: [probe]}
  expect:
    objects: [{id: g2, stats: {health: 24}}]

- name: A change for validation is what the validators see
  game: duelyst
  cards:
    - name: Probe
      cost: 0
      types: minion
      stats: {attack: 1, health: 5}
      abilities:
        - {replace: would_damage, phase: modify_for_validation, do: [amend: {amount: event.amount + 1}]}
        - forbid: {event: damage, if: event.amount == 3}
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Probe, owner: p1, zone: board, position: {x: 3, y: 2}}
      - {id: pulse, card: Void Pulse, owner: p1, zone: hand}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions:
    - play: {object: pulse}
    - play: {object: fire, targets: [g2]}
  expect:
    objects: [{id: g2, stats: {health: 21}}]

- name: A dispel takes buffs off newest first, so the loss of one can kill before an older curse goes
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: golem, card: Skyrock Golem, owner: p2, zone: board, position: {x: 1, y: 2}, damage: 1, modifiers: [add: {health: -1}, add: {health: 1}]}
      - {id: siphon, card: Siphon Energy, owner: p1, zone: hand}
  actions:
    - play: {object: siphon, targets: [golem]}
  expect:
    objects: [{id: golem, zone: graveyard}]

- name: Celestial Phantom's kill is dropped when its hit was lethal
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: phantom, card: Celestial Phantom, owner: p1, zone: board, position: {x: 4, y: 2}}
      - {id: scout, card: Planar Scout, owner: p2, zone: board, position: {x: 5, y: 2}}
      - {id: watcher, card: Shadow Watcher, owner: p1, zone: board, position: {x: 1, y: 1}}
  actions:
    - attack: {attacker: phantom, target: scout}
  expect:
    objects: [{id: scout, zone: graveyard}, {id: watcher, stats: {attack: 3, health: 3}}]

- name: A dispelled watcher does not trigger
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {id: fox, card: Lantern Fox, owner: p2, zone: board, position: {x: 1, y: 2}}
      - {id: siphon, card: Siphon Energy, owner: p1, zone: hand}
  actions:
    - play: {object: siphon, targets: [fox]}
    - attack: {attacker: g1, target: fox}
  expect:
    objects: [{id: fox, stats: {health: 1}}]
    counts: [{player: p2, zone: hand, count: 0}]

- name: Bonuses come before doubling and reductions after it, whoever listens first
  game: duelyst
  state:
    players: *players
    objects:
      - *g1
      - *g2
      - {card: Arclyte Regalia, owner: p2, zone: artifacts}
      - {card: Grandmaster Nosh-Rak, owner: p1, zone: board, position: {x: 1, y: 1}}
      - {card: Storm Sister Alkyone, owner: p1, zone: board, position: {x: 1, y: 3}}
      - {id: fire, card: Phoenix Fire, owner: p1, zone: hand}
  actions:
    - play: {object: fire, targets: [g2]}
  expect:
    events: [{kind: DAMAGE, target: g2, amount: 6}]
