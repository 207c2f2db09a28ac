//! How the model plays each puzzle, and its own account of a game's moves.

use std::{rc::Rc, sync::LazyLock};

use rand::{RngExt, seq::IndexedRandom};
use veranda::games::{
    cards::{CardSet, Suit},
    common::{Date, Game, Id, SeededRng, Step, shelf::Shelf},
    patio::{self, Design, Length, Project, SavedPatio},
    tricks::{self, Entry, Judge},
    whist::{self, Deal, Level, Occasion, Player, Players, Session},
    wordle::{
        BoardView, Host, Outcome, Row, Rules, Word,
        player::{self, Played, Slot, Update},
        protocol::{self, Token},
    },
    words::{Grid, ListAction, ListGame, Origin, Records},
};

/// What a game is about, and then each move that it holds.
pub type Moves = Vec<String>;

pub trait Playable: Game {
    /// Whether a move takes the place of the one before, as a design does.
    const IS_EDITED: bool = false;

    fn own(seed: u64) -> Self;

    /// What a route opens: the daily of a date, or one of a few links.
    fn opened(date: Option<Date>, link: u64, seed: u64) -> (Id, Self);

    /// `None` once it is over.
    fn next(&self, rng: &mut SeededRng) -> Option<Self::Action>;

    fn moves(&self) -> Moves;

    /// What makes this game's result the same as another's, once it has one.
    fn result(&self) -> Option<String> {
        None
    }

    /// How many results the statistics show.
    fn counted(_shelf: &Shelf) -> usize {
        0
    }
}

fn numbered(subject: String, moves: impl IntoIterator<Item = impl ToString>) -> Moves {
    let moves =
        moves.into_iter().enumerate().map(|(turn, it)| format!("{turn} {}", it.to_string()));
    [subject].into_iter().chain(moves).collect()
}

impl Playable for Judge {
    fn own(_: u64) -> Self {
        Self::default()
    }

    fn opened(_: Option<Date>, _: u64, seed: u64) -> (Id, Self) {
        (Id::own(seed), Self::default())
    }

    fn next(&self, rng: &mut SeededRng) -> Option<tricks::Action> {
        let card = CardSet::DECK.iter().nth(rng.random_range(0..52))?;
        Some(match self.trump() {
            None => tricks::Action::ChooseTrump(Suit::Hearts),
            Some(_) => tricks::Action::Enter(Entry::Card(card)),
        })
    }

    fn moves(&self) -> Moves {
        let cards = self.rounds().flat_map(|round| round.cards);
        self.trump().map(|trump| numbered(format!("tricks {trump:?}"), cards)).unwrap_or_default()
    }
}

impl Playable for SavedPatio {
    const IS_EDITED: bool = true;

    fn own(_: u64) -> Self {
        Self::default()
    }

    fn opened(_: Option<Date>, link: u64, _: u64) -> (Id, Self) {
        let project = Project::named(&link.to_string(), Design::default());
        (Id::of(&project), Self::linked(project))
    }

    fn next(&self, rng: &mut SeededRng) -> Option<patio::Action> {
        let [width, length] = [(); 2].map(|()| Length::inches(rng.random_range(24..3600)));
        Some(patio::Action::Edit(Design::rectangle(width, length).into(), Step::Single))
    }

    fn moves(&self) -> Moves {
        vec![format!("patio {:?}", self.project().design.shape)]
    }
}

const WORDS: [&str; 3] = ["CAT", "DOG", "EEL"];

fn word_search(title: &str, origin: Origin) -> ListGame {
    let grid = Rc::new(Grid::new(3, &WORDS.concat()).expect("three rows"));
    ListGame::new(crate::common::word_search::puzzle(title, grid, &WORDS).into(), origin)
}

impl Playable for ListGame {
    fn own(seed: u64) -> Self {
        word_search(&seed.to_string(), Origin::Own)
    }

    fn opened(date: Option<Date>, link: u64, _: u64) -> (Id, Self) {
        let game = date
            .map_or_else(|| Self::own(link), |it| word_search(&it.to_string(), Origin::Daily(it)));
        (game.id(), game)
    }

    fn next(&self, rng: &mut SeededRng) -> Option<ListAction> {
        let left: Vec<usize> = (0..WORDS.len()).filter(|&it| !self.moves().has_found(it)).collect();
        Some(ListAction::Select(self.puzzle().words()[*left.choose(rng)?].span))
    }

