game: duelyst

cards:
  - name: Dreamshaper
    cost: 2
    types: minion
    subtypes: Golem
    stats: {attack: 2, health: 2}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "238", rarity: common}]
    abilities:
      - when: bond
        do: [draw: 2]

  - name: Zephyr
    cost: 3
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "235", rarity: common}]
    abilities:
      - when: blood_surge
        do: [grant: {to: your general, keywords: Frenzy, until: this_turn}]

  - name: Wind Striker
    cost: 4
    types: minion
    subtypes: Golem
    stats: {attack: 1, health: 4}
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "239", rarity: epic}]
    keywords: [Flying]
    abilities:
      - when: opening_gambit
        do: [forge: Staff Of Y'Kir]

  - name: Incinera
    cost: 5
    types: minion
    stats: {attack: 5, health: 6}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "236", rarity: rare}]
    abilities:
      - static: {to: your general, add: {speed: 2}}

  - name: Sirocco
    cost: 5
    types: minion
    subtypes: Golem
    stats: {attack: 4, health: 3}
    tags: {faction: Vetruvian, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "240", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [summon: {card: Skyrock Golem, at: "random(empty space, count(other Golem played_by(you)))"}]
        text: "Opening Gambit: For each other Golem that you have played from hand this game, summon a Skyrock Golem on a random empty space."

  - name: Stone to Spears
    cost: 1
    types: spell
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20246", rarity: rare}]
    abilities:
      - targets: {minion: friendly obelysk}
        spell:
          - modify: {what: $minion, lose: Structure, until: this_turn}
          - buff: {to: $minion, attack: 3, until: this_turn}

  - name: Divine Spark
    cost: 3
    types: spell
    tags: {faction: Vetruvian, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20242", rarity: common}]
    abilities:
      - spell: [draw: 2]

  - name: Autarch's Gifts
    cost: 6
    types: spell
    tags: {faction: Vetruvian, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20244", rarity: epic}]
    abilities:
      - spell: [forge: {card: {of: "random(obtainable artifact catalog of_faction 'Vetruvian', 2)"}}]

  - name: Thunderclap
    cost: 4
    types: artifact
    stats: {durability: 3}
    tags: {faction: Vetruvian, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "30029", rarity: rare}]
    abilities:
      - when: {kills: {who: wearer, victim: minion}}
        zones: [artifacts, board]
        do: [summon: {card: {of: copy_of(event.target)}, at: random(empty space near wearer)}]
