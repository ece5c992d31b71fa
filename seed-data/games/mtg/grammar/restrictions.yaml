game: mtg

# A `restriction` gives the triggers that are forbidden for `<^actor>`. It may be static, or last for a duration.
grammar:
  restrictions:
    restriction:
      can't <bans>: <bans>
      can block only <filter>: {blocks: {who: <^actor>, what: non <filter>}}
      attack[s] each (combat|turn) if able: {stays_home: <^actor>}
      block[s] each (combat|turn) if able: {stands_aside: <^actor>}
      attacks or blocks each combat if able: [stays_home: <^actor>, stands_aside: <^actor>]
      can only attack alone: {event: attacks_stand, if: event.target is <^actor> and count(attacking creature) > 1}
      is goaded | are goaded:
        [stays_home: <^actor>, spares: {who: <^actor>, whom: opponent}, {event: goad, if: event.target is <^actor> and event.player is you}]
      (doesn't|don't) untap during (its controller's|your|their controllers'|their controller's) untap step[s]: {untaps_as_usual: <^actor>}
      # A creature spell, or a creature card in a graveyard, is not "a creature".
      can't be the target[s] of <threat_of_targeting>: {is_targeted: {who: <^actor> (player or in battlefield), ...: <threat_of_targeting>}}
      can't be the target[s] of <aimers:threat_of_targeting>:
        {gives: {is_targeted: {who: <^actor>, ...: <aimers>}}, if: {text: ["graveyards can't be the", "graveyard can't be the"]}, cost: -1}
    bans:
      <ban>: <ban>
      <ban> (or|, or|,) <bans>: [<ban>, <bans>]
    ban:
      attack: {attacks: <^actor>}
      attack you: {attacks_against: {who: <^actor>, against: you}}
      attack you or (planeswalkers|a planeswalker) you control: {attacks_against: {who: <^actor>, against: you or your planeswalker}}
      block: {blocks: <^actor>}
      block <foe>: {blocks: {who: <^actor>, what: <foe>}}
      be blocked: {blocks: {who: card, what: <^actor>}}
      be blocked <blockers>: <blockers>
      block or be blocked by <filter>:
        {gives: [{blocks: {who: <^actor>, what: <filter>}}, {blocks: {who: <filter>, what: <^actor>}}], cost: -3}
      be equipped: {is_attached: {what: Equipment, to: <^actor>}}
      be enchanted by other Auras: {is_attached: {what: other Aura, to: <^actor>}}
      have <counter> counters put on (it|them): {gets_counters: {name: <counter>, who: <^actor>}}
      have counters put on (it|them): {gets_any_counters: <^actor>}
      be countered: {is_countered: <^actor>}
      be sacrificed: {is_sacrificed: <^actor>}
      become untapped: {becomes_untapped: <^actor>}
      phase out: {phases_out: <^actor>}
      transform: {transforms: <^actor>}
    # In "target creature blocks it", "it" is not that target.
    foe:
      <thing>: {gives: <thing>, if: {thing: -referred}}
      it: <^it -fresh.was>
      that creature: <^one creature -self -fresh.was>
    blockers:
      by <thing>: {blocks: {who: <thing>, what: <^actor>}}
      by more than <number> creature[s]: {is_blocked_by_more_than: {who: <^actor>, count: <number>}}
      except by <filter>: {blocks: {who: non <filter>, what: <^actor>}}
      except by <number> or more creatures: {is_blocked_by_fewer_than: {who: <^actor>, count: <number>}}
    threat_of_targeting:
      spells or abilities: {}
      spells or abilities your opponents control: {by: opponent}
      # A spell's own triggered ability has it as its source, and is not a spell.
      <filter>: {gives: {source: <filter> where event is not does targeting}, if: {filter: spell}}
      <color_word> spells or abilities from <_again:color_word> sources: {source: <color_word>}

  static_restrictions:
    trait:
      # Before it attacks, the defending player is whoever it would attack.
      can't attack <attack_proviso>: {gives: {forbid: {attacks: <^actor>}, if: [<^proviso|>, <attack_proviso>]}, cost: -3}
      can't attack [<against:attacked_side>] unless (their|its) controller pays <price> [for each (creature they control that's attacking <_side:attacked_side>|of those creatures)]:
        gives: {static: {keywords: [AttackCost: {price: <price>, who: <^actor>, against: <against|card or player>}]}, if: <^proviso|>}
        if: {price: -x}
      can't attack unless you <attack_cost>:
        - {forbid: {event: free_attack, if: event.source is <^actor>}, if: <^proviso|>}
        - {replace: {is_declared_attacking: <^actor>}, if: <^proviso|>, do: <attack_cost>}
      can't attack or block unless (you pay|its controller pays) <price>:
        gives:
          static: {keywords: [AttackCost: {price: <price>, who: <^actor>, against: card or player}, BlockCost: {price: <price>, who: <^actor>}]}
          if: <^proviso|>
        if: {price: -x}
      <restriction>[,] and (its|their) activated abilities can't be activated:
        {forbid: [<restriction>, is_activated: <^actor>], if: <^proviso|>}
      <restriction>, and (its|their) activated abilities with {T} in their costs can't be activated:
        {forbid: [<restriction>, {like: {is_activated: <^actor>}, if: event is pays(tap_self)}], if: <^proviso|>}
      # Each attacker has its own defending player, who is the one that would block it.
      can't be blocked <proviso:block_proviso>:
        {gives: {forbid: {blocks: {who: card, what: <^actor>}}, if: [<^proviso|>, <proviso>]}, cost: -3}
    block_proviso:
      <trait_proviso>: {gives: <trait_proviso>, with: {defender: event.source.controller}}
    attack_cost:
      <cost>: [<cost>]
      pay <price>: [pay: <price>]
    attack_proviso:
      <trait_proviso>: {gives: <trait_proviso>, assumes: {defender: defender_of(event.target)}}
    named_player:
      "[the] defending player": {gives: <^defender>, cost: -1, mentions: {player: <^defender>}}
    attacked_side:
      you: you
      you or (planeswalkers|a planeswalker) you control: you or your planeswalker
    static:
      activated abilities of <thing> can't be activated | <thing:its> activated abilities can't be activated:
        {forbid: {is_activated: <thing>}, if: <^proviso|>}
      # Those of a card in hand, such as cycling, still can (rule 109.2).
      activated abilities of <every> can't be activated:
        {gives: {forbid: {is_activated: <every> in battlefield}, if: <^proviso|>}, if: {every: permanent}, cost: -1}
      all <filter> able to block <thing> do so: {forbid: {lets_through: {who: <filter>, what: <thing>}}, if: <^proviso|>}
      no more than <number> creature[s] can attack [<attacked_side>] each combat:
        {forbid: {more_attack_than: {count: <number>, against: <attacked_side>}}, if: <^proviso|>}
      no more than <number> creature[s] can block each combat: {forbid: {more_block_than: <number>}, if: <^proviso|>}
      you may choose not to untap <_self> during your untap step: {keyword: MayStayTapped}
      untap <objects> during each other player's untap step:
        {when: {event: untapped_all, if: not your_turn}, immediate: true, if: <^proviso|>, do: [untap: <objects>]}
    change:
      saddles Mounts and crews Vehicles as though its power were 2 greater: {keywords: [StrongCrew]}
      can block an additional [<number>] creature[s] each combat: {add: {extra_blocks: <number|1>}}
      can block any number of creatures: {add: {extra_blocks: 1000}}

  rules_of_combat:
    description: These change the rules and grant no ability (rule 613.11), so they apply in the last layer.
    combat_rule:
      must be blocked [each combat] if able: [MustBeBlocked]
      can't attack alone: [CannotAttackAlone]
      can't block alone: [CannotBlockAlone]
      can't attack or block alone: [CannotAttackAlone, CannotBlockAlone]
      can attack as though (it|they) didn't have defender: [IgnoresDefender]
      assign[s] combat damage equal to (its|their) toughness rather than (its|their) power: [StrikesWithToughness]
      can block creatures with shadow as though (they didn't have shadow|<_self> had shadow|it had shadow): [BlocksShadow]
    trait:
      <combat_rule>: {gives: {static: {to: <^actor>, layer: fix, keywords: <combat_rule>}, if: <^proviso|>}, cost: -4}
    predicate:
      <combat_rule> <duration>: {gives: {modify: {what: <^actor>, layer: fix, keywords: <combat_rule>, until: <duration>}}, cost: -4}
      <combat_rule>: {gives: {modify: {what: <^actor>, layer: fix, keywords: <combat_rule>, until: <^duration>}}, cost: -4}
    change:
      <combat_rule>: {keywords: <combat_rule>}

  passing_restrictions:
    predicate:
      <restriction> <duration> | <restriction:turn_restriction>:
        gives: [let: {<+cause>: event}, delay: {forbid: <restriction>, until: <duration|end_of_turn>}]
        renames: &later {event: $<+cause>}
        mentions: {restrained: <^actor>}
      <restriction>:
        gives: [let: {<+cause>: event}, delay: {forbid: <restriction>, until: <^duration>}]
        renames: *later
        mentions: {restrained: <^actor>}
      can attack this turn as though (it|they) didn't have defender: {modify: {what: <^actor>, layer: fix, keywords: [IgnoresDefender], until: end_of_turn}}
      must be blocked <duration> if able: {modify: {what: <^actor>, layer: fix, keywords: [MustBeBlocked], until: <duration>}}
      can block an additional creature this turn: {modify: {what: <^actor>, add: {extra_blocks: 1}, until: end_of_turn}}
    # The duration is in the middle of these.
    turn_restriction:
      can't be blocked this turn <blockers>: <blockers>
      attack[s] this turn if able: {stays_home: <^actor>}
      attack[s] <player> this turn if able | attack[s] <player:attacked_side> this turn if able: {spares: {who: <^actor>, whom: <player>}}
      block[s] this turn if able: {stands_aside: <^actor>}
      block[s] <foe> this turn if able: {lets_through: {who: <^actor>, what: <foe>}}
      attacks or blocks this turn if able: [stays_home: <^actor>, stands_aside: <^actor>]
    effect:
      # It stays with that creature, though the Equipment moves on.
      <_host> <restriction> <duration> | <_host> <restriction:turn_restriction>:
        gives: [let: {<+bearer>: self.host}, delay: {forbid: <restriction>, until: <duration|end_of_turn>}]
        with: {actor: $<+bearer>}
        mentions: {it one host creature permanent: $<+bearer>}
        cost: -2
      # It changes a rule, and so holds for creatures that arrive later too (rule 611.2c).
      <every> can attack this turn as though they didn't have defender:
        {gives: {delay: {static: {to: <every>, layer: fix, keywords: [IgnoresDefender]}, until: end_of_turn}}, cost: -1}
      <every> <combat_rule>: {gives: {delay: {static: {to: <every>, layer: fix, keywords: <combat_rule>}, until: <^duration>}}, cost: -5}
      <every> <changes> <duration> and must be blocked this turn if able:
        gives:
          - modify: {what: <every>, ...: <changes>, until: <duration>}
          - delay: {static: {to: <every>, layer: fix, keywords: [MustBeBlocked]}, until: end_of_turn}
        cost: -5
      # "It" is what was spoken of before the blocker.
      <targets> block[s] (it|that <_noun>) this combat if able:
        gives: {force_block: {who: <targets>, what: <^blocked>, until: end_of_combat}}
        with: {blocked: <^it.was>}
      all <filter> able to block <thing> this turn do so:
        gives: [let: {<+cause>: event}, delay: {forbid: {lets_through: {who: <filter>, what: <thing>}}, until: end_of_turn}]
        renames: *later
      <its> activated abilities can't be activated <duration>:
        gives: [let: {<+cause>: event}, delay: {forbid: {is_activated: <its>}, until: <duration>}]
        renames: *later

  turns:
    action:
      take~s an extra turn after this one: {extra_turn: <^subject>}
      take~s <numeral> extra turns after this one: {repeat: {times: <numeral>, do: [extra_turn: <^subject>]}}
      skip~s (your|their) next turn: {skip_next_turn: <^subjects>}
      skip~s (your|their) next untap step: {skip_next_untap: <^subjects>}
      skip~s (your|their) next draw step: {skip_next_draw: <^subjects>}
      skip~s (your|their) next combat phase: {skip_next_combat: <^subjects>}
      end the turn: end_the_turn
    effect:
      after this phase, there is an additional combat phase followed by an additional main phase: [extra_main_phase, extra_combat]
      after this main phase, there is an additional combat phase followed by an additional main phase:
        {if: phase(main) or phase(main2), then: [extra_main_phase, extra_combat]}
      after this [combat] phase, there is an additional combat phase | (there is|there's) an additional combat phase after this phase: extra_combat
