//! Continuous changes, and how long they last.

use std::collections::HashSet;
use std::sync::Arc;

use super::call::by_name;
use super::{Binding, Compiler};
use crate::definition::DefinitionKind;
use crate::ir::{Aspect, Change, Duration, Edit, Kind, Node, Set, TagId, Types, Wording};
use crate::rules::position;
use crate::tree::{self, DefinitionBody, Expiry, Expr, Kept, Lost, Name, Spanned, Words};

impl Compiler<'_> {
    /// Edits come out in the order of their aspects, so that a change can take abilities away and then give some.
    pub(super) fn change(&mut self, change: &tree::Change) -> Arc<Change> {
        #[rustfmt::skip]
        let tree::Change {
            layer, copy, keep, controller, reword, types, lose_types, set_words, lose_words, words, lose, keywords, abilities,
            abilities_of, activated_of, base, set, add, fix, swap, permanent, label, cue,
        } = change;
        let (rules, mut edits) = (self.rules, Vec::new());
        edits.extend(self.optional(copy, |this, card| Edit::Copy(this.words(card, Kind::Cards))));
        edits.extend(keep.iter().map(|kept| match kept {
            Kept::Name => Edit::KeepName,
            Kept::Ability => Edit::KeepAbility,
            Kept::Abilities => Edit::KeepAbilities,
        }));
        edits.extend(self.optional(controller, Self::objects).map(Edit::Control));
        edits.extend(self.optional(reword, |this, words| Edit::Reword(this.words(words, Kind::Words))));
        let (gained, lost) = (self.types(types), self.types(lose_types));
        edits.extend((gained | lost != 0).then_some(Edit::Types { add: gained, remove: lost }));
        let first_word = edits.len();
        for (tags, how) in [(set_words, Wording::Replace), (lose_words, Wording::Remove), (words, Wording::Add)] {
            for (tag, words) in tags {
                edits.extend(self.visit(words, |this, words| this.word_edit(tag, words, how)));
            }
        }
        edits.extend(lose.iter().filter_map(|lost| match &lost.node {
            Lost::All => Some(Edit::LoseAll),
            Lost::Keyword(keyword) => self.keyword_word(keyword).map(Edit::Lose),
        }));
        if layer.is_some() {
            // A subtype may bring abilities, which the same change does not take away.
            edits[first_word..].sort_by_key(|edit| edit.aspect() != Aspect::Abilities);
        }
        edits.extend(self.granted_keywords(keywords).into_iter().map(Edit::Grant));
        edits.extend(self.granted_abilities(abilities).into_iter().map(Edit::Grant));
        for (cards, only_activated) in [(abilities_of, false), (activated_of, true)] {
            let cards = self.optional(cards, |this, cards| this.words(cards, Kind::Cards));
            edits.extend(cards.map(|cards| Edit::Borrow { cards, only_activated }));
        }
        for (stats, aspect) in [(base, Aspect::Base), (set, Aspect::Set), (add, Aspect::Add), (fix, Aspect::Fix)] {
            for (stat, value) in stats {
                edits.extend(self.visit(value, |this, value| this.stat_edit(aspect, stat, value)));
            }
        }
        if let Some(stats) = swap
            && let [Some(a), Some(b)] =
                stats.each_ref().map(|stat| self.visit(stat, |this, stat| rules.stat(this, stat)))
        {
            edits.push(Edit::Swap(a, b));
        }
        let (label, cue) = (label.clone(), cue.as_deref().map(Arc::from));
        let is_grantor = &mut |node| matches!(node, Node::Set(Set::Var(Change::GRANTOR)));
        let names_grantor =
            edits.iter().any(|edit| matches!(edit, Edit::Grant(own) if Node::Ability(own).any(is_grantor)));
        Arc::new(Change { edits, names_grantor, layer: *layer, permanent: *permanent, label, cue })
    }

    fn types(&mut self, names: &[Spanned<Name>]) -> Types {
        let known = self.rules.types.iter().map(String::as_str);
        let found = |name| self.visit(name, |this, name: &Name| position(this, "card type", name, known.clone()));
        names.iter().filter_map(found).fold(0, |types, index| types | 1 << index)
    }

    fn word_edit(&mut self, tag: &str, words: &Words, how: Wording) -> Option<Edit> {
        let known = self.rules.tags.iter().map(|tag| tag.name.as_str());
        let tag = TagId::new(position(self, "tag", tag, known)?);
        Some(Edit::Words { tag, words: as_one_list(self.words(words, Kind::Words)), how })
    }

    fn stat_edit(&mut self, aspect: Aspect, stat: &str, value: &Expr) -> Option<Edit> {
        let rules = self.rules;
        let (stat, value) = (rules.stat(self, stat)?, self.number(value));
        Some(Edit::Stat { aspect, stat, value })
    }

    /// `None` lasts until its bearer changes zones.
    pub(super) fn duration(&mut self, duration: &tree::Duration) -> Option<Arc<Duration>> {
        let text = |this: &Self| this.writer().duration(duration);
        match duration {
            tree::Duration::Variable(name) => self.bound(name, "a duration", |binding| {
                if let Binding::Duration(duration) = binding { Some(duration) } else { None }
            })?,
            tree::Duration::Inline(expiry) => Some(self.expiry(expiry, text(self))),
            tree::Duration::Call(call) => self.at_call(call, |this| {
                let definition = this.called(DefinitionKind::Duration, call)?;
                let DefinitionBody::Duration(expiry) = &definition.body else { return None };
                this.expand(definition, by_name(definition, call), &mut Vec::new(), |this| {
                    Some(this.expiry(expiry, text(this)))
                })
            }),
        }
    }

    pub(super) fn expiry(&mut self, Expiry { when, times, condition }: &Expiry, text: String) -> Arc<Duration> {
        let (slot, (ends, times, holds)) = self.aside(|this| {
            this.about_each(Kind::Objects, |this| {
                (this.patterns(when), this.number_or(times, 1), this.optional(condition, Self::condition))
            })
        });
        Arc::new(Duration { text, ends, times, holds, slot })
    }
}

/// Words that are all known become one list, which a static ability need not work out for each object that it reaches.
fn as_one_list(set: Set) -> Set {
    let Set::Union(parts) = &set else { return set };
    let (mut known, mut seen) = (Vec::new(), HashSet::new());
    for part in parts {
        let Set::Words(words) = part else { return set };
        known.extend(words.iter().copied().filter(|&word| seen.insert(word)));
    }
    Set::Words(known.into())
}
