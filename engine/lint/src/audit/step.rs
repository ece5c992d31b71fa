//! One action of a description, with its selection, condition and loop.

use super::clause::{Clause, Link};
use super::reach::{Reach, every_player};
use super::verbs::{Act, verb};
use super::words::{
    PARTS, PLACES, STATS, THINGS, TIMES, among, before, find, first, has, has_noun, is_amount, is_filler,
    is_multiplier, is_noun, is_quantity, is_signed, quote, says, starts_with,
};

#[derive(Clone, Debug)]
pub struct Step {
    pub act: Act,
    pub verb: String,
    pub link: Link,
    /// The whole clause, for quoting and for finer questions.
    pub words: Vec<String>,
    /// The words after the verb that say what is acted on.
    pub object: Vec<String>,
    pub is_optional: bool,
    /// Every player, or every opponent, does it or suffers it.
    pub for_players: bool,
    pub reach: Option<Reach>,
    /// It goes on until something turns up.
    pub is_search: bool,
    /// It is done several times over.
    pub is_repeated: bool,
    /// The `B` of `A for each B`.
    pub per: Option<String>,
    pub condition: Option<String>,
    /// The event that it waits for, if that is said after it: `draw a card on death`.
    pub timing: Option<String>,
}

impl Step {
    pub fn of(clause: &Clause) -> Self {
        Self::doing(clause.act(), clause)
    }

    /// The clause read as if its verb did this.
    pub fn doing(act: Act, clause: &Clause) -> Self {
        let Clause { subject, rest, .. } = clause;
        let own = before(rest, "which whose so meaning");
        let own = &own[..own
            .windows(2)
            .position(|pair| pair[0] == "that" && verb(&pair[1]).is_some())
            .filter(|_| act != Act::Damage)
            .unwrap_or(own.len())];
        let per = ["for each", "for every", "per", "once for"].iter().find_map(|phrase| find(own, phrase));
        let manner = rest.windows(2).position(|pair| pair[0] == "by" && pair[1].ends_with("ing"));
        let end = before(rest, "if unless equal equals where whenever when so along based proportional").len();
        let object = &rest[..per.into_iter().chain(manner).fold(end, usize::min)];
        let looped = clause.openers.iter().find(|opener| is_loop(opener));
        let per = looped.map(Vec::as_slice).or(per.map(|at| &rest[at..])).filter(|_| act != Act::Rule);
        // One mana for each colour is an amount, and once per turn is a limit: neither is a loop.
        let per = per.filter(|per| {
            !has_noun(first(per, 3), "color colour kind type")
                && !has_noun(first(per, 3 - usize::from(per[0] == "per")), TIMES)
        });
        let acts_on_each = act.is_per_object();
        Self {
            act,
            verb: clause.spelling.clone(),
            link: clause.link,
            words: clause.words.clone(),
            object: object.to_vec(),
            is_optional: clause.is_optional,
            for_players: act != Act::Rule && (every_player(subject) || acts_on_each && every_player(object)),
            reach: Reach::of(act, clause, object)
                .filter(|_| !has(object, "able"))
                .filter(|_| acts_on_each || matches!(act, Act::Note | Act::Pay)),
            is_search: is_search(act, clause),
            is_repeated: is_repeated(act, own)
                || has(&clause.words, "repeatedly") && act != Act::Pay
                || has(own, "repeated") && has(own, "until")
                || starts_with(subject, "keep keeps continue continues") && act.is_per_object(),
            per: per.map(quote),
            condition: condition(act, clause, own),
            timing: timing(own).filter(|_| act.is_concrete() || own.iter().any(|word| is_signed(word))).map(quote),
        }
    }

    /// Takes over what a later phrase adds to it: `…, if it is frozen`.
    pub fn absorb(&mut self, other: Self) {
        self.for_players |= other.for_players;
        self.is_repeated |= other.is_repeated;
        self.is_search |= other.is_search;
        self.reach = self.reach.take().or(other.reach);
        self.per = self.per.take().or(other.per);
        self.condition = self.condition.take().or(other.condition);
        self.timing = self.timing.take().or(other.timing);
    }

    /// Whether it has a loop, a condition or an event.
    pub fn has_structure(&self) -> bool {
        self.is_looped() || self.condition.is_some() || self.timing.is_some()
    }

    pub fn is_looped(&self) -> bool {
        self.for_players || self.is_repeated || self.is_search || self.reach.is_some() || self.per.is_some()
    }

    /// It acts on a group of creatures, cards or the like, and says so in as many words.
    pub fn has_plain_group(&self) -> bool {
        match &self.reach {
            Some(Reach::Group(noun) | Reach::Plural(noun)) => noun != Reach::UNKNOWN,
            Some(Reach::Targets) => self.act != Act::Other,
            _ => false,
        }
    }

    pub fn has_amount(&self) -> bool {
        self.object.iter().any(|word| is_amount(word) && word != "one")
    }

    /// It tells of something that happens, in words that no game uses, and so may be only colour.
    pub fn is_story(&self) -> bool {
        let is_of_a_game = |word: &String| {
            is_amount(word)
                || is_quantity(word)
                || has_noun(std::slice::from_ref(word), THINGS)
                || is_noun(PLACES, word)
        };
        let has_subject = self.words.first().is_some_and(|word| *word != self.verb && !is_filler(word));
        self.act == Act::Other && has_subject && !self.has_structure() && !self.words.iter().any(is_of_a_game)
    }

