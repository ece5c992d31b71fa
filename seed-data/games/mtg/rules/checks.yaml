# The state-based actions of rule 704.
game: mtg

rules:
  checks:
    - set: {on: permanent just_entered, just_entered: false, entered_as: {of: it.types or it.subtypes or it.colors}}
    # This comes before any check that takes a host away, so that what is attached is still there as its host leaves.
    - because:
        about: card where any(host) and not (enchantment and Aura) and not well_attached
        after: it or it.host
        text: "{it} cannot stay attached (rule 704.5n)"
        as: unfit
    - set: {on: $unfit, fell_from: it.host non present, host: nothing}
    - each:
        legend: legendary card non face_down
        do:
          - let: {namesakes: legendary card controlled_by $legend.controller named $legend.name}
          - if: count($namesakes) > 1 and $legend is present and allowed(legend_rule, $legend, $legend)
            then:
              - because:
                  about: $legend.controller
                  after: $namesakes
                  text: "{it} controls legendary permanents with one name, {$namesakes} (rule 704.5j)"
              - choose: {from: $namesakes, by: $legend, prompt: Choose the legendary permanent to keep, as: kept}
              - move: {what: $namesakes other_than $kept, to: graveyard}
    - if: >-
        any(creature where toughness <= 0) or any(planeswalker where counters(it, 'loyalty') == 0)
        or any(enchantment Aura where not well_attached)
      then:
        - because: {about: creature where toughness <= 0, text: "{it} has toughness {it.toughness} (rule 704.5f)", as: shrunk}
        - because: {about: "planeswalker where counters(it, 'loyalty') == 0", text: "{it} has no loyalty (rule 704.5i)", as: spent}
        - because:
            about: enchantment Aura where not well_attached
            after: it or it.host
            text: "{it} is not attached to anything that it can enchant (rule 704.5m)"
            as: loose
        - move: {what: $shrunk or $spent or $loose, to: graveyard}
    - because:
        about: creature where damage > 0 and damage >= toughness and allowed(destroy, it, it)
        text: "{it} has lethal damage: {it.damage}, with toughness {it.toughness} (rule 704.5g)"
        as: wounded
    - raise: {event: destroy, source: it, target: $wounded}
    # One regeneration answers both reasons (rule 704.7).
    - set: {on: $wounded, deathtouched: false}
    - because:
        about: deathtouched creature where allowed(destroy, it, it)
        by: it.deathtouched_by
        text: "{it} was dealt damage by a source with deathtouch (rule 704.5h)"
        as: poisoned
    - raise: {event: destroy, source: it, target: $poisoned}
    - set: {on: deathtouched card, deathtouched: false}
    - each: {rare: enchantment where Role or world or chapters > 0, do: [tidy_enchantment: $rare]}
    - each: {siege: battle, do: [tidy_battle: $siege]}
    - each:
        permanent: card where counters(it, '-1/-1') > 0 and counters(it, '+1/+1') > 0
        do:
          - because: {about: $permanent, text: "{it} has both +1/+1 and -1/-1 counters (rule 704.5q)"}
          - counters: {name: [+1/+1, -1/-1], on: $permanent, amount: "0 - min(counters($permanent, '+1/+1'), counters($permanent, '-1/-1'))"}
    - each:
        permanent: card where held_by is not controller
        do:
          # What attacked it can still be blocked, but deals it no damage (rule 506.4c).
          - set: {on: attacking creature where attacked is $permanent, attacked: "if($permanent is battle, $permanent.protector, $permanent.held_by)", stranded: true}
          - set: {on: $permanent, held_by: it.controller, summoning_sick: true, held_from: turn + 1}
          - remove_from_combat: $permanent
    - if: active is has_attackers
      remove_from_combat: in_combat card non creature
    - if: any(someone_left player)
      then:
        - because: {about: card where controller is left_game, text: "The controller of {it} has left the game (rule 800.4a)", as: orphans}
        - move: {what: $orphans, to: exile}
    # Last, so that what dies at the same time still dies, and what they had taken goes back before the check above sees it.
    - if: any(player losing)
      then:
        - let: {beaten: "player losing where allowed(lose_game, it, it)"}
        - because: {about: $beaten where life <= 0, text: "{it} has {it.life} life (rule 704.5a)"}
        - because: {about: $beaten drew_from_nothing, text: "{it} had to draw from an empty library (rule 704.5b)"}
        - because: {about: "$beaten where counters(it, 'poison') >= 10", text: "{it} has ten or more poison counters (rule 704.5c)"}
        - because: {about: $beaten beaten_by_commander, text: "{it} has been dealt 21 combat damage by one commander (rule 704.6c)"}
        - set: {on: players, drew_from_nothing: false}
        - lose_game: $beaten
    - each:
        player: player where any(may_recall)
        do: [recall_commanders: $player]

effects:
  tidy_enchantment:
    params: {what: objects}
    do:
      - because:
          about: $what Role where any(Role where host is $what.host and controller is $what.controller and order > $what.order)
          after: attachments(it.host)
          text: "{it} is not the newest Role of its controller on that permanent (rule 704.5y)"
          as: replaced
      - let: {newcomers: world card non been_world}
      - set: {on: $newcomers where count($newcomers) == 1, been_world: true}
      - because:
          about: if(count($newcomers) > 1, world card, $what world where any(world card where order > $what.order))
          after: world card
          text: "{it} is not the newest world permanent (rule 704.5k)"
          as: outdone
      - move: {what: $replaced or $outdone, to: graveyard}
      - if: $what.chapters > 0 and counters($what, 'lore') >= $what.chapters and $what is not waiting_on_trigger
        then:
          - because: {about: $what, text: "{it} has had its last chapter (rule 704.5s)"}
          - sacrifice: $what

  tidy_battle:
    params: {what: objects}
    do:
      - if: counters($what, 'defense') == 0
        then:
          - if: $what is not defeated
            then: [set: {on: $what, defeated: true}, raise: {event: defeat, source: $what, target: $what}]
            else:
              - because: {about: $what non waiting_on_trigger, text: "{it} has no defense (rule 704.5v)", as: fallen}
              - move: {what: $fallen, to: graveyard}
      - if: $what is present and (none($what.protector non left_game) or $what.protector is $what.controller)
        choose_protector: $what

terms:
  losing:
    description: Of a player, that a state check would make them lose.
    is: life <= 0 or drew_from_nothing or counters(it, 'poison') >= 10 or beaten_by_commander
  well_attached:
    description: Attached to something that it may stay on.
    is: >-
      it.host is present and not creature and allowed(attach, it, it.host)
      and (Aura or (Equipment and it.host is creature) or (Fortification and it.host is land))
  waiting_on_trigger:
    description: A trigger of its own is on the stack, or some trigger is about to go there.
    is: it is triggered_ability.host or pending > count(stack_ability) + count(card in stack)
