//! Modules import each other in no circle. `cargo modules` can check this too, but building it takes
//! longer than all the other checks.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A module's path below its crate's root.
type Module = Vec<String>;

/// Collects the code of every module in a folder, leaving out comments and the files of tests.
fn read_modules(folder: &Path, parent: &Module, modules: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.clone();
        module.extend((!matches!(name, "lib" | "mod")).then(|| name.to_owned()));
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let text = text.split("#[cfg(test)]").next().unwrap();
            let code = text.lines().map(|line| line.split("//").next().unwrap());
            modules.insert(module, code.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// Spells out every path in some code, so that `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Vec<&str>> {
    let (mut paths, mut groups, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
        let mark = &piece[word.len()..];
        if word.is_empty() && mark == ":" {
            continue;
        }
        path.extend(Some(word).filter(|word| !word.is_empty()));
        match mark {
            ":" => continue,
            "{" if word.is_empty() => groups.push(path.clone()),
            "{" => groups.push(Vec::new()),
            "}" => drop(groups.pop()),
            _ => {}
        }
        paths.extend((!word.is_empty() && path.len() > 1).then(|| path.clone()));
        path = groups.last().cloned().unwrap_or_default();
    }
    paths
}

/// Returns the module that defines what a path names, by way of any re-exports.
fn owner(modules: &BTreeMap<Module, String>, from: &Module, path: &[&str]) -> Module {
    let mut module = from.clone();
    for &segment in path {
        let child = [&module[..], &[segment.to_owned()]].concat();
        match segment {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if modules.keys().any(|known| known.starts_with(&child)) => module = child,
            _ => {
                let statements = modules.get(&module).into_iter().flat_map(|code| code.split(';'));
                let mut exported = statements.filter(|it| is_reexport(it)).flat_map(paths);
                let Some(path) = exported.find(|path| path.last() == Some(&segment)) else { break };
                return owner(modules, &module, &path);
            }
        }
    }
    module
}

fn is_reexport(statement: &str) -> bool {
    ["pub use ", "pub(crate) use "].iter().any(|start| statement.trim_start().starts_with(start))
}

/// Returns the modules that are in a circle, or that import from one.
fn circles(modules: &BTreeMap<Module, String>) -> BTreeMap<&Module, BTreeSet<Module>> {
    let imports = |(from, code): (_, &String)| {
        let used = code.split(';').filter(|it| !is_reexport(it)).flat_map(paths);
        (from, used.map(|path| owner(modules, from, &path)).filter(|it| it != from).collect())
    };
    let mut left: BTreeMap<_, BTreeSet<_>> = modules.iter().map(imports).collect();
    while let Some((&lowest, _)) =
        left.iter().find(|(_, imports)| imports.iter().all(|it| !left.contains_key(it)))
    {
        left.remove(lowest);
    }
    left
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for (name, part) in [
        ("ai", "pallanguzhi"),
        ("games", "record"),
        ("gathering", ""),
        ("pachisi", ""),
        ("server", ""),
        ("service", ""),
        ("wasm", ""),
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates").join(name).join("src");
        let (mut modules, root) = (BTreeMap::new(), part.split_terminator('/').map(str::to_owned));
        read_modules(&folder.join(part), &root.collect(), &mut modules);
        assert_eq!(circles(&modules), BTreeMap::new(), "in crates/{name}");
    }
}

#[test]
fn a_circle_is_found_however_its_paths_are_written() {
    for (back, is_circle) in [
        ("use crate::a::A;", true),
        ("use super::{c::{C, D}, a::{self}};", true),
        ("fn f(x: u8) { crate::a::f(x) }", true),
        ("use crate::Exported;", true),
        ("use crate::c::{a, C}; use other::a::A; fn f(a: A) {}", false),
    ] {
        let files =
            [("", "pub use a::Exported;"), ("a", "use crate::b::B;"), ("b", back), ("c", "")];
        let file = |(name, code): (&str, &str)| {
            (name.split_terminator("::").map(str::to_owned).collect(), code.to_owned())
        };
        assert_eq!(!circles(&files.map(file).into()).is_empty(), is_circle, "{back}");
    }
}
