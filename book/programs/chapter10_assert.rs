fn main() {
    let chests = [4, 9, 7];
    assert!(!chests.is_empty());
    assert_eq!(chests.len(), 2, "one chest has been raised");
}
