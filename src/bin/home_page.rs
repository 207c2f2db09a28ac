//! The parts of the home page that are not plain HTML.

fn main() {
    veranda::ui::start_home();
}
