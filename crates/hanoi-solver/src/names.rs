use crate::{Error, Fault};

/// A choice that users make by name, alike in every interface.
pub trait Named: Copy + PartialEq + 'static {
    /// The option that takes the name, for messages.
    const OPTION: &'static str;
    /// Every choice, with its name.
    const NAMES: &'static [(&'static str, Self)];

    /// The name of this choice.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }

    /// The choice with this name, in any case.
    fn from_name(text: &str) -> Result<Self, Error> {
        let known = Self::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim_ascii()));
        known.map(|&(_, choice)| choice).ok_or_else(|| {
            let choices = Self::NAMES.iter().map(|&(name, _)| name).collect();
            Fault::UnknownName { option: Self::OPTION, found: crate::text::excerpt(text.as_bytes()), choices }
                .into()
        })
    }
}
