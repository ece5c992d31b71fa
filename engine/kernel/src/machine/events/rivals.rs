//! Whether the order of some replacements can make a difference.

use cardwright_lang::ir::{Ability, Arith, Field, Node, Num, NumField, Op, Primitive, Set, Step};

use crate::state::{Context, Instance};

/// What a replacement's steps change.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Adds,
    Multiplies,
    Tags,
    Counters,
    Writes(Field),
    /// Something apart from the event and its target's traits.
    Elsewhere,
    Anything,
}

fn is_amount(number: &Num) -> bool {
    matches!(number, Num::Read(of, NumField::Amount) if matches!(**of, Set::Event))
}

fn mark_of_amount(amount: &Num) -> Mark {
    let Num::Arith(operator, sides) = amount else { return Mark::Anything };
    let is_fixed = |side: &Num| !Node::Num(side).any(&mut |node| matches!(node, Node::Num(part) if is_amount(part)));
    let is_on = |side: usize| is_amount(&sides[side]) && is_fixed(&sides[1 - side]);
    match operator {
        Arith::Add if is_on(0) || is_on(1) => Mark::Adds,
        Arith::Subtract if is_on(0) => Mark::Adds,
        Arith::Multiply if is_on(0) || is_on(1) => Mark::Multiplies,
        _ => Mark::Anything,
    }
}

fn marks_of(ability: &Ability) -> Vec<Mark> {
    let mut marks = Vec::new();
    Node::Ability(ability).for_each(|node| {
        let Node::Step(Step { op: Op::Primitive(step), .. }) = node else { return };
        match &**step {
            Primitive::Amend { amount: Some(amount), target: None, to: None, .. } => marks.push(mark_of_amount(amount)),
            Primitive::Amend { amount: None, target: None, to: None, .. } => marks.push(Mark::Tags),
            Primitive::Amend { .. } | Primitive::Cancel => marks.push(Mark::Anything),
            Primitive::Modify { change, .. } if change.layer.is_some() => marks.push(Mark::Anything),
            Primitive::Raise(more) if ability.kind.patterns().iter().any(|own| own.event == more.event) => {
                marks.push(Mark::Anything);
            }
            Primitive::Set { writes, .. } => marks.extend(writes.iter().map(|&(field, _)| Mark::Writes(field))),
            Primitive::Counters { .. } => marks.push(Mark::Counters),
            _ => marks.push(Mark::Elsewhere),
        }
    });
    marks
}

fn clash(a: Mark, b: Mark) -> bool {
    match (a, b) {
        (Mark::Anything, _) | (_, Mark::Anything) => true,
        (Mark::Adds | Mark::Multiplies, Mark::Adds | Mark::Multiplies) => a != b,
        // The other may use the amount.
        (Mark::Adds | Mark::Multiplies, Mark::Counters) | (Mark::Counters, Mark::Adds | Mark::Multiplies) => true,
        (Mark::Writes(_), Mark::Writes(_)) => a == b,
        _ => false,
    }
}

/// False only if it is plain that every order comes to the same.
pub(super) fn can_differ(rivals: &[(Instance, Context)]) -> bool {
    let marks: Vec<Vec<Mark>> = rivals.iter().map(|(instance, _)| marks_of(instance.ability)).collect();
    let differ = |a: usize, b: usize| {
        let ((one, own), (other, others)) = (&rivals[a], &rivals[b]);
        let is_impersonal = marks[a].iter().all(|mark| matches!(mark, Mark::Anything | Mark::Writes(Field::Tapped)));
        let are_twins = std::ptr::eq(one.ability, other.ability)
            && own.you == others.you
            && (own.this == others.this || is_impersonal)
            && own.frame.values().eq(others.frame.values());
        !are_twins && marks[a].iter().any(|&mark| marks[b].iter().any(|&others| clash(mark, others)))
    };
    (1..rivals.len()).any(|a| (0..a).any(|b| differ(a, b)))
}
