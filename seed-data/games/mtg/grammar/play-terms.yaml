game: mtg
# Permissions to play cards that come with terms, and foretelling.
grammar:
  terms_of_playing:
    description: "`play_terms` give steps that run on `event.target` as it is played."
    play_terms:
      <play_term> [<play_terms>]: {gives: [<play_term>, <play_terms>], is: ""}
    play_term:
      "[,] and (you|they) may spend <leeway> to cast <_those>": <leeway>
      ". if you cast a spell this way, you may spend <leeway> to cast it": <leeway>
      (.|. if you cast a spell this way,|, and|and) mana of any type can be spent to cast <_those>: [spend_any_mana]
      ". if you cast a spell this way, pay life equal to its mana value rather than (pay|paying) its mana cost":
        [{if: event.target is not land, cast_for: {way: granted, cost: [pay_life: mana_value(event.target)]}}]
      ". (each|a) spell cast this way costs <generic> more to cast": [{if: event.target is not land, owe: [pay_generic: <generic>]}]
      ". each land played this way enters tapped": [{if: event.target is land, then: [as_it_arrives: [enter_tapped]]}]
      ". if (you do|you cast a spell this way), (it|that <_noun>) enters <manners>": [as_it_arrives: [<manners>]]
      ". if (a spell cast this way|that spell) would be put into (your|a) graveyard, exile it instead": [exile_if_cast: event.target]
      by <paying> in addition to paying (its|their) other costs: [cast_this_way: {way: permitted, cost: <paying>}]
      by <paying> rather than paying (its mana cost|their mana costs): [cast_for: {way: granted, cost: <paying>}]
    those: {"that spell | those spells | it | them | spells this way | a spell this way": true}
    paying:
      paying life equal to (its|their|the spell's) mana value: [pay_life: mana_value(event.target)]
    origin:
      exiled with <_self>: present self.linked
      from among cards <modifiers>: {gives: <modifiers>, if: {modifiers: placed}, is: "", cost: 3}
      from <player>'s <zone>: {gives: in <zone> owned_by <player>, is: ""}
    modifier:
      that (was|were) put there from (a library|libraries|your library|their library) this turn: (past(move) this_turn from library).result
      you didn't control: enemy
      your opponents own: {gives: owned_by opponent, cost: 1}
    static:
      you may look at cards exiled with <_self>:
        {when: {event: move, if: event is to exile and event.source is self}, immediate: true, do: [show: {what: event.result, to: you}]}
    action:
      - may [look at and] <playing> <objects> <play_time> [<play_terms>]:
          gives:
            - show: {what: <objects>, to: <^subject>}
            - modify: {what: <objects> <playing>, controller: <^subject>, until: <play_time>, abilities: &lent [{replace: may_be_played, zones: anywhere, do: [], ...: {do: [<play_terms>]}}]}
          if: {objects: -chosen -all -self}
          cost: 6
    effect:
      - <players> may <playing> <objects> <play_terms>:
          gives: {modify: {what: <objects> <playing>, controller: <players>, until: <^duration>, abilities: *lent}}
          if: {objects: -chosen -all -self, players: one}
          cost: 1
        you may <playables> <origin> [<play_terms>]:
          gives: [let: {<+cause>: event}, {delay: {replace: {may_be_played: <origin> <playables>}, until: <^duration>, do: [], ...: {do: [<play_terms>]}}}]
          renames: {event: $<+cause>}
          cost: 3
        you may <playables> <origin> <duration> [<play_terms>]:
          gives: [let: {<+cause>: event}, {delay: {replace: {may_be_played: <origin> <playables>}, until: <duration>, do: [], ...: {do: [<play_terms>]}}}]
          renames: {event: $<+cause>}
          cost: 3
        you may <one_playable> <origin> <duration> [<play_terms>]:
          gives: [let: {<+cause>: event}, {delay: {replace: {may_be_played: <origin> <one_playable>}, until: <duration>, once: true, do: [], ...: {do: [<play_terms>]}}}]
          renames: {event: $<+cause>}
          cost: 3
    fact:
      you haven't (cast|played) (it|the card|that card): <^exiled> is present
    didnt:
      you don't cast (it|that card|the card) [this way]: not <^did>
  foretelling:
    keyword_name:
      foretell: Foretell
    described:
      foretold card[s]: {gives: foretold, is: card placed}
    doing:
      foretell[s] a card: {event: foretell, if: event.player is <^doer>}
    purpose:
      foretell (cards|a card from your hand): Foretell in hand
      cast spells that have foretell: Foretell spell
