//! The answers to the teasers of chapter 27. Its page includes them from here.

use super::chapter::*;

fn label_components(sprinter: &mut Sprinter) -> Vec<usize> {
    let mut labels = vec![0; sprinter.open.len()];
    for first in 0..labels.len() {
        if sprinter.open[first] && labels[first] == 0 {
            sprinter.wipe();
            sprinter.spread(first, 0);
            for &cell in &sprinter.queue {
                labels[cell] = first;
            }
        }
    }
    labels
}

#[test]
fn cells_share_a_label_only_if_there_is_a_path() {
    let map = parse_map("GGBG\nGBGG").unwrap();
    let labels = label_components(&mut Sprinter::new(&map));
    assert_eq!((&labels[7..11], &labels[13..17]), (&[7, 7, 0, 10][..], &[7, 0, 10, 10][..]));
}

#[test]
fn the_sprinter_agrees_with_the_library_query_after_query() {
    for terrain in Terrain::ALL {
        let track = new_track(terrain, Size::new(40, 20), 1);
        let mut sprinter = Sprinter::new(&track.map);
        for &(start, goal) in &track.queries {
            let path = gridquest::bfs::shortest_path(start, goal, &track.open);
            assert_eq!(sprinter.sprint(start, goal), path.and_then(|path| path.cells()));
        }
    }
}
