fn open(mut each_frame: impl FnMut() + 'static) {
    each_frame();
}

fn main() {
    let mut frames = 0;
    open(|| {
        frames += 1;
        println!("frame {frames}");
    });
}
