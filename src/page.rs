//! All that a chapter can do inside a web page: read bytes and write bytes.
//!
//! The other side is `book/web/play/worker.js`.

use std::io::{self, Read, Write};

// Rust cannot check that the page really gives us functions of these types.
#[allow(unsafe_code)]
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    pub(crate) safe fn seed() -> u64;
    /// The next byte, or -1 after the last. The page may stop the program here, to wait for more.
    safe fn read(stream: Stream) -> i32;
    safe fn write(stream: Stream, bytes: *const u8, length: usize);
}

#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Stream {
    /// Typed lines come in, and text goes out.
    Console,
    /// A frame comes in, and a picture goes out.
    Window,
    /// The message of a panic goes out.
    Panic,
}

/// What `print!` does in a learner's game.
pub fn print(text: std::fmt::Arguments) {
    let _ = Stream::Console.write_all(text.to_string().as_bytes());
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // One byte at a time, so that we never wait for a line that the game has not asked for.
        let Some(first) = buffer.first_mut() else { return Ok(0) };
        let Ok(byte) = u8::try_from(read(*self)) else { return Ok(0) };
        *first = byte;
        Ok(1)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write(*self, bytes.as_ptr(), bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
