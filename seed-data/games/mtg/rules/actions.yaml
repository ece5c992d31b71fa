game: mtg

rules:
  actions:
    play:
      description: Play a land or cast a spell, from your hand or from wherever an ability allows. `ability` numbers the permissions.
      text: "{player} begins to play {source}"
      object: playable_card
      may_offer: permission
      do:
        - if: self is land
          then: [play_land: {permission: $ability}]
          else: [cast: {permission: $ability}]
    play_kicked:
      description: Cast a spell and pay an optional extra cost, such as kicker. `ability` numbers those costs.
      text: "{player} begins to cast {source} with an extra cost"
      object: playable_card
      offers: extra_cost
      do: [cast: {kicked: true, option: $ability}]
    play_alternative:
      description: Cast a spell for an alternative cost, such as evoke or dash. `ability` numbers those costs.
      text: "{player} begins to cast {source} for an alternative cost"
      object: playable_card
      offers: alternative_cost
      before_offers: [{if: self is Split, set: {halved: true}}]
      do: [cast: {alternative: true, option: $ability}]
    play_with_life:
      description: Cast a spell, and pay life for some of its Phyrexian mana. `ability` numbers the permissions.
      text: "{player} begins to cast {source}, paying life"
      object: playable_card
      may_offer: permission
      spends: life
      foresight: true
      do: [cast: {permission: $ability, extras: true}]
    play_face_down:
      description: Cast a card with morph or disguise as a face-down 2/2 creature, for {3}.
      text: "{player} begins to cast a card face down"
      object: your (Morph or Disguise) in (hand or graveyard or exile or library or command)
      do:
        - require:
            that: sorcery_timing or mentioned(Flash, nothing)
            rule: timing
            message: A card is cast face down in your main phase, while the stack is empty
        - require_within_reach
        - cast: {face_down: true}
    play_second_face:
      description: Play a card's second face, such as its Adventure.
      text: "{player} begins to play the second face of {source}"
      object: your TwoSpells non OnAnAdventure in (hand or graveyard or exile or library or command)
      foresight: true
      do:
        - require_within_reach
        - set: {face: 1}
        - if: self is land
          then: [play_land: {}]
          else: [cast: {face: 1}]
    play_borrowed:
      description: Play another player's card, as an ability allows. Give the `player`. `ability` numbers the permissions.
      text: "{player} begins to play {source}"
      object: offered(permission) enemy
      any_owner: true
      offers: permission
      do: [{if: self is land, then: [play_land: {permission: $ability}], else: [cast: {permission: $ability}]}]
    play_borrowed_second_face:
      description: The same, for its second face.
      text: "{player} begins to play the second face of {source}"
      object: offered(permission) enemy TwoSpells non OnAnAdventure
      any_owner: true
      offers: permission
      do: [set: {face: 1}, {if: self is land, then: [play_land: {}], else: [cast: {face: 1}]}]
    turn_face_up:
      description: Turn a permanent face up, for its morph or disguise cost or, if it was manifested, its mana cost.
      text: "{player} begins to turn {source} face up"
      object: your face_down card
      do:
        - set: {face_down: false}
        - let: {x: 0}
        - let: {for_mana_cost: self is manifested creature}
        # With both ways open, the player picks one (rule 701.40c).
        - if: $for_mana_cost and self is (Morph or Disguise)
          one_of:
            prompt: Which cost will you pay?
            options:
              - {text: Its mana cost, if: {can: [pay: {card: self.first_face}]}, do: []}
              - text: Its morph or disguise cost
                if: {any_of: [{not: {can: [pay: {card: self.first_face}]}}, {can: [raise: {event: unmorph, target: self}, pay: 0]}]}
                do: [update: {for_mana_cost: false}]
        # At night, a card with daybound has already transformed.
        - if: $for_mana_cost
          then: [pay: {card: self.first_face}]
          else:
            - require: {that: self is (Morph or Disguise), rule: no-morph, message: "{self} cannot be turned face up"}
            - raise: {event: unmorph, target: self}
            - pay: 0
            - update: {x: X}
        - set: {manifested: false}
        - raise: {event: turn_up, target: self, amount: $x}
    activate:
      description: Use an activated ability. For an emblem's, the object is its player.
      text: "{player} activates an ability of {source}"
      object: &holder ability_holder
      do: &activation
        - let: {was_untapped: self is untapped}
        - announce:
            ability: $ability
            pricing:
              - permit: {event: use_ability, target: self}
              - if: mentioned(ability_price, self)
                raise: {event: ability_price, target: self, amount: 0}
              - if: mentioned(activated, self)
                owe: [raise: {event: activated, target: self}]
          as: made
        - {if: you.open_costs > 0, raise: costs_paid}
        - if: any($made) and $was_untapped and self is tapped and mentioned(tapped_for_mana, self) and self is pays(tap_self)
          then: [set: {on: you, mana_just_made: $made}, raise: {event: tapped_for_mana, target: self}]
    activate_with_life:
      description: Use an activated ability, and pay life for some of its Phyrexian mana.
      text: "{player} activates an ability of {source}, paying life"
      object: *holder
      spends: life
      foresight: true
      do: *activation
    activate_shared:
      description: Use an ability of another player's permanent that any player may activate. Give the `player`.
      text: "{player} activates an ability of {source}"
      object: enemy Shared card
      any_owner: true
      offers: sharing
      do:
        - announce:
            ability: $ability
            pricing:
              - permit: {event: use_ability, target: self}
              - raise: {event: ability_price, target: self, amount: 0}
              - owe: [raise: {event: activated, target: self}]
        - {if: you.open_costs > 0, raise: costs_paid}
    attack:
      description: Declare one attacker. The declaration is complete at the first action of another kind.
      text: "{player} declares {source} as an attacker of {target}"
      object: your creature controlled_by active
      target: open_to_attack
      do: [require_time_to_attack, add_attacker: $target]
    block:
      description: Declare one blocker. Blocks are final at the first action of another kind.
      text: "{player} declares {source} as a blocker of {target}"
      object: your creature where controller is not active
      target: attacking creature
      do: [require_time_to_block, add_blocker: $target]

effects:
  turn_face_down:
    text: turn {what} face down
    params: {what: objects, warded: {type: condition, default: false}}
    do:
      - set: {on: $what, face_down: true}
      - modify: {what: $what, layer: mask, copy: token-face-down-creature, permanent: true, until: {while: it is face_down}}
      - if: $warded
        modify: {what: $what, layer: mask, keywords: [Ward: "{2}"], until: {while: it is face_down}}
