//! The application's answers, in the protocol's types. They are plain text, so that a card's words stay words.

use std::ops::Range;
use std::sync::Arc;

use cardwright_app::editor::Fix;
use cardwright_app::error::Result;
use cardwright_lang::{Finding, Severity};
use cardwright_lint::output::full_message;
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, CompletionItem, CompletionItemKind, CompletionList, CompletionParams,
    Diagnostic, DiagnosticSeverity, Documentation, GotoDefinitionParams, Hover, HoverContents, HoverParams, Location,
    MarkupContent, MarkupKind, NumberOrString, TextEdit, WorkspaceEdit,
};

use super::positions::Lines;
use super::session::{Buffer, State};

pub const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.cardwright");
/// A selection may hold a whole file's findings, and a fix may take many runs to prove.
const MOST_FIXES: usize = 20;

pub fn diagnostic(lines: &Lines, range: &Range<usize>, finding: &Finding) -> Diagnostic {
    let severity = match finding.severity {
        Severity::Error => DiagnosticSeverity::ERROR,
        Severity::Warning => DiagnosticSeverity::WARNING,
        Severity::Info => DiagnosticSeverity::INFORMATION,
    };
    let (code, source) = (NumberOrString::String(finding.code.into()), "cardwright".to_owned());
    Diagnostic::new(lines.range(range), Some(severity), Some(code), Some(source), full_message(finding), None, None)
}

pub fn completion(state: &State, buffer: &Buffer, params: CompletionParams) -> Result<Option<CompletionList>> {
    let lines = Lines::of(&buffer.source.text);
    let offset = lines.offset(params.text_document_position.position);
    Ok(state.analysis.complete(&buffer.source, offset).map(|found| {
        let range = lines.range(&found.range);
        let items = found.items.into_iter().enumerate().map(|(place, item)| CompletionItem {
            kind: Some(match item.what {
                "field" => CompletionItemKind::FIELD,
                "effect" | "step" | "function" | "condition" => CompletionItemKind::FUNCTION,
                "trigger" | "event" => CompletionItemKind::EVENT,
                "stat" | "property" | "resource" | "note" | "tag" => CompletionItemKind::PROPERTY,
                "target" | "parameter" | "result" | "value" | "member" | "argument" => CompletionItemKind::VARIABLE,
                "card" | "object" | "player" => CompletionItemKind::REFERENCE,
                "operator" => CompletionItemKind::OPERATOR,
                _ => CompletionItemKind::KEYWORD,
            }),
            label: item.label,
            detail: Some(item.detail),
            documentation: (!item.description.is_empty()).then_some(Documentation::String(item.description)),
            sort_text: Some(format!("{place:05}")),
            text_edit: Some(TextEdit::new(range, item.text).into()),
            ..CompletionItem::default()
        });
        CompletionList { is_incomplete: found.is_partial, items: items.collect() }
    }))
}

pub fn hover(state: &State, buffer: &Buffer, params: HoverParams) -> Result<Option<Hover>> {
    let lines = Lines::of(&buffer.source.text);
    let offset = lines.offset(params.text_document_position_params.position);
    Ok(state.analysis.hover(&buffer.source, offset).map(|found| Hover {
        contents: HoverContents::Markup(MarkupContent { kind: MarkupKind::PlainText, value: found.text }),
        range: Some(lines.range(&found.range)),
    }))
}

pub fn definition(state: &State, buffer: &Buffer, params: GotoDefinitionParams) -> Result<Option<Location>> {
    let offset = Lines::of(&buffer.source.text).offset(params.text_document_position_params.position);
    Ok(state.analysis.definition(&buffer.source, offset)?.and_then(|found| {
        Some(Location::new(state.uri(&found.source.path)?, Lines::of(&found.source.text).range(&found.range)))
    }))
}

/// The fixes of the findings on the lines that are asked about. There are none for text that has since changed.
pub fn code_actions(state: &State, buffer: &Buffer, params: CodeActionParams) -> Result<Option<Vec<CodeAction>>> {
    let (source, lines, only) = (&buffer.source, Lines::of(&buffer.source.text), params.context.only);
    let report = state.analysis.reports.get(&source.path).filter(|report| Arc::ptr_eq(&report.source, source));
    let Some(report) = report else { return Ok(Some(Vec::new())) };
    let action = |kind, fix: Fix| {
        let edits = [(buffer.uri.clone(), vec![TextEdit::new(lines.range(&fix.range), fix.text)])];
        CodeAction {
            title: fix.title,
            kind: Some(kind),
            edit: Some(WorkspaceEdit::new(edits.into())),
            ..CodeAction::default()
        }
    };
    let is_asked = |kind: &CodeActionKind| only.iter().flatten().any(|asked| kind.as_str().starts_with(asked.as_str()));
    let mut actions = Vec::new();
    if only.is_none() || is_asked(&CodeActionKind::QUICKFIX) {
        let shown = report.findings.iter().map(|(range, finding)| (diagnostic(&lines, range, finding), finding));
        let asked = params.range.start.line..=params.range.end.line;
        for (shown, finding) in shown.filter(|(shown, _)| asked.contains(&shown.range.start.line)).take(MOST_FIXES) {
            let fix = state.analysis.fix(source, finding).map(|fix| action(CodeActionKind::QUICKFIX, fix));
            actions.extend(fix.map(|fix| CodeAction { diagnostics: Some(vec![shown]), ..fix }));
        }
    }
    if is_asked(&FIX_ALL) {
        actions.extend(state.analysis.fix_all(source).map(|fix| action(FIX_ALL, fix)));
    }
    Ok(Some(actions))
}
