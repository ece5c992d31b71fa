game: mtg

rules:
  formats:
    constructed:
      description: The ordinary rules.
      also: [standard, alchemy, future, pioneer, explorer, historic, timeless, modern, premodern, oldschool, legacy, vintage, pauper, penny, limited, gladiator]
    commander:
      description: 40 life, and a commander that is cast from the command zone and may go back there (rule 903).
      also: [edh, predh]
      resources: {life: 40}
      commander:
        zone: command
        # These abilities are their owner's, so `self` stays the card's first object, and `self.now` follows it.
        load:
          - set: {on: you, commanders: it.commanders or self}
          - delay:
              replace: {event: move, if: event is to (hand or library) and event.target is self.now and none(parts_of(self.now))}
              order: 1
              text: Its owner may put a commander into the command zone instead (rule 903.9b).
              until: game
              do: [may: {prompt: "Put {event.target} into the command zone instead?", do: [amend: {to: command}]}]
          - delay:
              replace: {event: move, if: event is to (hand or library) and event.target is whole_of(self.now) and any(parts_of(event.target))}
              order: 1
              text: Of a merged permanent, only the commander may go to the command zone (rule 903.9c).
              until: game
              then: [may: {prompt: "Put {self.now} into the command zone instead?", do: [move: {what: self.now, to: command}]}]
          - delay:
              when: {event: move, if: event is to (graveyard or exile) and event.result is self.now}
              immediate: true
              text: Its owner may put it into the command zone when the state is next checked (rule 903.9a).
              until: game
              do: [set: {on: you, may_recall: it.may_recall or self.now}]
          - delay:
              replace: {event: price, if: event.target is self.now and event.target.cast_from is 'command' and commander_casts(self) > 0}
              text: A commander costs {2} more for each time that it has been cast from the command zone (rule 903.8).
              until: game
              do: [cost_more: 2 * commander_casts(self)]
          - delay:
              when:
                event: damage
                if: event is tagged combat and event.target is player and commander_damage(self, event.target) >= 21
              immediate: true
              text: A player who has been dealt 21 combat damage by one commander loses (rule 903.10a).
              until: game
              do: [set: {on: event.target, beaten_by_commander: true}]

terms:
  commander: it is players.commanders.now or it is (players.commanders.now in merged).host
  commander_casts:
    text: the number of times that {what} has been cast from the command zone
    params: {what: objects}
    value: count(past(cast) where target.now is $what.now and target.cast_from is 'command')
  commander_damage:
    text: the combat damage that {what} has dealt to {who} in this game
    params: {what: objects, who: objects}
    value: (past(damage) tagged combat where target is $who and source.now is ($what.now or whole_of($what.now))).amount

effects:
  recall_commanders:
    description: Offers to put a commander that has just reached a graveyard or exile into the command zone.
    params: {who: objects}
    do:
      - let: {fallen: present $who.may_recall}
      - set: {on: $who, may_recall: nothing}
      - each:
          leader: $fallen
          do:
            - because: {about: $leader, text: "{it} is a commander, and may go to the command zone (rule 903.9a)"}
            - may: {by: $who, prompt: "Put {$leader} into the command zone?", do: [move: {what: $leader, to: command}]}
