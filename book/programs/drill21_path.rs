use std::path::Path;

fn describe(file: impl AsRef<Path>) {
    let path = file.as_ref();
    println!("{:?} and {:?}", path.file_stem(), path.extension());
}

fn main() {
    describe("art/nut.png");
    describe(Path::new("art").join("README"));
}
