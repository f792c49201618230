//! Which way of drawing to try first.
//!
//! A bad driver can end the process while wgpu starts, and nothing can catch that. So a mark is
//! left for as long as that takes, and a launch that finds it begins with OpenGL.

use std::fs;
use std::path::Path;

use crate::ui::Renderer;

const MARK: &str = ".avoid-wgpu";

/// Wine's Direct3D 12 is such a driver where there is no Vulkan.
pub fn is_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some()
}

pub fn in_order(home: Option<&Path>, is_wine: bool) -> [Renderer; 2] {
    if is_wine || home.is_some_and(|home| home.join(MARK).exists()) {
        [Renderer::OpenGl, Renderer::Wgpu]
    } else {
        [Renderer::Wgpu, Renderer::OpenGl]
    }
}

/// A folder that cannot take the mark only means that wgpu is tried again.
pub fn before_trying(renderer: Renderer, home: Option<&Path>) {
    if let (Renderer::Wgpu, Some(home)) = (renderer, home) {
        let _ = fs::create_dir_all(home).and_then(|()| fs::write(home.join(MARK), ""));
    }
}

/// The renderer has started, or has failed without ending the process.
pub fn after_surviving(renderer: Renderer, home: Option<&Path>) {
    if let (Renderer::Wgpu, Some(home)) = (renderer, home) {
        let _ = fs::remove_file(home.join(MARK));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opengl_comes_first_from_a_fatal_start_until_wgpu_survives_one() {
        let folder = tempfile::tempdir().unwrap();
        let home = Some(folder.path());
        assert_eq!(in_order(home, false), [Renderer::Wgpu, Renderer::OpenGl]);
        assert_eq!(in_order(home, true), [Renderer::OpenGl, Renderer::Wgpu]);
        before_trying(Renderer::Wgpu, home);
        after_surviving(Renderer::OpenGl, home);
        assert_eq!(in_order(home, false), [Renderer::OpenGl, Renderer::Wgpu]);
        after_surviving(Renderer::Wgpu, home);
        assert_eq!(in_order(home, false), [Renderer::Wgpu, Renderer::OpenGl]);
    }
}
