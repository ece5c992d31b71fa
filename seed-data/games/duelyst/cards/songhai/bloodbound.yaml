game: duelyst

cards:
  - name: Sparrowhawk
    cost: 3
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 3}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "135", rarity: common}]
    abilities:
      - when: bond
        do: [conjure: Mist Dragon Seal]

  - name: Twilight Fox
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "132", rarity: legendary}]
    abilities:
      - when: blood_surge
        do: [teleport: {what: random(enemy unit), to: back_of(your general)}]

  - name: Whiplash
    cost: 3
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Songhai, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "134", rarity: common}]
    abilities:
      - when: blood_surge
        do: [damage: {to: enemy_general, amount: 2}]

  - name: Kindling
    cost: 4
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 5}
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "136", rarity: epic}]
    abilities:
      - when: cast
        do: [buff: {to: friendly Arcanyst, attack: 1}]

  - name: Geomancer
    cost: 5
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "133", rarity: rare}]
    abilities:
      - when: opening_gambit
        do: [change_bloodbound: Phoenix Fire (Bloodbound)]

  - name: Calligrapher
    cost: 7
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 7}
    tags: {faction: Songhai, tier: Legendary}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "137", rarity: legendary}]
    keywords: [Rush]
    abilities:
      - when: attacks
        do: [repeat: {times: 3, do: [conjure: {card: {of: random(obtainable spell catalog of_faction 'Songhai')}}]}]

  - name: Joseki
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20256", rarity: common}]
    abilities:
      - spell:
          - let: {theirs: random(enemy card in deck), ours: random(your card in deck)}
          - steal: $theirs
          - steal: {what: $ours, player: opponent}

  - name: Obscuring Blow
    cost: 1
    types: spell
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20241", rarity: rare}]
    abilities:
      - targets: {unit: friendly unit}
        spell: [grant: {to: $unit, keywords: [Backstab: 2]}]

  - name: Ethereal Blades
    cost: 2
    types: spell
    tags: {faction: Songhai, tier: Common}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20231", rarity: common}]
    abilities:
      - targets: {minion: friendly minion}
        spell: [buff: {to: [$minion, your general], attack: 2, until: this_turn}]

  - name: Cobra Strike
    cost: 4
    types: spell
    tags: {faction: Songhai, tier: Epic}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "20240", rarity: epic}]
    abilities:
      - targets: {minion: enemy minion}
        spell: [damage: {to: [$minion, enemy_general], amount: 3}]

  - name: Bangle of Blinding Strike
    cost: 3
    types: artifact
    stats: {durability: 3}
    tags: {faction: Songhai, tier: Rare}
    printings: [{set: bloodbound, set_name: Bloodbound Ancients, number: "30027", rarity: rare}]
    abilities:
      - static: {to: your general, keywords: Celerity}
        zones: artifacts
