//! The two things that are compared, and the cards that carry them.

use cardwright_lang::tree::{Ability, AbilityKind, Span, Write};
use cardwright_lang::{Card, Catalog, DefinitionKind, Finding, Game, builtin};
use serde_json::Value;

use super::{Bench, NAMES};

pub enum Side {
    Card(Box<Card>),
    /// Steps, and the targets that they read.
    Steps {
        targets: Option<Value>,
        steps: Value,
    },
}

impl Side {
    /// Reads steps, `{targets, do}`, a whole card, a file of one card, or the key or name of a card that `stored` gives by its key.
    pub fn read(value: &Value, catalog: &Catalog, stored: impl Fn(&str) -> Option<Card>) -> Result<Self, Box<Finding>> {
        let is_effect = |name| {
            catalog.game().definitions.get(DefinitionKind::Effect, name).is_some() || builtin::step(name).is_some()
        };
        let card = match value {
            Value::Null => None,
            Value::String(name) if !is_effect(name) => stored(&catalog.find(name)?.key),
            Value::Object(fields) if fields.contains_key("cards") => {
                let Some([card]) = fields["cards"].as_array().map(Vec::as_slice) else {
                    return Err(Box::new(Finding::error("wrong-arguments", "give a file of one card").at("$.cards")));
                };
                return Self::read(card, catalog, stored).map_err(|mistake| Box::new(mistake.within("$.cards[0]")));
            }
            Value::Object(fields) if fields.contains_key("name") => match Card::from_value(value) {
                (_, mut findings) if !findings.is_empty() => return Err(Box::new(findings.swap_remove(0))),
                (card, _) => card,
            },
            Value::Object(fields) if fields.contains_key("targets") || fields.contains_key("spell") => {
                let known = ["targets", "do", "spell"];
                if let Some(other) = fields.keys().find(|name| !known.contains(&name.as_str())) {
                    return Err(Box::new(
                        Finding::unknown("unknown-field", "field", other, known).at(format!("$.{other}")),
                    ));
                }
                let steps = fields.get("do").or(fields.get("spell")).cloned();
                let steps = steps.ok_or_else(|| Finding::error("missing-field", "`do` is required"))?;
                return Ok(Self::Steps { targets: fields.get("targets").cloned(), steps });
            }
            steps => return Ok(Self::Steps { targets: None, steps: steps.clone() }),
        };
        let card = card.ok_or_else(|| Finding::error("missing-field", "give steps, a card, or a card's name"))?;
        Ok(Self::Card(Box::new(catalog.game().compile_card(&card).0.as_run(&card).into_owned())))
    }
}

/// Two cards that differ only in what is compared.
pub fn cards(bench: &Bench<'_>, sides: [Side; 2]) -> Result<[Card; 2], Box<Finding>> {
    let mut cards = match sides {
        [Side::Card(original), Side::Card(rewrite)] => [*original, *rewrite],
        [Side::Card(card), Side::Steps { targets, steps }] => [*card.clone(), with_steps(*card, targets, steps, 0)?],
        [Side::Steps { targets, steps }, Side::Card(card)] => [with_steps(*card.clone(), targets, steps, 1)?, *card],
        [Side::Steps { targets: ours, steps }, Side::Steps { targets: theirs, steps: rewritten }] => {
            let (ours, theirs) = (ours.clone().or(theirs.clone()), theirs.or(ours));
            [bench.carry(ours, steps)?, bench.carry(theirs, rewritten)?]
        }
    };
    let [original, rewrite] = &mut cards;
    (rewrite.key, rewrite.name) = (original.key.clone(), original.name.clone());
    for (face, model) in rewrite.faces.iter_mut().zip(&original.faces) {
        face.name.clone_from(&model.name);
    }
    Ok(cards)
}

/// The steps of the one ability in which two cards differ, if they differ in nothing else.
pub fn differing_steps(game: &Game, cards: &[Card; 2]) -> Option<[Side; 2]> {
    let mut rest = cards.clone();
    for card in &mut rest {
        let costs: Vec<_> = card.faces.iter().map(|face| face.cost.clone()).collect();
        bare(card);
        card.faces.iter_mut().zip(costs).for_each(|(face, cost)| face.cost = cost);
    }
    let [ours, theirs] = rest.each_mut().map(|card| {
        let abilities = card.faces.iter_mut().flat_map(|face| std::mem::take(&mut face.abilities));
        abilities.map(|ability| game.parse_ability(&ability, &Span::ROOT).tree).collect::<Vec<_>>()
    });
    let is_rest_alike = rest[0] == rest[1] && ours.len() == theirs.len();
    let mut pairs = ours.into_iter().zip(theirs).filter(|(ours, theirs)| ours != theirs);
    let ((mut ours, mut theirs), None) = (pairs.next().filter(|_| is_rest_alike)?, pairs.next()) else { return None };
    Some([take_steps(&mut ours)?, take_steps(&mut theirs)?]).filter(|_| ours == theirs)
}

/// Takes the steps out of a triggered or activated ability. Its targets are copied.
pub fn take_steps(ability: &mut Ability) -> Option<Side> {
    let (AbilityKind::Triggered { body, .. } | AbilityKind::Activated { body, .. }) = &mut ability.kind else {
        return None;
    };
    let targets = body.targets.iter().map(|(name, target)| (name.as_str(), target.write()));
    let targets = (!body.targets.is_empty()).then(|| targets.collect());
    Some(Side::Steps { targets, steps: std::mem::take(&mut body.steps).write() })
}

/// Leaves out the cost, so that any board can pay for it, and whatever is only printed.
pub fn bare(card: &mut Card) {
    card.printings.clear();
    card.details = Default::default();
    for face in &mut card.faces {
        let has_x = face.cost.as_ref().is_some_and(|cost| cost.contains('X'));
        face.cost = face.cost.take().map(|_| if has_x { "{X}" } else { "0" }.to_owned());
        face.text = None;
        face.details = Default::default();
    }
}

/// The card with other steps in its one ability that has any.
fn with_steps(mut card: Card, targets: Option<Value>, steps: Value, side: usize) -> Result<Card, Box<Finding>> {
    let abilities = card.faces.iter_mut().flat_map(|face| &mut face.abilities).filter_map(Value::as_object_mut);
    let mut bodies = abilities
        .filter_map(|ability| Some((*["spell", "do"].iter().find(|&&field| ability.contains_key(field))?, ability)));
    let (Some((field, ability)), None) = (bodies.next(), bodies.next()) else {
        let message = "steps can stand in only for a card with exactly one ability that has steps; give a whole card";
        return Err(Box::new(Finding::error("wrong-arguments", message).at(format!("$.{}", NAMES[side]))));
    };
    ability.insert(field.to_owned(), steps);
    ability.extend(targets.map(|targets| ("targets".to_owned(), targets)));
    Ok(card)
}
