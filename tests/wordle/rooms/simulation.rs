//! Whole matches over a network that drops, repeats and delays messages and cuts connections.

use rand::{RngExt, seq::IndexedRandom};
use veranda::games::{
    common::{SeededRng, seeded_rng},
    wordle::{
        Host, Word,
        rooms::{
            Action, Client, Clock, FromWorker, Heard, LinkId, Mode, RoomLimits, RoomReferee,
            Settings, Status, ToWorker,
        },
    },
};

use super::table::{LIBRARY, context, entry, own_list};

const WORDS: [&str; 6] = ["PORCH", "SWING", "CHAIR", "SHADE", "LEMON", "PLANT"];
const GAMES: u32 = 3;
const STEPS_PER_SECOND: u64 = 4;

struct Member {
    client: Client,
    link: LinkId,
    /// The guesses that the member was told had counted, in the current game.
    accepted: Vec<Word>,
    game: u32,
}

enum Packet {
    Up(ToWorker),
    Down(LinkId, String),
}

struct Network {
    rng: SeededRng,
    in_flight: Vec<(u64, Packet)>,
    step: u64,
}

impl Network {
    /// A quarter is lost, a quarter comes twice, and one in ten is up to 20 seconds late.
    fn send(&mut self, packet: impl Fn() -> Packet) {
        for _ in 0..[0, 1, 1, 2][self.rng.random_range(0..4)] {
            let longest = if self.rng.random_ratio(1, 10) { 20 * STEPS_PER_SECOND } else { 3 };
            self.in_flight.push((self.step + self.rng.random_range(1..=longest), packet()));
        }
    }
}

impl Member {
    fn hear(&mut self, text: &str) {
        if let Heard::Answer(Action::Guess(word), Ok(())) = self.client.hear(text) {
            self.accepted.push(word.parse().expect("a word"));
        }
    }

    fn next_action(
        &mut self,
        settings: Settings,
        members: usize,
        rng: &mut SeededRng,
    ) -> Option<Action> {
        let view = self.client.view().filter(|_| self.client.unanswered().next().is_none())?;
        if std::mem::replace(&mut self.game, view.game_number()) != view.game_number() {
            self.accepted.clear();
        }
        let word = (*WORDS.choose(rng)?).to_owned();
        match view.your_part().map(|you| you.status) {
            Some(Status::Choosing) => Some(Action::SetWord(word)),
            Some(Status::Guessing) if rng.random_ratio(1, 40) => Some(Action::GiveUp),
            Some(Status::Guessing) => Some(Action::Guess(word)),
            _ if !view.you_lead() || view.is_playing() || view.game_number() == GAMES => None,
            _ if view.list.own_words == 0 => Some(own_list(&WORDS.join(" "))),
            _ if view.settings != settings => Some(Action::Configure(settings)),
            _ => (view.members.len() == members).then_some(Action::Start),
        }
    }

    fn is_done(&self) -> bool {
        let over = |view: &veranda::games::wordle::rooms::RoomView| {
            view.game_number() == GAMES && !view.is_playing()
        };
        self.client.view().is_some_and(over) && self.client.unanswered().next().is_none()
    }
}

fn simulate(seed: u64) -> (Settings, Vec<Member>) {
    let mut net = Network { rng: seeded_rng(seed), in_flight: Vec::new(), step: 0 };
    let settings = Settings {
        mode: Mode::ALL[seed as usize % 3],
        host: Host::ALL[seed as usize % 4],
        clock: net.rng.random_bool(0.5).then_some(Clock::PRESETS[0]),
        ..Settings::default()
    };
    let count = net.rng.random_range(2..=8);
    let member =
        |i| Member { client: Client::new(entry(i)), link: i as u64, accepted: vec![], game: 0 };
    let mut members: Vec<Member> = (0..count).map(member).collect();
    let mut referee = RoomReferee::new(RoomLimits::PERSONAL);

    while !members.iter().all(Member::is_done) {
        net.step += 1;
        assert!(net.step < 20_000, "seed {seed} never ends");
        let step = net.step;
        let mut inputs =
            Vec::from_iter(step.is_multiple_of(STEPS_PER_SECOND).then_some(ToWorker::Tick));
        for (_, packet) in net.in_flight.extract_if(.., |(due, _)| *due == step) {
            let at = |link| members.iter().position(|member| member.link == link);
            match packet {
                // What was on a connection that has been cut is lost with it.
                Packet::Up(ToWorker::Message(link, _)) if at(link).is_none() => {}
                Packet::Up(input) => inputs.push(input),
                Packet::Down(link, text) => {
                    at(link).into_iter().for_each(|i| members[i].hear(&text))
                }
            }
        }
        for member in &mut members {
            if net.rng.random_ratio(1, 300) {
                inputs.push(ToWorker::Closed(member.link));
                member.link += 100;
            }
            if let Some(action) = member.next_action(settings, count, &mut net.rng) {
                member.client.act(action);
            }
            let mut texts = Vec::from_iter(member.client.next_message());
            if step.is_multiple_of(5 * STEPS_PER_SECOND) {
                texts.extend(member.client.reminders());
            }
            for text in texts {
                net.send(|| Packet::Up(ToWorker::Message(member.link, text.clone())));
            }
        }
        for input in inputs {
            let output = referee.relay(&input, &LIBRARY, context(step / STEPS_PER_SECOND));
            for message in output.expect("the library is whole") {
                let FromWorker::Message(link, text) = message else { panic!("{message:?}") };
                net.send(|| Packet::Down(link, text.clone()));
            }
        }
    }
    (settings, members)
}

#[test]
fn everyone_agrees_on_the_result_and_no_move_is_lost_or_doubled() {
    for seed in 0..120 {
        let (settings, members) = simulate(seed);
        let views: Vec<_> = members.iter().map(|member| member.client.view().unwrap()).collect();
        let outcome = |i: usize| {
            let points: Vec<u32> = views[i].members.iter().map(|member| member.points).collect();
            (&views[i].game, views[i].headline(), points)
        };
        (1..views.len()).for_each(|i| assert_eq!(outcome(i), outcome(0), "seed {seed}"));

        let game = views[0].game.as_ref().unwrap();
        let told =
            |member: &Member| if member.game == GAMES { member.accepted.clone() } else { vec![] };
        if settings.mode == Mode::Together {
            let (mut all, mut board): (Vec<_>, _) =
                (members.iter().flat_map(told).collect(), game.lanes[0].guesses.clone());
            all.sort();
            board.sort();
            assert_eq!(all, board, "seed {seed}");
        } else {
            for (member, view) in members.iter().zip(&views) {
                let board = game.lane(view.you.id).map(|lane| lane.guesses.clone());
                assert_eq!(told(member), board.unwrap_or_default(), "seed {seed}");
            }
        }
    }
}
