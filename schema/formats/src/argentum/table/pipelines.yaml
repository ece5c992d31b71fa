# Gather, select and move, over named collections.
Effect:
  # Runs of steps that are one familiar effect.
  "+":
    - takes: 3
      when:
        "0": GatherCards
        0.source: FromZone
        0.source.zone: Hand
        "1": SelectFromCollection
        1.from: =0.storeAs
        1.selection: ChooseExactly
        0.source.player: [null, You]
        1.chooser: null
        "2": MoveCollection
        2.from: =1.storeSelected
        2.moveType: Discard
      reads: [0.storeAs, 2.destination]
      out: {discard_cards: {count: <1.selection.count:Amount>, who: <@you>, as: <1.storeSelected:Name>}}
    - takes: 3
      when:
        "0": GatherCards
        0.source: FromZone
        0.source.zone: Hand
        0.source.player: ContextPlayer
        0.source.player.index: 0
        "1": SelectFromCollection
        1.from: =0.storeAs
        1.selection: ChooseExactly
        1.chooser: TargetPlayer
        "2": MoveCollection
        2.from: =1.storeSelected
        2.moveType: Discard
      reads: [0.storeAs, 2.destination]
      out: {discard_cards: {count: <1.selection.count:Amount>, who: <0.source.player:Player>, as: <1.storeSelected:Name>}}
    - takes: 2
      when: {"0": GatherCards, 0.source: TopOfLibrary, 0.source.isMill: true, "1": MoveCollection, 1.from: =0.storeAs, 1.destination: ToZone, 1.destination.zone: Graveyard}
      reads: [1.destination.player]
      out: {mill: {count: <0.source.count:Amount>, who: <0.source.player:Player=You>, as: <0.storeAs:Name>}}
    # Several things that one sentence destroys go at once.
    - takes: 4
      when: {"0": MoveToZone, 0.byDestruction: true, "1": MoveToZone, 1.byDestruction: true, "2": MoveToZone, 2.byDestruction: true, "3": MoveToZone, 3.byDestruction: true}
      reads: [0.destination, 1.destination, 2.destination, 3.destination]
      out: {destroy: {what: [<0.target:Acted>, <1.target:Acted>, <2.target:Acted>, <3.target:Acted>]}}
    - takes: 3
      when: {"0": MoveToZone, 0.byDestruction: true, "1": MoveToZone, 1.byDestruction: true, "2": MoveToZone, 2.byDestruction: true}
      reads: [0.destination, 1.destination, 2.destination]
      out: {destroy: {what: [<0.target:Acted>, <1.target:Acted>, <2.target:Acted>]}}
    - takes: 2
      when: {"0": MoveToZone, 0.byDestruction: true, "1": MoveToZone, 1.byDestruction: true}
      reads: [0.destination, 1.destination]
      out: {destroy: {what: [<0.target:Acted>, <1.target:Acted>]}}
    # What a permanent "is" as it is put into play applies as it enters (rule 611.2e), and what it "becomes" only later.
    - takes: 2
      when: {"0": MoveToZone, 0.destination: Battlefield, "1": [AddCreatureType, AddSubtype, AddCardType, BecomeCreature, ChangeColor, SetBaseStats]}
      reads: ["0", "1"]
      then: gap
      out: it does not say whether the permanent enters with this change
    - takes: 2
      when: {"0": GatherCards, 0.source: FromLinkedExile, "1": GrantMayPlayFromExile}
      reads: ["0", "1"]
      then: gap
      out: it does not say how many of the exiled cards may be played
    - takes: 2
      when: {"0": GatherCards, 0.source: TopOfLibrary, 0.revealed: null, "1": SelectFromCollection, 1.from: =0.storeAs, 1.chooser: null}
      out: [<0:Effect>, look_at: {what: $<0.storeAs:Name>, who: <@you>}, <1:Effect>]
    # One search for two kinds of card.
    - takes: 4
      when:
        "0": GatherCards
        0.source: FromZone
        0.source.zone: Library
        "1": SelectFromCollection
        1.from: =0.storeAs
        1.selection: ChooseUpTo
        "2": GatherCards
        2.source: FromZone
        2.source.zone: Library
        "3": SelectFromCollection
        3.from: =2.storeAs
        3.selection: ChooseUpTo
      reads: [0.storeAs, 2.storeAs]
      out:
        - search: {for: <0.source.filter:Filter>, count: <1.selection.count:Amount>, whose: <@you>, by: <@you>, as: <1.storeSelected:Name>}
        - search:
            for: <2.source.filter:Filter> other_than $<1.storeSelected:Name>
            count: <3.selection.count:Amount>
            whose: <@you>
            by: <@you>
            as: <3.storeSelected:Name>
        - searched: <@you>
    # A search for any card cannot fail.
    - takes: 2
      when:
        "0": GatherCards
        0.source: FromZone
        0.source.zone: Library
        0.source.filter: null
        "1": SelectFromCollection
        1.from: =0.storeAs
        1.selection: ChooseUpTo
        1.selection.count.amount: 1
        1.selection.count: Fixed
      reads: [0.storeAs]
      out:
        - search: {for: card, least: 1, whose: <0.source.player:Player=You>, by: <1.chooser:Chooser=Controller>, as: <1.storeSelected:Name>}
        - &searched {searched: {who: <1.chooser:Chooser=Controller>, whose: <0.source.player:Player=You>}}
    - takes: 2
      when: {"0": GatherCards, 0.source: FromZone, 0.source.zone: Library, "1": SelectFromCollection, 1.from: =0.storeAs, 1.selection: ChooseUpTo}
      reads: [0.storeAs]
      out:
        - search:
            for: <0.source.filter:Filter=>
            count: <1.selection.count:Amount>
            whose: <0.source.player:Player=You>
            by: <1.chooser:Chooser=Controller>
            as: <1.storeSelected:Name>
        - *searched
    - takes: 2
      when: {"0": GatherCards, 0.source: [FromZone, FromMultipleZones], 0.source.zone: [null, Library], 0.source.zones: [null, ~Library], "1": SelectFromCollection}
      reads: ["0", "1"]
      then: gap
      out: this search is not translated

  GatherCards:
    with: {gathered: $<storeAs:Name>}
    out: [let: {<storeAs:Name>: <source:CardSource>}, <revealed:Revealed?>]
  GatherSubtypes: {let: {<storeAs:Name>: $<from:Name>}}
  GatherUntilMatch:
    - reveal_until: {what: <filter:Filter>, count: <count:Amount?>, who: <player:Player=You>, as: <storeRevealed:Name>}
    - let: {<storeMatch:Name>: $<storeRevealed:Name> <filter:Filter>}
  RevealCollection: {reads: [fromZone, toZone], out: {reveal: now($<from:Name>)}}
  StoreNumber: {let: {<name:Name>: <amount:Amount>}}

  SelectFromCollection:
    with:
      all: $<from:Name>
      from: now($<from:Name>) <filter:Filter?>
      by: <chooser:Chooser=Controller>
      name: <storeSelected:Name>
    out: [<selection:Selection>, <storeRemainder:Remainder?>]
  FilterCollection:
    with: {all: $<from:Name>, name: <storeMatching:Name>}
    out: [let: {<storeMatching:Name>: <filter:CollectionFilter>}, <storeNonMatching:Remainder?>]

  MoveCollection:
    - when: {moveType: Discard}
      reads: [destination]
      out: {discard: {what: now($<from:Name>), as: <storeMovedAs:Name?>}}
    - when: {moveType: Sacrifice}
      reads: [destination]
      out: {sacrifice: {what: now($<from:Name>), as: <storeMovedAs:Name?>}}
    - when: {moveType: Destroy}
      reads: [destination]
      out: {destroy: {what: now($<from:Name>), as: <storeMovedAs:Name?>}, tags: <noRegenerate:NoRegeneration?>}
    - when: {destination: ToZone, destination.zone: Exile, linkToSource: true}
      reads: [destination.player]
      out: {exile_linked: {what: now($<from:Name>), as: <storeMovedAs:Name?>}}
    - when: {destination: ToZone, destination.zone: Battlefield, faceDown: [MANIFEST, CLOAK]}
      out: {manifest: {what: now($<from:Name>), for: <destination.player:Player=You>, warded: <faceDown:Cloaked>, as: <storeMovedAs:Name?>}}
    - when: {destination: ToZone, destination.zone: Battlefield}
      with: {gathered: $<from:Name>, for: <destination.player:Player=You>}
      out:
        - <revealed:Revealed?>
        - put_onto_battlefield:
            what: now($<from:Name>) <filter:Filter?>
            for: <underOwnersControl:Controlling=false>
            with: <addCounterType:Counter?>
            ...: <destination.placement:Arrival?>
            as: <storeMovedAs:Name?>
    # Shuffling is owed even if nothing is put in.
    - when: {destination: ToZone, destination.zone: Library, destination.placement: Shuffled, destination.player: "*"}
      out: [shuffle_in: now($<from:Name>), shuffle_library: <destination.player:Player>]
    - when: {destination: ToZone}
      reads: [destination.player]
      with:
        gathered: $<from:Name>
        what: now($<from:Name>) <filter:Filter?>
        placement: <destination.placement=Default>
        order: <order:Order?>
        moved_as: <storeMovedAs:Name?>
      out: [<revealed:Revealed?>, <destination.zone:Destination>]

  GrantMayPlayFromExile:
    let_play: {what: now($<from:Name>) in (exile or graveyard), who: <@you>, until: <expiry:PlayExpiry=EndOfTurn>}
  GrantPlayWithoutPayingCost: {modify: {what: now($<from:Name>) in (exile or graveyard), keywords: FreeToPlay}}

