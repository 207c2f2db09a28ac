//! A player's record, as figures and bars.

use yew::prelude::*;

/// A row of large figures, each over its name: `[("Played", "12".into()), …]`.
pub fn figures(items: &[(&'static str, String)]) -> Html {
    let figure =
        |(name, value): &(&str, String)| html! { <div><dt>{*name}</dt><dd>{value}</dd></div> };
    html! { <dl class="figures">{for items.iter().map(figure)}</dl> }
}

pub struct Bar {
    pub label: String,
    pub count: u32,
    /// Marks the bar that the latest game added to.
    pub latest: bool,
}

/// Horizontal bars. It is a table, so a screen reader can read it too.
pub fn bar_chart(caption: &'static str, bars: &[Bar]) -> Html {
    let longest = bars.iter().map(|bar| u64::from(bar.count)).fold(1, u64::max);
    let row = |bar: &Bar| {
        let style = format!("width:{}%", u64::from(bar.count) * 100 / longest);
        html! {
            <tr class={bar.latest.then_some("latest")}>
                <th scope="row">{&bar.label}</th>
                <td><span {style}>{bar.count}</span></td>
            </tr>
        }
    };
    html! {
        <table class="bar-chart">
            <caption>{caption}</caption>
            <tbody>{for bars.iter().map(row)}</tbody>
        </table>
    }
}
