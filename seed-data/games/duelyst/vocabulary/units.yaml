# Effects on units that are on the board.
game: duelyst

terms:
  shut_off:
    description: Another unit that is Invulnerable, so that no buff or stun reaches it. A general is shut off only from spells.
    is: it is Invulnerable in board and it is not self and (it is minion or self is spell)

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
  banish:
    description: Removes them from the board. This is not a death.
    text: remove {what} from the board
    params: {what: objects}
    do: [raise: {event: remove, target: $what}]
  force_attack:
    description: Queues an attack that uses up nothing, ignores range and is answered as usual. A unit with no attack makes none.
    text: "{who} attack{who:s} {target}"
    params: {who: objects, target: objects}
    do:
      - each:
          attacker: $who standing where attack > 0
          do: [{raise: {event: damage, source: $attacker, target: $target, amount: $attacker.attack}, tags: [attack, ordered]}]
  splash:
    description: Damages each enemy that is joined to a unit through a chain of nearby enemies, but not that unit.
    text: deal {amount:#damage} to each enemy joined to {origin}
    params: {origin: objects, amount: number}
    do:
      - let: {joined: $origin}
      - repeat:
          while: any(enemy unit where distance(it, $joined) == 1 and it is not $joined)
          do: [update: {joined: "$joined or (enemy unit where distance(it, $joined) == 1)"}]
      - damage: {to: $joined where it is not $origin, amount: $amount}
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
    do:
      - {modify: {what: $what non shut_off, keywords: Stunned, until: its_next_turn_ends, cue: FX.Modifiers.ModifierStunned}, as: frozen}
      - raise: {event: stun, target: $frozen}
  take_control:
    description: Brings a minion over to your side.
    text: "[{player} ]take[{player:s}] control of {what}"
    params: {what: objects, player: {type: objects, default: you}}
    do: [raise: {event: convert, target: $what, player: $player}]
  borrow:
    description: Brings a minion over to your side, ready to act, and gives it back when your turn ends.
    text: take control of {what} until the end of your turn, and reactivate it
    params: {what: objects}
    do:
      - let: {loan: enemy $what}
      - take_control: $loan
      - reactivate: $loan
      - delay: {when: {event: end_count, if: you is active}, do: [take_control: {what: friendly $loan, player: opponent}]}
  grow:
    description: Each of them gains its Grow bonus now.
    text: "{what} grow{what:s}"
    params: {what: objects}
    do: [raise: {event: grow, target: $what}]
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
      - {if: "$attack > 0 and heard(strengthen, self)", raise: {event: strengthen, target: $to non shut_off}}
      - modify:
          what: $to non shut_off
          add: {attack: $attack, health: $health}
          keywords: $keywords
          abilities: $abilities
          until: $until
          cue: FX.Modifiers.ModifierGenericBuff
  buff_general:
    description: At once adds to your general's attack. Unlike a spell's `buff`, it reaches a general that is Invulnerable.
    text: give your general {attack:+#attack}[ {until}]
    means: buff
    params: {attack: number, until: {type: duration, default: null}}
    do:
      - {if: "$attack > 0 and heard(strengthen, self)", raise: {event: strengthen, target: your general}}
      - modify: {what: your general, add: {attack: $attack}, until: $until, cue: FX.Modifiers.ModifierGenericBuff}
  empower:
    description: An artifact adds to your general's attack for as long as it is equipped. Dispel leaves this.
    text: give your general {attack:+#attack}
    params: {attack: number}
    do:
      - modify:
          what: wearer
          add: {attack: $attack}
          until: equipped
          permanent: true
          cue: FX.Modifiers.ModifierGenericBuff
  weaken:
    description: At once lowers attack.
    text: give {what} -{attack} attack[ {until}]
    params: {what: objects, attack: number, until: {type: duration, default: null}}
    do: [modify: {what: $what non shut_off, add: {attack: 0 - $attack}, until: $until}]
  grant:
    description: At once gives keywords or abilities.
    text: give {to} [&{keywords}][&{abilities}][ {until}]
    params:
      to: {type: objects, default: self}
      keywords: {type: keywords, default: []}
      abilities: {type: abilities, default: []}
      until: {type: duration, default: null}
    do: [modify: {what: $to non shut_off, keywords: $keywords, abilities: $abilities, until: $until}]
  share_keywords:
    description: Gives units the combat keywords that others have. Backstab and Grow are added up.
    text: give {to} the keywords of {from}[ {until}]
    params: {from: objects, to: objects, until: {type: duration, default: null}}
    do:
      - {if: $from has Airdrop, grant: {to: $to non Airdrop, keywords: Airdrop, until: $until}}
      - {if: $from has Blast, grant: {to: $to non Blast, keywords: Blast, until: $until}}
      - {if: $from has Celerity, grant: {to: $to non Celerity, keywords: Celerity, until: $until}}
      - {if: $from has Flying, grant: {to: $to non Flying, keywords: Flying, until: $until}}
      - {if: $from has Forcefield, grant: {to: $to non Forcefield, keywords: Forcefield, until: $until}}
      - {if: $from has Frenzy, grant: {to: $to non Frenzy, keywords: Frenzy, until: $until}}
      - {if: $from has Provoke, grant: {to: $to non Provoke, keywords: Provoke, until: $until}}
      - {if: $from has Ranged, grant: {to: $to non Ranged, keywords: Ranged, until: $until}}
      - {if: $from has Rebirth, grant: {to: $to non Rebirth, keywords: Rebirth, until: $until}}
      - {if: $from has Rush, grant: {to: $to non Rush, keywords: Rush, until: $until}}
      - if: $from has Backstab
        then:
          - {raise: {event: measure, target: $from, amount: 0}, tags: backstab}
          - let: {total: "sum(last(past(measure), count($from)), amount)"}
          - grant: {to: $to where it is not $from with Backstab, keywords: [Backstab: $total], until: $until}
      - if: $from has Grow
        then:
          - {raise: {event: measure, target: $from, amount: 0}, tags: growth}
          - let: {total: "sum(last(past(measure), count($from)), amount)"}
          - grant: {to: $to where it is not $from with Grow, keywords: [Grow: $total], until: $until}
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
      - set: {on: $what non shut_off, damage: 0}
      - modify: {what: $what non shut_off, set: {attack: $attack, health: $health}, permanent: true}
  set_health:
    description: Clears damage and overwrites health, earlier buffs included. Dispel leaves this.
    text: set {what:'s} health to {health}
    params: {what: objects, health: number}
    do:
      - set: {on: $what, damage: 0}
      - modify: {what: $what, set: {health: $health}, permanent: true}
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
