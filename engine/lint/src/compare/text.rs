//! Whether a card's written abilities do what its text says, found by running them beside the text's reading.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use cardwright_lang::ir::SUBTYPES;
use cardwright_lang::names::squash;
use cardwright_lang::tree::{Ability, AbilityKind, Span, Write};
use cardwright_lang::word::Word;
use cardwright_lang::{Card, Catalog, CompiledCard, DefinitionKind, Face, Finding, Game, Listing};
use serde_json::json;

use super::boards::Dealer;
use super::explore::Explorer;
use super::outcome::Lens;
use super::{Bench, DEALS_PER_BOARD, Judgement, Side, judge, side, with_card};

/// The code of what [`TextCheck`] finds.
pub(crate) const TEXT_DIFFERS: &str = "text-differs";
const BOARDS: usize = 16;
/// Every load of a game pays for this check, so it is budgeted, in runs rather than time so that it always ends alike.
/// No board is begun after the first figure. The rest are there to confirm a difference.
const RUNS: [usize; 2] = [200, 800];
/// How many of the plainest cards of each set of types the boards are made from.
const PROPS: usize = 8;
/// With more abilities unmatched on one face, there are too many ways to pair them.
const MOST_UNMATCHED: usize = 4;
const MOST_ORDERS: usize = 48;
const MOST_QUOTED: usize = 3;

/// The reading of a card's text, in each order in which it may correspond to the written abilities.
///
/// Actions pick abilities and targets by their place, and a card that only lists them in another order is not wrong.
pub struct Readings(Vec<Card>);

impl Readings {
    /// `None` unless all of the text is read, and gives something other than what is written.
    pub fn of(game: &Game, written: &Card) -> Option<Self> {
        let mut read = game.reading_of(written);
        for (face, own) in read.faces.iter_mut().zip(&written.faces) {
            if own.text.is_none() {
                face.clone_from(own);
            }
        }
        let mut faces = written.faces.iter().zip(&read.faces);
        if faces.all(|(own, read)| are_alike(game, own, read)) || !game.compile_written(&textless(&read)).0.playable {
            return None;
        }
        let mut orders = vec![read.clone()];
        for (at, (own, read)) in written.faces.iter().zip(&read.faces).enumerate() {
            let ways = arrangements(&trees(game, own), trees(game, read))?;
            let arranged = |(card, abilities): (&Card, &Vec<Ability>)| {
                let mut card = card.clone();
                card.faces[at].abilities = abilities.iter().map(Write::write).collect();
                card
            };
            orders = orders.iter().flat_map(|card| ways.iter().map(move |way| (card, way))).map(arranged).collect();
            if orders.len() > MOST_ORDERS {
                return None;
            }
        }
        Some(Self(orders))
    }
}

fn textless(card: &Card) -> Card {
    let mut card = card.clone();
    card.faces.iter_mut().for_each(|face| face.text = None);
    card
}

/// Its abilities without their wording.
fn trees(game: &Game, face: &Face) -> Vec<Ability> {
    let tree = |ability| Ability { label: None, text: None, ..game.parse_ability(ability, &Span::ROOT).tree };
    face.abilities.iter().map(tree).collect()
}

fn are_alike(game: &Game, one: &Face, other: &Face) -> bool {
    let [ours, theirs] = [one, other].map(|face| {
        let keywords = face.keywords.iter().map(|keyword| game.parse_keyword(keyword, &Span::ROOT).tree);
        keywords.map(|call| AbilityKind::Keyword(call).into()).chain(trees(game, face)).collect::<Vec<Ability>>()
    });
    ours.len() == theirs.len()
        && ours.iter().all(|own| theirs.contains(own))
        && theirs.iter().all(|own| ours.contains(own))
}

