use cardwright_search::{Operator, Query, search};

use crate::fixtures::{index, names, run};

pub const SPELLS: &str = include_str!("cards.yaml");
pub const SHIPS: &str = include_str!("ships.yaml");

/// Each line is a query, `=>`, and the first word of each result in order.
fn check(game: &str, table: &str) {
    let index = index(game);
    for (query, expected) in table.lines().filter_map(|line| line.rsplit_once("=>")) {
        let found = names(&index, query);
        let found: Vec<&str> = found.iter().filter_map(|name| name.split([' ', ',']).next()).collect();
        assert_eq!(found.join(" "), expected.trim(), "{query}");
    }
}

#[test]
fn names_and_grammar() {
    check(
        SPELLS,
        r#" => Æther Hot Mara Pup Sewer
        aetherdun => Æther
        pirate DOCK => Mara
        “a, dock” => Mara
        "a dock" =>
        hot // cold => Hot
        Sewer: => Sewer
        !cold => Hot
        !"hot/cold" => Hot
        !rat =>
        !rat include:extras => Rat
        or =>
        t:rat or t:dog c:r => Pup Sewer
        (t:rat or t:dog) and c:r => Pup
        -(t:rat or t:dog) -is:split => Æther Mara
        --t:rat => Sewer"#,
    );
}

#[test]
fn text() {
    check(
        SPELLS,
        r#"t:rat => Sewer
        t:rate => Mara
        t:instant t:sorcery => Hot
        t!=creature => Æther Hot
        o:flying =>
        fo:flying => Mara
        o:+1/+1 => Æther
        o:'raw a ca' => Mara Sewer
        o:"damage. draw" =>
        o:"when ~ dies" => Mara Sewer
        o:"~ deals" => Hot
        o:/^when ~ (dies|enters), draw/ => Mara Sewer
        o:/^{T}: Add {G}\.$/ => Æther
        o:/^{2}, / => Æther
        o:/\d{2} damage/ => Hot
        o:/\+\d\/\+\d/ => Æther
        o:/reach.when/ =>
        o:/damage\W+draw/ =>
        t:/— \bdog\b/ => Pup
        name:/^Æther/ => Æther
        kw:reach => Mara
        ft:heave => Mara
        a:painter => Sewer
        text:drawing text:dies => Sewer Mara
        text:"drawing cards" =>
        text:pirates => Mara"#,
    );
}

#[test]
fn colours_costs_and_numbers() {
    check(
        SPELLS,
        r"c:izzet => Hot Mara
        c=r => Pup
        c<=b => Æther Sewer
        c:c => Æther
        c:m => Hot Mara
        id:g => Æther
        id=2 => Hot Mara Pup
        m:U => Hot
        m:{R/U} => Mara
        m<=2UU => Hot
        mv=3 => Hot Mara
        mv:even => Æther
        pow=1 => Mara Pup Sewer
        -pow>=1 => Æther Hot
        pow>tou =>
        pow=tou => Pup Sewer
        pow>mv => Pup
        usd>10 => Mara
        year<2005 => Mara Sewer
        date>=2010-01-01 => Mara",
    );
}

#[test]
fn legality_flags_and_order() {
    check(
        SPELLS,
        r"f:edh => Sewer
        f:vintage => Mara
        banned:modern => Mara
        r>=r => Mara
        r:c e:ONE => Sewer
        is:hybrid => Mara
        is:phyrexian is:dfc is:vanilla => Pup
        is:commander is:historic => Mara
        not:permanent => Hot
        -is:playable => Æther
        direction:desc => Sewer Pup Mara Hot Æther
        order:mv direction:desc => Hot Mara Pup Sewer Æther
        order:toughness => Sewer Mara Pup Æther Hot
        order:usd direction:desc => Mara Sewer Æther Hot Pup",
    );
}

#[test]
fn behaviour() {
    check(
        SPELLS,
        r"when:dies does:draw => Mara Sewer
        ability:(when:dies does:draw) => Sewer
        ability:(does:draw -when:dies) => Hot Mara
        when:turn_end =>",
    );
    let spells = index(SPELLS);
    for (query, unjudged) in
        [("does:draw", 1), ("-does:draw", 1), ("does:draw t:creature", 0), ("does:draw or t:land", 0), ("t:land", 0)]
    {
        assert_eq!(run(&spells, query).unwrap().unjudged_count(), Ok(unjudged), "{query}");
    }
}

#[test]
fn a_games_own_words_are_terms() {
    check(
        SHIPS,
        r#" => Buoy Rat 企業號
        業 => 企業號
        text:一張 => Rat
        text:張一 =>
        cost<=2 support_value>power => Rat
        c:black faction:"iron fleet" r:sr => Rat
        order:supportvalue => 企業號 Rat Buoy
        does:rest =>"#,
    );
}

