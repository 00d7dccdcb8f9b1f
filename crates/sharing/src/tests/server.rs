//! The server's guards and limits, through real connections.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use piecefall_rules::jigsaw::pieces::Point;
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::{picture, table};
use crate::{CannotShare, Hand, Listener, SharedTable, TablePage, limits};

fn share() -> SharedTable {
    let page = TablePage {
        html: "The page".into(),
        no_entry: "No entry".into(),
    };
    let listener = Listener::on(([127, 0, 0, 1], 0).into()).unwrap();
    let shared = SharedTable::start(listener, page.clone(), || ()).unwrap();
    shared.show(&table(), &picture(), false, page);
    shared
}

fn get(url: &str, headers: &[(&str, &str)]) -> (u16, Vec<u8>) {
    let mut request = ureq::get(url).config().proxy(None).http_status_as_error(false).build();
    for &(name, value) in headers {
        request = request.header(name, value);
    }
    let mut response = request.call().unwrap();
    (response.status().as_u16(), response.body_mut().read_to_vec().unwrap())
}

/// A guest's socket, with its first message.
struct Client {
    socket: WebSocket<TcpStream>,
    first: Value,
    address: SocketAddr,
}

impl Client {
    fn try_join(shared: &SharedTable, link: &str, origin: Option<&str>) -> Option<Self> {
        let url = format!("{}/socket?name=%3Cb%3EAda", link.replace("http", "ws"));
        let mut request = url.into_client_request().unwrap();
        request
            .headers_mut()
            .extend(origin.map(|origin| (axum::http::header::ORIGIN, origin.parse().unwrap())));
        let stream = TcpStream::connect(shared.address()).unwrap();
        stream.set_read_timeout(Some(5 * limits::SILENCE)).unwrap();
        let (socket, _) = tungstenite::client(request, stream).ok()?;
        let mut client = Self {
            socket,
            first: Value::Null,
            address: shared.address(),
        };
        client.first = client.next();
        Some(client)
    }

    fn join(shared: &SharedTable) -> Self {
        Self::try_join(shared, &shared.link(), None).unwrap()
    }

    fn own_link(&self) -> String {
        format!(
            "http://{}/{}",
            self.address,
            self.first["welcome"]["key"].as_str().unwrap()
        )
    }

    fn next(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..60 {
            let update = self.next();
            if is_wanted(&update) {
                return update;
            }
            self.socket.send(Message::text("\"alive\"")).ok();
        }
        panic!("it never came");
    }

    fn ending(&mut self) -> Value {
        (0..60).find_map(|_| self.next().get("end").cloned()).unwrap()
    }

    fn hold(&self, piece: usize) -> Message {
        let grip =
            json!({"deal": self.first["deal"], "piece": piece, "size": 1, "offset": [0, 0], "turn": 0, "at": [0, 0]});
        Message::text(json!({ "hold": grip }).to_string())
    }
}

#[test]
fn nothing_is_given_without_the_key_or_to_another_site() {
    let shared = share();
    let link = shared.link();
    let deal = &Client::join(&shared).first["deal"];
    let (origin, key) = link.rsplit_once('/').unwrap();
    assert!(key.len() == 32 && !share().link().ends_with(key));
    assert_eq!(get(&link, &[]), (200, b"The page".to_vec()));
    let (status, jpeg) = get(&format!("{link}/{deal}/picture"), &[("Origin", origin)]);
    assert_eq!((status, image::load_from_memory(&jpeg).unwrap().width()), (200, 120));

    let guessed = format!("{origin}/{}", "0".repeat(32));
    for path in [String::new(), format!("/{deal}/picture"), format!("/{deal}/puzzle")] {
        assert_eq!(get(&format!("{guessed}{path}"), &[]), (404, b"No entry".to_vec()));
        for header in [
            ("Host", "elsewhere.test"),
            ("Origin", "http://elsewhere.test"),
            ("Origin", "null"),
        ] {
            assert_eq!(get(&format!("{link}{path}"), &[header]), (403, Vec::new()));
        }
    }
    assert_eq!(get(&format!("{link}/Cargo.toml"), &[]).0, 404);
    assert!(Client::try_join(&shared, &guessed, None).is_none());
    assert!(Client::try_join(&shared, &link, Some("http://elsewhere.test")).is_none());

    shared.show_nothing();
    assert_eq!(get(&format!("{link}/{deal}/picture"), &[]).0, 404);
}

