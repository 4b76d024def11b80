//! Checks a certificate that no Mastermind strategy has a total below some bound.
//!
//! The *cost* of a set of codes is the least total of guesses that finds them all. A certificate is
//! a list of lemmas, each of which says that one set costs at least so much. The first is about
//! every code. `docs/optimal.md` has the format and the argument.
//!
//! Read the modules in this order: `certificate`, `game`, `relabel`, `position` and `check`.
//!
//! ```
//! use parlour_proof::{Certificate, check};
//!
//! // One peg and three symbols take 1 + 2 + 3 guesses.
//! let text = "parlour certificate 1\npegs: 1\nsymbols: 3\nrepeats: yes\nbound: 6\nend\n";
//! assert_eq!(check(&Certificate::read(text.as_bytes())?, &|| ()), Ok(6));
//! let too_bold = Certificate::read(text.replace('6', "7").as_bytes())?;
//! assert_eq!(check(&too_bold, &|| ()).unwrap_err().lemma, 1);
//! # Ok::<(), parlour_games::Invalid>(())
//! ```
#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

mod certificate;
mod check;
mod game;
mod position;
mod relabel;

pub use certificate::{Certificate, Lemma};
pub use check::{Flaw, check};
pub use game::{Game, Packed, unpack};
pub use position::{OpenGuess, Part, Position};
pub use relabel::relabel;
