//! A row changes the fields that its sheet has columns for, and leaves the rest of the stored card as it is.

use std::collections::HashSet;

use cardwright_lang::document::{CARD_FIELDS, FACE_FIELDS};
use cardwright_lang::{Card, Face, Finding, Printing, Severity};
use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value};

/// What a sheet's cards do not tell: which of their fields it speaks of.
#[derive(Debug)]
pub struct Sheet {
    /// Such as `cost` and `stats.power`.
    pub(crate) fields: IndexSet<String>,
    /// One for each of the document's cards.
    pub(crate) rows: Vec<Filled>,
    /// Of a row that does not fit its card.
    pub(crate) severity: Severity,
}

/// Which of a row's cells are not blank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Filled {
    key: bool,
    name: bool,
    faces: bool,
    /// Any field of one face.
    face: bool,
    /// Any field of one printing.
    printing: bool,
    set: bool,
}

impl Filled {
    pub fn of(fields: &Map<String, Value>) -> Self {
        let has = |field: &str| fields.contains_key(field);
        Self {
            key: has("key"),
            name: has("name"),
            faces: has("faces"),
            face: FACE_FIELDS.iter().filter(|field| !CARD_FIELDS.contains(field)).any(|field| has(field)),
            printing: has("printing"),
            set: fields.get("printing").is_some_and(|printing| printing.get("set").is_some()),
        }
    }
}

impl Sheet {
    pub(crate) fn has(&self, field: &str) -> bool {
        self.fields.contains(field)
    }

    /// Whether its rows can only change cards that are stored, or that another file brings.
    pub fn is_nameless(&self) -> bool {
        !self.has("name")
    }

    pub(crate) fn has_key(&self, row: usize) -> bool {
        self.rows[row].key
    }

    /// Why a row that meets no stored card cannot be a new one.
    pub(crate) fn lack(&self, row: usize, card: &Card) -> Option<Box<Finding>> {
        let message = || format!("no card has the key `{}`, and a new one needs a `name`", card.key);
        (!self.rows[row].name).then(|| self.fault("unknown-card", message()))
    }

    /// `old` with the sheet's fields as they are in `new`, which is the card read from `row`.
    pub fn lay(&self, row: usize, new: &Card, old: &Card) -> Result<Card, Box<Finding>> {
        let (filled, mut card) = (self.rows[row], old.clone());
        if filled.name {
            if let [face] = &mut card.faces[..]
                && face.name == card.name
            {
                face.name.clone_from(&new.name);
            }
            card.name.clone_from(&new.name);
        }
        self.take("token", &mut card.token, &new.token);
        // A blank cell beside a card that is written under `faces` says nothing of it.
        match (card.is_flat(), &mut card.faces[..]) {
            _ if filled.faces => card.faces.clone_from(&new.faces),
            (false, _) if !filled.face => {}
            (false, _) if self.has("faces") => {
                card.faces = vec![Face { name: card.name.clone(), ..new.faces[0].clone() }]
            }
            (_, [face]) => self.lay_face(&new.faces[0], face),
            _ => {
                let message = format!("`{}` has several faces; change them in a `faces` column", old.name);
                return Err(self.fault("several-faces", message));
            }
        }
        self.lay_printings(filled, &new.printings, &mut card.printings)?;
        self.take("details", &mut card.details, &new.details);
        if self.in_group("details").next().is_some() && !self.has("details") {
            let blank: HashSet<&str> = self.in_group("details").filter(|name| !new.details.has(name)).collect();
            card.details.edit(|details| {
                details.retain(|name, _| !blank.contains(name.as_str()));
                details.extend(new.details.to_map());
            });
        }
        Ok(card)
    }

