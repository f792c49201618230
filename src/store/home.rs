//! Where the files are.

use std::path::PathBuf;

use etcetera::{AppStrategy, AppStrategyArgs};

/// The folder for every stored file: `CONNECT_FOUR_HOME`, or where the platform expects them.
pub fn default_home() -> Option<PathBuf> {
    if let Some(home) = std::env::var_os("CONNECT_FOUR_HOME").filter(|home| !home.is_empty()) {
        return Some(home.into());
    }
    let names = AppStrategyArgs {
        top_level_domain: String::new(),
        author: String::new(),
        app_name: "connect_four".into(),
    };
    #[cfg(target_os = "macos")]
    let strategy = etcetera::app_strategy::Apple::new(names);
    #[cfg(not(target_os = "macos"))]
    let strategy = etcetera::choose_app_strategy(names);
    Some(strategy.ok()?.data_dir())
}
