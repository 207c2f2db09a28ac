//! Browsers that play dailies, and pass each other links.

use std::sync::LazyLock;

use veranda::games::{
    circle::{Arrival, Circle, Contest, Edit, Period, Player, Scored, Span, Table, You},
    common::{Date, shelf::Shelf},
    room::Profile,
    whist::{self, Deal, FinishedHand, Play, Seat, SharedResult},
    wordle::{
        self, Board, Daily, Language, Library, ListFile, Rules, WordChoice,
        word_list::{Schedule, builtin},
    },
};

use crate::common::shelf::{empty, now};

pub static LIBRARY: LazyLock<Library> = LazyLock::new(Library::embedded);
pub const ADDRESS: &str = "https://some-long-family-name.github.io/veranda/";
pub const WORD: Contest = Contest::Word(Language::ENGLISH);

/// A day of March 2026. The 2nd is a Monday.
pub fn march(day: u8) -> Date {
    Date::new(2026, 3, day).expect("a day")
}

pub fn today() -> Date {
    march(8)
}

/// Won in that many guesses, or lost with 7.
pub fn word_in(language: Language, date: Date, guesses: usize, hinted: bool) -> Scored {
    let schedule = Schedule::parse(builtin::text(ListFile::Daily(language)), &language.alphabet());
    let answer = schedule.expect("a schedule").word_on(date);
    let lexicon = WordChoice::built_in(language, 5).lexicon(&LIBRARY).expect("the lists");
    let wrong = lexicon.answers().iter().rev().filter(|&&it| it != answer).take(guesses - 1);
    let mut board = Board::with_answer(lexicon.clone(), answer, Rules::default()).expect("a board");
    for guess in wrong.chain([&answer]).take(6) {
        board.guess(&guess.to_string()).expect("a guess");
    }
    wordle::circle::scored(Daily { date, language }, &board.view(), hinted).expect("it is over")
}

pub fn word(day: u8, guesses: usize) -> Scored {
    word_in(Language::ENGLISH, march(day), guesses, false)
}

/// Everyone plays their highest card.
pub fn hand(date: Date) -> SharedResult {
    let mut play = Play::new(Deal::daily(date));
    while let Some(card) = play.legal().highest() {
        play.play(card).expect("it is legal");
    }
    SharedResult {
        name: None,
        seat: Seat::South,
        hand: FinishedHand::new(&play).expect("it is over"),
    }
}

pub fn deal(date: Date) -> Scored {
    whist::circle::scored(date, &hand(date)).expect("it is the daily")
}

pub struct Browser(pub Shelf);

impl Browser {
    pub fn of(name: &str) -> Self {
        let shelf = empty();
        shelf.change_setting(|profile: &mut Profile| profile.name = name.to_owned());
        Self(shelf)
    }

    /// Gives its link.
    pub fn finish(&self, result: &Scored) -> String {
        format!("{ADDRESS}{}", You::enter(&self.0, result, now()).route())
    }

    /// What the page says.
    pub fn paste(&self, text: &str) -> String {
        let arrival =
            Arrival::read(text, &self.0.record(), &LIBRARY, today()).expect("the lists are here");
        Vec::from_iter(arrival.add_to(&self.0, now()).into_iter().chain(arrival.trouble()))
            .join(" ")
    }

    pub fn players(&self) -> Vec<Player> {
        self.0.record::<Circle>().players(self.0.setting::<You>().id())
    }

    pub fn edit(&self, is_it: impl Fn(&Player) -> bool, edit: Edit) {
        Circle::edit(
            &self.0,
            &self.players().into_iter().find(is_it).expect("a player"),
            edit,
            now(),
        );
    }

    pub fn share_the_circle(&self) -> (String, Date) {
        let all = self.0.record::<Circle>().catch_up(&self.players(), today(), ADDRESS.len());
        all.map(|(bundle, first)| (format!("{ADDRESS}{}", bundle.route()), first)).expect("results")
    }

    pub fn table(&self, contest: Contest, span: Span) -> Table {
        self.0.record::<Circle>().table(
            &self.players(),
            contest,
            Period { span, date: today() },
            today(),
        )
    }

    /// Each row as `name points won/played average streak missed`.
    pub fn week(&self, contest: Contest) -> Vec<String> {
        let rows = self.table(contest, Span::Week).0.into_iter().map(|it| {
            let (played, average) = (it.results.len(), it.average().unwrap_or_default());
            format!(
                "{} {} {}/{played} {average} {} {}",
                it.player.title, it.points, it.won, it.streak, it.missed
            )
        });
        rows.collect()
    }
}
