//! Reading a game's `rules` section, apart from the parts that run.

use serde_json::Value;

use super::{
    BUILT_IN_EVENTS, Board, Combat, CombatRole, CounterRule, NOTE_TYPES, Note, PaymentEvents, Rules, StatRule, TagRule,
    TurnStep, Visibility, Zone, position,
};
use crate::fields;
use crate::ir::{Aspect, EventId, Kind, NoteId, PhaseId, Type, Types, Way, ZoneId, Zones};
use crate::policies::{AuraTiming, Policies};
use crate::text::{in_words, is_symbol};
use crate::walk::{Fields, Trail, Walk};
use crate::word::Word;

#[rustfmt::skip]
pub(crate) const RULES_FIELDS: &[&str] = &[
    "name", "description", "players", "policies", "layers", "zones", "board", "types", "subtypes", "stats", "reports",
    "tags", "resources", "notes", "symbols", "counters", "event_tags", "enums", "events", "phases", "actions",
    "before_action", "after_action", "checks", "load", "setup", "deck", "score", "sandbox", "conventions", "sample_decks", "search",
    "examples", "turn", "formats", "layouts", "subtype_abilities", "arriving", "word_forms", "payments", "combat",
    "sheets", "languages",
];

/// A game that declares one of the first so many gives it steps. Any later name is then the game's own event, so that
/// an event which the engine gains changes no stored game.
const RESERVED_EVENTS: usize = 8;

pub(crate) const SEEN_BY: [(&str, Visibility); 3] =
    [("everyone", Visibility::Everyone), ("owner", Visibility::Owner), ("nobody", Visibility::Nobody)];

const MAX_BOARD_SIDE: i32 = 64;
const MAX_PLAYERS: usize = 8;
/// Every card and object holds a number for each stat.
const MAX_STATS: usize = 256;
const MAX_EVENTS: usize = 10_000;

impl Rules {
    pub(crate) fn read(trail: &mut Trail, fields: &Fields) -> Self {
        trail.only(fields, &[RULES_FIELDS]);
        let mut rules = Self {
            policies: trail.field(fields, "policies", read_policies).flatten().unwrap_or_default(),
            ..Self::default()
        };
        let counts: Vec<usize> = trail.list(fields, "players", Trail::integer);
        rules.players = (counts.first().copied().unwrap_or(2), counts.last().copied().unwrap_or(2));
        if !(1..=rules.players.1).contains(&rules.players.0) || rules.players.1 > MAX_PLAYERS {
            trail.at("players", |trail| {
                trail.fail("bad-rules", format!("give the fewest and most players, from 1 to {MAX_PLAYERS}"))
            });
        }
        rules.read_layers(trail, fields);
        rules.read_zones(trail, fields);
        rules.read_card_parts(trail, fields);
        rules.read_flow(trail, fields);
        rules.read_resources(trail, fields);
        rules.board = trail.field(fields, "board", |trail, board| rules.read_board(trail, board)).flatten();
        rules.word_forms = trail.entries(fields, "word_forms", |trail, word, forms| {
            Some((Word::of(word), trail.items(forms, Trail::text)))
        });
        rules.enums = trail.entries(fields, "enums", |trail, name, words| {
            let words = trail.map(words)?.iter().filter_map(|(word, meaning)| {
                Some((word.clone(), trail.at(word, |trail| enum_meaning(trail, meaning))?))
            });
            Some((name.to_owned(), words.collect()))
        });
        rules
    }

    fn read_layers(&mut self, trail: &mut Trail, fields: &Fields) {
        self.layers = trail.list(fields, "layers", |trail, layer| {
            let aspects = trail.items(layer, |trail, name| trail.one_of(name, "aspect", &Aspect::NAMES));
            Some(aspects.into_iter().fold(0, |bits, aspect| bits | aspect.bit()))
        });
        // Unless it is listed, each of these goes with the other.
        const FOLLOWERS: [(Aspect, Aspect); 3] =
            [(Aspect::Mask, Aspect::Copy), (Aspect::Text, Aspect::Control), (Aspect::Subtypes, Aspect::Words)];
        if self.layers.is_empty() {
            let leads = |aspect: &Aspect| FOLLOWERS.iter().all(|(follower, _)| follower != aspect);
            self.layers = Aspect::NAMES.iter().map(|&(_, aspect)| aspect).filter(leads).map(Aspect::bit).collect();
        }
        for (follower, leader) in FOLLOWERS {
            if self.layers.iter().all(|layer| layer & follower.bit() == 0) {
                let place = self.layers.iter().position(|layer| layer & leader.bit() != 0);
                self.layers[place.unwrap_or(0)] |= follower.bit();
            }
        }
        for (name, aspect) in Aspect::NAMES {
            if self.layers.iter().filter(|&&layer| layer & aspect.bit() != 0).count() != 1 {
                trail.at("layers", |trail| trail.fail("bad-rules", format!("`{name}` must be in exactly one layer")));
            }
        }
    }

