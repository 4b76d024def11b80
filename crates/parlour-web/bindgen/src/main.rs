//! Writes the JavaScript bindings of WebAssembly programs: `parlour-bindgen OUT_DIR WASM...`.
//!
//! It does what `wasm-bindgen --target web` does. That command's own package also builds a test
//! runner with an HTTP and TLS stack, which takes minutes.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut args = std::env::args_os().skip(1);
    let out_dir = args.next().context("usage: parlour-bindgen OUT_DIR WASM...")?;
    for program in args {
        Bindgen::new()
            .input_path(&program)
            .web(true)?
            .omit_default_module_path(false)
            // `npm run lint` checks the scripts in static/ against these types.
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&out_dir)
            .with_context(|| format!("cannot write the bindings of {}", program.display()))?;
    }
    Ok(())
}
