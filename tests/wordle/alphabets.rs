//! Lists in other alphabets: their letters, their keys, and the rules and the coach on them.

use proptest::{prelude::*, sample::select};
use veranda::games::{
    common::{Game, stored},
    read::{Choices, Content},
    wordle::{
        Alphabet, Board, Host, Language, Layout, Marks, Press, Row, Rules, Strictness, Word,
        WordChoice,
        coach::{
            self, Request, Task, Update,
            engine::{Cost, Position},
        },
        player::{IgnoreAccents, SavedList},
        word_list::{Length, read},
    },
};

use crate::{
    LIBRARY, SCRIPTS, answers_text, common::seeded, crowded_word, transliterated, word, words,
};

fn alphabet(list: &str, ignores_accents: bool) -> Alphabet {
    Alphabet::of(&words(list), ignores_accents).expect("few enough letters")
}

fn read_list(text: &str) -> Result<Vec<Word>, String> {
    let reading = read(&Content::Text(text.to_owned()), Length::Fixed(5), Choices::default());
    reading.map(|it| it.found).map_err(|why| why.to_string())
}

#[test]
fn a_list_gets_its_usual_keyboard() {
    for (list, ignores_accents, layout, keys) in [
        ("crane", false, Layout::Qwerty, "QWERTYUIOP ASDFGHJKL ZXCVBNM"),
        ("sueño árbol", true, Layout::Qwerty, "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM"),
        ("sueño", false, Layout::Dvorak, "Ñ PYFGCRL AOEUIDHTNS QJKXBMWVZ"),
        ("größe grüne", false, Layout::Qwerty, "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMẞ"),
        ("école bâton", false, Layout::Azerty, "ÂÉ AZERTYUIOP QSDFGHJKLM WXCVBN"),
        ("école bâton", true, Layout::Azerty, "AZERTYUIOP QSDFGHJKLM WXCVBN"),
        ("книга полёт", false, Layout::Qwerty, "Ё ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ"),
        ("книга полёт", true, Layout::Azerty, "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ"),
        ("λόγος", false, Layout::Qwerty, "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ"),
        ("աբգդե զէըթժ իլխծկ", false, Layout::Qwerty, "ԱԲԳԴԵԶԷԸ ԹԺԻԼԽԾԿ"),
    ] {
        assert_eq!(alphabet(list, ignores_accents).keys(layout).join(" "), keys, "{list}");
    }
}

#[test]
fn a_physical_key_types_the_letter_that_the_player_means() {
    for (list, typed, code, follows_dead_key, letter) in [
        ("crane", 'â', "KeyQ", true, Some('A')),
        ("crane", 'й', "KeyQ", false, Some('Q')),
        ("crane", ';', "KeyQ", false, Some('Q')),
        ("crane", '\'', "KeyW", false, Some('W')),
        ("crane", '\'', "KeyQ", false, None),
        ("crane", ',', "KeyM", false, None),
        ("crane", '1', "Digit1", false, None),
        ("sueño", 'ñ', "Semicolon", false, Some('Ñ')),
        ("sueño", ';', "Semicolon", false, Some('Ñ')),
        ("sueño", 'n', "KeyN", true, Some('Ñ')),
        ("sueño", 'n', "KeyN", false, Some('N')),
        ("sueño", 'a', "KeyA", true, Some('A')),
        ("école élève", 'è', "KeyE", true, Some('È')),
        ("книга", 'ж', "Semicolon", false, Some('Ж')),
        ("книга", 'f', "KeyF", false, Some('А')),
        ("λόγος", 'ό', "KeyO", true, Some('Ο')),
        ("λόγος", 'ς', "KeyW", false, Some('Σ')),
        ("İzmİr ılımı", 'i', "Quote", false, Some('İ')),
        ("İzmİr ılımı", 'ı', "KeyI", false, Some('I')),
    ] {
        let press = Press { typed, code, follows_dead_key };
        assert_eq!(alphabet(list, false).press(press).map(char::from), letter, "{list}: {press:?}");
    }
}

#[test]
fn a_file_gives_the_same_letters_however_it_writes_them() {
    assert_eq!(read_list("sue\u{6E}\u{303}o\na\u{301}rbol"), Ok(words("SUEÑO ÁRBOL")));
    assert_eq!(read_list("λόγος\nΛΟΓΟΣ"), Ok(words("ΛΟΓΟΣ")));
    assert_eq!(read_list("kitap\nışık\nkadın"), Ok(words("KİTAP KADIN")));
    assert_eq!(read_list("יַלְדָּהּם"), Ok(words("ילדהם")));
    let syllables = ('가'..).take(65).collect::<Vec<_>>();
    let list = syllables.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("\n");
    assert_eq!(
        read_list(&list),
        Err("The list has 65 different letters, and a keyboard holds at most 60.".into())
    );
}

