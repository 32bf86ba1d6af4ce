//! Choices that users spell as words.

use crate::Error;

/// A closed set of choices with public names, such as a puzzle's strategies.
pub trait Named: Copy + 'static {
    /// What the choice is called in an error message.
    const OPTION: &str;
    const NAMES: &[(&str, Self)];

    fn from_name(name: &str) -> Result<Self, Error> {
        let found = Self::NAMES.iter().find(|(known, _)| *known == name);
        found.map(|&(_, choice)| choice).ok_or_else(|| Error::OneOf {
            name: Self::OPTION,
            choices: Self::NAMES.iter().map(|&(known, _)| known).collect(),
            got: crate::error::quote(name),
        })
    }
}
