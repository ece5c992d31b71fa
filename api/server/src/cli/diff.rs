//! `cardwright diff`

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Games, Intake, Library, Proposal, Snapshot, validate};
use cardwright_lang::Finding;

use super::database::Base;
use super::files::{self, Contents};
use super::trials::Trials;
use super::{exit_code, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    /// Only this game, which is also the one that files are for unless they say
    #[arg(long)]
    game: Option<String>,
    /// Print it as JSON, with each board's scenarios
    #[arg(long)]
    json: bool,
    /// A folder or file, `@N` for the database as of revision N, or `@` for the database now. By itself, a revision is
    /// compared with the one before it, and a folder with the database
    old: Version,
    /// The same. The scenarios in this folder, or else in the other, are run on both
    new: Option<Version>,
    #[command(flatten)]
    trials: Trials,
}

#[derive(Clone)]
enum Version {
    Files(PathBuf),
    /// As of a revision, or now.
    Stored(Option<i64>),
}

impl FromStr for Version {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix('@') {
            None => Ok(Self::Files(text.into())),
            Some("") => Ok(Self::Stored(None)),
            Some(number) => match number.parse::<u32>() {
                Ok(revision) => Ok(Self::Stored(Some(revision.into()))),
                Err(_) => Err("write a revision as `@12`, and a folder of that name as `./@name`"),
            },
        }
    }
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let game = args.game.as_deref();
    let (now, library) = match (&args.old, &args.new) {
        (Version::Files(old), Some(Version::Files(new))) if stands_alone(old, game)? && stands_alone(new, game)? => {
            (Snapshot::default(), None)
        }
        (Version::Files(_), Some(Version::Files(_))) => (args.base.snapshot(Games::named(game)).await?, None),
        _ => {
            let library = args.base.open(Games::named(game)).await?;
            (Snapshot::clone(&library.snapshot()), Some(library))
        }
    };
    let versions = match (args.old, args.new) {
        (old, Some(new)) => [old, new],
        (Version::Stored(revision), None) => {
            let revision = revision.unwrap_or(now.revision());
            [(revision - 1).max(0), revision].map(|revision| Version::Stored(Some(revision)))
        }
        (files, None) => [Version::Stored(None), files],
    };
    let (mut scenarios, [old, new]) = (Vec::new(), &versions);
    let new = new.snapshot(library.as_ref(), &now, game, &mut scenarios).await?;
    let old = old.snapshot(library.as_ref(), &now, game, &mut scenarios).await?;
    if let Some(library) = library {
        library.store().close().await?;
        library.save_compiled_indexes();
    }
    let diff = args.trials.diff([&old, &new], game, &scenarios)?;
    if args.json {
        output::print_json(&diff);
    } else {
        args.trials.print(&diff);
    }
    Ok(exit_code(!diff.breaks_scenarios()))
}

impl Version {
    /// A folder's scenario files go in `scenarios`, unless that has some.
    async fn snapshot(
        &self,
        library: Option<&Library>,
        now: &Snapshot,
        game: Option<&str>,
        scenarios: &mut Vec<PathBuf>,
    ) -> Result<Snapshot> {
        let caller = Caller::operator();
        let path = match (self, library) {
            (Self::Files(path), _) => path,
            (&Self::Stored(Some(revision)), Some(library)) => return library.as_of(now, &caller, game, revision).await,
            (Self::Stored(_), _) => return Ok(now.clone()),
        };
        let (proposal, own) = read(path, now, game)?;
        if scenarios.is_empty() {
            *scenarios = own;
        }
        // What a whole game's files lack is gone.
        let mut base = now.clone();
        base.games.retain(|key, _| !proposal.holds_whole(key));
        let plan = validate(&base, &caller, proposal);
        let errors: Vec<_> = plan.findings.into_iter().filter(Finding::is_error).collect();
        if errors.is_empty() {
            return Ok(plan.result);
        }
        output::note_findings(&errors);
        Err(Error::of_file(path, format_args!("its files have {}", output::tally(&errors))))
    }
}

/// The card files, read, and the scenario files.
fn read(path: &Path, base: &Snapshot, game: Option<&str>) -> Result<(Proposal, Vec<PathBuf>)> {
    let (found, caller) = (files::sort(&[path.to_owned()], Contents::Cards)?, Caller::operator());
    let mut intake = Intake::new(base, &caller);
    intake.game = game;
    files::read(&mut intake, &found.cards, None)?;
    Ok((intake.finish(), found.scenarios))
}

/// Whether it needs no other game to be loaded.
fn stands_alone(path: &Path, game: Option<&str>) -> Result<bool> {
    let (proposal, _) = read(path, &Snapshot::default(), game)?;
    Ok(proposal.games().next().is_some() && proposal.games().all(|game| proposal.holds_whole(game)))
}
