//! A card's behaviour as lists within lists: of abilities, keywords, triggers, steps and tags.

use std::collections::HashSet;
use std::mem::take;

use cardwright_lang::tree::{
    Ability, Call, Combinator, Granted, Name, Node, NodeMut, Spanned, Step, Trigger, Verb, Visit, VisitMut, Write,
};
use cardwright_lang::{Card, DefinitionKind, Game, face_span};
use serde_json::Value;

#[derive(Clone, PartialEq)]
pub enum Item {
    Step(Step),
    Ability(Granted<Ability>),
    Keyword(Granted<Call>),
    Trigger(Trigger),
    Tag(Name),
}

pub type List = Vec<Spanned<Item>>;

/// The keywords and then the abilities of each face. Spans are from the card's root.
pub fn lists_of(game: &Game, card: &Card) -> Vec<List> {
    let mut lists = Vec::new();
    for (index, face) in card.faces.iter().enumerate() {
        let list = |field: &str, written: &[Value], parse: &dyn Fn(&Value, &_) -> Item| -> List {
            let spans = (0..).map(|nth| face_span(card, index).field(field).index(nth));
            written.iter().zip(spans).map(|(item, span)| Spanned { node: parse(item, &span), span }).collect()
        };
        lists.push(list("keywords", &face.keywords, &|keyword, at| {
            Item::Keyword(Granted::Written(game.parse_keyword(keyword, at).tree))
        }));
        lists.push(list("abilities", &face.abilities, &|ability, at| {
            Item::Ability(Granted::Written(game.parse_ability(ability, at).tree))
        }));
    }
    lists
}

fn taken<T>(list: &mut Vec<Spanned<T>>, item: fn(T) -> Item) -> List {
    take(list).into_iter().map(|Spanned { node, span }| Spanned { node: item(node), span }).collect()
}

impl Item {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Step(_) => "step",
            Self::Ability(_) => "ability",
            Self::Keyword(_) => "keyword",
            Self::Trigger(_) => "trigger",
            Self::Tag(_) => "tag",
        }
    }

    /// The definition or tag that it names, unless it is a step or an ability.
    pub fn word(&self) -> Option<&Name> {
        match self {
            Self::Keyword(Granted::Written(call)) | Self::Trigger(Trigger::Call(call)) => Some(&call.name),
            Self::Tag(name) => Some(name),
            _ => None,
        }
    }

    pub fn visit_mut(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        match self {
            Self::Step(step) => step.visit_mut(see),
            Self::Ability(ability) => ability.visit_mut(see),
            Self::Keyword(keyword) => keyword.visit_mut(see),
            Self::Trigger(trigger) => trigger.visit_mut(see),
            Self::Tag(_) => {}
        }
    }

    /// Itself without its lists, or the wording that is shown and never run; and those lists.
    pub fn split(&self) -> (Self, Vec<List>) {
        let (mut rest, mut lists) = (self.clone(), Vec::new());
        rest.visit_mut(&mut |node| match node {
            NodeMut::Steps(steps) => lists.push(taken(steps, Self::Step)),
            NodeMut::Abilities(abilities) => lists.push(taken(abilities, Self::Ability)),
            NodeMut::Keywords(keywords) => lists.push(taken(keywords, Self::Keyword)),
            NodeMut::Triggers(triggers) => lists.push(taken(triggers, Self::Trigger)),
            NodeMut::Tags(tags) => lists.push(taken(tags, Self::Tag)),
            NodeMut::Text(text) => *text = None,
            NodeMut::At(_) | NodeMut::Call(..) | NodeMut::Expr(_) | NodeMut::Variable(_) => {}
        });
        match &mut rest {
            Self::Ability(Granted::Written(ability)) => ability.cue = None,
            Self::Step(Step { verb: Spanned { node: Verb::Combinator(combinator), .. }, .. }) => {
                match &mut **combinator {
                    Combinator::Choose { asking, .. }
                    | Combinator::May { asking, .. }
                    | Combinator::OneOf { asking, .. } => {
                        asking.prompt = None;
                    }
                    Combinator::Require { message, .. } => *message = None,
                    _ => {}
                }
            }
            _ => {}
        }
        (rest, lists)
    }

    pub fn write(&self) -> Value {
        match self {
            Self::Step(step) => step.write(),
            Self::Ability(ability) => ability.write(),
            Self::Keyword(keyword) => keyword.write(),
            Self::Trigger(trigger) => trigger.write(),
            Self::Tag(name) => name.write(),
        }
    }
}

/// Goes through the nodes of the lists that [`lists_of`] gave.
pub fn visit<'t>(lists: &'t [List], see: &mut dyn FnMut(Node<'t>)) {
    for item in lists.iter().flatten() {
        match &item.node {
            Item::Ability(ability) => ability.visit(see),
            Item::Keyword(keyword) => keyword.visit(see),
            Item::Step(_) | Item::Trigger(_) | Item::Tag(_) => {}
        }
    }
}

/// The names in a card's lists, in each definition that they call, and in each that those call.
pub fn names_reached(game: &Game, lists: &[List]) -> HashSet<Name> {
    let (mut names, mut called, mut unread) = (HashSet::new(), HashSet::<(DefinitionKind, &str)>::new(), Vec::new());
    visit(lists, &mut |node| unread.push(node));
    while let Some(node) = unread.pop() {
        match node {
            Node::Word(word) => drop(names.insert(word.into())),
            Node::Call(kind, call) if called.insert((kind, &call.name)) => {
                names.insert(call.name.clone());
                game.definitions
                    .get(kind, &call.name)
                    .iter()
                    .for_each(|found| found.visit(&mut |node| unread.push(node)));
            }
            _ => {}
        }
    }
    names
}
