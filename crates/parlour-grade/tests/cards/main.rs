//! The referees of the genie and Memory against stand-ins for students' programs, with no process.
//! The stand-ins are written by a model. `ROUND=2` tries them with other luck.

mod genie;
mod memory;
mod stand_in;
