# A small game for testing the kernel by itself. Tests replace POLICIES.
game: test
rules:
  policies: POLICIES
  zones:
    field: {in_play: true}
    hand: {seen_by: owner}
    deck: {seen_by: nobody}
    bin: {}
  types: {unit: {}, trick: {}}
  stats: {might: {}}
  resources: {score: {}, A: {pool: true}, B: {pool: true}}
  counters: {growth: {add: {might: 1}}}
  events:
    hit:
      trace: damage
      text: "{source} hits {target} for {amount}"
      do: [set: {on: event.target, damage: it.damage + event.amount}]
    fall: {trace: die, text: "{target} falls", dooms: true, do: [move: {what: event.target, to: bin}]}
    dusk: {}
  phases:
    day: {main: true}
    night: {begin: [raise: dusk]}
  actions:
    play:
      object: card in hand
      do:
        - announce: self
        - pay: {card: self}
        - resolve
        - if: self is unit
          then: [move: {what: self, to: field}]
          else: [move: {what: self, to: bin}]
    strike:
      object: unit
      target: enemy unit
      do: [permit: {event: hit, target: $target}, hit: [$target, self.might]]
triggers:
  is_hit: {params: {who: {type: filter, default: self}}, text: "when {who} is hit", event: hit, if: event.target is $who}
  falls: {params: {who: filter}, text: "when {who} falls", event: fall, looks_back: true, if: event.target is $who}
durations:
  today: {text: until dusk, when: {event: dusk}}
keywords:
  Shielded: {abilities: [forbid: is_hit]}
effects:
  hit: {params: {who: objects, amount: number}, text: "hit {who} for {amount}", do: [raise: {event: hit, target: $who, amount: $amount}]}
  fell: {params: {who: objects}, text: "fell {who}", do: [raise: {event: fall, target: $who}]}
  score: {params: {amount: number}, text: "score {amount}", do: [set: {on: you, score: it.score + $amount}]}
  foreign: {description: Lives in another engine.}
cards:
  - {name: Pawn, cost: 0, types: unit, stats: {might: 1}}
  - {name: Captain, cost: 0, types: unit, stats: {might: 2}, abilities: [static: {to: other friendly unit, add: {might: 1}}]}
  - {name: Echo, cost: 0, types: unit, stats: {might: 1}, abilities: [{when: is_hit, do: [hit: [enemy unit, 1]]}]}
  - {name: Mourner, cost: 0, types: unit, stats: {might: 1}, abilities: [{when: {falls: unit}, do: [score: 1]}]}
