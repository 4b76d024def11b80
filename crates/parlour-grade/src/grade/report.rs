//! The full report on one student's program. It opens with what to fix first.

use super::result::{Grade, GradedCheck};
use super::wording::{first_sentence, tone};
use crate::check::Kind;
use crate::profile::Points;
use crate::referee::{Outcome, SourceLine};
use parlour_play::blocks::{Block, CheckResult, CitedLine, Exchange};
use parlour_play::words::{Phrase, Tone, counted};
use std::cmp::Reverse;

/// The parts of a report, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    FixFirst,
    FixNext,
    Undecided,
    Marked,
    Passed,
    ExtraCredit,
    Advice,
    ForAPerson,
}

impl Part {
    fn heading(self) -> &'static str {
        match self {
            Self::FixFirst => "Fix this first",
            Self::FixNext => "Then fix these",
            Self::Undecided => "Parlour could not tell (these have not failed; a person must look)",
            Self::Marked => "Marked by a person",
            Self::Passed => "Passed",
            Self::ExtraCredit => "Extra credit",
            Self::Advice => "Advice (worth no points)",
            Self::ForAPerson => "Not checked (these are for a person to judge)",
        }
    }
}

impl Grade {
    /// The result, and then each check under the heading that says what to do about it.
    pub fn report(&self) -> Vec<Block> {
        let mut blocks = vec![Block::Score { name: self.student.clone(), points: self.headline() }];
        let comments = self.checks.iter().filter_map(GradedCheck::comment);
        blocks.extend(comments.map(|comment| Block::Aside(vec![Block::paragraph(comment)])));
        let first = self.first_to_fix();
        let part_of = |graded: &GradedCheck| match (graded.check.kind, graded.finding.outcome) {
            _ if first.is_some_and(|first| first.check.name == graded.check.name) => Part::FixFirst,
            _ if graded.marked_points().is_some() => Part::Marked,
            (Kind::ForAPerson, _) => Part::ForAPerson,
            (Kind::ExtraCredit, _) => Part::ExtraCredit,
            (_, Outcome::Unknown) if self.unbuilt().is_some() => Part::Undecided,
            (Kind::Advice, _) => Part::Advice,
            (Kind::Required, Outcome::Fail) => Part::FixNext,
            (Kind::Required, Outcome::Unknown) => Part::Undecided,
            (Kind::Required, Outcome::Pass) => Part::Passed,
        };
        let mut run: Vec<&GradedCheck> =
            self.checks.iter().filter(|graded| !graded.is_held_up()).collect();
        run.sort_by_key(|graded| part_of(graded));
        for part in run.chunk_by(|one, next| part_of(one) == part_of(next)) {
            blocks.push(Block::Subheading(part_of(part[0]).heading().into()));
            blocks.extend(part.iter().flat_map(|graded| self.blocks_for(graded)));
        }

        let mut remarks: Vec<String> = run.iter().filter_map(|graded| graded.remark()).collect();
        remarks.extend(
            self.not_run_for(None).map(|names| format!("Parlour did not get as far as {names}.")),
        );
        let shown = run.iter().filter(|graded| !graded.is_brief());
        if shown.flat_map(|graded| &graded.finding.dialog).any(|line| line.typed.is_some()) {
            remarks.push("What Parlour typed is in [brackets].".into());
        }
        if !remarks.is_empty() {
            blocks.push(Block::Aside(remarks.into_iter().map(Block::paragraph).collect()));
        }
        vec![Block::Card(blocks)]
    }

    /// The failure that holds up the most other checks, or else costs the most points.
    fn first_to_fix(&self) -> Option<&GradedCheck> {
        let build = self.unbuilt().into_iter();
        let owed = self.checks.iter().filter(|graded| graded.is_owed());
        let failures = build
            .chain(owed)
            .filter(|graded| graded.finding.is_fail() && graded.marked_points().is_none());
        failures.min_by_key(|graded| {
            Reverse((self.held_up_by(Some(&graded.check.name)).count(), graded.check.worth))
        })
    }

    /// The checks that were not run because of the check of this name, or for no reason that is known.
    fn held_up_by(&self, name: Option<&str>) -> impl Iterator<Item = &GradedCheck> {
        self.checks.iter().filter(move |graded| {
            graded.is_held_up()
                && graded.finding.not_run.is_some_and(|not_run| not_run.because == name)
        })
    }

    /// The names of those checks, if there are any.
    fn not_run_for(&self, name: Option<&str>) -> Option<String> {
        let names: Vec<&str> =
            self.held_up_by(name).map(|graded| graded.check.name.as_str()).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// The result of a check, and a sentence on the checks that it has held up.
    fn blocks_for(&self, graded: &GradedCheck) -> Vec<Block> {
        let mut blocks = vec![Block::Check(graded.result())];
        if let Some(names) = self.not_run_for(Some(&graded.check.name)) {
            blocks.push(Block::Aside(vec![Block::paragraph(match self.unbuilt() {
                Some(_) => "Nothing else can be checked until it builds.".into(),
                None => format!("Because of that, these were not checked: {names}."),
            })]));
        }
        blocks
    }
}

impl GradedCheck {
    /// Whether one line is enough for it.
    fn is_brief(&self) -> bool {
        let has_nothing_to_show = self.finding.is_pass() || self.finding.not_run.is_some();
        has_nothing_to_show
            || self.standing() == Outcome::Pass
            || self.check.kind == Kind::ForAPerson
    }

    /// What there is to say of a pass beyond its one line.
    fn remark(&self) -> Option<String> {
        let (_, rest) = first_sentence(&self.finding.why);
        (self.finding.is_pass() && !rest.is_empty())
            .then(|| format!("On {}: {rest}", self.check.name))
    }

    fn result(&self) -> CheckResult {
        let Self { check, finding, hint, .. } = self;
        let outcome = match (check.kind, finding.outcome) {
            _ if self.marked_points().is_some() => Phrase::new(tone(self.standing()), "marked"),
            (Kind::ForAPerson, _) => Phrase::new(Tone::Plain, "-"),
            (Kind::ExtraCredit, Outcome::Fail) => Phrase::new(Tone::Plain, "not yet"),
            (_, outcome) => Phrase::new(tone(outcome), outcome.name()),
        };
        let reason = match check.kind {
            Kind::ForAPerson if check.worth == Points::NONE => check.rule.clone(),
            Kind::ForAPerson => format!("{} ({})", check.rule, counted(check.worth, "point")),
            _ if finding.is_pass() => first_sentence(&finding.why).0.into(),
            _ => finding.why.clone(),
        };
        let marked = self
            .marked_points()
            .map(|points| format!("{points} of {}.", counted(check.worth, "point")));
        let reason = match &marked {
            Some(marked) if self.is_brief() => marked.clone(),
            Some(marked) => format!("{marked} {reason}"),
            None => reason,
        };
        let name = check.name.clone();
        let brief = CheckResult {
            name,
            outcome,
            reason,
            asked: marked.map(|_| self.asked()),
            dialog: Vec::new(),
            source: Vec::new(),
            hint: None,
        };
        if self.is_brief() {
            return brief;
        }
        let dialog = finding.dialog.iter().map(|line| Exchange {
            printed: line.printed.replace('\t', "    "),
            typed: line.typed.clone(),
        });
        let source = finding.source.iter().map(|SourceLine { file, line, text }| CitedLine {
            place: format!("{file}:{line}"),
            text: text.trim().replace('\t', "    "),
        });
        CheckResult {
            asked: Some(self.asked()),
            dialog: dialog.collect(),
            source: source.collect(),
            hint: hint.clone(),
            ..brief
        }
    }
}
