//! The page of Whist.

fn main() {
    veranda::ui::start(&veranda::ui::whist::PUZZLE);
}
