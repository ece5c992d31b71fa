//! Going through a tree in order to change it. The table in `visit.rs` says what each node holds.

use super::*;
use crate::definition::DefinitionKind;

/// The parts of a tree that can be changed.
#[derive(Debug)]
pub enum NodeMut<'t> {
    /// The place of what comes next.
    At(&'t Span),
    Steps(&'t mut Steps),
    Triggers(&'t mut List<Trigger>),
    Keywords(&'t mut List<Granted<Call>>),
    Abilities(&'t mut List<Granted<Ability>>),
    /// A step's own.
    Tags(&'t mut List<Name>),
    Call(DefinitionKind, &'t mut Call),
    /// A whole expression, outside any message. [`Expr::change_parts`] goes into it.
    Expr(&'t mut Expr),
    /// A `$name` that stands for something other than an expression.
    Variable(&'t mut Name),
    /// An author's own wording, such as a label.
    Text(&'t mut Option<String>),
}

pub trait VisitMut {
    /// Calls `see` with each node, and then goes into what it has left of that node.
    fn visit_mut(&mut self, see: &mut dyn FnMut(NodeMut<'_>));
}

impl<T: Children> VisitMut for T {
    fn visit_mut(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        self.visit(see);
    }
}

/// [`VisitMut`] under the names that [`Visit`] has, so that one table serves both.
pub trait Children: Sized {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>));

    fn list(_items: &mut List<Self>) -> Option<NodeMut<'_>> {
        None
    }
}

pub trait CallChildren {
    fn visit_as(&mut self, kind: DefinitionKind, see: &mut dyn FnMut(NodeMut<'_>));
}

impl CallChildren for Call {
    fn visit_as(&mut self, kind: DefinitionKind, see: &mut dyn FnMut(NodeMut<'_>)) {
        see(NodeMut::Call(kind, self));
        self.arguments.visit_mut(see);
    }
}

impl<T: Children> Children for Spanned<T> {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        see(NodeMut::At(&self.span));
        self.node.visit_mut(see);
    }
}

impl<T: Children> Children for Box<T> {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        T::visit(self, see);
    }
}

impl<T: Children> Children for Option<T> {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        if let Some(node) = self {
            node.visit_mut(see);
        }
    }
}

impl<T: Children> Children for List<T> {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        if let Some(list) = T::list(self) {
            see(list);
        }
        self.iter_mut().for_each(|item| item.visit_mut(see));
    }
}

impl<T: Children> Children for Named<T> {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        self.iter_mut().for_each(|(_, entry)| entry.visit_mut(see));
    }
}

impl Children for Option<String> {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        see(NodeMut::Text(self));
    }
}

impl Children for Name {
    fn visit(&mut self, _: &mut dyn FnMut(NodeMut<'_>)) {}
}

impl Children for Message {
    fn visit(&mut self, _: &mut dyn FnMut(NodeMut<'_>)) {}
}

impl Children for Expr {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        match self {
            Self::List(parts) => parts.visit_mut(see),
            whole => see(NodeMut::Expr(whole)),
        }
    }
}

impl Children for Step {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        let Self { verb, guard, otherwise, name: _, tags } = self;
        guard.visit_mut(see);
        verb.visit_mut(see);
        otherwise.visit_mut(see);
        see(NodeMut::Tags(tags));
    }

    fn list(items: &mut Steps) -> Option<NodeMut<'_>> {
        Some(NodeMut::Steps(items))
    }
}

impl Children for Body {
    fn visit(&mut self, see: &mut dyn FnMut(NodeMut<'_>)) {
        let Self { targets, announced, steps, modes, choose: _ } = self;
        targets.visit_mut(see);
        announced.visit_mut(see);
        steps.visit_mut(see);
        modes.visit_mut(see);
    }
}

impl Expr {
    /// Calls `change` with each of its parts, from the inside out, and last with the whole.
    pub fn change_parts(&mut self, change: &mut dyn FnMut(&mut Self)) {
        let mut each = |parts: &mut [Self]| parts.iter_mut().for_each(|part| part.change_parts(change));
        match self {
            Self::Number(_) | Self::Quoted(_) | Self::Variable(_) | Self::Name(_) | Self::Invalid(_) => {}
            Self::Apply(applied) => each(&mut applied.arguments),
            Self::Property(inner, _) | Self::Not(inner) => inner.change_parts(change),
            Self::Phrase(parts) | Self::And(parts) | Self::Or(parts) => each(parts),
            Self::Where(sides) | Self::Arith(_, sides) | Self::Compare(_, sides) | Self::Meets(_, sides) => {
                each(&mut **sides)
            }
            Self::List(parts) => parts.iter_mut().for_each(|part| part.node.change_parts(change)),
        }
        change(self);
    }
}
