//! Giving a parsed phrase its meaning, from left to right, so that a word such as "it" can find what came before.

mod fill;
mod memo;

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use smallvec::SmallVec;

use self::memo::{Memo, Question};
use crate::chart::{Budget, Chart, Exhausted, Input, Parts, PhraseId};
use crate::grammar::{BuiltIn, Ending, Grammar};
use crate::kinds::{Kind, KindList, Kinds};
use crate::rule::{Forgets, Rule};
use crate::template::Template;
use crate::term::Term;

/// How deep phrases may nest.
const MAX_DEPTH: usize = 100;

#[derive(Clone, Default)]
pub struct Meaning {
    pub term: Term,
    kinds: Kinds,
    /// The total of its rules' costs. The cheapest reading wins.
    cost: i64,
    /// Two readings of some part of it that differ and cost the same.
    pub doubt: Option<Box<Doubt>>,
    /// The rules of it and its parts, if the reader `notes_rules`.
    pub rules: Vec<usize>,
}

#[derive(Clone)]
pub struct Doubt {
    pub phrase: PhraseId,
    /// The rule and the meaning of each.
    pub readings: [(usize, Term); 2],
}

#[derive(Clone)]
pub enum Failure {
    Exhausted,
    Misfit(PhraseId, Misfit),
}

/// Why a rule whose pattern matched does not apply, in ascending order of how much that tells an author.
#[derive(Clone, PartialEq, PartialOrd)]
pub enum Misfit {
    Face,
    Kinds,
    /// Nothing inside used what the rule's `with` offered.
    Unused,
    /// Nothing outside collects what the rule sends.
    Unheard,
    Unmentioned,
    /// Two parts give this field.
    Clash(Arc<str>),
    /// A list or map is inside text, or something else is spread.
    Shape,
}

impl From<Exhausted> for Failure {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

type Meant<T = Meaning> = Result<T, Failure>;

/// What reading has left behind so far. A reading that is given up is cut off the ends of these lists.
#[derive(Default)]
struct Trail {
    mentions: Vec<(Kinds, Term)>,
    /// The mentions that were looked up, by index.
    recalled: Vec<usize>,
    sent: Vec<(Kind, Term)>,
    /// The stem of each name that was made.
    names: Vec<Arc<str>>,
}

impl Trail {
    fn mark(&self) -> [usize; 4] {
        [self.mentions.len(), self.recalled.len(), self.sent.len(), self.names.len()]
    }

    fn split_off(&mut self, [mentions, recalled, sent, names]: [usize; 4]) -> Self {
        Self {
            mentions: self.mentions.split_off(mentions),
            recalled: self.recalled.split_off(recalled),
            sent: self.sent.split_off(sent),
            names: self.names.split_off(names),
        }
    }

    fn append(&mut self, later: Self) {
        self.mentions.extend(later.mentions);
        self.recalled.extend(later.recalled);
        self.sent.extend(later.sent);
        self.names.extend(later.names);
    }
}

/// One use of a rule.
struct Frame<'g> {
    rule: &'g Rule,
    phrase: PhraseId,
    holes: SmallVec<[(Option<PhraseId>, Option<Meaning>); 3]>,
    names: SmallVec<[Option<Term>; 1]>,
    collected: Vec<(Kind, Term)>,
    /// The kinds of the mentions that it looked up, which `=^` stands for.
    recalled: Kinds,
}

pub struct Reader<'g> {
    grammar: &'g Grammar,
    input: &'g Input<'g>,
    chart: &'g Chart<'g>,
    face: &'g Kinds,
    budget: &'g mut Budget,
    trail: Trail,
    /// The channels that the phrases under way collect.
    open: Vec<Kind>,
    /// How many mentions and open channels are out of sight.
    hidden: (usize, usize),
    depth: usize,
    asked: Vec<Question>,
    /// By phrase.
    memos: Vec<SmallVec<[Rc<Memo>; 2]>>,
    /// By phrase, the least that it could cost.
    floors: Vec<Option<i64>>,
    pub notes_rules: bool,
}

