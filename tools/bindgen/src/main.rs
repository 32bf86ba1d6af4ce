//! Writes the JavaScript bindings of a wasm file. Sharing the product's lock file keeps this tool's
//! version equal to `wasm-bindgen`'s, which the bindings require.

mod linked;
mod names;
mod prune;

use std::{env, error::Error, fs, path::Path};
use walrus::{ConstExpr, DataKind, Module, ir::Value};
use wasm_bindgen_cli_support::Bindgen;

/// As one segment, which `wasm-opt` cuts at its long runs of zeros.
fn replace_data(module: &mut Module, contents: Vec<u8>) {
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        module.data.delete(id);
    }
    let memory = module.memories.iter_mut().next().expect("Rust always has a memory");
    let kind = DataKind::Active { memory: memory.id(), offset: ConstExpr::Value(Value::I32(0)) };
    memory.data_segments = Default::default();
    memory.data_segments.insert(module.data.add(kind, contents));
}

/// The standard library claims reference types even if the rest was compiled without, as .cargo/config.toml asks.
fn correct_features(file: &mut [u8]) {
    let find = |name: &[u8]| file.windows(name.len()).rposition(|bytes| bytes == name);
    if let (Some(sign), None) = (find(b"+\x0freference-types"), find(b"__externref_table_alloc")) {
        file[sign] = b'-';
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, folder, traps @ ..] = arguments.as_slice() else {
        return Err("usage: backstep-bindgen FILE.wasm FOLDER [PART-OF-NAME-TO-TRAP...]".into());
    };
    let stem = Path::new(wasm).file_stem().ok_or("the file has no name")?.to_string_lossy();
    let mut file = fs::read(wasm)?;
    let pieces = linked::pieces(&file)?;
    let memory = prune::prune(&mut file, &pieces, traps);
    correct_features(&mut file);
    let mut output = Bindgen::new()
        .input_bytes(&stem, file)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    let module = output.wasm_mut();
    replace_data(module, memory);
    module.customs = Default::default();
    let names = names::shorten(module);
    output.emit(folder)?;
    let bindings = Path::new(folder).join(format!("{stem}.js"));
    Ok(fs::write(&bindings, names::rename(&fs::read_to_string(&bindings)?, &names))?)
}