    /// It raises or lowers attack, health or the like.
    pub fn changes_stats(&self) -> bool {
        let is_stat = |word: &String| is_noun(STATS, word) || is_amount(word) && word.contains('/');
        matches!(self.act, Act::Modify | Act::Number)
            && self.object.iter().any(is_stat)
            && !among("heal restore", &self.verb)
    }

    pub fn quote(&self) -> String {
        const MOST_WORDS: usize = 14;
        quote(first(&self.words, MOST_WORDS)) + if self.words.len() > MOST_WORDS { "…" } else { "" }
    }
}

pub fn is_trigger(opener: &[String]) -> bool {
    let is_now =
        has(opener, "resolution resolves resolved resolving executed execution runs run used use applied activation");
    let is_result = is_now || says(opener, &["you do", "they do"]);
    let is_timing = starts_with(opener, "each every start end") && has_noun(opener, TIMES)
        || says(opener, &["next time", "first time"]);
    !is_result && (is_timing || starts_with(opener, "when whenever at on upon after") && !has(opener, "random"))
}

fn is_loop(opener: &[String]) -> bool {
    says(opener, &["for each", "for every"]) || opener[0] == "per"
}

pub fn is_lasting(opener: &[String]) -> bool {
    has(opener, "until") || says(opener, &["this turn", "rest of", "as long as", "next time", "you next"])
}

/// An event that is named after the action.
fn timing(words: &[String]) -> Option<&[String]> {
    let events = "kill death hit crit damage discard draw attack block entry summon destroy exhaust turn";
    let at = (0..words.len()).find(|&at| {
        let after = &words[at + 1..];
        match words[at].as_str() {
            "when" | "whenever" => !has(after, "played cast called possible needed") && !after.is_empty(),
            "on" | "upon" => starts_with(after, events) && !has(after, "pile"),
            "at" => has(first(after, 3), "start end beginning") && has_noun(after, TIMES),
            "each" | "every" => starts_with(after, "time turn round") && !has(&words[..at], "once"),
            _ => false,
        }
    })?;
    Some(&words[at..]).filter(|timing| is_trigger(timing) && !has(&words[..at], "until with"))
}

fn is_search(act: Act, clause: &Clause) -> bool {
    let goal = &clause.rest[before(&clause.rest, "until stopping").len()..];
    let goes_on = matches!(act, Act::Reveal | Act::Chance | Act::Damage | Act::Repeat)
        || act == Act::Move
            && (has(&clause.words, "cards library deck") || among("draw mill discard", &clause.spelling));
    goes_on && !goal.is_empty() && !has(goal, "turn end leaves step phase")
}

fn is_repeated(act: Act, words: &[String]) -> bool {
    let is_counted = |at: usize| {
        let is_times = words[at] == "times" && at > 0 || among("twice thrice repeatedly", &words[at]);
        // `Twice its power` and `damage x2` are amounts, but `3 damage x2` is two hits.
        let is_hits = act == Act::Damage
            && is_multiplier(&words[at])
            && (at == 0 || words[..at].iter().any(|word| is_amount(word)));
        (is_times || is_hits) && !starts_with(&words[at + 1..], "the its your their as that damage")
    };
    (act.is_concrete() || matches!(act, Act::Other | Act::Play | Act::Repeat)) && (0..words.len()).any(is_counted)
}

fn condition(act: Act, clause: &Clause, own: &[String]) -> Option<String> {
    let is_if = |words: &[String], at: usize| {
        let (test, next) = (&words[at..], words.get(at + 1).map_or("", String::as_str));
        let is_idiom = has(
            first(test, 4),
            "able possible needed necessary present can want wish given specified provided set omitted",
        ) && words[at] != "provided"
            || next == "any" && test.len() <= 3;
        // Every action checks that its object is still there, and that there is room for it.
        let is_idiom = is_idiom
            || has(test, "longer exists legal room space valid available")
            || has(test, "still") && !has(test, "alive")
            || has(test, "already") && has(test, "not isn't");
        // Which objects a copy or a lasting change accepts is part of choosing its target.
        let is_of_target = has(first(test, 3), "it its target spell")
            && matches!(act, Act::Copy | Act::Choose | Act::Rule)
            || has(&clause.words, "target") && has(test, "single");
        let is_versus =
            among("vs against", &words[at]) && has(&clause.words, "double doubled triple bonus extra more x2 2x");
        let is_test = among("if unless provided", &words[at])
            || at == 0 && words[0] == "should"
            || words[at] == "while" && act != Act::Rule && clause.words.iter().any(|word| is_signed(word))
            || is_versus;
        is_test
            && !is_idiom
            && (!is_of_target || has(words, "would"))
            && !has(&words[at.saturating_sub(1)..at], "as even")
    };
    let after = (0..own.len()).find(|&at| is_if(own, at)).map(|at| &own[at..]);
    let is_gate = |opener: &&Vec<String>| {
        is_if(opener, 0) || says(opener, &["you do", "they do"]) || has(opener, "chance") || is_amount(&opener[0])
    };
    let opening = clause.openers.iter().find(is_gate).map(Vec::as_slice);
    let subject = &clause.subject[..];
    let whoever =
        find(subject, "who").or(find(subject, "that").filter(|_| has(own, "instead"))).map(|at| &subject[at..]);
    let whoever = whoever.or(Some(subject).filter(|_| has(subject, "whoever") && has(subject, "didn't not fails")));
    opening.or(after).or(whoever).filter(|test| !has_noun(first(test, 2), PARTS) || test.len() > 2).map(quote)
}
