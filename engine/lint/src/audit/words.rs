//! The small words that give a sentence its structure, and the nouns that games share.

/// Words at which one phrase may end and another begin.
pub const JOINTS: &str =
    ", ; and plus but or then afterwards afterward finally subsequently whereupon unless otherwise else";
pub const SEQUENCE: &str = "then afterwards afterward finally subsequently whereupon";
pub const DETERMINERS: &str =
    "a an the this that these those its their your his her my each every all any another some both";
pub const PREPOSITIONS: &str = "of from in into on onto to with without by for as at among under until during via \
    within between over toward towards across around behind along near per vs against above below than through";
/// Words, beside determiners and prepositions, after which a verb's spelling is a noun: `extra attack`.
pub const ADJECTIVES: &str = "no similar equivalent next extra combat much many same target matching random max maximum current bonus \
    base own enemy friendly allied last top bottom other more less half full total";
pub const PRONOUNS: &str =
    "you it they them him itself yourself self everyone everybody everything whoever anyone something";
pub const MODALS: &str = "may can must will can't won't should doesn't don't";
pub const AUXILIARIES: &str = "is are was were be been isn't aren't wasn't has have had does do did it's";
/// Words that may stand before a verb and change nothing in the sentence's structure.
pub const FILLERS: &str = "then and also may can instead afterwards afterward first will must later either just \
    now always still again please maybe only even both";
/// Words that open a phrase which says when, whether or how often.
pub const OPENERS: &str = "if when whenever at on upon until for during after once while as starting in should per \
    provided vs against with before every each";
pub const EVERY: &str = "all each every everyone everybody everything both whichever whatever";

pub const PLAYERS: &str = "player opponent everyone everybody rival";
pub const THINGS: &str = "creature permanent card land artifact enchantment planeswalker token minion unit ship \
    spell object entity enemy ally general attacker blocker target aura equipment character monster everything foe \
    hero friendly follower troop mob building tile item pet summon neighbour neighbor member teammate trap die dice \
    worker structure piece boss";
/// Others who can be the subject of a sentence.
pub const ACTORS: &str = "controller owner caster user wielder holder bearer victim defender source self winner loser \
    leader rest other remainder excess overflow overkill leftover survivor one";
/// Words for a group that need no `all`.
pub const CROWDS: &str = "aoe others party team everything group squad crew area radius cone splash";
/// Things that one object has many of, so that acting on all of them is still one action.
pub const PARTS: &str = "counter damage ability instance occurrence type subtype kind color colour mana keyword \
    life modifier effect status statuse stack buff debuff charge condition ailment text point cooldown way attack stat";
pub const TIMES: &str = "turn round time combat phase step tick second sec battle fight game use upkeep day wave";
pub const STATS: &str = "attack atk att power pow toughness health hp defense defence def speed spd stat";
/// Amounts that a player or a unit has.
pub const RESOURCES: &str = "life mana health hp energy armor armour gold block shield coin money credit point vp mp \
    ap xp action buy resource stamina food wood stone ore score sanity essence supply morale";
pub const PILES: &str = "graveyard hand library deck pile discard discards";
pub const PLACES: &str = "graveyard hand library deck pile discard exile board battlefield field play top bottom grave \
    trash void bench reserve bag zone";
/// The last word of the name of something in an engine's own books, such as `DiedEvent` or `flag`.
pub const BOOKKEEPING: &str = "event component flag context list entry variable id key record collection log \
    animation anim sound sfx vfx fx ui popup icon particle tooltip message hook callback";
/// What a remark on an effect speaks of, or a field of its data.
pub const ABOUT: &str = "amount value default param parameter argument arg engine executor caller code version \
    implementation negative positive duration range cooldown cd cost floor ceiling min minimum max maximum cap limit tier rarity \
    level todo fixme note nb wip hack legacy deprecated placeholder stub unused old new bug helper wrapper primitive \
    basic simple generic standard plain vanilla core atomic instant passive single single-target one-shot temporary \
    permanent optional free fixed flat random untargeted stackable unblockable physical magic magical melee ranged \
    true pure raw common rare order reminder example warning tbd filter count number mode internal test debug";
/// Words that make a clause a restriction or a requirement, whatever its verb.
pub const RESTRICTIONS: &str = "can't unable unblockable uncounterable forbidden impossible permission restriction \
    evasion emblem";
