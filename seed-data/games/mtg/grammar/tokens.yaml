game: mtg

grammar:
  tokens:
    action:
      create~s <batches>: {gives: <batches>, if: {batches: -listed}, also: creating}
      # They all enter at once.
      create~s <several:batches>: {gives: [together: <several>], if: {several: listed}, also: creating -listed}
    batches:
      <batch> [(and|, and|,)<=listed> <batches>]: [<batch>, <batches>]
      <name>, a legendary [<size>] <look> token [with <grants>]:
        gives:
          create: {token: {name: <@name>, ...: [{types: [legendary]}, <look>, <size>, <grants>, <^token_has|>]}, for: <^subjects>}
          as: <+tokens>
        mentions: {it one token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>)}
      (a|an) <role> Role token attached to <objects>:
        gives: {create_role: {role: token-<role>-role, on: <objects>}, as: <+role>}
        mentions: {took_effect: any($<+role>)}
    batch:
      - <number> [<entry>] <token> [<late:entry>]:
          gives: {create: {token: <token>, count: <number>, for: <^subjects>, ...: [<entry>, <late>, <*making>]}, as: <+tokens>}
          if: {number: single}
          mentions: {it one token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>), made: <token>, made_how: {...: [<entry>]}}
      - <number> [<entry>] <token> [<late:entry>] | a number of [<entry>] <token> equal to <number:amount> | (a|an) [<entry>] <token> <number:for_each>:
          gives: {create: {token: <token>, count: <number>, for: <^subjects>, ...: [<entry>, <late>, <*making>]}, as: <+tokens>}
          if: {number: -single}
          mentions: {them token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>), made: <token>, made_how: {...: [<entry>]}}
      # They enter as the first ones would have.
      - <number> of those tokens:
          gives: {create: {token: <^made>, count: <number>, for: <^subjects>, ...: [<^made_how>]}, as: <+tokens>}
          mentions: {them token creature permanent placed fresh created: $<+tokens>, took_effect: any($<+tokens>)}
          cost: -1
    # A spell is no creature, so "other" can only mean other than its tokens. "Other tokens" are never those just made.
    every:
      - all other <set>: {gives: <set> other_than <^created>, if: {face: [instant, sorcery]}, cost: -1}
      - all other <set>: {gives: <set> other_than <^created>, if: {face: -instant -sorcery, text: tokens you control}, cost: -1}
    entry:
      tapped: {tapped: true}
      "[that's|that are] tapped and attacking": {tapped: true, attacking: true}
      (that's|that are) attacking: {attacking: true}
    token:
      <predefined> token[s]: token-<predefined>
      of those tokens: <^made>
      "[<size>] <look> token[s] [named <name>] [with <grants>] | [<size>] <look> token[s] with <grants> named <name>":
        {name: <@name>, ...: [<look>, <size>, <grants>, <^token_has|>]}
    predefined: {treasure: treasure, food: food, clue: clue, blood: blood, map: map, lander: lander, mutagen: mutagen, gold: gold,
      shard: shard, junk: junk, walker: walker}
    size:
      <p:digits>/<t:digits>: {stats: {power: <p>, toughness: <t>}}
      X/X:
        gives: {stats: {power: 0, toughness: 0}}
        sends: {making: {setup: [modify: {what: the_copy, layer: copy, set: {power: <^x|self.cast_x>, toughness: <^x|self.cast_x>}}]}}
    look:
      <colors> [<subtypes>] <token_types>: {types: <token_types>, subtypes: <subtypes>, tags: {colors: <colors>}}
    subtypes:
      <subtype> [<subtypes>]: [<subtype>, <subtypes>]
    token_types:
      <type:card_type> [<token_types>] | <type:supertype> <token_types>: [<type>, <token_types>]
    statement:
      # They are all created by one event (rule 608.2f).
      for each <count>, [you] create <n:for_them_all> [<entry>] <token> [<late:entry>]:
        gives: [{create: {token: <token>, count: <n>, ...: [<entry>, <late>]}, as: <+tokens>}]
        assumes: {multiplier: <count>, it: null}
        mentions: {them token creature permanent placed fresh created: $<+tokens>}
        is: creating
        cost: -2
    sentence:
      <stated> (it has|they have|the token has|the tokens have|those tokens have) <grants>[.]:
        {gives: <stated>, with: {token_has: <grants>}, cost: -2}
    results:
      <stated> (it has|they have|those tokens have) <grants>[.]: {gives: <stated>, with: {token_has: <grants>}, cost: -3}
    role:
      cursed: cursed
      monster: monster
      royal: royal
      sorcerer: sorcerer
      virtuous: virtuous
      wicked: wicked
      young hero: young-hero