#[test]
fn the_list_says_whether_accents_make_different_letters() {
    let play = |ignores_accents, guess| {
        let words = WordChoice::own(Language::ENGLISH, words("ÉLÈVE"), ignores_accents);
        let mut board =
            Board::new(words.lexicon(&LIBRARY).unwrap(), Host::Honest, Rules::default(), 0);
        (board.guess(guess).unwrap().marks.to_string(), board.outcome().map(|end| end.spelt()))
    };
    assert_eq!(play(false, "eleve"), ("_O_OO".into(), None));
    assert_eq!(play(true, "eleve"), ("OOOOO".into(), Some(word("ÉLÈVE"))));
    assert_eq!(play(true, "élévé"), play(false, "élève"));
}

#[test]
fn a_list_gets_a_dictionary_only_in_its_own_letters() {
    let spanish = "es".parse().unwrap();
    let has =
        |language, list, ignores| WordChoice::own(language, words(list), ignores).has_dictionary();
    assert!(has(Language::ENGLISH, "CRANE", false) && has(spanish, "SUEÑO ÁRBOL", true));
    assert!(!has(Language::ENGLISH, "SUEÑO", true) && !has(spanish, "ÁRBOL", false));
    assert!(!has(spanish, "PERROS", false));
}

#[test]
fn both_versions_of_a_saved_list_open() {
    let old = r#"{"format":"wordle.list","version":1,"data":["CRANE","SLOTH"]}"#;
    assert_eq!(stored::read(old), Ok(SavedList::new(words("CRANE SLOTH"))));
    let new = SavedList::new(words("ÁRBOL SUEÑO")).apply(IgnoreAccents(true)).unwrap();
    assert_eq!(stored::read(include_str!("../cases/wordle/formats/wordle.list.v2.json")), Ok(new));
}

#[test]
fn perfect_play_costs_the_same_in_every_script() {
    let all = words(answers_text(5));
    let (answers, guesses) = (Vec::from_iter(all.iter().copied().step_by(9)), &all[..900]);
    for strictness in Strictness::ALL {
        let best = |script| {
            // Letters before these in Unicode push their codes past five bits.
            let padding = words("ÀÁÂÃÄ ÅÆÇÈÉ ÊËÌÍÎ ÏÐÑÒÓ");
            let guesses = [transliterated(guesses, script), padding].concat();
            let rules = Rules { strictness, ..Rules::default() };
            let position = Position::new(&transliterated(&answers, script), &guesses, rules, &[]);
            let opener = transliterated(&answers[40..41], script)[0];
            position.cost_after(opener, Cost::UNBOUNDED, &mut |_, _| {}).unwrap()
        };
        assert_eq!(SCRIPTS.map(best), [best(SCRIPTS[0]); 3], "{strictness:?}");
    }
}

#[test]
fn the_coach_advises_in_the_lists_own_letters() {
    let list = read_list(include_str!("../cases/wordle/russian.txt")).unwrap();
    let rows = vec![Row::of(word("ВЕСНА"), word("ПОЛЕТ"))];
    let words = WordChoice::own(Language::ENGLISH, list, true);
    let request =
        Request { words, dictionary: None, rules: Rules::default(), rows, task: Task::Advise(1) };
    let mut last = None;
    coach::run(&request, &[], &[], &mut |update| {
        if let Update::Advice(advice) = update {
            last = Some(advice);
        }
    });
    let advice = last.unwrap();
    assert_eq!(
        (advice.remaining.words, advice.suggestions[0].word),
        (vec![word("ПОЛЕТ")], word("ПОЛЕТ"))
    );
    assert!("ПОЛТ".contains(advice.letter.unwrap().letter));
}

#[cfg(feature = "native")]
#[test]
fn the_console_plays_a_russian_list_in_hard_mode() {
    let list = crate::common::project_file("tests/cases/wordle/russian.txt");
    let args = [
        "console",
        "wordle",
        "--hard",
        "--ignore-accents",
        "--answer",
        "полёт",
        "--words",
        list.to_str().unwrap(),
    ];
    assert_eq!(
        crate::common::veranda(&args, "crane\nактер\nшкола\nполет\n").out,
        "Refused: Use only the letters of the word list's alphabet.\n__?O_\nRefused: Letter 4 must be Е.\nOOOOO\nYou win in 2.\n"
    );
}

/// The rule as the manual words it, one character at a time.
fn plain_marks(guess: &str, answer: &str) -> String {
    let pairs = || guess.chars().zip(answer.chars());
    let mut unmatched: Vec<char> = pairs().filter(|(a, b)| a != b).map(|pair| pair.1).collect();
    let mark = |(own, wanted)| match unmatched.iter().position(|&copy| copy == own) {
        _ if own == wanted => 'O',
        Some(at) => {
            unmatched.remove(at);
            '?'
        }
        None => '_',
    };
    pairs().map(mark).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn marks_follow_the_rule_in_every_script(
        guess in crowded_word(),
        answer in crowded_word(),
        script in select(SCRIPTS.to_vec()),
    ) {
        let both = transliterated(&[guess, answer], script);
        let marks = Marks::of(both[0], both[1]).to_string();
        prop_assert_eq!(marks, plain_marks(&both[0].to_string(), &both[1].to_string()));
    }
}
