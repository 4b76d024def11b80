//! The entry points of the fuzz targets in `fuzz/`.
//!
//! Each takes any bytes and feeds them to one parser. It may return an error, and must not panic.

use crate::art::{Look, cards};
use crate::context::PlayContext;
use crate::dialog::{self, Console, Dialog};
use crate::kept_game::KeptGame;
use crate::printer::Printer;
use crate::store::certificate;
use anyhow::Result;
use parlour_check::Reader;
use parlour_check::output::{OutputChecker, full_report};
use parlour_games::genie::{Card, Deck};
use parlour_games::mastermind::{Codes, Preset};
use parlour_games::{Playthrough, Rng, is_printable};
use parlour_grade::class::download::{Download, Form, entries_of_files};
use parlour_grade::class::gradebook::Gradebook;
use parlour_grade::class::marks::Marks;
use parlour_grade::exercises::{self, Exercise};
use parlour_grade::grade::{Grade, Rubric};
use parlour_grade::profile::Profile;
use parlour_grade::referee::{Program, Reply, Scorecard, Seed, Stop};
use parlour_play::assist::{Assistant, Method};
use parlour_play::backup::{Import, SavesByKey};
use parlour_play::challenge;
use parlour_play::deal::Origin;
use parlour_play::link::Link;
use parlour_play::record::{Record, Stats};
use parlour_play::save::{Save, Saved};
use parlour_play::settings::HasSettings;
use parlour_play::{strategy, text, with_game};
use parlour_solver::{Guesses, Heuristic, Kernel, Solver, StrategyFile, verify};
use std::io::{self, Write};
use std::sync::LazyLock;

/// Discards its output, after asserting that it holds nothing that a terminal would obey.
struct PrintableOnly;

