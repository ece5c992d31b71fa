game: duelyst

cards:
  - name: Mirrorrim
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11141", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {minion: other friendly minion}
        do: [shuffle_in: {card: $minion, count: 3}]

  - name: Araras Prophet
    cost: 2
    types: minion
    subtypes: Arcanyst
    stats: {attack: 1, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11152", rarity: rare}]
    abilities:
      - when: replaces
        do: [shuffle_in: Brilliant Plume]

  - name: Aer Pridebeak
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11142", rarity: common}]
    abilities:
      - when: enemy_casts
        do: [heal: {to: your general, amount: 1}]

  - name: Orbo the Ostentatious
    cost: 3
    types: minion
    stats: {attack: 3, health: 4}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11145", rarity: legendary}]
    abilities:
      - when: opening_gambit
        do: [reshape: {what: your card in hand, into: random(obtainable catalog of_tier 'Legendary')}]

  - name: Prongbok
    cost: 3
    types: minion
    stats: {attack: 2, health: 5}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11148", rarity: common}]
    abilities:
      - static: {add: {speed: 1}}

  - name: Scarzig
    cost: 3
    types: minion
    stats: {attack: 1, health: 2}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11157", rarity: legendary}]
    abilities:
      - when: {kills: {victim: enemy unit}}
        phase: after_cleanup
        do:
          - transform: {what: friendly minion named 'Scarzig', into: "Scarzig, Feather Knight"}
          - reshape: {what: your minion in (hand or deck) named 'Scarzig', into: "card('Scarzig, Feather Knight')"}

  - name: Sellsoul
    cost: 3
    types: minion
    stats: {attack: 4, health: 5}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11146", rarity: rare}]
    abilities:
      - when: dying_wish
        do: [damage: {to: your general, amount: 4}]

  - name: Fizzling Mystic
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11151", rarity: common}]
    abilities:
      - when: opening_gambit
        targets: {unit: other unit}
        do: [{if: $unit is enemy, then: [damage: {to: $unit, amount: 2}], else: [heal: {to: $unit, amount: 2}]}]

  - name: Hsuku
    cost: 4
    types: minion
    stats: {attack: 2, health: 6}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11159", rarity: epic}]
    abilities:
      - when: {turn_end: player}
        do:
          - each:
              minion: random(other minion of active)
              do:
                - one_of:
                    random: true
                    options:
                      - do: [buff: {to: $minion, attack: 2}]
                      - do: [buff: {to: $minion, attack: 1, health: 1}]
                      - do: [buff: {to: $minion, health: 2}]
                - one_of:
                    random: true
                    options:
                      - do: [grant: {to: $minion, keywords: Frenzy}]
                      - do: [grant: {to: $minion, keywords: Celerity}]
                      - do: [grant: {to: $minion, keywords: Provoke}]
                      - do: [grant: {to: $minion, keywords: Flying}]

  - name: Riftwalker
    cost: 4
    types: minion
    stats: {attack: 3, health: 3}
    tags: {faction: Neutral, tier: Rare}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11150", rarity: rare}]
    keywords: [Airdrop]
    abilities:
      - when: arrives
        do: [damage: {to: unit around self, amount: intensity}]

  - name: Alcuin Fugitive
    cost: 5
    types: minion
    subtypes: Arcanyst
    stats: {attack: 2, health: 5}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11144", rarity: legendary}]
    abilities:
      - when: turn_end
        do: [conjure: {card: {of: last(past(cast) this_turn).source}}]
        text: At the end of your turn, if a spell was cast in it, put a copy of the last one into your hand.

  - name: Chirpuka
    cost: 5
    types: minion
    stats: {attack: 3, health: 6}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11154", rarity: epic}]
    abilities:
      - when: {summoned: enemy minion}
        do: [summon: {card: Puka, at: front_of(event.result)}]

  - name: Lodestar
    cost: 6
    types: minion
    stats: {attack: 4, health: 4}
    tags: {faction: Neutral, tier: Epic}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11153", rarity: epic}]
    keywords: [Airdrop, Forcefield]
    abilities:
      - when: {turn_end: player}
        text: At the end of each turn, teleport a random distant unit next to this card, with an even chance of one more each time.
        do:
          - let: {pulls: 1}
          - repeat: {while: roll(2) == 1, do: [update: {pulls: $pulls + 1}]}
          - teleport: {what: "random(unit away_from self, $pulls)", to: random(empty space near self)}

  - name: Mythron Wanderer
    cost: 6
    types: minion
    stats: {attack: 6, health: 6}
    tags: {faction: Neutral, tier: Mythron}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11149", rarity: mythron}]
    keywords: [Trial: {goal: singleton_deck}]
    abilities:
      - when: {turn_start: player}
        zones: hand
        if: self is not (passed or failed)
        text: Your deck is checked as the game begins.
        do: [judge_deck]
      - when: destiny
        do: [delay: {static: {to: friendly minion, add: {attack: 1, health: 1}}, until: for_good}]

  - name: Mnemovore
    cost: 7
    types: minion
    stats: {attack: 7, health: 7}
    tags: {faction: Neutral, tier: Legendary}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11156", rarity: legendary}]
    abilities:
      - when: {summoned: friendly minion}
        do: [burn: "random(enemy card in deck, 3)"]

  - name: Saberspine Alpha
    cost: 7
    types: minion
    stats: {attack: 5, health: 5}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11143", rarity: common}]
    keywords: [Rush]

  - name: Worldcore Golem
    cost: 9
    types: minion
    subtypes: Golem
    stats: {attack: 25, health: 25}
    tags: {faction: Neutral, tier: Common}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11147", rarity: common}]

  - name: Puka
    token: true
    cost: 1
    types: minion
    stats: {attack: 2, health: 1}
    tags: {faction: Neutral}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11155", rarity: token}]
    keywords: [Provoke]

  - name: Scarzig, Feather Knight
    token: true
    cost: 3
    types: minion
    stats: {attack: 4, health: 8}
    tags: {faction: Neutral}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "11158", rarity: token}]
    keywords: [Celerity]
    abilities:
      - when: attacks
        do: [buff: {to: other friendly minion, attack: 1, health: 1}]

  - name: Brilliant Plume
    token: true
    cost: 0
    types: spell
    tags: {faction: Neutral}
    printings: [{set: mythron, set_name: Trials of Mythron, number: "20388", rarity: token}]
    abilities:
      - spell: [heal: {to: your general, amount: 1}, draw]
