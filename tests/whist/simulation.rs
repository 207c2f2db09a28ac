//! Whole rubbers, by every way to meet, over a network that drops, repeats and delays messages,
//! while connections are cut, pages reload and the server restarts.

use rand::{Rng, RngExt};
use veranda::games::{
    room::{Action, Envelope, Fault, Place, Record, Reply, Seat},
    whist::{
        self, bots, can_claim,
        rooms::{Move, RoomView, RubberView, Table, TableView, Whist},
    },
};

use crate::common::{party::Party, world::World};

fn next_action(seat: &Seat<Whist>, people: usize, seed: u64) -> Option<Action<Move>> {
    let view = seat.view().filter(|_| !seat.is_waiting())?;
    let Some(rubber) = &view.table.rubber else {
        let sit = Action::Move(Move::Sit(whist::Seat::ALL[seed as usize % 4]));
        let has_chosen = view.table.seats.of(view.you.id).is_some();
        let starts = view.you_lead() && view.members.len() == people;
        return if has_chosen { starts.then_some(Action::Start) } else { Some(sit) };
    };
    let is_awaited = rubber.awaited.contains(&rubber.seats.of(view.you.id)?) && view.is_playing();
    Some(Action::Move(match rubber.view_of(view.you.id) {
        Some(own) if can_claim(&own) => Move::Claim(rubber.turn()),
        Some(own) => Move::Play(bots::casual(&own, seed), rubber.turn()),
        None => is_awaited.then_some(Move::Ready(rubber.turn().0))?,
    }))
}

fn simulate(seed: u64) -> Party<'static, Table> {
    let people = 2 + (seed / 3 % 3) as usize;
    let mut party = Party::new(World::new(&(), seed), seed, people);
    for _ in 0..100_000 {
        party.gather();
        let is_over = |view: &RoomView| view.game_number() == 1 && !view.is_playing();
        if party.seats().filter(|seat| seat.view().is_some_and(is_over)).count() == people {
            return party;
        }
        for page in party.pages() {
            for index in 0..party.world.meeting(page).seats().len() {
                let seed = party.world.rng().next_u64();
                if let Some(action) =
                    next_action(&party.world.meeting(page).seats()[index], people, seed)
                {
                    party.world.with(page, |meeting, _| match (action, meeting.seat_mut(index)) {
                        // Each card is pressed twice.
                        (Action::Move(step @ Move::Play(..)), Some(seat)) => {
                            [step; 2].into_iter().for_each(|it| seat.make(it))
                        }
                        (action, _) => meeting.act(index, action),
                    });
                }
            }
        }
        party.world.step();
        party.interrupt(600, |_, _| true);
        // Someone is away for long enough that a bot stands in.
        if party.place != Place::OneDevice && party.world.rng().random_ratio(1, 1500) {
            let page = party.pages()[1];
            party.world.cut(page);
            party.world.asleep = Some(page);
            party.world.wait(30);
            party.world.asleep = None;
        }
    }
    panic!("seed {seed} never ends");
}

/// The message holds the table, finished hands, and the cards that its member was dealt, and no more.
fn check_message(text: &str, end: &RubberView) -> Option<RubberView> {
    let Envelope { id, body } = Envelope::<Result<Reply<TableView>, Fault>>::decode(text);
    let Ok(Reply::Room(view)) = body else { return None };
    assert_eq!(Envelope { id, body: Reply::Room(view.clone()) }.encode(), text);
    let rubber = view.table.rubber?;
    let then = end.finished[rubber.turn().0].rewound(rubber.turn().1);
    let own = rubber.seats.of(view.you.id).map(|seat| then.hand(seat)).unwrap_or_default();
    assert_eq!((&rubber.table, rubber.hand), (then.table(), own), "{text}");
    let over = rubber.turn().0 + usize::from(then.table().is_over());
    assert_eq!(rubber.finished, end.finished[..over]);
    Some(rubber)
}

#[test]
fn everyone_agrees_on_the_rubber_and_no_message_shows_another_hand() {
    let (mut reloads, mut messages, mut stand_ins, mut claims) = (0, 0, 0, 0);
    for seed in 0..18 {
        let party = simulate(seed);
        let views: Vec<&RoomView> = party.seats().filter_map(Seat::view).collect();
        let end = views[0].table.rubber.as_ref().unwrap();
        let winner = end.sheet().winner().unwrap();
        assert_eq!(views[0].members.len(), views.len(), "seed {seed}: a seat was not found again");
        for (at, view) in views.iter().enumerate() {
            assert_eq!(view.table.rubber.as_ref().unwrap().finished, end.finished, "seed {seed}");
            if let (false, Some(seat)) =
                (party.place == Place::OneDevice, end.seats.of(view.you.id))
            {
                let record = party.browsers[at].shelf.record::<Record<Whist>>();
                assert_eq!((record.played(), record.won), (1, (seat.side() == winner).into()));
            }
        }
        for rubber in party.world.carried.iter().filter_map(|(_, text)| check_message(text, end)) {
            messages += 1;
            stand_ins += rubber.stand_ins.len();
        }
        if party.place == Place::OneDevice {
            assert!(party.world.said.iter().all(|it| !it.1.contains("turn")), "seed {seed}");
        }
        reloads += party.reloads;
        claims += end.finished.iter().filter(|hand| hand.claimed_at().is_some()).count();
    }
    let counts = [reloads, messages / 100, stand_ins, claims];
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}