    fn moves(&self) -> Moves {
        let found = ListGame::moves(self).found().iter().map(|found| found.0.to_string());
        [format!("words {}", self.puzzle().title())].into_iter().chain(found).collect()
    }

    fn result(&self) -> Option<String> {
        self.is_complete().then(|| self.puzzle().title().to_owned())
    }

    fn counted(shelf: &Shelf) -> usize {
        shelf.record::<Records>().solved() as usize
    }
}

/// The first is always the answer.
static GUESSES: LazyLock<[Word; 3]> =
    LazyLock::new(|| ["CRANE", "SLOTH", "PUDGY"].map(|word| word.parse().expect("a word")));

fn board(slot: &Slot, seed: u64) -> Played {
    let (rules, rows) = (Rules::default(), Vec::new());
    let (language, alphabet) = Default::default();
    let board =
        BoardView { length: 5, host: Host::Honest, rules, rows, outcome: None, language, alphabet };
    let token = Token::new([seed, 0]);
    let game = protocol::Game { token, turn: 0, board, undone: false, verdict: None, save: None };
    Played::new(player::Settings::default().puzzle(slot, None), game, None, Date::EPOCH)
}

fn word_of(played: &Played) -> String {
    match &played.slot {
        Slot::Unlimited => format!("wordle {:?}", played.game.token),
        slot => format!("wordle {slot:?}"),
    }
}

impl Playable for Played {
    fn own(seed: u64) -> Self {
        board(&Slot::Unlimited, seed)
    }

    fn opened(date: Option<Date>, link: u64, seed: u64) -> (Id, Self) {
        let slot =
            date.map_or_else(|| Slot::Challenge(link.to_string()), |it| Slot::Daily(it.into()));
        (slot.id().expect("it has one"), board(&slot, seed))
    }

    fn next(&self, rng: &mut SeededRng) -> Option<Update> {
        let (mut game, guess, answer) = (self.game.clone(), *GUESSES.choose(rng)?, GUESSES[0]);
        game.turn += 1;
        game.board.rows.push(Row::of(guess, answer));
        let won = guess == answer;
        game.board.outcome =
            (won || game.turn == 6).then_some(Outcome { won, answer, spelling: None });
        (!self.is_over()).then_some(Update::Report(game))
    }

    fn moves(&self) -> Moves {
        numbered(word_of(self), self.game.board.rows.iter().map(|row| row.guess))
    }

    fn result(&self) -> Option<String> {
        self.is_over().then(|| word_of(self))
    }

    fn counted(shelf: &Shelf) -> usize {
        let stats = shelf.record::<player::Stats>();
        stats.categories().map(|it| stats.tally(it, Date::EPOCH).played as usize).sum()
    }
}

const PLAYERS: Players = {
    let club = Player::Bot(Level::Club);
    Players([Player::Person, club, Player::Person, club])
};

fn whist_card(session: &Session, choice: usize) -> Option<whist::Action> {
    let legal = session.play().view()?.legal();
    let card = legal.iter().nth(choice % legal.len())?;
    Some(whist::Action::Play { card, turn: session.turn(), players: PLAYERS })
}

/// With only the last trick and a half to play, so that hands end.
fn ending(mut session: Session) -> Session {
    for _ in 0..46 {
        let card = whist_card(&session, 0).expect("a card is left");
        session = session.apply(card).expect("it is legal");
    }
    session
}

impl Playable for Session {
    fn own(seed: u64) -> Self {
        ending(Self::new_game(whist::Rules::default(), seed))
    }

    fn opened(date: Option<Date>, link: u64, _: u64) -> (Id, Self) {
        let occasion = date.map_or(Occasion::Practice, Occasion::Daily);
        let deal = date.map_or_else(|| Deal::shuffled(whist::Seat::East, link), Deal::daily);
        (occasion.id(&deal), ending(Self::single(occasion, deal)))
    }

    fn next(&self, rng: &mut SeededRng) -> Option<whist::Action> {
        whist_card(self, rng.random_range(0..2))
    }

    fn moves(&self) -> Moves {
        let subject = format!("whist {}", Id::of(self.play().deal()));
        numbered(subject, self.play().table().cards().iter().skip(44))
    }

    fn result(&self) -> Option<String> {
        let counts = self.play().table().is_over() && self.occasion() != Some(Occasion::Practice);
        counts.then(|| Id::of(self.play().deal()).to_string())
    }

    fn counted(shelf: &Shelf) -> usize {
        shelf.record::<whist::Stats>().against(Level::Club).hands as usize
    }
}
