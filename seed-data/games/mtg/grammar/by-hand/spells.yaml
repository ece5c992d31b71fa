game: mtg

# Lines that are one of a kind, by the hash of their text.
grammar:
  spells_by_hand:
    by_hand:
      Approach of the Second Sun:
        "43b6a318497559a0":
          spell:
            - if: self is was_cast cast_from_own('hand') and any(past(cast) where it.player is you and target is other named(self.name))
              then: [win_game: you]
              else: [put_into_library_at: {what: self, place: 7}, gain_life: 7]
      Balance:
        "17add55c3e2ec2fa":
          spell:
            - let: {lands: "lowest(players, count_of(it, land))"}
            - {each: {player: players, do: [pick: {what: land controlled_by $player, count: $lands, who: $player}]}, as: kept_lands}
            - sacrifice: land other_than $kept_lands
            - let: {cards: "lowest(players, hand_size(it))"}
            - {each: {player: players, do: [pick: {what: hand_of($player), count: $cards, who: $player}]}, as: kept_cards}
            - discard: card in hand other_than $kept_cards
            - let: {creatures: "lowest(players, count_of(it, creature))"}
            - {each: {player: players, do: [pick: {what: creature controlled_by $player, count: $creatures, who: $player}]}, as: kept}
            - sacrifice: creature other_than $kept
      Beseech the Mirror:
        "1278124d361bc314":
          spell:
            - {search: {for: card, least: 1}, as: found}
            - searched: you
            - {exile_face_down: $found, as: exiled}
            - shuffle_library: you
            - {if: self is cast_by('bargain'), cast_now: {what: $exiled, being: non land mana_value_at_most(4), free: true}}
            - return_to_hand: present $exiled
      Break Out:
        "f1b9969122f4438b":
          spell:
            - let: {seen: "top_of_library(you, 6)"}
            - look_at: $seen
            - {pick_up_to: $seen creature, as: card}
            - reveal: $card
            - if: $card is mana_value_at_most(2)
              may:
                prompt: Put {$card} onto the battlefield?
                do: [{put_onto_battlefield: {what: $card, for: you}, as: entered}, modify: {what: $entered, keywords: Haste, until: end_of_turn}]
            - return_to_hand: present $card
            - put_into_library: {what: present $seen, bottom: true, random: true}
      Comet Storm:
        "4d6dadc76d0f824c":
          targets: {victims: {from: any_target, count: 1 + self.times_kicked}}
          spell: [damage: [$victims, X]]
      Deadly Cover-Up:
        "7fde0958d0cfbab3":
          spell:
            - destroy: creature
            - if: self is cast_by('additional') and any(card in graveyard owned_by opponent)
              then:
                - {pick: card in graveyard owned_by opponent, as: first}
                - exile: $first
                - look_at: hand_of($first.owner)
                - {begin_search: $first.owner, as: seen}
                - choose: {from: (card in (graveyard or hand) owned_by $first.owner or $seen) named($first.name), min: 0, prompt: Search for any number, as: found}
                - end_search: $found
                - searched: {whose: $first.owner}
                - let: {from_hand: count($found in hand)}
                - exile: $found
                - shuffle_library: $first.owner
                - draw: {count: $from_hand, who: $first.owner}
      Delay:
        "6678fc6fc4bb9b46":
          targets: {spell: other spell}
          spell:
            - counter_into: {what: $spell, zone: exile}
            - let: {card: $spell.now in exile}
            - add_counters: [time, 3, $card]
            - modify: {what: $card non Suspended, keywords: Suspended}
      Doomsday:
        "43e061fee3d42c30":
          spell:
            - {begin_search: you, as: seen}
            - let: {among: $seen or card in graveyard owned_by you}
            - choose: {from: $among, count: 5, prompt: Search for five cards, as: kept}
            - end_search: $kept
            - searched: you
            - exile: $among other_than $kept
            - put_into_library: {what: $kept, top: true, ordered_by: you}
            - lose_life: (you.life + 1) / 2
      Drown in the Loch:
        "90a9ab8fea635654":
          choose: 1
          modes:
            - text: Counter a spell.
              targets: {spell: "other spell where mana_value(it) <= count_of(it.controller, card in graveyard)"}
              do: [counter: $spell]
            - text: Destroy a creature.
              targets: {creature: "creature where mana_value(it) <= count_of(it.controller, card in graveyard)"}
              do: [destroy: $creature]
          spell: []
      Eureka:
        "111ed5b46e32f285":
          spell:
            - let: {again: true}
            - repeat:
                while: $again
                do:
                  - update: {again: false}
                  - each:
                      player: players_from_you
                      do:
                        - {pick_up_to: {what: permanent in hand owned_by $player, who: $player}, as: card}
                        - {put_onto_battlefield: $card, as: entered}
                        - update: {again: $again or any($entered)}
      Flare of Malice:
        "687e92f84b301503":
          spell:
            - each:
                player: opponent
                do:
                  - let: {theirs: (creature or planeswalker) controlled_by $player}
                  - pick: {what: "$theirs open_to_sacrifice where mana_value(it) == highest($theirs, mana_value(it))", who: $player}
              as: chosen
            - sacrifice: $chosen
      Flash:
        "d3d4f0c2a3029f3e":
          spell:
            - {pick_up_to: creature in hand owned_by you, as: card}
            - {put_onto_battlefield: {what: $card, for: you}, as: entered}
            - if: any($entered)
              may: {prompt: "Pay for {$entered}?", do: [pay: {card: $entered, extra: -2}], else: [sacrifice: your $entered]}
      Glimpse the Impossible:
        "5bcc90f8f9030fde":
          spell:
            - {exile: "top_of_library(you, 3)", as: exiled}
            - let_cast: {what: $exiled, until: end_of_turn}
            - delay:
                when: {end_step: player}
                if: any(present $exiled)
                do:
                  - {put_into_graveyard: present $exiled, as: buried}
                  - create:
                      count: count($buried in graveyard)
                      token:
                        types: creature
                        subtypes: [Eldrazi, Spawn]
                        stats: {power: 0, toughness: 1}
                        abilities: [{activate: [pay_sacrifice: self], immediate: true, do: [add_mana: C]}]
      Indomitable Creativity:
        "063923a42c34bd7b":
          targets: {doomed: {from: artifact or creature, count: X}}
          spell:
            - destroy: $doomed
            - each:
                lost: $doomed non present
                do: [{reveal_until: {what: artifact or creature, who: $lost.controller}, as: seen}, exile: $seen (artifact or creature)]
              as: exiled
            - put_onto_battlefield: $exiled
            - shuffle_library: ($doomed non present).controller
      Inspiring Call:
        "90ed995221ca6306":
          spell:
            - let: {grown: "your creature with_counters('+1/+1')"}
            - draw: count($grown)
            - modify: {what: $grown, keywords: Indestructible, until: end_of_turn}
      Invoke Despair:
        "5f0fc97c91ee0e15":
          targets: {player: opponent}
          spell:
            - each:
                type: "'creature' or 'enchantment' or 'planeswalker'"
                do:
                  - {sacrifice_chosen: {what: permanent of_type($type), who: $player}, as: gone}
                  - {if: none($gone), then: [lose_life: {amount: 2, who: $player}, draw: 1]}
      Kaervek's Torch:
        "7391e76175f88041":
          {replace: {is_priced: spell targeting self}, zones: stack, do: [cost_more: 2]}
      Lim-Dûl's Vault:
        "68e23224ff728aa9":
          spell:
            - look_at: top_of_library(you, 5)
            - let: {again: true}
            - repeat:
                while: $again
                do:
                  - may:
                      prompt: Pay 1 life to see the next five?
                      do: [pay_life: 1, put_into_library: {what: "top_of_library(you, 5)", bottom: true, ordered_by: you}, look_at: "top_of_library(you, 5)"]
                    as: paid
                  - update: {again: $paid}
            - let: {kept: "top_of_library(you, 5)"}
            - shuffle_library: you
            - put_into_library: {what: $kept, top: true, ordered_by: you}
      Mathemagics:
        "a89a38f5904abd28":
          targets: {player: player}
          spell:
            - let: {cards: 1}
            # One more than a library holds is as bad as any number.
            - repeat: {times: X, while: $cards <= count(library_of($player)), do: [update: {cards: 2 * $cards}]}
            - draw: {count: $cards, who: $player}
      Mizzix's Mastery:
        "fb8aa245f91b6cb3":
          - targets: {target: {from: your (instant or sorcery) in graveyard, count: "if(self is cast_by('overload'), 0, 1)"}}
            spell:
              - {exile: "if(self is cast_by('overload'), your (instant or sorcery) in graveyard, $target)", as: exiled}
              - let: {left: $exiled}
              - repeat:
                  times: count($exiled)
                  do:
                    - choose: {from: $left, routine: order, prompt: Choose the card whose copy may be cast next, as: card}
                    - update: {left: $left other_than $card}
                    - cast_copy: {of: $card, free: true}
              - exile: self
          - keyword: {Overload: {cost: [pay: "{5}{R}{R}{R}"]}}
      Once Upon a Time:
        "318714e407d39ae5":
          keyword: {AlternativeCost: {cost: [], when: none(past(cast) where it.player is you)}}
      Peer into the Abyss:
        "5224529b28cc8be6":
          targets: {player: player}
          spell:
            - draw: {count: (count(library_of($player)) + 1) / 2, who: $player}
            - lose_life: {amount: ($player.life + 1) / 2, who: $player}
      Plumb the Forbidden:
        "28f1580d301ab68b":
          - replace: may_cost_extra
            zones: anywhere
            do:
              - require: {that: any(your creature), rule: cost, message: There is nothing to sacrifice}
              - {pick_some: your creature, as: given}
              - set: {times_kicked: count($given)}
              - cast_this_way: {way: additional, cost: [pay_sacrifice: {what: $given, count: count($given)}]}
          - when: {casts: self}
            zones: stack
            if: self is cast_by('additional')
            do: [repeat: {times: self.times_kicked, do: [copy_with_same_targets: self]}]
      Plunge into Darkness:
        "469cc445318bb5a9":
          choose: 1
          modes:
            - text: Sacrifice creatures for life.
              do: [{pick_any: your creature, as: chosen}, {sacrifice: $chosen, as: gone}, gain_life: 3 * count($gone)]
            - text: Pay life to look at cards.
              do:
                - choose: {number: "if(can(pay_life(1)), you.life, 0)", prompt: How much life will you pay?, as: paid}
                - pay_life: $paid
                - let: {seen: "top_of_library(you, $paid)"}
                - look_at: $seen
                - {pick: $seen, as: kept}
                - return_to_hand: $kept
                - exile: present $seen
          spell: []
      Portent of Calamity:
        "f642afdef950812b":
          spell:
            - let: {seen: "top_of_library(you, X)"}
            - reveal: $seen
            - {pick_a_card_of_each_type: $seen, as: taken}
            - {exile: $taken, as: exiled}
            - put_into_graveyard: present $seen
            - {if: count($exiled) >= 4, cast_one_now: {among: $exiled, free: true}}
            - return_to_hand: present $exiled
      Ram Through:
        "7e6e9af39a04c762":
          targets: {mine: your creature, theirs: enemy creature}
          spell:
            - let: {lethal: "lethal_damage($theirs, $mine)"}
            - let: {excess: "if($mine is Trample and any($theirs), max($mine.power - $lethal, 0), 0)"}
            - together:
                - damage: {source: $mine, to: $theirs, amount: $mine.power - $excess}
                - damage: {source: $mine, to: $theirs.controller, amount: $excess}
      Saw in Half:
        "7b4fbf4ac29fd707":
          targets: {target: creature}
          spell:
            - {destroy: $target, as: dead}
            - if: any($dead in graveyard)
              create_copy:
                of: $target
                count: 2
                for: $target.controller
                except:
                  - modify:
                      what: the_copy
                      layer: copy
                      copy: {of: the_copy.copied_from}
                      set: {power: ($target.power + 1) / 2, toughness: ($target.toughness + 1) / 2}
      Scout for Survivors:
        "0dea92dae695a96d":
          targets:
            first: {from: creature in graveyard owned_by you mana_value_at_most(3), max: 1}
            second: {from: creature in graveyard owned_by you other_than $first mana_value_at_most(3 - mana_value($first)), max: 1}
            third: {from: creature in graveyard owned_by you other_than ($first or $second) mana_value_at_most(3 - mana_value($first or $second)), max: 1}
          spell: [{put_onto_battlefield: {what: [$first, $second, $third], for: you}, as: entered}, add_counters: [+1/+1, 1, $entered]]
      Spoils of the Vault:
        "4986ebfb94167db9":
          spell:
            - {choose_card_name: {}, as: name}
            - {reveal_until: card named $name, as: seen}
            - return_to_hand: $seen named $name
            - {exile: present $seen, as: exiled}
            - lose_life: count($exiled)
      Tainted Pact:
        "226d7e23cb172b63":
          spell:
            - let: {seen: nothing, again: true}
            - repeat:
                while: $again and any(library_of(you))
                do:
                  - {exile: first(library_of(you)), as: card}
                  - if: $card is named($seen.name)
                    then: [update: {again: false}]
                    else: [may: {prompt: "Put {$card} into your hand?", do: [return_to_hand: $card, update: {again: false}]}]
                  - update: {seen: $seen or $card}
      Tempt with Discovery:
        "44d434b7bc76f920":
          spell:
            - let: {tempted: nothing}
            - {search: land, as: own}
            - searched: you
            - put_onto_battlefield: {what: $own, for: you}
            - each:
                player: opponent
                do:
                  - may:
                      by: $player
                      prompt: Search for a land too?
                      do: [permit: {event: search, player: $player, target: $player}, update: {tempted: $tempted or $player}]
            - {each: {player: $tempted, do: [searched: $player, search: {for: land, whose: $player, by: $player}]}, as: theirs}
            - put_onto_battlefield: $theirs
            - repeat: {times: count($tempted), do: [{search: land, as: more}, searched: you, put_onto_battlefield: {what: $more, for: you}]}
            - shuffle_library: you or $tempted
      Tibalt's Trickery:
        "4548c80e8f72110c":
          targets: {spell: other spell}
          spell:
            - let: {player: $spell.controller}
            - counter: $spell
            - mill: {count: roll(3), who: $player}
            - {exile_until: {what: non land non named($spell.name), who: $player}, as: exiled}
            - cast_now: {what: $exiled non land non named($spell.name), free: true, who: $player}
            - put_into_library: {what: present $exiled, bottom: true, random: true}
      Turntimber Symbiosis:
        "cb066676df7bacc6":
          spell:
            - let: {seen: "top_of_library(you, 7)"}
            - look_at: $seen
            - {pick_up_to: $seen creature, as: card}
            - put_onto_battlefield: {what: $card, for: you, with: +1/+1, counters: "if(mana_value($card) <= 3, 3, 0)"}
            - put_into_library: {what: present $seen, bottom: true, random: true}
      Windfall:
        "2295349bedf60a16":
          spell:
            - discard: card in hand
            - draw: {count: "highest(players, count(done_by(past(discard) this_turn this_way, it)))", who: players}
      Winds of Abandon:
        "71092f3269bd6bb2":
          - targets: {target: {from: enemy creature, count: "if(self is cast_by('overload'), 0, 1)"}}
            spell:
              - let: {banished: "if(self is cast_by('overload'), enemy creature, $target)"}
              - exile: $banished
              - each:
                  player: players where it is $banished.controller
                  do: [searched: $player, search: {for: basic land, count: count($banished controlled_by $player), whose: $player, by: $player}]
                as: found
              - put_onto_battlefield: {what: $found, tapped: true}
              - shuffle_library: $banished.controller
          - keyword: {Overload: {cost: [pay: "{4}{W}{W}"]}}
      Wish:
        "bd8a821017366f95":
          spell: [delay: {replace: {may_be_played: card in outside owned_by you}, until: end_of_turn, do: [unmodify: {from: you, granting: this}]}]
