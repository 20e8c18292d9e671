//! The only place that knows whether there are threads.

/// How many threads can share work. Asking starts rayon's global pool, so ask only for large work.
pub(crate) fn available() -> usize {
    cfg_select! {
        feature = "parallel" => { rayon::current_num_threads() }
        _ => { 1 }
    }
}

/// Does `work` on every item, on the calling thread alone if `threads` is 1.
pub(crate) fn for_each<T: Send>(threads: usize, items: &mut [T], work: &(dyn Fn(&mut T) + Sync)) {
    match threads {
        #[cfg(feature = "parallel")]
        2.. => rayon::iter::ParallelIterator::for_each(rayon::iter::IntoParallelIterator::into_par_iter(items), work),
        _ => items.iter_mut().for_each(work),
    }
}
