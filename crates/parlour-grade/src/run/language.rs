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
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "rs" => Self::Rust,
            "py" => Self::Python,
            _ => return None,
        })
    }

    /// What shows that a file is where a program starts. Any Python file may be.
    fn main(self) -> &'static Regex {
        match self {
            Self::C | Self::Cpp => regex!(r"(?m)^[\w \t]*\b(_t|w)?main\s*\("),
            Self::Java => regex!(r"\bvoid\s+main\s*\("),
            Self::Rust => regex!(r"\bfn\s+main\s*\("),
            Self::Python => regex!(r""),
        }
    }

    /// The least program, which any working compiler builds.
    pub fn least_program(self) -> Source {
        let (path, text) = match self {
            Self::C => ("least.c", "#include <stdio.h>\nint main(void) {}"),
            Self::Cpp => ("least.cpp", "#include <cstdio>\nint main() {}"),
            Self::Java => ("Least.java", "class Least {}"),
            Self::Rust => ("least.rs", "fn main() {}"),
            Self::Python => ("least.py", ""),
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
        self.language.main().is_match(&self.text)
    }

    /// The name by which other files include or import it.
    pub fn module(&self) -> &str {
        let path = Path::new(&self.path);
        let name =
            if self.language == Language::Python { path.file_stem() } else { path.file_name() };
        name.and_then(|it| it.to_str()).unwrap_or_default()
    }

    /// The names, or parts of names, that it includes or imports.
    pub fn imports(&self) -> impl Iterator<Item = &str> {
        let (lines, gaps) = match self.language {
            Language::Python => (regex!(r"(?m)^\s*(?:from|import)\s+(.*)"), &[' ', ',', '.'][..]),
            _ => (regex!(r#"(?m)^\s*#\s*include\s*"(.*)""#), &['/'][..]),
        };
        lines
            .captures_iter(&self.text)
            .filter_map(|line| line.get(1))
            .flat_map(move |it| it.as_str().split(gaps))
    }

    /// The class that a Java file must be named after.
    pub fn public_class(&self) -> Option<&str> {
        let class =
            regex!(r"(?m)^public\s+(?:final\s+|abstract\s+)?class\s+(\w+)").captures(&self.text);
        class.filter(|_| self.language == Language::Java).and_then(|it| Some(it.get(1)?.as_str()))
    }

    /// The full name of the Java class that has `main`.
    pub fn main_class(&self) -> String {
        let before =
            &self.text[..Language::Java.main().find(&self.text).map_or(0, |it| it.start())];
        let classes = Vec::from_iter(
            regex!(r"(?m)^([ \t]*)(?:[a-z]+[ \t]+)*class\s+(\w+)").captures_iter(before),
        );
        let outermost =
            classes.iter().rev().min_by_key(|it| it[1].len()).map(|it| it[2].to_string());
        let stem =
            || Path::new(&self.path).file_stem().unwrap_or_default().to_string_lossy().into();
        let package = regex!(r"(?m)^\s*package\s+([\w.]+)\s*;")
            .captures(&self.text)
            .map(|it| format!("{}.", &it[1]));
        package.unwrap_or_default() + &outermost.unwrap_or_else(stem)
    }
}
