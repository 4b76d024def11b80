//! What the referees of the two card games, the genie's and Memory, have in common.

pub mod entrance;
pub mod profile_leads;
pub mod text;
