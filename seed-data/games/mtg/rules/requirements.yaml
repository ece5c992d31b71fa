# A declaration obeys as many requirements as it can without breaking a restriction or paying a cost (rules 508.1d and
# 509.1c). What it leaves out is added, as a routine decision. If what was declared stands in the way, it is rejected.
game: mtg

terms:
  bound_to_attack: MustAttack or not allowed(stay_home, it, it)
  free_targets:
    params: {what: objects}
    value: open_to_attack where allowed(attack, $what, it) and allowed(free_attack, $what, it)
  most_attack_demands: {params: {what: objects}, value: "highest(free_targets($what), forbidding(spare, $what, it))"}
  demanded_targets:
    params: {what: objects}
    value: free_targets($what) where not allowed(spare, $what, it) and forbidding(spare, $what, it) == most_attack_demands($what)
  required_targets:
    description: What a creature can attack so as to obey the most requirements.
    params: {what: objects}
    value: if(any(demanded_targets($what)), demanded_targets($what), free_targets($what) where $what is bound_to_attack)
  attacking_by_choice: attacking and not bound_to_attack and allowed(spare, it, it.attacked)
  shirking_attack:
    description: It could obey a requirement to attack, and as declared it does not.
    is: >-
      (attacking and forbidding(spare, it, it.attacked) < most_attack_demands(it))
      or (ready_to_attack and any(required_targets(it)))

  bound_to_block: MustBlock or not allowed(stand_aside, it, it)
  free_blocks:
    params: {what: objects}
    value: >-
      attacking creature where defender_of(attacked) is $what.controller and allowed(block, $what, it)
      and allowed(free_block, $what, it)
  demanded_blocks:
    params: {what: objects}
    value: >-
      free_blocks($what) where not allowed(let_through, $what, it)
      and forbidding(let_through, $what, it) == highest(free_blocks($what), forbidding(let_through, $what, it))
  required_blocks:
    description: What a creature can block so as to obey the most requirements.
    params: {what: objects}
    value: if(any(demanded_blocks($what)), demanded_blocks($what), free_blocks($what) where $what is bound_to_block)
  able_to_block: {params: {attacker: objects}, is: untapped and free_blocks(it) has $attacker}
  blocking_by_choice: blocking and not bound_to_block and blocks is not (demanded_blocks(it) or MustBeBlocked)
  shirking_block:
    description: It could obey a requirement to block, and as declared it does not.
    is: >-
      untapped and ((blocking and any(demanded_blocks(it)) and blocks is not demanded_blocks(it))
      or (not blocking and any(required_blocks(it))))

effects:
  meet_attack_requirements:
    do:
      - each:
          idler: your creature
          do:
            - let: {open: "required_targets($idler) where $idler is ready_to_attack and can(attack_in_company($idler, it))"}
            - if: any($open)
              then:
                - because: {about: $idler, text: "{it} must attack (rule 508.1d)"}
                - choose: {from: $open, routine: required, prompt: "Choose whom {$idler} attacks", as: victim}
                - attack_in_company: {what: $idler, against: $victim}
      - each:
          shirker: your shirking_attack creature
          do:
            - require:
                that: none(required_targets($shirker) where can(attack_instead($shirker, it)))
                rule: must-attack
                message: "{$shirker} must attack {required_targets($shirker)}, and could if attackers were declared otherwise"
  attack_in_company:
    description: Declares an attacker, with as many others as it needs in order to attack.
    params: {what: objects, against: objects}
    do:
      - declare_attacker: {what: $what, against: $against}
      - repeat:
          while: not allowed(attacks_stand, $what, $what) and any(your ready_to_attack creature where any(free_targets(it)))
          do:
            - choose:
                from: your ready_to_attack creature where any(free_targets(it))
                routine: required
                prompt: Choose a creature to attack with {$what}
                as: helper
            - choose: {from: free_targets($helper), routine: required, prompt: "Choose whom {$helper} attacks", as: victim}
            - declare_attacker: {what: $helper, against: $victim}
      - permit: {event: attacks_stand, source: it, target: attacking creature}
  attack_instead:
    description: Only ever tried. It takes back the attacks that nothing requires, and makes this one.
    params: {what: objects, against: objects}
    do:
      - set: {on: attacking_by_choice creature, attacking: false, tapped: false}
      - attack_in_company: {what: $what, against: $against}

  meet_block_requirements:
    do:
      - each:
          idler: untapped creature where controller is not active
          do:
            - if: $idler is not blocking
              then:
                - let: {open: "required_blocks($idler) where can(block_in_company($idler, it))"}
                - if: any($open MustBeBlocked where none(blockers_of(it)))
                  update: {open: $open MustBeBlocked where none(blockers_of(it))}
                - if: any($open)
                  then:
                    - because: {about: $idler, text: "{it} must block (rule 509.1c)"}
                    - choose: {from: $open, by: $idler, routine: required, prompt: "Choose what {$idler} blocks", as: attacker}
                    - block_in_company: {what: $idler, against: $attacker}
      - each:
          attacker: attacking MustBeBlocked creature where none(blockers_of(it))
          do:
            - let: {open: "ready_to_block creature able_to_block $attacker where can(block_in_company(it, $attacker))"}
            - if: any($open)
              then:
                - because: {about: $attacker, text: "{it} must be blocked (rule 509.1c)"}
                - choose: {from: $open, by: first($open), routine: required, prompt: "Choose what blocks {$attacker}", as: blocker}
                - block_in_company: {what: $blocker, against: $attacker}
              else:
                - require:
                    that: none(creature able_to_block $attacker where (not blocking or blocking_by_choice) and can(block_instead(it, $attacker)))
                    rule: must-block
                    message: "{$attacker} must be blocked, and could be if blockers were declared otherwise"
      - each:
          shirker: shirking_block creature where controller is not active
          do:
            - require:
                that: none(required_blocks($shirker) where can(block_instead($shirker, it)))
                rule: must-block
                message: "{$shirker} must block {required_blocks($shirker)}, and could if blockers were declared otherwise"
  block_in_company:
    description: Declares a blocker, with as many others as the block needs.
    params: {what: objects, against: objects}
    do:
      - declare_blocker: {what: $what, against: $against}
      - repeat:
          while: >-
            not (allowed(blocks_stand, $against, $against) and allowed(blocks_stand, $what, $what))
            and any(creature non blocking able_to_block $against)
          do:
            - choose:
                from: creature non blocking able_to_block $against
                by: $what
                routine: required
                prompt: Choose a creature to block {$against} with {$what}
                as: helper
            - declare_blocker: {what: $helper, against: $against}
      - permit: {event: blocks_stand, target: attacking (blocking creature).blocks or blocking creature}
  block_instead:
    description: Only ever tried. It takes back the blocks that nothing requires, and makes this one.
    params: {what: objects, against: objects}
    do:
      - remove_from_combat: $what or blocking_by_choice creature
      - block_in_company: {what: $what, against: $against}
