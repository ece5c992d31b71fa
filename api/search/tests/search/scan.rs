//! The index against a plain scan, on random cards, edits and queries.

use std::collections::BTreeMap;
use std::sync::Arc;

use cardwright_lang::names::{fold, squash};
use cardwright_lang::{Card, Face, Stat};
use cardwright_search::{Index, Vocabulary};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use crate::fixtures::{Entry, entry, game, paged, run};
use crate::language::SPELLS;

const WORDS: [&str; 14] =
    ["draw", "a", "card", "cards.", "drawn", "Dûn", "dune", "+1/+1", "rat", "pirate,", "{T}:", "企業", "(a", "rat)"];
const SUBTYPES: [&str; 3] = ["Rat", "Pirate", "Ape"];

struct Random(Pcg32);

type Test = Box<dyn Fn(&Card) -> bool>;

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn words(&mut self, most: usize) -> String {
        (0..=self.below(most))
            .map(|_| self.pick(&WORDS).to_owned() + self.pick(&[" ", " ", "\n"]))
            .collect::<String>()
            .trim()
            .into()
    }

    fn fragment(&mut self) -> String {
        let text: Vec<char> = self.words(3).chars().collect();
        let start = self.below(text.len());
        text[start..=start + self.below(text.len() - start)].iter().collect()
    }

    fn face(&mut self) -> Face {
        let stats = ["power", "toughness"].map(|name| (name.to_owned(), Stat::Number(self.below(5) as i32 - 1)));
        let colors = ["W", "U", "B"].into_iter().filter(|_| self.below(3) == 0).map(str::to_owned).collect();
        let ability = |random: &mut Self| json!({"when": [random.pick(&["dies", "enters"])], "does": [random.pick(&["draw", "heal"])]});
        Face {
            name: self.words(2).replace('\n', " "),
            types: vec![self.pick(&["creature", "land"]).into()],
            subtypes: vec![self.pick(&SUBTYPES).into()],
            stats: stats.into_iter().take(self.below(3)).collect(),
            tags: [("colors".to_owned(), colors)].into(),
            text: Some(self.words(8)),
            abilities: (0..self.below(3)).map(|_| ability(self)).collect(),
            ..Face::default()
        }
    }

    fn card(&mut self, keys: usize) -> Arc<Entry> {
        let faces: Vec<Face> = (0..self.pick(&[1, 1, 1, 2])).map(|_| self.face()).collect();
        let name = faces.iter().map(|face| face.name.as_str()).collect::<Vec<_>>().join(" // ");
        entry(Card { key: self.below(keys).to_string(), name, faces, ..Card::default() })
    }

    /// A term, and what it means written out plainly.
    fn term(&mut self) -> (String, Test) {
        fn any_face(test: impl Fn(&Face) -> bool + 'static) -> Test {
            Box::new(move |card| card.faces.iter().any(&test))
        }
        let typed = self.fragment();
        let (folded, squashed) = (fold(&typed), squash(&typed));
        let (operator, accepted) =
            self.pick(&[("<", [-1, -1]), ("<=", [-1, 0]), ("=", [0, 0]), ("!=", [-1, 1]), (">=", [0, 1])]);
        let compare =
            move |a: Option<i32>, b: Option<i32>| a.zip(b).is_some_and(|(a, b)| accepted.contains(&(a - b).signum()));
        let text = |face: &Face| fold(face.text.as_deref().unwrap());
        match self.below(11) {
            0 => (format!("name:.{squashed}"), Box::new(move |card| squash(&card.name).contains(&squashed))),
            1 => (format!("\"{typed}\""), Box::new(move |card| fold(&card.name).contains(&folded))),
            2 => (format!("fo:\"{typed}\""), any_face(move |face| text(face).contains(&folded))),
            3 => (format!("o:\"{typed}\""), any_face(move |face| rules(&text(face)).contains(&folded))),
            4 => {
                let escaped: String =
                    typed.chars().map(|c| if c.is_ascii_punctuation() { format!("\\{c}") } else { c.into() }).collect();
                let test = move |face: &Face| format!("\n{}", text(face)).contains(&format!("\n{folded}"));
                (format!("fo:/^{escaped}/"), any_face(test))
            }
            5 => {
                let subtype = self.pick(&SUBTYPES);
                (format!("t:{subtype}"), any_face(move |face| face.subtypes[0] == subtype))
            }
            6 => {
                let number = self.below(4) as i32 - 1;
                (format!("pow{operator}{number}"), any_face(move |face| compare(stat(face, "power"), Some(number))))
            }
            7 => (
                format!("pow{operator}tou"),
                any_face(move |face| compare(stat(face, "power"), stat(face, "toughness"))),
            ),
            8 => ("c<=wu".into(), any_face(|face| face.tags["colors"].iter().all(|color| color != "B"))),
            9 => {
                ("does:heal".into(), any_face(|face| face.abilities.iter().any(|ability| ability["does"][0] == "heal")))
            }
            _ => {
                let wanted = json!({"when": ["dies"], "does": ["draw"]});
                ("ability:(when:dies -does:heal)".into(), any_face(move |face| face.abilities.contains(&wanted)))
            }
        }
    }

    fn query(&mut self, depth: usize) -> (String, Test) {
        let kind = if depth == 0 { 0 } else { self.below(5) };
        if kind < 2 {
            return self.term();
        }
        let ((left, a), (right, b)) = (self.query(depth - 1), self.query(depth - 1));
        match kind {
            2 => (format!("({left} {right})"), Box::new(move |card| a(card) && b(card))),
            3 => (format!("({left} or {right})"), Box::new(move |card| a(card) || b(card))),
            _ => (format!("-{left}"), Box::new(move |card| !a(card))),
        }
    }
}

