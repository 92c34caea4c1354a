//! Names for content.

use base64::prelude::*;
use sha2::{Digest, Sha256};

/// The SHA-256 in base64, as the policy and the service worker take it.
pub fn sha256(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

/// Twelve hexadecimal digits that change when any of `parts` does.
pub fn fingerprint<'a>(parts: impl Iterator<Item = &'a [u8]>) -> String {
    let digest = parts.fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}
