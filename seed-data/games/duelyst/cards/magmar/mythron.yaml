game: duelyst

cards:
  - name: Angered Okkadok
    cost: 2
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "451", rarity: common}]
    abilities:
      - when: arrives
        do: [buff: {attack: intensity, health: intensity}]

  - name: Krater
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "455", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [damage: {to: unit, amount: 1}]

  - name: Oropsisaur
    cost: 3
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "454", rarity: legendary}]
    keywords: [Grow: 1]
    abilities:
      - when: {took_damage: other standing friendly minion with Grow}
        do: [grow: event.target]

  - name: Beastclad Hunter
    cost: 4
    types: minion
    stats: {attack: 3, health: 6}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "453", rarity: rare}]
    keywords: [Immunity: {from: minion where attack < self.attack}]

  - name: Haruspex
    cost: 4
    types: minion
    stats: {attack: 7, health: 6}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "458", rarity: legendary}]
    abilities:
      - when: takes_damage
        do: [draw: {player: opponent}]

  - name: Hatefurnace
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Magmar, tier: Mythron}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "456", rarity: mythron}]
    keywords: [Trial: {goal: {feats_done: 7}}]
    abilities:
      - when: {strengthened: standing minion}
        zones: hand
        do: [count_spell]
        text: A spell that you play counts if it gives a minion attack.
      - when: destiny
        do:
          - delay:
              when: {lands_from_hand: friendly minion}
              do: [modify: {what: event.result, keywords: [Rush, Frenzy], permanent: true}]
              until: for_good

  - name: Mortar-maw
    cost: 5
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "452", rarity: epic}]
    keywords: [Ranged]
    abilities:
      - when: attacks
        do: [damage: {to: enemy unit around event.target, amount: self.attack}]

  - name: Deep Impact
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20369", rarity: rare}]
    abilities:
      - targets: {minion: minion}
        spell: [damage: {to: $minion, amount: $minion.health - 1}]

  - name: Invigoration
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20358", rarity: common}]
    abilities:
      - spell: [heal: {to: your general, amount: 3 * intensity}]

  - name: Mitotic Induction
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20382", rarity: epic}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [lay_egg: {card: {of: last(played_by(you))}, at: $spot}]

  - name: Bellow
    cost: 3
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20390", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: 3}, stun: enemy minion around $minion]

  - name: Gargantuan Growth
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20370", rarity: rare}]
    abilities:
      - targets: {minion: minion}
        spell: [grant: {to: $minion, keywords: [Grow: 8]}]

  - name: Extinction Event
    cost: 8
    types: spell
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20383", rarity: legendary}]
    abilities:
      - spell: [{transform: {what: friendly egg, into: Katastrophosaurus}, tags: hatched}]

  - name: Zoetic Charm
    cost: 2
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "30055", rarity: epic}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts
      - static: {to: friendly egg, keywords: Forcefield}
        zones: [artifacts, board]

  - name: Katastrophosaurus
    token: true
    cost: 5
    types: minion
    stats: {attack: 6, health: 26}
    tags: {faction: Magmar}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "457", rarity: token}]
