//! The parts of a game's `rules` that are in the language. Each is parsed and then compiled.

use std::sync::Arc;

use serde_json::Value;

use super::Compiler;
use crate::ir::{Ability, Cond, Kind, Num, Set, Step};
use crate::parse::Parser;
use crate::tree::Argument;
use crate::walk::{Fields, Walk};

impl Compiler<'_> {
    /// The steps in a field, which share no names with any others.
    pub fn procedure(&mut self, fields: &Fields, name: &str) -> Vec<Step> {
        self.begin(false, &[]);
        self.steps_field(fields, name)
    }

    pub fn read_steps(&mut self, value: &Value) -> Vec<Step> {
        let steps = self.parser().steps(value);
        self.steps(&steps)
    }

    pub fn steps_field(&mut self, fields: &Fields, name: &str) -> Vec<Step> {
        self.field(fields, name, Self::read_steps).unwrap_or_default()
    }

    pub fn read_abilities(&mut self, value: &Value) -> Vec<Arc<Ability>> {
        let abilities = self.parser().granted(value, Parser::ability);
        self.granted_abilities(&abilities)
    }

    pub fn read_keywords(&mut self, value: &Value) -> Vec<Arc<Ability>> {
        let keywords = self.parser().granted(value, Parser::keyword);
        self.granted_keywords(&keywords)
    }

    pub fn read_number(&mut self, value: &Value) -> Num {
        let number = self.parser().number(value);
        self.number(&number)
    }

    pub fn read_condition(&mut self, value: &Value) -> Cond {
        let condition = self.parser().condition(value);
        self.condition(&condition)
    }

    /// A set of objects or spaces, with the words for one of them.
    pub fn read_described_set(&mut self, value: &Value, kind: Kind) -> (Set, String) {
        let set = self.parser().set(value, kind);
        let words = if let Argument::Expr(expr) = &set { self.writer().one(expr) } else { String::new() };
        (self.set_argument(&set, kind), words)
    }
}
