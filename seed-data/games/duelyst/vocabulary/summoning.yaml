# Effects that put things on the board. A new unit waits in `pending` until its event runs.
game: duelyst

effects:
  summon:
    description: Queues a new minion for each of those spaces that is empty. The bonus adds to its attack and health.
    text: summon {card:a} on {at}[ with {bonus:+}/{bonus:+}]
    means: create
    params: {card: card, at: spaces, bonus: {type: number, default: 0}}
    do:
      - each:
          spot: $at empty
          do:
            - create: {card: $card, to: pending, as: made}
            - {if: $bonus != 0, modify: {what: $made, add: {attack: $bonus, health: $bonus}}}
            - raise: {event: summon, target: $made, position: $spot}
  summon_each:
    description: Queues a fresh copy of each of those units, on a space that is worked out anew for each.
    text: bring back {what} on {at}
    params: {what: objects, at: filter}
    do: [each: {model: $what, do: [summon: {card: $model, at: $at}]}]
  summon_card:
    description: Queues that very card, from a hand or a deck, to land on your side. Its Opening Gambit does not trigger.
    text: summon {what} on {at}
    params: {what: objects, at: spaces}
    do: [{if: any($at empty), raise: {event: summon, target: $what, position: $at empty}}]
  clone:
    description: Queues a copy of a minion, with its buffs and damage, for each of those spaces that is empty.
    text: summon a copy of {what} on {at}
    means: [create, summon]
    params: {what: {type: objects, default: self}, at: spaces}
    do:
      - each:
          spot: $at empty
          do:
            - create: {card: $what, to: pending, inherit: $what, as: made}
            - raise: {event: summon, target: $made, position: $spot}
  summon_chain:
    description: Summons one minion, then as follow-ups more of it, each on a space that you choose next to the last.
    text: summon {count} copies of {card}, the first on {at} and each of the rest near the one before
    params: {card: card, count: number, at: spaces}
    do:
      - summon: {card: $card, at: $at}
      - follow_up:
          - let: {last: $at}
          - repeat:
              times: $count - 1
              do:
                - choose: {from: empty space near $last, prompt: "Choose a space for the next {$card}", as: next}
                - summon: {card: $card, at: $next}
                - update: {last: $next}
  clone_chain:
    description: As follow-ups, summons copies of a minion, each on a space that you choose near the last.
    text: summon {count} copies of {what}, each near the one before
    params: {what: objects, count: number}
    do:
      - follow_up:
          - let: {last: $what.position}
          - repeat:
              times: $count
              do:
                - choose: {from: empty space near $last, prompt: "Choose a space for a copy of {$what}", as: next}
                - clone: {what: $what, at: $next}
                - update: {last: $next}
  lay_egg:
    description: Queues an egg that hatches into that card, if the space is empty.
    text: summon an egg of {card:a} on {at}
    means: [create, summon]
    params: {card: card, at: spaces}
    do:
      - each:
          spot: $at empty
          do:
            - create: {card: Chrysalis Egg, to: pending, as: made}
            - incubate: {what: $made, card: $card}
            - raise: {event: summon, target: $made, position: $spot}
  incubate:
    description: Makes an egg hatch into that card at the end of the enemy's turn.
    text: "{what} will hatch into {card:a}"
    params: {what: objects, card: card}
    do: [modify: {what: $what, keywords: [Incubating: $card], until: its_enemy_turn_ends}]
  hatch:
    description: Hatches eggs now.
    params: {what: objects}
    do: [raise: {event: hatch, target: $what}]

  transform:
    description: Removes minions and puts a fresh card on each one's space. This is neither a death nor a summon. Gives the new cards.
    text: transform {what} into {into:a}[ on your side{yours:none}]
    params: {what: objects, into: card, yours: {type: condition, default: false}}
    do:
      - each:
          old: $what standing non doomed
          do:
            - create: {card: $into, to: pending, controller: "if($yours, you, $old.controller)", as: made}
            - take_place: {old: $old, new: $made}
  mimic:
    description: This minion transforms into a copy of another, with its buffs and damage.
    text: transform this card into a copy of {what}
    means: transform
    params: {what: objects}
    do:
      - create: {card: $what, to: pending, inherit: $what, as: made}
      - take_place: {old: self, new: $made}
  encase:
    description: Transforms a minion into an egg that hatches into a fresh copy of it.
    text: transform {what} into an egg of itself
    params: {what: objects}
    do:
      - transform: {what: $what, into: Chrysalis Egg, as: shell}
      - incubate: {what: $shell, card: $what}
  transform_briefly:
    description: Transforms minions, which turn back into fresh copies of themselves when that ends. Dispel leaves this.
    text: transform {what} into {into:a} {until}
    params: {what: objects, into: card, until: duration}
    do:
      - each:
          original: $what
          do:
            - transform: {what: $original, into: $into, as: shape}
            - modify:
                what: $shape
                permanent: true
                until: $until
                abilities:
                  - when: expires
                    text: When this wears off, it turns back.
                    permanent: true
                    do: [transform: {what: self, into: $original}]

  lay_tile:
    description: Queues a tile of yours for each of those spaces, in place of any tile there.
    text: turn {at} into {card}
    means: create
    params: {card: card, at: filter}
    do:
      - later:
          - let: {spots: $at.position}
          - move: {what: tile at $spots, to: graveyard}
          - each: {spot: $spots, do: [create: {card: $card, to: board, at: $spot}]}
  build_mech:
    description: Adds a part to your MECHAZ0R. With every fifth, you summon it on a space that you choose.
    text: build a fifth of MECHAZ0R!, and summon it once it is whole
    do:
      - set: {on: you, mech_parts: it.mech_parts + 1}
      - if: you.mech_parts % 5 == 0
        then:
          - follow_up:
              - choose: {from: empty space, prompt: Choose a space for MECHAZ0R!, as: spot}
              - summon: {card: MECHAZ0R!, at: $spot}
