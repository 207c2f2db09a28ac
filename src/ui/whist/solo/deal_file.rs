//! Deals from a PBN or LIN file, with a choice of board and of trumps.

use std::rc::Rc;

use veranda::{
    games::{
        cards::Suit,
        read::Wanted,
        whist::{
            Occasion, Session,
            deal_file::{Board, LARGEST_FILE},
        },
    },
    ui::{
        cards::SUITS,
        hooks::{ShelfHandle, use_reader, use_value},
        widgets::{FileLoader, file_reading, select},
    },
};
use yew::prelude::*;

/// A file's boards, the place of the one that was opened last, and its trumps.
#[derive(Clone)]
struct Chosen(Rc<[Board]>, usize, Option<Suit>);

#[component]
pub fn DealFile() -> Html {
    let (chosen, set_chosen) = use_value(None::<Chosen>);
    let choose = set_chosen.reform(|chosen: Chosen| {
        let Chosen(boards, place, trump) = &chosen;
        if let Some(deal) = boards.get(*place).and_then(|it| it.deal(trump.unwrap_or(it.trump))) {
            ShelfHandle::open(
                &Occasion::Practice.id(&deal),
                Session::single(Occasion::Practice, deal),
            );
        }
        Some(chosen)
    });
    let on_read = choose.reform(|(_, boards): (_, Vec<Board>)| Chosen(boards.into(), 0, None));
    let reader = use_reader(Wanted::Deals, on_read);
    html! {
        <div class="stack" data-drop-zone="">
            <div class="whist-options">
                <FileLoader label="Deal file" limit={LARGEST_FILE} onload={reader.onload()} />
            </div>
            {file_reading(&reader)}
            {chosen.and_then(|chosen| menus(chosen, &choose))}
        </div>
    }
}

fn menus(Chosen(boards, place, trump): Chosen, choose: &Callback<Chosen>) -> Option<Html> {
    let board = boards.get(place)?;
    let trump = trump.unwrap_or(board.trump);
    let dealer = board.deal(trump)?.dealer();
    let names: Vec<_> = boards.iter().map(|board| board.name.as_str()).enumerate().collect();
    let (all, same) = (boards.clone(), boards.clone());
    let set_board = choose.reform(move |place| Chosen(all.clone(), place, None));
    let set_trump = choose.reform(move |trump| Chosen(same.clone(), place, Some(trump)));
    Some(html! {
        <>
            <div class="whist-options">
                {select("Board", &names, place, set_board)}
                {select("Trumps", &SUITS.map(|suit| (suit, suit.name())), trump, set_trump)}
            </div>
            if dealer != board.dealer {
                <p class="hint">
                    {format!("{} has no {} to turn up, so {} deals.", board.dealer.name(), trump.name(), dealer.name())}
                </p>
            }
        </>
    })
}
