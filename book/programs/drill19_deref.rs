use std::ops::Deref;

struct Name {
    text: String,
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

fn main() {
    let name = Name { text: "Hazel".to_string() };
    println!("{} has {} bytes", name.to_uppercase(), name.len());
}
