//! The starter games' deck rules, on invented cards.

use cardwright_formats::deck::Style;
use cardwright_lang::GameSource;
use cardwright_search::deck::{self, Deck};
use cardwright_search::{FacetValue, Index, Query, Vocabulary};

use crate::fixtures::{Entry, game};

const MAGIC: [&str; 2] = [include_str!("../../../../seed-data/games/mtg/rules.yaml"), include_str!("deck-cards.yaml")];
const MORE_MAGIC: [&str; 2] = [
    include_str!("../../../../seed-data/games/mtg/rules/decks.yaml"),
    include_str!("../../../../seed-data/games/mtg/rules/layouts.yaml"),
];
const DUELYST: [&str; 2] = [
    include_str!("../../../../seed-data/games/duelyst/rules.yaml"),
    "{game: duelyst, cards: [
      {name: Sun Chief, types: [general], printings: [{set: a, number: 1}], tags: {faction: [lyonar]}}, {name: Ice Chief, types: [general], tags: {faction: [vanar]}},
      {name: Yeti, types: [minion], tags: {faction: [vanar]}}, {name: Wisp, token: true, types: [minion], tags: {faction: [neutral]}},
      {name: Golem, types: [minion], printings: [{set: a, number: 20}], tags: {faction: [neutral]}}]}",
];
const AZUR_LANE: [&str; 2] = [
    include_str!("../../../../seed-data/games/azurlane/rules.yaml"),
    "{game: azurlane, cards: [
      {key: F-1, name: Lead, types: [flagship], tags: {color: [Blue]}}, {key: F-1覺醒, name: Lead, types: [flagship, awakened], tags: {color: [Blue]}},
      {key: S-1, name: Twin, types: [ship], tags: {color: [Red, Blue]}}, {key: S-2, name: Twin, types: [event], tags: {color: [Red]}},
      {key: C-1, name: Cube, types: [cube]}]}",
];

pub struct Table {
    source: GameSource,
    index: Index<Entry>,
}

impl Table {
    /// With `filler` as the fields of more cards, named `Filler a`, `Filler b` and so on.
    fn new([rules, cards]: [&str; 2], filler: &str) -> Self {
        let (mut source, mut cards) = (game(rules).0, game(cards).1);
        if source.key == "mtg" {
            source.rules.extend(MORE_MAGIC.into_iter().flat_map(|file| game(file).0.rules));
        }
        for letter in 'a'..='z' {
            cards.extend(game(&format!("{{game: any, cards: [{{name: Filler {letter}, {filler}}}]}}")).1);
        }
        assert_eq!(deck::check_rules::<Entry>(&source), []);
        Self { index: Index::new(Vocabulary::of(&source), cards), source }
    }

    /// In `list`, `;` stands for a line break.
    pub fn check(&self, format: &str, list: &str) -> Deck<Entry> {
        let list = deck::choose(deck::read(&self.source, &list.replace(';', "\n")).unwrap(), None).unwrap();
        deck::check(&self.source, &self.index, list, Some(format)).unwrap()
    }

    /// Each case is a format, a list, and the code and line of each error.
    pub fn expect(&self, cases: &[(&str, &str, &str)]) {
        for &(format, list, expected) in cases {
            let deck = self.check(format, list);
            let errors = deck.problems.iter().filter(|problem| problem.is_error());
            let errors: Vec<String> =
                errors.map(|error| format!("{}@{}", error.code, error.line.unwrap_or(0))).collect();
            assert_eq!(
                (errors.join(" ").as_str(), deck.is_legal()),
                (expected, expected.is_empty()),
                "{format}: {list}"
            );
        }
    }
}

pub fn magic() -> Table {
    magic_with("types: [land]")
}

pub fn magic_with(filler: &str) -> Table {
    Table::new(MAGIC, filler)
}

fn filler(cards: u32, copies: u32) -> String {
    let counts = (0..cards).step_by(copies as usize).map(|before| copies.min(cards - before));
    counts.zip('a'..).map(|(count, letter)| format!(";{count} Filler {letter}")).collect()
}

