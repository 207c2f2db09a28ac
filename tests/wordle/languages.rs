//! The built-in languages: their lists, their daily words, challenges and records.

use std::collections::BTreeSet;

use veranda::games::{
    common::{Date, Game as _, Record},
    room::Context,
    wordle::{
        Daily, Language, Layout, ListFile, Referee, Rounds, Row, Strictness, Word, WordChoice,
        coach::Adviser,
        player::{Category, Played, Score, Settings, Stats},
        protocol::{Action, Game, Puzzle, Reply, Request},
        word_list::{Schedule, builtin},
    },
};

use crate::{LIBRARY, word, words};

fn language(code: &str) -> Language {
    code.parse().expect("a language")
}

fn schedule(language: Language) -> Vec<Word> {
    let text = builtin::text(ListFile::Daily(language));
    let schedule = Schedule::parse(text, &language.alphabet()).expect("a schedule");
    (0..text.lines().count() as i32)
        .map(|day| schedule.word_on(Schedule::FIRST_DAY.plus_days(day)))
        .collect()
}

fn day_of(language: Language, typed: &str) -> Date {
    let day = schedule(language).iter().position(|&it| it == word(typed)).expect("it has a day");
    Schedule::FIRST_DAY.plus_days(day as i32)
}

fn ask(referee: &mut Referee, request: Request) -> Result<Reply, String> {
    let context = Context { now: 0, entropy: [1, 2, 3], client: None };
    referee.handle(&request, &LIBRARY, context).map_err(|fault| fault.message)
}

/// Each guess goes to a referee that has only the game's save.
fn play(puzzle: &Puzzle, guesses: &[&str]) -> Result<Game, String> {
    let game_of = |reply| if let Reply::Game(game) = reply { game } else { panic!("{reply:?}") };
    let mut game = game_of(ask(&mut Referee::personal(), Request::Start(puzzle.clone()))?);
    for &guess in guesses {
        let (mut referee, Game { token, turn, save, .. }) = (Referee::personal(), game);
        ask(&mut referee, Request::Resume { token, save })?;
        game = game_of(ask(
            &mut referee,
            Request::Play { token, turn, action: Action::Guess(guess.into()) },
        )?);
    }
    Ok(game)
}

fn daily(language: Language, date: Date) -> Puzzle {
    Puzzle::Daily { date, language, strictness: Strictness::Normal }
}

#[test]
fn each_language_has_a_thousand_answers_that_can_be_guessed_and_have_a_day() {
    for language in Language::all() {
        let lexicon = WordChoice::built_in(language, 5).lexicon(&LIBRARY).unwrap();
        let guesses = LIBRARY.list(ListFile::Guesses(language, 5)).unwrap();
        let spelt = builtin::text(ListFile::Answers(language, 5)).lines().count();
        assert!(lexicon.answers().len() == spelt && spelt >= 1000, "{language}");
        assert!(lexicon.answers().iter().all(|&answer| guesses.contains(answer)), "{language}");
        assert_eq!(guesses.typed_in(&language.alphabet()), guesses);
        assert!(language.alphabet().spells(guesses.words()));
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(schedule(language))), lexicon.answers());
    }
}

#[test]
fn inflections_are_guesses_and_not_answers() {
    for (code, inflected, fair) in [
        ("es", "GATOS COMIO TENIA HAZLO NIÑAS", "ÁRBOL SUEÑO QUESO"),
        ("fr", "CHATS ETAIT IRONS AIMEE SUMES", "ÉCOLE COEUR LEÇON"),
    ] {
        let list = |file| LIBRARY.list(file).unwrap();
        let (answers, guesses) = (
            list(ListFile::Answers(language(code), 5)),
            list(ListFile::Guesses(language(code), 5)),
        );
        let typed = answers.typed_in(&language(code).alphabet());
        assert_eq!(
            words(inflected).into_iter().find(|&it| !guesses.contains(it) || typed.contains(it)),
            None
        );
        assert_eq!(words(fair).into_iter().find(|&it| !answers.contains(it)), None);
    }
}

#[test]
fn released_daily_words_never_change() {
    let digest = |code, days| {
        let letters: String =
            schedule(language(code))[..days].iter().map(Word::to_string).collect();
        letters
            .chars()
            .fold(0_u32, |digest, letter| digest.wrapping_mul(31).wrapping_add(letter.into()))
    };
    assert_eq!([digest("es", 1201), digest("fr", 1250)], [2_515_995_606, 3_136_697_895]);
}

