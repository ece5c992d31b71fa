game: mtg

# Damage beyond what is lethal (rule 120.4a).
grammar:
  excess_damage:
    blow:
      <n:number> damage to <victim> | damage equal to <n:amount> to <victim>:
        gives:
          - let: {<+enough>: "lethal_damage(<victim>, <^actor>) + damage_taken(<victim>)"}
          - damage: {to: <victim>, amount: <n>, source: <^actor>}
        if: {victim: one, text: excess}
        mentions: {excess: "max(0, damage_taken(<victim> non player) - $<+enough>)"}
        cost: -3
    predicate:
      fight[s] <foe:other_objects>:
        gives: [let: {<+enough>: "lethal_damage(<foe>, <^actor>) + damage_taken(<foe>)"}, fight: {one: <^actor>, other: <foe>}]
        if: {foe: one, text: excess}
        mentions: {excess: "max(0, damage_taken(<foe>) - $<+enough>)"}
        cost: -1
    sentence:
      <subject> deals <n:number> damage to <victim>. excess damage is dealt to that creature's controller instead.:
        - let: {<+lethal>: "min(<n>, lethal_damage(<victim>, <subject>))"}
        - together:
            - damage: {to: <victim>, amount: $<+lethal>, source: <subject>}
            - damage: {to: <victim>.controller, amount: <n> - $<+lethal>, source: <subject>}
    fact:
      excess damage (is|was) dealt [to <_hurt>] this way | (it|<_hurt>) (deals|is dealt|was dealt) excess damage this way:
        {gives: <^excess> > 0, is: outcome, mentions: {amount: <^excess>}}
    hurt: {"that (creature|permanent) | a (creature|permanent) | the creature (an opponent controls|you don't control)": true}
    measure:
      (that|the) [amount of] excess damage [dealt [to <_hurt>] this way]: <^excess>
