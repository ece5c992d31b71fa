//! Reading a JSON value while keeping its path, so that every mistake is found and placed in one pass.

use serde_json::{Map, Value};

use crate::finding::Finding;
use crate::mention::Mention;
use crate::span::Span;

pub(crate) type Fields = Map<String, Value>;

#[derive(Debug)]
pub(crate) struct Trail {
    pub span: Span,
    pub findings: Vec<Finding>,
    /// While set, the span stays put: a mistake inside an expanded definition is reported where it is used.
    pub pinned: bool,
    /// The indexes of the findings made while pinned.
    pub echoes: Vec<usize>,
    /// Kept only when someone asks where things are named.
    pub mentions: Option<Vec<Mention>>,
}

impl Trail {
    pub fn new() -> Self {
        Self { span: Span::ROOT, findings: Vec::new(), pinned: false, echoes: Vec::new(), mentions: None }
    }
}

impl Walk for Trail {
    fn trail(&mut self) -> &mut Trail {
        self
    }
}

pub(crate) trait Walk: Sized {
    fn trail(&mut self) -> &mut Trail;

    fn report(&mut self, finding: Finding) {
        let trail = self.trail();
        let finding = finding.at(trail.span.to_string());
        if trail.findings.last() != Some(&finding) {
            trail.echoes.retain(|&index| index < trail.findings.len());
            if trail.pinned {
                trail.echoes.push(trail.findings.len());
            }
            trail.findings.push(finding);
        }
    }

    fn fail(&mut self, code: &'static str, message: impl Into<String>) {
        self.report(Finding::error(code, message));
    }

    fn at_span<T>(&mut self, span: impl FnOnce(&Span) -> Span, read: impl FnOnce(&mut Self) -> T) -> T {
        let trail = self.trail();
        if trail.pinned {
            return read(self);
        }
        let inner = span(&trail.span);
        let outer = std::mem::replace(&mut trail.span, inner);
        let result = read(self);
        self.trail().span = outer;
        result
    }

    fn at<T>(&mut self, field: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        self.at_span(|span| span.field(field), read)
    }

    fn at_index<T>(&mut self, index: usize, read: impl FnOnce(&mut Self) -> T) -> T {
        self.at_span(|span| span.index(index), read)
    }

    /// Reads a field, unless it is absent or null.
    fn field<'v, T>(
        &mut self,
        fields: &'v Fields,
        name: &str,
        read: impl FnOnce(&mut Self, &'v Value) -> T,
    ) -> Option<T> {
        let value = fields.get(name).filter(|value| !value.is_null())?;
        Some(self.at(name, |this| read(this, value)))
    }

    fn required<'v, T>(
        &mut self,
        fields: &'v Fields,
        name: &str,
        read: impl FnOnce(&mut Self, &'v Value) -> T,
    ) -> Option<T> {
        let found = self.field(fields, name, read);
        if found.is_none() {
            self.fail("missing-field", format!("`{name}` is required"));
        }
        found
    }

    /// Reads each item of a list; anything else counts as a list of one.
    fn items<'v, T>(&mut self, value: &'v Value, mut read: impl FnMut(&mut Self, &'v Value) -> Option<T>) -> Vec<T> {
        match value {
            Value::Array(items) => {
                let indexed = items.iter().enumerate();
                indexed.filter_map(|(index, item)| self.at_index(index, |this| read(this, item))).collect()
            }
            Value::Null => Vec::new(),
            single => read(self, single).into_iter().collect(),
        }
    }

    fn list<'v, T>(
        &mut self,
        fields: &'v Fields,
        name: &str,
        read: impl FnMut(&mut Self, &'v Value) -> Option<T>,
    ) -> Vec<T> {
        self.field(fields, name, |this, value| this.items(value, read)).unwrap_or_default()
    }

    /// Reads each entry of the map in a field.
    fn entries<'v, T>(
        &mut self,
        fields: &'v Fields,
        name: &str,
        mut read: impl FnMut(&mut Self, &'v str, &'v Value) -> Option<T>,
    ) -> Vec<T> {
        let all = self.field(fields, name, |this, value| {
            let entries = this.map(value).into_iter().flatten();
            entries.filter_map(|(key, value)| this.at(key, |this| read(this, key, value))).collect()
        });
        all.unwrap_or_default()
    }

    fn map<'v>(&mut self, value: &'v Value) -> Option<&'v Fields> {
        self.expect(value, "a map of fields", value.as_object())
    }

    /// A map with no field outside `known`.
    fn record<'v>(&mut self, value: &'v Value, known: &[&str]) -> Option<&'v Fields> {
        let fields = self.map(value)?;
        self.only(fields, &[known]);
        Some(fields)
    }

    fn only(&mut self, fields: &Fields, known: &[&[&str]]) {
        let known = || known.iter().flat_map(|names| names.iter().copied());
        for name in fields.keys().filter(|name| !known().any(|field| field == *name)) {
            self.at(name, |this| this.report(Finding::unknown("unknown-field", "field", name, known())));
        }
    }

    /// Text; a number counts, since YAML cannot tell that `name: 1996` is meant as text.
    fn text(&mut self, value: &Value) -> Option<String> {
        match value {
            // YAML has already made `1.10` and `1E3` into other text.
            Value::Number(number) if number.is_f64() => self.expect(value, "text; put quotes around it", None),
            Value::Number(number) => Some(number.to_string()),
            _ => self.expect(value, "text", value.as_str().map(str::to_owned)),
        }
    }

    fn text_field(&mut self, fields: &Fields, name: &str) -> Option<String> {
        self.field(fields, name, Self::text).flatten()
    }

    fn flag(&mut self, fields: &Fields, name: &str) -> Option<bool> {
        self.field(fields, name, |this, value| this.expect(value, "true or false", value.as_bool())).flatten()
    }

    fn integer<T: TryFrom<i64>>(&mut self, value: &Value) -> Option<T> {
        self.expect(value, "a whole number in range", whole_number(value).and_then(|number| number.try_into().ok()))
    }

    /// The option that a word names.
    fn one_of<T: Copy>(&mut self, value: &Value, what: &str, options: &[(&str, T)]) -> Option<T> {
        let word = self.text(value)?;
        let found = options.iter().find(|(name, _)| *name == word).map(|&(_, option)| option);
        if found.is_none() {
            self.report(Finding::unknown("unknown-name", what, &word, options.iter().map(|&(name, _)| name)));
        }
        found
    }

    fn expect<T>(&mut self, value: &Value, wanted: &str, found: Option<T>) -> Option<T> {
        if found.is_none() {
            let actual = match value {
                Value::Null => "nothing".to_owned(),
                Value::Array(_) => "a list".to_owned(),
                Value::Object(_) => "a map".to_owned(),
                scalar => format!("`{scalar}`"),
            };
            self.fail("wrong-type", format!("expected {wanted}, found {actual}"));
        }
        found
    }
}

/// Data tools write a column of whole numbers with gaps in it as `2.0`.
pub(crate) fn whole_number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| {
        value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e15).map(|number| number as i64)
    })
}
