# What a player can do.
game: duelyst

rules:
  actions:
    play:
      description: Summon a minion, cast a spell or equip an artifact.
      object: your (minion or spell or artifact) in (hand or bloodbound)
      position: landing(self)
      do:
        - require_turn
        - require: {that: you.mana >= self.cost, rule: cost, message: "{self} costs {self.cost}, and {you} has {you.mana} mana"}
        - permit: play
        - {if: self is (does follow_up or does targeting), buffer: true}
        - if: self is minion
          then:
            - require: {that: any($position), rule: position, message: "{self} needs a space to land on"}
            - {raise: {event: summon, target: self, position: $position, amount: self.cost}, tags: played}
        - if: self is spell
          then:
            - announce: self
            - {raise: {event: cast, amount: self.cost}, tags: played}
        - if: self is artifact
          then: [{raise: {event: equip, target: self, amount: self.cost}, tags: played}]

    move:
      description: Move a unit.
      object: your unit
      position: destinations(self)
      do:
        - require_turn
        - require: {that: self.moves_used < actions_of(self), rule: exhausted, message: "{self} has no move left this turn"}
        - require: {that: self is not resting, rule: exhausted, message: "{self} cannot act on the turn it arrives"}
        - permit: {event: walk, position: $position}
        - require: {that: any($position), rule: position, message: "{self} needs a space to move to"}
        - raise: {event: walk, position: $position}

    attack:
      description: Attack with a unit.
      object: your unit
      target: enemy unit in_range_of self
      do:
        - require_turn
        - require: {that: self.attacks_used < actions_of(self), rule: exhausted, message: "{self} has no attack left this turn"}
        - require: {that: self is not resting, rule: exhausted, message: "{self} cannot act on the turn it arrives"}
        - require: {that: self.attack > 0, rule: no-attack, message: "{self} has 0 attack"}
        - permit: {event: attack, target: $target}
        - raise: {event: attack, target: $target}

    replace:
      description: Trade a card in hand for a random one from the deck.
      object: your card in hand
      do:
        - require_turn
        - require: {that: you.replaces_used < you.replaces, rule: replace, message: "{you} has no replace left this turn"}
        - require: {that: any(your card in deck), rule: replace, message: "The deck of {you} is empty"}
        - permit: {event: replace, target: self}
        - set: {on: you, replaces_used: it.replaces_used + 1}
        - raise: {event: replace, target: self}
