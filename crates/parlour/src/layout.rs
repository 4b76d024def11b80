//! The terminal's renderer, which lays out the blocks of any report as styled lines.

use crate::art::{Line, Look, chart, hanging, ink, paint, pairing, pegs, spans};
use parlour_play::blocks::{
    AnnotatedMove, BarChart, Block, CheckResult, CitedLine, Exchange, Fact, FactsKind, PlayedMove,
    Rating, Split, TableColumn,
};
use parlour_play::words::Phrase;

/// The width that prose is wrapped to when it is printed.
pub const PROSE_WIDTH: usize = 78;

/// The columns for the labels of facts with details.
const LABEL_WIDTH: usize = 12;
/// The columns for a trend's labels, which is room for two dates with "to" between them.
const PERIOD_WIDTH: usize = 24;
/// The columns that the longest bar of a histogram takes.
const BAR_WIDTH: usize = 40;
const COMPACT_BAR_WIDTH: usize = 30;
/// The columns of a rating's gauge.
const GAUGE_WIDTH: usize = 20;
/// What is said of a move stands under it, past its turn's number.
const MOVE_INDENT: &str = "     ";
/// The columns for a check's outcome, and for its name.
const OUTCOME_WIDTH: usize = 9;
const CHECK_NAME_WIDTH: usize = 14;

/// Lays out `blocks`, with their prose wrapped to `width`. Notes go last, as footnotes do.
pub fn render(blocks: &[Block], width: usize, look: Look) -> Vec<Line> {
    let mut renderer = Renderer {
        width,
        look,
        lines: Vec::new(),
        notes: Vec::new(),
        needs_gap: false,
        is_compact: false,
    };
    renderer.blocks(blocks);
    for note in std::mem::take(&mut renderer.notes) {
        renderer.wrap(note);
    }
    renderer.lines
}

struct Renderer {
    width: usize,
    look: Look,
    lines: Vec<Line>,
    notes: Vec<Line>,
    /// Whether a blank line must come before the next line.
    needs_gap: bool,
    /// Whether it is inside a grid. A terminal cannot put cards side by side, so it keeps them short.
    is_compact: bool,
}

impl Renderer {
    /// Asks for a blank line. There are never two in a row, nor one at either end of the report.
    fn gap(&mut self) {
        self.needs_gap = !self.lines.is_empty();
    }

    fn extend(&mut self, lines: impl IntoIterator<Item = Line>) {
        if std::mem::take(&mut self.needs_gap) {
            self.lines.push(Line::default());
        }
        self.lines.extend(lines);
    }

    /// Adds a line, which outside a grid stays one line however long it is.
    fn push(&mut self, line: Line) {
        if self.is_compact { self.wrap(line) } else { self.extend([line]) }
    }

    /// Adds a line, broken to fit the width.
    fn wrap(&mut self, line: Line) {
        self.extend(line.wrapped(self.width));
    }

