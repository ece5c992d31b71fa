//! The parts in which two cards differ, and how to tell that a board put one to the test.
//!
//! Two cards agree on every board that never reaches what differs. So a part counts as tested only once some board has
//! ended otherwise with that part taken out.

use std::collections::{BTreeSet, HashSet};

use cardwright_lang::tree::{
    Asking, Combinator, Condition, Expr, Granted, Name, NodeMut, Question, Span, Spanned, Step, Verb,
};
use cardwright_lang::{Card, Face, Game};
use serde_json::Value;

use super::NAMES;
use super::bench::MARK;
use super::items::{self, Item, List};
use super::spelling;

const MOST_PARTS: usize = 200;
const LONGEST_QUOTE: usize = 100;

/// An item of a list on one side, with no twin in that list on the other.
pub struct Part {
    pub side: usize,
    pub item: Spanned<Item>,
    probes: Vec<Probe>,
    /// It is a step that some board reached, whether or not it changed anything there.
    has_run: bool,
}

/// A change to a part that shows only where the part is in a position to act.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Probe {
    Remove,
    /// Unlike removing it, this leaves the other activated abilities their numbers.
    Disable,
    /// For a step that does nothing because its amount is 0.
    OneForZero,
    /// Asks for the number [`MARK`] first, which shows that a step ran. That is all that can be shown of one that
    /// cannot be removed, since later ones read what it names.
    Mark,
}

pub struct Parts {
    /// As they are written, which is what the parts' spans point into.
    cards: [Value; 2],
    pub untested: Vec<Part>,
    /// There were too many parts, or too little time, to find them all.
    is_cut_short: bool,
}

impl Parts {
    pub fn of(game: &Game, cards: &[Card; 2], has_time: &dyn Fn() -> bool) -> Self {
        let mut lists = cards.each_ref().map(|card| items::lists_of(game, card));
        let names = lists.each_ref().map(|lists| items::names_reached(game, lists));
        let [ours, theirs] = &mut lists;
        ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| spelling::drop_shared(game, ours, theirs));
        let cards = cards.each_ref().map(Card::to_value);
        let (mut untested, mut is_cut_short) = (Vec::new(), false);
        for side in [0, 1] {
            let (card, others_names) = (&cards[side], &names[1 - side]);
            let mut search = Search { game, side, card, others_names, has_time, found: &mut untested, gave_up: false };
            for (own, other) in lists[side].iter().zip(&lists[1 - side]) {
                search.list(own, other);
            }
            is_cut_short |= search.gave_up;
        }
        Self { cards, untested, is_cut_short }
    }

    /// Drops each part for which `shows` holds of some probe, given the card as that probe changes it.
    pub fn test(&mut self, shows: impl Fn(&Part, Probe, Value) -> bool) {
        let cards = &self.cards;
        self.untested.retain_mut(|part| {
            let is_shown =
                |probe: Probe| probe.apply(&part.item, &cards[part.side]).is_some_and(|card| shows(part, probe, card));
            if part.probes.iter().any(|&probe| probe != Probe::Mark && is_shown(probe)) {
                return false;
            }
            let has_run = part.has_run || (part.probes.contains(&Probe::Mark) && is_shown(Probe::Mark));
            part.has_run = has_run;
            !(has_run && part.probes == [Probe::Mark])
        });
    }

    /// Whether what is untested did at least run.
    pub fn have_all_run(&self) -> bool {
        !self.is_cut_short && self.untested.iter().all(|part| part.has_run)
    }

    /// A line for each untested part, apart from those inside another.
    pub fn in_words(&self) -> Vec<String> {
        let is_inside = |part: &Part, outer: &Part| {
            !std::ptr::eq(part, outer) && part.side == outer.side && part.item.span.is_within(&outer.item.span)
        };
        let outermost = self.untested.iter().filter(|part| !self.untested.iter().any(|outer| is_inside(part, outer)));
        let line = |part: &Part| {
            let written = part.item.span.find(&Span::ROOT, &self.cards[part.side]);
            let written = written.map(Value::to_string).unwrap_or_default();
            let quote: String = written.chars().take(LONGEST_QUOTE).collect();
            let more = if quote.len() < written.len() { "…" } else { "" };
            let fate = match part.item.node {
                _ if part.has_run => "ran, but changed nothing",
                Item::Step(_) => "never ran",
                _ => "never ran, or changed nothing",
            };
            format!("the {}'s {} {quote}{more} {fate}", NAMES[part.side], part.item.kind())
        };
        let rest = self.is_cut_short.then(|| "they differ in more parts than could be followed".to_owned());
        outermost.map(line).chain(rest).collect()
    }
}