/// Each order of `read` in which an ability that is also `written` has its place there.
fn arrangements(written: &[Ability], mut read: Vec<Ability>) -> Option<Vec<Vec<Ability>>> {
    let mut twin = |own: &Ability| Some(read.remove(read.iter().position(|other| other == own)?));
    let places: Vec<Option<Ability>> = written.iter().map(&mut twin).collect();
    // Two abilities that each make one colour may be read as one with a choice. No action then stands for both.
    let is_activated = |ability: &&Ability| matches!(ability.kind, AbilityKind::Activated { .. });
    let unmatched = written.iter().zip(&places).filter(|(_, twin)| twin.is_none()).map(|(own, _)| own);
    let (ours, theirs) = (unmatched.filter(is_activated).count(), read.iter().filter(is_activated).count());
    if read.len() > MOST_UNMATCHED || (ours != theirs && ours.min(theirs) > 0) {
        return None;
    }
    let mut ways = Vec::new();
    for order in permutations(&read) {
        let mut rests: Vec<Vec<Ability>> = vec![Vec::new()];
        for ability in order {
            let variants = with_targets_in_each_order(&ability)?;
            let longer =
                |rest: &Vec<Ability>| variants.iter().map(|next| [rest, &[next.clone()][..]].concat()).collect();
            rests = rests.iter().flat_map::<Vec<_>, _>(longer).take(MOST_ORDERS + 1).collect();
        }
        for way in rests.iter().flat_map(|rest| fillings(&places, rest)) {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
    }
    Some(ways)
}

/// Each way to put `rest`, in order, in the empty places. Any of those may stay empty if there are too many, as when two
/// written abilities are read as one.
fn fillings(places: &[Option<Ability>], rest: &[Ability]) -> Vec<Vec<Ability>> {
    let Some((place, later)) = places.split_first() else { return vec![rest.to_vec()] };
    let behind = |first: &Ability, rest| {
        let ways = fillings(later, rest).into_iter().take(MOST_ORDERS + 1);
        ways.map(|way| [first.clone()].into_iter().chain(way).collect()).collect::<Vec<_>>()
    };
    match (place, rest.split_first()) {
        (Some(twin), _) => behind(twin, rest),
        (None, None) => fillings(later, rest),
        (None, Some((next, others))) => {
            let mut ways = behind(next, others);
            // To leave it empty and fill the next comes to the same, unless a twin stands between.
            let run = places.iter().take_while(|place| place.is_none()).count();
            if places[run..].iter().filter(|place| place.is_none()).count() >= rest.len() {
                ways.extend(fillings(&places[run..], rest));
            }
            ways
        }
    }
}

fn with_targets_in_each_order(ability: &Ability) -> Option<Vec<Ability>> {
    let Some(body) = ability.kind.body() else { return Some(vec![ability.clone()]) };
    let orders = (body.targets.len() <= MOST_UNMATCHED).then(|| permutations(&body.targets))?;
    let reordered = |targets| {
        let mut ability = ability.clone();
        if let AbilityKind::Triggered { body, .. }
        | AbilityKind::Activated { body, .. }
        | AbilityKind::Spell { body, .. } = &mut ability.kind
        {
            body.targets = targets;
        }
        ability
    };
    Some(orders.into_iter().map(reordered).collect())
}

/// The given order comes first.
fn permutations<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let starting_with = |first: usize| {
        let rest = permutations(&[&items[..first], &items[first + 1..]].concat());
        rest.into_iter().map(move |rest| [&items[first..=first], &rest[..]].concat())
    };
    if items.is_empty() { vec![Vec::new()] } else { (0..items.len()).flat_map(starting_with).collect() }
}

/// Runs cards beside their readings, on boards of a few plain cards, so that a large game costs no more than a small one.
pub struct TextCheck<'c> {
    all: &'c Catalog,
    props: Vec<Arc<Listing>>,
    lens: Lens,
}

impl<'c> TextCheck<'c> {
    pub fn new(all: &'c Catalog) -> Self {
        let mut plain: Vec<_> = all.cards().iter().filter(|card| card.playable && card.sides.len() == 1).collect();
        plain.sort_by_key(|card| (card.sides[0].ability_count, card.was_read()));
        let (mut counts, mut subtypes) = (HashMap::<_, usize>::new(), HashSet::new());
        plain.retain(|card| {
            let traits = &card.sides[0].traits;
            let own = traits.words.iter().filter(|&&(tag, _)| tag == SUBTYPES);
            let is_new = own.fold(false, |is_new, &(_, word)| subtypes.insert(word) | is_new);
            let count = counts.entry((card.token, traits.types)).or_default();
            *count += 1;
            is_new || *count <= PROPS
        });
        let sandbox = cardwright_engine::sandbox(all, None).map(|board| board.state.objects).unwrap_or_default();
        let named = all.game().references.iter().filter_map(|named| all.referenced(Word::of(&named.name)));
        let props =
            plain.into_iter().chain(sandbox.iter().filter_map(|object| all.find(&object.card).ok())).chain(named);
        Self { all, props: props.cloned().collect(), lens: Lens::Printed(printed_keywords(all.game())) }
    }

    /// The finding for a card that, on some board, does otherwise than its reading in any order.
    pub fn difference(&self, written: &Card, Readings(orders): &Readings) -> Option<Finding> {
        let game = self.all.game();
        let compiled = [written, &orders[0]].map(|card| game.compile_written(card).0);
        let catalog = self.catalog_for(&compiled);
        let bench = Bench::new(&catalog).ok()?;
        let differences =
            |read| self.run(&bench, [written, read]).or_else(|| self.run_set_off(&bench, [written, read]));
        let mut found: Vec<_> = orders.iter().map(differences).collect::<Option<_>>()?;
        let [ours, theirs] = compiled.map(|card| {
            let text = card.faces.iter().map(|face| face.generated_text()).collect::<Vec<_>>().join(" // ");
            if text.is_empty() { "nothing".to_owned() } else { format!("“{}”", text.replace('\n', " ")) }
        });
        found[0].truncate(MOST_QUOTED);
        let message = format!(
            "its abilities do not do what its text says. They do {ours}, and the text reads as {theirs}. On one board, {}",
            found[0].join("; ")
        );
        let path = if written.is_flat() { "$.text" } else { "$.faces" };
        Some(Finding::warning(TEXT_DIFFERS, message).at(path).on_card(&written.key))
    }

