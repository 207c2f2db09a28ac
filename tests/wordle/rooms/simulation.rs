//! Whole matches, by every way to meet, over a network that drops, repeats and delays messages,
//! while connections are cut, pages reload and the server restarts.

use rand::{RngExt, seq::IndexedRandom};
use veranda::games::{
    common::SeededRng,
    room::{Place, Seat},
    wordle::{
        Host, Word,
        rooms::{
            Action, Clock, FiveLetters, Mode, Move, Record, RoomView, Settings, Status, Table,
        },
    },
};

use super::table::{LIBRARY, own_list};
use crate::common::{party::Party, world::World};

const GAMES: u32 = 3;
const WORDS: [&str; 6] = ["PORCH", "SWING", "CHAIR", "SHADE", "LEMON", "PLANT"];

struct Evening {
    party: Party<'static, Table>,
    settings: Settings,
    players: usize,
    /// The guesses that the players have entered, each after its game and its player's name.
    entered: Vec<(u32, String, Word)>,
    has_reloads: bool,
}

impl Evening {
    fn new(seed: u64) -> Self {
        let mut world = World::new(&*LIBRARY, seed);
        let settings = Settings {
            mode: Mode::ALL[seed as usize % 3],
            host: Host::ALL[seed as usize % 4],
            clock: world.rng().random_bool(0.5).then_some(Clock::PRESETS[0]),
            ..Settings::default()
        };
        let players = world.rng().random_range(2..=8);
        let party = Party::new(world, seed / 12, players);
        Self { party, settings, players, entered: Vec::new(), has_reloads: seed / 36 > 0 }
    }

    fn is_done(&self) -> bool {
        let is_over = |view: &RoomView| view.game_number() == GAMES && !view.is_playing();
        self.party
            .seats()
            .filter(|seat| seat.view().is_some_and(is_over) && !seat.is_waiting())
            .count()
            == self.players
    }

    fn interrupt(&mut self) {
        let odds = if self.party.place == Place::OneDevice { 30 } else { 300 };
        self.party.interrupt(odds, |party, at| {
            // A referee's page that reloads calls off its game, so that is done between games.
            let is_host = at == 0 && party.place == Place::ThisBrowser;
            let is_idle = |seat: &Seat<_>| {
                seat.view().is_some_and(|it| !it.is_playing()) && !seat.is_waiting()
            };
            self.has_reloads && (!is_host || party.seats().all(is_idle))
        });
    }

    fn play(&mut self) {
        for page in self.party.pages() {
            for index in 0..self.party.world.meeting(page).seats().len() {
                let mut rng: SeededRng = rand::SeedableRng::from_rng(self.party.world.rng());
                let seat = &self.party.world.meeting(page).seats()[index];
                let Some((view, action)) = self.next_action(seat, &mut rng) else { continue };
                if let Action::Move(Move::Guess(word)) = &action {
                    let guess = (
                        view.game_number(),
                        view.name_of(view.you.id),
                        word.parse().expect("a word"),
                    );
                    self.entered.push(guess);
                }
                self.party.world.with(page, |meeting, _| meeting.act(index, action));
            }
        }
    }

    fn next_action<'a>(
        &self,
        seat: &'a Seat<FiveLetters>,
        rng: &mut SeededRng,
    ) -> Option<(&'a RoomView, Action)> {
        let view = seat.view().filter(|_| !seat.is_waiting())?;
        let word = (*WORDS.choose(rng)?).to_owned();
        let action = match view.your_part().map(|you| you.status) {
            Some(Status::Choosing) => Action::Move(Move::SetWord(word)),
            Some(Status::Guessing) if rng.random_ratio(1, 40) => Action::Move(Move::GiveUp),
            Some(Status::Guessing) => Action::Move(Move::Guess(word)),
            _ if !view.you_lead() || view.is_playing() || view.game_number() == GAMES => None?,
            _ if view.table.list.own_words == 0 => own_list(&WORDS.join(" ")),
            _ if view.table.settings != self.settings => {
                Action::Move(Move::Configure(self.settings))
            }
            _ => (view.members.len() == self.players).then_some(Action::Start)?,
        };
        Some((view, action))
    }
}

fn simulate(seed: u64) -> Evening {
    let mut evening = Evening::new(seed);
    for _ in 0..20_000 {
        evening.party.gather();
        if evening.is_done() {
            return evening;
        }
        evening.play();
        evening.party.world.step();
        evening.interrupt();
    }
    panic!("seed {seed} never ends");
}

#[test]
fn everyone_agrees_on_the_score_and_no_move_is_doubled() {
    let (mut reloads, mut exact) = (0, 0);
    for seed in 0..144 {
        let evening = simulate(seed);
        let views: Vec<&RoomView> = evening.party.seats().filter_map(Seat::view).collect();
        let outcome = |view: &RoomView| {
            let points: Vec<u32> = view.members.iter().map(|member| member.points).collect();
            (view.table.game.clone(), view.headline(), points)
        };
        views.iter().for_each(|view| assert_eq!(outcome(view), outcome(views[0]), "seed {seed}"));
        assert_eq!(
            views[0].members.len(),
            evening.players,
            "seed {seed}: a seat was not found again"
        );

        for (browser, view) in evening
            .party
            .browsers
            .iter()
            .zip(&views)
            .filter(|_| evening.party.place != Place::OneDevice)
        {
            let record = browser.shelf.record::<Record>();
            let points = view.member(view.you.id).unwrap().points;
            assert_eq!(
                (2 * record.won + record.tied, record.played() as usize),
                (points, view.you.results.len()),
                "seed {seed}"
            );
        }

        // A guess that has no answer yet goes with a page that reloads, and one may come too late
        // for the clock. With neither, the board has exactly what was entered.
        let is_exact = evening.party.reloads == 0 && evening.settings.clock.is_none();
        for view in &views {
            let is_on_board = |name: &str| {
                evening.settings.mode == Mode::Together || name == view.name_of(view.you.id)
            };
            let entered = evening
                .entered
                .iter()
                .filter(|(game, name, _)| *game == GAMES && is_on_board(name));
            let entered: Vec<Word> = entered.map(|it| it.2).collect();
            let board = view.your_lane().map(|lane| lane.guesses.clone()).unwrap_or_default();
            let mut rest = entered.iter();
            assert!(
                board.iter().all(|guess| rest.any(|it| it == guess)),
                "seed {seed}: {board:?} of {entered:?}"
            );
            assert!(!is_exact || board == entered, "seed {seed}: {board:?} of {entered:?}");
        }
        reloads += evening.party.reloads;
        exact += usize::from(is_exact);
    }
    assert!(reloads > 200 && exact > 10, "{reloads} reloads, {exact} exact");
}
