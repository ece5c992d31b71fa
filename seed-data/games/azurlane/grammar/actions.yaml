game: azurlane

grammar:
  fates:
    description: What is done to the `patient`. Each has a kind, by which "if you did" finds it.
    order:
      以隨機順序: shuffled(<^patient>)
      以任意順序 | in any order: {gives: $<+ordered>, sends: {picks: {arrange: <^patient>, as: <+ordered>}}}
    slots:
      未被放置卡的己方戰場: free_slot
      未被放置卡的己方前排: free_slot where y == 0
      未被放置卡的己方後排: free_slot where y == 1
    resting: {以休息狀態: true}
    fate:
      擊破:
        gives: {destroy: <^patient>, as: <+destroyed>}
        is: destroying
        mentions: {destroyed: <^patient>, did destroying: any($<+destroyed>)}
      (加入|彈回)手牌:
        gives: {to_hand: <^patient>, as: <+taken>}
        is: taking
        mentions: {taken: <^patient>, did taking: any($<+taken>)}
      "@put 撤退區": {gives: {to_retreat: <^patient>, as: <+scrapped>}, is: scrapping, mentions: {scrapped: $<+scrapped>}}
      "@put [<_owner>]卡組[的]<end:deck_end>": {gives: {<end.verb>: {cards: <^patient>, top: <end.top>}, as: <+sunk>}, mentions: {sunk: $<+sunk>}}
      <order> @put 卡組<end:deck_end>: {<end.verb>: {cards: <order>, top: <end.top>}}
      置於[<_owner>]旗艦耐久[的]<end>: {to_durability: {cards: <^patient>, top: <end>}}
      "@put 魔方卡組": {move: {what: <^patient>, to: cubeDeck}}
      以正面向上置於<subject>[的]下方: {gives: {stow: {cards: <^patient>, unit: <subject>}}, sends: {possible: any(<subject>)}}
      "[<resting>]登場":
        gives: {deploy: {ships: <^patient>, resting: <resting>}, as: <+deployed>}
        is: deploying
        mentions: {deployed: $<+deployed>, did deploying: any($<+deployed>)}
      "[<resting>]登場於<slots>":
        gives: {deploy: {ships: <^patient>, slots: <slots>, resting: <resting>}, as: <+deployed>}
        is: deploying
        sends: {needs: any(<slots>)}
        mentions: {deployed: $<+deployed>, did deploying: any($<+deployed>)}
      覆蓋在<_self>之上登場: {deploy_onto: {ship: <^patient>, base: self}}
      移動至<slots>: {gives: {move_to_slot: {unit: <^patient>, slots: <slots>}}, sends: {needs: any(<slots>)}}
      公開: {gives: {reveal: <^patient>}, mentions: {revealed: <^patient>}}
      發動: {gives: {run_event: <^patient>}, is: using}
    fates:
      <fate>: {gives: <fate>, mentions: {ignored: <*possible>}}
      公開並<fates>: {gives: [reveal: <^patient>, <fates>], mentions: {revealed: <^patient>}}
      <a:option>或<b:option>: {one_of: {options: [<a>, <b>]}}
    option:
      <fate>: {do: [<fate>], if: <*possible>}

  changes:
    keyword:
      【(強擊|Heavy Strike) <signed>】: {strike: <signed>}
      【(固守|Defend) <signed>】: {defend: <signed>}
      【(速攻|Rush)】: rush
      【(遠程|Ranged)】: RangedAttack
      【(絕地反擊|Retaliation|Counterattack)】: {gives: retaliation, is: retaliating}
      【潛水】: dive
    keywords:
      <keyword>[<_reminder>][<keywords>]: [<keyword>, <keywords>]
    stat: {戰力 | power: power, 支援 | support: support}
    change:
      "[的]<stat><signed>": {add: {<stat>: <signed>}}
      獲得<keywords>: {keywords: <keywords>}
      獲得手牌支援範圍[。<_reminder>]: {words: {support_from: Hand}}
      可以攻擊<group>: {gives: {keywords: [may_attack: <group>]}, if: {group: -back}, is: ""}
    changes:
      <change>: <change>
      <change>，[並]<changes>: {...: [<change>, <changes>]}
    ban:
      不能[發起]攻擊: [attacks: <^actor>]
      不能攻擊<group>: [attacks: {unit: <^actor>, target: <group>}]
      不能[發起]支援: [supports: <^actor>]
      不能發起攻擊或支援: [attacks: <^actor>, supports: <^actor>]
      不會被擊破: [destroyed: <^actor>]
    duration:
      本回合中 | [for] this turn: {gives: UntilEndOfTurn, mentions: {span: UntilEndOfTurn}}
      本次戰鬥中 | for this battle: {gives: CurrentBattle, mentions: {span: CurrentBattle}}

  actions:
    description: An `action` sends its choices, and a `step` has them before it.
    action:
      "[選擇]將<objects><fates>": {gives: <fates>, assumes: {patient: <objects>}}
      <order>將<objects>置於卡組<end:deck_end>: {gives: {<end.verb>: {cards: <order>, top: <end.top>}}, assumes: {patient: <objects>}}
      <fetched><fates>: {gives: <fates>, assumes: {patient: <fetched>}}
      將<objects>轉為休息狀態: {gives: {rest: <objects>}, assumes: {state: untapped}, is: resting}
      將<objects>轉為[而後]激活狀態: {gives: {ready: <objects>}, assumes: {state: resting}}
      將<_self>轉為反面: awaken
      將<_self>轉為正面: turn_back
      捨棄<objects> | 將<objects>捨棄:
        gives: {discard: <objects>, as: <+discarded>}
        assumes: {source: {whose: <^side|your>, where: in hand}}
        is: discarding
        mentions: {discarded: $<+discarded>}
      公開<objects>: {gives: {reveal: <objects>}, mentions: {revealed displayed: <objects>}}
      查看<objects>: {look_at: <objects>}
      選擇<objects>: {gives: [], mentions: {it: <objects>}}
      從其中選擇<objects>: {gives: [], assumes: {source: {whose: <^pile>}}, mentions: {it: <objects>}}
      隨機選擇<owner>的<digits>張手牌:
        {gives: {let: {<+picked>: "random(<owner> card in hand, <digits>)"}}, mentions: {it picked: $<+picked>}}
      雙方同時公開各自的<digits>張手牌:
        gives:
          - {choose: {from: your card in hand, count: <digits>}, as: <+ours>}
          - {choose: {from: enemy card in hand, count: <digits>, by: opponent}, as: <+theirs>}
          - reveal: $<+ours> or $<+theirs>
        mentions: {revealed: $<+ours> or $<+theirs>}
      從<owner>公開的手牌中選擇<digits>張捨棄:
        [{choose: {from: <^revealed> <owner>, count: <digits>}, as: <+picked>}, discard: $<+picked>]
      將因<_self>的技能公開的卡捨棄: {gives: {discard: <^revealed> <^side|your>}, cost: -1}
      抽<digits>張(卡|牌): {gives: {draw: {count: <digits>, who: <^chooser|you>}}, is: drawing}
      從己方魔方卡組將<digits>張魔方卡以反面置於費用區: {gain_cubes: {count: <digits>, face_down: true}}
      切洗己方的卡組: {shuffle: {zone: deck, of: you}}
      發動<subject>: {gives: {run_event: <subject>}, is: using}
      使用<pronoun>: {gives: [deploy: <pronoun>, run_event: <pronoun>], is: using}
      支付相應費用，將<pronoun><fate>:
        gives: [pay_cubes: <pronoun>, <fate>]
        assumes: {patient: <pronoun>}
        sends: {needs: <pronoun> is affordable}
      選擇<pick:payable>，支付費用將該卡<fate>:
        gives: [{if: any(<pick>), pay_cubes: <pick>}, <fate>]
        assumes: {patient: <pick>}
      從<pile_place>將<digits>張同名<noun>以正面向上置於<pronoun>下方:
        - {choose: {from: <pile_place.whose> <noun> <pile_place.where> called(<pronoun>.name or <pronoun>.alias), count: <digits>}, as: <+namesake>}
        - stow: {cards: $<+namesake>, unit: <pronoun>}
      # The rest are put away first, since the ship may look at the deck as it arrives.
      將<objects><fates>，而後<step>:
        {gives: [<step>, <fates>], assumes: {patient: <objects>}, if: {fates: deploying, step: leftover}, cost: -1}
      將<objects><usual:fate>。當<condition>時，將該卡<fate>，以代替<_again:fate>:
        {gives: {if: <condition>, then: [<fate>], else: [<usual>]}, assumes: {patient: <objects>}}
      <objects>[在<_duration>]<changes>:
        gives: {modify: {what: <objects>, ...: <changes>, until: <^span>}}
        mentions: {boosted: <objects>}
      獲得<keywords>: {modify: {what: <^boosted>, keywords: <keywords>, until: <^span>}}
      進一步使<subject>戰力<signed> | <subject>戰力進一步<signed>:
        {gives: {modify: {what: <subject>, add: {power: <signed>}, until: <^span>}}, cost: 1}
      進一步使其戰力<signed> | (此卡|該卡)戰力進一步<signed>: {modify: {what: <^boosted>, add: {power: <signed>}, until: <^span>}}
      (<actor:subject>|<actor:group>)<ban>: {gives: {delay: {forbid: <ban>, until: <^span>}}, assumes: {actor: <actor>}}
      在下一個對方的重置階段中，<pronoun>不能被轉為激活狀態: {modify: {what: <pronoun>, keywords: pinned, until: until_enemy_reset}}
      本回合結束後，己方進行1次額外的回合: {schedule: {turn: you}}
      己方獲得遊戲勝利: {lose: opponent}
    fetched:
      從<pile_place>將<objects>: {gives: <objects>, assumes: {source: <pile_place>}}
    payable:
      <pick>: {gives: <pick>, assumes: {state: affordable}}
    pile_place:
      <place>: {gives: <place>, if: {place: away}, is: ""}
    step:
      <action>: [<*picks>, <action>]
      <_duration>[，]<step>: <step>
      <for_each>，<step>: {gives: <step>, with: {times: <for_each>}}
      <for_each>，對方公開1張手牌:
        gives: [{choose: {from: enemy card in hand, count: <for_each>, by: opponent}, as: <+shown>}, reveal: $<+shown>]
        mentions: {revealed: $<+shown>}
      對方<action>: {gives: [<*picks>, <action>], assumes: {side: enemy, chooser: opponent}, cost: 1}
      己方<action>: {gives: [<*picks>, <action>], cost: 1}

  sentences:
    description: >-
      A condition that opens an ability or follows its cost covers all the rest. Any other covers its own sentence, so that what
      follows "then" happens either way.
    steps:
      <step>: <step>
      <step>(，[而後|並|並，]|並)<steps>: {gives: [<step>, <steps>], cost: 1}
    optional:
      "[己方]可以<steps>":
        gives: {if: <*needs>, may: {do: <steps>}, as: <+did>}
        mentions: {did chose =steps: $<+did>}
      對方可以<steps>:
        gives: {if: <*needs>, may: {by: opponent, do: <steps>}, as: <+did>}
        assumes: {side: enemy, chooser: opponent}
        mentions: {did chose =steps: $<+did>}
    run:
      <steps>: <steps>
      <optional>: [<optional>]
      <steps>，[而後]<optional>: [<steps>, <optional>]
    deed:
      執行此動作: <^did chose>
      執行捨棄動作 | 選擇捨棄手牌 | 將卡捨棄: <^did discarding>
      將(該卡<=looked_at>|艦船卡)登場: <^did deploying>
      將該卡(發動|使用): {gives: <^did using>, is: looked_at}
      將事件卡加入手牌: <^did taking>
      將(卡|艦船卡|魔方卡)轉為休息狀態: <^did resting>
      將卡置於撤退區 | 執行將旗艦耐久置於撤退區的動作: <^did scrapping>
      抽卡: <^did drawing>
    proviso:
      "@if <condition>[時]，[則]": <condition>
      若有<deed>[時]，: <deed>
      若完成擊破時，: <^did destroying>
      <declined>: <declined>
    declined:
      若[對方]未<deed>[時]，: not <deed>
    conditional:
      <proviso><run>: {if: <proviso>, then: <run>}
      <proviso><run>(，|。)否則[，]<other:run>: {if: <proviso>, then: <run>, else: <other>}
      <proviso><run>(，|；)<conditional>: {if: <proviso>, then: <run>, else: [<conditional>]}
      <proviso><optional>。<declined><run>:
        {gives: {if: <proviso>, then: [<optional>, {if: <declined>, then: <run>}]}, if: {declined: -looked_at}, cost: -1}
    sentence:
      <run>: <run>
      "[<run>，]<conditional>": [<run>, <conditional>]
    modes:
      ・<body>: [do: <body>]
      ・<body>。<modes>: [do: <body>, <modes>]
    bullets:
      ・<sentences>[。<bullets>]: [<sentences>, <bullets>]
    sentences:
      <sentence>: <sentence>
      從以下[中|技能中]選擇1項[發動]。<modes>: [one_of: {options: <modes>}]
      根據<group>的種類數，適用以下全部。<bullets>: {gives: <bullets>, assumes: {variety: count((<group>).name)}}
      <sentence>(。[之後，]|，之後，)<sentences>: [<sentence>, <sentences>]
    body:
      <sentences>: {gives: <sentences>, mentions: {ignored: <*needs>}}
      "@if <condition>[時]，[則]<body>": {gives: [{if: <condition>, then: <body>}], cost: -3}
    outcome:
      <run>: {gives: <run>, mentions: {ignored: <*needs>}}
    cost:
      可以<steps>：: {do: <steps>, needs: <*needs>}
    duty:
      <steps>：: {do: <steps>, needs: <*needs>}
