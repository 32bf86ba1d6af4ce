//! What came up in a test's searches, to prove that its random puzzles reach every case.

use std::cell::RefCell;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Seen(RefCell<BTreeSet<String>>);

impl Seen {
    pub fn add(&self, words: impl IntoIterator<Item = String>) {
        self.0.borrow_mut().extend(words);
    }

    #[track_caller]
    pub fn assert_includes(&self, words: &str) {
        let seen = self.0.borrow();
        for word in words.split(' ') {
            assert!(seen.contains(word), "no search met {word}: {seen:?}");
        }
    }
}
