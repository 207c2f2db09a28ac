//! The referee of a room of Whist, request by request.

use veranda::games::{
    room::{
        Action, Code, Context, Entry, FaultCode, LinkId, Request, RoomLimits, RoomReferee, Token,
    },
    whist::{
        Level, Seat, Turn, bots, can_claim,
        rooms::{Move, RoomView, RubberView, STAND_IN_SECONDS, Setup, Table},
    },
};

use crate::common::released::fixture;

struct Room {
    referee: RoomReferee<Table>,
    now: u64,
}

impl Room {
    fn of(people: LinkId) -> Self {
        let mut room = Self { referee: RoomReferee::new(RoomLimits::PERSONAL), now: 0 };
        (0..people).for_each(|link| room.enter(link));
        room
    }

    fn enter(&mut self, link: LinkId) {
        let name = format!("P{link}").parse().expect("a name");
        let entry = Entry::new(Code::from_seed(1), Token::new([7, link]), name);
        self.ask(link, Request::Enter(Entry { create: link == 0, ..entry }));
    }

    fn ask(&mut self, link: LinkId, request: Request<Move>) -> RoomView {
        let context = Context { now: self.now, entropy: [1, 2, 3], client: None };
        self.referee.handle(link, &request, &(), context).expect("it has a seat")
    }

    /// Gives any refusal.
    fn act(&mut self, link: LinkId, action: Action<Move>) -> Option<FaultCode> {
        let view = self.view(link);
        let request = Request::Act { seq: view.you.seq + 1, game: view.game_number(), action };
        self.ask(link, request).you.refusal.map(|fault| fault.code)
    }

    fn make(&mut self, link: LinkId, step: Move) -> Option<FaultCode> {
        self.act(link, Action::Move(step))
    }

    fn view(&self, link: LinkId) -> RoomView {
        self.referee.view(link, self.now).expect("it has a seat")
    }

    fn rubber(&self, link: LinkId) -> RubberView {
        self.view(link).table.rubber.expect("it has begun")
    }

