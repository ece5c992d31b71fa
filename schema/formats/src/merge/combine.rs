//! What a card holds once two files have spoken of it.

use cardwright_lang::card::TRANSLATED_FROM;
use cardwright_lang::names::squash;
use cardwright_lang::tree::Gap;
use cardwright_lang::{Card, Face, Finding, Printing};

use crate::format::{Format, Role};
use crate::magic::{LEGALITIES, has_printed_gap, identity, is_extra, same_printing, settle_printings};
use crate::sheet::Sheet;

/// A card that meets no stored card.
pub(super) fn first(mut card: Card, format: Format) -> Card {
    if format.spec().role == Role::Translated {
        card.details.edit(|details| drop(details.insert(TRANSLATED_FROM.into(), format.name().into())));
    }
    card
}

pub(super) fn combine(old: &Card, new: Card, format: Format) -> Card {
    let role = format.spec().role;
    let new = first(new, format);
    let is_only_text = new.faces.iter().any(|face| face.text.is_some() && face.is_bare());
    let keeps_behaviour = role == Role::Translated && (has_gaps(&new) || is_only_text) && is_authored_in_full(old);
    let mut card = match role {
        // A gold-bordered reprint adds a printing to the real card and nothing else.
        Role::Printed if is_extra(&new) && !is_extra(old) => with_printings(old.clone(), &new.printings),
        Role::Printed => with_behaviour(with_printings(new, &old.printings), old),
        _ if keeps_behaviour => with_printings(old.clone(), &new.printings),
        _ if identity(old).is_some() && identity(&new).is_none() => {
            let card = with_behaviour(with_printings(old.clone(), &new.printings), &new);
            with_languages_of(card, &new)
        }
        _ => new,
    };
    card.key.clone_from(&old.key);
    // A row that replaces its card says all that there is to say of it.
    if format.is_sheet() { card } else { with_other_languages(card, old) }
}

/// `card`, with what `other` says in the languages of which `card` says nothing.
pub fn with_other_languages(mut card: Card, other: &Card) -> Card {
    let same_shape = card.faces.len() == other.faces.len();
    for (at, known) in other.faces.iter().enumerate().filter(|(_, face)| !face.translations.is_empty()) {
        let Some(place) = place_of(known, at, &card, same_shape) else { continue };
        for (language, translation) in &known.translations {
            card.faces[place].translations.entry(language.clone()).or_insert_with(|| translation.clone());
        }
    }
    card
}

/// `card` with the translations of `source` in place of its own.
fn with_languages_of(mut card: Card, source: &Card) -> Card {
    card.faces.iter_mut().for_each(|face| face.translations.clear());
    with_other_languages(card, source)
}

/// Tells an author when the printed data that is already stored wins over what they wrote.
pub(super) fn overruled(old: &Card, new: &Card, role: Role) -> Option<Finding> {
    let differs = |face: &Face| {
        let Some(printed) = old.faces.iter().find(|printed| same_face(printed, face)) else { return false };
        (face.cost.is_some() && face.cost != printed.cost)
            || face.stats.iter().any(|(name, value)| printed.stats.get(name) != Some(value))
            || face.types.iter().any(|name| !printed.types.contains(name))
            || face.subtypes.iter().any(|name| !printed.subtypes.contains(name))
            || (face.text.is_some() && face.text != printed.text)
    };
    let meets_printed_data = role == Role::Authored && identity(old).is_some() && identity(new).is_none();
    (meets_printed_data && new.faces.iter().any(differs)).then(|| {
        let message = "the imported card's printed cost, types, stats and text are kept; give a variant its own `key`";
        Finding::warning("printed-data-kept", message)
    })
}

