//! A search in the background, so that the keys never wait for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use levelsmith::{Cancel, Limits};

/// At most one search. Replacing or dropping it cancels the search.
pub struct Job<T> {
    thread: Option<JoinHandle<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { thread: None, cancelled: Arc::default() }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(limits: &Limits, search: impl FnOnce(Limits) -> T + Send + 'static) -> Self {
        let (cancelled, mut limits) = (Arc::<AtomicBool>::default(), limits.clone());
        let flag = Arc::clone(&cancelled);
        limits.cancel = Cancel::when(move || flag.load(Ordering::Relaxed));
        Self { thread: Some(thread::spawn(move || search(limits))), cancelled }
    }

    pub fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    /// The result, once, if it is ready.
    pub fn finished(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
