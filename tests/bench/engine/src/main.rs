//! Given a JSON Lines file of one starter game's scenarios, prints the CPU microseconds that one takes to run, and to
//! parse as JSON.

use std::error::Error;
use std::hint::black_box;

use cardwright_engine::{Options, Scenario, TraceLevel, simulate, simulate_with};
use serde_json::{Value, json};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 15;
const ROUND_MICROSECONDS: f64 = 200_000.0;

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(std::env::args().nth(1).ok_or("name a file of scenarios")?)?;
    let scenarios = Scenario::read_all(&text).map_err(|finding| finding.to_string())?;
    let game = &scenarios.first().ok_or("the file has no scenarios")?.game;
    let catalog = cardwright_seed::catalog(game).map_err(|findings| format!("{findings:?}"))?;
    for scenario in &scenarios {
        let result = simulate(&catalog, scenario).map_err(|finding| finding.to_string())?;
        if let Some(mismatch) = scenario.mismatches(&catalog, &result).pop() {
            return Err(mismatch.into());
        }
    }
    let run = |trace| {
        let mut options = Options::default();
        options.trace = trace;
        scenarios.iter().for_each(|scenario| drop(black_box(simulate_with(&catalog, scenario, options))));
    };
    let parse = || text.lines().for_each(|line| drop(black_box(serde_json::from_str::<Value>(line))));
    let best = best_microseconds([&parse, &|| run(TraceLevel::Normal), &|| run(TraceLevel::Bare)]);
    let [parse, worded, bare] = best.map(|all| all / scenarios.len() as f64);
    println!("{}", json!({"parse": parse, "worded": worded, "bare": bare}));
    Ok(())
}

/// The works take turns, so that a slow spell of the machine falls on them all.
fn best_microseconds<const N: usize>(works: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        best.iter_mut().zip(works).for_each(|(best, work)| *best = best.min(microseconds(work)));
    }
    best
}

fn microseconds(work: &dyn Fn()) -> f64 {
    let (began, mut runs) = (cpu_microseconds(), 0);
    loop {
        work();
        runs += 1;
        let spent = cpu_microseconds() - began;
        if spent >= ROUND_MICROSECONDS {
            return spent / f64::from(runs);
        }
    }
}

fn cpu_microseconds() -> f64 {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
    figures.split(' ').next().and_then(|nanoseconds| nanoseconds.parse::<f64>().ok()).expect("a number") / 1e3
}
