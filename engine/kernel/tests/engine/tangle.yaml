# A game whose cards read, between them, every part of the state. Tests replace POLICIES.
game: tangle
rules:
  policies: POLICIES
  zones:
    field: {in_play: true}
    hand: {seen_by: owner}
    deck: {seen_by: nobody}
    bin: {}
  board: {zone: field, width: 4, height: 3, exclusive: [[unit]]}
  types: {unit: {}, trick: {}, relic: {abilities: [static: {add: {guard: 1}}]}}
  subtypes: {kin: [Ant, Bee]}
  stats: {might: {floor: 0}, guard: {}}
  resources: {score: {}, A: {pool: true}}
  counters: {growth: {add: {might: 1}}}
  notes: {angry: flag, rival: objects}
  events:
    hit: {text: "{source} hits {target} for {amount}", do: [set: {on: event.target, damage: it.damage + event.amount}]}
    fall: {text: "{target} falls", dooms: true, if: event.target is present, do: [move: {what: event.target, to: bin}]}
    dusk: {}
  setup: [shuffle: {zone: deck, of: players}, each: {who: players, do: [move: {what: "first(card in deck of $who, 4)", to: hand}]}]
  phases:
    dawn:
      begin:
        - set: {on: your card, tapped: false}
        - set: {on: you, A: 4}
        - {if: none(your card in deck), move: {what: your card in bin, to: deck}}
        - move: {what: "first(your card in deck, 2)", to: hand}
    day: {main: true}
    night: {begin: [raise: dusk]}
  checks:
    - raise: {event: fall, source: it, target: "unit where damage > guard and allowed(fall, it, it)"}
    - let: {crowd: angry unit}
    - {if: count($crowd) > 3, set: {on: first($crowd), angry: false}}
    - set: {on: card where any(host) and host is not present, host: nothing}
  actions:
    play:
      object: card in hand
      position: space where none(it.occupants unit)
      do:
        - require: {that: you is active and (self is trick or any($position)), rule: turn, message: Not now}
        - announce: self
        - pay: {card: self}
        - resolve
        - {if: self is unit, move: {what: self, to: field, at: $position}, else: [move: {what: self, to: bin}]}
    strike:
      object: untapped unit
      target: enemy unit where distance(it, self) <= 2
      do: [permit: {event: hit, target: $target}, set: {tapped: true}, raise: {event: hit, target: $target, amount: self.might}]
    step:
      object: untapped unit
      position: reach(self, 2, space where none(it.occupants unit))
      do: [require: {that: any($position), rule: position, message: Where}, set: {position: $position, tapped: true}]
    activate:
      object: unit
      do: [announce: {ability: $ability}, resolve]
keywords:
  Shielded: {abilities: [forbid: {event: hit, if: event.target is self}]}
  Rooted: {abilities: [forbid: {event: fall, if: event.target is self and self is untapped}]}
  Proud: {abilities: [static: {add: {might: count(your angry unit)}}]}
cards:
  - {name: Ant, cost: 1, types: unit, subtypes: Ant, stats: {might: 1, guard: 1}}
  - {name: Captain, cost: 2, types: unit, stats: {might: 2}, abilities: [static: {to: other friendly unit, add: {might: 1}}]}
  - {name: Sleeper, cost: 1, types: unit, stats: {guard: 2}, abilities: [{static: {to: tapped unit, add: {guard: 1}}, if: phase(day)}]}
  - {name: Queen, cost: 2, types: unit, abilities: [static: {to: unit near self, words: {subtypes: Bee}, base: {might: count(Ant)}}]}
  - {name: Keeper, cost: 1, types: unit, abilities: [static: {to: Bee, keywords: [Proud, Rooted]}]}
  - {name: Judge, cost: 2, types: unit, stats: {might: 3}, abilities: [static: {to: unit where might >= 3, add: {guard: "min(it.might, 5) - 2"}}]}
  - {name: Hush, cost: 3, types: unit, abilities: [static: {to: unit where x == self.x and cost < 3, lose: all, types: relic}]}
  - {name: Hoarder, cost: 1, types: unit, abilities: [static: {set: {might: count(your card in (hand or bin)) - turn % 3}}]}
  - {name: Ghost, cost: 1, types: unit, abilities: [{static: {to: enemy unit where damage > 0, swap: [might, guard]}, zones: bin}]}
  - {name: Historian, cost: 1, types: unit, abilities: [static: {add: {guard: count(past(fall) this_turn)}}]}
  - {name: Mourner, cost: 1, types: unit, abilities: [{when: {event: fall}, retroactive: true, do: [set: {on: you, score: it.score + 1}]}]}
  - name: Leech
    cost: 1
    types: unit
    abilities:
      - static: {to: self.host, controller: you}
      - {activate: [pay: 2], targets: {prey: other unit}, do: [set: {host: $prey, rival: $prey.controller}]}
  - name: Herald
    cost: 1
    types: unit
    abilities:
      - {when: {event: activate, if: this_ability}, do: [counters: {name: growth, on: your unit}]}
      - {activate: [pay: 1], do: [set: {angry: it is not angry}]}
  - {name: Rage, cost: 1, types: trick, abilities: [spell: [set: {on: "random(unit, 2)", angry: true}]]}
  - {name: Ward, cost: 1, types: trick, abilities: [{targets: {who: unit}, spell: [modify: {what: $who, keywords: Shielded, until: {while: it is untapped}}]}]}
  - {name: Mimic, cost: 1, types: trick, abilities: [{targets: {who: unit, model: unit}, spell: [modify: {what: $who, copy: $model, until: {when: {event: dusk}, times: 2}}]}]}
  - {name: Quake, cost: "{X}", types: trick, abilities: [spell: [raise: {event: hit, target: unit where y < 2, amount: X}]]}
  - {name: Purge, cost: 2, types: trick, abilities: [spell: [unmodify: {from: unit}, raise: {event: fall, target: first(enemy unit)}]]}
  - {name: Calm, cost: 1, types: trick, abilities: [spell: [set: {on: unit, damage: 0, angry: false, rival: nothing}]]}
  - name: Cousin
    cost: 1
    types: unit
    subtypes: Bee
    abilities:
      - static: {to: unit (angry or Shielded or Rooted) where owner is not you, add: {guard: 1}}
      - static: {to: card in (field or hand) where subtypes is self.subtypes or host is tapped, add: {might: 1}}
      - forbid: {event: hit, if: event.source is enemy angry and event.target.controller is you}
