//! A diff in words, for a terminal or a pull request.

use cardwright_store::Action;
use serde_json::Value;

use super::boards::NOT_REACHED;
use super::{Board, CardChange, DefinitionChange, Diff, Difference, GameDiff, ScenarioChange, WinRates};

/// Of one card's differences, or one board's.
const MOST_DETAILS: usize = 12;
const LONGEST_VALUE: usize = 300;
/// Of each list in Markdown, which is to fit in a comment.
const MOST_IN_MARKDOWN: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    /// All that users wrote is in code spans, where it can neither format nor mention anything.
    Markdown,
}

struct Page {
    style: Style,
    lines: Vec<String>,
}

impl Diff {
    pub fn lines(&self, style: Style) -> Vec<String> {
        let mut page = Page { style, lines: Vec::new() };
        if self.games.is_empty() {
            page.lines.push("Nothing differs.".into());
        }
        self.games.iter().for_each(|game| page.game(game));
        if self.scenarios_run > 0 {
            page.scenarios(self.scenarios_run, &self.scenarios);
        }
        if let Some(rates) = &self.win_rates {
            page.win_rates(rates);
        }
        page.lines
    }
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn verb(action: Action) -> &'static str {
    match action {
        Action::Created => "added",
        Action::Updated => "changed",
        Action::Deleted => "removed",
    }
}

impl Page {
    fn heading(&mut self, level: usize, text: &str) {
        let is_markdown = self.style == Style::Markdown;
        if self.lines.last().is_some_and(|last| !last.is_empty()) {
            self.lines.push(String::new());
        }
        self.lines.push(if is_markdown { format!("{} {text}", "#".repeat(level)) } else { text.into() });
        self.lines.extend(is_markdown.then(String::new));
    }

    fn item(&mut self, depth: usize, text: &str) {
        let bullet = if self.style == Style::Markdown { "- " } else { "  " };
        self.lines.push(format!("{}{bullet}{text}", "  ".repeat(depth)));
    }

    /// A user's text, on one line.
    fn quoted(&self, text: &str) -> String {
        let mut line = text.split(['\n', '\r']).collect::<Vec<_>>().join(" / ");
        if let Some((end, _)) = line.char_indices().nth(LONGEST_VALUE) {
            line.replace_range(end.., "…");
        }
        let longest_run = line.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        match self.style {
            Style::Text => line,
            Style::Markdown if longest_run == 0 && !line.is_empty() => format!("`{line}`"),
            Style::Markdown => format!("{0} {line} {0}", "`".repeat(longest_run + 1)),
        }
    }

    /// At most `most` of the items, and then how many are left out.
    fn list<T>(&mut self, depth: usize, items: &[T], total: usize, most: usize, show: impl Fn(&mut Self, &T)) {
        items.iter().take(most).for_each(|item| show(self, item));
        if let left @ 1.. = total - items.len().min(most) {
            self.item(depth, &format!("and {left} more"));
        }
    }

    fn most(&self) -> usize {
        if self.style == Style::Markdown { MOST_IN_MARKDOWN } else { usize::MAX }
    }

    fn game(&mut self, game: &GameDiff) {
        let GameDiff { rules, definitions, cards, card_count, .. } = game;
        let (name, sizes) = (self.quoted(&game.game), [(*card_count, "card"), (definitions.len(), "definition")]);
        let [all_cards, all_definitions] = sizes.map(|(count, thing)| counted(count, thing));
        if game.action != Action::Updated {
            return self
                .heading(2, &format!("{name} is {}, with {all_cards} and {all_definitions}", verb(game.action)));
        }
        self.heading(2, &format!("{name}: {all_cards} and {all_definitions} differ"));
        if !rules.is_empty() {
            self.heading(3, "Rules, by which any card may play otherwise");
            self.list(0, rules, rules.len(), self.most(), |page, each| page.difference(0, each));
        }
        if !definitions.is_empty() {
            self.heading(3, "Definitions");
            self.list(0, definitions, definitions.len(), self.most(), Self::definition);
        }
        if *card_count > 0 {
            self.heading(3, "Cards");
            self.list(0, cards, *card_count, self.most(), Self::card);
        }
        if let left @ 1.. = cards.iter().filter(|card| card.no_board.as_deref() == Some(NOT_REACHED)).count() {
            self.item(0, &format!("for {left} of these, no board was sought; ask for more boards to try them"));
        }
    }

