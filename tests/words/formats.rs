use veranda::games::common::{link, stored};

use crate::*;

const TITLE: &str = "=1+1, <b>\"Tom\" & Jerry</b>; 'x'";

fn sample(shape: Shape) -> Rc<Puzzle> {
    let recipe = Recipe {
        title: TITLE.to_owned(),
        words: "-minus, ice cream, cream, Größe, stop, pots, R&D lab, words, key".to_owned(),
        message: "Well done, you!".to_owned(),
        shape,
        ..Recipe::default()
    };
    Maker::new(&recipe).and_then(|maker| maker.make(3)).expect("the recipe works").puzzle
}

fn reopen(bytes: &[u8]) -> Puzzle {
    let file = read_matrix(bytes).expect("the export reads");
    let all = solve(&file.grid, &file.words);
    Puzzle::from_solution(&file.title, file.grid, &all, &file.message)
}

#[test]
fn exports_and_links_read_back() {
    for puzzle in Shape::ALL.map(sample) {
        assert_eq!(link::unpack(&link::pack(&*puzzle)).as_ref(), Ok(&*puzzle));
        for export in [Export::Text, Export::Csv, Export::Json] {
            let (text, texts) = (export.write(&puzzle), |p: &Puzzle| {
                p.words().iter().map(|word| word.text.clone()).collect::<Vec<_>>()
            });
            let again = reopen(text.as_bytes());
            assert_eq!((again.title(), again.message()), (TITLE, puzzle.message()), "{text}");
            assert_eq!((again.grid(), texts(&again)), (puzzle.grid(), texts(&puzzle)), "{text}");
            assert_eq!(again.message_cells(), puzzle.message_cells());
            assert_eq!(read_words(text.as_bytes()).unwrap().words, texts(&puzzle));
        }
    }
}

#[test]
fn titles_and_words_stay_text() {
    let puzzle = sample(Shape::Rectangle);
    let csv = Export::Csv.write(&puzzle);
    assert!(csv.contains("\"'=1+1") && csv.contains("\n'-minus"), "{csv}");
    for export in [Export::Svg(Paper::A4), Export::KeySvg(Paper::Letter)] {
        let svg = export.write(&puzzle);
        assert!(!svg.contains("<b>") && svg.contains("&lt;b&gt;") && svg.contains("R&amp;D"));
        assert_eq!(svg.contains("Well done"), export == Export::KeySvg(Paper::Letter));
    }
}

#[test]
fn a_long_list_goes_on_to_more_pages() {
    let text = dictionary_text();
    let words: Vec<&str> = text.lines().filter(|word| word.len() == 5).step_by(15).collect();
    let recipe = Recipe { words: words.join("\n"), ..Recipe::default() };
    let puzzle = &Maker::new(&recipe).unwrap().make(1).unwrap().puzzle;
    let pages = Sheet { puzzle, paper: Paper::Letter, is_key: false, number: None }.pages();
    assert_eq!(pages.len(), 2);
    let all = pages.concat();
    assert!(words.iter().all(|word| all.contains(&format!(">{word}<"))));
}

#[test]
fn a_forged_puzzle_is_refused() {
    let open = |width: &str, span: &str| {
        let data = format!(
            r#"{{"title":"","grid":{{"width":{width},"letters":"CATDOG"}},
                "words":[{{"text":"cat","span":{span}}}],"message":""}}"#
        );
        stored::read::<Puzzle>(&format!(r#"{{"format":"words.puzzle","version":1,"data":{data}}}"#))
    };
    assert!(open("3", r#"[0,0,"E",3]"#).is_ok());
    for width in ["0", "4", "99999999999"] {
        assert!(open(width, r#"[0,0,"E",3]"#).is_err(), "{width}");
    }
    for span in [r#"[0,1,"E",3]"#, r#"[0,1,"W",3]"#, r#"[0,0,"E",0]"#, r#"[4294967295,0,"S",3]"#] {
        assert!(open("3", span).is_err(), "{span}");
    }
}
