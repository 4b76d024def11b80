//! A link to the page, a command and the set-up screens all deal the same game.

use crate::run::Place;
use parlour_games::{Invalid, Rng};
use parlour_play::any_game::AnyGame;
use parlour_play::deal::Origin;
use parlour_play::link::Link;
use parlour_play::save::{Label, Save, Saved};
use parlour_play::settings::{HasSettings, Settings};
use parlour_play::setup::{Field, Setup};
use parlour_play::with_game;

fn deal(link: &str) -> Result<(AnyGame, Origin), Invalid> {
    link.parse::<Link>()?.deal(Origin::Chance("chance".into()))
}

fn settings_of(game: &AnyGame) -> Settings {
    with_game!(game, game => game.dealt().settings())
}

/// The game that `command` deals, read back from its save.
fn dealt_by(command: &str) -> AnyGame {
    let place = Place::new();
    let args = command.strip_prefix("parlour ").unwrap();
    place.run(&format!("{args} --save s.txt"), "").exits(0);
    Save::parse(&place.read("s.txt")).unwrap().game
}

/// A set-up with a random game, and random values in about half of its other fields.
fn random_setup(rng: &mut Rng) -> Setup {
    let mut setup = Setup::default();
    for field in Field::ALL {
        if field == Field::Game || rng.below(2) == 0 {
            let values: Vec<u32> = field.range().collect();
            setup.set(field, values[rng.below(values.len())]);
        }
    }
    setup
}

#[test]
fn any_set_up_deals_the_same_game_as_its_params_its_link_and_its_command() {
    let (rng, origin) = (&mut Rng::from_seed("set-ups"), Origin::Seed("tea & cake".into()));
    let setups = std::iter::repeat_with(|| random_setup(rng));
    let playable = setups.filter(|setup| setup.rules_in_words().is_ok());
    let rules_and_secret = |game: &AnyGame| with_game!(game, game => game.dealt().write_setup());
    for (index, setup) in playable.take(2000).enumerate() {
        let settings = setup.settings();
        let read_back = Settings::from_params(settings.name(), &settings.to_params());
        assert_eq!(read_back.as_ref(), Ok(settings));

        let link = Link::for_game(settings, &origin.flag()).unwrap().to_string();
        let (linked, _) = deal(&link).unwrap();
        let mut games = vec![linked];
        // Starting the program is slow, so only some of the commands are run.
        if index < 60 {
            games.push(dealt_by(&Link::command_for_game(settings, &origin.flag())));
        }
        let expected = rules_and_secret(&settings.deal(&origin).unwrap());
        for game in games {
            assert_eq!(&settings_of(&game), settings, "{link}");
            assert_eq!(rules_and_secret(&game), expected, "{link}");
        }
    }
}

#[test]
fn more_symbols_for_classic_are_colours_in_a_set_up_and_numerals_in_flags() {
    let mut setup = Setup::default();
    setup.set(Field::Game, 2);
    setup.set(Field::Symbols, 8);
    let flags = settings_of(&dealt_by("parlour mastermind --rules classic --symbols 8"));
    let link = |settings| Link::for_game(settings, "").unwrap().to_string();
    assert_eq!(link(setup.settings()), "#/mastermind?alphabet=RGBYOPWK&turns=10");
    assert_eq!(link(&flags), "#/mastermind?symbols=8&turns=10");
}

#[test]
fn a_link_and_a_command_make_the_same_save() {
    for (command, link) in [
        ("genie --tries 3 --seed 'a b&c'", "#/genie?tries=3&seed=a+b%26c"),
        ("memory --pairs 4 --seed=--é", "#/memory?pairs=4&seed=--%C3%A9"),
        (
            "mastermind --rules classic --hard --seed ''",
            "#/mastermind?rules=classic&hard=yes&seed=",
        ),
        (
            "mastermind --rules bulls --turns 5 --code 1234",
            "#/mastermind?rules=bulls&turns=5&code=1234",
        ),
        ("mastermind --pegs 6 --alphabet XYZ --seed 7", "#/mastermind?pegs=6&alphabet=XYZ&seed=7"),
    ] {
        let place = Place::new();
        place.run(&format!("{command} --save s.txt"), "").exits(0);
        let (saved, (game, origin)) =
            (Save::parse(&place.read("s.txt")).unwrap(), deal(link).unwrap());
        let given = Link::for_game(&settings_of(&saved.game), &saved.label.again);
        assert_eq!(given.unwrap().to_string(), link);
        let label = Label::new(saved.label.id, &origin, false);
        assert_eq!(Save { label, game }.to_text(), place.read("s.txt"));
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (link, cause) in [
        ("#/chess", "no screen called \"chess\""),
        ("#/memory?pears=3", "\"pears\" means nothing"),
        ("#/memory?pairs=3&pairs=4", "comes twice"),
        ("#/memory?pairs=51", "50"),
        ("#/genie?tries=0", "tr"),
        ("#/mastermind?pegs=many", "pegs: that is no count"),
        ("#/mastermind?hard=maybe", "hard: "),
        ("#/mastermind?seed=a&code=0120", "each of them decides"),
        (&format!("#/genie?seed={}", "a".repeat(5000)), "limit is 4096"),
    ] {
        let refusal = deal(link).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
