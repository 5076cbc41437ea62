//! The socket under a connection to the broker: plain, or TLS.
//!
//! lapin's own TLS comes with a reader of PKCS #12 files, which is forty crates to build and is never used here.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use async_rs::traits::Reactor;
use async_rs::util::RuntimeParts;
use async_rs::{Runtime, Tokio};
use futures_util::Stream;
use futures_util::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tokio_util::compat::{Compat, TokioAsyncReadCompatExt};
use tokio_util::either::Either;

/// Whom the peer must prove to be, and to which authorities.
#[derive(Clone, Debug)]
pub(super) struct Tls {
    config: Arc<ClientConfig>,
    host: ServerName<'static>,
}

impl Tls {
    /// Trusts the public authorities as well as `roots`.
    pub fn new(host: &str, mut roots: RootCertStore) -> Option<Tls> {
        roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
        #[expect(deprecated, reason = "ring has no post-quantum key exchange, but aws-lc takes minutes to build")]
        let config = ClientConfig::builder_with_provider(ring::default_provider().into());
        let config = config.with_safe_default_protocol_versions().ok()?.with_root_certificates(roots);
        let host = host.trim_matches(['[', ']']).to_owned().try_into().ok()?;
        Some(Tls { config: config.with_no_client_auth().into(), host })
    }
}

/// The certificates in a PEM file.
pub(super) fn authorities(path: &str) -> io::Result<RootCertStore> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_slice_iter(&std::fs::read(path)?) {
        roots.add(certificate.map_err(io::Error::other)?).map_err(io::Error::other)?;
    }
    Ok(roots)
}

/// The current tokio runtime as lapin wants it, with sockets that have done their handshake if there is to be one.
pub(super) fn runtime(tls: Option<Tls>) -> Runtime<RuntimeParts<Tokio, Transport>> {
    Runtime::new(RuntimeParts::new(Tokio::current(), Transport { tokio: Tokio::current(), tls }))
}

#[derive(Clone, Debug)]
pub(super) struct Transport {
    tokio: Tokio,
    tls: Option<Tls>,
}

impl Reactor for Transport {
    type TcpStream = Compat<Either<TcpStream, Box<TlsStream<TcpStream>>>>;
    type Sleep = tokio::time::Sleep;

    fn tcp_connect_addr(&self, to: SocketAddr) -> impl Future<Output = io::Result<Self::TcpStream>> + Send + 'static {
        let (connecting, tls) = (self.tokio.tcp_connect_addr(to), self.tls.clone());
        async move {
            let socket = connecting.await?.into_inner();
            let Some(Tls { config, host }) = tls else { return Ok(Either::Left(socket).compat()) };
            Ok(Either::Right(Box::new(TlsConnector::from(config).connect(host, socket).await?)).compat())
        }
    }

    fn sleep(&self, time: Duration) -> Self::Sleep {
        self.tokio.sleep(time)
    }

    fn interval(&self, period: Duration) -> impl Stream<Item = Instant> + Send + 'static {
        self.tokio.interval(period)
    }

    /// lapin opens its sockets itself, and never asks for this.
    fn register<H>(&self, _: H) -> io::Result<impl AsyncRead + AsyncWrite + Send + Unpin + 'static> {
        Err::<Self::TcpStream, _>(ErrorKind::Unsupported.into())
    }
}
