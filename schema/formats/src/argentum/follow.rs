//! Resolving the table's `now(THING)`: the thing itself or, after a step that may have moved it, what it has become.

use cardwright_lang::tree::{
    Ability, AbilityKind, Body, Callee, Combinator, Expr, Name, Named, Node, NodeMut, Primitive, Span, Spanned, Step,
    Steps, Verb, Visit, VisitMut, Write,
};
use cardwright_lang::{DefinitionKind, Game};
use serde_json::Value;

use super::passes::{change_exprs, has_part, identifier, parse};
use super::table::TABLE;

/// Also drops the names that nothing reads.
pub(super) fn follow_moves(written: &mut Value, game: &Game) {
    if let Value::Array(several) = written {
        return several.iter_mut().for_each(|each| follow_moves(each, game));
    }
    let mut ability = parse(written, game);
    unread_names(&ability).iter().for_each(|name| name.remove_field(written));
    let mut followers = Vec::new();
    if let AbilityKind::Triggered { body, .. } | AbilityKind::Activated { body, .. } | AbilityKind::Spell { body, .. } =
        &mut ability.kind
    {
        let Body { steps, modes, .. } = body;
        let lists = modes.iter_mut().map(|mode| &mut mode.node.body.steps).chain([steps]);
        followers.extend(lists.map(|steps| Follower::through(&mut steps.node, written)));
    }
    change_exprs(&mut ability, written, |expr| replace_marks(expr, Expr::clone));
    // New steps come last, since they move what the spans point at.
    followers.into_iter().for_each(|follower| follower.add_steps(written));
}

/// The places of each `as` that nothing reads. A mode's names are its own.
fn unread_names(ability: &Ability) -> Vec<Span> {
    let (modes, mut unread) = (ability.kind.body().map_or(&[][..], |body| &body.modes), Vec::new());
    ability.visit(&mut |node| {
        if let Node::Step(step) = node
            && let Some(name) = &step.name
        {
            let mode = modes.iter().find(|mode| step.span.is_within(&mode.span));
            let is_read = mode.map_or_else(|| ability.reads(name), |mode| mode.reads(name));
            unread.extend((!is_read).then(|| name.span.clone()));
        }
    });
    unread
}

/// Goes through one list of steps in the order in which they run.
#[derive(Default)]
struct Follower {
    first_step: Option<Span>,
    /// The calls so far that may move something.
    moves: Vec<Span>,
    /// Things named before the first step, so that only this ability's own moves are followed.
    at_start: Named<Expr>,
    delays: Vec<Delay>,
}

/// A delayed ability acts on things as they were when it was made, and loses track of them if they move on.
struct Delay {
    step: Span,
    own_names: Vec<Name>,
    pinned: Named<Expr>,
}

impl Follower {
    fn through(steps: &mut Steps, written: &mut Value) -> Self {
        let mut follower = Self { first_step: steps.first().map(|step| step.span.clone()), ..Self::default() };
        let mut at = Span::ROOT;
        steps.visit_mut(&mut |node| match node {
            NodeMut::At(span) => at = span.clone(),
            NodeMut::Steps(steps) if follower.delay_at(&at).is_none() => {
                follower.delays.extend(steps.iter().filter_map(Delay::of));
            }
            NodeMut::Call(DefinitionKind::Effect, call) if follower.delay_at(&at).is_none() => {
                let may_move = TABLE.settings.movers.iter().any(|mover| *mover == call.name);
                follower.moves.extend(may_move.then(|| call.span.clone()));
            }
            NodeMut::Expr(expr) => {
                let has_changed = replace_marks(expr, |thing| follower.meaning(thing, &at));
                if has_changed {
                    at.replace(written, |_| expr.write());
                }
            }
            _ => {}
        });
        follower
    }

    fn delay_at(&self, at: &Span) -> Option<usize> {
        self.delays.iter().position(|delay| at.is_within(&delay.step))
    }

    fn meaning(&mut self, thing: &Expr, at: &Span) -> Expr {
        let Some(delay) = self.delay_at(at) else { return self.followed(thing, at) };
        if matches!(thing, Expr::Variable(name) if self.delays[delay].own_names.contains(name)) {
            return now(thing.clone());
        }
        let meaning = self.followed(thing, at);
        if meaning == *thing && !has_part(thing, |node| matches!(node, Node::Expr(Expr::Property(..)))) {
            return meaning;
        }
        bind(&mut self.delays[delay].pinned, format!("same_{}", identifier(&thing.to_string())), meaning)
    }

    fn followed(&mut self, thing: &Expr, at: &Span) -> Expr {
        if self.moves.iter().all(|call| at.is_within(call)) {
            return thing.clone();
        }
        if has_part(thing, |node| matches!(node, Node::Variable(_))) {
            return now(thing.clone());
        }
        let name = if thing.is_name("self") { "card".to_owned() } else { identifier(&thing.to_string()) };
        now(bind(&mut self.at_start, name, Expr::Phrase(vec![thing.clone(), Expr::Name("still_there".into())])))
    }

    fn add_steps(self, written: &mut Value) {
        let step = |combinator| Step::from(Verb::Combinator(Box::new(combinator))).write();
        for Delay { step: at, pinned, .. } in self.delays.into_iter().filter(|delay| !delay.pinned.is_empty()) {
            at.replace(written, |delay| serde_json::json!({"do": [step(Combinator::Let(pinned)), delay]}));
        }
        if let Some(first) = self.first_step.filter(|_| !self.at_start.is_empty()) {
            first.splice(written, |first| vec![step(Combinator::Let(self.at_start)), first]);
        }
    }
}

impl Delay {
    fn of(step: &Spanned<Step>) -> Option<Self> {
        let Verb::Primitive(primitive) = &step.verb.node else { return None };
        let Primitive::Delay { ability, .. } = &**primitive else { return None };
        let mut own_names = Vec::new();
        ability.visit(&mut |node| match node {
            Node::Body(body) => own_names.extend(body.targets.iter().map(|(name, _)| name.clone())),
            Node::Step(step) => own_names.extend(names_given(step)),
            _ => {}
        });
        Some(Self { step: step.span.clone(), own_names, pinned: Vec::new() })
    }
}

fn names_given(step: &Step) -> Vec<Name> {
    let mut names = Vec::from_iter(step.name.as_deref().cloned());
    if let Verb::Combinator(combinator) = &step.verb.node {
        match &**combinator {
            Combinator::Let(values) => names.extend(values.iter().map(|(name, _)| name.clone())),
            Combinator::Each { name, .. } => names.push(name.clone()),
            _ => {}
        }
    }
    names
}

/// Gives the variable that now holds the value.
fn bind(names: &mut Named<Expr>, name: String, value: Expr) -> Expr {
    let name = Name::from(name);
    match names.iter_mut().find(|(known, _)| *known == name) {
        Some((_, known)) => *known = value.into(),
        None => names.push((name.clone(), value.into())),
    }
    Expr::Variable(name)
}

fn now(thing: Expr) -> Expr {
    Expr::Property(Box::new(thing), "now".into())
}

/// False if the expression has none.
fn replace_marks(expr: &mut Expr, mut meaning: impl FnMut(&Expr) -> Expr) -> bool {
    let mut has_marks = false;
    expr.change_parts(&mut |part| {
        if let Expr::Apply(applied) = part
            && let (Callee::Defined(name), [thing]) = (&applied.callee, &applied.arguments[..])
            && name == "now"
        {
            (*part, has_marks) = (meaning(thing), true);
        }
    });
    has_marks
}
