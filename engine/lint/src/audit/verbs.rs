//! The verbs that are known by name. Any other is found by its place in the sentence.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::words::among;

/// What kind of thing a verb does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move,
    /// Life, mana and other amounts.
    Number,
    Counters,
    Damage,
    Create,
    /// Adds or removes a lasting change.
    Modify,
    Control,
    /// Tapped, face down, attached, stunned.
    Status,
    /// Changes what may happen later, for whatever fits at that time.
    Rule,
    /// Shares out or swaps between several things, which cannot be done to one at a time.
    Share,
    Choose,
    Reveal,
    Shuffle,
    Copy,
    Play,
    Pay,
    Chance,
    Repeat,
    /// Stores, signals or sorts, and changes nothing that a player sees.
    Note,
    /// Says how the effect is built or behaves: it `lasts`, `ignores` or `supports` something.
    Remark,
    /// A verb that is not in the table, known by its place in the sentence.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Base,
    ThirdPerson,
    Gerund,
    Participle,
}

#[derive(Clone, Copy, Debug)]
pub struct Verb {
    pub lemma: &'static str,
    pub act: Act,
    pub form: Form,
}

const VERBS: &[(Act, &str)] = &[
    (Act::Move, "move put return exile destroy sacrifice discard draw mill bounce banish kill bury send place"),
    (Act::Move, "counter teleport reanimate resurrect retreat fetch tuck bring recycle obliterate wipe dispel"),
    (Act::Move, "go toss relocate transfer pull drop die throw come push knock knockback shove dash leap jump"),
    (Act::Move, "trash scrap revive recall retrieve redraw advance drag blink flee bottom dump consume devour eat"),
    (Act::Move, "execute slay demolish tutor self-destruct grab"),
    (Act::Number, "heal restore drain refill produce recover repair refund earn replenish recharge regain score"),
    (Act::Number, "harvest siphon leech lifesteal"),
    (Act::Damage, "deal damage fight inflict hit strike attack shoot blast hurt ping zap smash stab slash bite"),
    (Act::Damage, "explode detonate splash cleave suffer"),
    (Act::Create, "create summon spawn conjure make generate build deploy recruit craft plant"),
    (Act::Modify, "gain lose get give grant become add remove set change modify increase reduce double buff debuff"),
    (Act::Modify, "animate switch replace boost pump receive apply strip weaken raise lower take halve triple"),
    (Act::Modify, "decrease subtract multiply increment decrement reset clear cleanse cure purge upgrade enhance"),
    (Act::Modify, "empower extend convert evolve grow shrink promote adjust strengthen polymorph"),
    (Act::Control, "steal"),
    (Act::Status, "tap untap rest ready reactivate turn transform attach detach unattach equip regenerate awaken"),
    (Act::Status, "phase goad silence stun freeze poison burn slow root blind bleed curse ignite chill daze sleep"),
    (Act::Status, "taunt disarm exhaust refresh charm paralyze paralyse hide lock unlock disable wake rotate"),
    (Act::Rule, "can't prevent redirect skip let allow permit mark flag tag install forbid stop schedule force"),
    (Act::Rule, "limit restrict bar shield protect block absorb negate cancel reflect"),
    (Act::Share, "distribute divide exchange swap split separate trade"),
    (Act::Choose, "choose select pick name search decide vote bid guess ask prompt"),
    (Act::Reveal, "reveal look show peek inspect examine disclose scry expose"),
    (Act::Shuffle, "shuffle reorder rearrange reshuffle"),
    (Act::Copy, "copy duplicate clone"),
    (Act::Play, "cast play replay recast"),
    (Act::Pay, "pay spend"),
    (Act::Chance, "flip roll reroll"),
    (Act::Repeat, "repeat chain"),
    (Act::Note, "store emit signal record save read gather collect filter count link remember track note fire walk"),
    (Act::Note, "find check compute evaluate calculate determine extract capture announce write stamp partition keep"),
    (Act::Remark, "use support handle call work stack last expire ignore cap clamp default see require mean trigger"),
    (Act::Remark, "log wrap fizzle fail exist need respect bypass pierce scale round depend accept expect assume"),
    (Act::Remark, "tick decay persist stay remain wear fade affect include exclude mirror resolve happen run do"),
    (Act::Remark, "cost provide represent implement model differ match specify define rename merge"),
    (Act::Remark, "overwrite override refactor exceed behave honor honour preserve retain say tell panic"),
    (Act::Remark, "know think seem believe feel hope want wish like love notice hear suppose consider belong contain"),
];

