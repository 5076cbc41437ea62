//! Asking a chosen replica, where a gateway would ask the match's preferred one.

use std::collections::BTreeSet;

use warren_bus::{Address, Bus, Message};
use warren_protocol::changes::Announcement;
use warren_protocol::{Actor, Answer, Request, Route, User, random_id, to_json};
use warren_runtime::{Call, decode, encode};
use warren_testkit::soon;

use super::Server;

/// One process among those that serve a route.
pub struct Replica {
    bus: Bus,
    address: Address,
}

impl Replica {
    /// Listens until so many replicas have offered to serve the route.
    pub async fn find<const COUNT: usize>(server: &Server, route: &Route) -> [Replica; COUNT] {
        let bus = Bus::amqp(server.broker_url()).unwrap();
        let (mut inbox, mut addresses) = (bus.inbox(), BTreeSet::new());
        inbox.handle().bind(Announcement::TOPIC).await;
        let listening = async {
            while addresses.len() < COUNT {
                let mut announcement: Announcement = decode(&inbox.recv().await.unwrap().body).unwrap();
                addresses.extend(announcement.addresses.remove(&route.queue()));
            }
        };
        soon("every replica's announcement", listening).await;
        std::array::from_fn(|_| Replica { bus: bus.clone(), address: Address::Reply(addresses.pop_first().unwrap()) })
    }

    /// Sends it what no service can read, which it then parks.
    pub async fn send_nonsense(&self) {
        self.bus.send_confirmed(&self.address, Message::json("nonsense")).await.unwrap();
    }

    /// Sends a request once, on a user's behalf, and expects it to be granted.
    pub async fn ask<R: Request>(&self, user: &User, request: &R) -> R::Reply {
        let call = Call {
            actor: Actor::User(user.clone()),
            sender: random_id(),
            id: 1,
            peer: None,
            device: None,
            trace: random_id(),
        };
        let mut inbox = self.bus.inbox();
        let body = encode(&call.envelope(R::NAME, to_json(request)));
        let (reply_to, correlation) = (Some(inbox.handle().address().await), Some(random_id()));
        self.bus.send(&self.address, Message { reply_to, correlation, ..Message::json(body) }).await.unwrap();
        match decode(&soon("a replica's answer", inbox.recv()).await.unwrap().body).unwrap() {
            Answer::Ok(reply) => serde_json::from_str(reply.get()).unwrap(),
            Answer::Error(refusal) => panic!("{} was refused: {refusal:?}", R::NAME),
        }
    }
}
