//! The shapes that cards are printed with: fonts draw suits unevenly, or as emoji.
//!
//! Each is SVG path data about the origin, with only absolute commands and whole pairs of
//! coordinates, so that [`place`] can move it.

use crate::games::cards::{Rank, Suit};

/// `shape` at `percent` of its size, about a point. A negative size turns it upside down.
pub fn place(shape: &str, (x, y): (i32, i32), percent: i32) -> String {
    let (mut placed, mut origin) = (String::new(), [x, y]);
    for word in shape.split(' ') {
        match word.parse::<i32>() {
            Ok(number) => {
                placed += &(origin[0] + number * percent / 100).to_string();
                placed.push(' ');
                origin.reverse();
            }
            Err(_) => placed += word,
        }
    }
    placed
}

/// 200 units high, to be filled.
pub fn suit(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => {
            "M 0 -100 C 20 -60 90 -30 90 25 90 70 35 85 10 50 12 75 20 90 37 100 L -37 100 \
             C -20 90 -12 75 -10 50 -35 85 -90 70 -90 25 -90 -30 -20 -60 0 -100 Z"
        }
        Suit::Hearts => {
            "M 0 100 C -20 50 -95 10 -95 -42 -95 -102 -15 -112 0 -50 15 -112 95 -102 95 -42 \
             95 10 20 50 0 100 Z"
        }
        Suit::Diamonds => "M 0 -105 Q 35 -45 83 0 35 45 0 105 -35 45 -83 0 -35 -45 0 -105 Z",
        Suit::Clubs => {
            "M -27 -19 C -60 -44 -41 -100 0 -100 41 -100 60 -44 27 -19 61 -39 104 -4 93 33 \
             81 71 26 75 9 39 Q 12 85 37 100 L -37 100 Q -12 85 -9 39 \
             C -26 75 -81 71 -93 33 -104 -4 -61 -39 -27 -19 Z"
        }
    }
}

/// 170 units high, to be stroked.
pub fn rank(rank: Rank) -> &'static str {
    match rank.value() {
        2 => "M -50 -42 C -48 -100 52 -100 50 -38 48 5 -40 35 -52 85 L 55 85",
        3 => "M -46 -85 L 46 -85 -6 -18 C 72 -22 72 88 -2 86 -28 86 -46 74 -53 54",
        4 => "M 28 85 L 28 -85 -62 40 62 40",
        5 => "M 44 -85 L -38 -85 -45 -8 C -5 -42 54 -22 54 30 54 96 -36 100 -53 56",
        6 => "M 38 -76 C -15 -105 -54 -60 -54 20 -54 108 54 104 54 32 54 -38 -46 -36 -54 25",
        7 => "M -54 -85 L 54 -85 C 20 -35 -5 20 -14 85",
        8 => {
            "M 0 -10 C -62 -12 -62 -86 0 -86 62 -86 62 -12 0 -10 -74 -6 -74 86 0 86 74 86 74 -6 0 -10"
        }
        9 => "M -38 76 C 15 105 54 60 54 -20 54 -108 -54 -104 -54 -32 -54 38 46 36 54 -25",
        10 => "M -96 -62 L -68 -85 -68 85 M 36 -86 C -26 -86 -26 86 36 86 98 86 98 -86 36 -86",
        11 => "M -8 -85 L 58 -85 M 32 -85 L 32 38 C 32 102 -50 102 -52 42",
        12 => "M 0 -86 C -84 -86 -84 84 0 84 84 84 84 -86 0 -86 M 8 36 L 64 98",
        13 => "M -48 -85 L -48 85 M 50 -85 L -48 22 M -12 -16 L 56 85",
        _ => "M -64 85 L 0 -85 64 85 M -42 34 L 42 34",
    }
}

/// The upper half of a double-ended figure, which is known by its hat and hair. Its layers are
/// named by their colours, and listed from the back.
pub fn figure(rank: Rank) -> [(&'static str, String); 4] {
    const ROBE: &str = "M -200 0 Q -200 -160 0 -180 200 -160 200 0 Z";
    const BRAID: &str = "M -120 -135 L -102 -150 0 -38 102 -150 120 -135 0 -4 Z";
    // The eyes and the mouth are holes in the skin, through which the hair shows.
    const BROW: &str = "M -35 -313 C -52 -313 -52 -283 -35 -283 -18 -283 -18 -313 -35 -313 \
                        M 35 -313 C 52 -313 52 -283 35 -283 18 -283 18 -313 35 -313 \
                        M -80 -290 C -80 -430 80 -430 80 -290";
    const CHIN: &str = "C 80 -150 -80 -150 -80 -290 M -30 -244 L 30 -244 Q 0 -210 -30 -244";
    let (hair, jaw, hat) = match rank {
        Rank::KING => (
            "M -110 -370 L 110 -370 110 -240 60 -160 0 -110 -60 -160 -110 -240 Z",
            "L 74 -250 Q 0 -222 0 -262 0 -222 -74 -250 Z",
            "M -110 -360 L -130 -530 -55 -460 0 -560 55 -460 130 -530 110 -360 Z",
        ),
        Rank::QUEEN => (
            "M 0 -430 C -140 -430 -100 -280 -150 -170 Q 0 -110 150 -170 \
             C 100 -280 140 -430 0 -430 Z",
            CHIN,
            "M -80 -380 L -120 -490 -50 -460 0 -540 50 -460 120 -490 80 -380 Q 0 -410 -80 -380 Z",
        ),
        _ => (
            "M -100 -380 L 100 -380 130 -220 -130 -220 Z",
            CHIN,
            "M -130 -350 Q -150 -470 0 -470 160 -470 130 -350 Z \
             M 50 -460 Q 60 -550 160 -560 160 -470 50 -460 Z",
        ),
    };
    [
        ("robe", ROBE.to_owned()),
        ("hair", hair.to_owned()),
        ("skin", format!("{BROW} {jaw}")),
        ("gold", format!("{BRAID} {hat}")),
    ]
}