const IRREGULAR: &[(&str, &str)] = &[
    ("drawn", "draw"),
    ("dealt", "deal"),
    ("chosen", "choose"),
    ("sent", "send"),
    ("given", "give"),
    ("paid", "pay"),
    ("lost", "lose"),
    ("made", "make"),
    ("shown", "show"),
    ("taken", "take"),
    ("brought", "bring"),
    ("thrown", "throw"),
    ("forbidden", "forbid"),
    ("written", "write"),
    ("kept", "keep"),
    ("frozen", "freeze"),
    ("stolen", "steal"),
    ("spent", "spend"),
    ("built", "build"),
    ("hidden", "hide"),
];

/// `Destruction of…` says what `destroy…` does. Nouns that are spelled like their verbs need no row.
const ACTION_NOUNS: &[(&str, &str)] = &[
    ("destruction", "destroy"),
    ("creation", "create"),
    ("removal", "remove"),
    ("placement", "place"),
    ("payment", "pay"),
    ("selection", "select"),
    ("prevention", "prevent"),
    ("addition", "add"),
    ("loss", "lose"),
    ("healing", "heal"),
    ("reduction", "reduce"),
    ("movement", "move"),
];

/// Verbs whose `-ing` form says how something is done, and not what else is.
pub const MANNERS: &str = "following favouring favoring preferring prioritising prioritizing starting beginning ending \
    keeping choosing picking targeting replacing splitting making allowing letting carrying stopping going counting \
    skipping avoiding passing being having matching reading pending according regarding hitting";

/// Verbs that are as often the name of a thing, which may then be the subject: `poison ticks twice`.
pub const ALSO_NOUNS: &str = "damage attack block shield poison burn stun freeze slow root bleed curse chill taunt \
    buff debuff mark counter copy name turn phase cost stack cap default count limit score filter flag tag link \
    record note round trigger hit split exile discard play silence sleep chain fire bottom rest trash";

static LEMMAS: LazyLock<HashMap<&str, Act>> = LazyLock::new(|| {
    VERBS.iter().flat_map(|&(act, lemmas)| lemmas.split(' ').map(move |lemma| (lemma, act))).collect()
});

/// Everyday verbs of action. Many are nouns too, so only their place in a sentence can make them its verb.
static COMMON: LazyLock<HashMap<&str, Act>> =
    LazyLock::new(|| include_str!("common-verbs.txt").split_whitespace().map(|lemma| (lemma, Act::Other)).collect());

pub fn verb(word: &str) -> Option<Verb> {
    look_up(&LEMMAS, word)
}

pub fn is_common_verb(word: &str) -> bool {
    look_up(&COMMON, word).is_some()
}

fn look_up(lemmas: &HashMap<&'static str, Act>, word: &str) -> Option<Verb> {
    inflection(lemmas, word).map(|(lemma, &act, form)| Verb { lemma, act, form })
}

