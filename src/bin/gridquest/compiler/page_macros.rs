//! A page has no standard output, so these take the place of the standard library's macros there.

#[macro_export]
macro_rules! print {
    ($($arguments:tt)*) => { ::gridquest::page::print(::std::format_args!($($arguments)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($arguments:tt)*) => { $crate::print!("{}\n", ::std::format_args!($($arguments)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($arguments:tt)*) => { $crate::print!($($arguments)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($arguments:tt)*) => { $crate::println!($($arguments)*) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[{}:{}:{}]", file!(), line!(), column!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::print!("[{}:{}:{}] ", file!(), line!(), column!());
                $crate::println!("{} = {:#?}", stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+) };
}
