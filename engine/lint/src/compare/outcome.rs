//! How a run ended, in a form that does not depend on the order in which things were made.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use cardwright_engine::{GameObject, Simulation};
use cardwright_lang::rules::{Rules, Visibility};

const REFUSED: &str = "the first action";

/// Each maps what is spoken of to its value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub facts: BTreeMap<String, String>,
    /// The order of each face-down pile, which a shuffle leaves to chance.
    piles: BTreeMap<String, String>,
}

/// What counts as a part of an outcome.
pub enum Lens {
    Everything,
    /// Only what printed text can settle: these keywords and no others, and not which card a token is made from.
    Printed(HashSet<String>),
}

impl Outcome {
    pub fn of(result: &Simulation, rules: &Rules, lens: &Lens) -> Self {
        let mut facts = BTreeMap::new();
        if let Some(rejection) = &result.rejection {
            let action =
                if rejection.action == 0 { REFUSED.to_owned() } else { format!("action {}", rejection.action) };
            facts.insert(action, "rejected".to_owned());
        }
        let state = &result.state;
        facts.insert(
            "the turn".into(),
            format!("{}, in the {} phase of {}", state.turn, state.phase, state.active_player),
        );
        for player in &state.players {
            facts.extend(
                player.resources.iter().map(|(name, amount)| (format!("{}'s {name}", player.id), amount.to_string())),
            );
            facts.insert(format!("{} has lost", player.id), player.lost.to_string());
        }
        let is_pile =
            |zone: &str| rules.zones.iter().any(|known| known.name == zone && known.visibility == Visibility::Nobody);
        let (mut made, mut piles) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, Vec<_>>::new());
        for object in state.objects.iter().filter(|object| !object.ceased) {
            if is_made(&object.id) {
                let description =
                    features(object, lens).map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>();
                *made.entry(format!("the number of {} with {}", object.name, description.join(", "))).or_default() += 1;
            } else {
                facts.extend(
                    features(object, lens).map(|(name, value)| (format!("the {name} of `{}`", object.id), value)),
                );
            }
            if is_pile(&object.zone) {
                let pile = piles.entry(format!("the order of {}'s {}", object.owner, object.zone)).or_default();
                pile.push((object.place, if is_made(&object.id) { object.name.as_str() } else { &object.id }));
            }
        }
        facts.extend(made.into_iter().map(|(what, count)| (what, count.to_string())));
        let piles = piles.into_iter().map(|(name, mut pile)| {
            pile.sort();
            (name, pile.into_iter().map(|(_, id)| id).collect::<Vec<_>>().join(", "))
        });
        Self { facts, piles: piles.collect() }
    }

    /// What is left when having a keyword does not count, and only what it did does.
    pub fn without_keywords(&self) -> Self {
        let mut bare = self.clone();
        bare.facts.retain(|subject, _| !subject.starts_with("the keywords of "));
        bare
    }

    pub fn is_refusal(&self) -> bool {
        self.facts.contains_key(REFUSED)
    }

    /// One line for each thing that differs, with `self` as the original. Piles count only if nothing else does.
    pub fn differences(&self, rewrite: &Self) -> Vec<String> {
        self.differences_as(rewrite, ["in the original", "in the rewrite"])
    }

    pub fn differences_as(&self, rewrite: &Self, [here, there]: [&str; 2]) -> Vec<String> {
        let (ours, theirs) =
            if self.facts == rewrite.facts { (&self.piles, &rewrite.piles) } else { (&self.facts, &rewrite.facts) };
        let subjects: BTreeSet<&String> = ours.keys().chain(theirs.keys()).collect();
        let differing = subjects.into_iter().filter(|&subject| ours.get(subject) != theirs.get(subject));
        let line = |subject| {
            let [ours, theirs] = [ours, theirs].map(|facts| facts.get(subject).map_or("none", String::as_str));
            format!("{subject}: {ours} {here}, {theirs} {there}")
        };
        differing.map(line).collect()
    }
}

/// Generated ids follow the order of creation, which two right answers need not share.
fn is_made(id: &str) -> bool {
    id.starts_with('#')
}

fn features(object: &GameObject, lens: &Lens) -> impl Iterator<Item = (String, String)> {
    let mut keywords = object.keywords.to_vec();
    keywords.sort();
    let mut card = Some(object.card.to_string());
    if let Lens::Printed(printed) = lens {
        keywords.retain(|keyword| printed.contains(keyword.as_str()));
        card.take_if(|_| is_made(&object.id));
    }
    let flag = |is_set: bool| is_set.then(|| "yes".to_owned());
    let fixed = [
        ("zone", Some(object.zone.to_string())),
        ("card", card),
        ("owner", Some(object.owner.to_string())),
        ("controller", Some(object.controller.to_string())),
        ("position", object.position.map(|space| space.to_string())),
        ("tapped state", flag(object.tapped)),
        ("face-down state", flag(object.face_down)),
        ("damage", (object.damage != 0).then(|| object.damage.to_string())),
        (
            "host",
            object.attached_to.as_deref().map(|host| if is_made(host) { "a new object" } else { host }.to_owned()),
        ),
        ("keywords", (!keywords.is_empty()).then(|| keywords.join(" and "))),
    ];
    let counters = object
        .counters
        .iter()
        .filter(|&(_, count)| count != 0)
        .map(|(name, count)| (format!("{name} counters"), count));
    let numbers: BTreeMap<String, i32> =
        counters.chain(object.stats.iter().map(|(name, value)| (name.to_owned(), value))).collect();
    let fixed = fixed.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    fixed.chain(numbers.into_iter().map(|(name, value)| (name, value.to_string())))
}
