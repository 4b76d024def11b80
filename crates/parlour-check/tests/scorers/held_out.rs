//! Faulty scorers in beginners' styles, which a model wrote after the search was finished and
//! without seeing it. They measure how well the search generalises, so do not tune it on them.

#![allow(clippy::needless_range_loop, reason = "they are written as beginners write")]

use std::collections::{HashMap, HashSet};

use crate::{Faulty, Row};

pub const SCORERS: &[Faulty] = &[
    ("any other guess digit found in the code is misplaced", elif_in_code),
    ("counts every equal pair of positions", all_pairs),
    ("marks exact and misplaced digits in a single pass", single_pass_flags),
    ("no break after a misplaced match", missing_break),
    ("marks exact matches in the code but not in the guess", marks_code_only),
    ("removes from the guess list while looping over it", remove_while_looping),
    ("shared distinct digits minus exact matches", set_intersection),
    ("never subtracts exact matches from the shared total", histogram_total),
    ("compares the position with the digit's first index", first_index),
    ("replaces every copy of a misplaced digit", replace_all),
    ("ignores a count of zero, and counts exact matches twice", dict_key_stays),
    ("tallies only the digits 1 to 9", tally_skips_zero),
    ("never uses up the leftover code digits", leftovers_not_used_up),
    ("an if-chain asks where each code digit is in the guess", if_chain),
    ("crosses off the loop index, not the index found", crosses_off_wrong_index),
    ("both rows get the same mark, and the marks match", same_mark),
    ("one array of used flags serves both rows", shared_flags),
    ("skips guess digits already seen", seen_list),
    ("peels digits off numbers and loses leading zeros", peel_digits),
    ("counts down in one pass, going past zero on exact matches", one_pass_counts),
];

fn exact(code: Row, guess: Row) -> i32 {
    (0..4).filter(|&i| code[i] == guess[i]).count() as i32
}

fn count(row: Row, digit: i32) -> i32 {
    row.iter().filter(|&&d| d == digit).count() as i32
}

/// The code and guess digits that are not exact matches.
fn leftovers(code: Row, guess: Row) -> (Vec<i32>, Vec<i32>) {
    (0..4).filter(|&i| code[i] != guess[i]).map(|i| (code[i], guess[i])).unzip()
}

fn elif_in_code(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut close) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
        } else if code.contains(&guess[i]) {
            close += 1;
        }
    }
    [right, close]
}

fn all_pairs(code: Row, guess: Row) -> [i32; 2] {
    let (mut bulls, mut cows) = (0, 0);
    for i in 0..4 {
        for j in 0..4 {
            if code[i] == guess[j] {
                if i == j {
                    bulls += 1;
                } else {
                    cows += 1;
                }
            }
        }
    }
    [bulls, cows]
}

fn single_pass_flags(code: Row, guess: Row) -> [i32; 2] {
    let mut used = [false; 4];
    let (mut black, mut white) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            black += 1;
            used[i] = true;
        } else {
            for j in 0..4 {
                if !used[j] && guess[i] == code[j] {
                    white += 1;
                    used[j] = true;
                    break;
                }
            }
        }
    }
    [black, white]
}

fn missing_break(code: Row, guess: Row) -> [i32; 2] {
    let mut code_used = [false; 4];
    let mut guess_used = [false; 4];
    let (mut black, mut white) = (0, 0);
    for i in 0..4 {
        if code[i] == guess[i] {
            black += 1;
            code_used[i] = true;
            guess_used[i] = true;
        }
    }
    for i in 0..4 {
        if guess_used[i] {
            continue;
        }
        for j in 0..4 {
            if !code_used[j] && guess[i] == code[j] {
                white += 1;
                code_used[j] = true;
            }
        }
    }
    [black, white]
}

fn marks_code_only(mut code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut close) = (0, 0);
    for i in 0..4 {
        if code[i] == guess[i] {
            right += 1;
            code[i] = -1;
        }
    }
    for digit in guess {
        if let Some(j) = code.iter().position(|&d| d == digit) {
            close += 1;
            code[j] = -1;
        }
    }
    [right, close]
}

fn remove_while_looping(code: Row, guess: Row) -> [i32; 2] {
    let (mut secret, mut tries) = leftovers(code, guess);
    let mut close = 0;
    let mut i = 0;
    while i < tries.len() {
        if let Some(j) = secret.iter().position(|&d| d == tries[i]) {
            close += 1;
            secret.remove(j);
            tries.remove(i);
        }
        i += 1;
    }
    [exact(code, guess), close]
}

fn set_intersection(code: Row, guess: Row) -> [i32; 2] {
    let shared = HashSet::from(code).intersection(&HashSet::from(guess)).count() as i32;
    let right = exact(code, guess);
    [right, shared - right]
}

fn histogram_total(code: Row, guess: Row) -> [i32; 2] {
    let shared = (0..10).map(|d| count(code, d).min(count(guess, d))).sum();
    [exact(code, guess), shared]
}

fn first_index(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut close) = (0, 0);
    for i in 0..4 {
        match code.iter().position(|&d| d == guess[i]) {
            Some(j) if j == i => right += 1,
            Some(_) => close += 1,
            None => {}
        }
    }
    [right, close]
}