impl<'g> Reader<'g> {
    pub fn new(
        grammar: &'g Grammar,
        input: &'g Input,
        chart: &'g Chart,
        face: &'g Kinds,
        budget: &'g mut Budget,
    ) -> Self {
        Self {
            grammar,
            input,
            chart,
            face,
            budget,
            trail: Trail::default(),
            open: Vec::new(),
            hidden: (0, 0),
            depth: 0,
            asked: Vec::new(),
            memos: vec![SmallVec::new(); chart.len()],
            floors: vec![None; chart.len()],
            notes_rules: false,
        }
    }

    pub fn phrase(&mut self, id: PhraseId) -> Meant {
        self.budget.spend(1)?;
        if self.depth == MAX_DEPTH {
            return Err(Failure::Exhausted);
        }
        self.depth += 1;
        let meaning = match self.chart.phrase(id).ways[..] {
            [] => Ok(self.built_in(id)),
            [(state, parts)] if self.grammar.state(state).endings.len() == 1 => {
                self.way(id, &self.grammar.state(state).endings[0], parts)
            }
            _ => self.remembered(id, |this| this.cheapest(id)),
        };
        self.depth -= 1;
        meaning
    }

    fn printed(&self, id: PhraseId) -> &'g str {
        let phrase = self.chart.phrase(id);
        self.input.printed(phrase.start, phrase.end)
    }

    fn built_in(&self, id: PhraseId) -> Meaning {
        let printed = self.printed(id);
        let (term, kinds) = match self.grammar.category(self.chart.phrase(id).category).built_in {
            Some(BuiltIn::Digits) => (Term::Number(printed.parse().unwrap_or_default()), Kinds::default()),
            Some(BuiltIn::Word) => (Term::Text(printed.to_lowercase().into()), self.grammar.kinds.find([printed])),
            _ => (Term::Text(printed.into()), Kinds::default()),
        };
        Meaning { term, kinds, ..Meaning::default() }
    }

    /// The rules that match a phrase and suit the face.
    fn ways(&self, id: PhraseId) -> impl Iterator<Item = (&'g Ending, Parts)> + use<'g> {
        let (grammar, face, ways) = (self.grammar, self.face, self.chart.phrase(id).ways.iter());
        let all =
            ways.flat_map(|&(state, parts)| grammar.state(state).endings.iter().map(move |ending| (ending, parts)));
        all.filter(move |(ending, _)| grammar.rules[ending.rule].suits(face))
    }

    /// The least that a way could cost, which it does if every rule in it applies.
    fn floor_of(&mut self, ending: &Ending, parts: Parts, depth: usize) -> Meant<i64> {
        self.budget.spend(1)?;
        if depth > 2 * MAX_DEPTH {
            return Err(Failure::Exhausted);
        }
        let mut total = self.grammar.rules[ending.rule].cost;
        for part in self.chart.parts(parts) {
            if self.floors[part.index()].is_none() {
                let mut least = None;
                for (ending, parts) in self.ways(part) {
                    let floor = self.floor_of(ending, parts, depth + 1)?;
                    least = Some(least.map_or(floor, |least: i64| least.min(floor)));
                }
                self.floors[part.index()] = Some(least.unwrap_or(0));
            }
            total += self.floors[part.index()].unwrap_or(0);
        }
        Ok(total)
    }

    fn cheapest(&mut self, id: PhraseId) -> Meant {
        let (mark, mut best, mut failure) = (self.trail.mark(), None::<(Meaning, Trail, usize)>, None);
        let mut ways = SmallVec::<[_; 4]>::new();
        for (ending, parts) in self.ways(id) {
            ways.push((self.floor_of(ending, parts, self.depth)?, ending, parts));
        }
        ways.sort_by_key(|&(floor, ..)| floor);
        for (floor, ending, parts) in ways {
            if best.as_ref().is_some_and(|(best, ..)| best.cost < floor) {
                break;
            }
            let outcome = self.way(id, ending, parts);
            let trail = self.trail.split_off(mark);
            match (outcome, &mut best) {
                (Err(Failure::Exhausted), _) => return Err(Failure::Exhausted),
                (Err(Failure::Misfit(at, misfit)), _) => {
                    if failure.as_ref().is_none_or(|(_, worst)| misfit > *worst) {
                        failure = Some((at, misfit));
                    }
                }
                (Ok(meaning), Some((rival, _, _))) if meaning.cost > rival.cost => {}
                (Ok(meaning), Some((rival, left, rule))) if meaning.cost == rival.cost => {
                    let differs = meaning.term != rival.term || trail.sent != left.sent;
                    let readings = [(*rule, rival.term.clone()), (ending.rule, meaning.term)];
                    let doubt = differs.then(|| Box::new(Doubt { phrase: id, readings }));
                    rival.doubt = rival.doubt.take().or(meaning.doubt).or(doubt);
                    rival.kinds.add_all(&meaning.kinds);
                }
                (Ok(meaning), _) => best = Some((meaning, trail, ending.rule)),
            }
        }
        let (at, misfit) = failure.unwrap_or((id, Misfit::Face));
        let (meaning, trail, _) = best.ok_or(Failure::Misfit(at, misfit))?;
        self.trail.append(trail);
        Ok(meaning)
    }

    fn way(&mut self, id: PhraseId, ending: &Ending, parts: Parts) -> Meant {
        let rule = &self.grammar.rules[ending.rule];
        if !rule.suits(self.face) {
            return Err(Failure::Misfit(id, Misfit::Face));
        }
        if !rule.wordings.is_empty() && !rule.wordings.iter().any(|words| self.input.has(words)) {
            return Err(Failure::Misfit(id, Misfit::Face));
        }
        let mut frame = Frame {
            rule,
            phrase: id,
            holes: (0..rule.holes).map(|_| (None, None)).collect(),
            names: rule.names.iter().map(|_| None).collect(),
            collected: Vec::new(),
            recalled: Kinds::default(),
        };
        for (&hole, part) in ending.holes.iter().rev().zip(self.chart.parts(parts)) {
            frame.holes[hole].0 = Some(part);
        }
        let (open, hidden) = (self.open.len(), self.hidden);
        if rule.apart {
            self.hidden = (self.trail.mentions.len(), open);
        }
        self.open.extend(&rule.channels);
        let inside = self.inside(&mut frame, &ending.holes);
        self.open.truncate(open);
        self.hidden = hidden;
        let term = inside?;
        self.send(&mut frame)?;
        self.conclude(frame, term, ending)
    }

    /// Reads a rule's parts, and gives what it means.
    fn inside(&mut self, frame: &mut Frame<'g>, in_order: &[usize]) -> Meant<Term> {
        let (rule, [first, recalled, sent, _]) = (frame.rule, self.trail.mark());
        let copies = self.rename(frame)?;
        let lent = self.mentions(frame, rule.assumes.iter().chain(&rule.with))?;
        let lent_at = self.trail.mentions.len()..self.trail.mentions.len() + lent.len();
        self.trail.mentions.extend(lent);
        for &hole in in_order {
            self.hole(frame, hole)?;
        }
        if !rule.channels.is_empty() {
            frame.collected =
                self.trail.sent.extract_if(sent.., |(channel, _)| rule.channels.contains(channel)).collect();
        }
        let term = self.fill(frame, &rule.gives)?;
        // Looking up a copy uses what it is a copy of.
        for at in self.trail.recalled[recalled..].iter_mut().filter(|at| copies.contains(at)) {
            *at = *at - copies.start + self.hidden.0;
        }
        let is_unused = |at: usize| {
            !matches!(self.trail.mentions[at].1, Term::Absent | Term::Null)
                && !self.trail.recalled[recalled..].contains(&at)
        };
        if (lent_at.start + rule.assumes.len()..lent_at.end).any(is_unused) {
            return Err(Failure::Misfit(frame.phrase, Misfit::Unused));
        }
        let own = self.mentions(frame, rule.mentions.iter())?;
        for (at, (kinds, term)) in self.trail.mentions.iter_mut().enumerate().skip(first) {
            match &rule.forgets {
                Forgets::Kinds(forgotten)
                    if !lent_at.contains(&at) && !copies.contains(&at) && !kinds.meets(forgotten) => {}
                _ => *kinds = Kinds::default(),
            }
            if kinds.meets(&rule.spoils) {
                *term = Term::Null;
            }
        }
        self.trail.mentions.extend(own.into_iter().filter(|(_, term)| !term.is_absent()));
        Ok(term)
    }

    fn mentions(
        &mut self,
        frame: &mut Frame<'g>,
        written: impl Iterator<Item = &'g (KindList, Template)>,
    ) -> Meant<Vec<(Kinds, Term)>> {
        written.map(|(kinds, template)| Ok((self.kinds(frame, kinds)?, self.fill(frame, template)?))).collect()
    }

    /// Mentions everything again with the rule's new names. Gives where the copies are.
    fn rename(&mut self, frame: &mut Frame<'g>) -> Meant<Range<usize>> {
        let start = self.trail.mentions.len();
        if frame.rule.renames.is_empty() {
            return Ok(start..start);
        }
        self.asked.push(Question::Everything);
        let mut copies = self.trail.mentions[self.hidden.0..].to_vec();
        for (old, new) in &frame.rule.renames {
            let Term::Text(new) = self.fill(frame, new)? else {
                return Err(Failure::Misfit(frame.phrase, Misfit::Shape));
            };
            for (_, term) in &mut copies {
                self.budget.spend(term.weight())?;
                *term = term.renamed(old, &new);
            }
        }
        let start = self.trail.mentions.len();
        self.trail.mentions.extend(copies);
        Ok(start..self.trail.mentions.len())
    }

    fn send(&mut self, frame: &mut Frame<'g>) -> Meant<()> {
        for (channel, template) in &frame.rule.sends {
            let sent = self.fill(frame, template)?;
            if !sent.is_absent() {
                let collector = self.find_collector(*channel);
                self.asked.push(Question::Channel(*channel, collector));
                if collector.is_none() {
                    return Err(Failure::Misfit(frame.phrase, Misfit::Unheard));
                }
                self.trail.sent.push((*channel, sent));
            }
        }
        Ok(())
    }

    /// Adds up the kinds, costs and doubts of a rule and its parts.
    fn conclude(&mut self, mut frame: Frame<'g>, term: Term, ending: &Ending) -> Meant {
        let rule = frame.rule;
        let own = rule.is.as_ref().map(|kinds| self.kinds(&mut frame, kinds)).transpose()?;
        let also = self.kinds(&mut frame, &rule.also)?;
        let mut meaning = Meaning { term, cost: rule.cost, ..Meaning::default() };
        meaning.rules.extend(self.notes_rules.then_some(ending.rule));
        for part in frame.holes.into_iter().filter_map(|(_, part)| part) {
            meaning.kinds.add_all(&part.kinds);
            meaning.cost += part.cost;
            meaning.doubt = meaning.doubt.or(part.doubt);
            meaning.rules.extend(part.rules);
        }
        meaning.kinds = own.unwrap_or(meaning.kinds);
        meaning.kinds.remove_all(&rule.also.without);
        meaning.kinds.add_all(&also);
        meaning.kinds.add_all(&ending.marks);
        Ok(meaning)
    }

    /// A part is read when it is first needed. An optional one that is not there gives `None`.
    fn hole<'f>(&mut self, frame: &'f mut Frame<'g>, hole: usize) -> Meant<Option<&'f Meaning>> {
        if let (Some(part), None) = frame.holes[hole] {
            let meaning = self.phrase(part)?;
            let fits = |list: &KindList| meaning.kinds.fits(&list.with, &list.without);
            if frame.rule.tests.iter().any(|(tested, wanted)| *tested == hole && !wanted.iter().any(fits)) {
                return Err(Failure::Misfit(frame.phrase, Misfit::Kinds));
            }
            frame.holes[hole].1 = Some(meaning);
        }
        Ok(frame.holes[hole].1.as_ref())
    }

    fn kinds(&mut self, frame: &mut Frame<'g>, list: &KindList) -> Meant<Kinds> {
        let mut kinds = list.with.clone();
        for &hole in &list.holes {
            if let Some(part) = self.hole(frame, hole)? {
                kinds.add_all(&part.kinds);
            }
        }
        if list.recalled {
            kinds.add_all(&frame.recalled);
        }
        kinds.remove_all(&list.without);
        Ok(kinds)
    }
}
