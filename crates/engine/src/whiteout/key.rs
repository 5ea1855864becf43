//! Values that are known by a key, as in links.

/// Text that is not the key of anything of the type asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown key {key:?}")]
#[non_exhaustive]
pub struct UnknownKey {
    /// The text that was given.
    pub key: String,
}

/// Parses, serialises and debug-prints a type as the key that it displays as. `$find` takes a key
/// to an `Option` of the type.
macro_rules! known_by_key {
    ($type:ty, $find:expr) => {
        impl std::str::FromStr for $type {
            type Err = $crate::whiteout::key::UnknownKey;

            fn from_str(key: &str) -> Result<Self, Self::Err> {
                let find: fn(&str) -> Option<Self> = $find;
                find(key).ok_or_else(|| Self::Err { key: key.to_owned() })
            }
        }

        impl std::fmt::Debug for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({self})", stringify!($type))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let key = <String as serde::Deserialize>::deserialize(deserializer)?;
                key.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(super) use known_by_key;
