name: Screamers in the Storm
source: CTU Open Contest 2019
validation: default
# The default checker would take `s` for `S`.
validator_flags: case_sensitive
limits:
  memory: 512
