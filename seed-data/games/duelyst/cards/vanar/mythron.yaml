game: duelyst

cards:
  - name: Thicket Augur
    cost: 2
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "567", rarity: common}]
    abilities:
      - when: arrives
        do: [summon: {card: Treant, at: "random(empty space near self, intensity)"}]
        text: When this card arrives, summon a Treant near it for each time that you have played this card.

  - name: Disciple of Yggdra
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "565", rarity: legendary}]
    abilities:
      - when: {stunned: enemy unit}
        do: [transform: {what: self, into: Yggdra's Voracity}]

  - name: Malicious Wisp
    cost: 4
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "561", rarity: epic}]
    abilities:
      - when: opening_gambit
        do: [lose_crystal: {amount: 1, player: opponent}, gain_crystal: 1]
      - when: dying_wish
        do: [lose_crystal: 1, gain_crystal: {amount: 1, player: opponent}]

  - name: Meltwater Moose
    cost: 4
    types: minion
    subtypes: Vespyr
    stats: {attack: 6, health: 7}
    tags: {faction: Vanar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "563", rarity: common}]
    abilities:
      - when: arrives
        do: [stun: self]

  - name: Cloudcaller
    cost: 5
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "560", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do:
          - refresh_bloodbound
          - delay:
              static: {to: your_bloodbound, copy: {of: card('Lesser Waterball')}}
              text: Your Bloodbound spell is Lesser Waterball.
              until: this_turn

  - name: Fenrir Berserker
    cost: 5
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "562", rarity: rare}]
    abilities:
      - when: dying_wish
        do: [summon: {card: Fenrir Warmaster, at: self.position}]

  - name: Oak in the Nemeton
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Vanar, tier: Mythron}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "564", rarity: mythron}]
    keywords: [Trial: {goal: {token_kinds: 5}}]
    abilities:
      - when: {event: [summon, appear, convert]}
        zones: hand
        if: {token_kinds: 5}
        text: Once this Trial is passed, it stays passed.
        do: [pass_trial]
      - when: destiny
        do: [delay: {static: {to: friendly token_card minion, add: {attack: 4, health: 4}}, until: for_good}]

  - name: Aspect of Ego
    cost: 1
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20393", rarity: rare}]
    abilities:
      - targets: {minion: minion}
        spell:
          - transform: {what: $minion, into: {of: "random(obtainable minion catalog where cost == printed($minion, cost))"}}

  - name: Wanderlust
    cost: 1
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20375", rarity: common}]
    abilities:
      - spell: [teleport: {what: "random(enemy minion, intensity)", to: random(empty space on_your_side)}]
        text: For each time that you have played this card, teleport a random enemy minion to a random empty space on your side.

  - name: Cryonic Potential
    cost: 3
    types: spell
    tags: {faction: Vanar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20371", rarity: common}]
    abilities:
      - targets: {minion: exhausted friendly minion}
        spell: [buff: {to: $minion, attack: 6, health: 6}]

  - name: Permafrost
    cost: 3
    types: spell
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20394", rarity: epic}]
    abilities:
      - targets: {minion: enemy minion}
        spell:
          - stun: $minion
          - each: {frozen: enemy minion with Stunned, do: [stun: random(enemy unit near $frozen non Stunned)]}
        text: Stun target enemy minion. Then for each Stunned enemy minion, stun a random enemy unit near it.

  - name: Endless Hunt
    cost: 4
    types: spell
    tags: {faction: Vanar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20391", rarity: rare}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [summon: {card: Night Howler, at: $spot}, conjure: Endless Hunt]

  - name: Ice Age
    cost: 8
    types: spell
    tags: {faction: Vanar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20359", rarity: legendary}]
    abilities:
      - spell: [summon: {card: Blazing Spines (Wall), at: space outermost}]

  - name: Resonance Scythe
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vanar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "30056", rarity: epic}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts
      - when: {kills: {who: wearer, victim: enemy Stunned unit}}
        zones: [artifacts, board]
        do: [reactivate: wearer]

  - name: Yggdra's Voracity
    token: true
    cost: 3
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Vanar}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "566", rarity: token}]
    abilities:
      - when: {stunned: enemy unit}
        do: [heal_fully]
