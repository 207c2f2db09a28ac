//! The page of Lost for Words.

fn main() {
    veranda::ui::start(&veranda::ui::words::PUZZLE);
}
