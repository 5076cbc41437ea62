//! The protocol as lines of text: one JSON object a line, each way.

use std::io;
use std::pin::pin;
use std::sync::Arc;

use bytes::BytesMut;
use futures_util::{SinkExt, StreamExt, sink};
use tokio::io::{AsyncWriteExt, WriteHalf};
use tokio::net::TcpListener;
use tokio_util::codec::{Decoder, FramedRead, LinesCodec, LinesCodecError};
use warren_engine::refusal::MALFORMED;
use warren_protocol::frame::{Bye, Frame, MAX_COMMAND_BYTES};
use warren_protocol::to_json;

use crate::frames::Text;
use crate::permit::{Reservation, too_large};
use crate::session::{self, Connection};
use crate::{Admitted, Gateway, Socket};

/// After a longer line, the buffer that grew to fit it is let go.
const LONG_LINE: usize = 8 << 10;

pub async fn serve(gateway: Arc<Gateway>, listener: TcpListener) {
    loop {
        let closing_reason = |error| format!("{}\n", to_json(&Frame::Bye(Bye { error })));
        let (socket, admitted) = gateway.capacity.accept(&listener, false, closing_reason).await;
        gateway.runtime.spawn(connect(gateway.clone(), socket, admitted));
    }
}

async fn connect(gateway: Arc<Gateway>, socket: Socket, Admitted { peer, permit }: Admitted) {
    let (reading, writing) = tokio::io::split(socket);
    let lines =
        Lines { codec: LinesCodec::new_with_max_length(MAX_COMMAND_BYTES), reservation: Reservation::empty(&permit) };
    let lines = FramedRead::new(reading, lines).map(|line| match line {
        // A web page can make a browser post to any port, with commands in the body.
        Ok(line) if line.ends_with(" HTTP/1.1") => {
            Err(MALFORMED.with("cause", "this port takes lines of JSON, not HTTP"))
        }
        Ok(line) => Ok(line),
        Err(LinesCodecError::MaxLineLengthExceeded) => Err(too_large()),
        Err(LinesCodecError::Io(error)) => Err(super::refusal_in(error)),
    });
    let connection = Connection { peer: Some(peer.to_string()), interactive: true, permit };
    session::run(gateway, connection, pin!(lines), pin!(sink::unfold(writing, write_line).sink_map_err(drop))).await;
}

async fn write_line(mut socket: WriteHalf<Socket>, text: Text) -> io::Result<WriteHalf<Socket>> {
    socket.write_all(&[text.as_bytes(), b"\n"].concat()).await?;
    Ok(socket)
}

/// Lines, within the connection's room in memory.
struct Lines {
    codec: LinesCodec,
    reservation: Reservation,
}

impl Decoder for Lines {
    type Item = String;
    type Error = LinesCodecError;

    fn decode(&mut self, buffer: &mut BytesMut) -> Result<Option<String>, LinesCodecError> {
        let Some(line) = self.codec.decode(buffer)? else {
            self.reservation.make_room(buffer.len()).map_err(io::Error::other)?;
            return Ok(None);
        };
        self.reservation.clear();
        if line.len() > LONG_LINE {
            *buffer = BytesMut::from(&buffer[..]);
        }
        Ok(Some(line))
    }

    fn decode_eof(&mut self, buffer: &mut BytesMut) -> Result<Option<String>, LinesCodecError> {
        self.codec.decode_eof(buffer)
    }
}
