//! The languages that Parlour builds and runs by itself.

use super::tools::{Tool, Tools};
use lazy_regex::{Regex, regex};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Java,
    Rust,
    Python,
}

/// A source file, with its path in the submission.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: String,
    pub language: Language,
    pub text: String,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match &*extension.to_lowercase() {
            // A capital C is the extension of C++.
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "py" => Self::Python,
            _ => return None,
        })
    }

    /// What shows that a file is where a program starts. Any Python file may be.
    fn main_pattern(self) -> &'static Regex {
        match self {
            Self::C | Self::Cpp => regex!(r"(?m)^[\w \t]*\b(_t|w)?main\s*\("),
            Self::Java => regex!(r"\bvoid\s+main\s*\("),
            Self::Rust => regex!(r"\bfn\s+main\s*\("),
            Self::Python => regex!(r""),
        }
    }

    /// A program that does nothing, which any working compiler builds.
    pub fn empty_program(self) -> Source {
        let (path, text) = match self {
            Self::C => ("empty.c", "#include <stdio.h>\nint main(void) {}"),
            Self::Cpp => ("empty.cpp", "#include <cstdio>\nint main() {}"),
            Self::Java => ("Empty.java", "class Empty {}"),
            Self::Rust => ("empty.rs", "fn main() {}"),
            Self::Python => ("empty.py", ""),
        };
        Source { path: path.into(), language: self, text: text.into() }
    }

    /// Its compiler or interpreter, or what must be installed.
    pub fn tool(self, tools: &Tools) -> Result<Tool, String> {
        let names: &[&str] = match self {
            Self::C => &["gcc", "cc", "clang"],
            Self::Cpp => &["g++", "c++", "clang++"],
            Self::Java => &["javac"],
            Self::Rust => &["rustc"],
            Self::Python => &["python3", "python"],
        };
        names
            .iter()
            .find_map(|name| tools.find(name))
            .ok_or_else(|| format!("{} is not installed", names[0]))
    }
}

impl Source {
    pub fn has_a_main(&self) -> bool {
        self.language.main_pattern().is_match(&self.text)
    }

    /// The name by which other files include or import it.
    pub fn module(&self) -> &str {
        let path = Path::new(&self.path);
        let name =
            if self.language == Language::Python { path.file_stem() } else { path.file_name() };
        name.and_then(|name| name.to_str()).unwrap_or_default()
    }

    /// The names, or parts of names, that it includes or imports.
    pub fn imports(&self) -> impl Iterator<Item = &str> {
        let (lines, separators) = match self.language {
            Language::Python => (regex!(r"(?m)^\s*(?:from|import)\s+(.*)"), &[' ', ',', '.'][..]),
            _ => (regex!(r#"(?m)^\s*#\s*include\s*"(.*)""#), &['/'][..]),
        };
        lines
            .captures_iter(&self.text)
            .filter_map(|line| line.get(1))
            .flat_map(move |names| names.as_str().split(separators))
    }

    /// The class that a Java file must be named after.
    pub fn public_class(&self) -> Option<&str> {
        if self.language != Language::Java {
            return None;
        }
        let class = regex!(r"(?m)^public\s+(?:final\s+|abstract\s+)?class\s+(\w+)");
        Some(class.captures(&self.text)?.get(1)?.as_str())
    }

    /// The full name of the Java class that has `main`. That is the last class before `main` among
    /// those that are indented least, or else the one that the file is named after.
    pub fn main_class(&self) -> String {
        let main = Language::Java.main_pattern().find(&self.text).map_or(0, |found| found.start());
        let classes: Vec<_> =
            regex!(r"(?m)^(?<indent>[ \t]*)(?:[a-z]+[ \t]+)*class\s+(?<name>\w+)")
                .captures_iter(&self.text[..main])
                .collect();
        let class = match classes.iter().rev().min_by_key(|class| class["indent"].len()) {
            Some(class) => class["name"].into(),
            None => Path::new(&self.path).file_stem().unwrap_or_default().to_string_lossy(),
        };
        match regex!(r"(?m)^\s*package\s+([\w.]+)\s*;").captures(&self.text) {
            Some(package) => format!("{}.{class}", &package[1]),
            None => class.into(),
        }
    }
}
