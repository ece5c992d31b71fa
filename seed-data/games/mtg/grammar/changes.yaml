game: mtg

# Less common changes to permanents and players, and limits on combat.
grammar:
  base_sizes:
    action:
      (change <resizing:changed_size>|have <resizing:become_size>) [<duration>]: {gives: {modify: {...: <resizing>, until: <duration>}}, cost: 2}
    effect:
      <resizing:become_size> <duration>: {modify: {...: <resizing>, until: <duration>}}
      <resizing:become_size>: {modify: {...: <resizing>, until: <^duration>}}
    changed_size:
      <its> base <stat_name> to <amount>: {what: <its>, set: {<stat_name>: <amount>}}
      <what:based> to <size:new_size>: {what: <what>, set: <size>}
    become_size:
      <its> base <stat_name> become[s] [equal to] <amount>: {gives: {what: <its>, set: {<stat_name>: <amount>}}, if: {its: -card}}
      <what:based> become [equal to] <size:new_size>: {what: <what>, set: <size>}
    based:
      <its> base power and toughness | the base power and toughness of <its:objects>: <its>
    new_size:
      <p:digits>/<t:digits>: {power: <p>, toughness: <t>}
      <its> power and toughness | the power and toughness of <its:one>: {power: <its>.power, toughness: <its>.toughness}
      <its> power: {power: <its>.power, toughness: <its>.power}

  less_common_changes:
    change:
      crews Vehicles as though its power were 2 greater: {keywords: [StrongPilot]}
      saddles Mounts and crews Vehicles using its toughness rather than its power: {keywords: [CrewsWithToughness]}
      can block an additional creature each combat <for_each>: {add: {extra_blocks: <for_each>}}
      lose[s] all landwalk abilities: {lose: [Landwalk]}
      gain[s] all basic land types: {words: {subtypes: [of: basic_land_type]}}
      (isn't|is not) (a|an) <type:creature_noun> | (isn't|is not) (a|an) <type:artifact_noun>: {gives: {lose_words: {subtypes: [<type>]}}, is: ""}
      (has|have) the chosen creature type in addition to its other types: {words: {subtypes: [of: self.chosen_type]}}
      become[s] an Aura with enchant <filter>: {gives: {words: {subtypes: [Aura]}, keywords: [Enchant: <filter>]}, if: {face: enchantment, text: and attach}}
    keyword:
      <card_type> landwalk: {Landwalk: <card_type>}
      "[<supertype>] landwalk of the chosen type": {gives: {Landwalk: <supertype> of_type($<+type>)}, sends: {before: [let: {<+type>: <^type_chosen>}]}}
      landwalk of each of the land types of <thing>: {gives: {Landwalk: of_type($<+types>)}, sends: {before: [let: {<+types>: land_types(<thing>)}]}}
      frenzy <digits>: {Frenzy: <digits>}
      cumulative upkeep <price>.: {CumulativeUpkeep: {cost: [pay: <price>]}}
    threat:
      each of your opponents: {gives: controlled_by $<+foes>, sends: {before: [let: {<+foes>: opponent}]}}
      the colors of <it:objects> | each of <it:its> colors: {gives: of_color($<+colors>), sends: {before: [let: {<+colors>: <it>.colors}]}}
      the color of its controller's choice: {gives: of_color($<+color>), sends: {before: [{choose_color: <^actor>.controller, as: <+color>}]}}
      the card type of your choice:
        gives: of_type($<+type>)
        sends: {before: [{choose: {word: [artifact, battle, creature, enchantment, instant, kindred, land, planeswalker, sorcery], prompt: Choose a card type}, as: <+type>}]}
    static:
      you have protection from each of your opponents: {static: {to: you, keywords: [Protection: enemy]}, if: <^proviso|>}
      you and <_self> have <keyword>: {static: {to: you or self, keywords: [<keyword>]}, if: <^proviso|>}
      you, <a:every>, and <b:every> have <keyword>: {static: {to: you or <a> or <b>, keywords: [<keyword>]}, if: <^proviso|>}
      <_self> has protection from the colors of <every>: {static: {keywords: [Protection: of_color(<every>.colors)]}, if: <^proviso|>}
      <_self> has protection from each of the exiled card's card types: {static: {keywords: [Protection: sharing_a_card_type_with(present self.linked)]}, if: <^proviso|>}
      <every> has protection from its colors: {static: {to: <every>, keywords: [Protection: of_color(self.colors)]}, if: <^proviso|>}
      <_self> can be attached only to <some>: {forbid: {is_attached: {what: self, to: non <some>}}}
      you don't lose the game for having 0 or less life:
        # Only the state check has the player as its source.
        forbid: {like: loses_game, if: "event.source is you and you is not (drew_from_nothing or beaten_by_commander) and counters(you, 'poison') < 10"}
        if: <^proviso|>
      counters can't be put on <set>: {forbid: {gets_any_counters: <set> in battlefield}, if: <^proviso|>}
      your maximum hand size is equal to <amount>: {static: {to: you, set: {extra_hand_size: <amount> - 7}}, if: <^proviso|>}
      the chosen player's maximum hand size is <hand_change>: {static: {to: self.chosen_player, ...: <hand_change>}, if: <^proviso|>}
      <descriptions> in <zone> can't enter: {forbid: {is_going_to: {who: <descriptions> in <zone>, zone: battlefield}}, if: <^proviso|>}
      all <filter> able to block <_self> or <_host> do so: {forbid: {lets_through: {who: <filter>, what: self or self.host}}, if: <^proviso|>}
      <filter> played by your opponents enter tapped:
        {replace: {enters: <filter> was_cast where cast_as.controller is opponent}, if: <^proviso|>, do: [enter_tapped]}
    static_sentence:
      <_self> enters under the control of an opponent of your choice.:
        {replace: enters, order: -3, if: self is not laid_out, do: [{pick: opponent, as: <+player>}, set: {controller: $<+player>}]}
      <every> have protection from the chosen color.: {static: {to: <every>, keywords: [Protection: of_color(grantor.chosen_color)]}}
      <every> have protection from <types> of the chosen type.: {static: {to: <every>, keywords: [Protection: <types> of_type(grantor.chosen_type)]}}
      <_host> has landwalk of the chosen type.: {static: {to: self.host, keywords: [Landwalk: of_type(grantor.chosen_type)]}}
    proviso:
      during combat: phase(combat)
      during your end step: your_turn and step(end)
    bound_players:
      defending player: {gives: defender_of(self.attacked), if: {text: is attacking}}
    ban:
      crew Vehicles: {crews: {who: <^actor>, what: Vehicle}}
      attack its owner: {like: {attacks: <^actor>}, if: event.target is event.source.owner}
      attack a player it has already attacked this turn:
        {like: {attacks: <^actor>}, if: event.target is player (past(attack) this_turn where source is event.source).target}
    predicate:
      become[s] saddled [until end of turn]: [set: {on: present <^actor>, saddled: true}, raise: {event: become_crewed, target: present <^actor>}]
      can block up to <number> additional creatures this turn: {modify: {what: <^actor>, add: {extra_blocks: <number>}, until: end_of_turn}}
      must be blocked each combat this turn if able: {modify: {what: <^actor>, layer: fix, keywords: [MustBeBlocked], until: end_of_turn}}
      attack[s] <player> this combat if able: {force_attack: {who: <^actor>, whom: <player>, until: end_of_combat}}
      lose[s] your choice of <a:keyword_name>, <b:keyword_name>, or <c:keyword_name> <duration>:
        one_of:
          options:
            - do: [modify: {what: <^actor>, lose: [<a>], until: <duration>}]
            - do: [modify: {what: <^actor>, lose: [<b>], until: <duration>}]
            - do: [modify: {what: <^actor>, lose: [<c>], until: <duration>}]
      gain[s] [your choice of] <keyword_options>: {gives: {one_of: {options: <keyword_options>}}, assumes: {lasting: <^duration|game>}, cost: 4}
      becomes (a|an) <a:basic_noun> or (a|an) <b:basic_noun> <duration>:
        - {choose: {word: [<a>, <b>], prompt: Choose a land type}, as: <+type>}
        - modify: {what: <^actor>, layer: types, lose: [all], lose_words: {subtypes: [of: basic_land_type, of: land_type]}, words: {subtypes: [$<+type>]}, until: <duration>}
      <restriction> during its controller's next turn:
        gives:
          - let: {<+cause>: event}
          - delay:
              when: {event: turn_start, if: active is <^actor>.controller}
              immediate: true
              do: [delay: {forbid: <restriction>, until: end_of_turn}]
        renames: {event: $<+cause>}
    effect:
      <targets> blocks that <_creature_noun> this combat if able:
        {gives: {force_block: {who: <targets>, what: <^blocked>, until: end_of_combat}}, with: {blocked: <^one party_mention.was>}, cost: -1}
      <targets> blocks it this turn if able: {gives: {force_block: {who: <targets>, what: <^blocked>}}, with: {blocked: <^it.was>}, cost: 2}
      <crowd> can't <player_bans> during that player's next turn:
        gives: [each: {<+player>: <crowd>, do: [in_next_turn: {who: $<+player>, steps: [delay: {forbid: <player_bans>, until: end_of_turn}]}]}]
        with: {bound: $<+player>}
      during <whose> next turn, <subject> attack you if able:
        {in_next_turn: {who: <whose>, steps: [delay: {forbid: {spares: {who: <subject>, whom: you}}, until: end_of_turn}]}}
      during your next turn, you may play <objects>: {in_next_turn: {who: you, steps: [let_cast: {what: <objects>, until: end_of_turn}]}}
      <every> don't untap during <whose> next untap step:
        gives: {delay: {forbid: {untaps_as_usual: <every> controlled_by <whose>}, until: {when: {event: untapped_all, if: active is <whose>}}}}
        if: {whose: targeted}
      there is an additional combat phase after this phase[,] followed by an additional main phase: [extra_main_phase, extra_combat]
    action:
      skip~s all combat phases of their next turn:
        {in_next_turn: {who: <^subject>, steps: [delay: {forbid: {combat_is_due: <^subject>}, until: end_of_turn}]}}
      skip~s their next combat phase this turn: {delay: {replace: {combat_is_due: <^subject>}, until: end_of_turn, once: true, do: [cancel]}}
      double <whose> life total: {gives: {set_life: {who: <whose>, to: 2 * <whose>.life}}, cost: 2}
      have your life total become <amount>: {set_life: <amount>}
      double <its> power: {pump: {what: <its>, power: <its>.power, toughness: 0, until: <^duration>}}
      triple <its> power and toughness <duration>: {pump: {what: <its>, power: 2 * <its>.power, toughness: 2 * <its>.toughness, until: <duration>}}
      switch each <set>'s power and toughness <duration>: {modify: {what: <set>, swap: [power, toughness], until: <duration>}}
      unattach all <filter> from <objects>: {unattach: attachments(<objects>) <filter>}
      lose~s all unspent mana: {set: {on: <^subjects>, W: 0, U: 0, B: 0, R: 0, G: 0, C: 0}}
      choose a creature type other than <creature_type>:
        gives: {choose: {word: creature_type where it is not '<creature_type>', prompt: Choose a creature type}, as: <+type>}
        mentions: {type_chosen: $<+type>}
      choose <a:color> or <b:color>:
        gives: [{choose: {word: [<a>, <b>], prompt: Choose a color}, as: <+color>}, set: {chosen_color: $<+color>}]
        mentions: {color_chosen: $<+color>}
      choose a color of <some>:
        gives: {choose: {word: <some>.colors, prompt: Choose a color}, as: <+color>}
        if: {some: placed}
        mentions: {color_chosen: $<+color>}
      choose odd or even:
        gives: {choose: {word: [odd, even], prompt: Choose odd or even}, as: <+kind>}
        mentions: {parity: $<+kind>}
      choose land or nonland:
        gives: {choose: {word: [land, nonland], prompt: Choose land or nonland}, as: <+kind>}
        mentions: {kind_chosen: "card where if($<+kind> is 'land', 1, 0) == count(it land)"}
    modifier:
      with mana value of the chosen quality: card where mana_value(it) % 2 == if(<^parity> is 'odd', 1, 0)
    mana:
      one mana of that color: {add_mana: {color: {of: <^color_chosen>}, who: <^subject>, only: <^spend_only|>}}
      one mana of any color they choose | <number> mana of any one color they choose: {add_chosen_mana: {amount: <number|1>, who: <^subject>}}
      one mana of any color <for_each>: {repeat: {times: <for_each>, do: [add_chosen_mana: {who: <^subject>, only: <^spend_only|>}]}}
      one mana of any of <its> colors: {gives: {add_chosen_mana: {among: {of: <its>.colors}, who: <^subject>}}, cost: 2}
      one mana of any of the exiled cards' colors: {add_chosen_mana: {among: {of: (present self.linked).colors}, who: <^subject>}}
      one mana of any type the sacrificed land could produce: {add_chosen_mana: {among: {of: <^sacrificed>.produces}, who: <^subject>}}
    card_type_options:
      a permanent type: [artifact, battle, creature, enchantment, land, planeswalker]
      <a:card_type>, <b:card_type>, <c:card_type>, <d:card_type>, or <e:card_type>: [<a>, <b>, <c>, <d>, <e>]
    sentence:
      choose <keyword_options>. <subject> gain[s] that ability <duration>.:
        {gives: [one_of: {options: <keyword_options>}], with: {actor: <subject>, lasting: <duration>}, if: {subject: -targeted}}
      take an extra turn after this one. at the beginning of that turn's end step, <statement>.:
        {gives: [extra_turn_with: [delay: {when: end_step, until: end_of_turn, once: true, do: <statement>}]], cost: -3}
      <subject> gain[s] <first:keyword_name> until end of turn if (you control <model:some> with|<model:some> has) <_again:keyword_name>. the same is true for <more:keyword_series>.:
        gives: [{if: any(your <model> <first>), modify: {what: <subject>, keywords: [<first>], until: end_of_turn}}, <more>]
        with: {sharing: {who: <subject>, from: your <model>}}
        if: {model: permanent}
    keyword_series:
      <keyword_name> [(,|, and) <more:keyword_series>]:
        - {if: any(<^sharing.from> <keyword_name>), modify: {what: <^sharing.who>, keywords: [<keyword_name>], until: end_of_turn}}
        - <more>

  life_of_each:
    effect:
      <whose> life total becomes equal to <amount>: {set_life: {who: <whose>, to: <amount>}}
      each player's life total becomes <amount>:
        {gives: {together: [each: {<+player>: players, do: [set_life: {who: $<+player>, to: <amount>}]}]}, with: {player: $<+player>}, cost: -1}
