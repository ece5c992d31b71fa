# Effects that put things on the board. A new unit waits in `pending` until its event runs.
game: duelyst

effects:
  summon:
    description: Queues a new minion for each of those spaces that is empty. The bonus adds to its attack and health.
    text: summon {card:a} on {at}[ with {bonus:+}/{bonus:+}][ for {player}]
    means: create
    params: {card: card, at: spaces, bonus: {type: number, default: 0}, player: {type: objects, default: you}}
    do:
      - each:
          spot: $at empty
          do:
            - create: {card: $card, to: pending, controller: $player, as: made}
            - {if: $bonus != 0, modify: {what: $made, add: {attack: $bonus, health: $bonus}}}
            - raise: {event: summon, target: $made, player: $player, position: $spot}
  summon_dervish:
    description: Queues a Wind Dervish near each of them, on a space that leaves room for later obelysks.
    text: summon a Wind Dervish near {by}
    params: {by: {type: objects, default: self}}
    do:
      - each:
          caller: $by
          do: [summon: {card: Wind Dervish, at: "first(sorted(random(empty space near $caller, 8), demand(it, $caller)))"}]
  summon_each:
    description: Queues a fresh copy of each of those units, on a space that is worked out anew for each.
    text: bring back {what} on {at}
    params: {what: objects, at: filter}
    do: [each: {model: $what, do: [summon: {card: $model, at: $at}]}]
  summon_card:
    description: Queues that very card, from a hand or a deck, to land on your side. Its Opening Gambit does not trigger.
    text: summon {what} on {at}[ for {player}]
    params: {what: objects, at: spaces, player: {type: objects, default: you}}
    do: [{if: any($at empty), raise: {event: summon, target: $what, player: $player, position: $at empty}}]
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
  summon_near:
    description: As a follow-up, summons a minion on a space that you choose near a unit.
    text: summon {card:a} on a space that you choose near {what}
    params: {card: card, what: objects}
    do:
      - follow_up:
          - choose: {from: empty space near $what, prompt: "Choose a space for {$card}", as: spot}
          - summon: {card: $card, at: $spot}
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
            - {if: any($made), take_place: {old: $old, new: $made}}
  mimic:
    description: Minions transform into copies of another, with its buffs and damage.
    text: transform {who} into a copy of {what}
    means: transform
    params: {what: objects, who: {type: objects, default: self}}
    do:
      - each:
          old: $who
          do:
            - create: {card: $what, to: pending, inherit: $what, controller: $old.controller, as: made}
            - take_place: {old: $old, new: $made}
  land_as_general:
    description: The minion that is about to land takes on its general's health, buffs and abilities, and those of its artifacts.
    text: it lands as a copy of your general
    do:
      - let: {model: general of event.player, attack: self.attack_gained, health: self.health_gained}
      - let: {worn: artifact in artifacts where host is $model}
      - {move: {what: self, to: board, at: event.position, controller: event.player, inherit: $model}, as: twin}
      - amend: {target: $twin}
      - set: {on: $twin, damage: 0}
      - modify:
          what: $twin
          permanent: true
          add: {health: "printed($model, health) - printed($twin, health) - $model.damage"}
      - {if: $twin is general, modify: {what: $twin, types: minion, lose_types: general, permanent: true}}
      # What auras and artifacts give the general is not inherited, and becomes a plain buff. These two come back as totals.
      - unmodify: {from: $twin, granting: Backstab}
      - unmodify: {from: $twin, granting: Grow}
      - share_keywords: {from: $model, to: $twin}
      - {if: $model has Invulnerable, modify: {what: $twin, keywords: Invulnerable, permanent: true}}
      - modify:
          what: $twin
          add:
            attack: $model.attack - $twin.attack + $attack
            health: $model.health - $twin.health + $health
            speed: $model.speed - $twin.speed
      - each: {piece: $worn, do: [modify: {what: $twin, abilities_of: {of: $piece.card}}]}
  upgrade:
    description: Transforms each minion into a random one of your faction that costs 1 more, if there is one.
    text: transform {what} into a random minion of your faction that costs 1 more
    params: {what: objects}
    do:
      - each:
          old: $what
          do:
            - transform:
                what: $old
                into: {of: "random(obtainable minion catalog of_your_faction where cost == printed($old, cost) + 1)"}
  fuse:
    description: Destroys minions, and queues a new one that has their attack, health and keywords on top of its own.
    text: destroy {what}, and summon {into:a} on {at} that gains their attack, health and keywords
    means: create
    params: {what: objects, into: card, at: spaces}
    do:
      - create: {card: $into, to: pending, as: made}
      - buff: {to: $made, attack: "sum($what, attack)", health: "sum($what, health)"}
      - share_keywords: {from: $what, to: $made}
      - destroy: $what
      - summon_card: {what: $made, at: $at}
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
