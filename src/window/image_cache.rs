//! A cache of the images that a backend has uploaded, so that each is uploaded only once.

use std::sync::Arc;

use super::Image;

/// For each image, what the backend made of it.
pub struct ImageCache<T> {
    slots: Vec<Option<(Image, T)>>,
}

impl<T> ImageCache<T> {
    pub fn new() -> ImageCache<T> {
        ImageCache { slots: Vec::new() }
    }

    /// Forgets the images that the game no longer holds.
    pub fn evict_unused(&mut self) {
        for slot in &mut self.slots {
            slot.take_if(|(image, _)| Arc::strong_count(&image.0) == 1);
        }
    }

    /// What was made of this image. For a new one, `upload` is called with the number of its slot.
    pub fn get(&mut self, image: &Image, upload: impl FnOnce(usize) -> T) -> &T {
        let holds_it = |slot: &Option<(Image, T)>| {
            slot.as_ref().is_some_and(|(old, _)| Arc::ptr_eq(&old.0, &image.0))
        };
        let known = self.slots.iter().position(holds_it);
        let index = known.or_else(|| self.slots.iter().position(Option::is_none));
        let index = index.unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        &self.slots[index].get_or_insert_with(|| (image.clone(), upload(index))).1
    }
}
