game: mtg

# Effects on permanents and players.
effects:
  damage:
    text: "{source} deals {amount:#damage} to {to}"
    params: {to: objects, amount: number, source: {type: objects, default: self}}
    do:
      - if: any($source)
        raise: {event: damage, target: $to, amount: $amount, source: $source, player: $source}
  fight:
    text: "{one} fights {other}"
    params: {one: objects, other: objects}
    do:
      - if: $one is present creature in battlefield and $other is present creature in battlefield
        together:
          - damage: {source: $one, to: $other, amount: $one.power, tags: [at_once]}
          - damage: {source: $other, to: $one, amount: $other.power, tags: [at_once]}
          - {if: "mentioned(fight, nothing)", raise: {event: fight, target: $one or $other}}
  gain_life:
    text: "{who} gain{who:s} {amount:#life}"
    means: heal
    params: {amount: number, who: {type: objects, default: you}}
    do: [raise: {event: gain_life, target: $who, player: it, amount: $amount}]
  lose_life:
    text: "{who} lose{who:s} {amount:#life}"
    params: {amount: number, who: {type: objects, default: you}}
    do: [raise: {event: lose_life, target: $who, player: it, amount: $amount}]
  set_life:
    text: "{who:'s} life total becomes {to}"
    params: {to: number, who: {type: objects, default: you}}
    do:
      - together:
          - each:
              player: $who
              do:
                - let: {change: $to - $player.life}
                - gain_life: {who: $player, amount: $change}
                - lose_life: {who: $player, amount: 0 - $change}
  lose_game:
    text: "{who} lose{who:s} the game"
    params: {who: objects}
    do: [raise: {event: lose_game, target: $who, player: it}]
  add_mana:
    description: "`only` is what it may pay for: spells, or the holders of abilities."
    text: add {color:*amount mana}[ that pays only for {only:plural}]
    params: {color: word, amount: {type: number, default: 1}, who: {type: objects, default: you}, only: {type: filter, default: null}}
    do: [produce: {pool: $color, amount: $amount, to: $who, only: $only}]
  add_chosen_mana:
    text: add {amount} mana of any one color[ among {among}][ that pays only for {only:plural}]
    params:
      amount: {type: number, default: 1}
      among: {type: word, default: [W, U, B, R, G]}
      who: {type: objects, default: you}
      only: {type: filter, default: null}
    do:
      - choose: {word: $among, by: $who, prompt: Choose a color of mana, as: color}
      - add_mana: {color: $color, amount: $amount, who: $who, only: $only}
  start_engines:
    do:
      - if: you.speed == 0
        then:
          - set: {on: you, speed: 1}
          - delay:
              when: {like: {loses_life: opponent}, if: your_turn and you.speed < 4, once_each: turn}
              until: game
              do: [set: {on: you, speed: it.speed + 1}]

  pump:
    text: "{what} gets {power:+}/{toughness:+} {until}"
    params: {what: {type: objects, default: self}, power: number, toughness: number, until: {type: duration, default: end_of_turn}}
    do: [modify: {what: $what, add: {power: $power, toughness: $toughness}, until: $until}]
  add_counters:
    text: put {amount} {name} counter{amount:s} on {on}
    params: {name: word, amount: number, on: {type: objects, default: self}}
    do: [counters: {name: $name, on: $on, amount: "max($amount, 0)"}]
  pay_adding_counters:
    description: Counters that are chosen or are a cost. Something must be able to get them (rule 118.3).
    text: put {amount} {name} counter{amount:s} on {on}
    means: add_counters
    params: {name: word, amount: number, on: {type: objects, default: self}}
    do: [counters: {name: $name, on: $on, amount: "max($amount, 0)", must: true}]
  remove_counters:
    description: Gives how many were removed.
    text: remove {count} {name} counter{count:s} from {from}
    params: {name: word, count: {type: number, default: 1}, from: {type: objects, default: self}}
    do:
      - let: {before: "counters($from, $name)"}
      - counters: {name: $name, on: $from, amount: "0 - max($count, 0)"}
      - give: $before - counters($from, $name)
  pay_counters_from:
    text: remove {count} {name} counter{count:s} from {from}
    params: {name: word, count: {type: number, default: 1}, from: {type: objects, default: self}}
    do:
      - require: {that: "counters(present $from, $name) >= $count", rule: cost, message: "There are too few {$name} counters"}
      - remove_counters: {name: $name, count: $count, from: $from}
  untap_self:
    text: "{Q}"
    do:
      - require: {that: self is present tapped, rule: cost, message: "{self} is not tapped"}
      - require:
          that: self is not summoning_sick creature non (Haste or TapsAtOnce)
          rule: summoning-sickness
          message: "{self} has not been under your control since your turn began"
      - untap: self
  become_type:
    waive: Cards that are imported from Argentum use it.
    text: "{what} becomes {type} in place of its creature types {until}"
    params: {what: objects, type: word, until: {type: duration, default: end_of_turn}}
    do: [modify: {what: $what, set_words: {subtypes: [$type, {of: it.subtypes where it is not creature_type}]}, until: $until}]
  tap:
    text: tap {what}
    params: {what: {type: objects, default: self}}
    do: [raise: {event: tap, target: $what}]
  tap_by:
    description: For a player other than you, who is then the one who has tapped it.
    text: "{who} tap{who:s} {what}"
    means: tap
    params: {what: objects, who: objects}
    do: [raise: {event: tap, target: $what, player: $who}]
  untap:
    text: untap {what}
    params: {what: {type: objects, default: self}}
    do: [raise: {event: untap, target: $what}]
  enter_tapped:
    text: it enters tapped
    do: [set: {on: event.target, tapped: true}]
  attach:
    description: "`onto` is what an Equipment may go to (rule 702.6e)."
    text: attach {what} to {to}[{onto:none}]
    params: {to: objects, what: {type: objects, default: self}, onto: {type: filter, default: creature}}
    do:
      - each:
          # What is there already, or could not stay there, does not move (rule 701.3b).
          attachment: $what where it is not first($to) and host is not first($to) and (not Equipment or first($to) is $onto)
          do: [raise: {event: attach, source: $attachment, target: first($to)}]
  transform:
    text: transform {what}
    params: {what: {type: objects, default: self}}
    do: [raise: {event: transform, target: $what}]
  return_transformed:
    text: put {what} onto the battlefield transformed[ and tapped{tapped:none}][ under {for:'s} control][ with a {with} counter]
    params: {what: objects, tapped: {type: condition, default: false}, with: {type: word, default: []}, for: {type: objects, default: nothing}}
    do:
      - move:
          what: $what (DoubleFaced or ModalFaces)
          to: battlefield
          controller: $for
          setup: [set: {on: it, face: 1, transformed: true, tapped: $tapped}, counters: {name: $with, on: it}]
  set_off:
    description: Triggers the `you_do` ability that the step before it left waiting.
    text: ""
    do: [raise: reflex]

  regenerate:
    text: "regenerate {what}[, and if it does, {afterwards}]"
    params: {what: {type: objects, default: self}, afterwards: {type: steps, default: []}}
    do:
      - each:
          permanent: $what
          do:
            - delay:
                replace: {event: destroy, if: event.target is $permanent and event is not tagged no_regeneration}
                text: It regenerates.
                once: true
                until: end_of_turn
                instead: [tap: $permanent, set: {on: $permanent, damage: 0}, remove_from_combat: $permanent, do: $afterwards]
  forbid_regeneration:
    text: "{what} can't be regenerated this turn"
    params: {what: objects}
    do:
      - delay:
          replace: {event: destroy, if: event.target is $what}
          order: -1
          until: end_of_turn
          do: [amend: {tag: no_regeneration}]
  exile_if_it_dies:
    text: if {what} would die this turn, exile it instead
    means: exile
    params: {what: objects}
    do: [delay: {replace: {dies: $what creature}, until: end_of_turn, do: [amend: {to: exile}]}]

  prevent:
    description: Inside a replacement of damage.
    text: prevent[ {amount} of] that damage
    params: {amount: {type: number, default: event.amount}}
    do:
      - if: event is not tagged unpreventable
        then:
          - amend: {amount: "max(0, event.amount - $amount)"}
          - {if: event.amount == 0, cancel: true}
  prevent_next:
    text: prevent the next {amount} damage that would be dealt to {to} this turn
    params: {amount: number, to: objects}
    do:
      - set: {on: $to, shield: it.shield + $amount}
      - delay:
          replace: {event: damage, if: event.target is $to and event.target.shield > 0 and event is not tagged unpreventable}
          text: Its shield prevents damage.
          until: end_of_turn
          do:
            # It may be kept for other damage that is dealt at the same time (rule 615.7).
            - let: {most: "min(event.amount, event.target.shield)", other: assigned_to(event.target) non (tagged unpreventable)}
            - choose:
                number: $most
                min: min($most, max(0, event.target.shield - $other.amount))
                by: event.target
                routine: damage
                default: $most
                prompt: Choose how much of the damage from {event.source} is prevented
                as: absorbed
            - set: {on: event.target, shield: it.shield - $absorbed}
            - prevent: $absorbed
  prevent_all:
    waive: Cards that are imported from Argentum use it.
    text: prevent all[ combat{combat:none}] damage that would be dealt[ to {to}][ by {by}] {until}
    params:
      to: {type: filter, default: card or player}
      by: {type: filter, default: card}
      combat: {type: condition, default: false}
      until: {type: duration, default: end_of_turn}
    do: [delay: {replace: {deals_damage: {who: $by, to: $to, combat: $combat}}, until: $until, do: [prevent: {}]}]