/// `old` as a sheet's `row`, which was read as `new`, leaves it.
pub(super) fn with_row(old: &Card, new: &Card, sheet: &Sheet, row: usize) -> Result<Card, Box<Finding>> {
    let mut card = sheet.lay(row, new, old)?;
    let behaviour = |card: &'_ Card| {
        card.faces.iter().map(|face| (face.keywords.clone(), face.abilities.clone())).collect::<Vec<_>>()
    };
    let is_rewritten = behaviour(&card) != behaviour(old);
    if is_rewritten && !new.is_translated() {
        card.forget_translation();
    }
    // A row that meets a printed card only by its name may be another card altogether.
    if identity(old).is_some() && identity(new).is_none() && !sheet.has_key(row) {
        let printings =
            if new.printings.iter().any(|printing| printing.set.is_empty()) { &[][..] } else { &new.printings };
        return Ok(with_languages_of(with_behaviour(with_printings(old.clone(), printings), &card), &card));
    }
    Ok(card)
}

fn has_gaps(card: &Card) -> bool {
    card.faces.iter().flat_map(|face| &face.abilities).any(|ability| Gap::reason_in(ability).is_some())
}

fn has_behaviour(face: &Face) -> bool {
    !face.keywords.is_empty() || !face.abilities.is_empty()
}

fn is_authored_in_full(card: &Card) -> bool {
    !card.is_translated() && !has_gaps(card) && card.faces.iter().any(has_behaviour)
}

fn same_face(a: &Face, b: &Face) -> bool {
    a.name == b.name || squash(&a.name) == squash(&b.name)
}

/// Which face of `card` is the one that another version of it has `at` some place.
fn place_of(known: &Face, at: usize, card: &Card, same_shape: bool) -> Option<usize> {
    let in_place = Some(at).filter(|&at| same_shape && same_face(&card.faces[at], known));
    in_place.or_else(|| card.faces.iter().position(|face| same_face(face, known))).or(same_shape.then_some(at))
}

/// `card` with the other printings too. Where both have one, `others` only fills in what is missing.
fn with_printings(mut card: Card, others: &[Printing]) -> Card {
    for other in others {
        let Some(known) = card.printings.iter_mut().find(|known| same_printing(known, other)) else {
            card.printings.push(other.clone());
            continue;
        };
        let fields = [
            (&mut known.set_name, &other.set_name),
            (&mut known.rarity, &other.rarity),
            (&mut known.image, &other.image),
        ];
        for (field, value) in fields.into_iter().filter(|(field, _)| field.is_none()) {
            field.clone_from(value);
        }
        known.details.edit(|details| {
            // A printing that has lost its status in a format must not get it back.
            for (name, value) in other.details.to_map().into_iter().filter(|(name, _)| name != LEGALITIES) {
                details.entry(name).or_insert(value);
            }
        });
    }
    settle_printings(&mut card);
    card
}

/// The printed card, behaving as `source` does on each face of which `source` knows.
fn with_behaviour(mut card: Card, source: &Card) -> Card {
    let same_shape = card.faces.len() == source.faces.len();
    for (at, known) in source.faces.iter().enumerate().filter(|(_, face)| !has_printed_gap(face)) {
        let Some(place) = place_of(known, at, &card, same_shape) else {
            card.faces.extend(Some(known.clone()).filter(has_behaviour));
            continue;
        };
        let face = &mut card.faces[place];
        if has_behaviour(known) || !has_printed_gap(face) {
            face.keywords.clone_from(&known.keywords);
            face.abilities.clone_from(&known.abilities);
        }
    }
    card.details.edit(|details| {
        details.shift_remove(TRANSLATED_FROM);
        details.extend(source.details.to_map().into_iter().filter(|(name, _)| !is_printed_detail(name)));
    });
    card
}

/// These come and go with the printed data: a card that leaves the reserved list must lose `reserved`.
fn is_printed_detail(name: &str) -> bool {
    const PRINTED: [&str; 13] = [
        "oracle_id",
        "reprints",
        "layout",
        "extra",
        "mana_value",
        "colors",
        "color_identity",
        "keywords",
        "legalities",
        "reserved",
        "edhrec_rank",
        "game_changer",
        "produced_mana",
    ];
    PRINTED.contains(&name)
}
