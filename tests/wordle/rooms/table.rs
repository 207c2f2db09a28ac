//! A room whose members talk to the referee directly, on a clock that the test moves.

use std::sync::LazyLock;

use veranda::games::{
    room::{Code, Context, Entry, Fault, FaultCode, Placing, RoomLimits, Token},
    wordle::{
        Library, WordChoice,
        rooms::{Action, GameView, Mode, Move, Request, RoomReferee, RoomView, Settings, Status},
    },
};

pub static LIBRARY: LazyLock<Library> = LazyLock::new(Library::embedded);

pub fn code() -> Code {
    Code::from_seed(1)
}

/// Member 0 opens the room.
pub fn entry(member: usize) -> Entry {
    let name = ["Ann", "Bob", "Cy"].get(member).unwrap_or(&"Guest").parse().expect("a name");
    Entry { create: member == 0, ..Entry::new(code(), Token::new([7, member as u64]), name) }
}

pub fn context(now: u64) -> Context {
    Context { now, entropy: [0, 0, 42], client: None }
}

pub fn own_list(words: &str) -> Action {
    let answers = Some(words.split(' ').map(|word| word.parse().expect("a word")).collect());
    Action::Move(Move::UseWords(WordChoice { answers, ..WordChoice::default() }))
}

pub fn mode(mode: Mode) -> Settings {
    Settings { mode, ..Settings::default() }
}

pub struct Table {
    pub referee: RoomReferee,
    pub now: u64,
}

impl Table {
    pub fn with_members(members: usize) -> Self {
        let mut table = Self { referee: RoomReferee::new(RoomLimits::SERVER), now: 0 };
        (0..members).for_each(|member| drop(table.enter(member).expect("there is a seat")));
        table
    }

    /// A game that has begun, with answers from `words`.
    pub fn playing(members: usize, settings: Settings, words: &str) -> Self {
        let mut table = Self::with_members(members);
        for action in [Action::Move(Move::Configure(settings)), own_list(words), Action::Start] {
            assert_eq!(table.act(0, action), Ok(()));
        }
        table
    }

    pub fn ask(&mut self, link: usize, request: Request) -> Result<RoomView, Fault> {
        self.referee.handle(link as u64, &request, &LIBRARY, context(self.now))
    }

    pub fn enter(&mut self, member: usize) -> Result<RoomView, FaultCode> {
        self.ask(member, Request::Enter(entry(member))).map_err(|fault| fault.code)
    }

    pub fn act(&mut self, member: usize, action: Action) -> Result<(), FaultCode> {
        let view = self.view(member);
        let request = Request::Act { seq: view.you.seq + 1, game: view.game_number(), action };
        let view = self.ask(member, request).expect("the member has a seat");
        view.you.refusal.map_or(Ok(()), |fault| Err(fault.code))
    }

    pub fn guess(&mut self, member: usize, word: &str) -> Result<(), FaultCode> {
        self.act(member, Action::Move(Move::Guess(word.into())))
    }

    pub fn play(&mut self, member: usize, words: &str) {
        words.split(' ').for_each(|word| assert_eq!(self.guess(member, word), Ok(()), "{word}"));
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now += seconds;
        self.referee.tick(self.now);
    }

    pub fn view(&self, member: usize) -> RoomView {
        self.referee.view(member as u64, self.now).expect("the member has a seat")
    }

    pub fn game(&self, member: usize) -> GameView {
        self.view(member).table.game.expect("a game has begun")
    }

    pub fn statuses(&self, member: usize) -> Vec<Status> {
        self.game(member).players.iter().map(|player| player.status).collect()
    }

    pub fn placings(&self) -> Vec<Placing> {
        self.game(0).players.iter().filter_map(|player| player.placing).collect()
    }

    pub fn points(&self) -> Vec<u32> {
        self.view(0).members.iter().map(|member| member.points).collect()
    }

    /// Whether a word is anywhere in what the member is sent.
    pub fn shows(&self, member: usize, word: &str) -> bool {
        serde_json::to_string(&self.view(member)).expect("a view is JSON").contains(word)
    }
}