    fn read_zones(&mut self, trail: &mut Trail, fields: &Fields) {
        self.zones =
            ["seats", "nowhere"].map(|name| Zone { name: name.into(), text: name.into(), ..Zone::default() }).into();
        let mut zones = trail.entries(fields, "zones", |trail, name, zone| {
            let zone = trail.record(zone, fields::ZONE)?;
            let visibility =
                trail.field(zone, "seen_by", |trail, who| trail.one_of(who, "audience", &SEEN_BY)).flatten();
            let [in_play, hears_with_host, ends_tokens, parts] =
                ["in_play", "hears_with_host", "ends_tokens", "parts"].map(|flag| trail.flag(zone, flag) == Some(true));
            Some((
                Zone {
                    name: name.into(),
                    text: in_words(name),
                    visibility: visibility.unwrap_or_default(),
                    hears_with_host,
                    ends_tokens,
                },
                in_play,
                parts,
            ))
        });
        at_most(trail, "zones", &mut zones, Zones::CAPACITY - self.zones.len());
        for (zone, in_play, parts) in zones {
            if parts && self.parts_zone.replace(ZoneId::new(self.zones.len())).is_some() {
                trail.at("zones", |trail| trail.fail("bad-rules", "only one zone can have `parts: true`"));
            }
            if in_play {
                self.in_play |= Zones::of(ZoneId::new(self.zones.len()));
            }
            self.zones.push(zone);
        }
        self.all_zones = (0..self.zones.len()).map(ZoneId::new).collect();
        if self.in_play == Zones::NONE {
            trail.at("zones", |trail| trail.fail("bad-rules", "at least one zone must have `in_play: true`"));
        }
    }

    fn read_card_parts(&mut self, trail: &mut Trail, fields: &Fields) {
        self.types = names_after(trail, fields, "types", &["player"], Types::BITS as usize);
        self.type_words = self.types.iter().map(|name| Word::of(name)).collect();
        self.subtypes = trail.entries(fields, "subtypes", |trail, group, words| {
            Some((group.to_owned(), trail.items(words, Trail::text)))
        });
        self.stats =
            vec![StatRule { name: "cost".into(), reads_as: "cost".into(), floor: Some(0), ..StatRule::default() }];
        let stats = trail.entries(fields, "stats", |trail, name, stat| {
            let stat = trail.record(stat, fields::STAT)?;
            let [floor, default] = ["floor", "default"].map(|field| trail.field(stat, field, Trail::integer).flatten());
            if default.is_some_and(|default| Some(default) < floor) {
                trail.at("default", |trail| trail.fail("bad-rules", "the default is below the floor"));
            }
            Some(StatRule {
                name: name.into(),
                reads_as: trail.text_field(stat, "reads_as").unwrap_or_else(|| name.into()),
                floor,
                default: default.unwrap_or(0),
                hidden: trail.flag(stat, "hidden") == Some(true),
            })
        });
        for stat in stats {
            if stat.name == "cost" { self.stats[0] = stat } else { self.stats.push(stat) }
        }
        at_most(trail, "stats", &mut self.stats, MAX_STATS);
        self.tags = vec![TagRule { name: "subtypes".into(), ..TagRule::default() }];
        self.tags.extend(trail.entries(fields, "tags", |trail, name, tag| {
            let tag = trail.record(tag, fields::TAG)?;
            let [from_cost, from_name] = ["from_cost", "from_name"].map(|field| trail.list(tag, field, Trail::text));
            Some(TagRule { name: name.into(), from_cost, from_name })
        }));
        at_most(trail, "tags", &mut self.tags, 64);
        self.counters = trail.entries(fields, "counters", |trail, name, counter| {
            let counter = trail.record(counter, fields::COUNTER)?;
            let adds = trail
                .entries(counter, "add", |trail, stat, amount| Some((self.stat(trail, stat)?, trail.integer(amount)?)));
            Some(CounterRule { name: Word::of(name), spelling: name.to_owned(), adds })
        });
    }

