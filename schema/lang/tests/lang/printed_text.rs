//! Text that nothing runs is a gap.

use cardwright_lang::Card;

const KEYWORDS: &str = "keywords:
  Swift: {}
  FirstBlow: {text: first blow}
  Ward: {text: 'ward {amount}', params: {amount: number}}";

fn is_playable(fields: &str) -> bool {
    let value = cardwright_lang::source::parse(&format!("{{name: Test, {fields}}}")).unwrap();
    let catalog = super::catalog(KEYWORDS).unwrap();
    let (card, findings) = catalog.game().compile_card(&Card::from_value(&value).0.unwrap());
    assert_eq!(findings, [], "{fields}");
    card.playable
}

#[test]
fn text_with_nothing_behind_it_is_not_playable() {
    for fields in [
        "text: Draw a card.",
        "text: 抽一張牌",
        "text: '+1/+1'",
        "text: Swift",
        "text: 'Swift (It acts at once.)'",
        "text: '(Draw a card.'",
        "text: '({T}: Gain a point.)'",
        "text: 'Swift, first blow', keywords: Swift",
        "text: 'Swift. When it dies, draw a card.', keywords: Swift",
        r#"text: "Ward 2\nDraw a card.", keywords: [Ward: 2]"#,
        "text: 'Ward 2. Draw a card.', keywords: [Ward: 2]",
        "faces: [{name: A, text: Volley., abilities: [spell: volley]}, {name: B, text: Draw a card.}]",
    ] {
        assert!(!is_playable(fields), "{fields}");
    }
}

#[test]
fn reminders_and_keywords_that_the_card_has_need_nothing_more() {
    for fields in [
        "text: ' '",
        "text: '-'",
        "text: '(Pay with either (any) colour.)'",
        "text: 'Swift (Cost: none.)', keywords: Swift",
        r#"text: "SWIFT, first blow.\r\nWard {2}", keywords: [Swift, FirstBlow, Ward: 2]"#,
        "text: 'Swift: it acts at once, even when tired.', keywords: Swift",
        "text: It acts at once., keywords: Swift",
        "text: Fire., abilities: [spell: volley]",
        "faces: [{name: A, text: Volley., abilities: [spell: volley]}, {name: B}]",
    ] {
        assert!(is_playable(fields), "{fields}");
    }
}
