//! Magic's companions, and its formats with commanders, on invented cards.

use cardwright_formats::deck::Style;

use crate::decks::{magic, magic_with};

#[test]
fn a_companion_is_part_of_the_sideboard() {
    magic().expect(&[
        ("modern", "Companion;1 Friend;Deck;60 Crag;Sideboard;14 Crag", ""),
        ("modern", "Companion;1 Friend;Deck;60 Crag;Sideboard;14 Crag;1 Friend", ""),
        ("modern", "Companion;1 Friend;Deck;60 Crag;Sideboard;15 Crag", "deck-size@6"),
        ("modern", "Companion;1 Friend;Deck;4 Friend;56 Crag", "too-many-copies@4"),
        ("commander", "Commander;1 Chief;Companion;1 Friend;Deck;1 Friend;98 Crag", "too-many-copies@6"),
    ]);
}

#[test]
fn a_companions_condition_is_read_from_its_text() {
    for (condition, good, bad) in [
        ("Each permanent card in your starting deck has mana value 1 or less", "1 Rot;1 Seer", "1 Sage"),
        ("Your starting deck contains only cards with mana value 2 or greater and land cards", "1 Rot", "1 Seer"),
        ("Your starting deck contains only cards with even mana values", "1 Rot", "1 Idol"),
        (
            "Each creature card in your starting deck is an Elk, Otter, or Newt card",
            "1 Pupil;1 Shifter;1 Rot",
            "1 Hive",
        ),
        ("Each nonland card in your starting deck shares a card type", "2 Seer;1 Hive", "2 Walker;1 Pupil"),
        ("Each nonartifact card in your starting deck has an activated ability", "1 Shifter;2 Paper", "1 Pupil"),
        ("Each instant card in your starting deck has a different name", "1 Ripple;2 Rot", "1 Ripple;1 Ripple"),
        (
            "No card in your starting deck has more than one of the same mana symbol in its mana cost",
            "1 Sage;1 Hot // Cold",
            "1 Rot",
        ),
        ("Your starting deck contains at least ten cards more than the minimum deck size", "10 Crag", "9 Crag"),
    ] {
        let table = magic_with(&format!("text: 'Companion — {condition}. (Why.)', details: {{keywords: [Companion]}}"));
        let faults = |cards: &str| {
            let problems = table.check("limited", &format!("Companion;1 Filler a;Deck;40 Crag;{cards}")).problems;
            problems.iter().map(|problem| problem.code).collect::<Vec<_>>()
        };
        assert_eq!((faults(good), faults(bad)), (vec![], vec!["deck-condition"]), "{condition}");
    }
}

#[test]
fn a_condition_covers_the_commander_and_is_never_guessed() {
    let with = |text: &str| magic_with(&format!("text: 'Companion — {text}.', details: {{keywords: [Companion]}}"));
    with("Your starting deck contains only cards with even mana values").expect(&[
        ("commander", "1 Sage;99 Pool;Sideboard;1 Filler a", ""),
        ("commander", "99 Pool;Sideboard;1 Filler a;1 Seer", "deck-condition@4"),
        ("modern", "1 Spark;59 Crag;Sideboard;1 Filler a", ""),
    ]);
    let deck =
        with("Your starting deck contains only cards that rhyme").check("limited", "Companion;1 Filler a;Deck;40 Crag");
    assert_eq!(deck.problems.iter().map(|problem| problem.code).collect::<Vec<_>>(), ["not-checked"]);
}

#[test]
fn who_may_lead() {
    magic().expect(&[
        ("commander", "Commander;1 Hive;Deck;99 Bog", ""),
        ("commander", "Commander;1 Walker;Deck;99 Pool", "wrong-section@2"),
        ("brawl", "Commander;1 Walker;Deck;99 Pool", ""),
        ("brawl", "Commander;1 Pupil;Deck;99 Pool", "wrong-section@2"),
        ("commander", "Commander;1 Origin;Deck;99 Bog", "leader-pair@2"),
        ("commander", "Commander;1 Blank;Deck;99 Bog", ""),
        ("commander", "Commander;1 Blank;Deck;98 Bog;1 Pool", "color-identity@5"),
        ("commander", "Commander;1 Blank;1 Origin;Deck;97 Bog;1 Pool", ""),
        ("commander", "Commander;1 Scout One;1 Scout Two;Deck;98 Pool", ""),
        ("commander", "Commander;1 Scout One;1 Cook;Deck;98 Pool", "leader-pair@3"),
        ("commander", "Commander;1 Whole;Deck;1 Half;98 Filler a", "wrong-section@2 too-many-copies@5"),
        ("modern", "1 Half;1 Whole;58 Crag", "wrong-section@2"),
    ]);
}

