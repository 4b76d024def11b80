//! Edits to the copy of a source, for what its author's tools accept and no flag here does.
//!
//! Every line keeps its number, so that the compiler's messages fit the student's file.

use super::language::{Language, Source};
use lazy_regex::{Captures, regex};
use std::collections::HashMap;
use std::path::Path;

/// The name of each file of a submission, under that name in lower case.
pub type Spellings = HashMap<String, String>;

/// The text of `source`, which is the `file`, as the tools here need it. It is to be saved as UTF-8.
pub fn normalise(source: &Source, file: &Path, names: &Spellings) -> String {
    match source.language {
        Language::C | Language::Cpp => {
            let text = with_included_names(&with_an_int_main(source), file, names);
            let import = regex!(r"(?m)^[ \t]*import[ \t]+std(\.\w+)?[ \t]*;");
            import.replace_all(&text, "#include <bits/stdc++.h> //").into()
        }
        Language::Python => {
            let declaration = regex!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
            declaration.replace(&source.text, "${1}utf-8").into()
        }
        Language::Java | Language::Rust => source.text.clone(),
    }
}

/// `text` with each included file named as it is among `names`. Windows minds neither the letter
/// case nor the kind of slash.
fn with_included_names(text: &str, file: &Path, names: &Spellings) -> String {
    let respell = |line: &Captures| {
        let path = line["path"].replace('\\', "/");
        let name = names.get(&path.rsplit('/').next().unwrap_or_default().to_lowercase());
        let name = name.filter(|_| !file.with_file_name(&path).exists());
        format!("{}\"{}\"", &line["start"], name.unwrap_or(&path))
    };
    let quoted = regex!(r#"(?m)^(?<start>[ \t]*#[ \t]*include[ \t]*)"(?<path>.*?)""#);
    let standard = regex!(
        r"(?im)^[ \t]*#[ \t]*include[ \t]*<((std(io|lib)|string|time|math|ctype)\.h|iostream|iomanip|string|vector|ctime|cstdlib)>"
    );
    let text = quoted.replace_all(text, respell);
    standard.replace_all(&text, |line: &Captures| line[0].to_lowercase()).into()
}

/// The text of `source`, in which a `void main` is renamed and is called by a proper one. C++ refuses
/// it as it stands, and in C it would end with any exit code.
fn with_an_int_main(source: &Source) -> String {
    let void_main = regex!(r"\bvoid\s+(?:_t)?main\s*\(([^()]*)\)\s*\{");
    let Some(definition) = void_main.captures(&source.code) else { return source.text.clone() };
    let mut text = source.text.clone();
    let calls: Vec<_> = regex!(r"\b(?:_t)?main\s*\(").find_iter(&source.code).collect();
    for call in calls.iter().rev() {
        text.insert_str(call.start(), "void_");
    }
    let name = if definition[0].contains("_tmain") { "void__tmain" } else { "void_main" };
    let arguments = if definition[1].contains(',') { "count, words" } else { "" };
    format!("{text}\nint main(int count, char **words) {{ {name}({arguments}); return 0; }}\n")
}
