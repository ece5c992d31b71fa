game: mtg

rules:
  combat: {attacking: {against: attacked, while: attacking}, blocking: {against: blocks}}
  before_action:
    - if: phase(combat)
      then:
        - if: you is declaring_attackers and not doing(attack)
          then: [finish_attacks, settle_unless_passing]
        - if: you is declaring_blockers and not doing(block)
          then: [finish_blocks, settle_unless_passing]

terms:
  declaring_attackers: combat_stage == 1
  declaring_blockers: combat_stage == 3
  in_combat: attacking or blocking
  unblocked: attacking and not blocked and active.combat_stage == 4
  ready_to_attack:
    is: untapped and not attacking and not battle and (Haste or not summoning_sick)
  ready_to_block:
    is: untapped and not battle and count(blocks) <= extra_blocks
  open_to_attack:
    text: a player, planeswalker or battle that can be attacked
    value: (player or planeswalker or battle) where defender_of(it) is not active
  defender_of:
    text: the player who defends {what}
    params: {what: objects}
    value: each($what, if(it is battle, it.protector, it.controller))
  blockers_of:
    text: the creatures blocking {attacker}
    params: {attacker: objects}
    value: sorted(blocking creature where blocks is $attacker, block_order)
  assigned_to:
    description: The damage that is about to be dealt to it, at the same time as more.
    params: {what: objects}
    value: queued(damage) where target is $what
  combat_strength:
    text: the combat damage that {what} assigns
    params: {what: objects}
    value: max(0, if($what is AssignsNoDamage, 0, if($what is StrikesWithToughness, $what.toughness, $what.power)))

