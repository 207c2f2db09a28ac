//! Playing cards, drawn as SVG.
