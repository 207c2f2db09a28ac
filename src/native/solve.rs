use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub(super) fn run(_args: Args) -> Result<(), Failure> {
    Err("this command is not built yet".into())
}
