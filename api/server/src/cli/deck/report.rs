//! The parts of `cardwright deck` that go beyond legality.

use cardwright_app::error::Result;
use cardwright_app::library::Entry;
use cardwright_app::play::{ComboReport, Share, USUAL_COMBO_WORK};
use cardwright_app::report::{CardTiming, ColorSources, Goldfish, Plan, Report, TurnFigures};
use cardwright_engine::Options;
use cardwright_search::deck::{Currency, Measure, Price, RoleCount, Swap, Swaps};
use serde_json::{Value, json};

use crate::cli::{combos, output};

/// How many cards the price names, and `--report` finds swaps for.
const DEAREST: usize = 3;
const SWAPS: usize = 5;

#[derive(clap::Args)]
#[group(id = "parts")]
pub struct Args {
    /// The whole report: --goldfish, --combos, and swaps for the dearest cards
    #[arg(long)]
    report: bool,
    /// Let the engine play the deck's first turns, against opponents who do nothing
    #[arg(long)]
    goldfish: bool,
    /// For goldfishing: how many games
    #[arg(long, default_value_t = Plan::USUAL_GAMES, value_name = "N")]
    games: i32,
    /// For goldfishing: how many of the player's own turns
    #[arg(long, default_value_t = Plan::USUAL_TURNS, value_name = "N")]
    turns: i32,
    /// For goldfishing: the first game's seed
    #[arg(long, default_value_t = 0, allow_hyphen_values = true)]
    seed: i64,
    /// Look for loops among the deck's cards
    #[arg(long)]
    combos: bool,
    /// Offer legal, cheaper cards in place of this one; it can be repeated
    #[arg(long, value_name = "CARD")]
    swaps: Vec<String>,
    /// For swaps: compare what cards cost to play, even where they have prices
    #[arg(long)]
    by_cost: bool,
    /// What prices are in
    #[arg(long, default_value = "usd")]
    currency: Money,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Money {
    Usd,
    Eur,
    Tix,
}

pub struct Parts {
    roles: Vec<RoleCount>,
    sources: Vec<ColorSources>,
    price: Price,
    unplayable: Vec<String>,
    goldfish: Option<Goldfish>,
    combos: Option<ComboReport>,
    swaps: Vec<Swaps<Entry>>,
}

impl Parts {
    pub fn of(report: &Report, args: &Args, going_second: bool) -> Result<Self> {
        let currency = match args.currency {
            Money::Usd => Currency::Usd,
            Money::Eur => Currency::Eur,
            Money::Tix => Currency::Tix,
        };
        let (price, measure) =
            (report.deck.price(currency), if args.by_cost { Measure::Cost } else { Measure::Price(currency) });
        let dearest = price.cards.iter().take(if args.report && args.swaps.is_empty() { DEAREST } else { 0 });
        let swaps = args.swaps.iter().chain(dearest.map(|card| &card.key)).map(|it| report.swaps(it, measure, SWAPS));
        let swaps = swaps.collect::<Result<_>>()?;
        let Args { games, turns, seed, .. } = *args;
        let plan = Plan { games, turns, seed, going_second, work: Options::default().max_work };
        Ok(Self {
            roles: report.roles(),
            sources: report.sources()?,
            unplayable: report.unplayable(),
            goldfish: (args.report || args.goldfish).then(|| report.goldfish(plan, || true)).transpose()?,
            combos: (args.report || args.combos).then(|| report.combos(USUAL_COMBO_WORK, || true)).transpose()?,
            price,
            swaps,
        })
    }

    pub fn add_to(&self, deck: &mut Value) {
        let card = |entry: &Entry| json!({"key": entry.card.key, "name": entry.card.name});
        let swap = |it: &Swap<Entry>| json!({"card": card(&it.card), "amount": it.amount, "roles": it.roles, "reason": it.reason});
        let swaps = self.swaps.iter().map(|it| {
            let cheaper_in = if it.measure == Measure::Cost { "COST" } else { "PRICE" };
            let nodes: Value = it.swaps.iter().map(swap).collect();
            json!({"card": card(&it.card), "cheaperIn": cheaper_in, "amount": it.amount, "formats": it.formats, "nodes": nodes})
        });
        let parts = [
            ("roles", json!(self.roles)),
            ("sources", json!(self.sources)),
            ("price", json!(self.price)),
            ("unplayable", json!(self.unplayable)),
            ("goldfish", json!(self.goldfish)),
            ("combos", json!(self.combos)),
            ("swaps", swaps.collect()),
        ];
        for (name, part) in parts {
            deck[name] = part;
        }
    }

