//! Imports run one way: no crate has a cycle among its top-level modules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// The first word of each path that follows `crate::`, alone or in braces.
fn imports(source: &str) -> Vec<String> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_word = |c: &char| c.is_alphanumeric() || *c == '_';
    paths.map(|path| path.trim().chars().take_while(is_word).collect()).collect()
}

/// What is left of the modules under `src` once those that import none of the rest are taken away.
fn tangled(src: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let mut modules: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in WalkDir::new(src).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_some_and(|it| it == "rs") && !file.ends_with("tests.rs") {
            let top = Path::new(file.strip_prefix(src).unwrap().iter().next().unwrap());
            let name = top.file_stem().unwrap().display().to_string();
            let source = fs::read_to_string(&file).unwrap();
            let used = imports(source.split("mod tests {").next().unwrap());
            modules
                .entry(name.clone())
                .or_default()
                .extend(used.into_iter().filter(|it| *it != name));
        }
    }
    for _ in 0..modules.len() {
        let names: BTreeSet<String> = modules.keys().cloned().collect();
        modules.retain(|_, used| !used.is_disjoint(&names));
    }
    modules
}

#[test]
fn no_crate_has_a_cycle() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap() {
        assert_eq!(tangled(&entry.unwrap().path().join("src")), BTreeMap::new());
    }
}

#[test]
fn a_cycle_is_noticed() {
    let src = tempfile::tempdir().unwrap();
    for (name, source) in [("a.rs", "use crate::{b, c};"), ("b.rs", "crate::a::f()"), ("c.rs", "")]
    {
        fs::write(src.path().join(name), source).unwrap();
    }
    assert_eq!(Vec::from_iter(tangled(src.path()).into_keys()), ["a", "b"]);
}
