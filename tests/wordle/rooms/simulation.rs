//! Whole matches, by every way to meet, over a network that drops, repeats and delays messages,
//! while connections are cut, pages reload and the server restarts.

use std::rc::Rc;

use rand::{RngExt, seq::IndexedRandom};
use veranda::games::{
    common::{SeededRng, shelf::Shelf},
    room::{Meeting, Name, Place, Remedy, Seat},
    wordle::{
        Host, Word,
        rooms::{
            Action, Clock, FiveLetters, Mode, Move, Record, RoomView, Settings, Status, Table,
        },
    },
};

use super::table::{LIBRARY, own_list};
use crate::common::{
    shelf,
    world::{PageId, SERVER, World},
};

const GAMES: u32 = 3;
const WORDS: [&str; 6] = ["PORCH", "SWING", "CHAIR", "SHADE", "LEMON", "PLANT"];

struct Browser {
    shelf: Rc<Shelf>,
    name: Name,
    page: Option<PageId>,
}

struct Evening {
    world: World<'static, Table>,
    place: Place,
    settings: Settings,
    players: usize,
    /// The first has opened the room.
    browsers: Vec<Browser>,
    /// The guesses that the players have entered, each after its game and its player's name.
    entered: Vec<(u32, String, Word)>,
    has_reloads: bool,
    /// A new invitation counts as one.
    reloads: usize,
}

impl Evening {
    fn new(seed: u64) -> Self {
        let mut world = World::new(&*LIBRARY, seed);
        let place = [Place::Server(SERVER.into()), Place::ThisBrowser, Place::OneDevice]
            [seed as usize / 12 % 3]
            .clone();
        let settings = Settings {
            mode: Mode::ALL[seed as usize % 3],
            host: Host::ALL[seed as usize % 4],
            clock: world.rng().random_bool(0.5).then_some(Clock::PRESETS[0]),
            ..Settings::default()
        };
        let players = world.rng().random_range(2..=8);
        let mut names: Vec<Name> =
            (0..players).map(|at| format!("P{at}").parse().expect("a name")).collect();
        let browser = |name| Browser { shelf: shelf::empty().into(), name, page: None };
        let mut browsers = vec![browser(names[0].clone())];
        if place != Place::OneDevice {
            browsers.extend(names.drain(1..).map(browser));
        }
        let open = |shelf: &Shelf, rng| Meeting::open(place.clone(), names, false, shelf, rng);
        browsers[0].page = Some(world.open(&browsers[0].shelf, open));
        world.wait(2);
        world.set_lossy(true);
        Self {
            world,
            place,
            settings,
            players,
            browsers,
            entered: Vec::new(),
            has_reloads: seed / 36 > 0,
            reloads: 0,
        }
    }

    fn seats(&self) -> impl Iterator<Item = &Seat<FiveLetters>> {
        self.browsers
            .iter()
            .filter_map(|it| it.page)
            .flat_map(|page| self.world.meeting(page).seats())
    }

    fn is_done(&self) -> bool {
        let is_over = |view: &RoomView| view.game_number() == GAMES && !view.is_playing();
        self.seats().filter(|seat| seat.view().is_some_and(is_over) && !seat.is_waiting()).count()
            == self.players
    }

    /// Brings in whoever has no page yet, or needs a new invitation.
    fn gather(&mut self) {
        let host = self.browsers[0].page.expect("the room is open");
        let code = self.world.meeting(host).saved().code().expect("it has a code");
        for at in 1..self.browsers.len() {
            let Browser { shelf, name, page } = &self.browsers[at];
            let stop = page.map(|page| self.world.meeting(page).stop().map(|stop| stop.remedy));
            assert!(stop.flatten().is_none_or(|remedy| remedy == Remedy::NewInvitation));
            let (shelf, name) = (shelf.clone(), name.clone());
            self.browsers[at].page = Some(match (stop, &self.place) {
                (Some(None), _) => continue,
                (_, Place::Server(_)) => self.world.open(&shelf, |shelf, rng| {
                    Meeting::join(SERVER.into(), code, name, shelf, rng)
                }),
                _ => self.invite(host, &shelf, name),
            });
            self.reloads += usize::from(stop.is_some());
        }
    }

    fn invite(&mut self, host: PageId, shelf: &Rc<Shelf>, name: Name) -> PageId {
        self.world.with(host, |meeting, shelf| meeting.invite(shelf));
        self.world.step();
        let invitation = self.world.offered(host).expect("an invitation");
        let guest = self
            .world
            .open(shelf, |shelf, rng| Meeting::answer(invitation, name, false, shelf, rng));
        self.world.step();
        let reply = self.world.offered(guest).expect("a reply").token();
        assert_eq!(self.world.with(host, |meeting, _| meeting.take_reply(&reply)), Ok(()));
        guest
    }

    fn interrupt(&mut self) {
        for at in 0..self.browsers.len() {
            let page = self.browsers[at].page.expect("everyone has come");
            // A referee's page that reloads calls off its game, so that is done between games.
            let is_host = at == 0 && self.place == Place::ThisBrowser;
            let may_reload = !is_host
                || self
                    .seats()
                    .all(|it| it.view().is_some_and(|it| !it.is_playing()) && !it.is_waiting());
            let is_referee = self.world.meeting(page).is_referee();
            let odds = if self.place == Place::OneDevice { 30 } else { 300 };
            match self.world.rng().random_range(0..odds) {
                0 if !is_referee => self.world.cut(page),
                1 if may_reload && self.has_reloads => {
                    self.browsers[at].page = Some(self.world.reload(page));
                    self.reloads += 1;
                }
                _ => {}
            }
        }
        if self.world.rng().random_ratio(1, 400) {
            let state = self.world.stop_server();
            self.world.wait(3);
            self.world.start_server(Some(&state));
        }
    }

    fn play(&mut self) {
        for page in Vec::from_iter(self.browsers.iter().filter_map(|it| it.page)) {
            for index in 0..self.world.meeting(page).seats().len() {
                let mut rng: SeededRng = rand::SeedableRng::from_rng(self.world.rng());
                let seat = &self.world.meeting(page).seats()[index];
                let Some((view, action)) = self.next_action(seat, &mut rng) else { continue };
                if let Action::Move(Move::Guess(word)) = &action {
                    let guess = (
                        view.game_number(),
                        view.name_of(view.you.id),
                        word.parse().expect("a word"),
                    );
                    self.entered.push(guess);
                }
                self.world.with(page, |meeting, _| meeting.act(index, action));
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
        evening.gather();
        if evening.is_done() {
            return evening;
        }
        evening.play();
        evening.world.step();
        evening.interrupt();
    }
    panic!("seed {seed} never ends");
}

#[test]
fn everyone_agrees_on_the_score_and_no_move_is_doubled() {
    let (mut reloads, mut exact) = (0, 0);
    for seed in 0..144 {
        let evening = simulate(seed);
        let views: Vec<&RoomView> = evening.seats().filter_map(Seat::view).collect();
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

        for (browser, view) in
            evening.browsers.iter().zip(&views).filter(|_| evening.place != Place::OneDevice)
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
        let is_exact = evening.reloads == 0 && evening.settings.clock.is_none();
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
        reloads += evening.reloads;
        exact += usize::from(is_exact);
    }
    assert!(reloads > 200 && exact > 10, "{reloads} reloads, {exact} exact");
}
