# Minions that land as something else: a building, or a Sentinel. What was gained in hand waits for the real minion.
game: duelyst

keywords:
  Build:
    description: Played from hand, it lands as a building, which becomes this minion at the start of a later turn of its owner.
    text: "Build ({turns})[, with {meanwhile} meanwhile]"
    params: {turns: number, meanwhile: {type: abilities, default: []}}
    abilities:
      - replace: is_played
        do:
          - let: {plan: self.card, attack: self.attack_gained, health: self.health_gained}
          - {disguise: building_site, as: site}
          - construct:
              {site: $site, plan: $plan, turns: $turns, attack: $attack, health: $health, held: self, meanwhile: $meanwhile}
  Building:
    description: A building that becomes that card, with a bonus, when this wears off. Dispel leaves this.
    text: Building
    params: {plan: card, attack: number, health: number, held: {type: objects, default: nothing}}
    permanent: true
    abilities:
      - when: expires
        if: self is standing non doomed
        do:
          - let: {spot: self.position}
          - {move: {what: self, to: pending, controller: you}, as: shell}
          - set: {on: $shell, card: $plan}
          - restore_gains: {to: $shell, attack: $attack, health: $health, held: $held}
          - {raise: {event: appear, target: $shell, position: $spot}, tags: built}
  Sentinel:
    description: Played from hand, it lands as a 3/3, and becomes this minion just before your opponent does a certain thing on their turn.
    text: "Sentinel: Revealed when {alarm}."
    params: {alarm: alarm}
    abilities:
      - replace: is_played
        do:
          - let: {form: self.card, attack: self.attack_gained, health: self.health_gained, held: self}
          - {disguise: {into: sentinel_guise, secretly: true}, as: guise}
          - modify:
              what: $guise
              permanent: true
              abilities:
                - when:
                    - {event: summon, phase: overwatch, if: $alarm == 1 and event.player is not you}
                    - {event: attack, phase: overwatch, if: $alarm == 2 and event.source is enemy general}
                    - {event: cast, phase: overwatch, if: $alarm == 3 and event.player is not you}
                  if: you is not active and self is standing non doomed
                  text: This is revealed when its condition is met.
                  permanent: true
                  once: true
                  do:
                    - unmodify: {from: self}
                    - set: {card: $form, damage: 0}
                    - restore_gains: {to: self, attack: $attack, health: $health, held: $held}
                    - raise: {event: reveal, target: event.target}
                # The guise has nothing to lose but its buffs, and the real minion must keep its abilities.
                - replace: {event: dispel, if: event.target is self}
                  text: Dispel only removes its buffs.
                  instead: [unmodify: {from: self}]

terms:
  attack_gained: {description: The attack that its own buffs add., value: "unaided(it, attack) - printed(it, attack)"}
  health_gained: {description: The health that its own buffs add., value: "unaided(it, health) - printed(it, health)"}
  most_alike:
    description: The one of those cards that is most like this card, first in faction and then in cost.
    params: {cards: card}
    value: first(sorted($cards, if(it.faction is self.faction, 0, 2) + if(cost == printed(self, cost), 0, 1)))
  building_site:
    description: The token that this card is while it is being built.
    text: building
    value: >-
      most_alike(card('Building (46)') or card('Building (52)') or card('Building (147)') or card('Building (153)')
      or card('Building (248)') or card('Building (255)') or card('Building (349)') or card('Building (356)')
      or card('Building (443)') or card('Building (450)') or card('Building (551)') or card('Building (559)')
      or card('Building (11130)') or card('Building (11140)'))
  sentinel_guise:
    description: The token that this card is until it is revealed.
    text: Watchful Sentinel
    value: most_alike(card('Watchful Sentinel (141)') or card('Watchful Sentinel (342)') or card('Watchful Sentinel (546)'))
  intruder: {description: The minion whose summon revealed this Sentinel., text: the minion that revealed it, value: event.target.now}

triggers:
  is_played:
    description: This minion is about to land, played from hand.
    text: this card would be played
    event: summon
    phase: modify
    zones: hand
    if: event.target is self and event is tagged played
  built:
    description: A building has become that minion.
    text: whenever {who} is built
    params: {who: {type: filter, default: self}}
    event: appear
    if: event is tagged built and event.result is $who
  revealed:
    description: This minion has stopped being a Sentinel.
    text: when this card is revealed
    event: reveal
    if: event.source is self

effects:
  disguise:
    description: >-
      The card that is about to land becomes a fresh copy of another. Gives that. `self` stays as it was in hand.
      Done `secretly`, it waits face down, so the opponent sees only what lands.
    params: {into: filter, secretly: {type: condition, default: false}}
    do:
      - {if: $secretly, set: {face_down: true}}
      - {move: {what: self, to: pending, controller: you, setup: [set: {on: it, face_down: $secretly}, set: {on: it, card: $into}]}, as: guise}
      - amend: {target: $guise}
      - give: $guise
  construct:
    description: Makes a building become that card, with a bonus, once so many turns of its side have started. Dispel leaves this.
    text: "{site} will become {plan:a} after {turns:#turn/turns}"
    params:
      site: objects
      plan: card
      turns: number
      attack: {type: number, default: 0}
      health: {type: number, default: 0}
      meanwhile: {type: abilities, default: []}
      held: {type: objects, default: nothing}
    do:
      - modify:
          what: $site
          permanent: true
          keywords: [Building: {plan: $plan, attack: $attack, health: $health, held: $held}]
          abilities: $meanwhile
          until: {built: $turns}
  start_building:
    description: Summons a building that will become a fresh copy of this card.
    text: start building another on {at}, for {turns:#turn/turns}
    params: {turns: number, at: spaces}
    do: [{summon: {card: {of: building_site}, at: $at}, as: made}, construct: {site: $made, plan: {of: self}, turns: $turns}]
  rebuild:
    description: This minion transforms into a building that will become a fresh copy of it.
    text: transform this card into a building of itself, for {turns:#turn/turns}
    params: {turns: number}
    do: [{transform: {what: self, into: {of: building_site}}, as: made}, construct: {site: $made, plan: {of: self}, turns: $turns}]
  restore_gains:
    description: Gives back the attack, health and abilities that a card had gained in hand. `held` is the card as it was there.
    params: {to: objects, attack: number, health: number, held: {type: objects, default: nothing}}
    do:
      - {if: $attack != 0 or $health != 0, modify: {what: $to, add: {attack: $attack, health: $health}}}
      # Those that it had in hand include the printed ones, which must not count twice.
      - if: $held.ability_count > $to.ability_count
        modify: {what: $to, lose: [all, Counterattack], abilities_of: {of: $held.card}}
  progress:
    description: Buildings come one turn closer to being built.
    text: bring {what} one turn closer to being built
    params: {what: objects}
    do: [raise: {event: progress, target: $what}]
