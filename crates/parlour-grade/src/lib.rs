//! Grading a student's program: building it, playing against it, and wording what was found.
//! It serves Parlour alone, and promises no stable API.
//!
//! A grade is plain data, and its wording is a function of that. Only the modules `disk` and `run`,
//! behind the feature `run`, know of files and processes.
#![forbid(unsafe_code)]

#[cfg_attr(not(all(unix, feature = "run")), allow(unused, reason = "some of it serves only `run`"))]
mod building;
pub mod check;
pub mod class;
#[cfg(feature = "run")]
pub mod disk;
pub mod exercises;
pub mod grade;
#[cfg(feature = "interpreter")]
pub mod interpreter;
pub mod profile;
pub mod referee;
#[cfg(all(unix, feature = "run"))]
pub mod run;
mod source;
