game: mtg

# Lines that are one of a kind, by the hash of their text.
grammar:
  creatures_by_hand:
    by_hand:
      Adeline, Resplendent Cathar:
        "c5e0e32fd4b77ced":
          when: attacks_with
          do:
            - together:
                - each:
                    player: opponent
                    do:
                      - {pick: $player or planeswalker controlled_by $player, as: foe}
                      - create:
                          token: {types: creature, subtypes: Human, stats: {power: 1, toughness: 1}, tags: {colors: [W]}}
                          tapped: true
                          setup: [join_attack: {what: the_copy, against: $foe}]
      Amalia Benavides Aguirre:
        "453cd2fe52ee5dd6":
          when: gains_life
          do: [explore: self, {if: self.power == 20, destroy: other creature}]
      Amped Raptor:
        "ad6a3362c6637bd8":
          when: enters
          do:
            - get_energy: 2
            - if: self is was_cast cast_from_own('hand')
              then:
                - {exile_until: non land, as: exiled}
                - let: {found: $exiled non land}
                - cast_now: {what: $found, free: true, cost: [pay_energy: mana_value($found.now)]}
      Atraxa, Grand Unifier:
        "2752f97bb6e0cb42":
          when: enters
          do:
            - let: {seen: "top_of_library(you, 10)"}
            - reveal: $seen
            - {pick_a_card_of_each_type: $seen, as: taken}
            - return_to_hand: $taken
            - put_into_library: {what: present $seen, bottom: true, random: true}
      Baron Helmut Zemo:
        "7df5f087b0d755fc":
          if: self is attacked_this_turn
          label: Boast
          activate:
            - boast: 1
            - let: {able: your black card in graveyard}
            - require: {that: "symbols($able, 'B') >= 15", rule: cost, message: Your graveyard has too few black mana symbols}
            - {pick_some: $able, as: chosen}
            - repeat:
                while: symbols($chosen, 'B') < 15
                do: [{pick: $able other_than $chosen, as: more}, update: {chosen: [$chosen, $more]}]
            - {exile: $chosen, as: exiled}
          do:
            - boasting
            - let: {left: $exiled non land, casts: 0}
            - repeat:
                while: $casts < 3 and any($left)
                do:
                  - {pick_up_to: {what: $left, count: 1}, as: wanted}
                  - update: {left: $left other_than $wanted where any($wanted)}
                  - {cast_copy: {of: $wanted, free: true}, as: cast}
                  - {if: $cast, update: {casts: $casts + 1}}
      Braids, Arisen Nightmare:
        "5565d3b1763398f9":
          when: end_step
          do:
            - {pick_up_to: your (artifact or creature or enchantment or land or planeswalker) open_to_sacrifice, as: given}
            - sacrifice: $given
            - if: any($given)
              then:
                - each: {player: opponent, do: [pick_up_to: {what: permanent open_to_sacrifice controlled_by $player sharing_a_card_type_with $given, who: $player}]}
                  as: matched
                - let: {refusing: opponent other_than $matched.controller}
                - sacrifice: $matched
                - each: {player: $refusing, do: [lose_life: {amount: 2, who: $player}, draw: 1]}
      Chancellor of the Annex:
        "91e8ed78f8057c79":
          when: {event: opening_hands}
          zones: hand
          immediate: true
          do:
            - may:
                prompt: Reveal {self}?
                do:
                  - reveal: self
                  - each:
                      player: opponent
                      do: [delay: {when: {casts: {who: $player}}, do: [may: {by: $player, do: [pay: {price: "{1}", by: $player}], else: [counter: event.target]}]}]
      Detective's Phoenix:
        "3f75bdbda9368110":
          replace: may_be_played
          zones: graveyard
          do: [cast_for: {way: bestow, cost: [pay: "{R}", collect_evidence: 6]}]
      Duplicant:
        "13636ec97ff53d31":
          if: any(present self.linked creature)
          static:
            set: {power: last(present self.linked creature).power, toughness: last(present self.linked creature).toughness}
            lose_words: {subtypes: {of: creature_type}}
            words: {subtypes: [Shapeshifter, {of: creature_types(last(present self.linked creature))}]}
      Dyadrine, Synthesis Amalgam:
        "b91b4bee4115a4ab":
          when: attacks_with
          do:
            - may:
                prompt: Remove a +1/+1 counter from each of two creatures?
                do:
                  - pay_with: {what: "your creature with_counters('+1/+1')", count: 2, who: you, as: pair}
                  - remove_counters: {name: +1/+1, from: $pair}
                  - draw: 1
                  - create: {token: {types: [artifact, creature], subtypes: Robot, stats: {power: 2, toughness: 2}}}
      Eladamri, Korvecdal:
        "46b4e5ff5721716c":
          activate: [pay: "{G}", tap_self, pay_tap: {what: creature, count: 2}]
          if: your_turn
          do: [{pick: hand_of(you) or first(library_of(you)), as: card}, reveal: $card, put_onto_battlefield: {what: $card creature, for: you}]
      Emeria Shepherd:
        "8798c2f2fd4715a5":
          when: {enters: your land}
          targets: {card: permanent non land in graveyard owned_by you}
          do:
            - if: event.target is Plains
              may: {prompt: "Return {$card} to the battlefield?", do: [put_onto_battlefield: {what: $card, for: you}]}
            - {if: $card is present, may: [return_to_hand: $card]}
      Emrakul, the Promised End:
        "8bdb974ff62a8eaf":
          when: {casts: self}
          zones: stack
          targets: {player: opponent}
          do: [control_next_turn: {who: $player, afterwards: [extra_turn: $player]}]
      Etali, Primal Conqueror:
        "8e1b678f835de019":
          when: enters
          do:
            - {each: {player: players, do: [exile_until: {what: non land, who: $player}]}, as: exiled}
            - cast_now: {what: $exiled non land, free: true}
      Forgotten Ancient:
        "b4f58543f7738ba5":
          when: upkeep
          do:
            - {pick_any: other creature, as: heirs}
            - each:
                heir: $heirs
                do:
                  - choose: {number: "counters(self, '+1/+1')", prompt: "How many counters will you move onto {$heir}?", as: amount}
                  - move_counters: {name: +1/+1, from: self, to: $heir, amount: $amount}
      Goblin Welder:
        "1bdd2387d63cee72":
          activate: [tap_self]
          targets: {artifact: artifact, card: artifact in graveyard owned_by $artifact.controller}
          do: [{if: any($artifact) and any($card), together: [sacrifice: $artifact, put_onto_battlefield: $card]}]
      Hearth Elemental:
        "5c252d06687622a0":
          replace: is_priced
          zones: stack
          do:
            # Only by turning a card can its other face be seen.
            - let: {doubles: your TwoSpells non (instant or sorcery) in graveyard}
            - set: {on: $doubles, face: 1}
            - let: {adventurers: count($doubles Adventure)}
            - set: {on: $doubles, face: 0}
            - cost_less: $adventurers + count(your (instant or sorcery) in graveyard)
      Herigast, Erupting Nullkite:
        "6ba479970b9ae56b":
          replace: {may_be_paid_otherwise: creature}
          do:
            - let: {card: event.target}
            - pay_with: {what: "sorted(your creature, 0 - mana_value(it))", count: 1, who: you, as: host}
            - cast_for: {way: emerge, cost: [pay_mana_cost: $card, reprice: {less: 1, times: mana_value($host)}, pay_sacrifice: $host]}
      Hydro-Man, Fluid Felon:
        "12e67bf4ae0b07d8":
          when: end_step
          do:
            - untap: self
            - modify:
                types: land
                lose_types: [artifact, battle, creature, enchantment, kindred, planeswalker]
                lose_words: {subtypes: {of: creature_type}}
                abilities: [{activate: [tap_self], immediate: true, do: [add_mana: U]}]
                until: your_next_turn
      Ichorid:
        "14f0d3fbfef63496":
          when: upkeep
          zones: graveyard
          if: self is present
          do: [may: [pay_exile: other your black creature in graveyard, put_onto_battlefield: {what: self, for: you}]]
      Incubation Druid:
        "96152c6ea973ecf6":
          activate: [tap_self]
          immediate: true
          do: [add_chosen_mana: {among: {of: (your land).produces}, amount: "if(counters(self, '+1/+1') > 0, 3, 1)"}]
      Kardur, Doomscourge:
        "32d245d055597cbb":
          when: enters
          do: [delay: {forbid: [stays_home: enemy creature, spares: {who: enemy creature, whom: opponent}], until: your_next_turn}]
      Ketramose, the New Dawn:
        "9bf0b617b3057b27":
          when:
            event: move
            if: your_turn and event is to exile and (event is from graveyard or event is from battlefield) and event.target is not token
            looks_back: true
            once_each: batch
          do: [draw: 1, lose_life: 1]
      Kodama of the East Tree:
        "746e6aa6843385b3":
          when: {enters: other your permanent}
          if: event.target is not self.linked
          do:
            - {pick_up_to: permanent in hand owned_by you mana_value_at_most(mana_value(event.target)), as: card}
            - put_onto_battlefield: {what: $card, for: you, setup: [set: {linked: [self.linked, last(card in battlefield)]}]}
      Lavinia, Azorius Renegade:
        "ddb38a525eea3005":
          forbid: {casts: {what: "non creature where mana_value(it) > count_of(it.controller, land)", who: opponent}}
      Loki, God of Mischief:
        "f2baf7fcf43d9bfa":
          when: {like: {becomes_target: {who: card or player, by: you}}, if: event.source is not spell or event is does targeting, once_each: turn}
          do: [draw: 1]
      Loot, Exuberant Explorer:
        "9049469a6a4ec2e5":
          activate: [pay: "{4}{G}{G}", tap_self]
          do:
            - let: {seen: "top_of_library(you, 6)"}
            - look_at: $seen
            - {pick_up_to: $seen creature mana_value_at_most(count(your land)), as: card}
            - reveal: $card
            - put_onto_battlefield: {what: $card, for: you}
            - put_into_library: {what: present $seen, bottom: true, random: true}
      Namor the Sub-Mariner:
        "33d9d8258bf337f5":
          when: {casts: "non creature where symbols(it, 'U') > 0"}
          do:
            - create:
                token: {types: creature, subtypes: Merfolk, stats: {power: 1, toughness: 1}, tags: {colors: [U]}}
                count: symbols(event.target, 'U')
      Nethergoyf:
        "78ebabbf6a6fc0e9":
          keyword:
            Escape:
              cost:
                - pay: "{2}{B}"
                - let: {others: your other card in graveyard}
                - require: {that: card_types_among($others) >= 4, rule: cost, message: Your graveyard has too few card types}
                - choose: {from: $others, min: 1, prompt: Choose cards with four or more card types among them, as: chosen}
                - repeat:
                    while: card_types_among($chosen) < 4
                    do:
                      - choose: {from: $others other_than $chosen, prompt: That is not enough. Choose another card, as: more}
                      - update: {chosen: [$chosen, $more]}
                - exile: $chosen
      Ojer Axonil, Deepest Might:
        "b326ad00d2946c86":
          replace: {deals_damage: {who: your red card, to: opponent, noncombat: true}}
          if: event.amount < self.power
          do: [amend: {amount: self.power}]
      Overlord of the Hauntwoods:
        "1bf60fc59f023a75":
          when: [enters, attacks]
          do:
            - create:
                tapped: true
                token: {name: Everywhere, types: land}
                setup: [modify: {what: the_copy, layer: copy, words: {subtypes: {of: basic_land_type}}}]
      Phyrexian Dreadnought:
        "4848600907e77513":
          when: enters
          do:
            - may:
                prompt: Sacrifice creatures with total power 12 or more?
                do:
                  - {pick_power: [your creature open_to_sacrifice, 12], as: chosen}
                  - sacrifice: $chosen
                else: [sacrifice: your self]
      Quantum Riddler:
        "c49e27260592ee24":
          replace: {would_do: {who: you, action: draw}}
          if: hand_size(you) <= 1
          do: [amend: {amount: event.amount + 1}]
      Refurbished Familiar:
        "89d2e5a914c6c655":
          when: enters
          do:
            - let: {unable: "opponent other_than (card in hand where allowed(discard, self, it)).owner"}
            - discard_cards: {who: opponent}
            - draw: count($unable)
      Scion of Draco:
        "07c9dbd9d60bbfdd":
          - static: {to: your white creature, keywords: Vigilance}
          - static: {to: your blue creature, keywords: Hexproof}
          - static: {to: your black creature, keywords: Lifelink}
          - static: {to: your red creature, keywords: FirstStrike}
          - static: {to: your green creature, keywords: Trample}
      Scrap Trawler:
        "2a6e5728b2f1debc":
          when: {dies: self or your artifact}
          targets: {card: artifact in graveyard owned_by you mana_value_at_most(mana_value(event.target) - 1)}
          do: [return_to_hand: $card]
      Selvala, Heart of the Wilds:
        "fe6e6304591c2967":
          when: {enters: other creature}
          do:
            - if: none(creature other_than event.target power_at_least(event.target.power))
              may: {by: event.target.controller, do: [pay_draw: {who: event.target.controller}]}
      Sephiroth, One-Winged Angel:
        "fe013ccf5563926b":
          when: transforms
          immediate: true
          do: [get_emblem: {abilities: [{when: {dies: creature}, targets: {player: opponent}, do: [lose_life: {amount: 1, who: $player}, gain_life: 1]}]}]
      Serra's Emissary:
        "bcb97b0a3e3022a9":
          - replace: enters
            do:
              - choose: {word: [artifact, battle, creature, enchantment, instant, kindred, land, planeswalker, sorcery], prompt: Choose a card type, as: type}
              - set: {chosen_type: $type}
          - static: {to: you or your creature, keywords: [Protection: of_type(grantor.chosen_type)]}
      Springheart Nantuko:
        "afb68ed5b08fb0c1":
          when: {enters: your land}
          do:
            - let: {made: nothing}
            - if: self.host is present your creature
              may: [pay: "{1}{G}", {create_copy: self.host, as: copy}, update: {made: $copy}]
            - {if: none($made), create: {token: {types: creature, subtypes: Insect, stats: {power: 1, toughness: 1}, tags: {colors: [G]}}}}
      Superior Spider-Man:
        "b6861d32d81546d5":
          replace: enters
          order: -2
          if: any(creature in graveyard)
          do:
            - may:
                prompt: Have {self} enter as a copy?
                do:
                  - {pick: creature in graveyard, as: model}
                  - modify: {layer: copy, copy: $model, keep: [name], set: {power: 4, toughness: 4}, words: {subtypes: [Spider, Human, Hero]}}
                  - delay: {when: you_do, do: [exile: $model]}
                  - set_off
      Syr Konrad, the Grim:
        "c4d750aa57b97273":
          when:
            - dies: other creature
            - is_buried: {what: creature, from: non (in battlefield)}
            - leaves: {who: creature non token owned_by you, zone: graveyard}
          do: [damage: [opponent, 1]]
      Tameshi, Reality Architect:
        "eab0b0bce0214c32":
          when: {like: {leaves: non creature}, if: event is to hand, once_each: turn}
          do: [draw: 1]
      Tasigur, the Golden Fang:
        "0a12fcb4ca824c91":
          activate: [pay: "{2}{G/U}{G/U}"]
          do:
            - mill: 2
            - {pick_opponent: {}, as: rival}
            - {pick: {what: non land in graveyard owned_by you, who: $rival}, as: card}
            - return_to_hand: $card
      Tishana's Tidebinder:
        "53624d0ff5a3023d":
          when: enters
          targets: {ability: {from: stack_ability, max: 1}}
          do:
            - let: {source: present $ability.host (artifact or creature or planeswalker) in battlefield}
            - counter: $ability
            - if: any($ability) and $ability is not present and self is present
              modify: {what: $source, lose: all, until: {while: self is present}}
