//! A link to the page deals what the command of the same flags deals.

use crate::run::Place;
use parlour_games::Invalid;
use parlour_play::deal::Origin;
use parlour_play::link::Link;
use parlour_play::save::{AnyGame, Label, Save};
use parlour_play::with_game;

fn deal(link: &str) -> Result<(AnyGame, Origin), Invalid> {
    link.parse::<Link>()?.deal(Origin::Chance("chance".into()))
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
        let given = with_game!(&saved.game, it => Link::to_deal(it.dealt(), &saved.label.again));
        assert_eq!(given.unwrap().to_string(), link);
        let label = Label::new(saved.label.id, &origin, false);
        assert_eq!(Save { label, game }.text(), place.read("s.txt"));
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
