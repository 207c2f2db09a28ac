//! The lessons. Each ending arose in play between bots, and its convention alone takes the most tricks.

use crate::games::{
    cards::Suit::{self, Clubs, Diamonds, Hearts, Spades},
    whist::{Seat, engine::Position},
};

pub struct Lesson {
    /// In its address and in the record of progress, so it must not change.
    pub name: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// Trumps, the cards of the trick so far, and the hands of North, East, South and West.
    endings: [(Suit, &'static str, &'static str); Self::ENDINGS],
}

impl Lesson {
    pub const ENDINGS: usize = 3;

    /// South is on turn.
    pub fn position(&self, ending: usize) -> Position {
        let (trump, trick, hands) = self.endings[ending];
        let trick: Vec<_> =
            trick.split_whitespace().map(|it| it.parse().expect("a card")).collect();
        let mut hands = hands.split(' ').map(|hand| hand.parse().expect("a hand"));
        let hands = Seat::ALL.map(|_| hands.next().expect("four hands"));
        Position { hands, trump, leader: Seat::South.after(4 - trick.len()), trick }
    }
}

pub const LESSONS: [Lesson; 7] = [
    Lesson {
        name: "win-cheaply",
        title: "Last hand wins cheaply",
        text: "When you play last, you know just what it takes. Win with the lowest card that is \
               enough, and your higher one is still there for a second trick.",
        endings: [
            (Hearts, "9H 2H 7C", ".87.. ...98 .AQ..Q .KJ.."),
            (Diamonds, "2D 5D TD", "..K.T8 ..74.9 J3..AJ. ..Q93."),
            (Diamonds, "2S 4S 9S", "QJ8... 6..AJ. AT7..9. K5..T."),
        ],
    },
    Lesson {
        name: "third-high",
        title: "Third hand high",
        text: "When your partner leads a small card, you are your side’s last chance in the trick. \
               Play high, so that the last player cannot win it with a card of no value.",
        endings: [
            (Diamonds, "5S 4S", "..KJ. 9...9 K63... QJ8..."),
            (Hearts, "4C 5C", "94...Q T...J7 ..7.K96 8.J9..T"),
            (Spades, "9H 3H", "753... A.5..6 J6.K7.. .J6.83."),
        ],
    },
    Lesson {
        name: "second-low",
        title: "Second hand low",
        text: "When an opponent leads a small card and you play next, play low. Your partner plays \
               last and may win cheaply, and your high card waits to capture a high one of theirs.",
        endings: [
            (Spades, "5S", "QJ8... K9... AT4... ..AT8."),
            (Diamonds, "6D", ".94.QT. ..K87. .T.A5.T 76..J9."),
            (Diamonds, "5D", "654..J. ..K76. ..AQ2.8 ..94.QJ"),
        ],
    },
    Lesson {
        name: "cover",
        title: "Cover an honour",
        text: "The honours are the ace, king, queen and jack. When an opponent leads one, beat it \
               if you can. That uses up their high cards, and may make a winner of a lower card on \
               your side.",
        endings: [
            (Clubs, "JC", "..9.Q7 ...T8 .6..A4 .8..K9"),
            (Diamonds, "KD", ".5.JT6. ..Q84. .KT.A9. JT65..."),
            (Hearts, "QH", ".A76.J. .J32.. 9.K9.Q. KQ...95"),
        ],
    },
    Lesson {
        name: "sequence",
        title: "Lead the top of a sequence",
        text: "From high cards in a row, such as queen and jack, lead the top one. It either wins or \
               forces out a higher card and makes a winner of the next. It also tells your partner \
               that you hold the card below.",
        endings: [
            (Diamonds, "", "86.6.. .A97.. .QJ3.. 9.84.."),
            (Spades, "", "75..T.T AK.K..6 9.QJ9.. 432.3.."),
            (Diamonds, "", "AK6..K. 8..QJT. QJT.6.. 3..96.Q"),
        ],
    },
    Lesson {
        name: "draw-trumps",
        title: "Draw trumps",
        text: "When you hold the best trumps and have winners in another suit, lead trumps first. \
               Once the opponents have none, they cannot trump your winners.",
        endings: [
            (Hearts, "", "T3..T. ...Q76 .K..83 .4.9.T"),
            (Spades, "", ".T7..Q6 76..T8. J9.K9.. .J.Q.T9"),
            (Spades, "", ".98.95. 85.7.Q. AJ9.T.. Q..KJ.Q"),
        ],
    },
    Lesson {
        name: "give-a-ruff",
        title: "Lead for your partner to trump",
        text: "When your partner has run out of a suit but still has trumps, lead that suit. A card \
               that would have lost then becomes a trick, won by a trump that might have taken none.",
        endings: [
            (Diamonds, "", "K..Q7. ..AT.A ..K.KQ ..9.T8"),
            (Hearts, "", "T7.Q9.. .KJT..Q .743..8 J.A6..J"),
            (Diamonds, "", "QT.T.A. ..Q94.J ..JT8.Q .J.75.K"),
        ],
    },
];
