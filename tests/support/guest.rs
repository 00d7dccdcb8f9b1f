//! A pretend guest of a shared table, who keeps a copy of it as a browser does.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Error, Message, WebSocket};

/// A guest's socket, with all that has come over it.
pub struct PretendGuest {
    socket: WebSocket<TcpStream>,
    /// The link with which this guest comes back.
    pub link: String,
    pub deal: u64,
    pub group_of: Vec<usize>,
    pub places: Vec<Value>,
    pub drops_sent: u64,
    pub settled: u64,
    pub win: Value,
    pub end: Value,
}

impl PretendGuest {
    pub fn join(link: &str, name: &str) -> Self {
        let (origin, _) = link.rsplit_once('/').expect("a link");
        let stream = TcpStream::connect(origin.trim_start_matches("http://")).expect("a table");
        stream.set_nodelay(true).expect("a socket");
        let url = format!("{}/socket?name={name}", link.replace("http:", "ws:"));
        let (socket, _) = tungstenite::client(url, stream).expect("a seat");
        let mut guest = Self {
            socket,
            link: String::new(),
            deal: 0,
            group_of: Vec::new(),
            places: Vec::new(),
            drops_sent: 0,
            settled: 0,
            win: Value::Null,
            end: Value::Null,
        };
        let first = guest.hear(Duration::from_mins(1)).expect("a welcome");
        guest.link = format!("{origin}/{}", first["welcome"]["key"].as_str().expect("a key"));
        guest
    }

    /// Takes in the next update, if one comes within `patience`.
    pub fn hear(&mut self, patience: Duration) -> Option<Value> {
        self.socket
            .get_ref()
            .set_read_timeout(Some(patience))
            .expect("a socket");
        let update: Value = match self.socket.read() {
            Ok(Message::Text(text)) => serde_json::from_str(&text).expect("JSON"),
            Ok(Message::Ping(_)) => return self.hear(patience),
            Err(Error::Io(error)) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                return None;
            }
            other => panic!("the socket has ended with {}: {other:?}", self.end),
        };
        let number = |value: &Value| value.as_u64().unwrap_or_default();
        let pairs = |name: &str| update[name].as_array().into_iter().flatten();
        if number(&update["deal"]) != self.deal {
            self.group_of = vec![0; pairs("joined").count()];
            self.places = vec![Value::Null; self.group_of.len()];
        }
        for pair in pairs("joined") {
            self.group_of[number(&pair[0]) as usize] = number(&pair[1]) as usize;
        }
        for pair in pairs("placed") {
            self.places[number(&pair[0]) as usize] = pair[1].clone();
        }
        self.deal = number(&update["deal"]);
        self.settled = number(&update["settled"]);
        self.end = update["end"].clone();
        if let Some(win) = update.get("win") {
            self.win = win.clone();
        }
        Some(update)
    }

    pub fn send(&mut self, message: &Value) {
        self.socket
            .send(Message::text(message.to_string()))
            .expect("an open socket");
    }

    /// Sends a `hold` or a `drop` of a piece's group, upright and with the picture's origin at `offset`.
    pub fn grip(&mut self, kind: &str, piece: usize, offset: [f32; 2]) {
        let size = self
            .group_of
            .iter()
            .filter(|&&group| group == self.group_of[piece])
            .count();
        self.drops_sent += u64::from(kind == "drop");
        self.send(&json!({kind: {"deal": self.deal, "piece": piece, "size": size, "offset": offset, "turn": 0, "at": offset}}));
    }
}
