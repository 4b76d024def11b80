//! Genies that talk in different ways, and genies with one fault each.

use crate::stand_in::{Console, Graded, Luck, flood, grade};
use parlour_games::Rng;
use parlour_grade::referee::Stop;

const SUITS: [&str; 4] = ["Hearts", "Diamonds", "Clubs", "Spades"];
const VALUES: [&str; 13] = [
    "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen",
    "King", "Ace",
];

#[derive(Clone, Copy, PartialEq)]
enum Menus {
    NumberedFrom(usize),
    Lettered,
    /// The names are listed, and a number is wanted. A word brings a flood.
    Range,
    /// The names are listed with capitals, and are wanted in lower case.
    Words,
}

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    NoJack,
    QuitFirst,
    QuitIsInvalid,
    MenuShownOnce,
    EndsAtLetters,
    RefusesTheAce,
    CrashesOnAWin,
    CardOnTwoLines,
}

#[derive(Clone, Copy)]
struct Genie {
    welcome: fn(&mut Console) -> Result<(), Stop>,
    draw: fn(&mut Rng) -> (usize, usize),
    menus: Menus,
    is_right: fn(usize, usize) -> bool,
    wrong_suit: &'static str,
    /// It is given the value that was guessed, and the secret one.
    wrong_value: fn(&mut Rng, usize, usize) -> &'static str,
    win: &'static str,
    invalid: &'static str,
    thanks: &'static str,
    offers_another_go: bool,
    fault: Option<Fault>,
}

const SOUND: Genie = Genie {
    welcome: |console| {
        console.say("Guess the genie's card, and you win a wish.");
        Ok(())
    },
    draw: |rng| (rng.below(4), rng.below(13)),
    menus: Menus::NumberedFrom(1),
    is_right: |guess, secret| guess == secret,
    wrong_suit: "Sorry, that is incorrect.",
    wrong_value: |_, _, _| "Sorry, that is incorrect.",
    win: "Congrats!",
    invalid: "That's not a valid choice.",
    thanks: "Thanks!",
    offers_another_go: false,
    fault: None,
};

impl Genie {
    fn with(fault: Fault) -> Self {
        Self { fault: Some(fault), ..SOUND }
    }

    fn graded(self, luck: Luck) -> Graded {
        self.graded_with("", luck)
    }

