//! Matches what someone typed to an item of a menu, and prepares text for comparing or showing.

use crate::invalid::{Invalid, quoted};
use crate::unicode::normalised;

/// An item of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The short form: `3`, `Q`.
    pub label: String,
    /// The long form: `clubs`, `queen`.
    pub name: String,
}

impl Choice {
    /// An item called `name` that `label` also picks.
    pub fn new(label: impl ToString, name: impl ToString) -> Self {
        Self { label: label.to_string(), name: name.to_string() }
    }

    /// The index of the item that `answer` means: by label, else by name, else by the start of
    /// one name only, in any letter case.
    ///
    /// # Errors
    /// If the answer is empty, or fits no item or several.
    ///
    /// ```
    /// use parlour_games::Choice;
    ///
    /// let menu = [Choice::new(2, "two"), Choice::new(3, "three")];
    /// assert_eq!(Choice::pick(&menu, " TH"), Ok(1));
    /// assert!(Choice::pick(&menu, "t").is_err());
    /// ```
    pub fn pick(menu: &[Self], answer: &str) -> Result<usize, Invalid> {
        let typed = fold_case(answer);
        if typed.is_empty() {
            return Err(Invalid::new("nothing was typed"));
        }
        let names: Vec<String> = menu.iter().map(|item| fold_case(&item.name)).collect();
        let by_label = menu.iter().position(|item| fold_case(&item.label) == typed);
        if let Some(index) = by_label.or_else(|| names.iter().position(|name| *name == typed)) {
            return Ok(index);
        }
        let answer = quoted(answer.trim());
        let mut fitting = (0..menu.len()).filter(|&index| names[index].starts_with(&typed));
        match (fitting.next(), fitting.next()) {
            (Some(only), None) => Ok(only),
            (Some(one), Some(other)) => Err(Invalid::new(format!(
                "{answer} could be {} or {}",
                menu[one].name, menu[other].name
            ))),
            (None, _) => Err(Invalid::new(format!("{answer} is not on the menu"))),
        }
    }
}

/// `text` in the form in which answers are compared: one letter case, one way to write each
/// accent, single spaces.
///
/// ```
/// assert_eq!(parlour_games::fold_case("  GROSSE   Straße "), "grosse strasse");
/// ```
pub fn fold_case(text: &str) -> String {
    // Going through upper case makes two lower-case forms of one letter equal, such as σ and ς.
    let folded: String = normalised(text)
        .chars()
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `character` is safe to show: it is no control character, and does not break the line or
/// change the direction of the text.
///
/// ```
/// use parlour_games::is_printable;
///
/// assert!(is_printable('♥') && !is_printable('\x1b') && !is_printable('\u{202e}'));
/// ```
pub fn is_printable(character: char) -> bool {
    let changes_text_flow = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !character.is_control() && !changes_text_flow
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_beats_a_name_and_a_name_beats_a_start() {
        let menu = [Choice::new(1, "a"), Choice::new("A", "ten"), Choice::new(3, "tent")];
        assert_eq!(Choice::pick(&menu, "a"), Ok(1));
        assert_eq!(Choice::pick(&menu, "TEN"), Ok(1));
        assert_eq!(Choice::pick(&menu, "te"), Err(Invalid::new("\"te\" could be ten or tent")));
        assert_eq!(Choice::pick(&menu, "x"), Err(Invalid::new("\"x\" is not on the menu")));
        assert_eq!(Choice::pick(&menu[..1], " "), Err(Invalid::new("nothing was typed")));
    }

    #[test]
    fn names_match_in_any_script() {
        let menu = [Choice::new(1, "μπαστούνια"), Choice::new(2, "cœur brisé")];
        assert_eq!(Choice::pick(&menu, "ΜΠΑΣ"), Ok(0));
        assert_eq!(Choice::pick(&menu, "CŒUR  BRISE\u{301}"), Ok(1));
    }
}
