# One permanent that is several cards (rules 712.4 and 730). All but one wait in the zone `merged`, and leave when it does.
game: mtg

terms:
  parts_of: {text: "the other cards of {what}", params: {what: objects}, value: card in merged where host is $what}
  cards_now:
    description: What `.now` is, with all the cards that a merged permanent has come apart into (rule 730.3c).
    text: "{what}"
    params: {what: objects}
    value: $what.now or ($what.merged_with.now where it is not in merged)
  whole_of: {text: "what {what} is a part of", params: {what: objects}, value: "if($what is in merged, $what.host, $what)"}

keywords:
  Mutate:
    text: "mutate: {cost}"
    description: Cast for this cost, it goes over or under a non-Human creature of its owner's, which has the abilities of both.
    params: {cost: steps}
    abilities:
      - {replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: mutate, cost: $cost}]}
      - static: {abilities: [{targets: {host: creature non Human owned_by self.owner}, spell: [mutate_onto: $host]}]}
        zones: stack
        if: self is cast_by('mutate')
      - replace: {event: resolved, if: event.target is self and event is tagged fizzled}
        zones: stack
        if: self is cast_by('mutate')
        instead: [finish_resolving: self]
  MeldCard: {text: meld card, description: It is one of a meld pair., permanent: true}

triggers:
  mutates: {text: "whenever {who} mutates", params: {who: {type: filter, default: self}}, event: mutate, if: event.target is $who}

effects:
  mutate_onto:
    text: merge this with {host}
    params: {host: objects}
    do:
      - may:
          prompt: "Put {self} on top of {$host}, and not under it?"
          do:
            - modify: {what: $host, layer: copy, copy: {of: self}, keep: abilities, permanent: true}
            - set: {on: $host, token: self is token, face_down: false}
          else: [modify: {what: $host, layer: copy, abilities_of: {of: self.first_face}, permanent: true}]
      - move: {what: self, to: merged, setup: [set: {on: it, host: $host}]}
      - set: {on: $host, mutations: it.mutations + 1, merged_with: parts_of(it)}
      - raise: {event: mutate, target: $host, player: it.controller}
  meld:
    description: Unless they are the two cards that they seemed to be, they stay in exile (rule 701.42c).
    text: exile this and {partner}, then meld them into {into}
    means: exile
    params: {partner: objects, into: card}
    do:
      - let: {names: self.name or $partner.name}
      - exile: {what: self or $partner, as: halves}
      - if: count((present $halves MeldCard non token in exile).name where it is $names) == 2
        then:
          - move:
              what: first($halves)
              to: battlefield
              setup:
                - modify: {what: it, layer: copy, copy: $into, permanent: true}
                # A copy of it has no mana value (rule 712.8g).
                - modify: {what: it, base: {cost: mana_value($halves)}, permanent: true}
              as: whole
          - move: {what: last($halves) where any($whole in battlefield), to: merged, setup: [set: {on: it, host: $whole}]}
          - set: {on: $whole, merged_with: parts_of(it)}
