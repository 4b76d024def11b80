//! One student's line, which opens on the fields for a person's marks and on the report.

use super::roll::{Roll, Row};
use leptos::prelude::*;
use parlour_grade::class::marks::read_points;
use parlour_grade::grade::{Criterion, GradedCheck};
use parlour_play::text::printable;
use parlour_web::page::widgets::{blocks, fault, folded, phrase};

/// Draws a `row`. Once it is opened, `work` draws the ways to the student's own files.
pub fn draw(roll: Roll, row: Row, work: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let row = StoredValue::new(row);
    let line = move || {
        let grade = roll.grade(&row.read_value());
        let late = (grade.late == Some(true)).then_some(" (late)");
        let warning =
            row.read_value().warning.get().map(|words| view! { <span class="bad">{words}</span> });
        view! {
            <b>{printable(&grade.student).into_owned()} ": " {grade.score()} {late}</b>
            <span>{phrase(grade.summary())}</span>
            {warning}
        }
    };
    let report = move || blocks::draw(roll.grade(&row.read_value()).report());
    let open = move || {
        view! { {work()} {move || marking(roll, row)} <div class="grade">{report}</div> }.into_any()
    };
    view! { <li>{folded(line.into_any(), open)}</li> }.into_any()
}

/// The fields for what needs a person, and folded away those for every other check.
fn marking(roll: Roll, row: StoredValue<Row>) -> Option<AnyView> {
    let grade = row.read_value().unmarked.get();
    let (undecided, decided): (Vec<_>, Vec<_>) =
        grade.checks.into_iter().partition(GradedCheck::needs_a_person);
    let all = move |checks: Vec<GradedCheck>| {
        checks.into_iter().map(|graded| fields(roll, row, graded.check)).collect_view().into_any()
    };
    let others =
        folded("Overrule or comment on another check".into_any(), move || all(decided.clone()));
    grade.graded.then(|| view! { <div class="marking">{all(undecided)} {others}</div> }.into_any())
}

fn fields(roll: Roll, row: StoredValue<Row>, check: Criterion) -> AnyView {
    let (name, rule) = (check.name.clone(), check.rule.clone());
    let label = format!("{name}, of {}", check.worth);
    let (check, refusal) = (StoredValue::new(check), RwSignal::new(None));
    let mark = move || {
        row.read_value().marks.read().get(&check.read_value().name).cloned().unwrap_or_default()
    };
    let set_points = move |event| {
        let (check, typed) = (check.get_value(), event_target_value(&event));
        let points = read_points(typed.trim(), &check);
        refusal.set(points.as_ref().err().map(ToString::to_string));
        if let Ok(points) = points {
            roll.change_mark(&row.read_value(), &check.name, |mark| mark.points = points);
        }
    };
    let set_comment = move |event| {
        let comment = Some(event_target_value(&event)).filter(|text| !text.trim().is_empty());
        let name = check.get_value().name;
        roll.change_mark(&row.read_value(), &name, |mark| mark.comment = comment);
    };
    view! {
        <div class="fields">
            <label>
                {label}
                <input inputmode="decimal" autocomplete="off" on:change=set_points
                    prop:value=move || mark().points.map_or(String::new(), |points| points.to_string()) />
            </label>
            <label class="comment">
                "Comment on " {name}
                <input autocomplete="off" maxlength="2000" on:input=set_comment
                    prop:value=move || mark().comment.unwrap_or_default() />
            </label>
            <p class="note wide">{rule}</p>
            {move || refusal.get().map(fault)}
        </div>
    }
    .into_any()
}
