use cardwright_reader::{Face, Gap, GapKind, Grammar};
use serde_json::json;

use crate::{POND, compile, pond, read, yaml};

#[track_caller]
fn assert_reads(grammar: &Grammar, text: &str, abilities: &str) {
    assert_eq!(json!(read(grammar, text).into_fields().1), yaml(abilities), "{text}");
}

#[track_caller]
fn gap(grammar: &Grammar, text: &str) -> Gap {
    read(grammar, text).passages.into_iter().find_map(|passage| passage.gap).expect(text)
}

#[test]
fn a_definition_reads_as_it_says_and_its_defaults_are_left_out() {
    assert_reads(&pond(), "Splash each Fly for two.", "[spell: [splash: {who: Fly, amount: 2}]]");
    assert_reads(&pond(), "Splash each Fly for 1. Splash Big Wave.", "[spell: [splash: Fly, splash: self]]");
}

#[test]
fn reminders_other_wordings_and_ends_of_lines_change_nothing() {
    let plain = read(&pond(), "Splash each Newt.\nLeap").into_fields();
    assert_eq!(plain.0, ["Leap"]);
    assert_eq!(
        read(&pond(), "\u{FEFF}SOAK  each newt. (It gets (very) wet.)\r\n\r\n(Hop.)\r\n leap ").into_fields(),
        plain
    );
}

#[test]
fn an_expression_gets_the_brackets_that_it_needs() {
    let expected = "[spell: [splash: {who: wet (Frog or Fly), amount: count(Fly) + 3}]]";
    assert_reads(&pond(), "Splash each wet Frog or Fly for the number of Flies plus 3.", expected);
}

#[test]
fn a_pronoun_finds_the_latest_thing_of_its_kind() {
    let text = "Feed target Frog. Feed target Newt. Splash it. Splash that Frog.";
    let steps = "[feed: $target, feed: $target2, splash: $target2, splash: $target]";
    assert_reads(&pond(), text, &format!("[{{targets: {{target: Frog, target2: Newt}}, spell: {steps}}}]"));
}

#[test]
fn a_name_is_kept_only_if_it_is_used_and_is_carried_out_of_its_branch() {
    assert_reads(&pond(), "Catch each Fly.", "[spell: [catch: Fly]]");
    let inside = "may: {do: [{catch: Fly, as: new_caught}, update: {caught: $new_caught}]}";
    let expected = format!("[spell: [let: {{caught: nothing}}, {inside}, feed: $caught]]");
    assert_reads(&pond(), "You may catch each Fly. Feed it.", &expected);
}

#[test]
fn a_delayed_step_still_means_the_first_event() {
    let steps = "[let: {cause: event}, delay: {do: [splash: {who: $cause.target, amount: $cause.amount}]}]";
    let text = "When Frog is splashed, later, splash it for that much.";
    assert_reads(&pond(), text, &format!("[{{when: {{splashed: Frog}}, do: {steps}}}]"));
}

#[test]
fn words_that_fit_but_mean_nothing_there_are_unclear() {
    for text in ["Feed it.", "Always feed target Frog.", "Feed target Frog. Later, catch each Fly. Feed it."] {
        assert_eq!(gap(&pond(), text).kind, GapKind::Unclear, "{text}");
    }
    let on_an_animal = pond().read(&Face { text: "Feed each Frog.", ..Face::default() });
    assert!(!on_an_animal.is_whole());
}

#[test]
fn a_gap_says_how_far_it_got_and_the_other_lines_are_still_read() {
    let reading = read(&pond(), "Splash each Frog for ever.\nLeap");
    let gap = reading.passages[0].gap.as_ref().unwrap();
    assert_eq!((gap.kind, &*gap.read, &*gap.rest), (GapKind::Unknown, "Splash each Frog for", "ever."));
    assert_eq!(gap.expected, ["<number>"]);
    assert_eq!(gap.reason, "the grammar cannot read on from “ever.”; what could come next includes “two”");
    assert_eq!(reading.passages[1].abilities, [json!({"keyword": "Leap"})]);
}

#[test]
fn two_readings_that_differ_are_a_gap_until_one_costs_more() {
    let text = "Splash each Frog for twice 3 plus 1.";
    let reason = gap(&pond(), text).reason;
    assert!(reason.contains("2 * (3 + 1)") && reason.contains("(2 * 3) + 1"), "{reason}");
    let settled = POND.replace("{gives: 2 * <number>}", "{gives: 2 * <number>, if: {number: -sum}}");
    let settled = settled.replace(": <a> + <b>", ": {gives: <a> + <b>, is: sum}");
    assert_reads(&compile(&[&settled]).unwrap(), text, "[spell: [splash: {who: Frog, amount: (2 * 3) + 1}]]");
    let cheaper = "grammar: {more: {number: {twice <a:digits> plus <b:digits>: {gives: <a> * 2 + <b>, cost: -1}}}}";
    assert_reads(&compile(&[POND, cheaper]).unwrap(), text, "[spell: [splash: {who: Frog, amount: 3 * 2 + 1}]]");
}

#[test]
fn a_passage_may_take_several_lines() {
    let modes = "[modes: [{text: Feed each Fly., do: [feed: Fly]}, {text: Catch each Fly., do: [catch: Fly]}]]";
    assert_reads(&pond(), "Choose one —\n• Feed each Fly.\n• Catch each Fly.", modes);
}

#[test]
fn a_subtype_gives_abilities_without_text() {
    let frog = pond().read(&Face { subtypes: &["Newt".to_owned(), "Frog".to_owned()], ..Face::default() });
    assert_eq!(frog.into_fields(), (vec![json!("Leap")], Vec::new()));
}

#[test]
fn text_without_spaces_is_read() {
    let grammar = r#"
grammar:
  池塘:
    reminders: （）
    数: {<digits>: <digits>, 一: 1, 两: 2}
    对象:
      目标青蛙: {gives: $<+target>, sends: {targets: {<+target>: Frog}}, mentions: {它: $<+target>}}
      它: <^它>
    效果:
      抽<数>张牌: {draw: <数>}
      对<对象>造成<数>点伤害: {damage: {to: <对象>, amount: <数>}}
      冻结<对象>: {freeze: <对象>}
      <甲:效果>，然后<乙:效果>: [<甲>, <乙>]
    ability:
      <效果>。: {targets: {...: <*targets>}, spell: <效果>}
"#;
    let grammar = compile(&[grammar]).unwrap();
    let steps = "[damage: {to: $target, amount: 12}, freeze: $target, draw: 2]";
    let text = "对目标青蛙造成12点伤害，然后冻结它（它不能跳），然后抽两张牌。";
    assert_reads(&grammar, text, &format!("[{{targets: {{target: Frog}}, spell: {steps}}}]"));
    assert_eq!(gap(&grammar, "抽两张手牌。").rest, "手牌。");
}

#[test]
fn no_text_or_grammar_takes_unbounded_work() {
    let deep = format!("Splash each {}Frog.", "wet ".repeat(2000));
    for text in [deep, "Leap\n".repeat(5000)] {
        assert_eq!(gap(&pond(), &text).kind, GapKind::TooHard);
    }
    for rule in ["<a:ability> <b:ability>: [<a>, <b>]", "a <ability>: [<ability>, <ability>]"] {
        let grammar = compile(&[&format!("grammar:\n  all:\n    ability:\n      a: 1\n      {rule}")]).unwrap();
        assert_eq!(gap(&grammar, &"a ".repeat(90)).kind, GapKind::TooHard, "{rule}");
    }
}
