//! The open screens.

/// The Game Menu is always at the bottom.
pub struct Stack<S: ?Sized> {
    top: Opened<S>,
    below: Vec<Opened<S>>,
    last_serial: u64,
}

struct Opened<S: ?Sized> {
    screen: Box<S>,
    serial: u64,
}

impl<S: ?Sized> Stack<S> {
    pub const fn new(menu: Box<S>) -> Self {
        Self { top: Opened { screen: menu, serial: 0 }, below: Vec::new(), last_serial: 0 }
    }

    pub fn top(&self) -> &S {
        &self.top.screen
    }

    pub fn top_mut(&mut self) -> &mut S {
        &mut self.top.screen
    }

    pub const fn top_serial(&self) -> u64 {
        self.top.serial
    }

    /// From the bottom.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &S> {
        self.below.iter().chain([&self.top]).map(|it| it.screen.as_ref())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut S> {
        self.below.iter_mut().chain([&mut self.top]).map(|it| it.screen.as_mut())
    }

    pub fn push(&mut self, screen: Box<S>) {
        self.last_serial += 1;
        let opened = Opened { screen, serial: self.last_serial };
        self.below.push(std::mem::replace(&mut self.top, opened));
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
