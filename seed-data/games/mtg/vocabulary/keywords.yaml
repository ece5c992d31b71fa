game: mtg

keywords:
  Flying:
    description: Only creatures with flying or reach can block it.
    abilities: [forbid: {blocks: {who: non (Flying or Reach), what: self}}]
  Reach: {description: It can block creatures with flying.}
  FirstStrike: {text: first strike, description: It deals combat damage before creatures without first strike.}
  DoubleStrike: {text: double strike, description: It deals combat damage both first and at the usual time.}
  Trample: {description: Combat damage beyond what kills its blockers goes to what it attacks.}
  Vigilance: {description: Attacking does not tap it.}
  Haste: {description: It can attack and pay tap costs at once.}
  Flash: {description: It can be cast whenever an instant could.}
  Deathtouch: {description: Any damage from it destroys a creature.}
  Lifelink: {description: Its controller gains as much life as it deals damage.}
  Wither: {description: It damages creatures with -1/-1 counters.}
  Defender: {description: It cannot attack., abilities: [forbid: {like: attacks, if: self is not IgnoresDefender}]}
  IgnoresDefender: {text: '"can attack as though it didn''t have defender"'}
  Menace:
    description: One creature cannot block it alone.
    abilities: [forbid: {event: blocks_stand, if: event.target is self and count(blockers_of(self)) == 1}]
  Fear:
    description: Only artifact or black creatures can block it.
    abilities: [forbid: {blocks: {who: non (artifact or black), what: self}}]
  Shadow:
    description: It blocks, and is blocked by, only creatures with shadow.
    abilities: [forbid: [blocks: {who: non (Shadow or BlocksShadow), what: self}, blocks: {what: non Shadow}]]
  BlocksShadow: {text: '"can block creatures with shadow as though it had shadow"'}
  Landwalk:
    text: "{what:bare}walk"
    description: A player who controls such a land cannot block it.
    params: {what: filter}
    abilities:
      - forbid: {event: block, if: event.target is self and any(land $what controlled_by event.source.controller)}
  Flanking:
    description: A creature without flanking that blocks it gets -1/-1 for the turn.
    abilities:
      - when: {blocks: {who: non Flanking, what: self}}
        do: [pump: {what: event.source, power: -1, toughness: -1}]
  Indestructible:
    description: It cannot be destroyed.
    abilities: [forbid: {event: destroy, if: event.target is self}]
  Hexproof:
    description: Opponents cannot target it.
    abilities: [forbid: {event: target, if: event.target is self and event.player is not you and is_sheltered}]
  Shroud:
    description: Nothing can target it.
    abilities: [forbid: {event: target, if: event.target is self}]
  Protection:
    text: protection from {from:bare}
    description: Such things cannot target, block, damage or be attached to it.
    params: {from: filter}
    abilities:
      - forbid: {event: [target, block, attach], if: event.target is self and event.source is $from}
      - replace: {deals_damage: {who: $from, to: self}}
        do: [prevent: {}]
  Ward:
    text: ward[ {price}][, {life} life][, discard {cards}][, {cost}]
    description: An opponent's spell or ability that targets it is countered unless they pay.
    params:
      price: {type: price, default: 0}
      life: {type: number, default: 0}
      cards: {type: number, default: 0}
      cost: {type: steps, default: []}
    abilities:
      - when: {like: {becomes_target: {by: opponent}}, if: self is not Exposed}
        do:
          - set: {on: active, ward_payer: event.player}
          - may:
              by: event.player
              prompt: Pay for ward?
              do:
                - pay: {price: $price, by: event.player}
                - pay_life: {amount: $life, who: event.player}
                - pay_discard: {count: $cards, who: event.player}
                - $cost
              else: [counter_aimer]
  Changeling:
    description: It has every creature type.
    abilities: [{static: {words: {subtypes: {of: creature_type}}}, zones: anywhere}]
  Prowess:
    description: It gets +1/+1 for the turn whenever you cast a noncreature spell.
    abilities: [{when: {casts: non creature}, do: [pump: {power: 1, toughness: 1}]}]
  Persist:
    description: If it dies with no -1/-1 counter, it returns with one.
    abilities:
      - when: dies
        if: counters(self, '-1/-1') == 0
        do: [put_onto_battlefield: {what: event.result, with: -1/-1}]
  Undying:
    description: If it dies with no +1/+1 counter, it returns with one.
    abilities:
      - when: dies
        if: counters(self, '+1/+1') == 0
        do: [put_onto_battlefield: {what: event.result, with: +1/+1}]
  Toxic:
    description: A player that it damages in combat also gets that many poison counters.
    params: {amount: number}
    abilities:
      - when: {like: {deals_damage: {to: player, combat: true}}, phase: execute}
        immediate: true
        do: [raise: {event: envenom, target: event.target, amount: $amount}]
  StartYourEngines:
    text: start your engines!
    description: Your speed starts at 1, and rises once in each of your turns in which an opponent loses life, up to 4.
    abilities:
      - {when: {state: you.speed == 0}, immediate: true, do: [start_engines: {}]}

  Enchant:
    text: enchant {what:bare}
    description: It targets such a thing as it is cast, and can be attached to nothing else.
    params: {what: filter}
    abilities:
      - {targets: {host: $what}, spell: []}
      - {forbid: {event: attach, if: event.source is self and event.target is not $what}, zones: anywhere}
  Saga:
    text: Saga of {chapters} chapters
    description: It gets a lore counter as it enters and in each of your first main phases, and is sacrificed after its last chapter.
    params: {chapters: number}
    abilities:
      - static: {base: {chapters: $chapters}}
      - {replace: enters, do: [counters: {name: lore}]}
  ReadAhead:
    text: read ahead, Saga of {chapters} chapters
    description: It is a Saga that enters with as many lore counters as you choose, and skips the chapters before that.
    params: {chapters: number}
    abilities:
      - static: {base: {chapters: $chapters}}
      - replace: enters
        do: [choose: {number: $chapters, min: 1, prompt: Choose a chapter to start with, as: start}, counters: {name: lore, amount: $start}]
  Crew:
    description: Tap other creatures with that much power to make it a creature for the turn.
    params: {power: number}
    abilities:
      - activate: [pay_tap_power: $power]
        do: [modify: {types: [artifact, creature], until: end_of_turn}, raise: {event: become_crewed, target: present self}]
  Saddle:
    description: Tap other creatures with that much power, as a sorcery, to saddle it for the turn.
    params: {power: number}
    abilities: [{activate: [pay_tap_power: $power], if: sorcery_timing, do: [set: {saddled: true}, raise: {event: become_crewed, target: present self}]}]
  Cycling:
    description: Pay and discard it to draw a card.
    text: cycling[ {price}][ {cost}]
    params: {price: {type: price, default: 0}, cost: {type: steps, default: []}}
    abilities: [{activate: [pay: $price, {if: self is not cost_replaced, then: $cost}, pay_cycling], zones: hand, do: [draw: 1]}]
  Typecycling:
    text: "{what:bare}cycling {price}"
    description: Pay and discard it to fetch such a card from your library.
    params: {price: price, what: filter}
    abilities:
      - activate: [pay: $price, pay_cycling]
        zones: hand
        do: [tutor: $what]

  # Rules text that the game's procedures look for.
  Unblockable: {text: '"can''t be blocked"', abilities: [forbid: {blocks: {who: card, what: self}}]}
  CannotBlock: {text: '"can''t block"', abilities: [forbid: blocks]}
  Uncounterable: {text: '"can''t be countered"', abilities: [{forbid: {event: counter, if: event.target is self}, zones: stack}]}
  MustAttack: {text: '"attacks each combat if able"'}
  DoesNotUntap: {text: '"doesn''t untap during its controller''s untap step"'}
  MayStayTapped: {text: '"its controller may choose not to untap it"'}
  DoubleFaced:
    text: double-faced
    description: Its back face has the mana value of its front.
    permanent: true
    abilities: [{static: {base: {cost: self.first_face.cost}}, if: self is transformed, zones: [battlefield, stack]}]