/// Headings that stand for a trigger in many games, as in `Deathrattle: draw a card`.
pub const TRIGGER_HEADINGS: &str = "battlecry deathrattle etb fanfare lastwords deathwish upkeep death kill entry \
    enter enters arrival landfall spellburst frenzy inspire overkill revenge retaliate dawn dusk start end";
/// Headings that stand for a condition, as in `Heads: draw a card`.
pub const OUTCOME_HEADINGS: &str = "heads tails success fail failure hit miss crit win lose odd even combo threshold \
    kicker kicked outcast lethal fatal";

pub fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| among(list, word))
}

pub fn starts_with(words: &[String], list: &str) -> bool {
    words.first().is_some_and(|word| among(list, word))
}

/// The first few words, or as many as there are.
pub fn first(words: &[String], count: usize) -> &[String] {
    &words[..words.len().min(count)]
}

/// The words before the first that is in the list.
pub fn before<'w>(words: &'w [String], list: &str) -> &'w [String] {
    words.split(|word| among(list, word)).next().unwrap_or_default()
}

/// Where the words of `phrase` stand in a row.
pub fn find(words: &[String], phrase: &str) -> Option<usize> {
    let length = phrase.split(' ').count();
    words.windows(length).position(|window| window.iter().map(String::as_str).eq(phrase.split(' ')))
}

pub fn says(words: &[String], phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| find(words, phrase).is_some())
}

pub fn quote(words: &[String]) -> String {
    words.join(" ").replace(" ,", ",").replace(" ;", ";")
}

/// Whether `word` is one of the nouns, singular or plural.
pub fn is_noun(list: &str, word: &str) -> bool {
    among(list, word) || is_plural(list, word)
}

pub fn has_noun(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_noun(list, word))
}

pub fn is_plural(list: &str, word: &str) -> bool {
    word.strip_suffix("ies").is_some_and(|stem| among(list, &format!("{stem}y")))
        || word.strip_suffix('s').is_some_and(|stem| among(list, stem))
        || word == "heroes" && among(list, "hero")
}

/// A number in digits or words, a variable, or dice.
pub fn is_amount(word: &str) -> bool {
    let is_digits = |word: &str| word.starts_with(char::is_numeric);
    is_signed(word)
        || is_digits(word)
        || word.strip_prefix('d').is_some_and(is_digits)
        || among("x n y x/x x/y n/n x% n% one two three four five six seven ten", word)
}

pub fn is_signed(word: &str) -> bool {
    word.len() > 1 && word.starts_with(['+', '-'])
}

/// `x3` or `3x`
pub fn is_multiplier(word: &str) -> bool {
    let count = word.strip_prefix('x').or(word.strip_suffix('x'));
    count.is_some_and(|count| count == "n" || count.parse::<f32>().is_ok())
}

/// Something of which one can have, gain or deal an amount.
pub fn is_quantity(word: &str) -> bool {
    among("damage dmg", word) || is_noun(RESOURCES, word) || is_noun(STATS, word)
}

/// Someone or something that can do things.
pub fn is_actor(word: &str) -> bool {
    [THINGS, PLAYERS, ACTORS].iter().any(|list| is_noun(list, word)) || among(PRONOUNS, word)
}

pub fn is_filler(word: &str) -> bool {
    among(FILLERS, word) || word.len() > 5 && word.ends_with("ly") && !among("friendly supply multiply reapply", word)
}

/// A word of the sentence's frame, which is never its verb.
pub fn is_small(word: &str) -> bool {
    let lists = [JOINTS, DETERMINERS, PREPOSITIONS, ADJECTIVES, PRONOUNS, MODALS, AUXILIARIES, OPENERS];
    lists.iter().any(|list| among(list, word))
        || among(
            "not never nothing none like unlike so which who whose where whether however oh regardless that's nobody because since up down out off there etc about ×",
            word,
        )
        || is_filler(word)
        || is_amount(word)
        || is_multiplier(word)
}

/// A word that says what, who, where or how long, and that is known here.
pub fn is_familiar(word: &str) -> bool {
    is_small(word)
        || is_actor(word)
        || is_quantity(word)
        || word.ends_with("-wide")
        || [PARTS, TIMES, PLACES, CROWDS, ABOUT, BOOKKEEPING].iter().any(|list| is_noun(list, word))
}
