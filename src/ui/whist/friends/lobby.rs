//! The seats and the rules of the next rubber.

use veranda::{
    games::{
        room::Action,
        whist::{
            Level, Player, Seat, Side,
            rooms::{Move, STAND_IN_SECONDS, Setup, Whist},
        },
    },
    ui::{
        room::{Scene, start_button},
        widgets::{Folded, choice},
    },
};
use yew::prelude::*;

use crate::settings::scoring;

pub fn view(scene: Scene<Whist>, title: &str, start: &str) -> Html {
    let (view, seats) = (scene.view, scene.view.next_seats());
    let asked = scene.seat.last_asked(|step| match step {
        Move::Configure(setup) => Some(*setup),
        _ => None,
    });
    let setup = asked.unwrap_or(view.table.setup);
    let seating = view.seating(seats, setup.bots, &[]);
    let player = |seat: Seat| {
        let name = match seating.players.at(seat) {
            Player::Bot(level) => level.bot().to_owned(),
            Player::Person => seating.name(seat),
        };
        html! { <li><span class="hint">{seat.name()}{" "}</span><bdi>{name}</bdi></li> }
    };
    let side =
        |side: Side| html! { <ul aria-label={side.name()}>{for side.seats().map(player)}</ul> };
    let own_seat = |own: Scene<Whist>| {
        let you = own.view.you.id;
        let label = if own.on_one_device() {
            format!("{}’s seat", view.name_of(you))
        } else {
            "Your seat".into()
        };
        let options = Seat::ALL.map(|seat| (Some(seat), seat.name()));
        let sit = own
            .act()
            .reform(|seat: Option<Seat>| Action::Move(Move::Sit(seat.unwrap_or(Seat::South))));
        choice(&label, &options, seats.of(you), sit)
    };
    let configure = scene.act().reform(|setup| Action::Move(Move::Configure(setup)));
    let levels = [Level::Casual, Level::Club].map(|level| (level, level.name()));
    html! {
        <section class="panel stack">
            <h2>{title}</h2>
            <div class="whist-sides">{side(Side::NorthSouth)}<span class="hint">{"against"}</span>{side(Side::EastWest)}</div>
            {for scene.all().map(own_seat)}
            <p class="hint">
                {"If you take a friend’s seat, they get another. "}{setup.rules.explained()}
                if !scene.on_one_device() {
                    {format!(" If someone drops out for {STAND_IN_SECONDS} seconds, a bot plays their cards \
                              until they return.")}
                }
            </p>
            if view.you_lead() {
                <Folded summary="More options">
                    {scoring(setup.rules, &configure.reform(move |rules| Setup { rules, ..setup }))}
                    {choice("Bots", &levels, setup.bots, configure.reform(move |bots| Setup { bots, ..setup }))}
                </Folded>
            }
            <div class="stack" data-focus="">{start_button(scene, start)}</div>
        </section>
    }
}
