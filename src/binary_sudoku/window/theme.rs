//! The window's colours.

use crate::window::Colour;

pub const BACKGROUND: Colour = Colour::hex(0xf6f3ec);
pub const NAVY: Colour = Colour::hex(0x1f3557);
pub const MUTED: Colour = Colour::hex(0x5d6675);
pub const GRID_LINE: Colour = Colour::hex(0xd9d4c7);
pub const ERROR: Colour = Colour::hex(0xb3261e);
pub const SUCCESS: Colour = Colour::hex(0x17694a);
pub const GOLD: Colour = Colour::hex(0xf3c969);
