game: duelyst

cards:
  - name: Alter Rexx
    cost: 5
    types: minion
    subtypes: Mech
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11040", rarity: legendary}]
    abilities:
      - when: {summoned: friendly minion named 'MECHAZ0R!'}
        do: [conjure: MECHAZ0R!]

  - name: Ash Mephyt
    cost: 5
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10983", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [clone: {at: "random(empty space, 2)"}]

  - name: Brightmoss Golem
    cost: 5
    types: minion
    subtypes: Golem
    stats: {attack: 4, health: 9}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "10204", rarity: basic}]

  - name: Chakkram
    cost: 5
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11042", rarity: rare}]
    abilities:
      - {if: general_was_hurt, static: {add: {cost: -2}}, zones: hand}

  - name: Dagger Kiri
    cost: 5
    types: minion
    stats: {attack: 2, health: 8}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10958", rarity: common}]
    keywords: [Celerity]

  - name: Dancing Blades
    cost: 5
    types: minion
    stats: {attack: 4, health: 6}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10959", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [damage: {to: minion at front_of(self), amount: 3}]

  - name: Envybaer
    cost: 5
    types: minion
    stats: {attack: 3, health: 10}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11048", rarity: legendary}]
    abilities:
      - when: {deals_damage: {to: enemy unit}}
        do: [teleport: {what: event.target, to: random(empty corner space)}]

  - name: Fireblazer
    cost: 5
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19028", rarity: common}]
    keywords: [Provoke]

  - name: Firestarter
    cost: 5
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 5}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11011", rarity: rare}]
    abilities:
      - when: cast
        do: [summon: {card: Spellspark, at: random(empty space near self)}]

  - name: Golden Justicar
    cost: 5
    types: minion
    stats: {attack: 4, health: 6}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11034", rarity: epic}]
    keywords: [Provoke]
    abilities:
      - static: {to: other friendly minion with Provoke, add: {speed: 2}}

  - name: Grincher
    cost: 5
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: core, set_name: Core Set, number: "11049", rarity: rare}]
    abilities:
      - when: opening_gambit
        do:
          - conjure_now: {card: {of: random(obtainable artifact catalog)}, as: artifact}
          - modify: {what: $artifact, add: {cost: -3}}

  - name: Hollow Grovekeeper
    cost: 5
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11024", rarity: legendary}]
    abilities:
      - when: opening_gambit
        targets: {minion: minion near self with (Provoke or Frenzy)}
        do:
          - destroy: $minion
          - grant: {keywords: [Provoke, Frenzy]}

  - name: Ironclad
    cost: 5
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11085", rarity: epic}]
    abilities:
      - when: dying_wish
        do: [dispel: enemy minion]

  - name: Keeper of the Vale
    cost: 5
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: core, set_name: Core Set, number: "11018", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [summon_each: {what: random(dead(friendly collectible minion)), at: random(empty space near self)}]

  - name: Lux Ignis
    cost: 5
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10973", rarity: epic}]
    keywords: [Ranged]
    abilities:
      - when: turn_end
        do: [heal: {to: friendly minion around self, amount: 2}]

  - name: Necroseer
    cost: 5
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Neutral, tier: Basic}
    printings: [{set: core, set_name: Core Set, number: "11031", rarity: basic}]
    abilities:
      - when: dying_wish
        do: [draw]

  - name: Rogue Warden
    cost: 5
    types: minion
    stats: {attack: 4, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "19032", rarity: common}]
    keywords: [Ranged]

  - name: Sunset Paragon
    cost: 5
    types: minion
    stats: {attack: 3, health: 2}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "11030", rarity: epic}]
    abilities:
      - when: opening_gambit
        do:
          - each: {minion: minion around self, do: [damage: {from: $minion, to: $minion, amount: $minion.attack}]}

  - name: Sworn Defender
    cost: 5
    types: minion
    stats: {attack: 4, health: 7}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10955", rarity: epic}]
    abilities:
      - when: {took_damage: your general}
        do: [heal_fully]

  - name: The High Hand
    cost: 5
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: core, set_name: Core Set, number: "10985", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [buff: {attack: count(enemy card in hand), health: count(enemy card in hand)}]

  - name: Twilight Sorcerer
    cost: 5
    types: minion
    stats: {attack: 3, health: 6}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: core, set_name: Core Set, number: "10022", rarity: epic}]
    abilities:
      - when: opening_gambit
        do: [conjure: {card: {of: random(your_spells_cast)}}]
