game: mtg

grammar:
  the_ring:
    effect:
      the Ring tempts you: {gives: {ring_tempts: {}, as: <+bearer>}, mentions: {ring_bearer: $<+bearer>}}
    trigger:
      the Ring tempts you: {event: tempt, if: event.player is you}
      you choose a creature as your Ring-bearer: {event: tempt, if: event.player is you and any(event.target)}
    group:
      your Ring-bearer: {gives: your RingBearer card, is: it one creature}
    state:
      your Ring-bearer: your RingBearer
    fact:
      you chose a creature other than <_self> as your Ring-bearer: event.target is other

  dungeons:
    action:
      venture into the dungeon: venture
    trigger:
      you complete a dungeon: {event: complete_dungeon, if: event.player is you}
    fact:
      you've completed a dungeon | you have completed a dungeon: any(you.rooms_finished)

  commanders:
    having:
      your commander: controls(<^holder>, commander owned_by you)

  before_the_game:
    ability:
      if <_self> is in your opening hand, you may begin the game with (it|<_again:self>) on the battlefield.:
        when: {event: opening_hands}
        zones: hand
        immediate: true
        do: [may: [put_onto_battlefield: self]]

  seeing:
    static:
      you may look at the top card of your library any time: {static: {keywords: [ShowsTop: {whose: you, to: you}]}, if: <^proviso|>}
      play with the top card of your library revealed: {static: {keywords: [ShowsTop: {whose: you, to: players}]}, if: <^proviso|>}
      players play with the top card of their libraries revealed: {static: {keywords: [ShowsTop: {whose: players, to: players}]}, if: <^proviso|>}
      <bound_players> play[s] with their hand[s] revealed: {static: {keywords: [ShowsHands: <bound_players>]}, if: <^proviso|>}
      play with your hand revealed: {static: {keywords: [ShowsHands: you]}, if: <^proviso|>}

  voting:
    sentence:
      starting with you, each player votes for <a:word> or <b:word>.:
        gives: [{vote: {for: <a>, against: <b>}, as: <+votes>}]
        mentions: {ballot: {first: <a>, second: <b>, votes: $<+votes>}}
      starting with you, each player votes for <some>.:
        gives: [{vote_among: <some>, as: <+elected>}]
        if: {some: placed}
        mentions: {=some elected -it -one: $<+elected>}
        cost: 1
    group:
      each (permanent|card) with the most votes or tied for most votes: {gives: <^elected>, is: =^ them -elected}
    votes_for:
      <word>: "if('<word>' is '<^ballot.first>', <^ballot.votes>, count(players) - <^ballot.votes>)"
    fact:
      <votes_for> gets more votes: 2 * <votes_for> > count(players)
      <votes_for> gets more votes or the vote is tied: 2 * <votes_for> >= count(players)
    count:
      <votes_for> vote[s]: <votes_for>
