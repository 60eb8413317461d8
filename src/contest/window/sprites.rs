//! The pictures of the contest, with a letter for each pixel. The colours are the quest's.

use std::sync::LazyLock;

use crate::quest::Sprite;
use crate::quest::art::{mirrored, read};
use crate::window::Image;

pub static STONE: LazyLock<Image> = LazyLock::new(|| read(STONE_PIXELS));
pub static PACK: LazyLock<Image> = LazyLock::new(|| read(PACK_PIXELS));

/// An image that faces right, and the same facing left.
fn both_ways(image: Image) -> [Image; 2] {
    let left = mirrored(&image);
    [image, left]
}

pub fn ferret(faces_left: bool) -> Image {
    static FERRET: LazyLock<[Image; 2]> = LazyLock::new(|| both_ways(read(FERRET_PIXELS)));
    FERRET[usize::from(faces_left)].clone()
}

pub fn squirrel(side: usize, faces_left: bool) -> Image {
    static SQUIRRELS: LazyLock<[[Image; 2]; 2]> =
        LazyLock::new(|| [Sprite::Squirrel.image(), read(RIVAL_PIXELS)].map(both_ways));
    SQUIRRELS[side][usize::from(faces_left)].clone()
}

/// A black squirrel with a striped tail and a scarf, so that it differs in more than colour.
const RIVAL_PIXELS: &str = "
    ..XXXX....X.X...
    .XwwwwX..XMXMX..
    XMMMMMMX.XMMMX..
    XwwwwwwXXMMMMMX.
    XMMXXMMMXMMwwMMX
    .XX.XMMMXMMwXMMX
    ....XwwwXMMMMCX.
    ...XwwwXXyyyyX..
    ..XMMMMXyyyyyXX.
    .XMMMMXyaMMMMAX.
    .XwwwXMaMMMCXX..
    .XwwwXMMMMCCCX..
    ..XMMXMMMMMCCX..
    ...XXXMMMMMCXX..
    .....XMMMMMAAAX.
    ......XXXXXXXX..";

/// Long, low and pale, with a mask.
const FERRET_PIXELS: &str = "
    ................
    ................
    ................
    ..........k..k..
    .........kwkkwk.
    kk.......kwwwwk.
    kbk.....kbbbbbbk
    kbk.....kbwkbwkk
    kbbkkkkkkwwwwwwk
    .kbnccccccwwSSk.
    .kncccccccckwk..
    ..kccccccccck...
    ..knnnnnnnnnk...
    ..kbbkkkkkbbk...
    ..kbbbk..kbbbk..
    ...kkk....kkk...";

const STONE_PIXELS: &str = "
    ................
    ................
    ................
    ......XXXX......
    ....XXCCCCX.....
    ...XCwwCCBBX....
    ...XCwCCBBBBX...
    ...XCCCBBBBAX...
    ...XCBBBBABAX...
    ...XBBBBBBAAX...
    ....XBBAAAAX....
    .....XAAAXX.....
    ......XXX.......
    ................
    ................
    ................";

const PACK_PIXELS: &str = "
    ................
    ................
    .....kkkkkk.....
    .....kk..kk.....
    ..kkkkkkkkkkkk..
    .kwwwwwwwwwwwCk.
    .kwwwwwZZwwwwCk.
    .kwwwwwZZwwwwCk.
    .kwwwZZZZZZwwCk.
    .kwwwZZZZZZwwCk.
    .kwwwwwZZwwwwCk.
    .kwwwwwZZwwwwCk.
    .kwwwwwwwwwwwCk.
    .kCCCCCCCCCCCCk.
    ..kkkkkkkkkkkk..
    ................";
