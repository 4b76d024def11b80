//! How well a sample of lines bears out one layout.

use super::layout::{Cells, CodeColumn, Form, Layout};
use super::spots::Spots;
use super::tokens::Token;
use super::vocabulary::Heading;
use parlour_games::mastermind::{Code, score};
use std::collections::HashSet;

/// A line of tallies has at most 9 counts, so this many different guesses are something else.
const ENOUGH_LOOSE_ROWS: usize = 10;

/// What a layout makes of some lines of one shape.
#[derive(Debug)]
pub(super) struct Evidence<'a> {
    /// The layout, with its counts in the order that the lines show.
    pub layout: Layout,
    /// The lines that it reads.
    rows: Vec<(&'a [Token], Cells)>,
    sampled: usize,
    /// The rows that keep the code of the one before, and those of them that bring a new guess.
    steady: usize,
    pub new: usize,
    /// The rows that bring the very next guess.
    in_order: usize,
    /// Whether nearly every number right is true, which hardly happens by chance.
    pub is_confirmed: bool,
}

/// Whether `part` is at least so many `tenths` of `whole`.
fn reaches(part: usize, tenths: usize, whole: usize) -> bool {
    10 * part >= tenths * whole
}

impl<'a> Evidence<'a> {
    /// Reads the `sample` by `layout`, unless too few of its lines can be.
    pub fn gather(
        layout: Layout,
        sample: &[&'a [Token]],
        heading: Option<Heading>,
        given: Option<Code>,
    ) -> Option<Self> {
        let read = |layout: Layout| {
            let mut misses = 0;
            let rows = sample.iter().map(|&line| layout.read(line).map(|cells| (line, cells)));
            let rows = rows.take_while(|row| {
                misses += usize::from(row.is_none());
                layout.is_strict() || reaches(sample.len() - misses, 9, sample.len())
            });
            Vec::from_iter(rows.flatten())
        };
        let rows = read(layout);
        if rows.is_empty() || !(layout.is_strict() || reaches(rows.len(), 9, sample.len())) {
            return None;
        }
        let true_rights = |rows: &[(&[Token], Cells)]| {
            let is_true = |(_, row): &(_, Cells)| {
                let code =
                    if layout.code == CodeColumn::Missing { given? } else { row.code.code()? };
                Some(row.counts[0] == i32::from(score(code, row.guess.code()?).right))
            };
            let known: Vec<bool> = rows.iter().filter_map(is_true).collect();
            !known.is_empty() && reaches(known.iter().filter(|&&it| it).count(), 9, known.len())
        };
        let mut layout = Layout { order: place_of_sum(&rows, heading), ..layout };
        let mut rows = if layout.order == [0, 1, 2] { rows } else { read(layout) };
        if heading.is_some_and(|it| it.wrong_spot_is_first) && !true_rights(&rows) {
            let swapped =
                Layout { order: [layout.order[1], layout.order[0], layout.order[2]], ..layout };
            if true_rights(&read(swapped)) {
                (layout, rows) = (swapped, read(swapped));
            }
        }
        let is_confirmed = true_rights(&rows);
        let mut evidence = Self {
            layout,
            rows,
            sampled: sample.len(),
            steady: 0,
            new: 0,
            in_order: 0,
            is_confirmed,
        };
        evidence.follow_the_guesses();
        Some(evidence)
    }

    fn follow_the_guesses(&mut self) {
        let size = self.layout.size;
        let mut seen = HashSet::new();
        for (index, (_, row)) in self.rows.iter().enumerate() {
            let before = self.rows[index.saturating_sub(1)].1;
            let is_steady = before.code.merge(row.code).is_some();
            if !is_steady || seen.len() as u64 == size.count() {
                seen.clear();
            }
            let guess = row.guess.code();
            self.steady += usize::from(is_steady);
            self.new += usize::from(guess.is_none_or(|guess| seen.insert(guess)) && is_steady);
            let next = before.guess.code().and_then(|before| size.after(before));
            self.in_order += usize::from(guess.is_some() && guess == next);
        }
    }

    /// Whether most numbers right could be one.
    pub fn is_plausible(&self) -> bool {
        let possible = 0..=self.layout.size.pegs() as i32;
        reaches(
            self.rows.iter().filter(|(_, row)| possible.contains(&row.counts[0])).count(),
            5,
            self.rows.len(),
        )
    }

    /// Whether the guesses are mostly in order.
    pub fn counts_up(&self) -> bool {
        reaches(self.in_order + 1, 5, self.rows.len())
    }

    /// Whether its two counts are the number right and Sum, as the `heading` says.
    pub fn lacks_wrong_spot(&self, heading: Option<Heading>) -> bool {
        heading.is_some_and(|it| it.lacks_wrong_spot)
            && !self.layout.has_sum
            && self.rows.iter().all(|(_, row)| row.counts[0] <= row.counts[1])
    }

    /// Whether the lines are rows. Loose layouts fit many lines that are not, so they must show more.
    pub fn is_convincing(&self) -> bool {
        let rows = self.rows.len();
        let enough = ENOUGH_LOOSE_ROWS.min(self.layout.size.count() as usize);
        let counts_up = self.counts_up();
        if self.layout.is_strict() {
            return match rows < enough {
                true => self.is_plausible() && self.layout.after == 0,
                false => reaches(self.steady, 5, rows),
            };
        }
        let is_a_table = self.new >= enough
            && reaches(self.new, 4, self.sampled)
            && reaches(self.steady, 7, rows);
        is_a_table
            && match self.layout.guess {
                _ if self.layout.has_marks => {
                    self.is_plausible() && self.counts_from_the_start() >= enough
                }
                // Guesses of one short length belong to a game with fewer pegs.
                Form::ZerosLost => self.is_confirmed || (counts_up && self.guess_lengths_differ()),
                _ => self.is_plausible() || counts_up,
            }
    }

    fn guess_lengths_differ(&self) -> bool {
        let zeros = |(_, row): &(_, Cells)| {
            row.guess.code().map(|it| it.symbols().take_while(|&it| it == 0).count())
        };
        self.rows.iter().any(|row| zeros(row) != zeros(&self.rows[0]))
    }

    /// How many rows, overwritten as they may be, fit the guesses in order from the first.
    fn counts_from_the_start(&self) -> usize {
        let fitting = |skipped: usize| {
            let mut guesses = self.layout.size.codes().skip(skipped).peekable();
            let fits = |(_, row): &&(_, Cells)| {
                guesses.next_if(|&it| Spots::of(it).merge(row.guess).is_some()).is_some()
            };
            self.rows.iter().filter(fits).count()
        };
        let never_changes = self.rows.iter().all(|(_, row)| row.guess == self.rows[0].1.guess);
        if never_changes { 0 } else { fitting(0).max(fitting(1)) }
    }

    /// Its share of the `lines` that were sampled.
    pub fn rows_among(&self, lines: usize) -> usize {
        lines * self.rows.len() / self.sampled
    }

    fn column(&self, place: usize) -> impl Iterator<Item = (Token, Token)> {
        self.rows.windows(2).map(move |two| (two[0].0[place], two[1].0[place]))
    }

    fn is_constant(&self, place: usize) -> bool {
        reaches(self.column(place).filter(|(a, b)| a == b).count(), 9, self.rows.len() - 1)
    }

    fn is_a_row_number(&self, place: usize) -> bool {
        let padded = |token: Token| token.symbols().fold(0, |it, digit| 10 * it + i64::from(digit));
        let value = |token: Token| token.number.map_or_else(|| padded(token), i64::from);
        let steps = self.column(place).filter(|&(a, b)| value(a) + 1 == value(b));
        self.rows.len() > 2 && reaches(steps.count(), 9, self.rows.len() - 1)
    }

    /// How many tokens before the codes, and after the counts, are neither fixed nor row numbers.
    pub fn unexplained(&self) -> [usize; 2] {
        let length = self.layout.shape.0;
        let varies = |place: &usize| !self.is_constant(*place) && !self.is_a_row_number(*place);
        [0..self.rows[0].1.before, length - self.layout.after..length]
            .map(|places| places.filter(varies).count())
    }

    /// Whether what it takes for Sum does not add up, and is plainly something else.
    pub fn has_a_false_sum(&self, heading: Option<Heading>) -> bool {
        let is_unnamed = heading.is_some_and(|heading| heading.sum_is_last.is_none());
        let last = self.layout.shape.0 - self.layout.after - 1;
        self.layout.has_sum
            && !self.rows.iter().all(|(_, row)| adds_up(row))
            && (is_unnamed || self.is_a_row_number(last))
    }

    /// The fixed symbols just before the codes, if with them the code would be too long.
    pub fn long_code(&self) -> Option<Vec<u8>> {
        let (tokens, row) = self.rows[0];
        let fixed = (0..row.before).rev().take_while(|&place| self.is_constant(place));
        let singles = fixed.clone().take_while(|&place| tokens[place].length == 1).count();
        let start = match self.layout.code {
            CodeColumn::Missing if singles == 0 => fixed.clone().next()?,
            CodeColumn::Missing | CodeColumn::BeforeGuess(Form::Spaced) if !self.is_confirmed => {
                row.before - singles
            }
            _ => return None,
        };
        let shown = row.code.code().into_iter().flat_map(|code| code.symbols());
        let symbols =
            Vec::from_iter(tokens[start..row.before].iter().flat_map(Token::symbols).chain(shown));
        (symbols.len() > self.layout.size.pegs()).then_some(symbols)
    }
}

fn adds_up(row: &Cells) -> bool {
    row.sum.is_none_or(|sum| row.counts[0].checked_add(row.counts[1]) == Some(sum))
}

/// The order of the counts in which Sum adds up on every row, unless a heading puts it last.
fn place_of_sum(rows: &[(&[Token], Cells)], heading: Option<Heading>) -> [usize; 3] {
    let usual = [0, 1, 2];
    let fits = |&[right, wrong_spot, sum]: &[usize; 3]| {
        rows.iter().all(|(_, row)| {
            let cells = [row.counts[0], row.counts[1], row.sum.unwrap_or_default()];
            row.sum.is_some() && cells[right].checked_add(cells[wrong_spot]) == Some(cells[sum])
        })
    };
    let may_have_moved = heading.and_then(|heading| heading.sum_is_last) != Some(true)
        && rows.len() >= ENOUGH_LOOSE_ROWS;
    [usual, [1, 2, 0], [0, 2, 1]].into_iter().find(fits).filter(|_| may_have_moved).unwrap_or(usual)
}
