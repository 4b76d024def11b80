//! More faulty scorers that the search was tuned on. A model wrote and described them.

#![allow(clippy::needless_range_loop, reason = "they are written as beginners write")]

use std::collections::{HashMap, HashSet};

use crate::{Faulty, Row};

pub const SCORERS: &[Faulty] = &[
    ("counts any guessed digit that is in the code", in_code),
    ("counts every equal pair in different spots", every_pair),
    ("stops at the first match but never marks it used", break_without_mark),
    ("gives away a code digit before its exact match is seen", single_pass_flags),
    ("marks exact matches in the code but not in the guess", marks_code_only),
    ("marks exact matches in the guess but not in the code", marks_guess_only),
    ("overwrites both rows with the same mark", same_mark),
    ("has no break after using up a code digit", missing_break),
    ("does not use up a digit found in the wrong spot", leftovers_not_removed),
    ("removes from the lists while stepping through them", removes_while_looping),
    ("replaces every copy of a digit in the string", replaces_all),
    ("compares only with the first place a digit occurs", first_index),
    ("takes exact matches from the number of shared distinct digits", set_minus_exact),
    ("counts each misplaced digit once however often it occurs", leftover_sets),
    ("lets the count in the dictionary go below zero", dict_below_zero),
    ("does not take exact matches from the total", total_not_reduced),
    ("leaves 9 out of the histogram sum", histogram_stops_short),
    ("adds the smaller count again for each repeated digit", min_per_position),
    ("uses 0 to mark a digit as used", zero_as_mark),
    ("loses leading zeros by treating rows as numbers", drops_leading_zeros),
];

fn exact(code: Row, guess: Row) -> i32 {
    (0..4).filter(|&i| code[i] == guess[i]).count() as i32
}

fn count(row: Row, digit: i32) -> i32 {
    row.iter().filter(|&&d| d == digit).count() as i32
}

fn in_code(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
        } else if code.contains(&guess[i]) {
            near += 1;
        }
    }
    [right, near]
}

fn every_pair(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        for j in 0..4 {
            if guess[i] == code[j] {
                if i == j {
                    right += 1;
                } else {
                    near += 1;
                }
            }
        }
    }
    [right, near]
}

fn break_without_mark(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        if code[i] == guess[i] {
            right += 1;
            continue;
        }
        for j in 0..4 {
            if code[i] == guess[j] {
                near += 1;
                break;
            }
        }
    }
    [right, near]
}

fn single_pass_flags(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    let mut used = [false; 4];
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
            used[i] = true;
        } else {
            for j in 0..4 {
                if !used[j] && guess[i] == code[j] {
                    near += 1;
                    used[j] = true;
                    break;
                }
            }
        }
    }
    [right, near]
}

fn marks_code_only(mut code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
            code[i] = -1;
        }
    }
    for digit in guess {
        if let Some(j) = code.iter().position(|&d| d == digit) {
            near += 1;
            code[j] = -1;
        }
    }
    [right, near]
}

fn marks_guess_only(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    let mut guess_done = [false; 4];
    let mut code_done = [false; 4];
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
            guess_done[i] = true;
        }
    }
    for i in 0..4 {
        for j in 0..4 {
            if !guess_done[i] && !code_done[j] && guess[i] == code[j] {
                near += 1;
                guess_done[i] = true;
                code_done[j] = true;
            }
        }
    }
    [right, near]
}

fn same_mark(mut code: Row, mut guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
            code[i] = -1;
            guess[i] = -1;
        }
    }
    for i in 0..4 {
        for j in 0..4 {
            if i != j && guess[i] == code[j] {
                near += 1;
                code[j] = -1;
                break;
            }
        }
    }
    [right, near]
}

fn missing_break(mut code: Row, mut guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
            code[i] = -1;
            guess[i] = -2;
        }
    }
    for i in 0..4 {
        for j in 0..4 {
            if guess[i] == code[j] {
                near += 1;
                code[j] = -1;
            }
        }
    }
    [right, near]
}

fn leftovers_not_removed(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    let (mut code_left, mut guess_left) = (Vec::new(), Vec::new());
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
        } else {
            code_left.push(code[i]);
            guess_left.push(guess[i]);
        }
    }
    for digit in guess_left {
        if code_left.contains(&digit) {
            near += 1;
        }
    }
    [right, near]
}