    fn read_resources(&mut self, trail: &mut Trail, fields: &Fields) {
        let resources = trail.entries(fields, "resources", |trail, name, resource| {
            let resource = trail.record(resource, fields::RESOURCE)?;
            let start = trail.field(resource, "start", Trail::integer).flatten().unwrap_or(0);
            let is_pool = trail.flag(resource, "pool") == Some(true);
            let text = if is_pool && is_symbol(name) { format!("{{{name}}}") } else { in_words(name) };
            Some((Note { name: name.into(), text, holds: Type::Number, resource: Some(start) }, is_pool))
        });
        for (note, pool) in resources {
            if pool {
                let id = NoteId::new(self.notes.len());
                self.pools.push(id);
                self.pool_words.push(Word::of(&note.name));
                self.symbols.push((note.name.clone(), Way::Resource { note: id, amount: 1 }));
            }
            self.notes.push(note);
        }
        self.resource_count = self.notes.len();
        let symbols = trail.entries(fields, "symbols", |trail, symbol, way| {
            let way = trail.record(way, fields::SYMBOL)?;
            if let Some(types) = trail.field(way, "made_by", |trail, types| self.type_bits(trail, types)) {
                self.makers.push(types);
                return Some((symbol.to_owned(), Way::MadeBy(self.makers.len() - 1)));
            }
            let resource = trail.required(way, "resource", Trail::text)??;
            let note = position(trail, "resource", &resource, self.notes.iter().map(|note| note.name.as_str()))?;
            let amount: u16 = trail.required(way, "amount", Trail::integer)??;
            if let Some(event) = trail.text_field(way, "event") {
                let event = trail
                    .at("event", |trail| position(trail, "event", &event, self.events.iter().map(String::as_str)))?;
                self.paid_through.push((NoteId::new(note), EventId::new(event)));
            }
            Some((symbol.to_owned(), Way::Resource { note: NoteId::new(note), amount: amount.into() }))
        });
        self.symbols.extend(symbols);
        let payments = trail.field(fields, "payments", |trail, payments| {
            let payments = trail.record(payments, &["due", "spent"])?;
            let [due, spent] = ["due", "spent"].map(|field| {
                let (name, events) = (trail.text_field(payments, field)?, self.events.iter().map(String::as_str));
                trail.at(field, |trail| position(trail, "event", &name, events)).map(EventId::new)
            });
            Some(PaymentEvents { due, spent })
        });
        self.payments = payments.flatten().unwrap_or_default();
        self.notes.extend(trail.entries(fields, "notes", |trail, name, holds| {
            let holds = trail.one_of(holds, "type", &NOTE_TYPES)?;
            Some(Note { name: name.into(), text: in_words(name), holds, resource: None })
        }));
        self.combat = trail
            .field(fields, "combat", |trail, combat| self.read_combat(trail, combat))
            .flatten()
            .unwrap_or_default();
    }

    fn read_combat(&self, trail: &mut Trail, combat: &Value) -> Option<Combat> {
        let note = |trail: &mut Trail, name: &Value, what: &str, holds: Type| {
            let (name, fitting) = (trail.text(name)?, self.notes.iter().filter(|note| note.holds == holds));
            position(trail, what, &name, fitting.map(|note| note.name.as_str()))?;
            self.notes.iter().position(|note| note.name == name).map(NoteId::new)
        };
        let role = |trail: &mut Trail, role: &Value| {
            let role = trail.record(role, &["against", "while"])?;
            let flag = trail.field(role, "while", |trail, name| note(trail, name, "flag note", Type::Flag)).flatten();
            let objects =
                |trail: &mut Trail, name: &Value| note(trail, name, "note of objects", Type::Set(Kind::Objects));
            Some(CombatRole { against: trail.required(role, "against", objects)??, flag })
        };
        let combat = trail.record(combat, &["attacking", "blocking"])?;
        let [attacking, blocking] = ["attacking", "blocking"].map(|field| trail.field(combat, field, role).flatten());
        Some(Combat { attacking, blocking })
    }

    fn read_flow(&mut self, trail: &mut Trail, fields: &Fields) {
        self.event_tags = vec!["fizzled".into(), "at_once".into()];
        self.event_tags.extend(trail.list(fields, "event_tags", Trail::text));
        at_most(trail, "event_tags", &mut self.event_tags, 64);
        let mut built_in = BUILT_IN_EVENTS;
        for name in &mut built_in[RESERVED_EVENTS..] {
            if fields.get("events").is_some_and(|own| own.get(*name).is_some()) {
                *name = "";
            }
        }
        self.events = names_after(trail, fields, "events", &built_in, MAX_EVENTS);
        self.actions = names_after(trail, fields, "actions", &[], usize::MAX);
        self.phases = names_after(trail, fields, "phases", &[], usize::MAX);
        let is_main = |name: &String| fields.get("phases").is_some_and(|phases| phases[name]["main"] == true);
        match (self.phases.iter().position(is_main), self.phases.iter().rposition(is_main)) {
            (Some(first), Some(last)) if first == last => self.main_phase = PhaseId::new(first),
            _ => trail.at("phases", |trail| trail.fail("bad-rules", "exactly one phase must have `main: true`")),
        }
        (self.phase_texts, self.steps) = read_phases(trail, fields);
        self.main_step = *self.steps_of(self.main_phase).start();
    }

