//! The page of the patio planner.

fn main() {
    veranda::ui::start(&veranda::ui::patio::PUZZLE);
}
