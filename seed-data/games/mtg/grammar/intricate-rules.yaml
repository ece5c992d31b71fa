game: mtg
# Cards that change what players may do, and effects that wait for something.
grammar:
  limits_on_players:
    static:
      you may play any number of lands on each of your turns: {static: {to: you, add: {extra_lands: 1000}}, if: <^proviso|>}
      for each <set>, you may have that creature assign its combat damage as though it weren't blocked | you may have <set> assign their combat damage as though they weren't blocked:
        {static: {to: <set>, layer: fix, keywords: [MayIgnoreBlockers]}, if: <^proviso|>}
    bound_players:
      each <player_noun> who <holds>: {gives: (<player_noun> where <holds>), with: {holder: it}, assumes: {player: it}}
    player_ban:
      attack with <filter>: {attacks: <filter> controlled_by <^bound>}
    players:
      players dealt damage this way: {gives: <^damaged> player, is: many}
    undone:
      activate a loyalty ability of a planeswalker: any(past(loyalty_price) this_turn where it.player is <^holder>)
    effect:
      <priced_spells> cost <repricing> <duration>:
        {gives: {delay: {replace: {is_priced: <priced_spells>}, until: <duration>, do: [<repricing>]}}, cost: 2}
    fact:
      it wasn't the first land you played this turn: count(past(play_land) this_turn where it.player is you and order <= event.order) > 1
      no cards are in that graveyard: none(card in graveyard owned_by <^one card.was>.owner)
    replacement:
      if <who:a_player> would draw <number> or more cards, <substitute>:
        gives: {...: [{replace: {would_do: {who: <who>, action: draw}}, if: [event.amount >= <number>]}, <substitute>]}
        assumes: {player: event.target}
        cost: 2
      if <making>, that many <token> are created instead:
        {replace: <making>, instead: [create: {token: <token>, count: event.amount, for: event.target}]}
    cause:
      <what:affected> entering or leaving the battlefield:
        (event.cause is kind arrive or event.cause is from battlefield) and event.cause.target is <what>
    modifier:
      whose controller was dealt combat damage by <_self> this turn: controlled_by ((past(damage) this_turn tagged combat where source is self).target player)
  waiting_effects:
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
