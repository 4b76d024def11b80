//! Telling a program from its output.

/// How a line starts in the languages that students use.
const OPENINGS: [&str; 16] = [
    "#include", "//", "/*", "def ", "import ", "print(", "return ", "if ", "for ", "while ",
    "elif ", "else", "assert", "public ", "let ", "class ",
];

/// Whether `line` reads like a line of a program.
pub(super) fn is_a_statement(line: &str) -> bool {
    let line = line.trim();
    let is_a_call = line.ends_with(')')
        && line.split_once('(').is_some_and(|(name, _)| {
            name.chars().all(|c| c.is_alphabetic() || "_.".contains(c)) && !name.is_empty()
        });
    // A spreadsheet's row may also end with a semicolon.
    let is_ended = line.ends_with(';') && line.contains(['(', '=']);
    is_a_call
        || is_ended
        || line.ends_with('{')
        || line == "}"
        || OPENINGS.iter().any(|it| line.starts_with(it))
}