    fn read_board(&self, trail: &mut Trail, board: &Value) -> Option<Board> {
        let board = trail.record(board, fields::BOARD)?;
        let [width, height] = ["width", "height"].map(|side| {
            trail.required(board, side, |trail, length| {
                let fitting = length
                    .as_i64()
                    .and_then(|length| i32::try_from(length).ok())
                    .filter(|length| (1..=MAX_BOARD_SIDE).contains(length));
                trail.expect(length, &format!("a number from 1 to {MAX_BOARD_SIDE}"), fitting)
            })?
        });
        let zone =
            trail.required(board, "zone", |trail, zone| trail.text(zone).and_then(|name| self.zone(trail, &name)))?;
        let exclusive = trail.list(board, "exclusive", |trail, group| Some(self.type_bits(trail, group)));
        Some(Board {
            zone: zone?,
            width: width?,
            height: height?,
            per_player: trail.flag(board, "per_player") == Some(true),
            exclusive,
        })
    }
}

/// An expression, or `{is: EXPRESSION, text: WORDS}`.
fn enum_meaning(trail: &mut Trail, meaning: &Value) -> Option<String> {
    if !meaning.is_object() {
        return trail.text(meaning);
    }
    let fields = trail.record(meaning, &["is", "text"])?;
    trail.required(fields, "is", Trail::text)?
}

fn read_policies(trail: &mut Trail, value: &Value) -> Option<Policies> {
    const RESOLUTIONS: [(&str, Policies); 3] =
        [("nested", Policies::NESTED), ("queue", Policies::QUEUE), ("stack", Policies::STACK)];
    let fields = trail.record(value, fields::POLICIES)?;
    let resolution =
        trail.field(fields, "resolution", |trail, name| trail.one_of(name, "policy", &RESOLUTIONS)).flatten();
    let mut picks = |policy: &str, usual: &str, other: &str| {
        trail
            .field(fields, policy, |trail, name| trail.one_of(name, "policy", &[(usual, false), (other, true)]))
            .flatten()
            == Some(true)
    };
    Some(Policies {
        batches: picks("sets", "one_by_one", "batch"),
        auras: if picks("auras", "current", "settled") { AuraTiming::Settled } else { AuraTiming::Current },
        dependency: picks("layer_order", "age", "dependency"),
        replacements_are_chosen: picks("replacements", "in_order", "chosen"),
        ancestor_check: picks("loop_guard", "budget", "ancestors"),
        order_by_owner: picks("listener_order", "controller", "owner"),
        reject_after_end: picks("after_end", "stop", "reject"),
        keeps_translations: picks("translations", "until_read", "kept"),
        ..resolution.unwrap_or_default()
    })
}

/// The built-in names, then the other keys of a section.
fn names_after(trail: &mut Trail, fields: &Fields, section: &str, built_in: &[&str], most: usize) -> Vec<String> {
    let mut names: Vec<String> = built_in.iter().map(|&name| name.to_owned()).collect();
    names.extend(trail.entries(fields, section, |_, name, _| (!built_in.contains(&name)).then(|| name.to_owned())));
    at_most(trail, section, &mut names, most);
    names
}

fn at_most<T>(trail: &mut Trail, section: &str, items: &mut Vec<T>, most: usize) {
    if items.len() > most {
        trail.at(section, |trail| trail.fail("bad-rules", format!("a game has at most {most} {section}")));
        items.truncate(most);
    }
}

/// A phase's `steps`, if it has any.
pub(crate) fn written_steps(phase: &Value) -> Option<&Fields> {
    phase.get("steps")?.as_object().filter(|steps| !steps.is_empty())
}

/// What the trace calls a phase or a step.
fn text_of(name: &str, written: &Value, kind: &str) -> String {
    written["text"].as_str().map_or_else(|| format!("{} {kind}", name.replace('_', " ")), Into::into)
}

/// The text of each phase, and the steps of them all.
fn read_phases(trail: &mut Trail, fields: &Fields) -> (Vec<String>, Vec<TurnStep>) {
    let mut steps: Vec<TurnStep> = Vec::new();
    let mut phases = (0..).map(PhaseId::new);
    let texts = trail.entries(fields, "phases", |trail, name, written| {
        let phase = phases.next()?;
        let own = written_steps(written).map_or_else(
            || vec![(name, written, "phase")],
            |steps| steps.iter().map(|(name, step)| (name.as_str(), step, "step")).collect(),
        );
        for (place, (name, written, kind)) in own.into_iter().enumerate() {
            if steps.iter().any(|step| step.name == name) {
                trail.fail("bad-rules", format!("two steps are named `{name}`"));
            }
            let text = text_of(name, written, kind);
            steps.push(TurnStep { name: name.to_owned(), text, phase, opens_phase: place == 0 });
        }
        Some(text_of(name, written, "phase"))
    });
    (texts, steps)
}
