//! The ways of playing a game that a scenario can name, and how each starts.

use serde_json::Value;

use crate::compile::Compiler;
use crate::fields;
use crate::ir::{NoteId, Step, ZoneId};
use crate::rules::position;
use crate::walk::Walk;

#[derive(Debug)]
pub struct FormatRule {
    /// Its own, and then those of the formats that are played in the same way.
    pub names: Vec<String>,
    /// Starting amounts in place of the game's.
    pub resources: Vec<(NoteId, i32)>,
    pub commander: Option<CommanderRule>,
}

#[derive(Debug)]
pub struct CommanderRule {
    /// Where a deck's commanders start a whole game.
    pub zone: ZoneId,
    /// Run for each commander, as `self`, once the objects are in place.
    pub load: Vec<Step>,
}

impl FormatRule {
    pub(crate) fn compile(compiler: &mut Compiler, name: &str, format: &Value) -> Option<Self> {
        let (fields, rules) = (compiler.record(format, fields::FORMAT)?, compiler.rules);
        let mut names = vec![name.to_owned()];
        names.extend(compiler.list(fields, "also", Compiler::text));
        let resources = compiler.entries(fields, "resources", |compiler, name, amount| {
            let known = rules.resources().iter().map(|note| note.name.as_str());
            Some((NoteId::new(position(compiler, "resource", name, known)?), compiler.integer(amount)?))
        });
        let commander = compiler.field(fields, "commander", |compiler, commander| {
            let fields = compiler.record(commander, &["zone", "load"])?;
            let zone = |compiler: &mut Compiler, zone| compiler.text(zone).and_then(|zone| rules.zone(compiler, &zone));
            Some(CommanderRule {
                zone: compiler.required(fields, "zone", zone)??,
                load: compiler.procedure(fields, "load"),
            })
        });
        Some(Self { names, resources, commander: commander.flatten() })
    }
}
