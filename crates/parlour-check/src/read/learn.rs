//! Finding the layout of the lines that no layout reads yet.
//!
//! One line alone is often ambiguous: `120 3 1 1` may or may not start with a code. So the lines
//! are grouped by their shape, every layout is tried on a sample of each large group, and the one
//! under which they behave most like a table wins.

use super::batch::{Batch, Line};
use super::evidence::Evidence;
use super::layout::{CodeColumn, Form, Layout};
use super::tokens::Token;
use parlour_games::mastermind::{Code, Codes};
use parlour_games::{Invalid, require};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// A sample is three runs of this many neighbouring lines.
const RUN: usize = 32;
/// Only this many of the commonest shapes are tried.
const MOST_SHAPES: usize = 12;
/// From this many lines on, their number counts for more than what is on them.
const MANY: usize = 20;

/// A layout that is believed, and what a reader should be told of it.
#[derive(Debug)]
pub(super) struct Learnt {
    pub layout: Layout,
    pub notes: Vec<String>,
    /// Whether only a few lines bear it out, beside a table in another layout.
    pub is_thin: bool,
}

/// Lines with the same numbers of tokens and of words.
struct Group<'a> {
    has_marks: bool,
    shape: (usize, usize),
    lines: Vec<&'a Line>,
}

impl<'a> Group<'a> {
    /// The commonest shapes among `lines`, the commonest first.
    fn all(batch: &Batch, lines: &[&'a Line]) -> Vec<Self> {
        let mut groups: BTreeMap<_, Vec<&Line>> = BTreeMap::new();
        for &has_marks in &[false, true][..1 + usize::from(batch.has_marks())] {
            for &line in lines {
                groups
                    .entry((has_marks, (batch.tokens(line, has_marks).len(), line.words)))
                    .or_default()
                    .push(line);
            }
        }
        let mut groups: Vec<Self> = groups
            .into_iter()
            .map(|((has_marks, shape), lines)| Self { has_marks, shape, lines })
            .collect();
        groups.retain(|group| group.shape.0 >= 2);
        groups.sort_by_key(|group| Reverse(group.lines.len()));
        groups.truncate(MOST_SHAPES);
        groups
    }

    /// Its start, its middle and its end.
    fn sample<'b>(&self, batch: &'b Batch) -> Vec<&'b [Token]> {
        let count = self.lines.len();
        let is_taken =
            |at: &usize| *at < RUN || at.abs_diff(count / 2) < RUN / 2 || at + RUN >= count;
        (0..count).filter(is_taken).map(|at| batch.tokens(self.lines[at], self.has_marks)).collect()
    }

    /// The layout that its lines bear out best, if they bear out any.
    fn best_layout<'b>(
        &self,
        batch: &'b Batch,
        codes: &Codes,
        given: Option<Code>,
    ) -> Option<Evidence<'b>> {
        let sample = self.sample(batch);
        let heading = self.lines[0].heading;
        let layouts = Layout::all(codes.size(), self.has_marks, self.shape).into_iter();
        let mut fits: Vec<Evidence> =
            layouts.filter_map(|it| Evidence::gather(it, &sample, heading, given)).collect();
        fits.retain(|fit| fit.is_convincing() && !fit.has_a_false_sum(heading));
        let most_new = fits.iter().map(|fit| fit.new).max()?;
        let doubts = |fit: &Evidence| {
            (
                10 * fit.new < 9 * most_new,
                !fit.is_confirmed,
                !fit.is_plausible(),
                fit.unexplained().iter().sum::<usize>(),
            )
        };
        fits.into_iter().min_by_key(doubts)
    }
}

