//! Telling what a file is by the way it begins, whichever version of Parlour wrote it.

use super::atomic;
use flate2::read::GzDecoder;
use lazy_regex::{regex, regex_is_match};
use parlour_proof::Certificate;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How many bytes are read to tell a file's kind. It is enough for a long name or a large board.
const BYTES_READ: u64 = 16 * 1024;
/// A person may have put a title or a note above a sheet's heading, which is among this many lines.
const TOP_LINES: usize = 5;

/// A kind of file.
#[derive(Clone, Copy)]
pub struct FileKind<'a> {
    /// What a message calls such a file, as in "that file is not a strategy".
    pub name: &'a str,
    /// Whether a file that begins with this text is of the kind. The text has no byte order mark,
    /// its lines end in `\n`, and the last of them may be cut short.
    pub begins_so: &'a dyn Fn(&str) -> bool,
}

pub const STRATEGY: FileKind = FileKind {
    name: "a strategy",
    // A job's result has a strategy inside it.
    begins_so: &|start| json_format(start) == Some("parlour-strategy"),
};

pub const CERTIFICATE: FileKind =
    FileKind { name: "a certificate", begins_so: &|start| start.starts_with(Certificate::FORMAT) };

pub const JOB_RESULT: FileKind = FileKind {
    name: "a job's result",
    begins_so: &|start| json_format(start) == Some("parlour-job"),
};

pub const TRANSCRIPT: FileKind = FileKind {
    name: "a transcript of Parlour's",
    begins_so: &|start| {
        let remarks = regex!(r"\A((You have an unfinished game\.|The secret: ).*\n)*");
        regex_is_match!(
            r"(?x) \A (
                Parlour \n (?s:.*) \n What\ shall\ it\ be\?
                | Welcome!\ I\ am\ the\ genie\ of\ the\ lamp\. \n
                | [*\d\sX]* What\ number\ card\ would\ you\ like\ to\ check
                | [*\d\sX]* \d\ is\ a\(n\)\ \d
                | .* (Mastermind|Bulls\ and\ Cows) .* \n (.+\n){0,9} .* Stuck\? \s Type \s hint\.
            )",
            &remarks.replace(start, "")
        )
    },
};

/// What `check --out` writes, in any format.
pub const CHECK_SHEET: FileKind = FileKind {
    name: "a sheet from parlour check",
    begins_so: &|start| {
        let verdict = regex!(r"\S  +(RIGHT|WRONG|INCOMPLETE|OUT OF ORDER|UNREADABLE): ");
        has_columns(start, &["file", "code", "diagnosis"])
            || (regex_is_match!(r#"\A\[\s*\{\s*"file"\s*:"#, start)
                && start.contains("\"diagnosis\""))
            || start.lines().next().is_some_and(|line| verdict.is_match(line))
    },
};

/// What `grade --out` writes, in any format: for a class, for one program, or for Gradescope.
pub const GRADE_SHEET: FileKind = FileKind {
    name: "a sheet from parlour grade",
    begins_so: &|start| {
        let is_csv = has_columns(start, &["student", "points", "out_of"]) && !is_marks(start);
        let is_json =
            regex_is_match!(r#"\A\[\s*\{\s*"student"\s*:"#, start) && start.contains("\"out_of\"");
        let is_for_gradescope = regex_is_match!(r#"\A\{\s*"score"\s*:"#, start)
            && start.contains("\"test_output_format\"");
        let is_a_class = regex_is_match!(
            r"\A.*  [\d.]+( to [\d.]+)? of [\d.]+  .*\b(passes|fails|LOOK AT|not graded)\b",
            start
        );
        let is_a_report = regex_is_match!(
            r"(?x) \A .* :\ ( [\d.]+\ of\ [\d.]+\ points | it\ does\ not\ build\ yet | no\ final\ mark\ yet )
                (?s:.*) \n \ * (pass|fail|unknown) \ ",
            start
        );
        is_csv || is_json || is_for_gradescope || is_a_class || is_a_report
    },
};

impl FileKind<'_> {
    /// Whether the file in `path` is of this kind, damaged further down or not.
    pub fn is_at(&self, path: &Path) -> bool {
        start_of(path).is_some_and(|start| (self.begins_so)(&start))
    }
}

/// The text with which the file in `path` begins. A stream is never read.
pub fn start_of(path: &Path) -> Option<String> {
    if !atomic::is_replaced(path) {
        return None;
    }
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(BYTES_READ).read_to_end(&mut bytes).ok()?;
    // Parlour compresses only these two kinds. The error at the cut loses no bytes.
    let mut unpacked = Vec::new();
    let _ = GzDecoder::new(&bytes[..]).take(BYTES_READ).read_to_end(&mut unpacked);
    let unpacked = String::from_utf8_lossy(&unpacked);
    if [STRATEGY, CERTIFICATE].iter().any(|kind| (kind.begins_so)(&unpacked)) {
        return Some(unpacked.into());
    }
    parlour_play::text::read_all(&bytes[..], 1).ok()
}

/// Whether `start` has a heading with all these columns, whose `names` are in lower case. A
/// spreadsheet may have changed their order, their separator and their quoting, and added others.
pub fn has_columns(start: &str, names: &[&str]) -> bool {
    start.lines().take(TOP_LINES).any(|line| {
        let cells = cells(line);
        names.iter().all(|name| cells.iter().any(|cell| cell == name))
    })
}

/// Whether `start` is that of a file of marks.
pub fn is_marks(start: &str) -> bool {
    let heading = ["student", "check", "points", "comment"].map(String::from);
    start.lines().take(TOP_LINES).any(|line| cells(line).starts_with(&heading))
}

fn cells(heading: &str) -> Vec<String> {
    heading
        .split([',', ';', '\t'])
        .map(|cell| cell.trim_matches(['"', ' ']).to_lowercase())
        .collect()
}

/// The value of the first key `format`, if `start` is that of a JSON object.
fn json_format(start: &str) -> Option<&str> {
    let found = regex!(r#"(?s)\A\s*\{.*?"format"\s*:\s*"([\w-]+)""#).captures(start)?;
    Some(found.get(1)?.as_str())
}
