game: azurlane

grammar:
  abilities:
    description: A line holds abilities, each after a ■. Some printings leave that out before a 【.
    ability:
      "[■]<skills>": <skills>
    skills:
      <skill:one_skill>[。]: [<skill>]
      <skill:one_skill>[。]■<skills>: [<skill>, <skills>]
      <skill:one_skill>[。]<skills>: {gives: [<skill>, <skills>], if: {skills: headed}, cost: 20}
    one_skill:
      <keyword>[<_reminder>]: {gives: {keyword: <keyword>}, is: headed}
      【改造】<circled>：「<ship_name>」[<_reminder>]: {gives: {keyword: {retrofit: {price: <circled>, ship: {of: <ship_name>}}}}, is: headed}
      <timed>: {gives: <timed>, is: headed, apart: true}
      <triggered>: {gives: <triggered>, is: "", apart: true}
      <static>: {gives: <static>, is: "", apart: true}
      <turn><static>: {gives: {...: [{if: [<turn>]}, <static>]}, is: "", apart: true}
      戰場上的<_self>不能支援<row_name>的卡: {keyword: {LimitBattleSupport: <row_name>}}
      將<_self>置於己方的前排中央開始遊戲: {keyword: vanguard}
      將10張魔方卡置於魔方卡組以開始遊戲。\(後攻玩家需將其中1張魔方卡以反面置於費用區\): {gives: [], if: {face: cube}}
      可以不限顏色地將<_kinds>構築入卡組: {gap: the deck rules make no exception for these cards' colours}

  timings:
    description: A once-a-turn ability is spent when its cost is paid, or else when it runs.
    timing:
      【(登場時|When Played)】: [arrives: self]
      【(攻擊時|When Attacking)】: [attacks: self]
      【(被攻擊時|When Attacked)】: [attacked: self]
      【(被擊破時|When Defeated)】: [OnCardDestroyed]
      【支援時】: [supporting]
      【(轉為休息狀態時|When Turning to Resting State)】: [becomes_resting]
      【<whose>回合結束時】: [turn_ends: <whose>]
      【End of Turn】: [turn_ends: you]
      【<whose>回合開始時】: [turn_starts: <whose>]
      <a:timing>/<b:timing>: [<a>, <b>]
    turn:
      【<whose>回合中】: active is <whose>
      【己方的主階段中】: active is you and phase(main)
      【During our turn】: active is you
      【During the opponent's turn】: active is opponent
    limit:
      <turn>: [<turn>]
      【(每回合1次|Once per turn)】: {gives: [unused: <+ability>_<#>], mentions: {once: {use_up: <+ability>_<#>}}}
      <a:limit><b:limit>: [<a>, <b>]
    response:
      - <body>: {do: [<^once|>, <body>]}
        "@if <condition>[時]，[則]<response>": {gives: {...: [{if: [<condition>]}, <response>]}, cost: -4}
        <cost><body>: {if: [<cost.needs>], do: [may: {do: [<^once|>, <cost.do>, <body>]}]}
        # Declining does not spend it.
        可以<steps>[。若有執行此動作時，<outcome>]: {gives: {if: <*needs>, do: [may: {do: [<^once>, <steps>, <outcome>]}]}, cost: -1}
        <duty><body>: {if: [<duty.needs>], do: [<^once|>, <duty.do>, <body>]}
    timed:
      <timing>[<limit>]<response>: {...: [{when: <timing>, if: <limit>}, <response>]}
      <limit><triggered>: {...: [{if: <limit>}, <triggered>]}
      【(主階段啟動|During Main Phase)】<response>: {gives: {when: WhenPlayedFromHand, ...: <response>}, if: {face: event}}
      【(反制|Counter)】[<_reminder>]<response>: {when: Counter, ...: <response>}
      【追擊】[<_reminder>]<response>: [keyword: pursuit, {when: pursuing, ...: <response>}]
      【(主階段啟動|During Main Phase)】[<limit>]<activation>:
        {gives: {...: [{immediate: true, if: <limit>}, <activation>]}, if: {face: -event}}
      【覺醒】[<limit>]<whose>的旗艦耐久<relation>時，<body>:
        when: [durability_falls: <whose>]
        if: [<limit>, {durability_is: {whose: <whose>, comparator: <relation.is>, number: <relation.n>}}]
        do: [<^once|>, <body>]
      【覺醒】<triggered>: <triggered>
    activation:
      <body>: {activate: [], do: [<^once|>, <body>]}
      (<cost>|<cost:duty>)<body>: {activate: <cost.do>, if: [<cost.needs>], do: [<^once|>, <body>]}
      <activation>。\(此技能在手牌中發動\): {...: <activation>, zones: hand}
    triggered:
      <trigger>，<response>: {when: <trigger>, ...: <response>}
      <cost><trigger>，<body>: {when: <trigger>, if: [<cost.needs>], do: [may: {do: [<^once|>, <cost.do>, <body>]}]}

  statics:
    description: A `bearer` says whom a lasting change is on, and in which zones its ability works.
    bearer:
      "[戰場上的]<_self>": {to: self}
      "[位於]<row>的<_self>": {to: self <row>}
      所有區域的<_self>: {to: self, zones: anywhere}
      手牌與撤退區中的<_self>: {to: self, zones: [hand, retreat]}
      <group>: {to: <group>}
    static:
      <bearer><changes>: {static: {to: <bearer.to>, ...: <changes>}, zones: <bearer.zones>}
      <bearer><ban>: {gives: {forbid: <ban>}, assumes: {actor: <bearer.to>}}
      <_self>僅能在<condition>時方可發起攻擊: {forbid: {attacks: self}, if: [not (<condition>)]}
      當<condition>時，<static>: {...: [{if: [<condition>]}, <static>]}
      <battle>的戰鬥中，<static>: {...: [{if: [battling, <battle>]}, <static>]}
      <for_each>，<static>: {gives: <static>, with: {times: <for_each>}}
      # It is in hand by the time that it retaliates.
      作為旗艦耐久的<_self>獲得<keywords>: {static: {keywords: <keywords>}, zones: [durability, hand]}
      己方的旗艦耐久中<kinds>獲得<keywords>: {static: {to: your <kinds> in (durability or hand), keywords: <keywords>}}
      所有區域的<_self>同樣被視為「<ship_name>」: {static: {words: {alias: {of: <ship_name>}}}, zones: anywhere}
      所有區域的<_self>同樣被視為《<allegiance>》卡:
        {gives: {static: {words: {country: {of: <allegiance>}}}, zones: anywhere}, if: {allegiance: -faction}}
      <_self>的名稱在規則上被視為<series>: {static: {words: {series: {of: <series>}}}, zones: anywhere}
      <group>可以通過【改造】技能覆蓋在<_self>上方登場: {static: {to: <group> retrofit, words: {fits: {of: self.name}}}}
      可以支付費用將<_self>從撤退區發動: {gives: {static: {keywords: recurring}, zones: retreat}, if: {text: [【追擊】, 【反制】]}}
      當因對方的攻擊導致己方旗艦耐久減少時，將作為旗艦耐久的卡送入撤退區而非加入手牌:
        replace: {like: {moves: {card: your card, from: durability, to: hand}}, if: event.cause is kind damage}
        do: [amend: {to: retreat}]
    row_name: {前排 | front row: FrontRow, 後排 | back row: BackRow}

  prices:
    static:
      <bearer>費用<signed>: {static: {to: <bearer.to>, add: {cost: <signed>}}, zones: <bearer.zones>}
      <bearer>費用<signed>\(上限-<digits>\): {static: {to: <bearer.to>, add: {cost: "max(-<digits>, <signed>)"}}, zones: <bearer.zones>}
      手牌中的<_self>(登場時所需支付|發動時的)費用-<digits>: {replace: {paying: self}, zones: hand, do: [discount: <digits>]}
      手牌中的<_self>發動【反制】時的費用-<digits>:
        {replace: {like: {paying: self}, if: none(event.position)}, zones: hand, do: [discount: <digits>]}
      每回合中己方首次從手牌發動的<kinds>[的]費用-<digits>[<floor>]:
        replace: {paying: your <kinds> in hand}
        if: [none(this_turn past(pay) where target is your <kinds> in hand)]
        do: [discount: {amount: <digits>, floor: <floor>}]
      "[當]從手牌發動<_self>時，[若<condition>，則]可以<steps>。若有執行此動作[時]，此卡的費用-<digits>":
        {replace: {paying: self}, zones: hand, if: [<condition>, <*needs>], do: [offer_discount: {amount: <digits>, price: <steps>}]}
      己方從手牌發動<kinds>時，可以通過<steps>使發動的卡的費用-<digits>:
        {replace: {paying: your <kinds> in hand}, if: [<*needs>], do: [offer_discount: {amount: <digits>, price: <steps>}]}
    floor:
      。\(費用不會降為0或以下\): 1
