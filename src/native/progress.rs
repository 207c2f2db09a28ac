//! The progress of a long command.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar from 0 to 100 on standard error, if that is a terminal. It goes when it is dropped.
pub(super) fn bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:24} {pos:>3}% {elapsed:>3} {wide_msg}");
    let bar = ProgressBar::new(100).with_prefix(label).with_finish(ProgressFinish::AndClear);
    bar.set_style(style.expect("the template is valid"));
    bar.enable_steady_tick(std::time::Duration::from_millis(250));
    bar
}
