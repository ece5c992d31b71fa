game: mtg

# A `static` gives abilities that hold while `<^proviso>` does. A `trait` is one that is said of `<^actor>`.
grammar:
  static_abilities:
    ability:
      <static_sentences>: {gives: <static_sentences>, if: {face: -instant -sorcery}}
      # An Aura is no creature, so "other creatures" are other than the one that it enchants.
      <about_host:static_sentences>:
        {gives: <about_host>, if: {face: Aura, text: other creatures}, with: {others: other other_than self.host}, cost: -1}
      <_self> can't be countered[ by spells or abilities].: {gives: {keyword: Uncounterable}, cost: -1}
    static_sentences:
      - <static_sentence> [<static_sentences>]: [<static_sentence>, <static_sentences>]
    static_sentence:
      - <qualified_static>.: <qualified_static>
        <thing> <a:provided_alternative>: {gives: <a>, with: {actor: <thing>}}
        # Protection that spares its own source is not the keyword, but the creature can lose it with its other abilities.
        <_host> has protection <threats>. this effect doesn't remove <_self>.:
          gives:
            static:
              to: self.host
              abilities:
                - forbid: {event: [target, block, attach], if: event.target is self and event.source is <threats> and not (event is kind attach and event.source is grantor)}
                - {replace: {deals_damage: {who: <threats>, to: self}}, do: [prevent: {}]}
          assumes: {color_chosen: grantor.chosen_color}
      - <qualified_static>: {gives: <qualified_static>, if: {qualified_static: stopped}, also: -stopped}
    provided_alternative:
      <a:changes> as long as <condition>. otherwise, it <b:changes>. | <b:changes>. it <a:changes> instead as long as <condition>. | <b:changes>. if <condition>, it <a:changes> instead.:
        - {static: {to: <^actor>, ...: <a>}, if: <condition>}
        - {static: {to: <^actor>, ...: <b>}, if: not <condition>}
    qualified_static:
      <static>: <static>
      <proviso>, <qualified_static>: {gives: <qualified_static>, with: {proviso: [<^proviso|>, <proviso>]}}
      <static> <proviso>: {gives: <static>, with: {proviso: [<^proviso|>, <proviso>]}, cost: 3}
      as long as <_self> is in your graveyard [and <condition>], <static>:
        {gives: <static>, with: {works_in: graveyard}, assumes: {proviso: <condition>}}
      # It must have had the ability just before the death (rule 603.10a), and what died is counted by the time that it is heard.
      as long as <_number> or more cards are in your graveyard, <_self> has <_quoted>:
        gives: {gap: the creatures that die would count toward the ability that sees them die}
        if: {text: [creature is put into your graveyard from the battlefield]}
        cost: -5
      as long as <_self> isn't on the battlefield, <static>:
        {gives: <static>, with: {works_in: [stack, hand, library, graveyard, exile, command]}, assumes: {it one self: self}, cost: -1}
      <a:static> (and|, and) <b:static>: {gives: [<a>, <b>], cost: 4}
      <qualified_static>, where X is <amount:static_x>: {gives: <qualified_static>, with: {x: <amount>}, cost: 1}
    # X cannot be negative (rule 107.1b).
    static_x:
      - <amount>: {gives: <amount>, if: {amount: -signed}}
      - <amount>: {gives: "max(0, <amount>)", if: {amount: signed}}
    proviso:
      # A card's own zone decides where the ability works, and is read below.
      as long as <condition>: {gives: <condition>, if: {condition: -own_zone}}
      during your turn: your_turn
      during turns other than yours | during each opponent's turn: not your_turn
    static:
      # These matter only before it is on the battlefield.
      - <_self> has flash: {gives: {static: {keywords: [Flash]}, if: <^proviso|>, zones: anywhere}, cost: -5}
        <_self> can't be countered: {gives: {forbid: {is_countered: self}, if: <^proviso>, zones: stack}, cost: -5}
      - <thing> [each] <qualified_traits>: {gives: <qualified_traits>, with: {actor: <thing>}, if: {thing: -all -self}}
      - <thing> <qualified_traits>:
          gives: <qualified_traits>
          with: {actor: <thing>}
          if: {thing: self}
          assumes: {color_chosen: self.chosen_color}
      - <thing> [each|also] <traits_of_each>: {gives: <traits_of_each>, with: {actor: <thing>}, if: {thing: all}}
        <thing> <traits> <its_proviso>: {gives: <traits>, with: {actor: <thing> where <its_proviso>}, if: {thing: all}}
    # In "each creature gets +1/+1 for each counter on it", "it" is each in turn.
    traits_of_each:
      <traits>: {gives: <traits>, assumes: {each_one: it}}
      <traits>, where X is <amount:amount_of_each>: {gives: <traits>, with: {x: <amount>}, assumes: {each_one: it}}
      <traits> <trait_proviso>: {gives: <traits>, with: {proviso: [<^proviso|>, <trait_proviso>]}, cost: 1}
    amount_of_each:
      <amount:static_x>: {gives: <amount>, with: {others: other_than it}}
    its_proviso:
      <trait_proviso>: {gives: <trait_proviso>, with: {it one: it, them: it}, cost: -1}
    qualified_traits:
      <traits>: <traits>
      <provided_traits> [(and|, and|,) <more:qualified_traits>]: [<provided_traits>, <more>]
      <traits>, where X is <amount:static_x>: {gives: <traits>, with: {x: <amount>}}
    provided_traits:
      <traits> <trait_proviso>: {gives: <traits>, with: {proviso: [<^proviso|>, <trait_proviso>]}}
    trait_proviso:
      <proviso>: <proviso>
      if <condition>: <condition>
      unless <condition>: not <condition>
    traits:
      <trait>: <trait>
      <trait> (and|, and|,) <traits>: {gives: [<trait>, <traits>], cost: 2}
    trait:
      - <changes>: &changed {static: {to: <^actor>, ...: <changes>}, if: <^proviso|>, zones: <^works_in|>}
        <restriction>: {forbid: <restriction>, if: <^proviso|>}
        can't block it: {gives: {forbid: {blocks: {who: <^actor>, what: self}}, if: <^proviso|>}, cost: 1, if: {text: ["'s power can't block it"]}}
      - <changes>: {gives: *changed, assumes: {it one creature: <^each_one>, them: <^each_one>, others: other_than <^each_one>}, cost: -1}

  defining_abilities:
    description: These define a characteristic, and so work in every zone (rule 604.3).
    ability:
      <_self>'s <defined>.: {gives: {static: {base: <defined>}, zones: anywhere}, assumes: {it one self: self}, cost: -1}
    static:
      <its> <defined>: {static: {to: <its>, set: <defined>}, if: <^proviso>}
    defined:
      power and toughness are each equal to <amount>: {power: <amount>, toughness: <amount>}
      # What sets them may be below zero (rule 107.1b).
      power and toughness are each equal to <number> minus <amount>:
        {gives: {power: <number> - <amount>, toughness: <number> - <amount>}, cost: -1}
      <stat_name> is equal to <amount>: {<stat_name>: <amount>}
      power is equal to <amount> and its toughness is equal to that number plus <digits>:
        {gives: {power: <amount>, toughness: <amount> + <digits>}, cost: -1}
      power is equal to <a:amount> and its toughness is equal to <b:amount>: {power: <a>, toughness: <b>}

  players_statics:
    static:
      <bound_players> <player_traits>: {gives: <player_traits>, with: {bound: <bound_players>}}
      your maximum hand size is <hand_change>: {static: {to: you, ...: <hand_change>}, if: <^proviso|>}
      each opponent's maximum hand size is <hand_change>: {static: {to: opponent, ...: <hand_change>}, if: <^proviso|>}
      you and <every> have <keyword>: {static: {to: you or <every>, keywords: [<keyword>]}, if: <^proviso|>}
      "[<bound_players>] skip[s] (your|their) <due_step>": {forbid: {<due_step>: <bound_players|you>}, if: <^proviso|>}
    bound_players:
      you: you
      "[all] players | each player": player
      your opponents | each opponent: opponent
      enchanted player: self.host
      <_host>'s controller: self.host.controller
    player_traits:
      <player_trait> [(and|, and) <player_traits>]: [<player_trait>, <player_traits>]
    player_trait:
      <player_change>: {static: {to: <^bound>, ...: <player_change>}, if: <^proviso|>}
      can't untap more than <number> <set> during (your|their) untap step[s]:
        {when: {like: {untap_is_due: <^bound>}, if: <^proviso|>}, immediate: true, do: [limit_untapping: {count: <number>, what: <set>}]}
      can't <player_bans>: {forbid: <player_bans>, if: <^proviso|>}
    player_change:
      (have|has) no maximum hand size: {set: {extra_hand_size: 1000000}}
      (have|has) <keyword>: {keywords: [<keyword>]}
      may play <number> additional land[s] (on|during) each of (your|their) turns: {add: {extra_lands: <number>}}
    hand_change:
      # All of these apply in timestamp order (rule 613.11).
      increased by <number>: {layer: set, add: {extra_hand_size: <number>}}
      reduced by <number>: {layer: set, add: {extra_hand_size: -<number>}}
      <number>: {set: {extra_hand_size: <number> - 7}}
    player_bans:
      <player_ban> [or <player_bans>]: [<player_ban>, <player_bans>]
    player_ban:
      gain life: {gains_life: <^bound>}
      draw cards: {draws: <^bound>}
      draw more than one card each turn: {draws_again: <^bound>}
      play lands: {plays_land: {who: <^bound>}}
      get <counter> counters: {gets_counters: {name: <counter>, who: <^bound>}}
      lose the game: {loses_game: <^bound>}
      win the game: {wins_game: <^bound>}
    due_step: {"untap step[s]": untap_is_due, "upkeep step[s]": upkeep_is_due, "draw step[s]": draw_is_due}
    effect:
      <players> can't <player_bans> <duration>:
        gives: [let: {<+cause>: event}, let: {<+bound>: <players>}, delay: {forbid: <player_bans>, until: <duration>}]
        renames: {event: $<+cause>}
        with: {bound: $<+bound>}
      <players> (gain[s]|have|has) <keyword> <duration>: {modify: {what: <players>, keywords: [<keyword>], until: <duration>}}
      you have no maximum hand size <duration>: {modify: {what: you, set: {extra_hand_size: 1000000}, until: <duration>}}
      you may play [up to] <number> additional land[s] this turn: {modify: {what: you, add: {extra_lands: <number>}, until: end_of_turn}}