/// A line for each printed trait that differs. Boards need not show these, and never show a cost.
pub fn printed_differences([original, rewrite]: &[Card; 2]) -> Vec<String> {
    fn traits(face: &Face) -> [(&'static str, BTreeSet<String>); 5] {
        let tags = face.tags.iter().flat_map(|(tag, words)| words.iter().map(move |word| format!("{tag} {word}")));
        [
            ("cost", face.cost.iter().map(|cost| in_order(cost)).collect::<Vec<_>>()),
            ("types", face.types.clone()),
            ("subtypes", face.subtypes.clone()),
            ("stats", face.stats.iter().map(|(stat, value)| format!("{stat} {value}")).collect()),
            ("tags", tags.collect()),
        ]
        .map(|(name, words)| {
            (
                name,
                words
                    .iter()
                    .map(|word| if name == "cost" { word.to_uppercase() } else { word.to_lowercase() })
                    .collect(),
            )
        })
    }
    /// `{W}{1}` is `{1}{W}`, and `2` is `{2}`.
    fn in_order(cost: &str) -> String {
        let mut symbols: Vec<&str> =
            cost.split(['{', '}']).map(str::trim).filter(|symbol| !symbol.is_empty()).collect();
        symbols.sort_by_key(|symbol| symbol.to_uppercase());
        symbols.into_iter().flat_map(|symbol| ["{", symbol, "}"]).collect()
    }
    let shown =
        |words: BTreeSet<String>| if words.is_empty() { "none".into() } else { Vec::from_iter(words).join(", ") };
    let pairs = original.faces.iter().zip(&rewrite.faces).flat_map(|(a, b)| traits(a).into_iter().zip(traits(b)));
    let lines = pairs.filter(|(ours, theirs)| ours != theirs).map(|((name, ours), (_, theirs))| {
        let [ours, theirs] = [&ours - &theirs, &theirs - &ours];
        format!("the {name}: {} in the original, {} in the rewrite", shown(ours), shown(theirs))
    });
    let faces = (original.faces.len() != rewrite.faces.len()).then(|| "only one has a further face".to_owned());
    lines.chain(faces).collect()
}

impl Probe {
    /// The card with this done to one of its items. `None` if that changes nothing.
    fn apply(self, item: &Spanned<Item>, card: &Value) -> Option<Value> {
        let mut items = vec![item.node.clone()];
        match (self, &mut items[0]) {
            (Self::Remove, _) => items.clear(),
            (Self::Disable, Item::Ability(Granted::Written(ability))) => {
                ability.condition = Some(Condition::constant(false).into());
            }
            (Self::Disable, _) => {}
            (Self::OneForZero, step) => step.visit_mut(&mut |node| {
                if let NodeMut::Expr(Expr::Number(number @ 0)) = node {
                    *number = 1;
                }
            }),
            (Self::Mark, _) => {
                let question = Question::Number { min: None, max: Expr::Number(MARK).into() };
                let mark = Combinator::Choose { question, asking: Asking::default() };
                items.insert(0, Item::Step(Step::from(Verb::Combinator(Box::new(mark)))));
            }
        }
        (items != std::slice::from_ref(&item.node)).then(|| {
            let mut card = card.clone();
            item.span.splice(&mut card, |_| items.iter().map(Item::write).collect());
            card
        })
    }
}

/// Walks one side beside the other.
struct Search<'a> {
    game: &'a Game,
    side: usize,
    card: &'a Value,
    /// What the other side's card names, or the definitions that it calls.
    others_names: &'a HashSet<Name>,
    has_time: &'a dyn Fn() -> bool,
    found: &'a mut Vec<Part>,
    gave_up: bool,
}

