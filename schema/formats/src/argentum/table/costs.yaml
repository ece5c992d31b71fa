Cost:
  CostAtomWrapper PayAtom: <atom:Cost>
  AdditionalAtom:
    - {when: {atom: AtomMana}, out: <atom.cost:Owed>}
    - out: <atom:Cost>
  CostComposite: <costs:Cost>
  Composite: <steps:Cost>
  CostFree: []
  CostTap: tap_self
  CostSacrificeSelf: {pay_sacrifice: self}
  CostExileSelf: {pay_exile: self}
  CostDiscardSelf: {discard: self}
  CostDiscardHand: {discard: your card in hand}
  CostLoyalty: {pay_loyalty: <change>}
  AtomMana: {pay: {price: <cost>, by: <@payer?>}}
  AtomPayLife: {pay_life: {amount: <amount>, who: <@payer?>}}
  AtomSacrifice:
    pay_sacrifice: {what: <excludeSelf:Other?> <filter:Filter=permanent>, count: <count?>, who: <@payer?>, as: sacrificed}
  AtomDiscard: {pay_discard: {count: <count?>, what: <filter:Filter?>, random: <random?>, who: <@payer?>}}
  AtomTapPermanents:
    pay_tap: {what: <excludeSelf:Other?> <filter:Filter=permanent>, count: <count?>, who: <@payer?>, as: tapped}
  AtomReturnToHand: {pay_return: {what: <filter:Filter=permanent>, count: <count?>, who: <@payer?>}}
  AtomExileFrom:
    when: {zone: [Graveyard, Hand], "@payer": null}
    out: {pay_exile: {what: your <filter:Filter=> in <zone:Zone>, count: <count?>}}
  AtomRemoveCounters:
    when: {self: true}
    out: {pay_counters: {name: <counterType:Counter>, count: <count:Amount?>, held: "counters(self, '<counterType:Counter>')"}}
  AtomVariablePermanents:
    when: {filter: [creature, "creature ctrl:you"], action: TAP, xMeasure: TOTAL_POWER}
    reads: [minCount, excludeSelf]
    out: {pay_tap_power: <minMeasure>}

Owed: {_: {pay: {price: <.>, owe: true}}}

# An effect in the place of a cost, which has to be possible in full.
Payment:
  Composite:
    - {when: {effects.0: GatherCards}, reads: [""], out: <.:PipelinePayment>}
    - out: <effects:Payment>
  PayManaCost: {pay: {price: <cost>, by: <@payer?>}}
  PayLife: {pay_life: {amount: <amount>, who: <@payer?>}}
  SacrificeSelf: {pay_sacrifice: self}
  SacrificeTarget: {pay_sacrifice: <target:Acted=first>}
  Sacrifice: {pay_sacrifice: {what: <excludeSource:Other?> <filter:Filter>, count: <count?>, who: <@you>, as: sacrificed}}

PipelinePayment:
  Composite:
    - when:
        effects.0: GatherCards
        effects.0.source: FromZone
        effects.0.source.zone: Hand
        effects.1: SelectFromCollection
        effects.1.from: =effects.0.storeAs
        effects.1.selection: ChooseExactly
        effects.2: MoveCollection
        effects.2.from: =effects.1.storeSelected
        effects.2.moveType: Discard
      reads: [effects.0.storeAs, effects.2.destination]
      out:
        pay_discard:
          count: <effects.1.selection.count:Amount>
          what: <effects.0.source.filter:Filter?>
          who: <@you>
          as: <effects.1.storeSelected:Name>
