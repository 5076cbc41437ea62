//! What the fuzz targets do with their input. Any input may be refused; none may panic, hang or use up memory.

pub mod drawings;
pub mod files;
pub mod matches;
pub mod mutate;
pub mod protocol;
pub mod seeds;

/// Makes a program of some seeds, and of what to do with each input.
#[macro_export]
macro_rules! target {
    ($seeds:expr, |$bytes:ident| $body:expr) => {
        libfuzzer_sys::fuzz_target!(init: $crate::seeds::write_seeds(env!("CARGO_BIN_NAME"), $seeds), |$bytes: &[u8]| $body);
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $crate::mutate::mutate(data, size, max_size, seed)
        });
    };
}
