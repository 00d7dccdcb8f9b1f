//! Work on another thread, which the window polls and never waits for.

pub mod unwind;

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// How often a job that waits for another looks whether it is still wanted.
const CANCEL_CHECK: Duration = Duration::from_millis(20);

/// The error of a job that ended with no result, as after a panic. The panic has been printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crashed;

/// Starts the jobs of one window, and wakes it when one ends.
#[derive(Clone)]
pub struct Jobs(Arc<SharedJobState>);

/// The state that all clones of one `Jobs` share: how to wake the window, and what the jobs are doing.
struct SharedJobState {
    wake: Box<dyn Fn() + Send + Sync>,
    running: AtomicUsize,
    frame: AtomicU64,
    /// The frame in which a job was last started.
    newest: AtomicU64,
    has_crashed: AtomicBool,
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(SharedJobState {
            wake: Box::new(wake),
            running: 0.into(),
            frame: 0.into(),
            newest: 0.into(),
            has_crashed: false.into(),
        }))
    }

    /// Asks the window for a frame.
    pub fn wake(&self) {
        (self.0.wake)();
    }

    /// Tells the jobs that a new frame has begun. No result is seen in the frame that asked for it, so a frame does not
    /// depend on which thread is quicker.
    pub fn begin_frame(&self) {
        self.0.frame.fetch_add(1, SeqCst);
    }

    pub fn is_running(&self) -> bool {
        self.0.running.load(SeqCst) > 0
    }

    /// Whether a result is still to come, or waits for the next frame.
    pub fn is_busy(&self) -> bool {
        self.is_running() || self.0.newest.load(SeqCst) == self.0.frame.load(SeqCst)
    }

    /// Records a crash and wakes the window. A thread that is no job calls this when it has gone on after a panic.
    pub fn report_crash(&self) {
        self.0.has_crashed.store(true, SeqCst);
        self.wake();
    }

    /// Whether any job has crashed since the last call.
    pub fn take_crash(&self) -> bool {
        self.0.has_crashed.swap(false, SeqCst)
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let (job, promise) = self.promise();
        thread::spawn(move || {
            let value = work(&promise.progress);
            promise.keep(value);
        });
        job
    }

    /// Spawns a job that starts once the queue's earlier work has ended, and not at all if it is cancelled by then.
    pub fn spawn_in<T: Send + 'static>(
        &self,
        queue: &JobQueue,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, promise) = self.promise();
        let queue = queue.0.clone();
        thread::spawn(move || {
            let _turn = queue.lock().unwrap_or_else(PoisonError::into_inner);
            if !promise.progress.is_cancelled() {
                let value = work(&promise.progress);
                promise.keep(value);
            }
        });
        job
    }

    /// Makes a job whose work is done by a thread that is already running. That thread gives the result to the
    /// `Promise`.
    pub fn promise<T>(&self) -> (Job<T>, Promise<T>) {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let frame = self.0.frame.load(SeqCst);
        self.0.running.fetch_add(1, SeqCst);
        self.0.newest.store(frame, SeqCst);
        let promise = Promise {
            sender: Some(sender),
            progress: progress.clone(),
            jobs: self.clone(),
        };
        let job = Job {
            result,
            progress,
            jobs: self.clone(),
            started_in: frame,
        };
        (job, promise)
    }
}

/// A queue whose jobs run one at a time, so that replaced work never holds memory beside the work that replaced it.
#[derive(Clone, Debug, Default)]
pub struct JobQueue(Arc<Mutex<()>>);

/// The worker's end of a job, which sends the result. Dropping a promise without keeping it tells the job that it has
/// crashed.
pub struct Promise<T> {
    sender: Option<mpsc::Sender<T>>,
    progress: Progress,
    jobs: Jobs,
}

impl<T> Promise<T> {
    pub fn keep(self, value: T) {
        if let Some(sender) = &self.sender {
            sender.send(value).ok();
        }
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        // Hung up first, or the frame that is asked for could come too soon to notice.
        self.sender = None;
        if thread::panicking() {
            self.jobs.report_crash();
        } else if !self.progress.is_cancelled() {
            self.jobs.wake();
        }
        self.jobs.0.running.fetch_sub(1, SeqCst);
    }
}

