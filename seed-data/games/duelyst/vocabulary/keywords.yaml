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
            and self.attack > 0 and (distance(self, event.source) == 1 or (self has Ranged and event.source is not self))
        do: [raise: {event: counterattack, target: event.source}]
  Provoke:
    description: Nearby enemies cannot move, and may attack only a nearby unit with Provoke.
    abilities:
      - forbid: {event: walk, if: event.source is enemy near self}
      - forbid:
          event: attack
          if: >-
            event.source is enemy near self and event.target is not Provoke near event.source
            and not (event.target has RangedProvoke and event.source has Ranged)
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
        if: self is behind event.target or event.target has Exposed
        order: 10
        do: [amend: {amount: event.amount + $amount, tag: backstab}]
      - replace: {event: measure, if: event.target is self and event is tagged backstab}
        do: [amend: {amount: event.amount + $amount}]
  Exposed:
    description: Every hit on it is a backstab, from wherever it comes.
    abilities: [{replace: {hits: {who: unit, target: self}}, order: 10, do: [amend: {tag: backstab}]}]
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
      - replace: {would_damage: {to: wearer}}
        zones: [artifacts, board]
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
      - static:
          if: self is on_enemy_side or any(friendly Infiltrator)
          add: {attack: $attack}
          keywords: $keywords
          abilities: $abilities
  Infiltrator: {description: Friendly minions have their Infiltrate bonuses wherever they stand., text: Your minions always infiltrate.}
  Grow:
    description: Gains that much attack and health at the start of its owner's turn.
    text: "Grow: {amount:+}/{amount:+}"
    params: {amount: number}
    abilities:
      - when: [turn_start, {event: grow, if: event.target is self}]
        do: [buff: {attack: $amount, health: $amount}]
      - replace: {event: measure, if: event.target is self and event is tagged growth}
        do: [amend: {amount: event.amount + $amount}]
  Refill:
    description: A Deathwatch that draws until your hand holds that many cards.
    text: "Deathwatch: Draw until you hold {cards} cards."
    params: {cards: number}
    abilities: [{when: deathwatch, do: [draw_up_to: $cards]}]
  Rebirth:
    description: When it dies, it leaves an egg on its space that hatches into a fresh copy.
    abilities: [{when: falls, do: [lay_egg: {card: {of: self}, at: self}]}]
  Incubating:
    description: An egg that will hatch, at the end of the enemy's turn unless an effect hatches it sooner.
    params: {card: card}
    text: Incubating
    abilities:
      - when: [expires, {event: hatch, if: event.target is self}]
        do: [{transform: {what: self, into: $card}, tags: hatched}]
  SummonDervish:
    description: At the start of its owner's turn, summons a Wind Dervish on a nearby space, leaving room for other obelysks.
    abilities: [{when: turn_start, do: [summon_dervish]}]
  Ephemeral:
    description: Is removed at the end of any turn. Dispel leaves this.
    permanent: true
    abilities: [{when: {turn_end: player}, do: [raise: {event: remove, target: self}]}]
  Structure:
    description: Its speed and attack are fixed at 0. Dispel leaves this.
    permanent: true
    abilities: [static: {fix: {attack: 0, speed: 0}}]
  Wall:
    description: Cannot move unless it is Unbound, and vanishes if dispelled.
    abilities: [{forbid: moves, if: self is not Unbound}]
  Unbound: {description: A wall that can move.}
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
  Slowed:
    description: Moves one space at most, even with Flying.
    text: Moves one space at most.
    abilities: [forbid: {event: walk, if: "event.source is self and steps(self, event.position) > 1"}]
  Invulnerable:
    description: Cannot be targeted, hurt, healed, moved or destroyed, and neither moves nor attacks. An empty deck still hurts it.
    permanent: true
    abilities:
      - forbid: {event: [walk, attack, counterattack, swap], if: event.source is self}
      - forbid: {event: damage, if: event.target is self and event is not tagged fatigue}
      - forbid: {event: [target, attack, heal, kill, die, remove, bounce, dispel, convert, teleport, swap], if: event.target is self}
  Fleeting:
    description: Is removed when a turn of that player starts. Dispel leaves this.
    text: Disappears at the start of {whose:'s} turn.
    params: {whose: {type: filter, default: you}}
    permanent: true
    abilities: [{when: {turn_start: $whose}, do: [banish: self]}]
  Infested:
    description: When it dies, its general takes 2 damage and the friendly minions near it become Infested.
    abilities:
      - when: falls
        do: [damage: {to: your general, amount: 2}, raise: {event: infest, target: friendly minion around self}]
  Gauntlet: {description: Changes a player's later picks in a Gauntlet draft. It does nothing in a game.}
  Illusory:
    description: Is removed in place of the hit when it is attacked, and so does not counterattack. Dispel leaves this.
    text: Disappears when attacked.
    permanent: true
    abilities: [{replace: attacked, instead: [banish: self]}]
  Undying:
    description: When it dies, a fresh copy is summoned on a random space.
    abilities: [{when: falls, do: [summon: {card: {of: self}, at: random(empty space)}]}]
  Devour:
    description: Is played onto any minion, which is removed without dying.
    text: Must be played onto a minion, which it devours.
    abilities: [{replace: is_played, do: [move: {what: minion at event.position, to: graveyard, controller: it.controller}]}]
  Forged:
    description: A relic, which gives your general the attack of the minion that it was forged from.
    text: Your general has the attack of the minion that this was forged from.
    abilities: [{static: {to: your general, add: {attack: self.forged}}, zones: artifacts}]
