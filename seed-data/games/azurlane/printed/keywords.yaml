# The keywords of printed text, and the statuses that the rules test.
game: azurlane

keywords:
  strike:
    description: More power while it attacks.
    text: Strike {amount:+}
    params: {amount: number}
    abilities: [{static: {add: {power: $amount}}, if: battling and attacker is self}]
  defend:
    description: More power while it is attacked.
    text: Defend {amount:+}
    params: {amount: number}
    abilities: [{static: {add: {power: $amount}}, if: battling and defender is self}]
  rush:
    description: Can attack in the turn in which it arrives.
    text: Rush
    # In a later layer, since the delay is newer than the ship.
    abilities: [static: {lose: BattlefieldDelay, layer: fix}]
  retaliation:
    description: May be played at once, for nothing, when it is taken as damage.
    text: Retaliation
    abilities: [{when: Retaliation, do: Retaliation}]
  dive:
    description: Goes from the board to the bottom of the deck when your turn ends.
    text: Dive
    abilities: [{when: {turn_ends: you}, do: [to_deck: self]}]
  pursuit:
    description: Can be used in your attack step, which comes before the guard step. There is one only if you hold such a card.
    text: Pursuit
    abilities:
      - when: {attacks: your unit}
        phase: after
        zones: [hand, retreat]
        if: self is (in hand or recurring) and none(this_turn past(attack_step) in_this_battle)
        do: [attack_step]
  retrofit:
    description: >-
      Counts as having that name. It can be played onto your ship of that name for this price, and that ship then lies beneath it.
    text: Retrofit {price} ({ship})
    params: {price: number, ship: word}
    abilities:
      - {static: {words: {alias: $ship}}, zones: anywhere}
      - replace: {paying: self}
        zones: hand
        if: any(your event.position.occupants called($ship or self.fits)) and count(your untapped card in cost) >= $price
        do:
          - let: {chosen: count(your untapped card in cost) < event.amount}
          - {if: not $chosen, may: {prompt: "Retrofit {self} for {$price}?", do: [update: {chosen: true}]}}
          - if: $chosen
            then: [amend: {amount: $price}, cover: {base: your event.position.occupants, ship: self}]
  stowed:
    description: It is beneath a unit, and goes to the retreat area when that unit leaves the board.
    text: Stowed
    abilities:
      - {when: {event: move, if: event.target is self.host}, zones: beneath, do: [to_retreat: self]}
  vanguard: {description: This flagship starts in the middle of the front row., text: Starts in the front row}
  pinned: {description: Does not become active in the reset phase., text: Stays resting}
  recurring: {description: This Pursuit or Counter event can be paid for and used from the retreat area., text: Usable from the retreat area}
  may_attack:
    description: >-
      Printed leave to attack some units that are within its reach. These rules let any unit do so, and so nothing tests this.
    text: May attack {units:plural}
    params: {units: filter}
