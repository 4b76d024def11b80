//! The cells of a line of the record, as Parlour writes them or as a spreadsheet has saved them.

use crate::coach::Figure;
use crate::day::Day;
use chrono::NaiveDate;

/// What a cell holds when its value is not known.
pub const UNKNOWN: &str = "-";
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// Splits `line` at its first kind of separator, except within quotation marks.
pub fn split(line: &str) -> impl Iterator<Item = &str> {
    let separator = line.chars().find(|character| SEPARATORS.contains(character));
    let mut is_quoted = false;
    let ends_a_cell = move |character| {
        is_quoted ^= character == '"';
        !is_quoted && Some(character) == separator
    };
    line.split(ends_a_cell).map(|cell| cell.trim().trim_matches('"'))
}

/// Reads a figure, which starts with `~` if it is an estimate, and may have a decimal comma. It is
/// rounded to the four places that are written.
pub fn read_figure(cell: &str) -> Result<Figure, String> {
    let digits = cell.trim_start_matches('~');
    let value = digits.parse().or_else(|_| digits.replace(',', ".").parse());
    let value =
        value.ok().map(|value: f64| (value * 1e4).round() / 1e4).filter(|value| value.is_finite());
    let value = value.ok_or_else(|| format!("\"{cell}\" is no number"))?;
    Ok(Figure { value, is_exact: !cell.starts_with('~') })
}

/// Writes what [`read_figure`] reads.
pub fn write_figure(Figure { value, is_exact }: Figure) -> String {
    format!("{}{value:.4}", if is_exact { "" } else { "~" })
}

/// The order of the day and the month in a date that ends with its year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// The two days that `cell` could be: with its day first, and with its month first. For a date
/// that starts with its year they are the same.
fn readings(cell: &str) -> [Option<Day>; 2] {
    let mut parts = cell.split(['-', '/', '.']).map(|part| part.trim().parse::<u32>().ok());
    let [Some(Some(first)), Some(Some(second)), Some(Some(third)), None] =
        std::array::from_fn(|_| parts.next())
    else {
        return [None; 2];
    };
    let day = |year: u32, month, day| {
        let year = if year < 100 { 2000 + year } else { year };
        NaiveDate::from_ymd_opt(year as i32, month, day).filter(|_| year <= 9999).map(Day)
    };
    if first >= 100 {
        [day(first, second, third); 2]
    } else {
        [day(third, second, first), day(third, first, second)]
    }
}

impl DateOrder {
    /// The order that the `dates` of one file show, if some do and none shows the other.
    pub fn shown_by<'a>(dates: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut orders = dates.filter_map(|date| match readings(date) {
            [Some(_), None] => Some(Self::DayFirst),
            [None, Some(_)] => Some(Self::MonthFirst),
            // Nobody puts the month first in a date with full stops.
            [Some(one), Some(other)] if one != other && date.contains('.') => Some(Self::DayFirst),
            _ => None,
        });
        let first = orders.next()?;
        orders.all(|order| order == first).then_some(first)
    }
}

/// Reads a date. If it could be two days, `order` is asked which.
pub fn read_day(cell: &str, order: impl FnOnce() -> Option<DateOrder>) -> Result<Day, String> {
    match readings(cell) {
        [Some(one), Some(other)] if one != other => match order() {
            Some(DateOrder::DayFirst) => Ok(one),
            Some(DateOrder::MonthFirst) => Ok(other),
            None => Err(format!("{cell} could be {one} or {other}; write it as one of those")),
        },
        [one, other] => one.or(other).ok_or_else(|| format!("\"{cell}\" is no date")),
    }
}