fn replace_all(code: Row, guess: Row) -> [i32; 2] {
    let (secret, tries) = leftovers(code, guess);
    let mut text: String = secret.iter().map(i32::to_string).collect();
    let mut close = 0;
    for digit in tries {
        let letter = digit.to_string();
        if text.contains(&letter) {
            close += 1;
            text = text.replace(&letter, "");
        }
    }
    [exact(code, guess), close]
}

fn dict_key_stays(code: Row, guess: Row) -> [i32; 2] {
    let mut left = HashMap::new();
    for digit in code {
        *left.entry(digit).or_insert(0) += 1;
    }
    let mut shared = 0;
    for digit in guess {
        if let Some(n) = left.get_mut(&digit) {
            shared += 1;
            *n -= 1;
        }
    }

    [exact(code, guess), shared]
}

fn tally_skips_zero(code: Row, guess: Row) -> [i32; 2] {
    let (secret, tries) = leftovers(code, guess);
    let mut close = 0;
    for digit in 1..10 {
        let in_code = secret.iter().filter(|&&d| d == digit).count();
        let in_guess = tries.iter().filter(|&&d| d == digit).count();
        close += in_code.min(in_guess) as i32;
    }
    [exact(code, guess), close]
}

fn leftovers_not_used_up(code: Row, guess: Row) -> [i32; 2] {
    let (secret, tries) = leftovers(code, guess);
    let close = tries.iter().filter(|d| secret.contains(d)).count() as i32;
    [4 - secret.len() as i32, close]
}

fn if_chain(code: Row, guess: Row) -> [i32; 2] {
    let [a, b, c, d] = code;
    let [w, x, y, z] = guess;
    let (mut right, mut close) = (0, 0);
    if a == w {
        right += 1;
    } else if a == x || a == y || a == z {
        close += 1;
    }
    if b == x {
        right += 1;
    } else if b == w || b == y || b == z {
        close += 1;
    }
    if c == y {
        right += 1;
    } else if c == w || c == x || c == z {
        close += 1;
    }
    if d == z {
        right += 1;
    } else if d == w || d == x || d == y {
        close += 1;
    }
    [right, close]
}

fn crosses_off_wrong_index(mut code: Row, mut guess: Row) -> [i32; 2] {
    let (mut right, mut close) = (0, 0);
    for i in 0..4 {
        if code[i] == guess[i] {
            right += 1;
            code[i] = -1;
            guess[i] = -2;
        }
    }
    for i in 0..4 {
        if code.contains(&guess[i]) {
            close += 1;
            code[i] = -1;
        }
    }
    [right, close]
}

fn same_mark(mut code: Row, mut guess: Row) -> [i32; 2] {
    let (mut right, mut close) = (0, 0);
    for i in 0..4 {
        if code[i] == guess[i] {
            right += 1;
            code[i] = -1;
            guess[i] = -1;
        }
    }
    for i in 0..4 {
        for j in 0..4 {
            if i != j && guess[i] == code[j] {
                close += 1;
                code[j] = -1;
                guess[i] = -1;
                break;
            }
        }
    }
    [right, close]
}

fn shared_flags(code: Row, guess: Row) -> [i32; 2] {
    let mut used = [false; 4];
    let (mut black, mut white) = (0, 0);
    for i in 0..4 {
        if code[i] == guess[i] {
            black += 1;
            used[i] = true;
        }
    }
    for i in 0..4 {
        for j in 0..4 {
            if !used[i] && !used[j] && guess[i] == code[j] {
                white += 1;
                used[j] = true;
                break;
            }
        }
    }
    [black, white]
}

fn seen_list(code: Row, guess: Row) -> [i32; 2] {
    let mut seen = Vec::new();
    let (mut right, mut close) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
        } else if code.contains(&guess[i]) && !seen.contains(&guess[i]) {
            close += 1;
        }
        seen.push(guess[i]);
    }
    [right, close]
}

fn peel_digits(code: Row, guess: Row) -> [i32; 2] {
    let number = |row: Row| row[0] * 1000 + row[1] * 100 + row[2] * 10 + row[3];
    let (mut secret, mut attempt) = (number(code), number(guess));
    let mut in_code = [0; 10];
    let mut in_guess = [0; 10];
    let mut bulls = 0;
    while secret > 0 {
        if secret % 10 == attempt % 10 {
            bulls += 1;
        } else {
            in_code[(secret % 10) as usize] += 1;
            in_guess[attempt.rem_euclid(10) as usize] += 1;
        }
        secret /= 10;
        attempt /= 10;
    }
    [bulls, (0..10).map(|d| in_code[d].min(in_guess[d])).sum()]
}

fn one_pass_counts(code: Row, guess: Row) -> [i32; 2] {
    let mut left: HashMap<i32, i32> = code.iter().map(|&d| (d, count(code, d))).collect();
    let (mut right, mut close) = (0, 0);
    for i in 0..4 {
        let n = left.entry(guess[i]).or_insert(0);
        if guess[i] == code[i] {
            right += 1;
            *n -= 1;
        } else if *n > 0 {
            close += 1;
            *n -= 1;
        }
    }
    [right, close]
}
