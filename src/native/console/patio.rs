use super::{Console, Failure};

pub(super) fn run(_console: &mut Console) -> Result<(), Failure> {
    Err("this dialogue is not built yet".into())
}
