//! Reads and writes a strategy as versioned JSON.

use crate::guesses::Guesses;
use crate::measure::Measure;
use crate::space::Solver;
use crate::tree::{Branch, Solution, Subtree, Tree};
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes, Score};
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use std::fmt;
use std::str::FromStr;

const FORMAT: &str = "parlour-strategy";
/// The version that is written. Version 1, which is still read, lacks `possible_only` and a claim's
/// `goal`.
const LATEST_VERSION: u64 = 2;

/// A strategy, with the game that it is for. It serializes as the documented JSON.
///
/// ```
/// use parlour_solver::{StrategyFile, verify};
///
/// let file = StrategyFile::parse(
///     r#"{"format": "parlour-strategy", "version": 1, "pegs": 1, "alphabet": "AB",
///         "repeats": true, "tree": {"guess": "A", "next": {"0,0": "B"}}}"#,
/// )?;
/// assert_eq!(verify(file.codes.size(), &file.tree).map(|lengths| lengths.total()), Ok(3));
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyFile {
    /// The game.
    pub codes: Codes,
    /// How the strategy was made, for people to read.
    pub strategy: String,
    /// The strategy.
    pub tree: Tree,
    /// What the optimal search that made it claims. Replaying the strategy cannot check that.
    pub claim: Option<Claim>,
    /// The guesses that it keeps to, and that the claim is among.
    pub guesses: Guesses,
}

/// A search's claim that no strategy under some conditions has a total, or a worst case, below
/// some bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The bound.
    pub lower_bound: u64,
    /// Whether the strategy meets it.
    pub proven: bool,
    /// The opening that the search was held to.
    pub first: Option<Code>,
    /// The limit on turns that it was held to.
    pub max_turns: Option<u8>,
    /// What the bound is on.
    pub measure: Measure,
}

/// A [`Claim`] with its opening spelled out.
#[derive(Deserialize, Serialize)]
struct ClaimFields {
    lower_bound: u64,
    proven: bool,
    first: Option<String>,
    max_turns: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
}

impl ClaimFields {
    fn new(Claim { lower_bound, proven, first, max_turns, measure }: Claim, codes: &Codes) -> Self {
        let goal = (measure != Measure::Total).then(|| measure.name().into());
        Self { lower_bound, proven, first: first.map(|first| codes.spell(first)), max_turns, goal }
    }

    /// A claim that cannot be read is ignored, as any unknown key is.
    fn read(json: &RawValue, codes: &Codes) -> Option<Claim> {
        let Self { lower_bound, proven, first, max_turns, goal } =
            serde_json::from_str(json.get()).ok()?;
        let first = first.map(|first| codes.parse(first.as_str())).transpose().ok()?;
        let is_named = |measure: &Measure| goal.as_ref().is_none_or(|goal| goal == measure.name());
        let measure = [Measure::Total, Measure::WorstCase].into_iter().find(is_named)?;
        Some(Claim { lower_bound, proven, first, max_turns, measure })
    }
}

/// The keys that every version of the file has.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<f64>,
}

/// The keys of the file. The claim `C` and the tree `T` are raw JSON when it is read.
#[derive(Deserialize, Serialize)]
struct Fields<C, T> {
    format: String,
    #[serde(skip_deserializing)]
    version: u64,
    pegs: usize,
    alphabet: String,
    repeats: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    possible_only: bool,
    #[serde(default)]
    strategy: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<C>,
    tree: T,
}

impl StrategyFile {
    /// The file for `tree`.
    pub fn new(codes: Codes, strategy: &str, tree: Tree) -> Self {
        Self { codes, strategy: strategy.into(), tree, claim: None, guesses: Guesses::Any }
    }

