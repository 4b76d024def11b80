//! Tests that deck files are read in the forms that people write, and refused with a clear reason.

use parlour_games::genie::Deck;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn labels(text: &str) -> Vec<String> {
    Deck::parse(text).unwrap().values().iter().map(|value| value.label.clone()).collect()
}

#[test]
fn every_ordinary_form_gives_the_same_deck() {
    let clean = Deck::parse("suits: hearts, old oak\nvalues: two, queen").unwrap();
    assert_eq!(clean.to_string(), "suits: hearts (♥), old oak ()\nvalues: two (2), queen (Q)");
    for text in [
        "My deck\n\nversion: 1\n SUITS : hearts;old  oak;\r\nValues=two|queen\r\n",
        "suits\nhearts\nold oak\n\nvalues\ntwo\nqueen",
        "[Values]\n- two\n* queen\n# Suits\n-----\n1. hearts (♥)\n2) old oak",
        "suits,hearts,old oak\n,,\nvalues,two,queen",
        "\"suits\"\t\"values\"\t\n\"hearts\"\t\"two\"\nold oak\tqueen\n",
        "\"suits: hearts, old oak\"\n\"values: two, queen\"",
        "suits: [hearts, old oak]\n# suits: none\n// a note\nvalues: two queen",
        "suits: hearts,\n  old oak\nvalues: two [2], queen ( Q )",
        "suits: hearts (♥) # red (not black), really\nold oak // a tree\nvalues: two, queen #best",
        "Your deck:\n```csv\nsuits,values\nhearts,two\nold oak,queen\n```\nHave fun",
        "id,suits,notes,values\n1,hearts,\"red,\nand\nround\",two\n2,old oak,,queen",
        "| Suits | Values |\n|---|---|\n| hearts | two |\n| old oak | queen |",
    ] {
        assert_eq!(Deck::parse(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_range_is_each_of_its_numbers() {
    for range in ["2-10", "2 – 10", "2..10", "2 to 10", "2-5 6-10"] {
        let labels = labels(&format!("suits: a\nvalues: {range}, jack"));
        assert_eq!(labels.join(" "), "2 3 4 5 6 7 8 9 10 J");
    }
}

#[test]
fn names_that_only_look_like_ranges_or_comments_stay_whole() {
    let names = |text: &str| {
        let deck = Deck::parse(&format!("suits: a\nvalues: {text}")).unwrap();
        deck.values().iter().map(|value| value.name.as_str()).collect::<Vec<_>>().join("|")
    };
    assert_eq!(names("C#, #1, card #2, #red, 9-2, sharp ( # )"), "C#|#1|card #2|#red|9-2|sharp");
    // This is how Parlour writes such names in a save.
    assert_eq!(
        names("2-10 (1), clubs # the black one (2), ``` (3)"),
        "2-10|clubs # the black one|```"
    );
}

#[test]
fn labels_are_given_then_own_numbers_then_standard_then_free_numbers() {
    assert_eq!(
        labels("suits: a\nvalues: page, 1, two, knight (K), king"),
        ["3", "1", "2", "K", "4"]
    );
    assert_eq!(labels("suits: a\nvalues: 12345678, 123456789"), ["12345678", "1"]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let many: Vec<String> = (1..=1001).map(|number| number.to_string()).collect();
    assert!(
        Deck::parse(&format!(
            "suits: {}\nvalues: {} (12345678)",
            many[..1000].join(","),
            "x".repeat(60)
        ))
        .is_ok()
    );
    for (text, reason) in [
        ("suits: a\nvalues: b\nB", "line 3: duplicate name \"B\" (first on line 2)"),
        ("suits: a\nvalues: b (x), c (X)", "line 2: duplicate label \"X\""),
        ("suits: a\nvalues: 7, c (7)", "line 2: duplicate label \"7\""),
        ("suits:\nvalues: b", "line 1: the list of suits is empty"),
        ("suits: a\n\n", "line 2: the deck ends with no \"values:\" list"),
        ("suits: a\nsuits: b", "line 2: the suits were already listed on line 1"),
        ("suits: Quit\nvalues: b", "line 1: \"Quit\" means something else"),
        ("suits: a\nvalues: b (help)", "line 2: \"help\" means something else"),
        ("suits: a\nvalues: 0", "line 2: \"0\" means something else"),
        ("suits: (x)", "line 1: \"(x)\" has no name"),
        ("suits: a (x", "line 1: \"a (x\" has a bracket out of place"),
        ("suits: a\x1bc", "holds a control character"),
        ("suits: a\u{fffd}", "save the file as UTF-8"),
        ("suits,values\na,b,c", "line 2: \"c\" is under no heading"),
        ("values: 1-99999999999", "the limit is 1000 values"),
        ("version: 2", "line 1: this Parlour reads decks of version 1, not \"2\""),
        (&format!("suits: {}", "x".repeat(61)), "limit is 60 characters"),
        ("suits: a (123456789)", "is 8 characters"),
        (&format!("values: {}", many.join(",")), "the limit is 1000 values"),
    ] {
        let refusal = Deck::parse(text).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_deck_that_is_read_is_written_so_that_it_reads_back(
        suits in r#"[-ab12.,"() #`\]\[]{1,9}"#,
        values in r#"[-ab12.,"() #`\]\[]{1,9}"#,
    ) {
        for text in [format!("suits: {suits}\nvalues: x"), format!("suits: x\nvalues\n{values}")] {
            if let Ok(deck) = Deck::parse(&text) {
                prop_assert_eq!(deck.to_string().parse::<Deck>(), Ok(deck));
            }
        }
    }
}
