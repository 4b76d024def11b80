//! Backing up the home's record and saves in one file, and importing into the home.

use super::home::Home;
use super::save::LockedSave;
use super::{atomic, record, text};
use anyhow::Result;
use parlour_play::backup::{self, Import, SavesByKey};
use parlour_play::record::LARGEST_MEGABYTES;
use parlour_play::save::{self, Save};
use parlour_solver::Kernel;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

/// Writes the record and every save to the new file `path`.
pub fn write(home: &Home, path: &Path) -> Result<()> {
    let saves = read_saves(&paths_by_key(home))?;
    let record = record::text(home.record().as_deref())?;
    Ok(atomic::create(path, backup::write(&record, saves.values().map(String::as_str)).as_bytes())?)
}

/// Adds what the backup, record or save in `path` has and the home lacks, and gives an account.
pub fn import(home: &Home, path: &Path, kernel: Kernel) -> Result<String> {
    let paths = paths_by_key(home);
    let import = Import::new(
        &text::read(path, LARGEST_MEGABYTES)?,
        &record::text(home.record().as_deref())?,
        &read_saves(&paths)?,
        kernel,
    )?;
    record::add(&home.writable_record()?, &import.lines)?;
    for (key, text) in &import.saves {
        let save = Save::parse(text)?;
        let place = match paths.get(key) {
            Some(place) => place.clone(),
            None => home.automatic_save(save.game_key(), key)?,
        };
        let _locked = LockedSave::take(&place)?;
        atomic::replace(&place, |out| out.write_all(text.as_bytes()))?;
        // Saves are listed, and the oldest removed, by the times of their files.
        let played = save.label.played.map(|moment| Duration::from_secs(moment.time));
        let played = played.and_then(|since| UNIX_EPOCH.checked_add(since));
        let played = played.map_or_else(|| path.metadata()?.modified(), Ok)?;
        File::options().write(true).open(&place)?.set_modified(played)?;
    }
    Ok(import.account)
}

/// The home's saves. An automatic one has the key in its name, and any other has its path.
fn paths_by_key(home: &Home) -> BTreeMap<String, PathBuf> {
    let key = |path: &Path| {
        let name = path.file_stem().and_then(|name| name.to_str()).filter(|_| home.owns(path));
        let key = name.and_then(|name| name.split_once('-')).map(|(_, key)| key.to_string());
        key.unwrap_or_else(|| path.display().to_string())
    };
    home.saves().into_iter().map(|path| (key(&path), path)).collect()
}

fn read_saves(paths: &BTreeMap<String, PathBuf>) -> Result<SavesByKey> {
    let read = |(key, path): (&String, &PathBuf)| {
        Ok((key.clone(), text::read(path, save::LARGEST_MEGABYTES)?))
    };
    paths.iter().map(read).collect()
}
