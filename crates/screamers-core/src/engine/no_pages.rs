//! Stands in for `pages.rs` without the feature `huge-pages`, and off Linux: there never are any.

pub(super) enum Pages {}

impl Pages {
    pub(super) fn new(_: usize) -> Option<Self> {
        None
    }

    pub(super) fn room(&self) -> usize {
        match *self {}
    }

    pub(super) fn resize(&mut self, _: usize) {
        match *self {}
    }

    pub(super) fn words(&self) -> &[u64] {
        match *self {}
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        match *self {}
    }
}
