//! Terms about one effect, cost or trigger, and the roles that a game makes of them.

use cardwright_search::check_rules;

use crate::fixtures::{entry, game, index, names, run};

const CARDS: &str = "
game: own
rules:
  zones: {field: {}, pile: {}}
  types: {unit: {}, relic: {}}
  search:
    words: {buried: from:pile}
    roles:
      removal: {description: Gets rid of a unit., cards: 'does:((destroy or damage) enemy unit) or -is:playable o:slay'}
      board wipe: {cards: 'role:removal does:(all)'}
cards:
  - {name: Flood, abilities: [{is: [spell], does: [destroy], on: all your enemy unit}]}
  - {name: Dart, abilities: [{is: [spell], does: [damage], on: target enemy unit, amount: 3}]}
  - {name: Mixed, abilities: [{does: [destroy], on: your relic}, {does: [buff], on: enemy unit, kind: might, amount: 1}]}
  - {name: Altar, abilities: [{is: [activated], costs: [sacrifice], of: your unit, does: [draw]}]}
  - {name: Ghoul, abilities: [{when: [enters], of: self, does: [exile], on: unit, from: pile}]}
  - {name: Host, abilities: [{when: [enters], of: other unit, does: [draw]}]}
  - {name: Scrawl, text: Slay something., abilities: [{gap: unread}]}
";

#[test]
fn all_of_a_group_holds_of_one_deed() {
    let index = index(CARDS);
    for (query, expected) in [
        ("does:(destroy enemy unit)", "Flood"),
        ("does:(enemy -your)", "Dart Mixed"),
        ("does:((destroy or damage) -all)", "Dart Mixed"),
        ("does:(amount>=2)", "Dart"),
        ("does:(kind:might amount=1)", "Mixed"),
        ("does:(exile from:pile) does:(buried)", "Ghoul"),
        ("when:(enters self)", "Ghoul"),
        ("ability:(when:(enters -self) does:draw)", "Host"),
        ("ability:(is:activated costs:(sacrifice unit))", "Altar"),
        ("costs:sacrifice -does:(sacrifice)", "Altar"),
    ] {
        assert_eq!(names(&index, query).join(" "), expected, "{query}");
    }
}

#[test]
fn a_mistake_in_a_group_is_placed_and_a_word_suggested() {
    let index = index(CARDS);
    for (query, code, at_fault, suggestion) in [
        ("does:(destroy enmy)", "bad-value", "enmy", Some("enemy")),
        ("does:(from:pyle)", "bad-value", "pyle", Some("pile")),
        ("does:(amount>lots)", "bad-value", "lots", None),
        ("does:(t:unit)", "syntax", "t:unit", None),
        ("does:(when:(dies))", "syntax", "when:(dies)", None),
        ("does:(destroy", "syntax", "(", None),
        ("ability:(is:activted)", "bad-value", "activted", Some("activated")),
        ("role:removl", "bad-value", "removl", Some("removal")),
    ] {
        let error = run(&index, query).err().unwrap();
        assert_eq!((error.code, &query[error.span], error.suggestion.as_deref()), (code, at_fault, suggestion));
    }
    assert_eq!(run(&index, &format!("does:({})", "-all ".repeat(600))).err().unwrap().code, "too-large");
    assert_eq!(run(&index, "does:(kind:mite)").unwrap().warnings(), ["no card has the kind `mite` there"]);
}

#[test]
fn a_role_is_a_term_a_facet_and_a_field() {
    let index = index(CARDS);
    assert_eq!(names(&index, "role:removal"), ["Dart", "Flood", "Scrawl"]);
    assert_eq!(names(&index, "role:board_wipe"), ["Flood"]);
    assert_eq!(run(&index, "role:boardwipe").unwrap().unjudged_count(), Ok(1));
    let facet = run(&index, "").unwrap().facet("role").unwrap().values;
    assert_eq!(Vec::from_iter(facet.iter().map(|it| (&*it.value, it.count))), [("removal", 3), ("board wipe", 1)]);
    assert_eq!(index.roles()[0].description, Some("Gets rid of a unit."));
    assert_eq!(index.roles_of("flood"), ["removal", "board wipe"]);

    let mut tamed = index.get("flood").unwrap().card.clone();
    tamed.faces[0].abilities[0]["on"] = "target enemy unit".into();
    let tamed = entry(tamed);
    assert_eq!(index.roles_of_card(&tamed), ["removal"]);
    assert_eq!(index.updated([tamed], []).roles_of("flood"), ["removal"]);
}

#[test]
fn a_bad_role_or_word_is_a_finding_at_its_place() {
    assert_eq!(check_rules(&game(CARDS).0), []);
    for (search, path, message) in [
        ("roles: {a: {cards: 'does:(destory)'}}", "roles.a.cards", "did you mean `destroy`"),
        ("roles: {a: {cards: 'role:b'}, b: {cards: 'does:draw'}}", "roles.a.cards", "unknown role `b`"),
        ("roles: {a: {cards: 'role:a'}}", "roles.a.cards", "unknown role `a`"),
        ("roles: {a: {cards: 'o:/x/'}}", "roles.a.cards", "regular expression"),
        ("roles: {a: {cards: ' '}}", "roles.a", "every card"),
        ("roles: {a: {description: x}}", "roles.a", "missing field `cards`"),
        ("roles: {ab: {cards: x}, A-B: {cards: x}}", "roles.A-B", "already has a meaning"),
        ("words: {all: enemy}", "words.all", "already has a meaning"),
        ("words: {foe: foe}", "words.foe", "unknown word `foe`"),
    ] {
        let findings = check_rules(&game(&format!("{{game: own, rules: {{search: {{{search}}}}}}}")).0);
        let [finding] = &findings[..] else { panic!("{search}: {findings:?}") };
        assert_eq!(finding.path, Some(format!("$.rules.search.{path}")));
        assert!(finding.message.contains(message), "{search}: {}", finding.message);
    }
}
