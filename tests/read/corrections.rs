//! One press changes a reading, or answers a question.

use crate::*;

#[test]
fn a_list_is_corrected() {
    for (file, label, expected) in [
        ("cat,gato\ndog,perro", "Column 2", "gato=cat, perro=dog"),
        ("word,clue\ncat,pet\nhen,bird", "Every column", "cat, pet, hen, bird"),
        ("cat - gato\ndog - perro", "Column 2", "gato=cat, perro=dog"),
        ("English,Spanish\ncat,gato\ndog,perro", "Column 1", "cat=gato, dog=perro"),
        ("Pets\ncat\ndog", "“Pets” is a heading", "Pets | cat, dog"),
        ("hen\n\ncat\ndog", "It is not the title", "hen, cat, dog"),
        ("word,world\nwork,worm", "Two words", "word, world, work, worm"),
        ("word,french\ncat,chat", "A header", "cat=chat"),
        ("cat dog\nhen pig", "Split at spaces", "cat, dog, hen, pig"),
        (
            "X-ray of the hand\nT-shirt of the year",
            "It has no clues",
            "X-ray of the hand, T-shirt of the year",
        ),
        ("hot air balloon", "Keep phrases whole", "hot air balloon"),
        ("bog it is wet\nhill it is high", "First word", "bog=it is wet, hill=it is high"),
        (
            "bog it is wet, and low\nhill it is high",
            "First word",
            "bog=it is wet, and low, hill=it is high",
        ),
        (
            "Root\nIt takes in the water.\n\nSeed pod\nIt holds the seeds, for a time.",
            "Each word has its clue under it",
            "Root=It takes in the water., Seed pod=It holds the seeds, for a time.",
        ),
        (r#"{"easy": ["cat"], "hard": ["lynx"]}"#, "Read “hard”", "lynx"),
    ] {
        assert_eq!(corrected(list, &text(file), label), expected, "{file}");
    }
}

#[test]
fn the_length_of_word_is_corrected() {
    let file = case("five-letters/mixed-lengths.json");
    let taken = corrected(five_letters, &file, "Take the 4 words of 8 letters");
    assert_eq!(taken, "CHESTNUT MULBERRY HAWTHORN SYCAMORE");
}

#[test]
fn the_ends_of_a_grid_are_corrected() {
    for (file, label, expected) in [
        ("ANIMALS\nCAT\nOXE\nDOG", "The grid starts at line 2", "CAT OXE DOG / ANIMALS |"),
        ("CATS\nOXEN\nDOGS\nCAT\nDOG", "The grid ends at line 3", "CATS OXEN DOGS / CAT, DOG"),
        ("Pets\nCATS\nOXEN\nDOGS", "It is the title", "CATS OXEN DOGS / Pets |"),
        ("PETS\n\nCATS\nOXEN\nDOGS", "It is a row", "PETS CATS OXEN DOGS /"),
        ("A B C\nD E F\n\nG H I\nJ K L", "The grid ends at line 2", "ABC DEF /"),
    ] {
        assert_eq!(corrected(matrix, &text(file), label), expected, "{file}");
    }
}

#[test]
fn a_correction_holds_while_its_list_is_edited_and_not_for_the_next() {
    let reading = Choices { headings: Some(1), ..Choices::default() };
    let mut recipe = Recipe { words: "Pets\ncat".to_owned(), reading, ..Recipe::default() };
    recipe.type_words("Pets\ncat\ndog".to_owned());
    let made = Maker::new(&recipe).unwrap().make(1).unwrap();
    assert_eq!((made.puzzle.title(), made.puzzle.words().len()), ("Pets", 2));
    recipe.type_words("My Pets\ncat\ndog".to_owned());
    assert_eq!(recipe.reading, reading);
    recipe.type_words("oak\nash".to_owned());
    assert_eq!(recipe.reading, Choices::default());
}

#[test]
fn a_chosen_end_of_a_grid_can_be_moved_up() {
    let file = text("CATS\nOXEN\nDOGS\nOXEN\nCAT\nDOG");
    let choices = Choices { last_row: Some(4), ..Choices::default() };
    let earlier = matrix(&file, choices).unwrap().notes[0].fixes[0].choices;
    assert_eq!(matrix(&file, earlier).unwrap().found, "CATS OXEN DOGS / OXEN, CAT, DOG");
}

#[test]
fn a_files_title_goes_with_its_list_and_a_typed_one_stays() {
    let titled = TypedList { title: "Pets".to_owned(), ..TypedList::default() };
    let (bare, mut recipe) = (TypedList::default(), Recipe::default());
    recipe.take_list(&titled, &bare);
    assert_eq!(recipe.title, "Pets");
    recipe.take_list(&bare, &titled);
    assert_eq!(recipe.title, "");
    recipe.title = "Mine".to_owned();
    recipe.take_list(&bare, &titled);
    assert_eq!(recipe.title, "Mine");
}

#[cfg(feature = "native")]
#[test]
fn the_console_names_the_cause_of_a_question() {
    let file = "tests/cases/read/workbooks/two-sheets.xlsx";
    let run = common::veranda(&["console", "wordle", "--words", file], "");
    assert!(!run.success && run.err.contains("several sheets"), "{run:?}");
}