    /// These links play Club's cards for as long as one of them is on turn.
    fn play_on(&mut self, links: &[LinkId]) {
        let on_turn =
            |room: &Self, link| Some((link, room.rubber(link).view_of(room.view(link).you.id)?));
        while let Some((link, view)) = links.iter().find_map(|&link| on_turn(self, link)) {
            let step = Move::Play(bots::club(&view).card, self.rubber(link).turn());
            assert_eq!(self.make(link, step), None);
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.now += seconds;
        self.referee.tick(self.now);
    }
}

#[test]
fn people_choose_seats_and_a_fifth_who_has_chosen_one_plays() {
    let mut room = Room::of(5);
    let seats =
        |room: &Room| [0, 1, 2, 3, 4].map(|it| room.view(0).next_seats().of(room.view(it).you.id));
    use Seat::*;
    assert_eq!(seats(&room), [Some(South), Some(North), Some(West), Some(East), None]);
    for (link, seat) in [(0, East), (4, North), (4, East)] {
        assert_eq!(room.make(link, Move::Sit(seat)), None);
    }
    let chosen = seats(&room);
    assert_eq!(chosen, [Some(North), Some(South), Some(West), None, Some(East)]);
    let expert = Move::Configure(Setup { bots: Level::Expert, ..Setup::default() });
    assert_eq!(
        [0, 1].map(|link| room.make(link, expert)),
        [FaultCode::BadSetup, FaultCode::NotAllowed].map(Some)
    );

    room.act(0, Action::Start);
    assert_eq!([0, 1, 2, 3, 4].map(|it| room.rubber(0).seats.of(room.view(it).you.id)), chosen);
    assert_eq!([3, 4].map(|link| room.rubber(link).hand.len()), [0, 13]);
    assert_eq!(room.make(3, Move::Sit(West)), Some(FaultCode::NotAllowed));
}

#[test]
fn the_referee_checks_every_card_and_claim() {
    let mut room = Room::of(2);
    room.act(0, Action::Start);
    let (leaders, partners, turn) =
        (room.rubber(0).hand, room.rubber(1).hand, room.rubber(0).turn());
    let (lead, other) = (leaders.lowest().unwrap(), partners.lowest().unwrap());
    assert!(!can_claim(&room.rubber(0).view_of(room.view(0).you.id).unwrap()));
    for (link, step, refusal) in [
        (1, Move::Play(other, turn), FaultCode::OutOfTurn),
        (0, Move::Play(other, turn), FaultCode::NotAllowed),
        (0, Move::Play(lead, Turn(0, 4)), FaultCode::OutOfTurn),
        (0, Move::Claim(turn), FaultCode::NotAllowed),
    ] {
        assert_eq!(room.make(link, step), Some(refusal), "{step:?}");
    }
    assert_eq!(room.make(0, Move::Play(lead, turn)), None);
    let revoke = (partners - partners.in_suit(lead.suit)).lowest().unwrap();
    assert_eq!(room.make(1, Move::Play(revoke, Turn(0, 2))), Some(FaultCode::NotAllowed));
    assert_eq!(room.rubber(1).turn(), Turn(0, 2));
}

#[test]
fn the_next_hand_waits_for_everybody_and_all_can_review_the_last() {
    let mut room = Room::of(3);
    room.act(0, Action::Start);
    room.make(2, Move::Ready(0));
    room.play_on(&[0, 1, 2]);
    assert_eq!(room.rubber(0).awaited.len(), 3);
    for link in [0, 0, 1] {
        room.make(link, Move::Ready(0));
    }
    assert_eq!((room.rubber(0).turn(), room.rubber(0).awaited), (Turn(0, 52), vec![Seat::West]));
    room.make(2, Move::Ready(0));
    let rubbers = [0, 1, 2].map(|link| room.rubber(link));
    assert!(rubbers.iter().all(|it| it.turn().0 == 1 && it.finished == rubbers[0].finished));
    assert_eq!(rubbers[0].table.dealer(), rubbers[0].finished[0].table().dealer().left());
}

#[test]
fn a_bot_stands_in_until_its_person_returns_but_not_at_an_empty_table() {
    let mut room = Room::of(2);
    room.act(0, Action::Start);
    room.referee.disconnect(0, room.now);
    room.wait(STAND_IN_SECONDS - 1);
    assert_eq!((room.rubber(1).turn(), room.rubber(1).stand_ins), (Turn(0, 0), vec![]));
    room.wait(1);
    assert_eq!((room.rubber(1).turn(), room.rubber(1).stand_ins), (Turn(0, 2), vec![Seat::South]));

    room.referee.disconnect(1, room.now);
    room.wait(600);
    room.enter(1);
    assert_eq!(room.rubber(1).turn(), Turn(0, 2));
    room.enter(0);
    assert_eq!((room.rubber(0).hand.len(), room.rubber(0).stand_ins), (12, vec![]));
    room.play_on(&[1]);
    assert_eq!(room.rubber(0).table.turn(), Seat::South);
}

#[test]
fn a_bot_stands_in_for_someone_who_is_on_another_page() {
    let mut room = Room::of(2);
    room.act(0, Action::Start);
    room.make(0, Move::Away(true));
    assert_eq!((room.rubber(1).turn(), room.rubber(1).stand_ins), (Turn(0, 2), vec![Seat::South]));
    room.make(1, Move::Away(true));
    assert_eq!((room.rubber(1).turn(), room.rubber(1).stand_ins.len()), (Turn(0, 2), 2));
    [1, 0].iter().for_each(|&link| _ = room.make(link, Move::Away(false)));
    assert_eq!((room.rubber(1).turn(), room.rubber(1).stand_ins), (Turn(0, 2), vec![]));
}

#[test]
fn a_saved_room_opens_with_its_rubber() {
    let mut room = Room { referee: RoomReferee::new(RoomLimits::PERSONAL), now: 0 };
    let save = fixture("whist", "whist-room-1.txt");
    room.referee.restore(Code::from_seed(1), save.trim(), &(), 0).unwrap();
    (0..2).for_each(|link| room.enter(link));
    assert_eq!((room.rubber(1).turn().0, room.rubber(1).finished.len()), (1, 1));
    room.play_on(&[0, 1]);
    assert_eq!(room.rubber(1).finished.len(), 2);
}
