# The moments that printed text names. Unless one says otherwise, it works only on the board.
game: azurlane

triggers:
  arrives:
    description: A ship is put on the board, by being played or by an effect.
    text: when {ship:a} arrives
    means: enters
    params: {ship: filter}
    event: deployed
    if: event.target is $ship and event is not tagged loading
  attacks:
    description: A unit has rested to attack.
    text: when {unit:a} attacks[ {target:a}]
    params: {unit: filter, target: {type: filter, default: unit}}
    event: attack
    if: event.source is $unit and event.target is $target
  attacked:
    description: The guard step of an attack on a unit is over.
    text: when {unit:a} is attacked
    params: {unit: filter}
    event: attacked
    if: event.target is $unit
  supports:
    description: A card on the board or in hand supports a unit.
    text: when {card:a} supports[ {unit:a}]
    params: {card: filter, unit: {type: filter, default: unit}}
    event: support
    if: event.source is $card and event.target is $unit
  supporting:
    description: This card supports a unit, from the board or from hand.
    text: when this card supports
    event: support
    zones: [board, retreat]
    if: event.source.now is self
  beats:
    description: An attack destroys a ship or damages a flagship.
    text: when {unit:a} hits {target:a}
    params: {unit: filter, target: filter}
    event: [destroy, damage]
    if: event.source is $unit and event.target is $target and event is not tagged by_effect
  destroyed:
    description: A ship is destroyed, by battle or by an effect.
    text: when {ship:a} is destroyed
    means: dies
    params: {ship: filter}
    event: destroy
    if: event.target is $ship
  battle_ends:
    description: A battle ends, of which something is true.
    text: when a battle ends in which {fact}
    params: {fact: condition}
    event: battle_end
    if: $fact
  rested:
    description: An effect rests a unit.
    text: when {by:a} rests {unit:a}
    params: {unit: filter, by: filter}
    event: rested
    if: event.target is $unit and event.source is $by
  becomes_resting:
    description: This unit rests, to attack, to support or by an effect.
    text: when this unit becomes resting
    like: [attacks: self, supports: self, rested: {unit: self, by: card}]
  turn_starts:
    description: One of those players' turns starts.
    text: at the start of {whose:'s} turn
    means: turn_start
    params: {whose: objects}
    event: turn_start
    if: active is $whose
  turn_ends:
    description: One of those players' turns ends.
    text: at the end of {whose:'s} turn
    means: turn_end
    params: {whose: objects}
    event: turn_end
    if: active is $whose
  moves:
    description: A card goes from one zone to another.
    text: when {card:a} goes from the {from} to the {to}[ because of {by:a}]
    params: {card: filter, from: zone, to: zone, by: {type: filter, default: card or player}}
    event: move
    if: event is from $from and event is to $to and event.target is $card and event.source is $by
  milled:
    description: This card goes from the deck to the retreat area.
    text: when this card goes from the deck to the retreat area
    event: move
    zones: retreat
    if: event is from deck and event.result is self
  durability_falls:
    description: A card leaves one of those players' durability piles.
    text: when {whose:'s} durability falls
    params: {whose: objects}
    event: move
    if: event is from durability and event.target.owner is $whose
  you_discard:
    description: An effect makes you discard a card.
    text: when {by:a} makes you discard
    params: {by: filter}
    event: discard
    if: event.player is you and event.source is $by
  discarded:
    description: An effect discards this card.
    text: when {by:a} discards this card
    params: {by: filter}
    event: discard
    zones: retreat
    if: event.result is self and event.source is $by
  pursuing:
    description: This event is used in the attack step.
    text: when this card is used in pursuit
    event: pursuit
    zones: anywhere
    if: event.target is self
  event_used:
    description: An event card takes effect, whether it was paid for or not.
    text: when {card:a} is used
    means: cast
    params: {card: filter}
    event: [played, counter, pursuit]
    if: event.target is event_card and event.target is $card
  paying:
    description: A card is about to be paid for. It is for a replacement, which changes the amount.
    text: when {card:a} is paid for
    params: {card: filter}
    event: pay
    if: event.target is $card
