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
      Ashiok, Dream Render:
        "9d8888ddb89f9d2f":
          forbid:
          - like:
              would_do: {who: opponent, action: search}
            if: event.source.controller is event.target and event.player is event.target
          - like: {searches: opponent}
            if: event.source.controller is event.player
      Ashiok, Wicked Manipulator:
        "adadee7b65c60fd1":
          replace: pays_life
          if: [count(library_of(you)) >= event.amount]
          instead:
          - let: {top: 'top_of_library(you, event.amount)'}
          - {exile: $top}
      Celestial Dawn:
        "f79822da15c6c8a7":
          replace: pays_mana
          do:
          - reprice: {swap: '{U}{B}{R}{G}', for: '{W}', strict: true}
          - reprice: {swap: '{C}', for: '{U/B/R/G}'}
      Chandra, Pyromaster:
        "338b203957a3558b":
          activate: [pay_loyalty: -7]
          if: loyalty_timing
          do:
            - {exile: "top_of_library(you, 10)", as: exiled}
            - {pick: $exiled (instant or sorcery), as: card}
            - repeat: {times: 3, do: [cast_copy: {of: $card, free: true}]}
      Cloudstone Curio:
        "301c294e35c62301":
          when: {enters: your non artifact permanent}
          do: [{pick_up_to: your permanent other_than event.target where types overlaps permanent_types(event.target), as: chosen}, return_to_hand: $chosen]
      Cobra Trap:
        "31848c7999806cc8":
          keyword:
            AlternativeCost:
              cost:
              - {pay: '{G}'}
              when: any(past(destroy) this_turn where target is your (non creature permanent) and it.player is opponent and source is not target)
      Damping Sphere:
        "70913e00f53d3a43":
          replace: {is_priced: spell}
          do:
          - {cost_more: spells_cast(event.player)}
      Dance of Many:
        "efbad24b5e3f9284":
          - {when: enters, targets: {model: non token creature}, do: [{create_copy: $model, as: twin}, set: {linked: [self.linked, $twin]}]}
          - {when: leaves, do: [exile: self.linked]}
          - {when: {leaves: self.linked}, do: [sacrifice: your self]}
      Dance of the Dead:
        "d653c7f55c056439":
          - {targets: {host: creature in graveyard}, spell: []}
          - forbid: {event: attach, if: "event.source is self and event.target is not if(any(self.linked), self.linked creature, creature in graveyard)"}
            zones: anywhere
          # With nothing to enchant, it stays where it is (rule 303.4g).
          - {forbid: {is_going_to: [self, battlefield]}, zones: [hand, library, graveyard, exile], if: none(creature in graveyard)}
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
            - if: $spell is (artifact or creature) non token and allowed(counter, self, $spell)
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
                  - set: {on: $copy, cast_from: exile}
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
      Fires of Invention:
        "56c0f9b0c0a6bad8":
          forbid: casts
          if: [not your_turn or spells_cast(you) >= 2]
      Flickerform:
        "22d9479f6a31747e":
          activate: [pay: "{2}{W}{W}"]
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
          targets: {rival: opponent}
          do:
            - let: {buried: nothing}
            - repeat:
                times: count(library_of($rival))
                while: count($buried) < X and none($buried creature)
                do: [{mill: [1, $rival], as: card}, update: {buried: $buried or $card in graveyard}]
            - if: any($buried creature)
              then: [sacrifice: your self, {pick: $buried creature, as: card}, put_onto_battlefield: {what: $card, for: you}]
      Hinder:
        "0d37d9662e276efe":
          targets: {target: spell besides_itself}
          spell:
          - may:
              prompt: Put it on top, and not on the bottom?
              do:
              - {counter_onto_library: $target}
              else:
              - counter_into: {what: $target, zone: library}
      Hive Mind:
        "feda991a68ba1a39":
          when: {casts: {what: instant or sorcery, who: player}}
          do: [each: {player: players other_than event.player, do: [copy_spell: {what: event.target, for: $player}]}]
      Irencrag Feat:
        "68f09ae22dc62c22":
          spell:
          - add_mana: {color: R, amount: 7}
          - let: {cast: spells_cast(you)}
          - delay: {forbid: casts, if: spells_cast(you) > $cast, until: end_of_turn}
      Jace, Architect of Thought:
        "2dbcccc80459d97f":
          activate: [pay_loyalty: -8]
          if: loyalty_timing
          do:
            - each:
                player: players
                do: [{search: {for: non land, whose: $player}, as: found}, searched: {whose: $player}, {exile: $found, as: card}, shuffle_library: $player, give: $card]
              as: exiled
            - cast_now: {what: $exiled, free: true}
      Knowledge Pool:
        "7119fc22c4b658bf":
          when: {casts: {what: cast_from_own('hand'), who: player}}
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
          do:
            - {exile_face_down: card in hand, as: exiled}
            - draw: [7, players]
            - delay: {when: {end_step: player}, do: [discard: card in hand, return_to_hand: $exiled]}
      Necrotic Plague:
        "318fa9e65a77cfd6":
          when: {dies: self.host}
          targets: {bearer: {from: creature where controller is not event.target.controller, by: event.target.controller}}
          do: [put_attached: {what: self.now in graveyard, to: $bearer}]
      Nephalia Academy:
        "c805f5b3cde02037":
          replace: {event: move, if: event.target is your card in hand and event.cause is kind discard and event.cause.source is enemy}
          do:
          - may:
            - {reveal: event.target}
            - amend: {to: library}
          then:
          - put_into_library: {what: event.result in library, top: true}
      New Perspectives:
        "32edc5b98958b233":
          replace: {ability_is_priced: your card}
          order: 9
          if: [event is (Cycling or Typecycling), hand_size(you) >= 7]
          do:
          - may:
              prompt: Cycle it for nothing?
              do:
              - cost_nothing
              - set: {on: event.target, cost_replaced: true}
      Oath of Teferi:
        "3d83a77b267f0f14":
          static:
            to: planeswalker controlled_by you
            keywords: [LoyalTwice]
      Oubliette:
        "cbed8b51ac4dc27d":
          when: {enters: self}
          targets: {target: creature}
          do:
          - phase_out: {what: $target, is_held: true, is_tapped: true}
      Panoptic Mirror:
        "a35f727bd9222651":
          when: upkeep
          do: [{pick_up_to: present self.linked, as: card}, cast_copy: {of: $card, free: true}]
      Phyrexian Processor:
        "4751f0b9cffdc309":
          - replace: enters
            do:
              - choose: {number: "if(can(pay_life(1)), you.life, 0)", prompt: How much life will you pay?, as: paid}
              - pay_life: $paid
              - set: {chosen_number: $paid}
          - activate: [pay: "{4}", tap_self]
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
      Rain of Riches:
        "2866eee91c758d64":
          - static:
              to: spell_number(spell where mana_from(it, Treasure) > 0, 1)
              keywords: [Cascade]
          - {keyword: HeedsSpending}
      Reins of Power:
        "13f484e4ac50b92e":
          targets: {rival: opponent}
          spell:
            - let: {mine: your creature, theirs: creature controlled_by $rival}
            - untap: $mine or $theirs
            - gain_control: {what: $theirs, until: end_of_turn}
            - gain_control: {what: $mine, who: $rival, until: end_of_turn}
            - modify: {what: $mine or $theirs, keywords: Haste, until: end_of_turn}
      Repeated Reverberation:
        "441a5bbc25286bdc":
          spell:
          - delay:
              when:
              - {casts: instant spell or sorcery spell}
              - {event: loyalty_price, if: event.player is you}
              do:
              - repeat:
                  times: 2
                  do:
                  - {copy_spell: 'if(event is kind cast, event.target, activated_by(event))'}
              until: end_of_turn
              once: true
      Runed Halo:
        "cae062c8c0d20ffa":
          - forbid:
              event: [target, attach]
              if: event.target is you and event.source is named(self.chosen_name)
          - replace:
              deals_damage: {who: named(self.chosen_name), to: you}
            do:
            - prevent: {}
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
      Seasons Past:
        "75961b5051249b48":
          spell:
          - {pick_different_values: card in graveyard owned_by you, as: chosen}
          - {return_to_hand: $chosen}
          - put_into_library: {what: self, bottom: true}
      Sigarda's Splendor:
        "2a4e5a3db6213a0d":
          - {replace: enters, do: [set: {chosen_number: you.life}]}
          - {when: upkeep, do: [{if: you.life >= self.chosen_number, draw: 1}, set: {chosen_number: you.life}]}
      Spectra Ward:
        "79d07e6bd66536b2":
          - static:
              to: self.host
              add: {power: 2, toughness: 2}
              abilities:
              - forbid:
                  event: [target, block, attach]
                  if: event.target is self and event.source is non colorless and not (event is kind attach and event.source is Aura attached_to self)
              - {replace: {deals_damage: {who: non colorless, to: self}}, do: [prevent: {}]}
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
                  - update: {again: "count(($milled non land).colors) < sum($milled non land, count(it.colors))"}
      Tawnos's Coffin:
        "853125c7eb0c1485":
          activate: [pay: "{3}", tap_self]
          targets: {creature: creature}
          do:
            - {exile: $creature or attachments($creature) Aura, as: exiled}
            - let: {body: $creature.now $exiled}
            - delay:
                when: [leaves, becomes_untapped]
                do:
                  - move: {what: $body permanent able_to_enter, to: battlefield, setup: [set: {on: it, tapped: true}, copy_counters: {from: $creature, to: it}], as: back}
                  - each: {aura: $exiled could_enchant $back other_than $body, do: [put_attached: {what: $aura, to: $back, for: $aura.owner}]}
      Teferi's Time Twist:
        "fb42a4c0f6b067d9":
          targets: {permanent: your permanent}
          spell:
            - {exile: $permanent, as: exiled}
            - delay:
                when: {end_step: player}
                do: [move: {what: $exiled permanent able_to_enter, to: battlefield, setup: [add_counters: [+1/+1, 1, it creature]]}]
      The Chain Veil:
        "53833afe4366282c":
          activate:
          - {pay: '{4}'}
          - tap_self
          do:
          - {raise: extra_loyalty}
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
      The Skullspore Nexus:
        "432344901ed02f53":
          - when:
              like: {dies: non token creature controlled_by you}
              once_each: batch
            do:
            - let: {size: 'sum(gathered(event, 2).target, power)'}
            - create:
                token:
                  types: [creature]
                  subtypes: [Fungus, Dinosaur]
                  tags:
                    colors: [G]
                  stats: {power: 0, toughness: 0}
                setup:
                - modify:
                    what: the_copy
                    layer: copy
                    set: {power: $size, toughness: $size}
          - when: {dies: non token creature controlled_by you}
            immediate: true
            do:
            - {gather: 2}
      Tibalt, Cosmic Impostor:
        "cf99559a9a28b9fe":
          replace: enters
          # What it exiles once it has left is not written on it.
          do: [delay: {replace: {may_be_played: in exile where it is (past(move) to exile where source is self).result}, until: game, do: [spend_as_any_color]}]
      Turnabout:
        "a2483cb2cb7c00a3":
          targets: {player: player}
          spell:
          - choose:
              word: [artifact, creature, land]
              by: you
              prompt: Choose a card type
            as: type
          - set: {chosen_type: $type}
          - one_of:
              options:
              - do:
                - {tap: untapped permanent of_type($type) controlled_by $player}
              - do:
                - {untap: tapped permanent of_type($type) controlled_by $player}
      Twinning Staff:
        "cd6c9e2aac394d6c":
          replace: {copies: card}
          if:
            - not (event is tagged declared)
            - none(past(copy) this_turn this_way where it.player is you and target.name is event.target.name and order < event.order)
          then:
          - copy_spell: event.target
            tags: [declared]
      Uba Mask:
        "95963755e3766f9a":
          - replace: {draws: player}
            instead:
              - let: {player: event.player}
              - {exile: "top_of_library($player, 1)", as: card}
              - let_play: {what: $card, who: $player, until: {while: self is present and it is this_turn}}
      Undiscovered Paradise:
        "1be5e5a31fae428c":
          activate: [tap_self]
          immediate: true
          do:
          - {add_chosen_mana: 1}
          - delay:
              when: {event: untapped_all, if: your_turn}
              immediate: true
              do:
              - {return_to_hand: self}
      Unpredictable Cyclone:
        "316c9033217df89d":
          # Another replacement may have made the cycling's draw into several.
          replace: {like: draws, if: any(((event or event.cause or event.cause.cause) where it is kind draw and it is Cycling).source other non land)}
          instead:
            - let: {cycled: ((event or event.cause or event.cause.cause) where it is kind draw and it is Cycling).source}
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
            - shuffle_in: {what: $gone, whose: players}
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
