game: duelyst

cards:
  - name: Carcynus
    cost: 2
    types: minion
    stats: {attack: 1, health: 5}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11102", rarity: common}]

  - name: Sinister Silhouette
    cost: 2
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11109", rarity: rare}]
    keywords: [Unattackable]

  - name: Komodo Hunter
    cost: 3
    types: minion
    stats: {attack: 5, health: 6}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11103", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [summon: {card: Komodo Charger, at: "random(empty space near enemy_general, 2)", player: opponent}]

  - name: Rokadoptera
    cost: 3
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11108", rarity: common}]
    abilities:
      - when: opening_gambit
        do: [conjure: Boulder Hurl]

  - name: Wild Tahr
    cost: 3
    types: minion
    stats: {attack: 2, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11105", rarity: common}]
    keywords: [Frenzy]
    abilities:
      - when: {attacks: enemy unit}
        do: [buff: {attack: 3, until: your_turn_ends}]

  - name: Bloodsworn Gambler
    cost: 4
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11122", rarity: epic}]
    keywords: [Ranged]
    abilities:
      - when: attacks
        text: After this card attacks, it has an even chance of attacking a random enemy, and again after each of those.
        do:
          - repeat:
              while: roll(2) == 1
              do: [later: {idle: true, do: [force_attack: {who: self, target: random(enemy unit)}]}]

  - name: Matter Shaper
    cost: 4
    types: minion
    stats: {attack: 5, health: 4}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11110", rarity: rare}]
    abilities:
      - when: opening_gambit
        if: any(enemy equipped artifact)
        do:
          - break: random(enemy equipped artifact)
          - conjure: {card: {of: random(obtainable artifact catalog of_your_faction)}}
        text: "Opening Gambit: If your opponent has an artifact equipped, destroy one at random and put a random artifact of your faction into your hand."

  - name: Razorcrag Golem
    cost: 4
    types: minion
    subtypes: Golem
    stats: {attack: 10, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11106", rarity: common}]

  - name: Thunderhorn
    cost: 4
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11115", rarity: epic}]
    abilities:
      - when: {deals_damage: {to: enemy unit}}
        do: [splash: {origin: event.target, amount: event.amount}]

  - name: Letigress
    cost: 5
    types: minion
    stats: {attack: 2, health: 6}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11112", rarity: legendary}]
    keywords: [Ranged]
    abilities:
      - when: {attacks: your general}
        do: [summon: {card: Saberspine Cub, at: random(empty space near self)}]

  - name: Quahog
    cost: 5
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11111", rarity: rare}]
    abilities:
      - when: {kills: {victim: enemy minion}}
        do: [conjure: {card: {of: copy_of(event.target)}, player: opponent}]

  - name: Theobule
    cost: 5
    types: minion
    stats: {attack: 5, health: 6}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11114", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [replace: your card in hand]

  - name: Magesworn
    cost: 6
    types: minion
    subtypes: Arcanyst
    stats: {attack: 3, health: 8}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11107", rarity: legendary}]
    abilities:
      - forbid: {event: play, if: event.source is spell and event.source.cost <= 2}
        text: Neither player can cast spells that cost 2 or less.

  - name: Spriggin
    cost: 6
    types: minion
    stats: {attack: 8, health: 8}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11116", rarity: epic}]
    keywords: [Provoke]
    abilities:
      - when: opening_gambit
        do:
          - each:
              player: both_players
              do:
                - summon:
                    card: {of: random(card('Glub') or card('Binky') or card('Zetta') or card('Moro'))}
                    at: random(empty space near general_of($player), 3)
                    player: $player

  - name: Emberwyrm
    cost: 7
    types: minion
    stats: {attack: 10, health: 7}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11104", rarity: common}]
    keywords: [Flying]

  - name: Dagona
    cost: 8
    types: minion
    stats: {attack: 8, health: 8}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11121", rarity: legendary}]
    keywords: [Devour]
    abilities:
      - when: opening_gambit
        text: "Opening Gambit: Gain a Dying Wish that brings the devoured minion back on this space."
        do:
          - let: {meal: last(past(move) from board).target}
          - grant:
              abilities: [{when: dying_wish, do: [summon: {card: $meal, at: self.position, player: $meal.controller}]}]

  - name: Binky
    token: true
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11118", rarity: token}]
    keywords: [Flying]
    abilities:
      - when: {deals_damage: {to: minion}}
        do: [heal: {to: your general, amount: 2}]

  - name: Glub
    token: true
    cost: 1
    types: minion
    stats: {attack: 1, health: 1}
    tags: {faction: Neutral}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11117", rarity: token}]
    abilities:
      - when: {dies: minion named 'Spriggin'}
        do: [buff: {attack: 3, health: 3}]

  - name: Moro
    token: true
    cost: 1
    types: minion
    stats: {attack: 0, health: 3}
    tags: {faction: Neutral}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11120", rarity: token}]
    abilities:
      - if: any(minion named 'Spriggin')
        static: {add: {attack: 3}}

  - name: Saberspine Cub
    token: true
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11113", rarity: token}]
    keywords: [Rush]

  - name: Zetta
    token: true
    cost: 1
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Neutral}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "11119", rarity: token}]
    keywords: [Frenzy]

  - name: Boulder Hurl
    token: true
    cost: 0
    types: spell
    tags: {faction: Neutral}
    printings: [{set: prophecy, set_name: Unearthed Prophecy, number: "20278", rarity: basic}]
    abilities:
      - targets: {unit: enemy unit}
        spell: [damage: {to: $unit, amount: 1}]
