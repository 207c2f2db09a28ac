//! How to play.

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{"Four play, and those who sit opposite are partners. Your side wants more than six \
                 of the 13 tricks. If you have never played, choose Guided hand beside the table."}</p>
            <h3>{"Playing"}</h3>
            <ul>
                <li>{"The dealer’s last card is shown to all, and its suit is trumps."}</li>
                <li>{"The player on the dealer’s left leads any card. The others must follow suit \
                      if they can, and may otherwise play anything."}</li>
                <li>{"The highest trump wins the trick, or else the highest card of the suit led. \
                      Aces are high. The winner leads next."}</li>
                <li>{"When you are on lead and cannot lose another trick, you may claim the rest."}</li>
            </ul>
            <h3>{"Scoring"}</h3>
            <p>{"Each trick over six is a point, and 5 points win the game, or 7 if you choose. \
                 The first side to win two games wins the rubber."}</p>
            <p>{"With honours on, a side that was dealt three of the ace, king, queen and jack of \
                 trumps scores 2, and for all four 4. Tricks count first, and a side that is one \
                 point short of the game scores no honours."}</p>
            <h3>{"The other players"}</h3>
            <ul>
                <li><b>{"Casual"}</b>{" grabs any trick that it can, and plans nothing."}</li>
                <li><b>{"Club"}</b>{" plays second hand low and third hand high, leads the top of \
                      a sequence and returns your suit. Hints are its advice."}</li>
                <li><b>{"Expert"}</b>{" imagines many ways that the unseen cards could lie, given \
                      what everybody has played, and takes the card that does best. On your ace or \
                      king, its needlessly high card asks you to lead that suit again."}</li>
            </ul>
            <p>{"No bot can see another hand. Under Players, any seat can be a person: the cards \
                 are hidden while you pass the device."}</p>
            <h3>{"Getting better"}</h3>
            <p>{"After a hand, the review judges each of your cards on what you could see. Lessons \
                 teaches one convention at a time."}</p>
            <h3>{"Keyboard"}</h3>
            <p>{"Tab to your hand, move along it with the arrow keys, and play with Enter."}</p>
        </>
    }
}
