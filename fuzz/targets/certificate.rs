//! Any bytes may be refused, but none may cause a panic.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(parlour::fuzzing::certificate(bytes)));
