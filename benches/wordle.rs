//! Mystery's two figures: how often its cheat can be caught, and how many guesses it costs.
//!
//! Simulated players meet the real host. Two detectors then judge each game:
//!
//! - The *exact* one knows the word list, every guess and the cheat's own weights, and calls by
//!   the likelihood ratio. By the Neyman–Pearson lemma no detector is right more often.
//! - The *trained* one sees only marks and lengths. It learns from half of the games and is scored
//!   on the rest. It needs no model of the cheat, so it checks the exact one, and it can judge the
//!   baseline, the plain cheating host.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use veranda::games::{
    common::{SeededRng, seeded_rng},
    wordle::{
        Board, Host, Lexicon, Library, Mark, Rounds, Row, Rules, Word, WordChoice, groups, mystery,
    },
};

/// Of each kind, for each player.
const GAMES: usize = 20_000;
const TARGET: f64 = 0.6;

#[derive(Clone, Copy)]
enum Player {
    /// Opens with SLATE, then plays the candidate that splits the rest into the most groups.
    Skilled,
    /// Plays any word that agrees with all of the clues.
    Steady,
    /// As steady, but one guess in four ignores the clues.
    Careless,
}

/// The skilled player's choices, which depend only on the candidates.
type Book = HashMap<Vec<Word>, Word>;

impl Player {
    fn guess(self, left: &[Word], all: &[Word], book: &mut Book, rng: &mut SeededRng) -> Word {
        let pool = match self {
            Self::Skilled if left.len() == all.len() => return "SLATE".parse().expect("a word"),
            Self::Skilled => {
                let best = || left.iter().max_by_key(|&&guess| groups(guess, left).len());
                return *book.entry(left.to_vec()).or_insert_with(|| *best().expect("a candidate"));
            }
            Self::Steady => left,
            Self::Careless => [all, left, left, left].choose(rng).expect("a pool"),
        };
        *pool.choose(rng).expect("a candidate")
    }
}

struct Transcript {
    rows: Vec<Row>,
    /// The chance of these replies from Mystery's cheat, over that from an honest host.
    likelihood_ratio: f64,
}

fn simulate(lexicon: &Lexicon, player: Player, host: Host, cheats: bool) -> Vec<Transcript> {
    let (mut book, mut rng) = (Book::new(), seeded_rng(u64::from(cheats)));
    let rules = Rules { rounds: Rounds::UNLIMITED, ..Rules::default() };
    let boards = (1000..).map(|seed| Board::new(lexicon.clone(), host, rules, seed));
    let play = |mut board: Board| {
        let (mut left, mut likelihood_ratio) = (lexicon.answers().to_vec(), 1.0);
        while board.outcome().is_none() {
            let guess = player.guess(&left, lexicon.answers(), &mut book, &mut rng);
            let row = board.guess(&guess.to_string()).expect("the guess is in the list");
            let total: u64 = groups(guess, &left).into_iter().map(mystery::weight).sum();
            let before = left.len() as f64;
            left.retain(|&word| row.allows(word));
            let loaded = mystery::weight((row.marks, left.len())) as f64 / total as f64;
            likelihood_ratio *= loaded / (left.len() as f64 / before);
        }
        Transcript { rows: board.rows(), likelihood_ratio }
    };
    boards.filter(|board| board.cheats() == cheats).take(GAMES).map(play).collect()
}

/// The share of right calls, over equal numbers of honest and cheating games.
fn accuracy(
    honest: &[Transcript],
    cheating: &[Transcript],
    accuses: impl Fn(&Transcript) -> bool,
) -> f64 {
    let rate = |games| mean(games, |game| f64::from(accuses(game)));
    (rate(cheating) + 1.0 - rate(honest)) / 2.0
}

/// The game's length, and for each row its marks and its numbers of Hits and Presents.
fn features(game: &Transcript) -> impl Iterator<Item = [usize; 3]> {
    let rows = game.rows.iter().enumerate().flat_map(|(index, Row { marks, .. })| {
        let score = marks.count(Mark::Hit) * 10 + marks.count(Mark::Present);
        [[0, index, marks.code().into()], [1, index, score]]
    });
    rows.chain([[2, game.rows.len(), 0]])
}

/// Logistic regression by gradient descent, scored on games that it has not seen.
fn trained_accuracy(honest: &[Transcript], cheating: &[Transcript]) -> f64 {
    let ((honest, held_honest), (cheating, held_cheating)) =
        (honest.split_at(GAMES / 2), cheating.split_at(GAMES / 2));
    let mut weights = HashMap::<[usize; 3], f64>::new();
    let odds = |weights: &HashMap<_, f64>, game: &Transcript| {
        features(game).filter_map(|feature| weights.get(&feature)).sum::<f64>()
    };
    for pass in 1..=4 {
        for (game, label) in honest.iter().zip(cheating).flat_map(|(h, c)| [(h, 0.0), (c, 1.0)]) {
            let error = label - 1.0 / (1.0 + (-odds(&weights, game)).exp());
            for feature in features(game) {
                *weights.entry(feature).or_default() += error * 0.005 / f64::from(pass);
            }
        }
    }
    accuracy(held_honest, held_cheating, |game| odds(&weights, game) > 0.0)
}

fn mean(games: &[Transcript], value: impl Fn(&Transcript) -> f64) -> f64 {
    games.iter().map(value).sum::<f64>() / games.len() as f64
}

fn main() {
    let lexicon = WordChoice::default().lexicon(&Library::embedded()).expect("the lists load");
    let length = |games: &[Transcript]| mean(games, |game| game.rows.len() as f64);
    let lost = |games: &[Transcript]| 100.0 * mean(games, |game| f64::from(game.rows.len() > 6));
    println!("Mystery: {GAMES} games of each kind for each player, on the built-in list");
    println!("Target: no detector is right more than 60% of the time, and the cheat costs guesses");
    println!("player    host              guesses   cost  over six  trained   exact");
    for (name, player) in
        [("skilled", Player::Skilled), ("steady", Player::Steady), ("careless", Player::Careless)]
    {
        let honest = simulate(&lexicon, player, Host::Mystery, false);
        let (usual, usually_lost) = (length(&honest), lost(&honest));
        println!("{name:9} honest            {usual:7.2}        {usually_lost:8.1}%");
        for (title, host) in [("Mystery's cheat", Host::Mystery), ("cheating host", Host::Cheating)]
        {
            let games = simulate(&lexicon, player, host, true);
            let (cost, trained) = (length(&games) - usual, trained_accuracy(&honest, &games));
            print!("{name:9} {title:17} {:7.2} {cost:+6.2} ", length(&games));
            print!("{:8.1}% {:7.1}%", lost(&games), 100.0 * trained);
            if host == Host::Mystery {
                let exact = accuracy(&honest, &games, |game| game.likelihood_ratio > 1.0);
                let met = exact.max(trained) <= TARGET && cost > 0.0;
                print!(" {:6.1}%  {}", 100.0 * exact, if met { "met" } else { "MISSED" });
            }
            println!();
        }
    }
}
