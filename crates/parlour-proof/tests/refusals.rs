//! Checks that a text which is damaged, or whose lemmas have no proper sets, is refused by name.

use parlour_proof::{Certificate, check};
use std::io::{BufReader, Read};

const HEAD: &str = "parlour certificate 1\npegs: 2\nsymbols: 4\nrepeats: yes\nbound: 16\n";

fn refusal(text: &str) -> String {
    match Certificate::read(text.as_bytes()) {
        Ok(certificate) => check(&certificate, &|| ()).unwrap_err().to_string(),
        Err(why) => why.to_string(),
    }
}

#[test]
fn a_bad_lemma_is_named() {
    for (lemmas, why) in [
        ("1 00 0,0\nend", "line 6: lemma 2: it is not PARENT"),
        ("1 00 0,0 99999999999\nend", "line 6: lemma 2: it is not PARENT"),
        ("1 000000000 0,0 9\nend", "line 6: lemma 2: it is not PARENT"),
        ("1 00 0,0 9\n1 00 0,0 9\nend", "line 7: lemma 3: it does not sort after"),
        ("1 00 0,0 9\n", "line 7: lemma 3: the text stops"),
        ("end\nend", "line 6: text follows"),
        ("0 00 0,0 9\nend", "lemma 2: its parent is no earlier"),
        ("2 00 0,0 9\nend", "lemma 2: its parent is no earlier"),
        ("1 04 0,0 9\nend", "lemma 2: its guess is no code of 2x4"),
        ("1 000 0,0 9\nend", "lemma 2: its guess is no code of 2x4"),
        ("1 00 255,255 9\nend", "lemma 2: no code of its parent"),
        ("1 00 0,0 9\n1 11 0,0 9\nend", "lemma 3: an earlier lemma has the same set"),
        ("1 00 0,0 4294967295\nend", "lemma 2: it claims 4294967295 for a set of 9"),
        ("1 00 2,0 2\nend", "lemma 2: it claims 2 for a set of 1,"),
        // A guess that splits nothing must not let a lemma rest on itself.
        ("1 01 0,0 99\nend", "lemma 2: it claims 99 for a set of 4"),
    ] {
        let refusal = refusal(&format!("{HEAD}{lemmas}"));
        assert!(refusal.starts_with(why), "{lemmas}: {refusal}");
    }
}

#[test]
fn a_bad_heading_is_refused() {
    for (good, bad, why) in [
        ("parlour", "{", "line 1: it is no certificate"),
        ("certificate 1", "certificate 2", "newer Parlour"),
        ("pegs: 2", "pegs: 9", "1 to 8 pegs"),
        ("2\nsymbols: 4", "8\nsymbols: 16", "past the limit of 262144 codes"),
        ("yes", "maybe", "line 4: \"repeats\" is yes or no"),
        ("16", "-1", "line 5: lemma 1: \"bound\""),
    ] {
        let refusal = refusal(&(HEAD.replace(good, bad) + "end\n"));
        assert!(refusal.contains(why), "{bad}: {refusal}");
    }
}

#[test]
fn an_endless_line_is_not_read_to_its_end() {
    let endless = BufReader::new(HEAD.as_bytes().chain(std::io::repeat(b'1')));
    assert!(Certificate::read(endless).unwrap_err().to_string().contains("over 64 bytes"));
}