#[test]
fn each_format_has_its_own_rules() {
    magic().expect(&[
        ("brawl", "Commander;1 Idol;Deck;99 Bog", ""),
        ("historicbrawl", "Commander;1 Idol;Deck;98 Bog;1 Pool", "color-identity@5"),
        ("commander", "Commander;1 Idol;Deck;99 Bog", "color-identity@4"),
        ("duel", "Commander;1 Tyrant;Deck;99 Pool", "banned@2"),
        ("duel", "Commander;1 Seer;Deck;1 Tyrant;98 Pool", ""),
        ("tlr", "Commander;1 Walker;Deck;1 Tyrant;48 Pool;Sideboard;10 Pool", ""),
        ("paupercommander", "Commander;1 Aunt;Deck;1 Nephew;98 Pool", ""),
        ("paupercommander", "Commander;1 Uncle;Deck;1 Aunt;98 Pool", "not-legal@4"),
        ("paupercommander", "Commander;1 Nephew;Deck;99 Pool", "wrong-section@2"),
        ("oathbreaker", "Oathbreaker;1 Walker;Signature Spell;1 Ripple;Deck;58 Pool", ""),
        ("oathbreaker", "Commander;1 Walker;1 Rot;Deck;57 Pool;1 Bog", "color-identity@3 color-identity@6"),
        ("oathbreaker", "Commander;1 Walker;1 Stalker;1 Rot;1 Ripple;Deck;55 Pool;1 Bog", ""),
        ("oathbreaker", "Commander;1 Walker;1 Hive;1 Rot;1 Ripple;Deck;56 Pool", "leader-pair@3"),
        ("oathbreaker", "Commander;1 Walker;1 Stalker;1 Rot;Deck;57 Pool", "leader-pair@4"),
    ]);
}

#[test]
fn a_commander_is_found_with_no_heading() {
    for (list, leaders, is_legal) in [
        ("1 Seer;99 Pool", "Seer", true),
        ("99 Pool;1 Seer", "Seer", true),
        ("1 Seer;1 Sage;98 Pool", "Seer", false),
        ("1 Bog;97 Pool;1 Sage;1 Seer", "Sage", true),
        ("1 Scout One;1 Scout Two;98 Pool", "Scout One, Scout Two", true),
        ("1 Seer;98 Pool;;1 Sage", "Sage", true),
        ("1 Seer;89 Pool;;10 Pool", "Seer", true),
        ("99 Pool;Sideboard;1 Ripple;;1 Seer", "Seer", false),
        (
            "<cockatrice_deck><bannerCard>Seer</bannerCard><zone name='main'><card name='Cook'/><card name='Seer'/>
             <card name='Pool' number='98'/></zone></cockatrice_deck>",
            "Seer",
            true,
        ),
    ] {
        let deck = magic().check("commander", list);
        let found: Vec<_> = deck.entries.iter().filter(|it| deck.is_leader(it)).map(|it| &*it.listed.name).collect();
        assert_eq!((found.join(", ").as_str(), deck.is_legal()), (leaders, is_legal), "{list}");
    }
    let led = |list| magic().check("", list).led_format;
    assert_eq!(
        ["1 Seer;99 Pool", "1 Seer;59 Pool", "1 Seer;4 Ripple;95 Pool"].map(led),
        [Some("commander".into()), None, None]
    );
}

#[test]
fn a_heading_implies_the_format_that_the_list_suits() {
    for (list, format, is_legal) in [
        ("Commander;1 Seer;Deck;59 Pool", "standardbrawl", true),
        ("Commander;1 Walker (ONE) 1;Deck;99 Pool (ONE) 2", "brawl", true),
        ("Commander;1 Walker;Deck;99 Pool", "commander", false),
        ("Commander;1 Seer;Deck;98 Pool", "commander", false),
    ] {
        let deck = magic().check("", list);
        assert_eq!((deck.format.as_deref(), deck.is_legal()), (Some(format), is_legal), "{list}");
    }
}

#[test]
fn printings_count_where_a_format_or_arena_asks() {
    let faults = |list| {
        let problems = magic().check("oldschool", list).problems;
        problems.iter().filter(|problem| problem.code == "not-legal").count()
    };
    assert_eq!(["1 Elder", "1 Elder (OLD) 1", "1 Elder (NEW) 9", "1 Elder (XYZ) 3"].map(faults), [0, 0, 1, 0]);
    let deck = magic().check("", "1 Old Friend (NEW) 9;1 Elder (MID) 7;1 Elder (DAR) 5;1 Paper (OLD) 2;1 Pupil");
    assert_eq!(deck.write(Style::Arena), "Deck\n1 Elder (DAR) 5\n1 Elder (MID) 7\n1 Elder (DAR) 5\n1 Paper\n1 Pupil\n");
}
