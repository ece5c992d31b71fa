game: mtg

# Keywords about attacking, blocking and dealing damage.
keywords:
  Infect: {description: It damages creatures with -1/-1 counters and players with poison counters.}
  Intimidate:
    description: Only artifact creatures, and creatures that share a color with it, can block it.
    abilities:
      - forbid: {blocks: {who: non artifact where not (colors overlaps self.colors), what: self}}
  Horsemanship:
    description: Only creatures with horsemanship can block it.
    abilities: [forbid: {blocks: {who: non Horsemanship, what: self}}]
  Skulk:
    description: Creatures with greater power cannot block it.
    abilities: [forbid: {blocks: {who: card where power > self.power, what: self}}]
  Decayed:
    description: It cannot block, and is sacrificed at the end of a combat in which it attacked.
    abilities:
      - forbid: blocks
      - {when: attacks, do: [delay: {when: {end_of_combat: player}, do: [sacrifice: your self]}]}
  Exalted:
    description: A creature of yours that attacks alone gets +1/+1 for the turn.
    abilities:
      - when: {attacks_alone: your creature}
        do: [pump: {what: event.source, power: 1, toughness: 1}]
  MoreExalted:
    text: exalted for each further exalted counter
    description: A permanent has exalted once for each such counter (rule 122.1b).
    abilities:
      - when: {like: {attacks_alone: your creature}, if: "counters(self, 'exalted') > 1"}
        immediate: true
        do:
          - let: {attacker: event.source}
          - repeat: {times: "counters(self, 'exalted') - 1", do: [delay: {when: you_do, do: [pump: {what: $attacker, power: 1, toughness: 1}]}, set_off]}
  Bushido:
    description: It gets that much power and toughness for the turn when it blocks or becomes blocked.
    params: {amount: number}
    abilities: [{when: [starts_blocking, becomes_blocked], do: [pump: {power: $amount, toughness: $amount}]}]
  Rampage:
    description: When blocked, it gets that much power and toughness for each blocker beyond the first.
    params: {amount: number}
    abilities:
      - when: becomes_blocked
        do:
          - let: {bonus: "$amount * max(0, count(blockers_of(self)) - 1)"}
          - pump: {power: $bonus, toughness: $bonus}
  Frenzy:
    description: It gets that much power for the turn when it attacks and is not blocked.
    params: {amount: number}
    abilities: [{when: attacks_unblocked, do: [pump: {power: $amount, toughness: 0}]}]
  Afflict:
    description: When it becomes blocked, the defending player loses that much life.
    params: {amount: number}
    abilities: [{when: becomes_blocked, do: [lose_life: {who: defending_player, amount: $amount}]}]
  Annihilator:
    description: When it attacks, the defending player sacrifices that many permanents.
    params: {count: number}
    abilities: [{when: attacks, do: [sacrifice_chosen: {what: permanent, count: $count, who: defender_of(event.target)}]}]
  BattleCry:
    text: battle cry
    description: When it attacks, each other attacking creature gets +1/+0 for the turn.
    abilities: [{when: attacks, do: [pump: {what: other attacking creature, power: 1, toughness: 0}]}]
  Melee:
    description: When it attacks, it gets +1/+1 for the turn for each opponent that you attacked.
    abilities:
      - when: attacks
        do:
          - let: {fronts: count(declared_with(event).target opponent)}
          - pump: {power: $fronts, toughness: $fronts}
  Mentor:
    description: When it attacks, an attacking creature with less power gets a +1/+1 counter.
    abilities:
      - when: attacks
        targets: {pupil: attacking creature where power < self.power}
        do: [counters: {name: +1/+1, on: $pupil}]
  Training:
    description: It gets a +1/+1 counter when it attacks with a creature that has more power.
    abilities:
      - when: {like: attacks, if: any(attacking creature where power > self.power)}
        do: [counters: {name: +1/+1}]
  Dethrone:
    description: It gets a +1/+1 counter when it attacks a player whose life nobody exceeds.
    abilities:
      - when: {like: attacks, if: "event.target is player and event.target.life >= highest(players, life)"}
        do: [counters: {name: +1/+1}]
  Mobilize:
    description: When it attacks, that many Warriors join the attack, and are sacrificed at the next end step.
    params: {count: number}
    abilities:
      - when: attacks
        do:
          - create: {token: token-mobilized-warrior, count: $count, tapped: true, attacking: true, as: warriors}
          - delay: {when: {end_step: player}, do: [sacrifice: your $warriors]}
  Renown:
    description: The first time that it deals combat damage to a player, it gets that many +1/+1 counters and becomes renowned.
    params: {amount: number}
    abilities:
      - when: {deals_damage: {to: player, combat: true}}
        if: self is not renowned
        do: [add_counters: [+1/+1, $amount], raise: {event: become_renowned, target: present self}]
  Ingest:
    description: A player that it damages in combat exiles the top card of their library.
    abilities: [{when: {deals_damage: {to: player, combat: true}}, do: [exile: "top_of_library(event.target, 1)"]}]
  Poisonous:
    description: A player that it damages in combat then gets that many poison counters.
    params: {amount: number}
    abilities: [{when: {deals_damage: {to: player, combat: true}}, do: [add_counters: [poison, $amount, event.target]]}]
  Provoke:
    description: When it attacks, you may untap a creature of the defending player and have it block this if it can.
    abilities:
      - when: attacks
        targets: {foe: creature controlled_by defending_player}
        do: [may: [force_block: {who: $foe, until: end_of_combat}, untap: $foe]]
  Banding:
    description: >-
      It may attack in a band, of which all but one have banding, and a band is blocked as one. Its controller divides the
      combat damage of what it blocks or is blocked by.
    abilities:
      - replace: is_declared_attacking
        if: self is not Banded
        do:
          - let: {free: other attacking creature non Banded where attacked is self.attacked}
          - choose: {from: $free Banding, min: 0, prompt: "Choose creatures with banding to join {self}", as: peers}
          - choose: {from: $free non Banding, max: 1, prompt: "Choose a creature without banding to join {self}", as: guest}
          - form_band: self or $peers or $guest
  BandsWithOther:
    text: bands with other {what:plural}
    description: As banding, among creatures of one kind, of which only one needs this.
    params: {what: filter}
    abilities:
      - replace: is_declared_attacking
        if: self is $what non Banded
        do:
          - choose:
              from: other attacking creature $what non Banded where attacked is self.attacked
              min: 0
              prompt: Choose creatures to join {self}
              as: peers
          - form_band: self or $peers
      - static:
          to: (blockers_of(self) where any(blocks other $what)) or (self.blocks where any(blockers_of(it) other $what))
          keywords: [Outflanked]
        if: self is $what
  Outflanked: {description: "Its foes band with each other, so their controller divides its combat damage.", permanent: true}
  TrampleOverPlaneswalkers:
    text: trample over planeswalkers
    description: As trample, and damage beyond the loyalty of a planeswalker that it attacks goes to that one's controller.
  Banded: {text: in a band, description: It is attacking in a band., permanent: true}
  Enlist:
    description: As it attacks, you may tap a creature that could have attacked. This then gets its power for the turn.
    abilities:
      - replace: is_declared_attacking
        do:
          - choose: {from: your ready_to_attack creature, max: 1, prompt: "Choose a creature for {self} to enlist", as: recruit}
          - if: any($recruit)
            then:
              - tap: $recruit
              - delay: {when: you_do, do: [pump: {power: $recruit.power, toughness: 0}]}
              - set_off
              - raise: {event: enlist, target: $recruit}
  ExertsToAttack:
    text: you may exert it as it attacks.
    description: If you do, it does not untap in your next untap step.
    abilities:
      - replace: is_declared_attacking
        do: [may: {prompt: "Exert {self}?", do: [{exert: self, tags: [declared]}]}]
  Firebending:
    description: When it attacks, add that much {R}, which lasts until the end of combat.
    params: {amount: number}
    abilities:
      - when: attacks
        do:
          - add_mana: [R, $amount]
          - set: {on: you, has_given_mana: true, given_R: "if(it is has_given_mana, it.given_R, 0) + $amount"}
  HexproofFrom:
    text: hexproof from {from:bare}
    description: Opponents' spells and abilities of such sources cannot target it.
    params: {from: filter}
    abilities: [forbid: {event: target, if: event.target is self and event.player is not you and event.source is $from and is_sheltered}]

terms:
  declared_with:
    description: The attacks that were declared together with this one.
    params: {attack: events}
    value: past(attack) this_turn where order > highest(past(beginning_of_combat) this_turn where order < $attack.order, order)

effects:
  form_band:
    text: "{band} attack as a band"
    params: {band: objects}
    do:
      - if: count($band) > 1
        then:
          - modify: {what: $band, keywords: Banded, permanent: true, until: end_of_combat}
          - delay:
              when: {blocks: {who: card, what: $band}}
              immediate: true
              until: end_of_combat
              do: [block_too: {blocker: event.source, what: attacking $band}]
  block_too:
    text: "{blocker} also blocks {what}"
    params: {blocker: objects, what: objects}
    do:
      - let: {more: $what other_than $blocker.blocks}
      - let: {stopped: $more non blocked}
      - set: {on: $blocker, blocks: it.blocks or $more}
      - set: {on: $more, blocked: true}
      - raise: {event: block, source: $blocker, player: $blocker, target: $more}
      - raise: {event: become_blocked, target: $stopped}
