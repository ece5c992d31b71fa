game: mtg

# States that a permanent is put into, and the cards with two faces that depend on them.
keywords:
  Impending:
    text: "impending {count}: {cost}"
    description: Cast for this cost, it is no creature until it has lost its time counters, one in each of your end steps.
    params: {count: number, cost: steps}
    abilities:
      - {replace: may_be_paid_otherwise, zones: anywhere, do: [cast_for: {way: impending, cost: $cost}]}
      - {replace: enters, if: self is cast_by('impending'), do: [add_counters: [time, $count]]}
      - static: {lose_types: creature, lose_words: {subtypes: {of: creature_type}}}
        if: self is cast_by('impending') with_counters('time')
      - {when: end_step, if: self is cast_by('impending') with_counters('time'), do: [remove_counters: time]}
  ModalFaces:
    text: modal double-faced
    description: It can transform, and each face has its own mana value (rule 712.8f).
    permanent: true
    abilities: [{replace: enters, order: -1, do: [set: {transformed: self.card is not self.first_face}]}]
  Preparation:
    text: has a prepare spell
    description: Its second face is cast only as a copy, once for each time that it becomes prepared (rule 722).
    permanent: true
  PreparedSpell:
    text: a prepared spell
    description: The controller of the permanent that prepared it may cast it, and that permanent is then unprepared.
    abilities:
      - replace: {event: permission, if: event.target is self and event.player is (self.prepared_by present).controller}
        zones: command
        do: [cast_this_way: {way: prepared, cost: [set: {on: self.prepared_by, prepared: false}]}]
      - when: {leaves: self.prepared_by}
        zones: command
        immediate: true
        do: [move: {what: self, to: outside}]
  Doors:
    text: unlock a door
    description: The door that was cast is unlocked, and the other can be for its mana cost. A locked door gives it nothing (rule 709.5).
    abilities:
      - {replace: enters, if: self is was_cast, do: [unlock_door]}
      - static: {layer: mask, set: {cost: self.door_cost}, set_words: {colors: {of: self.door_colors}}}
      - {activate: [], if: sorcery_timing, immediate: true, label: Unlock the first door, do: [pay_for_door: 0, unlock_door]}
      - {activate: [], if: sorcery_timing, immediate: true, label: Unlock the second door, do: [pay_for_door: 1, unlock_door]}

effects:
  pay_for_door:
    text: pay the mana cost of a locked door
    params: {face: number}
    do:
      - require: {that: self.faces > 1, rule: cost, message: "{self} has no such door"}
      - set: {face: $face}
      - require: {that: self.doors has not self.card.name, rule: cost, message: That door is unlocked}
      - pay: {card: self}
  unlock_door:
    description: The door is the face that this Room shows.
    text: unlock it
    do:
      - set:
          doors: {of: self.doors or self.card.name}
          door_cost: self.door_cost + self.card.cost
          door_colors: {of: self.door_colors or self.card.colors}
      - raise: {event: open_door, target: self}
      - raise: {event: unlock, target: self, amount: count(self.doors)}
  prepare:
    description: The copy waits in the command zone, since a copy cannot stay in exile.
    text: "{what} become{what:s} prepared"
    params: {what: {type: objects, default: self}}
    do:
      - each:
          holder: present $what Preparation non prepared in battlefield where faces > 1
          do:
            - create: {token: {of: $holder}, for: $holder.controller, zone: command, as_token: false, as: copy}
            - set: {on: $copy, face: 1, prepared_by: $holder}
            - modify: {what: $copy, keywords: PreparedSpell}
            - set: {on: $holder, prepared: true}
  unprepare:
    text: "{what} become{what:s} unprepared"
    params: {what: {type: objects, default: self}}
    do: [set: {on: $what, prepared: false}, move: {what: card in command where prepared_by is $what, to: outside}]