#[test]
fn magic_constructed() {
    magic().expect(&[
        ("modern", "4 Spark;56 Crag;;15 Crag", ""),
        ("modern", "4 Spark;55 Crag", "deck-size@1"),
        ("limited", "9 Spark;31 Crag", ""),
        ("limited", "39 Crag", "deck-size@1"),
        ("modern", "60 Crag;Sideboard;16 Crag", "deck-size@3"),
        ("modern", "3 Spark;57 Crag;;2 spark", "too-many-copies@4"),
        ("modern", "60 Swarm", ""),
        ("modern", "7 Miner;53 Crag", ""),
        ("modern", "8 Miner;53 Crag", "too-many-copies@1"),
        ("modern", "1 Jewel;59 Crag", "banned@1"),
        ("", "4 Jewel;56 Crag", "banned@1 no-format@0"),
        ("", "1 Jewel;59 Crag", ""),
        ("", "40 Crag", "deck-size@1"),
        ("vintage", "1 Jewel;59 Crag", ""),
        ("vintage", "1 Jewel;59 Crag;SB: 1 Jewel", "restricted@3"),
        ("vintage", "1 Swarm;59 Crag", "not-legal@1"),
        ("newformat", "1 Spark;59 Crag", "not-legal@1"),
        ("modern", "1 Imp;59 Crag", "wrong-section@1"),
        ("modern", "Companion;1 Friend;Deck;3 Friend;57 Crag;Sideboard;1 Friend", ""),
        ("modern", "Companion;1 Spark;Deck;60 Crag", "wrong-section@2"),
        ("modern", "Commander;1 Chief;Deck;60 Crag", "unknown-section@2"),
        ("modern", "60 Crag;Maybeboard;9 Jewel;1 Nothing At All", ""),
        ("modern", "", "empty-deck@0"),
    ]);
}

#[test]
fn magic_commander() {
    magic().expect(&[
        ("", "Commander;1 Chief;Deck;1 Spark;98 Crag", ""),
        ("EDH", "1 Spark;98 Crag;;1 Chief", ""),
        ("commander", "100 Crag", "deck-size@0"),
        ("commander", "1 Chief *CMDR*;100 Crag", "deck-size@2"),
        ("commander", "1 Chief *CMDR*;2 Spark;97 Crag", "too-many-copies@2"),
        ("commander", "1 Spark *CMDR*;99 Crag", "wrong-section@1"),
        ("commander", "1 Chief *CMDR*;1 Hot // Cold;98 Crag", "color-identity@2"),
        ("edh", "1 Chief *CMDR*;1 Jewel;98 Crag", "banned@2"),
        ("commander", "Commander;1 Ally One;1 Ally Two;Deck;1 Hot/Cold;97 Crag", ""),
        ("commander", "Commander;1 Ally One;1 Chief;Deck;98 Crag", "leader-pair@3"),
        ("commander", "Commander;1 Chief;1 Shadow;Deck;98 Crag", ""),
        ("commander", "Commander;1 Ally One;1 Shadow;Deck;98 Crag", "leader-pair@3"),
    ]);
}

#[test]
fn duelyst() {
    let deck = |start: &str, cards| format!("{start}{}", filler(cards, 3));
    Table::new(DUELYST, "types: [spell], tags: {faction: [Lyonar]}").expect(&[
        ("", &deck("1 Sun Chief;3 Golem", 36), ""),
        ("", &deck("General;1 Sun Chief;Deck;3 Golem", 36), ""),
        ("", &deck("1 Sun Chief;3 Golem", 37), "deck-size@2"),
        ("", &deck("1 Sun Chief;4 Golem", 35), "too-many-copies@2"),
        ("", &deck("1 Sun Chief;3 Yeti", 36), "leader-mismatch@2"),
        ("", &deck("1 Sun Chief;3 Wisp", 36), "wrong-section@2"),
        ("", &deck("1 Sun Chief;1 Ice Chief", 38), "deck-size@1"),
        ("", &deck("1 Golem", 39), "deck-size@0"),
        ("", &deck("1 Sun Chief", 36).replace("Filler l", "Filler l;;3 Golem"), ""),
        // 1:1,3:1000020,1:7
        ("", "[Sun]MToxLDM6MTAwMDAyMCwxOjc=", "unknown-card@1 deck-size@1"),
    ]);
}

#[test]
fn a_section_that_does_not_say_what_it_takes_has_its_query_put_into_words() {
    let rules = "{game: any, rules: {types: {spell: {}, unit: {}}, deck: {sections: {main: {cards: t:unit}}}}}";
    let deck = Table::new([rules, "{game: any}"], "types: [spell]").check("", "1 Filler a");
    let message = &deck.problems[0].message;
    assert!(message.ends_with("which takes only cards where the type line contains \"unit\""), "{message}");
}

