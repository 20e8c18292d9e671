//! The engine's only use of rayon. Without the feature `parallel`, everything runs on the calling thread.

/// Returns how many threads can share work. The call starts rayon's global pool, so make it only for large work.
pub(crate) fn available() -> usize {
    cfg_select! {
        feature = "parallel" => { rayon::current_num_threads() }
        _ => { 1 }
    }
}

/// Does `work` on every item until one fails, on the calling thread alone if `threads` is 1.
pub(crate) fn try_for_each<T: Send, E: Send>(
    threads: usize,
    items: &mut [T],
    work: &(dyn Fn(&mut T) -> Result<(), E> + Sync),
) -> Result<(), E> {
    match threads {
        #[cfg(feature = "parallel")]
        2.. => {
            rayon::iter::ParallelIterator::try_for_each(rayon::iter::IntoParallelIterator::into_par_iter(items), work)
        }
        _ => items.iter_mut().try_for_each(work),
    }
}
