game: duelyst

cards:
  - name: Gryphon Fledgling
    cost: 3
    types: minion
    stats: {attack: 5, health: 3}
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "54", rarity: rare}]
    keywords: [Zeal: {keywords: Flying}]

  - name: Legion
    cost: 3
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "53", rarity: common}]
    abilities:
      - when: arrives
        do: [repeat: {times: intensity, do: [conjure: Crestfallen]}, shuffle_in: Legion]
        text: When this card arrives, put a Crestfallen into your hand for each time that you have played this card. Shuffle a copy of Legion into your deck.

  - name: Windcliffe Alarmist
    cost: 4
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "56", rarity: common}]
    abilities:
      - when: opening_gambit
        if: any(your minion in deck named 'Windcliffe Protector')
        targets: {spot: empty space near self}
        do: [summon_card: {what: first(your minion in deck named 'Windcliffe Protector'), at: $spot}]

  - name: Grand Strategos
    cost: 5
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Lyonar, tier: Mythron}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "57", rarity: mythron}]
    keywords: [Trial: {goal: {summoned_many: {count: 12, what: "minion where printed(it, attack) <= 1"}}}]
    abilities:
      - when: destiny
        do: [delay: {when: turn_end, do: [upgrade: friendly minion where name is not self.name], until: for_good}]
        text: "Destiny: At the end of each of your turns, transform each other friendly minion into a random minion of your faction that costs 1 more."

  - name: War Exorcist
    cost: 5
    types: minion
    stats: {attack: 3, health: 8}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "59", rarity: legendary}]
    keywords: [Provoke]
    abilities:
      - when: turn_start
        do:
          - each:
              minion: damaged friendly minion
              do: [heal: {to: $minion, amount: 4}, damage: {to: enemy unit around $minion, amount: 4}]

  - name: Windcliffe Protector
    cost: 5
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "55", rarity: epic}]
    keywords: [Provoke]
    abilities:
      - when: {dies: friendly minion named 'Windcliffe Alarmist'}
        do: [transform: {what: self, into: Windcliffe Alarmist}]

  - name: Indominus
    cost: 7
    types: minion
    stats: {attack: 7, health: 9}
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "58", rarity: legendary}]
    abilities:
      - static: {to: your general, keywords: Invulnerable}

  - name: Lifestream
    cost: 1
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20361", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [heal_fully: $minion, draw_card: first(your minion in deck where name is $minion.name)]

  - name: Bolster
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20315", rarity: common}]
    abilities:
      - spell: [buff: {to: friendly minion, health: 2 * intensity}]

  - name: Marching Orders
    cost: 2
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20366", rarity: rare}]
    abilities:
      - spell:
          - let: {escort: friendly minion in_row_of (your general) near (your general)}
          - buff: {to: $escort, attack: 2, health: 2}
          - grant: {to: $escort with Zeal, keywords: Spellproof}

  - name: Lionize
    cost: 5
    types: spell
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20384", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion behind (your general)}
        spell: [grant: {to: $minion, keywords: Celerity}]

  - name: Divine Liturgy
    cost: 6
    types: spell
    tags: {faction: Lyonar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20360", rarity: rare}]
    abilities:
      - spell: [each: {minion: friendly minion, do: [buff: {to: $minion, attack: $minion.health}]}]

  - name: Amaranthine Vow
    cost: 9
    types: spell
    tags: {faction: Lyonar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20392", rarity: legendary}]
    abilities:
      - spell:
          - summon_each:
              what: random(dead(friendly collectible minion where it.card has Provoke), 8)
              at: random(empty space near (your general))
        text: Bring back your dead non-token minions that have Provoke, on random empty spaces near your general.

  - name: Radiant Standard
    cost: 6
    types: artifact
    stats: {durability: 3}
    tags: {faction: Lyonar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "30053", rarity: epic}]
    abilities:
      - static: {to: your general, add: {attack: 3}}
        zones: artifacts
      - when: {attacks: wearer}
        zones: [artifacts, board]
        do: [summon_card: {what: random(your minion in deck where cost == 3), at: random(empty space near wearer)}]
