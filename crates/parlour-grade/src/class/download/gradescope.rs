//! Gradescope's export: folders such as `submission_1001`, and a file that says whose they are.

use super::unpack::MOST_MEGABYTES;
use super::upload::{Owner, Reading, Upload};
use lazy_regex::regex_find;
use parlour_check::files::{Content, Entry};
use parlour_play::words::listed;
use std::collections::{BTreeMap, HashMap};
use std::io;
use yaml_rust2::parser::{Event, Parser};

const METADATA: &str = "submission_metadata.yml";

/// The keys and values that describe one student, such as `:name`.
type Submitter = HashMap<String, String>;
/// The submitters of each entry.
type Submitters = BTreeMap<String, Vec<Submitter>>;

/// Reads the `entries` as Gradescope's. Each member of a group gets the group's folder.
pub fn read(entries: &[Entry]) -> Reading {
    let Some(metadata) = entries.iter().find(|entry| entry.name == METADATA) else {
        return Reading::of_strays(entries);
    };
    let mut reading = Reading::default();
    let mut submitters = Submitters::new();
    if let Err(error) = read_metadata(&metadata.content, &mut submitters) {
        reading.warnings.push(format!("{METADATA} cannot be read to its end: {error}."));
    }
    for entry in entries.iter().filter(|entry| entry.name != METADATA) {
        let members = submitters.remove(&entry.name).unwrap_or_default();
        let owners: Vec<Owner> = members.iter().filter_map(owner).collect();
        if owners.is_empty() {
            reading.strays.push(entry.clone());
        }
        // Submissions are numbered in the order in which they come.
        let number = regex_find!("[0-9]+", &entry.name).and_then(|digits| digits.parse().ok());
        for owner in owners {
            let attempt = number.unwrap_or_default();
            reading.uploads.push(Upload { attempt, ..Upload::new(owner, entry, "") });
        }
    }
    let missing = submitters.values().flatten().filter_map(owner);
    let missing: Vec<String> = missing.map(|owner| owner.name).collect();
    if !missing.is_empty() {
        reading
            .warnings
            .push(format!("{METADATA} names {}, whose work is not there.", listed(missing.iter())));
    }
    reading
}

fn owner(submitter: &Submitter) -> Option<Owner> {
    let value = |key| submitter.get(key).map(|text| text.trim()).filter(|text| !text.is_empty());
    let id = value(":sid").or(value(":email"));
    let detail = value(":email").unwrap_or_default().into();
    Some(Owner { detail, ..Owner::new(value(":name").or(id)?, id) })
}

/// A mapping or a list that the parser is inside.
enum Level {
    /// A mapping, with the key whose value is being read.
    Mapping(Option<String>),
    List,
}

/// Adds what the metadata says to `submitters`. The file also holds every run of the autograder, so
/// it is read as a stream of events. That also keeps an id such as `0123` as it is written.
fn read_metadata(metadata: &Content, submitters: &mut Submitters) -> io::Result<()> {
    let Content::File(file) = metadata else { return Err(io::Error::other("it is not a file")) };
    let bytes = file.read(MOST_MEGABYTES * 1_000_000 + 1)?;
    if bytes.len() as u64 > MOST_MEGABYTES * 1_000_000 {
        return Err(io::Error::other(format!("it is past the limit of {MOST_MEGABYTES} MB")));
    }
    let text = String::from_utf8_lossy(&bytes);
    let mut parser = Parser::new_from_str(text.trim_start_matches('\u{feff}'));
    let mut levels = Vec::new();
    let mut submitter = Submitter::new();
    loop {
        let text = match parser.next_token().map_err(io::Error::other)?.0 {
            Event::StreamEnd => return Ok(()),
            Event::MappingStart(..) => {
                levels.push(Level::Mapping(None));
                continue;
            }
            Event::SequenceStart(..) => {
                levels.push(Level::List);
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => {
                if let Some(entry) = entry_of_a_submitter(&levels) {
                    submitters
                        .entry(entry.into())
                        .or_default()
                        .push(std::mem::take(&mut submitter));
                }
                levels.pop();
                String::new()
            }
            Event::Scalar(text, ..) if !["~", "null"].contains(&text.as_str()) => text,
            Event::Scalar(..) | Event::Alias(_) => String::new(),
            _ => continue,
        };
        let is_in_a_submitter = entry_of_a_submitter(&levels).is_some();
        if let Some(Level::Mapping(pending_key)) = levels.last_mut() {
            match pending_key.take() {
                None => *pending_key = Some(text),
                Some(key) if is_in_a_submitter => drop(submitter.insert(key, text)),
                Some(_) => {}
            }
        }
    }
}

/// The entry's name, if the parser is directly inside one of its submitters.
fn entry_of_a_submitter(levels: &[Level]) -> Option<&str> {
    match levels {
        [
            Level::Mapping(Some(entry)),
            Level::Mapping(Some(key)),
            Level::List,
            Level::Mapping(_),
        ] if key == ":submitters" => Some(entry),
        _ => None,
    }
}
