game: mtg

# Rule 309. A player's `room` is where their venture marker is.
terms:
  next_rooms:
    description: Where the arrows lead from a room. From none, or from a last room, they lead to the first room of each dungeon.
    params: {room: word}
    value: >-
      if($room is 'Cave Entrance', 'Goblin Lair' or 'Mine Tunnels',
      if($room is 'Goblin Lair', 'Storeroom' or 'Dark Pool',
      if($room is 'Mine Tunnels', 'Dark Pool' or 'Fungi Cavern',
      if($room is ('Storeroom' or 'Dark Pool' or 'Fungi Cavern'), 'Temple of Dumathoin',
      if($room is 'Trapped Entry', 'Veils of Fear' or 'Oubliette',
      if($room is 'Veils of Fear', 'Sandfall Cell',
      if($room is ('Sandfall Cell' or 'Oubliette'), 'Cradle of the Death God', next_mage_rooms($room))))))))
  next_mage_rooms:
    params: {room: word}
    value: >-
      if($room is 'Yawning Portal', 'Dungeon Level',
      if($room is 'Dungeon Level', 'Goblin Bazaar' or 'Twisted Caverns',
      if($room is ('Goblin Bazaar' or 'Twisted Caverns'), 'Lost Level',
      if($room is 'Lost Level', 'Runestone Caverns' or "Muiral's Graveyard",
      if($room is ('Runestone Caverns' or "Muiral's Graveyard"), 'Deep Mines',
      if($room is 'Deep Mines', "Mad Wizard's Lair", 'Cave Entrance' or 'Trapped Entry' or 'Yawning Portal'))))))
  last_rooms:
    value: >-
      'Temple of Dumathoin' or 'Cradle of the Death God' or "Mad Wizard's Lair"

triggers:
  enters_room: {text: "when you move into {room}", params: {room: word}, event: venture, if: event.player is you and you.room is $room}

effects:
  venture:
    text: venture into the dungeon
    do:
      - complete_dungeon
      - modify: {what: you non Adventurer, keywords: Adventurer, layer: copy, permanent: true}
      - choose: {word: next_rooms(you.room), prompt: Choose the next room, as: room}
      - set: {on: you, room: $room}
      - raise: venture
  complete_dungeon:
    text: ""
    description: If you are in a dungeon's last room.
    do:
      - if: you.room is last_rooms
        then: [set: {on: you, rooms_finished: {of: it.rooms_finished or it.room}, room: []}, raise: complete_dungeon]
  each_player_unless:
    text: each player loses {life} life unless they give up {what:a}
    params: {life: number, what: filter}
    do:
      - together:
          - each:
              player: players
              do:
                - choose:
                    from: $what controlled_by $player where (it is in hand and allowed(discard, self, it)) or it is open_to_sacrifice in battlefield
                    max: 1
                    by: $player
                    prompt: Give up one of these, or lose {$life} life
                    as: given
                - discard: $given
                - sacrifice: $given
                - {if: none($given), lose_life: [$life, $player]}

keywords:
  Adventurer:
    text: the rooms of the dungeons
    description: A player who has ventured gets each room's ability as they move into it.
    abilities:
      - when: {event: counter, if: event.target.host is you and none(triggered_ability where host is you)}
        immediate: true
        do: [complete_dungeon]
      - {when: {enters_room: {room: [Cave Entrance, Dungeon Level]}}, do: [scry: 1]}
      - {when: {enters_room: {room: [Mine Tunnels, Goblin Bazaar]}}, do: [create: token-treasure]}
      - when: {enters_room: Goblin Lair}
        do: [create: {token: {types: creature, subtypes: Goblin, tags: {colors: [R]}, stats: {power: 1, toughness: 1}}}]
      - {when: {enters_room: Storeroom}, targets: {creature: creature}, do: [add_counters: [+1/+1, 1, $creature]]}
      - {when: {enters_room: Dark Pool}, do: [lose_life: [1, opponent], gain_life: 1]}
      - when: {enters_room: Fungi Cavern}
        targets: {creature: creature}
        do: [pump: {what: $creature, power: -4, toughness: 0, until: your_next_turn}]
      - {when: {enters_room: Temple of Dumathoin}, do: [draw: 1, complete_dungeon]}

      - {when: {enters_room: Trapped Entry}, do: [lose_life: [1, players]]}
      - {when: {enters_room: Veils of Fear}, do: [each_player_unless: [2, card in hand]]}
      - {when: {enters_room: Sandfall Cell}, do: [each_player_unless: [2, creature or artifact or land]]}
      - when: {enters_room: Oubliette}
        do: [discard_cards: 1, sacrifice_chosen: creature, sacrifice_chosen: artifact, sacrifice_chosen: land]
      - when: {enters_room: Cradle of the Death God}
        do:
          - create:
              token:
                name: The Atropal
                types: [legendary, creature]
                subtypes: [God, Horror]
                tags: {colors: [B]}
                stats: {power: 4, toughness: 4}
                keywords: Deathtouch
          - complete_dungeon

      - {when: {enters_room: Yawning Portal}, do: [gain_life: 1]}
      - when: {enters_room: Twisted Caverns}
        targets: {creature: creature}
        do: [delay: {forbid: {attacks: $creature}, until: your_next_turn}]
      - {when: {enters_room: Lost Level}, do: [scry: 2]}
      - {when: {enters_room: Runestone Caverns}, do: [exile: {what: "top_of_library(you, 2)", as: found}, let_play: $found]}
      - when: {enters_room: Muiral's Graveyard}
        do: [create: {token: {types: creature, subtypes: Skeleton, tags: {colors: [B]}, stats: {power: 1, toughness: 1}}, count: 2}]
      - {when: {enters_room: Deep Mines}, do: [scry: 3]}
      - when: {enters_room: Mad Wizard's Lair}
        do:
          - draw: {count: 3, as: drawn}
          - reveal: $drawn
          - choose: {from: $drawn non land, max: 1, prompt: Choose a card to cast without paying, as: spell}
          - cast_now: {what: $spell, free: true}
          - complete_dungeon