    /// The props, and whatever they or the compared cards name.
    fn catalog_for(&self, compared: &[CompiledCard; 2]) -> Catalog {
        let named_by = |card: &CompiledCard| {
            card.references.iter().filter_map(|named| self.all.referenced(Word::of(&named.name))).collect::<Vec<_>>()
        };
        let mut waiting: Vec<_> = self.props.iter().chain(compared.iter().flat_map(named_by)).collect();
        let mut cards = HashMap::new();
        while let Some(card) = waiting.pop() {
            if cards.insert(&card.key, card.clone()).is_none() {
                waiting.extend(named_by(card));
            }
        }
        Catalog::of(self.all.game().clone(), cards.into_values().collect())
    }

    /// No board may set a trigger off, so the steps that each card has for the same one are also run by themselves.
    fn run_set_off(&self, bench: &Bench<'_>, cards: [&Card; 2]) -> Option<Vec<String>> {
        let [ours, mut theirs] = cards.map(|card| triggered_steps(self.all.game(), card));
        ours.into_iter().find_map(|(trigger, own)| {
            let [ours, theirs] = side::cards(bench, [own, theirs.remove(&trigger)?]).ok()?;
            if ours == theirs { None } else { self.run(bench, [&ours, &theirs]) }
        })
    }

    /// How the two differ on the first board where they do.
    fn run(&self, bench: &Bench<'_>, cards: [&Card; 2]) -> Option<Vec<String>> {
        let mut cards = cards.map(Card::clone);
        cards.iter_mut().for_each(side::bare);
        let catalogs = [with_card(bench.catalog, &cards[0], "").ok()?, with_card(bench.catalog, &cards[1], "").ok()?];
        let said = super::Said::by(bench.catalog.game(), &cards);
        let mut dealer = Dealer::new(bench, &catalogs, &cards[0], &said, 0).ok()?;
        let runs = Cell::new(0);
        let has_time = &|| runs.replace(runs.get() + 1) < RUNS[1];
        let explorer = |catalog| Explorer { catalog, said: &said, has_time, lens: &self.lens };
        let explorers = catalogs.each_ref().map(explorer);
        let deals = (0..BOARDS * DEALS_PER_BOARD).take_while(|_| runs.get() < RUNS[0]);
        let judged = deals.filter_map(|deal| Some(judge(&explorers, &dealer.deal(deal)?)));
        judged.filter(|judged| !matches!(judged, Judgement::Unusable)).take(BOARDS).find_map(|judged| {
            let Judgement::Differs(witness) = judged else { return None };
            Some(witness.runs[0].0.differences_as(&witness.runs[1].0, ["as written", "as read"]))
        })
    }
}

/// The steps of a card's triggered abilities, by their face and the wording of all else in them. Left out are those that
/// share that with another, and those that need their card or their event.
fn triggered_steps(game: &Game, card: &Card) -> BTreeMap<(usize, String), Side> {
    let mut found = BTreeMap::new();
    for (at, face) in card.faces.iter().enumerate() {
        for mut ability in trees(game, face) {
            let is_triggered = matches!(&ability.kind, AbilityKind::Triggered { body, .. } if body.modes.is_empty());
            let Some(Side::Steps { targets, steps }) = side::take_steps(&mut ability).filter(|_| is_triggered) else {
                continue;
            };
            let written = json!([targets, steps]).to_string();
            let stands_alone = !["self", "event"].iter().any(|name| written.contains(name));
            let rest = Face { abilities: vec![ability.write()], keywords: Vec::new(), text: None, ..face.clone() };
            let wording =
                game.compile_written(&Card { faces: vec![rest], ..Card::default() }).0.faces[0].generated_text();
            let steps = stands_alone.then_some(Side::Steps { targets, steps });
            found.entry((at, wording)).and_modify(|shared| *shared = None).or_insert(steps);
        }
    }
    found.into_iter().filter_map(|(trigger, steps)| Some((trigger, steps?))).collect()
}

/// The keywords that a text can give by their names. Any other is just one way to write an ability.
fn printed_keywords(game: &Game) -> HashSet<String> {
    let is_printed = |name: &&String| {
        let spaced = name.chars().flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c]));
        let text = Some(spaced.collect::<String>().replace('_', " "));
        let (keywords, _) = game.read(&Face { text, ..Face::default() }).into_fields();
        matches!(&keywords[..], [only] if only.as_str().is_some_and(|only| squash(only) == squash(name)))
    };
    game.definitions.of_kind(DefinitionKind::Keyword).map(|keyword| &keyword.name).filter(is_printed).cloned().collect()
}