#[test]
fn a_removed_guest_cannot_come_back_and_the_others_can() {
    let shared = share();
    let old_link = shared.link();
    let [mut ada, mut ben] = [(); 2].map(|()| Client::join(&shared));
    assert_eq!(ada.first["guests"][0]["name"], "<b>Ada");
    shared.remove(shared.guests()[0].id);
    assert_eq!(ada.ending(), "removed");
    for link in [old_link, ada.own_link()] {
        assert!(Client::try_join(&shared, &link, None).is_none() && get(&link, &[]).0 == 404);
    }
    let again = Client::try_join(&shared, &ben.own_link(), None).unwrap();
    assert_eq!(
        (&again.first["welcome"], ben.ending()),
        (&ben.first["welcome"].clone(), json!("replaced"))
    );
}

#[test]
fn a_bad_message_ends_only_its_own_socket() {
    let shared = share();
    let mut other = Client::join(&shared);
    let bad = [
        vec![Message::text("{")],
        vec![Message::binary(vec![1])],
        vec![Message::text(format!("\"alive\"{}", " ".repeat(limits::MESSAGE_BYTES)))],
        vec![other.hold(12)],
        vec![Message::text("\"alive\""); 2 * limits::BURST as usize - 50],
    ];
    for messages in bad {
        let mut client = Client::join(&shared);
        for message in messages {
            client.socket.write(message).unwrap();
        }
        client.socket.flush().unwrap();
        assert_eq!(client.ending(), "refused");
        other.socket.send(Message::text("\"alive\"")).unwrap();
    }
    drop(shared);
    assert_eq!(other.ending(), "stopped");
}

#[test]
fn a_guest_who_falls_silent_lets_go() {
    let shared = share();
    let [mut silent, mut other] = [(); 2].map(|()| Client::join(&shared));
    silent.socket.send(silent.hold(3)).unwrap();
    other.until(|update| update["hands"][0]["held"][0][0] == 3);
    let update = other.until(|update| update["guests"][0]["isHere"] == false);
    assert_eq!((&update["hands"][0]["held"], shared.hands()), (&json!([]), Vec::new()));
}

#[test]
fn a_guest_who_talks_but_does_not_read_is_let_go() {
    let shared = share();
    let mut deaf = Client::join(&shared);
    for step in 0..2000 {
        if !shared.guests()[0].is_here {
            return;
        }
        let at = Some(Point::new(step as f32, 0.0));
        shared.move_host_hand(Hand { at, held: Vec::new() });
        deaf.socket.send(Message::text("\"alive\"")).ok();
        std::thread::sleep(Duration::from_millis(15));
    }
    panic!("the updates pile up without end");
}

#[test]
fn idle_connections_are_limited_and_do_not_hold_up_a_guest() {
    let shared = share();
    let mut guest = Client::join(&shared);
    let connect = || TcpStream::connect(shared.address()).unwrap();
    let _idle: Vec<TcpStream> = (0..limits::CONNECTIONS_PER_ADDRESS).map(|_| connect()).collect();
    let mut one_more = connect();
    one_more.write_all(b"GET / HTTP/1.0\r\n\r\n").ok();
    assert_eq!(one_more.read(&mut [0]).unwrap_or(0), 0);
    shared.show_nothing();
    guest.until(|update| update["deal"] == 0);
}

#[test]
fn only_a_free_port_on_a_local_address_is_opened_and_a_stop_closes_it() {
    for ip in ["0.0.0.0:0", "[::]:0", "203.0.113.7:0"] {
        assert!(matches!(
            Listener::on(ip.parse().unwrap()),
            Err(CannotShare::NotLocal(_))
        ));
    }
    let shared = share();
    let address = shared.address();
    assert!(matches!(Listener::on(address), Err(CannotShare::PortInUse(_))));
    drop(shared);
    assert!(Listener::on(address).is_ok());
}
