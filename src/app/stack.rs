//! The open screens.

/// The Game Menu is always at the bottom.
pub struct Stack<S: ?Sized> {
    top: Box<S>,
    below: Vec<Box<S>>,
}

impl<S: ?Sized> Stack<S> {
    pub const fn new(menu: Box<S>) -> Self {
        Self { top: menu, below: Vec::new() }
    }

    pub fn top(&self) -> &S {
        &self.top
    }

    pub fn top_mut(&mut self) -> &mut S {
        &mut self.top
    }

    /// From the bottom.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &S> {
        self.below.iter().chain([&self.top]).map(Box::as_ref)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut S> {
        self.below.iter_mut().chain([&mut self.top]).map(Box::as_mut)
    }

    pub fn push(&mut self, screen: Box<S>) {
        self.below.push(std::mem::replace(&mut self.top, screen));
    }

    pub fn pop(&mut self) {
        if let Some(previous) = self.below.pop() {
            self.top = previous;
        }
    }

    pub fn pop_to_menu(&mut self) {
        self.below.truncate(1);
        self.pop();
    }
}
