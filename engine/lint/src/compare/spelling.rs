//! Telling that two abilities are one, spelled in two ways. Such a pair is no difference, and needs no board to test it.

use std::mem::take;

use cardwright_lang::tree::{
    Ability, AbilityKind, Body, Call, Callee, Combinator, Condition, DefinitionBody, Expr, Granted, Name, NodeMut,
    Primitive, Step, Verb,
};
use cardwright_lang::{DefinitionKind, Game, builtin};

use super::items::{Item, List};

/// Takes out of two lists of a face the items that both have, in any spelling.
pub fn drop_shared(game: &Game, ours: &mut List, theirs: &mut List) {
    let mut plain: Vec<Item> = theirs.iter().map(|item| plainly(game, item)).collect();
    ours.retain(|item| {
        cardwright_interrupt::point();
        let own = plainly(game, item);
        let twin = plain.iter().position(|other| are_same(&own, other));
        twin.map(|at| (plain.remove(at), theirs.remove(at))).is_none()
    });
}

/// Whether they are equal, apart from wording that is only shown.
fn are_same(one: &Item, other: &Item) -> bool {
    let ((rest, lists), (other_rest, other_lists)) = (one.split(), other.split());
    let lists_match = |(ours, theirs): (&List, &List)| {
        ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(own, other)| are_same(own, other))
    };
    rest == other_rest && lists.iter().zip(&other_lists).all(lists_match)
}

/// The item in one spelling of all that mean the same. It is for comparing, and would not compile.
fn plainly(game: &Game, item: &Item) -> Item {
    let (mut item, mut names) = (item.clone(), Names::default());
    if let Item::Ability(Granted::Written(ability)) = &mut item {
        plain_ability(ability, &mut names);
    }
    item.visit_mut(&mut |node| match node {
        NodeMut::Steps(steps) => steps.iter_mut().for_each(|step| plain_step(&mut step.node, &mut names)),
        NodeMut::Abilities(abilities) => {
            for granted in abilities {
                if let Granted::Written(ability) = &mut granted.node {
                    plain_ability(ability, &mut names);
                }
            }
        }
        NodeMut::Call(kind, call) => drop_defaults(game, kind, call),
        _ => {}
    });
    item.visit_mut(&mut |node| match node {
        NodeMut::Variable(name) => names.read(name),
        NodeMut::Expr(expr) => expr.change_parts(&mut |part| plain_expr(game, part, &names)),
        _ => {}
    });
    item
}

/// The names that an ability gives to things, each of which is replaced by its place here.
#[derive(Default)]
struct Names(Vec<Name>);

impl Names {
    fn bind(&mut self, name: &mut Name) {
        if !self.0.contains(name) {
            self.0.push(name.clone());
        }
        self.read(name);
    }

    fn read(&self, name: &mut Name) {
        if let Some(place) = self.0.iter().position(|known| known == name) {
            *name = format!("#{place}").into();
        }
    }

    fn bind_targets(&mut self, body: &mut Body) {
        body.targets.iter_mut().for_each(|(name, _)| self.bind(name));
        body.modes.iter_mut().for_each(|mode| self.bind_targets(&mut mode.node.body));
    }
}

fn plain_ability(ability: &mut Ability, names: &mut Names) {
    ability.condition.iter_mut().for_each(|condition| plain_condition(&mut condition.node));
    match &mut ability.kind {
        AbilityKind::Triggered { body, .. } | AbilityKind::Activated { body, .. } | AbilityKind::Spell { body, .. } => {
            names.bind_targets(body);
        }
        AbilityKind::Static { to, .. } => drop(to.take_if(|to| to.is_name("self"))),
        _ => {}
    }
}

/// A list of one condition is that condition.
fn plain_condition(condition: &mut Condition) {
    if let Condition::All(parts) = condition
        && let [only] = &parts[..]
    {
        *condition = only.node.clone();
    }
}

fn plain_step(step: &mut Step, names: &mut Names) {
    // `{if: A, then: [B]}` is B with that `if` beside it.
    if let Verb::Combinator(combinator) = &step.verb.node
        && let Combinator::Then(steps) = &**combinator
        && let [only] = &steps[..]
        && only.guard.is_none()
        && only.name.is_none()
        && only.tags.is_empty()
    {
        step.verb = only.verb.clone();
    }
    step.guard.iter_mut().for_each(|guard| plain_condition(&mut guard.node));
    step.name.iter_mut().for_each(|name| names.bind(&mut name.node));
    match &mut step.verb.node {
        Verb::Combinator(combinator) => match &mut **combinator {
            Combinator::Each { name, .. } => names.bind(name),
            Combinator::Let(values) | Combinator::Update(values) => {
                values.iter_mut().for_each(|(name, _)| names.bind(name));
            }
            _ => {}
        },
        Verb::Primitive(primitive) => {
            if let Primitive::Delay { ability, .. } = &mut **primitive {
                plain_ability(ability, names);
            }
        }
        _ => {}
    }
}

fn drop_defaults(game: &Game, kind: DefinitionKind, call: &mut Call) {
    let Some(definition) = game.definitions.get(kind, &call.name) else { return };
    call.arguments.retain(|(name, argument)| {
        let param = definition.params.iter().find(|param| param.name == *name);
        param.and_then(|param| param.default.as_ref()).is_none_or(|default| default.node != argument.node)
    });
}

fn plain_expr(game: &Game, expr: &mut Expr, names: &Names) {
    match expr {
        Expr::Variable(name) => names.read(name),
        Expr::Apply(applied) => applied.is_prefix = false,
        Expr::Phrase(words) => {
            let mut flat = Vec::new();
            take(words).into_iter().for_each(|word| add_words(game, word, &mut flat));
            // The first set of a phrase gives the order of its members, so only descriptions change places.
            let (mut tests, sets): (Vec<_>, Vec<_>) = flat.into_iter().partition(|word| only_describes(game, word));
            tests.sort_by_cached_key(ToString::to_string);
            tests.dedup();
            *words = sets.into_iter().chain(tests).collect();
        }
        _ => {}
    }
}

/// Brackets within a phrase, and the language's own `with`, are only there to read well.
fn add_words(game: &Game, word: Expr, flat: &mut Vec<Expr>) {
    let is_with =
        |name| name == "with" && game.definitions.get(DefinitionKind::Term, name).is_some_and(|term| term.built_in);
    match word {
        Expr::Phrase(words) => flat.extend(words),
        Expr::Apply(applied)
            if is_with(applied.callee.name()) && applied.arguments.iter().all(|word| only_describes(game, word)) =>
        {
            flat.extend(applied.arguments);
        }
        word => flat.push(word),
    }
}

/// Whether a word of a phrase is a test, and not a set in which to look.
fn only_describes(game: &Game, word: &Expr) -> bool {
    let is_test = |name: &str| match game.definitions.get(DefinitionKind::Term, name) {
        Some(term) => matches!(term.body, DefinitionBody::Test(_)),
        None => builtin::EXPRESSIONS.iter().all(|(written, _)| *written != name),
    };
    match word {
        Expr::Name(name) => is_test(name),
        Expr::Apply(applied) => match &applied.callee {
            Callee::Function(function) => function.is_prefix(),
            Callee::Defined(name) => is_test(name),
        },
        _ => false,
    }
}
