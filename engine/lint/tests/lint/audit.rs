use cardwright_lint::audit::{Described, Difficulty, Parameter, Verdict, judge, judge_in};

const CASES: [&str; 2] = [include_str!("descriptions.txt"), include_str!("terse.txt")];

pub fn described(name: &str, description: &str, params: &[(&str, &str)]) -> Described {
    let params = params.iter().map(|&(name, holds)| Parameter { name: name.into(), holds: holds.into() }).collect();
    Described { name: name.into(), description: Some(description.into()), params, ..Described::default() }
}

fn read(description: &str) -> Verdict {
    judge(&described("Effect1", description, &[]))
}

#[test]
fn descriptions_show_their_patterns() {
    for line in CASES.iter().flat_map(|cases| cases.lines()).filter(|line| !line.starts_with('#')) {
        let (pattern, description) = line.split_once(" | ").unwrap();
        let verdict = read(description);
        let is_chain = !["-", "?"].contains(&pattern);
        assert_eq!((verdict.decompose, verdict.unsure), (is_chain, pattern == "?"), "{description}: {verdict:?}");
        assert!(!is_chain || verdict.pattern_names().contains(pattern), "{description}: {verdict:?}");
        assert_eq!(verdict.chain.is_empty(), !is_chain, "{description}");
        assert!(!verdict.unsure || !verdict.unread.is_empty(), "{description}");
    }
}

/// These model-labelled descriptions give the figure in the docs. Neither the rules nor the examples may be fitted to them.
#[test]
fn most_monoliths_are_found_in_unseen_prose() {
    let (mut found, mut wrong) = (0_u32, 0_u32);
    for line in include_str!("unseen.jsonl").lines() {
        let is_flagged = judge(&serde_json::from_str(line).unwrap()).decompose;
        let is_due = serde_json::from_str::<serde_json::Value>(line).unwrap()["label"] == "decompose";
        found += u32::from(is_due && is_flagged);
        wrong += u32::from(is_due != is_flagged);
    }
    let f1 = f64::from(2 * found) / f64::from(2 * found + wrong);
    assert!(f1 >= 0.75, "F1 {f1:.2}");
}

#[test]
fn no_word_is_dropped_in_silence() {
    let singles = CASES.iter().flat_map(|cases| cases.lines()).filter_map(|line| line.strip_prefix("- | "));
    let additions = [". Xyzzy.", "; xyzzy plugh", " (xyzzy)", ". \"Xyzzy plugh.\"", " — xyzzy", " + xyzzy"];
    for (description, addition) in singles.zip(additions.iter().cycle()) {
        let description = format!("{}{addition}", description.trim_end_matches('.'));
        let Verdict { unread, remarks, reasons, chain, .. } = read(&description);
        let said = [unread, remarks, reasons, chain].concat().join(" ");
        assert!(said.contains("xyzzy") || said.contains('…'), "{description}: {said}");
    }
    let verdict = read("Draw 2, discard 1. Zugzwang.");
    assert_eq!((verdict.decompose, verdict.unsure, verdict.unread), (true, false, vec!["zugzwang".to_owned()]));
    assert!(read(&format!("Draw a card.{}Then discard it.", " ".repeat(4000))).unsure);
}

#[test]
fn no_symbol_is_dropped_in_silence() {
    for arrow in "→ ⇒ ➜ ➔ ➡️ ⟶ ▶ ⮕ ->".split(' ') {
        assert_eq!(read(&format!("Discard 1 {arrow} +2 gold")).pattern_names(), "PIPELINE", "{arrow}");
    }
    for symbol in ["★", "⚡", "🔥", "§", "^", "\\", "←", "∞"] {
        let verdict = read(&format!("Draw 2 {symbol}"));
        assert!(verdict.unsure && verdict.unread == [symbol] && verdict.reasons[0].contains(symbol), "{verdict:?}");
        assert_eq!(read(&format!("Draw 2{symbol}, then discard 1")).unread, [symbol]);
    }
    assert_eq!(read("Draw a card.\u{1b}").unread, ["\\u{1b}"]);
    assert!(read("Draw 2，then discard 1").decompose);
    assert!(read("**Draw** `count` [cards]").unread.is_empty());
}

