game: mtg

# Lines that are one of a kind, by the hash of their text.
grammar:
  more_creatures_by_hand:
    by_hand:
      Aegar, the Freezing Flame:
        "2aca7171da557437":
          when: {like: {deals_damage: {who: card, to: enemy (creature or planeswalker)}}, if: excess_of(event) > 0, once_each: target}
          if: event.target is (done_by(past(damage) this_turn, you) where source is (Giant or Wizard or spell)).target
          do: [draw: 1]
      Alania, Divergent Storm:
        "d7c27f721f586e4d":
          when:
            like: casts
            if: >-
              (event.target is instant and spells_cast(you, instant) == 1) or (event.target is sorcery and spells_cast(you, sorcery) == 1)
              or (event.target is Otter other_than self.cast_as and spells_cast(you, Otter other_than self.cast_as) == 1)
          targets: {rival: opponent}
          do: [may: [pay_draw: {who: $rival}, copy_spell: event.target]]
      Alhammarret, High Arbiter:
        "53839d70e009b1a8":
          replace: enters
          do: [reveal: hand_of(opponent), {pick: hand_of(opponent) non land, as: card}, set: {chosen_name: {of: $card.name}}]
      Aquamorph Entity:
        "2eebf479bdaa48bb":
          - replace: enters
            do:
            - one_of:
                options:
                - text: 5/1
                  do:
                  - modify:
                      layer: copy
                      set: {power: 5, toughness: 1}
                - text: 1/5
                  do:
                  - modify:
                      layer: copy
                      set: {power: 1, toughness: 5}
          - when: is_turned_face_up
            immediate: true
            do:
            - one_of:
                options:
                - text: 5/1
                  do:
                  - modify:
                      layer: copy
                      set: {power: 5, toughness: 1}
                - text: 1/5
                  do:
                  - modify:
                      layer: copy
                      set: {power: 1, toughness: 5}
      Arixmethes, Slumbering Isle:
        "b1171c50362c8e7c":
          static: {types: [land], lose_types: [artifact, creature, enchantment], lose_words: {subtypes: {of: creature_type}}}
          if: counters(self, 'slumber') > 0
      Beamsplitter Mage:
        "98408235dc22af7e":
          when:
            casts: {what: (instant or sorcery) spell targeting_only self, who: you}
          if: count_of(you, other creature (card where can(copy_onto(event.target, it)))) >= 1
          do:
          - {pick: 'your other creature where can(copy_onto(event.target, it))', as: aim}
          - copy_for_each: {what: event.target, among: $aim}
      Birgi, God of Storytelling:
        "1e146b18e6e9670a":
          static:
            to: creature controlled_by you
            keywords: [BoastsTwice]
          if: [your_turn]
      Bronze Bombshell:
        "5d1f54c40bb4b65c":
          when: {state: self.controller is not self.owner}
          do:
          - {sacrifice: your self, as: sacrificed}
          - if: any($sacrificed)
            then:
            - damage: {to: you, amount: 7}
      Bruna, Light of Alabaster:
        "c5ea2f3627801d38":
          when: [attacks, starts_blocking]
          do:
            - {pick_any: Aura could_enchant self, as: near}
            - attach: {what: $near, to: self}
            - {pick_any: your Aura in (graveyard or hand) could_enchant(present self), as: far}
            - put_attached: {what: $far, to: self}
      Combat Celebrant:
        "98597ef3ea72a513":
          - static:
              keywords: [ExertsToAttack]
            if: none(past(exert) this_turn where target is self)
          - when: exerted_to_attack
            do:
            - {untap: other creature controlled_by you}
            - extra_combat
      Coram, the Undertaker:
        "87d9537ff46e6db9":
          - replace: {may_be_played: in graveyard (past(move) this_turn from library).result land}
            if: [your_turn, self.used_this_turn has not 'land_3']
            do:
            - {once_each_turn: land_3}
          - replace: {may_be_played: in graveyard (past(move) this_turn from library).result non land}
            if: [your_turn, self.used_this_turn has not 'line_3']
            do:
            - {once_each_turn: line_3}
      Cosima, God of the Voyage:
        "5b7e02a0573d492a":
          when: upkeep
          do:
            - may:
                - {exile: self, as: exiled}
                - modify:
                    what: $exiled
                    abilities:
                      - when: {enters: your land}
                        zones: exile
                        if: self is present
                        do:
                          - may:
                              prompt: Put a voyage counter on {self}?
                              do: [add_counters: [voyage, 1]]
                              else:
                                - let: {voyages: "counters(self, 'voyage')"}
                                - put_onto_battlefield: {what: self, with: +1/+1, counters: $voyages}
                                - draw: $voyages
      Cosmos Charger:
        "e4926f4a9764650d":
          - replace: {event: ability_price, if: event is Foretell and event.player is you}
            do:
            - {cost_less: 1}
          - static:
              to: you
              keywords: [ForetellsAtAnyTime]
      Crafty Cutpurse:
        "0a9d20dba5661234":
          when: {enters: self}
          do:
            # Whose they are is settled before how many they are (rule 616.1b).
            - delay:
                replace: {creates_tokens: {who: opponent}}
                order: -3
                until: end_of_turn
                do: [set: {on: you, tokens_due: 0, token_due: {of: event.target.token_due}}, amend: {target: you}]
                then: [set: {on: event.player, tokens_due: event.target.tokens_due}]
            # The copy of a permanent spell is not created (rule 111.13).
            - delay:
                replace: {like: {enters: enemy token}, if: event.cause is not from stack}
                order: -3
                until: end_of_turn
                instead:
                  - set: {on: event.target, controller: you, owner: you}
                  - remove_from_combat: event.target
                  - raise: {event: arrive, source: it, player: you, target: event.target}
      Dauntless Bodyguard:
        "1fc8ac8341d00554":
          - {replace: enters, do: [{pick: your other creature, as: ward}, set: {linked: $ward}]}
          - activate: [pay_sacrifice: self]
            do: [modify: {what: self.linked, keywords: Indestructible, until: end_of_turn}]
      Dream Devourer:
        "d0a0abd226379e9e":
          static:
            to: non land card in hand owned_by you non Foretell
            keywords:
            - Foretell:
                cost:
                - {pay_mana_cost: self}
                - reprice: {less: 2}
      Eidolon of Countless Battles:
        "e590971192f4ded6":
          static:
            to: self or self.host
            add: {power: count(creature controlled_by you) + count(Aura controlled_by you), toughness: count(creature controlled_by you) + count(Aura controlled_by
                you)}
      Elsha of the Infinite:
        "5bb2cca43b804a4f":
          - replace: {may_be_played: on_your_library non creature non land}
            do: [cast_this_way: from_the_top]
          - static:
              to: your card in stack cast_by('from_the_top')
              keywords: [Flash]
      Enduring Angel:
        "17b1f664b8c97a3c":
          replace: {like: loses_life, if: event.amount >= you.life}
          instead:
            - transform: self non transformed
            - set_life: 3
            - {if: self is not transformed, lose_game: you}
      Ethereal Valkyrie:
        "7f1c9aaad926d4ea":
          when:
          - {enters: self}
          - {attacks: self}
          do:
          - {draw: 1}
          - {pick: card in hand owned_by you, as: chosen}
          - {exile_face_down: $chosen, as: exiled}
          - become_foretold:
              what: $exiled
              cost:
              - {pay_mana_cost: self}
              - reprice: {less: 2}
      Ethersworn Canonist:
        "87d330003b31d050":
          forbid:
            like:
              casts: {what: non artifact spell, who: player}
            if: spells_cast(event.player, non artifact spell) > 0
      Feather, the Redeemed:
        "e0fd7a3298411ee2":
          when:
            casts: {what: (instant or sorcery) spell targeting (creature controlled_by you), who: you}
          do:
          - let: {spell: event.target}
          - exile_on_resolving:
              what: $spell
              then:
              - let: {card: event.result}
              - delay:
                  when: {end_step: player}
                  do:
                  - {return_to_hand: $card}
      Garth One-Eye:
        "3bea9eb5e6a04eb1":
          activate: [tap_self]
          do:
            - choose:
                word: ('Disenchant' or 'Braingeyser' or 'Terror' or 'Shivan Dragon' or 'Regrowth' or 'Black Lotus') where it is not self.used_ever
                prompt: Choose a card name
                as: name
            - set: {used_ever: {of: self.used_ever or $name}}
            - create: {token: {of: first(catalog where it.name is $name)}, zone: command, as_token: false, as: copy}
            - cast_now: $copy
            - move: {what: $copy, to: outside}
      God-Eternal Kefnet:
        "8c372d84b2e06c3c":
          when: {like: draws, if: draws_up_to(event) == 1}
          immediate: true
          do:
            - let: {card: event.result}
            - may:
                prompt: Reveal {$card}?
                do:
                  - reveal: $card
                  - if: $card is (instant or sorcery)
                    then:
                      - delay:
                          when: you_do
                          do:
                            - create: {token: {of: $card}, zone: command, as_token: false, as: copy}
                            - set: {on: $copy, cast_from: hand}
                            - cast_now: {what: $copy, cost: [reprice: {less: 2}]}
                            - move: {what: $copy, to: outside}
                      - set_off
      Guile:
        "96b62f98d842ccc7":
          replace: {event: counter, if: event.target is spell non stack_ability and event.player is you}
          instead: [{exile: event.target, as: card}, cast_now: {what: $card, being: card, free: true}]
      Haakon, Stromgald Scourge:
        "399ed21f4ef241ed":
          - replace: may_be_played
            zones: [graveyard]
            do: []
          - forbid: {casts: self non cast_from_zone('graveyard')}
            zones: [stack]
      Haktos the Unscarred:
        "b561767b7c18a65a":
          - {replace: enters, do: [set: {chosen_number: roll(3) + 1}]}
          - keyword: {Protection: card where self.chosen_number > 0 and mana_value(it) != self.chosen_number}
      Havengul Lich:
        "ea935cc18e79971c":
          activate: [pay: "{1}"]
          targets: {card: creature in graveyard}
          do:
            - delay:
                replace: {may_be_played: $card non land}
                until: end_of_turn
                do: [delay: {when: {casts: $card.now}, until: end_of_turn, once: true, do: [modify: {activated_of: {of: $card}, until: end_of_turn}]}]
      Hofri Ghostforge:
        "9f07442b61349455":
          when: {dies: your other non token creature}
          do:
            - {exile: event.result, as: exiled}
            - if: any($exiled)
              create_copy:
                of: event.target
                except: [modify: {what: the_copy, layer: copy, words: {subtypes: Spirit}, abilities: [{when: leaves, do: [put_into_graveyard: $exiled]}]}]
      Hundred-Handed One:
        "b01fc89588f38f62":
          static:
            to: self
            keywords: [Reach]
            add: {extra_blocks: 99}
          if: [self is monstrous]
      Hydroid Krasis:
        "c0dfe8e27ad38bae":
          when: {casts: self}
          zones: stack
          do: [gain_life: self.cast_x / 2, draw: self.cast_x / 2]
      Jeskai Infiltrator:
        "ab265b7966b32892":
          when: {deals_damage: {to: player, combat: true}}
          do: [{exile_face_down: "present self or top_of_library(you, 1)", as: pile}, manifest: "random($pile, 2)"]
      K'rrik, Son of Yawgmoth:
        "7bcc0fe8fcc35023":
          replace: pays_mana
          do:
          - reprice: {swap: '{B}', for: '{P}'}
      Kav Landseeker:
        "09be239c6b0077eb":
          when: {enters: self}
          do:
          - {create: token-lander, as: tokens}
          - let: {cause: event, now: turn}
          - delay:
              when: {like: end_step, if: turn > $now}
              until: end_of_your_next_turn
              once: true
              do:
              - {sacrifice: $tokens controlled_by you}
      Leonin Arbiter:
        "042d18f47150bbb8":
          - forbid: [would_do: {who: player where it is not self.excused, action: search}, searches: player where it is not self.excused]
          - activate: [pay: "{2}"]
            immediate: true
            do: [share, ignore_effect, set: {excused: [self.excused, you]}, delay: {when: {event: cleanup}, immediate: true, do: [set: {excused: nothing}]}]
          - keyword: Shared
      Lifeblood Hydra:
        "b45f49bc39abd0dc":
          when: dies
          do: [gain_life: self.power, draw: self.power]
      Magma Pummeler:
        "d5d8fa8332b98af1":
          - replace: {deals_damage: {who: any_source, to: self}}
            if: counters(self, '+1/+1') > 0
            do: [raise: {event: avert, target: self, amount: event.amount}, prevent: {}]
          - when: {event: avert, if: event.target is self, once_each: target}
            immediate: true
            do:
              - {remove_counters: [+1/+1, event.amount], as: removed}
              - if: $removed > 0
                then: [delay: {when: you_do, targets: {victim: any_target}, do: [damage: [$victim, $removed]]}, set_off]
      Master of the Wild Hunt:
        "2fa3554ee106580a":
          activate: [tap_self]
          targets: {prey: creature}
          do:
            - let: {pack: your untapped Wolf creature}
            - tap: $pack
            - together: [each: {wolf: $pack, do: [damage: {to: $prey, amount: $wolf.power, source: $wolf}]}]
            - let: {left: "max(0, $prey.power)"}
            - together:
                - each:
                    wolf: $pack
                    do:
                      - choose: {number: $left, min: "if($wolf is last($pack), $left, 0)", by: $prey.controller, prompt: "How much goes to {$wolf}?", as: share}
                      - damage: {to: $wolf, amount: $share, source: $prey}
                      - update: {left: $left - $share}
      Merieke Ri Berit:
        "2285e003c40fb641":
          activate: [tap_self]
          targets: {creature: creature}
          announced: [{watch_for_lapse: self is present your, as: watch}]
          do:
            - gain_control: {what: $creature, until: {unbroken: {that: self is present your, watch: $watch}}}
            - delay: {when: [leaves, becomes_untapped], do: [{destroy: $creature, tags: [no_regeneration]}]}
      Moritte of the Frost:
        "7d49f3990c832f42":
          replace: enters
          order: -2
          if: any(your other permanent)
          do:
            - may:
                prompt: Have {self} enter as a copy?
                do:
                  - {pick: your other permanent, as: model}
                  - modify: {layer: copy, copy: $model, types: [legendary, snow]}
                  # Only a later replacement sees what the copy is.
                  - modify:
                      until: end_of_turn
                      abilities:
                        - {replace: enters, order: -1, if: self is creature, do: [modify: {layer: copy, keywords: Changeling}, add_counters: [+1/+1, 2]]}
      Muldrotha, the Gravetide:
        "b49672b07dec4c1d":
          replace: {may_be_played: in graveyard owned_by you permanent}
          # A land is played, and never cast as one of its other types.
          if: [your_turn, "any(if(event.target is land, 'land', permanent_types(event.target)) where it is not self.used_this_turn)"]
          do:
          - choose: {word: "if(event.target is land, 'land', permanent_types(event.target)) where it is not self.used_this_turn", prompt: Choose the type that it counts as}
            as: type
          - {once_each_turn: $type}
      Naya Soulbeast:
        "67835661761fd097":
          when: {casts: self}
          zones: stack
          do:
            - {reveal: "top_of_library(players, 1)", as: shown}
            - let: {size: mana_value($shown)}
            - delay: {replace: {enters: card where it.cast_as is self}, until: end_of_turn, do: [add_counters: [+1/+1, $size, event.target]]}
      Obzedat, Ghost Council:
        "658cb30537c5457e":
          when: end_step
          do:
            - may:
                - {exile: self, as: exiled}
                - {if: any($exiled), delay: {when: upkeep, do: [{put_onto_battlefield: $exiled, as: back}, modify: {what: $back, keywords: Haste}]}}
      Opposition Agent:
        "572b9c20c078a317":
          - replace: {would_do: {who: opponent, action: search}}
            if: event.player is event.target
            do:
              - let: {searcher: event.target, master: event.target.host}
              - set: {on: $searcher, host: you}
              - delay: {when: {event: search_ends}, immediate: true, do: [set: {on: $searcher, host: $master}]}
          - replace: {event: search_ends, if: event.player is opponent}
            do:
              - {exile: event.player.search_found owned_by event.player, as: exiled}
              - modify: {what: $exiled, controller: you, abilities: [{replace: may_be_played, zones: exile, do: [spend_as_any_color]}]}
      Palace Jailer:
        "4c0adcae64a1cf4c":
          when: {enters: self}
          targets: {target: creature controlled_by opponent}
          do:
          # If that has happened since it triggered, nothing is exiled (rule 610.3b).
          - {exile: "$target where none(done_by(past(become_monarch) this_turn since(event.order), opponent))", as: exiled}
          - delay:
              when: {becomes_monarch: opponent}
              immediate: true
              do:
              - {put_onto_battlefield: $exiled}
      Polukranos, Unchained:
        "8d652c21d5a7b83f":
          replace: enters
          do:
          - add_counters: {name: +1/+1, amount: 'if(self is cast_by(''escape''), 12, 6)'}
      Quicksilver Dragon:
        "30844e6fcf3a10cd":
          activate: [pay: "{U}"]
          targets: {spell: spell}
          do: [{if: $spell is targeting_only self, retarget: {what: $spell, to: other creature}}]
      Ranar the Ever-Watchful:
        "03345f37d1500a08":
          when:
            event: move
            looks_back: true
            once_each: batch
            # Lethal damage, with the permanent as its source, is nobody's spell or ability.
            if: >-
              event is to exile and ((event is from hand and event.target.owner is you)
              or (event is from battlefield and event.player is you and not (event.cause is kind destroy and event.cause.source is event.target)))
          do: [create: {token: {types: creature, subtypes: Spirit, tags: {colors: [W]}, stats: {power: 1, toughness: 1}, keywords: Flying}}]
        "f4c5c051b99f7472":
          replace: {event: ability_price, if: event is Foretell and event.player is you}
          if: none(past(foretell) this_turn where it.player is you)
          do:
          - {cost_less: 2}
      Resolute Archangel:
        "a9980d2a52f4a0f6":
          when: enters
          if: you.life < starting_life
          do: [set_life: starting_life]
      Reyhan, Last of the Abzan:
        "6bb6f1bcb8c2e2e6":
          when: {like: {leaves: your creature}, if: event is (to graveyard or to command)}
          if: counters(event.target, '+1/+1') > 0
          targets: {heir: creature}
          do: [may: [add_counters: [+1/+1, "counters(event.target, '+1/+1')", $heir]]]
      Risen Executioner:
        "0a1bc885f5aa5eac":
          replace: may_be_played
          zones: [graveyard]
          do:
          - pay: {price: 0, extra: count(other creature in graveyard owned_by you), owe: true}
      Robber of the Rich:
        "d0f5990b82b7db69":
          when: attacks
          if: hand_size(defending_player) > hand_size(you)
          do:
            - {exile: "top_of_library(defending_player, 1)", as: exiled}
            - delay: {replace: {may_be_played: $exiled non land}, if: "attackers_of(you, Rogue) > 0", until: {while: $exiled is present}, do: [spend_as_any_color]}
      Rock Hydra:
        "07090aec3bb7f1c7":
          replace: {deals_damage: {who: any_source, to: self}}
          if: counters(self, '+1/+1') > 0
          do: [{remove_counters: [+1/+1, event.amount], as: removed}, prevent: $removed]
      Saffi Eriksdotter:
        "5804f502ef4efceb":
          activate: [pay_sacrifice: self]
          targets: {creature: creature}
          do: [delay: {when: {dies: $creature owned_by you}, until: end_of_turn, do: [put_onto_battlefield: event.result]}]
      Sakashima of a Thousand Faces:
        "44366c0be709c8ff":
          replace: enters
          order: -2
          if: any(your other creature)
          do:
            - may:
                prompt: Have {self} enter as a copy?
                do:
                  - {pick: your other creature, as: model}
                  - modify: {layer: copy, copy: $model, abilities: [forbid: {event: legend_rule, if: event.target is your card}]}
      Security Rhox:
        "c7562082bd79b7fb":
          - keyword:
              AlternativeCost:
                cost:
                - {pay: '{R}{G}'}
          - forbid: {event: spend, if: event.target is self cast_by('alternative') and event.source is not Treasure}
            zones: stack
      Seraph:
        "17efd7dd8e777167":
          when: {dies: creature damaged_by self}
          do:
            - let: {card: event.result}
            - delay:
                when: {end_step: player}
                do:
                  - {put_onto_battlefield: {what: $card, for: you}, as: risen}
                  - {if: self is present your, delay: {when: {state: self is not present your}, do: [sacrifice: your $risen]}}
      Serra Paragon:
        "120f8f3382bd40b3":
          replace: {may_be_played: in graveyard owned_by you (land or permanent mana_value_at_most(3))}
          if: your_turn and self.used_this_turn has not 'paragon'
          do:
            - once_each_turn: paragon
            - as_it_arrives: [modify: {what: event.target, abilities: [{when: dies, do: [exile: event.result, gain_life: 2]}]}]
      Soulfire Grand Master:
        "a8bbfc5401610f20":
          activate: [pay: "{2}{U/R}{U/R}"]
          do:
            - delay:
                when: {casts: (instant or sorcery) cast_from_own('hand')}
                immediate: true
                once: true
                until: end_of_turn
                do: [modify: {what: event.target, abilities: [{replace: finishes_resolving, zones: stack, do: [amend: {to: hand}]}]}]
      Soulflayer:
        "a8f84078fac91cc7":
          - static:
              to: self
              keywords: [Flying]
            if: any(present self.linked creature Flying)
          - static:
              to: self
              keywords: [FirstStrike]
            if: any(present self.linked creature FirstStrike)
          - static:
              to: self
              keywords: [DoubleStrike]
            if: any(present self.linked creature DoubleStrike)
          - static:
              to: self
              keywords: [Deathtouch]
            if: any(present self.linked creature Deathtouch)
          - static:
              to: self
              keywords: [Haste]
            if: any(present self.linked creature Haste)
          - static:
              to: self
              keywords: [Hexproof]
            if: any(present self.linked creature Hexproof)
          - static:
              to: self
              keywords: [Indestructible]
            if: any(present self.linked creature Indestructible)
          - static:
              to: self
              keywords: [Lifelink]
            if: any(present self.linked creature Lifelink)
          - static:
              to: self
              keywords: [Reach]
            if: any(present self.linked creature Reach)
          - static:
              to: self
              keywords: [Trample]
            if: any(present self.linked creature Trample)
          - static:
              to: self
              keywords: [Vigilance]
            if: any(present self.linked creature Vigilance)
      Starving Revenant:
        "b2ae0558a5ec6a97":
          when: enters
          do:
            - let: {seen: "top_of_library(you, 2)"}
            - surveil: 2
            - repeat: {times: count($seen.now in library), do: [draw: 1, lose_life: 3]}
      Strict Proctor:
        "7da88cd4a83a9c95":
          when: {event: trigger, if: event.cause is kind arrive}
          immediate: true
          do:
            - let: {since: event.order, holder: event.target}
            - delay:
                when: {state: any(triggered_ability where host is $holder and order > $since)}
                # The ability may never reach the stack, for want of a target. A later one must not be taken for it.
                until: {when: {like: {would_trigger: $holder}, if: event.order > $since and pending == count(stack_ability) + count(card in stack)}}
                once: true
                do:
                  - let: {taxed: "last(sorted(triggered_ability where host is $holder and order > $since and linked is not self, order))"}
                  - set: {on: $taxed, linked: [it.linked, self]}
                  - {if: any($taxed), may: {by: $taxed.controller, do: [pay: {price: "{2}", by: $taxed.controller}], else: [counter: $taxed]}}
      Tergrid, God of Fright:
        "10a432ca2ac4c729":
          when: [is_sacrificed: enemy non token, is_discarded: permanent owned_by opponent]
          do: [may: [put_onto_battlefield: {what: event.result in graveyard, for: you}]]
      The Mimeoplasm:
        "91077f27ab427180":
          replace: enters
          order: -2
          if: count(creature in graveyard) >= 2
          do:
            - may:
                prompt: Exile two creature cards?
                do:
                  - {pick: creature in graveyard, as: model}
                  - {pick: creature in graveyard other_than $model, as: meal}
                  - exile: $model or $meal
                  - modify: {layer: copy, copy: $model}
                  - add_counters: [+1/+1, $meal.now.power]
      Vengeful Pharaoh:
        "f8b799601c8ec8ea":
          when: {like: {deals_damage: {who: card, to: you or your planeswalker, combat: true}}, once_each: target}
          zones: graveyard
          if: self is present
          targets: {attacker: attacking creature}
          do: [destroy: $attacker, put_into_library: {what: self, top: true}]
      Vesuvan Shapeshifter:
        "9f33dd6b77e14d91":
          - {replace: enters, order: -2, do: &mimic [choose: {from: other creature, max: 1, prompt: Choose a creature to copy, as: model}, {if: any($model), modify: {layer: copy, copy: $model, abilities: [{when: upkeep, do: [may: [turn_over_face_down: self]]}], until: {while: it is not face_down}}}]}
          - {replace: {event: turn_up, if: event.target is self}, do: *mimic}
      Vizier of Many Faces:
        "cab45e0e7d08c611":
          replace: enters
          order: -2
          if: any(other creature)
          do:
            - may:
                prompt: Have {self} enter as a copy?
                do:
                  - let: {was_embalmed: "self is token and event.cause is Embalm"}
                  - {pick: other creature, as: model}
                  - modify: {layer: copy, copy: $model}
                  - {if: $was_embalmed, modify: {layer: copy, set_words: {colors: [W]}, words: {subtypes: Zombie}, set: {cost: 0}}}
      Zilortha, Strength Incarnate:
        "dde830faeb28b719":
          static:
            to: creature controlled_by you
            keywords: [LethalByPower]