Revealed: {"true": {reveal: <@gathered>}}
Remainder: {_: {let: {<.:Name>: now(<@all>) other_than now($<@name>)}}}
NoRegeneration: {"true": [no_regeneration]}
Cloaked: {MANIFEST: null, CLOAK: true}
Controlling: {"true": null, "false": <@for>}
Order:
  Random: {random: true}
  ControllerChooses: {ordered_by: <@you>}

CardSource:
  FromZone:
    - {when: {zone: Battlefield}, out: <filter:Filter=permanent> <player:Controlled=You>}
    - out: <filter:Filter=> in <zone:Zone> <player:Owning=You>
  FromMultipleZones:
    when: {zones: "!~Battlefield"}
    out: <filter:Filter=> in (<zones:Zone|or>) <player:Owning=You>
  TopOfLibrary: {reads: [isMill], out: "top_of_library(<player:Player=You>, <count:Amount>)"}
  BattlefieldMatching: <excludeSelf:Other?> <filter:Filter=permanent> <player:Controlled=Each>
  ControlledPermanents: <filter:Filter=permanent> <player:Controlled=You>
  FromLinkedExile: self.linked still_there
  ChosenTargets:
    - {when: {"@target_player": "*"}, out: <@all_targets> non player}
    - out: <@all_targets>
  TriggeringEntity: <@acted>
  TappedAsCost: $tapped
  Self: <@self_acted>

