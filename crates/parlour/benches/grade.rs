//! Times `parlour grade` on 60 Memory programs in C++, a tenth of which hang or flood their output,
//! and on ten times that.

mod common;

use common::{measure, parlour};

const CORRECT: &str = include_str!("../tests/programs/memory/memory.cpp");

/// The source of one student's program. No two are alike, so that no cache of builds can help.
fn source(student: usize) -> String {
    let (old, new) = match student % 40 {
        0 => ("cin.clear();", ""),
        10 => ("cin.clear();", "for (volatile int spin = 0;;) spin = spin + 0;"),
        20 => ("int main() {", "int main() { for (volatile int spin = 0;;) spin = spin + 0;"),
        30 => ("int main() {", "int main() { for (;;) std::cout << \"more\\n\";"),
        _ => ("", ""),
    };
    assert!(CORRECT.contains(old));
    format!("int student = {student};\n{}", CORRECT.replacen(old, new, 1))
}

/// Writes each class into a folder, and times its grading, builds included.
fn main() -> anyhow::Result<()> {
    let (folder, outputs) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let sheet = outputs.path().join("grades.txt");
    let mut first = None;
    for students in [60, 600] {
        for student in 0..students {
            std::fs::write(folder.path().join(format!("{student}.cpp")), source(student))?;
        }
        let mut command = parlour("grade memory --class");
        let seconds = measure(command.arg(folder.path()).arg("--out").arg(&sheet), 1, 1).seconds;
        let grades = std::fs::read_to_string(&sheet)?;
        assert_eq!(
            [" passes", " fails "].map(|verdict| grades.matches(verdict).count()),
            [students / 10 * 9, students / 10]
        );
        println!(
            "{students:4} programs {seconds:6.1} s ({:4.1}x)",
            seconds / *first.get_or_insert(seconds)
        );
    }
    Ok(())
}