    fn difference(&mut self, depth: usize, Difference { path, before, after }: &Difference) {
        let place = self.quoted(path.trim_start_matches("$."));
        let [old, new] = [before, after].map(|value| match value {
            Some(Value::String(text)) => self.quoted(text),
            Some(other) => self.quoted(&other.to_string()),
            None => "nothing".into(),
        });
        match path.as_str() {
            _ if before.is_none() && after.is_none() => self.item(depth, &format!("{place} changed")),
            "$" => self.item(depth, &format!("{old} → {new}")),
            _ => self.item(depth, &format!("{place}: {old} → {new}")),
        }
    }

    fn details(&mut self, differences: &[&Difference]) {
        self.list(1, differences, differences.len(), MOST_DETAILS, |page, each| page.difference(1, each));
    }

    fn definition(&mut self, change: &DefinitionChange) {
        let what = match &change.renamed_from {
            Some(old) => format!("renamed from {}", self.quoted(old)),
            None => verb(change.action).into(),
        };
        let draft = if change.draft { " (draft)" } else { "" };
        let reach = if change.used_by_rules { "; the rules use it, so any card may play otherwise" } else { "" };
        self.item(0, &format!("{} {}{draft}: {what}{reach}", change.kind.name(), self.quoted(&change.name)));
        self.details(&Vec::from_iter(&change.differences));
    }

    fn card(&mut self, card: &CardChange) {
        let aspects = [(card.numbers, "numbers"), (card.text, "text"), (card.behaviour, "behaviour")];
        let aspects: Vec<_> = aspects.into_iter().filter_map(|(differs, name)| differs.then_some(name)).collect();
        let mut what = if aspects.is_empty() { verb(card.action).into() } else { aspects.join(", ") };
        if !card.through.is_empty() {
            what +=
                &format!(", through {}", Vec::from_iter(card.through.iter().map(|each| self.quoted(each))).join(", "));
        }
        self.item(0, &format!("{}{}: {what}", self.quoted(&card.name), if card.draft { " (draft)" } else { "" }));
        self.details(&Vec::from_iter(card.differences.iter().filter(|each| each.path != "$.text")));
        for (label, text) in [("was", &card.text_before), ("now", &card.text_after)] {
            if let Some(text) = text.as_ref().filter(|text| !text.is_empty()) {
                self.item(1, &format!("{label}: {}", self.quoted(text)));
            }
        }
        if let Some(reason) = card.no_board.as_ref().filter(|reason| *reason != NOT_REACHED) {
            self.item(1, &format!("no board: {reason}"));
        }
        if let Some(board) = &card.board {
            self.board(board);
        }
    }

    fn board(&mut self, Board { differences, before, after }: &Board) {
        self.item(1, "on one board:");
        self.list(2, differences, differences.len(), MOST_DETAILS, |page, line| page.item(2, &page.quoted(line)));
        if self.style == Style::Markdown {
            // Each is one line that starts with a brace, and so cannot end the fence.
            let fenced = ["", "```json", &before.to_string(), &after.to_string(), "```", "", "</details>"].join("\n");
            self.item(2, "<details><summary>the scenarios</summary>");
            self.lines.extend(fenced.split('\n').map(|line| format!("      {line}").trim_end().to_owned()));
        }
    }

    fn scenarios(&mut self, run: usize, changes: &[ScenarioChange]) {
        let such = |wanted| Vec::from_iter(changes.iter().filter(|each| (each.passed_before, each.passes) == wanted));
        let (broken, mended, failing) = (such((true, false)), such((false, true)), such((false, false)));
        self.heading(2, &format!("Scenarios that now fail: {} of {run}", broken.len()));
        for (label, group) in [("now fails", broken), ("now passes", mended), ("fails on both", failing)] {
            self.list(0, &group, group.len(), self.most(), |page, each| {
                page.item(0, &format!("{label}: {}", page.quoted(&each.name)));
                let reasons = &each.reasons;
                page.list(1, reasons, reasons.len(), MOST_DETAILS, |page, line| page.item(1, &page.quoted(line)));
            });
        }
    }

    fn win_rates(&mut self, rates: &WinRates) {
        self.heading(2, &format!("Win rates, in {} on each version", counted(rates.games, "game")));
        for (deck, number) in rates.decks.iter().zip(1..) {
            let [old, new, change, low, high] =
                [deck.before.rate, deck.after.rate, deck.change, deck.low, deck.high].map(|rate| rate * 100.0);
            let chance = if low <= 0.0 && high >= 0.0 { ", which may be chance" } else { "" };
            let interval = format!("95% interval {low:+.1} to {high:+.1}");
            self.item(0, &format!("deck {number}: {old:.1}% → {new:.1}%, {change:+.1} points ({interval}){chance}"));
        }
        rates.warnings.iter().for_each(|warning| self.item(0, &format!("warning: {}", self.quoted(warning))));
    }
}
