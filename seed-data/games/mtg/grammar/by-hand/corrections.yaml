game: mtg

# Lines that are one of a kind, for which another engine's definition is wrong in some detail.
grammar:
  corrections_by_hand:
    by_hand:
      Agency Outfitter:
        "8f86e00c931898e8":
          when: enters
          do:
            - may:
                prompt: Search for the two cards?
                do:
                  - {may: {do: [searched: you], prompt: Search your library too?}, as: library}
                  - {if: $library, begin_search: you, as: deck}
                  - let: {seen: your card in (graveyard or hand) or $deck}
                  - {pick_up_to: $seen named('Magnifying Glass'), as: glass}
                  - {pick_up_to: $seen named('Thinking Cap'), as: cap}
                  - {if: $library, end_search: $glass or $cap}
                  - put_onto_battlefield: {what: $glass or $cap, for: you}
                  - {if: $library, shuffle_library: you}
      Aladdin's Lamp:
        "32165babef505a7f":
          activate: [pay: "{X}", tap_self, require: {that: X > 0, rule: cost, message: X cannot be 0}]
          do:
            - let: {count: X}
            - replace_next_draw:
                - let: {seen: "top_of_library(you, $count)"}
                - look_at: $seen
                - {pick: $seen, as: kept}
                - put_into_library: {what: $seen other_than $kept, bottom: true, random: true}
                - draw: 1
      Demonic Junker:
        "f7fea58f3b92b347":
          when: enters
          targets:
            first: {from: "creature controlled_by nth(sorted(even_if_gone(player), seat), 1)", max: 1}
            second: {from: "creature controlled_by nth(sorted(even_if_gone(player), seat), 2)", max: 1}
            third: {from: "creature controlled_by nth(sorted(even_if_gone(player), seat), 3)", max: 1}
            fourth: {from: "creature controlled_by nth(sorted(even_if_gone(player), seat), 4)", max: 1}
          do:
            - {destroy: $first or $second or $third or $fourth, as: destroyed}
            - {if: any(as_destroyed($destroyed) controlled_by you), add_counters: {name: +1/+1, amount: 2}}
      Embermouth Sentinel:
        "5d7c5e11bc3faece":
          when: enters
          do:
            - may:
                prompt: Search your library?
                do:
                  - {search: {for: basic land, chosen: true}, as: found}
                  - searched: you
                  - reveal: $found
                  - if: any(your Dragon permanent)
                    then: [put_onto_battlefield: {what: $found, for: you, tapped: true}, shuffle_library: you]
                    else: [shuffle_library: you, put_into_library: {what: $found, top: true}]
      Erg Raiders:
        "3df482fe1d282ecd":
          when: end_step
          if: self is not attacked_this_turn
          announced: [{give: self summoning_sick, as: newcomer}]
          do: [{if: none($newcomer), damage: {to: you, amount: 2}}]
      Krenko's Buzzcrusher:
        "720060b05b4886f9":
          when: enters
          do:
            - {each: {player: players, do: [pick_up_to: non basic land controlled_by $player]}, as: chosen}
            - {destroy: $chosen, as: destroyed}
            - each:
                player: as_destroyed($destroyed).controller
                do:
                  - may:
                      by: $player
                      prompt: Search your library?
                      do:
                        - {search: {for: basic land, whose: $player, by: $player, chosen: true}, as: found}
                        - searched: $player
                        - put_onto_battlefield: {what: $found, for: $player, tapped: true}
                        - shuffle_library: $player
      Lumaret's Favor:
        "3780aca5fbfc911f":
          when: {like: {casts: self}, zones: stack}
          do: [{if: life_gained(you) > 0, copy_spell: self}]
      Meandering Towershell:
        "eb441b4a4aec7485":
          when: attacks
          do:
            - {exile: self, as: exiled}
            - let: {began: turn}
            - delay:
                when: {state: your_turn and turn > $began and step(declareAttackers) and you is not declaring_attackers}
                do: [put_onto_battlefield: {what: $exiled, for: you, tapped: true, attacking: true}]
      Omega, Heartless Evolution:
        "3f5e6dc3087b7d42":
          when: enters
          targets:
            first: {from: "non land permanent controlled_by nth(sorted(even_if_gone(opponent), seat), 1)", max: 1}
            second: {from: "non land permanent controlled_by nth(sorted(even_if_gone(opponent), seat), 2)", max: 1}
            third: {from: "non land permanent controlled_by nth(sorted(even_if_gone(opponent), seat), 3)", max: 1}
            fourth: {from: "non land permanent controlled_by nth(sorted(even_if_gone(opponent), seat), 4)", max: 1}
          do:
            - let: {chosen: $first or $second or $third or $fourth, amount: count(your non basic land)}
            - tap: $chosen
            - add_counters: {name: stun, amount: $amount, on: $chosen}
            - gain_life: $amount
      Prishe's Wanderings:
        "7f23eb9c2ba359ee":
          spell:
            - {search: basic land or Town, as: found}
            - searched: you
            - put_onto_battlefield: {what: $found, for: you, tapped: true}
            - shuffle_library: you
            - if: any(past(search) this_turn this_way)
              then: [delay: {when: you_do, targets: {target: your creature}, do: [add_counters: {name: +1/+1, amount: 1, on: $target}]}, set_off]
      Triple Triad:
        "c1f007b4d8751056":
          when: upkeep
          do:
            - {exile: "each(players, first(library_of(it)))", as: exiled}
            - let: {own: $exiled owned_by you}
            - let_cast: {what: $own or ($exiled where any($own) and mana_value(it) < mana_value($own)), free: true, until: end_of_turn}
      Wheel and Deal:
        "53a31439e853fb05":
          targets: {players: {from: opponent, min: 0}}
          spell: [together: [each: {player: $players, do: [discard: hand_of($player)]}], draw: {count: 7, who: $players}, draw: 1]
      Breeches, the Blastmaker:
        "be914a75cc22a351":
          when: {casts_nth: {number: 2, what: spell, who: you}}
          do:
            - let: {spell: event.target}
            - may:
                do:
                  - pay_sacrifice: artifact
                  - {flip_coin: you, as: flip}
                  - if: $flip is 'won'
                    then: [delay: {when: you_do, do: [copy_spell: $spell]}]
                    else: [delay: {when: you_do, targets: {target: any_target}, do: [damage: {to: $target, amount: mana_value($spell)}]}]
                  - set_off
      Bruse Tarl, Roving Rancher:
        "942e91a00d7ef8e0":
          when: [enters, attacks]
          do:
            - let: {top: "top_of_library(you, 1)"}
            - {exile: $top, as: exiled}
            - if: $top is land
              then: [create: {token: {types: creature, subtypes: Ox, tags: {colors: W}, stats: {power: 2, toughness: 2}}}]
              else: [let_cast: {what: $exiled, being: non land, until: end_of_your_next_turn}]
      Call the Spirit Dragons:
        "0bdad73b21611f61":
          when: upkeep
          do:
            - each:
                color: "'W' or 'U' or 'B' or 'R' or 'G'"
                do: [{pick: your Dragon of_color($color), as: dragon}, add_counters: [+1/+1, 1, $dragon]]
              as: grown
            - {if: count($grown) >= 5, win_game: you}
      Conduit of Storms:
        "f480699d925cb15e":
          when: attacks
          do: [delay: {when: [first_main, second_main], once: true, until: end_of_turn, do: [add_mana: R]}]
        "cd35cd71b876648c":
          when: attacks
          do: [delay: {when: [first_main, second_main], once: true, until: end_of_turn, do: [add_mana: {color: C, amount: 2}]}]
      Tribal Golem:
        "308b4f673497496d":
          - {static: {keywords: Trample}, if: any(your Beast)}
          - {static: {keywords: Haste}, if: any(your Goblin)}
          - {static: {keywords: FirstStrike}, if: any(your Soldier)}
          - {static: {keywords: Flying}, if: any(your Wizard)}
          - {static: {abilities: [{activate: [pay: "{B}"], do: [regenerate]}]}, if: any(your Zombie)}