    fn lay_face(&self, new: &Face, face: &mut Face) {
        self.take("cost", &mut face.cost, &new.cost);
        // A type line gives these without columns of their own.
        for (field, old, new) in
            [("types", &mut face.types, &new.types), ("subtypes", &mut face.subtypes, &new.subtypes)]
        {
            if self.has(field) || !new.is_empty() {
                old.clone_from(new);
            }
        }
        self.take("type_line", &mut face.type_line, &new.type_line);
        self.take("text", &mut face.text, &new.text);
        self.take("keywords", &mut face.keywords, &new.keywords);
        self.take("abilities", &mut face.abilities, &new.abilities);
        self.take_group("stats", &mut face.stats, &new.stats);
        self.take_group("tags", &mut face.tags, &new.tags);
        for (language, part) in self.in_group("translations").filter_map(|field| field.split_once('.')) {
            let new = new.translations.get(language).cloned().unwrap_or_default();
            let old = face.translations.entry(language.to_owned()).or_default();
            match part {
                "name" => old.name = new.name,
                "type_line" => old.type_line = new.type_line,
                _ => old.text = new.text,
            }
        }
        face.translations.retain(|_, translation| !translation.is_empty());
    }

    /// As in an export, a lone printing with no details belongs to the columns `set` to `image`, and any others to
    /// `printings`. A blank cell removes only what belongs to its column.
    fn lay_printings(&self, filled: Filled, new: &[Printing], all: &mut Vec<Printing>) -> Result<(), Box<Finding>> {
        let is_lone = matches!(&all[..], [only] if only.details.is_empty());
        let own = new.first().filter(|_| filled.printing);
        if self.has("printings") && (new.len() > usize::from(filled.printing) || !is_lone) {
            *all = new.to_vec();
            return Ok(());
        }
        let place = match own {
            _ if is_lone => 0,
            None => return Ok(()),
            Some(_) if !filled.set && all.len() <= 1 => 0,
            Some(_) if !filled.set => return Err(self.needs_set()),
            Some(own) => self.place_of(own, all)?,
        };
        if place == all.len() {
            all.push(Printing::default());
        }
        let (blank, printing) = (Printing::default(), &mut all[place]);
        let own = own.unwrap_or(&blank);
        self.take("set_name", &mut printing.set_name, &own.set_name);
        self.take("number", &mut printing.number, &own.number);
        self.take("rarity", &mut printing.rarity, &own.rarity);
        self.take("image", &mut printing.image, &own.image);
        self.take("set", &mut printing.set, &own.set);
        if *printing == blank {
            all.remove(place);
        }
        Ok(())
    }

    /// Which printing a row means by its set and number; past the end for a new one.
    fn place_of(&self, own: &Printing, all: &[Printing]) -> Result<usize, Box<Finding>> {
        let in_set: Vec<usize> = (0..all.len()).filter(|&at| all[at].set.eq_ignore_ascii_case(&own.set)).collect();
        match in_set[..] {
            [] => Ok(all.len()),
            [only] => Ok(only),
            _ if own.number.is_some() => {
                Ok(in_set.into_iter().find(|&at| all[at].number == own.number).unwrap_or(all.len()))
            }
            _ => Err(self
                .fault("missing-field", format!("the card has several printings in `{}`; give a `number`", own.set))),
        }
    }

    fn take<T: Clone>(&self, field: &str, old: &mut T, new: &T) {
        if self.has(field) {
            old.clone_from(new);
        }
    }

    fn take_group<T: Clone>(&self, group: &str, old: &mut IndexMap<String, T>, new: &IndexMap<String, T>) {
        old.retain(|name, _| new.contains_key(name) || !self.has(&format!("{group}.{name}")));
        old.extend(new.clone());
    }

    fn in_group<'s>(&'s self, group: &'s str) -> impl Iterator<Item = &'s str> {
        self.fields.iter().filter_map(move |field| field.strip_prefix(group)?.strip_prefix('.'))
    }

    fn needs_set(&self) -> Box<Finding> {
        self.fault("missing-field", "say which printing this row is about, in a `set` column".into())
    }

    fn fault(&self, code: &'static str, message: String) -> Box<Finding> {
        Box::new(Finding::new(self.severity, code, message))
    }
}
