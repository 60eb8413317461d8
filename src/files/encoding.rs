//! From bytes to text.

/// Turns UTF-8, UTF-16 or else Windows-1252 into text with no byte-order mark, in which every line
/// ends in `\n`.
///
/// ```
/// use gridquest::files::decode;
///
/// assert_eq!(decode(b"\xef\xbb\xbfGG\r\nGB\rBB"), "GG\nGB\nBB");
/// assert_eq!(decode(b"\xff\xfeG\0\r\0\n\0"), "G\n");
/// assert_eq!(decode(b"\xfe\xff\0G"), "G");
/// assert_eq!(decode(b"G\0B\0"), "GB");
/// assert_eq!(decode(b"\0G\0B"), "GB");
/// assert_eq!(decode(b"caf\xe9 \x80 \x9f"), "café € Ÿ");
/// ```
#[doc(alias("bom", "utf16"))]
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, ..] => String::from_utf8_lossy(bytes).into_owned(),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_string(),
            Err(_) => bytes.iter().copied().map(windows_1252).collect(),
        },
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Windows-1252 is the first 256 characters of Unicode, apart from these 32.
fn windows_1252(byte: u8) -> char {
    let mut own = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".chars();
    match byte {
        0x80..0xa0 => own.nth(usize::from(byte - 0x80)).expect("there are 32"),
        _ => char::from(byte),
    }
}
