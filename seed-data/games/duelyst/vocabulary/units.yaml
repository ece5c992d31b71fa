# Effects on units that are on the board.
game: duelyst

effects:
  damage:
    description: Queues damage to each of them.
    text: "[{from} ]deal[s{from:none}] {amount:#damage} to {to}"
    params: {to: objects, amount: number, from: {type: objects, default: self}}
    do: [raise: {event: damage, source: $from, target: $to, amount: $amount}]
  heal:
    description: Queues healing for each of them.
    text: restore {amount:#health} to {to}
    params: {to: objects, amount: number}
    do: [raise: {event: heal, target: $to, amount: $amount}]
  heal_fully:
    description: Queues healing for all the damage that each of them has now.
    text: fully heal {what}
    means: heal
    params: {what: {type: objects, default: self}}
    do: [raise: {event: heal, target: $what, amount: it.damage}]
  drain:
    description: Damages the enemy general, then heals yours by the same amount.
    text: deal {amount} damage to the enemy general and restore {amount} health to your general
    params: {amount: number}
    do: [damage: {to: enemy_general, amount: $amount}, heal: {to: your general, amount: $amount}]
  destroy:
    description: Queues a kill for each of them, which dooms it.
    params: {what: objects}
    do: [raise: {event: kill, target: $what}]
  bounce:
    description: Returns minions to their controller's hand. This is not a death.
    text: return {what} to its controller's hand
    params: {what: {type: objects, default: self}}
    do: [raise: {event: bounce, target: $what}]
  dispel:
    description: At once removes abilities and buffs, leaving damage and other cards' auras. Tiles and walls vanish.
    params: {what: objects}
    do: [raise: {event: dispel, target: $what}]
  stun:
    description: Makes them Stunned until the end of their side's next turn.
    params: {what: objects}
    do: [modify: {what: $what, keywords: Stunned, until: its_next_turn_ends, cue: FX.Modifiers.ModifierStunned}]
  take_control:
    description: Brings a minion over to your side.
    text: take control of {what}
    params: {what: objects}
    do: [raise: {event: convert, target: $what}]
  reactivate:
    description: Lets them move and attack afresh.
    params: {what: objects}
    do: [raise: {event: reactivate, target: $what}]
  exhaust:
    description: Uses up their moves and attacks for this turn.
    params: {what: objects}
    do: [set: {on: $what, moves_used: it.actions, attacks_used: it.actions}]

  buff:
    description: At once adds attack and health, and with them any keywords or abilities.
    text: give {to} [&{attack:+#attack}][&{health:+#health}][&{keywords}][&{abilities}][ {until}]
    params:
      to: {type: objects, default: self}
      attack: {type: number, default: 0}
      health: {type: number, default: 0}
      keywords: {type: keywords, default: []}
      abilities: {type: abilities, default: []}
      until: {type: duration, default: null}
    do:
      - modify:
          what: $to
          add: {attack: $attack, health: $health}
          keywords: $keywords
          abilities: $abilities
          until: $until
          cue: FX.Modifiers.ModifierGenericBuff
  empower:
    description: An artifact adds to your general's attack for as long as it is equipped. Dispel leaves this.
    text: give your general {attack:+#attack}
    params: {attack: number}
    do:
      - modify:
          what: your general
          add: {attack: $attack}
          until: equipped
          permanent: true
          cue: FX.Modifiers.ModifierGenericBuff
  weaken:
    description: At once lowers attack.
    text: give {what} -{attack} attack[ {until}]
    params: {what: objects, attack: number, until: {type: duration, default: null}}
    do: [modify: {what: $what, add: {attack: 0 - $attack}, until: $until}]
  grant:
    description: At once gives keywords or abilities.
    text: give {to} [&{keywords}][&{abilities}][ {until}]
    params:
      to: {type: objects, default: self}
      keywords: {type: keywords, default: []}
      abilities: {type: abilities, default: []}
      until: {type: duration, default: null}
    do: [modify: {what: $to, keywords: $keywords, abilities: $abilities, until: $until}]
  set_attack:
    description: Overwrites attack. Later buffs and all auras still add to it.
    text: set {what:'s} attack to {attack}[ {until}]
    params: {what: objects, attack: number, until: {type: duration, default: null}}
    do: [modify: {what: $what, set: {attack: $attack}, until: $until}]
  set_stats:
    description: Clears damage and overwrites attack and health, earlier buffs included. Dispel leaves this.
    text: set {what:'s} attack and health to {attack}/{health}
    params: {what: objects, attack: number, health: number}
    do:
      - set: {on: $what, damage: 0}
      - modify: {what: $what, set: {attack: $attack, health: $health}, permanent: true}
  become:
    description: Clears damage and replaces printed attack and health, so that buffs still add. Dispel leaves this.
    text: "{what} becomes {attack}/{health}"
    params: {what: objects, attack: number, health: number}
    do:
      - set: {on: $what, damage: 0}
      - modify: {what: $what, base: {attack: $attack, health: $health}, permanent: true}
  switch_stats:
    description: Its attack and the health that it has left trade places, auras apart, and its damage is cleared. Dispel leaves this.
    text: switch {what:'s} attack and health
    params: {what: objects}
    do:
      - let: {left: "max(0, unaided($what, health) - $what.damage)"}
      - set: {on: $what, damage: 0}
      - modify: {what: $what, set: {attack: $left, health: "unaided(it, attack)"}, permanent: true}
  renew_and_switch:
    description: This card's damage is cleared, which is not healing, and then its attack and health trade places, auras apart.
    text: clear this card's damage and switch its attack and health
    do:
      - set: {damage: 0}
      - modify: {set: {attack: "unaided(it, health)", health: "unaided(it, attack)"}}
  promote:
    description: This minion stops being one and becomes your general. The old general's artifacts break.
    text: this card becomes your general
    do:
      - break: your artifact in artifacts
      - modify: {types: general, lose_types: minion, permanent: true}

  teleport:
    description: Queues a move of each of them to a space, which is worked out anew for each.
    text: teleport {what} to {to}
    params: {what: objects, to: filter}
    do:
      - each:
          traveller: $what
          do:
            - let: {spot: first($to empty)}
            - {if: any($spot), raise: {event: teleport, target: $traveller, position: $spot}}
  relocate:
    description: As a follow-up, you choose the space that a unit teleports to.
    text: teleport {what} to {to:a}
    params: {what: objects, to: {type: filter, default: empty space}}
    do:
      - follow_up:
          - if: $what is standing
            then:
              - choose: {from: $to, target: true, prompt: "Choose a space for {$what}", as: spot}
              - teleport: {what: $what, to: $spot}
  swap:
    description: Two units trade places.
    text: "{what} and {other} trade places"
    params: {what: objects, other: objects}
    do: [raise: {event: swap, source: $what, target: $other}]
  follow_up:
    description: Steps that wait for the queue to empty. Nothing hears of the card's play until they are done.
    text: then {do}
    params: {do: steps}
    do: [later: {idle: true, do: [$do]}]
  pick:
    description: In a follow-up, you choose a target. With none that is legal, it gives nothing.
    text: choose {from:a}
    params: {from: objects}
    do: [choose: {from: $from, target: true, prompt: Choose a target}]
