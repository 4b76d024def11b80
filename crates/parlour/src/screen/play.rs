//! What the three games share on the screen: hints, giving up, the review and the next game.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::pager::Pager;
use super::scene::{PAGE_WIDTH, Scene, Step, Title};
use crate::art::{Line, Look};
use crate::background::Pending;
use crate::context::PlayContext;
use crate::kept_game::KeptGame;
use crate::{layout, system};
use anyhow::Result;
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::keeping::Judgement;
use parlour_play::settings::Settings;
use parlour_play::with_game;

/// A game that can be played on the screen.
pub trait OnScreen: Playable {
    /// What the screen remembers besides the game, such as where the cursor is.
    type Screen: GameScreen<Self>;
}

/// One game's part of the screen.
pub trait GameScreen<G: Game>: Sized {
    /// The screen for `game` as it stands.
    fn new(game: &ActiveGame<G>) -> Self;
    /// The keys for making a move.
    fn keys() -> Vec<Key>;
    /// The rules, then how to play them here.
    fn rules(game: &Playthrough<G>) -> String;
    /// Draws the game, with what there is to say `after_a_win` once that is known.
    fn draw(&mut self, game: &ActiveGame<G>, after_a_win: &[String], canvas: &mut Canvas);
    /// Acts on an input while the game goes on; afterwards, only on one that scrolls, or that
    /// answers its [`GameScreen::last_question`].
    fn handle(&mut self, game: &mut ActiveGame<G>, input: Input) -> Result<Step>;
    /// Puts in a pasted line as the next move, without making it.
    fn paste(&mut self, game: &mut ActiveGame<G>, line: &str) -> Result<(), Invalid>;
    /// Shows the hint at `level`, which has been asked for.
    fn hint(&mut self, game: &ActiveGame<G>, level: usize);

    /// Whether Enter would now ask for a hint, as that word has been typed.
    fn has_typed_hint(&self, _game: &G) -> bool {
        false
    }

    /// The keys for a question that it asks once the game is over. While there is one, the screen gets
    /// all that is typed.
    fn last_question(&self, _game: &ActiveGame<G>) -> Option<Vec<Key>> {
        None
    }

    /// What it leaves on the terminal afterwards.
    fn closing_lines(_game: &ActiveGame<G>, _look: Look) -> Vec<String> {
        Vec::new()
    }
}

/// The scene for a game. One that is over opens at its review.
pub fn scene<G: OnScreen>(kept: KeptGame<G>) -> Box<dyn Scene> {
    let mode = if kept.status() == Status::Playing { Mode::Game } else { Mode::Review(None) };
    Box::new(GameScene { screen: G::Screen::new(&kept), kept, mode, judgement: None })
}

/// The scene for a new game with `settings`, dealt from `seed` if there is one.
pub fn new_game(
    context: &PlayContext,
    settings: &Settings,
    seed: Option<&str>,
) -> Result<Box<dyn Scene>> {
    let origin = system::origin(seed)?;
    Ok(with_game!(settings.deal(&origin)?, game => scene(KeptGame::new(context, game, &origin)?)))
}

/// What the scene shows.
enum Mode {
    Game,
    /// The player has asked to give up, and must confirm it.
    GivingUp,
    /// The review, once it has come.
    Review(Option<Pager>),
}

struct GameScene<G: OnScreen> {
    kept: KeptGame<G>,
    screen: G::Screen,
    mode: Mode,
    /// It is started once the game is over and on the record.
    judgement: Option<Pending<Judgement>>,
}

const GIVE_UP: Input = Input::Typed('!');
/// A revealed secret that is longer than this does not fit the top bar.
const LONGEST_SECRET: usize = 50;

impl<G: OnScreen> GameScene<G> {
    fn is_playing(&self) -> bool {
        self.kept.status() == Status::Playing
    }

    fn is_asking(&self) -> bool {
        self.screen.last_question(&self.kept).is_some()
    }

    fn revealed(&self) -> Option<String> {
        self.kept.context.reveal.then(|| self.kept.dealt().secret_in_words())
    }

    fn next_game(&self) -> Result<Step> {
        Ok(Step::Replace(new_game(&self.kept.context, self.kept.settings(), None)?))
    }

    fn handle_in_play(&mut self, input: Input) -> Result<Step> {
        let is_giving_up = matches!(std::mem::replace(&mut self.mode, Mode::Game), Mode::GivingUp);
        let game = &mut self.kept.game;
        let is_hint = input == Input::Enter && self.screen.has_typed_hint(game.now());
        match input {
            _ if is_hint || input == Input::Tab => {
                let level = game.ask_for_hint()?;
                self.screen.hint(game, level);
            }
            Input::Typed('y' | 'Y') if is_giving_up => game.give_up()?,
            _ if is_giving_up => {}
            Input::Escape => return Ok(Step::Back),
            GIVE_UP => self.mode = Mode::GivingUp,
            _ => return self.screen.handle(game, input),
        }
        Ok(Step::Stay)
    }
}

