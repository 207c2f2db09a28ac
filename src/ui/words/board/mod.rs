//! The grid on screen, at any size. It knows no rules: it shows marks and reports selections.

mod input;
mod letters;
mod marks;
mod selection;
mod sheet;
mod viewport;

use std::rc::Rc;

use gloo::{events::EventListener, utils::window};
use veranda::{
    browser::page,
    games::{
        common::text::excerpt,
        words::{Casing, Grid, SHORTEST_WORD, Span},
    },
    ui::{
        hooks::after_paint,
        widgets::{Icon, IconButton},
    },
};
use web_sys::Element;
use yew::prelude::*;

pub use self::marks::{Mark, colour_class};
use self::{
    input::{Input, Point, ZOOM_STEP},
    selection::Selection,
    viewport::Viewport,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: Rc<Grid>,
    pub marks: Rc<Vec<Mark>>,
    /// Outlined, and scrolled into view.
    #[prop_or_default]
    pub spotlight: Option<Span>,
    /// Without it, the board is only looked at.
    #[prop_or_default]
    pub onselect: Option<Callback<Span>>,
    /// The fewest cells that can be selected.
    #[prop_or(SHORTEST_WORD)]
    pub shortest: usize,
    /// Shows the letters in lower case, by these rules.
    #[prop_or_default]
    pub lower_case: Option<Casing>,
    /// Its cells then grow as large as there is room for.
    #[prop_or_default]
    pub is_projected: bool,
}

pub struct Board {
    frame: NodeRef,
    /// An empty element, as high as the style sheet lets the board be.
    room: NodeRef,
    scroller: NodeRef,
    viewport: Viewport,
    selection: Selection,
    /// The viewport has moved, and the element must follow once it has its new size.
    must_scroll: bool,
    zoom_listeners: Option<[EventListener; 3]>,
    _on_resize: EventListener,
}

impl Component for Board {
    type Message = Input;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let resized = move |_: &Event| link.send_message(Input::Resized);
        let mut board = Self {
            frame: NodeRef::default(),
            room: NodeRef::default(),
            scroller: NodeRef::default(),
            viewport: Viewport::default(),
            selection: Selection::default(),
            must_scroll: false,
            zoom_listeners: None,
            _on_resize: EventListener::new(&window(), "resize", resized),
        };
        board.show(context.props());
        board
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        if props.grid != old.grid {
            self.show(props);
        }
        if let Some(span) = props.spotlight.filter(|_| props.spotlight != old.spotlight) {
            self.viewport.reveal(span.start(), span.end());
            self.must_scroll = true;
            // On a phone, the list that a word was picked from may have pushed the board away.
            if let Some(frame) = self.frame.cast::<Element>().filter(|_| props.onselect.is_none()) {
                page::bring_into_view(frame);
            }
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let (props, before) = (context.props(), (self.viewport, self.selection));
        let selected = self.apply(props, input);
        match &props.onselect {
            Some(onselect) => selected.into_iter().for_each(|span| onselect.emit(span)),
            None => self.selection.anchor = None,
        }
        before != (self.viewport, self.selection)
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(scroller) = self.scroller.cast::<Element>() else { return };
        if std::mem::take(&mut self.must_scroll) && self.viewport.scrolls() {
            scroller.scroll_to_with_x_and_y(self.viewport.x.scroll, self.viewport.y.scroll);
        }
        if self.viewport.is_large() != self.zoom_listeners.is_some() {
            let listen = || input::listen_for_zoom(&scroller, &context.link().callback(|i| i));
            self.zoom_listeners = self.viewport.is_large().then(listen);
        }
        // Any render may have brought or taken a scroll bar.
        let measure = context.link().callback(|()| Input::Resized);
        if is_first { measure.emit(()) } else { after_paint(measure) }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link, viewport) = (context.props(), context.link(), self.viewport);
        let (cell, is_table) = (viewport.cell(), letters::has_elements(&props.grid));
        let overflow =
            |track: viewport::Track| if track.overflows(cell) { "scroll" } else { "hidden" };
        let style = format!(
            "--cell:{}px;max-height:{}px;overflow:{} {}",
            cell as i32,
            viewport.height(),
            overflow(viewport.x),
            overflow(viewport.y),
        );
        let cursor =
            (is_table && viewport.is_measured()).then(|| letters::cell_id(self.selection.cursor));
        let zoom = |factor| link.callback(move |_| Input::Zoom(factor, None));
        html! {
            <div
                class={classes!("words-board", (!viewport.is_measured()).then_some("unmeasured"))}
                ref={&self.frame}
            >
                <div class="words-room" ref={&self.room} />
                <div
                    class="words-scroller"
                    ref={&self.scroller}
                    {style}
                    tabindex="0"
                    role={if is_table { "grid" } else { "application" }}
                    aria-label="Letters"
                    aria-describedby="board-keys"
                    aria-activedescendant={cursor}
                    onkeydown={link.batch_callback(input::key)}
                    onscroll={link.callback(|_| Input::Scrolled)}
                >
                    if viewport.is_measured() {
                        {self.sheet(context)}
                    }
                </div>
                <p id="board-keys" class="words-keys hint">
                    {"Arrow keys move."}
                    if props.onselect.is_some() { {" Enter marks each end, and Escape lets go."} }
                </p>
                <p class="visually-hidden" aria-live="polite">{self.spoken(&props.grid)}</p>
                if viewport.is_large() {
                    <div class="words-zoom">
                        <IconButton
                            icon={Icon::MINUS}
                            label="Zoom out"
                            onclick={zoom(1.0 / ZOOM_STEP)}
                        />
                        if viewport.scrolls() {
                            <span class="hint">{viewport.corner().in_words()}</span>
                        }
                        <IconButton icon={Icon::PLUS} label="Zoom in" onclick={zoom(ZOOM_STEP)} />
                    </div>
                }
            </div>
        }
    }
}

