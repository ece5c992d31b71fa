game: mtg

# Cards whose text is in sections: Sagas, Classes, levelers, Cases and Spacecraft.
grammar:
  sagas:
    ability:
      <chapters>: {gives: [keyword: {Saga: <chapters.last>}, <chapters.abilities>], if: {face: Saga}, is: section}
      read ahead ¶ <chapters>: {gives: [keyword: {ReadAhead: <chapters.last>}, <chapters.abilities>], is: section}
    chapters:
      <chapter>: <chapter>
      <chapter> ¶ <chapters>: {last: <chapters.last>, abilities: [<chapter.abilities>, <chapters.abilities>]}
    chapter:
      <chapter_marks> — [<_label> — | <_capitalised>[!] —] <body>:
        gives: {last: <chapter_marks.last>, abilities: [{when: <chapter_marks.when>, ...: <body>}]}
        forgets: all
    chapter_marks:
      <roman>: {last: <roman>, when: [chapter: <roman>]}
      <roman>, <more:chapter_marks>: {last: <more.last>, when: [chapter: <roman>, <more.when>]}
    roman: {I: 1, II: 2, III: 3, IV: 4, V: 5, VI: 6}

  levels:
    ability:
      "<price>: level <digits> <section>":
        gives:
          - {keyword: {ClassLevel: {level: <digits>, cost: [pay: <price>]}}, label: "<price>: Level <digits>"}
          - {static: {abilities: <section>}, if: level_of(self) >= <digits>}
        is: section
      level <levels> ¶ <p:digits>/<t:digits> [<section>]:
        gives: {static: {set: {power: <p>, toughness: <t>}, abilities: <section>}, if: <levels>}
        is: section
      # One that has a toughness is a creature from its last section on (rule 721.2b).
      <stations>:
        gives:
          - <stations.abilities>
          - {static: {types: [artifact, creature]}, if: "counters(self, 'charge') >= <stations.last> and printed(self, toughness) > 0"}
        is: section
    stations:
      <station>: <station>
      <station> ¶ <stations>: {last: <stations.last>, abilities: [<station.abilities>, <stations.abilities>]}
    station:
      station <digits>+ <section> | <digits>+ \| <first:section_line> [<section>]:
        {last: <digits>, abilities: [{static: {abilities: [<first>, <section>]}, if: "counters(self, 'charge') >= <digits>"}]}
    levels:
      <low:digits>-<high:digits>: counters(self, 'level') >= <low> and counters(self, 'level') <= <high>
      <digits>+: counters(self, 'level') >= <digits>
    section:
      ¶ <section_line> [<section>]: [<section_line>, <section>]
    section_line:
      <ability>: {gives: <ability>, if: {ability: -section}, forgets: all}
    trigger:
      <_self> becomes level <digits>: {reaches_level: <digits>}

  cases:
    ability:
      to solve — <condition>.: {when: end_step, if: [self is not solved, <condition>], do: [set: {solved: true}]}
      # It has the ability early enough for that to change types.
      solved — <ability>: {static: {layer: text, abilities: [<ability>]}, if: self is solved}
