//! One row of the table: somebody's way to do a task.

use std::hint::black_box;

pub type In = *const u8;
pub type Out = *mut u8;

/// What comes before each timed call.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// The same call.
    InARow,
    /// Other work.
    Lone,
    /// A flush of all the code and tables.
    Cold,
}

pub struct Contender<'a> {
    pub task: &'static str,
    pub name: &'static str,
    pub state: State,
    /// Does the task once, on the input with this index.
    pub run: Box<dyn FnMut(usize) + 'a>,
}

/// `run` gets 128 bytes for its output, and the index of its input.
pub fn entry<'a, T>(
    task: &'static str,
    name: &'static str,
    run: impl Fn(Out, usize) -> T + 'a,
) -> Contender<'a> {
    let mut out = [0u8; 128];
    Contender {
        task,
        name,
        state: State::InARow,
        run: Box::new(move |i| drop(black_box(run(out.as_mut_ptr(), i)))),
    }
}

/// A handshake's call in each state. A task in another state is a task of its own.
pub fn in_each_state<'a, T>(
    [warm, lone, cold]: [&'static str; 3],
    name: &'static str,
    run: impl Fn(Out, usize) -> T + Copy + 'a,
) -> [Contender<'a>; 3] {
    [
        (warm, State::InARow),
        (lone, State::Lone),
        (cold, State::Cold),
    ]
    .map(|(task, state)| Contender {
        state,
        ..entry(task, name, run)
    })
}

/// The 64 bytes that `make` writes for each input.
pub fn prepared<T>(count: usize, make: impl Fn(Out, usize) -> T) -> Vec<[u8; 64]> {
    let mut values = vec![[0u8; 64]; count];
    for (i, value) in values.iter_mut().enumerate() {
        make(value.as_mut_ptr(), i);
    }
    values
}
