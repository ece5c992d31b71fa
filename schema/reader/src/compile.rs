//! From a game's files to its grammar.

use rustc_hash::FxHashMap;
use serde_json::{Map, Value, json};

use crate::grammar::{BuiltIn, Category, CategoryId, Ending, Grammar, State, StateId};
use crate::kinds::Kinds;
use crate::pattern::{self, Part, Wording};
use crate::rule::Rule;
use crate::tidy::Signatures;
use crate::{Mistake, Source, listed};

/// The most states that a grammar's tries may have, and the most categories.
const MAX_STATES: usize = 500_000;
const MAX_CATEGORIES: usize = 2000;

type Checked<T = ()> = Result<T, String>;

struct Builder<'s> {
    source: &'s Source<'s>,
    grammar: Grammar,
    by_name: FxHashMap<String, CategoryId>,
    /// Where each category was first named.
    named_at: Vec<Vec<String>>,
    shorthands: Vec<(String, String)>,
    path: Vec<String>,
    mistakes: Vec<Mistake>,
}

impl Grammar {
    /// # Errors
    /// Gives every mistake in the grammar.
    pub fn compile(source: &Source) -> Result<Self, Vec<Mistake>> {
        let grammar = Self { signatures: Signatures::of(source), ..Self::default() };
        let (by_name, named_at, shorthands, path, mistakes) = Default::default();
        let mut builder = Builder { source, grammar, by_name, named_at, shorthands, path, mistakes };
        builder.build();
        if builder.mistakes.is_empty() { Ok(builder.grammar) } else { Err(builder.mistakes) }
    }
}

fn map<'v>(value: &'v Value, of: &str) -> Checked<&'v Map<String, Value>> {
    value.as_object().ok_or_else(|| format!("expected a map of {of}"))
}

fn text<'v>(value: &'v Value, wanted: &str) -> Checked<&'v str> {
    value.as_str().ok_or_else(|| format!("expected {wanted}"))
}

