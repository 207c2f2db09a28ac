//! What the user should know about their saved data.

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("This browser blocks storage. Everything works, but nothing is saved when you leave.")]
    Blocked,
    #[error("This browser's storage is full. You can carry on, but new changes are not saved.")]
    Full,
    #[error(
        "This is too large to save beside the other very large grids and lists here, as the rest \
         of the room is kept for your games. Delete one of those to save it."
    )]
    TooLarge,
    #[error(
        "Some saved data could not be read, so that part starts afresh. The old data is kept: \
         see Settings."
    )]
    SetAside,
    #[error(
        "Some saved data is from a newer version of Veranda. It is kept as it is, and changes \
         to that part are not saved until you update."
    )]
    Newer,
    #[error("Two tabs changed the same thing at once. Both versions are saved.")]
    BothKept,
    #[error("What was open here has been deleted in another tab.")]
    Deleted,
}

impl Problem {
    /// Whether it goes on being so, and need be said only once.
    pub fn is_lasting(self) -> bool {
        !matches!(self, Self::BothKept | Self::Deleted)
    }
}
