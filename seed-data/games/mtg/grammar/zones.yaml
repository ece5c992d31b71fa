game: mtg

grammar:
  moving:
    action:
      (put~s|return~s) <moves>: <moves>
      exile~s <objects>:
        gives: {exile: <objects>, as: <+exiled>}
        also: fallible
        mentions: &exiled
          =objects card moved fresh -targeted -chosen -all: {is: $<+exiled>, was: <^acted_on>}
          exiled: $<+exiled>
          did: any($<+exiled>)
          amount: count($<+exiled>)
      # Another of the card's abilities asks what this one exiled (rule 607.2a).
      exile<=plain> <objects> | exiles<=third> <objects>:
        gives: {exile_linked: <objects>, as: <+exiled>}
        if: {text: [exiled with, the exiled], face: -instant -sorcery}
        also: fallible
        mentions: *exiled
        cost: -1
      exile~s <objects> face down:
        gives: {exile_face_down: <objects>, as: <+exiled>}
        if: {face: [instant, sorcery]}
        mentions: *exiled
      exile<=plain> <objects> face down | exiles<=third> <objects> face down:
        gives: [{exile_face_down: <objects>, as: <+exiled>}, set: {linked: [self.linked, $<+exiled>]}]
        if: {face: -instant -sorcery}
        mentions: *exiled
      exile <objects> until <_self> leaves the battlefield:
        gives: {exile_until_this_leaves: <objects>, as: <+exiled>}
        mentions: {=objects card moved fresh -targeted -chosen -all: {is: $<+exiled>, was: <^acted_on>}}
      exile~s <objects> with <number> <counter> counter[s] on (it|them):
        gives: [{exile: <objects>, as: <+exiled>}, add_counters: {name: <counter>, amount: <number>, on: $<+exiled>}]
        also: fallible
        mentions: {=objects card moved fresh -targeted -chosen -all: $<+exiled>, did: any($<+exiled>)}
      shuffle~s <objects> into (its owner's library|their owner's library|their owners' libraries):
        gives: [{shuffle_in: <objects>, as: <+shuffled>}]
        mentions: {moved_count: count($<+shuffled>), did: any($<+shuffled>)}
      shuffle~s <objects> into <whose:own_library>:
        gives: [{shuffle_in: {what: <objects>, whose: <whose>}, as: <+shuffled>}]
        mentions: {moved_count: count($<+shuffled>), did: any($<+shuffled>)}
      discard~s <cards>:
        gives: {<^discarding|discard_cards>: {count: <cards>, who: <^subjects>}, as: <+discarded>}
        mentions: &discarded {discarded: $<+discarded>, amount: count($<+discarded>), did: any($<+discarded>)}
      discard~s that many cards:
        gives: {<^discarding|discard_cards>: {count: <^amount>, who: <^subjects>}, as: <+discarded>}
        mentions: {discarded: $<+discarded>, did: any($<+discarded>)}
        cost: -1
      discard~s <cards> at random:
        gives: {discard_random: {count: <cards>, who: <^subjects>}, as: <+discarded>}
        also: fallible
        mentions: *discarded
      # As a cost, it needs the cards.
      discard~s <due:cards> at random:
        gives: {<^discarding>: {count: <due>, who: <^subject>, random: true}, as: <+discarded>}
        mentions: *discarded
        cost: -1
      discard~s <quota>:
        gives: {<^discarding>: {...: <quota>, who: <^subject>}, as: <+discarded>}
        mentions: *discarded
        cost: 1
      discard~s (your hand|their hand|all the cards in (your|their) hand):
        gives: {discard: card in hand owned_by <^subject>, as: <+discarded>}
        mentions: {discarded: $<+discarded>, amount: count($<+discarded>)}
      # Several players have no one "that many".
      discard~s (their hand|all the cards in their hand):
        gives: {discard: card in hand owned_by <^subjects>, as: <+discarded>}
        mentions: {discarded: $<+discarded>}
        cost: 1
      discard~s (any number of|up to <number>) cards:
        gives:
          - {pick_up_to: {what: card in hand owned_by <^subject>, count: <number|1000>, who: <^subject>}, as: <+discarded>}
          - discard: $<+discarded>
        also: fallible
        mentions: *discarded
      discard~s one of them:
        gives: [{pick: {what: present <^drawn>, who: <^subject>}, as: <+discarded>}, discard: $<+discarded>]
        cost: -1
      discard~s <reference>: {gives: {discard: <reference.is>, as: <+discarded>}, mentions: *discarded}
      discard~s all <filter>: {gives: {discard: <filter> in hand owned_by <^subjects>, as: <+discarded>}, mentions: *discarded}
    own_library: {(your|their) library: <^subjects>, that player's library: <^player>}
    moves:
      <move> [(and|, and|,) <moves>]: [<move>, <moves>]
    move:
      - <objects> on top of <_owners> (library|libraries):
          {gives: [<*before>, stack_on_libraries: <objects>], if: {objects: [them targeted, them all]}, cost: -2}
      # Later words go on speaking of what was picked out.
      - <objects> <destination>:
          {gives: [<*before>, <destination>], with: {moving: <objects>}, if: {objects: leftover, destination: -entering}, also: fallible, cost: -1}
      - <objects> <destination> | <destination> <objects>:
          gives: [<*before>, {...: <destination>, as: <+moved>}]
          with: {moving: <objects>}
          if: {destination: -entering}
          also: fallible
          mentions:
            =objects card moved fresh -targeted -chosen -all: {is: $<+moved>, was: <^acted_on>}
            # A commander that went to the command zone instead was not returned (rule 903.9b).
            returned: ($<+moved> where it is not in command)
            moved_count: count($<+moved>)
            did: any($<+moved>)
      - <objects> <destination> | <destination> <objects>:
          gives: [<*before>, {...: <destination>, as: <+entered>}]
          with: {moving: <objects>}
          if: {destination: entering}
          also: fallible
          mentions: &entered
            =objects creature permanent placed moved fresh -targeted -chosen -all: $<+entered>
            returned permanent: $<+entered>
            as_card: if(any($<+entered>), before_moving($<+entered>), <^acted_on|nothing>)
            did: any($<+entered>)
      # What could not enter is still among the rest.
      - <objects> <destination> | <destination> <objects>:
          gives: [<*before>, {...: <destination>, as: <+entered>}]
          with: {moving: <objects>}
          if: {objects: card -leftover, destination: entering, text: the rest}
          also: fallible
          mentions: {<<: *entered, unchosen: present}
          cost: -1
    measure:
      # That of the card, whatever it has entered as.
      its mana value: {gives: mana_value(<^as_card>), if: {text: . You lose life equal to its mana value}, cost: -2}
    owners:
      its owner's | their owner's | their owners' | your | their | that player's | its controller's | his owner's | her owner's: true
    destination:
      (to|into) <_owners> hand[s]: {gives: {return_to_hand: <^moving>}, mentions: {owner: <^moving>.owner}}
      (to|into) <_owners> graveyard[s]: {put_into_graveyard: <^moving>}
      "[back] on top of (<_owners> (library|libraries)|(that|the) library) [<order>] | back [<order>] | [back] on top [<order>]":
        {put_into_library: {what: <^moving>, top: true, ...: <order>}}
      on the bottom [of (<_owners> (library|libraries)|that library)] [<order>]: {put_into_library: {what: <^moving>, bottom: true, ...: <order>}}
      "[into <_owners> library] <ordinal> from the top": {put_into_library_at: {what: <^moving>, place: <ordinal>}}
      on (the top or bottom|(their|your) choice of the top or bottom) of <_owners> library:
        {put_on_top_or_bottom: {what: <^moving>, who: <^subject>}}
      (to|onto) the battlefield [<arrivals>]:
        {gives: {put_onto_battlefield: {what: <^moving>, for: <^subject>, ...: <arrivals>, setup: <^arriving_as|>}}, is: entering, if: {arrivals: -controlled}}
      (to|onto) the battlefield <arrivals>:
        {gives: {put_onto_battlefield: {what: <^moving>, ...: <arrivals>, setup: <^arriving_as|>}}, is: entering, if: {arrivals: controlled}}
      (to|onto) the battlefield [<tapped:and_tapped>] transformed [under your control]:
        {gives: {return_transformed: {what: <^moving>, tapped: <tapped>, for: <^subject>}}, is: entering}
      (to|onto) the battlefield [<tapped:and_tapped>] transformed under (its|his|her) owner's control:
        {gives: {return_transformed: {what: <^moving>, tapped: <tapped>}}, is: entering}
      # "It" is not the Aura that is being put there.
      (to|onto) the battlefield [under your control] attached to it:
        {gives: {put_attached: {what: <^moving>, to: <^it -card>, for: <^subject>}}, is: entering, cost: -1}
      (to|onto) the battlefield [under your control] attached to (<to:objects>|<to:player>):
        {gives: {put_attached: {what: <^moving>, to: <to>, for: <^subject>}}, is: entering}
      # 608.2d: only a host that it could be attached to may be chosen.
      (to|onto) the battlefield [under your control] attached to (a|an) <set>:
        gives:
          do:
            - lend_auras: [<^moving>, <^subject>]
            - {<^picking|pick>: {what: <set> enchantable_by <^moving>, count: 1, who: <^subject>}, as: <+chosen>}
            - put_attached: {what: <^moving>, to: $<+chosen>, for: <^subject>}
        is: entering
        cost: -1
    and_tapped: {tapped and: true}
    order:
      in any order: {ordered_by: <^subject>}
      in a random order: {random: true}
    arrivals:
      <arrival> [[and] <arrivals>]: {...: [<arrival>, <arrivals>]}
    arrival:
      tapped: {tapped: true}
      attacking: {attacking: true}
      under your control: {gives: {for: you}, is: controlled}
      under (its owner's|their owner's|their owners'|his owner's|her owner's) control | under the control of (that card's|its) owner:
        {gives: {}, is: controlled}
      with <number> [additional] <counter> counter[s] on (it|them|each of them): {with: <counter>, counters: <number>}

  looking:
    action:
      look~s at <objects:group>:
        gives: [let: {<+cards>: <objects.is>}, look_at: {what: $<+cards>, who: <^subject>}]
        mentions: {=objects pile fresh -all: $<+cards>}
      reveal~s <objects:group>:
        gives: [let: {<+cards>: <objects.is>}, reveal: $<+cards>]
        if: {objects: [top -referred, whole_zone -referred]}
        mentions: {=objects pile revealed fresh: $<+cards>}
      reveal~s <it:objects>:
        {gives: {reveal: <it>}, if: {it: chosen -top -whole_zone}, mentions: {revealed: <it>, did: any(<it>)}, also: fallible}
      # It is there whether or not it is revealed, so a "may" has to say which.
      reveal~s <known:objects>:
        {gives: {reveal: <known>}, if: {known: [-chosen -top -whole_zone, referred top, referred whole_zone]}, mentions: {revealed: <known>, did: any(<known>)}}
      # What was not revealed is not "revealed this way".
      reveal~s <seen:objects>:
        gives: [let: {<+shown>: <seen>}, reveal: $<+shown>]
        if: {seen: referred top, text: revealed this way}
        mentions: {revealed fresh: $<+shown>, did: any($<+shown>)}
        cost: -1
      draw~s a card (and|, then) reveal~s it:
        gives: [{draw: {who: <^subject>}, as: <+drawn>}, reveal: $<+drawn>]
        mentions: {it one card drawn revealed fresh: $<+drawn>}
        cost: -1
      # A graveyard gets all that was revealed, not only what was sought.
      reveal~s cards from the top of (your|their) library until (you|they) reveal <number> <filter>, then put~s those cards into (your|their) graveyard:
        gives: [{reveal_until: {what: <filter>, count: <number>, who: <^subject>}, as: <+cards>}, put_into_graveyard: $<+cards>]
        if: {number: -article}
        cost: -1
      reveal~s cards from the top of (your|their) library until ((you|they) reveal <some>|<some> is revealed):
        gives: [{reveal_until: {what: <some>, who: <^subject>}, as: <+cards>}, let: {<+found>: $<+cards> <some>}]
        mentions: {them card pile revealed: $<+cards>, it one card fresh: $<+found>}
      exile~s cards from the top of (your|their) library until (you|they) exile[s] <some>:
        gives: [{exile_until: {what: <some>, who: <^subject>}, as: <+cards>}, let: {<+found>: $<+cards> <some>}]
        mentions: {them card pile exiled: $<+cards>, it one card fresh: $<+found>, unchosen: other_than $<+found>}
      exiles<=third> cards from the top of their library until they exile <some>:
        gives: [{exile_until: {what: <some>, who: <^subject>}, as: <+cards>}, set: {linked: [self.linked, $<+cards>]}, let: {<+found>: $<+cards> <some>}]
        if: {text: exiled with, face: -instant -sorcery}
        mentions: {them card pile exiled: $<+cards>, it one card fresh: $<+found>, unchosen: other_than $<+found>}
        cost: -1
      reveal~s cards from the top of (your|their) library until (you|they) reveal <number> <filter>:
        gives: [{reveal_until: {what: <filter>, count: <number>, who: <^subject>}, as: <+cards>}, let: {<+found>: $<+cards> <filter>}]
        if: {number: -article}
        mentions: {card pile revealed: $<+cards>, them card fresh: $<+found>}
      search~es <player>'s library for <sought>:
        gives: [{search: {...: <sought>, whose: <player>, by: <^subject>}, as: <+found>}, searched: {who: <^subject>, whose: <player>}]
        mentions: {=sought card fresh pile: $<+found>}
      # Only a library that was searched is shuffled, so the player first says whether they search it.
      search your <other_zones> for <sought>:
        gives:
          - {may: {do: [permit: {event: search, target: you}], prompt: Search your library too?}, as: <+library>}
          - search_zones:
              for: <sought.for>
              count: <sought.count>
              among: card in <other_zones.zones> owned_by you
              library: $<+library>
              must: not ($<+library> or <other_zones.hidden>)
            as: <+found>
        mentions: {=sought card fresh pile: $<+found>, searched_library: $<+library>}
      search <whose> graveyard, hand, and library for <extent:search_extent> <filter>:
        gives: [{search_everywhere: {for: <filter>, whose: <whose>, any_number: <extent>}, as: <+found>}]
        mentions: {them card fresh pile: $<+found>}
      # The card that it has become has no controller, so this is the one that the target last had (rule 608.2h).
      search its controller's graveyard, hand, and library for <extent:search_extent> <filter>:
        gives: [{search_everywhere: {for: <filter>, whose: <^aim>.controller, any_number: <extent>}, as: <+found>}]
        mentions: {them card fresh pile: $<+found>, player fresh: <^aim>.controller}
        cost: -3
      separate~s <objects> into two piles:
        gives: [{split_in_two: {what: <objects>, who: <^subject>}, as: <+pile>}, let: {<+rest>: <objects> other_than $<+pile>}]
        mentions: {piles: {one: $<+pile>, other: $<+rest>}}
      choose~s (one of (those|the) piles|a pile):
        gives: [{pick_pile: {one: <^piles.one>, other: <^piles.other>, who: <^subject>}, as: <+chosen>}]
        mentions: {that_pile: $<+chosen>, pile: <^piles.one> or <^piles.other>, unchosen: other_than $<+chosen>}
      search~es (your|their) library for <sought>:
        gives: [{search: {...: <sought>, whose: <^subject>, by: <^subject>, chosen: <^optional|>}, as: <+found>}, searched: {who: <^subject>}]
        mentions: {=sought card fresh pile: $<+found>}
    other_zones:
      library and/or graveyard | graveyard and/or library: {zones: graveyard, hidden: false}
      graveyard, hand[,] and/or library | hand, graveyard, and/or library | library, (graveyard, and/or hand|hand, and/or graveyard):
        {zones: graveyard or hand, hidden: true}
      hand and/or library: {zones: hand, hidden: true}
    group:
      that pile | the chosen pile | the cards in (that|the chosen) pile: {gives: <^that_pile>, is: them card}
      one pile:
        gives: $<+chosen>
        is: them card
        sends: {before: [{pick_pile: {one: <^piles.one>, other: <^piles.other>, who: <^subject>}, as: <+chosen>}]}
        mentions: {pile: <^piles.one> or <^piles.other>, unchosen: other_than $<+chosen>}
    search_extent: {all: false, any number of: true}
    sought:
      - (a|an) <filter> | up to one <filter>: {gives: {for: <filter>}, is: it one}
        (a|an) <a:filter> or (a|an) <b:filter>: {gives: {for: <a> or <b>}, is: it one}
        a card: {gives: {for: card, least: 1}, is: it one, cost: -1}
        <number> cards: {gives: {for: card, count: <number>, least: <number>}, is: them, if: {number: -single}, cost: -1}
        "[up to] <number> <filter>": {gives: {for: <filter>, count: <number>}, is: them, if: {number: -single}}
        any number of <filter>: {gives: {for: <filter>, count: count(library_of(<^subject>))}, is: them}
