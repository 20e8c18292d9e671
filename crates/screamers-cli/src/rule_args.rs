//! The flags that change the rules.

use command_io::count_in;
use screamers_core::Rules;

#[derive(clap::Args)]
pub(crate) struct RuleArgs {
    /// Turns that soil takes to become grass, 1 to 255 [default: 3]
    #[arg(long, value_name = "N", value_parser = count_in::<u8>(1..=255), help_heading = "Rules")]
    regrowth: Option<u8>,
    /// Turns that a sheep takes to starve, 1 to 255 [default: 5]
    #[arg(long, value_name = "N", value_parser = count_in::<u8>(1..=255), help_heading = "Rules")]
    sheep_starvation: Option<u8>,
    /// Turns that a wolf takes to starve, 1 to 255 [default: 10]
    #[arg(long, value_name = "N", value_parser = count_in::<u8>(1..=255), help_heading = "Rules")]
    wolf_starvation: Option<u8>,
}

impl RuleArgs {
    /// Returns `rules`, overridden by the flags that were given.
    pub(crate) fn over(&self, rules: Rules) -> anyhow::Result<Rules> {
        Ok(Rules::new(
            self.regrowth.unwrap_or(rules.regrowth()),
            self.sheep_starvation.unwrap_or(rules.sheep_starvation()),
            self.wolf_starvation.unwrap_or(rules.wolf_starvation()),
        )?)
    }
}