    /// Reads the JSON text of a file. A refusal names the line and column.
    ///
    /// # Errors
    /// If it is no strategy file, is of a later version, or is for a game past the limit.
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let unreadable =
            |error: serde_json::Error| Invalid::new(format!("it is no strategy file: {error}"));
        let Header { format, version } = serde_json::from_str(text).map_err(unreadable)?;
        if format.as_deref() != Some(FORMAT) {
            return Err(Invalid::new(format!(
                "it is no strategy file: its \"format\" is not \"{FORMAT}\""
            )));
        }
        if !(1..=LATEST_VERSION).any(|known| version == Some(known as f64)) {
            let version = version.map_or("none".into(), |version| version.to_string());
            return Err(Invalid::new(format!(
                "its version is {version}; this Parlour reads versions 1 to {LATEST_VERSION}"
            )));
        }
        let fields: Fields<&RawValue, &RawValue> =
            serde_json::from_str(text).map_err(unreadable)?;
        let codes = Codes::with_alphabet(fields.pegs, &fields.alphabet, fields.repeats)?;
        Solver::check_size(codes.size())?;
        // The tree needs the alphabet, which may come after it, so it is read last. What comes
        // before it is blanked out, so that an error keeps its line and column.
        let start = fields.tree.get().as_ptr() as usize - text.as_ptr() as usize;
        let blank: String =
            text[..start].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        let mut branch = Branch::default();
        let reader = NodeReader { codes: &codes, branch: &mut branch };
        reader
            .deserialize(&mut serde_json::Deserializer::from_str(&(blank + fields.tree.get())))
            .map_err(unreadable)?;
        let claim = fields.claim.and_then(|claim| ClaimFields::read(claim, &codes));
        let (tree, guesses) = (Solution::from(branch).tree, Guesses::new(fields.possible_only));
        Ok(Self { codes, strategy: fields.strategy, tree, claim, guesses })
    }
}

/// As [`StrategyFile::parse`].
impl FromStr for StrategyFile {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::parse(text)
    }
}

impl Serialize for StrategyFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let possible_only = self.guesses.is_possible_only();
        let fields = Fields {
            format: FORMAT.into(),
            version: LATEST_VERSION,
            possible_only,
            pegs: self.codes.size().pegs(),
            alphabet: self.codes.alphabet().iter().collect(),
            repeats: self.codes.size().repeats(),
            strategy: self.strategy.clone(),
            claim: self.claim.map(|claim| ClaimFields::new(claim, &self.codes)),
            tree: NodeWriter { codes: &self.codes, node: self.tree.root() },
        };
        fields.serialize(serializer)
    }
}

/// Writes a node: `{"guess": ..., "next": ...}`, or just the guess if nothing follows it.
struct NodeWriter<'a> {
    codes: &'a Codes,
    node: Subtree<'a>,
}

/// Writes what follows each score.
struct NextWriter<'a> {
    codes: &'a Codes,
    node: Subtree<'a>,
}

impl Serialize for NodeWriter<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { codes, node } = *self;
        if node.children().next().is_none() {
            return serializer.serialize_str(&codes.spell(node.guess()));
        }
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("guess", &codes.spell(node.guess()))?;
        map.serialize_entry("next", &NextWriter { codes, node })?;
        map.end()
    }
}

impl Serialize for NextWriter<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let key = |score: Score| format!("{},{}", score.right, score.wrong_spot);
        serializer.collect_map(
            self.node
                .children()
                .map(|(score, node)| (key(score), NodeWriter { codes: self.codes, node })),
        )
    }
}

/// Reads a node straight into a branch.
struct NodeReader<'a> {
    codes: &'a Codes,
    branch: &'a mut Branch,
}

/// Reads what follows each score, under the node `parent`.
struct NextReader<'a> {
    node: NodeReader<'a>,
    parent: usize,
}

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NodeReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a guess in quotation marks, or an object with \"guess\" and \"next\"")
    }

    fn visit_str<E: Error>(self, guess: &str) -> Result<(), E> {
        self.branch.open(self.codes.parse(guess).map_err(E::custom)?, None);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Self { codes, branch } = self;
        // "next" may come before "guess", so the node starts with an empty code.
        let parent = branch.open(Code::from_symbols([]).expect("no pegs are not too many"), None);
        let (mut has_guess, mut has_next) = (false, false);
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "guess" if !std::mem::replace(&mut has_guess, true) => {
                    branch.set_guess(
                        parent,
                        codes.parse(&map.next_value::<String>()?).map_err(Error::custom)?,
                    );
                }
                "next" if !std::mem::replace(&mut has_next, true) => {
                    map.next_value_seed(NextReader { node: NodeReader { codes, branch }, parent })?;
                }
                "guess" | "next" => return Err(Error::custom(format!("\"{key}\" comes twice"))),
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        if has_guess { Ok(()) } else { Err(Error::missing_field("guess")) }
    }
}

impl<'de> DeserializeSeed<'de> for NextReader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for NextReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object with a key such as \"1,2\" for each score")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let NodeReader { codes, branch } = self.node;
        let mut seen = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let score = Score::parse(&key, codes.size()).map_err(Error::custom)?;
            if seen.contains(&score) {
                return Err(Error::custom(format!("the score \"{key}\" comes twice")));
            }
            seen.push(score);
            branch.under(self.parent, score, |branch| {
                map.next_value_seed(NodeReader { codes, branch })
            })?;
        }
        Ok(())
    }
}
