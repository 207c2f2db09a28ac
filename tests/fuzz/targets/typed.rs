//! Whatever is typed into a field, one field a line.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use veranda::games::{
    cards::{Card, CardSet, Suit},
    common::Date,
    patio::{Limit, Money, Percent, Units, Weight, read_count},
    room::{Code, Name},
    tricks::Judge,
    wordle::{
        Alphabet, Host, Language, ListFile, Marks, Rounds, Word, WordChoice,
        coach::{self, Request, Task, Update, Verdict, WeightedRequest, Worksheet},
        word_list::Weights,
    },
};

use super::{LIBRARY, reload, show};

pub fn run(text: &str) -> bool {
    let (mut judge, mut worksheet, mut taken) =
        (Judge::new(Suit::Hearts), Worksheet::default(), false);
    for line in text.lines().take(24) {
        taken |= measure(line) | date(line);
        taken |= reads_back::<Card>(line) | reads_back::<Suit>(line) | reads_back::<CardSet>(line);
        taken |= reads_back::<Word>(line) | reads_back::<Marks>(line) | reads_back::<Rounds>(line);
        taken |= reads_back::<Code>(line) | reads_back::<Name>(line);
        line.parse().into_iter().for_each(|entry| judge.enter(entry));
        clue(&mut worksheet, line);
    }
    use_judge(judge);
    use_worksheet(&worksheet);
    taken
}

fn reads_back<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) -> bool {
    let read = text.parse::<T>().map_err(|error| error.to_string());
    if let Ok(value) = &read {
        assert_eq!(value.to_string().parse().ok().as_ref(), Some(value));
    }
    read.is_ok()
}

fn date(text: &str) -> bool {
    let Ok(date) = text.parse::<Date>() else { return false };
    show((date.in_words(), date.weekday(), date.plus_days(1), date.plus_days(-1)));
    reads_back::<Date>(text)
}

/// A field shows what it has read, and must take that text again.
fn measure(text: &str) -> bool {
    let mut taken = read_count(text, 10_000).is_ok();
    for limit in [Limit::SIDE, Limit::POSITION, Limit::PAVER, Limit::SHIFT] {
        for units in [Units::Imperial, Units::Metric] {
            let Ok(length) = limit.read(text, units).map_err(|why| why.to_string()) else {
                continue;
            };
            let again = limit.read(&length.show(units, limit.scale), units).expect("it reads back");
            assert!((again - length).nanometres().abs() <= units.tape_step().nanometres());
            taken = true;
        }
    }
    if let Ok(price) = Money::read(text) {
        assert_eq!(Money::read(&price.to_string()), Ok(price));
    }
    show(Weight::read(text, Units::Imperial, 0.76).map_err(|why| why.to_string()));
    if let Ok(rate) = Percent::read_slope(text) {
        show(rate.as_ratio());
        assert_eq!(Percent::read(&rate.to_string()), Ok(rate));
    }
    taken
}

/// `CRANE 01020`: a guess, and how often each of its tiles is pressed.
fn clue(worksheet: &mut Worksheet, line: &str) {
    let (guess, presses) = line.split_once(' ').unwrap_or((line, ""));
    if worksheet.add(guess, &Alphabet::default()).is_ok() {
        for (place, digit) in presses.bytes().enumerate().take(6) {
            (0..digit % 3).for_each(|_| worksheet.cycle(worksheet.rows().len() - 1, place));
        }
    }
}

pub fn use_judge(mut judge: Judge) {
    for trick in judge.rounds() {
        show((trick.to_string(), trick.reason(), trick.repeats()));
    }
    show((judge.leaders(), judge.player()));
    judge.undo();
    reload(&judge);
}

pub fn use_worksheet(worksheet: &Worksheet) {
    let rows = reload(worksheet).rows().to_vec();
    if rows.is_empty() {
        return;
    }
    let answers = LIBRARY.list(ListFile::Answers(Language::ENGLISH, 5)).expect("it is built in");
    let fits = |word: &Word| rows.iter().all(|row| row.allows(*word));
    if let Some(contradiction) = coach::contradiction(&rows) {
        assert_eq!(answers.words().iter().copied().find(fits), None, "{}", contradiction.reason);
        return;
    }
    // Few words, so that the coach is quick, with some that agree with the rows.
    let mut few: Vec<Word> = answers.words().iter().copied().filter(fits).take(6).collect();
    few.extend(answers.words().iter().step_by(300));
    let dictionary: Vec<Word> = rows.iter().map(|row| row.guess).collect();
    let weights = Weights::equal(few.clone().into());
    let mut check = |update| {
        if let Update::Review(verdicts) = update {
            let in_range = |it: &Verdict| it.skill() <= 100 && it.luck() <= Some(100);
            assert!(verdicts.iter().all(in_range));
        }
    };
    for task in [Task::Advise(3), Task::Review, Task::Judge(few[0]), Task::Force(Host::Absurdle)] {
        let (words, rules) = (WordChoice::default(), worksheet.rules);
        let request = Request { words, dictionary: None, rules, rows: rows.clone(), task };
        coach::run(&request, &few, &dictionary, &mut check);
        coach::run_weighted(
            &WeightedRequest { language: Language::ENGLISH, rules, rows: request.rows, task },
            &weights,
            &mut check,
        );
    }
}
