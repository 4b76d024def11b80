//! Drawing a list of anything.

use leptos::prelude::*;

/// One view for each of `items`. Their types are erased, so that all lists share their code.
pub fn each<T, V: IntoView>(items: impl IntoIterator<Item = T>, draw: impl Fn(T) -> V) -> AnyView {
    items.into_iter().map(|item| draw(item).into_any()).collect::<Vec<_>>().into_any()
}
