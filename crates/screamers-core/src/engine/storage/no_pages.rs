//! Stands in for `pages.rs` without the feature `huge-pages`, and off Linux: there never are any.

pub(crate) enum Pages {}

impl Pages {
    pub(crate) fn new(_: usize) -> Option<Self> {
        None
    }

    pub(crate) fn room(&self) -> usize {
        match *self {}
    }

    pub(crate) fn resize(&mut self, _: usize) {
        match *self {}
    }

    pub(crate) fn words(&self) -> &[u64] {
        match *self {}
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        match *self {}
    }
}
