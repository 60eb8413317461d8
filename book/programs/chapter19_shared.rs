use std::rc::Rc;

fn main() {
    let mut first = Rc::new('@');
    {
        let second = Rc::clone(&first);
        println!("{}", Rc::strong_count(&second));
    }
    println!("{}", Rc::strong_count(&first));
    first = Rc::new('$');
    println!("{first}");
}
