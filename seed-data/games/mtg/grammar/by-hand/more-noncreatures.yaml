game: mtg

# Lines that are one of a kind, by the hash of their text.
grammar:
  more_noncreatures_by_hand:
    by_hand:
      Abundance:
        "e32bbe0e10468694":
          replace: draws
          do:
            - may:
                prompt: Reveal cards instead of drawing?
                do:
                  - cancel
                  - choose: {word: [land, nonland], prompt: Choose land or nonland, as: kind}
                  - {reveal_until: "card where land and $kind is 'land' or not land and $kind is 'nonland'", as: shown}
                  - return_to_hand: $shown where land and $kind is 'land' or not land and $kind is 'nonland'
                  - put_into_library: {what: present $shown, bottom: true, ordered_by: you}
      Chandra, Pyromaster:
        "338b203957a3558b":
          activate: [pay_loyalty: -7]
          if: loyalty_timing
          text: "−7: Exile the top ten cards of your library, and cast three copies of an instant or sorcery among them"
          do:
            - {exile: "top_of_library(you, 10)", as: exiled}
            - {pick: $exiled (instant or sorcery), as: card}
            - repeat: {times: 3, do: [cast_copy: {of: $card, free: true}]}
      Cloudstone Curio:
        "301c294e35c62301":
          when: {enters: your non artifact permanent}
          do: [{pick_up_to: your permanent other_than event.target sharing_a_card_type_with event.target, as: chosen}, return_to_hand: $chosen]
      Dance of Many:
        "efbad24b5e3f9284":
          - {when: enters, targets: {model: non token creature}, do: [{create_copy: $model, as: twin}, set: {linked: $twin}]}
          - {when: leaves, do: [exile: self.linked]}
          - {when: {leaves: self.linked}, do: [sacrifice: your self]}
      Dance of the Dead:
        "d653c7f55c056439":
          - {targets: {host: creature in graveyard}, spell: []}
          - forbid: {event: attach, if: "event.source is self and event.target is not if(any(self.linked), self.linked creature, creature in graveyard)"}
          - {replace: enters, if: none(self.host), do: [{pick: creature in graveyard, as: host}, set: {host: $host}]}
          - when: enters
            if: self is present
            do:
              - {put_onto_battlefield: {what: self.host, for: you, tapped: true}, as: raised}
              - set: {linked: [$raised, self]}
              - attach: {to: $raised}
              - delay: {when: leaves, do: [sacrifice: $raised]}
      Desertion:
        "a58c318683986cec":
          targets: {spell: spell besides_itself}
          spell:
            - if: $spell is (artifact or creature) and allowed(counter, self, $spell)
              then:
                - delay: {replace: {like: {leaves: {who: $spell, zone: stack}}, if: event is to graveyard}, order: -4, instead: [put_onto_battlefield: {what: $spell, for: you}]}
            - counter: $spell
      Dream Halls:
        "c0ec6f1cc58264de":
          replace: {event: alternative_cost, if: event.target is non (land or colorless)}
          do:
            - let: {payer: event.player, colors: event.target.colors}
            - cast_for: {way: granted, cost: [pay_discard: {what: of_color($colors), who: $payer}]}
      Endless Whispers:
        "b71dd9d6568041a9":
          static:
            to: creature
            abilities:
              - when: dies
                targets: {rival: opponent}
                do: [let: {card: event.result}, delay: {when: {end_step: player}, do: [put_onto_battlefield: {what: $card in graveyard, for: $rival}]}]
      Enthralling Hold:
        "43100213f1d6a29a":
          replace: is_priced
          zones: stack
          do: [require: {that: self.targets is not untapped, rule: target, message: "{self} cannot be cast on an untapped creature"}]
      Eye of the Storm:
        "b0b484c78a0531d4":
          when: {casts: {what: (instant or sorcery) non token, who: player}}
          do:
            - exile_linked: event.target
            - let: {left: present self.linked (instant or sorcery), caster: event.player}
            - repeat:
                times: count($left)
                do:
                  - {pick: {what: $left, who: $caster}, as: card}
                  - update: {left: $left other_than $card}
                  - create: {token: {of: $card}, for: $caster, zone: command, as_token: false, as: copy}
                  - cast_now: {what: $copy, free: true, who: $caster}
                  - move: {what: $copy, to: outside}
      Ezuri's Predation:
        "c63542e82cff3ff4":
          spell:
            - let: {foes: enemy creature}
            - create: {token: {types: creature, subtypes: [Phyrexian, Beast], tags: {colors: [G]}, stats: {power: 4, toughness: 4}}, count: count($foes), as: beasts}
            - let: {left: $beasts}
            - together: [each: {foe: $foes, do: [{pick: $left, as: beast}, update: {left: $left other_than $beast}, fight: [$beast, $foe]]}]
      Fangs of Kalonia:
        "1f75fbca34282072":
          - targets: {creature: {from: your creature, count: "if(self is cast_by('overload'), 0, 1)"}}
            spell:
              - each:
                  bearer: if(self is cast_by('overload'), your creature, $creature)
                  do:
                    - let: {before: "counters($bearer, '+1/+1')"}
                    - add_counters: [+1/+1, 1, $bearer]
                    - give: $bearer where counters(it, '+1/+1') > $before
                as: grown
              - each: {bearer: $grown, do: [add_counters: [+1/+1, "counters($bearer, '+1/+1')", $bearer]]}
          - keyword: {Overload: {cost: [pay: "{4}{G}{G}"]}}
      Flickerform:
        "22d9479f6a31747e":
          activate: [pay: "{2}{W}{W}"]
          text: "{2}{W}{W}: Exile enchanted creature and all Auras attached to it until the next end step"
          do:
            - let: {creature: self.host}
            - {exile: $creature or attachments($creature) Aura, as: exiled}
            - let: {body: $creature.now $exiled}
            - delay:
                when: {end_step: player}
                do:
                  - {put_onto_battlefield: $body, as: back}
                  - each: {aura: $exiled could_enchant($back) other_than $body, do: [put_attached: {what: $aura, to: $back, for: $aura.owner}]}
      Godsend:
        "1158333c79190c8e":
          - when: {like: {blocks: self.host}, once_each: source}
            do: [{pick_up_to: present event.source.blocks, as: foe}, exile_linked: $foe]
          - when: {becomes_blocked: self.host}
            do: [{pick_up_to: blockers_of(event.target), as: foe}, exile_linked: $foe]
      Gutter Grime:
        "dc985f57158b5fa4":
          when: {dies: your non token creature}
          do:
            - add_counters: [slime, 1]
            - let: {grime: self}
            - create:
                token: {types: creature, subtypes: Ooze, tags: {colors: [G]}, stats: {power: 0, toughness: 0}}
                setup:
                  - modify:
                      what: the_copy
                      layer: copy
                      abilities: [static: {base: {power: "counters(present $grime, 'slime')", toughness: "counters(present $grime, 'slime')"}}]
      Helm of Obedience:
        "7a31175f38965707":
          activate: [pay: "{X}", tap_self, require: {that: X > 0, rule: cost, message: X cannot be 0}]
          text: "{X}, {T}: Target opponent mills until a creature card or X cards have been put into their graveyard"
          targets: {rival: opponent}
          do:
            - let: {buried: nothing}
            - repeat:
                times: count(library_of($rival))
                while: count($buried) < X and none($buried creature)
                do: [{mill: [1, $rival], as: card}, update: {buried: $buried or $card in graveyard}]
            - if: any($buried creature)
              then: [sacrifice: your self, {pick: $buried creature, as: card}, put_onto_battlefield: {what: $card, for: you}]
      Hive Mind:
        "feda991a68ba1a39":
          when: {casts: {what: instant or sorcery, who: player}}
          do: [each: {player: players other_than event.player, do: [copy_spell: {what: event.target, for: $player}]}]
      Jace, Architect of Thought:
        "2dbcccc80459d97f":
          activate: [pay_loyalty: -8]
          if: loyalty_timing
          text: "−8: Exile a nonland card from each player's library. You may cast them without paying their mana costs"
          do:
            - each:
                player: players
                do: [{search: {for: non land, whose: $player}, as: found}, searched: you, {exile: $found, as: card}, shuffle_library: $player, give: $card]
              as: exiled
            - cast_now: {what: $exiled, free: true}
      Knowledge Pool:
        "7119fc22c4b658bf":
          when: {casts: {what: cast_from_zone('hand'), who: player}}
          do:
            - {exile_linked: event.target, as: exiled}
            - if: any($exiled)
              then:
                - choose: {from: present self.linked non land other_than $exiled, by: event.player, optional: true, prompt: Choose a card to cast, as: card}
                - if: any($card) and can(cast_at_once($card, true, event.player))
                  cast_at_once: {what: $card, free: true, who: event.player}
      Legerdemain:
        "b01a66226cd7152c":
          targets:
            one: artifact or creature
            other: permanent other_than $one where (artifact and $one is artifact) or (creature and $one is creature)
          spell: [exchange_control: [$one, $other]]
      Life and Limb:
        "565f2f01e1980329":
          - static:
              to: Forest or Saproling
              types: [creature, land]
              words: {subtypes: [Saproling, Forest]}
              set_words: {colors: [G]}
              set: {power: 1, toughness: 1}
      Memory Jar:
        "a69f2caeb4f6245f":
          activate: [tap_self, pay_sacrifice: self]
          text: "{T}, Sacrifice this: Each player exiles their hand face down and draws seven cards, until the next end step"
          do:
            - {exile_face_down: card in hand, as: exiled}
            - draw: [7, players]
            - delay: {when: {end_step: player}, do: [discard: card in hand, return_to_hand: $exiled]}
      Necrotic Plague:
        "318fa9e65a77cfd6":
          when: {dies: self.host}
          targets: {bearer: {from: creature where controller is not event.target.controller, by: event.target.controller}}
          do: [put_attached: {what: self.now in graveyard, to: $bearer, for: self.owner}]
      Panoptic Mirror:
        "a35f727bd9222651":
          when: upkeep
          do: [{pick_up_to: present self.linked, as: card}, cast_copy: {of: $card, free: true}]
      Phyrexian Processor:
        "4751f0b9cffdc309":
          - {replace: enters, do: [choose: {number: you.life, prompt: How much life will you pay?, as: paid}, pay_life: $paid, set: {chosen_number: $paid}]}
          - activate: [pay: "{4}", tap_self]
            text: "{4}, {T}: Create an X/X Phyrexian Minion, where X is the life that was paid"
            do:
              - create:
                  token: {types: creature, subtypes: [Phyrexian, Minion], tags: {colors: [B]}, stats: {power: 0, toughness: 0}}
                  setup: [modify: {what: the_copy, layer: copy, set: {power: self.chosen_number, toughness: self.chosen_number}}]
      Phyrexian Unlife:
        "ab23166105054769":
          replace: {event: wound, if: event.target is you}
          if: you.life <= 0
          instead: [add_counters: [poison, event.amount, you]]
      Quarantine Field:
        "968abc7a56e54549":
          when: enters
          targets: {prisoners: {from: enemy permanent non land, max: "counters(self, 'isolation')"}}
          do: [exile_until_this_leaves: $prisoners]
      Reins of Power:
        "13f484e4ac50b92e":
          targets: {rival: opponent}
          spell:
            - let: {mine: your creature, theirs: creature controlled_by $rival}
            - untap: $mine or $theirs
            - gain_control: {what: $theirs, until: end_of_turn}
            - gain_control: {what: $mine, who: $rival, until: end_of_turn}
            - modify: {what: $mine or $theirs, keywords: Haste, until: end_of_turn}
      Savage Summoning:
        "848b56342b1ddaf8":
          spell:
            - let: {number: "spells_cast(you, creature) + 1"}
            - delay: {static: {to: "spell_number(creature spell, $number)", keywords: [Flash, Uncounterable]}, until: end_of_turn}
            - delay:
                when: {casts: creature}
                immediate: true
                once: true
                until: end_of_turn
                do: [let: {spell: event.target}, delay: {replace: {enters: card where cast_as is $spell}, until: end_of_turn, do: [add_counters: [+1/+1, 1, event.target]]}]
      Sigarda's Splendor:
        "2a4e5a3db6213a0d":
          - {replace: enters, do: [set: {chosen_number: you.life}]}
          - {when: upkeep, do: [{if: you.life >= self.chosen_number, draw: 1}, set: {chosen_number: you.life}]}
      Sphinx's Tutelage:
        "dd583bf425a7229d":
          when: draws
          targets: {rival: opponent}
          do:
            - let: {again: true}
            - repeat:
                while: $again
                do:
                  - {mill: [2, $rival], as: milled}
                  - update: {again: count($milled non land) == 2 and first($milled).colors overlaps last($milled).colors}
      Tawnos's Coffin:
        "853125c7eb0c1485":
          activate: [pay: "{3}", tap_self]
          text: "{3}, {T}: Exile a creature and its Auras until this leaves the battlefield or becomes untapped"
          targets: {creature: creature}
          do:
            - {exile: $creature or attachments($creature) Aura, as: exiled}
            - let: {body: $creature.now $exiled}
            - delay:
                when: [leaves, becomes_untapped]
                do:
                  - move: {what: $body permanent, to: battlefield, setup: [set: {on: it, tapped: true}, copy_counters: {from: $creature, to: it}], as: back}
                  - each: {aura: $exiled could_enchant $back other_than $body, do: [put_attached: {what: $aura, to: $back, for: $aura.owner}]}
      Teferi's Time Twist:
        "fb42a4c0f6b067d9":
          targets: {permanent: your permanent}
          spell:
            - {exile: $permanent, as: exiled}
            - delay:
                when: {end_step: player}
                do: [move: {what: $exiled permanent, to: battlefield, setup: [add_counters: [+1/+1, 1, it creature]]}]
      The Creation of Avacyn:
        "246789a953eef484":
          - keyword: {Saga: 3}
          - when: {chapter: 1}
            do: [{search: {for: card, least: 1}, as: found}, searched: you, {exile_face_down: $found, as: exiled}, set: {linked: [self.linked, $exiled]}, shuffle_library: you]
          - when: {chapter: 2}
            do: [turn_over_face_up: self.linked, {if: any(present self.linked creature), lose_life: mana_value(present self.linked)}]
          - when: {chapter: 3}
            do:
              - {if: any(present self.linked creature), may: [put_onto_battlefield: {what: present self.linked, for: you}]}
              - return_to_hand: present self.linked
      Tibalt, Cosmic Impostor:
        "cf99559a9a28b9fe":
          replace: enters
          do: [delay: {replace: {may_be_played: present self.linked}, until: game, do: [spend_as_any_color]}]
      Uba Mask:
        "95963755e3766f9a":
          - replace: {draws: player}
            instead:
              - let: {player: event.player}
              - {exile: "top_of_library($player, 1)", as: card}
              - let_play: {what: $card, who: $player, until: {while: self is present and it is this_turn}}
      Unpredictable Cyclone:
        "316c9033217df89d":
          replace: {like: draws, if: any((event or event.cause or event.cause.cause).source other non land (past(cycle) this_turn).target)}
          instead:
            - let: {cycled: (event or event.cause or event.cause.cause).source (past(cycle) this_turn).target}
            - {exile_until: card sharing_a_card_type_with $cycled, as: exiled}
            - cast_now: {what: $exiled non land sharing_a_card_type_with $cycled, free: true}
            - put_into_library: {what: present $exiled, bottom: true, random: true}
      Vigor Mortis:
        "fac486fa8290e2e8":
          targets: {card: your creature in graveyard}
          spell: [put_onto_battlefield: {what: $card, for: you, with: +1/+1, counters: "min(1, (self non token).G)"}]
      Warp World:
        "23d8ce60ee445e58":
          spell:
            - let: {gone: permanent}
            - shuffle_in: $gone
            - {each: {player: players, do: [reveal: "top_of_library($player, count($gone owned_by $player))"]}, as: shown}
            - put_onto_battlefield: $shown (artifact or creature or land)
            - put_onto_battlefield: present $shown enchantment
            - each: {player: players, do: [put_into_library: {what: present $shown owned_by $player, bottom: true, ordered_by: $player}]}
      Whirlwind Denial:
        "3ae2970b552bcccc":
          spell:
            - each:
                item: enemy (spell or stack_ability)
                do: [may: {by: $item.controller, prompt: "Pay for {$item}?", do: [pay: {price: "{4}", by: $item.controller}], else: [counter: $item]}]
