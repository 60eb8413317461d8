//! The answers to the teasers of chapter 12. Its page includes them from here.

use super::chapter::*;

fn best_listening_post(view: &View) -> Option<Point> {
    let mut open = all_cells(view.size);
    open.retain(|&cell| is_open(view, cell));
    best_cells(view).into_iter().max_by_key(|&post| {
        let distances = open.iter().map(|&cell| distance(view.rules, post, cell));
        distances.filter(|&away| away <= RANGE).count()
    })
}

#[test]
fn the_first_listening_post_is_far_from_the_edges() {
    let post = best_listening_post(&view_of(&Game::new(&mut new_rng(1)).hunt)).unwrap();
    assert!(post.y == 7 && (9..=50).contains(&post.x));
}
