//! Imports run one way: between the top folders, and between the files of `ui`.

use std::collections::{BTreeMap, BTreeSet};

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

/// Every path from the crate's root that the code of `module` names.
fn paths_in(module: &Module, code: &str) -> Vec<Module> {
    let starts = ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root));
    let absolute = |path: Module| {
        path.into_iter().fold(module.clone(), |mut place, name| {
            match name.as_str() {
                "crate" => place.clear(),
                "super" => drop(place.pop()),
                "self" => {}
                _ => place.push(name),
            }
            place
        })
    };
    starts
        .filter(|&(at, _)| !code[..at].ends_with("::"))
        .flat_map(|(at, _)| expand(&code[at..]).0)
        .map(absolute)
        .collect()
}

/// A folder's `mod.rs` counts as importing all that is in the folder.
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
    let file_of = |mut path: Module| {
        while !modules.contains_key(&path) {
            path.pop();
        }
        path
    };
    let imports_of = |(module, code): (&Module, &String)| {
        let children = modules.keys().filter(|other| other.starts_with(module)).cloned();
        let imported = paths_in(module, code).into_iter().map(file_of).chain(children);
        (module.clone(), imported.filter(|other| other != module).collect())
    };
    modules.iter().map(imports_of).collect()
}

/// The modules that are in a cycle, or import one.
fn tangled(mut imports: Imports) -> Vec<Module> {
    while let Some((leaf, _)) = imports
        .iter()
        .find(|(_, imported)| !imported.iter().any(|other| imports.contains_key(other)))
    {
        imports.remove(&leaf.clone());
    }
    imports.into_keys().collect()
}

#[test]
fn no_files_of_the_ui_import_each_other_in_a_circle() {
    let mut imports = imports_between_files();
    imports.retain(|module, _| module.first().is_some_and(|folder| folder == "ui"));
    assert_eq!(tangled(imports.clone()), Vec::<Module>::new());

    let path = |text: &str| text.split("::").map(str::to_owned).collect::<Module>();
    imports.get_mut(&path("ui::theme")).unwrap().insert(path("ui::screens"));
    assert!(tangled(imports).contains(&path("ui::widgets::button")), "a cycle would be noticed");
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