Selection:
  ChooseExactly: {choose: {from: <@from>, count: <count:Amount>, by: <@by>, as: <@name>}}
  ChooseUpTo: {choose: {from: <@from>, max: <count:Amount>, by: <@by>, as: <@name>}}
  ChooseAnyNumber: {choose: {from: <@from>, min: 0, by: <@by>, as: <@name>}}
  Random: {let: {<@name>: "random(<@from>, <count:Amount>)"}}
  SelectAll: {let: {<@name>: <@from>}}

Chooser:
  Controller: <@you>
  SourceController: you
  TargetPlayer: <@target_player>
  TriggeringPlayer: <@player>
  ControllerOfSelection: <@all>.controller
  ControllerOfTarget: <index:@target=0>.controller

CollectionFilter:
  MatchesFilter: <@all> <filter:Filter>
  ManaValueAtMost: <@all> mana_value_at_most(<max:Amount>)
  ExcludeOtherCollection: now(<@all>) other_than now($<otherCollectionName:Name>)
  InZone: now(<@all>) in <zone:Zone>
  ExcludeSubtypesFromStored: <@all> non (of_type($<storedKey:Name>))

PlayExpiry:
  EndOfTurn: end_of_turn
  Permanent: null
  UntilControllerStep:
    - {when: {step: CLEANUP, includeCurrentTurn: false}, out: end_of_your_next_turn}
    - {when: {step: END, includeCurrentTurn: null}, out: your_next_end_step}