impl<G: OnScreen> Scene for GameScene<G> {
    fn title(&self) -> Title {
        if let Mode::Review(pager) = &self.mode {
            return pager.as_ref().map_or(Title::named("Review"), Pager::title);
        }
        let status = match self.revealed() {
            Some(secret) if Line::from(secret.as_str()).width() > LONGEST_SECRET => {
                "the secret is with the rules".into()
            }
            Some(secret) => format!("secret {secret}"),
            None => self.kept.progress(),
        };
        Title { name: self.kept.title(), status }
    }

    fn keys(&self) -> Vec<Key> {
        let new_game = Key::new("N", "new game", Input::Typed('n'));
        match &self.mode {
            Mode::GivingUp => vec![
                Key::label(&self.kept.label().give_up_question(), ""),
                Key::new("Y", "yes", Input::Typed('y')),
                Key::new("N", "no, play on", Input::Typed('n')),
            ],
            Mode::Review(Some(pager)) => [vec![new_game], pager.keys()].concat(),
            Mode::Review(None) => vec![new_game, Key::back()],
            Mode::Game if self.is_playing() => {
                let mut keys = G::Screen::keys();
                keys.push(Key::new("Tab", "hint", Input::Tab));
                keys.push(Key::new("!", "give up", GIVE_UP));
                keys.push(Key::back());
                keys
            }
            Mode::Game => {
                let usual = vec![Key::new("Enter", "review", Input::Enter), new_game];
                [self.screen.last_question(&self.kept).unwrap_or(usual), vec![Key::back()]].concat()
            }
        }
    }

    fn rules(&self) -> String {
        // Without rules to show, a question mark can be typed like any other character.
        if self.is_asking() {
            return String::new();
        }
        let secret = self.revealed().map(|secret| format!("The secret: {secret}\n"));
        secret.unwrap_or_default()
            + &G::Screen::rules(&self.kept)
            + "\nThe game is saved after every move, so you can leave with Esc and resume it later. When it ends, Enter shows the review, which judges each move by what you had seen when you made it."
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let judgement = self.judgement.as_ref().and_then(Pending::get);
        canvas.drawn.is_moving |= !self.is_playing() && judgement.is_none();
        match (&mut self.mode, judgement) {
            (Mode::Review(_), None) => canvas.put_centred(2, &["Judging your moves...".into()]),
            (Mode::Review(pager), Some(Judgement { review, .. })) => {
                let look = canvas.look;
                let page =
                    || Pager::new("Review", "", layout::render(&review.report(), PAGE_WIDTH, look));
                pager.get_or_insert_with(page).draw(canvas);
            }
            (_, Some(judgement)) => self.screen.draw(&self.kept, &judgement.after_a_win, canvas),
            (_, None) => self.screen.draw(&self.kept, &[], canvas),
        }
    }

    fn handle(&mut self, input: Input, look: Look) -> Result<Step> {
        if self.is_playing() {
            return self.handle_in_play(input);
        }
        if self.is_asking() && input != Input::Escape {
            return self.screen.handle(&mut self.kept.game, input);
        }
        match (&mut self.mode, input) {
            (_, Input::Typed('n' | 'N')) => return self.next_game(),
            (Mode::Review(_), Input::Escape | Input::Enter | Input::Typed('q' | 'Q')) => {
                self.mode = Mode::Game
            }
            (Mode::Review(Some(pager)), _) => return pager.handle(input, look),
            (_, Input::Enter | Input::Typed('r' | 'R')) => self.mode = Mode::Review(None),
            (_, Input::Escape | Input::Typed('q' | 'Q')) => return Ok(Step::Back),
            (_, Input::Wheel(_) | Input::PageUp | Input::PageDown) => {
                return self.screen.handle(&mut self.kept.game, input);
            }
            _ => {}
        }
        Ok(Step::Stay)
    }

    fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        if (self.is_playing() || self.is_asking()) && matches!(self.mode, Mode::Game) {
            self.screen.paste(&mut self.kept.game, line)?;
        }
        Ok(())
    }

    fn keep(&mut self) -> Option<String> {
        let warning = self.kept.keep();
        if !self.is_playing() && self.judgement.is_none() {
            self.judgement = Some(self.kept.start_judging());
        }
        warning.or_else(|| self.kept.remark.take().map(String::from))
    }

    fn closing_lines(&self, look: Look) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.kept.events().is_empty() {
            lines.push(self.kept.closing_line());
        }
        lines.extend(G::Screen::closing_lines(&self.kept, look));
        lines
    }
}
