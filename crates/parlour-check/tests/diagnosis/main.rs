//! Tests of what the checker makes of the tables of scorers whose faults are known.

mod certainty;
mod formulas;
mod naming;
mod support;
