# Damage is changed in three steps, by `order`: 10 adds, 20 multiplies, and 30 adjusts the result.
game: duelyst

keywords:
  Counterattack:
    description: Every unit has it. It answers an ordered attack or a Blast hit from nearby, or from anywhere with Ranged.
    abilities:
      - when:
          event: damage
          phase: before
          if: >-
            event.target is self and event is (tagged ordered or tagged blast) and event is not tagged backstab
            and self.attack > 0 and (distance(self, event.source) == 1 or self has Ranged)
        do: [raise: {event: counterattack, target: event.source}]
  Provoke:
    description: Nearby enemies cannot move, and may attack only a nearby unit with Provoke.
    abilities:
      - forbid: {event: walk, if: event.source is enemy near self}
      - forbid: {event: attack, if: event.source is enemy near self and event.target is not Provoke near event.source}
  RangedProvoke:
    description: Enemies with Ranged may attack only a unit with this, or one that provokes them.
    text: Ranged enemies must attack this first.
    abilities:
      - forbid:
          event: attack
          if: event.source is enemy Ranged and event.target is not (RangedProvoke or Provoke near event.source)
  Ranged: {description: Attacks and counterattacks at any distance.}
  Flying: {description: Moves to any empty space.}
  Airdrop: {description: May be summoned on any empty space.}
  Rush: {description: May act on the turn it arrives.}
  Celerity: {description: Has two moves and two attacks each turn.}
  Frenzy:
    description: An ordered attack on a nearby enemy also hits every other nearby enemy. Those do not answer.
    abilities:
      - when: {like: before_attack, if: "distance(self, event.target) == 1"}
        do: [hit: enemy unit around self where it is not event.target]
  Blast:
    description: Attacks along its row or column, and hits every other enemy in that direction.
    abilities:
      - when: {like: before_attack, if: event.target is in_line_with self}
        do: [{hit: enemy unit towards event.target where it is not event.target, tags: blast}]
  Backstab:
    description: A hit from directly behind its target deals extra damage and is not answered.
    text: Backstab ({amount})
    params: {amount: number}
    abilities:
      - replace: hits
        if: self is behind event.target
        order: 10
        do: [amend: {amount: event.amount + $amount, tag: backstab}]
  Forcefield:
    description: The first damage aimed at it each turn deals 0.
    abilities:
      - replace: {would_damage: {to: self}}
        if: self.shielded_on != turn
        order: 20
        do: [amend: {amount: 0}, set: {shielded_on: turn}]
  Absorb:
    description: On an artifact, the first damage aimed at your general each turn is reduced.
    text: The first damage to your general each turn is reduced by {amount}.
    params: {amount: number}
    abilities:
      - replace: {would_damage: {to: your general}}
        zones: artifacts
        if: self.shielded_on != turn
        order: 30
        do: [amend: {amount: "max(0, event.amount - $amount)"}, set: {shielded_on: turn}]
  ExtraDamage:
    description: Adds to some damage, before it is doubled.
    text: Damage from {from} is increased by {amount}.
    params: {from: filter, amount: number}
    abilities:
      - {replace: {would_damage: {from: $from}}, order: 10, do: [amend: {amount: event.amount + $amount}]}
  DoubleDamage:
    description: Doubles some damage.
    text: Damage[ from {from}][ to {to}] is doubled.
    params: {from: {type: filter, default: anything}, to: {type: filter, default: anything}}
    abilities:
      - {replace: {would_damage: {from: $from, to: $to}}, order: 20, do: [amend: {amount: event.amount * 2}]}
  DoubleHits:
    description: Its attacks and counterattacks on certain units deal double damage.
    text: Deals double damage when it attacks or counterattacks {whom}.
    params: {whom: filter}
    abilities: [{replace: {hits: {target: $whom}}, order: 20, do: [amend: {amount: event.amount * 2}]}]
  IgnoresHits:
    description: Attacks and counterattacks from certain units deal 0 to it.
    text: Takes no damage when {from} attacks or counterattacks it.
    params: {from: filter}
    abilities: [{replace: {hits: {who: $from, target: self}}, order: 20, do: [amend: {amount: 0}]}]
  Immunity:
    description: Some damage deals 0.
    text: Damage[ from {from}] to {to} is prevented.
    params: {from: {type: filter, default: anything}, to: {type: filter, default: self}}
    abilities:
      - {replace: {would_damage: {from: $from, to: $to}}, order: 20, do: [amend: {amount: 0}]}

  Zeal:
    description: Has this while near its own general.
    text: "Zeal: [&{attack:+#attack}][&{keywords}][&{abilities}]"
    params:
      attack: {type: number, default: 0}
      keywords: {type: keywords, default: []}
      abilities: {type: abilities, default: []}
    abilities:
      - static: {if: "distance(self, your general) == 1", add: {attack: $attack}, keywords: $keywords, abilities: $abilities}
  Infiltrate:
    description: Has this while on the enemy's side of the board.
    text: "Infiltrate: [&{attack:+#attack}][&{keywords}][&{abilities}]"
    params:
      attack: {type: number, default: 0}
      keywords: {type: keywords, default: []}
      abilities: {type: abilities, default: []}
    abilities:
      - static: {if: self is on_enemy_side, add: {attack: $attack}, keywords: $keywords, abilities: $abilities}
  Grow:
    description: Gains that much attack and health at the start of its owner's turn.
    text: "Grow: {amount:+}/{amount:+}"
    params: {amount: number}
    abilities: [{when: turn_start, do: [buff: {attack: $amount, health: $amount}]}]
  Refill:
    description: A Deathwatch that draws until your hand holds that many cards.
    text: "Deathwatch: Draw until you hold {cards} cards."
    params: {cards: number}
    abilities: [{when: deathwatch, do: [draw_up_to: $cards]}]
  Rebirth:
    description: When it dies, it leaves an egg on its space that hatches into a fresh copy.
    abilities: [{when: dying_wish, do: [lay_egg: {card: {of: self}, at: self}]}]
  Incubating:
    description: An egg that will hatch, at the end of the enemy's turn unless an effect hatches it sooner.
    params: {card: card}
    text: Incubating
    abilities:
      - when: [expires, {event: hatch, if: event.target is self}]
        do: [{transform: {what: self, into: $card}, tags: hatched}]
  SummonDervish:
    description: At the start of its owner's turn, summons a Wind Dervish on a nearby space, leaving room for other obelysks.
    abilities:
      - when: turn_start
        do: [summon: {card: Wind Dervish, at: "first(sorted(random(empty space near self, 8), demand(it)))"}]
  Ephemeral:
    description: Is removed at the end of any turn. Dispel leaves this.
    permanent: true
    abilities: [{when: {turn_end: player}, do: [raise: {event: remove, target: self}]}]
  Structure:
    description: Its speed and attack are fixed at 0. Dispel leaves this.
    permanent: true
    abilities: [static: {fix: {attack: 0, speed: 0}}]
  Wall:
    description: Cannot move, and vanishes if dispelled.
    abilities: [forbid: moves]
  BloodboundSpell:
    description: A general's own spell, ready on its player's 3rd and 5th turns and every turn from the 7th.
    text: "Bloodbound spell: {spell}"
    params: {spell: card}
    permanent: true
    abilities:
      - when: {event: bloodbound_ready, if: event.player is you and none(your spell in bloodbound)}
        do: [create: {card: $spell, to: bloodbound}]
      # Whoever takes a dead general's place keeps its spell.
      - when: {event: die, if: event.target is self and none(you.bloodbound_override)}
        do: [set: {on: you, bloodbound_override: $spell}]

  Stunned:
    description: Cannot move or be ordered to attack. It still counterattacks.
    abilities: [forbid: moves, forbid: {event: attack, if: event.source is self}]
  Rooted: {description: Cannot move., text: Cannot move., abilities: [forbid: moves]}
  Defenceless:
    description: Does not counterattack.
    text: Cannot counterattack.
    abilities: [forbid: {event: counterattack, if: event.source is self}]
  CannotAttack:
    description: Cannot be ordered to attack certain units. It still counterattacks them.
    text: Cannot attack {whom}.
    params: {whom: filter}
    abilities: [forbid: {event: attack, if: event.source is self and event.target is $whom}]
  Unattackable:
    description: Cannot be the target of an ordered attack.
    text: Cannot be attacked.
    abilities: [forbid: {event: attack, if: event.target is self}]
  Spellproof:
    description: Enemy spells cannot target it. Those that need no target still reach it.
    text: Cannot be targeted by enemy spells.
    abilities: [forbid: {event: target, if: event.target is self and event.source is enemy spell}]
  Irreplaceable:
    description: Cannot be replaced.
    text: Cannot be replaced.
    abilities: [{forbid: {event: replace, if: event.target is self}, zones: hand}]
  Automatic:
    description: Takes no orders. At the start of its owner's turn it goes for the nearest enemy by itself.
    text: Moves and attacks by itself.
    abilities:
      - forbid: {event: [walk, attack], if: event.source is self and (doing(move) or doing(attack))}
      - {when: turn_start, do: [later: {idle: true, do: [act_alone]}]}