#[test]
fn a_quoted_ability_is_a_remark() {
    assert_eq!(read("Target creature gains \"When this dies, draw a card.\"").remarks.len(), 1);
}

#[test]
fn the_tagger_gives_the_chain_where_it_overrules_the_clauses() {
    let verdict = read("Slay: Gain 10 gold.");
    assert_eq!(verdict.chain, ["trigger (slay)", "change a number (gain)"]);
    let verdict = read("Sings a soothing melody, restoring 200 health to an ally.");
    assert!(!verdict.decompose && !verdict.unsure, "{verdict:?}");
    assert_eq!(verdict.remarks.len(), 1, "{verdict:?}");
}

#[test]
fn a_waiver_settles_a_doubt() {
    let verdict = judge(&Described { waive: Some("One write".into()), ..described("A", "Ammo → full", &[]) });
    assert!(verdict.unsure && !verdict.is_open() && !verdict.stale_waiver);
}

#[test]
fn a_games_grammar_gives_the_real_chain() {
    let game = crate::compare::MTG.game();
    let read = |description| judge_in(Some(game), &described("Effect1", description, &[]));
    let verdict = read("Draw two cards, then you gain 3 life");
    assert_eq!(verdict.pattern_names(), "PIPELINE");
    assert_eq!(verdict.chain, ["draw: {count: 2}", "gain_life: {amount: 3}"]);
    assert_eq!(read("When this creature dies, draw a card.").pattern_names(), "TRIGGER_AND_EFFECT");
    assert_eq!(read("Destroy all creatures.").pattern_names(), "FOR_EACH");
    // A word of the game's own needs no guess.
    let keyword = read("Investigate.");
    assert!(!keyword.decompose && !keyword.unsure && keyword.reasons[0].contains("investigate"), "{keyword:?}");
    assert_eq!(read("Draw 2 + discard 1").chain, judge(&described("A", "Draw 2 + discard 1", &[])).chain);
}

#[test]
fn classic_monoliths_get_their_patterns_under_a_neutral_name() {
    for (description, patterns) in [
        ("Deal damage to a creature. If it would die this turn, exile it instead.", "DECORATOR"),
        ("Deal damage, with a twist: if the creature would die this turn, exile it instead.", "DECORATOR"),
        ("Shuffle a player's graveyard into their library.", "PIPELINE"),
        ("Each player returns a permanent they control to its owner's hand.", "PIPELINE, FOR_EACH"),
        ("Each opponent discards a card.", "PIPELINE, FOR_EACH"),
        ("Exile a creature, then its controller creates a token.", "PIPELINE, DATA_BUS"),
        ("Put a creature from hand into play that shares a type with each creature tapped for this.", "CONTEXT_FILTER"),
        (
            "Each player names a creature type. Destroy all creatures of none of the named types.",
            "PIPELINE, FOR_EACH, AGGREGATE_CHOICES",
        ),
        (
            "Each player chooses a creature type, then a single filter uses the union of all choices.",
            "PIPELINE, FOR_EACH, AGGREGATE_CHOICES",
        ),
        ("Each player discards, then loses life if the discarded card wasn't a creature.", "FOR_EACH, CONDITIONAL"),
        ("Each player may draw up to N cards, gaining life for each not drawn.", "PIPELINE, FOR_EACH, SELECT_NUMBER"),
        ("Target player discards two cards. That player may copy this spell and aim it anew.", "PIPELINE, CHAIN_GATE"),
    ] {
        assert_eq!(read(description).pattern_names(), patterns, "{description}");
    }
}