#[test]
fn errors_point_at_their_place() {
    let spells = index(SPELLS);
    for (query, code, place, suggestion) in [
        ("æ typ:rat", "unknown-keyword", "typ", Some("type")),
        ("c:gren", "bad-value", "gren", Some("green")),
        ("is:comander", "bad-value", "comander", Some("commander")),
        ("when:deis", "bad-value", "deis", Some("dies")),
        ("order:powr", "bad-value", "powr", Some("power")),
        ("mv>lots", "bad-value", "lots", None),
        ("m:{W", "bad-value", "{W", None),
        ("o:/(/", "bad-value", "/(/", None),
        ("o:/(a{900}){900}/", "too-large", "/(a{900}){900}/", None),
        ("t>rat", "syntax", ">", None),
        ("a (b", "syntax", "(", None),
        ("a) b", "syntax", ")", None),
        ("o:\"draw", "syntax", "\"", None),
        ("t:rat or", "syntax", "or", None),
        ("-order:mv", "syntax", "-", None),
        ("ability:(t:rat)", "syntax", "t:rat", None),
    ] {
        let error = run(&spells, query).err().unwrap_or_else(|| panic!("{query} ran"));
        let found: String = query.chars().take(error.span.end).skip(error.span.start).collect();
        assert_eq!((error.code, found.as_str(), error.suggestion.as_deref()), (code, place, suggestion), "{query}");
    }
    for query in ["(".repeat(3000), "-".repeat(3000), "a ".repeat(200), "a".repeat(5000), "o:/a/ ".repeat(9)] {
        assert_eq!(run(&spells, &query).err().map(|error| error.code), Some("too-large"));
    }
}

#[test]
fn a_regular_expression_that_would_run_for_long_is_stopped() {
    let long = index(&format!("{{game: long, cards: [{{name: A, text: {}}}]}}", "—".repeat(200_000)));
    assert_eq!(run(&long, r"o:/\b[a-z]{300}\b/").err().map(|error| error.code), Some("too-large"));
    assert_eq!(names(&long, "o:/—{3}$/"), ["A"]);
}

#[test]
fn a_query_is_restated_and_its_unused_words_named() {
    let results = run(&index(SPELLS), "(t:rat or id:ur) -o:draw f:moddern ability:(when:turn_end) order:mv").unwrap();
    assert_eq!(
        results.description(),
        "cards where (it has the subtype rat or its colour identity is at most blue-red) and the text does not contain \
         \"draw\" and it is legal in moddern and there is one ability such that (it triggers as a turn ends), by total \
         cost, ascending"
    );
    assert_eq!(results.warnings(), ["no card has the format `moddern` (did you mean `modern`?)"]);
}

#[test]
fn a_built_query_keeps_its_values_as_text() {
    let spells = index(SPELLS);
    let count = |query: Query| search([&spells], &query).unwrap().total_count();
    assert_eq!(count(Query::term("o", Operator::Has, "draw\" or t:land \"")), 0);
    assert_eq!(
        count(Query::all([Query::term("mv", Operator::AtMost, "1"), Query::parse("t:land").unwrap().negated()])),
        2
    );
}

#[test]
fn several_games_are_searched_as_one() {
    let games = [index(SHIPS), index(SPELLS)];
    let found = |query| {
        let results = search(&games, &Query::parse(query).unwrap())?;
        Ok(crate::fixtures::paged(&results, 1).iter().map(|entry| entry.card.key.clone()).collect::<Vec<_>>())
    };
    assert_eq!(found("rat").unwrap(), ["mara-dock-pirate", "A-2", "sewer-rat"]);
    assert_eq!(found("faction:ironfleet or t:land").unwrap(), ["aether-dun", "A-2"]);
    assert_eq!(
        found("factoin:x").map_err(|error: cardwright_search::QueryError| error.suggestion),
        Err(Some("faction".into()))
    );
}

#[test]
fn a_name_with_the_very_word_ranks_above_one_with_another_form() {
    let game = "{game: words, cards: [name: Burning Oak, name: Oak Burner, name: Oak Burn, name: Elm]}";
    check(game, "text:burn text:oak => Oak Burning\ntext:burning text:oak => Burning Oak");
}

#[test]
fn terms_about_a_printing_hold_of_one_printing() {
    check(
        SPELLS,
        r#"s:one r:rare => Mara
        s:one r:mythic =>
        in:one r:mythic => Mara
        t:creature -r:mythic => Mara Pup Sewer
        t:creature -in:mythic => Pup Sewer
        ft:heave year<2005 =>
        (s:two or r:common) usd>1 => Mara
        -(s:one or t:dog) t:creature => Mara
        game:arena is:reprint cn>=12 => Mara
        game:paper cn:12a =>
        cn:12a eur<3 tix=1 => Mara"#,
    );
}

#[test]
fn scryfalls_other_terms() {
    check(
        SPELLS,
        r#"o:/\spp counter/ => Æther
        o:/\smm/ =>
        o:/add \sc/ => Æther
        o:/^\sm, \ss:/ => Æther
        o:/^\sm:/ =>
        o:/a\scard/ => Mara Sewer
        pow=* => Mara
        pt=8 => Pup
        produces:g => Æther
        produces=gu =>
        produces<=simic => Æther
        id:growth t:creature => Sewer
        is:token => Rat
        is:spell -t:creature unique:cards => Hot
        order:color => Sewer Pup Hot Mara Æther
        t:creature order:set direction:desc => Mara Sewer Pup"#,
    );
}

#[test]
fn a_hidden_kind_is_shown_when_it_is_named_and_a_whole_name_comes_first() {
    let cards = "{game: spells, cards: [{name: Plot, type_line: Scheme, printings: [set: arc], details: {extra: true}},
        {name: Zap, types: [instant]}, {name: Adept // Zap, faces: [name: Adept, name: Zap]}]}";
    check(
        cards,
        "t:scheme => Plot\ns:arc => Plot\n-t:instant => Adept\n!zap => Zap Adept\n!zap order:name => Adept Zap",
    );
    let warnings = |query| run(&index(cards), query).unwrap().warnings();
    assert_eq!(warnings("adeppt"), ["no card has that name (did you mean `Adept // Zap`?)"]);
}
