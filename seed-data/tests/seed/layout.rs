//! The layout, which editors go by, against what the readers really take.

use cardwright_engine::Scenario;
use cardwright_lang::layout::{Layout, SCENARIO, Shape};
use cardwright_lang::source;
use serde_json::{Value, json};

/// The path of the first part that the layout does not allow.
fn refused(layout: &Layout, shape: Shape, value: &Value) -> Option<String> {
    match (value, shape) {
        (Value::Null, _) | (_, Shape::Any) => None,
        (Value::Array(items), _) => {
            items.iter().enumerate().find_map(|(at, item)| refused(layout, layout.item(shape, at), item))
        }
        (Value::Object(fields), _) => fields.iter().find_map(|(name, value)| {
            let within = layout.field(shape, name).map_or(Some(String::new()), |own| refused(layout, own, value));
            within.map(|rest| format!(".{name}{rest}"))
        }),
        _ => {
            let is_allowed = match (layout.form(shape).short, value.as_str()) {
                (Some(Shape::Name(kind)), Some(name)) => layout.allows(kind, name),
                (Some(Shape::Among(words)), Some(word)) => words.contains(&word),
                (Some(Shape::Flag), _) => value.is_boolean(),
                (short, _) => short.is_some(),
            };
            (!is_allowed).then(|| format!(": {value}"))
        }
    }
}

#[test]
fn the_layout_allows_every_starter_file_and_scenario() {
    for game in cardwright_seed::games() {
        let layout = Layout::of(crate::catalog(game).game().source());
        let files = cardwright_seed::documents().into_iter().filter(|file| file.game == game);
        let files = files.map(|file| source::parse(file.text).unwrap());
        let scenarios = crate::scenarios::of_game(game).into_iter().step_by(7).map(|scenario| json!(scenario));
        let refusals = files.chain(scenarios).filter_map(|root| {
            let keys: Vec<&str> = root.as_object()?.keys().map(String::as_str).collect();
            refused(&layout, Shape::Record(Layout::root(&keys)), &root)
        });
        assert_eq!(refusals.collect::<Vec<_>>(), [""; 0], "{game}");
    }
}

/// Puts something unknown where `wrap` says, and at each place within. Serde's error lists all that it would take there.
fn compare(layout: &Layout, shape: Shape, wrap: &dyn Fn(Value) -> Value) -> usize {
    let form = layout.form(shape);
    let (mut own, unknown): (Vec<&str>, _) = match shape {
        Shape::Among(words) => (words.to_vec(), json!("unknown")),
        Shape::Record(_) => (form.fields.iter().map(|(name, _)| *name).collect(), json!({"unknown": 0})),
        _ => return 0,
    };
    let error = |written| serde_json::from_value::<Scenario>(written).err().map(|error| error.to_string());
    let listing = |written| error(written).filter(|error| error.starts_with("unknown"));
    let is_list = listing(wrap(json!([unknown]))).is_some() && listing(wrap(unknown.clone())).is_none();
    let wrap = |inner: Value| wrap(if is_list { json!([inner]) } else { inner });
    // Cards, modifiers and `expect` are read later.
    let Some(listing) = listing(wrap(unknown.clone())) else { return 0 };
    let mut real: Vec<&str> = listing.split('`').skip(3).step_by(2).collect();
    real.sort_unstable();
    own.sort_unstable();
    assert_eq!(own, real);
    1 + form.fields.iter().map(|&(name, own)| compare(layout, own, &|inner| wrap(json!({name: inner})))).sum::<usize>()
}

#[test]
fn the_layout_has_just_the_fields_that_a_scenario_takes() {
    assert!(compare(&Layout::default(), Shape::Record(&SCENARIO), &|scenario| scenario) > 20);
}
