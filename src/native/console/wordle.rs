use super::{Console, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub(super) fn run(_console: &mut Console, _args: Args) -> Result<(), Failure> {
    Err("this dialogue is not built yet".into())
}
