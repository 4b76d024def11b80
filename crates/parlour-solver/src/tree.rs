//! Holds a strategy as a tree: a guess, and a strategy for each score that it can get.

use parlour_games::mastermind::{Clue, Code, Score, Turn};

/// One guess. A tree is a flat list of nodes, each followed by all those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    guess: Code,
    /// The score that leads here from the guess above.
    after: Score,
    /// The number of nodes in its subtree, itself included.
    span: u32,
}

/// A whole strategy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree(Vec<Node>);

/// A guess in a [`Tree`], with all that follows it.
#[derive(Clone, Copy, Debug)]
pub struct Subtree<'a>(&'a [Node]);

impl<'a> Subtree<'a> {
    /// The guess.
    pub fn guess(self) -> Code {
        self.0[0].guess
    }

    /// What follows each score.
    pub(crate) fn children(self) -> impl Iterator<Item = (Score, Self)> {
        let mut rest = &self.0[1..];
        std::iter::from_fn(move || {
            let child = rest.split_off(..rest.first()?.span as usize)?;
            Some((child[0].after, Self(child)))
        })
    }

    /// What follows `score`, if anything does.
    pub fn after(self, score: Score) -> Option<Self> {
        self.children().find(|&(after, _)| after == score).map(|(_, child)| child)
    }
}

impl Tree {
    /// The opening guess, with all that follows it.
    pub fn root(&self) -> Subtree<'_> {
        Subtree(&self.0)
    }

    /// The strategy that opens with `guess`, and goes on as `next` says for each score.
    pub fn join(guess: Code, next: impl IntoIterator<Item = (Score, Self)>) -> Self {
        let mut branch = Branch::default();
        let root = branch.open(guess, None);
        for (score, tree) in next {
            branch.under(root, score, |branch| branch.nodes.extend(tree.0));
        }
        Self(branch.nodes)
    }

    /// The opening guess.
    pub fn first(&self) -> Code {
        self.root().guess()
    }

    /// The guess that follows `clues`, if they lie on the strategy's path.
    pub fn follow(&self, clues: &[Turn]) -> Option<Code> {
        let step = |here: Subtree<'_>, turn: &Turn| match turn.clue {
            Clue::Counts(score) if turn.guess == here.guess() => Some(score),
            _ => None,
        };
        let end = clues.iter().try_fold(self.root(), |here, turn| here.after(step(here, turn)?));
        end.map(Subtree::guess)
    }
}

/// How many codes a strategy finds in 1, 2, 3 ... guesses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lengths(Vec<u64>);

impl Lengths {
    /// Notes that `codes` more codes are found on `turn`, counting from 1.
    #[inline]
    pub(crate) fn add(&mut self, turn: usize, codes: u64) {
        if self.0.len() < turn {
            self.0.resize(turn, 0);
        }
        self.0[turn - 1] += codes;
    }

    /// The number of codes for each length of game, from 1 guess up.
    pub fn histogram(&self) -> &[u64] {
        &self.0
    }

    /// The codes in all.
    pub fn codes(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The guesses over all the games, the winning ones included.
    pub fn total(&self) -> u64 {
        self.0.iter().zip(1..).map(|(codes, turn)| codes * turn).sum()
    }

    /// The guesses in the longest game.
    pub fn longest(&self) -> usize {
        self.0.len()
    }
}

/// A strategy, and how it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The strategy.
    pub tree: Tree,
    /// The lengths of its games.
    pub lengths: Lengths,
}

/// A tree while it grows. Each node is opened, and then its children are put under it.
#[derive(Default)]
pub(crate) struct Branch {
    nodes: Vec<Node>,
    lengths: Lengths,
}

impl Branch {
    /// Adds a guess, and gives its place. If it finds a code, `wins_on` is the turn on which it does.
    #[inline]
    pub fn open(&mut self, guess: Code, wins_on: Option<usize>) -> usize {
        if let Some(turn) = wins_on {
            self.lengths.add(turn, 1);
        }
        self.nodes.push(Node { guess, after: Score { right: 0, wrong_spot: 0 }, span: 1 });
        self.nodes.len() - 1
    }

    /// Puts what `grow` adds, which is one subtree or nothing, under `parent` for `score`.
    #[inline]
    pub fn under<T>(
        &mut self,
        parent: usize,
        score: Score,
        grow: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let child = self.nodes.len();
        let outcome = grow(self);
        if let Some(child) = self.nodes.get_mut(child) {
            child.after = score;
        }
        self.nodes[parent].span = (self.nodes.len() - parent) as u32;
        outcome
    }

    /// Adds a branch that grew elsewhere.
    pub fn append(&mut self, other: Self) {
        self.nodes.extend(other.nodes);
        for (&codes, turn) in other.lengths.histogram().iter().zip(1..) {
            self.lengths.add(turn, codes);
        }
    }

    /// Changes the guess of a node that is open.
    pub fn set_guess(&mut self, node: usize, guess: Code) {
        self.nodes[node].guess = guess;
    }
}

impl From<Branch> for Solution {
    fn from(branch: Branch) -> Self {
        Self { tree: Tree(branch.nodes), lengths: branch.lengths }
    }
}