impl Write for PrintableOnly {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        assert!(String::from_utf8_lossy(bytes).chars().all(|c| c == '\n' || is_printable(c)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn printer() -> Printer {
    Printer::new(PrintableOnly, Look { ascii: false, ..Look::PLAIN })
}

fn converse<G: Dialog>(console: &mut Console, dealt: G, origin: &Origin) -> Result<()> {
    let mut game = KeptGame::new(&PlayContext::nowhere(), Playthrough::new(dealt), origin)?;
    dialog::finish(G::converse(console, &mut game))
}

/// Types the bytes as answers in a dialog. The first byte picks the dialog.
pub fn answers(bytes: &[u8]) -> Result<()> {
    let Some((which, answers)) = bytes.split_first() else { return Ok(()) };
    let out = &mut printer();
    let origin = &Origin::Seed("fuzz".into());
    let console = &mut Console::scripted(answers.into(), out);
    // The dialogs are the genie, Memory, "I guess your code", and each preset of Mastermind.
    const BEFORE_THE_PRESETS: usize = 3;
    match usize::from(*which) % (BEFORE_THE_PRESETS + Preset::ALL.len()) {
        0 => converse(console, origin.genie(Deck::standard(), None)?, origin),
        1 => converse(console, origin.memory(3)?, origin),
        2 => {
            let codes = Codes::with_alphabet(3, "RGB", true)?;
            let method = Method::Heuristic(Heuristic::Knuth);
            let mut assistant =
                Assistant::new(codes, Vec::new(), method, Guesses::Any, Kernel::best())?;
            dialog::finish(dialog::assist(console, &mut assistant))
        }
        index => {
            let rules = Preset::ALL[index - BEFORE_THE_PRESETS].rules();
            converse(console, origin.mastermind(rules)?, origin)
        }
    }
}

/// Reads a deck file. If it is valid, it must be drawable and must read back from a save's copy.
pub fn deck(bytes: &[u8]) -> Result<()> {
    let deck = Deck::parse(&text::read_all(bytes, 1)?)?;
    assert_eq!(Deck::parse(&deck.to_string()).as_ref(), Ok(&deck));
    Ok(printer().say_all(cards::face(&deck, Card { suit: 0, value: 0 }, Look::PLAIN))?)
}

/// Checks a student's output. The first byte picks the size.
pub fn table(bytes: &[u8]) -> Result<()> {
    // A checker is slow to warm up, so each serves every run.
    static CHECKERS: LazyLock<Vec<OutputChecker>> = LazyLock::new(|| {
        let games =
            [(2, "0123456789", true), (4, "012", true), (3, "0123", false), (3, "RGé", true)];
        let codes = games
            .into_iter()
            .flat_map(|(pegs, alphabet, repeats)| Codes::with_alphabet(pegs, alphabet, repeats));
        codes.flat_map(|codes| OutputChecker::new(codes, None)).collect()
    });
    let Some((&which, output)) = bytes.split_first() else { return Ok(()) };
    if let Some(checker) = CHECKERS.get(usize::from(which)) {
        let report = full_report(checker, &checker.check("-", output, &mut ()));
        return Ok(printer().report(&report)?);
    }
    // A diagnosis is a hundred times slower than reading, so most runs only read.
    let mut reader =
        Reader::new(Preset::ALL[usize::from(which) % exercises::ALL.len()].rules().codes, None)?;
    text::read_all(output, 1)?.lines().try_for_each(|line| reader.read_line(line).map(drop))?;
    Ok(reader.finish().map(drop)?)
}

/// Reads a strategy file. If it is valid, it is replayed, and must read back as it is written.
pub fn strategy(bytes: &[u8]) -> Result<()> {
    let file = strategy::read(bytes)?;
    let _ = verify(file.codes.size(), &file.tree);
    assert_eq!(StrategyFile::parse(&serde_json::to_string(&file)?), Ok(file));
    Ok(())
}

/// Reads a certificate. If it is valid it must read back as it is written, and if its game is small
/// it is checked. A bound that passes must not be above the total of a strategy.
pub fn certificate(bytes: &[u8]) -> Result<()> {
    let certificate = certificate::read_from(bytes)?;
    let mut text = Vec::new();
    certificate.write(&mut text)?;
    assert_eq!(certificate::read_from(&text[..])?, certificate);
    if certificate.size.count() <= 256 && certificate.size.pegs() <= 5 {
        let bound = parlour_proof::check(&certificate, &|| ())?;
        let solver = Solver::new(certificate.size, Kernel::best())?;
        assert!(bound <= solver.solve(Heuristic::MostParts, None, &|_| ())?.lengths.total());
    }
    Ok(())
}

/// Reads a save. If it is valid, it is replayed, and must read back as it is written.
pub fn save(bytes: &[u8]) -> Result<()> {
    let save = Save::parse(&text::read_all(bytes, 1)?)?;
    assert_eq!(Save::parse(&save.to_text()).expect("a save reads back").to_text(), save.to_text());
    let Save { label, game } = save;
    dialog::finish(with_game!(&game, game => dialog::replay(game, label, &mut printer())))
}

/// Adds up a record and prints it, which must work for any text. If the text can be imported, doing
/// that a second time must add nothing.
pub fn record(bytes: &[u8]) -> Result<()> {
    let text = text::read_all(bytes, 1)?;
    if let Ok(first) = Import::new(&text, "", &SavesByKey::new(), Kernel::best()) {
        let second = Import::new(&text, &first.lines, &first.saves, Kernel::best())?;
        assert_eq!((second.lines.as_str(), second.saves.len()), ("", 0));
    }
    let stats = Stats::new(&Record::read(&text), "2026-01-31".parse()?, Kernel::best());
    printer().json(&stats.standings)?;
    Ok(printer().report(&stats.report())?)
}

/// Reads a link to the page. If it deals a game, the link made for that game must deal the same.
pub fn link(bytes: &[u8]) -> Result<()> {
    let deal = |link: Link| challenge::accept(&link)?.0.deal(Origin::Chance("fuzz".into()));
    let (game, origin) = deal(String::from_utf8_lossy(bytes).parse()?)?;
    let again = with_game!(&game, game => Link::for_game(&game.dealt().settings(), &origin.flag()));
    let (again, _) = deal(again.expect("it has a link").to_string().parse()?).expect("that deals");
    let setup = |game| with_game!(game, game => game.dealt().write_setup());
    assert_eq!(setup(again), setup(game));
    Ok(())
}

/// Reads a profile, and grades with it if it is valid: for the class, and for each student that it
/// names. The first byte picks the exercise.
pub fn profile(bytes: &[u8]) -> Result<()> {
    let Some((&which, bytes)) = bytes.split_first() else { return Ok(()) };
    let exercise = exercises::ALL[usize::from(which) % exercises::ALL.len()];
    let class = exercise.read_profile(&text::read_all(bytes, 1)?)?;
    let students =
        class.unmatched_students(&[]).into_iter().map(|name| class.for_student(name, None));
    students.chain([&class]).try_for_each(|profile| referee_with(exercise, profile, "> \0 1 2 3"))
}

/// Reads the bytes as a marks file and as a gradebook, for a class of one.
pub fn spreadsheet(bytes: &[u8]) -> Result<()> {
    let rubric = Rubric::new(exercises::ALL[0], &Profile::default());
    let grade = Grade::new(&rubric, &Scorecard::default());
    let class = [Grade { student: "a".into(), id: Some("1".into()), ..grade }];
    if let Ok(marks) = Marks::read(bytes, &rubric, &class) {
        printer().report(&marks.applied_to(0, class[0].clone()).report())?;
        marks.with_missing_rows(&class);
    }
    let export = text::read_all(bytes, 1)?;
    Gradebook::read(&export, Some("Grade"), Form::Moodle, &class)?.filled(&class);
    Ok(())
}

/// Sorts a class's files by student, and unpacks each one's. A zero byte follows each file's path, and
/// another its text.
pub fn download(bytes: &[u8]) -> Result<()> {
    let parts: Vec<&[u8]> = bytes.split(|&byte| byte == 0).collect();
    let file = |pair: &[&[u8]]| (String::from_utf8_lossy(pair[0]).into(), pair[1..].concat());
    let class = Download::read(entries_of_files(parts.chunks(2).map(file))?, None)?;
    for submission in &class.submissions {
        for file in submission.work()?.files {
            assert!(file.path.split('/').all(|name| !["", ".", ".."].contains(&name)));
        }
    }
    Ok(())
}

/// Grades a program's replies, which have a zero byte between them. The first byte picks the
/// exercise.
pub fn replies(bytes: &[u8]) -> Result<()> {
    let Some((&which, replies)) = bytes.split_first() else { return Ok(()) };
    let exercise = exercises::ALL[usize::from(which) % exercises::ALL.len()];
    referee_with(exercise, &Profile::default(), &String::from_utf8_lossy(replies))
}

fn referee_with(exercise: &Exercise, profile: &Profile, replies: &str) -> Result<()> {
    let program =
        &mut ScriptedProgram { replies: replies.split('\0').collect(), next: 0, left: 300 };
    let (rubric, rng) = (Rubric::new(exercise, profile), &mut Rng::from_seed("fuzz"));
    let mut card = exercise.judge(profile, program, rng);
    rubric.judge_own_checks(program, rng, &mut card);
    let grade = Grade::new(&rubric, &card);
    printer().report(&grade.report())?;
    Ok(printer().json(&grade.gradescope())?)
}

/// A program that gives the same replies in every run, whatever is typed.
struct ScriptedProgram<'a> {
    replies: Vec<&'a str>,
    next: usize,
    /// How many more replies it may give, over all its runs, before it is stopped.
    left: usize,
}

impl Program for ScriptedProgram<'_> {
    fn start(&mut self, _: Seed) -> Reply {
        self.next = 0;
        self.end_input()
    }

    fn type_line(&mut self, _: &str) -> Reply {
        self.end_input()
    }

    fn end_input(&mut self) -> Reply {
        let text = self.replies.get(self.next).copied().unwrap_or_default().into();
        self.next += 1;
        self.left = self.left.saturating_sub(1);
        let stop = match self.left {
            0 => Stop::Unknown("enough".into()),
            _ if self.next < self.replies.len() => Stop::Waiting,
            _ => Stop::Ended(0),
        };
        Reply { text, stop }
    }

    fn let_the_clock_tick(&mut self) {}

    fn is_pinned(&self) -> bool {
        true
    }
}
