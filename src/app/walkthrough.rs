//! Stepping through a few commented scenes.

use crate::coach::Scene;

pub struct Walkthrough {
    scenes: Vec<Scene>,
    index: usize,
}

impl Walkthrough {
    /// `None` if there is no scene at `index`.
    pub fn new(scenes: Vec<Scene>, index: usize) -> Option<Self> {
        (index < scenes.len()).then_some(Self { scenes, index })
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.index]
    }

    /// The scene's number, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.index + 1, self.scenes.len())
    }

    /// Whether there is a scene before this one, and one after it.
    pub fn can_step(&self) -> [bool; 2] {
        [self.index > 0, self.index + 1 < self.scenes.len()]
    }

    pub fn step(&mut self, by: isize) {
        self.index = self.index.saturating_add_signed(by).min(self.scenes.len() - 1);
    }
}
