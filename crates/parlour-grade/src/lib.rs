//! Students' work, from its bytes to a report. It serves Parlour alone, and promises no stable API.
//!
//! A report is plain data, and its wording is a function of that. Nothing here knows of files or
//! of a terminal.
#![forbid(unsafe_code)]

pub mod check;
