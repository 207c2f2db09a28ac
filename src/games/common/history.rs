//! Undo and redo for anything that is edited as a whole.

/// A value with its earlier and undone states.
#[derive(Debug, Clone, PartialEq)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    undone: Vec<T>,
}

impl<T: PartialEq> History<T> {
    /// How many steps can be undone.
    pub const DEPTH: usize = 100;

    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, undone: Vec::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Makes `next` a new step, unless it changes nothing.
    pub fn push(&mut self, next: T) {
        if next == self.present {
            return;
        }
        if self.past.len() == Self::DEPTH {
            self.past.remove(0);
        }
        self.past.push(std::mem::replace(&mut self.present, next));
        self.undone.clear();
    }

    /// Changes the latest step instead of adding one, so that a drag is undone at once.
    pub fn amend(&mut self, next: T) {
        self.present = next;
        self.undone.clear();
    }

    /// Changes the present in a way that is no edit of the user's, so what was undone can be redone.
    pub fn refresh(&mut self, present: T) {
        self.present = present;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.undone.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.past.push(std::mem::replace(&mut self.present, later));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_step_ends_redo() {
        let mut history = History::new(1);
        history.push(2);
        history.amend(3);
        history.undo();
        assert_eq!((history.present(), history.can_undo()), (&1, false));
        history.redo();
        assert_eq!(history.present(), &3);
        history.undo();
        history.push(4);
        assert!(!history.can_redo());
    }

    #[test]
    fn the_oldest_steps_are_forgotten() {
        let mut history = History::new(0);
        (1..=150).for_each(|step| history.push(step));
        (0..150).for_each(|_| history.undo());
        assert_eq!(history.present(), &50);
    }
}
