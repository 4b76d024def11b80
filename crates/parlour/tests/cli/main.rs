//! Tests the built program, run as its users run it.

mod certificates;
mod check;
#[cfg(unix)]
mod coming_back;
mod dialog;
mod docs;
mod genie;
mod goals;
mod keeping;
mod links;
mod manual;
mod mastermind;
mod memory;
mod optimal;
mod outputs;
#[cfg(unix)]
#[path = "../pty/mod.rs"]
mod pty;
mod rank;
mod record;
mod run;
mod saves;
#[cfg(unix)]
mod screen;
mod show;
mod solve;
#[cfg(unix)]
mod stopping;
mod table;
