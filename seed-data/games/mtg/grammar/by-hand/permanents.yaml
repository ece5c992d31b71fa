game: mtg

# Lines that are one of a kind, by the hash of their text.
grammar:
  permanents_by_hand:
    by_hand:
      Aluren:
        "4639dd169dfabf8c":
          - replace: {event: alternative_cost, if: event.target is creature mana_value_at_most(3)}
            do: [cast_for: at_any_time]
          - static: {to: creature in stack cast_by('at_any_time'), keywords: Flash}
      Animate Dead:
        "0333a1921b3050b9":
          - {targets: {host: creature in graveyard}, spell: []}
          - forbid: {event: attach, if: "event.source is self and event.target is not if(any(self.linked), self.linked creature, creature in graveyard)"}
            zones: anywhere
          # With nothing to enchant, it stays where it is (rule 303.4g).
          - {forbid: {is_going_to: [self, battlefield]}, zones: [hand, library, graveyard, exile], if: none(creature in graveyard)}
          - {replace: enters, if: none(self.host), do: [{pick: creature in graveyard, as: host}, set: {host: $host}]}
          - when: enters
            if: self is present
            do:
              - {put_onto_battlefield: {what: self.host, for: you}, as: raised}
              - set: {linked: [$raised, self]}
              - attach: {to: $raised}
              - delay: {when: leaves, do: [sacrifice: $raised]}
      Caged Sun:
        "a8494c4095dfeeea":
          when: {tapped_for_mana: your land}
          immediate: true
          if: event.player.mana_made has self.chosen_color
          do: [add_mana: {color: {of: self.chosen_color}}]
      Carpet of Flowers:
        "9749f934ff3b2cbd":
          when: [first_main, second_main]
          if: self.used_this_turn has not 'flowers'
          targets: {player: opponent}
          do:
            - if: controls($player, Island)
              may: [add_chosen_mana: "count_of($player, Island)", set: {used_this_turn: {of: "self.used_this_turn or 'flowers'"}}]
      Case of the Uneaten Feast:
        "f6d5aa8363997de6":
          static:
            abilities: [{activate: [pay_sacrifice: self], do: [let_cast: {what: creature non land in graveyard owned_by you, until: end_of_turn}]}]
          if: self is solved
      Commander's Plate:
        "aabe4a0ea4b7d245":
          static:
            to: self.host
            add: {power: 3, toughness: 3}
            keywords:
              # Without a commander, there is no such colour (rule 903.4f).
              - Protection: card where any(grantor.controller.commanders) and any(colors where it is not color_identity(grantor.controller.commanders.now))
      Conduit of Worlds:
        "543786f1ffd114e0":
          activate: [tap_self]
          if: sorcery_timing
          targets: {card: permanent non land in graveyard owned_by you}
          do:
            - if: spells_cast(you) == 0
              then:
                - {cast_now: $card, as: did}
                - {if: $did, delay: {forbid: casts, until: end_of_turn}}
      Coveted Jewel:
        "d4e3d109fbe313d1":
          when: {like: {attacks_unblocked: enemy creature attacking_at you}, once_each: batch}
          do: [draw: {count: 3, who: active}, gain_control: {what: self, who: active}, untap: self]
      Dack Fayden:
        "48c9b8c427b6ef98":
          activate: [pay_loyalty: -6]
          if: loyalty_timing
          label: "−6"
          do:
            - get_emblem:
                abilities: [{when: {casts: targeting (card in battlefield)}, do: [gain_control: present event.target.targets in battlefield]}]
      Defense Grid:
        "afb8d01536d905e4":
          {replace: {is_priced: spell where controller is not active}, do: [cost_more: 3]}
      Gemstone Caverns:
        "de801677fb8b4842":
          when: {event: opening_hands}
          zones: hand
          immediate: true
          if: you is not active
          do:
            - may:
                prompt: Begin the game with {self} on the battlefield?
                do: [put_onto_battlefield: {what: self, with: luck}, {pick: hand_of(you), as: card}, exile: $card]
      Goblin Charbelcher:
        "b316b6f71c392106":
          activate: [pay: "{3}", tap_self]
          targets: {target: any_target}
          do:
            - {reveal_until: land, as: seen}
            - damage: {to: $target, amount: "count($seen non land) * if($seen is land Mountain, 2, 1)"}
            - put_into_library: {what: $seen, bottom: true, ordered_by: you}
      Grindstone:
        "ce764b9bc9948a1c":
          activate: [pay: "{3}", tap_self]
          targets: {player: player}
          do:
            - let: {again: true}
            - repeat:
                while: $again
                do:
                  - {mill: {count: 2, who: $player}, as: milled}
                  # Any two will do, if a replacement has milled more.
                  - update: {again: "count($milled.colors) < sum($milled, count(it.colors))"}
      Guardian Project:
        "e823574dc1a7c329":
          when: {enters: your creature non token}
          if: none(your creature in (battlefield or graveyard) other_than event.target non face_down named name_of(event.target))
          do: [draw: 1]
      Karn, the Great Creator:
        "f18ab4407765f8da":
          activate: [pay_loyalty: -2]
          if: loyalty_timing
          label: "−2"
          do:
            - {pick_up_to: artifact non face_down in (outside or exile) owned_by you, as: card}
            - reveal: $card
            - return_to_hand: $card
      Liliana of the Veil:
        "e798cb532215fc88":
          activate: [pay_loyalty: -6]
          if: loyalty_timing
          label: "−6"
          targets: {player: player}
          do:
            - let: {all: permanent controlled_by $player}
            - {split_in_two: $all, as: first}
            - {pick_pile: {one: $first, other: $all other_than $first, who: $player}, as: lost}
            - sacrifice: $lost
      Lost in the Maze:
        "4bbc26623ee4aa3f":
          when: enters
          targets: {creatures: {from: creature, count: self.cast_x}}
          do: [tap: $creatures, add_counters: [stun, 1, enemy $creatures]]
      Maddening Hex:
        "0841035bf585e14a":
          when: {casts: {what: non creature, who: self.host}}
          do: [{roll_die: 6, as: result}, damage: [event.player, $result], attach: {to: random(opponent other_than self.host)}]
      Myriad Landscape:
        "75864a3b6d4b8832":
          activate: [pay: "{2}", tap_self, pay_sacrifice: self]
          do:
            - {begin_search: you, as: seen}
            - choose: {from: $seen basic land, max: 2, prompt: Search for up to two that share a land type, as: found}
            - let: {alike: $seen basic land other_than first($found) where subtypes overlaps land_types(first($found))}
            - if: count($found) == 2 and $found is not $alike
              then:
                - choose: {from: $alike, max: 1, prompt: Those share no land type. Choose another second card, as: second}
                - update: {found: first($found) or $second}
            - end_search: $found
            - searched: you
            - put_onto_battlefield: {what: $found, for: you, tapped: true}
            - shuffle_library: you
      Necromancy:
        "11cc23d1a1cc53b7":
          when: enters
          if: self is present
          targets: {card: creature in graveyard}
          do:
            - modify: {words: {subtypes: Aura}, abilities: [forbid: {event: attach, if: event.source is self and event.target is not self.linked creature}]}
            - {put_onto_battlefield: {what: $card, for: you}, as: raised}
            - set: {linked: $raised}
            - attach: {to: $raised}
            - delay: {when: leaves, do: [sacrifice: $raised]}
      Nowhere to Run:
        "7d151b31053d6a09":
          static: {to: enemy creature, keywords: Exposed}
      Oath of Druids:
        "c2c0a4f4ce1c10b9":
          when: {upkeep: player}
          targets: {rival: {from: "player where count_of(it, creature) > count_of(active, creature)", by: active}}
          do:
            - may:
                by: active
                prompt: Reveal cards until a creature card?
                do:
                  - {reveal_until: {what: creature, who: active}, as: seen}
                  - put_onto_battlefield: {what: $seen creature, for: active}
                  - put_into_graveyard: present $seen non creature
      Ob Nixilis, the Adversary:
        "f27991ef20d862e4":
          - replace: may_cost_extra
            zones: anywhere
            do:
              - pay_with: {what: your creature, count: 1, who: you, as: victim}
              - let: {card: self}
              - cast_this_way: {way: casualty, cost: [set: {on: $card.now, chosen_number: "max($victim.power, 0)"}, pay_sacrifice: $victim]}
          - when: {casts: self}
            zones: stack
            if: self is cast_by('casualty')
            do:
              - {copy_with_same_targets: self, as: copy}
              - modify: {what: $copy, layer: copy, lose_types: legendary, set: {loyalty: self.chosen_number}}
      Opal Palace:
        "1b6b344efa0b0680":
          activate: [pay: "{1}", tap_self]
          immediate: true
          do:
            - choose: {word: color_identity(you.commanders.now), prompt: Choose a color of mana, as: color}
            - produce:
                pool: $color
                when_spent:
                  - if: it is commander spell owned_by you
                    modify:
                      what: it
                      abilities:
                        - replace: enters
                          do: [add_counters: [+1/+1, commander_casts(self)]]
      Ral Zarek, Guest Lecturer:
        "cd1454c08d89a396":
          activate: [pay_loyalty: -7]
          if: loyalty_timing
          label: "−7"
          targets: {player: opponent}
          do: [repeat: {times: 5, do: [{flip_coin: {is_called: false}, as: won}, {if: $won is 'won', skip_next_turn: $player}]}]
      Serum Powder:
        "a8a197c5566d62d7":
          when: {event: mulligan_due, if: event.target is you}
          zones: hand
          immediate: true
          if: self is present
          do:
            - may:
                prompt: Exile your hand, and draw as many cards?
                routine: mulligan
                default: false
                do: [{exile: hand_of(you), as: exiled}, draw: count($exiled), raise: {event: mulligan_due, target: you}]
      Sunbird's Invocation:
        "59bf648d60de9ea1":
          when: {casts: cast_from_own('hand')}
          do:
            - let: {seen: "top_of_library(you, mana_value(event.target))"}
            - reveal: $seen
            - cast_one_now: {among: $seen, being: non land mana_value_at_most(mana_value(event.target)), free: true}
            - put_into_library: {what: present $seen, bottom: true, random: true}
      Sword of Hearth and Home:
        "c69ddd90b08ad7b1":
          when: {deals_damage: {who: self.host, to: player, combat: true}}
          targets: {target: {from: creature owned_by you, max: 1}}
          do:
            - {exile: $target, as: exiled}
            - {search: basic land, as: found}
            - searched: you
            - put_onto_battlefield: {what: [$exiled, $found], for: you}
            - shuffle_library: you
      Temple of Power:
        "5fe2aca0b4078cfa":
          activate: [pay: "{2}{R}", tap_self]
          if: [sorcery_timing, (past(damage) this_turn where source is red and it.player is you and it is not tagged combat).amount >= 4]
          do: [transform: self]
      The Tomb of Aclazotz:
        "0b465d86120d1f57":
          activate: [tap_self]
          do:
            - delay:
                replace: {may_be_played: creature non land in graveyard owned_by you}
                until: end_of_turn
                do:
                  - unmodify: {from: you, granting: this}
                  - as_it_arrives: [add_counters: [finality, 1, event.target], modify: {what: event.target, words: {subtypes: Vampire}}]
      Ugin, the Ineffable:
        "0cc168827b2f3831":
          activate: [pay_loyalty: 1]
          if: loyalty_timing
          label: "+1"
          do:
            - {exile_face_down: first(library_of(you)), as: card}
            - look_at: $card
            - {create: {token: {types: creature, subtypes: Spirit, stats: {power: 2, toughness: 2}}}, as: spirit}
            - delay: {when: {leaves: $spirit}, do: [return_to_hand: $card]}
      Underworld Breach:
        "c8b175eb26b08731":
          replace: {may_be_played: non land in graveyard owned_by you}
          do:
            - let: {card: event.target}
            - cast_for: {way: escape, cost: [pay_mana_cost: $card, pay_exile: {what: your card in graveyard other_than $card, count: 3}]}
      Valakut Exploration:
        "e931a90a7d7714f7":
          when: end_step
          if: any(present self.linked)
          do: [{put_into_graveyard: present self.linked, as: buried}, damage: [opponent, count($buried)]]
      Well of Lost Dreams:
        "45420321eae20ae0":
          when: gains_life
          do:
            - let: {most: 0}
            - repeat: {while: "$most < event.amount and can(pay_generic($most + 1))", do: [update: {most: $most + 1}]}
            - choose: {number: $most, prompt: Choose X, as: paid}
            - pay_generic: $paid
            - draw: $paid
