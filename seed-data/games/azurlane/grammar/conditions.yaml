game: azurlane

grammar:
  conditions:
    present:
      <kinds>: any(<^among.whose|> <kinds> <^among.where|>)
      "[<a:adjectives>][合計]<digits>張[或以上]<kinds>": count(<^among.whose|> <a.before> <kinds> <^among.where|> <a.after>) >= <digits>
      <digits>種類<kinds>: count((<^among.whose|> <kinds> <^among.where|>).name) >= <digits>
      <present>[，] @or <more:counted>: <present> or <more>
      <every>[<_noun>][每種類各1張或以上]: <every>
    counted:
      <digits>張[或以上]<kinds>: count(<^among.whose|> <kinds> <^among.where|>) >= <digits>
    every:
      <a:one_such>(與|、)(<b:one_such>|<b:every>): <a> and <b>
    one_such:
      <tag>: any(<^among.whose|> ship <^among.where|> <tag>)
      <color>: any(<^among.whose|> colored(<color>) ship <^among.where|>)
    fact:
      <place>[同時](存在|擁有)<present>: {gives: <present>, assumes: {among: <place>}}
      <place>不(存在|擁有)<kinds>: none(<place.whose> <kinds> <place.where>)
      存在<digits>種類[或以上]: <^variety> >= <digits>
      <amount><relation>: <amount> <relation.op> <relation.n>
      己方或對方的旗艦耐久<relation>:
        count(your card in durability) <relation.op> <relation.n> or count(enemy card in durability) <relation.op> <relation.n>
      <subject>為<group>: <subject> is <group>
      <subject><quality>: {gives: <subject> is <quality>, cost: 1}
      <quality>: {gives: <^it> is <quality>, cost: 5}
      <group>全部處於休息狀態: none(<group> untapped)
      此時為<whose>回合: active is <whose>
      <_self>通過【改造】登場: self is retrofitted
      <_self>從撤退區登場: self is came_from(retreat)
      <_self>以【絕地反擊】的方式發動: event is tagged retaliating
      <_self>以【絕地反擊】以外的方式發動: event is not tagged retaliating
      <_self>從手牌發起支援: event.source is in hand
      通過此技能登場<kinds>: <^deployed> is <kinds>
      通過此技能捨棄<kinds>: <^discarded> is <kinds>
      <battle>: {gives: <battle>, if: {battle: -pairing}}
    whose: {己方: you, 對方: opponent, 己方或對方: players}
    condition:
      <fact>: <fact>
      <fact>([，]且<condition>|，<condition:both>): <fact> and <condition>
      <fact>，或[當]<condition>: <fact> or <condition>
    both:
      <fact>，且<condition>: <fact> and <condition>

  battles:
    description: What is true of the latest battle. A `party` describes the units that take part.
    row:
      前排: in_front
      後排: {gives: in_back, is: back}
    party:
      "[戰場上[的]]<_self>": {gives: self, is: itself}
      "[位於]<row>的<_self>": {gives: self <row>, also: itself}
      <group>: {gives: <group>, if: {group: -away}, is: ""}
    beaten:
      擊破<party>: <party>
      對<party>造成傷害: <party>
      <a:beaten>或<b:beaten>: <a> or <b>
    battle:
      <party>發起攻擊: attacker is <party>
      "[<party>]攻擊<foe:party> | <party>對<foe:party>發起攻擊": "fight(<party|self>, <foe>)"
      <party>被攻擊: defender is <party>
      <party>被<foe:party>攻擊: "fight(<foe>, <party>)"
      <party>與<foe:party>: {gives: "fight(<party>, <foe>) or fight(<foe>, <party>)", is: pairing}
      <party>發起支援: "supported(<party>, unit)"
      <party>支援<unit:party> | <party>對<unit:party>發起支援: "supported(<party>, <unit>)"
      <party>發起攻擊/支援: "attacker is <party> or supported(<party>, unit)"
      <party>通過攻擊<beaten>: "beat(<party>, <beaten>)"

  triggers:
    description: A trigger gives what follows `when`.
    cause:
      因<party>的技能: <party>
    moment:
      <party>登場: {gives: {arrives: <party>}, mentions: {it: event.target}}
      <owner>登場<kinds>: {arrives: <owner> <kinds>}
      <owner>手牌的<kinds>登場: {arrives: <owner> <kinds> came_from(hand)}
      <owner>撤退區的<kinds>登場: {arrives: <owner> <kinds> came_from(retreat)}
      <kinds>登場於<owner><area>: {arrives: <owner> <kinds> <area>}
      <party>通過【改造】登場: {arrives: <party> retrofitted}
      <party>發起攻擊: {gives: {attacks: <party>}, mentions: {it: event.source, doer: <party>}}
      <party>攻擊<foe:party> | <party>對<foe:party>發起攻擊:
        {gives: {attacks: {unit: <party>, target: <foe>}}, mentions: {it: event.source}}
      <party>被攻擊: {attacked: <party>}
      "[<party>]發起支援": {supports: <party|self>}
      <party>被<group>支援: {supports: {card: <group>, unit: <party>}}
      <party>通過攻擊<beaten>: {beats: {unit: <party>, target: <beaten>}}
      <party>被擊破: {gives: {destroyed: <party>}, if: {party: -itself}, mentions: {it: event.target}}
      <battle>的戰鬥結束: {battle_ends: <battle>}
      發起支援的戰鬥結束: {battle_ends: "supported(<^doer>, unit)"}
      <battle>的戰鬥中，<subject>被送入撤退區:
        {like: {moves: {card: <subject>, from: board, to: retreat}}, if: battling and <battle>}
      <party>[，]<cause>轉為休息狀態: {rested: {unit: <party>, by: <cause>}}
      <party><cause>彈回手牌: {moves: {card: <party>, from: board, to: hand, by: <cause>}}
      <owner>卡組中的<kinds><cause>被送入撤退區: {moves: {card: <owner> <kinds>, from: deck, to: retreat, by: <cause>}}
      己方<cause>將作為旗艦耐久的卡加入手牌: {moves: {card: your card, from: durability, to: hand, by: <cause>}}
      卡組中的<_self>被送入撤退區: milled
      己方<cause>捨棄手牌: {you_discard: <cause>}
      手牌中的<_self><cause>[被]捨棄: {discarded: <cause>}
      <owner>發動<kinds> | <owner><kinds>發動: {event_used: <owner> <kinds>}
      <whose>回合開始: {turn_starts: <whose>}
      <whose>回合結束: {turn_ends: <whose>}
    trigger:
      <moment>時: [<moment>]
      <moment>時或<trigger>: [<moment>, <trigger>]
