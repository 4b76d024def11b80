//! Commands that the user has written: `--run`, and a profile's `build` and `run`.

use super::sandbox::Script;
use super::tools::{Tool, Tools};
use super::unpack::Unpacker;
use lazy_regex::regex;
use parlour_play::text::shell_word;
use std::fs;
use std::io;
use std::path::Path;

/// A profile's command, which may use any tool on the PATH.
pub fn script(text: &str, tools: &Tools) -> Script {
    let words = regex!(r"[\w+./-]+").find_iter(text).map(|word| word.as_str());
    let (paths, names): (Vec<_>, Vec<_>) = words.partition(|word| word.contains('/'));
    // An absolute path is the instructor's: a library, say, or a compiler.
    let files = Vec::from_iter(
        paths.into_iter().filter(|it| it.starts_with('/') && Path::new(it).is_file()),
    );
    let tools = names.iter().chain(&files).filter_map(|name| tools.find(name)).collect();
    Script { text: text.into(), tools, files: files.into_iter().map(Into::into).collect() }
}

/// The command of `--run`, to be run in `folder`. That is filled with a copy of the current one,
/// unless this is the home folder or too large. Whatever else the command names is shown as it is.
pub fn from_here(text: &str, tools: &Tools, folder: &Path) -> io::Result<Script> {
    let here = std::env::current_dir()?;
    let is_private = std::env::home_dir().is_some_and(|home| home.starts_with(&here))
        || folder.starts_with(&here);
    if is_private || Unpacker::into(folder).add_path(&here, "".as_ref()).is_err() {
        fs::remove_dir_all(folder)?;
        fs::create_dir(folder)?;
    }
    let mut script = script(text, tools);
    let mut words =
        shlex::split(text).ok_or_else(|| io::Error::other("its quotation marks do not pair up"))?;
    for (place, word) in words.iter_mut().enumerate() {
        // An interpreter needs its installation, wherever that is.
        let is_a_tool =
            |tool: &Tool| place == 0 && (!word.contains('/') || !tool.installations.is_empty());
        if let Some(tool) = tools.find(word).filter(is_a_tool) {
            if word.contains('/') {
                *word = tool.path.display().to_string();
            }
            script.tools.push(tool);
        } else if Path::new(word).is_relative()
            && !word.contains("..")
            && folder.join(&*word).exists()
        {
            word.insert_str(0, if place == 0 { "./" } else { "" });
        } else if let Some(path) = fs::canonicalize(&*word).ok().filter(|it| !here.starts_with(it))
        {
            *word = path.display().to_string();
            script.files.push(path);
        }
    }
    if !text.contains(['|', '&', ';', '<', '>', '$', '`', '*', '('])
        && !words.first().is_some_and(|it| it.contains('='))
    {
        script.text =
            format!("exec {}", Vec::from_iter(words.iter().map(|word| shell_word(word))).join(" "));
    }
    Ok(script)
}
