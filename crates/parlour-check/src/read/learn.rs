//! Finds a layout for the lines that no known layout can read.
//!
//! One line alone is often ambiguous: `120 3 1 1` may or may not start with a code. So the lines
//! are grouped by their shape, every layout is tried on a sample of each large group, and the one
//! under which they behave most like a table wins.

use super::batch::{Batch, Line};
use super::fit::{LayoutFit, UnexplainedColumns};
use super::layout::{CodeColumn, CodeFormat, CountOrder, Layout, Shape};
use super::tokens::Token;
use crate::Controls;
use parlour_games::mastermind::{Code, Codes};
use parlour_games::{Invalid, require};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

/// A sample takes this many neighbouring lines from each of a group's start, middle and end.
const SAMPLE_STRETCH: usize = 32;
/// Only this many of the commonest shapes are tried.
const MOST_SHAPES: usize = 12;
/// From this many rows on, their number is better evidence for a layout than their contents are.
const MANY_ROWS: usize = 20;
/// With this many rows, a layout is accepted even though a table in another has been found.
const ROWS_FOR_A_SECOND_LAYOUT: usize = 100;
/// This many rows are taken for a table even if nothing but their shape suggests one.
const ROWS_BEYOND_DOUBT: usize = 500;

/// A layout that has been accepted.
#[derive(Debug)]
pub(super) struct LearntLayout {
    pub layout: Layout,
    /// Sentences that tell the user of each assumption that the layout makes.
    pub notes: Vec<String>,
    /// Whether it was learnt from only a few lines, after a table had been found. Those lines may
    /// really be damaged rows of that table.
    pub is_tentative: bool,
}

/// Lines that have the same shape.
struct LineGroup<'a> {
    /// Whether the shape is that of the lines' reading with marks.
    has_marks: bool,
    shape: Shape,
    lines: Vec<&'a Line>,
}

/// The reasons to distrust a layout, the gravest first. The layout with the least of them wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubts {
    finds_fewer_guesses: bool,
    is_unconfirmed: bool,
    has_impossible_rights: bool,
    unexplained_columns: usize,
}

impl<'a> LineGroup<'a> {
    /// Groups `lines` by shape, and gives the largest groups, the largest first.
    fn largest(batch: &Batch, lines: &[&'a Line]) -> Vec<Self> {
        let readings: &[bool] = if batch.has_marks() { &[false, true] } else { &[false] };
        let mut by_shape: BTreeMap<(bool, Shape), Vec<&Line>> = BTreeMap::new();
        for &has_marks in readings {
            for &line in lines {
                let shape = Shape::new(batch.tokens(line, has_marks), line.words);
                by_shape.entry((has_marks, shape)).or_default().push(line);
            }
        }
        let mut groups: Vec<Self> = by_shape
            .into_iter()
            .map(|((has_marks, shape), lines)| Self { has_marks, shape, lines })
            .filter(|group| group.shape.tokens >= 2)
            .collect();
        groups.sort_by_key(|group| Reverse(group.lines.len()));
        groups.truncate(MOST_SHAPES);
        groups
    }

    /// The tokens of the lines at the group's start, in its middle and at its end.
    fn sample<'b>(&self, batch: &'b Batch) -> Vec<&'b [Token]> {
        let count = self.lines.len();
        let is_sampled = |&index: &usize| {
            index < SAMPLE_STRETCH
                || index.abs_diff(count / 2) < SAMPLE_STRETCH / 2
                || index + SAMPLE_STRETCH >= count
        };
        let sampled = (0..count).filter(is_sampled);
        sampled.map(|index| batch.tokens(self.lines[index], self.has_marks)).collect()
    }

    /// The layout that fits the group best, if any is convincing.
    fn best_fit<'b>(
        &self,
        batch: &'b Batch,
        codes: &Codes,
        given_code: Option<Code>,
    ) -> Option<LayoutFit<'b>> {
        let sample = self.sample(batch);
        let heading = self.lines[0].heading;
        let fits: Vec<LayoutFit> = Layout::candidates(codes.size(), self.has_marks, self.shape)
            .into_iter()
            .filter_map(|layout| LayoutFit::measure(layout, &sample, heading, given_code))
            .filter(|fit| fit.is_convincing() && !fit.has_a_false_sum(heading))
            .collect();
        let most_new_guesses = fits.iter().map(|fit| fit.new_guess_rows).max()?;
        fits.into_iter().min_by_key(|fit| {
            let UnexplainedColumns { before_guess, after_counts } = fit.unexplained_columns();
            Doubts {
                finds_fewer_guesses: 10 * fit.new_guess_rows < 9 * most_new_guesses,
                is_unconfirmed: !fit.is_confirmed,
                has_impossible_rights: !fit.has_possible_rights(),
                unexplained_columns: before_guess + after_counts,
            }
        })
    }
}