impl Board {
    fn show(&mut self, props: &Props) {
        let overview = props.onselect.is_none() && letters::has_elements(&props.grid);
        self.viewport = self.viewport.showing(&props.grid, overview, props.is_projected);
        (self.selection, self.must_scroll) = (Selection::default(), true);
    }

    /// Gives the span that `input` finishes selecting, if it does.
    fn apply(&mut self, props: &Props, input: Input) -> Option<Span> {
        let grid = &props.grid;
        let scroller: Element = self.scroller.cast()?;
        let in_view = |(x, y): Point| {
            let edges = scroller.get_bounding_client_rect();
            (x - edges.left(), y - edges.top())
        };
        match input {
            Input::Press(at) => self.selection.press(grid, self.viewport.place_of(in_view(at))),
            Input::Point(at) => self.selection.point(grid, self.viewport.place_of(in_view(at))),
            Input::Release => return self.selection.release(grid, props.shortest),
            Input::Abandon => self.selection.abandon_drag(),
            Input::Pick => return self.selection.pick(grid, props.shortest),
            Input::Clear => self.selection.anchor = None,
            Input::Step(down, right) => {
                self.selection.step(grid, (down, right));
                self.viewport.reveal(self.selection.cursor, self.selection.cursor);
                self.must_scroll = true;
            }
            Input::Zoom(factor, at) if self.viewport.is_large() => {
                self.viewport.zoom_by(factor, at.map(in_view));
                self.must_scroll = true;
            }
            Input::Zoom(..) => {}
            Input::Scrolled => {
                self.viewport.x.scroll = scroller.scroll_left().into();
                self.viewport.y.scroll = scroller.scroll_top().into();
            }
            Input::Resized => {
                let width = f64::from(self.frame.cast::<Element>()?.client_width());
                let room = f64::from(self.room.cast::<Element>()?.client_height());
                let height = room.min(1.15 * width).max(240.0);
                let view = (scroller.client_width().into(), scroller.client_height().into());
                self.viewport.measure((width, height), view);
            }
        }
        None
    }

    /// The letters selected so far, and the cursor where there are no cells to announce it.
    fn spoken(&self, grid: &Grid) -> String {
        let Selection { cursor, anchor, .. } = self.selection;
        let selected = anchor.and(self.selection.span()).and_then(|span| grid.read(span));
        let selected = selected.map(|word| format!("Selecting {}. ", excerpt(&word.to_string())));
        let letter = grid.get(cursor).filter(|_| !letters::has_elements(grid));
        let letter = letter.map(|letter| format!("{letter}, {}", cursor.in_words()));
        selected.into_iter().chain(letter).collect()
    }
}
