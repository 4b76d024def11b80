//! The built program, run as its users run it.

mod check;
mod dialog;
mod docs;
mod genie;
mod mastermind;
mod memory;
mod run;
mod solve;
mod table;
