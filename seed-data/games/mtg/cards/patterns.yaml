game: mtg

# Cards that seem to need code of their own, each written with a named effect of vocabulary/patterns.yaml.
cards:
  - name: Words of Wind
    cost: "{2}{U}"
    types: enchantment
    abilities: [{activate: [pay: "{1}"], do: [replace_next_draw: [each_player_returns_permanent_to_hand]]}]

  - name: Words of Waste
    cost: "{2}{B}"
    types: enchantment
    abilities: [{activate: [pay: "{1}"], do: [replace_next_draw: [each_opponent_discards]]}]

  - name: Syphon Mind
    cost: "{3}{B}"
    types: sorcery
    abilities: [spell: [each_opponent_discards: {as: discarded}, draw: count($discarded)]]

  - name: Crib Swap
    cost: "{2}{W}"
    types: [kindred, instant]
    subtypes: Shapeshifter
    keywords: Changeling
    abilities:
      - targets: {victim: creature}
        spell: [exile_and_replace_with_token: {what: $victim, token: Shapeshifter}]

  - name: Cryptic Gateway
    cost: "{5}"
    types: artifact
    abilities:
      - activate: [pay_tap: {what: creature, count: 2, as: tapped}]
        do: [put_creature_from_hand_sharing_type: $tapped]

  - name: Harsh Mercy
    cost: "{2}{W}"
    types: sorcery
    abilities: [spell: [destroy_all_but_chosen_types]]

  - name: Patriarch's Bidding
    cost: "{3}{B}{B}"
    types: sorcery
    abilities: [spell: [return_all_of_chosen_types]]

  - name: Strongarm Tactics
    cost: "{1}{B}"
    types: sorcery
    abilities: [spell: [each_player_discards_or_loses_life: 4]]

  - name: Temporary Truce
    cost: "{1}{W}"
    types: sorcery
    abilities: [spell: [each_player_may_draw: {count: 2, life: 2}]]

  - name: Chain of Smog
    cost: "{1}{B}"
    types: sorcery
    abilities: [{targets: {victim: player}, spell: [discard_and_chain_copy: {who: $victim, count: 2}]}]

  - name: Chain of Vapor
    cost: "{U}"
    types: instant
    abilities:
      - targets: {bounced: non land permanent}
        spell:
          - return_to_hand: $bounced
          - chain_copy: {who: $bounced.controller, cost: [pay_sacrifice: {what: land, who: $bounced.controller}]}

  - name: Reminisce
    cost: "{2}{U}"
    types: sorcery
    abilities: [{targets: {player: player}, spell: [shuffle_graveyard_into_library: $player]}]

  - name: Carbonize
    cost: "{2}{R}"
    types: instant
    abilities: [{targets: {victim: any_target}, spell: [deal_damage_exile_on_death: {to: $victim, amount: 3}]}]

  - name: Read the Runes
    cost: "{X}{U}"
    types: instant
    abilities: [spell: [draw_then_sacrifice_or_discard: X]]

  - name: Trade Secrets
    cost: "{1}{U}{U}"
    types: sorcery
    abilities: [{targets: {rival: opponent}, spell: [trade_draws: {who: $rival, theirs: 2, yours: 4}]}]