    fn blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            self.block(block);
        }
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Heading(title) | Block::Subheading(title) => {
                self.gap();
                self.push(paint(ink::ACCENT, title));
            }
            Block::Verdict { verdict, subject } => {
                self.push(verdict.into());
                if let Some(subject) = subject {
                    self.push(paint(ink::FAINT, subject));
                }
                self.gap();
            }
            Block::Headline { topic, result } => {
                self.wrap(paint(ink::ACCENT, topic));
                self.wrap(paint(ink::STRONG, result));
            }
            Block::Paragraph(text) => self.wrap(text.into()),
            Block::Note(text) => self.notes.push(paint(ink::FAINT, text)),
            Block::Command(command) => self.push(spans!["  ", command.as_str()]),
            Block::List(items) => {
                for item in items {
                    self.extend(hanging("  -", 4, item, self.width));
                }
            }
            Block::Outline(items) => {
                for item in items {
                    self.push(spans!["  ".repeat(item.depth), item.text.as_str()]);
                }
            }
            Block::Facts { kind, facts } => self.facts(*kind, facts),
            Block::Table { columns, rows } => self.table(columns, rows),
            Block::Histogram(histogram) => {
                self.chart_title(histogram);
                let (indent, bar_width) =
                    if self.is_compact { ("  ", COMPACT_BAR_WIDTH) } else { ("", BAR_WIDTH) };
                for bar in chart::bars(&histogram.bars, bar_width, self.look) {
                    self.push(spans![indent, bar]);
                }
            }
            Block::Trend(trend) => {
                self.chart_title(trend);
                for bar in &trend.bars {
                    self.push(format!("    {:PERIOD_WIDTH$}  {}", bar.label, bar.figure).into());
                }
            }
            Block::Ratings(ratings) => self.ratings(ratings),
            Block::Moves(moves) => {
                for annotated in moves {
                    self.annotated_move(annotated);
                }
            }
            Block::Board(moves) => {
                for played in moves {
                    self.wrap(played_move(played));
                }
            }
            Block::Pairing(diagram) => {
                self.gap();
                self.extend(pairing::draw(diagram, self.look));
            }
            Block::Problem { name, description, hint } => {
                self.push(spans!["  ", paint(ink::STRONG, name)]);
                self.extend(hanging("", 4, description, self.width));
                self.extend(hanging("    Hint:", 10, hint, self.width));
            }
            Block::Score { name, points } => {
                self.push(spans![paint(ink::STRONG, name), format!(": {points}")]);
                self.gap();
            }
            Block::Check(check) => self.check(check),
            Block::Card(blocks) | Block::Aside(blocks) | Block::Reference(blocks) => {
                self.gap();
                self.blocks(blocks);
                self.gap();
            }
            Block::Grid(blocks) => {
                let was_compact = std::mem::replace(&mut self.is_compact, true);
                self.blocks(blocks);
                self.is_compact = was_compact;
            }
            Block::Folded { title, blocks } => {
                self.gap();
                self.push(paint(ink::ACCENT, title));
                self.blocks(blocks);
            }
            Block::Links(_) => {}
        }
    }

    fn facts(&mut self, kind: FactsKind, facts: &[Fact]) {
        let widest = facts.iter().map(|fact| fact.label.len()).max().unwrap_or(0);
        match kind {
            FactsKind::Figures if self.is_compact => {
                let sentence =
                    |Fact { label, value }: &Fact| spans![format!(" {label}: "), value, "."];
                self.push(spans![" ", facts.iter().map(sentence).collect::<Line>()]);
            }
            FactsKind::Figures => {
                for Fact { label, value } in facts {
                    self.push(spans![format!("{label:widest$}  "), value]);
                }
            }
            FactsKind::Comparison => {
                for Fact { label, value } in facts {
                    self.push(spans![format!("  {label:widest$} "), value]);
                }
            }
            FactsKind::Details => {
                for Fact { label, value } in facts {
                    self.extend(hanging(label, LABEL_WIDTH, &value.to_string(), self.width));
                }
            }
        }
    }

    fn table(&mut self, columns: &[TableColumn], rows: &[Vec<Phrase>]) {
        let headings = columns.iter().map(|column| column.heading.as_str().into());
        self.push(paint(ink::STRONG, table_row(columns, headings).to_string()));
        for row in rows {
            self.push(table_row(columns, row.iter().map(Line::from)));
        }
    }

    fn chart_title(&mut self, chart: &BarChart) {
        let title = if self.is_compact {
            spans!["  ", paint(ink::STRONG, &chart.title)]
        } else {
            chart.title.as_str().into()
        };
        let summary = chart.summary.as_ref().map(|summary| format!(" {summary}"));
        self.push(spans![title, ":", summary.unwrap_or_default()]);
    }

    /// The outcome stands in the margin, and all the rest is indented past it.
    fn check(&mut self, result: &CheckResult) {
        let CheckResult { name, outcome, asked, reason, dialog, source, hint } = result;
        let width = self.width - OUTCOME_WIDTH;
        let is_brief = asked.is_none() && hint.is_none() && dialog.is_empty() && source.is_empty();
        let mut body = if is_brief {
            vec![spans![Line::from(format!("{name} ")).padded(CHECK_NAME_WIDTH), reason.as_str()]]
        } else {
            hanging(name, CHECK_NAME_WIDTH, reason, width)
        };
        for CitedLine { place, text } in source {
            body.push(spans![paint(ink::FAINT, format!("{place} | ")), text.as_str()]);
        }
        for Exchange { printed, typed } in dialog {
            let typed = typed.as_ref().map(|typed| paint(ink::ACCENT, format!("[{typed}]")));
            body.push(spans![paint(ink::FAINT, "| "), printed.as_str(), typed.unwrap_or_default()]);
        }
        for (label, text) in [("Asked:", asked), ("Hint:", hint)] {
            body.extend(text.iter().flat_map(|text| hanging(label, 7, text, width)));
        }
        let mut margin = Line::from(outcome);
        for line in body {
            self.push(spans![std::mem::take(&mut margin).padded(OUTCOME_WIDTH), line]);
        }
        if !is_brief {
            self.gap();
        }
    }

    fn ratings(&mut self, ratings: &[Rating]) {
        let widest = ratings.iter().map(|rating| rating.name.len()).max().unwrap_or(0);
        self.gap();
        for Rating { name, value, meaning } in ratings {
            let figure = paint(ink::STRONG, format!("{name:widest$} {value:3}/100"));
            self.push(spans![figure, "  ", chart::gauge(*value, GAUGE_WIDTH, self.look)].trimmed());
            self.wrap(paint(ink::FAINT, format!("  {meaning}")));
        }
        self.gap();
    }

    fn annotated_move(&mut self, annotated: &AnnotatedMove) {
        let AnnotatedMove { played, label, remarks, splits, legend, .. } = annotated;
        self.gap();
        self.wrap(spans![played_move(played), "  [", label, "]"]);
        for remark in remarks {
            self.wrap(spans![MOVE_INDENT, remark]);
        }
        let widest = splits.iter().map(|split| split.owner.len()).max().unwrap_or(0);
        for Split { owner, pegs, groups, reached, summary } in splits {
            let owner = paint(ink::STRONG, format!("{owner:widest$} "));
            self.wrap(spans![MOVE_INDENT, owner, pegs::word(pegs), "  ", summary.as_str()]);
            if self.look.art {
                let width = self.width - MOVE_INDENT.len();
                self.push(spans![MOVE_INDENT, chart::strip(groups, *reached, width, self.look)]);
            }
        }
        if let Some(legend) = legend.as_ref().filter(|_| self.look.art) {
            self.wrap(spans![MOVE_INDENT, paint(ink::FAINT, legend)]);
        }
        self.gap();
    }
}

/// A move's turn, its pegs if it has any, and its answer.
fn played_move(PlayedMove { turn, pegs, answer, .. }: &PlayedMove) -> Line {
    let gap = if pegs.is_empty() { "" } else { "  " };
    spans![paint(ink::FAINT, format!("{turn:3}  ")), pegs::word(pegs), gap, answer]
}

/// Lines up `cells` in their `columns`, with two spaces between them.
fn table_row(columns: &[TableColumn], cells: impl Iterator<Item = Line>) -> Line {
    let align = |(column, cell): (&TableColumn, Line)| {
        if column.is_numeric {
            spans![cell.right_aligned(column.width), "  "]
        } else {
            spans![cell.padded(column.width), "  "]
        }
    };
    columns.iter().zip(cells).map(align).collect::<Line>().trimmed()
}
