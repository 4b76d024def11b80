//! What the front ends need of the solver: strategies by name, and reports on what a search found.

pub mod figures;
mod outcome;
pub mod progress;
mod strategies;
mod walk;

pub use outcome::{Certified, Details, Outcome};
pub use strategies::Strategy;
pub use walk::{TREE_KEY, TreeNode, walk};
