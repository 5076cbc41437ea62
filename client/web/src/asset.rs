//! One file, ready to be served.

use std::borrow::Cow;
use std::io::Read;
use std::sync::OnceLock;

use bytes::Bytes;
use flate2::Compression;
use flate2::bufread::GzEncoder;
use rust_embed::EmbeddedFile;
use sha2::{Digest, Sha256};

pub struct Asset {
    pub bytes: Bytes,
    pub content_type: String,
    /// Of the bytes, in hexadecimal.
    pub hash: String,
    gzipped: OnceLock<Option<Bytes>>,
}

impl Asset {
    pub(crate) fn embedded(EmbeddedFile { data, metadata }: EmbeddedFile) -> Asset {
        let bytes = match data {
            Cow::Borrowed(bytes) => Bytes::from_static(bytes),
            Cow::Owned(bytes) => bytes.into(),
        };
        Asset::new(bytes, metadata.mimetype(), metadata.sha256_hash())
    }

    pub(crate) fn generated(text: String, mime_type: &str) -> Asset {
        let hash = Sha256::digest(&text).into();
        Asset::new(text.into(), mime_type, hash)
    }

    fn new(bytes: Bytes, mime_type: &str, hash: [u8; 32]) -> Asset {
        let charset = if mime_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        let content_type = format!("{mime_type}{charset}");
        Asset { bytes, content_type, hash: hex::encode(&hash[..12]), gzipped: OnceLock::new() }
    }

    /// The file in gzip, unless that is no smaller. It is compressed when first asked for, and kept.
    pub fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut gzipped = Vec::new();
            GzEncoder::new(&self.bytes[..], Compression::default()).read_to_end(&mut gzipped).ok()?;
            (gzipped.len() < self.bytes.len()).then(|| gzipped.into())
        };
        self.gzipped.get_or_init(compress).clone()
    }
}
