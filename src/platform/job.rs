//! Work on another thread, which the window polls and never waits for.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

/// Asks the window for a frame.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Shared between a job and its owner.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    percent: Arc<AtomicU8>,
    cancelled: Arc<AtomicBool>,
}

impl Progress {
    pub fn reach(&self, percent: u8) {
        self.percent.store(percent, Relaxed);
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Dropping a job cancels it, so replacing one with a later one makes the later one win.
#[derive(Debug)]
pub struct Job<T> {
    result: mpsc::Receiver<T>,
    progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(wake: &Wake, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (job, finish) = Self::promise(wake);
        let progress = job.progress.clone();
        thread::spawn(move || finish(work(&progress)));
        job
    }

    /// A job that ends when the returned function is called.
    pub fn promise(wake: &Wake) -> (Self, impl FnOnce(T) + Send + use<T>) {
        let (sender, result) = mpsc::channel();
        let wake = wake.clone();
        let finish = move |value| {
            if sender.send(value).is_ok() {
                wake();
            }
        };
        (Self { result, progress: Progress::default() }, finish)
    }

    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// Takes the job out of `slot` if it has ended.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        let value = slot.as_ref()?.poll()?;
        *slot = None;
        Some(value)
    }

    /// Blocks. `None` if the work was lost to a panic.
    pub fn wait(self) -> Option<T> {
        self.result.recv().ok()
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from(self.progress.percent.load(Relaxed)) / 100.0
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Applies `work` to every item, on all cores.
pub fn map_in_parallel<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = items.len().div_ceil(cores).max(1);
    let (mut items, work) = (items.into_iter(), &work);
    let shares =
        std::iter::from_fn(|| Some(items.by_ref().take(share).collect::<Vec<_>>()).filter(|share| !share.is_empty()));
    thread::scope(|scope| {
        let threads: Vec<_> =
            shares.map(|share| scope.spawn(move || share.into_iter().map(work).collect::<Vec<_>>())).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
