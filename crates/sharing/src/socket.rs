//! One guest's socket: it takes their messages to the room, and the room's changes to them.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use serde_json::json;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::limits;
use crate::protocol::{Ending, GuestMessage};
use crate::room::Visit;
use crate::shared_table::Shared;
use crate::updates::Updates;

/// The pause after an update. What changes meanwhile goes into one next update.
const PACE: Duration = Duration::from_millis(14);
/// An update is sent at least this often, so that the guest can tell a quiet table from a lost one.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A ping goes before each batch of this many updates, and the next batch waits for its answer. Otherwise
/// the systems at both ends would hold megabytes for a slow guest, who would see the table as it was long ago.
const UPDATES_PER_PING: usize = 16;
const FAREWELL: Duration = Duration::from_millis(100);

/// The sending half of a socket.
type Sender = SplitSink<WebSocket, Message>;

/// Serves a socket until its visit is over, and then tells the guest why.
pub(crate) async fn attend(socket: WebSocket, entry: Result<Visit, Ending>, shared: &Shared) {
    let (mut sender, mut receiver) = socket.split();
    let pongs = Notify::new();
    let Err(ending) = match entry {
        Ok(visit) => tokio::select! {
            ended = listen(&mut receiver, &pongs, visit, shared) => ended,
            ended = tell(&mut sender, &pongs, visit, shared) => ended,
        },
        Err(ending) => Err(ending),
    };
    let farewell = async {
        send(&mut sender, &json!({ "end": ending })).await.ok();
        sender.close().await.ok();
    };
    timeout(FAREWELL, farewell).await.ok();
    if let Ok(visit) = entry {
        shared.change(|room| room.leave(visit));
        shared.wake_window();
    }
    // Closing with messages unread would reset the connection, and the farewell could be lost.
    timeout(FAREWELL, receiver.take(limits::BURST as usize).count())
        .await
        .ok();
}

async fn listen(
    receiver: &mut SplitStream<WebSocket>,
    pongs: &Notify,
    visit: Visit,
    shared: &Shared,
) -> Result<Infallible, Ending> {
    let mut allowance = Allowance::default();
    let mut heard_at = Instant::now();
    shared.wake_window();
    loop {
        let received = timeout(limits::SILENCE.saturating_sub(heard_at.elapsed()), receiver.next())
            .await
            .ok()
            .flatten()
            .ok_or(Ending::Lost)?;
        let message = match received {
            _ if !allowance.spend() => None,
            Ok(Message::Text(text)) => GuestMessage::read(&text),
            Ok(Message::Ping(_)) => Some(GuestMessage::Alive),
            // A browser answers even for a page that is asleep, so this is no sign of life.
            Ok(Message::Pong(_)) => {
                pongs.notify_one();
                continue;
            }
            Ok(Message::Close(_)) => return Err(Ending::Lost),
            Ok(Message::Binary(_)) | Err(_) => None,
        };
        let message = message.ok_or(Ending::Refused)?;
        heard_at = Instant::now();
        shared.change(|room| room.hear(visit, message))?;
        match message {
            GuestMessage::Alive => {}
            GuestMessage::Point(_) | GuestMessage::Hold(_) => shared.wake_window_for_hands(),
            GuestMessage::Drop(_) => shared.wake_window(),
        }
    }
}

async fn tell(sender: &mut Sender, pongs: &Notify, visit: Visit, shared: &Shared) -> Result<Infallible, Ending> {
    let mut updates = Updates::new(visit);
    loop {
        send_frame(sender, Message::Ping(Vec::new().into())).await?;
        for _ in 0..UPDATES_PER_PING {
            let (update, edition) = shared.read(|room| (updates.next(room), room.edition));
            send(sender, &update?).await?;
            sleep(PACE).await;
            timeout(HEARTBEAT, shared.until(|room| room.edition != edition))
                .await
                .ok();
        }
        timeout(limits::SILENCE, pongs.notified()).await.or(Err(Ending::Lost))?;
    }
}

async fn send(sender: &mut Sender, message: &impl Serialize) -> Result<(), Ending> {
    let text = serde_json::to_string(message).expect("it has only text, numbers and lists");
    send_frame(sender, Message::text(text)).await
}

async fn send_frame(sender: &mut Sender, frame: Message) -> Result<(), Ending> {
    match timeout(limits::SILENCE, sender.send(frame)).await {
        Ok(Ok(())) => Ok(()),
        Ok(Err(_)) | Err(_) => Err(Ending::Lost),
    }
}

/// How many messages a guest may still send. It grows back with time.
struct Allowance {
    messages: f64,
    counted_at: Instant,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            messages: limits::BURST.into(),
            counted_at: Instant::now(),
        }
    }
}

impl Allowance {
    fn spend(&mut self) -> bool {
        let now = Instant::now();
        let earned = (now - self.counted_at).as_secs_f64() * f64::from(limits::MESSAGES_PER_SEC);
        self.messages = (self.messages + earned).min(limits::BURST.into()) - 1.0;
        self.counted_at = now;
        self.messages >= 0.0
    }
}
