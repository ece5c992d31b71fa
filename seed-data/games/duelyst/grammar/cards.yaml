# Cards that an effect makes, or finds in a hand or a deck.
game: duelyst

grammar:
  card_names:
    description: A token's stats and keywords may be spelled out, and must then be its real ones.
    name:
      <_capitalised> [<_name>] | <_capitalised>-<_name> | <_capitalised> of <_name> | <_capitalised>'<_word>: {gives: <@>, cost: 1}
    card:
      <name>: {gives: <name>, cost: 2}
      "[1/1] Wraithling[s]": Wraithling
      "[2/1] Illusion[s]": Illusion
      "[1/1] Spellspark[s] [with Rush]": Spellspark
      "[1/1] [Ranged] Mini-Jax": Mini-Jax
      "[0/8] Tombstone [minion] [with Provoke]": Tombstone
      "[2/1] Puka[s] [with Provoke]": Puka
      "[1/2] Crestfallen [with Zeal: Provoke]": Crestfallen
      "[0/2] Panddo[s] [that cannot be attacked]": Panddo
      "[2/2] Wind Dervish[es] [with Rush]": Wind Dervish
      "[2/2] Iron Dervish[es]": Iron Dervish
      "[0/4] Soulburn Obelysk[s]": Soulburn Obelysk
      "[4/4] Fiend[s]": Fiend
      "[4/4] Husk[s]": Husk
      "[6/6] Horror[s]": Horror
      "[3/3] Kin": Kin
      "[1/1] Magma [with no abilities]": Magma
      "[1/1] Treant[s] [with Provoke]": Treant
      "[3/2] Ghost Wolf": Ghost Wolf
      "[4/8] Ice Drake[s]": Ice Drake
      "[4/4] Whyte Drake[s] [with Flying] | 4/4 Flying Drake[s]": Whyte Drake
      "[3/3] [Fox] Ravager[s] [with no abilities]": Fox Ravager
      "[5/5] Seismic Elemental[s]": Seismic Elemental
      "[4/5] Ursaplomb[s] [that will not counterattack]": Ursaplomb
      "[2/2] [Vespyr] Winter Maerid[s]": Winter Maerid
      "[3/3] [Vespyr] Night Howler[s]": Night Howler
      "[3/3] Blazing Spine[s] [Wall[s]]": Blazing Spines (Wall)
      Silverguard Knight[s]: Silverguard Knight
      Komodo Charger[s]: Komodo Charger
      MECHAZ0R[!]: MECHAZ0R!
      MECHAZ0R Progression: MECHAZ0R Progression
      Yggdra's Voracity: Yggdra's Voracity
    wall:
      0/1 Walls with Provoke: Gravity Well (Wall)
      3/3 Walls that can attack: Blazing Spines (Wall)
      0/2 Vespyr Walls[. Minions that attack these walls are Stunned]: Bonechill Barrier (Wall)
      0/1 Walls that deal 2 damage to nearby enemies when destroyed: Luminous Charge (Wall)
    # One card, picked anew each time.
    pick:
      <card>: <card>
      random <pool>: {of: random(<pool>)}
      different <pool>: {of: random(<pool> where name is not self.name)}
      <faction> <card_type>: {gives: {of: random(obtainable <card_type> catalog of_faction '<faction>')}}
      random <card_type> of the same cost: {of: "random(obtainable <card_type> catalog where cost == printed(<^it>, cost))"}
    pool:
      Battle Pet[s]: stray_pets
      Obelysk[s]: obelysk catalog
      Wall[s]: Wall minion catalog
      token minion[s]: wild_tokens
      Scion's Wish spell[s]: wishes
      <tribe:pooled_tribe> [minion[s]]: obtainable <tribe> catalog
      minion[s] from any tribe: obtainable tribal minion catalog
      <card_type>: obtainable <card_type> catalog
      <faction> <card_type>: obtainable <card_type> catalog of_faction '<faction>'
      <card_type> from your faction: obtainable <card_type> catalog of_your_faction
      card[s] from your faction: obtainable catalog of_your_faction
    pooled_tribe: {Arcanyst: Arcanyst, Golem: Golem, Mech: Mech, Vespyr: Vespyr}
    faction:
      Lyonar | Songhai | Vetruvian | Abyssian | Magmar | Vanar: <@>
    card_type: {"minion[s]": minion, "spell[s] [card[s]]": spell, "artifact[s]": artifact}

  piles:
    held:
      <card_type>: <card_type>
      <tribe> [minion[s]]: <tribe>
      non-Bloodbound spell[s]: non Bloodbound spell
      <card_type> <modifier>: <card_type> <modifier>
    pile:
      ~hand: hand
      deck: deck
      ~hand and deck | deck and ~hand: (hand or deck)
    # Cards that are found in a pile.
    found:
      <held> (from|in) your <pile>: your <held> in <pile>
      <held> (from|in) (the|your) opponent's <pile>: {gives: enemy <held> in <pile>, is: theirs}
      different <held> from your <pile>: your <held> in <pile> where name is not self.name
      <held> that costs <number> from your <pile>: your <held> in <pile> where cost == <number>
      <held> that costs <number> or less from your <pile>: your <held> in <pile> where cost <= <number>
    # Cards that a cost change reaches. A player's spells include their Bloodbound spell.
    priced:
      - <held>: {kind: <held>, cards: <held> in hand}
      - spell[s]: {gives: {kind: spell, cards: spell in (hand or bloodbound)}, cost: -1}

  card_effects:
    effect:
      draw a card: draw
      draw <scaled> card[s]: {draw: <scaled>}
      draw <number> additional cards: {draw: <number>}
      draw a card for each <tally>: {draw: <tally>}
      draw a card at end of turn: draw_at_turn_end
      draw to fill your ~hand: {draw_up_to: 6}
      both players draw <count> card[s]: {draw: {count: <count>, player: both_players}}
      your opponent draws <count> card[s]: {draw: {count: <count>, player: opponent}}
      draw <count> [random] <found>: {gives: {draw_card: "random(<found>, <count>)"}, if: {found: -theirs}}
      draw a random Battle Pet: {conjure: {card: {of: random(stray_pets)}}}
      draw a copy of it from your deck: {draw_card: first(your minion in deck where name is <^it>.name)}
      draw a <held> from your opponent's deck. it gains <stats>:
        [{steal: random(enemy <held> in deck), as: <+stolen>}, buff: {to: $<+stolen> in hand, ...: <stats>}]
      steal a [random] <held> from your opponent's deck and summon it:
        gives: {summon_card: {what: random(enemy <held> in deck), at: $<+spot>}}
        sends: {targets: {<+spot>: empty space near (friendly unit)}}
      each player steals a random card from their opponent's deck:
        - let: {theirs: random(enemy card in deck), ours: random(your card in deck)}
        - steal: $theirs
        - steal: {what: $ours, player: opponent}
      steal a [random] <held> from your opponent's deck: {steal: random(enemy <held> in deck)}
      burn <count> card[s] from your opponent's deck: {burn: "random(enemy card in deck, <count>)"}
      (put|add) (a|an) <pick> <_into_hand>: {conjure: {card: <pick>}}
      (put|add) (a|an) <pick> (in|into) your opponent's ~hand: {conjure: {card: <pick>, player: opponent}}
      (put|add) <scaled> <pick> <_into_hand>: {repeat: {times: <scaled>, do: [conjure: {card: <pick>}]}}
      (put|add) (a|an) <pick> <_into_hand>. it costs <number> less [and has <stats>]:
        - {conjure_now: {card: <pick>}, as: <+made>}
        - modify: {what: $<+made>, add: {cost: -<number>, ...: <stats>}}
      (put|gain) a copy of <original> [<_into_hand>]: {conjure: {card: {of: <original>}}}
      put a copy of <original> <_into_hand>. it costs <number> less:
        [{conjure_now: {card: {of: <original>}}, as: <+made>}, modify: {what: $<+made>, add: {cost: -<number>}}]
      put an exact copy of <objects> <_into_hand>: {conjure_copy: <objects>}
      shuffle (a|an) <card> into your deck: {shuffle_in: <card>}
      shuffle <count> (copy|copies) of <objects> into your deck: {shuffle_in: {card: {of: <objects>}, count: <count>}}
      lower the cost of all <found> by <number>: {modify: {what: <found>, add: {cost: -<number>}}}
      lower the cost of all <found> by <number> and give them <stats>:
        [modify: {what: <found>, add: {cost: -<number>}}, buff: {to: <found>, ...: <stats>}]
      it costs <number> less and gains <stats>: {modify: {what: <^it held>, add: {cost: -<number>, ...: <stats>}}}
      gain the combined attack and health of all <every:filter> in your ~hand:
        {buff: {attack: "sum(your <every> in hand, attack)", health: "sum(your <every> in hand, maxHealth)"}}
      return <objects> to your ~hand and reduce its cost to <number>:
        [{bounce: {what: <objects>}, as: <+returned>}, modify: {what: $<+returned>, set: {cost: <number>}}]
      equip (a|an) <name> to your General: {forge: {card: <name>}}
      equip a friendly artifact that was destroyed this game: {forge: {card: {of: random(broken_artifacts)}}}
      take a mana crystal from your opponent: [lose_crystal: {amount: 1, player: opponent}, gain_crystal: 1]
      give back the mana crystal: [lose_crystal: 1, gain_crystal: {amount: 1, player: opponent}]
      next turn, [your] opponent's <priced> cost <number> more to cast:
        {delay: {static: {to: enemy <priced.cards>, add: {cost: <number>}}, until: your_next_turn}}
      give <found> <stats>: {buff: {to: <found>, ...: <stats>}}
      give a <found> <stats>: {buff: {to: random(<found>), ...: <stats>}}
      replace each card in your ~hand: {replace: your card in hand}
      equip <count> random <found>: {equip: "random(<found>, <count>)"}
      equip <count> random <pool>: {forge: {card: {of: "random(<pool>, <count>)"}}}
      destroy a random artifact on the enemy General: {break: random(enemy equipped artifact)}
      destroy all artifacts on the enemy General: {break: enemy equipped artifact}
      destroy all artifacts: {break: equipped artifact}
      steal a random artifact from the enemy General and equip it: {seize: random(enemy equipped artifact)}
      repair all of your artifacts to full durability: {repair: friendly equipped artifact}
      repair all of your artifacts by <number> durability: {repair: {what: friendly equipped artifact, amount: <number>}}
      permanently gain <count> mana crystal[s]: {gain_crystal: <count>}
      both players lose <number> mana: {lose_crystal: {amount: <number>, player: both_players}}
      gain +<number> mana this turn: {gain_mana: <number>}
      refresh your Bloodbound Spell: refresh_bloodbound
      your Bloodbound Spell is <name>: {change_bloodbound: <name> (Bloodbound)}
      progresses MECHAZ0R build by +20%: build_mech
      progresses MECHAZ0R build by +40%: {repeat: {times: 2, do: [build_mech]}}
      your buildings progress by 1 turn: {progress: friendly Building}
      the next <priced> you (cast|summon) this turn costs <number> less:
        delay: {static: {to: your <priced.cards>, add: {cost: -<number>}}, until: {next_played_this_turn: <priced.kind>}}
      give your minions Airdrop <duration>:
        {gives: {delay: {static: {to: your minion in hand, keywords: Airdrop}, until: <duration>}}, cost: -1}
      (put|add) <number> [random] <pool> <_into_hand>. they cost <less:number> less:
        repeat:
          times: <number>
          do: [{conjure_now: {card: {of: random(<pool>)}}, as: <+made>}, modify: {what: $<+made>, add: {cost: -<less>}}]
      return (it|<_self>) to your ~hand: {gives: {conjure: {card: {of: copy_of(<^dead>)}}}, cost: -1}
      draw another <name> from your deck: {draw_card: first(your minion in deck named '<name>')}
      draw cards from your opponent's deck to fill your ~hand:
        {steal: "random(enemy card in deck, 6 - count(your other card in hand))"}
      remove all <held> that cost <number> or less from each player's deck: {burn: <held> in deck where cost <= <number>}
      your next minion costs <number> less:
        {delay: {static: {to: your minion in hand, add: {cost: -<number>}}, until: {next_played: minion}}}
    into_hand:
      (into|in|to) your ~hand: true
    original:
      that (spell|card): copy_of(<^it>)
      it: copy_of(<^it drawn>)
      the minion that transformed this: {gives: copy_of(event.target), mentions: {ignored: <^intruder>}}
      your Bloodbound Spell: copy_of(<^it bloodbound>)
      the most recently cast spell: last(spells_cast)
      a random spell you cast this game: random(your_spells_cast)
      a random <found>: random(<found>)
