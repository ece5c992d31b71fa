game: mtg

# What is mentioned has these kinds: `it one` or `them` for objects, with their nouns; `player`; `amount`; `pile` for the
# cards that "the rest" are among; `did` for "if you do". An object that has moved is `{is: NOW, was: BEFORE}`.
grammar:
  self:
    self:
      this <_own_kind>: self
      <_own_name>: {gives: self, mentions: {named: true}}
      # It may also be a subtype, and is then still the card.
      <_short_name>: {gives: self, if: {face: legendary}, cost: -1}
    own_kind:
      creature | artifact | enchantment | land | permanent | planeswalker | battle | spell | card | token: true
      Aura | Equipment | Vehicle | Saga | Class | Case | Room | Siege | Spacecraft | Mount | Fortification | emblem: true
    host:
      (enchanted|equipped|fortified) (<_what:card_type>|<_what:land_noun>|<_what:artifact_noun>|<_what:creature_noun>|permanent): self.host

  objects:
    description: "`objects` are as they are now, for acting on. A `thing` is as it last was, for asking about."
    objects:
      <group>: {gives: <group.is>, mentions: {acted_on: <group.was>}}
      # A cost cannot be paid with what is not there (rule 118.3).
      <due:group>:
        gives: <due.is>
        if: {due: one -chosen -targeted -top}
        assumes: {payable: <^owing>}
        sends: {before: [require: {that: any(present <due.is>), rule: cost}]}
        mentions: {acted_on: <due.was>}
        cost: -1
      # Once the top card has moved, another is on top.
      <top:group>:
        gives: $<+top>
        if: {top: top -referred}
        sends: {before: [let: {<+top>: <top.is>}]}
        mentions: {acted_on: $<+top>}
        cost: -1
      # "Those creatures" are the ones that were acted on, whatever that has made of them (rule 611.2c).
      <all:group>:
        gives: <all.is>
        if: {all: all, text: [those, they, them, their total]}
        sends: {before: [let: {<+these>: <all.is>}]}
        mentions: {=all them fresh: $<+these>, acted_on: $<+these>}
        cost: -1
    thing:
      <group>: {gives: <group.was>, if: {group: -chosen}}
    # "It" is not the subject in "~ deals 1 damage to it".
    other_objects:
      <objects>: <objects>
      it: {gives: <^it -self>, is: =^, cost: -1}
    group:
      - <_self>:
          gives: &self {is: <^self.is|self>, was: <^self.was|self>}
          is: it one self
          if: {face: -instant -sorcery}
          mentions: {it one self its: *self}
      - <_self>: {gives: self, is: it one self this_spell, if: {face: [instant, sorcery]}}
        <_self> from your graveyard:
          gives: self
          is: it one self
          sends: {ability: {zones: [graveyard]}}
        <_self> from your hand: {gives: self, is: it one self, sends: {ability: {zones: [hand]}}, cost: 3}
        <_host>:
          gives: &host {is: <^host.is|self.host>, was: <^host.was|self.host>}
          is: =_host it one host permanent
          mentions: {=_host it one host permanent: *host, others: other other_than self.host}
        <reference>: <reference>
        <targets>: <targets>
        <chosen>: <chosen>
        <every>: {gives: <every>, is: =every them all, mentions: {=every them: <every>}}
        the top card of <whose> library: {gives: "top_of_library(<whose>, 1)", is: it one card top pile}
        the top <number> cards of <whose> library: {gives: "top_of_library(<whose>, <number>)", is: them card top pile}
        cards equal to <amount> from the top of <whose> library | a number of cards from the top of <whose> library equal to <amount>:
          {gives: "top_of_library(<whose>, <amount>)", is: them card top pile}
        the bottom card of <whose> library: {gives: last(library_of(<whose>)), is: it one card top}
        <whose> <zone>: {gives: card in <zone> owned_by <whose>, is: them card whole_zone}
        all <zone>: {gives: card in <zone>, is: them card whole_zone}
        <a:group> (and|and/or) <b:group>:
          gives: {is: <a.is> or <b.is>, was: <a.was> or <b.was>}
          if: {a: -pair}
          also: them pair -it -one -self -host -all
          cost: 3
          mentions: {them creature permanent: {is: <a.is> or <b.is>, was: <a.was> or <b.was>}}
        # Without a zone of their own, the permanents would be looked for in the cards' zone too.
        <a:every> and <b:every>:
          {gives: (<a> in battlefield) or <b>, if: {a: permanent, b: suspended}, also: them pair -it -one, cost: 2}
        # The place is that of each: "a land card and a creature card from your graveyard".
        <group> from <place>: {gives: <group>, with: {where: <place>}, if: {group: pair}}
        <a:group>, <b:group>, and <c:group>:
          gives: {is: <a.is> or <b.is> or <c.is>, was: <a.was> or <b.was> or <c.was>}
          also: them pair -it -one -self -host -all
          cost: 2
      - <whose> <a:zone> and [their|your] <b:zone>: {gives: card in (<a> or <b>) owned_by <whose>, is: them card whole_zone}
        (the|all) cards (in|from) <whose> <a:zone> and <b:zone>: {gives: card in (<a> or <b>) owned_by <whose>, is: them card whole_zone}
        (the|all the) cards (in|from) <whose> <zone>: {gives: card in <zone> owned_by <whose>, is: them card whole_zone}
        the top <filter> of <whose> graveyard:
          gives: $<+top>
          is: it one card
          sends: {before: [let: {<+top>: first(graveyard_of(<whose>) <filter>)}]}
          mentions: {it one card fresh: $<+top>}
        the bottom card of <whose> graveyard: {gives: last(graveyard_of(<whose>)), is: it one card top}
        <number> cards from the top of <whose> library: {gives: "top_of_library(<whose>, <number>)", is: them card top pile}
        the <filter> <way>: {gives: <way> <filter>, is: =filter them}
        the <filter> <way:moving_way>:
          {gives: {is: <way> <filter>, was: before_moving(<way>) <filter>}, if: {filter: permanent}, is: =filter them, cost: -1}
        this card and <other:targets> from your graveyard:
          gives: self or <other.is>
          with: {where: in graveyard owned_by you}
          is: them card pair
          sends: {ability: {zones: [graveyard]}}
          cost: -1
        the (cards<=them>|card<=it><=one>) exiled with <_self>: {gives: present self.linked, is: card}
    every:
      (all|each) <set>: <set>
      # A bare plural. Any other reading of the same words wins.
      <set>: {gives: <set>, cost: 1, if: {set: -proper}}
      # A planeswalker type may also be the card's short name.
      <proper:set>: {gives: <proper>, cost: 3, if: {proper: proper}}
      each of <set>: {gives: <set>, cost: 2}
    set:
      <filter>: {gives: <filter>, if: {filter: placed}}
      <filter> <way>: {gives: <way> <filter>, is: =filter placed}
      # "Each creature exiled this way" was a creature, and had a controller, on the battlefield.
      <filter> <way:moving_way>: {gives: before_moving(<way>) <filter>, if: {filter: permanent}, is: =filter placed, cost: -1}
      # A token is no card (rule 111.6).
      <cards:filter> destroyed this way | <cards:filter> put into (a|their) graveyard this way:
        {gives: <^buried> <cards> non token, if: {cards: card}, is: =cards placed, cost: -1}
      <cards:filter> put into your graveyard this way:
        {gives: <^buried> <cards> non token owned_by you, if: {cards: card}, is: =cards placed, cost: -1}
      <descriptions> [<modifiers>]: {gives: <descriptions> <modifiers> <^where>, if: {descriptions: -placed, modifiers: -placed}, also: placed}
    moving_way:
      exiled this way: <^exiled>
      returned this way: <^returned -permanent>
      returned to your hand this way: <^returned -permanent> owned_by you
      put into (a|their) graveyard this way: <^buried>
      put into your graveyard this way: <^buried> owned_by you
    way:
      destroyed this way: <^destroyed>
      exiled this way: <^exiled>
      sacrificed this way: <^sacrificed>
      discarded this way: <^discarded>
      milled this way: <^milled>
      drawn this way: <^drawn>
      revealed this way: <^revealed>
      tapped this way: <^tapped>
      returned this way: <^returned>
      returned to your hand this way: <^returned> owned_by you
      created this way: <^created>
      dealt damage this way: <^damaged>
      put into (a|their) graveyard this way: <^buried>
      put into your graveyard this way: <^buried> owned_by you
      you (discarded|discard) this way | they discarded this way: <^discarded>
      (you|they) exiled this way: <^exiled>
      (you|they) sacrificed this way: <^sacrificed>
      that (died|dies) this way: as_destroyed(<^buried>)
      that (was|were) destroyed this way: <^destroyed>
      chosen this way: <^choice>
      put onto the battlefield this way | returned to the battlefield this way: <^returned permanent>
      untapped this way: <^untapped>
      countered this way: before_moving(<^countered>)

  references:
    reference:
      it | itself: {gives: {is: <^it.is>, was: <^it.was>}, is: =^ referred}
      he | she | him | her | himself | herself: {gives: {is: <^self.is|self>, was: <^self.was|self>}, is: it one self}
      them | they | each of them | both creatures: {gives: {is: <^them.is>, was: <^them.was>}, is: =^ referred}
      (that|the) <referent>:
        gives: &that {is: <^one =referent -self.is>, was: <^one =referent -self.was>}
        is: =^ referred
        mentions: {=^ it -fresh -pile: *that}
      # What died or left is a card now.
      that card: {gives: {is: <^one party_mention.is>, was: <^one party_mention.was>}, is: =^ card referred, cost: 7}
      "[each of] those <_noun>": {gives: {is: <^them.is>, was: <^them.was>}, is: =^ referred, if: {_noun: -card}}
      "[each of] those <_cards:noun>": {gives: {is: <^them card.is>, was: <^them card.was>}, is: =^ referred, if: {_cards: card}}
      the chosen <_noun>: {gives: <^choice>, is: =^ referred}
      the chosen <_target:noun>: {gives: <^aim>, is: =^ referred, cost: 1}
      the tapped <_noun>: {gives: <^tapped>, is: it one}
      the blocking creature: {gives: <^blocker>, is: it one creature permanent referred, cost: -2}
      # The one that a trigger is about, sooner than a target.
      the (attacking|blocking) creature: {gives: <^one creature -self -aim.was>, is: it one creature permanent referred, cost: -1}
      the milled (card<=it><=one>|cards<=them>): {gives: <^milled>, is: card}
      the creature you control: {gives: <^one yours>, is: =^ referred, mentions: {=^ it -fresh: <^one yours>}, cost: -1}
      the creature (you don't control|an opponent controls):
        {gives: <^one foreign>, is: =^ referred, mentions: {=^ it -fresh: <^one foreign>}, cost: -1}
      the sacrificed <_noun>: {gives: {is: cards_now(<^sacrificed.was>) in graveyard, was: <^sacrificed.was>}, is: it one}
      the discarded card: {gives: <^discarded>, is: it one card}
      that (card): {gives: <^discarded>, is: it one card, cost: 3}
      the revealed (card<=it><=one>|cards<=them>): {gives: <^revealed>, is: card}
      the exiled card: {gives: &exiled <^exiled|present self.linked>, is: it one card, mentions: {it one card: *exiled}}
      the exiled cards: {gives: *exiled, is: them card, mentions: {them card: *exiled}}
      the other [one]: {gives: present <^pile> <^unchosen|>, is: it one them card, cost: -1}
      the rest | the rest of the cards | the rest of the revealed cards | all other cards revealed this way:
        {gives: present <^pile> <^unchosen|>, is: them card leftover, cost: -1}
      the rest | the other<=it><=one>: {gives: <^pool> <^unchosen>, also: them}
    # One kind is enough to find it by.
    referent:
      <_card_type> | <_card_type:creature_noun> | <_card_type:artifact_noun> | <_card_type:enchantment_noun> | <_card_type:land_noun>:
        {gives: true, if: {_card_type: -unplaced}}
      "[<_types>] card": {gives: true, is: card}
      "[<_types>] spell": {gives: true, is: spell}
      "[<_types>] token": {gives: true, is: token}
      permanent | <_a:card_type> or <_b:card_type> | artifact creature: {gives: true, is: permanent}
      source: {gives: true, is: source}
      (attacking|blocking) creature: {gives: true, is: creature}
    # Whose power, controller and so on.
    its:
      # "Any target" may be a player, and so is not what has a power.
      - its: {gives: <^it -anything.was>, is: =^}
        his | her: {gives: <^self.was|self>, if: {face: -instant -sorcery}}
        <thing>'s: {gives: <thing>, if: {thing: one}}
        # The card is not the permanent that it has become, which may be a copy of something.
        that card's: {gives: <^as_card>, cost: -1}
      - its: {gives: <^it.was>, is: =^, cost: 2}
        his | her: {gives: <^it.was>, if: {face: [instant, sorcery]}}
      # A creature that was dealt damage is "that creature" even once what dealt it has been named again.
      - that creature's: {gives: <^one creature other_party victim.was>, if: {text: "damage to a creature, that"}, cost: -1}
      - that creature's: {gives: <^one creature -self -anything.was>, if: {text: [any target, earthbend X]}, cost: -1}

  targets:
    targets:
      - <one_target>:
          gives: $<+target>
          is: =one_target it one targeted
          if: {one_target: -late}
          sends: {targets: {<+target>: <one_target>}}
          mentions: &one
            =one_target it one aim fresh: $<+target>
            others: <^aimed|> other_than $<+target>
            aimed: <^aimed|> other_than $<+target>
      # "That player" can then be its controller.
      - <one_target>:
          gives: $<+target>
          if: {one_target: foreign -late}
          cost: -1
          is: =one_target it one targeted
          sends: {targets: {<+target>: <one_target>}}
          mentions: {<<: *one, player: $<+target>.controller}
        "[each of] <bounds> <target_filter>":
          gives: $<+targets>
          is: =target_filter them targeted
          if: {bounds: -late, target_filter: -late}
          sends: {targets: {<+targets>: {from: <target_filter>, ...: <bounds>}}}
          mentions: {=target_filter them aim fresh: $<+targets>, others aimed: <^aimed|> other_than $<+targets>}
      # Each stays a legal target when another has gone (rule 608.2b).
      - <bounds> target <filter> from <one_graveyard>:
          gives: $<+targets>
          is: them card targeted
          if: {bounds: -late}
          sends: {targets: {<+targets>: {from: <filter> <one_graveyard>, limit: count($<+targets>.owner) == 1, ...: <bounds>}}}
          mentions: {them card fresh: $<+targets>}
          cost: -2
        two <target_filter> <pairing> | two <target_filter:target_cards> <pairing> from <place>:
          gives: $<+target> or $<+second>
          is: =target_filter them targeted
          sends: {targets: {<+target>: <target_filter> <place>, <+second>: <target_filter> <place> <pairing> other_than $<+target>}}
          with: {first: $<+target>}
          mentions: {=target_filter them fresh pile: $<+target> or $<+second>}
      # An exact number is two groups, since only then is it known in advance whether there are enough.
      - <numeral> target <filter> from <one_graveyard>:
          gives: $<+target> or $<+targets>
          is: them card targeted
          sends:
            targets:
              <+target>: <filter> <one_graveyard>
              <+targets>: {from: <filter> in graveyard owned_by $<+target>.owner other_than $<+target>, count: <numeral> - 1}
          mentions: {them card fresh: $<+target> or $<+targets>}
          cost: -4
    one_graveyard: {a single graveyard: in graveyard, an opponent's graveyard: in graveyard owned_by opponent}
    target_cards:
      target <filter>: {gives: <filter>, if: {filter: -placed}}
    one_target:
      <target_filter>: {gives: <target_filter>, if: {target_filter: -both}}
      another <target_filter>: <^others|other> <target_filter>
      a (second|third) <target_filter>: <^aimed> <target_filter>
      up to one <target_filter>: {from: <target_filter>, max: 1}
      any target: {gives: any_target, is: creature permanent victim anything}
      any other target | another target: {gives: <^others|other> any_target, is: creature permanent victim anything}
    target_filter:
      - target <filter>: {gives: <filter>, if: {filter: placed -spell}}
        other <target_filter>: <^others|other> <target_filter>
        target <player_noun> or <filter> | target <filter> or <player_noun>: {gives: <player_noun> or <filter>, is: =filter victim}
      - target <filter>: {gives: <filter> <^where>, if: {filter: -placed}}
      - target <filter>: {gives: <filter> besides_itself, if: {filter: spell}}
      - target <stack_item> [<stacked_modifier>]: {gives: <stack_item> <stacked_modifier> besides_itself, is: spell}
    bounds:
      <number>: {gives: {count: <number>}, if: {number: -article}}
      up to <number>: {gives: {max: <number>}, if: {number: -single}}
      any number of: {min: 0}
      one or two: {min: 1, max: 2}
      one, two, or three: {min: 1, max: 3}
      one or more: {min: 1}
    pairing:
      controlled by the same player: controlled_by <^first>.controller
      controlled by different players: non (controlled_by <^first>.controller)
    stack_item:
      activated ability: activated_ability
      triggered ability: triggered_ability
      activated or triggered ability: stack_ability
      spell or ability | spell, activated ability, or triggered ability | activated ability, triggered ability, or spell: spell or stack_ability
      activated ability, triggered ability, or <filter>: {gives: stack_ability or <filter>, if: {filter: spell}}
      <filter> or activated ability: {gives: activated_ability or <filter>, if: {filter: spell}}
    stacked_modifier:
      you control: controlled_by you
      you don't control | an opponent controls: enemy
      that targets <targeted>: targeting <targeted>
      from <some>: {gives: attached_to <some>, if: {some: source}}

  choices:
    description: Things that are not targets are picked just before the step that needs them.
    chosen:
      <one_pick>[ of (your|their) choice]:
        gives: $<+chosen>
        is: =one_pick it one chosen
        sends: {before: [{...: <one_pick>, as: <+chosen>}]}
        mentions: {=one_pick it one fresh choice: $<+chosen>, unchosen fresh: <^passed_over|> other_than $<+chosen>}
      <picks>[ of (your|their) choice]:
        gives: $<+chosen>
        is: =picks them chosen
        sends: {before: [{...: <picks>, as: <+chosen>}]}
        mentions: {=picks them fresh choice: $<+chosen>, unchosen fresh: other_than $<+chosen>}
    one_pick:
      (a|an|one) <it:set> | one of <it:among>: {gives: {<^picking|pick>: {what: <it>, count: 1, who: <^subject>}}, mentions: {pool fresh: <it>}}
      # What was put back in the library is still among them, but is not picked again.
      one: {gives: {pick: {what: present <^pile> <^unchosen|>, who: <^subject>}}, is: card, mentions: {passed_over fresh: <^unchosen|card>}}
      another <set>: {<^picking|pick>: {what: <^others|other> <set>, count: 1, who: <^subject>}}
      # It is not the one that the sentence says was sacrificed.
      another <cards:set>:
        {gives: {<^picking|pick>: {what: <cards> other_than <^given_up>.now, count: 1, who: <^subject>}}, if: {cards: card}, cost: -1}
      up to one <it:set> | up to one of <it:among>: {gives: {pick_up_to: {what: <it>, count: 1, who: <^subject>}}, mentions: {pool fresh: <it>}}
      (a|an) <it:set> at random | (a|an) random <it:set> | one of <it:among> at random: {give: random(<it>)}
      (a|an) <filter> at random from <place>: {give: random(<filter> <place>)}
    picks:
      one or more <it:set>: {pick_some: {what: <it>, who: <^subject>}}
      <number> <it:set> | <number> of <it:among>:
        {gives: {<^picking|pick>: {what: <it>, count: <number>, who: <^subject>}}, if: {number: -single}, mentions: {pool fresh: <it>}}
      up to <number> <it:set> | up to <number> of <it:among>:
        {gives: {pick_up_to: {what: <it>, count: <number>, who: <^subject>}}, if: {number: -single}, mentions: {pool fresh: <it>}}
      any number of <it:set> | any number of <it:among>: {pick_any: {what: <it>, who: <^subject>}}
    among:
      them | those <_noun>: {gives: present <^them>, is: =^ -them -pile -milled -revealed -top -whole_zone}

  players:
    player_noun:
      player[s]: player
      opponent[s]: opponent
    a_player:
      you: you
      a player | any player: player
      an opponent | one of your opponents: opponent
      another player: opponent
    players:
      you: {gives: you, is: one you}
      <player>: {gives: <player>, also: one}
      <crowd>: {gives: <crowd>, is: many, mentions: {everyone: <crowd>}}
      each other player: {gives: players other_than <^player -looped|you>, is: many}
      <bounds> target <player_noun>[ each]:
        gives: $<+players>
        is: many targeted
        sends: {targets: {<+players>: {from: <player_noun>, ...: <bounds>}}}
        mentions: {everyone: $<+players>}
      you and <player> each: {gives: you or <player>, also: many}
    crowd:
      each player | all players: players
      each opponent | your opponents: opponent
      each <player_noun> who <holds>: {gives: <player_noun> where <holds>, with: {holder: it}, assumes: {player: it}}
      each <player_noun> with <comparison> cards in hand: <player_noun> where hand_size(it) <comparison.is> <comparison.to>
      each <player_noun> with no cards in hand: <player_noun> where hand_size(it) == 0
      each other opponent: opponent other_than <^player>
      each of them | each of those players | those players [each]: <^everyone>
    player:
      target <player_noun>:
        gives: $<+player>
        is: targeted
        sends: {targets: {<+player>: <player_noun>}}
        mentions: {player fresh: $<+player>}
      up to one target <player_noun>:
        gives: $<+player>
        is: targeted
        sends: {targets: {<+player>: {from: <player_noun>, max: 1}}}
        mentions: {player fresh: $<+player>}
      (that|the) player | that opponent: <^player>
      that player: {gives: <^owner>, cost: 2}
      they: {gives: <^player>, is: you}
      <named_player>: {gives: <named_player>, mentions: {player: <named_player>}}
    named_player:
      "[the] defending player": defending_player
      the active player: active
      enchanted (player|opponent): self.host
      <its> controller: {gives: <its>.controller, is: "", if: {its: -targeted}}
      its controller: {gives: <^it -self.was>.controller, cost: -1}
      <its> owner: {gives: <its>.owner, is: "", if: {its: -targeted}}
      <targets>'s controller: <targets>.controller
      <targets>'s owner | the owner of <targets>: <targets>.owner
      that player or that (planeswalker's|permanent's) controller: <^victim>.controller
    # Who may control something.
    controllers:
      you | your team: {gives: you, is: yours}
      <player>: <player>
      they | those players: {gives: <^everyone>, cost: 3}
      each opponent: opponent
      an opponent | your opponents: {gives: opponent, is: foreign}
    whose:
      your: you
      their: <^player>
      the chosen player's: {gives: <^player_chosen|self.chosen_player>, cost: -1}
      <player>'s: <player>
      each player's: players
      each opponent's: opponent
