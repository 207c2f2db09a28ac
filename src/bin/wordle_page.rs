//! The page of Five Letters.

fn main() {
    veranda::ui::start(&veranda::ui::wordle::PUZZLE);
}
