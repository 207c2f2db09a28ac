//! When a client sends again, and when it dials again.

use veranda::games::room::{Carrier, Client, Order};

fn asking(carrier: Carrier, request: String) -> Client {
    let mut client = Client::new(carrier);
    client.dial();
    client.ask(request);
    client.take_orders();
    client
}

/// The seconds, of so many, in which the client dials. `is_refused` closes each new connection.
fn dials(client: &mut Client, seconds: u32, is_refused: bool) -> Vec<u32> {
    let has_dialled = |_: &u32| {
        client.tick();
        let has_dialled = client.take_orders().contains(&Order::Dial);
        if has_dialled && is_refused {
            client.closed();
        }
        has_dialled
    };
    (1..=seconds).filter(has_dialled).collect()
}

#[test]
fn a_server_that_is_down_is_asked_less_and_less_often() {
    let mut client = asking(Carrier::Server, "guess".into());
    client.closed();
    assert_eq!(dials(&mut client, 16, true), [1, 2, 4, 6, 8, 12, 16]);
    dials(&mut client, 300, true);
    assert_eq!(dials(&mut client, 100, true).len(), 5);
    client.wake();
    assert_eq!(client.take_orders(), [Order::Dial, Order::Send("guess".into())]);
}

#[test]
fn a_silent_server_is_given_more_and_more_time_and_more_for_a_long_request() {
    assert_eq!(dials(&mut asking(Carrier::Server, "guess".into()), 72, false), [8, 24, 48, 72]);
    assert_eq!(dials(&mut asking(Carrier::Server, " ".repeat(200_000)), 40, false), [32]);
}

#[test]
fn a_worker_is_waited_for_and_a_friend_is_reminded() {
    for (carrier, sent, is_troubled) in [(Carrier::Worker, 0, false), (Carrier::Friend, 12, true)] {
        let mut client = asking(carrier, "guess".into());
        (0..60).for_each(|_| client.tick());
        assert_eq!(client.take_orders(), vec![Order::Send("guess".into()); sent]);
        assert_eq!(client.failures() > 0, is_troubled);
    }
}

#[test]
fn a_drop_with_nothing_to_ask_is_no_trouble() {
    let mut client = asking(Carrier::Server, "guess".into());
    client.heard();
    client.answered();
    client.closed();
    assert_eq!((dials(&mut client, 60, false).len(), client.failures()), (0, 0));
}
