//! The English that descriptions of effects are written in.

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
    /// Tapped, face down, attached.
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
    (Act::Move, "go toss relocate transfer pull drop die throw come"),
    (Act::Number, "heal restore drain refill produce"),
    (Act::Damage, "deal damage fight inflict hit strike burn"),
    (Act::Create, "create summon spawn conjure make generate"),
    (Act::Modify, "gain lose get give grant become add remove set change modify increase reduce double buff debuff"),
    (Act::Modify, "animate switch replace boost pump receive apply strip silence stun weaken raise lower take"),
    (
        Act::Status,
        "tap untap rest ready reactivate turn transform attach detach unattach equip regenerate awaken phase goad",
    ),
    (Act::Rule, "can't cannot prevent redirect skip let allow permit mark flag tag install forbid stop schedule force"),
    (Act::Rule, "limit restrict bar shield protect"),
    (Act::Share, "distribute divide exchange swap split separate"),
    (Act::Choose, "choose select pick name search decide vote bid guess ask prompt"),
    (Act::Reveal, "reveal look show peek inspect examine disclose"),
    (Act::Shuffle, "shuffle reorder rearrange"),
    (Act::Copy, "copy duplicate clone"),
    (Act::Play, "cast play"),
    (Act::Pay, "pay spend"),
    (Act::Chance, "flip roll"),
    (Act::Repeat, "repeat"),
    (Act::Note, "store emit signal record save read gather collect filter count link remember track note fire walk"),
    (Act::Note, "find check compute evaluate calculate determine extract capture announce write stamp partition keep"),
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
];

/// Words after which a verb's spelling is a noun or an adjective: `a copy`, `its turn`, `from exile`.
pub const BEFORE_NOUN: &str = "a an the this its their your his her each every all any no another of from in into on \
    onto to with without by for as at one two three x n next extra combat much many same target matching";
pub const PREPOSITIONS: &str = "of from in into on onto to with without by for as at among under until during via";
pub const SUBJECT_STARTS: &str = "you it its that the they each every target those these their all this both a an any everyone everybody enchanted whoever anyone some";
pub const FILLERS: &str = "then and also may can optionally instead afterwards afterward next finally first \
    subsequently immediately additionally simultaneously randomly secretly will must later either";
pub const SEQUENCE: &str = "then afterwards afterward finally subsequently whereupon";
pub const PLAYERS: &str = "player opponent everyone everybody";
pub const THINGS: &str = "creature permanent card land artifact enchantment planeswalker token minion unit ship \
    spell object entity enemy ally general attacker blocker target aura equipment character monster everything";
/// Things that one object has many of, so that acting on all of them is still one action.
pub const PARTS: &str = "counter damage ability instance occurrence type subtype kind color colour mana keyword \
    life modifier effect status turn time combat phase step";
/// The last word of the name of something in an engine's own books, such as `DiedEvent` or `marker`.
pub const BOOKKEEPING: &str = "event component marker flag context list entry variable id key record collection";
/// Words that make a clause a restriction or a requirement, whatever its verb.
pub const RESTRICTIONS: &str = "can't cannot unable unblockable uncounterable forbidden impossible permission \
    restriction evasion shield emblem";
pub const PILES: &str = "graveyard hand library deck pile";
pub const EVERY: &str = "all each every everyone everybody everything both whichever whatever";

/// Words after which a clause is about an object, so that the word before them is a verb.
pub const OBJECT_STARTS: &str = "a an the all each every target this that it them its their your one two up any";
/// Verbs that only say who is made to do the next one: `force a player to discard`.
pub const CAUSES: &str =
    "force forces make makes have has cause causes require requires let lets allow allows ask asks prompt prompts";

pub fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether `word` is one of the nouns, singular or plural.
pub fn is_noun(list: &str, word: &str) -> bool {
    among(list, word) || is_plural(list, word)
}

pub fn is_plural(list: &str, word: &str) -> bool {
    word.strip_suffix("ies").is_some_and(|stem| among(list, &format!("{stem}y")))
        || word.strip_suffix('s').is_some_and(|stem| among(list, stem))
}

pub fn verb(word: &str) -> Option<Verb> {
    let find = |lemma: &str, form| {
        let mut known = VERBS.iter().flat_map(|&(act, lemmas)| lemmas.split(' ').map(move |lemma| (act, lemma)));
        known.find(|&(_, known)| known == lemma).map(|(act, lemma)| Verb { lemma, act, form })
    };
    let inflected = |suffix: &str, form| {
        let stem = word.strip_suffix(suffix)?;
        let undoubled = || find(stem.get(..stem.len().checked_sub(1)?)?, form).filter(|verb| is_doubled(stem, verb));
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
pub fn verb_of_noun(noun: &str) -> Option<&'static str> {
    let listed = ACTION_NOUNS.iter().find(|(known, _)| *known == noun).map(|&(_, lemma)| lemma);
    listed
        .or_else(|| verb(noun).filter(|verb| verb.act.is_concrete() && verb.lemma != "counter").map(|verb| verb.lemma))
}

fn is_doubled(stem: &str, verb: &Verb) -> bool {
    stem.chars().next_back() == verb.lemma.chars().next_back()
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
}