/// The best layout for one group of lines.
struct GroupLayout<'a> {
    fit: LayoutFit<'a>,
    /// About how many of the group's lines it reads.
    rows: usize,
    first_line: &'a Line,
}

impl GroupLayout<'_> {
    /// Whether the evidence is strong enough for an output that already has a table.
    fn can_be_a_second_layout(&self) -> bool {
        self.fit.layout.is_distinctive()
            || self.rows >= ROWS_FOR_A_SECOND_LAYOUT
            || (self.fit.is_confirmed && self.rows >= MANY_ROWS)
    }

    /// Whether the lines are probably unrelated data in the shape of a table, such as records
    /// that start with a year.
    fn is_unrelated_data(&self) -> bool {
        (MANY_ROWS..ROWS_BEYOND_DOUBT).contains(&self.rows)
            && 2 * (self.rows as u64) < self.fit.layout.size.count()
            && !self.fit.is_confirmed
            && !self.fit.guesses_count_up()
    }
}

/// Finds the layout that reads most of `lines`, if any is convincing. It takes more to convince
/// if the output already `has_a_table`.
///
/// # Errors
/// If the lines are rows, but lack a column or could be read in more than one way.
pub(super) fn learn(
    batch: &Batch,
    lines: &[&Line],
    codes: &Codes,
    given_code: Option<Code>,
    controls: Controls,
    has_a_table: bool,
) -> Result<Option<LearntLayout>, Invalid> {
    let candidates = LineGroup::largest(batch, lines).into_iter().filter_map(|group| {
        let fit = group.best_fit(batch, codes, given_code)?;
        let rows = fit.estimated_rows(group.lines.len());
        Some(GroupLayout { fit, rows, first_line: group.lines[0] })
    });
    let acceptable = candidates.filter(|candidate| {
        if has_a_table {
            candidate.can_be_a_second_layout()
        } else {
            !candidate.is_unrelated_data()
        }
    });
    // The largest group wins. Among small groups, a confirmed layout beats one with more rows.
    let best = acceptable.min_by_key(|GroupLayout { fit, rows, .. }| {
        let rows_if_many = if *rows >= MANY_ROWS { *rows } else { 0 };
        Reverse((rows_if_many, fit.is_confirmed, *rows))
    });
    let Some(GroupLayout { fit, rows, first_line }) = best else { return Ok(None) };
    if fit.lacks_wrong_spot(first_line.heading) {
        let why = "the columns are right and Sum; print the number in the wrong spot between them";
        return Err(Invalid::new(why).on_line(first_line.number));
    }
    let notes =
        notes(&fit, codes, given_code, controls).map_err(|why| why.on_line(first_line.number))?;
    let is_tentative = has_a_table && rows < MANY_ROWS;
    Ok(Some(LearntLayout { layout: fit.layout, notes, is_tentative }))
}

