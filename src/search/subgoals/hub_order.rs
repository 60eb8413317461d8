//! Which corners become hubs first. Any order gives right labels, but a good one gives short ones.
//!
//! ```text
//!        R              In a tree of shortest paths, a node lies on the path to each node below
//!       / \             it. So grow a few trees, and take the node with the most below it in all
//!      A   B   5        of them. Those paths now have a hub: cut them off, and take the next.
//!         /|\           This is the sampling of Delling, Goldberg, Pajor and Werneck (2014).
//! ```

use std::collections::BinaryHeap;

/// A node in the tree of shortest paths from a hub. The hub comes first, and is its own parent.
#[derive(Clone, Copy)]
pub struct Branch {
    pub node: u16,
    pub parent: u16,
}

const NONE: u32 = u32::MAX;

/// One node of one tree.
#[derive(Clone, Copy)]
struct Place {
    parent: u32,
    /// The same node's place in an earlier tree.
    earlier: u32,
    /// How many places its subtree has, and how many of those are not cut off.
    span: u16,
    size: u16,
}

/// Trees laid end to end in preorder, so that a subtree is a range of places.
pub struct Samples {
    places: Vec<Place>,
    /// Each node's place in the last tree that has it.
    last: Vec<u32>,
}

impl Samples {
    /// Takes trees until they hold each node about eight times.
    pub fn new(nodes: usize, mut trees: impl Iterator<Item = Vec<Branch>>) -> Samples {
        let mut samples =
            Samples { places: Vec::with_capacity(8 * nodes), last: vec![NONE; nodes] };
        while let Some(tree) =
            trees.next().filter(|tree| samples.places.len() + tree.len() <= 8 * nodes)
        {
            samples.add(&tree);
        }
        samples
    }

    fn add(&mut self, tree: &[Branch]) {
        let mut sizes = vec![1; tree.len()];
        for (index, branch) in tree.iter().enumerate().skip(1).rev() {
            sizes[usize::from(branch.parent)] += sizes[index];
        }
        // Each branch's place, and the next free place in its subtree.
        let (root, mut layout) = (self.places.len() as u32, Vec::<(u32, u32)>::new());
        let blank = Place { parent: NONE, earlier: NONE, span: 0, size: 0 };
        self.places.resize(self.places.len() + tree.len(), blank);
        for (branch, size) in tree.iter().zip(sizes) {
            let (place, parent) = match layout.get_mut(usize::from(branch.parent)) {
                Some((parent, free)) => (std::mem::replace(free, *free + u32::from(size)), *parent),
                None => (root, NONE),
            };
            layout.push((place, place + 1));
            let earlier = std::mem::replace(&mut self.last[usize::from(branch.node)], place);
            self.places[place as usize] = Place { parent, earlier, span: size, size };
        }
    }

    /// Takes the best of the candidates, in order, until half of the sampled paths have a hub.
    pub fn take_hubs(mut self, candidates: &mut Vec<u16>) -> Vec<u16> {
        let mut heap: BinaryHeap<_> = candidates.drain(..).map(|n| (self.score(n), n)).collect();
        let (mut hubs, mut covered) = (Vec::new(), 0);
        while 2 * covered <= self.places.len()
            && let Some((score, node)) = heap.pop()
        {
            // Scores only fall, so one that is up to date and still on top is the best.
            if self.score(node) < score {
                heap.push((self.score(node), node));
            } else {
                covered += self.cut(node);
                hubs.push(node);
            }
        }
        candidates.extend(heap.into_iter().map(|(_, node)| node));
        hubs
    }

    /// A root is on every path of its tree, but only because it was sampled.
    fn score(&self, node: u16) -> u32 {
        let first = self.places.get(self.last[usize::from(node)] as usize);
        let places = std::iter::successors(first, |place| self.places.get(place.earlier as usize));
        places.filter(|place| place.parent != NONE).map(|place| u32::from(place.size)).sum()
    }

    /// Cuts off a node's subtree in every tree, and says how many places that was.
    fn cut(&mut self, node: u16) -> usize {
        let (mut index, mut total) = (self.last[usize::from(node)] as usize, 0);
        while let Some(&Place { mut parent, earlier, span, size }) = self.places.get(index) {
            if size > 0 {
                self.places[index..][..span.into()].iter_mut().for_each(|place| place.size = 0);
                while let Some(ancestor) = self.places.get_mut(parent as usize) {
                    ancestor.size -= size;
                    parent = ancestor.parent;
                }
            }
            (index, total) = (earlier as usize, total + usize::from(size));
        }
        total
    }
}