    pub fn lines(&self, report: &Report) -> Vec<String> {
        let roles: Vec<String> = self.roles.iter().map(|role| format!("{}: {}", role.name, role.count)).collect();
        let mut lines = Vec::from_iter((!roles.is_empty()).then(|| format!("  roles    {}", roles.join(", "))));
        lines.extend(self.sources.iter().map(source_line));
        lines.extend(price_line(&self.price));
        if !self.unplayable.is_empty() {
            lines.push(format!("  not run in full: {}", self.unplayable.join("; ")));
        }
        let combos = self.combos.iter().map(|found| {
            let found = combos::lines(&report.view, found).into_iter().map(|line| format!("  {line}"));
            ["Combos".to_owned()].into_iter().chain(found).collect()
        });
        for part in self.goldfish.iter().map(goldfish_lines).chain(combos).chain(self.swaps.iter().map(swap_lines)) {
            lines.push(String::new());
            lines.extend(part);
        }
        lines
    }
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn source_line(ColorSources { color, symbols, lands, others, hardest }: &ColorSources) -> String {
    let [symbols, lands, others] = [(symbols, "symbol"), (lands, "land"), (others, "other source")]
        .map(|(&count, thing)| output::counted(count as usize, thing));
    let hardest = hardest.as_ref().map(|it| {
        let (chance, wanted) = (percent(it.chance), output::counted(it.lands_wanted as usize, "land"));
        format!("; {chance} for {} on turn {}, and {wanted} would give 90%", it.name, it.turn)
    });
    format!("  {:8} {lands} and {others} for {symbols}{}", format!("{{{color}}}"), hardest.unwrap_or_default())
}

fn price_line(price: &Price) -> Option<String> {
    let dearest: Vec<String> =
        price.cards.iter().take(DEAREST).map(|it| format!("{} {:.2}", it.name, it.total)).collect();
    let left_out = match price.unpriced.len() {
        0 => String::new(),
        count => format!(", without {} with no price", output::counted(count, "card")),
    };
    Some(format!("  price    {:.2} {}{left_out}; dearest: {}", price.total?, price.currency.name(), dearest.join("; ")))
}

fn goldfish_lines(fish: &Goldfish) -> Vec<String> {
    let rules = fish.format.as_ref().map(|format| format!(" of {format}")).unwrap_or_default();
    let mut lines = vec![format!("Goldfishing: {}{rules}", output::counted(fish.games, "game"))];
    let shares = [
        ("mulligan", Some(&fish.mulligans)),
        ("under 3 lands on turn 4", fish.short_of_lands.as_ref()),
        ("ever short of a colour", fish.short_of_color.as_ref()),
        ("ever stuck from turn 3", Some(&fish.stuck)),
    ];
    let share = |(label, it): (&str, Option<&Share>)| {
        it.map(|it| format!("  {label:24}{:>6}  ({} to {})", percent(it.rate), percent(it.low), percent(it.high)))
    };
    lines.extend(shares.into_iter().filter_map(share));
    let row = |label: &str, cell: &dyn Fn(&TurnFigures) -> Option<String>| {
        let cells: Option<String> = fish.turns.iter().map(|turn| Some(format!("{:>6}", cell(turn)?))).collect();
        cells.map(|cells| format!("  {label:24}{cells}"))
    };
    let rows = [
        Some(String::new()),
        row("turn", &|it| Some(it.turn.to_string())),
        row("lands", &|it| it.lands.map(|lands| format!("{lands:.1}"))),
        row("no land to play", &|it| it.missed_land.map(percent)),
        row("short of a colour", &|it| it.short_of_color.map(percent)),
        row("stuck", &|it| Some(percent(it.stuck))),
        row("cost of what was cast", &|it| Some(format!("{:.1}", it.spent))),
    ];
    lines.extend(rows.into_iter().flatten());
    for leader in fish.cards.iter().filter(|card| card.is_leader) {
        let cast = row("cast by then", &|it| Some(percent(leader.by_turn[it.turn - 1])));
        lines.extend(cast.map(|row| format!("{row}  {}", leader.name)));
    }
    lines.extend([String::new(), "   drawn  cast  held  mean turn".to_owned()]);
    let timing = |card: &CardTiming| {
        let [drawn, cast, held] = [card.drawn, card.played, card.held].map(|it| percent(it as f64 / fish.games as f64));
        let turn = card.mean_turn.map_or("-".to_owned(), |turn| format!("{turn:.1}"));
        let gap = if fish.unplayable.contains(&card.name) { " (not run in full)" } else { "" };
        format!("  {drawn:>6}{cast:>6}{held:>6}{turn:>11}  {}{gap}", card.name)
    };
    lines.extend(fish.cards.iter().filter(|card| !card.is_land).map(timing));
    lines.extend(
        (fish.stopped > 0).then(|| format!("  note: a limit cut {} short", output::counted(fish.stopped, "game"))),
    );
    lines.extend(fish.notes.iter().map(|note| format!("  note: {note}")));
    lines
}

fn swap_lines(found: &Swaps<Entry>) -> Vec<String> {
    let amount = |amount: f64| match found.measure {
        Measure::Price(currency) => format!("{amount:.2} {}", currency.name()),
        Measure::Cost => format!("cost {amount}"),
    };
    let own = found.amount.map_or("no price or cost".to_owned(), amount);
    let rules = if found.formats.is_empty() {
        "by the usual rules".to_owned()
    } else {
        format!("in {}", found.formats.join(", "))
    };
    let mut lines = vec![format!("Swaps for {} ({own}), {rules}", found.card.card.name)];
    lines.extend(found.swaps.iter().map(|swap| {
        let roles = swap.roles.iter().map(|role| format!(", {role}")).collect::<String>();
        format!("  {} ({}{roles}): {}", swap.card.card.name, amount(swap.amount), swap.reason)
    }));
    if found.swaps.is_empty() {
        let is_known = found.card.compiled.playable;
        lines.push(
            if is_known {
                "  none is legal, in colour, cheaper and alike"
            } else {
                "  none found, but not all that it does is known"
            }
            .to_owned(),
        );
    }
    lines
}
