//! Tests of what must hold of every hint and review, on seeded games of every kind.

use parlour_games::genie::Deck;
use parlour_games::mastermind::{Clues, Code, Codes, Mastermind, Preset, Rules, Size, Turn};
use parlour_games::{Game, Playthrough, Rng, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::assist::Assistant;
use parlour_play::blocks::{Block, Split};
use parlour_play::coach::mastermind::{best_guess, par};
use parlour_play::coach::{Figure, MoveLabel, Review, practice};
use parlour_play::deal::Origin;
use parlour_play::save::{Label, Save};
use parlour_play::with_game;
use parlour_solver::{Guesses, Kernel};
use std::collections::HashSet;

/// For each of `count` games, its deal and the random numbers for its player.
fn seeds(count: usize) -> impl Iterator<Item = (Origin, Rng)> {
    (0..count).map(|seed| (Origin::Seed(seed.to_string()), Rng::from_seed(&format!("{seed} play"))))
}

fn active<G: Playable>(dealt: G) -> ActiveGame<G> {
    let label = Label::new("id".into(), &Origin::Seed(String::new()), false);
    ActiveGame::new(Playthrough::new(dealt), label, Kernel::best())
}

/// Plays `dealt` to its end with the moves of `player`, and checks that its review adds up.
fn play_and_review<G: Playable>(
    dealt: G,
    mut player: impl FnMut(&mut ActiveGame<G>) -> G::Move,
) -> Review {
    let mut game = active(dealt);
    while game.status() == Status::Playing {
        let next = player(&mut game);
        game.play(next).unwrap();
    }
    let review = game.review();
    if game.status() == Status::Won {
        let net: f64 = review.moves.iter().map(|judged| judged.lost - judged.luck).sum();
        let turns = f64::from(game.now().turns());
        assert!((review.par().value + net - turns).abs() < 1e-6, "{review:#?}");
    }
    assert!(review.moves.iter().all(|judged| judged.lost >= 0.0));
    if !G::IS_PURE_CHANCE {
        check_ratings(&review);
    }
    review
}

/// Skill is 100 only for best play, luck leans the way of its figure, and estimates are called so.
fn check_ratings(review: &Review) {
    let is_all_best = review.moves.iter().all(|judged| judged.label == MoveLabel::Best);
    assert_eq!(review.skill().unwrap() == 100, is_all_best, "{review:#?}");
    let lean = f64::from(review.luck_score().unwrap()) - 50.0;
    assert!(lean.abs() <= 50.0 && lean * review.luck().value >= 0.0, "{review:#?}");

    let Block::Card(overview) = &review.report()[0] else { panic!("a review opens with a card") };
    let Block::Ratings(ratings) = &overview[1] else { panic!("the ratings follow the headline") };
    let is_exact = review.moves.iter().all(|judged| judged.exact);
    assert!(ratings.iter().all(|rating| rating.name.contains("estimated") != is_exact));
    assert_eq!(review.headline().contains("perfect"), is_all_best && is_exact);
}

fn last_hint<G: Playable>(game: &mut ActiveGame<G>) -> G::Hint {
    let level = (0..G::HINTS_A_TURN).map(|_| game.ask_for_hint().unwrap()).last().unwrap();
    game.hint(level).unwrap()
}

/// The guess in the hint "A good guess is 0123."
fn hinted_guess(game: &mut ActiveGame<Mastermind>) -> Code {
    let hint = last_hint(game).to_string();
    game.now().read_move(hint.split([' ', '.']).nth(4).unwrap()).unwrap()
}

/// A guess that is random one time in three, and otherwise fits the clues.
fn careless_guess(game: &Mastermind, rng: &mut Rng) -> Code {
    let (clues, size) = (game.view(), game.view().rules.codes.size());
    let may_be_any = !game.is_hard() && rng.below(3) == 0;
    let mut drawn = (0..200_000).map(|_| size.draw(rng));
    drawn.find(|&guess| may_be_any || clues.check(guess).is_ok()).unwrap_or(game.secret())
}

fn sized(pegs: usize, symbols: usize, turns: u32) -> Rules {
    let codes = Codes::numbered(Size::new(pegs, symbols, true).unwrap());
    Rules { codes, turns, ..Preset::Digits.rules() }
}

/// Games for each of the judges, and one that is short of turns.
fn mastermind_games() -> impl Iterator<Item = (Mastermind, Rng)> {
    let presets = Preset::ALL.map(|preset| (preset.rules(), 8));
    let others = [(sized(3, 7, 4), 8), (sized(5, 6, 12), 2), (sized(6, 9, 20), 2)];
    presets.into_iter().chain(others).flat_map(|(rules, games)| {
        seeds(games).enumerate().map(move |(index, (origin, rng))| {
            (origin.mastermind(rules).unwrap().hard(index % 2 == 1), rng)
        })
    })
}

#[test]
fn turns_are_par_plus_lost_less_luck() {
    let (mut mastermind_lost, mut genie_lost, mut memory_lost) = (0.0, 0.0, 0.0);
    for (dealt, mut rng) in mastermind_games() {
        mastermind_lost +=
            play_and_review(dealt, |game| careless_guess(game.now(), &mut rng)).lost().value;
    }
    for (origin, mut rng) in seeds(20) {
        let review = play_and_review(origin.genie(Deck::standard(), None).unwrap(), |game| {
            game.now().view().guess(rng.below(game.now().view().menu().len()))
        });
        genie_lost += review.lost().value;
        let review = play_and_review(origin.memory(5).unwrap(), |game| {
            let mut cards = std::iter::repeat_with(|| (1 + rng.below(10)).to_string());
            cards.find_map(|card| game.now().read_move(&card).ok()).unwrap()
        });
        memory_lost += review.lost().value;
    }
    let lost = [mastermind_lost, genie_lost, memory_lost];
    assert!(lost.iter().all(|&lost| lost > 10.0), "{lost:?}");
}

#[test]
fn following_the_hints_loses_nothing() {
    for (dealt, mut rng) in mastermind_games() {
        // The player makes some guesses first, so that the hints cannot come from a stored strategy.
        let own = rng.below(4);
        let review = play_and_review(dealt, |game| {
            if game.now().turns() as usize >= own {
                hinted_guess(game)
            } else {
                careless_guess(game.now(), &mut rng)
            }
        });
        for judged in review.moves.iter().skip(own) {
            assert!(judged.lost == 0.0 && judged.guess == judged.best, "{review:#?}");
        }
    }
    for (origin, _) in seeds(20) {
        let genie = play_and_review(origin.genie(Deck::standard(), None).unwrap(), |game| {
            let index = last_hint(game).index;
            game.now().view().guess(index)
        });
        let memory = play_and_review(origin.memory(10).unwrap(), |game| last_hint(game).card);
        assert_eq!([genie.lost(), memory.lost()], [Figure::exact(0.0); 2]);
        assert_eq!([genie.skill(), genie.luck_score(), memory.skill()], [None, None, Some(100)]);
        assert_eq!(memory.coach_game.unwrap().turns as usize, memory.moves.len() / 2);
    }
}

#[test]
fn par_is_the_proven_optimum_or_else_an_estimate() {
    let par = |rules, is_hard| par(rules, Guesses::new(is_hard), Kernel::best());
    for (preset, is_hard, total) in [
        (Preset::Digits, false, 55632.0),
        (Preset::Classic, false, 5625.0),
        (Preset::Classic, true, 5660.0),
        (Preset::Bulls, false, 26274.0),
    ] {
        let codes = preset.rules().codes.size().count() as f64;
        assert_eq!(par(preset.rules(), is_hard), Figure::exact(total / codes));
    }
    assert!(!par(sized(5, 6, 12), false).is_exact && !par(sized(8, 16, 12), false).is_exact);
}

#[test]
fn classic_is_always_exact_and_so_is_best_play_for_digits() {
    for (origin, mut rng) in seeds(8) {
        let [classic, digits] = [Preset::Classic, Preset::Digits]
            .map(|preset| origin.mastermind(preset.rules()).unwrap());
        let classic = play_and_review(classic, |game| careless_guess(game.now(), &mut rng));
        assert!(classic.lost().is_exact && play_and_review(digits, hinted_guess).lost().is_exact);
    }
}

/// The luck of best play cancels out only if its figures are the true means.
#[test]
fn the_hints_take_par_on_average() {
    let by_position = Rules { feedback: Preset::Beginner.rules().feedback, ..sized(3, 4, 12) };
    for (rules, is_hard) in
        [(sized(3, 5, 12), false), (sized(3, 5, 12), true), (by_position, false)]
    {
        let games = rules.codes.size().codes().map(|code| Mastermind::new(rules, code).unwrap());
        let reviews: Vec<Review> =
            games.map(|game| play_and_review(game.hard(is_hard), hinted_guess)).collect();
        let turns: usize = reviews.iter().map(|review| review.moves.len()).sum();
        assert!((turns as f64 / reviews.len() as f64 - reviews[0].par().value).abs() < 1e-9);

        let luck: f64 = reviews.iter().map(|review| f64::from(review.luck_score().unwrap())).sum();
        assert!((luck / reviews.len() as f64 - 50.0).abs() < 1.0);
        // The hints cannot see the code, so a coach that plays as they do has not looked either.
        for review in reviews {
            assert_eq!(review.skill(), Some(100));
            let hinted: Vec<_> = review.moves.iter().map(|judged| &judged.played.pegs).collect();
            let coach = review.coach_game.as_ref().unwrap();
            assert_eq!(coach.moves.iter().map(|played| &played.pegs).collect::<Vec<_>>(), hinted);
        }
    }
}

/// A game under `rules` against `code`, after some `guesses`.
fn after_guesses(rules: Rules, code: &str, guesses: &[&str]) -> ActiveGame<Mastermind> {
    let mut game = active(Mastermind::new(rules, rules.codes.parse(code).unwrap()).unwrap());
    for guess in guesses {
        game.play(game.now().read_move(guess).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_wasted_guess_costs_its_share_of_the_skill() {
    let review = |turns, guesses| after_guesses(sized(1, 2, turns), "1", guesses).review();
    let labels =
        |review: &Review| review.moves.iter().map(|judged| judged.label).collect::<Vec<_>>();
    let repeated = review(12, &["0", "0", "0", "1"]);
    assert_eq!((repeated.skill(), repeated.luck_score()), (Some(50), Some(38)));
    assert_eq!(labels(&repeated)[..2], [MoveLabel::Best, MoveLabel::Mistake]);

    // With more turns to come, this last guess would be as good as any.
    let thrown_away = after_guesses(sized(4, 10, 2), "0120", &["0123", "1456"]).review();
    assert_eq!(labels(&thrown_away), [MoveLabel::Best, MoveLabel::Mistake]);
    assert_eq!(thrown_away.skill(), Some(50));
}

#[test]
fn giving_up_earns_no_high_skill() {
    let given_up = |guesses| {
        let mut game = after_guesses(Preset::Digits.rules(), "9876", guesses);
        assert!(game.review().coach_game.is_none());
        game.give_up().unwrap();
        game.review()
    };
    let at_once = given_up(&[]);
    assert_eq!([at_once.skill(), at_once.luck_score()], [None; 2]);
    assert_eq!(at_once.headline(), "Given up at the start.");
    assert!(given_up(&["0123"]).skill().unwrap() < 25);

    let mut memory = active(Origin::Seed("tea".into()).memory(3).unwrap());
    memory.play(1).unwrap();
    memory.give_up().unwrap();
    assert_eq!(memory.review().skill(), None);
}

#[test]
fn the_splits_hold_every_code_that_was_left_and_mark_the_true_group() {
    let mut compared = 0;
    for (origin, mut rng) in seeds(8) {
        for preset in [Preset::Classic, Preset::Beginner] {
            let dealt = origin.mastermind(preset.rules()).unwrap();
            for judged in play_and_review(dealt, |game| careless_guess(game.now(), &mut rng)).moves
            {
                let [played, better] = &judged.splits[..] else { continue };
                let total = |split: &Split| split.groups.iter().sum::<u64>();
                assert_eq!([total(played), total(better)], [judged.before; 2]);
                assert_eq!(played.groups[played.reached.unwrap()], judged.after);
                compared += 1;
            }
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn practice_has_the_same_code_and_the_earlier_moves_and_never_counts() {
    let mut game = after_guesses(Preset::Digits.rules(), "7305", &["0123"]);
    game.ask_for_hint().unwrap();
    for guess in ["4502", "1111", "7305"] {
        game.play(game.now().read_move(guess).unwrap()).unwrap();
    }
    let mut save = Save::parse(&game.save_text().unwrap()).unwrap();
    (save.label.counts, save.label.daily) = (true, "2026-01-31".parse().ok());

    let again = Save::parse(&practice(save, 2, "again".into()).to_text()).unwrap();
    assert_eq!((&*again.label.id, again.label.counts, again.label.daily), ("again", false, None));
    assert!(again.to_text().contains("code: 7305\n"));
    assert!(again.to_text().ends_with("move: 0123\nmove: 4502\nend\n"));
    assert_eq!(with_game!(again.game, game => game.status()), Status::Playing);
}

#[test]
fn i_guess_your_code_plays_the_hints() {
    let (rules, kernel) = (Preset::Digits.rules(), Kernel::best());
    for (origin, mut rng) in seeds(4) {
        let (code, mut assistant) =
            (origin.code(&rules.codes).unwrap(), Assistant::usual(kernel).unwrap());
        let mut guess = rules.codes.size().draw(&mut rng);
        while guess != code {
            assistant.add(Turn { guess, clue: rules.feedback.clue(code, guess) }).unwrap();
            guess = assistant.advice().awaited_guess().unwrap();
            let clues = Clues { rules, turns: assistant.advice().clues().into() };
            assert_eq!(best_guess(&clues, Guesses::Any, kernel), Some(guess));
        }
    }
}

#[test]
fn the_second_hint_is_new_and_true_and_needs_every_clue_that_it_names() {
    let (rules, mut checked) = (Preset::Classic.rules(), 0);
    for (origin, mut rng) in seeds(30) {
        let (mut game, mut told) = (active(origin.mastermind(rules).unwrap()), HashSet::new());
        while game.status() == Status::Playing {
            game.ask_for_hint().unwrap();
            let level = game.ask_for_hint().unwrap();
            let hint = game.hint(level).unwrap().to_string();
            if let Some((subject, claim)) = hint.split_once(" rule").or(hint.split_once(" show")) {
                let claim = claim.trim_start_matches('s');
                assert!(told.insert(claim.to_string()), "{hint}");
                let numbers =
                    subject.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok());
                let named: Vec<Turn> =
                    numbers.map(|number| game.now().view().turns[number - 1]).collect();
                assert!(follows_from(&named, claim, &rules.codes), "{hint}");
                for left_out in 0..named.len() {
                    let mut others = named.clone();
                    others.remove(left_out);
                    assert!(!follows_from(&others, claim, &rules.codes), "{hint}");
                }
                checked += 1;
            }
            game.play(careless_guess(game.now(), &mut rng)).unwrap();
        }
    }
    assert!(checked > 60);
}

/// Whether `claim` is true of every code that fits the `clues`.
fn follows_from(clues: &[Turn], claim: &str, codes: &Codes) -> bool {
    let fits = |code: &Code| clues.iter().all(|turn| turn.allows(*code));
    codes.size().codes().filter(fits).all(|code| is_true(claim, codes, code))
}

/// Whether the end of a hint, such as ` out the R in spot 2.`, is true of `code`.
fn is_true(claim: &str, codes: &Codes, code: Code) -> bool {
    let symbol = claim.chars().find(char::is_ascii_uppercase).unwrap();
    let spelled = codes.spell(code);
    let is_there = match claim.chars().find_map(|letter| letter.to_digit(10)) {
        Some(spot) => spelled.chars().nth(spot as usize - 1) == Some(symbol),
        None => spelled.contains(symbol),
    };
    is_there != claim.starts_with(" out")
}
