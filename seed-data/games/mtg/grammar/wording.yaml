game: mtg

grammar:
  wording:
    description: What is only a reminder, and the wordings of different years.
    reminders: "()"
    shorthands:
      # A verb's ending. It tells "target player discards a card, then draws" from "..., then draw".
      ~s: (<=plain>|s<=third>)
      ~es: (<=plain>|es<=third>)
    same:
      "’": "'"
      "“": '"'
      "”": '"'
      ',"': '."'
      "−": "-"
      "–": "—"
      "--": "—"
      enters the battlefield: enters
      enter the battlefield: enter
      entered the battlefield: entered
      his or her: their
      him or her: them
      he or she: they
      converted mana cost: mana value
      cannot: can't
      tribal: kindred
      convert: transform
      precombat main: first main

  labels:
    description: Ability words and flavor words, which mean nothing (rules 207.2c and 207.2d).
    ability:
      <_label> — <ability>: {gives: <ability>, cost: 1}
    label:
      <_ability_word>: true
      # A keyword is never written with a second capital.
      <_capitalised> [<_title_words>] <_last:capitalised>[!]: true
    title_words:
      <_capitalised> | of | the | a | an | and | to | in | for | from | with | on | 's | - | , | <_title_words> <_more:title_word>: true
    title_word:
      <_capitalised> | of | the | a | an | and | to | in | for | from | with | on | 's | - | ,: true
    ability_word:
      adamant | addendum | alliance | battalion | bloodrush | celebration | channel | chroma | cohort | constellation: true
      converge | council's dilemma | coven | corrupted | delirium | descend <_digits> | disappear | domain | eerie | eminence: true
      enrage | fateful hour | fathomless descent | ferocious | flurry | formidable | grandeur | hellbent | heroic | imprint: true
      infusion | inspired | join forces | kinship | landfall | lieutenant | magecraft | metalcraft | morbid | opus | pack tactics: true
      paradox | parley | radiance | raid | rally | renew | repartee | revolt | secret council | spell mastery | strive: true
      survival | sweep | tempting offer | threshold | undergrowth | valiant | vivid | void | will of the council: true

  legendary_spells:
    description: A legendary instant or sorcery needs a legendary creature or planeswalker (rule 205.4e).
    printed_type:
      legendary:
        gives: {forbid: {casts: self}, zones: [stack], if: none(your legendary (creature or planeswalker))}
        if: {face: [instant, sorcery]}

  basic_land_types:
    description: A basic land type is a mana ability (rule 305.6).
    printed_type:
      <basic_land_mana>: {activate: [tap_self], immediate: true, do: [add_mana: <basic_land_mana>]}
    basic_land_mana: {plains: W, island: U, swamp: B, mountain: R, forest: G}
