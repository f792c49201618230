//! Imports run one way: between the top folders, and between all files.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::source_files::source_files;

type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The paths that a `use` tree or a plain path at the start of `text` stands for, and what follows it.
fn expand(text: &str) -> (Vec<Module>, &str) {
    let mut rest = text.trim_start();
    if let Some(inside) = rest.strip_prefix('{') {
        let mut paths = Vec::new();
        rest = inside;
        while !rest.trim_start().starts_with('}') {
            let (more, after) = expand(rest);
            paths.extend(more);
            let after = after.trim_start_matches(|c| c != ',' && c != '}');
            rest = after.strip_prefix(',').unwrap_or(after);
        }
        return (paths, &rest.trim_start()[1..]);
    }
    let (name, after) =
        rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()));
    let Some(after) = after.strip_prefix("::") else { return (vec![vec![name.to_owned()]], after) };
    let (tails, after) = expand(after);
    (tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect(), after)
}

fn absolute(module: &Module, path: Module) -> Module {
    path.into_iter().fold(module.clone(), |mut place, name| {
        match name.as_str() {
            "crate" => place.clear(),
            "super" => drop(place.pop()),
            "self" => {}
            _ => place.push(name),
        }
        place
    })
}

/// Every path from the crate's root that the code of `module` names.
fn paths_in(module: &Module, code: &str) -> Vec<Module> {
    let starts = ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root));
    starts
        .filter(|&(at, _)| !code[..at].ends_with("::") && !code[..at].ends_with("pub(in "))
        .flat_map(|(at, _)| expand(&code[at..]).0)
        .map(|path| absolute(module, path))
        .collect()
}

/// The path of what `module` hands on under `name` with `pub use`, if it does.
fn origin(module: &Module, code: &str, name: &String) -> Option<Module> {
    let starts = ["pub use ", "pub(crate) use "].into_iter().flat_map(|it| code.match_indices(it));
    let trees = starts.map(|(at, words)| expand(&code[at + words.len()..]).0);
    trees.flatten().find(|path| path.last() == Some(name)).map(|path| absolute(module, path))
}

/// A folder's `mod.rs` counts as importing all that is in the folder. A name that it only hands on
/// counts as imported from the file that defines it.
fn imports_between_files() -> Imports {
    let module_of = |path: std::path::PathBuf| -> Module {
        let names = path.with_extension("");
        names
            .iter()
            .map(|name| name.to_string_lossy().into_owned())
            .filter(|name| name != "mod" && name != "lib")
            .collect()
    };
    let modules: BTreeMap<Module, String> =
        source_files().into_iter().map(|(path, code)| (module_of(path), code)).collect();
    let file_of = |mut path: Module| loop {
        let length = (0..=path.len()).rfind(|&it| modules.contains_key(&path[..it])).unwrap();
        let file = path[..length].to_vec();
        match path.get(length).and_then(|name| origin(&file, &modules[&file], name)) {
            // A macro is handed on under its own name.
            Some(defined) if defined != path => path = defined,
            _ => break file,
        }
    };
    let imports_of = |(module, code): (&Module, &String)| {
        let children = modules.keys().filter(|other| other.starts_with(module)).cloned();
        let imported = paths_in(module, code).into_iter().map(file_of).chain(children);
        (module.clone(), imported.filter(|other| other != module).collect())
    };
    modules.iter().map(imports_of).collect()
}

/// The files on the shortest way from `start` back to itself.
fn circle_through(start: &Module, imports: &Imports) -> Option<BTreeSet<String>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        let imported = &imports[way[way.len() - 1]];
        if imported.contains(start) {
            return Some(way.iter().map(|module| module.join("::")).collect());
        }
        let fresh = imported.iter().filter(|&next| seen.insert(next));
        ways.extend(fresh.map(|next| [&way[..], &[next]].concat()));
    }
    None
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports = imports_between_files();
    let circles: BTreeSet<_> =
        imports.keys().filter_map(|it| circle_through(it, &imports)).collect();
    assert!(circles.is_empty(), "{circles:?}");

    let path = |text: &str| text.split("::").map(str::to_owned).collect::<Module>();
    imports.get_mut(&path("rules::grid")).unwrap().insert(path("ui"));
    assert!(circle_through(&path("rules::board"), &imports).is_some(), "one would be noticed");
}

#[test]
fn each_folder_imports_only_from_those_below_it() {
    let floors = [
        "cli", "ui", "app", "text", "store", "profile", "net", "seats", "session", "task", "coach",
        "notation", "engine", "rules",
    ];
    let floor = |module: &Module| {
        floors.iter().position(|folder| module.first().is_some_and(|first| first == folder))
    };
    for (module, imported) in imports_between_files() {
        for other in imported.iter().filter(|_| floor(&module).is_some()) {
            assert!(floor(other) >= floor(&module), "{module:?} imports {other:?}");
        }
    }
}
