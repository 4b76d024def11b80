//! Recognises source code, which people sometimes hand in by mistake for a program's output.

/// Common ways for a line to start in the languages that students use.
const OPENINGS: [&str; 16] = [
    "#include", "//", "/*", "def ", "import ", "print(", "return ", "if ", "for ", "while ",
    "elif ", "else", "assert", "public ", "let ", "class ",
];

/// Whether `line` looks like a line of source code.
pub(super) fn is_a_statement(line: &str) -> bool {
    let line = line.trim();
    let is_in_a_name = |character: char| character.is_alphabetic() || "_.".contains(character);
    let is_a_call = line.ends_with(')')
        && line
            .split_once('(')
            .is_some_and(|(name, _)| !name.is_empty() && name.chars().all(is_in_a_name));
    // A semicolon alone is not enough, since a row from a spreadsheet may end with one.
    let is_a_c_statement = line.ends_with(';') && line.contains(['(', '=']);
    is_a_call
        || is_a_c_statement
        || line.ends_with('{')
        || line == "}"
        || OPENINGS.iter().any(|opening| line.starts_with(opening))
}
