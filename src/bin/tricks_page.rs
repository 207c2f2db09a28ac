//! The page of the trick judge.

fn main() {
    veranda::ui::start(&veranda::ui::tricks::PUZZLE);
}
