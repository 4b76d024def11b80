//! What every front end of Parlour needs. It serves Parlour alone, and promises no stable API.
//!
//! Nothing here knows of files, the environment, the clock or a terminal: random numbers, the
//! kernel and storage are handed in. Hints, reviews and sums are plain data, with methods that put
//! them into words. Laying those words out is the front end's job.
#![forbid(unsafe_code)]

pub mod active;
pub mod any_game;
pub mod assist;
pub mod backup;
pub mod blocks;
pub mod challenge;
pub mod coach;
pub mod cursor;
pub mod daily;
pub mod day;
pub mod deal;
pub mod entry;
pub mod keeping;
pub mod link;
pub mod menu;
pub mod notes;
pub mod params;
pub mod record;
pub mod save;
pub mod settings;
pub mod setup;
pub mod solving;
pub mod strategy;
pub mod study;
pub mod text;
pub mod words;