#[test]
fn azur_lane() {
    let deck = |start: &str, cards| format!("{start}{}", filler(cards, 4));
    Table::new(AZUR_LANE, "types: [ship], tags: {color: [Blue]}").expect(&[
        ("", &deck("1 F-1;10 C-1;4 s-1", 46), ""),
        ("", &deck("1 F-1;10 C-1;4 S-1", 45), "deck-size@3"),
        ("", &deck("1 F-1;9 C-1;4 S-1", 46), "deck-size@2"),
        ("", &deck("10 C-1;4 S-1", 46), "deck-size@0"),
        ("", &deck("1 F-1;10 C-1;5 S-1", 45), "too-many-copies@3"),
        ("", &deck("1 F-1;10 C-1;4 S-2", 46), "leader-mismatch@3"),
        ("", &deck("1 F-1;10 C-1;4 Twin", 46), "ambiguous-name@3"),
        ("", &deck("1 F-1;10 C-1;1 F-1覺醒", 49), "wrong-section@3"),
        ("", r#"[{"flagship": "F-1",; "cards": {"S-1": 4},; "cubes": {"C-1": 10}}]"#, "deck-size@2"),
    ]);
}

#[test]
fn names_resolve_however_they_are_written() {
    let deck = magic().check("", "1 hot;1 Hot /// Cold;1 Hot / Cold (ONE) 1;1990 Prize (Used);2 Sparck");
    let cards: Vec<_> =
        deck.entries.iter().map(|entry| entry.card.as_ref().map(|entry| entry.card.key.as_str())).collect();
    assert_eq!(cards, [Some("hot-cold"), Some("hot-cold"), Some("hot-cold"), Some("1990-prize-used"), None]);
    let unknown = deck.problems.iter().find(|problem| problem.code == "unknown-card").unwrap();
    assert_eq!((unknown.line, unknown.suggestion.as_deref(), deck.size()), (Some(5), Some("Spark"), 6));
    assert_eq!(
        deck.write(Style::Plain),
        "1 Hot // Cold\n1 Hot // Cold\n1 Hot // Cold\n1 1990 Prize (Used)\n2 Sparck\n"
    );
}

#[test]
fn a_deck_in_numbers() {
    let deck = magic().check("", "4 Spark;2 Hot // Cold;4 Crag;;3 Jewel");
    let shown = |values: Vec<FacetValue>| {
        values.iter().map(|each| format!("{} {}", each.value, each.count)).collect::<Vec<_>>()
    };
    assert_eq!(shown(deck.curve()), ["1 4", "3 2"]);
    assert_eq!(shown(deck.types()), ["instant 6", "basic 4", "land 4"]);
    assert_eq!(shown(deck.colors()), ["red 6", "colorless 4", "blue 2"]);
    assert_eq!(deck.playable_share(), 0.6);
}

#[test]
fn odds_equal_a_count_of_every_possible_draw() {
    const LIBRARY: u32 = 12;
    let (table, sparks) = (magic(), Query::parse("!spark").unwrap());
    for matching in [0, 1, 5, 11] {
        let deck = table.check("", &format!("{matching} Spark;{} Crag", LIBRARY - matching));
        for (turn, going_second, drawn) in
            [(0, true, 7), (1, false, 7), (1, true, 8), (4, false, 10), (200, true, LIBRARY)]
        {
            let draws: Vec<u32> = (0..1 << LIBRARY).filter(|cards: &u32| cards.count_ones() == drawn).collect();
            for wanted in 0..=9 {
                let good =
                    draws.iter().filter(|&cards| (cards & ((1 << matching) - 1)).count_ones() >= u32::from(wanted));
                let odds = deck.odds(&sparks, wanted, turn, going_second).unwrap();
                assert!(
                    (odds.probability.unwrap() - good.count() as f64 / draws.len() as f64).abs() < 1e-12,
                    "{odds:?} {wanted}"
                );
            }
        }
    }
}

#[test]
fn wrong_deck_rules_are_reported_with_their_paths() {
    for (rules, path) in [
        ("{copys: 4}", "$.rules.deck.copys"),
        ("{formats: {a: {sections: {main: {min: many}}}}}", "$.rules.deck.formats.a.sections.main.min"),
        ("{formats: {a: {like: b}}}", "$.rules.deck.formats.a.like"),
        ("{formats: {a: {banned: 'typ:x'}}}", "$.rules.deck.formats.a"),
        ("{leader: {section: boss}, formats: {a: {}}}", "$.rules.deck"),
    ] {
        let faults = deck::check_rules::<Entry>(&game(&format!("{{game: own, rules: {{deck: {rules}}}}}")).0);
        assert_eq!(faults.iter().map(|fault| fault.path.as_deref()).collect::<Vec<_>>(), [Some(path)], "{rules}");
    }
}

#[test]
fn a_spell_with_a_land_on_its_back_is_on_the_curve() {
    let curve = magic().check("", "3 Quest;4 Crag").curve();
    assert_eq!(curve, [FacetValue { value: "2".into(), count: 3 }]);
}

#[test]
fn a_ban_in_commander_keeps_no_legend_from_leading_elsewhere() {
    let faults = |format| {
        let problems = magic().check(format, "Commander;1 Exile;Deck;99 Crag").problems;
        problems.into_iter().filter(|it| it.card.as_deref() == Some("exile")).map(|it| it.code).collect::<Vec<_>>()
    };
    assert_eq!((faults("duel"), faults("commander")), (vec![], vec!["banned"]));
}

#[test]
fn with_no_format_the_verdict_names_the_formats() {
    for (list, formats, is_legal) in [
        ("60 Crag", "modern vintage limited newformat", true),
        ("1 Jewel;59 Crag", "vintage limited", true),
        ("4 Jewel;56 Crag", "limited", false),
        ("1 Jewel;1 Spark;58 Crag", "limited", false),
        ("40 Crag", "limited", false),
        ("Commander;1 Chief;Deck;99 Crag", "commander", true),
        ("Commander;1 Exile;Deck;99 Crag", "", false),
    ] {
        let deck = magic().check("", list);
        assert_eq!((deck.legal_in.join(" ").as_str(), deck.is_legal()), (formats, is_legal), "{list}");
    }
    assert_eq!(magic().check("vintage", "60 Crag").legal_in, ["vintage"]);
}

#[test]
fn what_could_not_be_checked_is_said() {
    let unchecked = |format: &str, list: &str| {
        let problems = magic().check(format, list).problems.into_iter();
        problems.filter(|problem| problem.code == "not-checked").map(|problem| problem.message).collect::<String>()
    };
    assert!(unchecked("pioneer", "4 Jewel;56 Crag").contains("bans were not checked"));
    assert!(unchecked("", &filler(60, 4)[1..]).contains("only sizes and copies"));
    assert_eq!(unchecked("limited", "40 Crag"), "");
    for list in ["Commander;1 Nobody;Deck;99 Crag", "Commander;1 Ally One;1 Nobody;Deck;98 Crag", "99 Crag;;1 Nobody"] {
        assert!(unchecked("commander", list).contains("commander's colour identity"), "{list}");
        assert!(!magic().check("commander", list).is_legal());
    }
}

#[test]
fn odds_are_a_range_where_cards_cannot_be_judged() {
    let odds =
        |list: &str, query: &str| magic().check("", list).odds(&Query::parse(query).unwrap(), 1, 0, false).unwrap();
    let exact = odds("4 Spark;56 Crag", "t:instant");
    assert_eq!((exact.probability, exact.unjudged), (Some(exact.high), 0));
    for (list, query) in [
        ("4 Spark;56 Crag", "does:draw"),
        ("4 Spark;56 Crag", "-t:land -does:draw"),
        ("4 Spark;56 Crag", "ability:(when:dies does:draw)"),
        ("4 Nobody;56 Crag", "t:instant"),
    ] {
        let open = odds(list, query);
        assert_eq!((open.probability, open.low, open.high), (None, 0.0, exact.high), "{query}");
        assert_eq!((open.matching, open.unjudged), (0, 4));
    }
    assert_eq!(odds("4 Spark;56 Crag", "t:creature does:draw").probability, Some(0.0));
}

#[test]
fn a_card_is_drawn_as_the_faces_that_can_be_played() {
    let deck = magic().check("", "1 Quest;2 Bloom;4 Relic;8 Crag");
    let matching = |query| deck.odds(&Query::parse(query).unwrap(), 1, 0, false).unwrap().matching;
    assert_eq!(["t:land", "-t:land", "!Shrine", "t:enchantment"].map(matching), [10, 5, 1, 1]);
}