effects:
  settle_unless_passing:
    description: What a declaration triggers resolves before the next action, unless that is one that can leave it waiting.
    do: [{if: not (doing(advance) or doing(resolve)), settle: true}]

  require_time_to_attack:
    do:
      - require:
          that: (step(beginCombat) or you is declaring_attackers) and pending == 0
          rule: timing
          message: Attackers are declared together, from the beginning of combat step, while the stack is empty
  add_attacker:
    params: {against: filter}
    do:
      - require:
          that: self is ready_to_attack
          rule: cannot-attack
          message: "{self} is tapped, is attacking already, or has not been under your control since your turn began"
      - permit: {event: attack, target: $against}
      - advance: declareAttackers
      - declare_attacker: {what: self, against: $against}
      - require:
          that: allowed(free_attack, self, $against) or can(pay_for_attacks())
          rule: cost
          message: "You cannot pay for {self} to attack {$against}"
  declare_attacker:
    params: {what: objects, against: objects}
    do:
      - set: {on: $what, attacking: true, attacked: $against, tapped: it is not Vigilance}
      - set: {on: active, combat_stage: 1}
  pay_for_attacks:
    do: [each: {attacker: attacking creature, do: [raise: {event: declare_attack, source: $attacker, target: $attacker.attacked}]}]

  finish_attacks:
    description: Makes the declared attackers final, if as a whole they are legal.
    do:
      - if: any(your MustAttack creature) or mentioned(stay_home, your creature) or mentioned(spare, your creature)
        meet_attack_requirements:
      - set: {on: you, combat_stage: 2}
      - if: any(attacking creature)
        then:
          - permit: {event: attacks_stand, source: it, target: attacking creature}
          - set: {on: you, has_attackers: true}
          - if: mentioned(declare_attack, attacking creature)
            pay_for_attacks:
          - together:
              - raise: {event: tap, target: attacking tapped creature, tags: [declared]}
              - each: {attacker: attacking creature, do: [raise: {event: attack, source: $attacker, target: $attacker.attacked}]}
              - raise: attackers_declared

  require_time_to_block:
    do:
      - require:
          that: (step(declareAttackers) or active is declaring_blockers) and pending == 0
          rule: timing
          message: Blockers are declared together, from the declare attackers step, while the stack is empty
  add_blocker:
    params: {attacker: filter}
    do:
      - require: {that: self is ready_to_block, rule: cannot-block, message: "{self} is tapped, or is blocking already"}
      - require:
          that: defender_of($attacker.attacked) is you and self.blocks is not $attacker
          rule: cannot-block
          message: "{$attacker} is not attacking you, or {self} blocks it already"
      - permit: {event: block, target: $attacker}
      - advance: declareBlockers
      - declare_blocker: {what: self, against: $attacker}
      - require:
          that: allowed(free_block, self, $attacker) or can(pay_for_blocks())
          rule: cost
          message: "You cannot pay for {self} to block {$attacker}"
  declare_blocker:
    params: {what: objects, against: objects}
    do:
      - set: {on: $what, blocking: true, blocks: it.blocks or $against, block_order: count(blocking creature)}
      - set: {on: active, combat_stage: 3}
  pay_for_blocks:
    do:
      - each:
          blocker: blocking creature
          do: [raise: {event: declare_block, source: $blocker, player: $blocker, target: first($blocker.blocks)}]

  finish_blocks:
    description: Makes the declared blockers final, if as a whole they are legal.
    do:
      - if: any((MustBlock or MustBeBlocked) creature) or mentioned(stand_aside, creature) or mentioned(let_through, creature)
        meet_block_requirements:
      - set: {on: you, combat_stage: 4}
      - let: {stopped: attacking (blocking creature).blocks}
      - if: any($stopped)
        then:
          - permit: {event: blocks_stand, target: $stopped or blocking creature}
          - if: mentioned(declare_block, in_combat creature)
            pay_for_blocks:
      - together:
          - set: {on: $stopped, blocked: true}
          - each:
              blocker: blocking creature
              do: [raise: {event: block, source: $blocker, player: $blocker, target: $blocker.blocks}]
          - raise: {event: become_blocked, target: $stopped}
          - raise: blockers_declared
          - if: mentioned(get_through, nothing)
            raise: {event: get_through, source: it, target: attacking creature non blocked}

  finish_combat:
    do:
      - if: you is has_attackers
        remove_from_combat: (attacking or blocking or struck_first) card
      - set: {on: you, combat_stage: 0, has_attackers: false}

  deal_combat_damage:
    params: {strikers: objects}
    do:
      - together:
          - each:
              attacker: attacking $strikers
              do:
                - if: $attacker is blocked
                  then:
                    - if: $attacker is MayIgnoreBlockers
                      may: {by: $attacker, prompt: "Assign {$attacker}'s damage as though it weren't blocked?", do: []}
                      as: ignores
                    - if: $ignores
                      then: [damage_attacked: {from: $attacker, amount: combat_strength($attacker)}]
                      else: [divide_damage: {from: $attacker, among: blockers_of($attacker), tramples: $attacker is (Trample or TrampleOverPlaneswalkers)}]
                  else: [damage_attacked: {from: $attacker, amount: combat_strength($attacker)}]
          - each:
              blocker: blocking $strikers
              do: [divide_damage: {from: $blocker, among: present attacking $blocker.blocks, tramples: false}]
        tags: [combat, at_once]

  divide_damage:
    description: >-
      Its controller divides a creature's combat damage. By default each in turn gets lethal damage, and the last gets the
      rest. With trample, once all have lethal damage, the rest may go to what is attacked.
    params: {from: objects, among: objects, tramples: condition}
    do:
      - let: {left: combat_strength($from), goes_through: $tramples}
      - each:
          victim: $among
          do:
            - let: {lethal: "max(0, sturdiness($victim) - $victim.damage)", is_last: $victim is last($among)}
            - if: $from is Deathtouch or $victim is deathtouched
              update: {lethal: "if($victim is deathtouched, 0, min(1, $lethal))"}
            - if: any(queued(damage))
              update: {lethal: "if(assigned_to($victim).source is Deathtouch, 0, max(0, $lethal - assigned_to($victim).amount))"}
            - let: {usual: "if($is_last and not $goes_through, $left, min($left, $lethal))"}
            - choose:
                number: $left
                min: if($is_last, $usual, 0)
                by: if(any($among Banding) or $from is Outflanked, first($among), $from)
                routine: damage
                default: $usual
                prompt: Choose how much damage {$from} deals to {$victim}
                as: share
            - damage: {to: $victim, amount: $share, source: $from}
            - update: {left: $left - $share, goes_through: $goes_through and $share >= $lethal}
      - if: $goes_through
        damage_attacked: {from: $from, amount: $left}

  damage_attacked:
    description: A creature deals combat damage to what it attacks.
    params: {from: objects, amount: number}
    do:
      - if: $from is TrampleOverPlaneswalkers and $from.attacked is planeswalker
        then: [trample_over_planeswalker: {from: $from, amount: $amount}]
        else: [damage: {to: ($from non stranded).attacked, amount: $amount, source: $from}]

  trample_over_planeswalker:
    description: What is beyond the planeswalker's loyalty may go to the defending player (rules 702.19c and 702.19e).
    params: {from: objects, amount: number}
    do:
      - let: {walker: present $from.attacked}
      - let: {lethal: "min($amount, max(0, counters($walker, 'loyalty') - assigned_to($walker).amount))"}
      - choose:
          number: if(any($walker), $amount, 0)
          min: $lethal
          by: $from
          routine: damage
          default: $lethal
          prompt: Choose how much damage {$from} deals to {$walker}
          as: share
      - damage: {to: $walker, amount: $share, source: $from}
      - damage: {to: defender_of($from.attacked), amount: $amount - $share, source: $from}

  remove_from_combat:
    text: remove {what} from combat
    params: {what: objects}
    do:
      - set: {on: $what, attacking: false, stranded: false, blocking: false, blocked: false, blocks: nothing, struck_first: false}
      - set: {on: blocking creature where blocks is $what, blocks: it.blocks other_than $what}

  join_attack:
    text: "{what} is attacking[ {against}]"
    params: {what: objects, against: {type: objects, default: open_to_attack}}
    do:
      - each:
          attacker: $what creature controlled_by active where phase(combat) and any(present $against)
          do:
            - choose: {from: present $against, prompt: "Choose whom {$attacker} attacks", as: victim}
            - set: {on: $attacker, attacking: true, attacked: $victim}
            - set: {on: active, has_attackers: true}

  set_up_battle:
    description: A battle gets its defense counters, and an opponent to protect it.
    params: {what: objects}
    do:
      - if: counters($what, 'defense') == 0
        counters: {name: defense, on: $what, amount: $what.defense}
      - choose_protector: $what
  choose_protector:
    params: {what: objects}
    do:
      - choose: {from: players other_than $what.controller, by: $what, prompt: "Choose who protects {$what}", as: chosen}
      - set: {on: $what, protector: $chosen}