#[test]
fn a_verdict_proposes_a_chain_and_what_it_needs() {
    let verdict = read("Each player returns a permanent they control to its owner's hand.");
    assert_eq!(verdict.chain, ["for each player", "gather", "select", "move (return)"]);
    let needs: Vec<&str> = verdict.needs.iter().map(|block| block.name).collect();
    assert_eq!(needs, ["for each", "gather", "move", "select", "sequence"]);
    assert_eq!(verdict.difficulty, Some(Difficulty::Easy));
}

#[test]
fn a_name_speaks_only_where_the_description_does_not() {
    for (name, patterns) in [
        ("DrawThenDiscard", "PIPELINE"),
        ("draw_if_empty_hand", "CONDITIONAL"),
        ("GainLifeForEachCreature", "FOR_EACH"),
        ("OnDeathSummonWraithling", "TRIGGER_AND_EFFECT"),
        ("DealDamage", ""),
    ] {
        assert_eq!(judge(&described(name, "", &[])).pattern_names(), patterns, "{name}");
    }
    assert!(!judge(&described("Sacrifice", "A player picks a creature and sacrifices it.", &[])).decompose);
    assert!(!judge(&described("DestroyAllEffect", "Destroy target creature.", &[])).decompose);
}

#[test]
fn a_name_settles_a_vague_verb_and_never_a_plain_one() {
    let decomposes = |name, description| judge(&described(name, description, &[])).decompose;
    assert!(decomposes("Effect1", "Erases every omen."));
    assert!(!decomposes("ResetOmens", "Erases every omen."));
    assert!(decomposes("ResetOmens", "Erases every creature."));
    assert!(decomposes("DrawCard", "Draw a card if you control a Wizard."));
    assert!(decomposes("DealDamage", "Deal 2 damage to a minion and draw a card."));
    assert!(decomposes("ExileAndCreateToken", "Trades a creature for a token, with no refund."));
}

#[test]
fn parameters_bound_what_the_wording_leaves_open() {
    for (description, param) in [
        ("Each card is put into a graveyard.", ("from", "String")),
        ("The permanents that match are sacrificed.", ("count", "Int")),
        ("Gain 1 life for each creature.", ("amount", "DynamicAmount")),
        ("Whenever a creature dies, draw a card.", ("duration", "Duration")),
    ] {
        assert!(read(description).decompose, "{description}");
        assert!(!judge(&described("Effect1", description, &[param])).decompose, "{description}");
    }
}

#[test]
fn parameters_tell_combinators_groups_and_decorators() {
    assert!(!judge(&described("A", "Flip a coin, then run a branch.", &[("won", "Effect?")])).decompose);
    assert!(judge(&described("B", "Changes power.", &[("filter", "GroupFilter")])).decompose);
    let flagged = judge(&described("C", "Destroy a creature.", &[("noRegenerate", "Boolean")]));
    assert_eq!((flagged.decompose, flagged.pattern_names().as_str()), (false, "DECORATOR"));
}

#[test]
fn an_effect_is_dead_when_nothing_uses_it() {
    let dead = |uses, implemented| judge(&Described { uses, implemented, ..described("A", "Draw.", &[]) }).dead;
    assert_eq!([dead(Some(0), Some(true)), dead(None, Some(false)), dead(None, None)], [true, true, false]);
}

#[test]
fn any_run_of_words_gets_a_verdict() {
    let marks = "\" ( ) : — é ; , + -> / ? { then if and to that with −";
    let words: Vec<&str> =
        CASES.iter().flat_map(|cases| cases.split(' ')).chain(marks.split(' ').cycle().take(900)).collect();
    let mut seed = 7_usize;
    for length in (0..1500).map(|round| round % 25) {
        let mut next = || {
            seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12_345);
            words[(seed >> 8) % words.len()]
        };
        let text = (0..length).map(|_| next()).collect::<Vec<_>>().join(" ");
        assert!(!judge(&described(&text, &text, &[])).reasons.is_empty(), "{text}");
    }
}
