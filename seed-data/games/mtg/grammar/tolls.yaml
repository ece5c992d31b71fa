game: mtg

# Costs to target, attack and block that are more than a fixed price, and other ways to assign combat damage.
grammar:
  ward_costs:
    ward:
      "[<price>,] <steps>":
        gives: {price: <price>, cost: <steps>}
        if: {steps: -third -targeted}
        assumes:
          {subject subjects: aiming_player, picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard, paying_life: pay_life}
        is: ""
        cost: 5
    action:
      # This X is the spell's own, or is defined later in the sentence.
      pay~s {<number>}: {gives: {<^paying_generic>: {amount: <number>, who: <^subject>}}, if: {number: late}, cost: 1}
      pays<=third> {X}: {gives: {<^paying_generic>: {amount: <^x|self.cast_x>, who: <^subject>}}, cost: 2}
      counter that spell or ability:
        gives: counter_aimer
        # For "its controller". An ability stays its player's, whoever comes to control its source.
        mentions: {it one spell: "if(<^aimer> is spell, <^aimer>, event.player)"}
        cost: -1

  combat_costs:
    trait:
      - can't attack [<against:attacked_side>] unless <toll>:
          gives:
            - &to_attack {forbid: {event: free_attack, if: event.source is <^actor> and event.target is <against|card or player>}, if: <^proviso|>}
            - &attacking
              replace: {is_declared_attacking: {who: <^actor>, against: <against|card or player>}}
              if: <^proviso|>
              do: [pay_generic: {amount: <toll>, who: event.player}]
          cost: 1
        can't block unless <toll>:
          - &to_block {forbid: {event: free_block, if: event.source is <^actor>}, if: <^proviso|>}
          - &blocking
            replace: {event: declare_block, if: event.source is <^actor>}
            if: <^proviso|>
            do: [pay_generic: {amount: <toll>, who: event.player}]
        can't attack or block [<against:attacked_side>] unless <toll>: {gives: [*to_attack, *attacking, *to_block, *blocking], cost: 1}
    toll:
      (its controller pays|their controller pays|you pay) {<number>} [<for_each>] [<_apiece>]: {gives: <number> * <for_each|1>, is: ""}
    apiece:
      for each (of those creatures|creature they control that's attacking <_attacked_side>|blocking creature they control): true

  assigning_damage:
    static:
      you may have <thing> assign its combat damage as though it weren't blocked:
        {gives: {static: {to: <thing>, keywords: [MayIgnoreBlockers]}, if: <^proviso|>}, if: {thing: self}}
      <_host>'s controller may have it assign its combat damage as though it weren't blocked:
        {static: {to: self.host, layer: fix, keywords: [MayIgnoreBlockers]}, if: <^proviso|>}
    predicate:
      assign[s] no combat damage <duration>: {modify: {what: <^actor>, layer: fix, keywords: [AssignsNoDamage], permanent: true, until: <duration>}}
      become[s] blocked: {become_blocked: <^actor>}
    limit:
      <cast_limit>: {gives: {if: [<cast_limit>]}, cost: 2}
      during the end of combat step: {if: [step(endCombat)]}
    trigger:
      <a_player> attacks <side:besieged> with one or more creatures:
        gives: {like: {attacks_against: {who: creature controlled_by <a_player>, against: <side>}}, once_each: target}
        mentions: {player: active}
    besieged:
      you: you
      enchanted player: self.host
      a planeswalker you control: your planeswalker
    modifier:
      attacking <player>: {gives: attacking_at <player>, is: ""}

  paying_for_the_last_step:
    description: What comes before "then" happens whether or not the player pays.
    clauses:
      <a:clause>, then <b:clause> unless <payment>:
        {gives: [<a>, may: {...: <payment>, else: <b>}], spoils: moved, also: joined, cost: -3}
