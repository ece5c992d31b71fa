game: duelyst

cards:
  - name: Biomimetic Hulk
    cost: 2
    types: minion
    stats: {attack: 10, health: 10}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "444", rarity: common}]
    keywords: [Build: 3]

  - name: Seismoid
    cost: 2
    types: minion
    subtypes: Mech
    stats: {attack: 3, health: 1}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "446", rarity: rare}]
    abilities:
      - when: {summoned_from_hand: friendly Mech}
        do: [draw: {player: both_players}]

  - name: Erratic Raptyr
    cost: 3
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "448", rarity: common}]
    keywords: [Rebirth]
    abilities:
      - when: hits
        do: [later: {idle: true, do: [encase: self]}]
        text: Once this card has attacked or counterattacked and survived, transform it into an egg of itself.

  - name: Gigaloth
    cost: 4
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "445", rarity: legendary}]
    keywords: [Build: 2]
    abilities:
      - when: attacks
        do: [buff: {to: other friendly minion, attack: 3, health: 3}]

  - name: Progenitor
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "441", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [each: {minion: other friendly minion non egg, do: [lay_egg: {card: $minion, at: back_of($minion)}]}]

  - name: Armada
    cost: 6
    types: minion
    stats: {attack: 5, health: 6}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "447", rarity: epic}]
    abilities:
      - when: blood_surge
        do: [damage: {to: closest(enemy unit), amount: 5}]

  - name: Embryotic Insight
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20312", rarity: common}]
    abilities:
      - spell: [{if: any(friendly egg), draw: 2}]

  - name: Effulgent Infusion
    cost: 3
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20346", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: $minion, attack: (your general).attack}]

  - name: Upper Hand
    cost: 3
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20338", rarity: rare}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [damage: {to: $minion, amount: count(enemy card in hand)}]

  - name: Homeostatic Rebuke
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20344", rarity: epic}]
    abilities:
      - spell: [each: {minion: minion, do: [force_attack: {who: $minion, target: $minion}]}]

  - name: Pupabomb
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20319", rarity: epic}]
    abilities:
      - targets: {minion: friendly egg}
        spell: [destroy: $minion, damage: {to: enemy unit around $minion, amount: 4}]

  - name: Saurian Finality
    cost: 8
    types: spell
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "20339", rarity: legendary}]
    abilities:
      - spell:
          - stun: enemy_general
          - buff: {to: your general, attack: 3}
          - lose_crystal: {amount: 3, player: both_players}
          - heal: {to: your general, amount: 10}

  - name: Rage Reactor
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30049", rarity: rare}]
    abilities:
      - static: {to: your general, add: {attack: 1}}
        zones: artifacts
      - when: {kills: {who: wearer, victim: enemy unit}}
        zones: [artifacts, board]
        do: [lay_egg: {card: Ripper, at: event.target.position}]

  - name: Building (443)
    token: true
    cost: 2
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Magmar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "443", rarity: token}]
    keywords: [Structure]

  - name: Building (450)
    token: true
    cost: 4
    types: minion
    subtypes: Structure
    stats: {attack: 0, health: 10}
    tags: {faction: Magmar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "450", rarity: token}]
    keywords: [Structure]

  - name: Primal Relic
    token: true
    cost: 0
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar}
    printings: [{set: vanguard, set_name: Immortal Vanguard, number: "30046", rarity: token}]
    keywords: [Forged]
    abilities:
      - when: {deals_damage: wearer}
        zones: [artifacts, board]
        do: [buff: {to: friendly minion, attack: relic_power, health: relic_power}]
        text: Whenever your general deals damage, give each friendly minion that much attack and health.
