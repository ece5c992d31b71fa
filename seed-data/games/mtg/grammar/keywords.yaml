game: mtg

grammar:
  keyword_lines:
    ability:
      <keyword_line>: {gives: <keyword_line>, assumes: {color_chosen: self.chosen_color, type_chosen: self.chosen_type}}
      equip <ability_cost>[.] activate [this ability] only once each turn.:
        {gives: {keyword: {Equip: {cost: [<ability_cost>, once_each_turn: line_<#>]}}, label: <@>}, cost: 2}
      # So it was printed before it had a number (rule 702.75b).
      hideaway: [keyword: {Hideaway: 4}, {replace: enters, do: [enter_tapped]}]
      <_capitalised> — <activated_keyword>: {gives: {keyword: <activated_keyword>, label: <@>}, cost: 5}
    keyword_line:
      <listed_keyword> [(,|;) <keyword_line>]: [<listed_keyword>, <keyword_line>]
    listed_keyword:
      <keyword>: {keyword: <keyword>}
      # With a label it stays among the abilities, which are numbered in the order that they are printed.
      <activated_keyword>: {gives: {keyword: <activated_keyword>, label: <@>}, cost: -1}
    ability_cost:
      <price>: [pay: <price>]
      — <costs> [.]: <costs>
      — <clause>.:
        gives: <clause>
        if: {clause: -targeted -fallible}
        assumes: {picking: pay_with, sacrificing: pay_sacrifice, discarding: pay_discard, drawing: pay_draw, paying: pay, paying_life: pay_life}
        cost: 3
      <a:price> or <b:price>:
        - require: {that: {any_of: [{can: [pay: <a>]}, {can: [pay: <b>]}]}, rule: cost}
        - one_of: {options: [{if: {can: [pay: <a>]}, do: [pay: <a>]}, {if: {can: [pay: <b>]}, do: [pay: <b>]}]}

  plain_keywords:
    keyword_name:
      shroud: Shroud
      wither: Wither
      intimidate: Intimidate
      skulk: Skulk
      decayed: Decayed
      exalted: Exalted
      battle cry: BattleCry
      melee: Melee
      mentor: Mentor
      training: Training
      dethrone: Dethrone
      ingest: Ingest
      provoke: Provoke
      enlist: Enlist
      myriad: Myriad
      banding: Banding
      phasing: Phasing
      prowess: Prowess
      changeling: Changeling
      devoid: Devoid
      persist: Persist
      undying: Undying
      unleash: Unleash
      riot: Riot
      evolve: Evolve
      exploit: Exploit
      extort: Extort
      soulbond: Soulbond
      haunt: Haunt
      daybound: Daybound
      nightbound: Nightbound
      living weapon: LivingWeapon
      job select: JobSelect
      for Mirrodin!: ForMirrodin
      (umbra|totem) armor: UmbraArmor
      start your engines!: StartYourEngines
    keyword:
      <keyword_name>: <keyword_name>
      <counted_keyword> <digits>: {<counted_keyword>: <digits>}
      <activated_keyword>: <activated_keyword>
      # One that triggers as its bearer dies would have to count what was there before (rule 603.10a).
      <counted_keyword> X, where X is <amount>[.]: {gives: {<counted_keyword>: <amount>}, if: {counted_keyword: -on_death}}
      bloodthirst X: {Bloodthirst: (past(damage) this_turn where target is opponent).amount}
      ascend: {gives: Ascend, if: {face: -instant -sorcery}}
      vanishing: {Vanishing: 0}
      devour <filter> <digits>: {Devour: {amount: <digits>, what: <filter>}}
      champion <some>: {Champion: <some>}
      echo <ability_cost>: {Echo: {cost: <ability_cost>}}
      cumulative upkeep <ability_cost>: {CumulativeUpkeep: {cost: <ability_cost>}}
      recover <ability_cost>: {Recover: {cost: <ability_cost>}}
      enchant <filter>: {gives: {Enchant: <filter>}, if: {filter: permanent}, also: enchanting}
      enchant <player_noun>: {Enchant: <player_noun>}
      "[<supertype>] <landwalk>": {Landwalk: <supertype> <landwalk>}
      <supertype> landwalk: {Landwalk: <supertype>}
      nonbasic landwalk: {Landwalk: non basic}
      protection <threats>: {Protection: <threats>}
      hexproof from <threat>: {HexproofFrom: <threat>}
      ward <ward> | ward — <ward> [.]: {Ward: <ward>}
    # Its number follows it.
    counted_keyword:
      afflict: Afflict
      afterlife: {gives: Afterlife, is: on_death}
      amplify: Amplify
      annihilator: Annihilator
      bloodthirst: Bloodthirst
      bushido: Bushido
      devour: Devour
      dredge: Dredge
      fabricate: Fabricate
      fading: Fading
      firebending: Firebending
      graft: Graft
      hideaway: Hideaway
      mobilize: Mobilize
      modular: Modular
      poisonous: Poisonous
      rampage: Rampage
      renown: Renown
      soulshift: {gives: Soulshift, is: on_death}
      toxic: Toxic
      tribute: Tribute
      vanishing: Vanishing
    landwalk: {plainswalk: Plains, islandwalk: Island, swampwalk: Swamp, mountainwalk: Mountain, forestwalk: Forest, desertwalk: Desert}
    ward:
      <price>: {gives: {price: <price>}, if: {price: -x}}
      "[<price>,] pay <digits> life": {price: <price>, life: <digits>}
      "[<price>,] discard a card": {price: <price>, cards: 1}
    threats:
      from <threat>: <threat>
      from <threat> (and|, and|,) <threats>: <threat> or <threats>
    threat:
      <color_word>: <color_word>
      multicolored | monocolored | colorless | snow: <@>
      (all colors|each color): non colorless
      everything: card or player
      # In a keyword that is granted, `self` would be the card that gets it.
      <filter>: {gives: <filter>, cost: 1, if: {filter: -remembered}}
      <types> of the chosen type: <types> of_type(<^type_chosen>)
      the chosen color | that color: of_color(<^color_chosen>)
      the color of your choice:
        gives: of_color($<+color>)
        sends: {before: [{choose: {word: [W, U, B, R, G], prompt: Choose a color}, as: <+color>}]}
      mana value <digits> or greater: mana_value_at_least <digits>

  activated_keywords:
    activated_keyword:
      equip [<descriptions>] <ability_cost>: {gives: {Equip: {cost: <ability_cost>, what: <descriptions>}}, if: {descriptions: -planeswalker}}
      <costed_keyword> <ability_cost>: {<costed_keyword>: {cost: <ability_cost>}}
      reinforce <number> — <price>: {gives: {Reinforce: {amount: <number>, cost: [pay: <price>]}}, assumes: {x: X}}
      crew <digits>: {Crew: <digits>}
      saddle <digits>: {Saddle: <digits>}
      station: Station
      cycling <price>: {Cycling: <price>}
      <cycled_type> <price>: {Typecycling: {price: <price>, what: <cycled_type>}}
      craft with [<count:numeral>] <type_list> <ability_cost>: {Craft: {what: <type_list>, count: <count>, cost: <ability_cost>}}
    costed_keyword:
      commander ninjutsu: CommanderNinjutsu
      fortify: Fortify
      embalm: Embalm
      encore: Encore
      eternalize: Eternalize
      level up: LevelUp
      ninjutsu: Ninjutsu
      outlast: Outlast
      reconfigure: Reconfigure
      scavenge: Scavenge
      transmute: Transmute
      unearth: Unearth
    cycled_type:
      plainscycling: Plains
      islandcycling: Island
      swampcycling: Swamp
      mountaincycling: Mountain
      forestcycling: Forest
      wizardcycling: Wizard
      slivercycling: Sliver
      basic landcycling: basic land
      artifact landcycling: artifact land

  keywords_before_abilities:
    ability:
      boast — <activated>: {...: [<activated>, {activate: [boast: <#>], do: [boasting], if: [self is attacked_this_turn]}]}
      exhaust — <activated>: {...: [<activated>, {activate: [only_once: line_<#>], do: [exhausting]}]}
      forecast — <activated>:
        gives: {...: [<activated>, {activate: [at_most_each_turn: {times: 1, ability: <#>}], if: [your_turn and phase(upkeep)]}]}
      max speed — <ability>: {static: {abilities: [<ability>]}, if: you.speed == 4}
      # It may be one that works in another zone (rule 702.178b).
      max speed — you may cast <_self> from your graveyard.: {gives: {replace: may_be_played, zones: [graveyard], if: you.speed == 4, do: []}, cost: -1}
      max speed — <activated>: {gives: {...: [<activated>, {if: [you.speed == 4]}]}, cost: -1}
    cost:
      reveal <_self> from your hand: {gives: {reveal: self}, sends: {ability: {zones: [hand]}}}

  deck_building:
    description: These matter only to a deck's rules, which read the text themselves.
    ability:
      partner | friends forever | choose a background | doctor's companion | partner — <_word> [<_title_words>]: []
      <_self> can be your commander.: []
      a deck can have (any number of|up to <_numeral>) cards named <_own_name>.: []
