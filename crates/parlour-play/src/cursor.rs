//! Where a cursor can go on a Memory board.

use parlour_games::memory::Board;

/// The cards that can be turned next.
pub fn playable(board: &Board) -> Vec<u8> {
    board.cards(board.next_row()).filter(|&card| !board.is_discarded(card)).collect()
}

/// The playable card whose column is nearest to that of `card`.
pub fn nearest(board: &Board, card: u8) -> Option<u8> {
    let column = |card: u8| (card - 1) % board.pairs();
    playable(board).into_iter().min_by_key(|&other| column(other).abs_diff(column(card)))
}
