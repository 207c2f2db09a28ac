//! A cell holds one grapheme cluster, in any script.

use std::rc::Rc;

use veranda::games::common::stored;

use crate::*;

fn cells(text: &str) -> String {
    let word = Word::spell(text, Casing::default()).expect("letters");
    word.iter().map(Letter::to_string).collect::<Vec<_>>().join(" ")
}

fn make(recipe: Recipe, seed: u64) -> Made {
    Maker::new(&recipe).and_then(|maker| maker.make(seed)).expect("the recipe works")
}

fn recipe(words: &str) -> Recipe {
    Recipe { words: words.to_owned(), ..Recipe::default() }
}

#[test]
fn clusters_stay_whole_and_are_normalised() {
    for (text, expected) in [
        ("पत्थर बिस्तर चम्मच", "प त्थ र बि स्त र च म्म च"),
        ("स्त्री लक्ष्मी", "स्त्री ल क्ष्मी"),
        ("ကျောင်းသား", "ကျော င်း သား"),
        ("น้ำตาล", "น้ำ ต า ล"),
        ("か\u{3099}き\u{3099}", "が ぎ"),
        ("\u{1107}\u{1161}\u{1103}\u{1161}", "바 다"),
        ("z\u{302}e\u{302}\u{323}", "Ẑ Ệ"),
        ("שָׁלוֹם", "ש ל ו ם"),
        ("كِتَاب أب", "ك ت ا ب أ ب"),
        ("ΐάς", "Ϊ Α Σ"),
    ] {
        assert_eq!(cells(text), expected);
    }
    for text in ["\u{301}a", "a\u{20E3}<", &format!("a{}", "\u{316}".repeat(20))] {
        assert!(Word::spell(text, Casing::default()).is_err(), "{text}");
    }
}

#[test]
fn a_puzzle_in_any_script_keeps_its_cells_in_saves_and_exports() {
    for words in ["पत्थर\nस्त्री रोग\nचम्मच\nजगत्", "ကျောင်းသား\nစာကြည့်တိုက်", "바다\n무지개", "น้ำตาล\nกล้วย"]
    {
        let puzzle = make(recipe(words), 1).puzzle;
        assert_eq!(puzzle.words().len(), words.lines().count());
        assert_eq!(stored::read::<Puzzle>(&stored::write(&*puzzle)).as_ref(), Ok(&*puzzle));
        for export in [Export::Text, Export::Csv, Export::Json] {
            let file =
                read_matrix(&text(&export.write(&puzzle)), Choices::default()).unwrap().found;
            assert_eq!(&file.grid, puzzle.grid(), "{export:?}");
            assert!(solve(&file.grid, &file.list.words()).iter().all(|word| word.count > 0));
        }
    }
}

#[test]
fn a_puzzle_saved_with_its_conjuncts_apart_keeps_them_so() {
    let fixture = |name| common::released::fixture("words", name);
    let puzzle: Puzzle = stored::read(&fixture("words.puzzle.conjuncts-apart.json")).unwrap();
    let first: Vec<_> = puzzle.grid().cells()[..4].iter().map(Letter::to_string).collect();
    assert_eq!(first, ["प", "त्", "थ", "र"]);
    assert_eq!(puzzle.grid().fingerprint(), 2_409_448_334_899_252_569);
    let mut game = Checklist::new(&puzzle, Origin::Own);
    assert_eq!(game.play(&puzzle, "पत्थर"), Ok(0));
    let export = read_matrix(&text(&Export::Json.write(&puzzle)), Choices::default()).unwrap();
    assert_eq!(&export.found.grid, puzzle.grid());

    let whole: Puzzle = stored::read(&fixture("words.puzzle.conjuncts.json")).unwrap();
    assert_eq!(whole.grid().cells()[1].to_string(), "त्थ");
}

#[test]
fn a_script_that_runs_leftwards_is_laid_so_unless_the_user_says_otherwise() {
    use Direction::*;

    let hebrew = Recipe {
        message: "שלום".to_owned(), ..recipe("מחברת\nעיפרון\nילקוט\nכיתה")
    };
    let ways = |recipe: &Recipe| {
        let puzzles: Vec<Rc<Puzzle>> =
            (0..10).map(|seed| make(recipe.clone(), seed).puzzle).collect();
        let mut ways: Vec<_> =
            puzzles.iter().flat_map(|it| it.words()).map(|it| it.span.direction()).collect();
        ways.sort_unstable();
        ways.dedup();
        ways
    };
    assert_eq!(ways(&hebrew), [S, SW, W, NW]);
    assert_eq!(ways(&recipe("كتاب\nمدرسة\nقلم\nحقيبة")), [S, SW, W, NW]);
    let puzzle = make(hebrew.clone(), 1).puzzle;
    let message = puzzle.message_cells().into_iter().filter_map(|cell| puzzle.grid().get(cell));
    assert_eq!(message.map(|letter| letter.to_string()).collect::<String>(), "שלום");
    assert!(
        solve(puzzle.grid(), &["מחברת".to_owned()])[0].places.contains(&puzzle.words()[0].span)
    );

    let mut own = hebrew;
    [W, SW, NW, E, SE, NE].into_iter().for_each(|way| own.toggle(way, true));
    assert_eq!(ways(&own), [E, S, SE, NE]);
}

#[test]
fn words_of_two_letters_are_made_solved_and_played_but_end_a_hunt() {
    for seed in 0..20 {
        let made = make(recipe("he\nwe\nme\nshe\nwas"), seed);
        let counts = solve(made.puzzle.grid(), &["we".to_owned(), "me".to_owned()]);
        assert!(counts.iter().all(|word| word.count == 1), "{counts:?}");
        assert!(made.notices.iter().all(|it| it.ends_with("either place counts (1): he.")));
        let mut game = Checklist::new(&made.puzzle, Origin::Own);
        for word in made.puzzle.words() {
            game.select(&made.puzzle, word.span).unwrap();
        }
        assert!(made.puzzle.words().len() == 5 && game.is_complete(&made.puzzle));
    }
    let crowded = make(Recipe { filler: "ox".to_owned(), ..recipe("ox\nzoo") }, 1);
    assert_eq!(
        crowded.notices,
        ["Could not be kept from occurring twice, so either place counts (1): ox."]
    );

    let mut hunt = Hunt::new(crowded.puzzle.grid(), Rules::default());
    hunt.play(&Index::new(crowded.puzzle.grid().clone()), "ox", None).unwrap();
    assert!(hunt.has_ended());
}
