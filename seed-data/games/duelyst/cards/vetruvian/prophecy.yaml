game: duelyst

cards:
  - name: Duskweaver
    cost: 2
    types: minion
    subtypes: Dervish
    stats: {attack: 2, health: 1}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "241", rarity: common}]
    abilities:
      - when: dying_wish
        do: [conjure: {card: {of: random(wishes)}}]

  - name: Lavastorm Obelysk
    cost: 2
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 4}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "243", rarity: rare}]
    keywords: [Structure, SummonDervish]
    abilities:
      - when: turn_start
        do: [damage: {to: enemy minion in_row_of self, amount: 6}]

  - name: Fate Watcher
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "245", rarity: common}]
    abilities:
      - when: {draws: opponent}
        do:
          - one_of:
              random: true
              options:
                - {if: self is not Frenzy, do: [grant: {keywords: Frenzy}]}
                - {if: self is not Flying, do: [grant: {keywords: Flying}]}
                - {if: self is not Celerity, do: [grant: {keywords: Celerity}]}
                - {if: self is not Provoke, do: [grant: {keywords: Provoke}]}
                - {if: self is not Blast, do: [grant: {keywords: Blast}]}

  - name: Trygon Obelysk
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 9}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "242", rarity: legendary}]
    keywords: [Structure, SummonDervish]
    abilities:
      - when: turn_start
        do: [repeat: {times: 2, do: [summon_dervish]}]

  - name: Wasteland Wraith
    cost: 4
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "244", rarity: epic}]
    abilities:
      - when: turn_start
        do: [destroy: {what: [self, enemy minion]}]

  - name: Sandswirl Reader
    cost: 5
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "246", rarity: rare}]
    abilities:
      - when: opening_gambit
        targets: {minion: minion near self}
        do: [bounce: $minion, lay_tile: {card: Exhuming Sand, at: $minion.position}]

  - name: Arid Unmaking
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20255", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [destroy: $minion, lay_tile: {card: Exhuming Sand, at: $minion.position}]

  - name: Azure Summoning
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20286", rarity: epic}]
    abilities:
      - spell:
          - delay:
              when: {summoned_from_hand: friendly minion with Flying}
              do: [draw_card: random(your minion in deck with Flying)]
              until: this_turn

  - name: Droplift
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20300", rarity: rare}]
    abilities:
      - spell: [seize: random(enemy equipped artifact)]

  - name: Reassemble
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20265", rarity: common}]
    abilities:
      - targets: {minion: friendly obelysk}
        spell: [{bounce: $minion, as: returned}, modify: {what: $returned, set: {cost: 0}}, draw]

  - name: Superior Mirage
    cost: 5
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20299", rarity: epic}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - {clone: {what: $minion, at: "random(empty space near $minion, 3)"}, as: copies}
          - modify: {what: $copies, keywords: Illusory, permanent: true}
        text: Summon a copy of target enemy minion on 3 random empty spaces near it. A copy is removed when it is attacked.

  - name: Cataclysmic Fault
    cost: 6
    types: spell
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20262", rarity: legendary}]
    abilities:
      - spell: [lay_tile: {card: Exhuming Sand, at: space central}]

  - name: Oblivion Sickle
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "30036", rarity: legendary}]
    abilities:
      - when: {kills: {who: wearer, victim: enemy unit}}
        zones: [artifacts, board]
        do: [lay_tile: {card: Exhuming Sand, at: event.target.position}]

  - name: Exhuming Sand
    token: true
    cost: 0
    types: tile
    tags: {faction: Vetruvian}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "40006", rarity: token}]
    abilities:
      - when: {summoned_from_hand: friendly minion where order > self.order}
        text: Whenever you play a minion from hand, summon an Iron Dervish on this space.
        do: [summon: {card: Iron Dervish, at: self.position}]
