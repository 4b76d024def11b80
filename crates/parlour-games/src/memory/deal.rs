//! The secret of a Memory game: the value of every card in both rows.

use crate::Rng;
use crate::invalid::{Invalid, quoted, require};
use std::fmt;
use std::str::FromStr;

/// Two rows, each holding the values from 1 to the number of pairs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The first row, then the second.
    values: Vec<u8>,
}

impl Deal {
    /// The pairs in the usual game.
    pub const USUAL_PAIRS: u8 = 10;
    /// The most pairs in any game.
    pub const MOST_PAIRS: u8 = 50;

    /// Two rows, each shuffled on its own.
    ///
    /// # Errors
    /// Unless there are 1 to [`Deal::MOST_PAIRS`] pairs.
    pub fn shuffled(pairs: u8, rng: &mut Rng) -> Result<Self, Invalid> {
        check_pairs(pairs.into())?;
        let mut values: Vec<u8> = (1..=pairs).chain(1..=pairs).collect();
        for row in values.chunks_mut(pairs.into()) {
            rng.shuffle(row);
        }
        Ok(Self { values })
    }

    /// Reads two rows with a slash between them: `2 1 3 / 3 2 1`.
    ///
    /// # Errors
    /// Unless both rows hold each value from 1 to their common length once.
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let rows: Vec<&str> = text.split('/').collect();
        require!(rows.len() == 2, "a deal is two rows with a / between them, like \"2 1 / 1 2\"");
        let (first, second) = (parse_row(rows[0], "first")?, parse_row(rows[1], "second")?);
        let (above, below) = (first.len(), second.len());
        require!(above == below, "the first row has {above} cards and the second has {below}");
        Ok(Self { values: [first, second].concat() })
    }

    /// How many pairs there are, which is the number of cards in one row.
    pub fn pairs(&self) -> u8 {
        (self.values.len() / 2) as u8
    }

    /// The value of a card; cards are numbered from 1.
    pub(super) fn value(&self, card: u8) -> u8 {
        self.values[usize::from(card) - 1]
    }
}

fn check_pairs(pairs: usize) -> Result<(), Invalid> {
    let most = usize::from(Deal::MOST_PAIRS);
    require!((1..=most).contains(&pairs), "Memory takes 1 to {most} pairs, not {pairs}");
    Ok(())
}

/// Reads a row that holds each value from 1 to its length once.
fn parse_row(text: &str, which: &str) -> Result<Vec<u8>, Invalid> {
    let words: Vec<&str> = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .collect();
    check_pairs(words.len())?;
    let most = words.len() as u8;
    let mut row = Vec::new();
    for word in words {
        let Some(value) = word.parse().ok().filter(|value| (1..=most).contains(value)) else {
            let word = quoted(word);
            return Err(Invalid::new(format!("{word} in the {which} row is not from 1 to {most}")));
        };
        require!(!row.contains(&value), "the {which} row holds {value} twice");
        row.push(value);
    }
    Ok(row)
}

/// As [`Deal::parse`].
impl FromStr for Deal {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::parse(text)
    }
}

/// The form that [`Deal::parse`] reads.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.values.iter().map(u8::to_string).collect();
        let (first, second) = words.split_at(self.pairs().into());
        write!(f, "{} / {}", first.join(" "), second.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deal_reads_back() {
        let deal = Deal::shuffled(50, &mut Rng::from_seed("a")).unwrap();
        assert_eq!(deal.to_string().parse(), Ok(deal));
        assert_eq!(Deal::parse("2,1/ 1  2").unwrap().to_string(), "2 1 / 1 2");
    }

    #[test]
    fn a_bad_deal_is_refused_with_the_reason() {
        for (text, reason) in [
            ("1 2", "two rows"),
            ("1 / 1 / 1", "two rows"),
            (" / ", "1 to 50 pairs, not 0"),
            ("1 2 / 1", "first row has 2 cards and the second has 1"),
            ("1 2 / 2 2", "second row holds 2 twice"),
            ("1 3 / 1 2", "\"3\" in the first row is not from 1 to 2"),
        ] {
            assert!(Deal::parse(text).unwrap_err().to_string().contains(reason), "{text}");
        }
        assert!(Deal::shuffled(51, &mut Rng::from_seed("a")).is_err());
    }
}