/// How far a job has got, and whether it is cancelled. The job's work and its owner share this.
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

/// The owner's handle to work on another thread, which gives a `T`. Dropping a job cancels it, so replacing one with a
/// later one makes the later one win.
pub struct Job<T> {
    result: mpsc::Receiver<T>,
    progress: Progress,
    jobs: Jobs,
    started_in: u64,
}

impl<T> Job<T> {
    /// Gives the job's outcome if the work has ended, but never in the frame that started it. This does not block.
    pub fn poll(&self) -> Option<Result<T, Crashed>> {
        if self.started_in == self.jobs.0.frame.load(SeqCst) {
            return None;
        }
        match self.result.try_recv() {
            Ok(value) => Some(Ok(value)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Crashed)),
        }
    }

    /// Takes the job out of `slot` if it has ended.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T, Crashed>> {
        let outcome = slot.as_ref()?.poll()?;
        *slot = None;
        Some(outcome)
    }

    /// Blocks until the job ends, and gives its outcome.
    pub fn wait(self) -> Result<T, Crashed> {
        self.result.recv().map_err(|_| Crashed)
    }

    /// Blocks until the job ends, and gives its outcome. Gives `None` if that takes longer than `patience`.
    pub fn wait_for(&self, patience: Duration) -> Option<Result<T, Crashed>> {
        match self.result.recv_timeout(patience) {
            Ok(value) => Some(Ok(value)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Crashed)),
        }
    }

    /// Waits for this job from inside another, whose progress is `waiting`. Gives `None` once that other job is
    /// cancelled.
    pub fn wait_within(self, waiting: &Progress) -> Option<Result<T, Crashed>> {
        while !waiting.is_cancelled() {
            if let Some(outcome) = self.wait_for(CANCEL_CHECK) {
                return Some(outcome);
            }
        }
        None
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from(self.progress.percent.load(Relaxed)) / 100.0
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run_out(jobs: &Jobs) {
        while jobs.is_running() {
            thread::yield_now();
        }
    }

    #[test]
    fn a_result_waits_for_the_next_frame() {
        let jobs = Jobs::new(|| ());
        let job = jobs.spawn(|_| 7);
        run_out(&jobs);
        assert!(job.poll().is_none() && jobs.is_busy());
        jobs.begin_frame();
        assert!(job.poll() == Some(Ok(7)) && !jobs.is_busy() && !jobs.take_crash());
    }

    #[test]
    fn a_job_that_dies_wakes_the_window_and_says_so() {
        let (woken, wakings) = mpsc::channel();
        let jobs = Jobs::new(move || woken.send(()).unwrap());
        let mut job: Option<Job<()>> = Some(jobs.spawn(|_| panic!("a bug")));
        run_out(&jobs);
        jobs.begin_frame();
        assert_eq!(Job::finished(&mut job), Some(Err(Crashed)));
        assert!(wakings.try_recv().is_ok() && job.is_none() && jobs.take_crash());
    }

    #[test]
    fn of_the_jobs_that_wait_in_a_queue_only_the_one_still_wanted_runs() {
        let jobs = Jobs::new(|| ());
        let queue = JobQueue::default();
        let (log, logged) = mpsc::channel();
        let (release, released) = mpsc::channel::<()>();
        let first_log = log.clone();
        let mut newest = jobs.spawn_in(&queue, move |_| {
            first_log.send(0).unwrap();
            released.recv().unwrap();
            first_log.send(1).unwrap();
        });
        assert_eq!(logged.recv(), Ok(0));
        for number in 2..=6 {
            let log = log.clone();
            newest = jobs.spawn_in(&queue, move |_| log.send(number).unwrap());
        }
        release.send(()).unwrap();
        run_out(&jobs);
        assert_eq!((newest.wait(), logged.try_iter().collect()), (Ok(()), vec![1, 6]));
    }
}