impl Builder<'_> {
    fn build(&mut self) {
        // In a fixed order, so that no reading depends on the order of files.
        let (mut entries, mut definitions) = (self.source.entries.clone(), self.source.definitions.clone());
        entries.sort_by_key(|&(name, _)| name);
        definitions.sort_by_key(|&(section, name, _)| (section, name));
        // Patterns are rewritten as text is, so the settings come first.
        for &(name, body) in &entries {
            self.at(&["grammar", name], |this| map(body, "categories").map(|fields| this.settings(fields)));
        }
        for &(name, body) in &entries {
            for (field, value) in body.as_object().into_iter().flatten() {
                self.at(&["grammar", name, field], |this| match field.as_str() {
                    "description" | "same" | "reminders" | "shorthands" => Ok(()),
                    "by_hand" => this.each(value, "cards' names", |this, _, texts| {
                        this.each(texts, "hashes", |this, hash, written| {
                            this.grammar.by_hand.add(hash, listed(written))
                        })
                    }),
                    "lists" => this.each(value, "categories", Self::word_list),
                    category => listed(value).iter().try_for_each(|rules| {
                        this.each(rules, "patterns", |this, pattern, body| {
                            this.rule(category, pattern, this.wordings(pattern)?, body)
                        })
                    }),
                });
            }
        }
        for (section, name, body) in definitions {
            for pattern in body.get("reads").into_iter().flat_map(listed) {
                self.at(&[section, name, "reads"], |this| this.reads(section, name, body, text(pattern, "a pattern")?));
            }
        }
        self.check_categories();
        self.find_first_words();
        self.grammar.ability = self.by_name.get("ability").copied();
        self.grammar.printed_type = self.by_name.get("printed_type").copied();
        self.grammar.itself = self.by_name.get("self").copied();
    }

    fn at(&mut self, keys: &[&str], work: impl FnOnce(&mut Self) -> Checked) {
        let depth = self.path.len();
        self.path.extend(keys.iter().map(|&key| key.to_owned()));
        if let Err(message) = work(self) {
            self.mistakes.push(Mistake { path: self.path.clone(), message });
        }
        self.path.truncate(depth);
    }

    fn each(&mut self, value: &Value, of: &str, work: impl Fn(&mut Self, &str, &Value) -> Checked) -> Checked {
        for (key, value) in map(value, of)? {
            self.at(&[key], |this| work(this, key, value));
        }
        Ok(())
    }

    fn settings(&mut self, fields: &Map<String, Value>) {
        for pair in fields.get("reminders").into_iter().flat_map(listed) {
            self.at(&["reminders"], |this| {
                let pair = pair.as_str().and_then(|pair| pair.chars().collect::<Vec<_>>().try_into().ok());
                this.grammar.lexicon.reminders.push(pair.ok_or("expected a pair of brackets, such as \"()\"")?);
                Ok(())
            });
        }
        if let Some(shorthands) = fields.get("shorthands") {
            self.at(&["shorthands"], |this| {
                this.each(shorthands, "patterns", |this, short, long| {
                    this.shorthands.push((short.to_owned(), text(long, "a part of a pattern")?.to_owned()));
                    if short.is_empty() { Err("a shorthand cannot be empty".into()) } else { Ok(()) }
                })
            });
        }
        let Some(same) = fields.get("same") else { return };
        self.at(&["same"], |this| {
            this.each(same, "wordings", |this, wording, usual| {
                let has_words = this.grammar.lexicon.treat_as(wording, text(usual, "the usual wording")?);
                has_words.then_some(()).ok_or_else(|| "both wordings need words".to_owned())
            })
        });
    }

    fn wordings(&self, pattern: &str) -> Checked<Vec<Wording>> {
        let (mut written, mut rest) = (String::new(), pattern);
        while let Some(letter) = rest.chars().next() {
            let found = self.shorthands.iter().find(|(short, _)| !short.is_empty() && rest.starts_with(short));
            let (length, long) = found.map_or((letter.len_utf8(), None), |(short, long)| (short.len(), Some(long)));
            written.push_str(long.map_or(&rest[..length], String::as_str));
            rest = &rest[length..];
        }
        pattern::wordings(&written)
    }

    /// A rule for each form of each word in some of the game's groups of subtypes.
    fn word_list(&mut self, category: &str, list: &Value) -> Checked {
        let fields = map(list, "from, forms and is")?;
        if let Some(stray) = fields.keys().find(|name| !["from", "forms", "is"].contains(&name.as_str())) {
            return Err(format!("a list has no `{stray}`; its fields are from, forms, is"));
        }
        let (plain, groups) = (json!("*"), self.source.rules.get("subtypes"));
        let forms = listed(fields.get("forms").unwrap_or(&plain)).iter().map(|form| text(form, "a form, such as `*s`"));
        let forms: Vec<&str> = forms.collect::<Checked<_>>()?;
        let kinds = fields.get("is").map_or(Ok(""), |kinds| text(kinds, "kinds"))?;
        for group in listed(fields.get("from").ok_or("`from` is required")?) {
            let group = text(group, "a group of subtypes")?;
            let words = groups.and_then(|groups| groups.get(group));
            let words = words.ok_or_else(|| format!("the game has no group of subtypes named `{group}`"))?;
            for word in listed(words).iter().filter_map(Value::as_str) {
                let wordings = forms.iter().filter_map(|form| inflected(word, form)).map(|form| vec![Part::Text(form)]);
                let own: String = word.chars().filter(|&letter| pattern::is_name_part(letter)).collect();
                self.rule(category, word, wordings.collect(), &json!({"gives": word, "is": format!("{kinds} {own}")}))?;
                if let Some(rule) = self.grammar.rules.last_mut() {
                    rule.is_listed = true;
                }
            }
        }
        Ok(())
    }

    /// A definition's own wording. A hole is named for a parameter, and by default its category is that one's type.
    fn reads(&mut self, section: &str, name: &str, body: &Value, pattern: &str) -> Checked {
        let (mut wordings, mut arguments) = (self.wordings(pattern)?, Map::new());
        for part in wordings.iter_mut().flatten() {
            let Part::Hole { name: hole, category } = part else { continue };
            let param = body.get("params").and_then(|params| params.get(&*hole));
            let param = param.ok_or_else(|| format!("`{name}` has no parameter `{hole}`"))?;
            *category = category.take().or_else(|| param.get("type").unwrap_or(param).as_str().map(str::to_owned));
            arguments.insert(hole.clone(), format!("<{hole}>").into());
        }
        let gives = match section {
            _ if arguments.is_empty() && section != "effects" => json!(name),
            // These stand in expressions, where arguments are given in order.
            "terms" | "conditions" => {
                let params = body["params"].as_object().into_iter().flat_map(Map::keys);
                let given: Vec<&str> = params.map_while(|param| arguments.get(param)?.as_str()).collect();
                json!(format!("{name}({})", given.join(", ")))
            }
            _ => json!({name: arguments}),
        };
        self.rule(section.trim_end_matches('s'), pattern, wordings, &json!({"gives": gives}))
    }

    fn rule(&mut self, category: &str, pattern: &str, wordings: Vec<Wording>, body: &Value) -> Checked {
        cardwright_interrupt::point();
        let category = self.category(category)?;
        if self.grammar.category(category).built_in.is_some() {
            return Err("a built-in category takes no rules".into());
        }
        let (mut holes, mut endings) = (Vec::new(), Vec::new());
        for wording in &wordings {
            endings.push(self.wording(category, wording, &mut holes)?);
        }
        let label = format!("{}: {pattern}", self.path[1]);
        let rule = Rule::compile(label, &holes, body, &mut self.grammar.kinds, &mut self.grammar.lexicon)?;
        for (state, ending) in endings {
            let endings = &mut self.grammar.states[state.0 as usize].endings;
            if !endings.contains(&ending) {
                endings.push(ending);
            }
        }
        self.grammar.rules.push(rule);
        if self.grammar.kinds.are_too_many() {
            return Err(format!("a grammar may have {} kinds", u16::MAX));
        }
        Ok(())
    }

    /// Adds a wording to a trie. Gives where it ends. `names` are the holes of the rule so far.
    fn wording(&mut self, of: CategoryId, wording: &Wording, names: &mut Vec<String>) -> Checked<(StateId, Ending)> {
        let start = self.grammar.category(of).start;
        let (mut state, mut holes, mut marks) = (start, Vec::new(), Kinds::default());
        for part in wording {
            match part {
                Part::Text(text) => {
                    for word in self.grammar.lexicon.learn(text) {
                        let found = self.grammar.state(state).words.binary_search_by_key(&word, |&(known, _)| known);
                        let at = found.or_else(|at| {
                            let next = self.new_state()?;
                            self.grammar.states[state.0 as usize].words.insert(at, (word, next));
                            Checked::Ok(at)
                        })?;
                        state = self.grammar.state(state).words[at].1;
                    }
                }
                Part::Mark(kind) => marks.add(self.grammar.kinds.learn(kind)),
                Part::Hole { name, category } => {
                    let hole = names.iter().position(|known| known == name).unwrap_or(names.len());
                    names.extend((hole == names.len()).then(|| name.clone()));
                    if holes.contains(&hole) {
                        return Err(format!("two holes are named `{name}`; write one as `<other:{name}>`"));
                    }
                    holes.push(hole);
                    let category = self.category(category.as_deref().unwrap_or(name.trim_start_matches('_')))?;
                    state = self.after_hole(state, category)?;
                }
            }
        }
        let ending = Ending { rule: self.grammar.rules.len(), holes, marks };
        if state == start { Err("a pattern must need at least one word".into()) } else { Ok((state, ending)) }
    }

    fn after_hole(&mut self, state: StateId, category: CategoryId) -> Checked<StateId> {
        if let Some(&(_, next)) = self.grammar.state(state).holes.iter().find(|(known, _)| *known == category) {
            return Ok(next);
        }
        let next = self.new_state()?;
        self.grammar.states[state.0 as usize].holes.push((category, next));
        Ok(next)
    }

    fn new_state(&mut self) -> Checked<StateId> {
        if self.grammar.states.len() >= MAX_STATES {
            return Err(format!("a grammar's wordings may have {MAX_STATES} words in all"));
        }
        self.grammar.states.push(State::default());
        Ok(StateId(self.grammar.states.len() as u32 - 1))
    }

    fn category(&mut self, name: &str) -> Checked<CategoryId> {
        if let Some(&known) = self.by_name.get(name) {
            return Ok(known);
        }
        if self.by_name.len() >= MAX_CATEGORIES {
            return Err(format!("a grammar may have {MAX_CATEGORIES} categories"));
        }
        let (id, start) = (CategoryId(self.by_name.len() as u32), self.new_state()?);
        let built_in = BuiltIn::NAMES.iter().find(|(known, _)| *known == name).map(|&(_, built_in)| built_in);
        let first_built_ins = built_in.map_or(0, BuiltIn::bit);
        let category = Category { name: name.to_owned(), start, built_in, first_words: Vec::new(), first_built_ins };
        self.grammar.categories.push(category);
        self.by_name.insert(name.to_owned(), id);
        self.named_at.push(self.path.clone());
        Ok(id)
    }

    fn check_categories(&mut self) {
        let grammar = &self.grammar;
        // The categories that one can be with no other word.
        let alone = |category: &Category| {
            let holes = grammar.state(category.start).holes.iter();
            holes.filter(|(_, next)| !grammar.state(*next).endings.is_empty()).map(|(inner, _)| inner.0 as usize)
        };
        for (index, (category, path)) in grammar.categories.iter().zip(&self.named_at).enumerate() {
            cardwright_interrupt::point();
            let (start, name) = (grammar.state(category.start), &category.name);
            let (mut seen, mut pending) = (vec![false; grammar.categories.len()], alone(category).collect::<Vec<_>>());
            while let Some(inner) = pending.pop() {
                if !std::mem::replace(&mut seen[inner], true) {
                    pending.extend(alone(&grammar.categories[inner]));
                }
            }
            let message = match () {
                () if seen[index] => format!("`{name}` can be just `<{name}>`, so it would be read for ever"),
                () if category.built_in.is_some() || !start.words.is_empty() || !start.holes.is_empty() => continue,
                () => format!("the category `{name}` has no rules"),
            };
            self.mistakes.push(Mistake { path: path.clone(), message });
        }
    }

    fn find_first_words(&mut self) {
        let Grammar { categories, states, lexicon, .. } = &mut self.grammar;
        for category in categories.iter_mut() {
            category.first_words = vec![0; lexicon.len().div_ceil(64)];
            for (word, _) in &states[category.start.0 as usize].words {
                category.first_words[word.0 as usize / 64] |= 1 << (word.0 % 64);
            }
        }
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for outer in 0..categories.len() {
                cardwright_interrupt::point();
                for (inner, _) in &states[categories[outer].start.0 as usize].holes {
                    let Ok([outer, inner]) = categories.get_disjoint_mut([outer, inner.0 as usize]) else { continue };
                    is_growing |= inner.first_built_ins & !outer.first_built_ins != 0;
                    outer.first_built_ins |= inner.first_built_ins;
                    for (outer, inner) in outer.first_words.iter_mut().zip(&inner.first_words) {
                        is_growing |= inner & !*outer != 0;
                        *outer |= inner;
                    }
                }
            }
        }
    }
}

/// A word in a form such as `*s`, or `*y=*ies` for one that ends in `y`.
fn inflected(word: &str, form: &str) -> Option<String> {
    let (from, to) = form.split_once('=').unwrap_or(("*", form));
    let stem = match from.strip_prefix('*') {
        Some(ending) => word.strip_suffix(ending)?,
        None => (word == from).then_some(word)?,
    };
    Some(to.replace('*', stem))
}
