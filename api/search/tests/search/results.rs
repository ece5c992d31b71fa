use cardwright_lang::Card;
use cardwright_search::{HighlightField, Index, Query, search, suggest};

use crate::fixtures::{Entry, entry, index, names, run};
use crate::language::{SHIPS, SPELLS};

fn renamed(index: &Index<Entry>, key: &str, new_key: &str, name: &str) -> std::sync::Arc<Entry> {
    entry(Card { key: new_key.into(), name: name.into(), ..index.get(key).unwrap().card.clone() })
}

#[test]
fn a_cursor_holds_its_place_through_edits() {
    let before = index(SPELLS);
    let results = run(&before, "").unwrap();
    let cursor = results.cursor(&results.page(2, None).unwrap().hits[1]);
    let added = [renamed(&before, "sewer-rat", "a", "Aardvark"), renamed(&before, "sewer-rat", "n", "Newt")];
    let after = before.updated(added, ["hot-cold"]);
    let page = run(&after, "").unwrap().page(2, Some(&cursor)).unwrap();
    assert_eq!(page.hits.iter().map(|hit| hit.card.card.key.as_str()).collect::<Vec<_>>(), ["mara-dock-pirate", "n"]);
    assert_eq!(names(&before, "newt or hot"), ["Hot // Cold"]);
    for (query, cursor) in [("order:mv", cursor.as_str()), ("", "nonsense")] {
        assert_eq!(run(&after, query).unwrap().page(1, Some(cursor)).err().map(|error| error.code), Some("bad-cursor"));
    }
}

#[test]
fn a_removed_card_shows_nowhere() {
    let all = index(SPELLS);
    let public = all.updated([], ["mara-dock-pirate"]);
    assert_eq!(run(&public, "text:mara or mara or e:two").unwrap().total_count(), 0);
    assert_eq!(run(&public, "").unwrap().facet("set").unwrap().values.len(), 1);
    assert_eq!(run(&public, "kw:raech").unwrap().warnings(), ["no card has the keyword `raech`"]);
    assert!(suggest([&public], "mara", 5).is_empty() && public.named("Mara, Dock Pirate").is_empty());
    assert_eq!(names(&all, "mara").len(), 1);
}

#[test]
fn facets_count_the_results() {
    let facet = |game, query, name| {
        let values = run(&index(game), query).unwrap().facet(name).unwrap().values;
        values.iter().map(|value| format!("{} {}", value.value, value.count)).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(facet(SPELLS, "", "color"), "red 3, blue 2, black 1, colorless 1, green 1");
    assert_eq!(facet(SPELLS, "", "cost"), "0 1, 1 2, 3 2");
    assert_eq!(facet(SPELLS, "t:creature", "type"), "creature 3, legendary 1");
    assert_eq!(facet(SPELLS, "", "trigger"), "dies 2, enters 1");
    assert_eq!(facet(SHIPS, "", "color"), "Black 1, Blue 1, Red 1");
    assert_eq!(run(&index(SHIPS), "").unwrap().facet("factions").unwrap_err().suggestion.as_deref(), Some("faction"));
}

#[test]
fn matches_are_shown_in_the_cards_own_spelling() {
    let spells = index(SPELLS);
    let shown = |query| {
        let results = run(&spells, query).unwrap();
        let hit = results.page(1, None).unwrap().hits.remove(0);
        let highlights = results.highlights(&hit);
        let parts = highlights
            .iter()
            .flat_map(|found| found.matches.iter().map(|at| (found.field, found.text[at.clone()].to_owned())));
        (results.matched_face(&hit), parts.collect::<Vec<_>>())
    };
    assert_eq!(shown("aetherdu"), (0, vec![(HighlightField::Name, "Æther Dû".into())]));
    assert_eq!(shown("o:/when ~ enters/ -o:flying"), (0, vec![(HighlightField::Text, "When Mara enters".into())]));
    assert_eq!(shown("t:sorcery"), (1, vec![(HighlightField::TypeLine, "Sorcery".into())]));
    assert_eq!(shown("is:split text:drawing"), (1, vec![(HighlightField::Text, "Draw".into())]));
    assert_eq!(shown("pow=4"), (1, vec![]));
}

#[test]
fn names_are_forgiven() {
    let games = [index(SPELLS), index(SHIPS)];
    for (typed, key) in [
        ("s", "sewer-rat"),
        ("sewre rat", "sewer-rat"),
        ("pirate mara", "mara-dock-pirate"),
        ("mara pirat", "mara-dock-pirate"),
        ("eather dun", "aether-dun"),
        ("hownd", "pup-hound"),
        ("Hot /// Cold", "hot-cold"),
        ("業", "A-1"),
    ] {
        assert_eq!(suggest(&games, typed, 1).first().map(|(_, entry)| entry.card.key.as_str()), Some(key), "{typed}");
    }
    for typed in ["", "//", "zzzzzz", &"sewer ".repeat(500), &"㍿".repeat(500)] {
        assert!(suggest(&games, typed, 5).is_empty(), "{typed}");
    }
}

#[test]
fn a_search_for_printings_or_pictures_pages_through_each_that_matches() {
    let games = [
        index(
            "{game: one, cards: [name: Blank,
            {name: Ant, printings: [{set: c, rarity: rare, details: {illustration_id: x, prices: {usd: '3'}}},
                {set: a, rarity: common, details: {illustration_id: x, prices: {usd: '1'}}},
                {set: b, rarity: common, details: {illustration_id: y}}]},
            {name: Cow, printings: [{set: d, details: {artist: Al, prices: {usd: '2'}}}, {set: a, details: {artist: Al}}]}]}",
        ),
        index("{game: two, cards: [{name: Bee, printings: [{set: e, details: {prices: {usd: '2.5'}}}]}]}"),
    ];
    let cases = [
        ("unique:prints", "Ant/c Ant/a Ant/b Bee/e Blank Cow/d Cow/a"),
        ("unique:prints direction:desc", "Cow/d Cow/a Blank Bee/e Ant/c Ant/a Ant/b"),
        ("unique:art", "Ant/c Ant/b Bee/e Blank Cow/d"),
        ("unique:art r:common", "Ant/a Ant/b"),
        ("unique:prints ant -s:a", "Ant/c Ant/b"),
        ("unique:prints order:usd", "Ant/a Cow/d Bee/e Ant/c Ant/b Blank Cow/a"),
        ("unique:prints order:set direction:desc", "Bee/e Cow/d Ant/c Ant/b Ant/a Cow/a Blank"),
        ("unique:cards s:a", "Ant Cow"),
    ];
    for ((query, expected), size) in cases.into_iter().flat_map(|case| [(case, 1), (case, 3)]) {
        let (results, mut found, mut after) =
            (search(&games, &Query::parse(query).unwrap()).unwrap(), Vec::new(), None);
        loop {
            let page = results.page(size, after.as_deref()).unwrap();
            found.extend(page.hits.iter().map(|hit| {
                hit.card.card.name.clone() + &hit.printing().map(|it| format!("/{}", it.set)).unwrap_or_default()
            }));
            after = page.hits.last().map(|hit| results.cursor(hit));
            if !page.has_next_page {
                break;
            }
        }
        assert_eq!((found.join(" ").as_str(), results.total_count()), (expected, found.len()), "{query}");
    }
    let (cards, printings) = (run(&games[0], "").unwrap(), run(&games[0], "unique:prints").unwrap());
    let cursor = cards.cursor(&cards.page(1, None).unwrap().hits[0]);
    assert_eq!(printings.page(1, Some(&cursor)).err().map(|error| error.code), Some("bad-cursor"));
}
