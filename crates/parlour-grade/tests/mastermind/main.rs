//! The Mastermind referee against stand-ins that need no process. `ROUND=2` tries other luck.

mod dialogs;
mod faults;
mod scorers;
mod stand_in;

// The files of faulty scorers look for these here.
use scorers::Faulty;
use stand_in::Row;
