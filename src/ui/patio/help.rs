//! The help dialog.

use yew::prelude::*;

const TOPICS: [(&str, &str); 7] = [
    (
        "Start with two numbers",
        "Type the width and the length, curbs included. 10.5, 10' 6\", 126 in and 3.2 m all work, \
         from 2 ft to 300 ft. The planner lays every stone, so its count is exact: 10 × 12 ft \
         takes 270 pavers, where dividing area by area says 252.",
    ),
    (
        "Read the plan",
        "A numbered stone is cut, and pieces with the same number are the same cut. A red, \
         underlined number is a sliver: under a third of a stone, which can rock or crack. Zoom \
         with the buttons, a pinch, or Ctrl and the wheel, then drag to look round.",
    ),
    (
        "Shape it",
        "Under Design options, pick an L, a circle or a polygon, and drag the dots on the plan or \
         type the numbers. The plus on a polygon's edge adds a corner. Mark the edge along the \
         house, and add cut-outs for a tree or a step.",
    ),
    (
        "Pick stones and a pattern",
        "Take a common size or type your own, with your store's prices and packs. Herringbone \
         needs an oblong paver, and basketweave one that makes a square with its neighbours.",
    ),
    (
        "Buy fewer stones",
        "At first every cut piece takes a stone of its own. Reuse offcuts gets several pieces from \
         one, and Improve layout moves and turns the pattern for the lowest cost, the fewest cuts \
         or no slivers. Curves and slanted cuts often leave some slivers wherever the pattern is.",
    ),
    (
        "Take it along",
        "Print gives the plan, the shopping list and the cut list. Every edit is kept in this \
         browser. Projects lists your plans, names them, and makes a file of one.",
    ),
    (
        "Before you dig",
        "Have buried services located. The depths and the slope are usual trade figures: check \
         them against your ground and your local rules.",
    ),
];

#[component]
pub fn Help() -> Html {
    TOPICS.iter().map(|&(title, text)| html! { <><h3>{title}</h3><p>{text}</p></> }).collect()
}
