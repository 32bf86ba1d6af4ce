//! Shortens the names by which a module and its bindings know each other. No minifier can, as it sees only one side.

use std::collections::HashMap;
use std::mem::replace;
use walrus::Module;

/// The new name for each old one. An export's is written as the bindings write it, after `wasm.`.
pub type Names = HashMap<String, String>;

/// What `www/core` asks of an instance itself: the memory, and a worker's functions.
fn is_used_directly(export: &str) -> bool {
    export == "memory" || export.starts_with("worker_")
}

/// `a` to `z`, `aa`, `ba` and so on. As a property, even a keyword will do.
fn short_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", short_name(index / 26 - 1)) }
}

pub fn shorten(module: &mut Module) -> Names {
    let mut names = Names::new();
    for (index, import) in module.imports.iter_mut().enumerate() {
        names.insert(replace(&mut import.name, short_name(index)), short_name(index));
        names.insert(replace(&mut import.module, short_name(0)), short_name(0));
    }
    for (index, export) in
        module.exports.iter_mut().filter(|export| !is_used_directly(&export.name)).enumerate()
    {
        let old = replace(&mut export.name, short_name(index));
        names.insert(format!("wasm.{old}"), format!("wasm.{}", export.name));
    }
    names
}

pub fn rename(bindings: &str, names: &Names) -> String {
    let ends_word = |c: char| !c.is_ascii_alphanumeric() && !"_./".contains(c);
    let renamed = |part: &str| {
        let word = part.trim_end_matches(ends_word);
        // An exported table is followed by its method.
        let owner = word.rsplit_once('.').map_or(word, |(owner, _method)| owner);
        match [word, owner].into_iter().find_map(|old| names.get_key_value(old)) {
            Some((old, new)) => part.replacen(old, new, 1),
            None => part.to_owned(),
        }
    };
    bindings.split_inclusive(ends_word).map(renamed).collect()
}