/// The layout that reads most of `lines`. Beside a table, another needs to be beyond doubt.
///
/// # Errors
/// If they are rows, but could be read in more than one way.
pub(super) fn learn(
    batch: &Batch,
    lines: &[&Line],
    codes: &Codes,
    given: Option<Code>,
    has_a_table: bool,
) -> Result<Option<Learnt>, Invalid> {
    let fits = Group::all(batch, lines).into_iter().filter_map(|group| {
        let fit = group.best_layout(batch, codes, given)?;
        let rows = fit.rows_among(group.lines.len());
        let is_beyond_doubt =
            fit.layout.is_strict() || rows >= 5 * MANY || (fit.is_confirmed && rows >= MANY);
        // Other data can have the shape of a table, with a year for a code.
        let is_other_data = (MANY..25 * MANY).contains(&rows)
            && 2 * (rows as u64) < codes.size().count()
            && !fit.is_confirmed
            && !fit.counts_up();
        (if has_a_table { is_beyond_doubt } else { !is_other_data }).then_some((
            fit,
            rows,
            group.lines[0],
        ))
    });
    let best = fits.min_by_key(|(fit, rows, _)| {
        Reverse((if *rows >= MANY { *rows } else { 0 }, fit.is_confirmed, *rows))
    });
    let Some((fit, rows, line)) = best else { return Ok(None) };
    if fit.lacks_wrong_spot(line.heading) {
        let why = "the columns are right and Sum; print the number in the wrong spot between them";
        return Err(Invalid::new(why).on_line(line.number));
    }
    let notes = notes(&fit, codes, given).map_err(|why| why.on_line(line.number))?;
    Ok(Some(Learnt { layout: fit.layout, notes, is_thin: has_a_table && rows < MANY }))
}

/// Each way in which the rows are not read just as they stand.
fn notes(fit: &Evidence, codes: &Codes, given: Option<Code>) -> Result<Vec<String>, Invalid> {
    let Layout { size, code, order, .. } = fit.layout;
    let pegs = size.pegs();
    let mut notes = Vec::new();
    if let Some(symbols) = fit.long_code() {
        let shown = String::from_iter(symbols.iter().map(|&symbol| codes.letter(symbol)));
        let Some(given) = given.filter(|_| code == CodeColumn::Missing) else {
            let (length, start) = (symbols.len(), String::from_iter(shown.chars().take(pegs)));
            return Err(Invalid::new(format!(
                "the code {shown} is too long: it has {length} symbols, and a guess has {pegs}; \
                 give the {pegs} that the program uses with --code, such as --code {start}"
            )));
        };
        notes.push(format!(
            "The rows show the code {shown}; they are checked against {}.",
            codes.spell(given)
        ));
    }
    let [before, after] = fit.unexplained();
    require!(
        before == 0 || code != CodeColumn::Missing || given.is_some(),
        "what stands before the guess changes from row to row, so it is no code; \
         keep one code for the whole table, or give it with --code"
    );
    require!(
        after == 0 || fit.is_confirmed || !fit.layout.has_sum,
        "a row has more than three numbers after the guess, and it is unclear which are the counts; \
         print only right, wrong spot and Sum"
    );
    for (columns, place) in [(before, "before the guess"), (after, "after the counts")] {
        notes.extend((columns > 0).then(|| {
            format!("Another number {place} changes from row to row; it is not checked.")
        }));
    }
    if order != [0, 1, 2] {
        let names = ["right", "wrong spot", "Sum"];
        let columns = (0..2 + usize::from(fit.layout.has_sum))
            .flat_map(|place| order.iter().position(|&it| it == place));
        let listed = Vec::from_iter(columns.map(|column| names[column])).join(", ");
        notes.push(format!("The columns are in another order, and are read as: {listed}."));
    }
    if fit.layout.code_form() == Some(Form::ZerosLost) || fit.layout.guess == Form::ZerosLost {
        notes.push("Codes that are too short are read as having lost their leading zeros.".into());
    }
    if fit.layout.has_marks {
        notes.push("Spots that were overwritten are restored from the order of the rows.".into());
    }
    Ok(notes)
}

/// Why the many like lines of `batch` are no rows, if there are many and the reason is plain.
pub(super) fn near_miss(batch: &Batch, codes: &Codes) -> Option<String> {
    let groups = Group::all(batch, &Vec::from_iter(&batch.lines));
    let group = groups.iter().find(|group| !group.has_marks && group.lines.len() >= MANY)?;
    let sample = group.sample(batch);
    let varied = |place: &usize| {
        let values: HashSet<_> = sample
            .iter()
            .map(|line| (line[*place].number, Vec::from_iter(line[*place].symbols())))
            .collect();
        2 * values.len() > sample.len()
    };
    let line = group.lines[0].number;
    let Some(place) = (0..group.shape.0).rfind(varied) else {
        let is_spaced = group.shape.0 >= 5;
        return (!is_spaced).then(|| {
            format!("the rows from line {line} show no guess; print each guess beside its counts")
        });
    };
    let length = sample[0][place].length;
    let is_another_size = usize::from(length) != codes.size().pegs()
        && sample.iter().all(|it| it[place].length == length);
    is_another_size.then(|| {
        format!("the guesses from line {line} have {length} symbols; give --pegs {length}")
    })
}
