//! The tree: what parsing gives, and what writing gives back.

use cardwright_lang::builtin::STEPS;
use cardwright_lang::tree::{Ability, Node, Span, Verb, Visit, Write};
use cardwright_lang::{Parsed, source};

fn parse(ability: &str) -> Parsed<Ability> {
    crate::catalog("{}").unwrap().game().parse_ability(&source::parse(ability).unwrap(), &Span::ROOT)
}

const EVERY_STEP: &str = "
replace: [is_hit: other unit, {event: hit, if: [ahead: 1, not: {any_of: [false, can: volley]}]}]
order: 2
do:
  - move: {what: [self, unit], to: hand, top: true, setup: cancel, as: moved, tags: fizzled}
  - create: {card: {of: self.card}, count: 2, to: field, controller: you}
  - set: {on: $moved, tapped: true, score: 1, card: Wolf}
  - counters: {name: charge, must: true}
  - modify: {add: {might: -1}, abilities: [forbid: is_hit], swap: [might, cost], until: {when: is_hit, times: 2}}
  - delay: {when: is_hit, do: volley, once: false, until: {while: true}}
  - unmodify: {granting: this}
  - shuffle: hand
  - pay: {price: 2, owe: true}
  - produce: {pool: score, amount: 2, to: you, only: unit, when_spent: volley, as_made: true}
  - owe: [volley, reprice: {less: 1, times: 2, strict: true, leaving: 1, at_least: 3, any_pool: true, swap: 1, for: 1, waive: true}]
  - substitute: {with: unit, pools: [score], do: volley}
  - offer: {event: hit, target: self, number: 0, more: true}
  - announce: {pricing: volley, ask: true, max_x: 3, min_modes: 1, max_modes: 2}
  - raise: hit
  - amend: {amount: event.amount - 1, to: hand}
  - {if: turn > 1, lose: you, else: announce}
  - {if: true, then: [resolve, copy: {retarget: true, setup: [resolve]}]}
  - do: [buffer, settle]
  - each: {one: unit, do: {give: $one}}
  - repeat: {times: 2, do: [let: {n: 1}, update: {n: $n + 1}]}
  - choose: {word: [a, b], prompt: 'Pick for {self}'}
  - may: {do: volley, else: volley, by: active}
  - one_of: {options: [{do: volley, text: Fire}], random: true}
  - together: [later: {do: volley, idle: true}]
  - require: {that: any(unit), rule: crowd, message: None}
  - permit: {event: hit, target: self}
  - schedule: {turn: you, phase: main, step: [main], skip_to: main}
  - advance: main
  - because: {about: unit, text: '{it} is out', after: it.host, by: self}
  - choose: {number: 3, routine: damage, default: 1}
  - show: {what: self, to: you}
  - retarget: {what: self, by: you}
";

#[test]
fn every_step_is_written_back_as_what_parses_to_the_same_tree() {
    let Parsed { tree, errors } = parse(EVERY_STEP);
    assert_eq!(errors, []);
    let written = tree.write().to_string();
    for step in STEPS {
        assert!(written.contains(&format!("\"{}\"", step.name)), "the example lacks `{}`", step.name);
    }
    let again = parse(&written);
    assert_eq!((again.tree, again.errors), (tree, vec![]));
}

#[test]
fn short_and_long_forms_give_one_tree() {
    let short = parse("{when: {is_hit: unit}, do: {hit: [enemy  unit, 2]}}").tree;
    let long = "{when: [is_hit: {who: unit}], do: [hit: {who: enemy unit, amount: 2}]}";
    assert_eq!(short, parse(long).tree);
    assert_eq!(short.write(), source::parse(long).unwrap());
}

#[test]
fn a_tree_comes_with_all_its_mistakes_and_keeps_what_is_around_them() {
    let Parsed { tree, errors } = parse("{spell: [volly, hit: [$foe, 1 +], move: {what: self}], zone: hand}");
    let found: Vec<_> = errors.iter().map(|error| (error.code, error.path.as_deref().unwrap())).collect();
    let expected = [
        ("unknown-field", "$.zone"),
        ("unknown-effect", "$.spell[0].volly"),
        ("syntax", "$.spell[1].hit[1]"),
        ("missing-field", "$.spell[2].move"),
    ];
    assert_eq!(found, expected);
    assert!(tree.reads("foe"));
}

#[test]
fn a_span_leads_to_what_was_written() {
    let written = "{when: is_hit, do: [may: [later: {do: {hit: [self, 1]}}]]}";
    let (tree, mut calls) = (parse(written).tree, Vec::new());
    let source = source::parse(written).unwrap();
    tree.visit(&mut |node| {
        if let Node::Step(step) = node
            && let Verb::Call(call) = &step.verb.node
        {
            calls.push(format!("{} {}", call.span, call.span.find(&Span::ROOT, &source).unwrap()));
        }
    });
    assert_eq!(calls, [r#"$.do[0].may[0].later.do.hit ["self",1]"#]);
}
