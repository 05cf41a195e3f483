"""Where a real-word error could stand, and the μ rule. The tagger's detector, in `../tagger`, builds on the first."""
