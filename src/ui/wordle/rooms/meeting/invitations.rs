//! Inviting a friend to a direct link, and answering an invitation.

use veranda::{
    browser::{self, entropy, peer::PeerEvent},
    games::wordle::rooms::{LinkId, Role, Signal, Ticket},
};

use super::{
    Meeting,
    guest::Guest,
    handshake::{Handshake, Stage, new_peer},
};

const MAX_GUESTS: usize = 32;

impl Meeting {
    /// Makes an invitation for one friend. Earlier ones stay good.
    pub fn invite(&mut self) {
        let Some(board) = &mut self.switchboard else { return };
        board.guests.retain(|guest| guest.peer.is_some());
        if board.guests.len() >= MAX_GUESTS {
            board.guests.retain(|guest| guest.stage == Stage::Open);
        }
        let (link, handle) = (board.next_link, self.handle.clone());
        board.next_link += 1;
        let peer = new_peer(move |event| {
            handle.update(|meeting| {
                if let Some(board) = &mut meeting.switchboard {
                    board.heard_guest(link, event);
                }
            });
        });
        // At random, so that a reply from before a reload is not taken for a new one.
        let ticket = Ticket { room: board.code, number: entropy::seed() as u16 };
        board.guests.push(Guest {
            link,
            number: ticket.number,
            peer: peer.clone().ok(),
            stage: Stage::Preparing,
            seconds: 0,
            messages_this_second: 0,
        });
        self.when_done(
            link,
            async move { Some(Stage::of(async { peer?.invite(ticket).await }.await)) },
        );
    }

    /// Connects the friend whose reply this is, or says why not.
    pub fn take_reply(&mut self, text: &str) -> Result<(), String> {
        let reply = Signal::find_in(text).map_err(|error| error.to_string())?;
        if reply.role != Role::Reply {
            return Err(
                "That is the invitation. Your friend opens it, and sends back a reply.".into()
            );
        }
        let stale = "That reply is for an invitation that is used up, or not from this room. \
                     Send a new invitation.";
        let board = self
            .switchboard
            .as_mut()
            .filter(|board| board.code == reply.ticket.room)
            .ok_or(stale)?;
        let awaits = |guest: &Guest| {
            guest.number == reply.ticket.number && matches!(guest.stage, Stage::Ready(_))
        };
        let mut guest = board.guests.remove(board.guests.iter().position(awaits).ok_or(stale)?);
        guest.enter(Stage::Connecting);
        let (link, peer) = (guest.link, guest.peer.clone());
        board.guests.push(guest);
        self.when_done(link, async move {
            peer?.accept(&reply).await.err().map(|error| Stage::of(Err(error)))
        });
        Ok(())
    }

    fn when_done(&self, link: LinkId, step: impl Future<Output = Option<Stage>> + 'static) {
        let handle = self.handle.clone();
        browser::spawn(async move {
            let Some(stage) = step.await else { return };
            handle.update(|meeting| {
                if let Some(guest) =
                    meeting.switchboard.as_mut().and_then(|board| board.guest(link))
                {
                    guest.enter(stage);
                }
            });
        });
    }

    /// Makes a reply, or a fresh one: an invitation is good until a reply to it has been used.
    pub fn reply_to(&mut self, invitation: Signal) {
        let handle = self.handle.clone();
        let peer = new_peer(move |event| handle.update(|meeting| meeting.heard_inviter(event)));
        let stage = peer.as_ref().map_or_else(|&error| Stage::of(Err(error)), |_| Stage::Preparing);
        let peer = peer.ok();
        self.handshake = Some(Handshake {
            invitation: invitation.clone(),
            stage,
            peer: peer.clone(),
            seconds: 0,
        });
        let (Some(peer), handle) = (peer, self.handle.clone()) else { return };
        browser::spawn(async move {
            let stage = Stage::of(peer.reply_to(&invitation).await);
            handle.update(|meeting| {
                let waiting =
                    meeting.handshake.as_mut().filter(|own| own.stage == Stage::Preparing);
                waiting.into_iter().for_each(|handshake| handshake.stage = stage.clone());
            });
        });
    }

    fn heard_inviter(&mut self, event: PeerEvent) {
        match (event, &mut self.handshake) {
            (PeerEvent::Message(text), _) => self.deliver(0, &text),
            (PeerEvent::Open, _) => {
                if let Some(peer) = self.handshake.take().and_then(|handshake| handshake.peer) {
                    self.seats[0].attach(Box::new(peer));
                }
            }
            (PeerEvent::Closed, Some(handshake)) => handshake.fail(),
            (PeerEvent::Closed, None) => self.lose(
                "The browser that refereed this room has gone, or the link to it has broken. Your \
                 record is kept. To carry on, ask for a new invitation.",
            ),
        }
    }
}
