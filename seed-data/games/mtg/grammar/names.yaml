game: mtg

grammar:
  naming_cards:
    description: A permanent remembers the name that was chosen for it (rules 201.4 and 607.2d).
    action:
      choose~s (a|an) <nameable>:
        gives: [{choose_card_name: {what: <nameable>, who: <^subject>}, as: <+name>}, set: {chosen_name: $<+name>}]
        mentions: {name_chosen: $<+name>}
    nameable:
      <described> name: {gives: <described>, if: {described: card}, is: ""}
      <described> name other than (a|an) <but:described> name: {gives: <described> non <but>, if: {described: card}, is: ""}
    chosen_name:
      the chosen name: <^name_chosen|self.chosen_name>
      that name: <^name_chosen>
    feature:
      <chosen_name>: named(<chosen_name>)
    static:
      activated abilities of <sources:ability_holders> can't be activated unless they're mana abilities:
        {forbid: {like: {is_activated: <sources>}, if: event is not mana_ability}, if: <^proviso|>}
      activated abilities of <sources:filter> can't be activated:
        {gives: {forbid: {is_activated: <sources>}, if: <^proviso|>}, if: {sources: source}}
    ability_holders:
      <filter>: {gives: <filter>, if: {filter: source}}
      <set>: {gives: <set> in battlefield, if: {set: permanent}}

  outside_the_game:
    description: A sideboard is the zone `outside`.
    modifier:
      (from|that are) outside the game | outside the game: {gives: in outside, is: placed zoned}
