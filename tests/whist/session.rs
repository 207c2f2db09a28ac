//! Games and single hands on the shelf, and what they count for.

use std::rc::Rc;

use veranda::games::{
    common::{
        Date, Game as _, Id,
        shelf::{Kind, Shelf},
    },
    whist::{
        Action, Deal, Level, Occasion, Player, Players, Record, Rules, Seat, Session, Side, Stats,
        bots, lesson,
    },
};

use crate::common::shelf::{self, now};

const TODAY: Date = Date::new(2027, 3, 1).expect("a date");

struct Table(Shelf);

impl Table {
    fn with_game() -> Self {
        let table = Self(shelf::empty());
        table.0.open(&Id::own(1), Session::new_game(Rules::default(), 1));
        table
    }

    fn open(&self, occasion: Occasion, deal: Deal) {
        self.0.open(&occasion.id(&deal), Session::single(occasion, deal));
    }

    fn open_daily(&self, date: Date) {
        self.open(Occasion::Daily(date), Deal::daily(date));
    }

    fn id(&self) -> Id {
        self.0.current::<Session>().expect("something is open").id.clone()
    }

    fn session(&self) -> Rc<Session> {
        self.0.game(&self.id()).expect("it is a session")
    }

    fn act(&self, action: Action) {
        self.0.apply::<Session>(&self.id(), action, now()).expect("it is legal");
    }

    /// Each card comes twice, as it may from two tabs.
    fn play_on(&self, cards: usize, players: Players) {
        for _ in 0..cards {
            let Some(view) = self.session().play().view() else { return };
            let (card, turn) = (bots::club(&view).card, self.session().turn());
            (0..2).for_each(|_| self.act(Action::Play { card, turn, players }));
        }
    }

    fn cards_down(&self) -> usize {
        self.session().play().table().cards().len()
    }

    fn against(&self, level: Level) -> Record {
        self.0.record::<Stats>().against(level)
    }
}

fn against(level: Level) -> Players {
    Players([Player::Bot(Level::Club), Player::Bot(level), Player::Person, Player::Bot(level)])
}

#[test]
fn undo_returns_to_a_persons_last_turn_until_the_hand_is_scored() {
    let (table, players) = (Table::with_game(), Players::default());
    let undo = || table.0.undo::<Session>(&table.id(), now()).unwrap();
    table.open(Occasion::Lesson, lesson::deal());
    table.play_on(3, players);
    undo();
    assert_eq!(table.cards_down(), 3);
    table.play_on(1, players);
    let before = table.session();
    table.play_on(3, players);
    undo();
    assert_eq!(table.session(), before);
    table.play_on(52, players);
    undo();
    assert!(table.session().score().is_some());
}

#[test]
fn every_hand_is_as_it_was_left_and_one_that_only_bots_played_is_not_saved() {
    let (table, players) = (Table::with_game(), Players::default());
    table.play_on(5, players);
    table.open_daily(TODAY);
    table.play_on(7, players);
    table.open(Occasion::Practice, lesson::deal());
    table.play_on(52, players);
    table.open(Occasion::Lesson, lesson::deal());
    table.play_on(3, players);
    table.open_daily(TODAY.plus_days(1));
    assert_eq!((table.cards_down(), shelf::games::<Session>(&table.0).len()), (0, 3));

    table.open(Occasion::Practice, lesson::deal());
    assert_eq!(table.cards_down(), 52);
    table.open(Occasion::of_link(&Deal::daily(TODAY), TODAY), Deal::daily(TODAY));
    assert_eq!(table.cards_down(), 7);
    table.0.resume(Kind::of::<Session>(), &Id::own(1));
    assert_eq!((table.session().occasion(), table.cards_down()), (None, 5));
}

#[test]
fn statistics_count_games_and_dailies_against_bots_once() {
    let (table, mut players) = (Table::with_game(), Players::default());
    players.0[Seat::West as usize] = Player::Bot(Level::Expert);
    for seed in 2..20 {
        table.play_on(52, players);
        table.act(Action::DealNext { seed });
    }
    table.0.duplicate(Kind::of::<Session>(), &table.id(), now());
    let session = table.session();
    let game = session.game().unwrap();
    let tricks: Vec<u32> = game.sheet().hands().map(|score| score.tricks[0].into()).collect();
    let expected = Record {
        games: 1,
        games_won: (game.winner() == Some(Side::NorthSouth)).into(),
        hands: tricks.len() as u32,
        hands_won: tricks.iter().filter(|&&taken| taken > 6).count() as u32,
        tricks: tricks.iter().sum(),
        ..Record::default()
    };
    assert_eq!(table.against(Level::Expert), expected);

    for day in [TODAY.plus_days(-1), TODAY, TODAY] {
        table.open_daily(day);
        table.play_on(52, Players::default());
    }
    let counted = table.0.record::<Stats>();
    assert_eq!((counted.against(Level::Club).hands, counted.streak(TODAY).current), (2, 2));

    table.open(Occasion::Lesson, lesson::deal());
    table.play_on(52, Players::default());
    table.0.open(&Id::own(2), Session::new_game(Rules::default(), 77));
    table.play_on(52, Players([Player::Person; 4]));
    assert_eq!(table.0.record::<Stats>(), counted);
}

#[test]
fn a_rubber_counts_itself_and_each_of_its_games() {
    let table = Table(shelf::empty());
    table.0.open(&Id::own(1), Session::new_game(Rules::RUBBER, 1));
    for seed in 2..42 {
        table.play_on(52, Players::default());
        table.act(Action::DealNext { seed });
    }
    let (sheet, record) = (table.session().game().unwrap().sheet(), table.against(Level::Club));
    let [ours, theirs] = sheet.games_won().map(u32::from);
    assert_eq!(ours.max(theirs), 2);
    assert_eq!((record.games, record.games_won), (ours + theirs, ours));
    assert_eq!((record.rubbers, record.rubbers_won), (1, ours / 2));
    assert_eq!(record.hands as usize, sheet.hands().count());
}

#[test]
fn a_hand_counts_against_the_weakest_bots_that_played_it_and_keeps_its_players() {
    let table = Table::with_game();
    table.play_on(48, against(Level::Casual));
    table.play_on(4, against(Level::Expert));
    assert_eq!((table.against(Level::Casual).hands, table.against(Level::Expert).hands), (1, 0));

    let mut moved = against(Level::Expert);
    moved.0.rotate_left(1);
    assert_eq!(table.session().players(moved), against(Level::Expert));

    let changed_sides = Table::with_game();
    changed_sides.play_on(48, against(Level::Club));
    changed_sides.play_on(4, moved);
    assert_eq!(changed_sides.session().outcomes(), []);
}
