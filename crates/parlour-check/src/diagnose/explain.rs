//! Puts together the diagnosis of each wrong table.

use super::known_scorers::KnownScorers;
use super::scorer::Scorer;
use super::simulate::CarriedOver;
use super::{columns, search, symptoms};
use crate::diagnosis::Diagnosis;
use crate::read::{PrintedRow, PrintedTable};
use crate::report::{Difficulty, Report};
use parlour_games::mastermind::{Codes, Column, Size};

/// Fills in the diagnoses of the `reports`, which are on the `tables` of one program.
pub(crate) fn add_diagnoses(
    known: &KnownScorers,
    codes: &Codes,
    tables: &[PrintedTable],
    reports: &mut [Report],
) {
    // The search over all the tables is slow, so it is run only if it is needed, and only once.
    let mut joint_result = None;
    for (table, report) in tables.iter().zip(reports).filter(|(_, report)| report.wrong > 0) {
        report.diagnosis = diagnose_columns(codes.size(), table);
        let has_the_same_columns =
            |other| diagnose_columns(codes.size(), other).names() == report.diagnosis.names();
        report.diagnosis.fits_every_table = tables.iter().all(has_the_same_columns);
        let has_wrong_counts = report.wrong_in[Column::Right as usize] > 0
            || report.wrong_in[Column::WrongSpot as usize] > 0;
        if !has_wrong_counts || !report.diagnosis.explanations.is_empty() {
            // A mistake in Sum does not account for wrong counts in another table.
            let has_right_counts = |other: &PrintedTable| {
                !other.rows.iter().any(|row| row.has_wrong_count(other.code))
            };
            report.diagnosis.fits_every_table &=
                has_wrong_counts || tables.iter().all(has_right_counts);
            continue;
        }

        let joint = joint_result.get_or_insert_with(|| search::search_together(known, tables));
        let alone = (joint.scorers.is_empty() && tables.len() > 1)
            .then(|| search::search_alone(known, table, tables));
        let result = alone.as_ref().unwrap_or(joint);

        let diagnosis = &mut report.diagnosis;
        diagnosis.explanations = result.scorers.iter().map(|scorer| scorer.mistakes()).collect();
        diagnosis.fits_every_table &= alone.is_none();
        diagnosis.is_certain = result.is_certain;
        diagnosis.deciding_code = result.deciding_code;
        if !result.is_certain {
            diagnosis.symptoms = symptoms::describe(codes, table);
        }
        let Some(&likeliest) = result.scorers.first() else { continue };
        if alone.is_some() {
            let warning = "No one scorer that Parlour knows prints this table and the others too.";
            diagnosis.symptoms.push(warning.into());
        }
        if let Some(row) = example_row(codes.size(), likeliest, table) {
            report.simplest = Some(row);
        }
    }
}

/// As much of a diagnosis as the columns of a wrong `table` give by themselves, with no search.
fn diagnose_columns(size: Size, table: &PrintedTable) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    if let Some(mistake) = columns::out_of_order(table) {
        diagnosis.explanations.push(vec![mistake]);
    } else {
        diagnosis.sum = columns::wrong_sum(&table.rows);
        if let Some(mistake) = columns::never_scored(table) {
            diagnosis.explanations.push(vec![mistake]);
        }
    }
    diagnosis.is_certain = !diagnosis.names().is_empty() && table.is_mostly_complete(size);
    diagnosis
}

/// The simplest wrong row among those that depend on the most of the scorer's mistakes.
///
/// Gives `None` if there is only one mistake, which every wrong row shows, or if the scorer's rows
/// depend on earlier ones and so cannot be scored singly.
fn example_row(size: Size, scorer: Scorer, table: &PrintedTable) -> Option<PrintedRow> {
    let partly_fixed: Vec<Scorer> = scorer.with_each_mistake_fixed().collect();
    if partly_fixed.len() == 1 || scorer.carries_over() {
        return None;
    }
    let irrelevant_mistakes = |row: &PrintedRow| {
        let prints_the_same = |fixed: &&Scorer| {
            fixed.score(size, table.code, row.guess, &mut CarriedOver::default()) == row.counts
        };
        partly_fixed.iter().filter(prints_the_same).count()
    };
    let wrong_rows = table.rows.iter().filter(|row| row.has_wrong_count(table.code));
    wrong_rows
        .min_by_key(|row| (irrelevant_mistakes(row), Difficulty::of(table.code, row)))
        .copied()
}