fn removes_while_looping(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    let (mut code, mut guess) = (code.to_vec(), guess.to_vec());
    let mut i = 0;
    while i < guess.len() {
        if guess[i] == code[i] {
            right += 1;
            code.remove(i);
            guess.remove(i);
        }
        i += 1;
    }
    for digit in guess {
        if let Some(j) = code.iter().position(|&d| d == digit) {
            near += 1;
            code.remove(j);
        }
    }
    [right, near]
}

fn replaces_all(code: Row, guess: Row) -> [i32; 2] {
    let mut near = 0;
    let mut rest: String = code.iter().map(i32::to_string).collect();
    for i in 0..4 {
        if guess[i] == code[i] {
            rest = rest.replace(&guess[i].to_string(), "X");
        }
    }
    for digit in guess {
        let digit = digit.to_string();
        if rest.contains(&digit) {
            near += 1;
            rest = rest.replace(&digit, "X");
        }
    }
    [exact(code, guess), near]
}

fn first_index(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        if let Some(j) = code.iter().position(|&d| d == guess[i]) {
            if i == j {
                right += 1;
            } else {
                near += 1;
            }
        }
    }
    [right, near]
}

fn set_minus_exact(code: Row, guess: Row) -> [i32; 2] {
    let right = exact(code, guess);
    let (code, guess) = (HashSet::from(code), HashSet::from(guess));
    [right, code.intersection(&guess).count() as i32 - right]
}

fn leftover_sets(code: Row, guess: Row) -> [i32; 2] {
    let mut right = 0;
    let (mut code_left, mut guess_left) = (HashSet::new(), HashSet::new());
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
        } else {
            code_left.insert(code[i]);
            guess_left.insert(guess[i]);
        }
    }
    [right, code_left.intersection(&guess_left).count() as i32]
}

fn dict_below_zero(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    let mut counts = HashMap::new();
    for digit in code {
        *counts.entry(digit).or_insert(0) += 1;
    }
    for i in 0..4 {
        if let Some(left) = counts.get_mut(&guess[i]) {
            if guess[i] == code[i] {
                right += 1;
            } else if *left != 0 {
                near += 1;
            }
            *left -= 1;
        }
    }
    [right, near]
}

fn total_not_reduced(code: Row, guess: Row) -> [i32; 2] {
    let mut near = 0;
    for digit in 0..10 {
        near += count(code, digit).min(count(guess, digit));
    }
    [exact(code, guess), near]
}

fn histogram_stops_short(code: Row, guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    let (mut in_code, mut in_guess) = ([0; 10], [0; 10]);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
        } else {
            in_code[code[i] as usize] += 1;
            in_guess[guess[i] as usize] += 1;
        }
    }
    for digit in 0..9 {
        near += in_code[digit].min(in_guess[digit]);
    }
    [right, near]
}

fn min_per_position(code: Row, guess: Row) -> [i32; 2] {
    let right = exact(code, guess);
    let mut total = 0;
    for digit in guess {
        total += count(code, digit).min(count(guess, digit));
    }
    [right, total - right]
}

fn zero_as_mark(mut code: Row, mut guess: Row) -> [i32; 2] {
    let (mut right, mut near) = (0, 0);
    for i in 0..4 {
        if guess[i] == code[i] {
            right += 1;
            code[i] = 0;
            guess[i] = 0;
        }
    }
    for i in 0..4 {
        for j in 0..4 {
            if guess[i] != 0 && guess[i] == code[j] {
                near += 1;
                code[j] = 0;
                guess[i] = 0;
            }
        }
    }
    [right, near]
}

fn drops_leading_zeros(code: Row, guess: Row) -> [i32; 2] {
    let mut c = code[0] * 1000 + code[1] * 100 + code[2] * 10 + code[3];
    let mut g = guess[0] * 1000 + guess[1] * 100 + guess[2] * 10 + guess[3];
    let (mut right, mut near) = (0, 0);
    let (mut in_code, mut in_guess) = ([0; 10], [0; 10]);
    while c > 0 {
        if c % 10 == g % 10 {
            right += 1;
        } else {
            in_code[(c % 10) as usize] += 1;
            in_guess[(g % 10) as usize] += 1;
        }
        c /= 10;
        g /= 10;
    }
    for digit in 0..10 {
        near += in_code[digit].min(in_guess[digit]);
    }
    [right, near]
}
