//! Tests the help, the completions and the man page.

use crate::run::parlour;

/// The commands that the help of `parent` lists.
fn commands(parent: &str) -> Vec<String> {
    let help = parlour(&format!("{parent} --help"), "").exits(0).out;
    let listed = help
        .split_once("Commands:\n")
        .map_or("", |(_, rest)| rest)
        .lines()
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    names.map(|name| format!("{parent} {name}")).collect()
}

#[test]
fn every_command_has_an_example_a_completion_and_a_section_of_the_man_page() {
    let (man, bash) =
        (parlour("man", "").exits(0).out, parlour("completions bash", "").exits(0).out);
    let all = [commands(""), commands(" jobs")].concat();
    assert!(all.len() > 15);
    for command in all {
        let help = parlour(&format!("{command} --help"), "").out;
        let (_, example) = help.rsplit_once("Example:\n").unwrap();
        assert!(
            example.lines().count() == 1 && example.contains(&format!("parlour{command}")),
            "{help}"
        );
        assert!(
            man.contains(&format!("PARLOUR{}\"", command.to_uppercase()))
                && bash.contains(command.rsplit(' ').next().unwrap())
        );
    }
}

#[test]
fn a_misspelling_suggests_the_nearest_word() {
    for (args, nearest) in [
        ("mastermnd", "'mastermind'"),
        ("solve --strategy knut", "'knuth'"),
        ("table --rules clasic", "'classic'"),
        ("genie --tires 2", "'--tries'"),
    ] {
        parlour(args, "").refused("tip:").refused(nearest);
    }
}
