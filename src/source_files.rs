//! The project's own source, for the tests that read it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The code of each file by its path under `src`, without tests and comments.
pub fn source_files() -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut paths) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        let name = path.file_stem().unwrap().to_string_lossy();
        if name.starts_with("test") || name.ends_with("_tests") {
            continue;
        }
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            files.insert(path.strip_prefix(&root).unwrap().to_owned(), code.join("\n"));
        }
    }
    files
}
