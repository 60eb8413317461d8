//! The pictures of the quest, with a letter for each pixel.

use crate::window::Colour;

/// The side of every picture.
pub const SIDE: usize = 16;

/// The colour that a letter stands for. A dot is see-through.
pub fn colour(letter: char) -> Colour {
    Colour::hex(match letter {
        'k' => 0x3a2016, // outline
        'd' => 0xa8481c, // dark fur
        'o' => 0xe0762a, // fur
        'l' => 0xf7ab55, // light fur
        'c' => 0xfff0d2, // cream
        'w' => 0xffffff, // a glint
        'b' => 0x6e4423, // the nut's cap
        'n' => 0x9c6a36, // its scales
        'y' => 0xffd447, // gold
        'a' => 0xe09a2c, // amber
        'G' => 0x77b94f, // grass
        'H' => 0x8ccb5e, // light grass
        'F' => 0x62a544, // dark grass
        'U' => 0x7d5a3a, // mud
        'V' => 0x98734b, // its ridges
        'T' => 0x5f422b, // its puddles
        'R' => 0xb84a36, // red brick
        'S' => 0xd66e50, // its light edge
        'Q' => 0x9c3b2e, // its dark edge
        'P' => 0x632a26, // its mortar
        'B' => 0x8a93a3, // grey brick
        'C' => 0xb0b9c6, // its light edge
        'A' => 0x727b8c, // its dark edge
        'M' => 0x474d5e, // its mortar
        'X' => 0x16261d, // the forest's shade
        'Y' => 0x1d3526, // its leaves
        'Z' => 0x27462f, // their light side
        _ => return Colour::BLACK.faded(0),
    })
}

pub const SQUIRREL: &str = "
    ..kkkk....k.k...
    .kllllk..kokok..
    kllccllk.koook..
    klcooolkkoooook.
    klokkoolkoowkook
    .kk.koolkookkook
    ....koolkooocck.
    ...klodkkoockk..
    ..kloodkooccckk.
    .kloodkoooooolk.
    .klodkoodoockk..
    .klodkooodccck..
    ..kodkoooodcck..
    ...kkkdooodckk..
    .....kddoooollk.
    ......kkkkkkkk..";

pub const NUT: &str = "
    ........kk......
    .......kbk......
    ....kkkkbkkk....
    ...knnbnnbnbk...
    ..knnbnnbnnbbk..
    .knbnnbnnbnbbbk.
    .kbbbbbbbbbbbbk.
    ..kkkkkkkkkkkk..
    ..kywyyyyyyaak..
    ..kywyyyyyyaak..
    ..kycyyyyyyaak..
    ...kyyyyyyaak...
    ...kyyyyyaaak...
    ....kayyaaak....
    .....kkaakk.....
    .......kk.......";

/// This points right. The other three are turned from it.
pub const ARROW: &str = "
    ................
    ................
    ................
    .......kk.......
    .......kck......
    .......kcck.....
    ...kkkkkccck....
    ...kcccccccck...
    ...kyyyyyyyyk...
    ...kkkkkyyyk....
    .......kyyk.....
    .......kyk......
    .......kk.......
    ................
    ................
    ................";

pub const GRASS: &str = "
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGHGGGG
    GGGGGGGGGGGGGGGG
    GGGHGHGGGGGGGGGG
    GGGGFGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGHGHGGG
    GGGGGGGGGGGFGGGG
    GGGGGGGGGGGGGGGG
    GGGGHGGGGGGGGGGG
    GGGGGGGGGGGGGGGG
    GGGGGGGGGGGGGGGG";

pub const MUD: &str = "
    UUUUUUUUUUUUUUUU
    UUUUUUUUUUUVVUUU
    UUUTTTTUUUUUUUUU
    UUTTTTTTTUUUUUUU
    UUTTVTTTTUUUUTUU
    UUVTTTTTVUUUUVUU
    UUUVVVVVUUUUUUUU
    UUUUUUUUUUUUUUUU
    UUUUUUUUUUUUUUUU
    UUUUUUUUUTTTTUUU
    UUTUUUUUTTTVTTUU
    UUVUUUUUVTTTTVUU
    UUUUUUUUUVVVVUUU
    UUUUVVUUUUUUUUUU
    UUUUUUUUUUUUUUUU
    UUUUUUUUUUUUUUUU";

pub const FLOWERS: &str = "
    ................
    ................
    ................
    ..........c.....
    .........cyc....
    ..........c.....
    ..........F.....
    ................
    ................
    ....c...........
    ...cyc..........
    ....c...........
    ....F...........
    ................
    ................
    ................";

pub const TUFT: &str = "
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    .......H........
    ....H..F..H.....
    ....F..F.F......
    .....F.F.F......
    .....FFFFF......
    ................
    ................
    ................
    ................";

pub const RED_BRICK: &str = "
    SSSSSSSPSSSSSSSP
    RRRRRRRPRRRRRRRP
    RRRQQQQPRRRRRQQP
    PPPPPPPPPPPPPPPP
    SSSPSSSSSSSPSSSS
    RRRPRRRRRRRPRRRR
    QQQPRRRRQQQPRRRQ
    PPPPPPPPPPPPPPPP
    SSSSSSSPSSSSSSSP
    RRRRRRRPRRRRRRRP
    RRRRRQQPRRQQQQQP
    PPPPPPPPPPPPPPPP
    SSSPSSSSSSSPSSSS
    RRRPRRRRRRRPRRRR
    RQQPRRRQQQQPRRRR
    PPPPPPPPPPPPPPPP";

pub const GREY_BRICK: &str = "
    CCCCCCCCCCCCCCCM
    CBBBBBBBBBBBBBAM
    CBBBBBBBBBABBBAM
    CBBCBBBBBBBBBBAM
    CBBBBBBBBBBBBBAM
    CBBBBBBABBBBBBAM
    BAAAAAAAAAAAAAAM
    MMMMMMMMMMMMMMMM
    CCCCCCCMCCCCCCCC
    BBBBBBAMCBBBBBBB
    BBABBBAMCBBBBBBB
    BBBBBBAMCBBBCBBB
    BBBBBBAMCBBBBBBB
    BBBBBBAMCBBBBBAB
    AAAAAAAMBAAAAAAA
    MMMMMMMMMMMMMMMM";

/// Treetops, for all that lies beyond the map. The edges match, so it can be laid as a tile.
pub const FOREST: &str = "
    XYYYYYYXXXYZZYXX
    XXYYYYXXYZZZZYYX
    XXXXXXXXYZZYYYYX
    XXYZZYXXYYYYYYYX
    YZZZZYYXXYYYYYXX
    YZZYYYYYXXYYYXXX
    YYYYYYYYXXXXXXXY
    YYYYYYYXXXYZZYXX
    XYYYYYXXYZZZZYYX
    XXYYYXXXYZZYYYYY
    XXXXXXXXYYYYYYYY
    XXYZZYXXYYYYYYYX
    YZZZZYYXXYYYYYXX
    YZZYYYYYXXYYYXXX
    YYYYYYYYXXXXXXXX
    YYYYYYYYXXXXXXXX";