#[test]
fn spanish_ignores_accents_but_shows_them_and_keeps_its_own_letter() {
    let spanish = language("es");
    let tree = daily(spanish, day_of(spanish, "ARBOL"));
    for guess in ["arbol", "ÁRBOL", "arból"] {
        let board = play(&tree, &[guess]).unwrap().board;
        assert_eq!((board.score(), board.spelt_rows()[0].guess), (Some(1), word("ÁRBOL")));
    }
    assert_eq!(play(&tree, &["crwth"]), Err("Not in the word list.".into()));
    let dream = play(&daily(spanish, day_of(spanish, "SUEÑO")), &["sueno"]).unwrap();
    assert_eq!(dream.board.rows[0].marks.to_string(), "OOO_O");
    let english = daily(Language::ENGLISH, Schedule::FIRST_DAY);
    assert_eq!(play(&english, &["sueño"]), Err("Use only the letters A to Z.".into()));
}

#[test]
fn each_language_has_its_own_board_and_record_of_a_day() {
    let (spanish, mut stats) = (language("es"), Stats::default());
    let today = day_of(spanish, "QUESO");
    let played = |language, guesses| {
        Played::new(
            daily(language, today),
            play(&daily(language, today), guesses).unwrap(),
            None,
            today,
        )
    };
    let (won, other) = (played(spanish, &["queso"]), played(Language::ENGLISH, &[]));
    assert_ne!(won.outcomes()[0].id(), &other.result_id());
    assert_eq!(won.result_id().date(), Some(today));

    let daily = Some(Daily { date: today, language: spanish });
    stats.count(Score { guesses: Some(1), daily, ..Score::new(won.category(), today) });
    stats.count(Score { daily: Some(today.into()), ..Score::new(other.category(), today) });
    let tally = |language| stats.tally(Category::daily(language), today);
    assert_eq!(
        [spanish, Language::ENGLISH, language("fr")].map(|it| (tally(it).played, tally(it).streak)),
        [(1, 1), (1, 0), (0, 0)]
    );
}

#[test]
fn a_challenge_carries_its_language_or_its_alphabet() {
    let challenge = |word, language| {
        let request =
            Request::challenge(word, Rounds::default(), &WordChoice::built_in(language, 5));
        let Ok(Reply::Challenge { code, .. }) = ask(&mut Referee::personal(), request) else {
            panic!("{word}")
        };
        Puzzle::Challenge { code, strictness: Strictness::Normal }
    };
    let spanish = challenge("jamón", language("es"));
    assert_eq!(play(&spanish, &["crwth"]), Err("Not in the word list.".into()));
    assert_eq!(play(&spanish, &["jamon"]).unwrap().board.outcome.unwrap().spelt(), word("JAMÓN"));
    let english = WordChoice::default();
    let reveals =
        |word| Request::challenge(word, Rounds::default(), &english).reveals_letters(&english);
    assert_eq!(["łódka", "cœur", "Алёна", "Արամե"].map(reveals), [false, false, false, true]);
    let russian = play(&challenge("Алёна", Language::ENGLISH), &["ююююю", "алена"]).unwrap().board;
    assert_eq!((russian.score(), russian.alphabet.keys(Layout::Qwerty).len()), (Some(2), 3));
}

#[test]
fn the_solver_knows_each_languages_dictionary() {
    let rows = ["SUENA", "DUEÑO"].map(|guess| Row::of(word(guess), word("SUEÑO")));
    let advice = Adviser::new(&LIBRARY.weights(language("es")).unwrap()).advise(
        Default::default(),
        &rows,
        1,
    );
    assert_eq!(advice.remaining.words, [word("SUEÑO")]);
}

#[test]
fn a_language_brings_its_keyboard_unless_another_was_chosen() {
    let mut settings = Settings::default();
    settings.set_language(Language::of_tag("fr-CA").unwrap());
    assert_eq!(settings.layout, Layout::Azerty);
    settings.layout = Layout::Dvorak;
    settings.set_language(language("es"));
    assert_eq!((settings.layout, Language::of_tag("de")), (Layout::Dvorak, None));
}