    fn graded_with(self, profile: &str, luck: Luck) -> Graded {
        grade("genie", profile, luck, &|console| self.play(console))
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn play(&self, console: &mut Console) -> Result<(), Stop> {
        let (suit, value) = (self.draw)(&mut console.rng);
        (self.welcome)(console)?;
        while self.choose(console, &SUITS)? != suit {
            self.miss(console, self.wrong_suit)?;
        }
        loop {
            let guess = self.choose(console, &VALUES)?;
            let joint = if self.has(Fault::CardOnTwoLines) { "\n" } else { " " };
            console.say(format!("You chose the {}{joint}of {}.", VALUES[guess], SUITS[suit]));
            if (self.is_right)(guess, value) {
                console.say(self.win);
                let crash = Stop::Crashed("a segmentation fault".into());
                return Err(if self.has(Fault::CrashesOnAWin) { crash } else { self.end(console) });
            }
            let words = (self.wrong_value)(&mut console.rng, guess, value);
            self.miss(console, words)?;
        }
    }

    fn miss(&self, console: &mut Console, words: &str) -> Result<(), Stop> {
        console.say(words);
        if self.offers_another_go && console.ask("Try again? (y/n) ")? == "y" {
            Ok(())
        } else {
            Err(self.end(console))
        }
    }

    fn end(&self, console: &mut Console) -> Stop {
        console.say(self.thanks);
        Stop::Ended(0)
    }

    fn choose(&self, console: &mut Console, names: &[&str]) -> Result<usize, Stop> {
        let mut items: Vec<&str> = names.iter().copied().chain(["Quit"]).collect();
        items.retain(|&item| item != "Jack" || !self.has(Fault::NoJack));
        items.rotate_right(usize::from(self.has(Fault::QuitFirst)));
        for tries in 0.. {
            if tries == 0 || !self.has(Fault::MenuShownOnce) {
                self.show(console, &items);
            }
            let answer = console.ask("> ")?;
            let place = match (self.menus, answer.parse::<isize>()) {
                (Menus::Words, _) => items.iter().position(|item| item.to_lowercase() == answer),
                (Menus::Lettered, _) => {
                    ('A'..).take(items.len()).position(|label| label.to_string() == answer)
                }
                (Menus::Range, Err(_)) => return Err(flood()),
                (_, Err(_)) if self.has(Fault::EndsAtLetters) => return Err(Stop::Ended(0)),
                (_, Err(_)) => None,
                (Menus::Range, Ok(number)) => (number - 1).try_into().ok(),
                (Menus::NumberedFrom(first), Ok(number)) => {
                    (number - first as isize).try_into().ok()
                }
            };
            match place.and_then(|place| items.get(place)) {
                Some(&"Quit") if !self.has(Fault::QuitIsInvalid) => return Err(self.end(console)),
                Some(&"Ace") if self.has(Fault::RefusesTheAce) => console.say(self.invalid),
                Some(&"Quit") | None => console.say(self.invalid),
                Some(item) => return Ok(names.iter().position(|name| name == item).unwrap()),
            }
        }
        unreachable!()
    }

    fn show(&self, console: &mut Console, items: &[&str]) {
        match self.menus {
            Menus::NumberedFrom(first) => {
                for (item, label) in items.iter().zip(first..) {
                    console.say(format!("{label}) {item}"));
                }
            }
            Menus::Lettered => {
                for (item, label) in items.iter().zip('A'..) {
                    console.say(format!("{label} - {item}"));
                }
            }
            Menus::Range => console.say(format!("input 1~{} ({})", items.len(), items.join(", "))),
            Menus::Words => console.say(items.join(", ")),
        }
    }
}

#[test]
fn a_sound_genie_passes_at_a_sane_cost_wherever_its_luck_comes_from() {
    let mut runs = Vec::new();
    for offers_another_go in [false, true] {
        for luck in [Luck::Pinned, Luck::Fresh, Luck::Elsewhere, Luck::Clock] {
            let graded = Genie { offers_another_go, ..SOUND }.graded(luck).passes();
            assert!(graded.ticks <= 20, "{luck:?}: {} ticks", graded.ticks);
            runs.push(graded.runs);
        }
    }
    assert!(runs.iter().sum::<usize>() < 300 * runs.len(), "{runs:?}");
}

#[test]
fn the_way_in_is_found_past_a_menu_a_name_a_wish_and_a_confirmation() {
    let welcome = |console: &mut Console| {
        console.say("The genie's suits are hearts, diamonds, clubs and spades.");
        while console.ask("1. Rules\n2. Rub the lamp\n3. Quit\nWell? ")? != "2" {
            console.say("Guess the card.");
        }
        console.ask("Who goes there? ")?;
        console.ask("What do you long for? ")?;
        if console.ask("Shall we? Y or N: ")? == "Y" { Ok(()) } else { Err(Stop::Ended(0)) }
    };
    Genie { welcome, ..SOUND }.graded(Luck::Pinned).passes();
}

#[test]
fn a_choice_is_typed_as_the_program_takes_it() {
    Genie { menus: Menus::NumberedFrom(0), ..SOUND }.graded(Luck::Pinned).passes();
    Genie { menus: Menus::Lettered, ..SOUND }.graded(Luck::Pinned).passes();
    Genie { menus: Menus::Words, ..SOUND }.graded(Luck::Pinned).passes();
    Genie { menus: Menus::Range, ..SOUND }.graded(Luck::Pinned).fails(&["junk"]).doubts(&[]);
}

#[test]
fn a_win_is_told_from_hints_taunts_and_praise_for_the_suit() {
    let misses: [fn(&mut Rng, usize, usize) -> &'static str; 3] = [
        |_, guess, secret| {
            if guess > secret { "Right suit, but too high." } else { "Right suit, but too low." }
        },
        |rng, _, _| ["Nope!", "The genie laughs.", "Not this time."][rng.below(3)],
        |_, _, _| "Congratulations on the suit, but that value is wrong.",
    ];
    for wrong_value in misses {
        for luck in [Luck::Pinned, Luck::Fresh] {
            Genie { wrong_value, win: "I can't believe it! You got it.", ..SOUND }
                .graded(luck)
                .passes();
        }
    }
}

#[test]
fn another_language_is_played_and_only_its_words_are_left_to_a_person_or_a_profile() {
    let spanish = Genie {
        wrong_suit: "Fallaste.",
        wrong_value: |_, _, _| "Fallaste.",
        win: "¡Enhorabuena!",
        invalid: "Eso es imposible.",
        thanks: "Gracias.",
        ..SOUND
    };
    spanish.graded(Luck::Pinned).fails(&[]).doubts(&["invalid", "quit", "wrong", "wins", "junk"]);
    let profile = "wrong = 'Fallaste'\nwin = 'buena'\ninvalid = 'imposible'\nthanks = 'Gracias'";
    spanish.graded_with(profile, Luck::Pinned).passes();
}

#[test]
fn a_profile_that_does_not_fit_fails_nobody() {
    SOUND.graded_with("start = ['5']", Luck::Pinned).passes().says("(`start`) does not fit");
    SOUND
        .graded_with("replies = [['valid|Quit', '5']]", Luck::Pinned)
        .passes()
        .says("(`replies`) does not fit");
    SOUND.graded_with("thanks = 'Gracias'", Luck::Pinned).passes().says("`thanks` does not fit");
}

#[test]
fn cards_that_do_not_cover_the_deck_fail_with_a_seed() {
    let graded = |draw| Genie { draw, ..SOUND }.graded(Luck::Pinned).fails(&["random"]).doubts(&[]);
    graded(|_| (1, 5)).says("The value was always seven");
    graded(|rng| (rng.below(4), 0)).says("The value was always two");
    graded(|rng| (rng.below(4), rng.below(12))).says("The value was never ace");
    graded(|rng| (rng.below(3), rng.below(13))).says("The suit was never spades");
    graded(|rng| {
        let value = rng.below(13);
        (value % 4, value)
    })
    .says("tied");
}

#[test]
fn without_a_seed_a_fixed_card_fails_and_other_gaps_do_not_pass() {
    Genie { draw: |_| (1, 5), ..SOUND }.graded(Luck::Clock).fails(&["random"]);
    let always_two = Genie { draw: |rng| (rng.below(4), 0), ..SOUND };
    assert!(always_two.graded(Luck::Clock).fails(&[]).doubts(&["random"]).ticks <= 25);
    let no_ace =
        Genie { draw: |rng| (rng.below(4), rng.below(12)), offers_another_go: true, ..SOUND };
    no_ace.graded(Luck::Fresh).fails(&[]).doubts(&["random"]).says("never ace");
}

#[test]
fn a_wrong_comparison_fails() {
    let graded = |is_right| Genie { is_right, ..SOUND }.graded(Luck::Pinned);
    graded(|_, _| false).fails(&["wins"]).says("No card won");
    graded(|_, _| true).fails(&["wrong"]);
    graded(|guess, secret| guess + 1 == secret).fails(&["wins"]).says("cannot be guessed");
    graded(|guess, secret| guess % 6 == secret % 6).fails(&["wrong"]).says("both");
    Genie { draw: |rng| (4, rng.below(13)), ..SOUND }.graded(Luck::Pinned).fails(&["wins"]);
}

#[test]
fn a_missing_message_fails_its_check() {
    Genie { wrong_suit: "", ..SOUND }.graded(Luck::Pinned).fails(&["wrong"]);
    Genie { win: "", ..SOUND }.graded(Luck::Pinned).fails(&["wins"]);
    Genie { invalid: "", ..SOUND }.graded(Luck::Pinned).fails(&["invalid", "junk"]);
    Genie { thanks: "Goodbye.", ..SOUND }.graded(Luck::Pinned).fails(&["quit"]);
}

#[test]
fn each_other_fault_fails_its_checks() {
    for (fault, checks) in [
        (Fault::NoJack, &["menus"][..]),
        (Fault::QuitFirst, &["menus"]),
        (Fault::QuitIsInvalid, &["quit"]),
        (Fault::MenuShownOnce, &["invalid", "junk"]),
        (Fault::EndsAtLetters, &["junk"]),
        (Fault::RefusesTheAce, &["wins"]),
        (Fault::CrashesOnAWin, &["wins"]),
        (Fault::CardOnTwoLines, &["wins"]),
    ] {
        Genie::with(fault).graded(Luck::Pinned).fails(checks);
    }
}

#[test]
fn a_game_that_is_only_similar_fails_nothing() {
    let play = |console: &mut Console| {
        let secret = [console.rng.below(4) + 1, console.rng.below(13) + 1];
        let suit: usize =
            console.ask("input 1~4 (Club, Diamond, ...): ")?.parse().map_err(|_| flood())?;
        let value: usize = console.ask("input 1~13: ")?.parse().map_err(|_| flood())?;
        console.say(if [suit, value] == secret { "Bingo" } else { "Miss" });
        Ok(())
    };
    grade("genie", "", Luck::Pinned, &play)
        .fails(&[])
        .says("may be another game")
        .says("pass random");
}
