//! What the three games share on the screen: hints, giving up, the review and the next game.

use super::app::{PAGE_WIDTH, Scene, Step};
use super::canvas::Canvas;
use super::input::{Input, Key};
use super::pager::Pager;
use crate::art::Look;
use crate::deal::Origin;
use crate::dialog::Dialog;
use crate::sitting::Sitting;
use crate::text::counted;
use anyhow::Result;
use parlour_games::{Event, Playthrough, Status};

/// A game that can be played on the screen.
pub trait Staged: Dialog + 'static {
    /// What the screen remembers besides the game, such as where the cursor is.
    type Stage: Stage<Self>;

    /// A new game under the same rules.
    fn deal_again(&self, origin: Origin) -> Result<(Self, Origin)>;
}

/// One game's part of the screen.
pub trait Stage<G: Staged>: Sized {
    /// The game's name.
    const NAME: &'static str;

    /// The stage for `game` as it stands.
    fn new(game: &Playthrough<G>) -> Self;
    /// How far the game has got, for the top bar.
    fn progress(game: &Playthrough<G>) -> String;
    /// The keys for making a move.
    fn keys() -> Vec<Key>;
    /// The rules, then how to play them here.
    fn rules(game: &Playthrough<G>) -> String;
    /// Draws the game.
    fn draw(&mut self, game: &Playthrough<G>, canvas: &mut Canvas);
    /// Acts on an input while the game goes on.
    fn handle(&mut self, game: &mut Playthrough<G>, input: Input) -> Result<()>;
}

/// The scene for a game.
pub fn scene<G: Staged>(sitting: Sitting<G>) -> Box<dyn Scene> {
    Box::new(Play { stage: G::Stage::new(&sitting), sitting, is_asking: false })
}

struct Play<G: Staged> {
    sitting: Sitting<G>,
    stage: G::Stage,
    /// Whether the player has just asked to give up, and must confirm it.
    is_asking: bool,
}

const BACK: Key = ("Esc", "back", Some(Input::Escape));
const GIVE_UP: Input = Input::Typed('!');

impl<G: Staged> Scene for Play<G> {
    fn title(&self) -> (String, String) {
        let hints = Some(self.sitting.hints())
            .filter(|&hints| hints > 0)
            .map(|hints| counted(hints, "hint"));
        let secret = self
            .sitting
            .seat
            .reveal
            .then(|| format!("secret {}", self.sitting.dealt().secret_in_words()));
        let facts = match secret {
            Some(secret) => vec![secret],
            None => [G::Stage::progress(&self.sitting)].into_iter().chain(hints).collect(),
        };
        (G::Stage::NAME.into(), facts.join(", "))
    }

    fn keys(&self) -> Vec<Key> {
        if self.is_asking {
            vec![
                ("Give up?", "", None),
                ("Y", "yes", Some(Input::Typed('y'))),
                ("N", "no, play on", Some(Input::Typed('n'))),
            ]
        } else if self.sitting.status() == Status::Playing {
            [G::Stage::keys(), vec![("!", "give up", Some(GIVE_UP)), BACK]].concat()
        } else {
            vec![
                ("Enter", "review", Some(Input::Enter)),
                ("N", "new game", Some(Input::Typed('n'))),
                BACK,
            ]
        }
    }

    fn rules(&self) -> String {
        G::Stage::rules(&self.sitting)
            + "\nThe game is saved after every move, so you can leave with Esc and resume it later. When it ends, Enter shows how well you played."
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.stage.draw(&self.sitting, canvas);
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        let is_playing = self.sitting.status() == Status::Playing;
        match (std::mem::take(&mut self.is_asking), input) {
            (true, Input::Typed('y' | 'Y')) => self.sitting.game.record(Event::GiveUp)?,
            (true, _) => {}
            (_, Input::Escape) => return Ok(Step::Back),
            (_, GIVE_UP) if is_playing => self.is_asking = true,
            _ if is_playing => self.stage.handle(&mut self.sitting.game, input)?,
            (_, Input::Enter | Input::Typed('r' | 'R')) => {
                let about = "The review judges each move by what you had seen when you made it.";
                return Ok(Step::Open(Box::new(Pager::new(
                    "Review",
                    about,
                    G::review(&self.sitting, PAGE_WIDTH),
                ))));
            }
            (_, Input::Typed('n' | 'N')) => {
                let dealt = self.sitting.dealt().deal_again(Origin::from_seed(None)?)?;
                return Ok(Step::Replace(scene(Sitting::new(&self.sitting.seat, dealt)?)));
            }
            (_, Input::Typed('q' | 'Q')) => return Ok(Step::Back),
            _ => {}
        }
        Ok(Step::Stay)
    }

    fn keep(&mut self) -> Option<String> {
        self.sitting.keep()
    }

    fn closing_line(&self) -> Option<String> {
        (!self.sitting.events().is_empty()).then(|| self.sitting.closing_line())
    }
}
