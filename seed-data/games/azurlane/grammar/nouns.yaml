game: azurlane

grammar:
  descriptions:
    description: A kind of card is adjectives and a noun, and its place says whose it is and where. They are put in the order of English.
    tag:
      《<allegiance>》: {gives: allied_to(<allegiance>), is: trailing}
      〈<hull>〉: <hull>
      「<ship_name>」: {gives: called(<ship_name>), is: trailing}
      <color>色: colored(<color>)
    tags:
      <tag>: <tag>
      <tag> @or <tags>: <tag> or <tags>
      <tag>、<tags>: {gives: <tag> or <tags>, cost: 3}
    skill:
      【改造】: retrofit
      【潛水】: dive
      【追擊】: pursuit
      【絕地反擊】: {gives: does Retaliation, is: trailing}
      【反制】: {gives: does Counter, is: trailing}
      【主階段啟動】: {gives: does WhenPlayedFromHand, is: trailing}
    quality:
      <tags>: <tags>
      <skill> | 擁有<skill>[技能]: <skill>
      擁有<a:skill>或<b:skill>: <a> or <b>
      不擁有技能: skill_less
      費用(<bound:relation>|<bound>): {gives: "costing(<bound.is>, <bound.n>)", is: trailing}
      戰力(<bound:relation>|<bound>): {gives: "powered(<bound.is>, <bound.n>)", is: trailing}
      原本費用<relation>: {gives: "first_costing(<relation.is>, <relation.n>)", is: trailing}
      費用與<subject>[費用]相同或更低: {gives: "costing(EqualOrLess, <subject>.cost)", is: trailing}
      "[處於]激活狀態": untapped
      "[處於]休息狀態": resting
      正面向上: non face_down
      反面[向上]: face_down
      處於反面: awakened
      無色: {gives: with_colors(0), is: trailing}
      只擁有<digits>種顏色: {gives: with_colors(<digits>), is: trailing}
      擁有<color>色以外顏色: {gives: colored_beside(<color>), is: trailing}
      名稱中帶有<series>: {gives: of_series(<series>), is: trailing}
      "[除]<tag>以外": {gives: non <tag>, is: trailing}
      "[除]<a:tag>與<b:tag>以外": {gives: non (<a> or <b>), is: trailing}
      除此卡以外: other
      在本回合中登場: {gives: this_turn, is: trailing}
      與<subject>同名: {gives: called(<subject>.name or <subject>.alias), is: trailing}
      因此卡的技能公開: {gives: <^revealed>, is: definite trailing}
    adjective:
      - <quality>: {gives: {before: <quality>}, if: {quality: -trailing}}
      - <quality>: {gives: {after: <quality>}, if: {quality: trailing}}
    adjectives:
      <adjective>[的]: <adjective>
      <adjective>[的]<adjectives>: {before: <adjective.before> <adjectives.before>, after: <adjective.after> <adjectives.after>}
    noun:
      卡: card
      艦船卡: ship
      事件卡: event_card
      旗艦[卡]: {gives: flagship, is: definite}
      魔方卡: {gives: cube in cost, is: alike placed}
    kind:
      "[<a:adjectives>]<noun>[<tags>]": <a.before> <noun> <a.after> <tags>
      "[<a:adjectives>]<noun>\\(最高費用不超過<digits>\\)": "<a.before> <noun> <a.after> costing(EqualOrLess, <digits>)"
      "[<a:adjectives>]<tags>": {gives: <a.before> card <a.after> <tags>, cost: 2}
    kinds:
      <kind>: <kind>
      <kind> @or <kinds>: <kind> or <kinds>
      <a:adjectives>，<kinds>: <a.before> <kinds> <a.after>
      除此卡以外的<kind> @or <kinds>: {gives: other (<kind> or <kinds>), cost: -1}

    owner:
      己方 | our | your: your
      對方 | the opponent's: enemy
      其自身 | 自身: <^side|your>
    pile:
      手牌[中]: in hand
      撤退區[中]: in retreat
      卡組中: in deck
    area:
      戰場上: in board
      <row>: <row>
    place:
      "[位於]<owner>[的]戰場上": {gives: {whose: <owner>}, is: placed}
      "[位於]<owner>[的][位於]<row>": {gives: {whose: <owner>, where: <row>}, is: placed =row}
      "[位於]<area>": {gives: {where: <area>}, is: placed =area}
      <owner>[的]<pile>: {gives: {whose: <owner>, where: <pile>}, is: placed away}
      <pile>: {gives: {whose: <^side|your>, where: <pile>}, is: placed away}
      <owner>戰場上或手牌中: {gives: {whose: <owner>, where: in (board or hand)}, is: placed}
      <owner>: {whose: <owner>}
      其中: {gives: {whose: <^pile>}, is: placed}
      <hosts>下方: {gives: {where: under(<hosts>)}, is: placed}
      <a:hosts>下方與<b:hosts>下方: {gives: {where: under(<a> or <b>)}, is: placed}
    hosts:
      "[戰場上[的]]此卡": self
      <owner>戰場上[的]<kind>: <owner> <kind>
    group:
      "[<place>[的]]<kinds>": <place.whose> <kinds> <place.where>
      <group>或其他<more:group>: <group> or <more>

  references:
    description: A subject needs no choice. One that is `bound` was named by an earlier step.
    self:
      此卡: self
    recalled:
      公開[的]: <^revealed>
      此前公開的: <^displayed>
      <owner>公開[的]: <^revealed> <owner>
      "[通過此技能|被]捨棄的": <^discarded>
      "[此前]彈回手牌的": <^taken>
      此前擊破的: <^destroyed>
      送入撤退區的: <^scrapped>
      置於卡組最下方的: <^sunk>
      通過此技能登場的: <^deployed>
      "[對方]選擇的": <^picked>
      查看的: <^pile>
    pronoun:
      其 | 該卡 | 該艦船卡: <^it>
    subject:
      <_self>: {gives: self, is: itself}
      <place>[的]<_self>: {gives: self.now <place.where>, is: itself, if: {place: away}}
      "[位於]<area>[的]<_self>": {gives: self.now <area>, is: itself}
      己方<area>[的]<quality>的<_self>: {gives: self <quality> <area>, is: itself}
      <pronoun>: {gives: <pronoun>, is: bound}
      (<zone:area>|<zone:pile>)的<pronoun>: {gives: <pronoun>.now <zone>, is: bound}
      <recalled><_noun>: {gives: <recalled>, is: bound, mentions: {it: <recalled>}}
      其餘卡: {gives: <^pile> present non <^picked|nothing>, is: bound leftover}
      <group>: {gives: <group>, if: {group: definite}, is: ""}
      攻擊目標 | 此卡的攻擊對象: {gives: defender, is: bound}

  picks:
    description: >-
      `objects` gives a set, and sends the steps that choose it to `picks`. It sends what must be there to `needs`, which a cost or
      "may" then asks for. A verb can assume the `state` that it needs, and the `source` to take from if no place is named.
    quantity:
      "[合計]<digits>張": {gives: {count: <digits>}, is: exact, cost: 1}
      1張: {gives: {count: 1}, is: exact single}
      "[合計]最多<digits>張": {max: <digits>}
      任意數量: {min: 0}
      對應數量: {count: count(<^picked>)}
    offer:
      "[<place>[的]][<a:adjectives>]<quantity>[的]<kinds>":
        gives: {whose: <place.whose>, what: <a.before> <kinds> <place.where> <a.after>, n: <quantity>}
        also: -definite
      "[<place>[的]]<quantity>[<a:adjectives>]<also:place>[的]<kinds>":
        gives: {whose: <place.whose> <also.whose>, what: <a.before> <kinds> <place.where> <also.where> <a.after>, n: <quantity>}
        also: -definite
        cost: 1
      <owner>的<quantity>手牌: {gives: {whose: <owner>, what: card in hand, n: <quantity>}, also: placed}
      <quantity>手牌: {gives: {whose: <^side|your>, what: card in hand, n: <quantity>}, also: placed}
      <owner>的<quantity>(作為旗艦耐久的卡|旗艦耐久) | <quantity>作為<owner>[的]旗艦耐久的卡:
        {gives: {whose: <owner>, what: card in durability, n: <quantity>}, also: placed alike}
      <owner>最上方的1張作為旗艦耐久的卡: {gives: {what: first(<owner> card in durability), n: {count: 1}}, is: exact placed}
      <a:offer>[，] @or <b:offer>:
        gives: {what: <a.whose> <a.what> or <b.whose> <b.what>, n: <b.n>}
        if: {a: single, b: single}
        is: exact placed
    wanted:
      - <offer>: {gives: {from: <offer.whose> <^state|> <offer.what>, ...: <offer.n>}, if: {offer: placed}}
      - <offer>:
          gives: {from: <^source.whose|> <offer.whose> <^state|> <offer.what> <^source.where|>, ...: <offer.n>}
          if: {offer: -placed}
    distinct:
      "[<place>的]最多<most:digits>張[合計費用為<budget:digits>或以下的][<a:adjectives>]不同名的<kinds>":
        from: <place.whose> <^source.whose|> <a.before> <kinds> <place.where> <^source.where|> <a.after>
        most: <most>
        budget: <budget>
    pick:
      - <wanted>:
          gives: $<+picked>
          if: {wanted: exact -alike}
          sends: {picks: {choose: {...: <wanted>, by: <^chooser|>}, as: <+picked>}, needs: count(<wanted.from>) >= <wanted.count>}
      - <wanted>:
          gives: $<+picked>
          if: {wanted: exact alike}
          sends: {picks: {pick_alike: {...: <wanted>, by: <^chooser|>}, as: <+picked>}, needs: count(<wanted.from>) >= <wanted.count>}
      - <wanted>:
          gives: $<+picked>
          if: {wanted: -exact}
          sends: {picks: {choose: {...: <wanted>, by: <^chooser|>}, as: <+picked>}, needs: any(<wanted.from>)}
      - <distinct>: {gives: $<+picked>, sends: {picks: {pick_different: <distinct>, as: <+picked>}, needs: any(<distinct.from>)}}
        <place><a:quality>，與<b:quality>的<kind>最多各<digits>張:
          gives: $<+first> or $<+second>
          sends:
            picks:
              - {choose: {from: <place.whose> <kind> <place.where> <a>, max: <digits>}, as: <+first>}
              - {choose: {from: <place.whose> <kind> <place.where> <b> non $<+first>, max: <digits>}, as: <+second>}
            needs: any(<place.whose> <kind> <place.where> (<a> or <b>))
    end:
      最上方 | on top: true
      最下方: false
      最上方或最下方 | on [the] top or [at the] bottom:
        gives: $<+top>
        sends: {picks: {choose_end: <^patient|you>, as: <+top>}}
    deck_end:
      最上方 | on top: {verb: to_deck_top}
      <end>: {gives: {verb: to_deck, top: <end>}, cost: 1}
    stack:
      "[<owner>[的]]卡組": <owner|your> card in deck
      "[<owner>[的]]旗艦耐久": <owner|your> card in durability
    cards_at_end:
      <stack>[的]最上方的<digits>張卡: "first(<stack>, <digits>)"
      <stack>[的]最下方的<digits>張卡: "last(<stack>, <digits>)"
      <stack>[的]<end>的<digits>張卡: {gives: "if(<end>, first(<stack>, <digits>), last(<stack>, <digits>))", cost: 1}
      雙方卡組最上方的<digits>張卡: "first(your card in deck, <digits>) or first(enemy card in deck, <digits>)"
    objects:
      - <pick>: {gives: <pick>, mentions: {it picked: <pick>}}
        <cards_at_end>:
          gives: $<+cards>
          sends: {picks: {let: {<+cards>: <cards_at_end>}}}
          mentions: {it pile: $<+cards>}
        <subject>: {gives: <subject>, if: {subject: bound}}
        <place>[的][，](所有|全部)<kinds>: <place.whose> <kinds> <place.where>
        <place>[的][，](所有|全部)<kind>與<kinds>: <place.whose> (<kind> or <kinds>) <place.where>
        <objects>與<more:objects>: <objects> or <more>
      - <subject>: {gives: <subject>, if: {subject: -bound}, sends: {needs: any(<subject> <^state|present>)}}
