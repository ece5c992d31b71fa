game: duelyst

cards:
  - name: Dustdrinker
    cost: 2
    types: minion
    subtypes: Dervish
    stats: {attack: 2, health: 1}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "258", rarity: common}]
    abilities:
      - when: arrives
        do: [damage: {to: enemy_general, amount: intensity}, buff: {health: intensity}]

  - name: Orbrider
    cost: 2
    types: minion
    stats: {attack: 2, health: 2}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "256", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: friendly minion near self}
        do: [bounce: $minion]

  - name: Atom Klinger
    cost: 3
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "263", rarity: rare}]
    abilities:
      - when: equips
        do: [buff: {attack: "printed(event.result, cost)"}]

  - name: Fifth Canopic
    cost: 5
    types: minion
    stats: {attack: 4, health: 8}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "257", rarity: epic}]
    abilities:
      - forbid: {event: play, if: event.source is enemy signature spell}
        text: Your opponent cannot cast their Bloodbound spell.

  - name: Khanuum-ka
    cost: 5
    types: minion
    subtypes: Dervish
    stats: {attack: 3, health: 3}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "260", rarity: legendary}]
    keywords: [Flying, Rush]
    abilities:
      - when: dying_wish
        do:
          - let: {dervish: random(other friendly Dervish non doomed)}
          - banish: $dervish
          - summon: {card: Khanuum-ka, at: $dervish.position}
        text: "Dying Wish: Remove another random friendly Dervish from the board, and summon a Khanuum-ka on its space."

  - name: Notion of Starless Eternity
    cost: 6
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vetruvian, tier: Mythron}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "259", rarity: mythron}]
    keywords: [Trial: {goal: trial_passed}]
    abilities:
      - when: [moved: your general, equips]
        zones: hand
        if: [any(friendly equipped artifact), (your general).x == 4 + 4 * you.facing]
        text: This Trial is passed when your general is on the far edge of the board with an artifact.
        do: [pass_trial]
      - when: destiny
        do:
          - delay:
              if: count(friendly equipped artifact) >= 1
              static: {to: your general, keywords: Frenzy}
              until: for_good
          - delay:
              if: count(friendly equipped artifact) >= 2
              static: {to: your general, keywords: Flying}
              until: for_good
          - delay:
              if: count(friendly equipped artifact) >= 3
              static: {to: your general, keywords: Celerity}
              until: for_good

  - name: Swarmking Scarab
    cost: 6
    types: minion
    stats: {attack: 5, health: 7}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "261", rarity: legendary}]
    keywords: [Blast]
    abilities:
      - when: {like: attacks, if: event.target is in_line_with self}
        do: [later: {idle: true, do: [summon: {card: Scarabyte, at: space towards event.target}]}]
        text: After this card attacks along its row or column, summon a Scarabyte on each empty space in that direction.

  - name: Planar Foundry
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20378", rarity: common}]
    abilities:
      - spell: [draw_card: random(your artifact in deck)]

  - name: Metalmeld
    cost: 2
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20386", rarity: rare}]
    abilities:
      - spell: [forge: {card: {of: random(broken_artifacts)}}]

  - name: Wither
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20362", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [modify: {what: $minion, keywords: [Fleeting: opponent], permanent: true}]
        text: Target enemy minion is removed from the board when your next turn starts. Dispel leaves this.

  - name: Synaptic Arbitrage
    cost: 4
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20381", rarity: epic}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - take_control: enemy minion around $minion where attack < $minion.attack
          - take_control: {what: $minion, player: opponent}

  - name: Accumulonimbus
    cost: 5
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20357", rarity: common}]
    abilities:
      - spell: [summon: {card: Wind Dervish, at: "random(empty space near (your general), 2 * intensity)"}]
        text: Summon 2 Wind Dervishes near your general for each time that you have played this card.

  - name: Circle of Fabrication
    cost: 9
    types: spell
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20363", rarity: legendary}]
    abilities:
      - spell:
          - each:
              kind: (your obelysk in deck).card
              do: [summon_card: {what: first(your minion in deck where it.card is $kind), at: random(empty space)}]
        text: For each different Obelysk in your deck, summon one of them from it on a random empty space.

  - name: Obdurator
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "30054", rarity: epic}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts
      - when: turn_start
        zones: [artifacts, board]
        do: [repair: {what: friendly equipped artifact, amount: 1}]

  - name: Scarabyte
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Vetruvian}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "262", rarity: token}]
    keywords: [Flying, Rush]
