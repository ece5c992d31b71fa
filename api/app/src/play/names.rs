//! The names that a game's scenarios and results use.

use cardwright_lang::ir::FIRST_ZONE;
use serde::Serialize;

use crate::library::View;

#[derive(Serialize)]
pub struct Names<'v> {
    pub zones: Vec<&'v str>,
    pub resources: Vec<&'v str>,
    /// As a state shows them, reports included.
    pub stats: Vec<&'v str>,
    pub steps: Vec<&'v str>,
    pub actions: Vec<&'v str>,
}

impl<'v> Names<'v> {
    pub fn of(view: &'v View) -> Self {
        let (rules, reports) = (&view.game.rules, &view.game.procedures.reports);
        let mut stats: Vec<&str> = rules.stats.iter().filter(|stat| !stat.hidden).map(|stat| &*stat.reads_as).collect();
        for report in reports {
            stats.extend(Some(&*report.name).filter(|name| !stats.contains(name)));
        }
        Self {
            zones: rules.zones.iter().skip(FIRST_ZONE.index()).map(|zone| &*zone.name).collect(),
            resources: rules.resources().iter().map(|resource| &*resource.name).collect(),
            stats,
            steps: rules.step_names().collect(),
            actions: rules.actions.iter().map(String::as_str).collect(),
        }
    }
}
