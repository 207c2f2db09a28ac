//! The conventions, in the words of a hint.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    OnlyCard,
    GiveRuff,
    ReturnSuit,
    DrawTrumps,
    CashWinner,
    TopOfSequence,
    Singleton,
    LongSuit,
    ForceTrump,
    OnlyTrumps,
    SecondLow,
    TakeWinner,
    Cover,
    Split,
    ThirdHigh,
    WinCheaply,
    PartnerWinning,
    CannotWin,
    Ruff,
    Discard,
}

impl Reason {
    pub fn text(self) -> &'static str {
        match self {
            Self::OnlyCard => "It is the only card that you may play.",
            Self::GiveRuff => "Your partner has none of this suit and may be able to trump it.",
            Self::ReturnSuit => "Return your partner’s suit: they led it, so it should suit them.",
            Self::DrawTrumps => "You are strong in trumps, so draw out your opponents’ trumps.",
            Self::CashWinner => "Nobody has a higher card of this suit, so take your trick.",
            Self::TopOfSequence => "Lead the top of a sequence: it wins, or sets up the next card.",
            Self::Singleton => "Lead your only card of a suit, and you can trump the next round.",
            Self::LongSuit => "Lead low from a long suit: once the high cards are gone, yours win.",
            Self::ForceTrump => {
                "Any plain suit may be trumped, so make them spend one on your lowest."
            }
            Self::OnlyTrumps => "You have only trumps left.",
            Self::SecondLow => "Second hand plays low: your partner plays last and may still win.",
            Self::TakeWinner => "Nobody has a higher card of this suit, so win while you can.",
            Self::Cover => "Cover a high card with a higher one, so that it does not win cheaply.",
            Self::Split => {
                "With two high cards in a row, play the lower to force out a higher one."
            }
            Self::ThirdHigh => "Third hand plays high, with the lowest card that does the job.",
            Self::WinCheaply => "Win the trick with the lowest card that is enough.",
            Self::PartnerWinning => "Your partner is winning the trick, so keep your better cards.",
            Self::CannotWin => "You cannot win this trick, so play low.",
            Self::Ruff => {
                "You have none of the suit led, so take the trick with the lowest trump that is enough."
            }
            Self::Discard => "You cannot win this trick, so throw the card that you need least.",
        }
    }
}
