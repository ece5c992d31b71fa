//! The scenarios that each game offers under `rules.examples`.

use cardwright_engine::{Scenario, simulate};

#[test]
fn every_game_has_examples_that_end_as_they_say() {
    for catalog in crate::CATALOGS.iter() {
        let game = catalog.game();
        let examples = game.source().rules["examples"].as_array().unwrap();
        assert!(!examples.is_empty(), "{} has no examples", game.key());
        for example in examples {
            let mut example = example.clone();
            example["game"] = game.key().into();
            example.as_object_mut().unwrap().remove("detail");
            let scenario = Scenario::from_value(&example).unwrap();
            let name = scenario.name.as_deref().expect("an example has a name");
            assert!(scenario.expect.is_some(), "{name} expects nothing");
            let result = simulate(catalog, &scenario).unwrap_or_else(|finding| panic!("{name}: {finding}"));
            assert_eq!(scenario.mismatches(catalog, &result), [""; 0], "{name}");
            assert!(result.unused_choices.is_empty() && result.gaps.is_empty(), "{name}");
        }
    }
}