/// A sentence for each assumption that is made in reading rows by this layout.
///
/// # Errors
/// If an assumption would be too risky to make.
fn notes(
    fit: &LayoutFit,
    codes: &Codes,
    given_code: Option<Code>,
    controls: Controls,
) -> Result<Vec<String>, Invalid> {
    let layout = &fit.layout;
    let mut notes = Vec::new();
    if let Some(symbols) = fit.overlong_code() {
        notes.push(overlong_code_note(&symbols, layout, codes, given_code, controls)?);
    }
    let UnexplainedColumns { before_guess, after_counts } = fit.unexplained_columns();
    require!(
        before_guess == 0 || layout.code != CodeColumn::Missing || given_code.is_some(),
        "what stands before the guess changes from row to row, so it is no code; \
         keep one code for the whole table{}",
        controls.or_give_the_code()
    );
    require!(
        after_counts == 0 || fit.is_confirmed || !layout.has_sum,
        "a row has more than three numbers after the guess, and it is unclear which are the counts; \
         print only right, wrong spot and Sum"
    );
    for (columns, place) in [(before_guess, "before the guess"), (after_counts, "after the counts")]
    {
        if columns > 0 {
            notes.push(format!(
                "Another number {place} changes from row to row; it is not checked."
            ));
        }
    }
    if layout.order != CountOrder::USUAL {
        let listed = count_names(layout).join(", ");
        notes.push(format!("The columns are in another order, and are read as: {listed}."));
    }
    if layout.code_format() == Some(CodeFormat::ZerosLost) || layout.guess == CodeFormat::ZerosLost
    {
        notes.push("Codes that are too short are read as having lost their leading zeros.".into());
    }
    if layout.has_marks {
        notes.push("Spots that were overwritten are restored from the order of the rows.".into());
    }
    Ok(notes)
}

/// The note for rows whose code, which has these `symbols`, is longer than a guess.
///
/// # Errors
/// Unless the layout ignores that code, and the user has given one to use in its place.
fn overlong_code_note(
    symbols: &[u8],
    layout: &Layout,
    codes: &Codes,
    given_code: Option<Code>,
    controls: Controls,
) -> Result<String, Invalid> {
    let shown: String = symbols.iter().map(|&symbol| codes.letter(symbol)).collect();
    if let (CodeColumn::Missing, Some(given)) = (layout.code, given_code) {
        let given = codes.spell(given);
        return Ok(format!("The rows show the code {shown}; they are checked against {given}."));
    }
    let (length, pegs) = (symbols.len(), layout.size.pegs());
    let start: String = shown.chars().take(pegs).collect();
    Err(Invalid::new(format!(
        "the code {shown} is too long: it has {length} symbols, and a guess has {pegs}; \
         print the code that the program uses, such as {start}{}",
        controls.or_give_the_code()
    )))
}

/// The names of the layout's counts, from left to right.
fn count_names(layout: &Layout) -> Vec<&'static str> {
    let mut names = vec!["Sum"; if layout.has_sum { 3 } else { 2 }];
    names[layout.order.right] = "right";
    names[layout.order.wrong_spot] = "wrong spot";
    names
}

/// Says why a batch with many similar lines has no rows, if the reason is a common one: the lines
/// show no guess, or their guesses are of another length.
pub(super) fn explain_near_miss(batch: &Batch, codes: &Codes) -> Option<String> {
    let lines: Vec<&Line> = batch.lines.iter().collect();
    let groups = LineGroup::largest(batch, &lines);
    let group = groups.iter().find(|group| !group.has_marks && group.lines.len() >= MANY_ROWS)?;
    let sample = group.sample(batch);
    let is_mostly_distinct = |&column: &usize| {
        let values: HashSet<(Option<i32>, Vec<u8>)> = sample
            .iter()
            .map(|tokens| (tokens[column].number, tokens[column].symbols().collect()))
            .collect();
        2 * values.len() > sample.len()
    };
    let line = group.lines[0].number;
    let Some(guess_column) = (0..group.shape.tokens).rfind(is_mostly_distinct) else {
        // A guess with spaces between its symbols has no one column that varies much.
        let may_be_spaced = group.shape.tokens >= 5;
        return (!may_be_spaced).then(|| {
            format!("the rows from line {line} show no guess; print each guess beside its counts")
        });
    };
    let length = sample[0][guess_column].length;
    let is_another_size = usize::from(length) != codes.size().pegs()
        && sample.iter().all(|tokens| tokens[guess_column].length == length);
    is_another_size.then(|| {
        let pegs = codes.size().pegs();
        format!("the guesses from line {line} have {length} symbols, and these rules have {pegs}")
    })
}
