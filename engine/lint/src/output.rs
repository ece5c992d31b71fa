//! Findings for other programs to show.

use cardwright_lang::{Finding, Severity};
use serde_json::{Value, json};

use crate::{baseline, rules};

/// The message, with the suggestion if there is one.
pub fn full_message(finding: &Finding) -> String {
    let suggestion = finding.suggestion.as_ref().map(|fix| format!(" (did you mean `{fix}`?)"));
    let place = finding.place_in_workbook().map(|place| place + ": ");
    place.unwrap_or_default() + &finding.message + &suggestion.unwrap_or_default()
}

fn relative(file: &str) -> String {
    file.replace('\\', "/").trim_start_matches("./").to_owned()
}

/// A SARIF 2.1.0 log. GitHub refuses one with a result that has no file, so such a finding is put on `first_file`.
pub fn sarif(findings: &[Finding], first_file: &str) -> Value {
    let mut codes: Vec<&str> = findings.iter().map(|finding| finding.code).collect();
    codes.sort_unstable();
    codes.dedup();
    let described = codes.iter().map(|&code| match rules::find(code) {
        Some(rule) => {
            json!({"id": code, "fullDescription": {"text": rule.explanation}, "help": {"text": rule.explanation}})
        }
        None => json!({ "id": code }),
    });
    let driver =
        json!({"name": "cardwright", "version": env!("CARGO_PKG_VERSION"), "rules": described.collect::<Vec<_>>()});
    let results: Vec<Value> = findings.iter().map(|finding| sarif_result(finding, first_file)).collect();
    json!({"version": "2.1.0", "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}]})
}

fn sarif_result(finding: &Finding, first_file: &str) -> Value {
    let level = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    };
    let mut region = json!({"startLine": finding.line.unwrap_or(1).max(1)});
    if let Some(column) = finding.line.and(finding.column) {
        region["startColumn"] = column.max(1).into();
    }
    let file = json!({"uri": uri(finding.file.as_deref().unwrap_or(first_file))});
    let mut location = json!({"physicalLocation": {"artifactLocation": file, "region": region}});
    if let Some(path) = &finding.path {
        location["logicalLocations"] = json!([{ "fullyQualifiedName": path }]);
    }
    json!({
        "ruleId": finding.code,
        "level": level,
        "message": {"text": full_message(finding)},
        "locations": [location],
        "partialFingerprints": {"place/v1": baseline::place(finding)},
    })
}

fn uri(file: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte);
    let encoded = |byte: u8| if is_plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    let path: String = relative(file).bytes().map(encoded).collect();
    if path.starts_with('/') { format!("file://{path}") } else { path }
}

/// A GitHub Actions workflow command. Card text is escaped, so it cannot start a command of its own.
pub fn github(finding: &Finding) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A").replace("##[", "# #[");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let level = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "notice",
    };
    let properties = [
        finding.file.as_deref().map(|file| format!("file={}", property(&relative(file)))),
        finding.line.map(|line| format!("line={line}")),
        finding.column.map(|column| format!("col={column}")),
        Some(format!("title={}", finding.code)),
    ];
    format!(
        "::{level} {}::{}",
        properties.into_iter().flatten().collect::<Vec<_>>().join(","),
        data(&full_message(finding))
    )
}