/// The dictionary form of which the word is a form, with its entry.
pub fn inflection<'d, T>(lemmas: &'d HashMap<&'static str, T>, word: &str) -> Option<(&'static str, &'d T, Form)> {
    let word = word.strip_prefix("re-").or(word.strip_prefix("auto-")).unwrap_or(word);
    let find = |lemma: &str, form| lemmas.get_key_value(lemma).map(|(&lemma, entry)| (lemma, entry, form));
    let inflected = |suffix: &str, form| {
        let stem = word.strip_suffix(suffix)?;
        let undoubled =
            || find(stem.get(..stem.len().checked_sub(1)?)?, form).filter(|found| is_doubled(stem, found.0));
        let with_y = || find(&format!("{}y", stem.strip_suffix('i')?), form);
        find(stem, form).or_else(|| find(&format!("{stem}e"), form)).or_else(with_y).or_else(undoubled)
    };
    let irregular = || find(IRREGULAR.iter().find(|(form, _)| *form == word)?.1, Form::Participle);
    find(word, Form::Base)
        .or_else(irregular)
        .or_else(|| find(word.strip_suffix('s')?, Form::ThirdPerson))
        .or_else(|| inflected("es", Form::ThirdPerson))
        .or_else(|| inflected("ing", Form::Gerund))
        .or_else(|| inflected("ed", Form::Participle))
}

/// The verb for a noun that names an action.
pub fn verb_of_noun(noun: &str) -> Option<Verb> {
    let listed = ACTION_NOUNS.iter().find(|(known, _)| *known == noun).map(|&(_, lemma)| lemma);
    let found = verb(listed.unwrap_or(noun.strip_prefix("self-").unwrap_or(noun)))?;
    let is_action = !matches!(found.act, Act::Note | Act::Remark)
        && !matches!(found.lemma, "counter" | "turn" | "phase" | "name" | "play" | "rest" | "bottom");
    (is_action && found.form == Form::Base).then_some(found)
}

/// `Cancellation`, `appointment`, `dismissal`
pub fn names_an_action(noun: &str) -> bool {
    let stems = ["ation", "lation", "tion", "ion", "ment", "al", "ure"].iter().filter_map(|end| noun.strip_suffix(end));
    stems
        .flat_map(|stem| [stem.to_owned(), format!("{stem}e")])
        .any(|stem| is_common_verb(&stem) || verb(&stem).is_some_and(|verb| !verb.act.is_silent()))
}

fn is_doubled(stem: &str, lemma: &str) -> bool {
    stem.chars().next_back() == lemma.chars().next_back()
}

impl Verb {
    /// A word that stands where only a verb can.
    pub fn unknown(word: &str) -> Self {
        let form = match word {
            _ if among("torn broken held sold bought caught won sunk eaten blown beaten hung", word) => {
                Form::Participle
            }
            _ if word.ends_with("ed") && !word.ends_with("eed") => Form::Participle,
            _ if word.len() > 5 && word.ends_with("ing") => Form::Gerund,
            _ if word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") => Form::ThirdPerson,
            _ => Form::Base,
        };
        Self { lemma: "", act: Act::Other, form }
    }
}

impl Act {
    /// Whether doing it to a group is doing it to each member.
    pub fn is_per_object(self) -> bool {
        use Act::*;
        matches!(self, Move | Number | Counters | Damage | Modify | Control | Status | Copy | Create | Other)
    }

    /// Whether doing it many times is doing it once with a larger amount.
    pub fn has_amount(self) -> bool {
        matches!(self, Self::Number | Self::Counters | Self::Damage | Self::Modify | Self::Create)
    }

    /// Whether it plainly happens on the table, so that it cannot be a remark on how an effect is built.
    pub fn is_concrete(self) -> bool {
        matches!(self, Self::Move | Self::Number | Self::Counters | Self::Damage | Self::Create | Self::Shuffle)
    }

    /// Whether it leaves something in force, which the next words may go on to explain.
    pub fn lasts(self) -> bool {
        matches!(self, Self::Modify | Self::Status | Self::Rule | Self::Counters)
    }

    /// Whether it changes nothing that a player sees.
    pub fn is_silent(self) -> bool {
        matches!(self, Self::Note | Self::Remark)
    }
}
