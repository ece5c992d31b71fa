//! Findings for other programs to show.

use cardwright_lang::{Finding, Severity};
use serde_json::{Value, json};

use crate::{baseline, rules};

fn full_message(finding: &Finding) -> String {
    let suggestion = finding.suggestion.as_ref().map(|fix| format!(" (did you mean `{fix}`?)"));
    finding.message.clone() + &suggestion.unwrap_or_default()
}

fn relative(file: &str) -> String {
    file.replace('\\', "/").trim_start_matches("./").to_owned()
}

/// A SARIF 2.1.0 log.
pub fn sarif(findings: &[Finding]) -> Value {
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
    let results: Vec<Value> = findings.iter().map(sarif_result).collect();
    json!({"version": "2.1.0", "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}]})
}

fn sarif_result(finding: &Finding) -> Value {
    let level = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    };
    let mut location = json!({});
    if let Some(file) = &finding.file {
        location["physicalLocation"] = json!({"artifactLocation": {"uri": uri(file)}});
        for (field, number) in [("startLine", finding.line), ("startColumn", finding.line.and(finding.column))] {
            number.into_iter().for_each(|number| location["physicalLocation"]["region"][field] = number.max(1).into());
        }
    }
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
