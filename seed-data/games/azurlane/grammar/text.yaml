game: azurlane

grammar:
  spelling:
    description: Variant characters, full-width signs and words that mean the same.
    same:
      {撃: 擊, 潜: 潛, 装: 裝, 将: 將, 黄: 黃, 游: 遊, （: (, ）: ), ，: ",", 。: ., ：: ":", ；: ;, ！: "!", ／: /, ＋: +, －: "-",
       卡牌: 卡, 丟棄: 捨棄, 無法: 不能, 以及: 與, 和: 與, 然後: 而後, 並且: 並, 正面表示: 正面向上, 效果: 技能, 共計: 合計, 自己: 己方,
       自當: 當}
    shorthands:
      "@if": (當|若)
      "@put": (置於|彈回|送入|放回|返回)
      "@or": (或|/)

  prose:
    description: >-
      Names, and the reminders that follow keywords. Other brackets hold rules or are part of a name, so none is skipped unread.
    letters:
      <_word> | <_digits> | · | - | . | ! | <_letters> (<_word> | <_digits> | · | - | . | !): true
    remark:
      "<_letters> | <_remark> (, | + | ') [<_letters>]": true
    reminder:
      \( <_remark> \): true

  names:
    description: The real cards name some ships in English and some in Chinese, so a name in either stands for both.
    ship_name:
      <letters>: {gives: "'<@letters>'", cost: 1}
      <letters>\(μ兵裝\): "'<@letters>(μ兵裝)'"
      企業 | Enterprise: "'企業' or 'Enterprise'"
      約克鎮 | Yorktown: "'約克鎮' or 'Yorktown'"
      列星頓 | 列星敦 | Lexington: "'列星頓' or 'Lexington'"
      薩拉托加 | Saratoga: "'薩拉托加' or 'Saratoga'"
      華盛頓 | Washington: "'華盛頓' or 'Washington'"
      班森 | Benson: "'班森' or 'Benson'"
      格里德利 | Gridley: "'格里德利' or 'Gridley'"
      朱諾 | Juno: "'朱諾' or 'Juno'"
      海倫娜 | Helena: "'海倫娜' or 'Helena'"
      波特蘭 | Portland: "'波特蘭' or 'Portland'"
      印第安納波利斯 | Indianapolis: "'印第安納波利斯' or 'Indianapolis'"
      布雷默頓 | Bremerton: "'布雷默頓' or 'Bremerton'"
      胡德 | Hood: "'胡德' or 'Hood'"
      光輝 | Illustrious: "'光輝' or 'Illustrious'"
      貝爾法斯特 | Belfast: "'貝爾法斯特' or 'Belfast'"
      謝菲爾德 | Sheffield: "'謝菲爾德' or 'Sheffield'"
      俾斯麥 | Bismarck: "'俾斯麥' or 'Bismarck'"
      歐根親王 | Prinz Eugen: "'歐根親王' or 'Prinz Eugen'"
      布呂歇爾 | Blücher: "'布呂歇爾' or 'Blücher'"
      威悉 | Wesser: "'威悉' or 'Wesser'"
      圖林根 | Thüringen: "'圖林根' or 'Thüringen'"
      萊比錫 | Leipzig: "'萊比錫' or 'Leipzig'"
    series:
      「μ兵裝」: "'μ兵裝' or 'μ兵装'"
    allegiance:
      白鷹 | Eagle Union: "'EagleUnion'"
      皇家 | Royal Navy: "'RoyalNavy'"
      重櫻 | Sakura Empire: "'SakuraEmpire'"
      鐵血 | Iron Blood: "'IronBlood'"
      東煌 | Dragon Empery: "'DragonEmpery'"
      北方聯合 | Northern Parliament: "'NorthernParliament'"
      自由鳶尾 | Iris Libre: "'IrisLibre'"
      維希教廷 | Vichya Dominion: "'VichiyaDominion' or 'VichyaDominion'"
      碧藍航線 | Azur Lane: {gives: "'AzurLane'", is: faction}
      赤色中軸 | Crimson Axis: {gives: "'CrimsonAxis'", is: faction}
    hull:
      {驅逐: Destroyer, 輕巡: LightCruiser, 重巡: HeavyCruiser, 超巡: ArmoredHeavyCruiser, 戰巡: Battlecruiser, 戰列: Battleship,
       航戰: AviationBattleship, 輕航: LightCarrier, 航母: AircraftCarrier, 潛艇: Submarine, 維修: RepairShip}
    color: {紅: "'Red'", 藍: "'Blue'", 黃: "'Yellow'", 黑: "'Black'"}

  numbers:
    circled: {①: 1, ②: 2, ③: 3, ④: 4, ⑤: 5, ⑥: 6, ⑦: 7, ⑧: 8, ⑨: 9, ⑩: 10}
    signed:
      + <digits>: <^times|1> * <digits>
      "- <digits>": <^times|1> * -<digits>
    bound:
      <digits>[張]或以下 | <digits> or (less|below): {is: EqualOrLess, op: "<=", n: <digits>}
      <digits>[張]或以上 | <digits> or more: {is: EqualOrMore, op: ">=", n: <digits>}
      <digits>: {is: Equals, op: ==, n: <digits>}
    relation:
      (大於|高於)<amount> | 比<amount>高: {is: MoreThan, op: ">", n: <amount>}
      (小於|低於)<amount> | 比<amount>低: {is: LessThan, op: "<", n: <amount>}
      大於等於<amount> | is greater than or equal to <amount>: {is: EqualOrMore, op: ">=", n: <amount>}
      小於等於<amount>: {is: EqualOrLess, op: "<=", n: <amount>}
      比<amount>少<digits>或以上: {is: EqualOrLess, op: "<=", n: <amount> - <digits>}
      "[仍|降]為<bound> | is <bound>": <bound>
    amount:
      <owner>[的]旗艦耐久: count(<owner> card in durability)
      <owner>[的]手牌數量: count(<owner> card in hand)
      雙方手牌合計數量: count(card in hand)
      <owner>持有的魔方卡數量: count(<owner> card in cost)
      <group>[的]數量: {gives: count(<group>), if: {group: -definite}}
      <place><a:tag>與<b:tag>合計卡數量: count(<place.whose> card <place.where> (<a> or <b>))
      <subject>[的]費用: <subject>.cost
      <subject>的戰力: <subject>.power
      <digits>: <digits>
    for_each:
      每捨棄1張: count(<^discarded>)
      <place>每存在<digits>張<kinds>: {gives: "count(<place.whose> <kinds> <place.where>) / <digits>", cost: 1}
      <place>每存在1張<kinds>: count(<place.whose> <kinds> <place.where>)
      <group>每存在1種類: count((<group>).name)
      公開的卡中每出現1張<kinds>: count(<^revealed> <kinds>)
