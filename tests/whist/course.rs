use veranda::games::whist::{
    Seat,
    course::{LESSONS, Lesson, Progress},
    engine::{Attempt, Solver},
};

use crate::common::{
    cards::cards,
    shelf::{self, now},
};

/// The cards that each ending's convention plays.
const ANSWERS: [[&str; Lesson::ENDINGS]; LESSONS.len()] = [
    ["QH", "JD", "TS"],
    ["KS", "KC", "KH"],
    ["4S", "5D", "2D"],
    ["AC", "AD", "KH"],
    ["JH QH", "9H JH QH", "TS JS QS"],
    ["KH", "9S JS", "AS"],
    ["QC KC", "8C", "QC"],
];

#[test]
fn the_solver_accepts_the_convention_and_no_other_card() {
    let mut solver = Solver::default();
    for (lesson, answers) in LESSONS.iter().zip(ANSWERS) {
        for (number, answer) in answers.into_iter().enumerate() {
            let (position, mut accepted) = (lesson.position(number), Vec::new());
            assert_eq!(position.turn(), Seat::South);
            for card in position.legal().iter() {
                let attempt = Attempt::new(&position, card, &mut solver).unwrap();
                let won = attempt.line.iter().filter(|trick| trick.2.side() == Seat::South.side());
                assert_eq!(won.count(), usize::from(attempt.tricks), "{} {card}", lesson.name);
                assert_eq!(attempt.line.len(), position.hands[Seat::South as usize].len());
                accepted.extend((attempt.tricks == attempt.best).then_some(card));
            }
            assert_eq!(accepted, cards(answer), "{} {number}", lesson.name);
            assert!(accepted.len() < position.legal().len(), "{} {number}", lesson.name);
        }
    }
}

#[test]
fn progress_is_kept_for_each_ending() {
    let shelf = shelf::empty();
    [2, 0, 2].iter().for_each(|&ending| shelf.count(&Progress::result(&LESSONS[1], ending), now()));
    let progress = shelf.record::<Progress>();
    assert_eq!([0, 1].map(|it| progress.unsolved(&LESSONS[it])), [vec![0, 1, 2], vec![1]]);
}
