//! Students' work, from its bytes to a report. It serves Parlour alone, and promises no stable API.
//!
//! A report is plain data, and its wording is a function of that. Only the module `run`, behind
//! the feature of that name, knows of files and processes.
#![forbid(unsafe_code)]

pub mod exercise;
pub mod grade;
pub mod litter;
pub mod profile;
pub mod referee;
#[cfg(all(unix, feature = "run"))]
pub mod run;