fn stat(face: &Face, name: &str) -> Option<i32> {
    face.stats.get(name)?.to_string().parse().ok()
}

fn rules(text: &str) -> String {
    let reminder = text.find('(').and_then(|open| Some((open, open + text[open..].find(')')?)));
    let Some((open, close)) = reminder else { return text.into() };
    text[..open].strip_suffix(' ').unwrap_or(&text[..open]).to_owned() + &rules(&text[close + 1..])
}

fn sorted(mut cards: Vec<&Card>, order: &str) -> Vec<String> {
    cards.sort_by_cached_key(|card| (squash(&card.name), &card.name, &card.key));
    let power = |card: &Card| card.faces.iter().find_map(|face| stat(face, "power"));
    match order {
        "direction:desc" => cards.reverse(),
        "order:power" => cards.sort_by_key(|card| power(card).unwrap_or(i32::MAX)),
        "order:power direction:desc" => cards.sort_by_key(|card| power(card).map_or(i32::MAX, |power| -power)),
        _ => {}
    }
    cards.iter().map(|card| card.key.clone()).collect()
}

#[test]
fn the_index_agrees_with_a_plain_scan() {
    const KEYS: usize = 500;
    let mut random = Random(Pcg32::seed_from_u64(5));
    let mut cards: BTreeMap<String, Arc<Entry>> = BTreeMap::new();
    let mut index = Index::new(Vocabulary::of(&game(SPELLS).0), []);
    let mut matches = 0;
    for edits in [900, 1, 30, 0, 200, 200, 5] {
        let changed: Vec<_> = (0..edits).map(|_| random.card(KEYS)).collect();
        let removed: Vec<String> = (0..10).map(|_| random.below(KEYS).to_string()).collect();
        cards.retain(|key, _| !removed.contains(key));
        cards.extend(changed.iter().map(|card| (card.card.key.clone(), card.clone())));
        index = index.updated(changed, removed.iter().map(String::as_str));
        for _ in 0..100 {
            let (query, test) = random.query(3);
            let order = random.pick(&["", "direction:desc", "order:power", "order:power direction:desc"]);
            let expected = sorted(cards.values().map(|entry| &entry.card).filter(|card| test(card)).collect(), order);
            let results = run(&index, &format!("{query} {order}")).unwrap_or_else(|error| panic!("{query}: {error}"));
            let found: Vec<String> = paged(&results, 37).iter().map(|entry| entry.card.key.clone()).collect();
            assert_eq!((results.total_count(), &found), (expected.len(), &expected), "{query} {order}");
            matches += found.len();
        }
    }
    assert!(matches > 10_000, "the queries must find something to compare");
}

#[test]
fn no_text_makes_a_search_panic() {
    let pieces = [
        "o:",
        "t=",
        "name:",
        "text:",
        "m:",
        "c",
        "pow",
        "<",
        "!",
        "-",
        "(",
        ")",
        "\"",
        "'",
        "/",
        "\\",
        "~",
        "{",
        "}",
        "[",
        "é",
        "\0",
        " ",
        " or ",
        "ability:(",
        "2",
        "*",
        "\\p{",
        "a",
    ];
    let index = crate::fixtures::index(SPELLS);
    let mut random = Random(Pcg32::seed_from_u64(6));
    let mut answered = 0;
    for _ in 0..5000 {
        let query: String = (0..random.below(8)).map(|_| random.pick(&pieces)).collect();
        match run(&index, &query) {
            Ok(results) => {
                answered += usize::from(!results.description().is_empty());
                results.page(3, None).unwrap().hits.iter().for_each(|hit| drop(results.highlights(hit)));
            }
            Err(error) => assert!(error.span.end <= query.chars().count(), "{query:?}"),
        }
    }
    assert!(answered > 1000);
}