impl Search<'_> {
    fn compiles(&mut self, item: &Spanned<Item>, probe: Probe) -> bool {
        self.gave_up |= self.found.len() >= MOST_PARTS || !(self.has_time)();
        let probed = (!self.gave_up).then(|| Card::from_value(&probe.apply(item, self.card)?).0).flatten();
        probed.is_some_and(|card| self.game.compile_card(&card).0.playable)
    }

    /// Finds the parts in a list. True if it differs in a way that is no part of its own, and so counts for its holder.
    fn list(&mut self, ours: &[Spanned<Item>], other: &[Spanned<Item>]) -> bool {
        let mut theirs = Vec::from_iter(other);
        let mut has_twin = |item| theirs.iter().position(|twin| *twin == item).map(|at| theirs.remove(at)).is_some();
        let mut odd: Vec<_> = ours.iter().filter(|item| !has_twin(*item)).collect();
        if odd.is_empty() && theirs.is_empty() {
            let moved = ours.iter().zip(other).filter(|(own, other)| matches!(own.node, Item::Step(_)) && own != other);
            odd.extend(moved.map(|(own, _)| own));
        }
        let (are_paired, mut differs) = (odd.len() == theirs.len(), false);
        for (nth, item) in odd.into_iter().enumerate() {
            if !self.item(item, are_paired.then(|| &theirs[nth].node)) {
                continue;
            }
            // A word that the other side has elsewhere has only moved, with the step that holds it.
            let has_moved = other.is_empty() && item.word().is_some_and(|word| self.others_names.contains(word));
            let probes: &[Probe] = match item.node {
                _ if has_moved => &[],
                Item::Ability(_) => &[Probe::Disable],
                Item::Step(_) if !self.compiles(item, Probe::Remove) => &[Probe::Mark],
                Item::Step(_) => &[Probe::Remove, Probe::OneForZero, Probe::Mark],
                Item::Keyword(_) | Item::Tag(_) | Item::Trigger(_) => &[Probe::Remove],
            };
            let probes: Vec<Probe> = probes.iter().copied().filter(|&probe| self.compiles(item, probe)).collect();
            // An ability that cannot be probed stays untested; anything else is left to what holds it.
            if probes.is_empty() && (!matches!(item.node, Item::Ability(_)) || self.gave_up) {
                differs = true;
            } else {
                self.found.push(Part { side: self.side, item: item.clone(), probes, has_run: false });
            }
        }
        differs
    }

    /// As [`Self::list`], for one item and whatever stands in its place on the other side.
    fn item(&mut self, own: &Item, other: Option<&Item>) -> bool {
        if self.gave_up {
            return false;
        }
        let ((rest, lists), (other_rest, other_lists)) = (own.split(), other.map(Item::split).unzip());
        let (is_alike, mut other_lists) = (other_rest == Some(rest), other_lists.unwrap_or_default());
        let mut differs = !is_alike;
        for (nth, list) in lists.iter().enumerate() {
            let place =
                if is_alike { Some(nth) } else { other_lists.iter().position(|other| is_in_place_of(other, list)) };
            let counterpart = place.map(|place| std::mem::take(&mut other_lists[place])).unwrap_or_default();
            differs |= self.list(list, &counterpart) || list.is_empty() != counterpart.is_empty();
        }
        differs
    }
}

/// Whether two lists hold items of one kind, under fields of one name.
fn is_in_place_of(one: &List, other: &List) -> bool {
    let firsts = one.first().zip(other.first());
    firsts.is_some_and(|(one, other)| one.kind() == other.kind() && one.span.field_name() == other.span.field_name())
}
