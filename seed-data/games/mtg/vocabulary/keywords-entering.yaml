game: mtg

# Keywords that work as a permanent enters or leaves.
keywords:
  Modular:
    description: It enters with that many +1/+1 counters, and may pass its +1/+1 counters to an artifact creature when it dies.
    params: {amount: number}
    abilities:
      - {replace: enters, do: [add_counters: [+1/+1, $amount]]}
      - when: dies
        targets: {heir: artifact creature}
        do: [may: [add_counters: [+1/+1, "counters(self, '+1/+1')", $heir]]]
  Graft:
    description: It enters with that many +1/+1 counters, and may move one to each other creature that enters.
    params: {amount: number}
    abilities:
      - {replace: enters, do: [add_counters: [+1/+1, $amount]]}
      - when: {enters: other creature}
        if: counters(self, '+1/+1') > 0
        do: [may: [move_counters: {name: +1/+1, from: self, to: event.target}]]
  Bloodthirst:
    description: If an opponent was dealt damage this turn, it enters with that many +1/+1 counters.
    params: {amount: number}
    abilities: [{replace: enters, if: any(past(damage) this_turn where target is opponent), do: [add_counters: [+1/+1, $amount]]}]
  Amplify:
    description: It enters with that many +1/+1 counters for each card that you reveal that shares a creature type with it.
    params: {amount: number}
    abilities:
      - replace: enters
        do:
          - choose: {from: your card in hand sharing_a_type_with self, min: 0, prompt: Choose the cards to reveal, as: shown}
          - reveal: $shown
          - add_counters: [+1/+1, $amount * count($shown)]
  Devour:
    text: devour[ {what:bare}] {amount}
    description: As it enters you may sacrifice creatures, and it enters with that many +1/+1 counters for each.
    params: {amount: number, what: {type: filter, default: creature}}
    abilities:
      - replace: enters
        do:
          - choose: {from: your other $what open_to_sacrifice, min: 0, prompt: Choose what it devours, as: eaten}
          - sacrifice: $eaten
          - set: {devoured: [self.devoured, $eaten]}
          - add_counters: [+1/+1, $amount * count($eaten)]
  Unleash:
    description: It may enter with a +1/+1 counter, and cannot block while it has one.
    abilities:
      - {replace: enters, do: [may: {do: [counters: {name: +1/+1}], prompt: "Have {self} enter with a +1/+1 counter?"}]}
      - {forbid: blocks, if: "counters(self, '+1/+1') > 0"}
  Riot:
    description: It enters with your choice of a +1/+1 counter or haste.
    abilities:
      - replace: enters
        do:
          - may:
              prompt: "Have {self} enter with a +1/+1 counter, and not haste?"
              do: [pay_adding_counters: [+1/+1, 1]]
              else: [modify: {keywords: Haste}]
  Tribute:
    description: As it enters, an opponent of your choice may put that many +1/+1 counters on it.
    params: {amount: number}
    abilities:
      - replace: enters
        do:
          - choose: {from: opponent, prompt: Choose who may pay tribute, as: payer}
          - may: {by: $payer, prompt: "Pay tribute to {self}?", do: [pay_adding_counters: [+1/+1, $amount], set: {tribute_paid: true, tribute_payer: $payer}]}
  Fabricate:
    description: When it enters, it gets that many +1/+1 counters or you create that many Servos.
    params: {amount: number}
    abilities:
      - when: enters
        do:
          - may:
              prompt: "Put the counters on {self}, and create no Servos?"
              do: [pay_adding_counters: [+1/+1, $amount]]
              else: [create: [token-servo, $amount]]
  Evolve:
    description: It gets a +1/+1 counter when a creature of yours enters with greater power or toughness.
    abilities:
      - when: {enters: your other creature}
        if: self is creature and (event.target.power > self.power or event.target.toughness > self.toughness)
        do: [counters: {name: +1/+1}, raise: {event: evolve, target: present self open_to_counters}]
  Exploit:
    description: When it enters, you may sacrifice a creature.
    abilities:
      - when: enters
        do:
          - may:
              - require: {that: any(your creature open_to_sacrifice)}
              - choose: {from: your creature open_to_sacrifice, prompt: Choose a creature to sacrifice, as: victim}
              - together: [sacrifice: $victim, raise: {event: exploit, target: $victim}]
  Champion:
    text: champion {what:a}
    description: It is sacrificed unless you exile another such permanent, which returns when it leaves.
    params: {what: filter}
    abilities:
      - when: enters
        do:
          - may:
              prompt: "Exile a permanent to keep {self}?"
              do: [pay_with: {what: your other $what, count: 1, who: you, as: chosen}, exile_linked: $chosen]
              else: [sacrifice: your self]
      - {when: leaves, do: [put_onto_battlefield: self.linked]}
  Hideaway:
    description: When it enters, exile one of that many cards from the top of your library face down, and put the rest on the bottom.
    params: {count: number}
    abilities:
      - when: enters
        do:
          - let: {seen: "top_of_library(you, $count)"}
          - look_at: $seen
          - choose: {from: $seen, prompt: Choose the card to exile, as: kept}
          - move: {what: $kept, to: exile, setup: [set: {on: it, face_down: true}], as: hidden}
          - set: {linked: [self.linked, $hidden]}
          - put_into_library: {what: $seen other_than $kept, bottom: true, random: true}
  LivingWeapon:
    text: living weapon
    description: When it enters, create a 0/0 Germ and attach this to it.
    abilities: [{when: enters, do: [create_bearer: token-phyrexian-germ]}]
  JobSelect:
    text: job select
    description: When it enters, create a 1/1 Hero and attach this to it.
    abilities: [{when: enters, do: [create_bearer: token-hero]}]
  ForMirrodin:
    text: for Mirrodin!
    description: When it enters, create a 2/2 Rebel and attach this to it.
    abilities: [{when: enters, do: [create_bearer: token-rebel]}]
  Soulbond:
    description: You may pair it with another unpaired creature of yours when either enters.
    abilities:
      - when: enters
        if: self is your unpaired creature and any(your other unpaired creature)
        do: [may: [choose: {from: your other unpaired creature, prompt: Choose its partner, as: partner}, pair: $partner]]
      - when: {enters: your other creature}
        if: self is your unpaired creature and event.target is your unpaired creature
        do: [may: [pair: event.target]]
  Paired: {description: Soulbond has paired it with another creature., permanent: true}

  Afterlife:
    description: When it dies, create that many 1/1 Spirits with flying.
    params: {count: number}
    abilities: [{when: dies, do: [create: [token-afterlife-spirit, $count]]}]
  Soulshift:
    description: When it dies, you may return a Spirit card of up to that mana value from your graveyard to your hand.
    params: {value: number}
    abilities:
      - when: dies
        targets: {spirit: your Spirit in graveyard mana_value_at_most($value)}
        do: [may: [return_to_hand: $spirit]]
  Haunt:
    description: When it dies, or has resolved as an instant or sorcery, it is exiled haunting a creature.
    abilities:
      - when:
          - dies
          - {event: move, zones: graveyard, if: event.result is self (instant or sorcery) and event.cause is kind resolved non (tagged fizzled)}
        targets: {haunted: creature}
        do: [move: {what: event.result, to: exile, setup: [set: {on: it, haunting: $haunted}]}]
  UmbraArmor:
    text: umbra armor
    description: If what it enchants would be destroyed, that loses its damage and this is destroyed instead.
    abilities:
      - replace: {event: destroy, if: event.target is self.host}
        instead: [set: {on: self.host, damage: 0}, destroy: self]
  Shielded:
    text: shielded
    description: What shield counters do. One is removed in place of damage to it, or of its being destroyed by an effect.
    permanent: true
    abilities:
      - replace: {event: destroy, if: event.target is self and not (event.source is self and (self.damage >= self.toughness or self is deathtouched))}
        instead: [counters: {name: shield, amount: -1}]
      - replace: {deals_damage: {who: card or player, to: self}}
        do: [raise: {event: spend_shield, target: self}, prevent: {}]
      - {when: {event: spend_shield, if: event.target is self, once_each: batch}, immediate: true, do: [counters: {name: shield, amount: -1}]}
  Final:
    text: final
    description: What a finality counter does. It is exiled in place of dying.
    permanent: true
    abilities: [{replace: dies, do: [amend: {to: exile}]}]

terms:
  paired: it is Paired
  unpaired: it is not Paired
  partner_of: {text: "the creature that {what} is paired with", params: {what: objects}, value: ($what Paired).paired_with}

effects:
  create_bearer:
    text: create a {token} token, then attach this to it
    params: {token: card}
    do:
      - create: {token: $token, as: made}
      - choose: {from: $made, prompt: Choose the token to equip, as: bearer}
      - attach: $bearer
  pair:
    text: pair this creature with {partner}
    params: {partner: objects}
    do:
      - let: {both: [self, $partner]}
      - if: count(your present $both creature) == 2
        then:
          - set: {on: $both, paired_with: $both other_than it}
          - modify: {what: $both, keywords: Paired, permanent: true, until: {while: count(your present $both creature) == 2}}
