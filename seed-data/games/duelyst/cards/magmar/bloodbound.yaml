game: duelyst

cards:
  - name: Rancour
    cost: 2
    types: minion
    stats: {attack: 1, health: 3}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "430", rarity: rare}]
    abilities:
      - when: {took_damage: your general}
        do: [buff: {attack: event.amount}]

  - name: Ragebinder
    cost: 3
    types: minion
    subtypes: Golem
    stats: {attack: 3, health: 4}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "432", rarity: common}]
    keywords: [Rebirth]
    abilities:
      - when: bond
        do: [heal: {to: your general, amount: 3}]

  - name: Thraex
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Magmar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "429", rarity: common}]
    abilities:
      - when: blood_surge
        do: [buff: {to: friendly minion, attack: 1}]

  - name: Drogon
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "428", rarity: legendary}]
    abilities:
      - when: blood_surge
        do: [buff: {to: your general, attack: (your general).attack, until: this_turn}]

  - name: Lavaslasher
    cost: 5
    types: minion
    subtypes: Golem
    stats: {attack: 4, health: 7}
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "433", rarity: epic}]
    abilities:
      - when: opening_gambit
        targets: {minion: enemy minion near self}
        do: [damage: {to: $minion, amount: self.attack}, damage: {from: $minion, to: self, amount: $minion.attack}]

  - name: Juggernaut
    cost: 8
    types: minion
    subtypes: Golem
    stats: {attack: 4, health: 10}
    tags: {faction: Magmar, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "434", rarity: legendary}]
    keywords: [Grow: 5]
    abilities:
      - when: takes_damage
        do:
          - each:
              spot: random(empty space near self, event.amount)
              do: [lay_egg: {card: {of: random(obtainable Golem catalog)}, at: $spot}]
        text: Whenever this card takes damage, summon an egg of a random Golem near it for each point of that damage.

  - name: Cascading Rebirth (20258)
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20258", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell:
          - follow_up:
              - {choose: {from: empty space near $minion, prompt: Choose a space for the new minion}, as: spot}
              - if: any($spot)
                then:
                  - destroy: $minion
                  - summon:
                      card:
                        of: random(obtainable minion catalog of_faction 'Magmar' where cost == printed($minion, cost) + 1)
                      at: $spot

  - name: Entropic Gaze
    cost: 2
    types: spell
    tags: {faction: Magmar, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20225", rarity: common}]
    abilities:
      - spell: [damage: {to: enemy_general, amount: 2}, draw: {player: both_players}]

  - name: Tectonic Spikes
    cost: 3
    types: spell
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20234", rarity: rare}]
    abilities:
      - spell: [draw: {count: 3, player: both_players}, damage: {to: generals, amount: 3}]

  - name: Valknu's Seal
    cost: 4
    types: spell
    tags: {faction: Magmar, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20245", rarity: epic}]
    abilities:
      - targets: {spot: empty space near (friendly unit)}
        spell: [lay_egg: {card: Spirit of Valknu, at: $spot}]

  - name: Godhammer
    cost: 1
    types: artifact
    stats: {durability: 3}
    tags: {faction: Magmar, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "30028", rarity: rare}]
    abilities:
      - static: {to: friendly minion, keywords: [Grow: 1]}
        zones: [artifacts, board]

  - name: Spirit of Valknu
    token: true
    cost: 6
    types: minion
    stats: {attack: 2, health: 25}
    tags: {faction: Magmar}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "431", rarity: token}]
    abilities:
      - replace: {event: [summon, appear], if: event.target is self}
        zones: [hand, deck, pending]
        text: This card arrives as a copy of your general, with its health, its buffs and the powers of its artifacts.
        do: [land_as_general]
