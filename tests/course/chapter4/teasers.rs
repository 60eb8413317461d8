//! The answers to the teasers of chapter 4. Its page includes them from here.

fn letter_ruler(width: usize) -> String {
    let mut ruler = String::new();
    for letter in 'A'..='Z' {
        if ruler.len() < width {
            ruler.push(letter);
        }
    }
    ruler
}

#[test]
fn the_letters_stop_at_the_width_or_at_z() {
    assert_eq!(letter_ruler(8), "ABCDEFGH");
    assert_eq!(letter_ruler(60).len(), 26);
}
