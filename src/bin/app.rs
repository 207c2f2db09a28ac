//! The page.

fn main() {
    veranda::ui::start();
}
