//! What an ability is made of, for people, search and the store.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::deeds::{Deed, Part};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Generated from the ability as authored; for a gap, its label or else the reason.
    pub text: String,
    /// The author's own display text, which is never run.
    pub label: Option<String>,
    /// Why the ability does not run, if it does not.
    pub gap: Option<String>,
    /// The keyword that the ability is, if it is one.
    pub keyword: Option<Use>,
    pub triggers: Vec<Use>,
    pub conditions: Vec<Use>,
    pub effects: Vec<Use>,
    /// The name of each duration that it states.
    pub durations: Vec<String>,
    pub behaviour: Behaviour,
}

/// A definition or built-in step as one ability writes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Use {
    pub name: String,
    pub arguments: Value,
}

/// The squashed words that `when:`, `does:` and `if:` find, after definitions are expanded. Costs are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Behaviour {
    pub when: Vec<String>,
    pub does: Vec<String>,
    pub conditions: Vec<String>,
    /// Which of [`crate::deeds::KINDS`] it is. A keyword may be several.
    pub kinds: Vec<String>,
    pub deeds: Vec<Deed>,
}

impl Behaviour {
    /// The names of definitions say what it does only as far as its deeds bear them out, and the deeds say more.
    pub(crate) fn agree_with_deeds(&mut self) {
        let Self { when, does, deeds, .. } = self;
        let has = |part: Part, verb: &str| deeds.iter().any(|deed| deed.part == part && deed.has_verb(verb));
        let is_signed = |verb: &str| !deeds.is_empty() && matches!(verb, "buff" | "weaken");
        does.retain(|verb| has(Part::Effect, verb) || !(is_signed(verb) || has(Part::Cost, verb)));
        for (part, words) in [(Part::Trigger, when), (Part::Effect, does)] {
            for deed in deeds.iter().filter(|deed| deed.part == part) {
                if words.iter().all(|known| known != deed.verb()) {
                    words.push(deed.verb().to_owned());
                }
            }
        }
    }
}

impl Outline {
    /// One line: the label, or else the generated text.
    pub fn short_text(&self) -> &str {
        self.label.as_deref().unwrap_or(&self.text)
    }

    /// The short text under a line that names the ability's triggers, durations, conditions and effects.
    pub fn full_text(&self) -> String {
        let names = |uses: &[Use]| uses.iter().map(|used| used.name.as_str()).collect::<Vec<_>>().join(", ");
        let parts = [names(&self.triggers), self.durations.join(", "), names(&self.conditions), names(&self.effects)];
        let tags: Vec<String> = parts.iter().filter(|part| !part.is_empty()).map(|part| format!("[{part}]")).collect();
        if tags.is_empty() {
            self.short_text().to_owned()
        } else {
            format!("{}\n{}", tags.join(" "), self.short_text())
        }
    }
}
