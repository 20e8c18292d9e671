//! The serde implementations that cannot be derived, because deserialising must validate the value.

use serde::de::{self, Deserialize, Deserializer};
use serde::ser::{Serialize, Serializer};

use super::reader::Reader;
use crate::{EventKinds, Rules, World};

/// A world is serialised as one string, its snapshot, which has a version and opens in every later release.
impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.snapshot())
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let reading = Reader::new().read_utf8(&mut text.as_bytes()).map_err(de::Error::custom)?;
        reading.is_snapshot.then_some(reading.world).ok_or_else(|| de::Error::custom("expected a snapshot, not a grid"))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Rules", deny_unknown_fields)]
        struct Unchecked {
            regrowth: u8,
            sheep_starvation: u8,
            wolf_starvation: u8,
        }
        let Unchecked { regrowth, sheep_starvation, wolf_starvation } = Unchecked::deserialize(deserializer)?;
        Self::new(regrowth, sheep_starvation, wolf_starvation).map_err(de::Error::custom)
    }
}

/// The set is serialised as a list of [names](EventKinds::names).
impl Serialize for EventKinds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats must know the length first.
        self.names().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for EventKinds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<String>::deserialize(deserializer)?.iter().try_fold(Self::NONE, |kinds, name| {
            let unknown = || de::Error::invalid_value(de::Unexpected::Str(name), &"a kind of event");
            Ok(kinds | Self::from_name(name).ok_or_else(unknown)?)
        })
    }
}
