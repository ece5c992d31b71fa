game: mtg
# Cards that change what players may do, and effects that wait for something.
grammar:
  limits_on_players:
    static:
      you can cast spells only during your turn and you can cast no more than <number> spells each turn:
        {forbid: casts, if: [not your_turn or spells_cast(you) >= <number>, <^proviso|>]}
      each player who has cast (a|an) <filter> this turn can't cast additional <again:filter>:
        {forbid: {like: {casts: {what: <again>, who: player}}, if: "spells_cast(event.player, <filter>) > 0"}, if: <^proviso|>}
      you may play any number of lands on each of your turns: {static: {to: you, add: {extra_lands: 1000}}, if: <^proviso|>}
      you may activate the loyalty abilities of <it:thing> twice each turn rather than only once: {static: {to: <it>, keywords: [LoyalTwice]}, if: <^proviso|>}
      during each of your turns, you may play a land and cast a permanent spell of each permanent type <origin>:
        replace: {may_be_played: <origin> permanent}
        if: [your_turn, any(card_types(event.target) where it is not 'kindred' and it is not self.used_this_turn)]
        do:
          - {choose: {word: "card_types(event.target) where it is not 'kindred' and it is not self.used_this_turn", prompt: Choose the type that it counts as}, as: <+type>}
          - once_each_turn: $<+type>
      for each <set>, you may have that creature assign its combat damage as though it weren't blocked | you may have <set> assign their combat damage as though they weren't blocked:
        {static: {to: <set>, keywords: [MayIgnoreBlockers]}, if: <^proviso|>}
    bound_players:
      each <player_noun> who <holds>: {gives: (<player_noun> where <holds>), with: {holder: it}, assumes: {player: it}}
    player_ban:
      attack with <filter>: {attacks: <filter> controlled_by <^bound>}
    players:
      players dealt damage this way: {gives: <^damaged> player, is: many}
    undone:
      activate a loyalty ability of a planeswalker: any(past(loyalty_price) this_turn where it.player is <^holder>)
    effect:
      for each planeswalker you control, you may activate one of its loyalty abilities once this turn as though none of its loyalty abilities have been activated this turn:
        {raise: extra_loyalty}
      <priced_spells> cost <repricing> <duration>:
        {gives: {delay: {replace: {is_priced: <priced_spells>}, until: <duration>, do: [<repricing>]}}, cost: 2}
    fact:
      it wasn't the first land you played this turn: count(past(play_land) this_turn where it.player is you and order <= event.order) > 1
      you're the defending player: {gives: defender_of(event.target) is you, if: {text: "attacks, if you're"}}
      <_self> and at least <number> <filter> attacked this combat:
        self is attackers_this_combat and count(attackers_this_combat <filter>) >= <number>
      no cards are in that graveyard: none(card in graveyard owned_by <^one card.was>.owner)
    replacement:
      if <who:a_player> would draw <number> or more cards, <substitute>:
        gives: {...: [{replace: {would_do: {who: <who>, action: draw}}, if: [event.amount >= <number>]}, <substitute>]}
        assumes: {player: event.target}
        cost: 2
      if <making>, that many <token> are created instead:
        {replace: <making>, instead: [create: {token: <token>, count: event.amount, for: event.target}]}
      each token that would be created under an opponent's control this turn is created under your control instead:
        {gives: {replace: {enters: enemy token}, order: -3, do: [set: {on: event.target, controller: you, owner: you}]}, is: timed}
      if an effect causes you to discard a card, discard it, but you may put it on top of your library instead of into your graveyard:
        replace: {event: move, if: event.target is your card in hand and event.cause is kind discard and event.cause is does discard}
        do: [may: {prompt: "Put {event.target} on top of your library?", do: [amend: {to: library}]}]
        then: [put_into_library: {what: event.result in library, top: true}]
    cause:
      <what:affected> entering or leaving the battlefield:
        (event.cause is kind arrive or event.cause is from battlefield) and event.cause.target is <what>
    modifier:
      whose controller was dealt combat damage by <_self> this turn: controlled_by ((past(damage) this_turn tagged combat where source is self).target player)
  waiting_effects:
    action:
      exile <objects> until an opponent becomes the monarch:
        [{exile: <objects>, as: <+exiled>}, delay: {when: {becomes_monarch: opponent}, immediate: true, do: [put_onto_battlefield: $<+exiled>]}]
      exile that (card|spell) instead of putting it into (your|its owner's) graveyard as it resolves:
        {exile_on_resolving: {what: <^one spell.was>}}
    sentence:
      exile that (card|spell) instead of putting it into your graveyard as it resolves. if you do, return it to your hand <delay>.:
        - let: {<+spell>: <^one spell.was>}
        - exile_on_resolving: {what: $<+spell>, then: [let: {<+card>: event.result}, delay: {when: <delay>, do: [return_to_hand: $<+card>]}]}
      counter <objects>. if that spell is countered this way, put that card on the top or bottom of its owner's library instead of into that player's graveyard.:
        [may: {prompt: "Put it on top, and not on the bottom?", do: [counter_onto_library: <objects>], else: [counter_into: {what: <objects>, zone: library}]}]
    leaving:
      is put into the command zone: {like: {leaves: <^watcher>}, if: event is to command}
    destination:
      (to|onto) the battlefield face down [under (your|its owner's) control]:
        {gives: {put_face_down: {what: <^moving>, for: <^subject>}}, is: entering, if: {text: [face down under your control, face down.]}}
      (to|onto) the battlefield face up or face down:
        gives: {may: {prompt: Return it face down?, do: [put_face_down: <^moving>], else: [put_onto_battlefield: <^moving>]}}
        is: entering
      (to|onto) the battlefield tapped and attacking (that|the defending) (opponent|player):
        {gives: {put_attacking: {what: <^moving>, against: <^player>}}, is: entering}
    move:
      <_self> onto the battlefield from the command zone: {gives: {put_onto_battlefield: {what: self, for: you}}, sends: {ability: {zones: [command]}}}
    batch:
      (a|an) <token> that's blocking <thing>: {create: {token: <token>, for: <^subjects>, setup: [join_block: {blocker: the_copy, what: <thing>}]}}
  choices_remembered:
    action:
      choose~s a number: [{choose: {number: 100, by: <^subject>, prompt: Choose a number}, as: <+number>}, set: {chosen_number: $<+number>}]
    trait:
      has protection <threats>. this effect doesn't remove Auras:
        - forbid: {event: [target, block, attach], if: event.target is <^actor> and event.source is <threats> and not (event is kind attach and event.source is Aura attached_to <^actor>)}
        - {replace: {deals_damage: {who: <threats>, to: <^actor>}}, do: [prevent: {}]}
    static:
      <a:self> and <_host> each get +1/+1 <x:for_each> and +1/+1 <y:for_each>:
        {static: {to: <a> or self.host, add: {power: <x> + <y>, toughness: <x> + <y>}}, if: <^proviso|>}
  the_same_is_true:
    description: Each keyword in the list is tested and given on its own.
    keyword_series:
      <each:keyword_case> [(,|and|, and) <keyword_series>]: [<each>, <keyword_series>]
    keyword_case:
      - <keyword_name>: {static: {to: <^bearers>, keywords: [<keyword_name>]}, if: any(<^models> <keyword_name>)}
      - <keyword_name>: {if: any(<^models> <keyword_name>), modify: {what: <^gainers>, keywords: [<keyword_name>], until: end_of_turn}}
    static_sentence:
      if a creature card with <first:keyword_case> was exiled with <_self>'s delve ability, <_again:self> has <_keyword_name>. the same is true for <keyword_series>.:
        {gives: [<first>, <keyword_series>], with: {bearers: self, models: present self.linked creature}}
    sentence:
      creatures you control gain <first:keyword_case> until end of turn if a creature you control has <_keyword_name>. the same is true for <keyword_series>.:
        {gives: [<first>, <keyword_series>], with: {gainers: your creature, models: your creature}}
