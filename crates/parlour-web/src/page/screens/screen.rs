//! The type that every screen's function returns.

use leptos::prelude::AnyView;
use parlour_games::Invalid;

/// A screen, or why its link leads to none.
pub type Screen = Result<AnyView, Invalid>;
