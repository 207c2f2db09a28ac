//! The way to a referee, for a seat in a room and for a solo game alike: when to send a message
//! again, and when to connect again.
//!
//! It counts ticks and not the time, so a page that was frozen has lost none of its patience.

/// What the messages travel over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Carrier {
    /// It loses nothing, though it may take long to load.
    Worker,
    /// It can be dialled again.
    Server,
    /// A direct link, which only a new invitation can replace.
    Friend,
}

/// What the client's owner is to do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Order {
    /// Drop the connection, if there is one, and open another.
    Dial,
    Send(String),
}

const REMINDER_SECONDS: u32 = 5;
/// A network that vanishes closes no socket, so silence has to count as a drop.
const PATIENCE_SECONDS: u32 = 8;
/// A long request gets a second more for each of these, to cross a slow network.
const BYTES_PER_SECOND: usize = 8 * 1024;

#[derive(Debug, Clone)]
pub struct Client {
    carrier: Carrier,
    /// Goes first on every connection, and with every reminder.
    greeting: Option<String>,
    /// Is sent again until it is answered.
    request: Option<String>,
    is_connected: bool,
    /// Drops and silences since the referee was last heard.
    failures: u32,
    /// In seconds, like the next two: since the connection opened or closed.
    age: u32,
    since_sending: u32,
    /// Since the first message that nothing has followed.
    silence: Option<u32>,
    orders: Vec<Order>,
}

impl Client {
    pub fn new(carrier: Carrier) -> Self {
        let (greeting, request, is_connected, orders) = Default::default();
        let (failures, age, since_sending, silence) = Default::default();
        Self {
            carrier,
            greeting,
            request,
            is_connected,
            failures,
            age,
            since_sending,
            silence,
            orders,
        }
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    /// 0 while all is well.
    pub fn failures(&self) -> u32 {
        self.failures
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub fn greet_with(&mut self, greeting: String) {
        self.greeting = Some(greeting);
    }

    /// It takes the place of any request that has no answer yet.
    pub fn ask(&mut self, request: String) {
        self.request = Some(request.clone());
        self.send(request);
    }

    pub fn answered(&mut self) {
        self.request = None;
    }

    /// Anything at all has come from the referee.
    pub fn heard(&mut self) {
        (self.failures, self.silence) = (0, None);
    }

    pub fn dial(&mut self) {
        (self.is_connected, self.age, self.silence) = (true, 0, None);
        self.orders = vec![Order::Dial];
        self.remind();
    }

    /// The connection has ended, or did not open.
    pub fn closed(&mut self) {
        let was_sound = self.failures == 0 && self.age > 0;
        (self.is_connected, self.age) = (false, 0);
        self.orders.clear();
        if self.has_business() {
            self.failures = self.failures.saturating_add(1);
            if was_sound && self.carrier == Carrier::Server {
                self.dial();
            }
        }
    }

    /// The page is back on show, or back online, and should not sit out a pause.
    pub fn wake(&mut self) {
        match self.is_connected {
            true if self.carrier != Carrier::Worker => self.remind(),
            false if self.carrier == Carrier::Server && self.has_business() => self.dial(),
            _ => {}
        }
    }

    /// Call it once a second.
    pub fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
        match (self.carrier, self.is_connected) {
            (Carrier::Server, false) if self.has_business() && self.age >= self.pause() => {
                self.dial()
            }
            (Carrier::Worker, _) | (_, false) => {}
            (_, true) => self.wait(),
        }
    }

    fn remind(&mut self) {
        for text in [self.greeting.clone(), self.request.clone()].into_iter().flatten() {
            self.send(text);
        }
    }

    fn has_business(&self) -> bool {
        self.greeting.is_some() || self.request.is_some()
    }

    /// Before the next attempt. A server that has been down for minutes is asked less often.
    fn pause(&self) -> u32 {
        match self.failures {
            ..=2 => 1,
            3..=5 => 2,
            6..=60 => 4,
            _ => 20,
        }
    }

    fn wait(&mut self) {
        self.since_sending = self.since_sending.saturating_add(1);
        self.silence = self.silence.map(|seconds| seconds + 1);
        let transfer = self.request.as_ref().map_or(0, |text| text.len() / BYTES_PER_SECOND) as u32;
        // A server that is only slow must get its turn in the end.
        let patience = PATIENCE_SECONDS * (1 + self.failures.min(2)) + transfer;
        if self.silence.take_if(|&mut seconds| seconds >= patience).is_some() {
            self.failures = self.failures.saturating_add(1);
            if self.carrier == Carrier::Server {
                self.dial();
            }
        }
        if self.since_sending >= REMINDER_SECONDS + transfer {
            self.remind();
        }
    }

    fn send(&mut self, text: String) {
        if self.is_connected {
            self.since_sending = 0;
            self.silence.get_or_insert(0);
            self.orders.push(Order::Send(text));
        }
    }
}
