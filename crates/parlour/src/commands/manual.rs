//! Implements `parlour completions` and `parlour man`, from the same definitions as `--help`.

use crate::exit::Exit;
use crate::printer::Printer;
use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io::Write;

/// Prints the completion script for `shell`.
pub fn completions(mut parlour: Command, shell: Shell, out: &mut Printer) -> Result<Exit> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut parlour, "parlour", &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}

/// Prints one man page that covers every command.
pub fn man(parlour: Command, out: &mut Printer) -> Result<Exit> {
    let mut parlour = parlour.disable_help_subcommand(true);
    parlour.build();
    let page = Man::new(parlour.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        section(&page, out)?;
    }
    for command in parlour.get_subcommands() {
        man_section(command, out)?;
    }
    Ok(Exit::Done)
}

/// Prints a section for `command`, and one for each command under it.
fn man_section(command: &Command, out: &mut Printer) -> Result<()> {
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    for section in [
        Man::render_description_section,
        Man::render_synopsis_section,
        Man::render_options_section,
        Man::render_extra_section,
    ] {
        section(&page, &mut roff)?;
    }
    writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    // The command's own sections become subsections, and its example a plain paragraph.
    write!(
        out,
        "{}",
        String::from_utf8(roff)?.replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ")
    )?;
    command.get_subcommands().try_for_each(|command| man_section(command, out))
}
