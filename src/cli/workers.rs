//! Shares work among the cores, and gives the results in the order of the tasks.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// How far the workers may get ahead of the reader of their results.
const TASKS_PER_CORE: usize = 3;
const RESULTS_PER_TASK: usize = 64;
/// A batch is at most this part of each core's work so far, so a short list keeps every core busy to its end.
const BATCHES_PER_CORE: usize = 16;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// All that `work` sends for each task. The workers draw the tasks themselves, and wait while their results do, so
/// memory is bounded however many there are of either. Nothing waits for a worker: it may be in a search of hours.
pub fn in_order<Task, Found: Send + 'static>(
    tasks: impl Iterator<Item = Task> + Send + 'static,
    work: impl Fn(Task, &SyncSender<Found>) + Clone + Send + 'static,
) -> impl Iterator<Item = Found> + Send {
    let (queue, results) = sync_channel(cores() * TASKS_PER_CORE);
    let tasks = Arc::new(Mutex::new(tasks.fuse()));
    for _ in 0..cores() {
        let (tasks, queue, work) = (tasks.clone(), queue.clone(), work.clone());
        // Under one lock, so that the queue has the tasks' order.
        let draw = move || {
            let mut tasks = tasks.lock().expect("drawing a task does not panic");
            let (task, (sender, receiver)) = (tasks.next()?, sync_channel(RESULTS_PER_TASK));
            queue.send(receiver).ok().map(|()| (task, sender))
        };
        thread::spawn(move || std::iter::from_fn(draw).for_each(|(task, sender)| work(task, &sender)));
    }
    results.into_iter().flatten()
}

/// `map` on all cores.
pub fn map<Task, Found: Send + 'static>(
    tasks: impl Iterator<Item = Task> + Send + 'static,
    work: impl Fn(Task) -> Found + Clone + Send + 'static,
) -> impl Iterator<Item = Found> + Send {
    // A result that cannot be sent is one that nobody wants any more.
    in_order(tasks, move |task, results| drop(results.send(work(task))))
}

/// Groups items that are too quick to be a task each. The batches grow from one item to `most`.
pub fn batches<T>(mut items: impl Iterator<Item = T>, most: usize) -> impl Iterator<Item = Vec<T>> {
    let (mut taken, parts) = (0, cores() * BATCHES_PER_CORE);
    std::iter::from_fn(move || {
        let size = (taken / parts).clamp(1, most);
        let mut batch = Vec::with_capacity(size);
        batch.extend(items.by_ref().take(size));
        taken += batch.len();
        (!batch.is_empty()).then_some(batch)
    })
}
