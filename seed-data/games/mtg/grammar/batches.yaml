game: mtg

# "Whenever one or more ...", where the rest of the ability speaks of them. A second ability notes each as it happens.
grammar:
  batch_triggers:
    ability:
      when[ever] <happening>, <response>:
        gives:
          - {when: {like: <happening>, once_each: batch}, ...: <response>}
          - {when: <happening>, immediate: true, do: [gather: <#>]}
        assumes: {batch: "gathered(event, <#>)"}
        cost: 6
    several:
      one or more <filter>: <filter>
      <_self> and/or one or more <filter>: self or <filter>
    happening:
      - <several> <verb:undergoing>:
          gives: <verb>
          with: {watcher: <several>}
          if: {several: -card, verb: -damage}
          mentions: {them creature permanent: <^batch>.target, amount: count(<^batch>)}
        <several> <verb:leaving>:
          gives: <verb>
          with: {watcher: <several>}
          if: {several: -card}
          mentions: &moved {them creature card: {is: <^batch>.result, was: <^batch>.target}, amount: count(<^batch>)}
        <doer> discard[s] one or more <filter>:
          gives: {is_discarded: <filter> owned_by <doer>}
          mentions: {them card discarded: <^batch>.result, amount: count(<^batch>)}
        <doer> sacrifice[s] one or more <filter>: {gives: {is_sacrificed: <filter> controlled_by <doer>}, mentions: *moved}
        # Which and how many they were does not change with what then becomes of them.
        one or more <filter> attack:
          gives: {attacks: <filter>}
          if: &spoken_of {text: [that many, that much, they gain, each of those creatures]}
          mentions: &attackers {them creature permanent: <^batch>.source, amount: count(<^batch>)}
          cost: -8
        you attack with one or more <filter>: {gives: {attacks: your <filter>}, if: *spoken_of, mentions: *attackers, cost: -8}
        you attack with <n:numeral> or more <filter>:
          {gives: {like: {attacks: your <filter>}, if: count(attacking <filter>) >= <n>}, if: *spoken_of, mentions: *attackers, cost: -8}
        one or more <filter> are put into <graveyard> from <origin:batch_origin>:
          gives: {is_buried: {what: <filter> <graveyard.whose|>, from: <origin>}}
          if: {filter: card}
          mentions: {them card pile: <^batch>.result, amount: count(<^batch>)}
        one or more <filter> leave your graveyard: {gives: {leaves: {who: <filter> non token owned_by you, zone: graveyard}}, mentions: *moved}
    batch_origin: {anywhere: card, (your|a|their) library: in library}
    fact:
      none of them (was|were) cast: none(<^them.was> was_cast)
      no mana was spent to cast them: <^them.was>.mana_spent == 0
    trigger:
      <it:watched_source> attacks and isn't blocked:
        {gives: {event: get_through, if: event.source is <it>}, if: {it: -self -host}, mentions: {defender: defender_of(event.source.attacked)}}
